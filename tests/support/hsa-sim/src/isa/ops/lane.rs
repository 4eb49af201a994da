//! The Rust types in which the tables are written, and their bits in a register.

use super::{Type, half};
use crate::isa::WAVE;
use crate::join;

/// A value for every lane: the low words, then the high words.
pub type Lanes = [[u32; WAVE]; 2];

/// The operands of one vector instruction.
#[derive(Debug)]
pub struct Alu {
    pub sources: [Lanes; 4],
    pub results: Results,
    /// No later lane is active.
    pub lanes: usize,
}

#[derive(Debug)]
pub struct Results {
    pub values: Lanes,
    pub flags: [bool; WAVE],
}

impl Default for Alu {
    fn default() -> Self {
        let zero = [[0; WAVE]; 2];
        Self {
            sources: [zero; 4],
            results: Results {
                values: zero,
                flags: [false; WAVE],
            },
            lanes: 0,
        }
    }
}

pub trait Input {
    const TYPE: Type;
    type Value;
    fn get(lanes: &Lanes, lane: usize) -> Self::Value;
}

pub trait Output {
    const RESULT: Type;
    const HAS_FLAGS: bool = false;
    type Value;
    fn put(results: &mut Results, lane: usize, value: Self::Value);
}

/// An f16, which is computed as an f64 and rounded once.
pub struct Half;
/// An f16, left as its bits.
pub struct HalfBits;

macro_rules! lane_types {
    ($($name:ty: $type:ident as $value:ty, $from_bits:expr, $to_bits:expr;)*) => {$(
        impl Input for $name {
            const TYPE: Type = Type::$type;
            type Value = $value;

            #[inline(always)]
            fn get(lanes: &Lanes, lane: usize) -> $value {
                let from_bits: fn(u64) -> $value = $from_bits;
                from_bits(join(lanes[0][lane], lanes[1][lane]))
            }
        }

        impl Output for $name {
            const RESULT: Type = Type::$type;
            type Value = $value;

            #[inline(always)]
            fn put(results: &mut Results, lane: usize, value: $value) {
                let to_bits: fn($value) -> u64 = $to_bits;
                let bits = to_bits(value);
                results.values[0][lane] = bits as u32;
                if size_of::<$value>() == 8 {
                    results.values[1][lane] = (bits >> 32) as u32;
                }
            }
        }
    )*};
}

lane_types! {
    u16: B16 as u16, |bits| bits as u16, u64::from;
    i16: B16 as i16, |bits| bits as i16, |value| u64::from(value as u16);
    u32: B32 as u32, |bits| bits as u32, u64::from;
    i32: B32 as i32, |bits| bits as i32, |value| value as u64;
    u64: B64 as u64, |bits| bits, |value| value;
    i64: I64 as i64, |bits| bits as i64, |value| value as u64;
    HalfBits: F16 as u16, |bits| bits as u16, u64::from;
    Half: F16 as f64, |bits| half::to_f64(bits as u16), |value| half::nearest(value).into();
    f32: F32 as f32, |bits| f32::from_bits(bits as u32), |value| value.to_bits().into();
    f64: F64 as f64, f64::from_bits, f64::to_bits;
}

impl Input for bool {
    const TYPE: Type = Type::Mask;
    type Value = bool;

    #[inline(always)]
    fn get(lanes: &Lanes, lane: usize) -> bool {
        lanes[0][lane] != 0
    }
}

impl Output for bool {
    const RESULT: Type = Type::Mask;
    const HAS_FLAGS: bool = true;
    type Value = bool;

    #[inline(always)]
    fn put(results: &mut Results, lane: usize, flag: bool) {
        results.flags[lane] = flag;
    }
}

impl<T: Output> Output for (T, bool) {
    const RESULT: Type = T::RESULT;
    const HAS_FLAGS: bool = true;
    type Value = (T::Value, bool);

    #[inline(always)]
    fn put(results: &mut Results, lane: usize, (value, flag): Self::Value) {
        T::put(results, lane, value);
        results.flags[lane] = flag;
    }
}
