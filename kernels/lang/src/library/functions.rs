//! The free functions of `mem`, `cmp`, `array`, `convert` and `iter`.

use std::cmp::Ordering;
use std::iter::{Empty, Once, Repeat, RepeatN, RepeatWith, Successors, Zip};

use kernarg_macros::library;

use super::intrinsics::{generate, join, read};

#[library]
pub fn size_of<T>() -> usize {
    const { std::mem::size_of::<T>() }
}
#[library]
pub fn align_of<T>() -> usize {
    const { std::mem::align_of::<T>() }
}
#[library]
pub fn drop<T>(_: T) {}
#[library]
pub fn identity<T>(value: T) -> T {
    value
}
#[library]
pub fn take<T: Default>(place: &mut T) -> T {
    replace(place, T::default())
}

#[library]
pub fn replace<T>(place: &mut T, value: T) -> T {
    let old = read(place);
    *place = value;
    old
}

#[library]
pub fn swap<T>(a: &mut T, b: &mut T) {
    (*a, *b) = (read(b), read(a));
}

#[library]
pub fn min<T: Ord>(a: T, b: T) -> T {
    Ord::min(a, b)
}
#[library]
pub fn max<T: Ord>(a: T, b: T) -> T {
    Ord::max(a, b)
}

#[library]
pub fn min_by<T, F: FnOnce(&T, &T) -> Ordering>(a: T, b: T, compare: F) -> T {
    if compare(&a, &b).is_gt() { b } else { a }
}

#[library]
pub fn max_by<T, F: FnOnce(&T, &T) -> Ordering>(a: T, b: T, compare: F) -> T {
    if compare(&a, &b).is_gt() { a } else { b }
}

#[library]
pub fn min_by_key<T, F: FnMut(&T) -> K, K: Ord>(a: T, b: T, mut key: F) -> T {
    min_by(a, b, |a, b| key(a).cmp(&key(b)))
}

#[library]
pub fn max_by_key<T, F: FnMut(&T) -> K, K: Ord>(a: T, b: T, mut key: F) -> T {
    max_by(a, b, |a, b| key(a).cmp(&key(b)))
}

/// That of `array`.
#[library]
pub fn from_fn<T, const N: usize, F: FnMut(usize) -> T>(mut make: F) -> [T; N] {
    generate(&mut make)
}

#[library]
pub fn empty<T>() -> Empty<T> {
    join((None,))
}
#[library]
pub fn once<T>(value: T) -> Once<T> {
    join((Some(value),))
}
#[library]
pub fn repeat<T: Clone>(value: T) -> Repeat<T> {
    join((value,))
}
#[library]
pub fn repeat_n<T: Clone>(value: T, count: usize) -> RepeatN<T> {
    join((value, 0, count))
}
#[library]
pub fn repeat_with<T, F: FnMut() -> T>(make: F) -> RepeatWith<F> {
    join((make,))
}

#[library]
pub fn successors<T, F: FnMut(&T) -> Option<T>>(first: Option<T>, next: F) -> Successors<T, F> {
    join((first, next))
}

#[library]
pub fn zip<A: IntoIterator, B: IntoIterator>(a: A, b: B) -> Zip<A::IntoIter, B::IntoIter> {
    a.into_iter().zip(b)
}

pub mod iter {
    use super::{join, library};

    #[library]
    pub fn from_fn<T, F: FnMut() -> Option<T>>(next: F) -> std::iter::FromFn<F> {
        join((next,))
    }
}
