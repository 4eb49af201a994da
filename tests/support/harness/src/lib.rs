//! A test harness whose cases can skip with a reason and run in a child process.
//!
//! A test target sets `harness = false`, and its `main` calls [`main`]. Each of its modules
//! registers its own functions with [`cases!`] and [`roles!`], so `mod` is all that adds a module.
//!
//! `KERNARG_REQUIRE` is a comma list of the things whose absence fails a case instead of
//! skipping it: runtimes (`cuda`, `hsa`, `opencl`) and tools (`tools`).

mod c_library;
mod child;
mod heap;
#[doc(hidden)]
pub mod registry;

use std::fmt::Display;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

pub use c_library::{CLibrary, c_compiler};
pub use child::{Child, arguments};
pub use heap::CountingHeap;
pub use registry::Name;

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

/// Runs the registered cases, or one role if this process was started as a [`Child`].
pub fn main() -> ExitCode {
    let code = child::play(&registry::roles()).unwrap_or_else(|| {
        let trials = registry::cases().into_iter().map(|case| case.0).collect();
        libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
    });
    c_library::remove_built();
    code
}
