//! NVRTC, which compiles CUDA C++ at run time. It comes with the toolkit, and needs no GPU.

#[doc(inline)]
pub use kernarg_toolchain::nvrtc::{Program, architectures, include_folder, version};
