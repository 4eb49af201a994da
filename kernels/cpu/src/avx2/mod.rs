pub fn is_available() -> bool {
    false
}
pub fn compile(
    _: &kernarg_compiler::lanes::Code,
    _: u32,
) -> Option<Box<dyn crate::engine::Routine>> {
    None
}
