//! An allocator that counts, for showing that a path takes no heap and that nothing piles up.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering};

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}
/// Off until it is asked for, since a shared counter slows threads that allocate.
static WEIGHING: AtomicBool = AtomicBool::new(false);
static GROWTH: AtomicIsize = AtomicIsize::new(0);

/// The system's allocator, counted. Install it with `#[global_allocator]`.
#[derive(Debug)]
pub struct CountingHeap;

impl CountingHeap {
    /// How many allocations this thread makes while it runs `work`.
    pub fn allocations_in(work: impl FnOnce()) -> u64 {
        let before = ALLOCATIONS.get();
        drop(std::hint::black_box(Box::new(0u8)));
        assert_eq!(
            ALLOCATIONS.get(),
            before + 1,
            "CountingHeap is not the global allocator"
        );
        work();
        ALLOCATIONS.get() - before - 1
    }

    /// By how many bytes the process's Rust heap has grown since the first call of this.
    pub fn growth() -> isize {
        WEIGHING.store(true, Ordering::Relaxed);
        GROWTH.load(Ordering::Relaxed)
    }

    fn weigh(change: isize) {
        if WEIGHING.load(Ordering::Relaxed) {
            GROWTH.fetch_add(change, Ordering::Relaxed);
        }
    }

    fn count(layout: Layout, memory: *mut u8) -> *mut u8 {
        if !memory.is_null() {
            ALLOCATIONS.set(ALLOCATIONS.get() + 1);
            Self::weigh(layout.size() as isize);
        }
        memory
    }
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the trait's contract.
        Self::count(layout, unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the trait's contract.
        Self::count(layout, unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        Self::weigh(-(layout.size() as isize));
        // SAFETY: the caller keeps the trait's contract.
        unsafe { System.dealloc(memory, layout) }
    }
}
