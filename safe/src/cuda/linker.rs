//! Joining separately compiled pieces.

use std::ptr;

use kernarg_formats::{Image, Kind};

use super::handle::{Handle, release};
use super::jit::{Jit, check_image};
use super::status::{c_string, call};
use super::sys::{CUjitInputType, CUlinkState};
use super::{Context, JitOptions};
use crate::error::{Error, ErrorKind, Result, error};

/// What a main thread has, since the driver's compiler runs on it.
const STACK_BYTES: usize = 8 << 20;

/// Links PTX, relocatable cubins and fatbins into one cubin for the context's device.
#[doc(alias = "CUlinkState")]
#[derive(Debug)]
pub struct Linker {
    handle: Handle<CUlinkState>,
    /// Dropped after the handle, which points into it.
    jit: Jit,
}

impl Linker {
    /// A linker with no input.
    #[doc(alias = "cuLinkCreate")]
    pub fn new(context: &Context, options: JitOptions) -> Result<Self> {
        let mut jit = Jit::new(options);
        let mut raw = ptr::null_mut();
        let (names, values) = (jit.names.as_mut_ptr(), jit.values.as_mut_ptr());
        // SAFETY: the options have the count given, and outlive the linker.
        unsafe {
            call!(
                context.enter()?,
                cuLinkCreate_v2(jit.count(), names, values, &mut raw)
            )?
        };
        let handle = Handle::new(context, raw, release!(cuLinkDestroy));
        Ok(Self { handle, jit })
    }

    /// Adds a piece, which logs call `name`. Its kind is told by its content.
    #[doc(alias = "cuLinkAddData")]
    pub fn add(&mut self, name: &str, code: &[u8]) -> Result<()> {
        self.add_image(name, &check_image(code)?)
    }

    pub(crate) fn add_image(&mut self, name: &str, image: &Image) -> Result<()> {
        let (kind, bytes) = match image.kind() {
            Kind::Ptx => (CUjitInputType::CU_JIT_INPUT_PTX, image.bytes_with_nul()),
            Kind::Fatbin => (CUjitInputType::CU_JIT_INPUT_FATBINARY, image.bytes()),
            _ => (CUjitInputType::CU_JIT_INPUT_CUBIN, image.bytes()),
        };
        let name = c_string("the piece's name", name)?;
        let (data, context) = (bytes.as_ptr().cast_mut().cast(), &self.handle.context);
        // SAFETY: the image is checked, and the driver only reads it, during this call.
        unsafe {
            call!(
                context.enter()?,
                cuLinkAddData_v2(
                    self.handle.raw,
                    kind,
                    data,
                    bytes.len(),
                    name.as_ptr(),
                    0,
                    ptr::null_mut(),
                    ptr::null_mut()
                )
            )
        }
        .map_err(|error| self.jit.explain(error, context, image))
    }

    /// Links the pieces, and gives a cubin for [`Module::load`](super::Module::load).
    #[doc(alias = "cuLinkComplete")]
    pub fn complete(self) -> Result<Vec<u8>> {
        self.complete_with_log().map(|(cubin, _)| cubin)
    }

    /// On a thread where some PTX once failed to load, driver 580 misjudges every later link, good
    /// or bad. So each gets a thread of its own.
    pub(crate) fn complete_with_log(self) -> Result<(Vec<u8>, String)> {
        crate::fork::check()?;
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let linking = thread
            .spawn(move || self.complete_here())
            .map_err(|cause| {
                error!(
                    OutOfMemory,
                    "no thread could be started to link on: {cause}"
                )
            })?;
        linking
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn complete_here(self) -> Result<(Vec<u8>, String)> {
        let (mut cubin, mut bytes) = (ptr::null_mut(), 0);
        let api = self.handle.context.enter()?;
        // SAFETY: `self` keeps the linker alive.
        unsafe { call!(api, cuLinkComplete(self.handle.raw, &mut cubin, &mut bytes)) }
            .map_err(|error| self.refusal(error))?;
        // The driver can return success although a function is defined nowhere.
        let log = self.jit.log();
        if cubin.is_null() || log.lines().any(|line| line.starts_with("error")) {
            return Err(error!(Compile, "the pieces did not link").with_log(log));
        }
        // SAFETY: the driver keeps that many bytes there until the linker is destroyed.
        let cubin = unsafe { std::slice::from_raw_parts(cubin.cast::<u8>(), bytes) };
        Ok((cubin.to_vec(), log))
    }

    /// An unresolved or doubled symbol has no status of its own, and only the log tells.
    fn refusal(&self, error: Error) -> Error {
        let log = self.jit.log();
        match error.kind() {
            ErrorKind::OutOfMemory | ErrorKind::DeviceLost => error,
            _ if log.is_empty() => error,
            _ => error!(Compile, "the pieces did not link: {error}").with_log(log),
        }
    }
}
