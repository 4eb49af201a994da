//! The methods of slices.

use std::cmp::Ordering;
use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};
use std::slice::{
    Chunks, ChunksExact, ChunksExactMut, ChunksMut, Iter, IterMut, RChunks, SliceIndex, Windows,
};

use kernarg_macros::library;

use super::functions::swap;
use super::intrinsics::{
    self, Applied, cut, element, flattened, join, part, pun, split, view, window, windows,
};
use super::twins;
use crate::twin::{Called, Known, any};

/// What a slice can be indexed by.
#[library]
pub trait Position<T>: SliceIndex<[T]> + Sized {
    fn __is_in(&self, len: usize) -> bool;
    fn __find(slice: &[T], position: Self) -> &mut Self::Output;

    fn __find_unchecked(slice: &[T], position: Self) -> &mut Self::Output {
        Self::__find(slice, position)
    }
}

#[library]
fn is_below(index: &usize, len: usize) -> bool {
    *index < len
}

impl<T> Position<T> for usize {
    fn __twin___is_in(&self, len: usize) -> Called<bool, impl Known> {
        is_below::__twin(self, len)
    }

    fn __twin___find(_: &[T], _: usize) -> Called<&mut T, Applied<intrinsics::index, ()>> {
        Called::NEW
    }

    fn __twin___find_unchecked(
        _: &[T],
        _: usize,
    ) -> Called<&mut T, Applied<intrinsics::index_unchecked, ()>> {
        Called::NEW
    }
}

macro_rules! ranges {
    ($($ty:ty, |$it:ident, $slice:ident, $len:ident| $fits:expr, $found:expr;)*) => {$(
        #[library]
        impl<T> Position<T> for $ty {
            fn __is_in(&self, $len: usize) -> bool {
                let $it = self;
                $fits
            }

            fn __find($slice: &[T], $it: Self) -> &mut [T] { $found }
        }
    )*};
}

ranges! {
    Range<usize>, |it, slice, len| (it.start <= it.end) & (it.end <= len), cut(slice, it.start, it.end);
    RangeFrom<usize>, |it, slice, len| it.start <= len, cut(slice, it.start, slice.len());
    RangeTo<usize>, |it, slice, len| it.end <= len, cut(slice, 0, it.end);
    RangeFull, |it, slice, len| true, part(slice, 0, slice.len());
    RangeToInclusive<usize>, |it, slice, len| it.end < len, through(slice, 0, it.end);
    RangeInclusive<usize>, |it, slice, len| (view(it).1 < len) & (view(it).0 <= view(it).1 + 1), {
        let (start, last, is_over) = split(it);
        through(slice, if is_over { last + 1 } else { start }, last)
    };
}

#[library]
fn through<T>(slice: &[T], start: usize, last: usize) -> &mut [T] {
    let _ = &slice[last];
    cut(slice, start, last + 1)
}

macro_rules! indexing {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        impl<T, I: Position<T>, $($generics)*> twins::Index<I> for $ty {
            fn __twin_index(&self, position: I) -> Called<&Self::Output, impl Known> {
                I::__twin___find(any(), position).retype()
            }
        }

        impl<T, I: Position<T>, $($generics)*> twins::IndexMut<I> for $ty {
            fn __twin_index_mut(&mut self, position: I) -> Called<&mut Self::Output, impl Known> {
                I::__twin___find(any(), position).retype()
            }
        }
    )*};
}
indexing!([] [T]; [const N: usize] [T; N];);

#[library]
fn nonzero(size: usize) -> usize {
    assert!(
        size != 0,
        "the size of a chunk or a window must not be zero"
    );
    size
}

// A reference is a place, whether it is `mut` or not, so `pun` makes the one of the other.
#[library(sequences)]
impl<T> SliceMethods<T> for [T] {
    fn len(&self) -> usize {
        intrinsics::len(self)
    }
    fn is_empty(&self) -> bool {
        self.len() == 0
    }
    fn get<I: Position<T>>(&self, at: I) -> Option<&I::Output> {
        at.__is_in(self.len()).then(|| &*I::__find(self, at))
    }
    fn get_mut<I: Position<T>>(&mut self, at: I) -> Option<&mut I::Output> {
        pun(self.get(at))
    }
    fn get_unchecked<I: Position<T>>(&self, at: I) -> &I::Output {
        I::__find_unchecked(self, at)
    }
    fn get_unchecked_mut<I: Position<T>>(&mut self, at: I) -> &mut I::Output {
        I::__find_unchecked(self, at)
    }
    fn first(&self) -> Option<&T> {
        (!self.is_empty()).then(|| element(self, 0))
    }
    fn first_mut(&mut self) -> Option<&mut T> {
        pun(self.first())
    }
    fn last(&self) -> Option<&T> {
        (!self.is_empty()).then(|| element(self, self.len() - 1))
    }
    fn last_mut(&mut self) -> Option<&mut T> {
        pun(self.last())
    }
    fn first_chunk<const N: usize>(&self) -> Option<&[T; N]> {
        (N <= self.len()).then(|| &*window(self, 0))
    }
    fn first_chunk_mut<const N: usize>(&mut self) -> Option<&mut [T; N]> {
        pun(self.first_chunk::<N>())
    }
    fn last_chunk<const N: usize>(&self) -> Option<&[T; N]> {
        (N <= self.len()).then(|| &*window(self, self.len() - N))
    }

    fn split_at(&self, mid: usize) -> (&[T], &[T]) {
        (cut(self, 0, mid), part(self, mid, self.len() - mid))
    }
    fn split_at_mut(&mut self, mid: usize) -> (&mut [T], &mut [T]) {
        pun(self.split_at(mid))
    }
    fn split_at_checked(&self, mid: usize) -> Option<(&[T], &[T])> {
        (mid <= self.len()).then(|| self.split_at(mid))
    }
    fn split_first(&self) -> Option<(&T, &[T])> {
        self.first()
            .map(|first| (first, part(self, 1, self.len() - 1)))
    }
    fn split_first_mut(&mut self) -> Option<(&mut T, &mut [T])> {
        pun(self.split_first())
    }
    fn split_last(&self) -> Option<(&T, &[T])> {
        self.last()
            .map(|last| (last, part(self, 0, self.len() - 1)))
    }
    fn split_last_mut(&mut self) -> Option<(&mut T, &mut [T])> {
        pun(self.split_last())
    }
    fn split_first_chunk<const N: usize>(&self) -> Option<(&[T; N], &[T])> {
        self.first_chunk()
            .map(|first| (first, part(self, N, self.len() - N)))
    }
    fn as_chunks<const N: usize>(&self) -> (&[[T; N]], &[T]) {
        let count = self.len() / nonzero(N);
        (windows(self, count), part(self, count * N, self.len() % N))
    }
    fn as_chunks_mut<const N: usize>(&mut self) -> (&mut [[T; N]], &mut [T]) {
        pun(self.as_chunks::<N>())
    }

    fn iter(&self) -> Iter<'_, T> {
        join((self, 0, self.len()))
    }
    fn iter_mut(&mut self) -> IterMut<'_, T> {
        pun(self.iter())
    }
    fn chunks(&self, size: usize) -> Chunks<'_, T> {
        join(((self, size), 0, self.len().div_ceil(nonzero(size))))
    }
    fn chunks_mut(&mut self, size: usize) -> ChunksMut<'_, T> {
        pun(self.chunks(size))
    }
    fn rchunks(&self, size: usize) -> RChunks<'_, T> {
        pun(self.chunks(size))
    }
    fn chunks_exact(&self, size: usize) -> ChunksExact<'_, T> {
        join(((self, size), 0, self.len() / nonzero(size)))
    }
    fn chunks_exact_mut(&mut self, size: usize) -> ChunksExactMut<'_, T> {
        pun(self.chunks_exact(size))
    }
    fn windows(&self, size: usize) -> Windows<'_, T> {
        join((
            (self, size),
            0,
            self.len().saturating_sub(nonzero(size) - 1),
        ))
    }

    fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|it| *it == *value)
    }
    fn starts_with(&self, start: &[T]) -> bool
    where
        T: PartialEq,
    {
        self.get(..start.len()).is_some_and(|it| *it == *start)
    }
    fn ends_with(&self, end: &[T]) -> bool
    where
        T: PartialEq,
    {
        end.len() <= self.len() && self[self.len() - end.len()..] == *end
    }

    fn swap(&mut self, a: usize, b: usize) {
        swap(&mut self[a], &mut self[b])
    }
    fn fill(&mut self, value: T) {
        self.fill_with(|| intrinsics::clone(&value))
    }
    fn fill_with<F: FnMut() -> T>(&mut self, mut make: F) {
        self.iter_mut().for_each(|it| *it = make())
    }
    fn copy_from_slice(&mut self, from: &[T]) {
        pairwise(self, from, |to, from| *to = intrinsics::read(from))
    }
    fn clone_from_slice(&mut self, from: &[T]) {
        pairwise(self, from, |to, from| *to = intrinsics::clone(from))
    }
    fn swap_with_slice(&mut self, other: &mut [T]) {
        pairwise(self, other, |a, b| swap(a, b))
    }

    fn copy_within<R: Position<T, Output = [T]>>(&mut self, from: R, to: usize)
    where
        R: Start,
    {
        let (start, count) = (from.__start(), R::__find(self, from).len());
        let _ = &self[to..][..count];
        for turn in 0..count {
            let at = if to <= start { turn } else { count - 1 - turn };
            *element::<T, &mut T>(self, to + at) = intrinsics::read(element(self, start + at));
        }
    }

    fn reverse(&mut self) {
        for at in 0..self.len() / 2 {
            swap::<T>(element(self, at), element(self, self.len() - 1 - at));
        }
    }

    fn rotate_left(&mut self, mid: usize) {
        let (front, back) = self.split_at_mut(mid);
        front.reverse();
        back.reverse();
        self.reverse();
    }

    fn rotate_right(&mut self, count: usize) {
        self.rotate_left(self[count..].len())
    }
}

#[library]
fn pairwise<T>(to: &[T], from: &[T], mut visit: impl FnMut(&mut T, &mut T)) {
    assert!(to.len() == from.len(), "the two slices' lengths differ");
    for at in 0..to.len() {
        visit(element(to, at), element(from, at));
    }
}

/// A range that `copy_within` takes.
#[library]
pub trait Start {
    fn __start(&self) -> usize {
        0
    }
}

impl Start for RangeFull {}
impl Start for RangeTo<usize> {}
impl Start for RangeToInclusive<usize> {}

#[library]
impl Start for Range<usize> {
    fn __start(&self) -> usize {
        self.start
    }
}

#[library]
impl Start for RangeFrom<usize> {
    fn __start(&self) -> usize {
        self.start
    }
}

#[library]
impl Start for RangeInclusive<usize> {
    fn __start(&self) -> usize {
        view(self).0
    }
}

#[library(sequences)]
impl<T, const N: usize> NestedSlices<T, N> for [[T; N]] {
    fn as_flattened(&self) -> &[T] {
        flattened(self, self.len() * N)
    }
    fn as_flattened_mut(&mut self) -> &mut [T] {
        flattened(self, self.len() * N)
    }
}

#[library(sequences)]
impl<T> SliceOrders<T> for [T] {
    fn is_sorted(&self) -> bool
    where
        T: PartialOrd,
    {
        self.windows(2).all(|pair| pair[0] <= pair[1])
    }
    fn partition_point<P: FnMut(&T) -> bool>(&self, mut test: P) -> usize {
        self.binary_search_by(|it| {
            if test(it) {
                Ordering::Less
            } else {
                Ordering::Greater
            }
        })
        .unwrap_or_else(|at| at)
    }

    fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|it| it.cmp(value))
    }
    fn binary_search_by_key<'a, B: Ord, F: FnMut(&'a T) -> B>(
        &'a self,
        key: &B,
        mut f: F,
    ) -> Result<usize, usize>
    where
        T: 'a,
    {
        self.binary_search_by(|it| f(it).cmp(key))
    }

    fn binary_search_by<'a, F: FnMut(&'a T) -> Ordering>(
        &'a self,
        mut compare: F,
    ) -> Result<usize, usize>
    where
        T: 'a,
    {
        if self.is_empty() {
            return Err(0);
        }
        let (mut low, mut count) = (0, self.len());
        while count > 1 {
            if !compare(&self[low + count / 2]).is_gt() {
                low += count / 2;
            }
            count -= count / 2;
        }
        let order = compare(&self[low]);
        if order.is_eq() {
            Ok(low)
        } else {
            Err(low + order.is_lt() as usize)
        }
    }

    fn sort(&mut self)
    where
        T: Ord,
    {
        insert_each(self, |a, b| T::lt(a, b))
    }
    fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        insert_each(self, |a, b| compare(a, b).is_lt())
    }
    fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        insert_each(self, |a, b| key(a) < key(b))
    }
    fn sort_unstable(&mut self)
    where
        T: Ord,
    {
        self.sort()
    }
    fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F) {
        self.sort_by(compare)
    }
    fn sort_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, key: F) {
        self.sort_by_key(key)
    }
}

/// Insertion sort, which suits the few elements that one item sorts.
#[library]
fn insert_each<T>(slice: &mut [T], mut precedes: impl FnMut(&T, &T) -> bool) {
    for next in 1..slice.len() {
        for at in (0..next).rev() {
            if !precedes(&slice[at + 1], &slice[at]) {
                break;
            }
            slice.swap(at, at + 1);
        }
    }
}
