//! Arithmetic, done in the Rust type that each [`Type`] stands for.

use half::{bf16, f16};

use super::{JUNK, Machine};
use crate::ir::Op;
use crate::{Binary, Compare, Type, Unary};

/// Evaluates `$integer` or `$float` with `$T` as the type of `$ty`, and `$read` and `$write` as
/// functions from and to bits. A float of 16 bits is read as the `f32` that it equals, and never written.
macro_rules! typed {
    ($ty:expr, |$T:ident, $read:ident, $write:ident| $integer:expr, $float:expr) => {
        typed!(@ $ty, $T, $read, $write, $integer, $float,
            Bool u8, I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16, U32 u32, U64 u64)
    };
    (@ $ty:expr, $T:ident, $read:ident, $write:ident, $integer:expr, $float:expr,
        $($name:ident $rust:ty),*) => {
        match $ty {
            $(Type::$name => {
                type $T = $rust;
                let ($read, $write) = (|bits: u64| bits as $T, |x: $T| x as u64);
                $integer
            })*
            Type::F16 | Type::BF16 | Type::F32 => {
                type $T = f32;
                let $read = |bits: u64| match $ty {
                    Type::F16 => f16::from_bits(bits as u16).to_f32(),
                    Type::BF16 => bf16::from_bits(bits as u16).to_f32(),
                    _ => <$T>::from_bits(bits as u32),
                };
                let $write = |x: $T| u64::from(x.to_bits());
                $float
            }
            Type::F64 => {
                type $T = f64;
                let ($read, $write) = (<$T>::from_bits, <$T>::to_bits);
                $float
            }
        }
    };
}

impl Machine<'_> {
    /// The bits of `op`, a value of `ty`.
    pub(super) fn compute(&self, ty: Type, op: Op, values: &[u64]) -> Result<u64, String> {
        let (get, ty_of) = (
            |value: crate::Value| values[value.0],
            |value| self.kernel.ty(value),
        );
        let bits = match op {
            Op::Unary(op, a) => unary(op, ty_of(a), get(a)),
            Op::Binary(op, a, b) => Some(self.binary(op, ty, get(a), get(b))?),
            Op::Compare(op, a, b) => Some(compare(op, ty_of(a), get(a), get(b)).into()),
            Op::MulAdd(a, b, c) => typed!(ty, |T, _read, _write| None, {
                Some(_write(_read(get(a)).mul_add(_read(get(b)), _read(get(c)))))
            }),
            Op::Select(condition, a, b) => Some(get(if get(condition) != 0 { a } else { b })),
            Op::Cast(a) if ty_of(a) == ty => Some(get(a)),
            Op::Cast(a) => Some(cast(ty_of(a), ty, get(a))),
            Op::Bitcast(a) => {
                self.require_known_bits(ty_of(a), get(a))?;
                Some(get(a))
            }
            Op::Constant(_) | Op::Param(_) | Op::Builtin(..) | Op::Effect => None,
        };
        Ok(bits.ok_or("is no operation")? & ty.mask())
    }

    pub(super) fn binary(&self, op: Binary, ty: Type, a: u64, b: u64) -> Result<u64, String> {
        use Binary::*;
        if ty.is_half() {
            let [a, b] = [a, b].map(|half| cast(ty, Type::F32, half));
            return Ok(cast(Type::F32, ty, self.binary(op, Type::F32, a, b)?));
        }
        let bits = typed!(
            ty,
            |T, read, write| {
                let (x, y, junk) = (read(a), read(b), read(JUNK));
                let result = match op {
                    Add => Some(x.wrapping_add(y)),
                    Sub => Some(x.wrapping_sub(y)),
                    Mul => Some(x.wrapping_mul(y)),
                    MulHigh => Some(((x as i128).wrapping_mul(y as i128) >> T::BITS) as T),
                    Div => x.checked_div(y),
                    Rem => x.checked_rem(y),
                    And => Some(x & y),
                    Or => Some(x | y),
                    Xor => Some(x ^ y),
                    Shl => Some(x.checked_shl(b as u32).unwrap_or(junk)),
                    Shr => Some(x.checked_shr(b as u32).unwrap_or(junk)),
                    Min => Some(x.min(y)),
                    Max => Some(x.max(y)),
                    RotateLeft | RotateRight => None,
                };
                result.map(write)
            },
            {
                let (x, y) = (read(a), read(b));
                let zeros = matches!(op, Min | Max) && x == y && a != b;
                self.require_one_result(zeros, "which zero is the lesser")?;
                let product = x * y;
                let exact =
                    product.is_normal() && x.mul_add(y, -product) == 0.0 && product.abs() > 1e-20;
                let fuses = self.kernel.fast_math && op == Mul && !exact && x != 0.0 && y != 0.0;
                self.require_one_result(fuses, "whether a product is rounded")?;
                let result = match op {
                    Add => Some(x + y),
                    Sub => Some(x - y),
                    Mul => Some(product),
                    Div => Some(x / y),
                    Min => Some(if x.is_nan() || y < x { y } else { x }),
                    Max => Some(if x.is_nan() || y > x { y } else { x }),
                    _ => None,
                };
                result.map(write)
            }
        );
        let bits = bits.ok_or_else(|| format!("is undefined for {a:#x} and {b:#x}"))?;
        Ok(bits & ty.mask())
    }

    /// For a value whose bits are going to be seen.
    pub(super) fn require_known_bits(&self, ty: Type, bits: u64) -> Result<(), String> {
        self.require_one_result(!compare(Compare::Eq, ty, bits, bits), "the bits of a NaN")
    }

    /// For a value that an atomic addition, which may flush it, takes or gives.
    pub(super) fn require_normal(&self, ty: Type, bits: u64) -> Result<(), String> {
        let flushed = ty == Type::F32 && f32::from_bits(bits as u32).is_subnormal();
        self.require_one_result(flushed, "whether a subnormal is flushed")
    }
}

fn unary(op: Unary, ty: Type, a: u64) -> Option<u64> {
    use Unary::*;
    typed!(
        ty,
        |T, read, write| match op {
            Not => Some(write(!read(a))),
            CountOnes => Some(read(a).count_ones().into()),
            LeadingZeros => Some(read(a).leading_zeros().into()),
            ReverseBits => Some(write(read(a).reverse_bits())),
            _ => None,
        },
        match op {
            Neg => Some(write(-read(a))),
            Abs => Some(write(read(a).abs())),
            Sqrt => Some(write(read(a).sqrt())),
            Floor => Some(write(read(a).floor())),
            Ceil => Some(write(read(a).ceil())),
            Trunc => Some(write(read(a).trunc())),
            RoundTiesEven => Some(write(read(a).round_ties_even())),
            _ => None,
        }
    )
}

fn compare(op: Compare, ty: Type, a: u64, b: u64) -> bool {
    fn holds<T: PartialOrd>(op: Compare, x: T, y: T) -> bool {
        match op {
            Compare::Eq => x == y,
            Compare::Ne => x != y,
            Compare::Lt => x < y,
            Compare::Le => x <= y,
            Compare::Gt => x > y,
            Compare::Ge => x >= y,
        }
    }
    typed!(
        ty,
        |T, read, _write| holds(op, read(a), read(b)),
        holds(op, read(a), read(b))
    )
}

fn cast(from: Type, to: Type, a: u64) -> u64 {
    macro_rules! convert {
        ($x:expr) => {
            match to {
                Type::F16 => to_half($x as f64),
                Type::BF16 => bf16::from_f32($x as f32).to_bits().into(),
                _ => typed!(to, |U, _read, write| write($x as U), write($x as U)),
            }
        };
    }
    typed!(from, |T, read, _write| convert!(read(a)), convert!(read(a)))
}

/// Rounds once: an inexact step to `f32` takes the odd neighbour, which is never a tie in `f16`.
fn to_half(x: f64) -> u64 {
    let near = x as f32;
    let mut bits = near.to_bits();
    if near.is_finite() && f64::from(near) != x {
        bits = (bits - u32::from(f64::from(near).abs() > x.abs())) | 1;
    }
    f16::from_f32(f32::from_bits(bits)).to_bits().into()
}
