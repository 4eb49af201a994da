//! The commands that a queue runs.

use std::any::Any;

use super::{Kernel, Sampling};

/// A place in memory that a device addresses.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Address {
    /// The allocation's first byte, or its `cl_mem` on a device without pointers. Zero is null,
    /// which only a kernel argument can be.
    pub base: u64,
    pub offset: usize,
}

impl Address {
    /// The pointer, on a device that has pointers.
    #[inline]
    pub fn pointer(self) -> u64 {
        self.base + self.offset as u64
    }

    #[inline]
    #[expect(
        clippy::should_implement_trait,
        reason = "it is named after a pointer's"
    )]
    pub fn add(self, bytes: usize) -> Self {
        Self {
            offset: self.offset + bytes,
            ..self
        }
    }
}

/// One end of a copy. At least one end of each copy is `Device`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Place {
    /// Device or shared memory.
    Device(Address),
    /// Inside this device's pinned memory, by its host pointer.
    Pinned(*mut u8),
    /// Any host memory. The call may block until the copy is done.
    Pageable(*mut u8),
}

// SAFETY: a `Place` is an address that only `unsafe` calls follow.
unsafe impl Send for Place {}
// SAFETY: as above.
unsafe impl Sync for Place {}

impl Place {
    #[expect(
        clippy::should_implement_trait,
        reason = "it is named after a pointer's"
    )]
    pub fn add(self, bytes: usize) -> Self {
        match self {
            Self::Device(address) => Self::Device(address.add(bytes)),
            Self::Pinned(pointer) => Self::Pinned(pointer.wrapping_add(bytes)),
            Self::Pageable(pointer) => Self::Pageable(pointer.wrapping_add(bytes)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Command<'a> {
    Launch(Launch<'a>),
    /// The two ranges do not overlap.
    Copy {
        from: Place,
        to: Place,
        bytes: usize,
    },
    /// `pattern` is 1, 2 or 4 bytes, and both `to` and `bytes` are multiples of its length.
    Fill {
        to: Address,
        pattern: &'a [u8],
        bytes: usize,
    },
}

/// Foreign work that [`Queue::capture`](super::Queue::capture) has caught.
pub trait Captured: Any + Send + Sync {}

/// What one step of a graph does.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "foreign work is opaque")]
pub enum Action<'a> {
    Command(Command<'a>),
    Foreign(&'a dyn Captured),
}

impl<'a> Action<'a> {
    pub fn command(self) -> Option<Command<'a>> {
        match self {
            Self::Command(command) => Some(command),
            Self::Foreign(_) => None,
        }
    }
}

/// A step of a graph, and its place among the others.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "foreign work is opaque")]
pub struct Step<'a> {
    pub action: Action<'a>,
    /// The earlier steps that must have run first. It may run beside any other.
    pub after: &'a [usize],
    /// The most steps that lie in a row before it. Steps of one depth need no order.
    pub depth: usize,
}

/// A strided copy, with the origins folded into the places. Nothing is promised about alignment,
/// or about a plane's pitch being a multiple of a row's.
#[derive(Clone, Copy, Debug)]
pub struct BoxCopy {
    pub from: Place,
    /// The bytes from one row to the next, and from one plane to the next.
    pub from_pitch: [usize; 2],
    pub to: Place,
    pub to_pitch: [usize; 2],
    /// The bytes in a row, the rows in a plane, and the planes.
    pub extent: [usize; 3],
}

#[derive(Clone, Copy, Debug)]
pub struct Launch<'a> {
    pub kernel: &'a dyn Kernel,
    pub geometry: Geometry,
    /// The arguments, laid out as a C struct with zeroed padding. It may lie at any alignment.
    /// The kernel may want other offsets, as for a `float4` given as `[f32; 4]`.
    pub bytes: &'a [u8],
    /// One for each of [`Signature::parameters`](super::Signature::parameters). If the `local` pointers
    /// have sizes of their own, one for each of those follows.
    pub slots: &'a [Slot],
    /// The base of each allocation that the kernel reaches other than through a pointer argument.
    pub indirect: &'a [u64],
}

/// The items of a launch. Unused axes hold 1.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Geometry {
    /// From 1 to 3.
    pub axes: u8,
    pub items: [u64; 3],
    pub group: [u32; 3],
    /// The user named no group size, so `group` may not divide `items`. Then CUDA rounds up to
    /// whole blocks, HSA runs partial groups, and OpenCL lets the driver choose.
    pub any_group: bool,
    /// Dynamic shared memory. Each `local` pointer parameter gets this many bytes.
    pub shared_bytes: u32,
    /// The first item's global id. It is zero unless the kernel [takes one](super::Signature::takes_offset).
    pub offset: [u64; 3],
}

impl Launch<'_> {
    /// The bytes of each `local` pointer parameter in turn, without end.
    #[inline]
    pub fn local_bytes(&self) -> impl Iterator<Item = u32> {
        let sized = self.slots.iter().filter_map(|slot| match slot.value {
            Value::Local(bytes) => Some(bytes),
            _ => None,
        });
        sized.chain(std::iter::repeat(self.geometry.shared_bytes))
    }
}

impl Geometry {
    /// The groups along each axis, partial ones included.
    #[inline]
    pub fn groups(&self) -> [u64; 3] {
        // Most launches have two unused axes, and a division is slow.
        let along = |axis: usize| match self.group[axis] {
            1 => self.items[axis],
            size => self.items[axis].div_ceil(size.into()),
        };
        [along(0), along(1), along(2)]
    }
}

/// One argument within [`Launch::bytes`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Slot {
    pub offset: usize,
    pub size: usize,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Value {
    Integer,
    Float,
    /// A struct or an array.
    Aggregate,
    /// A buffer and its length in bytes; the slot's 8 bytes hold [`Address::pointer`]. On a device
    /// without pointers, a back end that cannot apply the offset gives an error that says so.
    Buffer(Address, usize),
    /// An address that is not null, of which no more is known.
    Pointer,
    /// An image of this many axes. The slot's 8 bytes hold what the back end made of it.
    Image(u8),
    /// The slot's 8 bytes hold what the back end made of it.
    Sampler(Sampling),
    /// The bytes that a `local` pointer parameter gets.
    Local(u32),
}
