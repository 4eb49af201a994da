//! The portable API over `support/stand-ins/opencl`, each case in a process of its own.

mod faults;
mod strictness;

use std::ffi::{CStr, CString, c_char, c_long};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kernarg::{Device, Runtime};
use kernarg_tests::{Case, Child, Outcome, Role, Stop, missing, skip};

use crate::rig::devices;

pub const ROLES: &[Role] = &[("stand_in", play)];

/// A case's name, whether the library is to export only OpenCL 1.2, and the case.
type Scene = (&'static str, bool, fn(&StandIn) -> Outcome);

fn scenes() -> impl Iterator<Item = &'static Scene> {
    faults::SCENES.iter().chain(strictness::SCENES)
}

pub fn cases() -> Vec<Case> {
    let case = |&(name, old_loader, _): &Scene| {
        Case::new(format!("stand_in::{name}"), move || {
            if devices()?
                .iter()
                .any(|device| device.platform().name() != "Portable Computing Language")
            {
                return Err(skip("the stand-in needs PoCL as the only platform"));
            }

            let child = Child::new("stand_in")
                .arg(name)
                .env("KERNARG_OPENCL_LIBRARY", library(old_loader)?);
            child.env("KERNARG_CACHE", "off").run().map(drop)
        })
    };
    scenes().map(case).collect()
}

/// Compiles the library, once for each of its two forms.
fn library(old_loader: bool) -> Outcome<&'static Path> {
    static BUILT: [OnceLock<Outcome<PathBuf>>; 2] = [const { OnceLock::new() }; 2];
    match BUILT[usize::from(old_loader)].get_or_init(|| compile(old_loader)) {
        Ok(path) => Ok(path),
        Err(Stop::Skipped(reason)) => Err(skip(reason)),
        Err(Stop::Failed(message)) => Err(Stop::Failed(message.clone())),
    }
}

fn compile(old_loader: bool) -> Outcome<PathBuf> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(target)?;
    let folder = tempfile::tempdir_in(target)?;
    std::fs::write(
        folder.path().join("library.c"),
        include_str!("../../support/stand-ins/opencl/library.c"),
    )?;
    std::fs::write(
        folder.path().join("state.h"),
        include_str!("../../support/stand-ins/opencl/state.h"),
    )?;
    let mut cc = Command::new("cc");
    cc.current_dir(&folder).args([
        "-shared",
        "-fPIC",
        "library.c",
        "-o",
        "out",
        "-ldl",
        "-pthread",
    ]);
    let output = cc
        .args(old_loader.then_some("-DOLD_LOADER"))
        .output()
        .map_err(|why| missing("tools", format!("cc: {why}")))?;
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    // A rename leaves alone the file that another run has loaded.
    let path = target.join(if old_loader {
        "opencl-stand-in-1.2.so"
    } else {
        "opencl-stand-in.so"
    });
    std::fs::rename(folder.path().join("out"), &path)?;
    Ok(path)
}

/// Runs one scene, after which nothing may be left over or amiss.
fn play(arguments: &[String]) -> Outcome {
    let path = CString::new(std::env::var("KERNARG_OPENCL_LIBRARY")?)?;
    // SAFETY: the library is ours, and has no constructor.
    let stand_in = StandIn(unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) });
    assert!(!stand_in.0.is_null());
    let (.., scene) = scenes()
        .find(|(name, ..)| *name == arguments[0])
        .expect("a scene's name");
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
