//! What the portable API asks of a runtime. Mechanism only: all policy lives above.
//!
//! # The contract
//!
//! The portable layer validates. A back end may assume that:
//! - no size, extent or grid is zero, and every range lies inside live memory of this device (or
//!   of a peer that [`Device::enable_access`] accepted);
//! - a launch matches the kernel's [`Signature`] and is within its and the device's limits;
//! - memory, modules, kernels and graphs outlive every command that uses them, and a queue is
//!   finished before it is dropped;
//! - calls that put something on one queue are never concurrent with each other, though
//!   [`Queue::finish`] and any call on an event may be concurrent with anything;
//! - the process is not a forked child, except in `Drop`.
//!
//! A back end must:
//! - keep each object's parent alive, so that any drop order is right;
//! - run a queue's commands in order, each seeing all that the earlier ones wrote, and start them
//!   without a further call;
//! - leave nothing queued by a call that fails, and never panic, abort or hang: a device fault is
//!   a [`DeviceLost`](crate::ErrorKind::DeviceLost) error from the waits;
//! - give `DeviceLost` from a wait only when the device no longer touches memory;
//! - not allocate on the heap in a steady stream of launches.

#![allow(
    missing_docs,
    reason = "a member that its name explains has no comment"
)]

mod code;
mod command;
mod description;
mod image;
mod parameter;
mod poll;

use std::any::Any;
use std::path::PathBuf;
use std::ptr::NonNull;
use std::sync::Arc;
use std::time::Duration;

pub use code::*;
pub use command::*;
pub use description::*;
pub use image::*;
use kernarg_readers::Image;
pub use parameter::*;
pub use poll::sleep_until;

pub use crate::options::QueueSettings;
pub use crate::sampler::Sampling;
use crate::{QueueOptions, Result, error};

/// A device that has been listed. It holds no context, and lives as long as the process.
pub trait Adapter: Any + Send + Sync {
    fn description(&self) -> &Description;

    /// Makes the context. It is dropped with the user's last handle, and may be opened again.
    fn open(&self) -> Result<Box<dyn Device>>;
}

/// An open device.
pub trait Device: Any + Send + Sync {
    fn queue(&self, options: QueueOptions) -> Result<Box<dyn Queue>>;

    /// Allocates uninitialised memory, aligned to 128 bytes or more. Running out is an
    /// `OutOfMemory` error.
    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn Memory>>;

    /// Allocates an uninitialised image, whose address means nothing. `None` if the runtime has none.
    fn image(&self, _layout: &ImageLayout) -> Result<Option<Box<dyn Memory>>> {
        Ok(None)
    }

    /// The bytes of a sampler as a kernel's argument, which last as long as the device. `None` means that
    /// it is no argument of its own, but part of the image before it.
    fn sampler(&self, _sampling: Sampling) -> Result<Option<u64>> {
        Ok(None)
    }

    /// The bytes still to be had, if the runtime tells.
    fn free_memory(&self) -> Result<Option<u64>> {
        Ok(None)
    }

    /// Lets this device's copies address `memory`, which is of another device of any runtime.
    /// `false` means that they cannot.
    fn enable_access(&self, _memory: &dyn Memory) -> Result<bool> {
        Ok(false)
    }

    /// `address`, which is in `memory`, as other libraries take it: a pointer, or on OpenCL always
    /// a `cl_mem` and an offset.
    fn export(&self, _memory: &dyn Memory, address: Address) -> Result<Address> {
        Ok(Address {
            base: address.pointer(),
            offset: 0,
        })
    }

    /// As [`Self::export`], with a handle of its own, where the runtime counts a handle's users.
    /// The second result is our share in it. `owner` is dropped once the handle and all the work
    /// on it are gone.
    fn export_counted(
        &self,
        _memory: &dyn Memory,
        _address: Address,
        _owner: Share,
    ) -> Result<Option<(Address, Share)>> {
        Ok(None)
    }

    /// Blocks until the work that other libraries have queued on this device has run, as far as
    /// the runtime can see it.
    fn finish_foreign_work(&self) -> Result<()> {
        Ok(())
    }

    /// Makes the later work on another library's `stream`, as DLPack numbers it, wait for `event`.
    /// `false` means that the host must do the waiting.
    ///
    /// # Safety
    /// That is a live stream of this device.
    unsafe fn order_foreign(&self, _stream: isize, _event: &dyn Event) -> Result<bool> {
        Ok(false)
    }

    /// The reverse of [`Self::export`], for another library's `bytes`.
    ///
    /// # Safety
    /// `foreign` is live memory of this runtime.
    unsafe fn import(&self, foreign: Address, _bytes: usize) -> Result<Address> {
        Ok(foreign)
    }

    /// Names what builds `format` for this device, with its version, for the cache's key. An
    /// error says why the format is not taken, or what to install.
    fn compiler(&self, format: Format) -> Result<String>;

    /// If what builds `format` is no part of the driver, the variables that steer the search for
    /// it. The cache then goes by these and [`Self::compiler_file`], and a hit does not open it.
    fn compiler_variables(&self, _format: Format) -> Option<&'static [&'static str]> {
        None
    }

    /// The file of that separate compiler. It is asked for only after a build that used it.
    fn compiler_file(&self) -> Option<PathBuf> {
        None
    }

    /// Whether compiled code is left to the driver's own cache. [`Module::binary`] then gives only
    /// signatures, which come back as [`Build::signatures`].
    fn keeps_binaries(&self) -> bool {
        false
    }

    /// Loads an image that needs no compiler and no linker. `None` means that this one does, and
    /// is for the back end's [`BuildModule`].
    fn load(&self, _image: &Image, _options: &Build<'_>) -> Result<Option<Box<dyn Module>>> {
        Ok(None)
    }

    /// Makes a native graph of `steps`, if the runtime has graphs and takes these. Otherwise they
    /// are submitted singly.
    fn graph(&self, _steps: &[Step<'_>]) -> Result<Option<Box<dyn Graph>>> {
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum MemoryKind {
    /// The device's own.
    Device,
    /// Host memory that copies reach at full speed. The host may use it whenever no command does.
    Pinned,
    /// Memory that kernels and, between [`Queue::map`] and [`Queue::unmap`], the host address.
    Shared,
}

/// Keeps something alive until it is dropped.
pub type Share = Box<dyn Send + Sync>;

/// One allocation, freed on drop.
pub trait Memory: Any + Send + Sync {
    /// Where kernels find it. Pinned memory has an address only if a kernel's writes to it reach
    /// the host by the end of the kernel.
    fn address(&self) -> Option<Address>;

    /// Where the host finds pinned and shared memory.
    fn host(&self) -> Option<NonNull<u8>>;

    /// The bytes of an image as a kernel's argument, which last as long as it does. With `sampling` the
    /// kernel reads it in that way, and without that it may write it.
    fn image_argument(&self, _sampling: Option<Sampling>) -> Result<u64> {
        Err(error!(InvalidArgument, "the memory is no image"))
    }
}

/// Why an event is recorded.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Purpose {
    /// To order queues, or for a short wait. It should be as cheap as can be, and may spin.
    Ordering,
    /// For the user. A wait on it sleeps, and it has a time if the queue was made with timing.
    User,
}

/// An in-order stream of commands.
pub trait Queue: Any + Send + Sync {
    /// Queues a command.
    ///
    /// # Safety
    /// The module's contract holds, and host memory in the command stays valid until it has run.
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()>;

    /// As [`Self::submit`], with the command's own event for [`Purpose::Ordering`] if it has one.
    /// That spares a [`Self::record`], which may take a place in the driver's queue.
    ///
    /// # Safety
    /// As for [`Self::submit`].
    unsafe fn submit_with_event(&self, command: &Command<'_>) -> Result<Option<Arc<dyn Event>>> {
        // SAFETY: the caller's promise.
        unsafe { self.submit(command) }.map(|()| None)
    }

    /// Queues the vendor's strided copy. `false` means that it has none for this shape.
    ///
    /// # Safety
    /// As for [`Self::submit`].
    unsafe fn copy_box(&self, _copy: &BoxCopy) -> Result<bool> {
        Ok(false)
    }

    /// Queues a copy to or from one of this device's images.
    ///
    /// # Safety
    /// As for [`Self::submit`].
    unsafe fn copy_image(&self, _copy: &ImageCopy<'_>) -> Result<()> {
        Err(error!(Unsupported, "the runtime has no images"))
    }

    /// Called on a thread before and after foreign work that it puts on [`Self::handle`].
    fn follow_thread(&self) -> Result<()> {
        Ok(())
    }

    /// Calls `work`, which does not unwind, with the handle of a queue that only keeps what is put
    /// on it. `None`, with no call, means that the runtime cannot. It may be concurrent with anything.
    fn capture(
        &self,
        _work: &mut dyn FnMut(*mut std::ffi::c_void),
    ) -> Result<Option<Box<dyn Captured>>> {
        Ok(None)
    }

    /// An event that completes after all that was queued so far, foreign work included.
    fn record(&self, purpose: Purpose) -> Result<Arc<dyn Event>>;

    /// Makes later commands wait for `event`, which may be of any device of any runtime, and keeps
    /// it alive as long as the driver needs. `false` means that the host must do the waiting.
    fn wait_for(&self, event: &Arc<dyn Event>) -> Result<bool>;

    /// Blocks until all that was queued has run, and reports a command that failed.
    fn finish(&self) -> Result<()>;

    /// Whether another library is capturing this queue, so that commands go into its graph. Events
    /// and waits then fail, and leave the capture whole.
    fn is_captured(&self) -> Result<bool> {
        Ok(false)
    }

    /// Whether the host may use shared memory only between [`Self::map`] and [`Self::unmap`].
    fn needs_mapping(&self) -> bool {
        false
    }

    /// Queues what must precede the host's use of shared memory.
    ///
    /// # Safety
    /// The `bytes` at `at` are live shared memory, and the queue [needs](Self::needs_mapping) this.
    unsafe fn map(&self, _at: Address, _bytes: usize, _write: bool) -> Result<()> {
        Ok(())
    }

    /// Queues the end of the host's use.
    ///
    /// # Safety
    /// `at` was given to [`Self::map`].
    unsafe fn unmap(&self, _at: Address) -> Result<()> {
        Ok(())
    }

    /// The `CUstream`, `cl_command_queue` or `hsa_queue_t *`; null on the cpu device.
    fn handle(&self) -> *mut std::ffi::c_void;
}

/// A point in a queue. It may outlive the queue, and may be dropped before it completes.
pub trait Event: Any + Send + Sync {
    fn is_complete(&self) -> Result<bool>;

    /// Whether it has completed with no failure. A failure is left for the other calls to report.
    fn has_run(&self) -> bool {
        self.is_complete().unwrap_or(false)
    }

    fn wait(&self) -> Result<()>;

    /// The device's time from `earlier` to this, or zero if that is negative. Both are complete
    /// [`Purpose::User`] events of this device's timing queues.
    fn since(&self, earlier: &dyn Event) -> Result<Duration>;
}

/// Recorded steps, always replayed on one queue.
pub trait Graph: Any + Send + Sync {
    /// Replaces step `index` by one of the same variant (a launch: of the same kernel), for
    /// later replays only. `false` means that the graph must be made anew.
    fn update(&mut self, index: usize, action: &Action<'_>) -> Result<bool>;

    /// Queues all the steps, between the queue's earlier and later work. It counts as a call that puts
    /// something on `queue`.
    ///
    /// # Safety
    /// As for [`Queue::submit`], for each command.
    unsafe fn replay(&mut self, queue: &dyn Queue) -> Result<()>;
}

/// A back end's own device, for its [`BuildModule`].
pub fn own_device<T: Device>(device: &dyn Device) -> Result<&T> {
    downcast(device).ok_or_else(|| error!(WrongDevice, "the device is of another runtime"))
}

/// A back end's own type behind one of the traits, or `None` if it is another back end's.
#[inline]
pub fn downcast<T: Any>(object: &dyn Any) -> Option<&T> {
    object.downcast_ref()
}
