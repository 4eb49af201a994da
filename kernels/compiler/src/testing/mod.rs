//! What tests the compiler: an interpreter that is the IR's meaning, a generator of kernels, and a
//! reader of the IR's text.

mod case;
mod generate;
mod interpret;
mod parse;
mod shrink;

pub use case::{Case, Fault, Launch, Outcome};

use crate::check::verify;
use crate::{Kernel, Target, passes};

/// The names of the passes that a kernel with barriers goes through, in order.
pub fn pass_names(target: Target) -> Vec<&'static str> {
    let passes = passes::list(target, true);
    passes.iter().map(|pass| pass.name).collect()
}

/// Runs on `kernel` the first of the passes for `target` that is called `name`.
pub fn run_pass(kernel: &mut Kernel, target: Target, name: &str) -> Result<(), String> {
    let passes = passes::list(target, true);
    let pass = passes.iter().find(|pass| pass.name == name);
    (pass.ok_or(format!("there is no pass {name}"))?.run)(kernel);
    verify(kernel)
}
