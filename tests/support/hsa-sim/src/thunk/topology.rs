//! The machine: one CPU and two gfx900 GPUs, all joined by PCIe.

use super::{Status, answer};
use crate::isa::{LDS_APERTURE, LDS_SIZE, SCRATCH_APERTURE, WAVE};
use crate::machine::{self, COMPUTE_UNITS, MICROCODE, SIMDS_PER_UNIT};
use crate::{GPUS, HOST, Node};

const NODES: u32 = *GPUS.end() + 1;

/// A name in UTF-16.
#[repr(C)]
#[derive(Clone, Copy)]
struct Name([u16; 64]);

impl Default for Name {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Name {
    fn new(text: &str) -> Self {
        let mut units = text.encode_utf16();
        Self(std::array::from_fn(|_| units.next().unwrap_or(0)))
    }
}

/// `HsaNodeProperties`.
#[repr(C, packed(4))]
#[derive(Default)]
struct NodeProperties {
    cpu_cores: u32,
    simds: u32,
    banks: u32,
    caches: u32,
    links: u32,
    first_cpu: u32,
    first_simd: u32,
    capability: u32,
    waves_per_simd: u32,
    lds_kib: u32,
    gds_kib: u32,
    wave_size: u32,
    shader_engines: u32,
    arrays: u32,
    units_per_array: u32,
    simds_per_unit: u32,
    scratch_slots_per_unit: u32,
    engine: u32,
    vendor: u16,
    device: u16,
    pci_location: u32,
    local_memory: u64,
    gpu_mhz: u32,
    cpu_mhz: u32,
    render_minor: i32,
    marketing_name: Name,
    amd_name: [u32; 16],
    microcode: u32,
    debug: u64,
    hive: u64,
    sdma_engines: u32,
    xgmi_engines: u32,
    queue_counts: [u8; 4],
    pci_domain: u32,
    unique_id: u64,
    register_sizes: [u32; 2],
    reserved: [u8; 12],
}

/// `HsaMemoryProperties`.
#[repr(C, packed(4))]
struct Bank {
    heap: Heap,
    size: u64,
    flags: u32,
    width: u32,
    mhz: u32,
    base: u64,
}

#[repr(u32)]
enum Heap {
    System = 0,
    PrivateFrameBuffer = 2,
    Lds = 4,
    Scratch = 5,
}

/// `HsaCacheProperties`.
#[repr(C)]
struct Cache {
    processor: u32,
    level: u32,
    kib: u32,
    line: u32,
    unused: [u32; 3],
    kind: u32,
    siblings: [u32; 256],
}

/// `HsaIoLinkProperties`.
#[repr(C)]
#[derive(Default)]
struct Link {
    kind: u32,
    version: [u32; 2],
    from: Node,
    to: Node,
    weight: u32,
    unused: [u32; 6],
}

fn banks(node: Node) -> Vec<Bank> {
    let bank = |heap, size, base| Bank {
        heap,
        size,
        flags: 0,
        width: 64,
        mhz: 1000,
        base,
    };
    if node == HOST {
        return vec![bank(Heap::System, machine::capacity(node), 0)];
    }
    vec![
        bank(Heap::PrivateFrameBuffer, machine::capacity(node), 0),
        bank(Heap::Lds, LDS_SIZE.into(), LDS_APERTURE),
        bank(Heap::Scratch, 4 << 30, SCRATCH_APERTURE),
    ]
}

fn properties(node: Node) -> NodeProperties {
    const DOORBELL_TYPE_2: u32 = 2 << 12;
    const GFX900: u32 = 9 << 10;
    let common = NodeProperties {
        banks: banks(node).len() as u32,
        caches: 1,
        links: NODES - 1,
        ..NodeProperties::default()
    };
    if node == HOST {
        return NodeProperties {
            cpu_cores: 2,
            cpu_mhz: 1000,
            marketing_name: Name::new("Simulated CPU"),
            ..common
        };
    }
    NodeProperties {
        simds: COMPUTE_UNITS * SIMDS_PER_UNIT,
        capability: DOORBELL_TYPE_2,
        waves_per_simd: 10,
        lds_kib: LDS_SIZE >> 10,
        wave_size: WAVE as u32,
        shader_engines: 1,
        arrays: 1,
        units_per_array: COMPUTE_UNITS,
        simds_per_unit: SIMDS_PER_UNIT,
        scratch_slots_per_unit: 32,
        engine: GFX900 | MICROCODE,
        vendor: 0x1002,
        device: 0x687f,
        pci_location: machine::pci_location(node),
        local_memory: machine::capacity(node),
        gpu_mhz: 1000,
        marketing_name: Name::new(&machine::name(node)),
        microcode: MICROCODE,
        sdma_engines: 2,
        unique_id: machine::unique_id(node),
        ..common
    }
}

/// Stores up to `count` items about `node`.
///
/// # Safety
/// `out` has room for `count` items.
unsafe fn list<T>(
    node: Node,
    count: u32,
    out: *mut T,
    items: impl IntoIterator<Item = T>,
) -> Status {
    if node >= NODES {
        return Status::InvalidNode;
    }
    for (index, item) in items.into_iter().take(count as usize).enumerate() {
        // SAFETY: the index is below `count`.
        unsafe { answer(out.add(index), item) };
    }
    Status::Success
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetVersion(out: *mut [u32; 2]) -> Status {
    // SAFETY: the caller's promise.
    unsafe { answer(out, [1, 11]) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtAcquireSystemProperties(out: *mut [u32; 4]) -> Status {
    // SAFETY: the caller's promise.
    unsafe { answer(out, [NODES, 0, 0, 0]) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetXNACKMode(out: *mut i32) -> Status {
    // SAFETY: the caller's promise.
    unsafe { answer(out, 0) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetClockCounters(_node: Node, out: *mut [u64; 4]) -> Status {
    let now = crate::clock();
    // SAFETY: the caller's promise.
    unsafe { answer(out, [now, now, now, 1_000_000_000]) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetNodeProperties(node: Node, out: *mut NodeProperties) -> Status {
    // SAFETY: the caller's promise.
    unsafe { list(node, 1, out, std::iter::once_with(|| properties(node))) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetNodeMemoryProperties(
    node: Node,
    count: u32,
    out: *mut Bank,
) -> Status {
    // SAFETY: the caller's promise.
    unsafe { list(node, count, out, banks(node)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetNodeCacheProperties(
    node: Node,
    processor: u32,
    count: u32,
    out: *mut Cache,
) -> Status {
    const DATA: u32 = 1;
    const OF_CPU: u32 = 4;
    const OF_GPU: u32 = 8;
    let kind = DATA | if node == HOST { OF_CPU } else { OF_GPU };
    let cache = Cache {
        processor,
        level: 1,
        kib: 16,
        line: 64,
        unused: [0; 3],
        kind,
        siblings: [0; 256],
    };
    // SAFETY: the caller's promise.
    unsafe { list(node, count, out, [cache]) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtGetNodeIoLinkProperties(
    from: Node,
    count: u32,
    out: *mut Link,
) -> Status {
    const PCIE: u32 = 2;
    let links = (0..NODES).filter(|&to| to != from).map(|to| {
        let weight = machine::distance(from, to);
        Link {
            kind: PCIE,
            from,
            to,
            weight,
            ..Link::default()
        }
    });
    // SAFETY: the caller's promise.
    unsafe { list(from, count, out, links) }
}
