//! The portable API over `support/stand-ins/opencl`, each case in a process of its own.

mod faults;
mod machines;
mod strictness;

use std::ffi::{CStr, CString, c_char, c_long};

use kernarg::{Device, Runtime};
use kernarg_tests::{Case, Child, Name, Outcome, skip, stand_in};

use crate::rig::devices;

type Scene = fn(&StandIn) -> Outcome;

/// For `cases!`, with [`play`]: runs a scene in a child that has the stand-in for its library.
fn start(name: Name, _: Scene) -> Vec<Case> {
    start_with(name, &[])
}

/// As [`start`], with a library that exports only OpenCL 1.2.
fn start_on_old_loader(name: Name, _: Scene) -> Vec<Case> {
    start_with(name, &["-DOLD_LOADER"])
}

fn start_with(Name { function, .. }: Name, flags: &'static [&str]) -> Vec<Case> {
    vec![Case::new(format!("stand_in::{function}"), move || {
        if devices()?
            .iter()
            .any(|device| device.platform().name() != "Portable Computing Language")
        {
            return Err(skip("the stand-in needs PoCL as the only platform"));
        }

        let library = stand_in!("opencl": "library.c", "state.h").flags(["-ldl", "-pthread"]);
        Child::new(function)
            .env("KERNARG_OPENCL_LIBRARY", library.flags(flags).build()?)
            .env("KERNARG_CACHE", "off")
            .run()
            .map(drop)
    })]
}

/// Runs one scene, after which nothing may be left over or amiss.
fn play(scene: Scene) -> Outcome {
    let path = CString::new(std::env::var("KERNARG_OPENCL_LIBRARY")?)?;
    // SAFETY: the library is ours, and has no constructor.
    let stand_in = StandIn(unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) });
    assert!(!stand_in.0.is_null());
    scene(&stand_in)?;
    stand_in.check_clean("the end");
    Ok(())
}

/// What the library can be told.
#[derive(Clone, Copy, Debug)]
enum Setting {
    /// Fail the call that is this many from now, or with 0 none.
    FailCall,
    /// Pose as this version, with 12 for 1.2.
    Version,
    /// Pose as a discrete GPU with coarse SVM and priorities.
    Gpu,
    /// Give NVIDIA's name for the platform.
    Nvidia,
    /// Pose as an integrated GPU of AMD's, of the embedded profile.
    SmallAmd,
    /// List, ahead of the real platform, one that answers nothing.
    BrokenPlatform,
    /// Have only this many bytes of device memory.
    Capacity,
    /// Claim to have this many bytes of device memory.
    StatedMemory,
    /// Give this as every event's status.
    CommandStatus,
    /// Return this from every wait.
    FinishStatus,
    /// Build each source once.
    ReuseBuilds,
    /// Tell nothing of a kernel's parameters.
    HideParameters,
    /// Forget the complaints so far.
    Forgive,
}

struct StandIn(*mut libc::c_void);

impl StandIn {
    /// # Safety
    /// `F` is the type of the function `name`.
    unsafe fn function<F: Copy>(&self, name: &CStr) -> F {
        // SAFETY: the library is open, and the caller vouches for the type.
        unsafe { std::mem::transmute_copy(&libc::dlsym(self.0, name.as_ptr())) }
    }

    fn set(&self, setting: Setting, value: c_long) {
        let name = CString::new(format!("{setting:?}")).expect("no NUL");
        // SAFETY: state.h declares it so.
        unsafe {
            self.function::<extern "C" fn(*const c_char, c_long)>(c"stand_in_set")(
                name.as_ptr(),
                value,
            )
        }
    }

    fn count(&self, what: &CStr) -> c_long {
        // SAFETY: state.h declares it so.
        unsafe {
            self.function::<extern "C" fn(*const c_char) -> c_long>(c"stand_in_count")(
                what.as_ptr(),
            )
        }
    }

    fn text(&self, function: &CStr) -> Option<String> {
        // SAFETY: both functions that this is used for give null or a C string.
        unsafe {
            let text = self.function::<extern "C" fn() -> *const c_char>(function)();
            (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned())
        }
    }

    fn failed_call(&self) -> Option<String> {
        self.text(c"stand_in_failed_call")
    }

    fn complaints(&self) -> String {
        self.text(c"stand_in_complaints").unwrap_or_default()
    }

    fn check_clean(&self, when: &str) {
        assert_eq!(self.complaints(), "", "at {when}");
        assert_eq!(self.count(c"references"), 0, "handles leaked at {when}");
    }
}

fn device() -> kernarg::Result<Device> {
    Ok(Runtime::OpenCl.devices()?.remove(0))
}
