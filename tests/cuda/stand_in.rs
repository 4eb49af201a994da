//! Builds the stand-in driver in `support/stand-ins/cuda`, and steers it from inside a child that has loaded it.

use std::ffi::{CStr, c_char, c_int, c_long, c_void};
use std::sync::OnceLock;

use kernarg::cuda::sys::CUresult;
use kernarg_tests::{Case, Child, Name, stand_in};

const VERSIONS: [u32; 2] = [13, 11];
const MARKER: &str = "KERNARG_TEST_STAND_IN";

/// For `cases!`, with [`crate::play`]: runs a test over each version of the driver.
pub fn on_stand_ins(name: Name, _: crate::Test) -> Vec<Case> {
    let case = |version| {
        Case::new(format!("stand_in_{version}::{name}"), move || {
            let library = stand_in!("cuda": "driver.h", "core.c", "memory.c", "stream.c", "code.c")
                .flags([
                    "-pthread",
                    "-Wl,-Bsymbolic",
                    &format!("-DVERSION={version}000"),
                ]);
            Child::new(name.function)
                .env("KERNARG_CUDA_LIBRARY", library.build()?)
                .env("KERNARG_CACHE", "off")
                .env_remove("KERNARG_POOL")
                .env(MARKER, "1")
                .run()
                .map(drop)
        })
    };
    VERSIONS.map(case).into()
}

pub fn is_loaded() -> bool {
    std::env::var_os(MARKER).is_some()
}

/// # Safety
/// `F` is the type of the stand-in's function `name`.
unsafe fn function<F>(name: &CStr) -> F {
    static LIBRARY: OnceLock<usize> = OnceLock::new();
    let library = *LIBRARY.get_or_init(|| {
        let path = std::ffi::CString::new(std::env::var("KERNARG_CUDA_LIBRARY").unwrap()).unwrap();
        unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) as usize }
    });
    let address = unsafe { libc::dlsym(library as *mut c_void, name.as_ptr()) };
    assert!(!address.is_null(), "the stand-in has no {name:?}");
    unsafe { std::mem::transmute_copy(&address) }
}

fn text(pointer: *const c_char) -> Option<&'static str> {
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str().unwrap())
}

/// Makes the `nth` call from now fail, of those to `only` if that is given. Zero fails none.
pub fn fail(nth: usize, status: CUresult, only: Option<&'static CStr>) {
    let fail: extern "C" fn(c_long, c_int, *const c_char) = unsafe { function(c"stand_in_fail") };
    fail(
        nth as _,
        status.0 as _,
        only.map_or(std::ptr::null(), CStr::as_ptr),
    );
}

/// The function that was made to fail, and whether that was while something was released.
pub fn victim() -> Option<(&'static str, bool)> {
    let victim: extern "C" fn(&mut bool) -> *const c_char = unsafe { function(c"stand_in_victim") };
    let mut released = false;
    Some((text(victim(&mut released))?, released))
}

/// How often `work` calls the functions whose names start with `prefix`.
pub fn count<E>(prefix: &CStr, work: impl FnOnce() -> Result<(), E>) -> Result<usize, E> {
    let calls: extern "C" fn(*const c_char) -> c_long = unsafe { function(c"stand_in_calls") };
    let before = calls(prefix.as_ptr());
    work()?;
    Ok((calls(prefix.as_ptr()) - before) as usize)
}

/// The kinds of all the objects that are alive.
pub fn live() -> Vec<&'static str> {
    let live: extern "C" fn(c_long) -> *const c_char = unsafe { function(c"stand_in_live") };
    (0..).map_while(|index| text(live(index))).collect()
}

#[track_caller]
pub fn assert_nothing_is_left(after: &str) {
    // The thread that watches events lets go of its last one a moment after it has woken us.
    for _ in 0..2000 {
        if live().is_empty() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(live(), [""; 0], "leaked by {after}");
    assert!(
        crate::current().is_null(),
        "a context is current after {after}"
    );
}
