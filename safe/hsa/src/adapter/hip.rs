//! Waits for HIP's streams, through which PyTorch and CuPy use an AMD GPU. HSA itself has no way
//! to wait for another library's queues.

use std::ffi::{CStr, c_char, c_int, c_void};

use kernarg_hal::{PciAddress, Result, bail};

/// The names that releases of HIP are loaded under.
const NAMES: [&CStr; 4] = [
    c"libamdhip64.so.7",
    c"libamdhip64.so.6",
    c"libamdhip64.so.5",
    c"libamdhip64.so",
];

/// `hipErrorNoDevice` and `hipErrorInvalidDevice`, and `hipErrorInvalidValue` for an unknown card.
const NOT_VISIBLE: [c_int; 3] = [100, 101, 1];

/// Waits for HIP's work on `card`, if the process has loaded HIP. It never loads HIP itself.
pub(super) fn synchronize(card: PciAddress) -> Result<()> {
    // SAFETY: the name is a C string, and `RTLD_NOLOAD` runs no code.
    let open =
        |name: &CStr| unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
    let Some(hip) = NAMES.into_iter().map(open).find(|hip| !hip.is_null()) else {
        return Ok(());
    };
    // SAFETY: the library is HIP, and the reference that `dlopen` took is given up after its use.
    let status = unsafe {
        let status = call(hip, &format!("{card}\0"));
        libc::dlclose(hip);
        status
    };
    match status {
        Some(0) => Ok(()),
        Some(status) => bail!(Driver, "waiting for HIP failed with status {status}"),
        None => bail!(Driver, "the HIP library lacks a function"),
    }
}

/// # Safety
/// `hip` is HIP's open library, and `card` ends with a NUL.
unsafe fn call(hip: *mut c_void, card: &str) -> Option<c_int> {
    type Find = unsafe extern "C" fn(*mut c_int, *const c_char) -> c_int;
    type Get = unsafe extern "C" fn(*mut c_int) -> c_int;
    type Set = unsafe extern "C" fn(c_int) -> c_int;
    type Wait = unsafe extern "C" fn() -> c_int;
    // SAFETY: these are the functions' types in `hip_runtime_api.h`, and each pointer is valid.
    unsafe {
        let find: Find = function(hip, c"hipDeviceGetByPCIBusId")?;
        let get: Get = function(hip, c"hipGetDevice")?;
        let set: Set = function(hip, c"hipSetDevice")?;
        let wait: Wait = function(hip, c"hipDeviceSynchronize")?;
        let (mut ours, mut current) = (0, 0);
        let found = find(&mut ours, card.as_ptr().cast());
        if NOT_VISIBLE.contains(&found) {
            return Some(0);
        }
        if found != 0 {
            return Some(found);
        }
        Some(match get(&mut current) {
            0 => {
                let selected = set(ours);
                let waited = if selected == 0 { wait() } else { selected };
                set(current);
                waited
            }
            failed => failed,
        })
    }
}

/// # Safety
/// `library` is open, and `F` is a pointer to the function `name`.
unsafe fn function<F>(library: *mut c_void, name: &CStr) -> Option<F> {
    // SAFETY: the caller's promise.
    unsafe {
        let address = libc::dlsym(library, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
