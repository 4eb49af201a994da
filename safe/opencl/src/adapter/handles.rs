//! The wrappers behind the adapter's objects, and the adapter's objects around foreign handles.

use std::ptr::NonNull;
use std::sync::Arc;

use kernarg_hal::backend::{self, Description, downcast};
use kernarg_hal::{Ownership, Result, bail};

use super::describe::{describe, has_svm};
use super::device::Device;
use super::event::Event;
use super::memory::Memory;
use super::queue::Queue;
use crate::{self as cl, MemoryModel};

impl Device {
    /// A device that works with `device` in `context`.
    pub fn adopt(
        context: &cl::Context,
        device: &cl::Device,
        model: MemoryModel,
    ) -> Result<(Description, Self)> {
        let context = context.narrow(device)?;
        let svm = model == MemoryModel::Svm;
        if svm && !has_svm(device)? {
            bail!(
                Unsupported,
                "{} has no shared virtual memory",
                device.name()?
            );
        }
        let description = describe(device, svm)?;
        let opened = Self::new(context, &description)?;
        Ok((description, opened))
    }

    /// Its context, which has the one device that is used.
    pub fn context(&self) -> &cl::Context {
        &self.0.context
    }

    /// A queue whose work goes to `queue`, which is of this context and device.
    pub fn adopt_queue(&self, queue: cl::Queue) -> Box<dyn backend::Queue> {
        Box::new(Queue::new(&self.0, queue))
    }

    /// An event that completes with `event`, which is of this context.
    pub fn adopt_event(&self, event: cl::Event) -> Arc<dyn backend::Event> {
        Arc::new(Event::foreign(event))
    }

    /// Memory over `buffer`, which is of this context.
    pub fn adopt_buffer(&self, buffer: cl::Buffer) -> Result<Box<dyn backend::Memory>> {
        let base = self.0.base_of(&buffer)?;
        Ok(Box::new(Memory::from_buffer(&self.0, buffer, base)))
    }

    /// Memory over the `bytes` at `pointer`.
    ///
    /// # Safety
    /// They are shared virtual memory of this context, and live as long as the result. If they are
    /// `Owned`, `clSVMAlloc` gave `pointer`.
    pub unsafe fn adopt_svm(
        &self,
        pointer: NonNull<u8>,
        bytes: usize,
        ownership: Ownership,
    ) -> Box<dyn backend::Memory> {
        Box::new(match ownership {
            Ownership::Borrowed => Memory::borrowed(&self.0, pointer.as_ptr() as u64),
            Ownership::Owned => {
                // SAFETY: the caller gives up the allocation.
                let svm = unsafe { cl::Svm::from_raw(self.context(), pointer.cast(), bytes) };
                Memory::from_svm(&self.0, svm, false)
            }
        })
    }
}

/// The OpenCL queue behind `queue`, unless that is another runtime's.
pub fn queue_of(queue: &dyn backend::Queue) -> Option<&cl::Queue> {
    Some(&downcast::<Queue>(queue)?.queue)
}

/// The OpenCL event behind `event`, unless that is another runtime's.
pub fn event_of(event: &dyn backend::Event) -> Option<&cl::Event> {
    Some(&downcast::<Event>(event)?.event)
}

/// The program of `module`, unless that is another runtime's or is several.
pub fn program_of(module: &dyn backend::Module) -> Option<&cl::Program> {
    Some(&downcast::<super::module::Module>(module)?.program)
}

/// A new `cl_kernel` of `kernel`, unless that is another runtime's.
pub fn kernel_like(kernel: &dyn backend::Kernel) -> Option<Result<cl::Kernel>> {
    downcast::<super::kernel::Kernel>(kernel).map(super::kernel::Kernel::another)
}
