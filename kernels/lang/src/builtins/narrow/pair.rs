//! Two floats of 16 bits in a word, and arithmetic on both at once.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};
use kernarg_compiler::Type;
use kernarg_macros::device;

use super::instruction::Instruction;
use crate::builtins::{Float, Number};

/// `half::f16` or `half::bf16`.
pub trait Half: Float<Bits = u16> {}

impl Half for half::f16 {}
impl Half for half::bf16 {}

/// Two floats that are loaded, stored and computed as one word. They lie as in a `[T; 2]` that is aligned to 4.
///
/// Each operation rounds once, to the nearest value and of two to the even one. It is one instruction on
/// CUDA from `sm_80`, and for `f16`'s `+`, `-`, `*` and `mul_add` from `sm_70`, and on AMD from gfx900.
///
/// ```
/// use half::bf16;
/// use kernarg::builtins::{global_id, narrow::Pair};
/// use kernarg::{Device, Grid, In, InOut, kernel};
///
/// #[kernel]
/// fn axpy(a: bf16, x: &[Pair<bf16>], y: &mut [Pair<bf16>]) {
///     let i = global_id(0);
///     y[i] = Pair::splat(a).mul_add(x[i], y[i]);
/// }
///
/// let (x, mut y) = ([Pair::from_f32s([1.0, 2.0])], [Pair::from_f32s([0.5, 0.25])]);
/// let queue = Device::best()?.queue()?;
/// axpy::launch(&queue, Grid::items(1), bf16::from_f32(3.0), In(&x), InOut(&mut y))?;
/// assert_eq!(y[0].to_f32s(), [3.5, 6.25]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[device]
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
#[doc(alias("half2", "__half2", "__nv_bfloat162", "f16x2", "bf16x2"))]
pub struct Pair<T: Half>(u32, PhantomData<T>);

// SAFETY: it is a `u32`.
unsafe impl<T: Half> Zeroable for Pair<T> {}
// SAFETY: it is a `u32`.
unsafe impl<T: Half> Pod for Pair<T> {}

const SIGNS: u32 = 0x8000_8000;

#[device]
impl<T: Half> Pair<T> {
    /// These two, the first in the lower bits.
    #[inline]
    pub fn new([low, high]: [T; 2]) -> Self {
        let portable = || u32::from(low.to_bits()) | u32::from(high.to_bits()) << 16;
        Self::from_bits(JOIN.run_or((low, high), portable))
    }

    /// `value`, twice.
    #[inline]
    pub fn splat(value: T) -> Self {
        Self::new([value, value])
    }

    /// These two, rounded.
    #[inline]
    pub fn from_f32s([low, high]: [f32; 2]) -> Self {
        let portable = || Self::new([low.cast(), high.cast()]).0;
        Self::from_bits(Self::HARDWARE.round.run_or((low, high), portable))
    }

    /// The two that this word holds.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    /// The word.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The two, from the lower bits on.
    #[inline]
    pub fn to_array(self) -> [T; 2] {
        let portable = || {
            [
                T::from_bits(self.0 as u16),
                T::from_bits((self.0 >> 16) as u16),
            ]
        };
        SPLIT.run_or(self.0, portable)
    }

    /// The same numbers, exactly.
    #[inline]
    pub fn to_f32s(self) -> [f32; 2] {
        if const { matches!(T::TYPE, Type::BF16) } {
            // Each takes one instruction, with no need to split the word first.
            [
                f32::from_bits(self.0 << 16),
                f32::from_bits(self.0 & 0xffff_0000),
            ]
        } else {
            let [low, high] = self.to_array();
            [low.cast(), high.cast()]
        }
    }

    /// `self * factor + term`, rounded once. [`Float::mul_add`] of a single `T` rounds to `f32` first.
    #[inline]
    pub fn mul_add(self, factor: Self, term: Self) -> Self {
        let portable = || {
            let (a, b, c) = (self.to_f32s(), factor.to_f32s(), term.to_f32s());
            let each = |n: usize| mul_add_to_odd(a[n], b[n], c[n]);
            Self::from_f32s([each(0), each(1)]).0
        };
        let inputs = (self.0, factor.0, term.0);
        Self::from_bits(Self::HARDWARE.mul_add.run_or(inputs, portable))
    }

    /// The lesser in each place. A number wins over a NaN, and -0 is below 0.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        self.combine(other, Self::HARDWARE.min, least)
    }

    /// The greater in each place. A number wins over a NaN, and 0 is above -0.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        self.combine(other, Self::HARDWARE.max, |a, b| -least(-a, -b))
    }

    /// The magnitudes.
    #[inline]
    pub fn abs(self) -> Self {
        Self::from_bits(Self::HARDWARE.abs.run_or(self.0, || self.0 & !SIGNS))
    }

    /// An `f32` has over twice the digits, so rounding a sum or a product to it first changes nothing.
    #[inline]
    fn combine(self, other: Self, instruction: Instruction, op: impl Fn(f32, f32) -> f32) -> Self {
        Self::from_bits(instruction.run_or((self.0, other.0), || {
            let (a, b) = (self.to_f32s(), other.to_f32s());
            Self::from_f32s([op(a[0], b[0]), op(a[1], b[1])]).0
        }))
    }
}

#[device]
#[inline]
fn least(a: f32, b: f32) -> f32 {
    let is_first = (a < b) | b.is_nan() | (a == b) & a.is_sign_negative();
    if is_first { a } else { b }
}

/// `a * b + c` for floats of 16 bits. An inexact result is the odd neighbour, which is never a tie for them.
#[device]
#[inline]
fn mul_add_to_odd(a: f32, b: f32, c: f32) -> f32 {
    let near = a.mul_add(b, c);
    // The greater term less the sum is exact, even where the product is too large for an `f32`.
    let error = if c.abs() >= (a * b).abs() {
        a.mul_add(b, c - near)
    } else {
        a.mul_add(b, -near) + c
    };
    if error.abs() > 0.0 {
        let is_too_far = (error < 0.0) != (near < 0.0);
        f32::from_bits((near.to_bits() - u32::from(is_too_far)) | 1)
    } else {
        near
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $assigning:ident $assign:ident $operator:tt;)*) => {$(
        #[device]
        impl<T: Half> $name for Pair<T> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, Self::HARDWARE.$method, |a, b| a $operator b)
            }
        }

        #[device]
        impl<T: Half> $assigning for Pair<T> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = *self $operator other;
            }
        }
    )*};
}

operators! {
    Add add AddAssign add_assign +;
    Sub sub SubAssign sub_assign -;
    Mul mul MulAssign mul_assign *;
}

#[device]
impl<T: Half> Neg for Pair<T> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::from_bits(Self::HARDWARE.neg.run_or(self.0, || self.0 ^ SIGNS))
    }
}

/// Both places are equal as floats.
#[device]
impl<T: Half> PartialEq for Pair<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.to_f32s() == other.to_f32s()
    }
}

impl<T: Half> fmt::Debug for Pair<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_array().fmt(f)
    }
}

// ptxas can fold these moves into the instructions around them.
const JOIN: Instruction = Instruction::cuda(35, "mov.b32 %0, {%1, %2};");
const SPLIT: Instruction = Instruction::cuda(35, "mov.b32 {%0, %1}, %2;");

#[device]
#[derive(Clone, Copy)]
struct Hardware {
    add: Instruction,
    sub: Instruction,
    mul: Instruction,
    mul_add: Instruction,
    min: Instruction,
    max: Instruction,
    neg: Instruction,
    abs: Instruction,
    round: Instruction,
}

/// An instruction from `$sm` on. It takes no literal, so each operand is moved to a register first.
macro_rules! packed {
    ($sm:literal, $opcode:literal, $($register:ident = $operand:literal),* $(; $amd:literal)?) => {
        Instruction {
            $(opencl_c: Some(concat!(
                // That builtin came with gfx900, as packed arithmetic did.
                "#ifdef __AMDGCN__\n#if __has_builtin(__builtin_amdgcn_fmed3h)\n",
                "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n",
                "%0 = as_uint(", $amd, "); %1 = true;\n#endif\n#endif",
            )),)?
            ..Instruction::cuda($sm, concat!(
                $(".reg .b32 ", stringify!($register), "; ",
                  "mov.b32 ", stringify!($register), ", ", $operand, "; ",)*
                $opcode, " %0", $(", ", stringify!($register),)* ";",
            ))
        }
    };
}

impl<T: Half> Pair<T> {
    const HARDWARE: Hardware = match T::TYPE {
        // `sm_61` has the arithmetic too, but is far slower at it than at that of `f32`.
        Type::F16 => Hardware {
            add: packed!(70, "add.rn.f16x2", a = "%1", b = "%2"; "as_half2(%2) + as_half2(%3)"),
            sub: packed!(70, "sub.rn.f16x2", a = "%1", b = "%2"; "as_half2(%2) - as_half2(%3)"),
            mul: packed!(70, "mul.rn.f16x2", a = "%1", b = "%2"; "as_half2(%2) * as_half2(%3)"),
            mul_add: packed!(70, "fma.rn.f16x2", a = "%1", b = "%2", c = "%3";
                "fma(as_half2(%2), as_half2(%3), as_half2(%4))"),
            min: packed!(80, "min.f16x2", a = "%1", b = "%2"),
            max: packed!(80, "max.f16x2", a = "%1", b = "%2"),
            neg: packed!(70, "neg.f16x2", a = "%1"),
            abs: packed!(75, "abs.f16x2", a = "%1"),
            round: Instruction::cuda(80, "cvt.rn.f16x2.f32 %0, %2, %1;"),
        },
        // Only `fma` is there before `sm_90`. The constants are pairs of 1, of -1 and of -0.
        _ => Hardware {
            add: packed!(80, "fma.rn.bf16x2", a = "%1", b = "0x3f803f80", c = "%2"),
            sub: packed!(80, "fma.rn.bf16x2", a = "%2", b = "0xbf80bf80", c = "%1"),
            mul: packed!(80, "fma.rn.bf16x2", a = "%1", b = "%2", c = "0x80008000"),
            mul_add: packed!(80, "fma.rn.bf16x2", a = "%1", b = "%2", c = "%3"),
            min: packed!(80, "min.bf16x2", a = "%1", b = "%2"),
            max: packed!(80, "max.bf16x2", a = "%1", b = "%2"),
            neg: packed!(80, "neg.bf16x2", a = "%1"),
            abs: packed!(80, "abs.bf16x2", a = "%1"),
            round: Instruction::cuda(80, "cvt.rn.bf16x2.f32 %0, %2, %1;"),
        },
    };
}
