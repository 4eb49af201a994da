//! What `kernarg-lang`, `kernarg-cuda-libs` and the `kernarg` command need beyond the API. They pin this crate's version.
//!
//! What would be a method of a public type is a function here, so that it stays out of that type's
//! API.

use std::any::Any;

use kernarg_hal::Result;

pub use crate::args::{Class, Packer, Template};
pub use crate::cpu::HostKernel;
pub use crate::device::{Description, driver, named_runtimes};
pub use crate::grid::{Plan, Shape};
pub use crate::launch::Extras;
pub use crate::memo::Memo;
pub use crate::memory::{ALIGNMENT, Span};
pub use crate::module::{Function, LoadedModule};
pub use crate::queue::{
    FAULT_RECORD_BYTES, LogLayout, Printer, WIDEST_FAULT_RECORD, set_fault_decoder,
};
pub use crate::transfer::{bytes, bytes_mut};
pub use crate::workers::{cores, share};
use crate::{Device, Queue};

/// All that the adapter tells of `device`.
#[inline]
pub fn description(device: &Device) -> &Description {
    device.description()
}

/// The one value of type `T` that `device` has, made at first use. It must not hold a [`Device`].
#[inline]
pub fn extension<T: Any + Default + Send + Sync>(device: &Device) -> &T {
    device.extension()
}

/// The address at which a kernel finds `span`, on a device with pointers.
#[inline]
pub fn pointer_to(span: Span<'_>) -> u64 {
    span.address().unwrap_or_default().pointer()
}

/// Fails unless `span` is of `device`.
#[inline]
pub fn check_owns(device: &Device, span: Span<'_>) -> Result<()> {
    device.check_owns("buffer", span.device())
}

/// Fails if `queue` is recording a graph or is being captured for one, in which `what` has no place.
pub fn check_live(queue: &Queue, what: &str) -> Result<()> {
    queue.live(what).map(drop)
}
