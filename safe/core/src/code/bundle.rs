//! Bundles that are part of the program.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};

use kernarg_hal::fork;
use kernarg_hal::sync::{Lazy, lock};

use super::Code;
use crate::module::LoadedModule;
use crate::{Device, Kernel, Module, Result};

/// Embeds the [`Bundle`] that this crate's build script made with `kernarg_build::Build::compile`.
///
/// ```ignore
/// static KERNELS: kernarg::Bundle = kernarg::include_bundle!("kernels");
///
/// let scale = KERNELS.kernel(&device, "scale")?;
/// ```
///
/// For a bundle that was made some other way, use [`Code::from_bytes`] with [`include_bytes!`].
#[macro_export]
macro_rules! include_bundle {
    ($name:literal $(,)?) => {{
        const FILE: &[u8] = ::core::include_bytes!(::core::concat!(
            ::core::env!("OUT_DIR"),
            "/",
            $name,
            ".bundle"
        ));
        // Unlike a constant, a static has an address of its own, by which devices know the bundle.
        static BYTES: [u8; FILE.len()] = *FILE.first_chunk().unwrap();
        $crate::Bundle::__new(
            &BYTES,
            &::core::include!(::core::concat!(
                ::core::env!("OUT_DIR"),
                "/",
                $name,
                ".kernels"
            )),
        )
    }};
}

/// Kernels for several GPUs that [`include_bundle!`](crate::include_bundle) put into the program.
///
/// Nothing is read until a device asks for it. It is then loaded once, and stays loaded as long as
/// the device is open. Each bundle is a module of its own, so its names clash with no other's.
#[derive(Clone, Copy)]
pub struct Bundle {
    bytes: &'static [u8],
    kernel_names: &'static [&'static str],
}

/// A device's modules, by the address of their bundle.
#[derive(Default)]
struct Modules(Mutex<HashMap<usize, Arc<Lazy<Arc<LoadedModule>>>>>);

impl Bundle {
    #[doc(hidden)]
    pub const fn __new(bytes: &'static [u8], kernel_names: &'static [&'static str]) -> Self {
        Self {
            bytes,
            kernel_names,
        }
    }

    /// The names of the kernels in any of its images and sources, sorted. It needs no device.
    pub const fn kernel_names(&self) -> &'static [&'static str] {
        self.kernel_names
    }

    /// The bundle as [`Code`], for [`Device::best_for`] or to link with more.
    pub fn code(&self) -> Result<Code> {
        Code::from_bytes(self.bytes)
    }

    /// Its module on `device`. The first call loads it, and other threads wait for that.
    pub fn module(&self, device: &Device) -> Result<Module> {
        fork::check()?;
        let modules = &device.extension::<Modules>().0;
        let slot = lock(modules)
            .entry(self.bytes.as_ptr().addr())
            .or_insert_with(|| Arc::new(Lazy::new()))
            .clone();
        let load = || LoadedModule::build(device, &self.code()?);
        Ok(Module::new(device, slot.get_or_try(load)?.clone()))
    }

    /// The kernel `name` on `device`.
    ///
    /// # Errors
    /// - `NotFound`: the bundle has no such kernel.
    /// - Those of [`Device::load`], until the bundle has been loaded on `device`.
    pub fn kernel(&self, device: &Device, name: &str) -> Result<Kernel> {
        self.module(device)?.kernel(name)
    }
}

impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bundle")
            .field("bytes", &self.bytes.len())
            .field("kernel_names", &self.kernel_names)
            .finish()
    }
}
