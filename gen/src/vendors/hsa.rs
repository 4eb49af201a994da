//! The HSA runtime and AMD's code object manager.

use super::{LINKED_API, Library, mention};
use crate::headers::{Archive, Package};
use crate::model::{Api, Item, Kind};
use crate::names::is_nameless;
use crate::outline::Outline;

const VERSION: &str = "6.3.3";
const LATER: &str = "7.2.4";
const MODULES: &[&str] = &["hsa-runtime64", "libhsakmt"];

pub static RUNTIME: Library = Library {
    name: "hsa",
    module: "kernarg_hsa_sys",
    folder: "hsa-sys/src/generated",
    packages: &[Package {
        archive: Archive::CondaForge,
        name: "rocr-runtime",
        version: VERSION,
        include: "include",
        header: "hsa/hsa.h",
        modules: MODULES,
    }],
    later: Some(Package {
        archive: Archive::Debian,
        name: "libhsa-runtime-dev",
        version: LATER,
        include: "usr/include",
        header: "hsa/hsa.h",
        modules: MODULES,
    }),
    differs: |name| CHANGED.contains(&name),
    // Its width depends on the system, and the one function that takes it keeps its first form.
    adjust_later: |api| api.items.retain(|item| item.name != "hsa_handle_t"),
    // `hsa_amd_signal_wait_all` came with ROCm 6.4, so it cannot be required. This is its answer to a bad call.
    absent: |signature| {
        let last = signature.parameters.last()?;
        (last.name == "satisfying_values").then_some("u32::MAX")
    },
    headers: &[
        "hsa/hsa.h",
        "hsa/hsa_ext_image.h",
        "hsa/hsa_ext_finalize.h",
        "hsa/hsa_ven_amd_pc_sampling.h",
        "hsa/hsa_ext_amd.h",
        "hsa/hsa_ven_amd_loader.h",
    ],
    types: "(hsa|perf_sample)_.*",
    functions: "hsa_.*",
    nameless_values: "HSA_(EXT_)?(STATUS|AGENT_INFO)_.*",
    status: "hsa_status_t",
    subjects: &[
        ("status", "hsastatus"),
        ("loader", "venamdloader"),
        ("profiling", "profiling pcs perfsample amdspm"),
        ("image", "image sampler"),
        (
            "finalizer",
            "extprogram finalizer extmodule brig controldirectives",
        ),
        ("packet", "packet amdaie fencescope"),
        ("signal", "signal waitstate"),
        ("queue", "queue"),
        ("event", "event fault hwexception memoryerror"),
        ("pool", "pool region segment linkinfo"),
        ("virtual_memory", "vmem svm"),
        (
            "memory",
            "memory pointer interop dmabuf pitched copy sdma allowaccess dealloc",
        ),
        ("executable", "executable code symbol variable"),
        ("isa", "isa wavefront fptype flushmode roundmethod"),
        ("agent", "agent cache devicetype"),
    ],
    constant_type: |define, _| define.name.contains("VERSION").then(|| "u32".to_owned()),
    adjust,
    link,
    table: |_, _| LINKED_API,
    ..Library::USUAL
};

pub static COMGR: Library = Library {
    name: "comgr",
    module: "kernarg_hsa_sys::comgr",
    folder: "hsa-sys/src/comgr/generated",
    packages: &[Package {
        archive: Archive::CondaForge,
        name: "rocm-comgr",
        version: VERSION,
        include: "include/amd_comgr",
        header: "amd_comgr.h",
        modules: MODULES,
    }],
    later: Some(Package {
        archive: Archive::Debian,
        name: "libamd-comgr-dev",
        version: LATER,
        include: "usr/include/amd_comgr",
        header: "amd_comgr.h",
        modules: MODULES,
    }),
    differs: |name| {
        [
            "_ACTION_",
            "_LANGUAGE_",
            "_KIND_LAST",
            "_INTERFACE_VERSION_",
        ]
        .iter()
        .any(|part| name.contains(part))
    },
    adjust_later: number_actions_as_version_2_would,
    headers: &["amd_comgr.h"],
    types: "amd_comgr_.*",
    functions: "amd_comgr_.*",
    status: "amd_comgr_status_t",
    subjects: &[
        ("status", "status"),
        ("action", "action language"),
        ("metadata", "metadata"),
        ("symbol", "symbol mangled nameexpression"),
        ("data", "data"),
    ],
    constant_type: |define, _| {
        define
            .name
            .contains("INTERFACE_VERSION")
            .then(|| "usize".to_owned())
    },
    adjust: |api| {
        api.add_value(
            "amd_comgr_status_t",
            "AMD_COMGR_STATUS_ERROR_NOT_SUPPORTED",
            0x7fff_0000,
        )
    },
    link: |name, _| {
        let file = "amd/comgr/include/amd_comgr.h.in";
        mention(
            &format!("https://github.com/ROCm/llvm-project/blob/rocm-{VERSION}/{file}"),
            name,
        )
    },
    ..Library::USUAL
};

/// Version 3 closed the three gaps that its dropped actions left, which `Api::action` makes up for.
fn number_actions_as_version_2_would(api: &mut Api) {
    if let Some(Item {
        kind: Kind::Enum(actions),
        added,
        ours,
        ..
    }) = api.get_mut("amd_comgr_action_kind_t")
    {
        for (name, number) in actions
            .values
            .iter_mut()
            .filter(|(name, _)| added.contains(name))
        {
            *number += 3;
            ours.push(name.clone());
        }
    }
}

/// What ROCm 7 has in another form.
const CHANGED: [&str; 5] = [
    "HSA_AMD_INTERFACE_VERSION_MINOR",
    "hsa_amd_aie_ert_start_kernel_data_t",
    "hsa_amd_pointer_info_t",
    "hsa_ext_images_1_pfn_t",
    "hsa_kernel_dispatch_packet_t",
];

const FLAGS: [&str; 14] = [
    "hsa_agent_feature_t",
    "hsa_amd_hw_exception_reset_cause_t",
    "hsa_amd_hw_exception_reset_type_t",
    "hsa_amd_memory_error_reason_t",
    "hsa_amd_memory_fault_reason_t",
    "hsa_amd_memory_pool_flag_t",
    "hsa_amd_memory_pool_global_flag_t",
    "hsa_amd_queue_create_flag_t",
    "hsa_amd_sdma_engine_id_t",
    "hsa_amd_signal_attribute_t",
    "hsa_exception_policy_t",
    "hsa_ext_image_capability_t",
    "hsa_queue_feature_t",
    "hsa_region_global_flag_t",
];

fn adjust(api: &mut Api) {
    api.mark_flags(|name| FLAGS.contains(&name));
    // The runtime does not export the loader's functions: they come in its table.
    api.items.retain(|item| {
        !(matches!(item.kind, Kind::Function(_)) && item.name.starts_with("hsa_ven_amd_loader_"))
    });

    // Extensions add status codes and agent attributes through enums with no name.
    let nameless: Vec<_> = api.items.extract_if(.., |item| is_nameless(item)).collect();
    for item in nameless {
        let Kind::Enum(extra) = item.kind else {
            continue;
        };
        for value in extra.values {
            let home = if value.0.contains("_STATUS_") {
                "hsa_status_t"
            } else {
                "hsa_agent_info_t"
            };
            if let Some(Item {
                kind: Kind::Enum(home),
                ..
            }) = api.get_mut(home)
            {
                home.values.push(value);
            }
        }
    }
    // ROCm 6.4's name and number.
    api.add_value("hsa_status_t", "HSA_STATUS_ERROR_NOT_SUPPORTED", 47);
}

/// AMD documents its extensions in the headers alone.
fn link(name: &str, outline: &Outline) -> String {
    let header = outline
        .place(name)
        .map_or("hsa.h", |place| place.header.trim_start_matches("hsa/"));
    let folder = "runtime/hsa-runtime/inc";
    mention(
        &format!("https://github.com/ROCm/ROCR-Runtime/blob/rocm-{VERSION}/{folder}/{header}"),
        name,
    )
}
