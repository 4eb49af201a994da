//! Reading and writing a module's variables.

use std::ops::RangeBounds;

use bytemuck::Pod;
use kernarg_hal::backend::{Address, Command, Place};
use kernarg_hal::{Explain, Result, bail};

use crate::queue::RecordEvent;
use crate::{Module, Queue};

impl Queue {
    /// Reads the global variable `name`, after the module's earlier launches on any queue.
    ///
    /// # Errors
    /// - `NotFound`: the module has no such variable.
    /// - `InvalidArgument`: its size is not a multiple of `T`'s.
    /// - `WrongDevice`: the module is of another device.
    /// - `Unsupported`: the runtime is OpenCL, which cannot find a variable by name.
    pub fn read_global<T: Pod>(&self, module: &Module, name: &str) -> Result<Vec<T>> {
        self.read_global_part(module, name, ..)
    }

    /// As [`Self::read_global`], for the elements in `range`. One outside the variable is `OutOfRange`.
    pub fn read_global_part<T: Pod>(
        &self,
        module: &Module,
        name: &str,
        range: impl RangeBounds<usize>,
    ) -> Result<Vec<T>> {
        let (address, len) = self.global_part(module, name, size_of::<T>(), range)?;
        let mut pinned = self.pinned::<T>(len)?;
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
        let ((_, bytes), given) = (self.global(module, name)?, size_of_val(data));
        if given != bytes {
            bail!(
                InvalidArgument,
                "global `{name}` takes {bytes} bytes, but {given} were given"
            );
        }
        self.write_global_part(module, name, 0, data)
    }

    /// As [`Self::write_global`], for the elements from `start` on. If `data` does not fit there, that is
    /// `OutOfRange`.
    pub fn write_global_part<T: Pod>(
        &self,
        module: &Module,
        name: &str,
        start: usize,
        data: &[T],
    ) -> Result<()> {
        let range = start..start.saturating_add(data.len());
        let (address, _) = self.global_part(module, name, size_of::<T>(), range)?;
        let pinned = self.pinned_copy(data)?;
        let span = pinned.as_slice().span();
        self.copy_global(module, span, span.place(), Place::Device(address))
    }

    /// Where `range` of a variable's elements of `size` bytes starts, and how many they are.
    fn global_part(
        &self,
        module: &Module,
        name: &str,
        size: usize,
        range: impl RangeBounds<usize>,
    ) -> Result<(Address, usize)> {
        let (address, bytes) = self.global(module, name)?;
        if size == 0 || bytes % size != 0 {
            bail!(
                InvalidArgument,
                "global `{name}` takes {bytes} bytes, which are not a whole number of {size}"
            );
        }
        let range = crate::memory::resolve(range, bytes / size)
            .map_err(|error| error.context(format_args!("global `{name}`")))?;
        Ok((address.add(range.start * size), range.len()))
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
