//! The machine as sysfs describes it.

use std::ffi::CString;
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::{FOLDER, GPU_IDS};
use crate::fault::fail_run;
use crate::isa::{LDS_SIZE, Model};
use crate::machine::{self, COMPUTE_UNITS, MICROCODE, Quirk, SIMDS_PER_UNIT};
use crate::{GPUS, HOST, Node};

/// The minor number of a GPU's render node, less its node's.
pub const RENDER_MINORS: u32 = 127;

/// Where a path of the driver's topology really lies.
pub fn redirect(path: &str) -> Option<CString> {
    // Each process has its own, since a test may give its child another machine.
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let root = FOLDER
            .clone()
            .unwrap_or_default()
            .join(std::process::id().to_string());
        match files()
            .into_iter()
            .try_for_each(|(path, text)| write(&root.join(path), &text))
        {
            Ok(()) => root,
            Err(error) => fail_run(format!("{}: {error}", root.display())),
        }
    });
    let rest = path.strip_prefix("/sys/devices/virtual/kfd/kfd/topology/")?;
    CString::new(ROOT.join(rest).into_os_string().into_vec()).ok()
}

fn write(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

/// The text of a file of properties.
macro_rules! properties {
    ($($name:ident: $value:expr),* $(,)?) => {
        [$(format!("{} {}\n", stringify!($name), $value)),*].concat()
    };
}

fn files() -> Vec<(String, String)> {
    let mut files = vec![
        ("generation_id".to_owned(), "1\n".to_owned()),
        (
            "system_properties".to_owned(),
            properties!(platform_oem: 0, platform_id: 0, platform_rev: 0),
        ),
    ];
    for node in HOST..=*GPUS.end() {
        let mut add = |path: &str, text| files.push((format!("nodes/{node}/{path}"), text));
        // A link from the CPU tells ROCr that the host can reach all of a GPU's memory, so that heap must be public.
        let bank = properties!(heap_type: u32::from(node != HOST), size_in_bytes: machine::capacity(node), width: 64, mem_clk_max: 1000);
        add("mem_banks/0/properties", bank);
        if node == HOST {
            add("gpu_id", "0\n".to_owned());
            add("properties", cpu());
            for (index, gpu) in GPUS.enumerate() {
                add(&format!("io_links/{index}/properties"), link(node, gpu));
            }
        } else {
            add("gpu_id", format!("{}\n", GPU_IDS + node));
            add("properties", gpu(node));
            add(
                "caches/0/properties",
                properties!(processor_id_low: first_simd(node), level: 1, size: 16, cache_line_size: 64, type: 9),
            );
            add("io_links/0/properties", link(node, HOST));
            add(
                "p2p_links/0/properties",
                link(node, GPUS.sum::<Node>() - node),
            );
        }
    }
    files
}

fn link(from: Node, to: Node) -> String {
    const PCIE: u32 = 2;
    const ENABLED: u32 = 1;
    const NO_ATOMICS: u32 = 0b1100;
    let flags = if machine::has(Quirk::NoAtomics) {
        NO_ATOMICS
    } else {
        0
    };
    properties!(type: PCIE, node_from: from, node_to: to, weight: machine::distance(from, to), flags: ENABLED | flags)
}

fn cpu() -> String {
    properties! {
        cpu_cores_count: std::thread::available_parallelism().map_or(1, usize::from),
        mem_banks_count: 1,
        io_links_count: GPUS.count(),
        max_engine_clk_ccompute: 1000,
    }
}

fn first_simd(gpu: Node) -> u32 {
    1 << 31 | gpu << 12
}

fn gpu(node: Node) -> String {
    const DOORBELL_TYPE_2: u32 = 2 << 12;
    const SRAM_ECC: u32 = 1 << 26;
    /// Without it, a second `hsa_init` fails. With it, queue errors go to the queue's save area.
    const DEBUGGER: u32 = 1 << 29;
    let (version, lanes, dies, queues, ecc) = match machine::model() {
        Model::Gfx900 => (90000, 64, 1, 24, 0),
        Model::Gfx90a => (90010, 64, 1, 24, SRAM_ECC),
        Model::Gfx942 => (90402, 64, 8, 24, SRAM_ECC),
        Model::Gfx1100 => (110000, 32, 1, 8, 0),
    };
    properties! {
        simd_count: dies * COMPUTE_UNITS * SIMDS_PER_UNIT,
        mem_banks_count: 1,
        caches_count: 1,
        io_links_count: 1,
        p2p_links_count: 1,
        simd_id_base: first_simd(node),
        capability: DOORBELL_TYPE_2 | DEBUGGER | ecc,
        max_waves_per_simd: 10,
        lds_size_in_kb: LDS_SIZE >> 10,
        wave_front_size: lanes,
        array_count: dies,
        simd_arrays_per_engine: 1,
        cu_per_simd_array: COMPUTE_UNITS,
        simd_per_cu: SIMDS_PER_UNIT,
        max_slots_scratch_cu: 32,
        gfx_target_version: version,
        vendor_id: 0x1002,
        device_id: 0xffff,
        location_id: machine::pci_location(node),
        drm_render_minor: RENDER_MINORS + node,
        num_sdma_engines: 2,
        num_sdma_queues_per_engine: 8,
        num_cp_queues: queues,
        max_engine_clk_fcompute: 1000,
        fw_version: MICROCODE,
        sdma_fw_version: MICROCODE,
        unique_id: machine::unique_id(node),
        num_xcc: dies,
    }
}
