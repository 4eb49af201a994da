//! What all wrappers share: a raw handle, its context, and how to release it.

use std::fmt;

use kernarg_hal::{Ownership, Result};

use super::Context;
use super::sys::Api;

pub(super) type Release<R> = unsafe fn(&Api, R) -> Result<()>;

/// Makes a [`Release`] from the name of a driver function that takes only the handle.
macro_rules! release {
    ($function:ident) => {{
        // SAFETY: a `Handle` calls this once, on a live handle that it owns.
        |api, raw| unsafe { $crate::status::call!(api, $function(raw)) }
    }};
}

pub(super) use release;

pub(super) struct Handle<R: Copy> {
    pub(super) raw: R,
    pub(super) context: Context,
    release: Option<Release<R>>,
}

// SAFETY: the driver's handles belong to no thread, and it locks them. Graphs are the exception,
// and their wrappers take `&mut self`.
unsafe impl<R: Copy> Send for Handle<R> {}
// SAFETY: as above.
unsafe impl<R: Copy> Sync for Handle<R> {}

impl<R: Copy> Handle<R> {
    /// Takes a handle that the driver has just made in `context`.
    pub(super) fn new(context: &Context, raw: R, release: Release<R>) -> Self {
        Self::adopt(context, raw, Ownership::Owned, release)
    }

    pub(super) fn adopt(
        context: &Context,
        raw: R,
        ownership: Ownership,
        release: Release<R>,
    ) -> Self {
        Self {
            raw,
            context: context.clone(),
            release: (ownership == Ownership::Owned).then_some(release),
        }
    }

    #[inline]
    pub(super) fn api(&self) -> &'static Api {
        self.context.api()
    }

    /// Gives the handle up without releasing it.
    pub(super) fn into_raw(mut self) -> R {
        self.release = None;
        self.raw
    }
}

impl<R: Copy> Drop for Handle<R> {
    fn drop(&mut self) {
        if let Some(release) = self.release {
            // Most releases work without a current context, so they are tried even if this fails.
            let _current = (self.context.enter(), self.context.relax());
            // SAFETY: this value owns the handle, and its context is alive.
            let _ = unsafe { release(self.api(), self.raw) };
        }
    }
}

impl<R: Copy + fmt::Debug> fmt::Debug for Handle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x?} on {:?}", self.raw, self.context.device())
    }
}

/// Writes the methods that every wrapper with a `handle` field has.
macro_rules! accessors {
    ($raw:ty) => {
        /// The driver's handle, valid while `self` lives.
        #[inline]
        pub fn as_raw(&self) -> $raw {
            self.handle.raw
        }

        /// The context that this was made in.
        #[inline]
        pub fn context(&self) -> &$crate::Context {
            &self.handle.context
        }
    };
}

pub(super) use accessors;
