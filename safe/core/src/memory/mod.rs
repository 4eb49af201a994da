//! Buffers, their slices, and the pools behind them.
//!
//! From the driver up: a [`Segment`](block::Segment) is one driver allocation, and a *slab* is a
//! segment that small buffers share. A [`Block`](block::Block) is the range of a segment that serves
//! one buffer at a time. A [`Lease`] is a block on loan from an [`Allocator`], and a [`Buffer`] owns a
//! lease. A [`Span`] is an untyped, borrowed range of a buffer, which is what commands take.

mod allocator;
mod allocators;
mod arena;
mod bins;
mod block;
mod buffer;
mod guard;
mod lease;
pub mod placement;
mod pool;
mod slabs;
mod slice;
mod span;

pub(crate) use allocator::Allocator;
pub(crate) use allocators::Allocators;
pub(crate) use arena::Arena;
pub use buffer::{ALIGNMENT, Buffer, PinnedBuffer, SharedBuffer};
pub use guard::{HostGuard, HostGuardMut};
pub(crate) use lease::Lease;
pub use pool::{Pool, PoolStatistics};
pub(crate) use slice::resolve;
pub use slice::{Slice, SliceMut};
pub use span::Span;
pub(crate) use span::Storage;
