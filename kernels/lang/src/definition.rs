//! A kernel apart from any device.

use std::any::TypeId;
use std::fmt;
use std::sync::Mutex;

use kernarg_compiler::{self as ir, IndexWidth, OpenCl, Program, Target};
use kernarg_core::__internal::set_fault_decoder;
use kernarg_hal::sync::lock;
use kernarg_hal::{Error, Explain, Result, bail, error};

use super::host::{Needs, Work};
use super::messages::Messages;
use super::parameter::Declared;
use super::{export, limits, stage};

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
    stage: fn(),
    pub(super) host: fn(&mut Work<'_>),
    fast_math: bool,
    group_size: Option<[usize; 3]>,
}

/// Makes a [`Definition`].
#[derive(Debug)]
pub struct Define(Definition);

impl Define {
    /// # Safety
    /// `stage` and `host` are the copies of one kernel, and `key` is a closure from the function
    /// that names them, whose type therefore differs for each set of generic arguments.
    #[inline(always)]
    pub unsafe fn new<K: 'static>(
        _key: K,
        name: &'static str,
        stage: fn(),
        host: fn(&mut Work<'_>),
    ) -> Self {
        Self(Definition {
            id: TypeId::of::<K>(),
            name,
            stage,
            host,
            fast_math: false,
            group_size: None,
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
    /// A launch makes them too.
    ///
    /// # Errors
    /// - `Compile`: the kernel breaks a rule of the language, such as the one on barriers.
    /// - `Unsupported`: it exceeds a limit on its size, such as 64 KiB of local arrays.
    pub fn check(&self) -> Result<()> {
        self.staged().map(drop)
    }

    /// The kernel as PTX, for a GPU of compute capability `sm` (90 for `sm_90`) or later.
    ///
    /// # Errors
    /// As for [`check`](Self::check), and `Unsupported` if its shared arrays exceed 48 KiB.
    pub fn ptx(&self, sm: u32) -> Result<String> {
        Ok(export::text(&self.staged()?.export(Target::Ptx { sm })?))
    }

    /// The kernel as OpenCL C, for a device with pointers. It also serves HSA.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn opencl_c(&self) -> Result<String> {
        let target = Target::OpenCl(OpenCl::EXPORT);
        Ok(export::text(&self.staged()?.export(target)?))
    }

    /// The kernel's IR, which is made once in the life of the process.
    pub(super) fn staged(&self) -> Result<&'static Staged> {
        kernarg_hal::fork::watch()?;
        set_fault_decoder(crate::fault::decode);
        let mut all = lock(&STAGED);
        if let Some(staged) = all.iter().find(|staged| staged.key == self.id) {
            return Ok(staged);
        }
        let (this, id) = (*self, all.len() as u32);
        let staged = on_own_stack(move || this.build(id)).map_err(in_kernel(self.name))?;
        tracing::trace!(target: "kernarg::lang", ir = %staged.kernel, "staged");
        let staged = Box::leak(Box::new(staged));
        all.push(staged);
        Ok(staged)
    }

    fn build(self, id: u32) -> Result<Staged> {
        if cfg!(any(not(target_pointer_width = "64"), target_endian = "big")) {
            bail!(Unsupported, "`#[kernel]` needs a 64-bit little-endian host");
        }
        let stage = limits::stage(self.name, || {
            stage::with(|stage| {
                if self.fast_math {
                    stage.ir.fast_math();
                }
                if let Some(size) = self.group_size {
                    stage
                        .ir
                        .group_size(size.map(|n| n.try_into().unwrap_or(u32::MAX)));
                }
            });
            (self.stage)();
        })?;
        let kernel = stage.ir.finish().map_err(refused)?;
        limits::check_parameters(&kernel, &stage.declared)?;
        Ok(Staged {
            key: self.id,
            id,
            needs_whole_groups: kernel.needs_whole_groups(),
            kernel,
            declared: stage.declared,
            messages: stage.messages,
            local_bytes: stage.local_bytes,
            shared_bytes: stage.shared_bytes,
            needs: stage.needs,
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

/// What staging makes of a kernel: its IR, and what a launch must know of it on any device.
pub(super) struct Staged {
    key: TypeId,
    /// What a fault record calls it.
    pub(super) id: u32,
    pub(super) kernel: ir::Kernel,
    pub(super) needs_whole_groups: bool,
    pub(super) declared: Declared,
    pub(super) messages: Messages,
    pub(super) local_bytes: usize,
    pub(super) shared_bytes: usize,
    pub(super) needs: Needs,
}

impl Staged {
    pub(super) fn with_id(id: u32) -> Option<&'static Self> {
        lock(&STAGED).get(id as usize).copied()
    }

    pub(super) fn compile(&self, target: Target, index_width: IndexWidth) -> Result<Program> {
        let compile = || self.kernel.compile(target, index_width).map_err(refused);
        on_own_stack(compile).map_err(in_kernel(self.kernel.name()))
    }

    /// The program that is exported for `target`, which serves nearly all launches.
    pub(super) fn export(&self, target: Target) -> Result<Program> {
        let target = match target {
            Target::Ptx { .. } => target,
            Target::OpenCl(_) => Target::OpenCl(OpenCl::EXPORT),
        };
        self.compile(target, IndexWidth::Small)
    }
}

/// Staging and the passes recurse as deep as a kernel nests, which the caller's stack may not allow.
pub(super) fn on_own_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(32 << 20);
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
