//! The compilers that the tests need, and the simulator's own library.

use std::ffi::{CString, c_void};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use kernarg_harness::{Child, Outcome, Stop, missing};

pub const GFX900: &[&str] = &[
    "--target=amdgcn-amd-amdhsa",
    "-mcpu=gfx900",
    "-mcode-object-version=4",
];

/// The simulator that cargo built beside this program.
pub fn simulator() -> Outcome<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("libkernarg_hsa_sim.so"))
}

/// A child whose `libhsakmt.so.1` is the simulator.
pub fn simulated(role: &str, folder: &Path) -> Outcome<Child> {
    std::os::unix::fs::symlink(simulator()?, folder.join("libhsakmt.so.1"))?;
    Ok(Child::new(role)
        .env("LD_LIBRARY_PATH", folder)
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
pub fn compile(source: &str, flags: &[&str]) -> Outcome<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (source, flags).hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let result = folder.join(format!("hsa-sim-{:x}.so", hasher.finish()));
    if !result.exists() {
        let work = tempfile::tempdir_in(folder)?;
        std::fs::write(work.path().join("in.cl"), source)?;
        let mut clang = Command::new("clang-19");
        clang
            .current_dir(&work)
            .args(["-cl-std=CL2.0", "-ffp-contract=off", "in.cl", "-o", "out"]);
        output(clang.args(flags))?;
        std::fs::rename(work.path().join("out"), &result)?;
    }
    Ok(result)
}

/// A code object that uses no device library.
pub fn code_object(source: &str, flags: &[&str]) -> Outcome<PathBuf> {
    compile(source, &[GFX900, &["-nogpulib", "-O2"], flags].concat())
}

/// A code object that may use OpenCL's built-in functions.
pub fn code_object_with_libraries(source: &str) -> Outcome<PathBuf> {
    let folder = format!(
        "/usr/lib/{}-linux-gnu/amdgcn/bitcode",
        std::env::consts::ARCH
    );
    if !Path::new(&folder).exists() {
        return Err(missing("tools", "rocm-device-libs is not installed"));
    }
    compile(
        source,
        &[
            GFX900,
            &["-O2", &format!("--rocm-device-lib-path={folder}")],
        ]
        .concat(),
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
