//! A buffer that touches a page which cannot be read, so that an access just outside it ends the test.

use std::ptr;

use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_NONE, PROT_READ, PROT_WRITE};

/// A multiple of every host's page size.
const FENCE: usize = 1 << 16;

#[derive(Clone, Copy)]
pub enum Side {
    Start,
    End,
}

pub struct Fenced {
    mapping: *mut libc::c_void,
    mapped: usize,
    start: *mut u8,
    len: usize,
}

impl Fenced {
    /// A copy of `bytes`, which is as aligned as their number is.
    pub fn new(bytes: &[u8], side: Side) -> Self {
        let (len, room) = (bytes.len(), bytes.len().max(1).next_multiple_of(FENCE));
        let (mapped, flags) = (room + 2 * FENCE, MAP_PRIVATE | MAP_ANON);
        let skipped = match side {
            Side::Start => FENCE,
            Side::End => FENCE + room - len,
        };
        // SAFETY: the mapping is new, and the copy lies in the part of it that is made writable.
        unsafe {
            let mapping = libc::mmap(ptr::null_mut(), mapped, PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, MAP_FAILED);
            assert_eq!(
                libc::mprotect(mapping.byte_add(FENCE), room, PROT_READ | PROT_WRITE),
                0
            );
            let start = mapping.cast::<u8>().add(skipped);
            start.copy_from_nonoverlapping(bytes.as_ptr(), len);
            Self {
                mapping,
                mapped,
                start,
                len,
            }
        }
    }

    pub fn address(&self) -> u64 {
        self.start.expose_provenance() as u64
    }

    pub fn to_vec(&self) -> Vec<u8> {
        // SAFETY: `new` has filled these bytes, and no launch outlasts its call.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }.to_vec()
    }
}

impl Drop for Fenced {
    fn drop(&mut self) {
        // SAFETY: nothing uses the mapping any more.
        unsafe { libc::munmap(self.mapping, self.mapped) };
    }
}
