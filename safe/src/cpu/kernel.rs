//! The host version of a `#[kernel]`.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use kernarg_hal::backend::{Geometry, Signature};
use kernarg_hal::{Error, backend, error};

use super::pool::{Pool, with_stack};
use crate::lang::host::{Job, Work};

/// A kernel whose first parameter is the address of the queue's fault record.
pub(crate) struct Kernel {
    pub(super) entry: Entry,
    signature: Signature,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    name: &'static str,
    run: fn(&mut Work<'_>),
    synchronizes: bool,
    stack_bytes: usize,
}

impl Kernel {
    pub(crate) fn new(
        name: &'static str,
        run: fn(&mut Work<'_>),
        synchronizes: bool,
        stack_bytes: usize,
    ) -> Self {
        Self {
            entry: Entry {
                name,
                run,
                synchronizes,
                stack_bytes,
            },
            signature: Signature {
                parameters: None,
                local_pointers: 0,
                static_shared: 0,
                max_group_items: kernarg_compiler::MAX_GROUP_SIZE as usize,
                required_group: None,
            },
        }
    }
}

impl backend::Kernel for Kernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }
}

impl Entry {
    /// # Safety
    /// `bytes` are this kernel's arguments, and the memory that they name is live.
    pub(super) unsafe fn run(self, pool: &Pool, geometry: Geometry, bytes: &[u8]) {
        let Some((record, arguments)) = bytes.split_first_chunk() else {
            return;
        };
        let job = Job::new(arguments, geometry, self.synchronizes, pool.threads());
        let failed = OnceLock::new();
        let work = || {
            if let Err(payload) = catch_unwind(AssertUnwindSafe(|| (self.run)(&mut job.work()))) {
                failed.get_or_init(|| self.panic_error(&*payload));
            }
        };
        pool.share(job.groups(), &|| {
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

    fn panic_error(self, payload: &dyn Any) -> Error {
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
        let words: [u32; 16] = bytemuck::cast(crate::lang::record_of(error));
        for (to, word) in record.iter().zip(words).rev() {
            to.store(word, Ordering::Release);
        }
    }
}
