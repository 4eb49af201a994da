//! DLPack's tensors in Python's capsules. A consumer renames a capsule to say that the tensor is its own now.

use std::ffi::CStr;
use std::ptr::NonNull;

use kernarg::dlpack::Tensor;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyDict};
use pyo3::{ffi, intern};

use crate::raise;

const VERSIONED: &CStr = c"dltensor_versioned";
const LEGACY: &CStr = c"dltensor";

/// Takes the tensor out of a capsule of either form, unless it has been taken.
///
/// # Safety
/// `capsule` is a live object, and the thread is attached to the interpreter.
unsafe fn take(capsule: *mut ffi::PyObject) -> Option<kernarg::Result<Tensor>> {
    // SAFETY: the caller's promise, and a capsule of such a name holds such a tensor.
    unsafe {
        let names = [
            (VERSIONED, c"used_dltensor_versioned"),
            (LEGACY, c"used_dltensor"),
        ];
        let (name, used) = (names.into_iter())
            .find(|(name, _)| ffi::PyCapsule_IsValid(capsule, name.as_ptr()) != 0)?;
        let raw = NonNull::new(ffi::PyCapsule_GetPointer(capsule, name.as_ptr()))?;
        ffi::PyCapsule_SetName(capsule, used.as_ptr());
        Some(if name == VERSIONED {
            Tensor::from_raw(raw)
        } else {
            Tensor::from_raw_legacy(raw)
        })
    }
}

/// The tensor of an array or a capsule. An array's producer orders its work before `stream`.
pub fn import(array: &Bound<'_, PyAny>, stream: Option<isize>) -> PyResult<Tensor> {
    let py = array.py();
    let capsule = match array.is_instance_of::<PyCapsule>() {
        true => array.clone(),
        false => {
            let (export, options) = (array.getattr(intern!(py, "__dlpack__"))?, PyDict::new(py));
            options.set_item(intern!(py, "stream"), stream)?;
            options.set_item(intern!(py, "max_version"), (1, 0))?;
            match export.call((), Some(&options)) {
                // A producer from before version 1 does not know that option.
                Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                    options.del_item("max_version")?;
                    export.call((), Some(&options))?
                }
                exported => exported?,
            }
        }
    };
    // SAFETY: the object is borrowed, with the thread attached.
    let tensor = unsafe { take(capsule.as_ptr()) };
    tensor
        .ok_or_else(|| PyValueError::new_err("that is no unused DLPack capsule"))?
        .map_err(raise)
}

/// A capsule that holds `tensor`, and deletes it if nobody takes it.
pub fn wrap(py: Python<'_>, tensor: Tensor, is_versioned: bool) -> PyResult<Bound<'_, PyAny>> {
    unsafe extern "C" fn destroy(capsule: *mut ffi::PyObject) {
        // SAFETY: Python calls this with the capsule, on an attached thread.
        drop(unsafe { take(capsule) });
    }
    let (raw, name) = match is_versioned {
        true => (tensor.into_raw(), VERSIONED),
        false => (tensor.into_raw_legacy().map_err(raise)?, LEGACY),
    };
    // SAFETY: the name is static, and the result is a new reference or null.
    unsafe {
        Bound::from_owned_ptr_or_err(
            py,
            ffi::PyCapsule_New(raw.as_ptr(), name.as_ptr(), Some(destroy)),
        )
    }
}
