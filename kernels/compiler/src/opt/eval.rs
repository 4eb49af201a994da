//! Constant folding. Each constant is given as its bits, and what is not worth folding gives `None`.

use std::cmp::Ordering;

use crate::ir::Op;
use crate::{Binary, Compare, Kernel, Type, Unary, Value};

/// The result of `op`, a value of `ty`, if `known` has all its operands.
pub(crate) fn op(
    kernel: &Kernel,
    ty: Type,
    op: Op,
    known: impl Fn(Value) -> Option<u64>,
) -> Option<u64> {
    let bits = match op {
        Op::Constant(bits) => bits,
        Op::Unary(op, a) => unary(op, kernel.ty(a), known(a)?)?,
        Op::Binary(op, a, b) => binary(op, ty, known(a)?, known(b)?)?,
        Op::Compare(op, a, b) => compare(op, kernel.ty(a), known(a)?, known(b)?)?.into(),
        Op::Select(condition, a, b) => known(if known(condition)? != 0 { a } else { b })?,
        Op::Cast(a) => cast(kernel.ty(a), ty, known(a)?)?,
        Op::Bitcast(a) => known(a)?,
        _ => return None,
    };
    Some(bits & ty.mask())
}

/// An `F32` is computed as an `f64`: for these operations, rounding twice changes nothing.
pub(crate) fn float(ty: Type, bits: u64) -> Option<f64> {
    match ty {
        Type::F32 => Some(f32::from_bits(bits as u32).into()),
        Type::F64 => Some(f64::from_bits(bits)),
        _ => None,
    }
}

pub(super) fn float_bits(ty: Type, number: f64) -> Option<u64> {
    match ty {
        _ if number.is_nan() => None,
        Type::F32 => Some((number as f32).to_bits().into()),
        Type::F64 => Some(number.to_bits()),
        _ => None,
    }
}

fn unary(op: Unary, ty: Type, a: u64) -> Option<u64> {
    match op {
        Unary::Not => Some(!a),
        Unary::CountOnes => Some(a.count_ones().into()),
        Unary::LeadingZeros => Some((a.leading_zeros() - (64 - ty.bits())).into()),
        Unary::Neg => Some(a ^ (1 << (ty.bits() - 1))),
        Unary::Abs => Some(a & (ty.mask() >> 1)),
        Unary::Sqrt => float_bits(ty, float(ty, a)?.sqrt()),
        _ => None,
    }
}

pub(crate) fn binary(op: Binary, ty: Type, a: u64, b: u64) -> Option<u64> {
    if ty.is_float() {
        let (x, y) = (float(ty, a)?, float(ty, b)?);
        let result = match op {
            Binary::Add => x + y,
            Binary::Sub => x - y,
            Binary::Mul => x * y,
            Binary::Div => x / y,
            _ => return None,
        };
        return float_bits(ty, result);
    }
    let (x, y) = (ty.number(a), ty.number(b));
    let result = match op {
        Binary::Add => x + y,
        Binary::Sub => x - y,
        Binary::Mul => x.wrapping_mul(y),
        Binary::MulHigh => x.wrapping_mul(y) >> ty.bits(),
        Binary::Div => x.checked_div(y)?,
        Binary::Rem => x.checked_rem(y)?,
        Binary::And => x & y,
        Binary::Or => x | y,
        Binary::Xor => x ^ y,
        Binary::Shl => x << (b & 63),
        Binary::Shr => x >> (b & 63),
        Binary::Min => x.min(y),
        Binary::Max => x.max(y),
        Binary::RotateLeft | Binary::RotateRight => return None,
    };
    Some(result as u64 & ty.mask())
}

pub(crate) fn compare(op: Compare, ty: Type, a: u64, b: u64) -> Option<bool> {
    let order = match ty.is_float() {
        true => float(ty, a)?.partial_cmp(&float(ty, b)?),
        false => Some(ty.number(a).cmp(&ty.number(b))),
    };
    Some(order.map_or(
        op == Compare::Ne,
        match op {
            Compare::Eq => Ordering::is_eq,
            Compare::Ne => Ordering::is_ne,
            Compare::Lt => Ordering::is_lt,
            Compare::Le => Ordering::is_le,
            Compare::Gt => Ordering::is_gt,
            Compare::Ge => Ordering::is_ge,
        },
    ))
}

pub(crate) fn cast(from: Type, to: Type, a: u64) -> Option<u64> {
    match (from.is_float(), to) {
        (true, _) if to.is_float() => float_bits(to, float(from, a)?),
        (true, _) => Some((float(from, a)? as i128).clamp(to.least(), to.greatest()) as u64),
        (false, Type::F32) => Some((from.number(a) as f32).to_bits().into()),
        (false, _) if to.is_float() => float_bits(to, from.number(a) as f64),
        (false, _) => Some(from.number(a) as u64),
    }
}
