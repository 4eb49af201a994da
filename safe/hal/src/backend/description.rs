//! How a back end describes its runtime and its devices.

use std::sync::Arc;

use kernarg_loader::{Library, LoadError};

use super::{Adapter, Target};
use crate::{DeviceKind, PciAddress, Result};

/// The way into a runtime. Each wrapper crate has one.
#[derive(Clone, Copy, Debug)]
pub struct Driver {
    /// Opens the runtime and lists its devices. Having none is a `NoDevice` error that says why.
    /// The caller keeps [the contract](super), makes one call at a time, and never repeats one
    /// that succeeded.
    pub adapters: unsafe fn() -> Result<Vec<Arc<dyn Adapter>>>,
    /// Once that has succeeded, what it left out and why, for `kernarg doctor`.
    pub passed_over: fn() -> Vec<String>,
    /// The libraries that the runtime uses, for `kernarg doctor`. Its own comes first.
    pub libraries: &'static [Dependency],
}

/// A library that a runtime uses.
#[derive(Clone, Copy, Debug)]
pub struct Dependency {
    /// What reports call it.
    pub label: &'static str,
    /// Searches for it.
    pub find: fn() -> Result<Library, LoadError>,
    /// If the runtime works without it, a sentence on what is then lost.
    pub optional: Option<&'static str>,
}

/// What policy needs to know about a device.
#[derive(Clone, Debug)]
pub struct Description {
    /// What is reported to users.
    pub properties: Properties,
    /// What its code is built for.
    pub target: Target,
    /// How its copies take ordinary host memory.
    pub pageable: Pageable,
    /// Whether its kernels' atomics work on pinned memory, where they can reach that.
    pub host_atomics: bool,
    /// The most items along one axis of a launch.
    pub max_items: u64,
    /// Its `DLDeviceType` in DLPack.
    pub dlpack_type: i32,
    /// What its driver needs of the kernels that kernarg writes.
    pub tuning: Tuning,
}

/// The fields of `kernarg::Properties`, which documents them. An adapter must give every one.
#[derive(Clone, Debug)]
pub struct Properties {
    pub name: String,
    pub vendor: String,
    pub kind: DeviceKind,
    pub architecture: String,
    pub driver_version: String,
    pub uuid: Option<[u8; 16]>,
    pub pci_address: Option<PciAddress>,
    pub compute_units: usize,
    pub subgroup_size: usize,
    pub memory: u64,
    pub max_buffer: u64,
    pub max_shared_memory: usize,
    pub max_group_items: usize,
    pub max_group_size: [usize; 3],
    pub max_groups: [u64; 3],
    pub integrated: bool,
    pub f64: bool,
    pub atomics_64: bool,
    pub pointers: bool,
    pub shared_buffers: bool,
}

/// How a device's copies take ordinary host memory.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Pageable {
    /// As fast as pinned memory, since the device's memory is the host's.
    Fast,
    /// Slowly, so large copies should go through pinned memory.
    Slow,
    /// Not at all: [`Place::Pageable`](super::Place::Pageable) never reaches this back end.
    Never,
}

/// What a driver needs of the kernels that kernarg writes.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The fewest items that a group should shrink to, when a small grid is spread over the device.
    pub min_group_items: u64,
    /// The bytes that the private memory of a whole group may take, if it shares one stack.
    pub group_stack: Option<usize>,
    /// Whether the driver can run what its own optimiser makes.
    pub optimize: bool,
}

impl Tuning {
    /// What suits a GPU.
    pub const GPU: Self = Self {
        min_group_items: 64,
        group_stack: None,
        optimize: true,
    };
}
