//! What a device is and what it can do.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, error};

/// The software through which a device is reached.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Runtime {
    /// NVIDIA's driver API.
    Cuda,
    /// AMD's ROCr.
    Hsa,
    /// Any OpenCL platform.
    OpenCl,
    /// The host's cores. It is always there, and runs `#[kernel]`s only.
    Cpu,
}

impl Runtime {
    /// Every runtime, whether or not its cargo feature is on, in the default order of preference.
    pub const ALL: &[Self] = &[Self::Cuda, Self::Hsa, Self::OpenCl, Self::Cpu];

    /// The name that `KERNARG_RUNTIME` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cuda => "cuda",
            Self::Hsa => "hsa",
            Self::OpenCl => "opencl",
            Self::Cpu => "cpu",
        }
    }
}

impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Runtime {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL
            .iter()
            .find(|runtime| runtime.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            error!(
                InvalidArgument,
                "`{name}` is not a runtime; the runtimes are cuda, hsa, opencl and cpu"
            )
        })
    }
}

/// The class of hardware behind a device.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A graphics processor.
    Gpu,
    /// Another accelerator, such as an FPGA.
    Accelerator,
    /// The host's processor.
    Cpu,
    /// A simulator for checking kernels, such as Oclgrind.
    Simulator,
}

/// Where a card sits on the PCI bus.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub struct PciAddress {
    /// The domain, or segment.
    pub domain: u32,
    /// The bus.
    pub bus: u8,
    /// The device on the bus.
    pub device: u8,
    /// The function of the device.
    pub function: u8,
}

impl fmt::Display for PciAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            domain,
            bus,
            device,
            function,
        } = self;
        write!(f, "{domain:04x}:{bus:02x}:{device:02x}.{function:x}")
    }
}

/// A device's identity, capabilities and limits. Sizes are in bytes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Properties {
    /// The product's name.
    pub name: String,
    /// Who makes it.
    pub vendor: String,
    /// The runtime through which it is reached.
    pub runtime: Runtime,
    /// The class of hardware.
    pub kind: DeviceKind,
    /// What code is built for: `sm_90`, `gfx90a:xnack-`, or an OpenCL device's version text.
    pub architecture: String,
    /// The driver's version, as it spells it.
    pub driver_version: String,
    /// The card's UUID, if the runtime tells it.
    pub uuid: Option<[u8; 16]>,
    /// The card's PCI address, if the runtime tells it.
    pub pci_address: Option<PciAddress>,
    /// Multiprocessors, compute units or cores.
    pub compute_units: usize,
    /// The items in a warp or wavefront, or 1 where there is no such thing.
    pub subgroup_size: usize,
    /// All of the device's memory.
    pub memory: u64,
    /// The largest single buffer.
    pub max_buffer: u64,
    /// The shared (OpenCL: local) memory that one group may use.
    pub max_shared_memory: usize,
    /// The items in one group.
    pub max_group_items: usize,
    /// A group's size along each axis.
    pub max_group_size: [usize; 3],
    /// The groups along each axis in one launch of foreign code.
    pub max_groups: [u64; 3],
    /// Whether kernels can compute with `f64`.
    pub f64: bool,
    /// Whether buffers have addresses, which structs and other buffers can hold. OpenCL without
    /// SVM has none.
    pub pointers: bool,
    /// Whether shared buffers can be made.
    pub shared_buffers: bool,
}
