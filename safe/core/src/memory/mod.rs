//! Buffers, their slices, and the pools behind them.

mod allocator;
mod allocators;
mod bins;
mod block;
mod buffer;
mod guard;
pub mod placement;
mod pool;
mod slabs;
mod slice;
mod span;

pub(crate) use allocator::{Allocator, Lease};
pub(crate) use allocators::Allocators;
pub use buffer::{ALIGNMENT, Buffer, PinnedBuffer, SharedBuffer};
pub use guard::{HostGuard, HostGuardMut};
pub use pool::{Pool, PoolStatistics};
pub use slice::{Slice, SliceMut};
pub use span::Span;
pub(crate) use span::Storage;
