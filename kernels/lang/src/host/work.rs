//! Runs the items of a launch, one group at a time on each thread.

use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::ptr::{self, NonNull};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};

use kernarg_hal::backend::Geometry;

use super::{Step, Stop};
use crate::builtins::SUBGROUP_SIZE;
use crate::parameter::Parameter;

/// The most that the items of a group may hold between barriers, in bytes.
const MAX_GROUP_BYTES: usize = 1 << 30;

/// A launch, which threads share.
#[derive(Debug)]
pub(crate) struct Job<'a> {
    arguments: &'a [u8],
    geometry: Geometry,
    synchronizes: bool,
    /// The number of groups, the first that no thread has taken, and how many it takes at once.
    groups: u64,
    next: AtomicU64,
    batch: u64,
    /// The first fault.
    pub(crate) fault: OnceLock<Stop>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(
        arguments: &'a [u8],
        geometry: Geometry,
        synchronizes: bool,
        threads: usize,
    ) -> Self {
        let groups = geometry.groups().into_iter().fold(1, u64::saturating_mul);
        Self {
            arguments,
            geometry,
            synchronizes,
            groups,
            next: AtomicU64::new(0),
            batch: (groups / (32 * threads as u64)).clamp(1, 1 << 16),
            fault: OnceLock::new(),
        }
    }

    pub(crate) fn groups(&self) -> u64 {
        self.groups
    }

    /// One thread's part.
    pub(crate) fn work(&self) -> Work<'_> {
        Work { job: self, read: 0 }
    }

    fn note(&self, outcome: Step<()>) {
        if let Err(stop) = outcome {
            self.fault.get_or_init(|| stop);
        }
    }
}

/// One thread's part in a launch.
#[derive(Debug)]
pub struct Work<'a> {
    job: &'a Job<'a>,
    /// The bytes of the arguments that have been read.
    read: usize,
}

impl<'a> Work<'a> {
    /// The next scalar's bytes.
    #[inline]
    pub(crate) fn next(&mut self, size: usize) -> &'a [u8] {
        self.read = self.read.next_multiple_of(size) + size;
        &self.job.arguments[self.read - size..self.read]
    }

    #[inline]
    pub(crate) fn next_size(&mut self) -> usize {
        bytemuck::pod_read_unaligned::<u64>(self.next(8)) as usize
    }

    /// # Safety
    /// `P` is the type of the kernel's next parameter.
    #[inline]
    pub unsafe fn argument<P: Parameter>(&mut self) -> P::Kept {
        // SAFETY: the caller's promise.
        unsafe { P::read(self) }
    }

    /// Runs groups until none is left. `start` makes an item's run of the kernel.
    #[inline]
    pub fn run<F: Future<Output = Step<()>>>(&mut self, start: impl Fn(Item) -> F) {
        let (job, mut group, mut slab) = (self.job, Group::new(self.job), Vec::new());
        loop {
            let first = job.next.fetch_add(job.batch, Relaxed);
            if first >= job.groups {
                return;
            }
            for number in first..job.groups.min(first.saturating_add(job.batch)) {
                group.enter(number);
                if job.synchronizes {
                    job.note(group.run_together(&mut slab, &start));
                    continue;
                }
                let [width, height, depth] = group.present();
                for (y, z) in (0..depth).flat_map(|z| (0..height).map(move |y| (y, z))) {
                    for x in 0..width {
                        let state = State::new(&group, [x, y, z]);
                        if let Err(stop) = super::finish(start(state.item())) {
                            job.note(Err(stop));
                        }
                    }
                }
            }
        }
    }
}

/// The group that a thread is running.
pub(super) struct Group {
    pub(super) items: [usize; 3],
    pub(super) size: [usize; 3],
    pub(super) count: [usize; 3],
    pub(super) id: [usize; 3],
    pub(super) first_item: [usize; 3],
    shared: RefCell<Vec<Shared>>,
    /// What each item offers to its subgroup. Exchanges take turns at the two halves, since an item
    /// may begin the next while others have yet to read this one.
    offers: Vec<Cell<u64>>,
}

impl Group {
    fn new(job: &Job<'_>) -> Self {
        let size = job.geometry.group.map(|size| size as usize);
        let offers = if job.synchronizes {
            2 * size.iter().product::<usize>()
        } else {
            0
        };
        Self {
            items: job.geometry.items.map(|items| items as usize),
            size,
            count: job.geometry.groups().map(|count| count as usize),
            id: [0; 3],
            first_item: [0; 3],
            shared: RefCell::default(),
            offers: vec![Cell::new(0); offers],
        }
    }

    fn enter(&mut self, number: u64) {
        let (number, [across, down, _]) = (number as usize, self.count);
        self.id = [
            number % across,
            number / across % down,
            number / across / down,
        ];
        self.first_item = [0, 1, 2].map(|axis| self.id[axis] * self.size[axis]);
        for shared in self.shared.get_mut() {
            // SAFETY: the memory has this size, and no item is running.
            unsafe { shared.memory.write_bytes(0, shared.layout.size()) };
        }
    }

    /// The part of the group that is inside the grid.
    #[inline]
    fn present(&self) -> [usize; 3] {
        [0, 1, 2].map(|axis| self.size[axis].min(self.items[axis] - self.first_item[axis]))
    }

    /// Polls the items in turn, each from one barrier to the next. A fault ends them all.
    fn run_together<F: Future<Output = Step<()>>>(
        &self,
        slab: &mut Vec<F>,
        start: impl Fn(Item) -> F,
    ) -> Step<()> {
        let [width, height, depth] = self.size;
        let states: Vec<_> = (0..width * height * depth)
            .map(|n| State::new(self, [n % width, n / width % height, n / width / height]))
            .collect();
        let bytes = size_of::<F>().saturating_mul(states.len());
        if bytes > MAX_GROUP_BYTES || slab.try_reserve_exact(states.len()).is_err() {
            return super::panic(format_args!(
                "the host has no room for the items of a group, which hold {bytes} bytes"
            ));
        }
        slab.extend(states.iter().map(|state| start(state.item())));
        let outcome = poll_in_turn(slab);
        slab.clear();
        outcome
    }

    /// The shared array that the calls `path` lead to.
    pub(super) fn shared(&self, path: u64, layout: Layout) -> Option<*mut u8> {
        let mut all = self.shared.borrow_mut();
        let layout = Layout::from_size_align(layout.size().max(1), layout.align()).ok()?;
        if let Some(known) = all
            .iter()
            .find(|known| known.path == path && known.layout == layout)
        {
            return Some(known.memory.as_ptr());
        }
        // SAFETY: the size is not zero.
        let memory = NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?;
        all.push(Shared {
            path,
            layout,
            memory,
        });
        Some(memory.as_ptr())
    }
}

/// The caller drops `items` in place afterwards.
fn poll_in_turn<F: Future<Output = Step<()>>>(items: &mut [F]) -> Step<()> {
    let mut context = Context::from_waker(Waker::noop());
    loop {
        let mut ended = 0;
        for item in &mut *items {
            // SAFETY: the item is not moved again before it is dropped.
            if let Poll::Ready(outcome) = unsafe { Pin::new_unchecked(item) }.poll(&mut context) {
                outcome?;
                ended += 1;
            }
        }
        match ended {
            0 => {}
            _ if ended == items.len() => return Ok(()),
            _ => return super::panic(format_args!("only some items of a group reached a barrier")),
        }
    }
}

struct Shared {
    path: u64,
    layout: Layout,
    memory: NonNull<u8>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        // SAFETY: it was allocated with this layout.
        unsafe { alloc::dealloc(self.memory.as_ptr(), self.layout) };
    }
}

/// What an item knows of itself.
pub(super) struct State<'a> {
    pub(super) group: &'a Group,
    pub(super) local: [usize; 3],
    /// The half of [`Group::offers`] that the next exchange uses.
    half: Cell<usize>,
}

impl<'a> State<'a> {
    #[inline(always)]
    fn new(group: &'a Group, local: [usize; 3]) -> Self {
        let half = Cell::new(0);
        Self { group, local, half }
    }

    #[inline(always)]
    fn item(&self) -> Item {
        Item {
            state: ptr::from_ref(self).cast(),
            path: 0,
        }
    }

    #[inline]
    pub(super) fn index(&self) -> usize {
        let ([x, y, z], [width, height, _]) = (self.local, self.group.size);
        (z * height + y) * width + x
    }

    /// The item's lane, and a place for an offer from each lane of its subgroup.
    pub(super) fn next_exchange(&self) -> (usize, &'a [Cell<u64>]) {
        let (items, half) = (
            self.group.offers.len() / 2,
            self.half.replace(1 - self.half.get()),
        );
        let (index, offers) = (self.index(), &self.group.offers[half * items..][..items]);
        let lane = index % SUBGROUP_SIZE;
        (
            lane,
            &offers[index - lane..items.min(index - lane + SUBGROUP_SIZE)],
        )
    }
}

/// The running item, which the host version of each function passes to those it calls.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    state: *const (),
    /// A hash of the calls that led here.
    pub(super) path: u64,
}

impl Item {
    /// For functions that call no builtin.
    pub(crate) const NONE: Self = Self {
        state: ptr::null(),
        path: 0,
    };

    /// The item as the function that the caller's call number `site` reaches sees it.
    #[inline(always)]
    pub fn call(self, site: u32) -> Self {
        let mixed = (self.path ^ site as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let path = mixed ^ (mixed >> 29);
        Self { path, ..self }
    }

    /// Whether the item may have to wait for others.
    ///
    /// # Safety
    /// The item is running, or is [`Self::NONE`].
    #[inline(always)]
    pub(super) unsafe fn synchronizes(self) -> bool {
        // SAFETY: the caller's promise.
        !self.state.is_null() && !unsafe { self.state() }.group.offers.is_empty()
    }

    /// # Safety
    /// The item is running.
    #[inline(always)]
    pub(super) unsafe fn state<'a>(self) -> &'a State<'a> {
        // SAFETY: a running item's state outlives its future.
        unsafe { &*self.state.cast() }
    }
}
