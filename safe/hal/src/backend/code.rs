//! Device code, from source to a kernel with a signature.

use std::any::Any;
use std::fmt;
use std::path::PathBuf;

use super::{Address, Device, Parameter};
use crate::Result;

/// What a device's code is built for.
#[derive(Clone, Debug, Eq, PartialEq)]
pub enum Target {
    Nvidia {
        /// 90 for `sm_90`.
        sm: u32,
        /// The newest PTX version that the driver takes, as major and minor.
        ptx: (u32, u32),
    },
    Amdgpu {
        /// The target ID, such as `gfx90a:sramecc+:xnack-`.
        id: String,
    },
    OpenCl {
        /// The OpenCL C version to write for, as major and minor.
        language: (u32, u32),
        /// The device's extensions, and from 3.0 on its OpenCL C features.
        extensions: Vec<String>,
        /// Whether `-cl-fp32-correctly-rounded-divide-sqrt` is taken.
        exact_f32_division: bool,
        /// Whether it has `long`, which an embedded profile need not.
        int64: bool,
        /// Whether the driver is PoCL, which runs a group as loops over its items.
        item_loops: bool,
        /// Whether the driver is NVIDIA's, on a GPU whose threads meet again at each instruction of their warp.
        warps: bool,
        /// Whether the driver is Mesa's rusticl.
        mesa: bool,
        /// How deep its branches and loops may nest, if deeper ones go wrong in silence.
        max_nesting: Option<u8>,
    },
    Host,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Format {
    OpenClC,
    CudaC,
    Hip,
    Ptx,
    Cubin,
    Fatbin,
    SpirV,
    Amdgpu,
    /// What [`Module::binary`] gave on a device of this kind with this driver.
    Native,
}

/// One source or image.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub format: Format,
    /// What logs call it.
    pub name: &'a str,
    /// Text is UTF-8 with no BOM and no NUL, and may be empty. Images lie at any alignment.
    pub bytes: &'a [u8],
}

/// Compile options, which each back end spells in its compiler's way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Build<'a> {
    pub include_folders: &'a [PathBuf],
    pub unoptimised: bool,
    pub line_info: bool,
    /// Passed on as they are.
    pub flags: &'a [String],
    /// What [`Module::binary`] gave for the same pieces, if the device
    /// [keeps its binaries](super::Device::keeps_binaries).
    pub signatures: Option<&'a [u8]>,
}

/// Compiles and loads one piece, or several that are linked together, on a device of the back end's
/// own. A failure to compile or link is a `Compile` error with the log.
///
/// It is no method of [`Device`], whose every method is in every program. One that never calls it
/// holds no compiler's driver, no linker and no disk cache.
///
/// # Safety
/// Every size inside a binary piece has been checked against its length.
pub type BuildModule =
    unsafe fn(&dyn Device, &[Piece<'_>], &Build<'_>, LoadSource) -> Result<Box<dyn Module>>;

/// Builds OpenCL C for that device, by way of the disk cache. It serves a back end's own kernels.
pub type LoadSource = Box<dyn Fn(&dyn Device, &str) -> Result<Box<dyn Module>> + Send + Sync>;

/// Loaded code, unloaded on drop.
pub trait Module: Any + Send + Sync {
    /// The kernels' names, as the source spells them.
    fn kernel_names(&self) -> Result<Vec<String>>;

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn Kernel>>>;

    /// The address and size of a global variable.
    fn global(&self, name: &str) -> Result<Option<(Address, usize)>>;

    /// Whether its kernels may write variables of the module's own.
    fn has_writable_globals(&self) -> bool {
        true
    }

    /// Bytes that load as [`Format::Native`] much faster than this module was built, and give the
    /// same signatures.
    fn binary(&self) -> Result<Option<Vec<u8>>>;

    /// The compiler's warnings.
    fn log(&self) -> &str;
}

/// A kernel, which any number of threads may launch at once.
pub trait Kernel: Any + Send + Sync {
    fn signature(&self) -> &Signature;

    /// For groups of this many items, each with these bytes of dynamic shared memory. The kernel can run those.
    fn usage(&self, _items: u32, _shared_bytes: u32) -> Result<Usage> {
        Ok(Usage::default())
    }
}

/// What a runtime tells of `kernarg::Resources`, which documents it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub registers: Option<u32>,
    pub private_bytes: Option<u64>,
    pub residency: Option<Residency>,
}

/// What one compute unit holds at once.
#[derive(Clone, Copy, Debug)]
pub struct Residency {
    /// Of this kernel.
    pub groups: u32,
    /// Of any kernel.
    pub most_items: u32,
}

impl fmt::Debug for dyn Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.signature().fmt(f)
    }
}

/// What the runtime tells about a kernel.
#[derive(Clone, Debug)]
pub struct Signature {
    /// What the caller passes, so without `local` pointers and hidden arguments. `None` if the
    /// runtime does not tell.
    pub parameters: Option<Vec<Parameter>>,
    /// The place of each `local` pointer among all the parameters that the source declares.
    pub local_pointers: Vec<usize>,
    /// The bytes of shared memory that the kernel declares.
    pub static_shared: usize,
    pub max_group_items: usize,
    /// Whether the driver runs larger groups than it vouches for, and cleanly refuses those that it cannot.
    pub may_run_larger: bool,
    /// Whether its global ids can start above zero.
    pub takes_offset: bool,
    /// The one group size that the kernel was built for, if any.
    pub required_group: Option<[u32; 3]>,
}
