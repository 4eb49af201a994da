//! Deals a launch out to threads, in *units*: whole groups if the kernel needs them, and otherwise gangs.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use kernarg_compiler::FaultRecord;
use kernarg_compiler::lanes::Layout;

use crate::Program;
use crate::frame::Fault;
use crate::worker::Worker;

/// Work that takes less than this is done before another thread could wake.
const BRIEF: Duration = Duration::from_micros(40);

/// The items of a launch.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Along each axis. None is zero, and their product fits an `i64`.
    pub items: [u64; 3],
    /// The size of a group, of at most 1024 items in all.
    pub group: [u32; 3],
    /// The groups along each axis that lie before the launch, which goes on to the grid's end.
    pub first_group: [u64; 3],
}

impl Grid {
    /// The global id of the launch's first item.
    pub(crate) fn first_item(&self) -> [u64; 3] {
        [0, 1, 2].map(|axis| self.first_group[axis] * u64::from(self.group[axis]))
    }
}

/// The threads that a launch may use.
#[derive(Clone, Copy, Debug)]
pub struct Threads {
    /// How many can run at once, which is at least one.
    pub cores: usize,
    /// Calls the function on at most this many threads, this one among them, and waits for them all.
    pub share: fn(usize, &(dyn Fn() + Sync)),
}

impl Program {
    /// What makes the code that such a launch needs, unless that has been made. [`run`](Self::run) would
    /// otherwise make it.
    pub fn preparation(
        &self,
        grid: Grid,
        arguments: &[u8],
        threads: Threads,
    ) -> Option<impl FnOnce() + Send + use<'_>> {
        let layout = self.layout(&grid, arguments, self.cores(threads));
        (!self.has_variant(layout)).then_some(move || _ = self.variant(layout))
    }

    fn cores(&self, threads: Threads) -> u64 {
        match self.kernel.is_observed {
            true => 1,
            false => threads.cores as u64,
        }
    }

    /// Runs all the items of `grid`, and gives one fault if there are any. Its `kernel` is zero.
    ///
    /// # Safety
    /// `arguments` are the [`params`](Self::params), each at the next multiple of its size. The buffers
    /// are live, have those lengths, and overlap no writable one. The grid is one that the kernel and
    /// the program's index width allow.
    pub unsafe fn run(
        &self,
        grid: Grid,
        arguments: &[u8],
        threads: Threads,
    ) -> Result<(), FaultRecord> {
        let cores = self.cores(threads);
        let job = Job::new(self, grid, arguments, cores);
        let expected = job.items() * f32::from_bits(self.pace.load(Relaxed));
        if expected < BRIEF.as_nanos() as f32 {
            // Other arguments may take far longer, which the first small batch shows.
            job.work(2 * BRIEF, |done| (3 * done).max(job.units / (8 * cores)));
        }
        let left = job.left();
        if left > 0 {
            // Batches shrink, so that the threads end together.
            let batch = |_| (job.left() / (4 * cores)).min(left / (8 * cores));
            (threads.share)(left.min(cores) as usize, &|| job.work(Duration::MAX, batch));
        }
        job.fault.into_inner().map_or(
            Ok(()),
            |Fault {
                 site,
                 index,
                 length,
             }| {
                Err(FaultRecord {
                    kernel: 0,
                    site,
                    index,
                    length,
                })
            },
        )
    }
}

/// A launch, which threads share. It is made only under the contract of [`Program::run`].
pub(crate) struct Job<'a> {
    pub program: &'a Program,
    pub grid: Grid,
    pub layout: Layout,
    arguments: &'a [u8],
    /// The number of units along each axis, and in all.
    counts: [u64; 3],
    units: u64,
    /// The first unit that no thread has taken.
    next: AtomicU64,
    fault: OnceLock<Fault>,
}

impl<'a> Job<'a> {
    fn new(program: &'a Program, grid: Grid, arguments: &'a [u8], cores: u64) -> Self {
        let layout = program.layout(&grid, arguments, cores);
        let unit = match program.kernel.needs_whole_groups {
            true => grid.group,
            false => [layout.lanes, 1, 1],
        };
        let first = grid.first_item();
        let counts = [0, 1, 2].map(|n| (grid.items[n] - first[n]).div_ceil(unit[n].into()));
        Self {
            program,
            grid,
            layout,
            arguments,
            counts,
            units: counts.iter().product(),
            next: AtomicU64::new(0),
            fault: OnceLock::new(),
        }
    }

    pub fn arguments(&self) -> &[u8] {
        self.arguments
    }

    fn items(&self) -> f32 {
        self.grid.items.iter().product::<u64>() as f32
    }

    fn left(&self) -> u64 {
        self.units.saturating_sub(self.next.load(Relaxed))
    }

    /// Runs units until none is left or `patience` has passed. `batch` says how many to take next, given
    /// how many this thread has run.
    fn work(&self, patience: Duration, batch: impl Fn(u64) -> u64) {
        let work = || {
            if self.left() == 0 {
                return None;
            }
            let Some(mut worker) = Worker::new(self) else {
                return Some(self.abandon(FaultRecord::NO_MEMORY));
            };
            let (began, mut spent, mut done) = (Instant::now(), Duration::ZERO, 0);
            while spent < patience
                && let Some(units) = self.take(batch(done))
            {
                done += units.end - units.start;
                self.run(&mut worker, units);
                spent = began.elapsed();
            }
            if done > 0 {
                let items = self.items() * (done as f32 / self.units as f32);
                let pace = spent.as_nanos() as f32 / items;
                self.program.pace.store(pace.to_bits(), Relaxed);
            }
            worker.finish()
        };
        let fault = catch_unwind(AssertUnwindSafe(work));
        if let Some(fault) = fault.unwrap_or_else(|_| Some(self.abandon(FaultRecord::PANICKED))) {
            self.fault.get_or_init(|| fault);
        }
    }

    /// Takes about `wanted` units, unless none is left.
    fn take(&self, wanted: u64) -> Option<Range<u64>> {
        let count = wanted.clamp(1, self.units);
        let more = |first: u64| (first < self.units).then(|| self.units.min(first + count));
        let first = self.next.fetch_update(Relaxed, Relaxed, more).ok()?;
        Some(first..more(first)?)
    }

    /// Lets no more units start, and gives the fault that says why.
    fn abandon(&self, site: u32) -> Fault {
        self.next.store(self.units, Relaxed);
        Fault {
            site,
            index: 0,
            length: 0,
        }
    }

    fn run(&self, worker: &mut Worker<'_>, units: Range<u64>) {
        let ([across, down, _], lanes) = (self.counts, u64::from(self.layout.lanes));
        let (mut x, row, mut left) = (
            units.start % across,
            units.start / across,
            units.end - units.start,
        );
        let (mut y, mut z) = (row % down, row / down);
        let (group, item) = (self.grid.first_group, self.grid.first_item());
        while left > 0 {
            let count = left.min(across - x);
            if self.program.kernel.needs_whole_groups {
                for x in x..x + count {
                    worker.run([group[0] + x, group[1] + y, group[2] + z], 0);
                }
            } else {
                let start = item[0] + x * lanes;
                let end = self.grid.items[0].min(start + count * lanes);
                worker.run([start, item[1] + y, item[2] + z], end);
            }
            left -= count;
            (x, y, z) = if y + 1 < down {
                (0, y + 1, z)
            } else {
                (0, 0, z + 1)
            };
        }
    }
}
