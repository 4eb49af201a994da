//! Keeps an exported buffer from being reused under another library's work.
//!
//! A consumer may call the deleter as soon as its work is queued, and DLPack does not say where
//! it was queued.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bytemuck::Pod;
use kernarg_hal::backend::{Address, Share};

use super::Owner;
use crate::memory::Span;
use crate::{Buffer, ErrorKind, Result};

pub(super) struct Loan<T: Pod> {
    /// Our share in the handle that the consumer has, where the driver counts its users.
    _handle: Option<Share>,
    buffer: Arc<Buffer<T>>,
    is_lent: AtomicBool,
}

impl<T: Pod> Loan<T> {
    /// The loan of `buffer`, and where a consumer finds that.
    pub(super) fn new(buffer: Buffer<T>) -> Result<(Self, Address)> {
        let buffer = Arc::new(buffer);
        let span = buffer.as_slice().span();
        let counted = match span.lease() {
            Some(lease) => buffer.device().backend()?.export_counted(
                &*lease.segment.memory,
                span.kernel_address()?,
                Box::new(buffer.clone()),
            )?,
            None => None,
        };
        let (address, handle) = match counted {
            Some((address, handle)) => (address, Some(handle)),
            None => (span.exported()?, None),
        };
        let loan = Self {
            _handle: handle,
            buffer,
            is_lent: AtomicBool::new(false),
        };
        Ok((loan, address))
    }
}

impl<T: Pod> Owner for Loan<T> {
    fn span(&self) -> Option<Span<'_>> {
        Some(self.buffer.as_slice().span())
    }

    fn lend(&self) {
        let Some(lease) = self.buffer.as_slice().span().lease() else {
            return;
        };
        self.is_lent.store(true, Ordering::Relaxed);
        // Such a buffer is a whole `cl_mem`, which the driver frees only after its commands.
        if !self.buffer.device().properties().pointers {
            lease.retired.store(true, Ordering::Relaxed);
        }
    }
}

impl<T: Pod> Drop for Loan<T> {
    fn drop(&mut self) {
        if !*self.is_lent.get_mut() {
            return;
        }
        let backend = self.buffer.device().backend();
        let finished = backend.and_then(|backend| backend.finish_foreign_work());
        if finished.is_err_and(|error| error.kind() != ErrorKind::DeviceLost) {
            // The work may still be running.
            std::mem::forget(self.buffer.clone());
        }
    }
}
