//! Compiling in a child process, with clang and lld.

use std::cmp::Reverse;
use std::env;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kernarg_formats::Gfx;
use kernarg_hal::{Explain, Result, error};

use super::{Compiled, Job, TRIPLE, rejected};

const VARIABLE: &str = "KERNARG_CLANG";

#[derive(Clone, Debug)]
pub(super) struct Clang {
    pub(super) program: PathBuf,
    target: Gfx,
    /// Where the device libraries are, if clang does not find them itself.
    libraries: Option<PathBuf>,
}

impl Clang {
    /// The first clang that has all it needs, and what to call it.
    pub(super) fn find(target: &Gfx) -> Result<(Self, String)> {
        let mut tried = String::new();
        for program in candidates() {
            let mut clang = Self {
                program,
                target: target.clone(),
                libraries: None,
            };
            let outcome = clang.rehearse().or_else(|reason| {
                clang.libraries = Some(packaged_libraries().ok_or(reason)?);
                clang.rehearse()
            });
            let place = clang.program.display().to_string();
            match outcome {
                Ok(version) => return Ok((clang, format!("{version} ({place})"))),
                Err(reason) => drop(write!(tried, "\n  {place}: {reason}")),
            }
        }
        Err(
            error!(NoRuntime, "no usable clang found{tried}").advice(format_args!(
                "Install clang, lld and the ROCm device libraries (Debian: clang lld \
             rocm-device-libs), or set {VARIABLE}."
            )),
        )
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.stdin(Stdio::null());
        command.args(["-target", TRIPLE, &format!("-mcpu={}", self.target)]);
        // Every ROCr from 5.2 on loads version 5; a new clang would write 6.
        command.args([
            "-cl-std=CL2.0",
            "-mcode-object-version=5",
            "-Qunused-arguments",
        ]);
        if let Some(folder) = &self.libraries {
            command.arg(format!("--rocm-device-lib-path={}", folder.display()));
        }
        command
    }

    /// Has clang plan a build without running it. Gives its version, or what it lacks.
    fn rehearse(&self) -> Result<String, String> {
        let output = self.command().args(["-###", "-x", "cl", "-"]).output();
        let plan = output.map_err(|error| error.to_string())?.stderr;
        let plan = String::from_utf8_lossy(&plan);
        if let Some((_, error)) = plan.lines().find_map(|line| line.split_once("error: ")) {
            return Err(error.to_owned());
        }
        // A program that was not found is planned under its bare name.
        let linker = plan.lines().last().and_then(|line| line.split('"').nth(1));
        match (plan.lines().next(), linker) {
            (Some(version), Some(linker)) if Path::new(linker).is_absolute() => Ok(version.into()),
            (_, Some(_)) => Err("it has no ld.lld".into()),
            _ => Err("it is not clang".into()),
        }
    }

    pub(super) fn run(&self, job: &Job<'_>) -> Result<Compiled> {
        let failed = |error| error!(Io, "running {}: {error}", self.program.display());
        let folder = tempfile::tempdir().map_err(failed)?;
        let result = folder.path().join("linked.co");
        let mut command = self.command();
        command.args(&job.flags).arg("-o").arg(&result);
        if job.sources.len() > 1 {
            // A kernel's registers and stack must cover its callees', so they are built together.
            command.arg("-flto");
        }
        for (name, bytes) in job.sources.iter().chain(&job.objects) {
            let path = folder.path().join(name);
            std::fs::write(&path, bytes).map_err(failed)?;
            command.arg(path);
        }
        let output = command.output().map_err(failed)?;
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() {
            return Err(rejected("clang", log));
        }
        let code_object = std::fs::read(result).map_err(failed)?;
        Ok(Compiled { code_object, log })
    }
}

/// ROCm's own clang, then `clang-N` from the newest down, then `clang`.
fn candidates() -> Vec<PathBuf> {
    if let Some(exact) = env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
        return vec![exact.into()];
    }
    let roots = env::var_os("ROCM_PATH").map(PathBuf::from).into_iter();
    let own = roots
        .chain(["/opt/rocm".into()])
        .map(|root| root.join("llvm/bin/clang"));
    let path = env::var_os("PATH").unwrap_or_default();
    let mut installed: Vec<(u32, PathBuf)> = env::split_paths(&path)
        .filter(|folder| folder.is_absolute())
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten()
        .filter_map(|entry| {
            let version = match entry.file_name().to_str()?.strip_prefix("clang")? {
                "" | ".exe" => 0,
                suffix => suffix.strip_prefix('-')?.parse().ok()?,
            };
            Some((version, entry.path()))
        })
        .collect();
    installed.sort_by_key(|(version, _)| Reverse(*version));
    let installed = installed.into_iter().map(|(_, program)| program);
    own.filter(|program| program.is_file())
        .chain(installed)
        .collect()
}

/// Where distributions put the device libraries, out of an upstream clang's sight.
fn packaged_libraries() -> Option<PathBuf> {
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    [&*multiarch, "/usr/lib64", "/usr/lib"]
        .map(|folder| Path::new(folder).join("amdgcn/bitcode"))
        .into_iter()
        .find(|folder| folder.is_dir())
}
