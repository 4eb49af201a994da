//! Ranges of wrapping integers.

use crate::{Binary, Type};

/// The integers `lo..=hi`, which stand for their values modulo the size of a type.
///
/// So a `U64` of `-1..=5` is one of `u64::MAX` and `0..=5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub lo: i128,
    pub hi: i128,
}

impl Interval {
    pub const fn new(lo: i128, hi: i128) -> Self {
        Self { lo, hi }
    }

    pub const fn point(number: i128) -> Self {
        Self::new(number, number)
    }

    pub const fn full(ty: Type) -> Self {
        Self::new(ty.least(), ty.greatest())
    }

    pub fn single(self) -> Option<i128> {
        (self.lo == self.hi).then_some(self.lo)
    }

    pub fn fits(self, ty: Type) -> bool {
        ty.least() <= self.lo && self.hi <= ty.greatest()
    }

    pub fn shifted(self, by: i128) -> Self {
        Self::new(self.lo + by, self.hi + by)
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.lo.min(other.lo), self.hi.max(other.hi))
    }

    /// The same values of `ty`, written so that `hi` is one of its numbers.
    pub fn wrap(self, ty: Type) -> Self {
        match self.hi.checked_sub(self.lo) {
            Some(width) if width < ty.mask().into() => {
                let hi = ty.number(self.hi as u64);
                Self::new(hi - width, hi)
            }
            _ => Self::full(ty),
        }
    }

    /// Bounds on the numbers of `ty` that a wrapped interval holds.
    pub fn numbers(self, ty: Type) -> Self {
        if self.fits(ty) { self } else { Self::full(ty) }
    }

    /// The integers of `from` in a wrapped interval, after a cast.
    pub fn cast(self, from: Type, to: Type) -> Self {
        let widens = to.bits() > from.bits();
        if widens { self.numbers(from) } else { self }.wrap(to)
    }

    /// The form of a wrapped interval that lies nearest to zero.
    pub fn centered(self, ty: Type) -> Self {
        let size = i128::from(ty.mask()) + 1;
        if self.lo + self.hi > size {
            self.shifted(-size)
        } else {
            self
        }
    }

    /// An interval of the values in both. If there is none, the code is never reached.
    pub fn meet(self, other: Self, ty: Type) -> Self {
        let (other, size) = (other.wrap(ty), i128::from(ty.mask()) + 1);
        let common = [-size, 0, size]
            .map(|by| Self::new(self.lo.max(other.lo + by), self.hi.min(other.hi + by)))
            .into_iter()
            .filter(|part| part.lo <= part.hi)
            .reduce(Self::hull)
            .unwrap_or(self);
        if other.hi - other.lo < common.hi - common.lo {
            other
        } else {
            common.wrap(ty)
        }
    }

    /// The results of `op` on values of `ty`. A shift takes its `U32` amounts in `b`.
    pub fn binary(op: Binary, a: Self, b: Self, ty: Type) -> Self {
        let shifts = matches!(op, Binary::Shl | Binary::Shr);
        let (x, y) = (
            a.numbers(ty),
            b.numbers(if shifts { Type::U32 } else { ty }),
        );
        let natural = x.lo >= 0 && y.lo >= 0;
        let result = match op {
            Binary::Add => Some(Self::new(a.lo + b.lo, a.hi + b.hi)),
            Binary::Sub => Some(Self::new(a.lo - b.hi, a.hi - b.lo)),
            Binary::Mul => a.centered(ty).corners(b.centered(ty), i128::checked_mul),
            _ if shifts && y.hi >= ty.bits().into() => None,
            Binary::Shl => a.corners(y, |a, by| a.checked_mul(1 << by)),
            Binary::Shr => x.corners(y, |a, by| Some(a >> by.min(127))),
            Binary::Div if y.lo >= 0 => x.corners(y, |a, b| Some(a / b.max(1))),
            Binary::Rem if natural => Some(Self::new(0, x.hi.min((y.hi - 1).max(0)))),
            Binary::And if natural => Some(Self::new(0, x.hi.min(y.hi))),
            Binary::And if y.lo >= 0 => Some(Self::new(0, y.hi)),
            Binary::Or | Binary::Xor if natural => {
                let bits = 128 - (x.hi | y.hi).leading_zeros();
                Some(Self::new(
                    if op == Binary::Or { x.lo.max(y.lo) } else { 0 },
                    (1 << bits) - 1,
                ))
            }
            Binary::Min => Some(Self::new(x.lo.min(y.lo), x.hi.min(y.hi))),
            Binary::Max => Some(Self::new(x.lo.max(y.lo), x.hi.max(y.hi))),
            _ => None,
        };
        result.map_or(Self::full(ty), |result| result.wrap(ty))
    }

    /// The results of a function that is monotonic in each argument.
    fn corners(self, other: Self, f: impl Fn(i128, i128) -> Option<i128>) -> Option<Self> {
        let ends = |a| Some(Self::point(f(a, other.lo)?).hull(Self::point(f(a, other.hi)?)));
        Some(ends(self.lo)?.hull(ends(self.hi)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opt::eval;

    fn samples(ty: Type) -> Vec<Interval> {
        let starts = [-130, -128, -3, -1, 0, 1, 5, 125, 250];
        starts
            .iter()
            .flat_map(|&lo| [0, 2, 9].map(|width| Interval::new(lo, lo + width).wrap(ty)))
            .collect()
    }

    fn holds(interval: Interval, number: i128) -> bool {
        (number - interval.lo).rem_euclid(256) <= interval.hi - interval.lo
    }

    #[test]
    fn every_result_lies_in_the_computed_interval() {
        use Binary::*;
        for ty in [Type::U8, Type::I8] {
            for (a, b) in samples(ty)
                .into_iter()
                .flat_map(|a| samples(ty).into_iter().map(move |b| (a, b)))
            {
                for op in [Add, Sub, Mul, Div, Rem, And, Or, Xor, Min, Max, Shl, Shr] {
                    let b = if matches!(op, Shl | Shr) {
                        Interval::new(b.lo & 3, b.hi & 3 | b.lo & 3 | 4)
                    } else {
                        b
                    };
                    let range = Interval::binary(op, a, b, ty);
                    for (x, y) in (a.lo..=a.hi).flat_map(|x| (b.lo..=b.hi).map(move |y| (x, y))) {
                        let Some(bits) = eval::binary(op, ty, x as u64, y as u64) else {
                            continue;
                        };
                        assert!(
                            holds(range, bits.into()),
                            "{ty:?} {x} {op:?} {y} is not in {range:?}"
                        );
                    }
                }
                let both = a.meet(b, ty);
                assert!(
                    (0..256).all(|n| !holds(a, n) || !holds(b, n) || holds(both, n)),
                    "{a:?} {b:?}"
                );
            }
        }
    }
}
