//! What all the objects of one open device share, and what becomes of it after a fault.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{mem, thread};

use kernarg_hal::backend::LoadSource;
use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Priority, Result};

use super::device::Gpu;
use super::dispatch::Blit;
use super::fill::Seeds;
use crate::{Allocation, Grain, MemoryPool, Signal, SignalPool};

/// The hardware queues for each priority. An RDNA GPU runs 8 at once, ROCr's own among them,
/// and takes turns at a great cost beyond that.
const QUEUES_PER_PRIORITY: usize = 4;
/// How long a lost device's copies may make no progress before they count as stuck for good.
const COPY_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Context {
    pub(super) gpu: Arc<Gpu>,
    pub(super) device_pool: MemoryPool,
    /// Fine-grained, so host and kernels agree on its contents without a copy.
    pub(super) host_pool: MemoryPool,
    pub(super) signals: SignalPool,
    pub(super) seeds: Seeds,
    /// Set once source has been loaded, by compiling it or from the cache.
    pub(super) load_source: OnceLock<LoadSource>,
    pub(super) blit: OnceLock<Option<Blit>>,
    hardware: Mutex<Vec<(Priority, Arc<crate::Queue>)>>,
    /// The completion signals of copies that may be running, oldest first.
    copies: Mutex<VecDeque<Signal>>,
    lost: OnceLock<Error>,
}

impl Context {
    pub(super) fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let agent = &gpu.agent;
        Ok(Self {
            gpu: gpu.clone(),
            device_pool: agent.memory_pool(Grain::Coarse)?,
            host_pool: agent.nearest_cpu()?.memory_pool(Grain::Fine)?,
            signals: SignalPool::new(agent.runtime()),
            seeds: Seeds::default(),
            load_source: OnceLock::new(),
            blit: OnceLock::new(),
            hardware: Mutex::default(),
            copies: Mutex::default(),
            lost: OnceLock::new(),
        })
    }

    /// Host memory that this GPU can use.
    ///
    /// # Safety
    /// No byte is read before it is written.
    pub(super) unsafe fn allocate_host(&self, bytes: usize) -> Result<Allocation> {
        // SAFETY: the caller's promise.
        let allocation = unsafe { self.host_pool.allocate_uninit(bytes) }?;
        allocation.allow_access(&self.gpu.agent)?;
        Ok(allocation)
    }

    /// An unused hardware queue while there can be more, and then the least shared.
    pub(super) fn hardware_queue(&self, priority: Priority) -> Result<Arc<crate::Queue>> {
        let mut hardware = lock(&self.hardware);
        let peers =
            || (hardware.iter().filter(|(rank, _)| *rank == priority)).map(|(_, queue)| queue);
        let idlest = match peers().min_by_key(|queue| Arc::strong_count(queue)) {
            Some(queue)
                if Arc::strong_count(queue) == 1 || peers().count() >= QUEUES_PER_PRIORITY =>
            {
                return Ok(queue.clone());
            }
            idlest => idlest.cloned(),
        };
        // Profiling costs only the packets that have a signal, and cannot be turned on later.
        let options = crate::QueueOptions::new()
            .priority(priority)
            .profiling(true);
        let queue = match crate::Queue::with_options(&self.gpu.agent, options) {
            Ok(queue) => Arc::new(queue),
            Err(error) if error.kind() == ErrorKind::OutOfMemory => return idlest.ok_or(error),
            Err(error) => return Err(error),
        };
        hardware.push((priority, queue.clone()));
        Ok(queue)
    }

    /// Waits for every packet so far, whoever wrote it.
    pub(super) fn wait_for_hardware_queues(&self) -> Result<()> {
        let hardware = lock(&self.hardware).clone();
        hardware.iter().try_for_each(|(_, queue)| queue.wait_idle())
    }

    pub(super) fn note_copy(&self, done: &Signal) {
        let mut copies = lock(&self.copies);
        while copies.front().is_some_and(Signal::is_done) {
            copies.pop_front();
        }
        copies.push_back(done.clone());
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lost.get().is_some()
    }

    /// Runs `work` unless there has been a fault. If there is one, it stops the device first.
    #[inline]
    pub(super) fn guard<T>(self: &Arc<Self>, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if let Some(error) = self.lost.get() {
            return Err(error.clone());
        }
        match crate::fault::check().and_then(|()| work()) {
            Err(error) if error.kind() == ErrorKind::DeviceLost => Err(self.lose(error)),
            outcome => outcome,
        }
    }

    /// Returns once the device no longer touches memory. A queue error halts that queue alone.
    #[cold]
    fn lose(self: &Arc<Self>, error: Error) -> Error {
        let stop = || {
            // Stuck copies go on polling their signals, and ROCr can hang destroying a queue.
            mem::forget(self.clone());
            for (_, queue) in lock(&self.hardware).iter() {
                // Nothing more can be done for a queue that will not stop.
                let _ = queue.inactivate();
            }
            self.let_copies_end();
            error
        };
        self.lost.get_or_init(stop).clone()
    }

    /// A copy cannot be cancelled.
    fn let_copies_end(&self) {
        let mut progress = Instant::now();
        loop {
            let mut copies = lock(&self.copies);
            let before = copies.len();
            copies.retain(|copy| !copy.is_done());
            if copies.len() < before {
                progress = Instant::now();
            }
            if copies.is_empty() || progress.elapsed() > COPY_PATIENCE {
                return;
            }
            drop(copies);
            thread::sleep(Duration::from_millis(5));
        }
    }
}
