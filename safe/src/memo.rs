//! Remembers how launches were laid out, since programs repeat the same few.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Result;

const SLOTS: usize = 16;

/// A number that is never given out again, unlike an address.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The last result of a pure function for each of a few owners. It is meant for a thread-local,
/// where it needs no lock and no destructor.
pub(crate) struct Memo<K, V>([Cell<Option<(u64, K, V)>>; SLOTS]);

impl<K: Copy + PartialEq, V: Copy> Memo<K, V> {
    pub(crate) const fn new() -> Self {
        Self([const { Cell::new(None) }; SLOTS])
    }

    #[inline]
    pub(crate) fn get_or_try(
        &self,
        owner: u64,
        key: K,
        make: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        let slot = &self.0[owner as usize % SLOTS];
        match slot.get() {
            Some((known_owner, known_key, value)) if known_owner == owner && known_key == key => {
                Ok(value)
            }
            _ => Self::fill(slot, owner, key, make),
        }
    }

    #[inline(never)]
    fn fill(
        slot: &Cell<Option<(u64, K, V)>>,
        owner: u64,
        key: K,
        make: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        make().inspect(|&value| slot.set(Some((owner, key, value))))
    }
}
