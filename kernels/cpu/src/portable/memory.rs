//! The functions of the steps that touch memory.
//!
//! What other threads may write is only ever accessed with relaxed atomics, so a race between items is
//! no data race in Rust.

use std::ptr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

use kernarg_compiler::lanes::{Access, Class, Op};
use kernarg_compiler::{Atomic, Type};

use super::step::{Detail, Function, Lanes, Step, slot};
use crate::frame::{Fault, Header};

/// A scalar in memory.
///
/// # Safety
/// Each method asks for a place that is live and aligned, and that no other thread writes unless `is_racy`.
trait Cell: Copy + PartialEq {
    /// What holds it in a register.
    type Lane: Copy + PartialEq;
    unsafe fn load(place: *mut Self, is_racy: bool) -> Self::Lane;
    unsafe fn store(place: *mut Self, is_racy: bool, value: Self::Lane);
    /// Replaces the value with what `change` makes of it, which may be called more than once.
    unsafe fn update(place: *mut Self, is_racy: bool, change: impl FnMut(Self::Lane) -> Self::Lane);
}

macro_rules! cells {
    ($($cell:ty: $lane:ty, $atomic:ty;)*) => {$(
        impl Cell for $cell {
            type Lane = $lane;

            #[inline(always)]
            unsafe fn load(place: *mut Self, is_racy: bool) -> $lane {
                // SAFETY: the caller's promise.
                unsafe { if is_racy { <$atomic>::from_ptr(place).load(Relaxed) } else { *place } }.into()
            }

            #[inline(always)]
            unsafe fn store(place: *mut Self, is_racy: bool, value: $lane) {
                // SAFETY: the caller's promise.
                unsafe { if is_racy { <$atomic>::from_ptr(place).store(value as _, Relaxed) } else { *place = value as _ } }
            }

            #[inline(always)]
            unsafe fn update(place: *mut Self, is_racy: bool, mut change: impl FnMut($lane) -> $lane) {
                // SAFETY: the caller's promise.
                unsafe {
                    if !is_racy {
                        return *place = change((*place).into()) as _;
                    }
                    // Writing what is there already would only take the cache line from other cores.
                    let changed = |old: Self| Some(change(old.into()) as Self).filter(|&new| new != old);
                    _ = <$atomic>::from_ptr(place).fetch_update(Relaxed, Relaxed, changed);
                }
            }
        }
    )*};
}

cells! {
    u8: u32, AtomicU8;
    u16: u32, AtomicU16;
    u32: u32, AtomicU32;
    u64: u64, AtomicU64;
}

/// Where the active lanes of an access go.
struct Places {
    access: Access,
    lanes: Lanes,
    start: u64,
    /// The class of the spread, and its slot.
    class: Class,
    spread: *const u64,
}

impl Places {
    /// # Safety
    /// As for [`Step::run`], of a step that has an access.
    #[inline(always)]
    unsafe fn of(step: &Step, frame: *mut Header) -> Self {
        let Detail::Access(access, class) = step.detail else {
            unreachable!("a step on memory has an access");
        };
        // SAFETY: the caller's promise.
        let (pointer, mask) = unsafe {
            (
                *slot::<u64>(frame, step.args[0]),
                *slot::<u32>(frame, step.args[2]),
            )
        };
        Self {
            access,
            lanes: Lanes(mask & (u32::MAX >> (32 - step.count))),
            start: pointer.wrapping_add(access.displacement as u64),
            class,
            spread: slot(frame, step.args[1]),
        }
    }

    #[inline(always)]
    fn at<C>(&self, bytes: u64) -> *mut C {
        ptr::with_exposed_provenance_mut(self.start.wrapping_add(bytes) as usize)
    }

    /// The bytes between lanes, if they are the same for all.
    #[inline(always)]
    fn stride(&self) -> Option<u64> {
        // SAFETY: the spread's slot holds a value of its class.
        (!self.class.is_vector).then(|| unsafe { *self.spread })
    }

    #[inline(always)]
    fn is_full(&self, count: usize) -> bool {
        self.lanes.0 == u32::MAX >> (32 - count)
    }

    /// Whether all `count` lanes lie side by side, as they do in a register.
    #[inline(always)]
    fn is_block<C: Cell>(&self, count: usize) -> bool {
        size_of::<C>() >= 4 && self.stride() == Some(size_of::<C>() as u64) && self.is_full(count)
    }

    /// Calls `visit` with each active lane of `count`, and its place. Each kind of spread has a loop of its own.
    #[inline(always)]
    fn each<C>(&self, count: usize, mut visit: impl FnMut(usize, *mut C)) {
        let scale = u64::from(self.access.scale);
        macro_rules! walk {
            (|$lane:ident| $bytes:expr) => {
                if count > 1 && self.is_full(count) {
                    for first in (0..count).step_by(8) {
                        for $lane in first..first + 8 {
                            visit($lane, self.at($bytes));
                        }
                    }
                } else {
                    for $lane in self.lanes {
                        visit($lane, self.at($bytes));
                    }
                }
            };
        }
        // SAFETY: the spread's slot holds a value of its class, for each of the gang's lanes.
        unsafe {
            match (self.stride(), self.class.ty) {
                (Some(bytes), _) if bytes == size_of::<C>() as u64 => {
                    walk!(|lane| (lane * size_of::<C>()) as u64)
                }
                (Some(bytes), _) => walk!(|lane| bytes.wrapping_mul(lane as u64)),
                (_, Type::U32) => {
                    walk!(|lane| scale.wrapping_mul(*self.spread.cast::<i32>().add(lane) as u64))
                }
                _ => walk!(|lane| scale.wrapping_mul(*self.spread.add(lane))),
            }
        }
    }
}

pub(super) fn function(op: Op, size: u32, is_scalar: bool) -> Function {
    macro_rules! moves {
        ($C:ty, $move:ident) => {
            if is_scalar {
                $move::<$C, true>
            } else {
                $move::<$C, false>
            }
        };
    }
    macro_rules! updates {
        ($C:ty, $Signed:ty, $Float:ty) => {
            match op {
                Op::Load(_) => moves!($C, load),
                Op::Store(_) => moves!($C, store),
                Op::Atomic(op, ty, _) => match (op, ty.is_signed(), ty.is_float()) {
                    (Atomic::Add, _, true) => updates!($C, |a, b, _| (<$Float>::from_bits(a)
                        + <$Float>::from_bits(b))
                    .to_bits()),
                    (Atomic::Add, ..) => updates!($C, |a, b, _| a.wrapping_add(b)),
                    (Atomic::Min, true, _) => {
                        updates!($C, |a, b, _| (a as $Signed).min(b as $Signed) as $C)
                    }
                    (Atomic::Max, true, _) => {
                        updates!($C, |a, b, _| (a as $Signed).max(b as $Signed) as $C)
                    }
                    (Atomic::Min, ..) => updates!($C, |a, b, _| a.min(b)),
                    (Atomic::Max, ..) => updates!($C, |a, b, _| a.max(b)),
                    (Atomic::And, ..) => updates!($C, |a, b, _| a & b),
                    (Atomic::Or, ..) => updates!($C, |a, b, _| a | b),
                    (Atomic::Xor, ..) => updates!($C, |a, b, _| a ^ b),
                    (Atomic::Swap, ..) => updates!($C, |_, b, _| b),
                    (Atomic::Sub, ..) => unreachable!("the builder adds in place of subtracting"),
                },
                _ => updates!($C, |a, b, expected| if a == expected() { b } else { a }),
            }
        };
        ($C:ty, $change:expr) => {
            // SAFETY: `Step::run`'s caller makes the same promise.
            |step, frame| unsafe { update::<$C>(step, frame, $change) }
        };
    }
    match (size, op) {
        (1, Op::Load(_)) => moves!(u8, load),
        (1, _) => moves!(u8, store),
        (2, Op::Load(_)) => moves!(u16, load),
        (2, _) => moves!(u16, store),
        (4, _) => updates!(u32, i32, f32),
        _ => updates!(u64, i64, f64),
    }
}

/// Copies a multiple of eight values, in less time than a call would take.
///
/// # Safety
/// As for [`ptr::copy_nonoverlapping`].
#[inline(always)]
unsafe fn copy<T>(from: *const T, to: *mut T, count: usize) {
    for first in [0, 8, 16, 24] {
        if first < count {
            // SAFETY: the caller's promise.
            unsafe { ptr::copy_nonoverlapping(from.add(first), to.add(first), 8) };
        }
    }
}

unsafe fn load<C: Cell, const SCALAR: bool>(step: &Step, frame: *mut Header) {
    // SAFETY: the kernel's checks keep the place of each active lane inside its memory.
    unsafe {
        let (places, to) = (Places::of(step, frame), slot::<C::Lane>(frame, step.to));
        match (SCALAR, places.access.is_racy) {
            (true, is_racy) => *to = C::load(places.at(0), is_racy),
            (_, false) if places.is_block::<C>(step.count) => copy(places.at(0), to, step.count),
            (_, true) => places.each(step.count, |lane, place| {
                *to.add(lane) = C::load(place, true)
            }),
            (_, false) => places.each(step.count, |lane, place| {
                *to.add(lane) = C::load(place, false)
            }),
        }
    }
}

unsafe fn store<C: Cell, const SCALAR: bool>(step: &Step, frame: *mut Header) {
    // SAFETY: as in `load`.
    unsafe {
        let (places, values) = (
            Places::of(step, frame),
            slot::<C::Lane>(frame, step.args[3]),
        );
        match (SCALAR, places.access.is_racy) {
            (true, is_racy) => C::store(places.at(0), is_racy, *values),
            (_, false) if places.is_block::<C>(step.count) => {
                copy(values, places.at(0), step.count)
            }
            (_, true) => places.each(step.count, |lane, place| {
                C::store(place, true, *values.add(lane))
            }),
            (_, false) => places.each(step.count, |lane, place| {
                C::store(place, false, *values.add(lane))
            }),
        }
    }
}

/// `change` takes what is there, the lane's value, and a way to get what the lane expects.
#[inline(always)]
unsafe fn update<C: Cell>(
    step: &Step,
    frame: *mut Header,
    change: impl Fn(C::Lane, C::Lane, &dyn Fn() -> C::Lane) -> C::Lane,
) {
    // SAFETY: as in `load`.
    unsafe {
        let places = Places::of(step, frame);
        let [to, values, expected] =
            [step.to, step.args[3], step.args[4]].map(|n| slot::<C::Lane>(frame, n));
        let apply = |old, lane: usize| {
            *to.add(lane) = old;
            change(old, *values.add(lane), &|| *expected.add(lane))
        };
        // Lanes that all go to one place change it together.
        if places.stride() == Some(0) {
            return C::update(places.at(0), places.access.is_racy, |old| {
                places.lanes.fold(old, apply)
            });
        }
        places.each(step.count, |lane, place| {
            C::update(place, places.access.is_racy, |old| apply(old, lane));
        });
    }
}

pub(super) unsafe fn report(step: &Step, frame: *mut Header) {
    let Detail::Site(site, are_vectors) = step.detail else {
        unreachable!("a report has a site");
    };
    // SAFETY: the mask has a lane, and the frame's header points to its context.
    unsafe {
        let lane = (*slot::<u32>(frame, step.args[0])).trailing_zeros() as usize;
        let value = |n: usize| {
            *slot::<u64>(frame, step.args[n + 1]).add(if are_vectors[n] { lane } else { 0 })
        };
        (*(*frame).context).fault.get_or_insert(Fault {
            site,
            index: value(0),
            length: value(1),
        });
    }
}
