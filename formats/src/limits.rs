//! What the readers refuse, so that no input can exhaust memory, time or the stack.

use crate::{Error, ErrorKind, Result};

/// The most bytes in a file, and in all that it unpacks to.
pub const MAX_SIZE: usize = 1 << 30;
/// The most bytes of SPIR-V, or of source text with all the files that it includes.
pub const MAX_SOURCE_SIZE: usize = 64 << 20;
/// The most bytes of metadata in a code object, or in one section of a cubin.
pub const MAX_METADATA_SIZE: usize = 32 << 20;
/// The most images in a bundle or a fatbin.
pub const MAX_ENTRIES: usize = 4096;
/// The most bundles, compressed or not, that may lie one inside another.
pub const MAX_NESTING: usize = 4;
/// The most bytes in the name of a symbol, a section or a bundle's entry.
pub const MAX_NAME: usize = 64 << 10;
/// The longest chain of `#include`s.
pub const MAX_INCLUDE_DEPTH: usize = 200;

/// Gives `amount` back if it is within `limit`.
pub(crate) fn within(what: &str, amount: u64, limit: usize) -> Result<usize> {
    match usize::try_from(amount) {
        Ok(amount) if amount <= limit => Ok(amount),
        _ => Err(Error::new(
            ErrorKind::TooLarge,
            format_args!("{what} is {amount}, past the limit of {limit}"),
        )),
    }
}

/// Counts the bytes that one file unpacks to, however its parts nest or overlap.
#[derive(Debug, Default)]
pub(crate) struct Budget(u64);

impl Budget {
    pub(crate) fn spend(&mut self, bytes: u64) -> Result<usize> {
        self.0 = self.0.saturating_add(bytes);
        within("the unpacked size in bytes", self.0, MAX_SIZE)?;
        Ok(bytes as usize)
    }

    /// Pays for one description, which may be many times the size of what it describes.
    pub(crate) fn spend_on<T>(&mut self) -> Result<()> {
        self.spend(size_of::<T>() as u64).map(drop)
    }
}
