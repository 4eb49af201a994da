//! User-mode queues.

use std::mem::ManuallyDrop;
use std::ptr::{self, NonNull};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use kernarg_hal::sync::lock;
use kernarg_hal::{Ownership, Priority, Result, bail, fork};

use super::ring::Kernargs;
use super::signal::FAULT_POLL;
use super::status::{call, query};
use super::sys::{hsa_amd_queue_priority_t, hsa_queue_t, hsa_queue_type_t};
use super::{
    Agent, AgentKind, Barrier, Condition, Dispatch, Packet, Signal, SignalPool, Writer, fault,
};

/// The settings for [`Queue::with_options`].
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct QueueOptions {
    size: Option<u32>,
    priority: Priority,
    profiling: bool,
}

impl QueueOptions {
    /// 4096 packets, normal priority and no profiling.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how many packets the ring holds: a power of two within [`Agent::queue_sizes`].
    pub fn size(self, packets: u32) -> Self {
        let size = Some(packets);
        Self { size, ..self }
    }

    /// Sets the priority.
    #[doc(alias = "hsa_amd_queue_set_priority")]
    pub fn priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Makes packets leave their times in their completion signals, for
    /// [`Agent::dispatch_time`].
    #[doc(alias = "hsa_amd_profiling_set_profiler_enabled")]
    pub fn profiling(self, profiling: bool) -> Self {
        Self { profiling, ..self }
    }
}

/// A ring of AQL packets that a GPU works through, with a ring of kernel arguments beside it.
///
/// Any number of threads may submit at once, and each one's packets keep their order. A
/// submission allocates nothing, and blocks while either ring is full. Dropping the queue waits
/// for its packets.
#[doc(alias = "hsa_queue_t")]
#[derive(Debug)]
pub struct Queue {
    raw: NonNull<hsa_queue_t>,
    size: u32,
    ownership: Ownership,
    inactive: AtomicBool,
    /// Leaked if the queue can be neither drained nor stopped.
    resources: ManuallyDrop<Resources>,
    agent: Agent,
}

#[derive(Debug)]
struct Resources {
    kernargs: Mutex<Kernargs>,
    signals: SignalPool,
}

impl Resources {
    fn new(agent: &Agent) -> Result<Self> {
        let signals = SignalPool::new(agent.runtime());
        // The drop takes a signal, and has no way to fail.
        signals.take(0)?;
        let kernargs = Mutex::new(Kernargs::new(agent)?);
        Ok(Self { kernargs, signals })
    }
}

// SAFETY: a queue belongs to no thread, and its rings are written under a lock.
unsafe impl Send for Queue {}
// SAFETY: as above.
unsafe impl Sync for Queue {}

impl Queue {
    /// A queue with the default options.
    #[doc(alias = "hsa_queue_create")]
    pub fn new(agent: &Agent) -> Result<Self> {
        Self::with_options(agent, QueueOptions::new())
    }

    /// A queue with these options.
    pub fn with_options(agent: &Agent, options: QueueOptions) -> Result<Self> {
        use hsa_amd_queue_priority_t as Level;

        fault::check()?;
        if agent.kind() != AgentKind::Gpu {
            bail!(
                InvalidArgument,
                "this agent is not a GPU, so it has no queues"
            );
        }
        let sizes = agent.queue_sizes()?;
        let size = (options.size).unwrap_or(4096.max(*sizes.start()).min(*sizes.end()));
        if !size.is_power_of_two() || !sizes.contains(&size) {
            bail!(
                OutOfRange,
                "a queue's size must be a power of two in {sizes:?}, not {size}"
            );
        }
        let resources = Resources::new(agent)?;
        let api = agent.runtime().api();
        // SAFETY: the agent is live, the callback uses no data, and the result is a pointer that
        // is not null.
        let raw: *mut hsa_queue_t = unsafe {
            query!(
                api,
                hsa_queue_create(
                    agent.as_raw(),
                    size,
                    hsa_queue_type_t::HSA_QUEUE_TYPE_MULTI.0,
                    Some(fault::on_queue_error),
                    ptr::null_mut(),
                    u32::MAX,
                    u32::MAX,
                )
            )
        }?;
        // SAFETY: it is new.
        let queue = unsafe { Self::wrap(agent, raw, Ownership::Owned, resources) }?;
        let level = match options.priority {
            Priority::Low => Some(Level::HSA_AMD_QUEUE_PRIORITY_LOW),
            Priority::High => Some(Level::HSA_AMD_QUEUE_PRIORITY_HIGH),
            _ => None,
        };
        // A priority is a hint, which a runtime without them ignores.
        if let Some(level) = level.filter(|_| api.has("hsa_amd_queue_set_priority")) {
            // SAFETY: the queue is live.
            unsafe { call!(api, hsa_amd_queue_set_priority(raw, level)) }?;
        }
        if options.profiling {
            // SAFETY: the queue is live, and has had no packet.
            unsafe { call!(api, hsa_amd_profiling_set_profiler_enabled(raw, 1)) }?;
        }
        Ok(queue)
    }

    /// Wraps a queue, which others may go on writing to. Its errors go to the callback that it
    /// was made with, so waits do not hear of them. On an error the queue is still the caller's.
    ///
    /// # Safety
    /// `raw` is a kernel dispatch queue of `agent`'s that takes several producers, or has no
    /// other. If it is borrowed it outlives this. If it is owned, nothing else destroys it.
    pub unsafe fn from_raw(
        agent: &Agent,
        raw: *mut hsa_queue_t,
        ownership: Ownership,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::wrap(agent, raw, ownership, Resources::new(agent)?) }
    }

    /// # Safety
    /// As for [`Self::from_raw`].
    unsafe fn wrap(
        agent: &Agent,
        raw: *mut hsa_queue_t,
        ownership: Ownership,
        resources: Resources,
    ) -> Result<Self> {
        let Some(raw) = NonNull::new(raw) else {
            bail!(InvalidArgument, "the queue's pointer is null");
        };
        Ok(Self {
            raw,
            // SAFETY: the caller's promise.
            size: unsafe { (*raw.as_ptr()).size },
            ownership,
            inactive: AtomicBool::new(false),
            resources: ManuallyDrop::new(resources),
            agent: agent.clone(),
        })
    }

    /// The handle. Others may write packets to it, as to any queue with several producers.
    #[inline]
    pub fn as_raw(&self) -> *mut hsa_queue_t {
        self.raw.as_ptr()
    }

    /// Waits for the packets, and gives up the handle. It lasts while the runtime runs.
    pub fn into_raw(mut self) -> Result<*mut hsa_queue_t> {
        self.wait_idle()?;
        self.ownership = Ownership::Borrowed;
        Ok(self.as_raw())
    }

    /// The GPU that runs its packets.
    #[inline]
    pub fn agent(&self) -> &Agent {
        &self.agent
    }

    /// How many packets the ring holds.
    #[inline]
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Submits a kernel. Its arguments are copied, checked for count and size, and joined by the
    /// hidden ones. What it prints is written out before any later packet starts.
    ///
    /// # Safety
    /// The kernel is sound to run with these arguments and this grid. Until the packet has
    /// completed, the kernel, the signal and all memory that the kernel uses stay alive, and
    /// nothing races with it.
    pub unsafe fn dispatch(&self, dispatch: &Dispatch<'_>) -> Result<()> {
        let Dispatch {
            kernel,
            shape,
            header,
            completion,
            ..
        } = *dispatch;
        if kernel.agent() != &self.agent {
            bail!(
                WrongDevice,
                "kernel `{}` was loaded for another agent",
                kernel.name()
            );
        }
        kernel.check(&shape, dispatch.arguments)?;
        let mut writer = self.writer()?;
        // SAFETY: the caller's promise.
        unsafe {
            if shape.grid.contains(&0) {
                return writer.barrier(header, &[] as &[Signal], completion);
            }
            writer.dispatch(kernel, |kernargs| {
                let arguments = dispatch.arguments.iter().copied();
                Ok((kernel.encode(header, &shape, arguments, kernargs)?).completing(completion))
            })
        }
    }

    /// Submits a barrier.
    ///
    /// # Safety
    /// The signals stay alive until the packet has completed.
    pub unsafe fn barrier(&self, barrier: &Barrier<'_>) -> Result<()> {
        let Barrier {
            dependencies,
            any,
            header,
            completion,
        } = *barrier;
        if !any {
            // SAFETY: the caller's promise.
            return unsafe { self.writer()?.barrier(header, dependencies, completion) };
        }
        if !(1..=Packet::DEPENDENCIES).contains(&dependencies.len()) {
            let count = dependencies.len();
            bail!(
                OutOfRange,
                "a barrier waits for any of one to five signals, not of {count}"
            );
        }
        let packet = Packet::barrier(header, true, dependencies.iter().copied());
        // SAFETY: the caller's promise.
        unsafe { self.writer()?.publish(&packet.completing(completion)) }
    }

    /// Blocks until every packet submitted so far has completed, and the host sees its writes.
    pub fn wait_idle(&self) -> Result<()> {
        let idle = self.resources.signals.take(1)?;
        // SAFETY: the pool keeps the signal until the queue has stopped.
        unsafe { self.barrier(&Barrier::all(&[]).completion(&idle)) }?;
        // If the wait fails the packet may yet complete, so the signal must not be reused.
        let idle = ManuallyDrop::new(idle);
        self.wait_for(&idle)?;
        drop(ManuallyDrop::into_inner(idle));
        Ok(())
    }

    /// Stops the queue for good. Packets that have not completed never will, and later calls
    /// fail.
    #[doc(alias = "hsa_queue_inactivate")]
    pub fn inactivate(&self) -> Result<()> {
        fork::check()?;
        self.inactive.store(true, Ordering::Release);
        // A writer that waits for room sees the flag and leaves, so none rings a dead doorbell.
        let _alone = lock(&self.resources.kernargs);
        // SAFETY: the queue is live.
        unsafe {
            call!(
                self.agent.runtime().api(),
                hsa_queue_inactivate(self.as_raw())
            )
        }
    }

    /// Fails if packets would not run.
    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        fault::check()?;
        if self.inactive.load(Ordering::Acquire) {
            bail!(DeviceLost, "the queue has been inactivated");
        }
        Ok(())
    }

    /// Waits for a signal that one of this queue's packets completes.
    pub(super) fn wait_for(&self, signal: &Signal) -> Result<()> {
        while signal
            .wait_timeout(Condition::Equal(0), FAULT_POLL)?
            .is_none()
        {
            self.check()?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn writer(&self) -> Result<Writer<'_>> {
        fork::check()?;
        let kernargs = lock(&self.resources.kernargs);
        self.check()?;
        Ok(Writer::new(self, kernargs))
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if fork::happened() {
            return;
        }
        let mut stopped = self.wait_idle().is_ok();
        if self.ownership == Ownership::Owned {
            if fault::is_permanent() {
                stopped = self.inactivate().is_ok();
            } else {
                let api = self.agent.runtime().api();
                // SAFETY: we own the queue. Once this returns, its callback is not called again.
                stopped |= unsafe { call!(api, hsa_queue_destroy(self.as_raw())) }.is_ok();
                fault::withdraw(self.as_raw());
            }
        }
        if stopped {
            // SAFETY: no packet uses them, and nothing follows this.
            unsafe { ManuallyDrop::drop(&mut self.resources) };
        }
    }
}
