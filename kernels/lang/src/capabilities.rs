//! What staging can ask of the device that a kernel is for.

use kernarg_compiler::tiles::Units;
use kernarg_compiler::{self as ir, Architecture, OpenCl, Target};
use kernarg_core::__internal::description;
use kernarg_core::Device;
use kernarg_hal::backend;

/// The language that inline code must be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// It `is_specific` if the instructions that only this architecture has may be used.
    Ptx(Architecture),
    OpenClC,
    /// The `cpu` device takes none.
    None,
}

/// A kernel that asks for these is staged once for each value that it meets, and any other once in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub(crate) dialect: Dialect,
    pub(crate) units: Units,
    pub(crate) shared_bytes: usize,
    pub(crate) f64: bool,
}

/// Stands for a driver that takes every version of PTX.
const ANY_VERSION: (u32, u32) = (u32::MAX, 0);

impl Capabilities {
    pub(crate) fn of(device: &Device) -> Self {
        let (dialect, units) = match &description(device).target {
            &backend::Target::Nvidia { sm, ptx } => of_nvidia(sm, ptx),
            backend::Target::Amdgpu { id } => (Dialect::OpenClC, Units::of_amd(id)),
            backend::Target::OpenCl { .. } => (Dialect::OpenClC, Units::None),
            backend::Target::Host => (Dialect::None, Units::None),
        };
        Self {
            dialect,
            units,
            shared_bytes: device.properties().max_shared_memory,
            f64: device.properties().f64,
        }
    }

    /// What the text that is exported for `target` relies on.
    pub(crate) fn of_export(target: Target) -> Self {
        let ((dialect, units), kib) = match target {
            Target::Ptx { sm } => (of_nvidia(sm, ANY_VERSION), shared_kib(sm)),
            Target::OpenCl(_) => ((Dialect::OpenClC, Units::None), 32),
        };
        Self {
            dialect,
            units,
            shared_bytes: kib << 10,
            f64: true,
        }
    }
}

fn of_nvidia(sm: u32, version: (u32, u32)) -> (Dialect, Units) {
    let known = ir::architectures(sm, version).next().unwrap_or(sm);
    let architecture = Architecture {
        sm: known,
        is_specific: known == sm && sm >= 90,
    };
    (Dialect::Ptx(architecture), Units::of_nvidia(architecture))
}

/// The shared memory that a group can have on the GPUs of this compute capability.
fn shared_kib(sm: u32) -> usize {
    match sm {
        ..70 => 48,
        70..75 => 96,
        75..80 => 64,
        80 | 87 => 163,
        90..120 => 227,
        _ => 99,
    }
}

/// What to write for `device`.
pub(crate) fn target(device: &Device) -> Option<Target> {
    let properties = device.properties();
    let opencl = OpenCl {
        offsets: !properties.pointers,
        f64: properties.f64,
        atomics_64: properties.atomics_64,
        ..OpenCl::EXPORT
    };
    match description(device).target {
        backend::Target::Nvidia { sm, .. } => Some(Target::Ptx { sm }),
        backend::Target::Amdgpu { .. } => Some(Target::OpenCl(OpenCl {
            waves: true,
            ..opencl
        })),
        backend::Target::OpenCl {
            item_loops,
            warps,
            mesa,
            max_nesting,
            ..
        } => Some(Target::OpenCl(OpenCl {
            item_loops,
            waves: warps,
            mesa,
            max_nesting,
            ..opencl
        })),
        backend::Target::Host => None,
    }
}

/// The targets whose exports may run where `target` does, from the best on.
pub(crate) fn exports_for(target: Target) -> Vec<Target> {
    let Target::Ptx { sm } = target else {
        return vec![Target::OpenCl(OpenCl::EXPORT)];
    };
    let older = ir::architectures(sm, ANY_VERSION).filter(|&older| older != sm);
    let all = std::iter::once(sm).chain(older);
    all.map(|sm| Target::Ptx { sm }).collect()
}
