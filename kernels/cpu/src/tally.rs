//! A thread's own copy of a buffer that the kernel only [tallies](Tally) in. It keeps the cores from
//! passing the buffer's cache lines back and forth, and needs no atomic instructions until the end.

use std::ptr::{with_exposed_provenance, with_exposed_provenance_mut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicI64, AtomicU32, AtomicU64};

use kernarg_compiler::lanes::Tally;
use kernarg_compiler::{Atomic, Param, Type};

use crate::Program;

/// The most bytes that are copied for each thread, and how many are worth it for the smallest launch.
const MAX_BYTES: u64 = 2 << 20;
const FEW_BYTES: u64 = 16 << 10;

impl Program {
    pub(crate) fn place_of_pointer(&self, tally: Tally) -> usize {
        self.kernel.place_of(Param::Pointer(tally.buffer))
    }

    pub(crate) fn bytes_of(&self, tally: Tally, arguments: &[u8]) -> u64 {
        let length = self.word(arguments, self.kernel.place_of(Param::Length(tally.buffer)));
        length * tally.element
    }

    /// Whether a launch of `items` gains from the copies.
    pub(crate) fn copies_tallies(&self, arguments: &[u8], items: u64) -> bool {
        let tallies = self.kernel.tallies.iter();
        let bytes = tallies.map(|&tally| self.bytes_of(tally, arguments)).sum();
        (1..=items.saturating_mul(8).clamp(FEW_BYTES, MAX_BYTES)).contains(&bytes)
    }
}

/// Makes `copy` say that nothing was tallied.
///
/// # Safety
/// It has `bytes`, and is aligned to 8.
pub(crate) unsafe fn clear(tally: Tally, copy: *mut u8, bytes: usize) {
    let neutral = tally.neutral();
    // SAFETY: the caller's promise.
    unsafe {
        match tally.ty.size() {
            4 => std::slice::from_raw_parts_mut(copy.cast(), bytes / 4).fill(neutral as u32),
            _ => std::slice::from_raw_parts_mut(copy.cast(), bytes / 8).fill(neutral),
        }
    }
}

/// # Safety
/// `bytes` are live and aligned at both addresses. Other threads touch only `buffer`, and only so.
pub(crate) unsafe fn merge(tally: Tally, copy: u64, buffer: u64, bytes: usize) {
    macro_rules! merge {
        ($Number:ty, $Atomic:ty) => {{
            let (own, neutral) = (
                with_exposed_provenance::<$Number>(copy as usize),
                tally.neutral() as $Number,
            );
            // SAFETY: the caller's promise.
            let own = unsafe { std::slice::from_raw_parts(own, bytes / size_of::<$Number>()) };
            for (n, &value) in own
                .iter()
                .enumerate()
                .filter(|&(_, &value)| value != neutral)
            {
                // SAFETY: as above.
                let to = unsafe {
                    <$Atomic>::from_ptr(
                        with_exposed_provenance_mut::<$Number>(buffer as usize).add(n),
                    )
                };
                match tally.op {
                    Atomic::Min => to.fetch_min(value, Relaxed),
                    Atomic::Max => to.fetch_max(value, Relaxed),
                    Atomic::And => to.fetch_and(value, Relaxed),
                    Atomic::Or => to.fetch_or(value, Relaxed),
                    Atomic::Xor => to.fetch_xor(value, Relaxed),
                    _ => to.fetch_add(value, Relaxed),
                };
            }
        }};
    }
    match tally.ty {
        Type::I32 => merge!(i32, AtomicI32),
        Type::U32 => merge!(u32, AtomicU32),
        Type::I64 => merge!(i64, AtomicI64),
        _ => merge!(u64, AtomicU64),
    }
}
