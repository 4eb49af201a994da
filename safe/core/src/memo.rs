//! Remembers the geometry worked out for a grid, since programs repeat the same few launches.

use std::cell::Cell;
use std::thread::LocalKey;

const SLOTS: usize = 16;

/// The last result of a pure function for each of a few owners. It is meant for a thread-local,
/// where it needs no lock and no destructor.
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct Memo<K, V>([Cell<Option<(u64, K, V)>>; SLOTS]);

impl<K: Copy + PartialEq, V: Copy> Memo<K, V> {
    /// One that knows nothing yet.
    #[expect(clippy::new_without_default, reason = "it is made in constants")]
    pub const fn new() -> Self {
        Self([const { Cell::new(None) }; SLOTS])
    }

    /// The value that was last set for `owner`, if that was for `key`.
    #[inline(always)]
    pub fn get(local: &'static LocalKey<Self>, owner: u64, key: &K) -> Option<V> {
        // SAFETY: a thread-local outlives this call. Inside `with`, the work would not be inlined.
        let memo = unsafe { &*local.with(std::ptr::from_ref) };
        let (known_owner, known_key, value) = memo.0[owner as usize % SLOTS].get()?;
        (known_owner == owner && known_key == *key).then_some(value)
    }

    /// Replaces what is known of `owner`.
    pub fn set(local: &'static LocalKey<Self>, owner: u64, key: K, value: V) {
        local.with(|memo| memo.0[owner as usize % SLOTS].set(Some((owner, key, value))));
    }
}
