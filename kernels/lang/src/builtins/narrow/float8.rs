//! The 8-bit floats of the Open Compute Project's OFP8 specification.

use std::fmt;

use bytemuck::{Pod, Zeroable};
use kernarg_macros::device;

use super::instruction::Instruction;

const SIGN: u32 = 0x80;
/// A NaN in both formats.
const NAN: u32 = 0x7f;

/// The bits of an `f32`'s significand that are stored, and the exponent field of its 1.
const F32_FRACTION: u32 = 23;
const F32_BIAS: u32 = 127;

#[device]
#[derive(Clone, Copy)]
struct Format {
    /// The bits of the significand that are stored.
    fraction: u32,
    /// The exponent field of 1.
    bias: u32,
    /// The bits of the greatest finite value.
    greatest: u32,
    /// Whether the bits after those are infinity. Any others above them are NaN.
    has_infinity: bool,
}

#[device]
impl Format {
    /// The low bits of an `f32` that this format lacks.
    #[inline]
    fn dropped(self) -> u32 {
        F32_FRACTION - self.fraction
    }

    /// By how much the bits of an `f32` are ahead, for its greater bias.
    #[inline]
    fn offset(self) -> u32 {
        (F32_BIAS - self.bias) << F32_FRACTION
    }

    /// The power of two from which the `f32`s are as far apart as this format's subnormals.
    #[inline]
    fn ruler(self) -> f32 {
        f32::from_bits(self.offset() + ((self.dropped() + 1) << F32_FRACTION))
    }

    #[inline]
    fn encode(self, x: f32) -> u8 {
        let bits = x.abs().to_bits();
        let magnitude = if x.is_nan() {
            NAN
        } else if bits >> F32_FRACTION <= F32_BIAS - self.bias {
            (x.abs() + self.ruler()).to_bits() - self.ruler().to_bits()
        } else {
            // Just under half of the last place, or the whole half if that place is odd.
            let half = (1 << (self.dropped() - 1)) - 1 + (bits >> self.dropped() & 1);
            ((bits - self.offset() + half) >> self.dropped()).min(self.greatest)
        };
        (x.to_bits() >> 24 & SIGN | magnitude) as u8
    }

    #[inline]
    fn decode(self, byte: u8) -> f32 {
        let bits = u32::from(byte) & !SIGN;
        let magnitude = if bits >> self.fraction == 0 {
            f32::from_bits(self.ruler().to_bits() + bits) - self.ruler()
        } else if bits <= self.greatest {
            f32::from_bits((bits << self.dropped()) + self.offset())
        } else if self.has_infinity & (bits == self.greatest + 1) {
            f32::INFINITY
        } else {
            f32::NAN
        };
        f32::from_bits((u32::from(byte) & SIGN) << 24 | magnitude.to_bits())
    }
}

macro_rules! float8 {
    ($(#[$attribute:meta])* $name:ident, $ptx:literal, $format:expr) => {
        #[device]
        #[derive(Clone, Copy, Default)]
        $(#[$attribute])*
        #[repr(transparent)]
        pub struct $name(u8);

        // SAFETY: it is a `u8`.
        unsafe impl Zeroable for $name {}
        // SAFETY: it is a `u8`.
        unsafe impl Pod for $name {}

        impl $name {
            /// The greatest finite value.
            pub const MAX: Self = Self(Self::FORMAT.greatest as u8);

            const FORMAT: Format = $format;
            const ENCODE: Instruction = Instruction::cuda(89, concat!(
                ".reg .b16 bytes; cvt.rn.satfinite.", $ptx, ".f32 bytes, 0f00000000, %1; ",
                "cvt.u32.u16 %0, bytes;",
            ));
            const DECODE: Instruction = Instruction::cuda(89, concat!(
                ".reg .b16 low, high; .reg .b32 pair; cvt.u16.u32 low, %1; ",
                "cvt.rn.f16x2.", $ptx, " pair, low; mov.b32 {low, high}, pair; cvt.f32.f16 %0, low;",
            ));
        }

        #[device]
        impl $name {
            /// The nearest value, and of two the even one.
            ///
            /// Beyond [`MAX`](Self::MAX), an infinity included, it is `MAX` with the sign of `x`. A NaN
            /// stays one. From `sm_89` this is CUDA's `cvt.rn.satfinite`.
            #[inline]
            pub fn from_f32(x: f32) -> Self {
                Self(Self::ENCODE.run_or(x, || Self::FORMAT.encode(x)))
            }

            /// The same number, exactly.
            #[inline]
            pub fn to_f32(self) -> f32 {
                Self::DECODE.run_or(self.0, || Self::FORMAT.decode(self.0))
            }

            /// The float with this representation.
            #[inline]
            pub const fn from_bits(bits: u8) -> Self {
                Self(bits)
            }

            /// The representation.
            #[inline]
            pub const fn to_bits(self) -> u8 {
                self.0
            }
        }

        /// As for `f32`, the two zeros are equal, and a NaN equals nothing.
        #[device]
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.to_f32() == other.to_f32()
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.to_f32(), f)
            }
        }
    };
}

float8! {
    /// A float with 4 bits of exponent and 3 of fraction, for storage.
    ///
    /// Its magnitudes run from 2⁻⁹ to 448. It has no infinity, and one NaN of each sign.
    ///
    /// ```
    /// use kernarg::builtins::narrow::F8E4M3;
    ///
    /// let rounded = [0.3, 1e9].map(|x| F8E4M3::from_f32(x).to_f32());
    /// assert_eq!(rounded, [0.3125, 448.0]);
    /// ```
    #[doc(alias("fp8", "float8_e4m3fn", "__nv_fp8_e4m3"))]
    F8E4M3, "e4m3x2", Format { fraction: 3, bias: 7, greatest: 0x7e, has_infinity: false }
}

float8! {
    /// A float with 5 bits of exponent and 2 of fraction, for storage: the upper byte of an `f16`.
    ///
    /// Its finite magnitudes run from 2⁻¹⁶ to 57344. It has infinities and NaNs.
    #[doc(alias("fp8", "float8_e5m2", "__nv_fp8_e5m2"))]
    F8E5M2, "e5m2x2", Format { fraction: 2, bias: 15, greatest: 0x7b, has_infinity: true }
}
