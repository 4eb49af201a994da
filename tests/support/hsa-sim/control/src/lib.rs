//! Lets a test steer and question the simulated `libhsakmt`.
//!
//! The simulator's state belongs to the whole process, so a test that uses this crate runs in a
//! child process of its own.

use std::ffi::{CStr, c_void};

/// A kind of error that a test provokes on purpose.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    /// An access to memory that the GPU does not map. Every queue of that GPU stops.
    MemoryFault = 1,
    /// A packet that the hardware refuses. Its queue stops.
    QueueError = 2,
}

/// A driver call that acquires something, and so can be made to fail.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Any of the others.
    Any,
    /// `hsaKmtOpenKFD`, whose failure means that the machine has no GPU.
    Open,
    /// `hsaKmtAllocMemory`. ROCr tries each allocation twice.
    Allocate,
    /// `hsaKmtMapMemoryToGPU` and `hsaKmtMapMemoryToGPUNodes`.
    Map,
    /// `hsaKmtRegisterMemoryWithFlags`.
    Lock,
    /// `hsaKmtCreateQueue`.
    CreateQueue,
    /// `hsaKmtCreateEvent`.
    CreateEvent,
}

/// What the process holds now. It includes what ROCr creates for itself on first use.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Live {
    /// Allocations of host and GPU memory.
    pub allocations: u64,
    /// Bytes of GPU memory, over all GPUs.
    pub vram_bytes: u64,
    /// Locked ranges of host memory.
    pub locks: u64,
    /// HSA signals.
    pub signals: u64,
    /// Driver events. ROCr keeps the event of a destroyed signal for the next one.
    pub events: u64,
    /// AQL and SDMA queues.
    pub queues: u64,
}

/// What has happened since the process started.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Completed dispatch packets, with those of ROCr's own copy and fill kernels.
    pub dispatches: u64,
    /// Completed barrier packets.
    pub barriers: u64,
    /// Completed SDMA copy packets.
    pub copies: u64,
    /// Memory faults and queue errors delivered to ROCr.
    pub faults: u64,
    /// Driver calls of the kinds in [`Call`].
    pub calls: u64,
    /// Those of them that were made to fail.
    pub failed_calls: u64,
}

/// The table that the simulator exports as `kernarg_hsa_sim`.
#[repr(C)]
#[derive(Debug)]
pub struct Simulator {
    #[doc(hidden)]
    pub expect: extern "C" fn(Expect),
    #[doc(hidden)]
    pub fail: extern "C" fn(Call, u64, u64),
    #[doc(hidden)]
    pub pause: extern "C" fn(bool),
    #[doc(hidden)]
    pub live: extern "C" fn() -> Live,
    #[doc(hidden)]
    pub totals: extern "C" fn() -> Totals,
}

impl Simulator {
    /// The simulator, or `None` when `libhsakmt.so.1` is absent or is the real one.
    pub fn find() -> Option<&'static Self> {
        let table = symbol(c"libhsakmt.so.1", c"kernarg_hsa_sim")?;
        // SAFETY: the symbol is a static of this type, in a library that is never closed.
        unsafe { table.cast::<Self>().as_ref() }
    }

    /// From now on, errors of this kind reach ROCr as on hardware instead of failing the run.
    pub fn expect(&self, kind: Expect) {
        (self.expect)(kind);
    }

    /// Lets `skip` calls of this kind succeed and fails the `count` after them. It replaces any
    /// earlier plan, so a `count` of 0 cancels one.
    pub fn fail(&self, call: Call, skip: u64, count: u64) {
        (self.fail)(call, skip, count);
    }

    /// Keeps every queue from starting another packet until the guard drops. That includes
    /// ROCr's own queues, so loading code or a blocking copy would wait.
    pub fn pause(&self) -> Paused<'_> {
        (self.pause)(true);
        Paused(self)
    }

    /// What the process holds now.
    pub fn live(&self) -> Live {
        (self.live)()
    }

    /// What has happened so far.
    pub fn totals(&self) -> Totals {
        (self.totals)()
    }
}

/// Holds the GPUs still. See [`Simulator::pause`].
#[derive(Debug)]
#[must_use]
pub struct Paused<'a>(&'a Simulator);

impl Drop for Paused<'_> {
    fn drop(&mut self) {
        (self.0.pause)(false);
    }
}

#[cfg(unix)]
fn symbol(library: &CStr, name: &CStr) -> Option<*mut c_void> {
    // SAFETY: the name is terminated, and neither the real library nor ours does harm on loading.
    let library = unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL) };
    // SAFETY: the handle is open and the name is terminated.
    (!library.is_null()).then(|| unsafe { libc::dlsym(library, name.as_ptr()) })
}

#[cfg(not(unix))]
fn symbol(_library: &CStr, _name: &CStr) -> Option<*mut c_void> {
    None
}
