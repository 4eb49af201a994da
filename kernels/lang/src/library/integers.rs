//! The methods of integers. The operators wrap, as in a release build.

use kernarg_macros::library;

use super::intrinsics::{self, cast};
use super::primitives::{ConcreteInt, Int, Numeric, Signed, Unsigned, div_euclid, rem_euclid};

#[library(numbers)]
impl<T: Int> Integers for T {
    fn count_ones(self) -> u32 {
        intrinsics::count_ones(self)
    }
    fn count_zeros(self) -> u32 {
        intrinsics::count_ones(!self)
    }
    fn leading_zeros(self) -> u32 {
        intrinsics::leading_zeros(self)
    }
    fn trailing_zeros(self) -> u32 {
        intrinsics::trailing_zeros(self)
    }
    fn reverse_bits(self) -> Self {
        intrinsics::reverse_bits(self)
    }
    fn swap_bytes(self) -> Self {
        intrinsics::swap_bytes(self)
    }
    fn rotate_left(self, n: u32) -> Self {
        intrinsics::rotate_left(self, n)
    }
    fn rotate_right(self, n: u32) -> Self {
        intrinsics::rotate_right(self, n)
    }
    fn mul_high(self, other: Self) -> Self {
        intrinsics::mul_high(self, other)
    }
    fn wrapping_add(self, other: Self) -> Self {
        self + other
    }
    fn wrapping_sub(self, other: Self) -> Self {
        self - other
    }
    fn wrapping_mul(self, other: Self) -> Self {
        self * other
    }
    fn wrapping_neg(self) -> Self {
        intrinsics::neg(self)
    }
    fn wrapping_shl(self, n: u32) -> Self {
        self << n
    }
    fn wrapping_shr(self, n: u32) -> Self {
        self >> n
    }

    fn abs_diff(self, other: Self) -> Self::Unsigned {
        if const { size_of::<T>() < 4 } {
            cast((cast::<i32, _>(self) - cast::<i32, _>(other)).abs())
        } else {
            cast(intrinsics::max(self, other) - intrinsics::min(self, other))
        }
    }

    fn overflowing_add(self, other: Self) -> (Self, bool) {
        (self + other, (self + other < self) != (other < T::ZERO))
    }

    fn overflowing_sub(self, other: Self) -> (Self, bool) {
        (self - other, (self - other > self) != (other < T::ZERO))
    }

    fn saturating_add(self, other: Self) -> Self {
        saturated(self.overflowing_add(other), other < T::ZERO)
    }

    fn saturating_sub(self, other: Self) -> Self {
        if T::IS_SIGNED {
            saturated(self.overflowing_sub(other), !(other < T::ZERO))
        } else {
            // In this form, the compiler sees that the result is no greater than `self`.
            (if self < other { other } else { self }) - other
        }
    }

    fn pow(self, mut exponent: u32) -> Self {
        let (mut base, mut power) = (self, T::ONE);
        while exponent > 0 {
            if exponent & 1 == 1 {
                power = power * base;
            }
            base = base * base;
            exponent >>= 1;
        }
        power
    }
}

#[library]
fn saturated<T: Int>((value, overflows): (T, bool), is_low: bool) -> T {
    let limit = if is_low { T::MIN } else { T::MAX };
    if overflows { limit } else { value }
}

#[library]
fn checked<T>((value, overflows): (T, bool)) -> Option<T> {
    if overflows { None } else { Some(value) }
}

/// Whether it is the least number over -1.
#[library]
fn quotient_overflows<T: Int>(x: T, divisor: T) -> bool {
    T::IS_SIGNED && (x == T::MIN) & (divisor == !T::ZERO)
}

/// A divisor that gives the wrapped result.
#[library]
fn tamed<T: Int>(x: T, divisor: T) -> T {
    if quotient_overflows(x, divisor) {
        T::ONE
    } else {
        divisor
    }
}

#[library]
fn divides<T: Int>(x: T, divisor: T) -> bool {
    divisor != T::ZERO && !quotient_overflows(x, divisor)
}

#[library(numbers)]
impl<T: ConcreteInt> PrimitiveIntegers for T {
    fn leading_ones(self) -> u32 {
        (!self).leading_zeros()
    }
    fn trailing_ones(self) -> u32 {
        (!self).trailing_zeros()
    }
    fn to_le(self) -> Self {
        self
    }
    fn to_be(self) -> Self {
        self.swap_bytes()
    }
    fn from_le(x: Self) -> Self {
        x
    }
    fn from_be(x: Self) -> Self {
        x.swap_bytes()
    }

    fn overflowing_mul(self, other: Self) -> (Self, bool) {
        let product = self * other;
        let overflows = if const { T::BITS <= 64 } {
            let sign = if product < T::ZERO { !T::ZERO } else { T::ZERO };
            self.mul_high(other) != sign
        } else {
            other != T::ZERO
                && (quotient_overflows(self, other)
                    || product / tamed(product, other) != self
                        && !quotient_overflows(product, other))
        };
        (product, overflows)
    }

    fn overflowing_pow(self, mut exponent: u32) -> (Self, bool) {
        let (mut base, mut power, mut overflows) = (self, T::ONE, false);
        while exponent > 0 {
            let factor = if exponent & 1 == 1 { base } else { T::ONE };
            let ((product, first), (square, second)) =
                (power.overflowing_mul(factor), base.overflowing_mul(base));
            (power, base, exponent) = (product, square, exponent >> 1);
            overflows |= first | second & (exponent > 0);
        }
        (power, overflows)
    }

    fn overflowing_neg(self) -> (Self, bool) {
        T::ZERO.overflowing_sub(self)
    }
    fn overflowing_shl(self, n: u32) -> (Self, bool) {
        (self << n, n >= T::BITS)
    }
    fn overflowing_shr(self, n: u32) -> (Self, bool) {
        (self >> n, n >= T::BITS)
    }
    fn overflowing_div(self, by: Self) -> (Self, bool) {
        (self / tamed(self, by), quotient_overflows(self, by))
    }
    fn overflowing_rem(self, by: Self) -> (Self, bool) {
        (self % tamed(self, by), quotient_overflows(self, by))
    }

    fn checked_add(self, other: Self) -> Option<Self> {
        checked(self.overflowing_add(other))
    }
    fn checked_sub(self, other: Self) -> Option<Self> {
        // The plain test of an unsigned difference tells the optimiser most.
        if T::IS_SIGNED {
            checked(self.overflowing_sub(other))
        } else {
            checked((self - other, self < other))
        }
    }
    fn checked_mul(self, other: Self) -> Option<Self> {
        checked(self.overflowing_mul(other))
    }
    fn checked_pow(self, exponent: u32) -> Option<Self> {
        checked(self.overflowing_pow(exponent))
    }
    fn checked_neg(self) -> Option<Self> {
        checked(self.overflowing_neg())
    }
    fn checked_shl(self, n: u32) -> Option<Self> {
        checked(self.overflowing_shl(n))
    }
    fn checked_shr(self, n: u32) -> Option<Self> {
        checked(self.overflowing_shr(n))
    }
    fn checked_div(self, by: Self) -> Option<Self> {
        divides(self, by).then(|| self / by)
    }
    fn checked_rem(self, by: Self) -> Option<Self> {
        divides(self, by).then(|| self % by)
    }
    fn checked_div_euclid(self, by: Self) -> Option<Self> {
        divides(self, by).then(|| div_euclid(self, by))
    }
    fn checked_rem_euclid(self, by: Self) -> Option<Self> {
        divides(self, by).then(|| rem_euclid(self, by))
    }

    fn wrapping_div(self, by: Self) -> Self {
        self / tamed(self, by)
    }
    fn wrapping_rem(self, by: Self) -> Self {
        self % tamed(self, by)
    }
    fn wrapping_div_euclid(self, by: Self) -> Self {
        div_euclid(self, tamed(self, by))
    }
    fn wrapping_rem_euclid(self, by: Self) -> Self {
        rem_euclid(self, tamed(self, by))
    }
    fn wrapping_pow(self, exponent: u32) -> Self {
        self.pow(exponent)
    }

    fn saturating_div(self, by: Self) -> Self {
        saturated(self.overflowing_div(by), false)
    }
    fn saturating_mul(self, other: Self) -> Self {
        saturated(
            self.overflowing_mul(other),
            (self < T::ZERO) != (other < T::ZERO),
        )
    }
    fn saturating_pow(self, exponent: u32) -> Self {
        saturated(
            self.overflowing_pow(exponent),
            (self < T::ZERO) & (exponent & 1 == 1),
        )
    }

    fn unbounded_shl(self, n: u32) -> Self {
        if n < T::BITS { self << n } else { T::ZERO }
    }
    fn unbounded_shr(self, n: u32) -> Self {
        if n < T::BITS {
            self >> n
        } else {
            self >> (T::BITS - 1) >> 1
        }
    }

    fn checked_ilog2(self) -> Option<u32> {
        checked((T::BITS - 1 - self.leading_zeros(), self <= T::ZERO))
    }
    fn checked_ilog10(self) -> Option<u32> {
        self.checked_ilog(cast(10u32))
    }
    fn checked_ilog(self, base: Self) -> Option<u32> {
        ((self > T::ZERO) & (base > T::ONE)).then(|| {
            let (mut rest, mut count) = (self, 0);
            while rest >= base {
                (rest, count) = (rest / base, count + 1);
            }
            count
        })
    }

    fn ilog2(self) -> u32 {
        assert!(self > T::ZERO, "ilog2 takes a positive number");
        T::BITS - 1 - self.leading_zeros()
    }

    fn ilog10(self) -> u32 {
        self.checked_ilog10()
            .expect("ilog10 takes a positive number")
    }
    fn ilog(self, base: Self) -> u32 {
        self.checked_ilog(base)
            .expect("ilog takes a positive number, and a base above 1")
    }

    fn isqrt(self) -> Self {
        assert!(!(self < T::ZERO), "isqrt takes no negative number");
        let (mut rest, mut root, mut bit) = (self, T::ZERO, T::ONE << (T::BITS - 2));
        while bit != T::ZERO {
            (rest, root) = if rest >= root + bit {
                (rest - (root + bit), (root >> 1) + bit)
            } else {
                (rest, root >> 1)
            };
            bit = bit >> 2;
        }
        root
    }
}

#[library(numbers)]
impl<T: Signed> SignedIntegers for T {
    fn is_negative(self) -> bool {
        self < T::ZERO
    }
    fn is_positive(self) -> bool {
        self > T::ZERO
    }
    fn cast_unsigned(self) -> Self::Unsigned {
        cast(self)
    }
    fn unsigned_abs(self) -> Self::Unsigned {
        cast(intrinsics::abs(self))
    }
    fn wrapping_abs(self) -> Self {
        intrinsics::abs(self)
    }
    fn overflowing_abs(self) -> (Self, bool) {
        (intrinsics::abs(self), self == T::MIN)
    }
    fn checked_abs(self) -> Option<Self> {
        checked(self.overflowing_abs())
    }
    fn saturating_abs(self) -> Self {
        saturated(self.overflowing_abs(), false)
    }
    fn saturating_neg(self) -> Self {
        saturated(self.overflowing_neg(), false)
    }
    fn wrapping_add_unsigned(self, other: Self::Unsigned) -> Self {
        self + cast::<T, _>(other)
    }
    fn wrapping_sub_unsigned(self, other: Self::Unsigned) -> Self {
        self - cast::<T, _>(other)
    }

    fn checked_add_unsigned(self, other: Self::Unsigned) -> Option<Self> {
        let sum = self.wrapping_add_unsigned(other);
        checked((sum, sum < self))
    }

    fn checked_sub_unsigned(self, other: Self::Unsigned) -> Option<Self> {
        let difference = self.wrapping_sub_unsigned(other);
        checked((difference, difference > self))
    }
}

#[library(numbers)]
impl<T: Unsigned> UnsignedIntegers for T {
    fn cast_signed(self) -> Self::Signed {
        cast(self)
    }
    fn is_power_of_two(self) -> bool {
        self.count_ones() == 1
    }
    fn wrapping_add_signed(self, other: Self::Signed) -> Self {
        self + cast::<T, _>(other)
    }
    fn checked_add_signed(self, other: Self::Signed) -> Option<Self> {
        checked(self.overflowing_add_signed(other))
    }
    fn next_multiple_of(self, step: Self) -> Self {
        self.div_ceil(step) * step
    }

    fn overflowing_add_signed(self, other: Self::Signed) -> (Self, bool) {
        let sum = self.wrapping_add_signed(other);
        (sum, (sum < self) != (other < <T::Signed as Numeric>::ZERO))
    }

    fn saturating_add_signed(self, other: Self::Signed) -> Self {
        saturated(
            self.overflowing_add_signed(other),
            other < <T::Signed as Numeric>::ZERO,
        )
    }

    fn div_ceil(self, divisor: Self) -> Self {
        self / divisor
            + if self % divisor > T::ZERO {
                T::ONE
            } else {
                T::ZERO
            }
    }

    fn is_multiple_of(self, step: Self) -> bool {
        if step == T::ZERO {
            self == T::ZERO
        } else {
            self % step == T::ZERO
        }
    }

    fn checked_next_multiple_of(self, step: Self) -> Option<Self> {
        if step == T::ZERO {
            None
        } else {
            self.div_ceil(step).checked_mul(step)
        }
    }

    fn next_power_of_two(self) -> Self {
        if self <= T::ONE {
            T::ONE
        } else {
            (T::MAX >> (self - T::ONE).leading_zeros()) + T::ONE
        }
    }

    fn checked_next_power_of_two(self) -> Option<Self> {
        let power = self.next_power_of_two();
        checked((power, power == T::ZERO))
    }
}
