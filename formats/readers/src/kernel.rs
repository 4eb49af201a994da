//! What an image says of its kernels and variables.

use std::fmt;

/// A kernel's signature and resource use. What a format does not record is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kernel {
    /// The name to ask a module for, mangled if the source was C++.
    pub name: String,
    /// The symbol of an AMDGPU kernel's descriptor, such as `scale.kd`.
    pub symbol: Option<String>,
    /// The parameters that the caller passes, in order. Each lies inside `kernarg_size`.
    pub params: Vec<Param>,
    /// The parameters that the runtime fills in. Each lies inside `kernarg_size`.
    pub hidden: Vec<HiddenParam>,
    /// The bytes that all parameters take, hidden ones included.
    pub kernarg_size: u32,
    /// The alignment of those bytes, a power of two.
    pub kernarg_align: u32,
    /// The bytes of shared memory that a group takes before any is added at launch.
    pub shared_size: Option<u32>,
    /// The bytes of stack that an item takes.
    pub private_size: Option<u32>,
    /// Whether the stack can grow past `private_size`, through recursion or indirect calls.
    pub uses_dynamic_stack: bool,
    /// The registers that an item takes: on AMDGPU, the vector registers.
    pub registers: Option<u32>,
    /// The scalar registers that an AMDGPU wavefront takes.
    pub scalar_registers: Option<u32>,
    /// The items in an AMDGPU wavefront.
    pub wavefront_size: Option<u32>,
    /// The most items in a group.
    pub max_group_size: Option<u32>,
    /// The only shape of group that the kernel runs with.
    pub required_group_size: Option<[u32; 3]>,
    /// Whether an AMDGPU kernel was compiled on the promise that every group is whole.
    pub uniform_groups: bool,
}

impl Kernel {
    pub(crate) fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            kernarg_align: 1,
            ..Self::default()
        }
    }

    /// Adds a parameter where C would put it. `None` means that the sizes overflow.
    pub(crate) fn append(&mut self, mut param: Param) -> Option<()> {
        let align = param.align.unwrap_or(1);
        param.offset = self.kernarg_size.checked_next_multiple_of(align)?;
        self.kernarg_size = param.offset.checked_add(param.size)?;
        self.kernarg_align = self.kernarg_align.max(align);
        self.params.push(param);
        Some(())
    }
}

/// A parameter that the caller passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Param {
    /// Where it starts among the packed arguments.
    pub offset: u32,
    /// Its size in bytes; 0 in source, and for a struct in SPIR-V.
    pub size: u32,
    /// Its alignment.
    pub align: Option<u32>,
    /// What it takes.
    pub kind: ParamKind,
    /// Its name.
    pub name: Option<String>,
    /// Its type as the image spells it: `float*` in a code object, `f32` or `b8[16]` in PTX.
    pub type_name: Option<String>,
}

/// What a [`Param`] takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParamKind {
    /// A value or a pointer: a cubin never tells, nor does PTX for 64-bit integers.
    #[default]
    Unknown,
    /// A scalar, vector or struct.
    Value,
    /// A pointer to device memory.
    Pointer,
    /// A pointer to shared memory whose size is given at launch.
    Shared {
        /// The alignment of that memory, a power of two.
        align: u32,
    },
    /// An image, texture or surface.
    Image,
    /// A sampler.
    Sampler,
    /// Another object of the runtime's, such as a pipe or a queue.
    Opaque,
}

/// A parameter of an AMDGPU kernel that the runtime fills in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenParam {
    /// Where it starts among the packed arguments.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// What belongs there.
    pub kind: Hidden,
}

/// What belongs in a [`HiddenParam`]. An axis is 0, 1 or 2 for x, y or z.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hidden {
    /// The number of whole groups along an axis.
    BlockCount(usize),
    /// The items in a whole group along an axis.
    GroupSize(usize),
    /// The items in the last, partial group along an axis, or 0.
    Remainder(usize),
    /// The first global id along an axis.
    GlobalOffset(usize),
    /// The number of axes in the grid.
    GridDims,
    /// The bytes of shared memory added at launch.
    DynamicSharedSize,
    /// Nothing: the space is unused.
    None,
    /// Anything else, by its name in the metadata, such as `hidden_printf_buffer`.
    Other(String),
}

/// Spells it as the metadata does: `hidden_block_count_x`.
impl fmt::Display for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, axis) = match self {
            Self::BlockCount(axis) => ("block_count", Some(axis)),
            Self::GroupSize(axis) => ("group_size", Some(axis)),
            Self::Remainder(axis) => ("remainder", Some(axis)),
            Self::GlobalOffset(axis) => ("global_offset", Some(axis)),
            Self::GridDims => ("grid_dims", None),
            Self::DynamicSharedSize => ("dynamic_lds_size", None),
            Self::None => ("none", None),
            Self::Other(name) => return f.write_str(name),
        };
        let axis = axis.and_then(|axis| ["_x", "_y", "_z"].get(*axis));
        write!(f, "hidden_{name}{}", axis.unwrap_or(&""))
    }
}

/// A variable in device memory that belongs to a module.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Global {
    /// Its symbol.
    pub name: String,
    /// Its size in bytes, unless the declaration leaves that open.
    pub size: Option<u64>,
    /// Whether kernels can only read it.
    pub constant: bool,
}

/// The version of a format: PTX 8.0, SPIR-V 1.2, code object 5.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The number before the dot.
    pub major: u32,
    /// The number after it.
    pub minor: u32,
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}
