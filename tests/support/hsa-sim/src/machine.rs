//! What the environment says of the simulated machine.

use std::sync::LazyLock;

use crate::fault::fail_run;
use crate::isa::Model;
use crate::{GPUS, HOST, Node};

pub const COMPUTE_UNITS: u32 = 4;
pub const SIMDS_PER_UNIT: u32 = 4;
pub const MICROCODE: u32 = 450;

/// The value of a variable, or `default` if it is not set.
fn setting<T>(name: &str, default: T, parse: impl FnOnce(&str) -> Option<T>) -> T {
    match std::env::var(name) {
        Ok(text) => parse(&text).unwrap_or_else(|| fail_run(format!("{name} cannot be `{text}`"))),
        Err(_) => default,
    }
}

/// The processor of both GPUs.
pub fn model() -> Model {
    static MODEL: LazyLock<Model> = LazyLock::new(|| {
        let find = |name: &str| Model::ALL.into_iter().find(|model| model.name() == name);
        setting("KERNARG_SIM_GPU", Model::Gfx900, find)
    });
    *MODEL
}

/// The size of a node's memory.
pub fn capacity(node: Node) -> u64 {
    static VRAM_MIB: LazyLock<u32> =
        LazyLock::new(|| setting("KERNARG_SIM_VRAM_MIB", 8192, |text| text.parse().ok()));
    if node == HOST {
        16 << 30
    } else {
        u64::from(*VRAM_MIB) << 20
    }
}

pub fn name(gpu: Node) -> String {
    format!("Simulated GPU {}", gpu - GPUS.start())
}

pub fn pci_location(gpu: Node) -> u32 {
    (0xe0 + gpu) << 8
}

pub fn unique_id(gpu: Node) -> u64 {
    0x51d0_0000_0000_0000 + u64::from(gpu)
}

/// The cost of the link between two nodes.
pub fn distance(from: Node, to: Node) -> u32 {
    if from == HOST || to == HOST { 20 } else { 40 }
}

/// A way in which the machine differs from the usual one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    /// The first GPU is part of the processor.
    Integrated,
    /// The links carry no atomics, so a kernel must make none on the host's memory.
    NoAtomics,
    /// Square roots of `f32` are a little too large.
    Miscomputes,
}

pub fn has(quirk: Quirk) -> bool {
    static QUIRKS: LazyLock<Vec<Quirk>> = LazyLock::new(|| {
        let parse = |name: &str| match name {
            "integrated" => Some(Quirk::Integrated),
            "no-atomics" => Some(Quirk::NoAtomics),
            "miscomputes" => Some(Quirk::Miscomputes),
            _ => None,
        };
        setting("KERNARG_SIM_QUIRKS", Vec::new(), |list| {
            list.split(',').map(parse).collect()
        })
    });
    QUIRKS.contains(&quirk)
}
