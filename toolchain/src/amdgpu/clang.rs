//! Compiling in a child process, with clang and lld.

use std::env;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kernarg_hal::{Explain, Result, error};
use kernarg_readers::{Gfx, Kind};

use super::{Compiled, NO_HEADERS, OPENCL_FLAGS, Piece, TRIPLE, mentions_printf, version_option};
use crate::clang::{VARIABLE, add_options, candidates, hip_root, rocm_roots, use_prelude};
use crate::program::Scratch;

#[derive(Clone, Debug)]
pub(super) struct Clang {
    pub(super) program: PathBuf,
    target: Gfx,
    /// Where the device libraries are, if clang does not find them itself.
    libraries: Option<PathBuf>,
}

impl Clang {
    /// The first clang that has all it needs when given `flags`, and what to call it.
    pub(super) fn find(target: &Gfx, flags: &[String]) -> Result<(Self, String)> {
        let mut tried = String::new();
        for program in candidates() {
            let mut clang = Self {
                program,
                target: target.clone(),
                libraries: None,
            };
            let outcome = clang.dry_run(flags).or_else(|reason| {
                clang.libraries = Some(packaged_libraries().ok_or(reason)?);
                clang.dry_run(flags)
            });
            let place = clang.program.display().to_string();
            match outcome {
                Ok(version) => return Ok((clang, format!("{version} ({place})"))),
                Err(reason) => drop(write!(tried, "\n  {place}: {reason}")),
            }
        }
        let error = match tried.is_empty() {
            true => crate::program::not_found(VARIABLE),
            false => error!(NoRuntime, "no usable clang found{tried}"),
        };
        Err(error.advice(format_args!(
            "Install clang, lld and the ROCm device libraries (Debian: clang lld \
             rocm-device-libs), or set {VARIABLE}."
        )))
    }

    fn command(&self, pieces: &[Piece<'_>]) -> Command {
        let mut command = Command::new(&self.program);
        command.stdin(Stdio::null()).arg("-Qunused-arguments");
        command.arg(version_option(&self.target, pieces));
        if let Some(folder) = &self.libraries {
            command.arg(format!("--rocm-device-lib-path={}", folder.display()));
        }
        command
    }

    /// The command that compiles OpenCL C, and links.
    fn opencl_command(&self, pieces: &[Piece<'_>]) -> Command {
        let mut command = self.command(pieces);
        command.args(["-target", TRIPLE, &format!("-mcpu={}", self.target)]);
        command.arg("-cl-std=CL2.0").args(OPENCL_FLAGS);
        command
    }

    /// The command that compiles HIP or CUDA C, with HIP's own headers if they are installed.
    fn hip_command(
        &self,
        scratch: &Scratch,
        piece: &Piece<'_>,
        pieces: &[Piece<'_>],
    ) -> Result<Command> {
        let mut command = self.command(pieces);
        command
            .args(["-x", "hip", "--offload-device-only"])
            .args(["--no-gpu-bundle-output", "-fgpu-rdc"])
            .arg(format!("--offload-arch={}", self.target));
        match hip_root() {
            Some(root) => {
                command.arg(format!("--rocm-path={}", root.display()));
                command.args(["-include", "hip/hip_runtime.h", "-include", "assert.h"]);
            }
            None => use_prelude(&mut command, scratch, &piece.source)?,
        }
        Ok(command)
    }

    /// Has clang plan a build without running it. Gives its version, or what it lacks.
    fn dry_run(&self, flags: &[String]) -> Result<String, String> {
        let mut command = self.opencl_command(&[]);
        let output = command.args(flags).args(["-###", "-x", "cl", "-"]).output();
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

    pub(super) fn run(&self, pieces: &[Piece<'_>], flags: &[&str]) -> Result<Compiled> {
        let mut scratch = Scratch::new()?;
        let sources = pieces.iter().filter(|piece| piece.source.kind.is_source());
        let is_alone = sources.count() == 1;
        let mut link = self.opencl_command(pieces);
        let mut has_flags = false;
        for (index, piece) in pieces.iter().enumerate() {
            let mut file = scratch.write(&piece.file, &piece.bytes)?;
            if mentions_printf(&piece.source) {
                // Only once LLVM has lowered `printf` can clang see which function of the device library that needs.
                let (mut command, lowered) =
                    (self.opencl_command(pieces), format!("lowered{index}.bc"));
                add_options(&mut command, &piece.source, index, flags);
                scratch.run(
                    command.args(["-nogpulib", "-c", "-emit-llvm"]).arg(file),
                    &lowered,
                )?;
                file = scratch.path(&lowered);
            }
            let mut command = match piece.source.kind {
                Kind::CodeObject => {
                    link.arg(file);
                    continue;
                }
                Kind::OpenClC if is_alone => {
                    add_options(link.arg(file), &piece.source, index, flags);
                    has_flags = true;
                    continue;
                }
                Kind::OpenClC => self.opencl_command(pieces),
                _ => self.hip_command(&scratch, piece, pieces)?,
            };
            // A kernel's registers and stack must cover its callees', so they link as bitcode.
            add_options(&mut command, &piece.source, index, flags);
            let bitcode = format!("bitcode{index}.o");
            let compiled = scratch.run(command.args(["-c", "-emit-llvm"]).arg(file), &bitcode);
            compiled.map_err(|error| match piece.source.kind {
                Kind::CudaC | Kind::Hip if hip_root().is_none() => error.context(NO_HEADERS),
                _ => error,
            })?;
            link.arg("-flto").arg(scratch.path(&bitcode));
        }
        if !has_flags {
            link.args(flags);
        }
        let code_object = scratch.run(&mut link, "linked.co")?;
        let log = scratch.log;
        Ok(Compiled { code_object, log })
    }
}

/// Where ROCm and distributions put the device libraries, out of an upstream clang's sight.
fn packaged_libraries() -> Option<PathBuf> {
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    rocm_roots()
        .chain([&*multiarch, "/usr/lib64", "/usr/lib"].map(PathBuf::from))
        .map(|folder| folder.join("amdgcn/bitcode"))
        .find(|folder| folder.is_dir())
}
