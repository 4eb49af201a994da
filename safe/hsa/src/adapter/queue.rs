//! The portable queue.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{BoxCopy, Command, Event as _, Place, Purpose, downcast};
use kernarg_hal::sync::lock;
use kernarg_hal::{ErrorKind, Result, backend, bail};

use super::context::Context;
use super::dispatch::{Dispatch, IN_ORDER};
use super::event::Event;
use super::fill::fill;
use super::order::Order;
use crate::{Location, Pitch};

pub(super) struct Queue {
    order: Mutex<Order>,
    hardware: Arc<crate::Queue>,
    context: Arc<Context>,
    timing: bool,
}

impl Queue {
    pub(super) fn new(context: &Arc<Context>, hardware: Arc<crate::Queue>, timing: bool) -> Self {
        Self {
            order: Mutex::new(Order::new(context, hardware.clone())),
            hardware,
            context: context.clone(),
            timing,
        }
    }

    #[inline]
    pub(super) fn ordered<T>(&self, work: impl FnOnce(&mut Order) -> Result<T>) -> Result<T> {
        self.context.guard(|| work(&mut lock(&self.order)))
    }

    /// The hardware queue, for others to write to.
    pub(super) fn expose(&self) -> Result<*mut crate::sys::hsa_queue_t> {
        self.ordered(Order::expose).map(|()| self.hardware.as_raw())
    }

    /// Shared and peer memory are named as this GPU's, so that its engines do the copy.
    fn locate(&self, place: Place) -> Result<Location<'_>> {
        Ok(match place {
            Place::Device(address) => Location::new(&self.context.gpu.agent, address.pointer()),
            Place::Pinned(pointer) => Location::new(
                self.context.host_pool.owner(),
                pointer.expose_provenance() as u64,
            ),
            Place::Pageable(_) => bail!(Unsupported, "a GPU cannot reach pageable memory"),
        })
    }
}

impl backend::Queue for Queue {
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()> {
        match (Dispatch::new(&self.context, command)?, *command) {
            (Some(dispatch), _) => self.ordered(|order| {
                let encode = |kernargs: &mut [u8]| dispatch.encode(IN_ORDER, kernargs);
                // SAFETY: the caller's promise, and the context keeps its own kernels.
                unsafe { order.packets()?.dispatch(dispatch.kernel, encode) }
            }),
            (None, Command::Copy { from, to, bytes }) => {
                let (to, from) = (self.locate(to)?, self.locate(from)?);
                // SAFETY: the caller's promise, and the order holds the signals.
                let start = |after: &[&_], done: &_| unsafe {
                    crate::copy_async(to, from, bytes, after, done)
                };
                self.ordered(|order| order.copy(to, None, start))
            }
            (None, Command::Fill { to, pattern, bytes }) => {
                let to = self.locate(Place::Device(to))?;
                // SAFETY: the caller's promise.
                self.ordered(|order| unsafe { fill(&self.context, order, to, pattern, bytes) })
            }
            (None, Command::Launch(_)) => bail!(Unsupported, "the copy engines cannot launch"),
        }
    }

    unsafe fn copy_box(&self, copy: &BoxCopy) -> Result<bool> {
        let [Ok(x), Ok(y), Ok(z)] = copy.extent.map(u32::try_from) else {
            return Ok(false);
        };
        let end = |place, [row, plane]: [usize; 2]| {
            self.locate(place).map(|at| (at, Pitch { row, plane }))
        };
        let (to, from) = (
            end(copy.to, copy.to_pitch)?,
            end(copy.from, copy.from_pitch)?,
        );
        let queued = self.ordered(|order| {
            // SAFETY: the caller's promise, and the order holds the signals.
            order.copy(to.0, None, |after, done| unsafe {
                crate::copy_rect_async(to, from, [x, y, z], after, done)
            })
        });
        match queued.as_ref().map_err(kernarg_hal::Error::kind) {
            // The shape is beyond the engine, or there is no engine, or ROCr has no such call.
            Err(ErrorKind::InvalidArgument | ErrorKind::OutOfMemory | ErrorKind::Unsupported) => {
                Ok(false)
            }
            _ => queued.map(|()| true),
        }
    }

    fn record(&self, purpose: Purpose) -> Result<Arc<dyn backend::Event>> {
        let timed = self.timing && purpose == Purpose::User;
        let signal = self.ordered(if timed { Order::barrier } else { Order::signal })?;
        Ok(Arc::new(Event::new(&self.context, signal)))
    }

    fn wait_for(&self, event: &Arc<dyn backend::Event>) -> Result<bool> {
        // Signals are in host memory, which every GPU reads.
        match downcast::<Event>(&**event) {
            Some(event) => self
                .ordered(|order| order.wait_for(&event.signal))
                .map(|()| true),
            None => Ok(false),
        }
    }

    fn finish(&self) -> Result<()> {
        match self.ordered(Order::signal) {
            Ok(signal) => Event::new(&self.context, signal).wait(),
            // Memory is released after this, so running out of signals must not cut it short.
            Err(_) => self.ordered(Order::drain),
        }
    }

    fn handle(&self) -> *mut c_void {
        // It fails only on a lost device, where no packet runs and the next wait says why.
        let _ = self.expose();
        self.hardware.as_raw().cast()
    }
}
