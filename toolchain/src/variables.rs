//! The environment variables that steer the search for compilers, their headers and their
//! libraries. Whatever keeps a compiler's output must notice when one of them changes.

use std::env;
use std::path::PathBuf;

/// Where the system looks for a shared library.
pub const LIBRARY_PATH: &str = if cfg!(windows) {
    "PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// The variables for NVRTC and nvcc.
pub const NVIDIA: &[&str] = &[
    "KERNARG_NVCC",
    "KERNARG_NVRTC_LIBRARY",
    "CUDA_HOME",
    "CUDA_PATH",
    "CUDA_ROOT",
    "CONDA_PREFIX",
    LIBRARY_PATH,
];

/// The variables for clang and comgr.
pub const AMD: &[&str] = &[
    "KERNARG_CLANG",
    "KERNARG_COMGR_LIBRARY",
    "ROCM_PATH",
    "HIP_DEVICE_LIB_PATH",
];

/// The file or folder that `variable` names, unless it is unset or empty.
pub(crate) fn path_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}
