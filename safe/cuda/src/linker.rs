//! Joining separately compiled pieces.

use std::ffi::CString;
use std::{panic, ptr, thread};

use kernarg_hal::{Error, ErrorKind, Explain, Result, error};
use kernarg_readers::{Image, Kind};

use super::handle::{Handle, release};
use super::jit::{Jit, check_image};
use super::status::{c_string, call};
use super::sys::CUjitInputType;
use super::{Context, JitOptions};

/// What a main thread has, since the driver's compiler runs on it.
const STACK_BYTES: usize = 8 << 20;

/// Links PTX, relocatable cubins and fatbins into one cubin for the context's device.
#[doc(alias = "CUlinkState")]
#[derive(Debug)]
pub struct Linker {
    context: Context,
    options: JitOptions,
    pieces: Vec<(CString, Image)>,
}

impl Linker {
    /// A linker with no input.
    #[doc(alias = "cuLinkCreate")]
    pub fn new(context: &Context, options: JitOptions) -> Self {
        Self {
            context: context.clone(),
            options,
            pieces: Vec::new(),
        }
    }

    /// Adds a piece, which logs call `name`. Its content shows its kind. PTX is compiled by
    /// [`Self::complete`].
    #[doc(alias = "cuLinkAddData")]
    pub fn add(&mut self, name: &str, code: &[u8]) -> Result<()> {
        self.add_image(name, check_image(code)?)
    }

    pub(crate) fn add_image(&mut self, name: &str, image: Image) -> Result<()> {
        self.pieces
            .push((c_string("the piece's name", name)?, image));
        Ok(())
    }

    /// Links the pieces, and gives a cubin for [`Module::load`](super::Module::load).
    #[doc(alias = "cuLinkComplete")]
    pub fn complete(self) -> Result<Vec<u8>> {
        self.complete_with_log().map(|(cubin, _)| cubin)
    }

    /// The driver keeps a link's state with the thread. It crashes if a link moves to another, and
    /// misjudges every link on one where PTX once failed to load. So each runs whole on a new one.
    pub(crate) fn complete_with_log(self) -> Result<(Vec<u8>, String)> {
        kernarg_hal::fork::check()?;
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        let linking = thread.spawn(move || self.link()).map_err(|cause| {
            error!(
                OutOfMemory,
                "no thread could be started to link on: {cause}"
            )
        })?;
        linking
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    fn link(&self) -> Result<(Vec<u8>, String)> {
        let (api, mut jit) = (self.context.enter()?, Jit::new(self.options));
        let (names, values, mut raw) = (
            jit.names.as_mut_ptr(),
            jit.values.as_mut_ptr(),
            ptr::null_mut(),
        );
        // SAFETY: the options have the count given, and outlive the link.
        unsafe { call!(api, cuLinkCreate_v2(jit.count(), names, values, &mut raw))? };
        let _link = Handle::new(&self.context, raw, release!(cuLinkDestroy));

        for (name, image) in &self.pieces {
            let (kind, bytes) = match image.kind() {
                Kind::Ptx => (CUjitInputType::CU_JIT_INPUT_PTX, image.bytes_with_nul()),
                Kind::Fatbin => (CUjitInputType::CU_JIT_INPUT_FATBINARY, image.bytes()),
                _ => (CUjitInputType::CU_JIT_INPUT_CUBIN, image.bytes()),
            };
            let (data, name) = (bytes.as_ptr().cast_mut().cast(), name.as_ptr());
            let (names, values) = (ptr::null_mut(), ptr::null_mut());
            // SAFETY: the image is checked, and the driver only reads it, during this call.
            unsafe {
                call!(
                    api,
                    cuLinkAddData_v2(raw, kind, data, bytes.len(), name, 0, names, values)
                )
            }
            .map_err(|error| jit.explain(error, &self.context, image))?;
        }

        let (mut cubin, mut bytes) = (ptr::null_mut(), 0);
        // SAFETY: the link is alive.
        let completed = unsafe { call!(api, cuLinkComplete(raw, &mut cubin, &mut bytes)) };
        let log = jit.log();
        completed.map_err(|error| refusal(error, &log))?;
        // The driver can return success although a function is defined nowhere.
        if cubin.is_null() || log.lines().any(|line| line.starts_with("error")) {
            return Err(error!(Compile, "the pieces did not link").with_log(log));
        }
        // SAFETY: the driver keeps that many bytes there until the link is destroyed.
        let cubin = unsafe { std::slice::from_raw_parts(cubin.cast::<u8>(), bytes) };
        Ok((cubin.to_vec(), log))
    }
}

/// An unresolved or doubled symbol has no status of its own, and only the log tells.
fn refusal(error: Error, log: &str) -> Error {
    match error.kind() {
        ErrorKind::OutOfMemory | ErrorKind::DeviceLost => error,
        _ if log.is_empty() => error,
        _ => error!(Compile, "the pieces did not link: {error}").with_log(log.to_owned()),
    }
}
