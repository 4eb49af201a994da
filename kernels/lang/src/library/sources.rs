//! The iterators that `iter`'s functions, `Option` and `Result` make.

use std::iter::{Empty, FromFn, Once, Repeat, RepeatWith, Successors};
use std::{option, result};

use kernarg_macros::library;

use super::intrinsics::{self, join, open, parts, view};

parts! {
    [T] Repeat<T> = (T,);
    [F] RepeatWith<F> = (F,);
    [F] FromFn<F> = (F,);
    [T, F] Successors<T, F> = (Option<T>, F);
}

macro_rules! at_most_one {
    ($([$($generics:tt)*] $ty:ty, $item:ty;)*) => {$(
        parts!([$($generics)*] $ty = (Option<$item>,););

        #[library]
        impl<$($generics)*> Iterator for $ty {
            fn next(&mut self) -> Option<$item> { open(self).0.take() }
        }

        #[library]
        impl<$($generics)*> DoubleEndedIterator for $ty {
            fn next_back(&mut self) -> Option<$item> { open(self).0.take() }
        }

        #[library]
        impl<$($generics)*> ExactSizeIterator for $ty {
            fn len(&self) -> usize { view(self).0.is_some() as usize }
        }
    )*};
}

at_most_one! {
    [T] Empty<T>, T;
    [T] Once<T>, T;
    [T] option::IntoIter<T>, T;
    [T] result::IntoIter<T>, T;
    ['a, T] option::Iter<'a, T>, &'a T;
}

#[library]
impl<T> IntoIterator for Option<T> {
    fn into_iter(self) -> Self::IntoIter {
        join((self,))
    }
}

#[library]
impl<'a, T> IntoIterator for &'a Option<T> {
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[library]
impl<T, E> IntoIterator for Result<T, E> {
    fn into_iter(self) -> Self::IntoIter {
        join((self.ok(),))
    }
}

#[library]
impl<T: Clone> Iterator for Repeat<T> {
    const IS_COUNTED: bool = true;
    const IS_PURE: bool = true;

    fn __remaining(&self) -> usize {
        usize::MAX
    }
    fn __at(&mut self, _: usize) -> T {
        intrinsics::clone(&view(self).0)
    }
    fn __advance(&mut self, _: usize) {}
    fn next(&mut self) -> Option<T> {
        Some(intrinsics::clone(&view(self).0))
    }
}

#[library]
impl<T, F: FnMut() -> T> Iterator for RepeatWith<F> {
    fn next(&mut self) -> Option<T> {
        Some((open(self).0)())
    }
}

#[library]
impl<T, F: FnMut() -> Option<T>> Iterator for FromFn<F> {
    fn next(&mut self) -> Option<T> {
        (open(self).0)()
    }
}

#[library]
impl<T, F: FnMut(&T) -> Option<T>> Iterator for Successors<T, F> {
    fn next(&mut self) -> Option<T> {
        let (next, step) = open(self);
        // It stores no `None` of its own, so staging knows if there is never one.
        intrinsics::read(next).inspect(|item| *next = step(item))
    }
}
