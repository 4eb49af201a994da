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
/// The most kernels, parameters and variables in a file, all its images taken together.
pub const MAX_DECLARATIONS: usize = 1 << 22;
/// The most parameters of one kernel.
pub const MAX_PARAMETERS: usize = 1 << 16;

/// The most bytes in a file that is read for one device.
pub(crate) const MAX_LIBRARY_SIZE: usize = 3 << 30;
/// The most that unpacking those of its images may cost, in KiB.
pub(crate) const MAX_LIBRARY_KIB: usize = 8 << 20;
/// The most images in a file, those inside its fatbins included.
pub(crate) const MAX_IMAGES: usize = 1 << 18;
/// The most bytes in one token of a declaration in PTX.
pub(crate) const MAX_TOKEN: usize = 1 << 20;
/// The most tokens in the declaration of one parameter in source.
pub(crate) const MAX_PARAMETER_TOKENS: usize = 1 << 16;
/// The most conditions, defines and other directives in a source and its headers.
pub(crate) const MAX_DIRECTIVES: usize = 1 << 22;
/// The most `#include`s and `__has_include`s among those.
pub(crate) const MAX_INCLUDES: usize = 1 << 18;
/// The most tokens in one directive.
pub(crate) const MAX_DIRECTIVE_TOKENS: usize = 1 << 24;
/// The most tags and numbers in one note of a code object's metadata.
pub(crate) const MAX_METADATA_FIELDS: usize = 1 << 23;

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

/// Adds `amount` to `total`, which must stay within `limit`.
pub(crate) fn add(what: &str, total: &mut u64, amount: u64, limit: usize) -> Result<()> {
    *total = total.saturating_add(amount);
    within(what, *total, limit).map(drop)
}

/// Counts what one file costs, however its parts nest or overlap.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    unpacked: u64,
    scanned_kib: u64,
    declarations: u64,
    images: u64,
}

impl Budget {
    /// Pays for bytes that are kept.
    pub(crate) fn spend(&mut self, bytes: u64) -> Result<usize> {
        add(
            "the unpacked size in bytes",
            &mut self.unpacked,
            bytes,
            MAX_SIZE,
        )?;
        Ok(bytes as usize)
    }

    /// Pays for bytes that are only read. Unless parts overlap, each is read once or twice at each
    /// level of nesting.
    pub(crate) fn scan(&mut self, bytes: usize) -> Result<()> {
        let what = "the size of all the overlapping parts in KiB";
        let limit = (MAX_NESTING + 2) * (MAX_SIZE >> 10);
        add(what, &mut self.scanned_kib, bytes as u64 >> 10, limit)
    }

    /// Counts kernels, parameters or variables.
    pub(crate) fn declare(&mut self, count: usize) -> Result<()> {
        let what = "the number of kernels, parameters and variables";
        add(what, &mut self.declarations, count as u64, MAX_DECLARATIONS)
    }

    /// Counts a kernel's parameter, which has `before` others before it.
    pub(crate) fn declare_parameter(&mut self, before: usize) -> Result<()> {
        let what = "the number of a kernel's parameters";
        within(what, before as u64 + 1, MAX_PARAMETERS)?;
        self.declare(1)
    }

    /// About how many bytes have been taken.
    pub(crate) fn cost(&self) -> u64 {
        self.unpacked + self.declarations * size_of::<crate::Kernel>() as u64
    }

    pub(crate) fn add_image(&mut self) -> Result<()> {
        add("the number of images", &mut self.images, 1, MAX_IMAGES)
    }

    /// Pays for one description, which may be many times the size of what it describes.
    pub(crate) fn spend_on<T>(&mut self) -> Result<()> {
        self.spend(size_of::<T>() as u64).map(drop)
    }
}
