//! What a launch and a compiled kernel agree on.

use crate::{Premises, Type};

/// The language to write, and what the device offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// PTX of the lowest version and architecture that serve the kernel.
    Ptx {
        /// The device's compute capability, such as 90.
        sm: u32,
    },
    /// OpenCL C 1.2.
    OpenCl(OpenCl),
}

/// What an OpenCL C program may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenCl {
    /// Buffers are `cl_mem` handles, so each needs a [`Param::Offset`].
    pub offsets: bool,
    /// The device has `f64`.
    pub f64: bool,
    /// The device has atomics on 64 bits.
    pub atomics_64: bool,
    /// The compiler is clang for an AMD GPU, or NVIDIA's, whose waves or warps have instructions for subgroups.
    pub waves: bool,
    /// The driver is PoCL, which runs a group as loops over its items, and gets only some shapes of
    /// barriers and loops right.
    pub item_loops: bool,
    /// The driver is Mesa's, which skips some roundings and has an `fma` of its own.
    pub mesa: bool,
    /// How deep branches and loops may nest, if the driver has a limit that it does not report.
    pub max_nesting: Option<u8>,
}

impl OpenCl {
    /// What exported text is written for.
    pub const EXPORT: Self = Self {
        offsets: false,
        f64: true,
        atomics_64: true,
        waves: false,
        item_loops: false,
        mesa: false,
        max_nesting: None,
    };
}

/// Which launches a program serves: see [`Kernel::index_width`](crate::Kernel::index_width).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IndexWidth {
    /// Those of [`Self::Small`] that are whole groups, so that no item has to look for the grid's end.
    Whole,
    /// Nearly all: those whose sizes are a little below 2^31 at most. Its index arithmetic is narrower.
    Small,
    /// Every launch.
    Any,
}

/// One parameter of a compiled kernel. Those that the code does not use are left out.
///
/// Scalars and buffers are numbered apart, each from 0 in the order they were declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Param {
    /// This scalar argument, in [`Type::size`] bytes.
    Scalar(usize, Type),
    /// The address of this buffer's first element, or its `cl_mem`.
    Pointer(usize),
    /// A `u64`: the bytes from the start of this buffer's `cl_mem` to its first element.
    Offset(usize),
    /// A `u64`: the number of elements in this buffer.
    Length(usize),
    /// A `u64`: the items of the whole grid along this axis. Never zero. Launch whole
    /// groups, rounding up.
    Items(usize),
    /// A `u64`: the groups along this axis that lie before this part of a split grid.
    FirstGroup(usize),
    /// The address of the queue's [`FaultRecord`], or a `cl_mem` that starts with it.
    FaultRecord,
    /// A `u32` that a fault copies to [`FaultRecord::kernel`].
    KernelId,
    /// The address of a copy of [`Program::tables`], or a `cl_mem` that starts with it.
    Tables,
    /// A `u32`: the bytes of the shared array that the launch sizes.
    SharedBytes,
}

impl Param {
    /// The type of what is passed, taking a pointer as a `U64`.
    pub fn ty(self) -> Type {
        match self {
            Self::Scalar(_, ty) => ty,
            Self::KernelId | Self::SharedBytes => Type::U32,
            _ => Type::U64,
        }
    }
}

/// A kernel written for one target.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The PTX or OpenCL C.
    pub source: String,
    /// The name of the kernel in `source`.
    pub entry: String,
    /// What a launch passes, in order.
    pub params: Vec<Param>,
    /// The shared memory that a group takes, without [`Param::SharedBytes`].
    pub shared_bytes: u64,
    /// The part of that which `source` does not declare. A launch asks for it as dynamic shared memory,
    /// together with [`Param::SharedBytes`] rounded up to [`Self::SHARED_STEP`].
    pub undeclared_bytes: u64,
    /// The memory that one item's arrays take, with those that the compiler adds.
    pub local_bytes: u64,
    /// What [`Param::Tables`] must hold.
    pub tables: Vec<u8>,
    /// What a launch must meet, if the kernel was [fitted](crate::Kernel::fitted_to) to one.
    pub premises: Premises,
}

impl Program {
    /// The option with which OpenCL C divides `f32`s and takes their roots as Rust does.
    /// Pass it where the device has `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`.
    pub const EXACT_DIVISION: &str = "-cl-fp32-correctly-rounded-divide-sqrt";

    /// The option that promises whole groups, as each launch has. An AMD wave then need not load its group's size.
    pub const WHOLE_GROUPS: &str = "-cl-uniform-work-group-size";

    /// Shared arrays are padded to a multiple of this.
    pub const SHARED_STEP: u64 = crate::lower::grid::CHUNK;

    /// The same program, with no word of the Rust source's files and lines.
    pub fn without_lines(self) -> Self {
        let is_code = |line: &&str| !line.starts_with(".file ") && !line.starts_with("    .loc ");
        let source = self.source.split_inclusive('\n').filter(is_code).collect();
        Self { source, ..self }
    }
}

/// The first fault on a queue: [`SIZE`](Self::SIZE) bytes, all zero when there is none.
///
/// An item claims the record, fills it, and then sets its first `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaultRecord {
    /// The launch's [`Param::KernelId`].
    pub kernel: u32,
    /// For [`Kernel::site`](crate::Kernel::site).
    pub site: u32,
    /// The index that was out of range.
    pub index: u64,
    /// The length that it was checked against.
    pub length: u64,
}

impl FaultRecord {
    /// The size of the record in memory, where it is aligned to 8 bytes.
    pub const SIZE: usize = 64;

    /// The site of a launch for which the `cpu` device could not allocate.
    pub const NO_MEMORY: u32 = u32::MAX;
    /// The site of a launch during which the `cpu` device, or its observer, panicked.
    pub const PANICKED: u32 = u32::MAX - 1;

    pub(crate) const SET: usize = 0;
    pub(crate) const KERNEL: usize = 4;
    pub(crate) const SITE: usize = 8;
    pub(crate) const CLAIM: usize = 12;
    pub(crate) const INDEX: usize = 16;
    pub(crate) const LENGTH: usize = 24;

    /// The fault in `bytes`, if there is one.
    pub fn read(bytes: &[u8; Self::SIZE]) -> Option<Self> {
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|i| bytes[at + i]));
        let long = |at: usize| u64::from_le_bytes(std::array::from_fn(|i| bytes[at + i]));
        (word(Self::SET) != 0).then(|| Self {
            kernel: word(Self::KERNEL),
            site: word(Self::SITE),
            index: long(Self::INDEX),
            length: long(Self::LENGTH),
        })
    }

    /// The record as a device writes it.
    pub fn to_bytes(self) -> [u8; Self::SIZE] {
        let mut bytes = [0; Self::SIZE];
        let mut put = |at: usize, field: &[u8]| bytes[at..][..field.len()].copy_from_slice(field);
        put(Self::SET, &[1]);
        put(Self::CLAIM, &[1]);
        put(Self::KERNEL, &self.kernel.to_le_bytes());
        put(Self::SITE, &self.site.to_le_bytes());
        put(Self::INDEX, &self.index.to_le_bytes());
        put(Self::LENGTH, &self.length.to_le_bytes());
        bytes
    }
}
