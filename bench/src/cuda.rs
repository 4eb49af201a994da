//! What the CUDA benchmarks share: the device, and the driver called by hand.

use std::ffi::c_void;
use std::ptr::null_mut;

use kernarg::cuda::sys::{Api, CUfunction, CUresult, CUstream};
use kernarg::cuda::{Function, Module, Stream, nvrtc};
use kernarg::{Device, Runtime};

use crate::report::{Report, Result};

/// The first CUDA device, with its context current on this thread, as raw calls need.
pub struct Cuda {
    pub device: Device,
    pub api: &'static Api,
}

impl Cuda {
    /// `None`, with a note, where there is no such device.
    pub fn open(report: &mut Report, benchmark: &str) -> Result<Option<Self>> {
        let device = match Runtime::Cuda.devices() {
            Ok(mut devices) => devices.remove(0),
            Err(error) => {
                let reason = error.to_string();
                report.note(format!(
                    "{benchmark} skips CUDA: {}",
                    reason.lines().next().unwrap_or_default()
                ));
                return Ok(None);
            }
        };
        report.note(format!(
            "{benchmark} on {device}, driver {}",
            device.properties().driver_version
        ));
        let cuda = Self {
            device,
            api: kernarg::cuda::sys::load()?,
        };
        cuda.bind()?;
        Ok(Some(cuda))
    }

    pub fn bind(&self) -> Result {
        // SAFETY: the device keeps the context alive.
        check(unsafe { self.api.cuCtxSetCurrent(self.device.as_cuda()?.as_raw()) })
    }

    pub fn stream(&self) -> Result<Stream> {
        Ok(Stream::new(self.device.as_cuda()?)?)
    }

    pub fn function(&self, ptx: &str, name: &str) -> Result<Function> {
        Ok(Module::load(self.device.as_cuda()?, ptx.as_bytes())?.function(name)?)
    }

    pub fn finish(&self, stream: &Stream) -> Result {
        // SAFETY: the stream is live.
        check(unsafe { self.api.cuStreamSynchronize(stream.as_raw()) })
    }

    /// # Safety
    /// The handles are live, and the kernel is sound with these arguments.
    #[inline]
    pub unsafe fn launch(
        &self,
        stream: CUstream,
        function: CUfunction,
        [blocks, threads]: [u32; 2],
        arguments: &mut [*mut c_void],
    ) -> Result {
        let arguments = arguments.as_mut_ptr();
        // SAFETY: the caller's promise.
        check(unsafe {
            self.api.cuLaunchKernel(
                function,
                blocks,
                1,
                1,
                threads,
                1,
                1,
                0,
                stream,
                arguments,
                null_mut(),
            )
        })
    }
}

impl Drop for Cuda {
    fn drop(&mut self) {
        // SAFETY: null only unbinds this thread.
        let _ = unsafe { self.api.cuCtxSetCurrent(null_mut()) };
    }
}

pub fn ptx(source: &str) -> Result<String> {
    Ok(nvrtc::Program::compile("bench.cu", source, &[], &[])?.ptx()?)
}

/// A kernel argument, as `cuLaunchKernel` takes it.
pub fn argument<T>(value: &T) -> *mut c_void {
    std::ptr::from_ref(value).cast_mut().cast()
}

#[inline]
pub fn check(status: CUresult) -> Result {
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        status => Err(status.to_string().into()),
    }
}
