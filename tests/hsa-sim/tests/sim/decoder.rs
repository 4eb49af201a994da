pub fn cases() -> Vec<kernarg_harness::Case> {
    vec![]
}
