//! Converts between `BF16` and `F32` in integers, where no instruction does.

use super::{rebuild, replace_values, subgroup};
use crate::ir::{Op, Reduction, Stmt};
use crate::{Binary, Builder, Compare, Kernel, Type, Value};

/// Leaves no cast to or from `BF16`, and no reduction of one. What remains only moves its bits.
pub(crate) fn lower(kernel: &mut Kernel) {
    if !kernel.values.iter().any(|&(ty, _)| ty == Type::BF16) {
        return;
    }
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| match stmt {
            Stmt::Reduce {
                result,
                op: Reduction::Fold(op),
                value,
                at,
            } if b.type_of(value) == Type::BF16 => {
                let reduced = subgroup::fold(b, op, value, true, at);
                b.redefine(result, reduced);
                None
            }
            _ => Some(stmt),
        },
    );
    replace_values(kernel, |b, ty, op| match (ty, op) {
        (Type::F32, Op::Cast(a)) if b.type_of(a) == Type::BF16 => Some(widen(b, a)),
        (Type::BF16, Op::Cast(a)) if b.type_of(a) == Type::F32 => Some(round(b, a)),
        _ => None,
    });
}

fn widen(b: &mut Builder, a: Value) -> Value {
    let bits = b.bitcast(a, Type::U16);
    let word = b.cast(bits, Type::U32);
    let raised = b.binary_with(Binary::Shl, word, 16);
    b.bitcast(raised, Type::F32)
}

/// Adds just under half of the last place, or the whole half if that place is odd, and truncates.
fn round(b: &mut Builder, a: Value) -> Value {
    let word = b.bitcast(a, Type::U32);
    let upper = b.binary_with(Binary::Shr, word, 16);
    let odd = b.binary_with(Binary::And, upper, 1);
    let bias = b.binary_with(Binary::Add, odd, 0x7fff);
    let sum = b.binary(Binary::Add, word, bias);
    let rounded = b.binary_with(Binary::Shr, sum, 16);
    let quiet = b.binary_with(Binary::Or, upper, 0x40);
    let is_nan = b.compare(Compare::Ne, a, a);
    let word = b.select(is_nan, quiet, rounded);
    let bits = b.cast(word, Type::U16);
    b.bitcast(bits, Type::BF16)
}
