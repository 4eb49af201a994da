//! The wrappers behind the adapter's objects, and the adapter's objects around foreign handles.

use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::Result;
use kernarg_hal::backend::{self, Adapter as _, Description, downcast};

use super::device::{Adapter, Device};
use super::event::Event;
use super::memory::Memory;
use super::queue::Queue;
use crate::{Context, DeviceMemory, Stream};

impl Device {
    /// A device that works in `context`.
    pub fn adopt(context: &Context) -> Result<(Description, Self)> {
        let adapter = Adapter::new(context.device())?;
        Ok((
            adapter.description().clone(),
            adapter.open_in(context.clone()),
        ))
    }

    /// Its context.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// A queue on `stream`, which is of this context. With `timing`, its events carry times.
    pub fn adopt_stream(&self, stream: Stream, timing: bool) -> Result<Box<dyn backend::Queue>> {
        Ok(Box::new(Queue::adopt(self, stream, timing)?))
    }

    /// The point at which `event`, of this context, was recorded.
    pub fn adopt_event(&self, event: crate::Event) -> Arc<dyn backend::Event> {
        Arc::new(Event::foreign(event))
    }

    /// An allocation that owns `memory`, which is of this context.
    pub fn adopt_memory<T: Pod>(&self, memory: DeviceMemory<T>) -> Box<dyn backend::Memory> {
        Box::new(Memory::Adopted(memory.into_bytes()))
    }
}

/// The stream of `queue`, unless that is another runtime's.
pub fn stream_of(queue: &dyn backend::Queue) -> Option<&Stream> {
    Some(&downcast::<Queue>(queue)?.stream)
}

/// The CUDA event behind `event`, unless that is another runtime's.
pub fn event_of(event: &dyn backend::Event) -> Option<&crate::Event> {
    Some(&downcast::<Event>(event)?.raw)
}

/// The wrapper of `module`, unless that is another runtime's or is several.
pub fn module_of(module: &dyn backend::Module) -> Option<&crate::Module> {
    Some(&downcast::<super::module::Module>(module)?.module)
}

/// The function of `kernel`, unless that is another runtime's.
pub fn function_of(kernel: &dyn backend::Kernel) -> Option<&crate::Function> {
    Some(&downcast::<super::kernel::Kernel>(kernel)?.function)
}
