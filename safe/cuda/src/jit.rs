//! The options and logs of the driver's PTX compiler.

use std::ffi::c_void;
use std::ptr::{self, NonNull};

use kernarg_hal::{Error, Explain, Result, bail};
use kernarg_readers::{Image, Kind};

use super::Context;
use super::status::{is, text};
use super::sys::{CUjit_option, CUresult};

const LOG_BYTES: usize = 64 << 10;

/// How the driver compiles PTX.
#[doc(alias = "CUjit_option")]
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct JitOptions {
    optimization_level: Option<u32>,
    max_registers: Option<u32>,
    line_info: bool,
}

impl JitOptions {
    /// Full optimisation.
    pub fn new() -> Self {
        Self::default()
    }

    /// Optimises at `level`, from 0 to 4.
    pub fn optimization_level(self, level: u32) -> Self {
        Self {
            optimization_level: Some(level),
            ..self
        }
    }

    /// Gives each thread at most `count` registers.
    pub fn max_registers(self, count: u32) -> Self {
        Self {
            max_registers: Some(count),
            ..self
        }
    }

    /// Keeps line numbers, for profilers and compute-sanitizer.
    pub fn line_info(self, line_info: bool) -> Self {
        Self { line_info, ..self }
    }
}

/// Options in the driver's form, and the log that they point to. A link keeps pointers to all
/// three, so they are on the heap.
#[derive(Debug)]
pub(super) struct Jit {
    pub(super) names: Vec<CUjit_option>,
    pub(super) values: Vec<*mut c_void>,
    /// The errors, and then the warnings.
    logs: NonNull<[u8]>,
}

impl Jit {
    pub(super) fn new(options: JitOptions) -> Self {
        use CUjit_option as O;
        let logs = NonNull::from(Box::leak(vec![0; 2 * LOG_BYTES].into_boxed_slice()));
        let errors = logs.as_ptr().cast::<c_void>();
        let number = |value: u32| ptr::without_provenance_mut(value as usize);
        let (names, values) = [
            (O::CU_JIT_ERROR_LOG_BUFFER, Some(errors)),
            (
                O::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                Some(number(LOG_BYTES as u32)),
            ),
            (
                O::CU_JIT_INFO_LOG_BUFFER,
                Some(errors.wrapping_byte_add(LOG_BYTES)),
            ),
            (
                O::CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
                Some(number(LOG_BYTES as u32)),
            ),
            (
                O::CU_JIT_OPTIMIZATION_LEVEL,
                options.optimization_level.map(number),
            ),
            (O::CU_JIT_MAX_REGISTERS, options.max_registers.map(number)),
            (
                O::CU_JIT_GENERATE_LINE_INFO,
                options.line_info.then(|| number(1)),
            ),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
        .unzip();
        Self {
            names,
            values,
            logs,
        }
    }

    pub(super) fn count(&self) -> u32 {
        self.names.len() as u32
    }

    pub(super) fn log(&self) -> String {
        // SAFETY: `self` owns the buffer, and no driver call is writing it.
        let logs = unsafe { self.logs.as_ref() }.chunks(LOG_BYTES).map(text);
        logs.filter(|log| !log.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Adds to the driver's refusal of `image` what is known about why.
    pub(super) fn explain(&self, error: Error, context: &Context, image: &Image) -> Error {
        let error = error.with_log(self.log());
        if !is(&error, CUresult::CUDA_ERROR_UNSUPPORTED_PTX_VERSION) {
            return error;
        }
        let ptx = image.parts().iter().find(|part| part.kind() == Kind::Ptx);
        let driver = context.driver_version();
        error.advice(format_args!(
            "The code is {}, and this CUDA {driver} driver takes PTX up to {}. Update the driver, \
             or build a cubin or older PTX.",
            ptx.unwrap_or(image),
            crate::device::newest_ptx(driver)
        ))
    }
}

impl Drop for Jit {
    fn drop(&mut self) {
        // SAFETY: `new` leaked this box, and the driver is done with it.
        drop(unsafe { Box::from_raw(self.logs.as_ptr()) });
    }
}

/// Checks every size inside `bytes`, which the driver would trust.
pub(super) fn check_image(bytes: &[u8]) -> Result<Image> {
    let image = Image::parse(bytes)?;
    if !matches!(image.kind(), Kind::Ptx | Kind::Cubin | Kind::Fatbin) {
        bail!(
            InvalidCode,
            "the CUDA driver takes PTX, cubins and fatbins, not {image}"
        );
    }
    Ok(image)
}
