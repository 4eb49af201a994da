//! Raw bindings to NVIDIA's libraries, loaded at run time.
//!
//! Each library is a module with a feature of the same name, and the feature `all` has every one.
//! Building needs no toolkit, and one build serves the libraries of CUDA 12 and 13. They are found
//! where the toolkit, conda and pip put them. `kernarg-cuda-libs` is the safe layer over these.
//!
//! ```
//! # #[cfg(feature = "cublas")]
//! match kernarg_cuda_libs_sys::cublas::load() {
//!     Ok(api) => println!("cuBLAS {} at {}", api.version(), api.library().path().display()),
//!     Err(error) => println!("{error}"),
//! }
//! ```
//!
//! Each C function is an `unsafe` method of its module's `Api`, under the name that the library exports.
//! Most of them work in the calling thread's current CUDA context.

#[cfg(feature = "cublas")]
pub mod cublas;
#[cfg(feature = "cublaslt")]
pub mod cublaslt;
#[cfg(feature = "cudnn")]
pub mod cudnn;
#[cfg(feature = "cufft")]
pub mod cufft;
#[cfg(feature = "curand")]
pub mod curand;
#[cfg(feature = "cusolver")]
pub mod cusolver;
#[cfg(feature = "cusparse")]
pub mod cusparse;
#[cfg(feature = "nccl")]
pub mod nccl;
#[allow(unused, reason = "with no feature, no library is searched for")]
mod search;
pub mod types;

pub use kernarg_loader::{Attempt, Failure, Library, LoadError, Origin};
pub use search::Version;
