//! One thread's part in a launch, and the memory that it runs on.

use std::cell::Cell;
use std::mem::take;

use kernarg_compiler::lanes::{MARGIN, Tally};

use crate::engine::Routine;
use crate::frame::{Context, Fault, Header, Line};
use crate::launch::Job;
use crate::tally;

/// The most memory that a thread keeps for its next launch.
const KEPT_BYTES: usize = 4 << 20;

thread_local!(static MEMORY: Cell<Vec<Line>> = const { Cell::new(Vec::new()) });

pub(crate) struct Worker<'a> {
    job: &'a Job<'a>,
    routine: &'a dyn Routine,
    /// The context, the shared arrays, each gang's frame and own memory, and the copies of the tallies.
    memory: Vec<Line>,
    context: *mut Context,
    shared: *mut Line,
    shared_lines: usize,
    first: *mut Header,
}

impl<'a> Worker<'a> {
    /// `None` if there is too little memory.
    pub fn new(job: &'a Job<'a>) -> Option<Self> {
        let (program, lanes) = (job.program, u64::from(job.layout.lanes));
        let (variant, [x, y, z]) = (program.variant(job.layout), job.grid.group.map(u64::from));
        let gangs = match program.kernel.needs_whole_groups {
            true => (x * y * z).div_ceil(lanes) as usize,
            false => 1,
        };
        let shared = Line::count(size_of::<Context>() + 8 * program.params().len() + MARGIN);
        let shared_bytes = program.shared_bytes(job.arguments());
        let first = shared + Line::count(shared_bytes + MARGIN);
        let frame_lines = Line::count(variant.routine.frame_bytes() + MARGIN);
        // An odd stride spreads the frames over the sets of the cache.
        let stride = (frame_lines + Line::count(variant.private_bytes + MARGIN)) | 1;
        let mut copy = first + gangs * stride;
        let lines = copy
            + tallies(job)
                .map(|(_, bytes)| Line::count(bytes))
                .sum::<usize>();
        let mut memory = MEMORY.take();
        if let Some(more) = lines.checked_sub(memory.len()) {
            memory.try_reserve_exact(more).ok()?;
            memory.resize(lines, Line([0; 64]));
        }

        let start = memory.as_mut_ptr();
        let line = |n: usize| start.wrapping_add(n);
        let address = |line: *const Line| line.expose_provenance() as u64;
        let context = Context {
            items: job.grid.items,
            group_size: [x, y, z],
            tables: address(program.tables.as_ptr()),
            shared: address(line(shared)),
            ..Context::default()
        };
        let header = |gang: usize| {
            let index = gang as u64 * lanes;
            Header {
                context: start.cast(),
                next: line(first + (gang + 1) % gangs * stride).cast(),
                resume: 0,
                private: address(line(first + gang * stride + frame_lines)),
                local_index: index,
                local_id: [index % x, index / x % y, index / x / y],
            }
        };
        // SAFETY: all these places lie within the first `lines` of `memory`, and are aligned.
        unsafe {
            start.cast::<Context>().write(context);
            let words = Context::params(start.cast());
            for (n, word) in program.words(job.arguments()).enumerate() {
                words.add(n).write(word);
            }
            for gang in 0..gangs {
                line(first + gang * stride)
                    .cast::<Header>()
                    .write(header(gang));
            }
            for (tally, bytes) in tallies(job) {
                tally::clear(tally, line(copy).cast(), bytes);
                words
                    .add(program.place_of_pointer(tally))
                    .write(address(line(copy)));
                copy += Line::count(bytes);
            }
        }
        Some(Self {
            job,
            routine: &*variant.routine,
            context: start.cast(),
            shared: line(shared),
            shared_lines: Line::count(shared_bytes),
            first: line(first).cast(),
            memory,
        })
    }

    /// Runs the group with the id `start`, or else a row from the item with that id up to `end`.
    pub fn run(&mut self, start: [u64; 3], end: u64) {
        let program = self.job.program;
        let (mut gang, resume) = (self.first, self.routine.start());
        // SAFETY: `new` has put the context, the shared arrays and a ring of frames for this routine in
        // `memory`, which nothing else touches. The job has the rest of the contract.
        unsafe {
            ((*self.context).start, (*self.context).end) = (start, end);
            if self.shared_lines > 0 {
                self.shared.write_bytes(0, self.shared_lines);
            }
            loop {
                (*gang).resume = resume;
                gang = (*gang).next;
                if gang == self.first {
                    break;
                }
            }
            self.routine
                .run(self.first, program.options.observer.as_deref());
        }
    }

    /// Adds this thread's tallies to the buffers, and gives its first fault.
    pub fn finish(mut self) -> Option<Fault> {
        let program = self.job.program;
        // SAFETY: as in `run`. The context has the copy of each tally where the arguments have the buffer.
        let fault = unsafe {
            for (tally, bytes) in tallies(self.job) {
                let place = program.place_of_pointer(tally);
                let copy = Context::params(self.context).add(place).read();
                tally::merge(
                    tally,
                    copy,
                    program.word(self.job.arguments(), place),
                    bytes,
                );
            }
            (*self.context).fault
        };
        if size_of_val(&self.memory[..]) <= KEPT_BYTES {
            MEMORY.set(take(&mut self.memory));
        }
        fault
    }
}

/// The buffers of which each thread has a copy, and their bytes.
fn tallies<'a>(job: &'a Job<'_>) -> impl Iterator<Item = (Tally, usize)> + 'a {
    let all = job
        .program
        .kernel
        .tallies
        .iter()
        .filter(|_| job.layout.tallies);
    all.map(|&tally| (tally, job.program.bytes_of(tally, job.arguments()) as usize))
}
