//! CUDA C or HIP to a cubin or PTX, with NVRTC.

use kernarg_formats::{Image, Kind};
use kernarg_hal::{Result, bail};

use super::{Program, headers, sys};
use crate::job::folder_text;
use crate::{Built, Job, nvidia};

pub(crate) fn compile(job: &Job<'_>, flags: &[String]) -> Result<Built> {
    kernarg_hal::fork::watch()?;
    if sys::load().is_err_and(|cause| cause.is_absent()) {
        bail!(
            NoRuntime,
            "not found; install it, or set KERNARG_NVRTC_LIBRARY"
        );
    }
    let toolkit = headers::toolkit_folders()?;
    let mut built = Built::default();
    for source in job.sources {
        let mut options = Vec::new();
        for folder in source.include_folders.iter().chain(&toolkit) {
            options.push(format!("--include-path={}", folder_text(folder)?));
        }
        options.extend(nvidia::options(job, flags));
        let program = Program::compile(
            source.name,
            &String::from_utf8_lossy(source.bytes),
            &headers::stand_ins(source.kind, &options),
            &options.iter().map(String::as_str).collect::<Vec<_>>(),
        )?;
        let ptx = Image::new(Kind::Ptx, program.ptx()?.as_bytes())?;
        built.images.push(match program.cubin()? {
            Some(cubin) => Image::new(Kind::Cubin, &cubin)?,
            None => ptx.clone(),
        });
        built.ptx.push(ptx);
        built.log += &program.log()?;
    }
    Ok(built)
}
