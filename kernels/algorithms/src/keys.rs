//! Numbers as unsigned integers of the same size, so that one kernel serves all types and both directions.

use kernarg::builtins::{Integer, Number, reinterpret};
use kernarg::device;

/// The bits of a digit, and how many values it has.
pub(crate) const DIGIT_BITS: u32 = 8;
pub(crate) const RADIX: usize = 1 << DIGIT_BITS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
}

/// Calls a function whose first generic argument is the unsigned integer with the size of `$number`.
macro_rules! with_bits {
    ($number:ty, $function:ident::<_ $(, $more:ty)*>($($argument:expr),*)) => {
        if const { size_of::<$number>() == 1 } {
            $function::<u8 $(, $more)*>($($argument),*)
        } else if const { size_of::<$number>() == 2 } {
            $function::<u16 $(, $more)*>($($argument),*)
        } else if const { size_of::<$number>() == 4 } {
            $function::<u32 $(, $more)*>($($argument),*)
        } else {
            $function::<u64 $(, $more)*>($($argument),*)
        }
    };
}
pub(crate) use with_bits;

pub(crate) fn is_float<T: Number>() -> bool {
    T::from_f32(0.5) != T::ZERO
}

/// Turns the bits `K` of a number into its *rank*, which is least for the number that comes first.
/// Floats are in the order of `total_cmp`.
#[device]
#[derive(Clone, Copy)]
pub(crate) struct Order<K> {
    /// The bits to flip where the highest is clear, and where it is set. They agree in the highest.
    flips: [K; 2],
}

impl<K: Integer> Order<K> {
    pub(crate) fn of<T: Number>(direction: Direction) -> Self {
        let highest = K::ONE << (K::BITS - 1);
        let flips = match () {
            () if is_float::<T>() => [highest, K::MAX],
            () if T::MIN < T::ZERO => [highest; 2],
            () => [K::ZERO; 2],
        };
        let flips = flips.map(|flip| {
            if direction == Direction::Up {
                flip
            } else {
                !flip
            }
        });
        Self { flips }
    }

    /// The least rank of a `T` that is not NaN.
    pub(crate) fn least_number<T: Number>(self) -> K {
        let ends =
            [f32::NEG_INFINITY, f32::INFINITY].map(|end| self.rank(reinterpret(T::from_f32(end))));
        ends[0].min(ends[1])
    }
}

#[device]
pub(crate) fn digit_of<K: Integer>(rank: K, shift: u32) -> usize {
    (rank >> shift).cast::<u8>() as usize
}

#[device]
impl<K: Integer> Order<K> {
    pub(crate) fn rank(self, bits: K) -> K {
        bits ^ self.flip(bits)
    }

    /// The number that has this rank.
    pub(crate) fn bits(self, rank: K) -> K {
        rank ^ self.flip(rank ^ self.flips[0])
    }

    pub(crate) fn digit(self, bits: K, shift: u32) -> usize {
        digit_of(self.rank(bits), shift)
    }

    fn flip(self, bits: K) -> K {
        if bits > K::MAX >> 1 {
            self.flips[1]
        } else {
            self.flips[0]
        }
    }
}
