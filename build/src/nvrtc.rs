//! CUDA C to a cubin or PTX, with NVRTC.

use std::ffi::{CString, c_char, c_int};
use std::path::PathBuf;
use std::ptr;

use kernarg_cuda_sys::nvrtc::{self, Api, nvrtcProgram, nvrtcResult};

use crate::compiler::{Attempt, Compiler, Goal};
use crate::error::{Result, error};
use crate::nvcc;

pub(crate) fn compile(attempt: &mut Attempt<'_>) -> Result<Vec<Vec<u8>>> {
    let api = nvrtc::load().map_err(|cause| match cause.is_absent() {
        true => error!("not found; install it, or set KERNARG_NVRTC_LIBRARY"),
        false => error!("{cause}"),
    })?;
    let job = attempt.job;
    let settings = &job.build.settings;
    let toolkit = toolkit_headers(api);

    let mut images = Vec::new();
    for source in job.sources {
        let mut options = vec![format!("--gpu-architecture={}", job.goal)];
        let switches = [
            (job.is_linked(), "--relocatable-device-code=true"),
            (settings.unoptimized, "--device-debug"),
            (
                settings.line_info && !settings.unoptimized,
                "--generate-line-info",
            ),
        ];
        options.extend(
            switches
                .into_iter()
                .filter(|(on, _)| *on)
                .map(|(_, flag)| flag.to_owned()),
        );
        let folders = attempt.include_dirs(source, false)?;
        options.extend(
            folders
                .iter()
                .chain(&toolkit)
                .map(|folder| format!("--include-path={}", folder.display())),
        );
        options.extend(job.build.flags_for(Compiler::Nvrtc).cloned());

        let program = Program::new(api, &source.name, source.text())?;
        let compiled = program.compile(&options);
        let log = program.fetch(Api::nvrtcGetProgramLogSize, Api::nvrtcGetProgramLog)?;
        let log = String::from_utf8_lossy(&log).replace('\0', "");
        compiled.map_err(|cause| error!("{cause}\n{log}"))?;
        attempt.log += &log;
        images.push(match job.goal {
            Goal::Ptx(_) => program.fetch(Api::nvrtcGetPTXSize, Api::nvrtcGetPTX)?,
            _ => program.fetch(Api::nvrtcGetCUBINSize, Api::nvrtcGetCUBIN)?,
        });
    }
    Ok(images)
}

/// Where `cuda_fp16.h` and the C++ library are, since NVRTC has no headers of its own.
fn toolkit_headers(api: &Api) -> Vec<PathBuf> {
    let library = api.library().path().canonicalize().unwrap_or_default();
    let roots = library
        .ancestors()
        .skip(2)
        .take(2)
        .map(PathBuf::from)
        .chain(nvcc::toolkits());
    let found = roots
        .map(|root| root.join("include"))
        .find(|folder| folder.join("cuda_fp16.h").is_file());
    found
        .into_iter()
        .flat_map(|folder| [folder.join("cccl"), folder])
        .collect()
}

struct Program {
    api: &'static Api,
    raw: nvrtcProgram,
}

/// One of NVRTC's functions that write a result through a pointer.
type Getter<T> = unsafe fn(&Api, nvrtcProgram, *mut T) -> nvrtcResult;

impl Program {
    fn new(api: &'static Api, name: &str, text: &str) -> Result<Self> {
        let (name, text) = (c_string(name)?, c_string(text)?);
        let mut raw = ptr::null_mut();
        // SAFETY: the text and the name end in a NUL, and there is no header.
        check(unsafe {
            api.nvrtcCreateProgram(
                &raw mut raw,
                text.as_ptr(),
                name.as_ptr(),
                0,
                ptr::null(),
                ptr::null(),
            )
        })?;
        Ok(Self { api, raw })
    }

    fn compile(&self, options: &[String]) -> Result<()> {
        let options = options
            .iter()
            .map(|option| c_string(option))
            .collect::<Result<Vec<_>>>()?;
        let pointers: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let count = c_int::try_from(pointers.len()).map_err(|_| error!("too many options"))?;
        // SAFETY: the program is live, and `pointers` holds `count` strings that outlive the call.
        check(unsafe {
            self.api
                .nvrtcCompileProgram(self.raw, count, pointers.as_ptr())
        })
    }

    /// Reads the output whose size `size_of` gives and whose bytes `bytes_of` writes.
    fn fetch(&self, size_of: Getter<usize>, bytes_of: Getter<c_char>) -> Result<Vec<u8>> {
        let mut size = 0;
        // SAFETY: the program is live, and `size` is valid for a write.
        check(unsafe { size_of(self.api, self.raw, &raw mut size) })?;
        let mut bytes = vec![0u8; size];
        // SAFETY: `bytes` has the size that NVRTC asked for.
        check(unsafe { bytes_of(self.api, self.raw, bytes.as_mut_ptr().cast()) })?;
        Ok(bytes)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: `self` owns the program, which is not used again.
        let _ = unsafe { self.api.nvrtcDestroyProgram(&raw mut self.raw) };
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| error!("a name or an option holds a NUL"))
}

fn check(status: nvrtcResult) -> Result<()> {
    match status {
        nvrtcResult::NVRTC_SUCCESS => Ok(()),
        _ => Err(error!("{status:?}")),
    }
}
