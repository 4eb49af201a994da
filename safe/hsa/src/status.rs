//! The one place where a status is traced and becomes an [`Error`].

use std::ffi::c_void;

use kernarg_hal::{Error, ErrorKind, Explain, Result};

use super::sys::hsa_status_t;

/// Calls a function of the runtime and checks its status. It goes inside an `unsafe` block.
macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {
        match kernarg_hal::fork::check() {
            Ok(()) => $crate::status::check(
                stringify!($function),
                $api.$function($($argument),*),
            ),
            Err(forked) => Err(forked),
        }
    };
}

/// Calls a function whose last parameter is where it writes a result, and gives that result.
/// It goes inside an `unsafe` block, which vouches for the result's type.
macro_rules! query {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {{
        let mut result = std::mem::MaybeUninit::zeroed();
        let out = $crate::status::out(&mut result);
        $crate::status::call!($api, $function($($argument,)* out))
            .map(|()| result.assume_init())
    }};
}

/// Calls one of the `iterate` functions, and gives the handles. It goes inside an `unsafe` block.
macro_rules! list {
    ($api:expr, $function:ident($($argument:expr),*) -> $handle:ty) => {{
        let mut handles = Vec::<$handle>::new();
        let push = $crate::status::push::<$handle>;
        $crate::status::call!(
            $api,
            $function($($argument,)* Some(push), (&raw mut handles).cast())
        )
        .map(|()| handles)
    }};
}

pub(super) use call;
pub(super) use list;
pub(super) use query;

/// `place` as whatever pointer a C function wants for it.
pub(super) fn out<T, U>(place: &mut std::mem::MaybeUninit<T>) -> *mut U {
    place.as_mut_ptr().cast()
}

/// # Safety
/// `handles` points at a `Vec<T>` that nothing else is using.
pub(super) unsafe extern "C" fn push<T>(handle: T, handles: *mut c_void) -> hsa_status_t {
    // SAFETY: the caller's promise.
    unsafe { (*handles.cast::<Vec<T>>()).push(handle) };
    hsa_status_t::HSA_STATUS_SUCCESS
}

#[inline]
pub(super) fn check(call: &'static str, status: hsa_status_t) -> Result<()> {
    tracing::trace!(target: "kernarg::hsa", call, ?status);
    match status {
        hsa_status_t::HSA_STATUS_SUCCESS => Ok(()),
        _ => Err(failure(call, status)),
    }
}

#[cold]
fn failure(call: &str, status: hsa_status_t) -> Error {
    use ErrorKind::*;
    use hsa_status_t as S;

    let (kind, advice) = match status {
        S::HSA_STATUS_ERROR_OUT_OF_RESOURCES if call == "hsa_init" => (
            NoDevice,
            "ROCr found no AMD GPU. Check that the amdgpu driver is loaded, and that this user \
             can open /dev/kfd and /dev/dri/renderD* (the `render` group; in a container, \
             --device).",
        ),
        S::HSA_STATUS_ERROR_OUT_OF_RESOURCES if call == "hsa_queue_create" => (
            OutOfMemory,
            "A GPU has few hardware queues. Share one between threads, or drop some.",
        ),
        S::HSA_STATUS_ERROR_OUT_OF_RESOURCES => (OutOfMemory, ""),
        S::HSA_STATUS_ERROR_INVALID_ALLOCATION if call.ends_with("_allocate") => (
            OutOfMemory,
            "The size is more than this memory gives in one piece.",
        ),
        S::HSA_STATUS_ERROR_INVALID_CODE_OBJECT | S::HSA_STATUS_ERROR_INVALID_ISA_NAME => (
            InvalidCode,
            "The code may be newer than this ROCr: version 6 and generic targets need ROCm 6.2. \
             Try -mcode-object-version=5.",
        ),
        S::HSA_STATUS_ERROR_VARIABLE_UNDEFINED => (
            InvalidCode,
            "The code object uses a symbol that it does not define. Link it with the piece that \
             does.",
        ),
        S::HSA_STATUS_ERROR_INVALID_SYMBOL_NAME => (NotFound, ""),
        S::HSA_STATUS_ERROR_INVALID_ARGUMENT
        | S::HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS
        | S::HSA_STATUS_ERROR_INVALID_AGENT
        | S::HSA_STATUS_ERROR_INVALID_QUEUE_CREATION => (InvalidArgument, ""),
        S::HSA_STATUS_ERROR_NOT_SUPPORTED => {
            (Unsupported, "This ROCr lacks the function. Update ROCm.")
        }
        _ => (Driver, ""),
    };
    let error = kernarg_hal::driver_error(kind, call, status, status.0.into());
    match advice {
        "" => error,
        _ => error.advice(advice),
    }
}

/// The text before the first NUL.
pub(super) fn text(bytes: &[u8]) -> String {
    let end = bytes.iter().position(|&byte| byte == 0);
    String::from_utf8_lossy(&bytes[..end.unwrap_or(bytes.len())]).into_owned()
}

/// The answer to a question that older runtimes refuse.
pub(super) fn if_known<T>(answer: Result<T>) -> Result<Option<T>> {
    match answer {
        Err(error) if error.kind() == ErrorKind::InvalidArgument => Ok(None),
        answer => answer.map(Some),
    }
}
