//! The CUDA driver API and NVRTC.

use super::{LINKED_API, Library, mention};
use crate::headers::{Archive, Package};
use crate::model::Api;
use crate::outline::{Define, Outline};

pub(super) const INCLUDE: &str = "targets/x86_64-linux/include";
/// The toolkit names its pkg-config modules by version.
const MODULES: &[&str] = &["cuda", "cuda-13.3", "cuda-13.2", "cuda-13.1", "cuda-13.0"];

pub static DRIVER: Library = Library {
    name: "cuda",
    module: "kernarg_cuda_sys",
    folder: "cuda-sys/src/generated",
    packages: &[
        Package {
            archive: Archive::CondaForge,
            name: "cuda-cudart-dev_linux-64",
            version: "13.2.75",
            include: INCLUDE,
            header: "cuda.h",
            modules: MODULES,
        },
        Package {
            archive: Archive::CondaForge,
            name: "cuda-profiler-api",
            version: "13.2.20",
            include: INCLUDE,
            header: "cudaProfiler.h",
            modules: MODULES,
        },
    ],
    headers: &[
        "cuda.h",
        "cudaGL.h",
        "cudaEGL.h",
        "cudaVDPAU.h",
        "cudaProfiler.h",
    ],
    prelude: "#include <vdpau.h>\n",
    // The driver's own view has the per-thread and the superseded entry points.
    views: &[
        &[],
        &["_WIN32", "__stdcall="],
        &["__CUDA_API_VERSION_INTERNAL"],
    ],
    types: "(CU|cu|cl_).*",
    functions: "cu.*",
    abi: "system",
    status: "CUresult",
    subjects: &[
        ("status", "curesult cugeterror"),
        (
            "egl",
            "cuegl cudaegl graphicsegl eglframe eglsync eglint eglimage eglstream maxplanes",
        ),
        ("opengl", "cugl cuwgl graphicsgl glenum gluint hgpunv"),
        ("vdpau", "vdp"),
        ("graphics", "graphics"),
        ("external", "external cuextsemaphore nvsci"),
        ("capture", "capture"),
        ("graph_node", "node"),
        ("graph", "graph userobject"),
        (
            "diagnostics",
            "profiler outputmode coredump culog checkpoint processstate",
        ),
        ("green_context", "green devresource devsm workqueue"),
        ("tensor_map", "tensormap"),
        (
            "texture",
            "cutex cudatex cusurf cutrs resourcedesc resourceview resourcetype addressmode filtermode",
        ),
        ("copy", "memcpy cuoffset3d cuextent3d"),
        ("fill", "memset"),
        ("pool", "pool allocasync freeasync"),
        ("array", "array"),
        (
            "virtual_memory",
            "multicast memaddress memcreate memmap memunmap memrelease memallocation memaccess setaccess getaccess shareable allocationhandle",
        ),
        ("stream", "custream synchronizationpolicy"),
        ("event", "event"),
        (
            "launch",
            "launch cufunc cuparam occupancy hostfn hosttask cluster carveout accesspolicy accessproperty",
        ),
        (
            "module",
            "cumod culib cukern culink cujit computeaccelerated computefamily",
        ),
        (
            "context",
            "ctx context culimit affinity cigdata sharedconfig",
        ),
        ("memory", "mem pointer deviceptr ipc"),
        ("device", "cudev cuasync computemode cuatomic gpudirect"),
    ],
    constant_type,
    adjust,
    link,
    table: |_, _| LINKED_API,
    ..Library::USUAL
};

pub static NVRTC: Library = Library {
    name: "nvrtc",
    module: "kernarg_cuda_sys::nvrtc",
    folder: "cuda-sys/src/nvrtc/generated",
    packages: &[Package {
        archive: Archive::CondaForge,
        name: "cuda-nvrtc-dev",
        version: "13.2.51",
        include: INCLUDE,
        header: "nvrtc.h",
        modules: MODULES,
    }],
    headers: &["nvrtc.h"],
    types: "nvrtc.*",
    functions: "nvrtc.*",
    status: "nvrtcResult",
    subjects: &[
        ("status", "result errorstring"),
        ("precompiled_header", "pch"),
        (
            "program",
            "program ptx cubin ltoir optixir tileir name callback",
        ),
    ],
    adjust: |api| api.add_value("nvrtcResult", "NVRTC_ERROR_NOT_SUPPORTED", 0x7fff_0000),
    link: |name, _| mention("https://docs.nvidia.com/cuda/nvrtc/index.html", name),
    ..Library::USUAL
};

fn constant_type(define: &Define, _: &Outline) -> Option<String> {
    let ty = match define.name.as_str() {
        "CUDA_CB" => return None,
        "CUDA_VERSION" | "CU_PARAM_TR_DEFAULT" => "c_int",
        "CU_IPC_HANDLE_SIZE" | "CU_TENSOR_MAP_NUM_QWORDS" | "MAX_PLANES" => "usize",
        name if name.starts_with("CU_KERNEL_NODE_ATTRIBUTE_") => "CUkernelNodeAttrID",
        name if name.starts_with("CU_STREAM_ATTRIBUTE_") => "CUstreamAttrID",
        name if name.starts_with("CU_") || name.starts_with("CUDA_") => "c_uint",
        _ => return None,
    };
    Some(ty.to_owned())
}

fn adjust(api: &mut Api) {
    const OTHER_FLAGS: [&str; 4] = [
        "CUatomicOperationCapability",
        "CUflushGPUDirectRDMAWritesOptions",
        "CUmemAllocationHandleType",
        "CUmemDecompressAlgorithm",
    ];
    api.mark_flags(|name| name.to_lowercase().ends_with("flags") || OTHER_FLAGS.contains(&name));
    // One is for Windows alone; the other is a function type, which has no size.
    api.mark_ours("HGPUNV");
    api.mark_ours("VdpGetProcAddress");
}

/// The name that the reference uses: `cuMemcpy2D` for `cuMemcpy2D_v2_ptds`.
pub(super) fn documented_name(name: &str) -> &str {
    let name = name.trim_end_matches("_ptsz").trim_end_matches("_ptds");
    match name.rsplit_once("_v") {
        Some((stem, version)) if version.parse::<u8>().is_ok() => stem,
        _ => name,
    }
}

fn link(name: &str, outline: &Outline) -> String {
    let stem = documented_name(name);
    let place = outline.place(stem).or(outline.place(name));
    let group = place
        .map(|place| place.section.as_str())
        .filter(|group| !group.is_empty());
    let group = group.unwrap_or("CUDA_TYPES").replace('_', "__");
    mention(
        &format!("https://docs.nvidia.com/cuda/cuda-driver-api/group__{group}.html"),
        stem,
    )
}
