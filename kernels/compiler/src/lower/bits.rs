//! Reverses bits where no instruction does.

use super::replace_values;
use crate::ir::Op;
use crate::{Kernel, Unary};

pub(crate) fn lower(kernel: &mut Kernel) {
    replace_values(kernel, |b, _, op| match op {
        Op::Unary(Unary::ReverseBits, a) => Some(b.swap_fields(a, 1)),
        _ => None,
    });
}
