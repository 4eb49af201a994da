//! Where a [`Buffer`](crate::Buffer) lies, as its second type parameter.

/// In the device's own memory.
#[derive(Debug)]
pub enum OnDevice {}

/// In pinned host memory; see [`PinnedBuffer`](crate::PinnedBuffer).
#[derive(Debug)]
pub enum Pinned {}

/// In memory that host and device share; see [`SharedBuffer`](crate::SharedBuffer).
#[derive(Debug)]
pub enum Shared {}

/// The placements that the host can address: [`Pinned`] and [`Shared`].
pub trait HostVisible: sealed::Sealed {}

impl HostVisible for Pinned {}
impl HostVisible for Shared {}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Pinned {}
    impl Sealed for super::Shared {}
}
