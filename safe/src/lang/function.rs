//! How generated code finds the copies of a function that it calls.

/// Marks the type that `#[device]` or `#[kernel]` declares under a function's name.
///
/// # Safety
/// The type's `ir` and `host` do what the function of that name does.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, because it is not marked `#[device]`",
    label = "not a `#[device]` function",
    note = "a kernel can call `#[device]` functions, `kernarg::builtins` and the methods of numbers"
)]
pub unsafe trait DeviceFunction {
    type Copies;
}

/// What a call finds in place of that type when the function has neither attribute.
#[derive(Debug)]
pub enum PlainFunction {}
