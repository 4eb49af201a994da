//! Buffers, their slices, and the pools behind them.

mod bins;
mod block;
mod buffer;
mod cache;
mod caches;
mod guard;
pub mod placement;
mod pool;
mod slabs;
mod slice;
mod span;

pub use buffer::{ALIGNMENT, Buffer, PinnedBuffer, SharedBuffer};
pub(crate) use cache::{Cache, Lease};
pub(crate) use caches::Caches;
pub use guard::{HostGuard, HostGuardMut};
pub use pool::{Pool, PoolStatistics};
pub use slice::{Slice, SliceMut};
pub use span::Span;
pub(crate) use span::Storage;
