//! What nvcc and NVRTC have in common.

use std::path::PathBuf;

use crate::variables::path_from;
use crate::{Job, Source, defines};

/// Where the CUDA toolkit may be.
pub(crate) fn toolkits() -> impl Iterator<Item = PathBuf> {
    let named = ["CUDA_PATH", "CUDA_HOME", "CUDA_ROOT"];
    (named.into_iter().filter_map(path_from))
        .chain(["/usr/local/cuda", "/opt/cuda"].map(PathBuf::from))
}

/// The options for one of the job's sources, and then the user's `flags`, which may name another architecture.
pub(crate) fn options(job: &Job<'_>, source: &Source<'_>, flags: &[String]) -> Vec<String> {
    let names_architecture =
        |flag: &String| flag.starts_with("-arch") || flag.starts_with("--gpu-architecture");
    let architecture = format!("--gpu-architecture={}", job.goal);
    let switches = [
        (!flags.iter().any(names_architecture), &*architecture),
        (job.relocatable, "--relocatable-device-code=true"),
        (job.unoptimized, "--device-debug"),
        (job.line_info && !job.unoptimized, "--generate-line-info"),
    ];
    let switches = switches.iter().filter(|(on, _)| *on);
    (switches.map(|(_, flag)| flag.to_string()))
        .chain(defines::options(source))
        .chain(flags.iter().cloned())
        .collect()
}
