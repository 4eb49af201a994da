//! Reverses bits where no instruction does.

use super::rebuild;
use crate::ir::{Op, Stmt};
use crate::{Kernel, Unary};

pub(crate) fn lower(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let Stmt::Let(value) = stmt else {
                return Some(stmt);
            };
            let Op::Unary(Unary::ReverseBits, a) = b.kernel.op(value) else {
                return Some(stmt);
            };
            let reversed = b.swap_fields(a, 1);
            b.redefine(value, reversed);
            None
        },
    );
}
