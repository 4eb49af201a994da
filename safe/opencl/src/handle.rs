//! One counted reference to a driver's object.

use std::fmt;

use kernarg_hal::{Ownership, Result};

use super::call::{Driver, call};
use super::sys::*;

pub(super) trait Counted: Copy + fmt::Debug {
    unsafe fn retain(self, driver: &Driver) -> Result<()>;
    unsafe fn release(self, driver: &Driver) -> Result<()>;
}

macro_rules! counted {
    ($($handle:ty: $retain:ident, $release:ident;)*) => {$(
        impl Counted for $handle {
            unsafe fn retain(self, driver: &Driver) -> Result<()> {
                // SAFETY: the caller's handle is live.
                unsafe { call!(driver, $retain(self)) }
            }

            unsafe fn release(self, driver: &Driver) -> Result<()> {
                // SAFETY: the caller gives up a reference that it holds.
                unsafe { call!(driver, $release(self)) }
            }
        }
    )*};
}

counted! {
    cl_command_queue: clRetainCommandQueue, clReleaseCommandQueue;
    cl_context: clRetainContext, clReleaseContext;
    cl_device_id: clRetainDevice, clReleaseDevice;
    cl_event: clRetainEvent, clReleaseEvent;
    cl_kernel: clRetainKernel, clReleaseKernel;
    cl_mem: clRetainMemObject, clReleaseMemObject;
    cl_program: clRetainProgram, clReleaseProgram;
    cl_sampler: clRetainSampler, clReleaseSampler;
}

pub(super) struct Handle<T: Counted> {
    pub(super) driver: &'static Driver,
    pub(super) raw: T,
}

// SAFETY: OpenCL's calls may come from any thread. The exceptions change a kernel, and their
// wrappers take `&mut`.
unsafe impl<T: Counted> Send for Handle<T> {}
// SAFETY: as above.
unsafe impl<T: Counted> Sync for Handle<T> {}

impl<T: Counted> Handle<T> {
    /// # Safety
    /// The caller holds a reference to `raw`, and gives it up.
    pub(super) unsafe fn new(driver: &'static Driver, raw: T) -> Self {
        Self { driver, raw }
    }

    /// # Safety
    /// `raw` is live, and if it is `Owned`, as for [`Self::new`].
    pub(super) unsafe fn adopt(
        driver: &'static Driver,
        raw: T,
        ownership: Ownership,
    ) -> Result<Self> {
        if ownership == Ownership::Borrowed {
            // SAFETY: the caller's handle is live.
            unsafe { raw.retain(driver)? };
        }
        Ok(Self { driver, raw })
    }
}

impl<T: Counted> Drop for Handle<T> {
    fn drop(&mut self) {
        // SAFETY: we hold a reference. If the call fails the object leaks.
        let _ = unsafe { self.raw.release(self.driver) };
    }
}

impl<T: Counted> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}
