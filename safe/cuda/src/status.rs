//! The one place where a driver call is guarded against forks, traced and checked.

use std::ffi::CString;

use kernarg_hal::{Error, ErrorKind, Explain, Result, error};

use super::sys::{Api, CUresult};

/// Calls a driver function, unless this is a forked child, and turns its status into a `Result`.
macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {
        kernarg_hal::fork::check().and_then(|()| {
            $crate::status::check(stringify!($function), $api.$function($($argument),*))
        })
    };
}

/// As `call!`, for a function whose first parameter receives the result.
macro_rules! get {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {{
        let mut result = std::mem::zeroed();
        $crate::status::call!($api, $function(&mut result, $($argument),*)).map(|()| result)
    }};
}

/// As `call!`, for a function that answers no with the status `$no`.
macro_rules! ask {
    ($api:expr, $function:ident($($argument:expr),* $(,)?), $no:ident) => {
        kernarg_hal::fork::check().and_then(|()| match $api.$function($($argument),*) {
            $crate::sys::CUresult::$no => Ok(false),
            status => $crate::status::check(stringify!($function), status).map(|()| true),
        })
    };
}

pub(super) use ask;
pub(super) use call;
pub(super) use get;

/// Loads and initialises the driver.
pub(super) fn driver() -> Result<&'static Api> {
    kernarg_hal::fork::watch()?;
    super::sys::load().map_err(|cause| error!(NoRuntime, "{cause}"))
}

#[inline]
pub(super) fn check(function: &'static str, status: CUresult) -> Result<()> {
    tracing::trace!(target: "kernarg::driver", function, ?status);
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        _ => Err(failure(function, status)),
    }
}

/// Whether `error` is the driver's `status`.
pub(crate) fn is(error: &Error, status: CUresult) -> bool {
    error.vendor_code() == Some(status.0.into())
}

pub(super) fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| error!(InvalidArgument, "{what} holds a NUL character"))
}

/// The text in a buffer that the driver filled, up to the first NUL.
pub(super) fn text(buffer: &[u8]) -> String {
    let end = buffer.iter().position(|&byte| byte == 0);
    String::from_utf8_lossy(&buffer[..end.unwrap_or(buffer.len())]).into_owned()
}

#[cold]
fn failure(function: &str, status: CUresult) -> Error {
    let error = kernarg_hal::driver_error(kind(status), function, status, status.0.into());
    match advice(status) {
        Some(advice) => error.advice(advice),
        None => error,
    }
}

fn kind(status: CUresult) -> ErrorKind {
    use CUresult as S;
    match status {
        S::CUDA_ERROR_JIT_COMPILER_NOT_FOUND => ErrorKind::NoRuntime,
        S::CUDA_ERROR_NO_DEVICE
        | S::CUDA_ERROR_INVALID_DEVICE
        | S::CUDA_ERROR_DEVICE_UNAVAILABLE => ErrorKind::NoDevice,
        S::CUDA_ERROR_INVALID_VALUE | S::CUDA_ERROR_INVALID_HANDLE => ErrorKind::InvalidArgument,
        S::CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
        | S::CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
        | S::CUDA_ERROR_INVALID_CLUSTER_SIZE => ErrorKind::OutOfRange,
        S::CUDA_ERROR_OUT_OF_MEMORY => ErrorKind::OutOfMemory,
        S::CUDA_ERROR_NOT_SUPPORTED
        | S::CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER
        | S::CUDA_ERROR_NO_BINARY_FOR_GPU
        | S::CUDA_ERROR_UNSUPPORTED_PTX_VERSION
        | S::CUDA_ERROR_JIT_COMPILATION_DISABLED
        | S::CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
        | S::CUDA_ERROR_TOO_MANY_PEERS => ErrorKind::Unsupported,
        S::CUDA_ERROR_INVALID_PTX | S::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND => {
            ErrorKind::Compile
        }
        S::CUDA_ERROR_INVALID_IMAGE | S::CUDA_ERROR_INVALID_SOURCE => ErrorKind::InvalidCode,
        S::CUDA_ERROR_NOT_FOUND => ErrorKind::NotFound,
        S::CUDA_ERROR_DEINITIALIZED
        | S::CUDA_ERROR_CONTEXT_IS_DESTROYED
        | S::CUDA_ERROR_ECC_UNCORRECTABLE
        | S::CUDA_ERROR_NVLINK_UNCORRECTABLE
        | S::CUDA_ERROR_CONTAINED
        | S::CUDA_ERROR_MPS_CLIENT_TERMINATED
        | S::CUDA_ERROR_EXTERNAL_DEVICE
        | S::CUDA_ERROR_LAUNCH_TIMEOUT => ErrorKind::DeviceLost,
        _ if is_kernel_fault(status) => ErrorKind::DeviceLost,
        _ => ErrorKind::Driver,
    }
}

fn is_kernel_fault(status: CUresult) -> bool {
    use CUresult as S;
    matches!(
        status,
        S::CUDA_ERROR_ILLEGAL_ADDRESS
            | S::CUDA_ERROR_ASSERT
            | S::CUDA_ERROR_HARDWARE_STACK_ERROR
            | S::CUDA_ERROR_ILLEGAL_INSTRUCTION
            | S::CUDA_ERROR_MISALIGNED_ADDRESS
            | S::CUDA_ERROR_INVALID_ADDRESS_SPACE
            | S::CUDA_ERROR_INVALID_PC
            | S::CUDA_ERROR_LAUNCH_FAILED
            | S::CUDA_ERROR_TENSOR_MEMORY_LEAK
    )
}

fn advice(status: CUresult) -> Option<&'static str> {
    use CUresult as S;
    Some(match status {
        _ if is_kernel_fault(status) => {
            "A kernel faulted, in this call or an earlier one, and the process must restart to use \
             the device again. Run it under compute-sanitizer with KERNARG_POOL=off to find where."
        }
        S::CUDA_ERROR_LAUNCH_TIMEOUT => {
            "A kernel ran past the display's watchdog. Split the work into shorter launches."
        }
        S::CUDA_ERROR_DEVICE_UNAVAILABLE => {
            "Another process holds the device in exclusive mode, or its compute mode forbids use."
        }
        S::CUDA_ERROR_NOT_SUPPORTED | S::CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER => {
            "This device cannot do that, or its driver is too old."
        }
        S::CUDA_ERROR_NO_BINARY_FOR_GPU => {
            "Build the code for this GPU's architecture, or include PTX."
        }
        S::CUDA_ERROR_JIT_COMPILER_NOT_FOUND => {
            "Install the driver's libnvidia-ptxjitcompiler, or load a cubin."
        }
        S::CUDA_ERROR_JIT_COMPILATION_DISABLED => "Unset CUDA_DISABLE_PTX_JIT, or load a cubin.",
        S::CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES => {
            "The block needs more registers than there are, or the arguments do not fit the kernel."
        }
        S::CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE => {
            "All blocks must run at once: see Function::max_active_blocks."
        }
        _ => return None,
    })
}
