//! The adaptors that are counted if what they adapt is.

use std::iter::{Cloned, Copied, Enumerate, Inspect, Map, Rev, Skip, StepBy, Take, Zip};

use kernarg_macros::library;

use super::functions::replace;
use super::intrinsics::{self, join, open, parts, split, view};
use super::iterate::{DOWN, UP, Yields, count_while, each_counted, next_counted};

parts! {
    [I, F] Map<I, F> = (I, F);
    [I, F] Inspect<I, F> = (I, F);
    [I] Copied<I> = (I,);
    [I] Cloned<I> = (I,);
    [I] Enumerate<I> = (I, usize);
    [A, B] Zip<A, B> = (A, B);
    [I] Rev<I> = (I,);
    [I] Take<I> = (I, usize);
    // With how many items it has yet to pass over.
    [I] Skip<I> = (I, usize);
    // With the step, and whether it has yet to give its first item.
    [I] StepBy<I> = (I, usize, bool);
}

/// An adaptor that makes one item of each of its first part's, with all its parts as `$this`.
macro_rules! one_for_one {
    ($([$($generics:tt)*] $ty:ty where [$($bounds:tt)*], pure: $pure:expr, |$this:ident, $item:ident| $made:expr;)*) => {$(
        #[library]
        impl<$($generics)*> Iterator for $ty where I: Iterator, $($bounds)* {
            const IS_COUNTED: bool = I::IS_COUNTED;
            const IS_PURE: bool = I::IS_PURE && $pure;
            const IS_REVERSIBLE: bool = I::IS_REVERSIBLE;

            fn __remaining(&self) -> usize { view(self).0.__remaining() }
            fn __advance(&mut self, count: usize) { open(self).0.__advance(count) }
            fn __shorten(&mut self, count: usize) { open(self).0.__shorten(count) }
            fn size_hint(&self) -> (usize, Option<usize>) { view(self).0.size_hint() }

            fn __at(&mut self, position: usize) -> Self::Item {
                let $this = open(self);
                let $item = $this.0.__at(position);
                $made
            }

            fn next(&mut self) -> Option<Self::Item> {
                let $this = open(self);
                $this.0.next().map(|$item| $made)
            }

            fn __each<G: FnMut(Self::Item)>(self, mut body: G) {
                let mut $this = split(self);
                for $item in $this.0 {
                    body($made);
                }
            }
        }

        #[library]
        impl<$($generics)*> DoubleEndedIterator for $ty where I: DoubleEndedIterator, $($bounds)* {
            fn next_back(&mut self) -> Option<Self::Item> {
                let $this = open(self);
                $this.0.next_back().map(|$item| $made)
            }
        }

        #[library]
        impl<$($generics)*> ExactSizeIterator for $ty where I: ExactSizeIterator, $($bounds)* {
            fn len(&self) -> usize { view(self).0.len() }
        }
    )*};
}

one_for_one! {
    [B, I, F] Map<I, F> where [F: FnMut(I::Item) -> B], pure: false, |this, item| (this.1)(item);
    [I, F] Inspect<I, F> where [F: FnMut(&I::Item)], pure: false, |this, item| ((this.1)(&item), item).1;
    ['a, T, I] Copied<I> where [T: Copy + 'a, I: Yields<Item = &'a T>], pure: true, |this, item| *item;
    ['a, T, I] Cloned<I> where [T: Clone + 'a, I: Yields<Item = &'a T>], pure: true, |this, item| intrinsics::clone(item);
}

#[library]
impl<I: Iterator> Iterator for Enumerate<I> {
    const IS_COUNTED: bool = I::IS_COUNTED;
    const IS_PURE: bool = I::IS_PURE;
    const IS_REVERSIBLE: bool = I::IS_REVERSIBLE;

    fn __remaining(&self) -> usize {
        view(self).0.__remaining()
    }
    fn __at(&mut self, position: usize) -> Self::Item {
        (view(self).1 + position, open(self).0.__at(position))
    }
    fn __shorten(&mut self, count: usize) {
        open(self).0.__shorten(count)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        view(self).0.size_hint()
    }

    fn __advance(&mut self, count: usize) {
        open(self).0.__advance(count);
        open(self).1 += count;
    }

    fn next(&mut self) -> Option<Self::Item> {
        let (inner, count) = open(self);
        inner.next().map(|item| (replace(count, *count + 1), item))
    }

    fn __each<F: FnMut(Self::Item)>(self, mut body: F) {
        if I::IS_COUNTED {
            each_counted(self, body);
        } else {
            let (inner, mut count) = split(self);
            for item in inner {
                count += 1;
                body((count - 1, item));
            }
        }
    }
}

#[library]
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Enumerate<I> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let (inner, count) = open(self);
        inner.next_back().map(|item| (*count + I::len(inner), item))
    }
}

#[library]
impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> {
    const IS_COUNTED: bool = A::IS_COUNTED && B::IS_COUNTED;
    const IS_PURE: bool = A::IS_PURE && B::IS_PURE;
    const IS_REVERSIBLE: bool = Self::IS_PURE && A::IS_REVERSIBLE && B::IS_REVERSIBLE;

    fn __remaining(&self) -> usize {
        view(self).0.__remaining().min(view(self).1.__remaining())
    }
    fn __at(&mut self, position: usize) -> Self::Item {
        (open(self).0.__at(position), open(self).1.__at(position))
    }

    fn __advance(&mut self, count: usize) {
        open(self).0.__advance(count);
        open(self).1.__advance(count);
    }

    fn __shorten(&mut self, count: usize) {
        let (left, (a, b)) = (Self::__remaining(self) - count, open(self));
        A::__shorten(a, A::__remaining(a) - left);
        B::__shorten(b, B::__remaining(b) - left);
    }

    fn next(&mut self) -> Option<Self::Item> {
        let (a, b) = open(self);
        if Self::IS_COUNTED {
            next_counted(self)
        } else {
            a.next().and_then(|a| b.next().map(|b| (a, b)))
        }
    }
}

#[library]
impl<A: DoubleEndedIterator + ExactSizeIterator, B: DoubleEndedIterator + ExactSizeIterator>
    DoubleEndedIterator for Zip<A, B>
{
    fn next_back(&mut self) -> Option<Self::Item> {
        let (len, (a, b)) = (Self::len(self), open(self));
        trim(a, len);
        trim(b, len);
        a.next_back().zip(b.next_back())
    }
}

/// Takes items from the back until there are at most `len`.
#[library]
fn trim<I: DoubleEndedIterator + ExactSizeIterator>(items: &mut I, len: usize) {
    if I::len(items) > len {
        I::nth_back(items, I::len(items) - len - 1);
    }
}

#[library]
impl<I: DoubleEndedIterator> Iterator for Rev<I> {
    const IS_COUNTED: bool = I::IS_REVERSIBLE;
    const IS_PURE: bool = I::IS_REVERSIBLE && I::IS_PURE;
    const IS_REVERSIBLE: bool = I::IS_REVERSIBLE;
    const IS_RANGE: bool = I::IS_RANGE;

    fn __remaining(&self) -> usize {
        view(self).0.__remaining()
    }
    fn __at(&mut self, position: usize) -> I::Item {
        open(self).0.__at(Self::__remaining(self) - 1 - position)
    }
    fn __advance(&mut self, count: usize) {
        open(self).0.__shorten(count)
    }
    fn __shorten(&mut self, count: usize) {
        open(self).0.__advance(count)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        view(self).0.size_hint()
    }
    fn next(&mut self) -> Option<I::Item> {
        open(self).0.next_back()
    }
    fn nth(&mut self, n: usize) -> Option<I::Item> {
        open(self).0.nth_back(n)
    }

    fn __stride<const ORDER: usize, F: FnMut(I::Item)>(self, step: usize, body: F) {
        match ORDER {
            UP => split(self).0.__stride::<DOWN, F>(step, body),
            _ => split(self).0.__stride::<UP, F>(step, body),
        }
    }
}

#[library]
impl<I: DoubleEndedIterator> DoubleEndedIterator for Rev<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        open(self).0.next()
    }
    fn nth_back(&mut self, n: usize) -> Option<I::Item> {
        open(self).0.nth(n)
    }
}

#[library]
impl<I: Iterator> Iterator for Take<I> {
    const IS_COUNTED: bool = I::IS_COUNTED;
    const IS_PURE: bool = I::IS_PURE;
    const IS_REVERSIBLE: bool = I::IS_PURE;

    fn __remaining(&self) -> usize {
        view(self).0.__remaining().min(view(self).1)
    }
    fn __at(&mut self, position: usize) -> I::Item {
        open(self).0.__at(position)
    }
    fn __shorten(&mut self, count: usize) {
        open(self).1 = Self::__remaining(self) - count
    }

    fn __advance(&mut self, count: usize) {
        open(self).0.__advance(count);
        open(self).1 -= count;
    }

    fn next(&mut self) -> Option<I::Item> {
        let (inner, left) = open(self);
        if *left == 0 {
            None
        } else {
            (*left -= 1, inner.next()).1
        }
    }

    fn __each<F: FnMut(I::Item)>(self, mut body: F) {
        if I::IS_COUNTED {
            each_counted(self, body);
        } else {
            let (mut inner, left) = split(self);
            for _ in 0..left {
                let Some(item) = inner.next() else { break };
                body(item);
            }
        }
    }

    fn __count_while<P: FnMut(&I::Item) -> bool>(mut self, mut test: P) -> usize {
        if I::IS_COUNTED {
            count_while(self.__remaining(), |position| test(&self.__at(position)))
        } else {
            // With both tests at its top, the loop takes one branch a turn.
            let ((mut inner, limit), mut count) = (split(self), 0);
            while count < limit && inner.next().is_some_and(|item| test(&item)) {
                count += 1;
            }
            count
        }
    }
}

#[library]
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Take<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let (inner, left) = open(self);
        if *left == 0 {
            None
        } else {
            inner.nth_back(I::len(inner).saturating_sub(replace(left, *left - 1)))
        }
    }
}

/// Items that can be passed over are passed over at once.
#[library]
pub fn skip<I: Iterator>(mut items: I, n: usize) -> Skip<I> {
    if I::IS_PURE {
        items.__advance(n.min(items.__remaining()));
    }
    join((items, if I::IS_PURE { 0 } else { n }))
}

#[library]
impl<I: Iterator> Iterator for Skip<I> {
    const IS_COUNTED: bool = I::IS_PURE;
    const IS_PURE: bool = I::IS_PURE;
    const IS_REVERSIBLE: bool = I::IS_PURE && I::IS_REVERSIBLE;

    fn __remaining(&self) -> usize {
        view(self).0.__remaining()
    }
    fn __at(&mut self, position: usize) -> I::Item {
        open(self).0.__at(position)
    }
    fn __advance(&mut self, count: usize) {
        open(self).0.__advance(count)
    }
    fn __shorten(&mut self, count: usize) {
        open(self).0.__shorten(count)
    }

    fn next(&mut self) -> Option<I::Item> {
        let (inner, n) = open(self);
        if I::IS_PURE {
            inner.next()
        } else {
            inner.nth(replace(n, 0))
        }
    }
}

#[library]
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Skip<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if Self::len(self) > 0 {
            open(self).0.next_back()
        } else {
            None
        }
    }
}

/// How many items a `StepBy` has, of `count` that it steps over.
#[library]
fn stepped<I>((_, step, is_first): &(I, usize, bool), count: usize) -> usize {
    if !*is_first {
        count / *step
    } else {
        count.saturating_sub(1) / *step + usize::from(count > 0)
    }
}

/// The position that a `StepBy` has its next item at.
#[library]
fn lead<I>((_, step, is_first): &(I, usize, bool)) -> usize {
    if *is_first { 0 } else { *step - 1 }
}

#[library]
impl<I: Iterator> Iterator for StepBy<I> {
    const IS_COUNTED: bool = I::IS_PURE;
    const IS_PURE: bool = I::IS_PURE;
    const IS_REVERSIBLE: bool = I::IS_PURE && I::IS_REVERSIBLE;

    fn __remaining(&self) -> usize {
        stepped(view(self), view(self).0.__remaining())
    }
    fn __at(&mut self, position: usize) -> I::Item {
        open(self)
            .0
            .__at(lead(view(self)) + position * view(self).1)
    }

    fn __advance(&mut self, count: usize) {
        if count > 0 {
            open(self)
                .0
                .__advance(lead(view(self)) + (count - 1) * view(self).1 + 1);
            open(self).2 = false;
        }
    }

    fn __shorten(&mut self, count: usize) {
        if count > 0 {
            let kept = lead(view(self)) + (Self::__remaining(self) - count) * view(self).1;
            open(self).0.__shorten(view(self).0.__remaining() - kept);
        }
    }

    fn next(&mut self) -> Option<I::Item> {
        let lead = lead(view(self));
        open(self).2 = false;
        open(self).0.nth(lead)
    }

    fn __each<F: FnMut(I::Item)>(mut self, mut body: F) {
        if I::IS_RANGE {
            let (mut inner, step, is_first) = split(self);
            if !is_first && step > 1 {
                inner.nth(step - 2);
            }
            inner.__stride::<UP, F>(step, body);
        } else if I::IS_PURE {
            each_counted(self, body);
        } else {
            while let Some(item) = self.next() {
                body(item);
            }
        }
    }
}

#[library]
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for StepBy<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let (inner, step, is_first) = open(self);
        let rest = I::len(inner) % *step;
        inner.nth_back(if !*is_first {
            rest
        } else if rest == 0 {
            *step - 1
        } else {
            rest - 1
        })
    }
}

macro_rules! lengths {
    ($([$($generics:tt)*] $ty:ty, |$parts:ident| $len:expr;)*) => {$(
        #[library]
        impl<$($generics)*> ExactSizeIterator for $ty {
            fn len(&self) -> usize {
                let $parts = view(self);
                $len
            }
        }
    )*};
}

lengths! {
    [I: ExactSizeIterator] Enumerate<I>, |it| it.0.len();
    [A: ExactSizeIterator, B: ExactSizeIterator] Zip<A, B>, |it| it.0.len().min(it.1.len());
    [I: ExactSizeIterator + DoubleEndedIterator] Rev<I>, |it| it.0.len();
    [I: ExactSizeIterator] Take<I>, |it| it.0.len().min(it.1);
    [I: ExactSizeIterator] Skip<I>, |it| it.0.len().saturating_sub(it.1);
    [I: ExactSizeIterator] StepBy<I>, |it| stepped(it, it.0.len());
}
