//! CUDA C or HIP to PTX, with clang.
//!
//! clang lags behind NVIDIA's headers and has no assembler, so it uses no part of the toolkit.

use std::process::Command;

use kernarg_hal::Result;
use kernarg_readers::{Image, Sm};

use super::{VARIABLE, add_options, candidates, use_prelude};
use crate::program::{self, Scratch};
use crate::{Built, Job};

pub(crate) fn compile(job: &Job<'_>, sm: Sm, flags: &[String]) -> Result<Built> {
    let clang = candidates().into_iter().next();
    let clang = clang.ok_or_else(|| program::not_found(VARIABLE))?;
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let (mut scratch, mut built) = (Scratch::new()?, Built::default());
    for (index, source) in job.sources.iter().enumerate() {
        let mut command = Command::new(&clang);
        command
            .args(["-x", "cuda", "--cuda-device-only", "-S"])
            .args(["-nogpulib", "-Wno-unknown-cuda-version"])
            .arg(format!("--offload-arch={sm}"))
            .args(job.relocatable.then_some("-fgpu-rdc"))
            .args(job.clang_options());
        use_prelude(&mut command, &scratch, source)?;
        add_options(&mut command, source, index, &flags);
        command.arg(scratch.write(&format!("source{index}"), source.bytes)?);
        let ptx = scratch.run(&mut command, &format!("source{index}.ptx"))?;
        built.images.push(Image::parse(&ptx)?);
    }
    built.log = scratch.log;
    Ok(built)
}
