//! CUDA C to a cubin or PTX, with nvcc.

use std::path::PathBuf;
use std::process::Command;

use kernarg_formats::Kind;

use crate::compiler::{Attempt, Compiler, Goal};
use crate::error::Result;
use crate::tool;

/// Where the CUDA toolkit may be.
pub(crate) fn toolkits() -> impl Iterator<Item = PathBuf> {
    let named = ["CUDA_PATH", "CUDA_HOME"]
        .into_iter()
        .filter_map(tool::path_from);
    named.chain(["/usr/local/cuda", "/opt/cuda"].map(PathBuf::from))
}

pub(crate) fn compile(attempt: &mut Attempt<'_>) -> Result<Vec<Vec<u8>>> {
    let folders = tool::search_path()
        .into_iter()
        .chain(toolkits().map(|root| root.join("bin")));
    let nvcc = tool::find("KERNARG_NVCC", folders.map(|folder| folder.join("nvcc")))?;
    let job = attempt.job;
    let settings = &job.build.settings;
    let mut images = Vec::new();
    for (index, source) in job.sources.iter().enumerate() {
        let extension = if source.kind() == Kind::Ptx {
            "ptx"
        } else {
            "cu"
        };
        let input = attempt.write(&format!("source{index}.{extension}"), source.text())?;
        let mut command = Command::new(&nvcc);
        command
            .arg(if matches!(job.goal, Goal::Ptx(_)) {
                "--ptx"
            } else {
                "--cubin"
            })
            .arg(format!("--gpu-architecture={}", job.goal))
            .args(job.is_linked().then_some("--relocatable-device-code=true"))
            .args(settings.unoptimized.then_some("--device-debug"))
            .args((settings.line_info && !settings.unoptimized).then_some("--generate-line-info"))
            .args(job.build.flags_for(Compiler::Nvcc))
            .arg(&input);
        for folder in attempt.include_dirs(source, false)? {
            command.arg("-I").arg(folder);
        }
        images.push(tool::run(
            &mut command,
            &input.with_extension("out"),
            &mut attempt.log,
        )?);
    }
    Ok(images)
}
