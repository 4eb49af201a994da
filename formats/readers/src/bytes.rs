//! Bounds-checked reading of little-endian data.

use std::ffi::CStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::malformed;
use crate::limits::{self, MAX_NAME};
use crate::{Error, ErrorKind, Result};

/// The `size` bytes at `offset`, or an error that calls them `what`.
pub(crate) fn slice<'a>(data: &'a [u8], offset: u64, size: u64, what: &str) -> Result<&'a [u8]> {
    let range = || {
        let end = offset.checked_add(size)?;
        data.get(usize::try_from(offset).ok()?..usize::try_from(end).ok()?)
    };
    range().ok_or_else(|| {
        malformed(format_args!(
            "truncated or corrupt: {what} takes {size} bytes at offset {offset}, but the data ends at {}",
            data.len()
        ))
    })
}

/// The NUL-ended string at `offset`.
pub(crate) fn string(data: &[u8], offset: u64) -> Result<&[u8]> {
    let rest = usize::try_from(offset).ok().and_then(|at| data.get(at..));
    rest.and_then(|rest| CStr::from_bytes_until_nul(&rest[..rest.len().min(MAX_NAME + 1)]).ok())
        .map(CStr::to_bytes)
        .ok_or_else(|| malformed(format_args!("the string at offset {offset} has no end")))
}

pub(crate) fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// An empty vector with room for `size` bytes.
pub(crate) fn reserve(size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size).map_err(|_| {
        Error::new(
            ErrorKind::TooLarge,
            format_args!("no memory for {size} bytes"),
        )
    })?;
    Ok(bytes)
}

/// Reads a file or a pipe of at most `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let failed = |error| {
        Error::new(
            ErrorKind::Io,
            format_args!("cannot read {}: {error}", path.display()),
        )
    };
    let what = format!("the size of {} in bytes", path.display());
    let file = File::open(path).map_err(failed)?;
    let mut bytes = reserve(limits::within(
        &what,
        file.metadata().map_err(failed)?.len(),
        limit,
    )?)?;
    file.take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    limits::within(&what, bytes.len() as u64, limit)?;
    Ok(bytes)
}

/// Reads one field after another.
pub(crate) struct Reader<'a> {
    data: &'a [u8],
    position: usize,
    what: &'static str,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(data: &'a [u8], what: &'static str) -> Self {
        Self {
            data,
            position: 0,
            what,
        }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.data[self.position..]
    }

    pub(crate) fn take(&mut self, size: u64) -> Result<&'a [u8]> {
        let bytes = slice(self.data, self.position as u64, size, self.what)?;
        self.position += bytes.len();
        Ok(bytes)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N as u64)?);
        Ok(array)
    }

    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub(crate) fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }
}
