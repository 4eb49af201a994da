//! Fuses multiplications with additions, for `fast_math`.

use crate::ir::{Op, Stmt};
use crate::lower::rebuild;
use crate::{Binary, Kernel, Unary, Value};

/// A product with a second use stays rounded, since the code may be recovering its rounding error.
pub(crate) fn multiply_adds(kernel: &mut Kernel) {
    if !kernel.fast_math {
        return;
    }
    let uses = kernel.uses();
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            if let Stmt::Let(sum) = stmt
                && let Op::Binary(op @ (Binary::Add | Binary::Sub), left, right) = b.kernel.op(sum)
                && b.type_of(sum).is_float()
            {
                let [left_factors, right_factors] =
                    [left, right].map(|term: Value| match b.kernel.op(term) {
                        Op::Binary(Binary::Mul, x, y) if uses[term.0] == 1 => Some((x, y)),
                        _ => None,
                    });
                let mut signed = |value| {
                    if op == Binary::Sub {
                        b.unary(Unary::Neg, value)
                    } else {
                        value
                    }
                };
                let fused = match (left_factors, right_factors) {
                    (Some((x, y)), _) => Op::MulAdd(x, y, signed(right)),
                    (_, Some((x, y))) => Op::MulAdd(signed(x), y, left),
                    _ => return Some(stmt),
                };
                b.kernel.values[sum.0].1 = fused;
            }
            Some(stmt)
        },
    );
}
