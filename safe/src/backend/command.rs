//! The commands that a queue runs.

use super::Kernel;

/// A place in memory that a device addresses.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(crate) struct Address {
    /// The allocation's first byte, or its `cl_mem` on a device without pointers. Zero is null,
    /// which only a kernel argument can be.
    pub(crate) base: u64,
    pub(crate) offset: usize,
}

impl Address {
    /// The pointer, on a device that has pointers.
    #[inline]
    pub(crate) fn pointer(self) -> u64 {
        self.base + self.offset as u64
    }

    #[inline]
    pub(crate) fn add(self, bytes: usize) -> Self {
        Self {
            offset: self.offset + bytes,
            ..self
        }
    }
}

/// One end of a copy. At least one end of each copy is `Device`.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Place {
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
    pub(crate) fn add(self, bytes: usize) -> Self {
        match self {
            Self::Device(address) => Self::Device(address.add(bytes)),
            Self::Pinned(pointer) => Self::Pinned(pointer.wrapping_add(bytes)),
            Self::Pageable(pointer) => Self::Pageable(pointer.wrapping_add(bytes)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Command<'a> {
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

/// A strided copy, with the origins folded into the places. Nothing is promised about alignment,
/// or about a plane's pitch being a multiple of a row's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxCopy {
    pub(crate) from: Place,
    /// The bytes from one row to the next, and from one plane to the next.
    pub(crate) from_pitch: [usize; 2],
    pub(crate) to: Place,
    pub(crate) to_pitch: [usize; 2],
    /// The bytes in a row, the rows in a plane, and the planes.
    pub(crate) extent: [usize; 3],
}

#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    pub(crate) kernel: &'a dyn Kernel,
    pub(crate) geometry: Geometry,
    /// The arguments, laid out as a C struct with zeroed padding. It may lie at any alignment.
    /// The kernel may want other offsets, as for a `float4` given as `[f32; 4]`.
    pub(crate) bytes: &'a [u8],
    /// One for each of [`Signature::parameters`](super::Signature::parameters).
    pub(crate) slots: &'a [Slot],
    /// The base of each allocation that the kernel reaches other than through a pointer argument.
    pub(crate) indirect: &'a [u64],
}

/// The items of a launch. Unused axes hold 1.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Geometry {
    /// From 1 to 3.
    pub(crate) axes: u8,
    pub(crate) items: [u64; 3],
    pub(crate) group: [u32; 3],
    /// The user named no group size, so `group` may not divide `items`. Then CUDA rounds up to
    /// whole blocks, HSA runs partial groups, and OpenCL lets the driver choose.
    pub(crate) any_group: bool,
    /// Dynamic shared memory. Each `local` pointer parameter gets this many bytes.
    pub(crate) shared_bytes: u32,
}

impl Geometry {
    /// The groups along each axis, partial ones included.
    #[inline]
    pub(crate) fn groups(&self) -> [u64; 3] {
        let along = |axis: usize| self.items[axis].div_ceil(self.group[axis].into());
        [along(0), along(1), along(2)]
    }
}

/// One argument within [`Launch::bytes`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Slot {
    pub(crate) offset: usize,
    pub(crate) size: usize,
    pub(crate) value: Value,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Value {
    Integer,
    Float,
    /// A struct or an array.
    Aggregate,
    /// A buffer and its length in bytes; the slot's 8 bytes hold [`Address::pointer`]. On a device
    /// without pointers, a back end that cannot apply the offset gives an error that says so.
    Buffer(Address, usize),
}
