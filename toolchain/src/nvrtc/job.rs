//! CUDA C or HIP to a cubin or PTX, with NVRTC.

use std::path::PathBuf;

use kernarg_hal::{ErrorKind, Result, bail};
use kernarg_readers::{Image, Kind};

use super::{Library, Program, headers, sys};
use crate::job::folder_text;
use crate::{Built, Goal, Job, nvidia};

pub(crate) fn compile(job: &Job<'_>, flags: &[String]) -> Result<Built> {
    kernarg_hal::fork::watch()?;
    if sys::load().is_err_and(|cause| cause.is_absent()) {
        bail!(
            NoRuntime,
            "not found; install it, or set KERNARG_NVRTC_LIBRARY"
        );
    }
    let library = match job.goal {
        Goal::Cubin(gpu) | Goal::Ptx(gpu) => Library::suiting(gpu, job.driver)?,
        Goal::CodeObject(_) => bail!(Unsupported, "NVRTC makes no code objects"),
    };
    let toolkit = include_options(&headers::toolkit_folders(library))?;
    let mut built = Built::default();
    for source in job.sources {
        let mut options = include_options(source.include_folders)?;
        options.extend(nvidia::options(job, source, flags));
        let stand_ins = headers::stand_ins(source.kind, &options, !toolkit.is_empty());
        options.extend_from_slice(&toolkit);
        let text = String::from_utf8_lossy(source.bytes);
        let compile = |more: &[&str]| {
            let options = options
                .iter()
                .map(String::as_str)
                .chain(more.iter().copied());
            Program::compile_in(
                library,
                source.name,
                &text,
                &stand_ins,
                &options.collect::<Vec<_>>(),
                &[],
            )
        };
        // A source for nvcc may use `INT_MAX` with no include, and one for NVRTC may define its own.
        let program = compile(&[]).or_else(|error| match error.kind() {
            ErrorKind::Compile => compile(&headers::IMPLICIT).map_err(|_| error),
            _ => Err(error),
        })?;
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

fn include_options(folders: &[PathBuf]) -> Result<Vec<String>> {
    let option = |folder: &PathBuf| Ok(format!("--include-path={}", folder_text(folder)?));
    folders.iter().map(option).collect()
}
