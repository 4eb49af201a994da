//! Fills on the copy engines, for a program that has no compiler.
//!
//! ROCr's own fill blocks the host. So this copies a block of the pattern from the host, and then
//! doubles it on the device.

use std::sync::{Arc, Mutex};

use kernarg_hal::Result;
use kernarg_hal::sync::lock;

use super::context::Context;
use super::order::Order;
use crate::{Allocation, Location};

const SEED_BYTES: usize = 64 << 10;
/// The most seeds that are kept for later fills.
const KEPT: usize = 8;

/// Host memory that is full of one word.
pub(super) struct Seed {
    word: u32,
    memory: Allocation,
}

/// Recent seeds, the latest last.
#[derive(Default)]
pub(super) struct Seeds(Mutex<Vec<Arc<Seed>>>);

impl Seeds {
    fn get(&self, context: &Context, word: u32) -> Result<Arc<Seed>> {
        let mut seeds = lock(&self.0);
        let seed = if let Some(index) = seeds.iter().position(|seed| seed.word == word) {
            seeds.remove(index)
        } else {
            let evicted = (seeds.len() == KEPT).then(|| seeds.remove(0));
            let mut memory = match evicted.and_then(Arc::into_inner) {
                Some(idle) => idle.memory,
                // SAFETY: it is filled at once.
                None => unsafe { context.allocate_host(SEED_BYTES) }?,
            };
            memory.fill(word)?;
            Arc::new(Seed { word, memory })
        };
        seeds.push(seed.clone());
        Ok(seed)
    }
}

/// A pattern of 1, 2 or 4 bytes, repeated.
pub(super) fn word(pattern: &[u8]) -> u32 {
    u32::from_ne_bytes([0, 1, 2, 3].map(|index| pattern[index % pattern.len()]))
}

/// Repeats `pattern` over the `bytes` at `to`.
///
/// # Safety
/// The GPU can write that range until the queue has passed the fill.
pub(super) unsafe fn fill(
    context: &Context,
    order: &mut Order,
    to: Location<'_>,
    pattern: &[u8],
    bytes: usize,
) -> Result<()> {
    let seed = context.seeds.get(context, word(pattern))?;
    let mut filled = bytes.min(SEED_BYTES);
    order.copy(to, Some(seed.clone()), |after, done| {
        // SAFETY: the caller's promise, and the order holds the seed and the signals.
        unsafe { crate::copy_async(to, seed.memory.location(), filled, after, done) }
    })?;
    while filled < bytes {
        let more = filled.min(bytes - filled);
        let queued = order.copy(to, None, |after, done| {
            // SAFETY: as above; the source ends where the target begins, or before.
            unsafe { crate::copy_async(to.add(filled), to, more, after, done) }
        });
        if queued.is_err() {
            // A call that fails leaves nothing queued.
            return order.drain().and(queued);
        }
        filled += more;
    }
    Ok(())
}
