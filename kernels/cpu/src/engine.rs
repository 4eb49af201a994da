//! The ways to run lane code.

use kernarg_compiler::lanes::{Code, HostKernel, Layout};

use crate::frame::Header;
use crate::portable::Interpreter;
use crate::{Observer, live, sink};

/// What runs a kernel's lane code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// An interpreter, each of whose steps is a loop over the lanes. It serves every host.
    Portable,
    /// Machine code for x86-64 with AVX2. The interpreter stands in where the system refuses to run
    /// new code, and for kernels that are huge or observed.
    Avx2,
}

impl Engine {
    /// Those that this host has, the fastest last.
    pub fn available() -> &'static [Self] {
        #[cfg(all(target_arch = "x86_64", any(unix, windows), not(miri)))]
        if crate::avx2::is_available() {
            return &[Self::Portable, Self::Avx2];
        }
        &[Self::Portable]
    }
}

/// Lane code in the form that an engine runs.
pub(crate) trait Routine: Send + Sync {
    /// The bytes that a gang's frame takes, with its [`Header`].
    fn frame_bytes(&self) -> usize;

    /// The [`Header::resume`] of a gang that has yet to start.
    fn start(&self) -> usize;

    /// Runs a ring of gangs, from `first` on, until one exits.
    ///
    /// # Safety
    /// Each frame has its bytes, all initialised and aligned to 64, and a header that says to start.
    /// The inputs are those of a launch that keeps the contract of [`Program::run`](crate::Program::run).
    unsafe fn run(&self, first: *mut Header, observer: Option<&Observer>);
}

/// A kernel in one layout, ready to run.
pub(crate) struct Variant {
    pub routine: Box<dyn Routine>,
    /// The bytes of a gang's own memory.
    pub private_bytes: usize,
}

/// The lane code of `kernel`, with nothing on its usual path that is not needed there.
pub(crate) fn lower(kernel: &HostKernel, layout: Layout) -> Code {
    let mut code = kernel.lower(layout);
    live::remove_dead(&mut code.insts, code.classes.len());
    sink::into_rare_paths(&mut code);
    live::remove_dead(&mut code.insts, code.classes.len());
    code
}

impl Variant {
    pub fn new(kernel: &HostKernel, layout: Layout, engine: Engine) -> Self {
        let code = lower(kernel, layout);
        let native: Option<Box<dyn Routine>> = match engine {
            #[cfg(all(target_arch = "x86_64", any(unix, windows), not(miri)))]
            Engine::Avx2 if !kernel.is_observed && crate::avx2::is_available() => {
                crate::avx2::Native::new(&code, layout.lanes).map(|native| Box::new(native) as _)
            }
            _ => None,
        };
        Self {
            private_bytes: code.private_bytes as usize,
            routine: native.unwrap_or_else(|| Box::new(Interpreter::new(code, layout.lanes))),
        }
    }
}
