//! The functions of the steps that only compute. Each takes `N` lanes at a time, which rustc
//! vectorises: one for a scalar, and eight for a vector.

use kernarg_compiler::lanes::Op;
use kernarg_compiler::{Binary, Compare, Type, Unary};

use super::step::{Function, slot};

/// A [`Function`] that runs `$body` with a pointer to the result's slot and to those of the operands.
macro_rules! function {
    (|$count:ident, $to:ident: $To:ty $(, $arg:ident: $Arg:ty)*| $body:expr) => {
        |step, frame| {
            let ($count, $to, [$($arg,)* ..]) = (if N == 1 { 1 } else { step.count }, slot::<$To>(frame, step.to), step.args);
            $(let $arg = slot::<$Arg>(frame, $arg);)*
            // SAFETY: `Step::run`'s caller promises the slots, whose types the operation has chosen.
            // `$body` stays within the first `count` values of a vector, and the first of any other.
            unsafe { $body }
        }
    };
}

/// Runs `$body` for each lane. Unlike a `for`, this is quick without optimisation too.
macro_rules! each_lane {
    ($lane:ident < $count:expr, $body:expr) => {{
        let mut $lane = 0;
        while $lane < $count {
            $body;
            $lane += 1;
        }
    }};
}

/// Runs `$body` for each `N` lanes from `$first` on, with copies of those of the operands.
macro_rules! each_piece {
    ($first:ident < $count:expr, [$($arg:ident),*], $body:expr) => {{
        let mut $first = 0;
        while $first < $count {
            $(let $arg = *($arg.add($first) as *const [_; N]);)*
            $body;
            $first += N;
        }
    }};
}

/// A [`Function`] that gives each lane `$value`, of that lane's operands.
macro_rules! map {
    (|$($arg:ident: $Arg:ty),*| -> $To:ty, $value:expr) => {
        function!(|count, to: $To $(, $arg: $Arg)*| each_piece!(first < count, [$($arg),*], {
            each_lane!(lane < N, {
                $(let $arg: $Arg = $arg[lane];)*
                *to.add(first + lane) = $value
            })
        }))
    };
}

/// Evaluates `$body` with `$T` as the Rust type of `$ty`, which is one of those listed.
macro_rules! typed {
    ($ty:expr, $T:ident in [$($name:ident $rust:ty),*], $body:expr) => {
        match $ty {
            $(Type::$name => {
                type $T = $rust;
                $body
            })*
            ty => unreachable!("the lowering has no such operation on {ty:?}"),
        }
    };
}

/// `ty` is that of the result, or of the operand where the result is a mask.
pub(super) fn function<const N: usize>(op: Op, ty: Type) -> Function {
    match op {
        Op::Unary(op, ty) => unary::<N>(op, ty),
        Op::Binary(op, ty) if ty.is_float() => on_floats::<N>(op, ty),
        Op::Binary(op, ty) => on_integers::<N>(op, ty),
        Op::Compare(op, ty) => compare::<N>(op, ty),
        Op::MulAdd(ty) => {
            typed!(ty, T in [F32 f32, F64 f64], map!(|a: T, b: T, c: T| -> T, a.mul_add(b, c)))
        }
        Op::Convert(from, to) => convert::<N>(from, to),
        _ => on_bits::<N>(op, if ty.size() == 4 { Type::U32 } else { Type::U64 }),
    }
}

fn on_bits<const N: usize>(op: Op, ty: Type) -> Function {
    macro_rules! butterfly {
        ($T:ty, $bit:literal) => {
            function!(|count, to: $T, a: $T| each_lane!(
                lane < count,
                *to.add(lane) = *a.add(lane ^ $bit)
            ))
        };
    }
    typed!(ty, T in [U32 u32, U64 u64], match op {
        Op::Copy => map!(|a: T| -> T, a),
        Op::Splat => function!(|count, to: T, a: T| {
            let value = *a;
            each_piece!(first < count, [], *(to.add(first) as *mut [T; N]) = [value; N])
        }),
        Op::LaneNumbers => function!(|count, to: T| each_lane!(lane < count, *to.add(lane) = lane as T)),
        Op::FirstLanes => function!(|_count, to: u32, a: T| *to = ((1u64 << (*a).min(32)) - 1) as u32),
        Op::FirstLane => function!(|_count, to: T, a: T| *to = *a),
        Op::Permute => function!(|count, to: T, a: T, numbers: u32| {
            each_lane!(lane < count, *to.add(lane) = *a.add(*numbers.add(lane) as usize))
        }),
        Op::Butterfly(1) => butterfly!(T, 1),
        Op::Butterfly(2) => butterfly!(T, 2),
        Op::Butterfly(4) => butterfly!(T, 4),
        Op::Butterfly(8) => butterfly!(T, 8),
        Op::Butterfly(_) => butterfly!(T, 16),
        Op::Select => function!(|count, to: T, mask: u32, a: T, b: T| {
            each_piece!(first < count, [a, b], {
                let mask = *mask >> first;
                each_lane!(lane < N, {
                    let (a, b): (T, T) = (a[lane], b[lane]);
                    *to.add(first + lane) = if mask & 1 << lane != 0 { a } else { b }
                })
            })
        }),
        _ => unreachable!("{op:?} is no arithmetic"),
    })
}

fn unary<const N: usize>(op: Unary, ty: Type) -> Function {
    typed!(ty, T in [F32 f32, F64 f64], match op {
        Unary::Neg => map!(|a: T| -> T, -a),
        Unary::Abs => map!(|a: T| -> T, a.abs()),
        Unary::Sqrt => map!(|a: T| -> T, a.sqrt()),
        Unary::Floor => map!(|a: T| -> T, a.floor()),
        Unary::Ceil => map!(|a: T| -> T, a.ceil()),
        Unary::Trunc => map!(|a: T| -> T, a.trunc()),
        Unary::RoundTiesEven => map!(|a: T| -> T, a.round_ties_even()),
        _ => unreachable!("floats have no {op:?}"),
    })
}

fn on_floats<const N: usize>(op: Binary, ty: Type) -> Function {
    typed!(ty, T in [F32 f32, F64 f64], match op {
        Binary::Add => map!(|a: T, b: T| -> T, a + b),
        Binary::Sub => map!(|a: T, b: T| -> T, a - b),
        Binary::Mul => map!(|a: T, b: T| -> T, a * b),
        Binary::Div => map!(|a: T, b: T| -> T, a / b),
        Binary::Min => map!(|a: T, b: T| -> T, if a.is_nan() || b < a { b } else { a }),
        Binary::Max => map!(|a: T, b: T| -> T, if a.is_nan() || b > a { b } else { a }),
        _ => unreachable!("floats have no {op:?}"),
    })
}

fn on_integers<const N: usize>(op: Binary, ty: Type) -> Function {
    use Binary::*;
    if let MulHigh | Shr | Min | Max = op {
        return typed!(ty, T in [I32 i32, U32 u32, I64 i64, U64 u64], match op {
            MulHigh => map!(|a: T, b: T| -> T, ((a as i128).wrapping_mul(b as i128) >> T::BITS) as T),
            Shr => map!(|a: T, b: T| -> T, a.wrapping_shr(b as _)),
            Min => map!(|a: T, b: T| -> T, if b < a { b } else { a }),
            _ => map!(|a: T, b: T| -> T, if b > a { b } else { a }),
        });
    }
    typed!(ty, T in [U32 u32, U64 u64], match op {
        Add => map!(|a: T, b: T| -> T, a.wrapping_add(b)),
        Sub => map!(|a: T, b: T| -> T, a.wrapping_sub(b)),
        Mul => map!(|a: T, b: T| -> T, a.wrapping_mul(b)),
        Div => map!(|a: T, b: T| -> T, a / b),
        And => map!(|a: T, b: T| -> T, a & b),
        Or => map!(|a: T, b: T| -> T, a | b),
        Xor => map!(|a: T, b: T| -> T, a ^ b),
        Shl => map!(|a: T, b: T| -> T, a.wrapping_shl(b as _)),
        _ => unreachable!("the lowering spells out {op:?}"),
    })
}

fn compare<const N: usize>(op: Compare, ty: Type) -> Function {
    macro_rules! mask {
        ($T:ty, $holds:tt) => {
            function!(|count, to: u32, a: $T, b: $T| {
                let mut mask = 0;
                each_piece!(first < count, [a, b], {
                    let (a, b, mut bits): ([$T; N], [$T; N], u32) = (a, b, 0);
                    each_lane!(lane < N, if a[lane] $holds b[lane] { bits |= 1 << lane });
                    mask |= bits << first
                });
                *to = if N == 1 { mask.wrapping_neg() } else { mask }
            })
        };
    }
    typed!(ty, T in [I32 i32, U32 u32, I64 i64, U64 u64, F32 f32, F64 f64], match op {
        Compare::Eq => mask!(T, ==),
        Compare::Ne => mask!(T, !=),
        Compare::Lt => mask!(T, <),
        Compare::Le => mask!(T, <=),
        Compare::Gt | Compare::Ge => unreachable!("the builder turns {op:?} round"),
    })
}

fn convert<const N: usize>(from: Type, to: Type) -> Function {
    match (from, to) {
        (Type::F16, _) => map!(|a: u32| -> f32, from_half(a)),
        (_, Type::F16) => {
            typed!(from, T in [F32 f32, F64 f64], map!(|a: T| -> u32, to_half(a as _)))
        }
        _ => typed!(from, T in [I32 i32, U32 u32, I64 i64, U64 u64, F32 f32, F64 f64], {
            typed!(to, U in [I32 i32, U32 u32, I64 i64, U64 u64, F32 f32, F64 f64], map!(|a: T| -> U, a as U))
        }),
    }
}

fn from_half(bits: u32) -> f32 {
    let (sign, magnitude) = ((bits & 0x8000) << 16, bits & 0x7fff);
    let magnitude = match magnitude {
        ..0x400 => (magnitude as f32 / (1 << 24) as f32).to_bits(),
        0x400..0x7c00 => (magnitude << 13) + ((127 - 15) << 23),
        _ => (magnitude << 13) | f32::INFINITY.to_bits(),
    };
    f32::from_bits(sign | magnitude)
}

/// Rounds once, to the nearest or the even.
fn to_half(x: f64) -> u32 {
    let (sign, x) = ((x.to_bits() >> 48) as u32 & 0x8000, x.abs());
    if x.is_nan() {
        return sign | 0x7e00;
    }
    let exponent = ((x.to_bits() >> 52) as i32 - 1023).clamp(-14, 16);
    let unit = f64::from_bits(((1023 + exponent - 10) as u64) << 52);
    let units = (x / unit).round_ties_even().min(2048.0) as u32;
    sign | ((((exponent + 14) as u32) << 10) + units).min(0x7c00)
}
