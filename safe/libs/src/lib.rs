//! NVIDIA's libraries on kernarg's buffers and queues.
//!
//! | For | Use | Library and feature |
//! |---|---|---|
//! | Matrix products | `Blas` | cuBLAS, `cublas` |
//! | A product with a bias and an activation | `Matmul` | cuBLASLt, `cublas` |
//! | Fourier transforms | `Fft`, `RealFft` | cuFFT, `cufft` |
//! | Random numbers | `Random` | cuRAND, `curand` |
//! | Several GPUs | `Communicator` | NCCL, `nccl` |
//!
//! Each call takes a queue, and is ordered like a launch by what it borrows. Shapes are checked against the
//! buffers first. All but random numbers can be recorded in a [graph](kernarg_core::Queue::graph).
//!
//! ```no_run
//! # #[cfg(feature = "cublas")] {
//! use kernarg_cuda_libs::{Blas, Gemm};
//!
//! let device = kernarg::Device::best()?;
//! let (queue, blas) = (device.queue()?, Blas::new(&device)?);
//! let (a, b) = (queue.upload(&[1.0f32, 2.0, 3.0, 4.0])?, queue.upload(&[1.0, 1.0])?);
//! let mut c = queue.zeros(2)?;
//! blas.gemm(&queue, &Gemm::row_major(2, 1, 2), &a, &b, &mut c)?;
//! assert_eq!(queue.download(&c)?, [3.0, 7.0]);
//! # }
//! # Ok::<(), kernarg::Error>(())
//! ```
//!
//! A library is found when its first object is made, and one that is absent is a `NoRuntime` error that lists
//! the places tried. Building needs no toolkit. Any thread may use an object, whose calls run one after another
//! since they share its workspace. So queues that should work side by side need one each. Dropping it waits
//! for its work, and most libraries then wait for the whole device.
#![cfg_attr(
    not(feature = "default"),
    allow(unused, reason = "each library needs other helpers")
)]

/// Returns an error made from a kind's name and a format string.
macro_rules! refuse {
    ($kind:ident, $($format:tt)+) => {
        return Err(kernarg_core::Error::new(kernarg_core::ErrorKind::$kind, format_args!($($format)+)))
    };
}

/// Calls a library's function, and turns its status into a `Result`.
macro_rules! call {
    ($api:ident.$function:ident($($argument:expr),* $(,)?)) => {
        crate::status::check(stringify!($function), $api.$function($($argument),*))
    };
}

#[cfg(feature = "cublas")]
mod blas;
mod element;
#[cfg(feature = "cufft")]
mod fft;
mod handle;
#[cfg(feature = "cublas")]
mod matmul;
#[cfg(feature = "cublas")]
mod matrix;
#[cfg(feature = "nccl")]
mod nccl;
#[cfg(feature = "curand")]
mod random;
mod status;

#[cfg(feature = "cublas")]
pub use blas::Blas;
pub use element::{Float, Number, Real};
#[cfg(feature = "cufft")]
pub use fft::{Direction, Fft, RealFft};
pub use kernarg_cuda_libs_sys as sys;
#[cfg(feature = "cublas")]
pub use matmul::{Activation, Epilogue, Matmul};
#[cfg(feature = "cublas")]
pub use matrix::{Gemm, Gemv, Matrix};
#[cfg(feature = "nccl")]
pub use nccl::{Communicator, GroupId, Reduction};
#[cfg(feature = "curand")]
pub use random::Random;
