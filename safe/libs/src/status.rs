//! The libraries' status codes as errors.

use std::fmt::Display;

use kernarg_core::{Error, ErrorKind, Result};

use crate::sys::{self, LoadError};

pub(crate) trait Status: Copy + Default + Display + PartialEq {
    /// The kind of a failure. Success is zero, which is the default.
    fn kind(self) -> ErrorKind;
}

macro_rules! statuses {
    ($($feature:literal $status:ty { $($($code:ident)|+ => $kind:ident,)* })*) => {$(
        #[cfg(feature = $feature)]
        impl Status for $status {
            fn kind(self) -> ErrorKind {
                match self {
                    $($(Self::$code)|+ => ErrorKind::$kind,)*
                    _ => ErrorKind::Driver,
                }
            }
        }
    )*};
}

statuses! {
    "cublas" sys::cublas::cublasStatus_t {
        CUBLAS_STATUS_ALLOC_FAILED => OutOfMemory,
        CUBLAS_STATUS_INVALID_VALUE => InvalidArgument,
        CUBLAS_STATUS_NOT_SUPPORTED | CUBLAS_STATUS_ARCH_MISMATCH => Unsupported,
    }
    "cufft" sys::cufft::cufftResult {
        CUFFT_ALLOC_FAILED => OutOfMemory,
        CUFFT_INVALID_VALUE => InvalidArgument,
        CUFFT_INVALID_SIZE => OutOfRange,
        CUFFT_NOT_SUPPORTED | CUFFT_NOT_IMPLEMENTED => Unsupported,
    }
    "curand" sys::curand::curandStatus_t {
        CURAND_STATUS_ALLOCATION_FAILED => OutOfMemory,
        CURAND_STATUS_OUT_OF_RANGE => OutOfRange,
        CURAND_STATUS_NOT_SUPPORTED | CURAND_STATUS_ARCH_MISMATCH => Unsupported,
    }
    "nccl" sys::nccl::ncclResult_t {
        ncclInvalidArgument | ncclInvalidUsage => InvalidArgument,
        ncclNotSupported => Unsupported,
    }
}

#[inline]
pub(crate) fn check<S: Status>(function: &str, status: S) -> Result<()> {
    if status == S::default() {
        return Ok(());
    }
    let text = format!("{function} failed with {status}");
    Err(Error::new(status.kind(), text))
}

pub(crate) fn absent(error: LoadError) -> Error {
    Error::new(ErrorKind::NoRuntime, error)
}
