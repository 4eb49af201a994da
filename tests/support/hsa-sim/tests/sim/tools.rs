//! The compilers that the tests need, and the simulator's own library.

use std::ffi::{CString, c_void};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use kernarg_harness::{Child, Outcome, Stop, missing, skip};
use kernarg_hsa_sim::Model;

/// Whether `with-hsa` has put a ROCr of its own, and the kernel driver's front end, around this run.
pub fn is_over_kfd() -> bool {
    std::env::var_os("KERNARG_SIM_KFD").is_some()
}

/// Skips a scenario that counts on how the simulated thunk, or ROCr 5.2, deals out addresses and events.
pub fn needs_own_thunk() -> Outcome {
    match is_over_kfd() {
        true => Err(skip("the real thunk reuses addresses and events")),
        false => Ok(()),
    }
}

/// The processor that kernels run on.
pub fn model() -> Model {
    let name = std::env::var("KERNARG_SIM_GPU").unwrap_or_default();
    let named = Model::ALL.into_iter().find(|model| model.name() == name);
    named.unwrap_or(Model::Gfx900)
}

/// The simulator that cargo built beside this program.
pub fn simulator() -> Outcome<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("libkernarg_hsa_sim.so"))
}

/// A child whose `libhsakmt.so.1` is the simulator.
pub fn simulated(role: &str, folder: &Path) -> Outcome<Child> {
    std::os::unix::fs::symlink(simulator()?, folder.join("libhsakmt.so.1"))?;
    let child = Child::new(role);
    let child = if is_over_kfd() {
        child
    } else {
        child.env("LD_LIBRARY_PATH", folder)
    };
    Ok(child
        .env("HSA_DISABLE_FRAGMENT_ALLOCATOR", "1")
        .env_remove("KERNARG_SIM_EXPECT")
        .env_remove("KERNARG_SIM_VRAM_MIB"))
}

/// Runs a tool, and returns what it printed on both streams.
pub fn output(command: &mut Command) -> Outcome<[String; 2]> {
    let output = command
        .output()
        .map_err(|error| missing("tools", format!("{:?}: {error}", command.get_program())))?;
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if output.status.success() {
        Ok([out, errors])
    } else {
        Err(Stop::Failed(errors))
    }
}

/// Compiles OpenCL C, once for all the processes that ask for the same.
pub fn compile(clang: &Path, source: &str, flags: &[&str]) -> Outcome<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (clang, source, flags).hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let result = folder.join(format!("hsa-sim-{:x}.so", hasher.finish()));
    if !result.exists() {
        let work = tempfile::tempdir_in(folder)?;
        std::fs::write(work.path().join("in.cl"), source)?;
        let mut clang = Command::new(clang);
        clang
            .current_dir(&work)
            .args(["-cl-std=CL2.0", "-ffp-contract=off", "in.cl", "-o", "out"]);
        output(clang.args(flags))?;
        std::fs::rename(work.path().join("out"), &result)?;
    }
    Ok(result)
}

/// The ROCm that `with-hsa` fetched.
fn rocm() -> Option<PathBuf> {
    std::env::var_os("ROCM_PATH")
        .filter(|_| is_over_kfd())
        .map(PathBuf::from)
}

fn compile_for(model: Model, source: &str, flags: &[&str]) -> Outcome<PathBuf> {
    let processor = format!("-mcpu={}", model.name());
    let target = [
        "--target=amdgcn-amd-amdhsa",
        &processor,
        "-mcode-object-version=4",
        "-O2",
    ];
    let own = rocm()
        .map(|root| root.join("llvm/bin/clang"))
        .filter(|clang| clang.exists());
    compile(
        &own.unwrap_or("clang-19".into()),
        source,
        &[&target, flags].concat(),
    )
}

/// A code object that uses no device library.
pub fn code_object(model: Model, source: &str, flags: &[&str]) -> Outcome<PathBuf> {
    compile_for(model, source, &[&["-nogpulib"], flags].concat())
}

/// A code object that may use OpenCL's built-in functions.
pub fn code_object_with_libraries(model: Model, source: &str) -> Outcome<PathBuf> {
    let own = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
    let folder = format!("{}/amdgcn/bitcode", rocm().unwrap_or(own.into()).display());
    if !Path::new(&folder).exists() {
        return Err(missing("tools", "rocm-device-libs is not installed"));
    }
    compile_for(
        model,
        source,
        &[&format!("--rocm-device-lib-path={folder}")],
    )
}

/// The address of a function in a shared library, which stays open.
pub fn symbol(library: impl AsRef<Path>, name: &str) -> Option<*mut c_void> {
    let library = CString::new(library.as_ref().to_str()?).ok()?;
    let name = CString::new(name).ok()?;
    // SAFETY: both strings are terminated, and the handle is used only if it is open.
    unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_NOW);
        (!handle.is_null())
            .then(|| libc::dlsym(handle, name.as_ptr()))
            .filter(|address| !address.is_null())
    }
}
