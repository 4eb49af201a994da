//! The wrappers behind the adapter's objects, and the adapter's objects around foreign handles.

use std::sync::Arc;

use kernarg_hal::Result;
use kernarg_hal::backend::{self, downcast};

use super::device::Device;
use super::event::Event;
use super::memory::Memory;
use super::queue::Queue;
use crate::sys::hsa_queue_t;
use crate::{Agent, Allocation, Signal};

impl Device {
    /// Its agent.
    pub fn agent(&self) -> &Agent {
        &self.context.gpu.agent
    }

    /// A queue that puts its packets on `hardware`, which is of this agent.
    pub fn adopt_queue(&self, hardware: crate::Queue) -> Result<Box<dyn backend::Queue>> {
        hardware.check()?;
        let queue = Queue::new(&self.context, Arc::new(hardware), false);
        queue.expose()?;
        Ok(Box::new(queue))
    }

    /// An event that completes when `signal` reaches 0.
    pub fn adopt_signal(&self, signal: Signal) -> Arc<dyn backend::Event> {
        Arc::new(Event::new(&self.context, signal))
    }

    /// Memory that owns `allocation`, which is of this agent.
    pub fn adopt_memory(&self, allocation: Allocation) -> Box<dyn backend::Memory> {
        Box::new(Memory::new(&self.context, allocation, None))
    }
}

/// The hardware queue behind `queue`, for others to write to, unless that is another runtime's.
pub fn expose(queue: &dyn backend::Queue) -> Option<Result<*mut hsa_queue_t>> {
    downcast(queue).map(Queue::expose)
}

/// The signal of `event`, unless that is another runtime's.
pub fn signal_of(event: &dyn backend::Event) -> Option<&Signal> {
    Some(&downcast::<Event>(event)?.signal)
}

/// The executable of `module`, unless that is another runtime's or is several.
pub fn executable_of(module: &dyn backend::Module) -> Option<&crate::Executable> {
    Some(&downcast::<super::module::Module>(module)?.executable)
}

/// The wrapper of `kernel`, unless that is another runtime's.
pub fn wrapper_of(kernel: &dyn backend::Kernel) -> Option<&crate::Kernel> {
    super::module::kernel_of(kernel)
        .ok()
        .map(|kernel| &**kernel)
}
