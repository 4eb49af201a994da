//! CUB, which is headers only, so nvcc builds it into a library for this run.

use std::ffi::{c_int, c_void};
use std::process::Command;
use std::ptr::null_mut;

use kernarg::{Buffer, Queue};
use libloading::Library;

use crate::report::Result;

type Function =
    unsafe extern "C" fn(*mut c_void, *mut usize, *const u64, c_int, *mut c_void) -> c_int;

pub struct Cub(&'static Library);

/// An algorithm of `cub.cu` for one length, with its scratch memory.
pub struct Call {
    function: Function,
    len: c_int,
    scratch: Buffer<u8>,
}

impl Cub {
    pub fn build() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("cub.cu");
        let library = folder.path().join("libcub.so");
        std::fs::write(&source, include_str!("cub.cu"))?;
        let mut nvcc = Command::new("nvcc");
        nvcc.args(["-O3", "-arch=native", "-shared", "-Xcompiler=-fPIC", "-o"])
            .args([&library, &source]);
        if !nvcc.status().is_ok_and(|status| status.success()) {
            return Err("CUB needs an nvcc on the path that can build it".into());
        }
        // SAFETY: its initialisers only register its kernels. It is never unloaded.
        Ok(Self(Box::leak(Box::new(unsafe {
            Library::new(&library)
        }?))))
    }

    pub fn call(&self, queue: &Queue, name: &str, len: usize) -> Result<Call> {
        // SAFETY: each function of the library has this signature.
        let (function, len) = (*unsafe { self.0.get::<Function>(name) }?, len.try_into()?);
        let mut bytes = 0;
        // SAFETY: with no scratch memory it only writes `bytes`.
        check(unsafe { function(null_mut(), &raw mut bytes, [0; 4].as_ptr(), len, null_mut()) })?;
        let scratch = queue.zeros(bytes)?;
        Ok(Call {
            function,
            len,
            scratch,
        })
    }
}

impl Call {
    /// Queues it with no tracking, which would add to its time.
    ///
    /// # Safety
    /// `stream` is live, and `buffers` have the call's length. Nothing else uses them until the stream has run it.
    pub unsafe fn queue(&self, stream: *mut c_void, buffers: [u64; 4]) -> Result {
        let (scratch, mut bytes) = (self.scratch.address()? as *mut c_void, self.scratch.len());
        // SAFETY: the caller's promise.
        check(unsafe {
            (self.function)(scratch, &raw mut bytes, buffers.as_ptr(), self.len, stream)
        })
    }
}

fn check(status: c_int) -> Result {
    match status {
        0 => Ok(()),
        _ => Err(format!("CUB failed with the error {status}").into()),
    }
}
