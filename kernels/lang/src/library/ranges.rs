//! Ranges.

use std::ops::{Range, RangeFrom, RangeInclusive, RangeTo, RangeToInclusive};

use kernarg_macros::library;

use super::functions::replace;
use super::intrinsics::{cast, open, parts, split, stride, view};
use super::iterate::Yields;
use super::primitives::Int;

// The `bool` says that it is used up.
parts!([T] RangeInclusive<T> = (T, T, bool););

/// The originals, under names that `#[library]` leaves alone.
use std::iter::{DoubleEndedIterator as YieldsBack, ExactSizeIterator as KnowsLength};

#[library]
fn distance<T: Int>(start: T, end: T) -> usize {
    cast(cast::<T::Unsigned, _>(end - start))
}

#[library]
impl<T: Int> Iterator for Range<T>
where
    Self: Yields<Item = T>,
{
    const IS_COUNTED: bool = T::BITS <= 64;
    const IS_PURE: bool = T::BITS <= 64;
    const IS_REVERSIBLE: bool = T::BITS <= 64;
    const IS_RANGE: bool = T::BITS <= 64;

    fn __remaining(&self) -> usize {
        distance(self.start, super::intrinsics::max(self.start, self.end))
    }
    fn __at(&mut self, position: usize) -> T {
        self.start + cast::<T, _>(position)
    }
    fn __advance(&mut self, count: usize) {
        self.start = self.start + cast::<T, _>(count)
    }
    fn __shorten(&mut self, count: usize) {
        self.end = self.end - cast::<T, _>(count)
    }
    fn next(&mut self) -> Option<T> {
        (self.start < self.end).then(|| replace(&mut self.start, self.start + T::ONE))
    }

    fn __stride<const ORDER: usize, F: FnMut(T)>(self, step: usize, mut body: F) {
        stride::<T, ORDER, F>(self.start, self.end, false, step, &mut body)
    }
}

#[library]
impl<T: Int> DoubleEndedIterator for Range<T>
where
    Self: YieldsBack<Item = T>,
{
    fn next_back(&mut self) -> Option<T> {
        (self.start < self.end).then(|| (self.end = self.end - T::ONE, self.end).1)
    }
}

#[library]
impl<T: Int> ExactSizeIterator for Range<T> where Self: KnowsLength<Item = T> {}

#[library]
impl<T: Int> Iterator for RangeFrom<T>
where
    Self: Yields<Item = T>,
{
    const IS_COUNTED: bool = true;
    const IS_PURE: bool = true;

    fn __remaining(&self) -> usize {
        usize::MAX
    }
    fn __at(&mut self, position: usize) -> T {
        self.start + cast::<T, _>(position)
    }
    fn __advance(&mut self, count: usize) {
        self.start = self.start + cast::<T, _>(count)
    }
    fn next(&mut self) -> Option<T> {
        Some(replace(&mut self.start, self.start + T::ONE))
    }
}

#[library]
impl<T: Int> Iterator for RangeInclusive<T>
where
    Self: Yields<Item = T>,
{
    const IS_COUNTED: bool = T::BITS <= 64;
    const IS_PURE: bool = T::BITS <= 64;
    // The whole range of 64 bits has one item more than can be counted.
    const IS_REVERSIBLE: bool = T::BITS < 64;
    const IS_RANGE: bool = T::BITS <= 64;

    fn __at(&mut self, position: usize) -> T {
        view(self).0 + cast::<T, _>(position)
    }

    fn __remaining(&self) -> usize {
        let &(start, end, _) = view(self);
        if self.is_empty() {
            0
        } else {
            distance(start, end).saturating_add(1)
        }
    }

    fn __advance(&mut self, count: usize) {
        let (start, end, is_over) = open(self);
        if count > 0 {
            *is_over = count > distance(*start, *end);
            *start = if *is_over {
                *end
            } else {
                *start + cast::<T, _>(count)
            };
        }
    }

    fn __shorten(&mut self, count: usize) {
        let (start, end, is_over) = open(self);
        if count > 0 {
            *is_over = count > distance(*start, *end);
            *end = if *is_over {
                *start
            } else {
                *end - cast::<T, _>(count)
            };
        }
    }

    fn next(&mut self) -> Option<T> {
        let (is_empty, (start, end, is_over)) = (self.is_empty(), open(self));
        (!is_empty).then(|| {
            *is_over = *start == *end;
            replace(start, if *is_over { *start } else { *start + T::ONE })
        })
    }

    fn __stride<const ORDER: usize, F: FnMut(T)>(self, step: usize, mut body: F) {
        if let (start, end, false) = split(self) {
            stride::<T, ORDER, F>(start, end, true, step, &mut body)
        }
    }
}

#[library]
impl<T: Int> DoubleEndedIterator for RangeInclusive<T>
where
    Self: YieldsBack<Item = T>,
{
    fn next_back(&mut self) -> Option<T> {
        let (is_empty, (start, end, is_over)) = (self.is_empty(), open(self));
        (!is_empty).then(|| {
            *is_over = *start == *end;
            replace(end, if *is_over { *end } else { *end - T::ONE })
        })
    }
}

#[library]
impl<T: Int> ExactSizeIterator for RangeInclusive<T> where Self: KnowsLength<Item = T> {}

#[library(extension)]
impl<T: PartialOrd> RangeMethods<T> for Range<T> {
    fn is_empty(&self) -> bool {
        !(self.start < self.end)
    }
}

#[library(extension)]
impl<T: PartialOrd> InclusiveMethods<T> for RangeInclusive<T> {
    fn is_empty(&self) -> bool {
        view(self).2 || !(view(self).0 <= view(self).1)
    }
    fn start(&self) -> &T {
        &view(self).0
    }
    fn end(&self) -> &T {
        &view(self).1
    }
    fn into_inner(self) -> (T, T) {
        let (start, end, _) = split(self);
        (start, end)
    }
}

#[library]
pub trait Bounded<T> {
    fn contains<U: ?Sized + PartialOrd<T>>(&self, item: &U) -> bool
    where
        T: PartialOrd<U>;
}

macro_rules! bounded {
    ($($range:ident |$this:ident, $item:ident| $holds:expr;)*) => {$(
        #[library]
        impl<T> Bounded<T> for $range<T> {
            fn contains<U: ?Sized + PartialOrd<T>>(&self, $item: &U) -> bool where T: PartialOrd<U> {
                let $this = self;
                $holds
            }
        }
    )*};
}

bounded! {
    Range |it, item| it.start <= *item && *item < it.end;
    RangeFrom |it, item| it.start <= *item;
    RangeTo |it, item| *item < it.end;
    RangeToInclusive |it, item| *item <= it.end;
    RangeInclusive |it, item| view(it).0 <= *item && *item <= view(it).1 && !view(it).2;
}
