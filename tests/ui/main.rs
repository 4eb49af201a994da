//! What the macros and the types refuse, and how they say so.
//!
//! `TRYBUILD=overwrite` renews the expected messages.

use std::process::{Command, ExitCode};

use kernarg_tests::{Outcome, cases, skip};

/// The compiler whose wording the files in `ui/rustc` hold.
const RUSTC: &str = "rustc 1.95.";

fn macros_say_what_is_outside_the_language() -> Outcome {
    trybuild::TestCases::new().compile_fail("ui/macros/*.rs");
    Ok(())
}

fn rustc_refuses_misuse_at_the_users_line() -> Outcome {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    if !Command::new(rustc)
        .arg("--version")
        .output()?
        .stdout
        .starts_with(RUSTC.as_bytes())
    {
        return Err(skip(format_args!(
            "the expected wording is that of {RUSTC}x"
        )));
    }
    trybuild::TestCases::new().compile_fail("ui/rustc/*.rs");
    Ok(())
}

cases![
    macros_say_what_is_outside_the_language,
    rustc_refuses_misuse_at_the_users_line,
];

fn main() -> ExitCode {
    kernarg_tests::main()
}
