//! Any of the three languages to a code object, and CUDA C or HIP to PTX, with clang.

use std::path::{Path, PathBuf};
use std::process::Command;

use kernarg_formats::{Gfx, Kind, Sm};

use crate::compiler::{Attempt, Compiler, Goal, Source};
use crate::error::Result;
use crate::tool;

/// The numbered names under which distributions install clang.
const VERSIONS: std::ops::RangeInclusive<u32> = 15..=40;
const AMDGPU: &str = "--target=amdgcn-amd-amdhsa";

pub(crate) fn compile(attempt: &mut Attempt<'_>) -> Result<Vec<Vec<u8>>> {
    let clang = find()?;
    let job = attempt.job;
    let mut outputs = Vec::new();
    for (index, source) in job.sources.iter().enumerate() {
        let input = attempt.write(&format!("source{index}"), source.text())?;
        let mut command = Command::new(&clang);
        match &job.goal {
            Goal::Cubin(sm) | Goal::Ptx(sm) => for_nvidia(&mut command, attempt, source, *sm)?,
            Goal::CodeObject(gfx) => for_amd(&mut command, attempt, source, gfx)?,
        }
        command
            .args((source.kind() != Kind::OpenClC).then(|| format!("-cuid={index}")))
            .arg(optimization(attempt))
            .args(job.build.settings.line_info.then_some("-gline-tables-only"))
            .args(
                job.build
                    .flags_for(Compiler::Clang)
                    .filter(|flag| source.kind() == Kind::OpenClC || !flag.starts_with("-cl-")),
            )
            .arg(&input);
        let path = input.with_extension("bc");
        outputs.push((tool::run(&mut command, &path, &mut attempt.log)?, path));
    }
    let (images, paths): (Vec<_>, Vec<_>) = outputs.into_iter().unzip();
    let Goal::CodeObject(gfx) = &job.goal else {
        return Ok(images);
    };

    // A machine with only a driver has no linker, so AMD's code is linked here.
    let mut link = Command::new(&clang);
    link.args([
        AMDGPU,
        "-nogpulib",
        "-flto",
        optimization(attempt),
        code_object_version(gfx),
    ]);
    link.arg(format!("-mcpu={gfx}")).args(paths);
    Ok(vec![tool::run(
        &mut link,
        &attempt.folder.join("linked.co"),
        &mut attempt.log,
    )?])
}

fn find() -> Result<PathBuf> {
    let path = tool::search_path();
    let names = VERSIONS
        .rev()
        .map(|version| format!("clang-{version}"))
        .chain(["clang".to_owned()]);
    let on_path = names.flat_map(|name| path.iter().map(move |folder| folder.join(&name)));
    tool::find(
        "KERNARG_CLANG",
        [rocm().join("llvm/bin/clang")].into_iter().chain(on_path),
    )
}

fn rocm() -> PathBuf {
    tool::path_from("ROCM_PATH").unwrap_or_else(|| "/opt/rocm".into())
}

fn optimization(attempt: &Attempt<'_>) -> &'static str {
    if attempt.job.build.settings.unoptimized {
        "-O0"
    } else {
        "-O3"
    }
}

/// The lowest version that serves, since an old ROCr loads no newer one.
fn code_object_version(gfx: &Gfx) -> &'static str {
    if gfx.is_generic() {
        "-mcode-object-version=6"
    } else {
        "-mcode-object-version=5"
    }
}

/// clang lags behind NVIDIA's headers and has no assembler, so this gives PTX and uses no toolkit.
fn for_nvidia(command: &mut Command, attempt: &Attempt<'_>, source: &Source, sm: Sm) -> Result<()> {
    command
        .args([
            "-x",
            "cuda",
            "--cuda-device-only",
            "-nogpulib",
            "-Wno-unknown-cuda-version",
            "-S",
        ])
        .arg(format!("--offload-arch={sm}"))
        .args(attempt.job.is_linked().then_some("-fgpu-rdc"));
    headers(command, attempt, source, false)
}

/// Gives bitcode.
fn for_amd(command: &mut Command, attempt: &Attempt<'_>, source: &Source, gfx: &Gfx) -> Result<()> {
    let mut has_hip = false;
    if source.kind() == Kind::OpenClC {
        // Protected variables can be found by name.
        command.args([
            "-x",
            "cl",
            "-cl-std=CL2.0",
            "-cl-kernel-arg-info",
            "-fvisibility=protected",
            AMDGPU,
        ]);
        // Division is then as exact as in HIP and CUDA C, and as a `#[kernel]` needs it.
        command.arg("-cl-fp32-correctly-rounded-divide-sqrt");
        command.arg(format!("-mcpu={gfx}"));
    } else {
        command.args([
            "-x",
            "hip",
            "--offload-device-only",
            "--no-gpu-bundle-output",
            "-fgpu-rdc",
        ]);
        command.arg(format!("--offload-arch={gfx}"));
        if let Some(root) = [rocm(), "/usr".into()]
            .iter()
            .find(|root| root.join("include/hip/hip_runtime.h").is_file())
        {
            command
                .arg(format!("--rocm-path={}", root.display()))
                .args(["-include", "hip/hip_runtime.h"]);
            has_hip = true;
        }
    }
    command.args(["-c", "-emit-llvm", code_object_version(gfx)]);
    command.args(
        device_libraries().map(|folder| format!("--rocm-device-lib-path={}", folder.display())),
    );
    headers(command, attempt, source, has_hip)
}

/// Where distributions put ROCm's device libraries. clang finds those of a whole ROCm by itself.
fn device_libraries() -> Option<PathBuf> {
    let debian = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
    let roots = [
        &rocm(),
        Path::new(&debian),
        Path::new("/usr/lib64"),
        Path::new("/usr/lib"),
    ];
    let usual = roots.map(|root| root.join("amdgcn/bitcode"));
    tool::path_from("HIP_DEVICE_LIB_PATH")
        .or_else(|| usual.into_iter().find(|folder| folder.is_dir()))
}

fn headers(
    command: &mut Command,
    attempt: &Attempt<'_>,
    source: &Source,
    has_hip: bool,
) -> Result<()> {
    if source.kind() != Kind::OpenClC && !has_hip {
        command
            .args(["-nogpuinc", "-include"])
            .arg(attempt.write("prelude.h", include_str!("prelude.h"))?);
    }
    for folder in attempt.include_dirs(source, has_hip)? {
        command.arg("-I").arg(folder);
    }
    Ok(())
}
