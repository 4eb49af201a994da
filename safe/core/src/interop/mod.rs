//! Each runtime's handles, out of and into the portable API.
//!
//! These are inherent methods of the portable types, so they lie here and not with the wrappers.

#[cfg(feature = "cuda")]
mod cuda;
#[cfg(feature = "hsa")]
mod hsa;
#[cfg(feature = "opencl")]
mod opencl;
