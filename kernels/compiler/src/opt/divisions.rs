//! Divides in 32 bits when the upper halves of both operands turn out to be zero. A GPU has no instruction
//! for either width, and 64 bits take several times as long.

use crate::ir::{Op, Stmt};
use crate::lower::{GENERATED, rebuild};
use crate::{Binary, Builder, Compare, Kernel, Type};

pub(crate) fn bypass(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let Stmt::Let(value) = stmt else {
                return Some(stmt);
            };
            let (ty, Op::Binary(op @ (Binary::Div | Binary::Rem), x, y)) = b.kernel.values[value.0]
            else {
                return Some(stmt);
            };
            // The driver multiplies in place of dividing by a constant.
            if !matches!(ty, Type::U64 | Type::I64) || b.kernel.constant(y).is_some() {
                return Some(stmt);
            }
            let result = b.variable(ty);
            let divide = |b: &mut Builder, width| {
                b.nested(|b| {
                    let [x, y] = [x, y].map(|operand| b.cast(operand, width));
                    let found = b.pure(width, Op::Binary(op, x, y));
                    let found = b.cast(found, ty);
                    b.set(result, found);
                })
            };
            let both = b.binary(Binary::Or, x, y);
            let both = b.cast(both, Type::U64);
            let condition = b.compare_with(Compare::Le, both, u32::MAX.into());
            let (then, otherwise) = (divide(b, Type::U32), divide(b, ty));
            b.body.push(Stmt::If {
                condition,
                then,
                otherwise,
                at: GENERATED,
            });
            b.kernel.values[value.0].1 = Op::Effect;
            Some(Stmt::Get(value, result))
        },
    );
}
