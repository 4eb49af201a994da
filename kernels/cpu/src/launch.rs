//! Deals a launch out to threads, in *units*: whole groups if the kernel needs them, and otherwise gangs.

use std::cell::Cell;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use kernarg_compiler::FaultRecord;
use kernarg_compiler::lanes::{Code, Layout};

use crate::Program;
use crate::engine::Variant;
use crate::frame::{Context, Header, Line};

/// Work that takes less than this is done before another thread could wake.
const BRIEF: Duration = Duration::from_micros(40);

/// The most memory that a thread keeps for its next launch.
const KEPT_BYTES: usize = 4 << 20;

thread_local!(static MEMORY: Cell<Vec<Line>> = const { Cell::new(Vec::new()) });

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

/// The threads that a launch may use.
#[derive(Clone, Copy, Debug)]
pub struct Threads {
    /// How many can run at once, which is at least one.
    pub cores: usize,
    /// Calls the function on at most this many threads, this one among them, and waits for them all.
    pub share: fn(usize, &(dyn Fn() + Sync)),
}

impl Program {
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
        let cores = if self.kernel.is_observed {
            1
        } else {
            threads.cores
        };
        let job = Job::new(self, grid, arguments, cores);
        let items = grid.items.iter().product::<u64>() as f32;
        let expected = items * f32::from_bits(self.pace.load(Relaxed));
        if expected < BRIEF.as_nanos() as f32 {
            job.work(job.units.div_ceil(4), 2 * BRIEF);
        }
        let left = job.units.saturating_sub(job.next.load(Relaxed));
        if left > 0 {
            let batch = (left / (32 * cores as u64)).max(1);
            (threads.share)(left.min(cores as u64) as usize, &|| {
                job.work(batch, Duration::MAX)
            });
        }
        let fault = |(site, index, length)| {
            Err(FaultRecord {
                kernel: 0,
                site,
                index,
                length,
            })
        };
        job.fault.into_inner().map_or(Ok(()), fault)
    }
}

/// A launch, which threads share. It is made only under the contract of [`Program::run`].
struct Job<'a> {
    program: &'a Program,
    grid: Grid,
    arguments: &'a [u8],
    layout: Layout,
    /// Along each axis: the id of the first group or item, and the number of units.
    first: [u64; 3],
    counts: [u64; 3],
    /// The number of units, and the first that no thread has taken.
    units: u64,
    next: AtomicU64,
    /// The site, index and length of the first fault.
    fault: OnceLock<(u32, u64, u64)>,
}

impl<'a> Job<'a> {
    fn new(program: &'a Program, grid: Grid, arguments: &'a [u8], cores: usize) -> Self {
        let (layout, is_grouped) = (
            program.layout(&grid, cores),
            program.kernel.needs_whole_groups,
        );
        let before = [0, 1, 2].map(|axis| grid.first_group[axis] * u64::from(grid.group[axis]));
        let unit = if is_grouped {
            grid.group
        } else {
            [layout.lanes, 1, 1]
        };
        let counts =
            [0, 1, 2].map(|axis| (grid.items[axis] - before[axis]).div_ceil(unit[axis].into()));
        Self {
            program,
            grid,
            arguments,
            layout,
            first: if is_grouped { grid.first_group } else { before },
            counts,
            units: counts.iter().product(),
            next: AtomicU64::new(0),
            fault: OnceLock::new(),
        }
    }

    /// Runs units, `batch` at a time, until none is left or `patience` has passed.
    fn work(&self, batch: u64, patience: Duration) {
        let mut worker = Worker {
            job: self,
            memory: MEMORY.take(),
            gangs: None,
            wary: 0,
            setback: 1,
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| worker.work(batch, patience)));
        let site = match outcome {
            Ok(Some(())) => None,
            Ok(None) => Some(FaultRecord::NO_MEMORY),
            Err(_) => Some(FaultRecord::PANICKED),
        };
        if let Some(site) = site {
            self.next.fetch_max(self.units, Relaxed);
            self.fault.get_or_init(|| (site, 0, 0));
        }
        if size_of_val(&worker.memory[..]) <= KEPT_BYTES {
            MEMORY.set(worker.memory);
        }
    }
}

/// One thread's part in a launch.
struct Worker<'a> {
    job: &'a Job<'a>,
    /// The context, the shared arrays, and each gang's frame and own memory.
    memory: Vec<Line>,
    /// What `memory` is laid out for.
    gangs: Option<Gangs<'a>>,
    /// How many more units run without guesses, and how many will after the next wrong one.
    wary: u64,
    setback: u64,
}

#[derive(Clone, Copy)]
struct Gangs<'a> {
    variant: &'a Variant,
    context: *mut Context,
    shared: *mut Line,
    first: *mut Header,
}

impl<'a> Worker<'a> {
    /// `None` if there is too little memory.
    fn work(&mut self, batch: u64, patience: Duration) -> Option<()> {
        let job = self.job;
        job.program.variant(job.layout);
        let (began, mut done) = (Instant::now(), 0);
        let mut spent = Duration::ZERO;
        while spent < patience {
            let first = job.next.fetch_add(batch, Relaxed);
            let mut units = first..job.units.min(first.saturating_add(batch));
            if units.is_empty() {
                break;
            }
            done += units.end - first;
            while !units.is_empty() {
                units.start += self.advance(units.clone())?;
            }
            spent = began.elapsed();
        }
        if done > 0 {
            let items =
                job.grid.items.iter().product::<u64>() as f32 * (done as f32 / job.units as f32);
            job.program
                .pace
                .store((spent.as_nanos() as f32 / items).to_bits(), Relaxed);
        }
        Some(())
    }

    /// Runs some of the first of `units`, and gives how many.
    fn advance(&mut self, units: Range<u64>) -> Option<u64> {
        let (job, is_wary) = (self.job, self.wary > 0);
        let ([across, down, _], lanes) = (job.counts, u64::from(job.layout.lanes));
        let (x, row) = (units.start % across, units.start / across);
        let [y, z] = [job.first[1] + row % down, job.first[2] + row / down];
        let gangs = self.lay_out(job.layout.guesses && !is_wary)?;
        let (wanted, done) = if job.program.kernel.needs_whole_groups {
            let exit = self.run(gangs, [job.first[0] + x, y, z], 0);
            (1, u64::from(exit != Code::RETRY))
        } else {
            let most = if is_wary { self.wary } else { u64::MAX };
            let wanted = (units.end - units.start).min(across - x).min(most);
            let start = job.first[0] + x * lanes;
            let end = job.grid.items[0].min(start + wanted * lanes);
            (
                wanted,
                (self.run(gangs, [start, y, z], end) - start).div_ceil(lanes),
            )
        };
        if is_wary {
            self.wary -= done;
        } else {
            // Guesses that keep failing at once are tried ever more seldom.
            self.setback = if done == 0 {
                self.setback.saturating_mul(2)
            } else {
                1
            };
            self.wary = if done < wanted {
                self.setback.div_ceil(2)
            } else {
                0
            };
        }
        Some(done)
    }

    fn run(&mut self, gangs: Gangs<'a>, start: [u64; 3], end: u64) -> u64 {
        let (program, routine) = (self.job.program, &gangs.variant.routine);
        // SAFETY: `lay_out` has put the context, the shared arrays and a ring of frames for this
        // routine in `memory`, which nothing else touches. The job has the rest of the contract.
        unsafe {
            ((*gangs.context).start, (*gangs.context).end) = (start, end);
            gangs
                .shared
                .write_bytes(0, Line::count(program.kernel.shared_bytes as usize));
            let (mut gang, resume) = (gangs.first, routine.start());
            loop {
                (*gang).resume = resume;
                gang = (*gang).next;
                if gang == gangs.first {
                    break;
                }
            }
            let exit = routine.run(gangs.first, program.options.observer.as_deref());
            if let Some(fault) = (*gangs.context).fault.take() {
                self.job.fault.get_or_init(|| fault);
            }
            exit
        }
    }

    /// Makes `memory` ready for the variant with or without `guesses`.
    fn lay_out(&mut self, guesses: bool) -> Option<Gangs<'a>> {
        let Job {
            program,
            grid,
            layout,
            ..
        } = *self.job;
        let variant = program.variant(Layout { guesses, ..layout });
        if let Some(gangs) = self
            .gangs
            .take()
            .filter(|gangs| ptr::eq(gangs.variant, variant))
        {
            return Some(*self.gangs.insert(gangs));
        }
        let [x, y, z] = grid.group.map(u64::from);
        let count = match program.kernel.needs_whole_groups {
            true => (x * y * z).div_ceil(layout.lanes.into()) as usize,
            false => 1,
        };
        let context_lines = Line::count(size_of::<Context>() + 8 * program.params().len());
        let first = context_lines + Line::count(program.kernel.shared_bytes as usize);
        let frame_lines = Line::count(variant.routine.frame_bytes());
        // An odd stride spreads the frames over the sets of the cache.
        let stride = (frame_lines + Line::count(variant.private_bytes)) | 1;
        let lines = first + count * stride;
        if let Some(more) = lines.checked_sub(self.memory.len()) {
            self.memory.try_reserve_exact(more).ok()?;
            self.memory.resize(lines, Line([0; 64]));
        }
        let start = self.memory.as_mut_ptr();
        let line = |n: usize| start.wrapping_add(n);
        let address = |line: *const Line| line.expose_provenance() as u64;
        let context = Context {
            items: grid.items,
            group_size: [x, y, z],
            tables: address(program.tables.as_ptr()),
            shared: address(line(context_lines)),
            ..Context::default()
        };
        let header = |gang: usize| {
            let index = gang as u64 * u64::from(layout.lanes);
            Header {
                context: start.cast(),
                next: line(first + (gang + 1) % count * stride).cast(),
                resume: 0,
                private: address(line(first + gang * stride + frame_lines)),
                local_index: index,
                local_id: [index % x, index / x % y, index / x / y],
            }
        };
        // SAFETY: all these places lie within the first `lines` of `memory`, and are aligned.
        unsafe {
            start.cast::<Context>().write(context);
            let words = start.cast::<Context>().add(1).cast::<u64>();
            self.job
                .words()
                .enumerate()
                .for_each(|(n, word)| words.add(n).write(word));
            (0..count).for_each(|gang| {
                line(first + gang * stride)
                    .cast::<Header>()
                    .write(header(gang))
            });
        }
        Some(*self.gangs.insert(Gangs {
            variant,
            context: start.cast(),
            shared: line(context_lines),
            first: line(first).cast(),
        }))
    }
}

impl Job<'_> {
    /// The bits of each parameter.
    fn words(&self) -> impl Iterator<Item = u64> {
        self.program.params().iter().scan(0usize, |end, param| {
            let (size, mut word) = (param.ty().size() as usize, [0; 8]);
            *end = end.next_multiple_of(size) + size;
            word[..size].copy_from_slice(&self.arguments[*end - size..*end]);
            Some(u64::from_le_bytes(word))
        })
    }
}
