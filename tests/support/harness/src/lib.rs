//! A test harness whose cases can skip with a reason and run in a child process.
//!
//! A test target sets `harness = false`, makes a list of [`Case`]s and hands it to [`main`].
//! `KERNARG_REQUIRE` is a comma list of the things whose absence fails a case instead of
//! skipping it: runtimes (`cuda`, `hsa`, `opencl`) and tools (`tools`).

mod child;
mod heap;

use std::fmt::Display;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

pub use child::{Child, Role};
pub use heap::CountingHeap;

/// Why a case did not pass. Any error converts into it, so cases can use `?`.
#[derive(Debug)]
pub enum Stop {
    /// The case cannot run here, for this reason.
    Skipped(String),
    /// The case failed with this message.
    Failed(String),
}

impl<E: std::error::Error> From<E> for Stop {
    #[track_caller]
    fn from(error: E) -> Self {
        Self::Failed(format!("{}: {error}", std::panic::Location::caller()))
    }
}

/// What a case returns.
pub type Outcome<T = ()> = Result<T, Stop>;

/// Stops a case that does not apply here, such as one for a capability the device lacks.
pub fn skip(reason: impl Display) -> Stop {
    Stop::Skipped(reason.to_string())
}

/// Stops a case that lacks `what`: a skip, or a failure when `KERNARG_REQUIRE` names `what`.
pub fn missing(what: &str, reason: impl Display) -> Stop {
    let required = std::env::var("KERNARG_REQUIRE").unwrap_or_default();
    if required
        .split(',')
        .any(|name| name.trim().eq_ignore_ascii_case(what))
    {
        Stop::Failed(format!("KERNARG_REQUIRE names {what}, but: {reason}"))
    } else {
        let reason = reason.to_string();
        skip(reason.lines().next().unwrap_or(what))
    }
}

/// One named test.
#[derive(Debug)]
pub struct Case(Trial);

impl Case {
    /// A case that passes when `run` returns `Ok` without panicking.
    pub fn new(name: impl Into<String>, run: impl FnOnce() -> Outcome + Send + 'static) -> Self {
        Self(Trial::ignorable_test(name, move || match run() {
            Ok(()) => Ok(Completion::Completed),
            Err(Stop::Skipped(reason)) => Ok(Completion::ignored_with(reason)),
            Err(Stop::Failed(message)) => Err(message.into()),
        }))
    }
}

/// The name of the function `function` in `module`, without the crate's name.
#[doc(hidden)]
pub fn case_name(module: &str, function: &str) -> String {
    match module.split_once("::") {
        Some((_, path)) => format!("{path}::{function}"),
        None => function.to_owned(),
    }
}

/// Makes a `Vec` of [`Case`]s from functions of the form `fn() -> Outcome`.
#[macro_export]
macro_rules! cases {
    ($($function:ident),* $(,)?) => {
        vec![$($crate::Case::new(
            $crate::case_name(module_path!(), stringify!($function)),
            $function,
        )),*]
    };
}

/// Runs the cases, or one of `roles` when this process was started by [`Child::new`].
pub fn main(roles: &[Role], cases: impl FnOnce() -> Vec<Case>) -> ExitCode {
    if let Some(code) = child::play(roles) {
        return code;
    }
    let trials = cases().into_iter().map(|case| case.0).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
