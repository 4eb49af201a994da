//! The kernarg command: list devices, diagnose runtimes, and inspect and bundle device code.

fn main() {}
