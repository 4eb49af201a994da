//! Extension functions, which each platform has its own of.

use std::ffi::{CString, c_void};

use kernarg_loader::{Function, Table};

use crate::{Api, cl_platform_id, generated};

/// One platform's extension functions, from [`Api::extensions`].
///
/// Each is an `unsafe` method under its C name, for that platform's objects alone. One that the
/// platform lacks gives [`NOT_SUPPORTED`](crate::NOT_SUPPORTED).
///
/// An address does not prove support: look for the extension's name in `CL_DEVICE_EXTENSIONS`.
/// Provisional extensions such as `cl_khr_command_buffer` change their signatures, so compare their
/// versions too, with constants such as
/// [`CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION`](crate::CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION).
#[derive(Clone, Debug)]
pub struct Extensions {
    pub(crate) table: Table,
}

impl Extensions {
    /// Whether the platform gave an address for the function `name`.
    pub fn has(&self, name: &str) -> bool {
        self.table.has(name)
    }
}

impl Api {
    /// Looks up every extension function of `platform`. Keep the result.
    ///
    /// # Safety
    /// `platform` must come from this library's `clGetPlatformIDs`.
    #[doc(alias = "clGetExtensionFunctionAddressForPlatform")]
    pub unsafe fn extensions(&self, platform: cl_platform_id) -> Extensions {
        // SAFETY: the caller vouches for the platform.
        let by_platform = unsafe { self.has_lookup_by_platform(platform) };
        let table = Table::new(generated::symbols::Extensions::SYMBOLS, |name| {
            let name = CString::new(name).ok()?;
            // SAFETY: the platform has the function called, which gives null or a function.
            unsafe {
                std::mem::transmute::<*mut c_void, Option<Function>>(if by_platform {
                    self.clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr())
                } else {
                    self.clGetExtensionFunctionAddress(name.as_ptr())
                })
            }
        });
        Extensions { table }
    }

    /// The lookup by platform came with OpenCL 1.2.
    unsafe fn has_lookup_by_platform(&self, platform: cl_platform_id) -> bool {
        let mut version = [0u8; 1024];
        // SAFETY: the caller vouches for the platform, and the size is the buffer's. A failure
        // leaves the buffer blank, which is no old version.
        unsafe {
            let (size, text) = (version.len(), version.as_mut_ptr().cast());
            self.clGetPlatformInfo(
                platform,
                crate::CL_PLATFORM_VERSION,
                size,
                text,
                std::ptr::null_mut(),
            );
        }
        !version.starts_with(b"OpenCL 1.0")
            && !version.starts_with(b"OpenCL 1.1")
            && self.has("clGetExtensionFunctionAddressForPlatform")
    }
}
