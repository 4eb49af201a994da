//! Finding clang, and the headers that it needs for CUDA C and HIP.

pub(crate) mod ptx;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::process::Command;

use kernarg_hal::Result;
use kernarg_readers::Kind;

use crate::Source;
use crate::program::{self, Scratch};
use crate::variables::path_from;

pub(crate) const VARIABLE: &str = "KERNARG_CLANG";
/// The core of CUDA C and HIP.
pub(crate) const PRELUDE: &[u8] = include_bytes!("prelude.h");
/// The name and the text of a header that the prelude includes.
pub(crate) const ASSERT: (&str, &[u8]) = ("kernarg_assert.h", include_bytes!("assert.h"));

/// Where ROCm may be.
pub(crate) fn rocm_roots() -> impl Iterator<Item = PathBuf> {
    path_from("ROCM_PATH")
        .into_iter()
        .chain(["/opt/rocm".into()])
}

/// The installation that has HIP's headers.
pub(crate) fn hip_root() -> Option<PathBuf> {
    let mut roots = rocm_roots().chain(["/usr".into()]);
    roots.find(|root| root.join("include/hip/hip_runtime.h").is_file())
}

/// ROCm's own clang, then `clang-N` from the newest down, then `clang`.
pub(crate) fn candidates() -> Vec<PathBuf> {
    if let Some(exact) = path_from(VARIABLE) {
        return vec![exact];
    }
    let own = rocm_roots().filter_map(|root| program::in_folder(&root.join("llvm/bin"), "clang"));
    let mut installed: Vec<(u32, PathBuf)> = program::search_path()
        .into_iter()
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten()
        .filter_map(|entry| {
            let name = entry.file_name();
            let name = name.to_str()?.trim_end_matches(".exe");
            let version = match name.strip_prefix("clang")? {
                "" => 0,
                suffix => suffix.strip_prefix('-')?.parse().ok()?,
            };
            Some((version, entry.path()))
        })
        .collect();
    installed.sort_by_key(|(version, _)| Reverse(*version));
    own.chain(installed.into_iter().map(|(_, program)| program))
        .collect()
}

/// Gives `command` the core of CUDA C and HIP, in place of the vendor's headers.
pub(crate) fn use_prelude(
    command: &mut Command,
    scratch: &Scratch,
    source: &Source<'_>,
) -> Result<()> {
    let runtime = match source.kind {
        Kind::Hip => "hip/hip_runtime.h",
        _ => "cuda_runtime.h",
    };
    scratch.write(ASSERT.0, ASSERT.1)?;
    command
        .args(["-nogpuinc", "-include"])
        .arg(scratch.write("prelude.h", PRELUDE)?)
        .arg("-isystem")
        .arg(scratch.empty_headers(&[runtime])?);
    Ok(())
}

/// Gives `command` the user's flags and folders for `source`, which is the `index`th of its job.
pub(crate) fn add_options(
    command: &mut Command,
    source: &Source<'_>,
    index: usize,
    flags: &[&str],
) {
    if source.kind == Kind::OpenClC {
        command.args(flags);
    } else {
        command.arg(format!("-cuid={index}"));
        command.args(crate::defines::options(source));
        command.args(flags.iter().filter(|flag| !flag.starts_with("-cl-")));
    }
    for folder in source.include_folders {
        command.arg("-I").arg(folder);
    }
}
