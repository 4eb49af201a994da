//! The types that the libraries take from the CUDA runtime's headers.
//!
//! A `cudaStream_t` is the driver's `CUstream`, so no library needs the runtime.

#[rustfmt::skip]
mod generated;

pub use generated::*;
