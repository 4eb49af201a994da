//! Loaded code.

use std::sync::Arc;

use kernarg_hal::{Explain, Ownership, Result};
use kernarg_readers::Image;

use super::handle::{Handle, release};
use super::jit::{Jit, check_image};
use super::status::{c_string, get};
use super::sys::{CUdeviceptr, CUmodule};
use super::{Context, Function, JitOptions};

/// Code that is loaded into a context. Clones are the same module, and each [`Function`] holds one.
#[doc(alias = "CUmodule")]
#[derive(Clone, Debug)]
pub struct Module(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    handle: Handle<CUmodule>,
    log: String,
}

impl Module {
    /// Loads PTX, a cubin or a fatbin. A truncated or damaged image is an error, and never
    /// reaches the driver.
    #[doc(alias = "cuModuleLoadData")]
    pub fn load(context: &Context, code: &[u8]) -> Result<Self> {
        Self::load_with(context, code, JitOptions::new())
    }

    /// As [`load`](Self::load), with options for compiling PTX.
    #[doc(alias = "cuModuleLoadDataEx")]
    pub fn load_with(context: &Context, code: &[u8], options: JitOptions) -> Result<Self> {
        Self::from_image(context, &check_image(code)?, options)
    }

    pub(crate) fn from_image(
        context: &Context,
        image: &Image,
        options: JitOptions,
    ) -> Result<Self> {
        let mut jit = Jit::new(options);
        let (names, values) = (jit.names.as_mut_ptr(), jit.values.as_mut_ptr());
        let data = image.bytes_with_nul().as_ptr().cast();
        // SAFETY: the image is checked, aligned and terminated; the options have the count given.
        let raw = unsafe {
            get!(
                context.enter()?,
                cuModuleLoadDataEx(data, jit.count(), names, values)
            )
        }
        .map_err(|error| jit.explain(error, context, image))?;
        Ok(Self::wrap(context, raw, Ownership::Owned, jit.log()))
    }

    /// Wraps another library's module.
    ///
    /// # Safety
    /// `raw` is a live module of `context`. If it is borrowed, it outlives the result and its
    /// functions; if it is owned, nothing else unloads it.
    pub unsafe fn from_raw(context: &Context, raw: CUmodule, ownership: Ownership) -> Self {
        Self::wrap(context, raw, ownership, String::new())
    }

    fn wrap(context: &Context, raw: CUmodule, ownership: Ownership, log: String) -> Self {
        let handle = Handle::adopt(context, raw, ownership, release!(cuModuleUnload));
        Self(Arc::new(Inner { handle, log }))
    }

    /// The driver's handle, valid while a clone lives.
    pub fn as_raw(&self) -> CUmodule {
        self.0.handle.raw
    }

    /// The context that this was loaded into.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.handle.context
    }

    /// The warnings from compiling PTX.
    pub fn log(&self) -> &str {
        &self.0.log
    }

    /// The kernel with this symbol, which is mangled unless the source says `extern "C"`.
    #[doc(alias = "cuModuleGetFunction")]
    pub fn function(&self, name: &str) -> Result<Function> {
        let symbol = c_string("the kernel's name", name)?;
        // SAFETY: `self` keeps the module alive, and the function holds a clone.
        unsafe {
            get!(
                self.context().enter()?,
                cuModuleGetFunction(self.as_raw(), symbol.as_ptr())
            )
            .map(|raw| Function::from_raw(self, raw))
            .map_err(|error| error.context(format_args!("kernel `{name}`")))
        }
    }

    /// The address and size in bytes of a `__device__` or `__constant__` variable.
    #[doc(alias = "cuModuleGetGlobal")]
    pub fn global(&self, name: &str) -> Result<(CUdeviceptr, usize)> {
        let symbol = c_string("the variable's name", name)?;
        let mut bytes = 0;
        // SAFETY: `self` keeps the module alive.
        unsafe {
            get!(
                self.context().enter()?,
                cuModuleGetGlobal_v2(&mut bytes, self.as_raw(), symbol.as_ptr())
            )
        }
        .map(|pointer| (pointer, bytes))
        .map_err(|error| error.context(format_args!("variable `{name}`")))
    }
}
