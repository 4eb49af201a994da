//! CUDA C, HIP or PTX to a cubin or PTX, with nvcc.

use std::path::PathBuf;
use std::process::Command;

use kernarg_hal::{Result, bail};
use kernarg_readers::{Image, Kind};

use crate::job::folder_text;
use crate::program::{self, Scratch};
use crate::variables::path_from;
use crate::{Built, Goal, Job, nvidia};

const VARIABLE: &str = "KERNARG_NVCC";

fn find() -> Result<PathBuf> {
    let mut folders = program::search_path()
        .into_iter()
        .chain(nvidia::toolkits().map(|root| root.join("bin")));
    path_from(VARIABLE)
        .or_else(|| folders.find_map(|folder| program::in_folder(&folder, "nvcc")))
        .ok_or_else(|| program::not_found(VARIABLE))
}

pub(crate) fn compile(job: &Job<'_>, flags: &[String]) -> Result<Built> {
    let (nvcc, mut scratch) = (find()?, Scratch::new()?);
    let mut built = Built::default();
    for (index, source) in job.sources.iter().enumerate() {
        let extension = match source.kind {
            Kind::Ptx => "ptx",
            _ => "cu",
        };
        let mut command = Command::new(&nvcc);
        command
            .arg(match job.goal {
                Goal::Ptx(_) => "--ptx",
                _ => "--cubin",
            })
            .args(nvidia::options(job, source, flags))
            .arg(scratch.write(&format!("source{index}.{extension}"), source.bytes)?);
        if source.kind == Kind::Hip {
            let folder = scratch.empty_headers(&["hip/hip_runtime.h"])?;
            command.arg("-I").arg(folder);
        }
        for folder in source.include_folders {
            let folder = folder_text(folder)?;
            // nvcc splits a folder's name at commas, and hands the parts to a shell.
            if folder.contains([',', '`', '"', '\'']) || folder.contains("\\$") && cfg!(unix) {
                bail!(
                    InvalidArgument,
                    "nvcc would misread the include folder {folder}; give it a plainer name"
                );
            }
            command.args(["-I", folder]);
        }
        let image = scratch.run(&mut command, &format!("source{index}.out"))?;
        built.images.push(Image::parse(&image)?);
    }
    built.log = scratch.log;
    Ok(built)
}
