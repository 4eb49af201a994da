//! The one place that checks, traces and explains a status.

use std::ffi::{CString, c_void};
use std::fmt::Debug;
use std::ptr::null_mut;

use bytemuck::Pod;
use kernarg_hal::{Error, ErrorKind, Explain, Result, bail, error, fork};

use super::sys::*;
use super::turns::{Role, Threads, Turn};

/// What NVIDIA's driver returns once a kernel has faulted.
const NVIDIA_FAULT: cl_status = cl_status(-9999);

/// The way to one platform's functions.
#[derive(Clone, Copy)]
pub(super) struct Driver {
    pub(super) raw: &'static Api,
    pub(super) threads: Threads,
}

impl Driver {
    /// Fails in a forked child. Otherwise a call may be made while the result is held.
    #[inline]
    pub(super) fn enter(&self, role: Role) -> Result<Turn> {
        fork::check().map(|()| self.threads.turn(role))
    }
}

/// Calls a [`Driver`]'s function that returns a status. It needs an `unsafe` block.
macro_rules! call {
    ($driver:expr, $function:ident($($argument:expr),* $(,)?)) => {
        match $driver.enter(const { $crate::turns::Role::of(stringify!($function)) }) {
            Ok(turn) => {
                let status = $driver.raw.$function($($argument),*);
                drop(turn);
                $crate::call::check(stringify!($function), status)
            }
            Err(error) => Err(error),
        }
    };
}

/// Calls a function whose last argument, left out here, takes the status.
macro_rules! create {
    ($driver:expr, $function:ident($($argument:expr),* $(,)?)) => {
        $driver.enter(const { $crate::turns::Role::of(stringify!($function)) }).and_then(|turn| {
            let mut status = $crate::sys::CL_SUCCESS;
            let made = $driver.raw.$function($($argument,)* &mut status);
            drop(turn);
            $crate::call::check(stringify!($function), status).map(|()| made)
        })
    };
}

/// Makes a [`Query`] of a `clGet*Info` function, whose last three arguments are left out.
macro_rules! query {
    ($driver:expr, $function:ident($($argument:expr),* $(,)?)) => {
        $crate::call::Query(move |size: usize, value: *mut std::ffi::c_void, needed: *mut usize| {
            $crate::call::call!($driver, $function($($argument,)* size, value, needed))
        })
    };
}

pub(super) use call;
pub(super) use create;
pub(super) use query;

#[inline]
pub(super) fn check(call: &'static str, status: cl_status) -> Result<()> {
    trace(call, status);
    match status {
        CL_SUCCESS => Ok(()),
        _ => Err(failure(call, status)),
    }
}

#[inline]
pub(super) fn trace(call: &'static str, result: impl Debug) {
    tracing::trace!(target: "kernarg::opencl", call, ?result);
}

#[cold]
pub(super) fn failure(call: &str, status: cl_status) -> Error {
    let error = kernarg_hal::driver_error(kind(call, status), call, status, status.0.into());
    match advice(status) {
        _ if error.kind() == ErrorKind::DeviceLost => {
            error.advice("A kernel has probably gone outside its memory. Oclgrind can show where.")
        }
        Some(advice) => error.advice(advice),
        None => error,
    }
}

/// Whether a driver call returned `status`.
pub(super) fn is(error: &Error, status: cl_status) -> bool {
    error.vendor_code() == Some(status.0.into())
}

fn kind(call: &str, status: cl_status) -> ErrorKind {
    match status {
        // We pass only live queues, so one that is called invalid has been torn down.
        NVIDIA_FAULT | CL_INVALID_COMMAND_QUEUE => ErrorKind::DeviceLost,
        CL_OUT_OF_RESOURCES if matches!(call, "clFinish" | "clWaitForEvents") => {
            ErrorKind::DeviceLost
        }
        CL_OUT_OF_HOST_MEMORY | CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_INVALID_BUFFER_SIZE => {
            ErrorKind::OutOfMemory
        }
        CL_OUT_OF_RESOURCES if call == "clCreateBuffer" => ErrorKind::OutOfMemory,
        CL_DEVICE_NOT_FOUND | CL_DEVICE_NOT_AVAILABLE | CL_PLATFORM_NOT_FOUND_KHR => {
            ErrorKind::NoDevice
        }
        CL_BUILD_PROGRAM_FAILURE
        | CL_COMPILE_PROGRAM_FAILURE
        | CL_LINK_PROGRAM_FAILURE
        | CL_INVALID_BUILD_OPTIONS
        | CL_INVALID_COMPILER_OPTIONS
        | CL_INVALID_LINKER_OPTIONS => ErrorKind::Compile,
        CL_INVALID_BINARY => ErrorKind::InvalidCode,
        CL_INVALID_VALUE if call.starts_with("clCreateProgramWithIL") => ErrorKind::InvalidCode,
        CL_INVALID_KERNEL_NAME => ErrorKind::NotFound,
        CL_COMPILER_NOT_AVAILABLE
        | CL_LINKER_NOT_AVAILABLE
        | CL_IMAGE_FORMAT_NOT_SUPPORTED
        | CL_INVALID_QUEUE_PROPERTIES
        | CL_KERNEL_ARG_INFO_NOT_AVAILABLE
        | CL_PROFILING_INFO_NOT_AVAILABLE
        | CL_INVALID_OPERATION => ErrorKind::Unsupported,
        CL_INVALID_CONTEXT | CL_INVALID_DEVICE => ErrorKind::WrongDevice,
        CL_INVALID_WORK_GROUP_SIZE
        | CL_INVALID_WORK_ITEM_SIZE
        | CL_INVALID_GLOBAL_WORK_SIZE
        | CL_INVALID_GLOBAL_OFFSET
        | CL_INVALID_IMAGE_SIZE
        | CL_INVALID_DEVICE_PARTITION_COUNT => ErrorKind::OutOfRange,
        CL_INVALID_VALUE
        | CL_INVALID_ARG_INDEX
        | CL_INVALID_ARG_SIZE
        | CL_INVALID_ARG_VALUE
        | CL_INVALID_KERNEL_ARGS
        | CL_INVALID_WORK_DIMENSION
        | CL_MEM_COPY_OVERLAP
        | CL_MISALIGNED_SUB_BUFFER_OFFSET => ErrorKind::InvalidArgument,
        _ => ErrorKind::Driver,
    }
}

fn advice(status: cl_status) -> Option<&'static str> {
    Some(match status {
        CL_DEVICE_NOT_AVAILABLE => "Another process may have the device to itself.",
        CL_COMPILER_NOT_AVAILABLE => "This driver runs only binaries; load one, or SPIR-V.",
        CL_INVALID_BINARY => "A binary fits only the device and driver that made it.",
        CL_INVALID_BUFFER_SIZE => {
            "The size is above the largest that the device allocates at once."
        }
        CL_INVALID_KERNEL_ARGS => "Set every argument, and set them again after a failure.",
        CL_INVALID_WORK_GROUP_SIZE => {
            "The group must divide the grid, be within the kernel's limit, and match any \
             reqd_work_group_size."
        }
        CL_OUT_OF_RESOURCES => {
            "The device is short of memory or registers, or an earlier kernel has faulted."
        }
        CL_PROFILING_INFO_NOT_AVAILABLE => "Only complete events of a timing queue have times.",
        _ => return None,
    })
}

/// A question to the driver. The function takes a size, where to put that much of the answer, and
/// where to put the size of the whole answer.
pub(super) struct Query<F>(pub(super) F);

impl<F: Fn(usize, *mut c_void, *mut usize) -> Result<()>> Query<F> {
    pub(super) fn value<T: Pod>(self) -> Result<T> {
        let (mut value, mut size) = (T::zeroed(), 0);
        (self.0)(size_of::<T>(), (&raw mut value).cast(), &mut size)?;
        if size != size_of::<T>() {
            let wanted = std::any::type_name::<T>();
            bail!(
                InvalidArgument,
                "the answer has {size} bytes, so it is no `{wanted}`"
            );
        }
        Ok(value)
    }

    pub(super) fn handle<T>(self) -> Result<*mut T> {
        Ok(self.value::<usize>()? as *mut T)
    }

    pub(super) fn list<T: Pod>(self) -> Result<Vec<T>> {
        let mut size = 0;
        (self.0)(0, null_mut(), &mut size)?;
        if size_of::<T>() == 0 || size % size_of::<T>() != 0 {
            let wanted = std::any::type_name::<T>();
            bail!(
                InvalidArgument,
                "the answer has {size} bytes, so it is no list of `{wanted}`"
            );
        }
        let mut list = vec![T::zeroed(); size / size_of::<T>()];
        if size != 0 {
            (self.0)(size, list.as_mut_ptr().cast(), null_mut())?;
        }
        Ok(list)
    }

    /// The text without its padding and NULs. Bytes that are not UTF-8 are replaced.
    pub(super) fn text(self) -> Result<String> {
        let bytes = self.list::<u8>()?;
        Ok(String::from_utf8_lossy(&bytes)
            .replace('\0', "")
            .trim()
            .to_owned())
    }
}

/// Lists handles through a function that takes a capacity, a list, and where to put the count.
pub(super) fn handles<T>(
    list: impl Fn(u32, *mut *mut T, *mut u32) -> Result<()>,
) -> Result<Vec<*mut T>> {
    let mut count = 0;
    list(0, null_mut(), &mut count)?;
    let mut handles = vec![null_mut(); count as usize];
    if count != 0 {
        list(count, handles.as_mut_ptr(), &mut count)?;
    }
    handles.truncate(count as usize);
    Ok(handles)
}

/// The length of a list, as OpenCL takes it.
pub(super) fn count<T>(list: &[T]) -> Result<u32> {
    u32::try_from(list.len()).map_err(|_| error!(OutOfRange, "{} items are too many", list.len()))
}

/// A terminated copy. Drivers would drop whatever follows an inner NUL, so that is an error.
pub(super) fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|nul| {
        error!(
            InvalidArgument,
            "{what} has a NUL at byte {}",
            nul.nul_position()
        )
    })
}
