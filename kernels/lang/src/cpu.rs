//! A `#[kernel]` as the `cpu` device launches it.

use std::ptr;
use std::sync::atomic::{AtomicU32, Ordering};

use kernarg_compiler::{FaultRecord, IndexWidth, Param};
use kernarg_core::__internal::{HostKernel, cores, share};
use kernarg_cpu::{Engine, Grid, Options, Program, Threads};
use kernarg_hal::Result;
use kernarg_hal::backend::Geometry;

use super::definition::{Staged, in_kernel, on_own_stack, refused};

pub(super) struct Kernel {
    program: Program,
    /// What a fault record calls it.
    id: u32,
}

impl Kernel {
    pub(super) fn compile(staged: &'static Staged, index_width: IndexWidth) -> Result<Self> {
        let mut options = Options::default();
        if std::env::var_os("KERNARG_CPU").is_some_and(|engine| engine == "portable") {
            options.engine = Engine::Portable;
        }
        if !staged.stops.is_empty() {
            let stops = &staged.stops;
            options.observer = Some(Box::new(|id, values| stops[id as usize].visit(values)));
        }
        let compile = || Program::new(&staged.kernel, index_width, options).map_err(refused);
        Ok(Self {
            program: on_own_stack(compile).map_err(in_kernel(staged.kernel.name()))?,
            id: staged.id,
        })
    }

    /// What a launch passes, in order.
    pub(super) fn params(&self) -> Vec<Param> {
        [&[Param::FaultRecord], self.program.params()].concat()
    }
}

fn grid(geometry: Geometry) -> Grid {
    Grid {
        items: geometry.items,
        group: geometry.group,
        first_group: [0; 3],
    }
}

fn threads() -> Threads {
    let cores = cores();
    Threads { cores, share }
}

impl HostKernel for Kernel {
    fn prepare(&self, geometry: Geometry, bytes: &[u8]) {
        let arguments = &bytes[size_of::<u64>()..];
        if let Some(compile) = self
            .program
            .preparation(grid(geometry), arguments, threads())
        {
            // If this fails, the launch tries again and reports a fault.
            drop(on_own_stack(|| {
                compile();
                Ok(())
            }));
        }
    }

    unsafe fn run(&self, geometry: Geometry, bytes: &[u8]) {
        let Some((record, arguments)) = bytes.split_first_chunk() else {
            return;
        };
        // SAFETY: the launch has checked the grid, chosen the index width for it, and packed `params`.
        if let Err(fault) = unsafe { self.program.run(grid(geometry), arguments, threads()) } {
            let record = ptr::with_exposed_provenance(u64::from_ne_bytes(*record) as usize);
            let kernel = self.id;
            // SAFETY: a fault record has 64 aligned bytes, which the queue keeps alive.
            report(unsafe { &*record }, FaultRecord { kernel, ..fault });
        }
    }
}

/// Fills the record unless it holds an earlier fault. The first word, which says so, comes last.
fn report(record: &[AtomicU32; 16], fault: FaultRecord) {
    if record[0].load(Ordering::Acquire) == 0 {
        let words: [u32; 16] = bytemuck::cast(fault.to_bytes());
        for (to, word) in record.iter().zip(words).rev() {
            to.store(word, Ordering::Release);
        }
    }
}
