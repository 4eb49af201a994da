//! Contexts, and making one current for a while.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::ptr;
use std::sync::{Arc, Weak};

use kernarg_hal::{Ownership, Result, bail};

use super::device::version_of;
use super::status::{ask, call, driver, get};
use super::sys::{Api, CUcontext};
use super::{Device, Version};

/// A device's address space, with the modules, streams and memory in it. Clones are the same
/// context.
#[doc(alias = "CUcontext")]
#[derive(Clone, Debug)]
pub struct Context(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    raw: CUcontext,
    device: Device,
    driver: Version,
    release: Release,
}

#[derive(Debug)]
enum Release {
    Primary,
    Destroy,
    Nothing,
}

// SAFETY: a context may be current on any number of threads, and the driver locks it.
unsafe impl Send for Inner {}
// SAFETY: as above.
unsafe impl Sync for Inner {}

impl Context {
    /// Retains the device's primary context, which the CUDA runtime and its libraries use too.
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    pub fn primary(device: Device) -> Result<Self> {
        let driver = version_of(device.api)?;
        // SAFETY: the call only writes its result.
        let raw = unsafe { get!(device.api, cuDevicePrimaryCtxRetain(device.as_raw()))? };
        let release = Release::Primary;
        Ok(Self(Arc::new(Inner {
            raw,
            device,
            driver,
            release,
        })))
    }

    /// Wraps another library's context. An owned one is destroyed with the last clone; on error
    /// it stays the caller's.
    ///
    /// # Safety
    /// `raw` is a live context. If it is borrowed, it outlives the result and all that is made
    /// from that. If it is owned, `cuCtxCreate` made it and nothing else destroys it.
    pub unsafe fn from_raw(raw: CUcontext, ownership: Ownership) -> Result<Self> {
        if raw.is_null() {
            bail!(InvalidArgument, "the CUDA context is null");
        }
        let api = driver()?;
        let device = {
            // SAFETY: the caller promises a live context.
            let _current = unsafe { Current::new(api, raw)? };
            // SAFETY: the call only writes its result.
            Device::from_raw(unsafe { get!(api, cuCtxGetDevice())? })?
        };
        let driver = version_of(api)?;
        let release = match ownership {
            Ownership::Owned => Release::Destroy,
            Ownership::Borrowed => Release::Nothing,
        };
        Ok(Self(Arc::new(Inner {
            raw,
            device,
            driver,
            release,
        })))
    }

    /// The driver's handle, valid while a clone lives.
    pub fn as_raw(&self) -> CUcontext {
        self.0.raw
    }

    /// The device that this context is on.
    pub fn device(&self) -> Device {
        self.0.device
    }

    /// Whether this is its device's primary context.
    #[doc(alias = "cuDevicePrimaryCtxGetState")]
    pub fn is_primary(&self) -> Result<bool> {
        let (device, mut active) = (self.device(), 0);
        // SAFETY: the call only writes its results.
        unsafe {
            call!(
                self.api(),
                cuDevicePrimaryCtxGetState(device.as_raw(), &mut 0, &mut active)
            )?
        };
        Ok(active != 0 && Self::primary(device)? == *self)
    }

    /// Runs `work` with this context current, as cuFFT, cuBLAS and raw driver calls need, and
    /// then puts back the one that was.
    #[doc(alias = "cuCtxPushCurrent", alias = "cuCtxPopCurrent")]
    pub fn with_current<R>(&self, work: impl FnOnce() -> R) -> Result<R> {
        let _current = self.enter()?;
        Ok(work())
    }

    /// Blocks until all work in this context has run.
    #[doc(alias = "cuCtxSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: the call takes nothing.
        crate::capture::between_captures(|| unsafe { call!(self.enter()?, cuCtxSynchronize()) })
    }

    /// The bytes of the device's memory that no process has taken.
    #[doc(alias = "cuMemGetInfo")]
    pub fn free_memory(&self) -> Result<usize> {
        // SAFETY: the call only writes its results.
        unsafe { get!(self.enter()?, cuMemGetInfo_v2(&mut 0)) }
    }

    /// The priorities of streams. The range starts with the most urgent.
    #[doc(alias = "cuCtxGetStreamPriorityRange")]
    pub fn stream_priorities(&self) -> Result<RangeInclusive<i32>> {
        let mut greatest = 0;
        // SAFETY: the call only writes its results.
        let least = unsafe { get!(self.enter()?, cuCtxGetStreamPriorityRange(&mut greatest))? };
        Ok(greatest..=least)
    }

    /// Lets this context's kernels address the memory of `peer`, if they cannot already.
    #[doc(alias = "cuCtxEnablePeerAccess")]
    pub fn enable_peer_access(&self, peer: &Self) -> Result<()> {
        // SAFETY: both contexts are alive.
        unsafe {
            ask!(
                self.enter()?,
                cuCtxEnablePeerAccess(peer.as_raw(), 0),
                CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED
            )
        }
        .map(drop)
    }

    #[inline]
    pub(super) fn api(&self) -> &'static Api {
        self.0.device.api
    }

    #[inline]
    pub(crate) fn driver_version(&self) -> Version {
        self.0.driver
    }

    /// Makes this context current until the result is dropped.
    #[inline]
    pub(super) fn enter(&self) -> Result<Current<'_>> {
        // SAFETY: the result borrows `self`, which keeps the context alive.
        unsafe { Current::new(self.api(), self.0.raw) }
    }

    /// Fails unless `other`, the context of a `what`, is this one.
    #[inline]
    pub(super) fn expect(&self, other: &Self, what: &str) -> Result<()> {
        if self != other {
            bail!(WrongDevice, "the {what} belongs to another CUDA context");
        }
        Ok(())
    }

    pub(crate) fn downgrade(&self) -> WeakContext {
        WeakContext(Arc::downgrade(&self.0))
    }
}

impl PartialEq for Context {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.raw == other.0.raw
    }
}

impl Eq for Context {}

impl Drop for Inner {
    fn drop(&mut self) {
        let api = self.device.api;
        // SAFETY: `release` says what this value holds, and nothing made from it is left.
        let _ = unsafe {
            match self.release {
                Release::Primary => call!(api, cuDevicePrimaryCtxRelease_v2(self.device.as_raw())),
                Release::Destroy => call!(api, cuCtxDestroy_v2(self.raw)),
                Release::Nothing => Ok(()),
            }
        };
    }
}

/// Names a context without keeping it. A primary context that is made anew has its old handle, so
/// that would not do.
pub(crate) struct WeakContext(Weak<Inner>);

impl WeakContext {
    pub(crate) fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub(crate) fn is(&self, context: &Context) -> bool {
        self.0.as_ptr() == Arc::as_ptr(&context.0)
    }
}

/// The driver, while a context is current on this thread.
pub(super) struct Current<'a> {
    api: &'static Api,
    pushed: bool,
    context: PhantomData<(&'a Context, CUcontext)>,
}

impl Current<'_> {
    /// # Safety
    /// `context` outlives the result.
    #[inline]
    unsafe fn new(api: &'static Api, context: CUcontext) -> Result<Self> {
        // SAFETY: the call only writes its result.
        let pushed = unsafe { get!(api, cuCtxGetCurrent())? } != context;
        if pushed {
            // SAFETY: the caller promises a live context.
            unsafe { call!(api, cuCtxPushCurrent_v2(context))? };
        }
        Ok(Self {
            api,
            pushed,
            context: PhantomData,
        })
    }
}

impl std::ops::Deref for Current<'_> {
    type Target = Api;

    #[inline]
    fn deref(&self) -> &Api {
        self.api
    }
}

impl Drop for Current<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.pushed {
            // SAFETY: this value pushed a context on this thread, which it cannot leave.
            let _ = unsafe { call!(self.api, cuCtxPopCurrent_v2(&mut ptr::null_mut())) };
        }
    }
}
