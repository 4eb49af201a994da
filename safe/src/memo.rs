//! Remembers how launches were laid out, since programs repeat the same few.

use std::cell::Cell;
use std::thread::LocalKey;

const SLOTS: usize = 16;

/// The last result of a pure function for each of a few owners. It is meant for a thread-local,
/// where it needs no lock and no destructor.
pub(crate) struct Memo<K, V>([Cell<Option<(u64, K, V)>>; SLOTS]);

impl<K: Copy + PartialEq, V: Copy> Memo<K, V> {
    pub(crate) const fn new() -> Self {
        Self([const { Cell::new(None) }; SLOTS])
    }

    #[inline(always)]
    pub(crate) fn get(local: &'static LocalKey<Self>, owner: u64, key: &K) -> Option<V> {
        // SAFETY: a thread-local outlives this call. Inside `with`, the work would not be inlined.
        let memo = unsafe { &*local.with(std::ptr::from_ref) };
        let (known_owner, known_key, value) = memo.0[owner as usize % SLOTS].get()?;
        (known_owner == owner && known_key == *key).then_some(value)
    }

    pub(crate) fn set(local: &'static LocalKey<Self>, owner: u64, key: K, value: V) {
        local.with(|memo| memo.0[owner as usize % SLOTS].set(Some((owner, key, value))));
    }
}
