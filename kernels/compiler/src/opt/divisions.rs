//! Makes integer divisions cheaper. A GPU has no instruction for them, and `ptxas` takes its long way even
//! where the divisor is a constant.

use crate::ir::{Op, Stmt};
use crate::lower::{GENERATED, replace_values};
use crate::{Binary, Builder, Compare, Kernel, Type, Value};

pub(crate) fn shorten(kernel: &mut Kernel) {
    replace_values(kernel, |b, ty, op| {
        let Op::Binary(op @ (Binary::Div | Binary::Rem), x, y) = op else {
            return None;
        };
        match b.kernel.constant(y) {
            Some(bits) if ty.is_integer() && ty.number(bits).abs() > 1 => {
                Some(by_constant(b, op, x, ty.number(bits)))
            }
            None if matches!(ty, Type::U64 | Type::I64) => Some(bypass(b, op, [x, y])),
            _ => None,
        }
    });
}

/// Divides in 32 bits when the upper halves of both operands turn out to be zero.
fn bypass(b: &mut Builder, op: Binary, [x, y]: [Value; 2]) -> Value {
    let ty = b.type_of(x);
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
    b.get(result)
}

/// Granlund and Montgomery's multiplication by a rounded-up reciprocal. `divisor` is not 0, 1 or -1.
fn by_constant(b: &mut Builder, op: Binary, x: Value, divisor: i128) -> Value {
    let ty = b.type_of(x);
    let x = match (ty.size() < 4, ty.is_signed()) {
        (true, true) => b.cast(x, Type::I32),
        (true, false) => b.cast(x, Type::U32),
        (false, _) => x,
    };
    let mut found = match ty.is_signed() {
        true => signed_quotient(b, x, divisor),
        false => quotient(b, x, divisor.unsigned_abs()),
    };
    if op == Binary::Rem {
        let product = b.binary_with(Binary::Mul, found, -divisor as u64);
        found = b.binary(Binary::Add, product, x);
    }
    b.cast(found, ty)
}

fn quotient(b: &mut Builder, x: Value, divisor: u128) -> Value {
    let (bits, shift) = (b.type_of(x).bits(), divisor.ilog2());
    let scale = 1u128 << (bits + shift);
    let factor = scale.div_ceil(divisor);
    let scaled = if divisor.is_power_of_two() {
        x
    } else if factor * divisor - scale <= 1 << shift {
        b.binary_with(Binary::MulHigh, x, factor as u64)
    } else {
        let high = b.binary_with(Binary::MulHigh, x, long_factor(divisor, bits));
        let rest = b.binary(Binary::Sub, x, high);
        let half = b.binary_with(Binary::Shr, rest, 1);
        b.binary(Binary::Add, half, high)
    };
    b.binary_with(Binary::Shr, scaled, shift.into())
}

/// A reciprocal that is exact enough for any dividend of `bits`, without its leading one.
pub(crate) fn long_factor(divisor: u128, bits: u32) -> u64 {
    ((((2 << divisor.ilog2()) - divisor) << bits) / divisor + 1) as u64
}

fn signed_quotient(b: &mut Builder, x: Value, divisor: i128) -> Value {
    let (bits, magnitude) = (b.type_of(x).bits(), divisor.unsigned_abs());
    let shift = (magnitude - 1).ilog2();
    // The factor reads as negative, and adding `x` makes up for that.
    let factor = (1 << (bits + shift)) / magnitude + 1;
    let high = b.binary_with(Binary::MulHigh, x, factor as u64);
    let high = b.binary(Binary::Add, high, x);
    let floor = b.binary_with(Binary::Shr, high, shift.into());
    let sign = b.binary_with(Binary::Shr, x, (bits - 1).into());
    match divisor > 0 {
        true => b.binary(Binary::Sub, floor, sign),
        false => b.binary(Binary::Sub, sign, floor),
    }
}
