//! The optimiser.
//!
//! The drivers' compilers schedule, allocate registers and hoist invariants well. They do not know
//! that sizes are small, nor that a check never fails in practice, so that is the work done here.

mod arrays;
mod dead;
pub(crate) mod eval;
mod fuse;
mod interval;
mod simplify;
mod sink;
mod volatile;

use crate::Kernel;
use simplify::{Stage, simplify};

/// Simplifies `kernel` without relying on a failed check to end the item.
pub(crate) fn tidy(kernel: &mut Kernel) {
    simplify(kernel, Stage::Tidy, &mut Vec::new());
    dead::remove(kernel);
}

/// Leaves `kernel` as the writers take it. Loops around barriers stay rolled unless `unroll_barriers`.
pub(crate) fn optimize(kernel: &mut Kernel, unroll_barriers: bool) {
    let whole = Stage::Unroll {
        barriers: unroll_barriers,
    };
    let mut bounds = Vec::new();
    for stage in [
        Stage::Plain,
        whole,
        whole,
        Stage::UnrollPartly,
        Stage::Narrow,
    ] {
        simplify(kernel, stage, &mut bounds);
        arrays::scalarize(kernel);
        dead::remove(kernel);
    }
    if kernel.fast_math {
        fuse::multiply_adds(kernel);
        dead::remove(kernel);
    }
    sink::into_exits(kernel);
    volatile::mark(kernel);
}
