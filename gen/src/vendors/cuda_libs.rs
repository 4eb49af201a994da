//! NVIDIA's libraries, from the headers of CUDA 13, and those of CUDA 12 for what was dropped since.

use super::cuda::{INCLUDE, documented_name};
use super::{Library, mention};
use crate::headers::{Archive, Package};
use crate::model::{Api, Item, Kind, Signature, Type};
use crate::outline::{Define, Outline};

/// A package of the toolkit.
const fn toolkit(name: &'static str, version: &'static str, header: &'static str) -> Package {
    Package {
        archive: Archive::CondaForge,
        name,
        version,
        include: INCLUDE,
        header,
        modules: &["cudart", "cudart-13.2", "cudart-13.1", "cudart-13.0"],
    }
}

const fn cublas(version: &'static str) -> Package {
    toolkit("libcublas-dev", version, "cublas_api.h")
}

const fn cufft(version: &'static str) -> Package {
    toolkit("libcufft-dev", version, "cufft.h")
}

const fn curand(version: &'static str) -> Package {
    toolkit("libcurand-dev", version, "curand.h")
}

const fn cusolver(version: &'static str) -> Package {
    toolkit("libcusolver-dev", version, "cusolverDn.h")
}

const fn cusparse(version: &'static str) -> Package {
    toolkit("libcusparse-dev", version, "cusparse.h")
}

const fn cudnn(version: &'static str) -> Package {
    Package {
        include: "include",
        ..toolkit("libcudnn-dev", version, "cudnn.h")
    }
}

const RUNTIME: Package = toolkit("cuda-cudart-dev_linux-64", "13.2.75", "library_types.h");
const CRT: Package = toolkit("cuda-crt-dev_linux-64", "13.2.78", "crt/host_defines.h");
const BLAS: Package = cublas("13.3.0.5");
const EARLIER_BLAS: &[Package] = &[cublas("12.9.1.4"), cublas("12.0.1.189")];
const SPARSE: Package = cusparse("12.7.9.17");

const SHARED: Library = Library {
    bases: &[&TYPES],
    ..TOOLKIT
};

const TOOLKIT: Library = Library {
    // The headers of the narrow floats need a C++ library, and only pointers to them are passed.
    prelude: "#define __CUDA_FP16_H__\n#define __CUDA_BF16_H__\n#define __CUDA_FP8_H__\n\
              typedef struct __half { unsigned short bits; } __half;\n\
              typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;\n",
    differs,
    abi: "system",
    constant_type,
    absent,
    ..Library::USUAL
};

/// What the libraries take from the CUDA runtime's headers.
pub static TYPES: Library = Library {
    name: "cuda_types",
    module: "kernarg_cuda_libs_sys::types",
    folder: "cuda-libs-sys/src/types/generated",
    packages: &[RUNTIME, CRT],
    headers: &["library_types.h", "cuComplex.h", "driver_types.h"],
    types: "cudaDataType.*|libraryPropertyType.*|cudaEmulation.*|cu.*Complex|__half|__nv_bfloat16|cudaStream_t|cudaGraph_t",
    constant_type: |_, _| None,
    adjust: |api| {
        api.mark_ours("__half");
        api.mark_ours("__nv_bfloat16");
        // The driver's handles, under the runtime's names.
        api.items.retain(|item| !item.name.starts_with("CU"));
        for (name, driver) in [("cudaStream_t", "CUstream"), ("cudaGraph_t", "CUgraph")] {
            if let Some(item) = api.get_mut(name) {
                item.kind = Kind::Alias(Type::Named(format!("kernarg_cuda_sys::{driver}")));
            }
        }
        api.items.push(Item::new("FILE", Kind::Opaque));
    },
    link: |_, _| "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html".into(),
    ..TOOLKIT
};

pub static CUBLAS: Library = Library {
    name: "cublas",
    module: "kernarg_cuda_libs_sys::cublas",
    folder: "cuda-libs-sys/src/cublas/generated",
    packages: &[BLAS, RUNTIME, CRT],
    earlier: EARLIER_BLAS,
    headers: &["cublas_v2.h", "cublasXt.h", "cublas_api.h"],
    has_cpp: true,
    types: "cublas.*",
    functions: "cublas.*",
    status: "cublasStatus_t",
    subjects: &[
        ("multi_gpu", "cublasxt"),
        ("general", "get set create destroy logger"),
        ("gemm", "gemm"),
        ("solvers", "trs gels geqrf matinv"),
        ("level3", "symm hemm trmm syrk herk 2k geam dgmm"),
        ("level2", "mv sv ger syr her spr hpr tpttr trttp"),
        ("level1", "amax amin asum axpy copy dot nrm2 rot scal swap"),
    ],
    adjust: |api| tidy(api, |name| name == "cublasMath_t"),
    link: |name, _| manual("cublas", name),
    ..SHARED
};

pub static CUBLASLT: Library = Library {
    name: "cublaslt",
    module: "kernarg_cuda_libs_sys::cublaslt",
    folder: "cuda-libs-sys/src/cublaslt/generated",
    packages: &[BLAS, RUNTIME, CRT],
    earlier: EARLIER_BLAS,
    bases: &[&TYPES, &CUBLAS],
    headers: &["cublasLt.h"],
    types: "cublasLt.*",
    functions: "cublasLt.*",
    status: "cublasStatus_t",
    subjects: &[
        ("tile", "tile stages shape"),
        ("algorithm", "algo preference heuristic"),
        ("matmul", "matmul epilogue"),
        ("matrix", "matrix order"),
    ],
    adjust: |api| tidy(api, |name| name == "cublasLtPointerModeMask_t"),
    // The first releases mask no instructions of the CPU, and lack the function that says so.
    absent: |signature| {
        let is_mask = signature.result == Some(Type::named("c_uint"));
        is_mask.then_some("0").or(absent(signature))
    },
    link: |name, _| manual("cublas", name),
    ..SHARED
};

pub static CUDNN: Library = Library {
    name: "cudnn",
    module: "kernarg_cuda_libs_sys::cudnn",
    folder: "cuda-libs-sys/src/cudnn/generated",
    packages: &[cudnn("9.20.0.48"), RUNTIME, CRT],
    earlier: &[cudnn("9.10.2.21")],
    headers: &[
        "cudnn_version.h",
        "cudnn_graph.h",
        "cudnn_ops.h",
        "cudnn_adv.h",
        "cudnn_cnn.h",
    ],
    types: "cudnn.*",
    functions: "cudnn.*",
    status: "cudnnStatus_t",
    subjects: &[
        ("backend", "backend pointwise"),
        ("sequence", "rnn attn seqdata ctc"),
        ("convolution", "convolution fused filter"),
        ("normalization", "norm lrn"),
        ("operations", "activation pooling softmax dropout spatial"),
        ("tensor", "tensor"),
    ],
    adjust: |api| tidy(api, |_| false),
    link: |name, outline| {
        let header = outline.place(name).map_or("", |place| &place.header);
        let part = ["ops", "adv", "cnn"]
            .into_iter()
            .find(|p| header.contains(p));
        let part = part.unwrap_or("graph");
        let pages = "https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api";
        mention(&format!("{pages}/cudnn-{part}-library.html"), name)
    },
    ..SHARED
};

pub static CUFFT: Library = Library {
    name: "cufft",
    module: "kernarg_cuda_libs_sys::cufft",
    folder: "cuda-libs-sys/src/cufft/generated",
    packages: &[cufft("12.2.0.37"), RUNTIME, CRT],
    earlier: &[cufft("11.4.1.4"), cufft("11.0.2.54")],
    headers: &["cufft.h", "cufftXt.h", "cudalibxt.h"],
    types: "cufft.*",
    functions: "(__)?cufft.*",
    status: "cufftResult",
    subjects: &[("callback", "callback"), ("extended", "xt")],
    adjust: |api| tidy(api, |_| false),
    link: |name, _| manual("cufft", name),
    ..SHARED
};

pub static CURAND: Library = Library {
    name: "curand",
    module: "kernarg_cuda_libs_sys::curand",
    folder: "cuda-libs-sys/src/curand/generated",
    packages: &[curand("10.4.2.51"), RUNTIME, CRT],
    earlier: &[curand("10.3.10.19"), curand("10.3.2.106")],
    headers: &["curand.h"],
    types: "curand.*",
    functions: "curand.*",
    status: "curandStatus_t",
    adjust: |api| {
        tidy(api, |_| false);
        api.add_value("curandStatus_t", "CURAND_STATUS_NOT_SUPPORTED", 0x7fff_0000);
    },
    link: |name, _| mention("https://docs.nvidia.com/cuda/curand/group__HOST.html", name),
    ..SHARED
};

pub static CUSOLVER: Library = Library {
    name: "cusolver",
    module: "kernarg_cuda_libs_sys::cusolver",
    folder: "cuda-libs-sys/src/cusolver/generated",
    packages: &[cusolver("12.1.0.51"), BLAS, SPARSE, RUNTIME, CRT],
    earlier: &[cusolver("11.7.5.82"), cusolver("11.4.5.107")],
    bases: &[&TYPES, &CUBLAS, &CUSPARSE],
    headers: &[
        "cusolverDn.h",
        "cusolverSp.h",
        "cusolverSp_LOWLEVEL_PREVIEW.h",
        "cusolverRf.h",
        "cusolver_common.h",
    ],
    types: "cusolver.*",
    functions: "cusolver.*",
    status: "cusolverStatus_t",
    subjects: &[
        ("sparse", "cusolversp csr"),
        ("refactor", "cusolverrf"),
        ("refinement", "irs"),
        ("singular", "svd brd gbr"),
        ("eigen", "ev gv trd gtr mtr eig"),
        ("linear", "gesv gels trf trs tri qr lauum laswp larft"),
    ],
    adjust: |api| tidy(api, |_| false),
    link: |name, _| manual("cusolver", name),
    ..SHARED
};

pub static CUSPARSE: Library = Library {
    name: "cusparse",
    module: "kernarg_cuda_libs_sys::cusparse",
    folder: "cuda-libs-sys/src/cusparse/generated",
    packages: &[SPARSE, RUNTIME, CRT],
    earlier: &[cusparse("12.5.10.65"), cusparse("12.1.0.106")],
    headers: &["cusparse.h"],
    has_cpp: true,
    types: "cusparse.*",
    functions: "cusparse.*",
    status: "cusparseStatus_t",
    subjects: &[
        ("preconditioner", "ic02 ilu02 gtsv gpsv"),
        (
            "conversion",
            "prune nnz sort 2cs 2coo 2bsr 2gebsr todense tosparse",
        ),
        (
            "generic",
            "spmv spmm spsv spsm spgemm spvv sddmm axpby gather scatter",
        ),
        ("descriptor", "spmat spvec dnmat dnvec create destroy"),
    ],
    adjust: |api| tidy(api, |_| false),
    link: |name, _| manual("cusparse", name),
    ..SHARED
};

pub static NCCL: Library = Library {
    name: "nccl",
    module: "kernarg_cuda_libs_sys::nccl",
    folder: "cuda-libs-sys/src/nccl/generated",
    packages: &[
        Package {
            archive: Archive::CondaForge,
            name: "nccl",
            version: "2.29.3.1",
            include: "include",
            header: "nccl.h",
            modules: &["nccl"],
        },
        RUNTIME,
        CRT,
    ],
    headers: &["nccl.h"],
    types: "nccl.*",
    functions: "nccl.*",
    abi: "C",
    status: "ncclResult_t",
    // Only some releases have `ncclResetDebugInit`.
    absent: |signature| absent(signature).or(signature.result.is_none().then_some("()")),
    adjust: |api| {
        tidy(api, |_| false);
        api.add_value("ncclResult_t", "ncclNotSupported", 0x7fff_0000);
    },
    link: |name, _| {
        let guide = "https://docs.nvidia.com/deeplearning/nccl/user-guide/docs";
        format!("{guide}/search.html?q={name}")
    },
    ..SHARED
};

/// Leaves out what [`TYPES`] has under other names, and marks the sets of flags.
fn tidy(api: &mut Api, is_flags: fn(&str) -> bool) {
    let is_driver_handle = |name: &str| matches!(name, "CUstream_st" | "CUgraph_st");
    api.items.retain(|item| !is_driver_handle(&item.name));
    api.mark_flags(is_flags);
}

fn differs(name: &str) -> bool {
    let versions = ["_VER_", "_VERSION", "_MAJOR", "_MINOR", "_PATCH"];
    let counts = ["_END", "_COUNT", "_COUNTS", "MAX_CUFFT_ERROR"];
    // These have grown. The library is told their size, and takes more than it needs.
    let storage = name.starts_with("cublasLt") && name.ends_with("Opaque_t");
    storage || versions.iter().any(|v| name.contains(v)) || counts.iter().any(|c| name.ends_with(c))
}

fn constant_type(define: &Define, _: &Outline) -> Option<String> {
    let name = define.name.as_str();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let ty = match name {
        // Attributes, aliases of functions, and initialisers.
        _ if name.ends_with("API") || name.chars().any(char::is_lowercase) => return None,
        _ if has(&["DEPRECATED", "CPP_", "INITIALIZER", "UNDEF_PTR"]) => return None,
        "NCCL_COMM_NULL" => "ncclComm_t",
        "NCCL_UNDEF_FLOAT" => "f32",
        "CUDNN_LRN_MIN_K" | "CUDNN_LRN_MIN_BETA" | "CUDNN_BN_MIN_EPSILON" => "f64",
        "CUFFT_COMPATIBILITY_DEFAULT" => "cufftCompatibility",
        "NCCL_API_MAGIC" => "c_uint",
        _ if has(&["NUMERICAL_IMPL"]) => "u64",
        _ if has(&["_SEV_", "_PADDED_", "_QUERYMAP_", "_BIASES", "_LRN_"]) => "c_uint",
        _ => "c_int",
    };
    Some(ty.to_owned())
}

/// A function that returns text gives null if it is absent.
fn absent(signature: &Signature) -> Option<&'static str> {
    matches!(signature.result, Some(Type::Pointer { .. })).then_some("core::ptr::null()")
}

fn manual(library: &str, name: &str) -> String {
    let page = format!("https://docs.nvidia.com/cuda/{library}/index.html");
    mention(&page, documented_name(name.trim_end_matches("_64")))
}
