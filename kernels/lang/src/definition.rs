//! A kernel apart from any device.

use std::any::TypeId;
use std::fmt;
use std::sync::Mutex;

use kernarg_compiler::{self as ir, IndexWidth, OpenCl, Program, Target};
use kernarg_core::__internal::set_fault_decoder;
use kernarg_hal::sync::lock;
use kernarg_hal::{Error, Explain, Result, bail, error};

use super::capabilities::Capabilities;
use super::messages::Messages;
use super::parameter::Declared;
use super::stage::Stage;
use super::twin::{Fact, Known, Slot};
use super::{debug, export, limits};

/// A [`#[kernel]`](macro@crate::kernel) with its generic arguments, apart from any device.
///
/// ```
/// use kernarg::builtins::global_id;
///
/// #[kernarg::kernel]
/// fn double(data: &mut [f32]) {
///     data[global_id(0)] *= 2.0;
/// }
///
/// println!("{}", double::definition().ptx(80)?);
/// println!("{}", double::definition().opencl_c()?);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Definition {
    pub(super) id: TypeId,
    pub(super) name: &'static str,
    kernel: &'static Fact,
    fast_math: bool,
    group_size: Option<[usize; 3]>,
    resident_groups: Option<usize>,
}

/// Makes a [`Definition`].
#[derive(Debug)]
pub struct Define(Definition);

impl Define {
    /// # Safety
    /// The slot holds a kernel's twin and its parameters, and `key` is a closure from the function
    /// that names them, whose type therefore differs for each set of generic arguments.
    #[inline(always)]
    pub unsafe fn new<K: 'static, F: Known>(_key: K, name: &'static str, _: Slot<F>) -> Self {
        Self(Definition {
            id: TypeId::of::<K>(),
            name,
            kernel: &F::FACT,
            fast_math: false,
            group_size: None,
            resident_groups: None,
        })
    }

    #[inline(always)]
    pub fn fast_math(mut self) -> Self {
        self.0.fast_math = true;
        self
    }

    #[inline(always)]
    pub fn group_size(mut self, size: impl GroupSize) -> Self {
        self.0.group_size = Some(size.axes());
        self
    }

    #[inline(always)]
    pub fn resident_groups(mut self, groups: usize) -> Self {
        self.0.resident_groups = Some(groups);
        self
    }

    #[inline(always)]
    pub fn finish(self) -> Definition {
        self.0
    }
}

#[diagnostic::on_unimplemented(message = "a group size is a `usize`, or an array of two or three")]
pub trait GroupSize {
    fn axes(self) -> [usize; 3];
}

impl GroupSize for usize {
    fn axes(self) -> [usize; 3] {
        [self, 1, 1]
    }
}

impl GroupSize for [usize; 2] {
    fn axes(self) -> [usize; 3] {
        [self[0], self[1], 1]
    }
}

impl GroupSize for [usize; 3] {
    fn axes(self) -> [usize; 3] {
        self
    }
}

impl Definition {
    /// The function's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Makes the checks that need no device, such as that every item reaches each barrier.
    /// A launch makes them too. A kernel that asks what its device [can do](crate::builtins::target) is
    /// checked for the least of OpenCL devices, and for `sm_90`.
    ///
    /// # Errors
    /// - `Compile`: the kernel breaks a rule of the language, such as the one on barriers.
    /// - `Unsupported`: it exceeds a limit on its size, such as 64 KiB of local arrays.
    pub fn check(&self) -> Result<()> {
        let targets = [Target::OpenCl(OpenCl::EXPORT), Target::Ptx { sm: 90 }];
        let check = |target| self.staged(Capabilities::of_export(target)).map(drop);
        targets.into_iter().try_for_each(check)
    }

    /// The kernel as PTX, for a GPU of compute capability `sm` (90 for `sm_90`) or later. With tiles or
    /// inline PTX, the text for 90 and above runs only on that architecture.
    ///
    /// # Errors
    /// As for [`check`](Self::check), and `Unsupported` if its shared arrays exceed what such a GPU has.
    pub fn ptx(&self, sm: u32) -> Result<String> {
        let target = Target::Ptx { sm };
        let (program, limit) = (self.export(target)?.1, Capabilities::of_export(target));
        let gpu = format!("sm_{sm}");
        limits::check_shared(program.shared_bytes, limit.shared_bytes, gpu)
            .map_err(in_kernel(self.name))?;
        Ok(export::text(&program))
    }

    /// The kernel as OpenCL C, for a device with pointers. It also serves HSA.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn opencl_c(&self) -> Result<String> {
        Ok(export::text(
            &self.export(Target::OpenCl(OpenCl::EXPORT))?.1,
        ))
    }

    /// The program that is exported for `target`, which serves nearly all launches, and its IR.
    pub(super) fn export(&self, target: Target) -> Result<(&'static Staged, Program)> {
        let staged = self.staged(Capabilities::of_export(target))?;
        let program = staged.compile(target, IndexWidth::Small)?;
        Ok((staged, program.without_lines()))
    }

    /// The kernel's IR for such a device, which is made once in the life of the process.
    pub(super) fn staged(&self, device: Capabilities) -> Result<&'static Staged> {
        kernarg_hal::fork::watch()?;
        set_fault_decoder(crate::fault::decode);
        let mut all = lock(&STAGED);
        let serves = |staged: &Staged| staged.only_for.is_none_or(|known| known == device);
        if let Some(staged) = all.iter().find(|it| it.key == self.id && serves(it)) {
            return Ok(staged);
        }
        let (this, id) = (*self, all.len() as u32);
        let staged = on_own_stack(move || this.build(id, device)).map_err(in_kernel(self.name))?;
        tracing::trace!(target: "kernarg::lang", ir = %staged.kernel, "staged");
        let staged = Box::leak(Box::new(staged));
        all.push(staged);
        Ok(staged)
    }

    fn build(self, id: u32, device: Capabilities) -> Result<Staged> {
        if cfg!(any(not(target_pointer_width = "64"), target_endian = "big")) {
            bail!(Unsupported, "`#[kernel]` needs a 64-bit little-endian host");
        }
        if let Some(groups) = self.resident_groups
            && (self.group_size.is_none() || !(1..=32).contains(&groups))
        {
            bail!(
                Compile,
                "`resident_groups` needs a `group_size`, and is from 1 to 32"
            );
        }
        let room = limits::shared_room(device.shared_bytes, self.resident_groups);
        let stage = limits::stage(room, |share, slots| {
            let mut stage = Stage::new(self.name, share, device, slots);
            if self.fast_math {
                stage.ir.fast_math();
            }
            if let Some(size) = self.group_size {
                (stage.ir).group_size(size.map(|n| n.try_into().unwrap_or(u32::MAX)));
            }
            if let Some(groups) = self.resident_groups {
                stage.ir.resident_groups(groups as u32);
            }
            stage.kernel(self.kernel)
        })?;
        let kernel = stage.ir.finish().map_err(refused)?;
        limits::check_parameters(&kernel, &stage.declared)?;
        Ok(Staged {
            key: self.id,
            only_for: stage.has_asked.then_some(device),
            id,
            needs_whole_groups: kernel.needs_whole_groups(),
            kernel,
            declared: stage.declared,
            messages: stage.messages,
            local_bytes: stage.arrays.bytes,
            shared_bytes: stage.shared.bytes,
            stops: stage.stops.unwrap_or_default(),
        })
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Definition")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

/// Every kernel that has been built, by its id.
static STAGED: Mutex<Vec<&'static Staged>> = Mutex::new(Vec::new());

/// What staging makes of a kernel: its IR, and what a launch must know of it.
pub(super) struct Staged {
    key: TypeId,
    /// `None` if it serves every device.
    only_for: Option<Capabilities>,
    /// What a fault record calls it.
    pub(super) id: u32,
    pub(super) kernel: ir::Kernel,
    pub(super) needs_whole_groups: bool,
    pub(super) declared: Declared,
    pub(super) messages: Messages,
    pub(super) local_bytes: usize,
    pub(super) shared_bytes: usize,
    pub(super) stops: Vec<debug::Site>,
}

impl Staged {
    pub(super) fn with_id(id: u32) -> Option<&'static Self> {
        lock(&STAGED).get(id as usize).copied()
    }

    pub(super) fn compile(&self, target: Target, index_width: IndexWidth) -> Result<Program> {
        let compile = || self.kernel.compile(target, index_width).map_err(refused);
        on_own_stack(compile).map_err(in_kernel(self.kernel.name()))
    }
}

/// Staging and the passes recurse as deep as a kernel nests, which the caller's stack may not allow.
pub(super) fn on_own_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(256 << 20);
        match builder
            .spawn_scoped(scope, work)
            .map(|thread| thread.join())
        {
            Ok(Ok(result)) => result,
            Ok(Err(_)) => bail!(Compile, "the compiler panicked"),
            Err(cause) => bail!(OutOfMemory, "cannot start a thread to compile it: {cause}"),
        }
    })
}

pub(super) fn refused(error: ir::Error) -> Error {
    match error {
        ir::Error::Unsupported(_) => error!(Unsupported, "{error}"),
        _ => error!(Compile, "{error}"),
    }
}

pub(super) fn in_kernel(name: &str) -> impl Fn(Error) -> Error {
    move |error| error.context(format_args!("kernel `{name}`"))
}
