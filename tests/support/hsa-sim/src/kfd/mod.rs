//! The kernel driver, for a ROCr that has its thunk built in, as it does from ROCm 6.3 on.
//!
//! This library is then preloaded, and stands in front of the C library and libdrm. Every device file is one
//! sparse memfd, so the thunk's own calls of `mmap` need no help, and the GPUs map the same pages for themselves.
//!
//! Each function trusts its pointers as the real one does: that is the contract of every `unsafe` function here.

mod drm;
mod events;
mod memory;
mod queues;
mod topology;

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::path::PathBuf;
use std::sync::LazyLock;

use kernarg_hsa_sim_control::Call;

use crate::fault::fail_run;
use crate::{GPUS, Node, control};

/// An `errno`.
type Result<T = ()> = std::result::Result<T, c_int>;

/// The driver's number for a GPU, less its node's.
const GPU_IDS: u32 = 1000;

/// A folder to write in. Without one, this front end lets every call pass.
static FOLDER: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("KERNARG_SIM_KFD").map(PathBuf::from));

fn node(gpu_id: u32) -> Result<Node> {
    let node = gpu_id.wrapping_sub(GPU_IDS);
    GPUS.contains(&node).then_some(node).ok_or(libc::EINVAL)
}

/// Fails if the test wants this call to.
fn allow(call: Call) -> Result {
    if control::must_fail(call) {
        Err(libc::ENOMEM)
    } else {
        Ok(())
    }
}

fn set_errno(code: c_int) -> c_int {
    // SAFETY: the pointer is to this thread's `errno`.
    unsafe { *libc::__errno_location() = code };
    -1
}

/// Calls the function of this name that the process would have called without this library.
macro_rules! next {
    ($name:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        let address = libc::dlsym(libc::RTLD_NEXT, concat!(stringify!($name), "\0").as_ptr().cast());
        std::mem::transmute::<*mut c_void, unsafe extern "C" fn($($type),*) -> $result>(address)($($argument),*)
    }};
}

/// The text of a path, if it may be one of ours.
unsafe fn simulated<'a>(path: *const c_char) -> Option<&'a str> {
    // SAFETY: the caller's promise.
    let path = (!path.is_null()).then(|| unsafe { CStr::from_ptr(path) })?;
    let is_ours =
        |path: &&str| (path.starts_with("/dev/") || path.starts_with("/sys/")) && FOLDER.is_some();
    path.to_str().ok().filter(is_ours)
}

/// On 64-bit Linux, a variadic argument is passed as a named one is.
#[unsafe(no_mangle)]
unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: u32) -> c_int {
    // SAFETY: the caller's promise.
    match unsafe { simulated(path) } {
        Some("/dev/kfd") if control::must_fail(Call::Open) => set_errno(libc::ENOENT),
        Some("/dev/kfd") => memory::device_file(),
        Some(path) if path.starts_with("/dev/dri/renderD") => memory::device_file(),
        // SAFETY: the caller's promise, and that is the function's type.
        _ => unsafe { next!(open(path: *const c_char, flags: c_int, mode: u32) -> c_int) },
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fopen(path: *const c_char, mode: *const c_char) -> *mut libc::FILE {
    // SAFETY: the caller's promise, and that is the function's type.
    unsafe {
        let other = simulated(path).and_then(topology::redirect);
        let path = other.as_deref().map_or(path, CStr::as_ptr);
        next!(fopen(path: *const c_char, mode: *const c_char) -> *mut libc::FILE)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn opendir(path: *const c_char) -> *mut libc::DIR {
    // SAFETY: the caller's promise, and that is the function's type.
    unsafe {
        let other = simulated(path).and_then(topology::redirect);
        let path = other.as_deref().map_or(path, CStr::as_ptr);
        next!(opendir(path: *const c_char) -> *mut libc::DIR)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(file: c_int, request: c_ulong, argument: *mut c_void) -> c_int {
    // The console's requests have the same letter, and no direction.
    let is_ours = (request >> 8) as u8 == b'K' && request >> 30 & 3 != 0 && FOLDER.is_some();
    // SAFETY: the caller's promise.
    unsafe {
        if is_ours {
            command(request as u8, argument).map_or_else(set_errno, |()| 0)
        } else {
            libc::syscall(libc::SYS_ioctl, file, request, argument) as c_int
        }
    }
}

/// Answers a request of `kfd_ioctl.h`.
unsafe fn command(number: u8, argument: *mut c_void) -> Result {
    /// What the runtime enables when it starts. Unless the driver claims this, ROCr writes core dumps of its own.
    const DRIVER_DUMPS_CORE: u32 = 1 << 31;

    macro_rules! argument {
        ($($type:ty)?) => { &mut *argument.cast$(::<$type>)?() };
    }
    // SAFETY: the caller's promise, and each request has the structure that it is given here.
    unsafe {
        match number {
            0x01 => *argument!() = [1u32, 17],
            0x02 => queues::create(argument!())?,
            0x03 => queues::destroy(*argument!())?,
            0x05 => *argument!() = clocks(),
            0x08 => events::create(argument!())?,
            0x09 => crate::event::destroy(*argument!()),
            0x0a => crate::event::set(*argument!()),
            0x0c => events::wait(argument!()),
            0x14 => memory::apertures(argument!()),
            0x16 => memory::allocate(argument!())?,
            0x17 => memory::free(*argument!())?,
            0x18 => memory::map(argument!(), true)?,
            0x19 => memory::map(argument!(), false)?,
            0x21 => match argument!(i32) {
                xnack @ ..=0 => *xnack = 0,
                _ => return Err(libc::EPERM),
            },
            0x23 => memory::available(argument!())?,
            0x25 => argument!([u32; 4])[3] = DRIVER_DUMPS_CORE,
            // Memory policy, queue update, event reset, scratch address, trap handler, address space, CU mask.
            0x04 | 0x07 | 0x0b | 0x11 | 0x13 | 0x15 | 0x1a => {}
            // Tiling, DMA-BUF, GWS, SVM and PC sampling, all of which ROCr can do without.
            0x12 | 0x1c..=0x20 | 0x24 | 0x80.. => return Err(libc::EINVAL),
            _ => fail_run(format!("the KFD ioctl {number:#x} is not simulated")),
        }
    }
    Ok(())
}

/// The GPU's, the CPU's and the system's clock, and the last one's frequency.
fn clocks() -> [u64; 4] {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the pointer is valid. ROCr also reads this clock for itself, so no other would do.
    unsafe { libc::clock_gettime(libc::CLOCK_BOOTTIME, &raw mut time) };
    let system = time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64;
    [crate::clock(), system, system, 1_000_000_000]
}
