//! The binary output of `clang-offload-bundler`, plain and compressed.

use super::{Label, Unpacker, skip_padding, unknown_version};
use crate::Result;
use crate::bytes::{Reader, lossy, slice};
use crate::compression::{Method, decompress};
use crate::error::{ensure, unsupported};
use crate::limits::{self, MAX_ENTRIES, MAX_NAME};

pub(super) const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED: &[u8] = b"CCOB";

pub(super) fn starts(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.starts_with(COMPRESSED) && bytes.get(5) == Some(&0)
}

/// Reads one bundle, or several laid end to end.
pub(super) fn read(mut file: &[u8], unpacker: &mut Unpacker<'_>) -> Result<()> {
    while !file.is_empty() {
        let size = size(file)?;
        unpacker.count()?;
        if file.starts_with(MAGIC) {
            plain(file, |id, image| unpacker.member(label(id), image))?;
        } else {
            let (method, packed, plain_size, _) = compressed(file)?;
            let plain = decompress(method, packed, plain_size, &mut unpacker.budget)?;
            ensure!(
                unpacker.container(&plain)?,
                "a compressed bundle holds no bundle"
            );
        }
        file = skip_padding(&file[size..]);
    }
    Ok(())
}

/// The size of the bundle that starts `file`.
pub(super) fn size(file: &[u8]) -> Result<usize> {
    ensure!(
        starts(file),
        "something other than a bundle follows a bundle"
    );
    match file.starts_with(MAGIC) {
        true => plain(file, |_, _| Ok(())),
        false => compressed(file).map(|(.., size)| size),
    }
}

/// Gives `visit` each ID and image of the bundle that starts `file`, and gives the bundle's size.
fn plain(file: &[u8], mut visit: impl FnMut(&[u8], &[u8]) -> Result<()>) -> Result<usize> {
    let mut table = Reader::new(file, "a bundle's table");
    table.take(MAGIC.len() as u64)?;
    let count = limits::within("the number of entries", table.u64()?, MAX_ENTRIES)?;
    let mut end = 0;
    for _ in 0..count {
        let (offset, size, id_size) = (table.u64()?, table.u64()?, table.u64()?);
        limits::within("the length of a name", id_size, MAX_NAME)?;
        let id = table.take(id_size)?;
        visit(id, slice(file, offset, size, "a bundle's image")?)?;
        end = end.max((offset + size) as usize);
    }
    Ok(end.max(file.len() - table.rest().len()))
}

/// An ID is an offload kind, a triple of three or four parts, and a target.
pub(super) fn label(id: &[u8]) -> Label {
    let name = lossy(id);
    let arch = name.rfind("sm_").map_or("", |at| &name[at..]).to_owned();
    Label {
        name,
        arch,
        ..Label::default()
    }
}

/// The method, the compressed data, the size that it unpacks to, and the bundle's own size.
fn compressed(file: &[u8]) -> Result<(Method, &[u8], u64, usize)> {
    let mut header = Reader::new(file, "a compressed bundle's header");
    let (_magic, version, method) = (header.u32()?, header.u16()?, header.u16()?);
    let (size, plain_size) = match version {
        1 => (file.len() as u64, header.u32()?.into()),
        2 => (header.u32()?.into(), header.u32()?.into()),
        3 => (header.u64()?, header.u64()?),
        _ => return Err(unknown_version("the compressed bundle", version)),
    };
    let _hash = header.u64()?;
    let method = match method {
        0 => Method::Zlib,
        1 => Method::Zstd,
        _ => {
            return Err(unsupported(format_args!(
                "the bundle's method of compression, {method}, is not known"
            )));
        }
    };
    let header_size = (file.len() - header.rest().len()) as u64;
    ensure!(
        size >= header_size,
        "a compressed bundle is smaller than its header"
    );
    let packed = slice(file, header_size, size - header_size, "a compressed bundle")?;
    Ok((method, packed, plain_size, size as usize))
}
