//! Loaded code and its kernels.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use bytemuck::Pod;
use kernarg_hal::backend::{Address, Command, Place};
use kernarg_hal::sync::lock;
use kernarg_hal::{Explain, Result, backend, bail, error, fork};

use crate::cpu::{self, HostKernel};
use crate::device::Description;
use crate::queue::{RecordEvent, Uses};
use crate::{Code, Device, Queue};

/// Code that [`Device::load`] has loaded. Clones are the same module.
///
/// It is unloaded when it and its kernels are dropped, which waits for their launches.
#[derive(Clone)]
pub struct Module {
    loaded: Arc<LoadedModule>,
    device: Device,
}

/// A kernel of a [`Module`], for [`Queue::launch`]. Any number of threads may launch it at once.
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
    /// If so, a graph keeps it in order with its module's other kernels.
    pub(crate) may_write_globals: bool,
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
            may_write_globals: *(self.has_globals).get_or_init(|| module.has_writable_globals()),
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
            may_write_globals: false,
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
    /// # Errors
    /// - `NotFound`: there is none. The error lists the kernels that there are.
    /// - `InvalidArgument`: several modules have one.
    /// - `Unsupported`: its module has no code for this device.
    /// - `Compile`: its module is relocatable, and does not link.
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        Ok(Kernel {
            function: self.loaded.function(name)?,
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

    fn global(&self, name: &str) -> Result<(Address, usize)> {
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

    /// The most items that one of its groups can have.
    pub fn max_group_items(&self) -> usize {
        self.function.raw.signature().max_group_items
    }

    /// The bytes of shared memory that it declares.
    pub fn static_shared_memory(&self) -> usize {
        self.function.static_shared_memory()
    }
}

impl Queue {
    /// Reads the global variable `name`, after the module's earlier launches on any queue.
    ///
    /// # Errors
    /// - `NotFound`: the module has no such variable.
    /// - `InvalidArgument`: its size is not a multiple of `T`'s.
    /// - `WrongDevice`: the module is of another device.
    /// - `Unsupported`: the runtime is OpenCL, which cannot find a variable by name.
    pub fn read_global<T: Pod>(&self, module: &Module, name: &str) -> Result<Vec<T>> {
        let (address, bytes) = self.global(module, name)?;
        let size = size_of::<T>();
        if size == 0 || bytes % size != 0 {
            bail!(
                InvalidArgument,
                "global `{name}` takes {bytes} bytes, which are not a whole number of {size}"
            );
        }
        let mut pinned = self.pinned::<T>(bytes / size)?;
        let span = pinned.as_mut_slice().span();
        self.copy_global(module, span, Place::Device(address), span.place())?;
        self.download(&pinned)
    }

    /// Writes the global variable `name`, between the module's earlier and later launches on any
    /// queue. `data` must be as large as the variable.
    ///
    /// # Errors
    /// - `NotFound`: the module has no such variable.
    /// - `InvalidArgument`: `data` has another size.
    /// - `WrongDevice`: the module is of another device.
    /// - `Unsupported`: the runtime is OpenCL, which cannot find a variable by name.
    pub fn write_global<T: Pod>(&self, module: &Module, name: &str, data: &[T]) -> Result<()> {
        let ((address, bytes), given) = (self.global(module, name)?, size_of_val(data));
        if given != bytes {
            bail!(
                InvalidArgument,
                "global `{name}` takes {bytes} bytes, but {given} were given"
            );
        }
        let pinned = self.pinned_copy(data)?;
        let span = pinned.as_slice().span();
        self.copy_global(module, span, span.place(), Place::Device(address))
    }

    fn global(&self, module: &Module, name: &str) -> Result<(Address, usize)> {
        self.live("access to a global")?;
        self.device().check_owns("module", module.device())?;
        module.global(name)
    }

    fn copy_global(
        &self,
        module: &Module,
        host: crate::memory::Span<'_>,
        from: Place,
        to: Place,
    ) -> Result<()> {
        let Some(access) = host.access() else {
            return Ok(());
        };
        let (bytes, accesses) = (host.bytes, [access, module.loaded.uses.whole(true)]);
        // SAFETY: the global and the pinned span have the same size, and the accesses keep both alive.
        let copy = || unsafe { self.issue(&Command::Copy { from, to, bytes }) };
        self.timeline()
            .enqueue(accesses.into_iter(), RecordEvent::Always, copy)
            .map(drop)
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
