//! The scalar types, by their bits.

use kernarg_compiler::Type;

use super::data::{Data, Layout, Leaf, Shape, Value};
use super::library::Primitive;

/// A number or a `bool`.
pub trait Scalar: Value + Primitive + PartialOrd {
    const TYPE: Type;

    /// The bits, extended with zeros.
    fn to_raw(self) -> u64;

    fn from_raw(bits: u64) -> Self;

    fn widen(self) -> Wide;

    /// Rust's `as`.
    fn narrow(wide: Wide) -> Self;
}

/// Any scalar, exactly.
#[derive(Clone, Copy, Debug)]
pub enum Wide {
    Signed(i64),
    Unsigned(u64),
    /// Apart from `Float`, since `half` rounds the two to other `bf16`s.
    Single(f32),
    Float(f64),
}

macro_rules! scalar {
    ($ty:ty: $name:ident, $to_bits:expr, $from_bits:expr, $widen:expr, $narrow:expr) => {
        // SAFETY: the IR's type has the scalar's size.
        unsafe impl Data for $ty {
            const LAYOUT: Layout = Layout::of::<Self>(Shape::Scalar(Leaf {
                is_usize: matches!(stringify!($ty).as_bytes(), b"usize"),
                ..Leaf::of(Type::$name)
            }));
        }

        // SAFETY: it holds no reference.
        unsafe impl Value for $ty {}

        impl Scalar for $ty {
            const TYPE: Type = Type::$name;

            #[inline(always)]
            fn to_raw(self) -> u64 {
                u64::from($to_bits(self))
            }

            #[inline(always)]
            fn from_raw(bits: u64) -> Self {
                $from_bits(bits as _)
            }

            #[inline(always)]
            fn widen(self) -> Wide {
                $widen(self)
            }

            #[inline(always)]
            fn narrow(wide: Wide) -> Self {
                $narrow(wide)
            }
        }
    };
}

macro_rules! primitive {
    ($ty:ident: $name:ident, $wide:ident, $to_bits:expr, $from_bits:expr) => {
        scalar!($ty: $name, $to_bits, $from_bits, |x| Wide::$wide(x as _), |wide| {
            match wide {
                Wide::Signed(x) => x as $ty,
                Wide::Unsigned(x) => x as $ty,
                Wide::Single(x) => x as $ty,
                Wide::Float(x) => x as $ty,
            }
        });
    };
}

macro_rules! integers {
    ($($ty:ident: $name:ident of $bits:ident, $wide:ident;)*) => {$(
        primitive!($ty: $name, $wide, |x: $ty| x as $bits, |bits: $bits| bits as $ty);
    )*};
}

integers! {
    i8: I8 of u8, Signed;
    i16: I16 of u16, Signed;
    i32: I32 of u32, Signed;
    i64: I64 of u64, Signed;
    isize: I64 of u64, Signed;
    u8: U8 of u8, Unsigned;
    u16: U16 of u16, Unsigned;
    u32: U32 of u32, Unsigned;
    u64: U64 of u64, Unsigned;
    usize: U64 of u64, Unsigned;
}
primitive!(f32: F32, Single, f32::to_bits, f32::from_bits);
primitive!(f64: F64, Float, f64::to_bits, f64::from_bits);
scalar!(
    bool: Bool,
    u8::from,
    |bits: u8| bits != 0,
    |x: bool| Wide::Unsigned(x.into()),
    |wide| u8::narrow(wide) != 0
);

#[cfg(feature = "half")]
scalar!(
    half::f16: F16,
    half::f16::to_bits,
    half::f16::from_bits,
    |x: half::f16| Wide::Float(x.to_f64()),
    |wide| half::f16::from_f32(round_to_odd(f64::narrow(wide)))
);

#[cfg(feature = "half")]
scalar!(
    half::bf16: BF16,
    half::bf16::to_bits,
    half::bf16::from_bits,
    |x: half::bf16| Wide::Float(x.to_f64()),
    |wide| match wide {
        Wide::Float(x) => half::bf16::from_f64(x),
        other => half::bf16::from_f32(f32::narrow(other)),
    }
);

/// An `f32` that rounds to the same `f16` as `x` does. `half` would round twice.
#[cfg(feature = "half")]
fn round_to_odd(x: f64) -> f32 {
    let near = x as f32;
    if !near.is_finite() || f64::from(near) == x {
        return near;
    }
    let towards_zero = near.to_bits() - u32::from(f64::from(near).abs() > x.abs());
    f32::from_bits(towards_zero | 1)
}
