//! A library's object with its workspace, and the one way in which work is queued on it.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use kernarg_core::cuda::Stream;
use kernarg_core::{Args, Buffer, Device, ErrorKind, Ownership, Queue, Result};

use crate::sys::types::cudaStream_t;

/// Held to read while a call is captured for a graph, and to write while an object is destroyed. That
/// waits for the whole device, which is not allowed during any thread's capture.
static CAPTURES: RwLock<()> = RwLock::new(());

/// A library's own object, which its drop destroys.
pub(crate) trait Object: Send + 'static {
    /// Whether its drop waits for other threads, and so may not hold them up.
    const HAS_PEERS: bool = false;
}

pub(crate) struct Handle<O: Object> {
    /// The graphs that have recorded a call share it.
    shared: Arc<Mutex<Shared<O>>>,
    device: Device,
}

struct Shared<O: Object> {
    object: ManuallyDrop<O>,
    /// Each call writes it, so it also orders the calls, and tells when the last has run. It is not empty.
    workspace: Buffer<u8>,
}

/// A call that is about to be queued.
pub(crate) struct Call<'a, O> {
    object: &'a mut O,
    queue: &'a Queue,
}

impl<O: Object> Handle<O> {
    /// `make` runs in the device's context, and gives the object and the bytes of workspace that it needs.
    pub(crate) fn new(device: &Device, make: impl FnOnce() -> Result<(O, usize)>) -> Result<Self> {
        let context = device.as_cuda()?;
        let (object, workspace) = context.with_current(|| {
            let (object, bytes) = make()?;
            // A library sets itself up on the null stream, which no queue waits for.
            // SAFETY: every context has that stream.
            unsafe { Stream::from_raw(context, std::ptr::null_mut(), Ownership::Borrowed) }
                .synchronize()?;
            Result::<_>::Ok((object, device.queue()?.zeros(bytes.max(1))?))
        })??;
        let object = ManuallyDrop::new(object);
        Ok(Self {
            shared: Arc::new(Mutex::new(Shared { object, workspace })),
            device: device.clone(),
        })
    }

    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    /// Gives `work` the object to itself, and a workspace to list among the call's buffers.
    #[inline]
    pub(crate) fn with(
        &self,
        queue: &Queue,
        work: impl FnOnce(Call<'_, O>, &mut Buffer<u8>) -> Result<()>,
    ) -> Result<()> {
        if *queue.device() != self.device {
            let (own, other) = (&self.device, queue.device());
            refuse!(
                WrongDevice,
                "the library was set up on {own}, but the queue is of {other}"
            );
        }
        let shared = &mut *self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let object = &mut *shared.object;
        if !queue.is_recording() {
            return work(Call { object, queue }, &mut shared.workspace);
        }
        queue.keep_for_replays(&self.shared)?;
        // SAFETY: a library reads only what it has written there in the same call.
        let mut workspace = unsafe { queue.uninit(shared.workspace.len()) }?;
        let _capturing = CAPTURES.read().unwrap_or_else(PoisonError::into_inner);
        work(Call { object, queue }, &mut workspace)
    }

    /// Lets `end` have the object with no wait for its work, unless a graph needs it.
    pub(crate) fn interrupt(&mut self, end: impl FnOnce(&mut O) -> Result<()>) -> Result<()> {
        let Some(shared) = Arc::get_mut(&mut self.shared) else {
            refuse!(
                InvalidArgument,
                "a graph has recorded its calls; drop that first"
            );
        };
        let shared = shared.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.device
            .as_cuda()?
            .with_current(|| end(&mut shared.object))?
    }
}

impl<O> Call<'_, O> {
    /// Runs `work` in the device's context, with the stream and the address of each of `buffers`.
    ///
    /// # Safety
    /// As for [`Queue::external`]. The workspace is among the buffers, with `&mut`.
    #[inline]
    pub(crate) unsafe fn queue(
        self,
        buffers: impl Args,
        work: impl FnOnce(&mut O, cudaStream_t, &[u64]) -> Result<()>,
    ) -> Result<()> {
        let context = self.queue.device().as_cuda()?;
        let work = |stream: *mut c_void, at: &[u64]| {
            context.with_current(|| work(self.object, stream.cast(), at))
        };
        // SAFETY: the caller's promise, and a graph keeps the object.
        unsafe { self.queue.external(buffers, work) }??
    }
}

impl<O: Object> Drop for Shared<O> {
    fn drop(&mut self) {
        let device = self.workspace.device();
        let waited = (device.queue()).and_then(|queue| queue.download(self.workspace.slice(..1)?));
        // If the work cannot be shown to have ended, the object is leaked.
        if waited
            .is_err_and(|e| !matches!(e.kind(), ErrorKind::KernelFault | ErrorKind::DeviceLost))
        {
            return;
        }
        let _alone = (!O::HAS_PEERS).then(|| CAPTURES.write());
        // SAFETY: this is the field's only drop, and nothing reads it afterwards.
        let destroy = || unsafe { ManuallyDrop::drop(&mut self.object) };
        let _ = (device.as_cuda()).and_then(|context| context.with_current(destroy));
    }
}

/// A device's address as a library takes it.
#[inline]
pub(crate) fn pointer<T>(address: u64) -> *mut T {
    std::ptr::without_provenance_mut(address as usize)
}

/// Fails unless a buffer, which the caller knows as `name`, has `len` elements where `wanted` are needed.
#[inline]
pub(crate) fn check_length(name: &str, len: usize, wanted: usize) -> Result<()> {
    if len != wanted {
        refuse!(
            InvalidArgument,
            "`{name}` has {len} elements, but must have {wanted}"
        );
    }
    Ok(())
}
