//! The mirrors of the iterators' traits.
//!
//! The optimiser is at its best with a loop that counts. So an iterator that knows how many items it has
//! left is *counted*: it can give the item at a position, and `for` runs it as a loop over those. Any
//! other runs its own loop if it can, and is otherwise asked for one item after another.

use std::cmp::Ordering;
use std::iter::{
    self, Chain, Cloned, Copied, Cycle, Enumerate, Filter, FilterMap, FlatMap, Flatten, Fuse,
};
use std::iter::{
    Inspect, Map, MapWhile, Peekable, Rev, Scan, Skip, SkipWhile, StepBy, Take, TakeWhile, Zip,
};
use std::num::Wrapping;

use kernarg_macros::library;

use super::functions::{max_by, min_by};
use super::intrinsics::{cast, join, stride};
use super::option::Fallible;
use super::primitives::Numeric;

/// The orders of [`Iterator::__twin___stride`], as `intrinsics::stride` numbers them.
pub const UP: usize = 0;
pub const DOWN: usize = 1;

/// What `for` does.
#[library]
pub fn drive<I: IntoIterator, F: FnMut(I::Item)>(source: I, body: F) {
    source.into_iter().__each(body);
}

#[library]
pub fn each_counted<I: Iterator, F: FnMut(I::Item)>(mut items: I, mut body: F) {
    stride::<usize, UP, _>(0, items.__remaining(), false, 1, &mut |position| {
        body(items.__at(position))
    });
}

#[library]
pub fn count_while(limit: usize, mut goes_on: impl FnMut(usize) -> bool) -> usize {
    for position in 0..limit {
        if !goes_on(position) {
            return position;
        }
    }
    limit
}

#[library]
pub fn next_counted<I: Iterator>(items: &mut I) -> Option<I::Item> {
    (I::__remaining(items) > 0).then(|| {
        let item = I::__at(items, 0);
        I::__advance(items, 1);
        item
    })
}

#[library]
pub fn next_back_counted<I: Iterator>(items: &mut I) -> Option<I::Item> {
    let count = I::__remaining(items);
    (count > 0).then(|| {
        let item = I::__at(items, count - 1);
        I::__shorten(items, 1);
        item
    })
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot iterate over `{Self}`",
    note = "if the type is yours, mark its `impl Iterator` block `#[device]`"
)]
pub trait Iterator: iter::Iterator {
    /// Whether it has `__remaining`, `__at`, `__advance` and `__shorten`.
    const IS_COUNTED: bool = false;
    /// Whether it is counted, and making an item runs no code of the user's, so one can be passed over.
    const IS_PURE: bool = false;
    /// Whether it is counted, and `next_back` makes only the item that it gives.
    const IS_REVERSIBLE: bool = false;
    /// Whether it is a range of integers that has `__stride`.
    const IS_RANGE: bool = false;

    /// An endless one has `usize::MAX`.
    fn __remaining(&self) -> usize {
        unreachable!()
    }
    /// The item that is `position` from the front, which is there.
    fn __at(&mut self, _position: usize) -> Self::Item {
        unreachable!()
    }
    /// Drops items from the front, which are there.
    fn __advance(&mut self, _count: usize) {
        unreachable!()
    }
    /// Drops items from the back, which are there.
    fn __shorten(&mut self, _count: usize) {
        unreachable!()
    }
    fn __stride<const ORDER: usize, F: FnMut(Self::Item)>(self, _step: usize, _body: F) {
        unreachable!()
    }

    /// Gives each item to `body`, which may jump out.
    fn __each<F: FnMut(Self::Item)>(mut self, mut body: F) {
        if Self::IS_RANGE {
            self.__stride::<UP, F>(1, body);
        } else if Self::IS_COUNTED {
            each_counted(self, body);
        } else {
            while let Some(item) = self.next() {
                body(item);
            }
        }
    }

    /// Gives items to `stops` until it is true of one.
    fn __until<F: FnMut(Self::Item) -> bool>(&mut self, mut stops: F)
    where
        Self: Sized,
    {
        if Self::IS_COUNTED {
            let mut used = Self::__remaining(self);
            'items: {
                for position in 0..used {
                    if stops(Self::__at(self, position)) {
                        used = position + 1;
                        break 'items;
                    }
                }
            }
            Self::__advance(self, used);
        } else {
            while let Some(item) = Self::next(self) {
                if stops(item) {
                    break;
                }
            }
        }
    }

    /// The number of items ahead of the first that fails `test`. A loop that counts needs no second counter.
    fn __count_while<P: FnMut(&Self::Item) -> bool>(mut self, mut test: P) -> usize {
        if Self::IS_COUNTED {
            return count_while(self.__remaining(), |position| test(&self.__at(position)));
        }
        let mut count = 0;
        for item in self {
            if !test(&item) {
                break;
            }
            count += 1;
        }
        count
    }

    fn next(&mut self) -> Option<Self::Item>;

    /// Only `len` asks for it, of an iterator that knows its length.
    fn size_hint(&self) -> (usize, Option<usize>) {
        if !Self::IS_COUNTED {
            super::intrinsics::refuse("a kernel cannot tell this iterator's length; use `count`");
        }
        (self.__remaining(), Some(self.__remaining()))
    }

    fn nth(&mut self, mut n: usize) -> Option<Self::Item> {
        if Self::IS_PURE {
            Self::__advance(self, n.min(Self::__remaining(self)));
            return Self::next(self);
        }
        loop {
            let item = Self::next(self);
            if n == 0 || item.is_none() {
                break item;
            }
            n -= 1;
        }
    }

    fn by_ref(&mut self) -> &mut Self {
        self
    }
    fn map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> Map<Self, F> {
        join((self, f))
    }
    fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> Inspect<Self, F> {
        join((self, f))
    }
    fn copied<'a, T: Copy + 'a>(self) -> Copied<Self>
    where
        Self: Yields<Item = &'a T>,
    {
        join((self,))
    }
    fn cloned<'a, T: Clone + 'a>(self) -> Cloned<Self>
    where
        Self: Yields<Item = &'a T>,
    {
        join((self,))
    }
    fn enumerate(self) -> Enumerate<Self> {
        join((self, 0))
    }
    fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter> {
        join((self, other.into_iter()))
    }
    fn rev(self) -> Rev<Self> {
        join((self,))
    }
    fn take(self, n: usize) -> Take<Self> {
        join((self, n))
    }
    fn skip(self, n: usize) -> Skip<Self> {
        super::adaptors::skip(self, n)
    }
    fn filter<P: FnMut(&Self::Item) -> bool>(self, test: P) -> Filter<Self, P> {
        join((self, test))
    }
    fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> FilterMap<Self, F> {
        join((self, f))
    }
    fn take_while<P: FnMut(&Self::Item) -> bool>(self, test: P) -> TakeWhile<Self, P> {
        join((self, test, false))
    }
    fn skip_while<P: FnMut(&Self::Item) -> bool>(self, test: P) -> SkipWhile<Self, P> {
        join((self, test, false))
    }
    fn map_while<B, P: FnMut(Self::Item) -> Option<B>>(self, f: P) -> MapWhile<Self, P> {
        join((self, f))
    }
    fn scan<St, B, F: FnMut(&mut St, Self::Item) -> Option<B>>(
        self,
        state: St,
        f: F,
    ) -> Scan<Self, St, F> {
        join((self, state, f))
    }
    fn fuse(self) -> Fuse<Self> {
        join((self, false))
    }
    fn peekable(self) -> Peekable<Self> {
        join((self, None))
    }
    fn cycle(self) -> Cycle<Self>
    where
        Self: Clone,
    {
        join((self.clone(), self))
    }
    fn flatten(self) -> Flatten<Self>
    where
        Self::Item: IntoIterator,
    {
        join((self, None))
    }

    fn step_by(self, step: usize) -> StepBy<Self> {
        assert!(step != 0, "step_by(0)");
        join((self, step, true))
    }

    fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter> {
        join((self, other.into_iter(), false, false))
    }

    fn flat_map<U: IntoIterator, F: FnMut(Self::Item) -> U>(self, f: F) -> FlatMap<Self, U, F> {
        join((self.map(f).flatten(),))
    }

    fn for_each<F: FnMut(Self::Item)>(self, body: F) {
        self.__each(body)
    }
    fn count(self) -> usize {
        if Self::IS_PURE {
            self.__remaining()
        } else {
            self.fold(0, |count, _| count + 1)
        }
    }
    fn last(self) -> Option<Self::Item> {
        self.fold(None, |_, item| Some(item))
    }
    fn sum<S: Sum<Self::Item>>(self) -> S {
        S::sum(self)
    }
    fn product<P: Product<Self::Item>>(self) -> P {
        P::product(self)
    }

    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut total: B, mut f: F) -> B {
        self.__each(|item| total = f(total, item));
        total
    }

    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(
        mut self,
        f: F,
    ) -> Option<Self::Item> {
        self.next().map(|first| self.fold(first, f))
    }

    fn try_fold<B, F: FnMut(B, Self::Item) -> R, R: Fallible<Output = B>>(
        &mut self,
        mut total: B,
        mut f: F,
    ) -> R
    where
        Self: Sized,
    {
        let failure = Self::find_map(self, |item| {
            f(total, item).__branch().map(|next| total = next).err()
        });
        failure.unwrap_or_else(|| R::__of(total))
    }

    fn try_for_each<F: FnMut(Self::Item) -> R, R: Fallible<Output = ()>>(&mut self, mut f: F) -> R
    where
        Self: Sized,
    {
        Self::try_fold(self, (), |(), item| f(item))
    }

    fn any<F: FnMut(Self::Item) -> bool>(&mut self, mut test: F) -> bool
    where
        Self: Sized,
    {
        let mut found = false;
        Self::__until(self, |item| {
            found = test(item);
            found
        });
        found
    }

    fn all<F: FnMut(Self::Item) -> bool>(&mut self, mut test: F) -> bool
    where
        Self: Sized,
    {
        !Self::any(self, |item| !test(item))
    }

    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut f: F) -> Option<B>
    where
        Self: Sized,
    {
        let mut found = None;
        Self::__until(self, |item| {
            found = f(item);
            found.is_some()
        });
        found
    }

    fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut test: P) -> Option<Self::Item>
    where
        Self: Sized,
    {
        Self::find_map(self, |item| test(&item).then_some(item))
    }

    fn position<P: FnMut(Self::Item) -> bool>(&mut self, mut test: P) -> Option<usize>
    where
        Self: Sized,
    {
        let mut count = 0;
        Self::any(self, |item| (test(item), count += 1).0).then(|| count - 1)
    }

    fn rposition<P: FnMut(Self::Item) -> bool>(&mut self, mut test: P) -> Option<usize>
    where
        Self: ExactSizeIterator + DoubleEndedIterator + Sized,
    {
        let mut position = Self::len(self);
        Self::__rfind(self, |item| {
            (test(item), position -= 1).0.then_some(position)
        })
    }

    fn max(self) -> Option<Self::Item>
    where
        Self::Item: Ord,
    {
        self.max_by(|a, b| Ord::cmp(a, b))
    }
    fn min(self) -> Option<Self::Item>
    where
        Self::Item: Ord,
    {
        self.min_by(|a, b| Ord::cmp(a, b))
    }

    fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        mut compare: F,
    ) -> Option<Self::Item> {
        self.reduce(|a, b| max_by(a, b, &mut compare))
    }

    fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        mut compare: F,
    ) -> Option<Self::Item> {
        self.reduce(|a, b| min_by(a, b, &mut compare))
    }

    fn max_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(mut self, mut key: F) -> Option<Self::Item> {
        best_by_key(self, key, |order| !order.is_gt())
    }

    fn min_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(mut self, mut key: F) -> Option<Self::Item> {
        best_by_key(self, key, |order| order.is_gt())
    }

    fn eq<I: IntoIterator>(mut self, other: I) -> bool
    where
        Self::Item: PartialEq<I::Item>,
    {
        let mut other = other.into_iter();
        self.all(|a| other.next().is_some_and(|b| a == b)) && other.next().is_none()
    }

    fn ne<I: IntoIterator>(self, other: I) -> bool
    where
        Self::Item: PartialEq<I::Item>,
    {
        !Iterator::eq(self, other)
    }
    fn is_sorted(self) -> bool
    where
        Self::Item: PartialOrd,
    {
        self.is_sorted_by(|a, b| *a <= *b)
    }

    fn is_sorted_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(mut self, mut precedes: F) -> bool {
        self.next()
            .is_none_or(|mut last| self.all(|item| (precedes(&last, &item), last = item).0))
    }
}

/// The original, under a name that `#[library]` leaves alone.
pub use std::iter::Iterator as Yields;

/// The item that no later one `replaces`, given the order of their keys.
#[library]
fn best_by_key<I: Iterator, B: Ord>(
    mut items: I,
    mut key: impl FnMut(&I::Item) -> B,
    replaces: impl Fn(Ordering) -> bool,
) -> Option<I::Item> {
    items.next().map(|first| {
        let best = items.fold((key(&first), first), |best, item| {
            let next = (key(&item), item);
            if replaces(best.0.cmp(&next.0)) {
                next
            } else {
                best
            }
        });
        best.1
    })
}

#[library]
pub trait DoubleEndedIterator: Iterator + iter::DoubleEndedIterator {
    fn next_back(&mut self) -> Option<Self::Item>;

    fn nth_back(&mut self, mut n: usize) -> Option<Self::Item> {
        if Self::IS_PURE && Self::IS_REVERSIBLE {
            Self::__shorten(self, n.min(Self::__remaining(self)));
            return Self::next_back(self);
        }
        Self::__rfind(self, |item| (n == 0, n -= 1).0.then_some(item))
    }

    fn __rfind<B>(&mut self, mut f: impl FnMut(Self::Item) -> Option<B>) -> Option<B> {
        loop {
            let found = f(Self::next_back(self)?);
            if found.is_some() {
                break found;
            }
        }
    }

    fn rfind<P: FnMut(&Self::Item) -> bool>(&mut self, mut test: P) -> Option<Self::Item> {
        Self::__rfind(self, |item| test(&item).then_some(item))
    }

    fn rfold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut total: B, mut f: F) -> B {
        while let Some(item) = self.next_back() {
            total = f(total, item);
        }
        total
    }
}

#[library]
pub trait ExactSizeIterator: Iterator + iter::ExactSizeIterator {
    fn len(&self) -> usize {
        self.size_hint().0
    }
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot iterate over `{Self}`",
    note = "if the type is yours, mark its `impl Iterator` or `impl IntoIterator` block `#[device]`"
)]
pub trait IntoIterator: iter::IntoIterator<IntoIter: Iterator> {
    fn into_iter(self) -> Self::IntoIter;
}

#[library]
#[diagnostic::do_not_recommend]
impl<I: Iterator> IntoIterator for I {
    fn into_iter(self) -> I {
        self
    }
}

/// It is not counted, since a `for` that leaves it early must leave it at the next item.
#[library]
impl<I: Iterator> Iterator for &mut I {
    fn next(&mut self) -> Option<I::Item> {
        I::next(*self)
    }
    fn nth(&mut self, n: usize) -> Option<I::Item> {
        I::nth(*self, n)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        I::size_hint(*self)
    }
    fn __until<F: FnMut(I::Item) -> bool>(&mut self, stops: F) {
        I::__until(*self, stops)
    }
}

#[library]
impl<I: DoubleEndedIterator> DoubleEndedIterator for &mut I {
    fn next_back(&mut self) -> Option<I::Item> {
        I::next_back(*self)
    }
}

#[library]
impl<I: ExactSizeIterator> ExactSizeIterator for &mut I {
    fn len(&self) -> usize {
        I::len(*self)
    }
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot sum `{A}` to `{Self}`",
    note = "mark the `impl Sum` block `#[device]`"
)]
pub trait Sum<A = Self>: Sized {
    fn sum<I: Iterator<Item = A>>(items: I) -> Self;
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot multiply `{A}` to `{Self}`",
    note = "mark the `impl Product` block `#[device]`"
)]
pub trait Product<A = Self>: Sized {
    fn product<I: Iterator<Item = A>>(items: I) -> Self;
}

macro_rules! totals {
    ($($mirror:ident $method:ident [$($life:lifetime)?] $item:ty, $operator:ident $start:expr;)*) => {$(
        #[library]
        #[diagnostic::do_not_recommend]
        impl<$($life,)? T: Numeric> $mirror<$item> for T {
            fn $method<I: Iterator<Item = $item>>(items: I) -> T {
                // `half` keeps the total in an `f32`.
                if const { T::IS_FLOAT && size_of::<T>() == 2 } {
                    cast(items.fold(cast::<f32, _>($start), |total, item| super::intrinsics::$operator(total, cast::<f32, _>(item))))
                } else {
                    items.fold($start, |total, item| super::intrinsics::$operator(total, item))
                }
            }
        }
    )*};
}

// A sum of floats starts at the negative zero.
totals! {
    Sum sum [] T, add super::intrinsics::neg(T::ZERO);
    Sum sum ['a] &'a T, add super::intrinsics::neg(T::ZERO);
    Product product [] T, mul T::ONE;
    Product product ['a] &'a T, mul T::ONE;
}

/// A total of `Option`s or `Result`s, which ends at the first that has no value.
macro_rules! fallible_totals {
    ($($mirror:ident $method:ident;)*) => {$(
        #[library]
        impl<T: self::$mirror<U>, U> $mirror<Option<U>> for Option<T> {
            fn $method<I: Iterator<Item = Option<U>>>(items: I) -> Self {
                let mut is_whole = true;
                let total = T::$method(items.map_while(|item| (is_whole = item.is_some(), item).1));
                is_whole.then_some(total)
            }
        }

        #[library]
        impl<T: self::$mirror<U>, U, E> $mirror<Result<U, E>> for Result<T, E> {
            fn $method<I: Iterator<Item = Result<U, E>>>(items: I) -> Self {
                let mut failure = None;
                let total = T::$method(items.map_while(|item| item.map_err(|it| failure = Some(it)).ok()));
                failure.map_or(Ok(total), |it| Err(it))
            }
        }
    )*};
}
fallible_totals!(Sum sum; Product product;);

macro_rules! wrapping_totals {
    ($($mirror:ident $method:ident;)*) => {$(
        #[library]
        impl<T: Numeric> $mirror for Wrapping<T> {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                Wrapping(items.map(|item| item.0).$method())
            }
        }
    )*};
}
wrapping_totals!(Sum sum; Product product;);
