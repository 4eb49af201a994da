//! The host version of a `#[kernel]`, as the `cpu` device launches it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use kernarg_core::__internal::{HostKernel, cores, share, with_stack};
use kernarg_hal::backend::Geometry;
use kernarg_hal::{Error, error};

use super::work::{Job, Work};
use crate::fault::record_of;

/// A kernel whose first parameter is the address of the queue's fault record.
pub(crate) struct Kernel {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&mut Work<'_>),
    pub(crate) synchronizes: bool,
    pub(crate) stack_bytes: usize,
}

impl HostKernel for Kernel {
    unsafe fn run(&self, geometry: Geometry, bytes: &[u8]) {
        let Some((record, arguments)) = bytes.split_first_chunk() else {
            return;
        };
        let job = Job::new(arguments, geometry, self.synchronizes, cores());
        let failed = OnceLock::new();
        let work = || {
            if let Err(payload) = catch_unwind(AssertUnwindSafe(|| (self.run)(&mut job.work()))) {
                failed.get_or_init(|| self.panic_error(&*payload));
            }
        };
        share(job.groups() as usize, &|| {
            if let Err(cause) = with_stack(self.stack_bytes, work) {
                let name = self.name;
                failed.get_or_init(|| error!(OutOfMemory, "kernel `{name}` got no stack: {cause}"));
            }
        });
        let faulted = job.fault.get().map(|stop| stop.0.error(self.name));
        if let Some(error) = faulted.or(failed.into_inner()) {
            let record = ptr::with_exposed_provenance(u64::from_ne_bytes(*record) as usize);
            // SAFETY: a fault record has 64 aligned bytes, which the queue keeps alive.
            report(unsafe { &*record }, error);
        }
    }
}

impl Kernel {
    fn panic_error(&self, payload: &dyn Any) -> Error {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let text = formatted.or(payload.downcast_ref::<&str>().copied());
        error!(
            KernelFault,
            "kernel `{}` panicked: {}",
            self.name,
            text.unwrap_or("no message")
        )
    }
}

/// Fills the record unless it holds an earlier fault. The first word, which says so, comes last.
fn report(record: &[AtomicU32; 16], error: Error) {
    if record[0].load(Ordering::Acquire) == 0 {
        let words: [u32; 16] = bytemuck::cast(record_of(error));
        for (to, word) in record.iter().zip(words).rev() {
            to.store(word, Ordering::Release);
        }
    }
}
