//! [`Pool`], the public handle of a caching allocator.

use std::fmt;
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::fork;

use super::{Allocator, Buffer};
use crate::{Device, Queue, Result};

/// A store of device memory that buffers are taken from and dropped into.
///
/// Each device has one, [`Device::pool`], which its queues use. Make another to give a part of a
/// program its own limit and statistics. Clones are the same pool.
///
/// A pool keeps dropped buffers' memory, up to about twice the most that was ever in use at once
/// or 128 MiB, whichever is more. When the device is short of memory for a new buffer, its pools
/// first give back what they keep.
///
/// ```
/// # use kernarg::{Device, Pool};
/// let device = Device::best()?;
/// let (queue, pool) = (device.queue()?, Pool::new(&device)?);
/// pool.set_limit(Some(64 << 20))?;
/// drop(pool.zeros::<f32>(&queue, 1 << 20)?);
/// pool.trim()?;
/// assert_eq!(pool.statistics()?.held, 0);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone)]
pub struct Pool {
    allocator: Arc<Allocator>,
    device: Device,
}

/// What a [`Pool`] holds and has done. Sizes are in bytes, rounded up as the pool rounds them.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
#[non_exhaustive]
pub struct PoolStatistics {
    /// The memory of live buffers.
    pub in_use: usize,
    /// The most that `in_use` has been.
    pub peak: usize,
    /// The memory of dropped buffers, kept for reuse.
    pub cached: usize,
    /// All that the pool has from the driver, the idle parts of slabs included.
    pub held: usize,
    /// How often the driver was asked for memory and gave it.
    pub allocations: u64,
    /// How many buffers reused a dropped one's memory.
    pub reuses: u64,
}

impl Pool {
    /// Makes an empty pool.
    pub fn new(device: &Device) -> Result<Self> {
        fork::check()?;
        Ok(Self::over(
            device,
            &device.allocators().add(device.properties()),
        ))
    }

    pub(crate) fn over(device: &Device, allocator: &Arc<Allocator>) -> Self {
        Self {
            allocator: allocator.clone(),
            device: device.clone(),
        }
    }

    /// The device whose memory this is.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// As [`Queue::zeros`], from this pool.
    pub fn zeros<T: Pod>(&self, queue: &Queue, len: usize) -> Result<Buffer<T>> {
        // SAFETY: it is filled before anything can read it.
        queue.zeroed(unsafe { self.uninit(queue, len) }?)
    }

    /// As [`Queue::upload`], from this pool.
    pub fn upload<T: Pod>(&self, queue: &Queue, data: &[T]) -> Result<Buffer<T>> {
        // SAFETY: it is written before anything can read it.
        let mut buffer = unsafe { self.uninit(queue, data.len()) }?;
        queue.write(data, &mut buffer)?;
        Ok(buffer)
    }

    /// As [`Queue::uninit`], from this pool.
    ///
    /// # Safety
    /// Each element must be written before it is read.
    pub unsafe fn uninit<T: Pod>(&self, queue: &Queue, len: usize) -> Result<Buffer<T>> {
        queue.device().check_owns("pool", &self.device)?;
        // SAFETY: the caller's promise.
        unsafe { Buffer::lease(queue, &self.allocator, len) }
    }

    /// The pool's figures at this moment.
    pub fn statistics(&self) -> Result<PoolStatistics> {
        fork::check().map(|()| self.allocator.statistics())
    }

    /// Caps the bytes kept for reuse, or lifts the cap.
    ///
    /// A buffer's drop that takes the pool over its cap frees memory, and so waits for the
    /// device to be done with it.
    pub fn set_limit(&self, bytes: Option<usize>) -> Result<()> {
        fork::check().map(|()| self.allocator.set_limit(bytes))
    }

    /// Gives the memory kept for reuse back to the driver. Waits for work that still uses it.
    pub fn trim(&self) -> Result<()> {
        fork::check().map(|()| self.allocator.trim())
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool")
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}
