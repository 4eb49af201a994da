//! The host versions of the builtins.
//!
//! # Safety
//! Every function here asks for the `Item` that is running, and for valid `Ref`s.
#![allow(clippy::missing_safety_doc)]

use std::alloc::Layout;
use std::future::{Ready, poll_fn, ready};
use std::mem::replace;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::task::Poll;

use bytemuck::Pod;

use super::{Item, Step, load, slice, store};
use crate::builtins::*;
use crate::sequence::AsSlice;
use crate::value::Ref;

macro_rules! positions {
    ($($name:ident($($axis:ident)?) = |$state:ident| $value:expr;)*) => {$(
        impl $name {
            #[inline(always)]
            pub unsafe fn __host(item: Item $(, $axis: usize)?) -> Ready<Step<usize>> {
                // SAFETY: the caller's promise.
                let $state = unsafe { item.state() };
                ready(Ok($value))
            }
        }
    )*};
}
positions! {
    global_id(axis) = |state| if axis < 3 { state.group.first_item[axis] + state.local[axis] } else { 0 };
    global_size(axis) = |state| if axis < 3 { state.group.items[axis] } else { 1 };
    local_id(axis) = |state| if axis < 3 { state.local[axis] } else { 0 };
    local_size(axis) = |state| if axis < 3 { state.group.size[axis] } else { 1 };
    group_id(axis) = |state| if axis < 3 { state.group.id[axis] } else { 0 };
    group_count(axis) = |state| if axis < 3 { state.group.count[axis] } else { 1 };
    local_index() = |state| state.index();
    subgroup_id() = |state| state.index() / SUBGROUP_SIZE;
    lane_id() = |state| state.index() % SUBGROUP_SIZE;
}

impl barrier {
    #[inline]
    pub unsafe fn __host(_: Item) -> impl Future<Output = Step<()>> {
        let mut waited = false;
        poll_fn(move |_| match replace(&mut waited, true) {
            true => Poll::Ready(Ok(())),
            false => Poll::Pending,
        })
    }
}

impl shared {
    #[inline]
    #[track_caller]
    pub unsafe fn __host<T: Value + Pod>(item: Item) -> Ready<Step<Ref<T>>> {
        // SAFETY: the caller's promise.
        let group = unsafe { item.state() }.group;
        ready(match group.shared(item.path, Layout::new::<T>()) {
            Some(memory) => Ok(Ref(memory.cast())),
            None => super::panic(format_args!("the host has no memory for this shared array")),
        })
    }
}

/// Replaces `target` by what `change` makes of it, in one step.
#[inline]
unsafe fn update<T: Atomic>(target: Ref<T>, change: impl Fn(T) -> T) -> Ready<Step<T>> {
    let change = |bits: u64| Some(change(T::from_raw(bits)).to_raw());
    // SAFETY: the caller's promise; an `Atomic` has the size and alignment of one of the two.
    let (Ok(old) | Err(old)) = unsafe {
        match size_of::<T>() {
            4 => AtomicU32::from_ptr(target.0.cast())
                .fetch_update(Relaxed, Relaxed, |bits| {
                    change(bits.into()).map(|bits| bits as u32)
                })
                .map(u64::from)
                .map_err(u64::from),
            _ => AtomicU64::from_ptr(target.0.cast()).fetch_update(Relaxed, Relaxed, change),
        }
    };
    ready(Ok(T::from_raw(old)))
}

macro_rules! atomics {
    ($($name:ident: $bound:ident = $change:expr;)*) => {$(
        impl $name {
            #[inline]
            pub unsafe fn __host<T: Atomic + $bound>(_: Item, target: Ref<T>, value: T) -> Ready<Step<T>> {
                // SAFETY: the caller's promise.
                unsafe { update(target, |old| $change(old, value)) }
            }
        }
    )*};
}
atomics! {
    atomic_add: Number = T::plus;
    atomic_sub: Number = T::minus;
    atomic_min: Integer = T::min;
    atomic_max: Integer = T::max;
    atomic_and: Integer = T::bitand;
    atomic_or: Integer = T::bitor;
    atomic_xor: Integer = T::bitxor;
    atomic_swap: Number = |_, value| value;
}

impl atomic_compare_exchange {
    #[inline]
    pub unsafe fn __host<T: Atomic>(
        _: Item,
        target: Ref<T>,
        expected: T,
        value: T,
    ) -> Ready<Step<T>> {
        let change = |old: T| {
            if old.to_raw() == expected.to_raw() {
                value
            } else {
                old
            }
        };
        // SAFETY: the caller's promise.
        unsafe { update(target, change) }
    }
}

impl atomic_load {
    #[inline]
    pub unsafe fn __host<T: Atomic>(_: Item, source: Ref<T>) -> Ready<Step<T>> {
        // SAFETY: the caller's promise.
        ready(Ok(unsafe { load(source) }))
    }
}

impl atomic_store {
    #[inline]
    pub unsafe fn __host<T: Atomic>(_: Item, target: Ref<T>, value: T) -> Ready<Step<()>> {
        // SAFETY: the caller's promise.
        unsafe { store(value, target) };
        ready(Ok(()))
    }
}

/// Offers `value` to the item's subgroup, waits, and gives the item's lane and each lane's offer.
async unsafe fn exchange<'a>(item: Item, value: u64) -> Step<(usize, &'a [std::cell::Cell<u64>])> {
    // SAFETY: the caller's promise.
    let state = unsafe { item.state() };
    let (lane, offers) = state.next_exchange();
    offers[lane].set(value);
    // SAFETY: as above.
    unsafe { barrier::__host(item) }.await?;
    Ok((lane, offers))
}

macro_rules! shuffles {
    ($($name:ident = $source:expr;)*) => {$(
        impl $name {
            #[inline]
            pub async unsafe fn __host<T: Number>(item: Item, value: T, n: usize) -> Step<T> {
                // SAFETY: the caller's promise.
                let (lane, offers) = unsafe { exchange(item, value.to_raw()) }.await?;
                let offer = offers.get($source(lane, n.min(SUBGROUP_SIZE)));
                Ok(offer.map_or(value, |offer| T::from_raw(offer.get())))
            }
        }
    )*};
}
shuffles! {
    shuffle = |_, n| n;
    shuffle_up = usize::wrapping_sub;
    shuffle_down = usize::wrapping_add;
    shuffle_xor = std::ops::BitXor::bitxor;
}

async unsafe fn reduce<T: Number>(item: Item, value: T, combine: fn(T, T) -> T) -> Step<T> {
    // SAFETY: the caller's promise.
    let (lane, offers) = unsafe { exchange(item, value.to_raw()) }.await?;
    let offer = |lane: usize| T::from_raw(offers[lane].get());
    // Lane 0 resumes first, and leaves the result for the others.
    if lane == 0 {
        for distance in [16, 8, 4, 2, 1] {
            for high in distance..offers.len().min(2 * distance) {
                let low = high - distance;
                offers[low].set(combine(offer(low), offer(high)).to_raw());
            }
        }
    }
    Ok(offer(0))
}

macro_rules! reductions {
    ($($name:ident: $bound:ident = $combine:expr;)*) => {$(
        impl $name {
            #[inline]
            pub unsafe fn __host<T: $bound>(item: Item, value: T) -> impl Future<Output = Step<T>> {
                // SAFETY: the caller's promise.
                unsafe { reduce(item, value, $combine) }
            }
        }
    )*};
}
reductions! {
    subgroup_sum: Number = T::plus;
    subgroup_product: Number = T::times;
    subgroup_min: Number = T::min;
    subgroup_max: Number = T::max;
    subgroup_and: Integer = T::bitand;
    subgroup_or: Integer = T::bitor;
    subgroup_xor: Integer = T::bitxor;
}

#[inline]
#[track_caller]
unsafe fn lanes<T, const N: usize>(
    whole: impl AsSlice<Element = T>,
    start: usize,
) -> Step<Ref<[T; N]>> {
    // SAFETY: the caller's promise.
    let vector = unsafe { slice(whole.coerce(), start, start.wrapping_add(N)) }?;
    Ok(Ref(vector.0.cast()))
}

impl load_vector {
    #[inline]
    #[track_caller]
    pub unsafe fn __host<T: Number, const N: usize>(
        _: Item,
        from: impl AsSlice<Element = T>,
        start: usize,
    ) -> Ready<Step<[T; N]>> {
        // SAFETY: the caller's promise.
        ready(unsafe { lanes(from, start).map(|vector| load(vector)) })
    }
}

impl store_vector {
    #[inline]
    #[track_caller]
    pub unsafe fn __host<T: Number, const N: usize>(
        _: Item,
        to: impl AsSlice<Element = T>,
        start: usize,
        values: [T; N],
    ) -> Ready<Step<()>> {
        // SAFETY: the caller's promise.
        ready(unsafe { lanes(to, start).map(|vector| store(values, vector)) })
    }
}
