//! Loaded code and its kernels.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use kernarg_hal::backend::Address;
use kernarg_hal::sync::lock;
use kernarg_hal::{Explain, Result, backend, error, fork};

use crate::cpu::{self, HostKernel};
use crate::device::Description;
use crate::queue::Uses;
use crate::{Code, Device};

/// Code that [`Device::load`] has loaded. Clones are the same module.
///
/// It is unloaded when it and its kernels are dropped, which waits for their launches.
#[derive(Clone)]
pub struct Module {
    pub(crate) loaded: Arc<LoadedModule>,
    device: Device,
}

/// A kernel of a [`Module`], for [`Queue::launch`](crate::Queue::launch). Any number of threads may launch it at once.
#[derive(Clone)]
pub struct Kernel {
    pub(crate) function: Arc<Function>,
    device: Device,
}

/// A module without its device, so that a device can keep it.
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct LoadedModule {
    /// A kernel lives as long as its module, so that only the module's drop has to wait.
    kernels: Mutex<HashMap<String, Arc<dyn backend::Kernel>>>,
    /// `None` for host code.
    raw: Option<Box<dyn backend::Module>>,
    /// The tables of a `#[kernel]` that are no part of its code.
    pub(crate) tables: OnceLock<Box<dyn backend::Memory>>,
    /// A launch counts as a read, and access to a global as a write.
    pub(crate) uses: Uses,
    has_globals: OnceLock<bool>,
}

/// A kernel without its device.
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct Function {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) raw: Arc<dyn backend::Kernel>,
    pub(crate) module: Arc<LoadedModule>,
    /// Whether kernarg did not write it, so that it may use memory besides its buffers.
    pub(crate) is_foreign: bool,
}

impl LoadedModule {
    /// Loads `code` as [`Device::load`] does.
    pub fn build(device: &Device, code: &Code) -> Result<Arc<Self>> {
        let raw = code.build(device.backend()?, device.description())?;
        Ok(Arc::new(Self {
            kernels: Mutex::default(),
            raw: Some(raw),
            tables: OnceLock::new(),
            uses: Uses::default(),
            has_globals: OnceLock::new(),
        }))
    }

    fn raw(&self) -> Result<&dyn backend::Module> {
        fork::check()?;
        self.raw
            .as_deref()
            .ok_or_else(|| error!(Unsupported, "host code has no module"))
    }

    pub(crate) fn has_writable_globals(&self) -> bool {
        let find = || {
            self.raw
                .as_deref()
                .is_some_and(backend::Module::has_writable_globals)
        };
        *self.has_globals.get_or_init(find)
    }

    /// The names of its kernels, sorted.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let mut names = self.raw()?.kernel_names()?;
        names.sort_unstable();
        Ok(names)
    }

    /// The kernel called `name`.
    pub fn function(self: &Arc<Self>, name: &str) -> Result<Arc<Function>> {
        let module = self.raw()?;
        let known = lock(&self.kernels).get(name).cloned();
        let raw = match known {
            Some(raw) => raw,
            None => {
                let found = if name.contains('\0') {
                    None
                } else {
                    module.kernel(name)?
                };
                let Some(raw) = found else {
                    return Err(unknown_kernel(name, &module.kernel_names()?));
                };
                lock(&self.kernels)
                    .entry(name.to_owned())
                    .or_insert(raw.into())
                    .clone()
            }
        };
        Ok(Arc::new(Function {
            id: kernarg_hal::sync::unique_id(),
            name: name.to_owned(),
            raw,
            module: self.clone(),
            is_foreign: true,
        }))
    }
}

fn unknown_kernel(name: &str, names: &[String]) -> crate::Error {
    let name = name.escape_debug();
    if names.is_empty() {
        return error!(NotFound, "the module has no kernel `{name}`, nor any other");
    }
    let (listed, others) = names.split_at(names.len().min(100));
    let more = match others.len() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    let error = error!(
        NotFound,
        "the module has no kernel `{name}`; it has `{}`{more}",
        listed.join("`, `")
    );
    match names.iter().any(|name| name.starts_with("_Z")) {
        true => error.advice("C++ changes a kernel's name unless it is declared `extern \"C\"`."),
        false => error,
    }
}

impl Drop for LoadedModule {
    fn drop(&mut self) {
        if !self.uses.wait_to_release() {
            let kernels = std::mem::take(&mut self.kernels);
            std::mem::forget((kernels, self.raw.take(), self.tables.take()));
        }
    }
}

impl Function {
    /// The most items that one of its groups can have on `device`.
    pub fn max_group_items(&self, device: &Description) -> usize {
        (self.raw.signature().max_group_items).min(device.properties.max_group_items)
    }

    /// As [`Self::max_group_items`], for a group that the user names and the driver may yet refuse.
    pub fn max_tried_items(&self, device: &Description) -> usize {
        match self.raw.signature().may_run_larger {
            true => device.properties.max_group_items,
            false => self.max_group_items(device),
        }
    }

    /// The bytes of shared memory that it declares.
    pub fn static_shared_memory(&self) -> usize {
        self.raw.signature().static_shared
    }

    /// A kernel of the `cpu` device, which belongs to no module of a driver's.
    pub fn host(name: &str, code: impl HostKernel) -> Arc<Self> {
        let raw: Arc<dyn backend::Kernel> = Arc::new(cpu::Kernel::new(Arc::new(code)));
        let module = Arc::new(LoadedModule {
            kernels: Mutex::new(HashMap::from([(name.to_owned(), raw.clone())])),
            raw: None,
            tables: OnceLock::new(),
            uses: Uses::default(),
            has_globals: OnceLock::new(),
        });
        Arc::new(Self {
            id: kernarg_hal::sync::unique_id(),
            name: name.to_owned(),
            raw,
            module,
            is_foreign: false,
        })
    }
}

impl Module {
    pub(crate) fn new(device: &Device, loaded: Arc<LoadedModule>) -> Self {
        Self {
            loaded,
            device: device.clone(),
        }
    }

    /// The device that it is loaded on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The kernel called `name`. In code of several [modules](Code::module), a name that more than
    /// one has is written `module/name`, as is that of a global.
    ///
    /// A C++ kernel also answers to its name in the source, such as `ns::fill<float>`, or
    /// `scale(double, double*)` for one of several overloads.
    ///
    /// # Errors
    /// - `NotFound`: there is none. The error lists the kernels that there are.
    /// - `InvalidArgument`: several modules have one.
    /// - `Unsupported`: its module has no code for this device.
    /// - `Compile`: its module is relocatable, and does not link.
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let function = match self.loaded.function(name) {
            #[cfg(feature = "demangle")]
            Err(error) if error.kind() == kernarg_hal::ErrorKind::NotFound => {
                let symbol = crate::demangle::find(name, self.kernel_names()?)?;
                self.loaded.function(&symbol.ok_or(error)?)
            }
            found => found,
        };
        Ok(Kernel {
            function: function?,
            device: self.device.clone(),
        })
    }

    /// The names of its kernels, sorted.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        self.loaded.kernel_names()
    }

    /// The compiler's warnings. It is empty for code that was not compiled just now.
    pub fn log(&self) -> &str {
        self.loaded.raw.as_deref().map_or("", backend::Module::log)
    }

    /// What `wrapper` finds in the back end's module, which is of its runtime.
    pub(crate) fn single<'a, W>(
        &'a self,
        wrapper: impl FnOnce(&'a dyn backend::Module) -> Option<W>,
    ) -> Result<W> {
        wrapper(self.loaded.raw()?).ok_or_else(|| {
            error!(
                Unsupported,
                "these are several modules; load one with `Code::module`"
            )
        })
    }

    pub(crate) fn global(&self, name: &str) -> Result<(Address, usize)> {
        let module = self.loaded.raw()?;
        let found = if name.contains('\0') {
            None
        } else {
            module.global(name)?
        };
        found.ok_or_else(|| {
            error!(
                NotFound,
                "the module has no global `{}`",
                name.escape_debug()
            )
        })
    }
}

impl Kernel {
    /// The kernel's name.
    pub fn name(&self) -> &str {
        &self.function.name
    }

    /// The device that it is loaded on.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The most items that one of its groups can have. NVIDIA's OpenCL says 256 of every kernel, and runs
    /// larger groups if their registers fit, so there a launch may try them.
    pub fn max_group_items(&self) -> usize {
        self.function.raw.signature().max_group_items
    }

    /// The bytes of shared memory that it declares.
    pub fn static_shared_memory(&self) -> usize {
        self.function.static_shared_memory()
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel")
            .field("name", &self.name())
            .field("device", &self.device)
            .finish()
    }
}
