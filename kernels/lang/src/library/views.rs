//! The iterators over slices and arrays. Each is what it looks at, and the range of its items that is left.

use std::iter::RepeatN;
use std::slice::{Chunks, ChunksExact, ChunksExactMut, ChunksMut, Iter, IterMut, RChunks, Windows};

use kernarg_macros::library;

use super::intrinsics::{self, element, join, open, part, parts, view};
use super::iterate::{next_back_counted, next_counted};

macro_rules! views {
    ($([$($generics:tt)*] $ty:ty = $data:ty, |$it:pat_param, $at:pat_param| $item:expr;)*) => {$(
        parts!([$($generics)*] $ty = ($data, usize, usize););

        #[library]
        impl<$($generics)*> Iterator for $ty {
            const IS_COUNTED: bool = true;
            const IS_PURE: bool = true;
            const IS_REVERSIBLE: bool = true;

            fn __remaining(&self) -> usize { view(self).2 - view(self).1 }
            fn __advance(&mut self, count: usize) { open(self).1 += count }
            fn __shorten(&mut self, count: usize) { open(self).2 -= count }
            fn next(&mut self) -> Option<Self::Item> { next_counted(self) }

            fn __at(&mut self, position: usize) -> Self::Item {
                let ($it, $at) = (&view(self).0, view(self).1 + position);
                $item
            }
        }

        #[library]
        impl<$($generics)*> DoubleEndedIterator for $ty {
            fn next_back(&mut self) -> Option<Self::Item> { next_back_counted(self) }
        }

        #[library]
        impl<$($generics)*> ExactSizeIterator for $ty {}
    )*};
}

/// A slice, and the size of its pieces.
type Pieces<'a, T> = (&'a [T], usize);

views! {
    ['a, T] Iter<'a, T> = &'a [T], |slice, at| element(*slice, at);
    ['a, T] IterMut<'a, T> = &'a [T], |slice, at| element(*slice, at);
    [T, const N: usize] std::array::IntoIter<T, N> = [T; N], |array, at| intrinsics::read(element::<T, &T>(array, at));
    [T: Clone] RepeatN<T> = T, |value, _| intrinsics::clone(value);
    ['a, T] Windows<'a, T> = Pieces<'a, T>, |&(slice, size), at| part(slice, at, size);
    ['a, T] ChunksExact<'a, T> = Pieces<'a, T>, |&(slice, size), at| part(slice, at * size, size);
    ['a, T] ChunksExactMut<'a, T> = Pieces<'a, T>, |&(slice, size), at| part(slice, at * size, size);
    ['a, T] Chunks<'a, T> = Pieces<'a, T>, |&(slice, size), at| part(slice, at * size, size.min(slice.len() - at * size));
    ['a, T] ChunksMut<'a, T> = Pieces<'a, T>, |&(slice, size), at| part(slice, at * size, size.min(slice.len() - at * size));
    ['a, T] RChunks<'a, T> = Pieces<'a, T>, |&(slice, size), at| {
        let end = slice.len() - at * size;
        part(slice, end - size.min(end), size.min(end))
    };
}

#[library]
fn remainder<T, R>(&(slice, size): &Pieces<'_, T>) -> R {
    part(slice, slice.len() - slice.len() % size, slice.len() % size)
}

#[library(extension)]
impl<'a, T> ExactChunks<'a, T> for ChunksExact<'a, T> {
    fn remainder(&self) -> &'a [T] {
        remainder(&view(self).0)
    }
}

#[library(extension)]
impl<'a, T> ExactChunksMut<'a, T> for ChunksExactMut<'a, T> {
    fn into_remainder(self) -> &'a mut [T] {
        remainder(&view(&self).0)
    }
}

#[library(extension)]
impl<'a, T> IterMethods<'a, T> for Iter<'a, T> {
    fn as_slice(&self) -> &'a [T] {
        part(view(self).0, view(self).1, self.len())
    }
}

macro_rules! into_iterators {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        #[library]
        impl<'a, T, $($generics)*> IntoIterator for $ty {
            fn into_iter(self) -> Self::IntoIter { join((&self[..], 0, self.len())) }
        }
    )*};
}
into_iterators!([] &'a [T]; [] &'a mut [T]; [const N: usize] &'a [T; N]; [const N: usize] &'a mut [T; N];);

#[library]
impl<T, const N: usize> IntoIterator for [T; N] {
    fn into_iter(self) -> Self::IntoIter {
        join((self, 0, N))
    }
}
