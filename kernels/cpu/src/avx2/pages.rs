//! Memory that can be executed. It is never writable at the same time.

use std::ptr::NonNull;

pub(super) struct Pages {
    start: NonNull<u8>,
    bytes: usize,
}

// SAFETY: it owns its memory, which does not change.
unsafe impl Send for Pages {}
// SAFETY: as above.
unsafe impl Sync for Pages {}

impl Pages {
    /// A copy of `code`, unless the system refuses.
    pub fn new(code: &[u8]) -> Option<Self> {
        let bytes = code.len();
        let start = system::allocate(bytes)?;
        let pages = Self { start, bytes };
        // SAFETY: the memory is new, writable, and of this size.
        let is_sealed = unsafe {
            start
                .as_ptr()
                .copy_from_nonoverlapping(code.as_ptr(), bytes);
            system::seal(start, bytes)
        };
        is_sealed.then_some(pages)
    }

    pub fn at(&self, offset: usize) -> *const u8 {
        self.start.as_ptr().wrapping_add(offset)
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: `allocate` gave this memory, and whoever runs the code borrows its owner.
        unsafe { system::free(self.start, self.bytes) }
    }
}

/// `seal` and `free` take what `allocate` gave, while nothing else uses it.
#[cfg(unix)]
mod system {
    use std::ptr::{self, NonNull};

    use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_EXEC, PROT_READ, PROT_WRITE};

    pub fn allocate(bytes: usize) -> Option<NonNull<u8>> {
        let (access, flags) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON);
        // SAFETY: a mapping at no fixed address disturbs no other.
        let start = unsafe { libc::mmap(ptr::null_mut(), bytes, access, flags, -1, 0) };
        NonNull::new(start.cast()).filter(|_| start != MAP_FAILED)
    }

    pub unsafe fn seal(start: NonNull<u8>, bytes: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { libc::mprotect(start.as_ptr().cast(), bytes, PROT_READ | PROT_EXEC) == 0 }
    }

    pub unsafe fn free(start: NonNull<u8>, bytes: usize) {
        // SAFETY: the caller's promise.
        unsafe { libc::munmap(start.as_ptr().cast(), bytes) };
    }
}

/// `seal` and `free` take what `allocate` gave, while nothing else uses it.
#[cfg(windows)]
mod system {
    use std::ffi::c_void;
    use std::ptr::{self, NonNull};

    const MEM_COMMIT: u32 = 0x1000;
    const MEM_RESERVE: u32 = 0x2000;
    const MEM_RELEASE: u32 = 0x8000;
    const PAGE_READWRITE: u32 = 0x04;
    const PAGE_EXECUTE_READ: u32 = 0x20;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn VirtualAlloc(start: *mut u8, bytes: usize, kind: u32, access: u32) -> *mut u8;
        fn VirtualProtect(start: *mut u8, bytes: usize, access: u32, before: *mut u32) -> i32;
        fn VirtualFree(start: *mut u8, bytes: usize, kind: u32) -> i32;
        fn FlushInstructionCache(process: *mut c_void, start: *const u8, bytes: usize) -> i32;
        fn GetCurrentProcess() -> *mut c_void;
    }

    pub fn allocate(bytes: usize) -> Option<NonNull<u8>> {
        let kind = MEM_COMMIT | MEM_RESERVE;
        // SAFETY: memory at no fixed address disturbs no other.
        NonNull::new(unsafe { VirtualAlloc(ptr::null_mut(), bytes, kind, PAGE_READWRITE) })
    }

    pub unsafe fn seal(start: NonNull<u8>, bytes: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            VirtualProtect(start.as_ptr(), bytes, PAGE_EXECUTE_READ, &mut 0) != 0
                && FlushInstructionCache(GetCurrentProcess(), start.as_ptr(), bytes) != 0
        }
    }

    pub unsafe fn free(start: NonNull<u8>, _: usize) {
        // SAFETY: the caller's promise.
        unsafe { VirtualFree(start.as_ptr(), 0, MEM_RELEASE) };
    }
}
