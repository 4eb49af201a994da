//! Fields, indexing, loads and stores, all through raw pointers.
//!
//! # Safety
//! Every `unsafe` function here asks that its `Ref`s be valid. In generated code they are, because
//! rustc has checked the borrows of the function as written.
#![allow(clippy::missing_safety_doc)]

use std::ptr;

use kernarg_compiler::Fault;

use super::{Step, Stop};
use crate::scalar::Scalar;
use crate::sequence::{Array, AsSlice, ElementOf, IndexOf, Indexed, Sequence};
use crate::value::{Access, Pointer, Ref, Resolve};

/// The place of a local variable.
#[inline(always)]
pub fn at<T>(variable: *const T) -> Ref<T> {
    Ref(variable.cast_mut())
}

#[inline(always)]
pub fn at_constant<T>(constant: &'static T) -> Ref<T> {
    at(constant)
}

#[inline(always)]
pub fn at_temporary<T>(temporary: &mut T) -> Ref<T> {
    Ref(temporary)
}

#[inline(always)]
pub fn deref<P: Pointer>(pointer: P) -> Ref<P::Target> {
    pointer.place()
}

#[inline(always)]
pub unsafe fn load<T: Access>(place: Ref<T>) -> T {
    // SAFETY: the caller's promise.
    unsafe { T::load(place.0) }
}

/// What stands for the target of `+=` while rustc orders its sides.
#[inline(always)]
pub fn zero_at<T: Scalar>(_: Ref<T>) -> T {
    T::from_raw(0)
}

/// What stands for its operand.
#[inline(always)]
pub fn zero_like<T: Scalar>(_: T) -> T {
    T::from_raw(0)
}

/// What is behind any references in `place`.
#[inline(always)]
pub unsafe fn resolve<P: Resolve + ?Sized>(place: Ref<P>) -> Ref<P::Target> {
    // SAFETY: the caller's promise.
    unsafe { P::resolve(place) }
}

/// The receiver of a method, behind any references.
#[inline(always)]
pub unsafe fn receiver<P: Resolve<Target: Access>>(place: Ref<P>) -> P::Target {
    // SAFETY: the caller's promise.
    unsafe { load(P::resolve(place)) }
}

#[inline(always)]
pub unsafe fn store<T: Access>(value: T, place: Ref<T>) {
    // SAFETY: the caller's promise.
    unsafe { value.store(place.0) }
}

#[inline(always)]
pub unsafe fn field<P: Resolve + ?Sized, F>(
    whole: Ref<P>,
    select: impl FnOnce(*mut P::Target) -> *mut F,
) -> Ref<F> {
    // SAFETY: the caller's promise.
    Ref(select(unsafe { P::resolve(whole) }.0))
}

#[inline(always)]
#[track_caller]
pub unsafe fn index<P>(whole: Ref<P>, index: IndexOf<P>) -> Step<Ref<ElementOf<P>>>
where
    P: Resolve<Target: Indexed> + ?Sized,
{
    // SAFETY: the caller's promise.
    match unsafe { Indexed::locate(P::resolve(whole), index) } {
        Ok(element) => Ok(element),
        Err(outside) => Err(Stop::new(Fault::Index, outside)),
    }
}

/// The `cpu` device checks these too, which makes it the place to test them.
pub use index as index_unchecked;

#[inline]
#[track_caller]
pub unsafe fn swap<P>(whole: Ref<P>, a: usize, b: usize) -> Step<()>
where
    P: Resolve<Target: Sequence<Element: Access>> + ?Sized,
{
    // SAFETY: the caller's promise.
    unsafe {
        let (a, b) = (index(whole, a)?, index(whole, b)?);
        let (first, second) = (load(a), load(b));
        store(second, a);
        store(first, b);
    }
    Ok(())
}

#[inline(always)]
pub unsafe fn as_slice<P: AsSlice>(pointer: P) -> Ref<[P::Element]> {
    // SAFETY: the caller's promise.
    unsafe { pointer.coerce() }
}

#[inline]
#[track_caller]
pub unsafe fn slice<P>(whole: Ref<P>, start: usize, end: usize) -> Step<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    // SAFETY: the caller's promise.
    let whole = unsafe { whole.coerce() }.0;
    for (index, limit) in [(end, whole.len()), (start, end)] {
        if index > limit {
            return Err(Stop::new(Fault::Range, (index, limit)));
        }
    }
    let first = whole.cast::<ElementOf<P>>().wrapping_add(start);
    Ok(Ref(ptr::slice_from_raw_parts_mut(first, end - start)))
}

#[inline]
#[track_caller]
pub unsafe fn slice_from<P>(whole: Ref<P>, start: usize) -> Step<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    // SAFETY: the caller's promise.
    unsafe { slice(whole, start, len(whole)) }
}

#[inline]
#[track_caller]
pub unsafe fn slice_inclusive<P>(
    whole: Ref<P>,
    start: usize,
    last: usize,
) -> Step<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    // SAFETY: the caller's promise.
    unsafe {
        index(whole, last)?;
        slice(whole, start, last + 1)
    }
}

#[inline(always)]
pub unsafe fn len<P: Resolve<Target: Sequence> + ?Sized>(whole: Ref<P>) -> usize {
    // SAFETY: the caller's promise.
    unsafe { whole.coerce() }.0.len()
}

#[inline(always)]
pub unsafe fn is_empty<P: Resolve<Target: Sequence> + ?Sized>(whole: Ref<P>) -> bool {
    // SAFETY: the caller's promise.
    unsafe { len(whole) == 0 }
}

#[inline(always)]
pub unsafe fn shape<P: Resolve<Target = Array<T, N>>, T, const N: usize>(
    whole: Ref<P>,
) -> [usize; N] {
    // SAFETY: the caller's promise.
    unsafe { P::resolve(whole).strided().shape }
}

macro_rules! extents {
    ($($name:ident $axis:literal),*) => {$(
        #[inline(always)]
        pub unsafe fn $name<P: Resolve<Target = Array<T, N>>, T, const N: usize>(whole: Ref<P>) -> usize {
            // SAFETY: the caller's promise.
            unsafe { shape(whole) }.get($axis).copied().unwrap_or(1)
        }
    )*};
}
extents!(width 0, height 1, depth 2);
