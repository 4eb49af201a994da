//! NVIDIA's container. Its layout is not documented, so it is checked here and never written.

use crate::bytes::{Reader, slice};
use crate::compression::{Method, decompress};
use crate::error::{ensure, unsupported};
use crate::limits::{self, Budget, MAX_ENTRIES};
use crate::target::Scope;
use crate::{Image, Kind, Result, Target};

pub(crate) const MAGIC: [u8; 4] = 0xBA55_ED50_u32.to_le_bytes();

const LZ4: u64 = 0x2000;
const ZSTD: u64 = 0x8000;
const EXACT: u64 = 0x10_0000;
const FAMILY: u64 = 0x20_0000;
/// The fields that every entry's header has.
const ENTRY_HEADER: u32 = 64;

/// The entries of the fatbin that starts `file`, and the offset of their end.
fn split(file: &[u8]) -> Result<(&[u8], usize)> {
    let mut header = Reader::new(file, "the header");
    let (_magic, version, header_size, size) =
        (header.u32()?, header.u16()?, header.u16()?, header.u64()?);
    if version != 1 {
        return Err(unsupported(format_args!("version {version} is not known")));
    }
    ensure!(
        header_size >= 16,
        "the header is only {header_size} bytes long"
    );
    let entries = slice(file, header_size.into(), size, "the list of entries")?;
    Ok((entries, usize::from(header_size) + entries.len()))
}

/// The size of the fatbin that starts `file`.
pub(crate) fn size(file: &[u8]) -> Result<usize> {
    split(file).map(|(_, end)| end)
}

/// Unpacks and checks the cubins and PTX in a fatbin.
pub(crate) fn read(file: &[u8], budget: &mut Budget) -> Result<Vec<Image>> {
    let mut entries = Reader::new(split(file)?.0, "an entry");
    let mut images = Vec::new();
    let mut count = 0;
    while !entries.rest().is_empty() {
        count += 1;
        limits::within("the number of entries", count, MAX_ENTRIES)?;
        images.extend(
            entry(&mut entries, budget)
                .map_err(|error| error.within(format_args!("entry {count}")))?,
        );
    }
    if images.is_empty() {
        return Err(unsupported("it holds neither a cubin nor PTX"));
    }
    Ok(images)
}

/// Reads one entry. Those of other kinds, such as IR for link-time optimisation, give `None`.
fn entry(entries: &mut Reader<'_>, budget: &mut Budget) -> Result<Option<Image>> {
    let mut fields = Reader::new(entries.rest(), "the header");
    let (kind, _, header_size, size) = (fields.u16()?, fields.u16()?, fields.u32()?, fields.u64()?);
    let (packed_size, options) = (fields.u32()?, fields.u32()?);
    let (_version_and_number, name, name_size) = (fields.u64()?, fields.u32()?, fields.u32()?);
    let (flags, _, plain_size) = (fields.u64()?, fields.u64()?, fields.u64()?);
    ensure!(
        header_size >= ENTRY_HEADER,
        "the header is only {header_size} bytes long"
    );
    let header = entries.take(header_size.into())?;
    let payload = entries.take(size)?;
    slice(header, name.into(), name_size.into(), "the name")?;
    if options != 0 {
        let mut place = Reader::new(
            slice(header, options.into(), 8, "the options")?,
            "the options",
        );
        slice(
            header,
            place.u32()?.into(),
            place.u32()?.into(),
            "the options",
        )?;
    }
    let packed = slice(payload, 0, packed_size.into(), "the compressed data")?;
    let kind = match kind {
        1 => Kind::Ptx,
        2 => Kind::Cubin,
        _ => return Ok(None),
    };
    let plain = match flags & (LZ4 | ZSTD) {
        0 if packed_size == 0 => payload,
        LZ4 => &decompress(Method::Lz4, packed, plain_size, budget)?,
        ZSTD => &decompress(Method::Zstd, packed, plain_size, budget)?,
        _ => return Err(unsupported("its method of compression is not known")),
    };
    let scope = match flags & (EXACT | FAMILY) {
        0 => Scope::Portable,
        FAMILY => Scope::Family,
        _ => Scope::Exact,
    };
    let mut image = Image::check(kind, plain, budget)?;
    if let [Target::Sm(mut sm)] = *image.targets() {
        sm.scope = scope;
        image.narrow(sm);
    }
    Ok(Some(image))
}
