//! Tracks the launches that may start a compile in PoCL, so that the process's [`exit`] waits for them.
//!
//! PoCL compiles a kernel for each new grid on a thread of its own, when the launch's turn comes.

use std::sync::{Arc, Mutex};

use kernarg_hal::backend::Geometry;
use kernarg_hal::exit::{Backlog, Compiling};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, exit};

use crate as cl;
use crate::sys::{CL_QUEUED, CL_SUBMITTED};

#[derive(Default)]
pub(super) struct FirstLaunches(Mutex<Vec<cl::Event>>);

impl FirstLaunches {
    pub(super) fn new() -> Arc<Self> {
        let launches = Arc::<Self>::default();
        exit::watch(Arc::downgrade(&launches) as _);
        launches
    }

    /// Makes a launch that gives its event.
    #[cold]
    pub(super) fn add(&self, launch: impl FnOnce() -> Result<cl::Event>) -> Result<()> {
        let _compiling = Compiling::start();
        let event = launch()?;
        let mut events = lock(&self.0);
        if events.len() == events.capacity() {
            events.retain(|event| backlog(event) != Backlog::Empty);
            let pending = events.len();
            events.reserve(pending);
        }
        events.push(event);
        Ok(())
    }
}

impl exit::Background for FirstLaunches {
    fn backlog(&self) -> Backlog {
        let events = lock(&self.0);
        events.iter().map(backlog).max().unwrap_or(Backlog::Empty)
    }
}

/// A launch is submitted once it waits for nothing, and running once it is compiled.
fn backlog(event: &cl::Event) -> Backlog {
    match event.untraced_status() {
        Some(CL_QUEUED) => Backlog::Blocked,
        Some(CL_SUBMITTED) => Backlog::Compiling,
        _ => Backlog::Empty,
    }
}

/// A kernel's latest grids, each with the number of the queue that it was launched on.
#[derive(Default)]
pub(super) struct Grids([Option<(usize, Geometry)>; 8]);

impl Grids {
    /// Notes a launch, and tells whether it is the first of its kind here.
    pub(super) fn insert(&mut self, queue: usize, geometry: Geometry) -> bool {
        let launch = Some((queue, geometry));
        let is_new = !self.0.contains(&launch);
        if is_new {
            self.0.rotate_right(1);
            self.0[0] = launch;
        }
        is_new
    }
}
