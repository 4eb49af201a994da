//! NVIDIA's container. Its layout is not documented, so it is checked here, and only ever
//! written with fewer of its entries.

use crate::bytes::{Reader, reserve, slice};
use crate::compression::{Method, decompress};
use crate::error::{ensure, unsupported};
use crate::limits::{self, Budget, MAX_ENTRIES};
use crate::target::Scope;
use crate::{Image, Kind, Result, Sm, Target};

pub(crate) const MAGIC: [u8; 4] = 0xBA55_ED50_u32.to_le_bytes();

const LZ4: u64 = 0x2000;
const ZSTD: u64 = 0x8000;
const EXACT: u64 = 0x10_0000;
const FAMILY: u64 = 0x20_0000;
/// The fields that every entry's header has.
const ENTRY_HEADER: u32 = 64;
/// The kind of an entry that holds several, so that they are compressed together.
const CONCATENATED: u16 = 256;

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

/// An entry that has not been unpacked.
pub(crate) struct Packed<'a> {
    header: &'a [u8],
    payload: &'a [u8],
    packed: &'a [u8],
    flags: u64,
    plain_size: u64,
    /// Its cubins and PTX. Other kinds, such as IR for link-time optimisation, are left out.
    pub(crate) members: Vec<Member>,
}

pub(crate) struct Member {
    pub(crate) kind: Kind,
    /// As the header states it.
    pub(crate) target: Sm,
    /// Its offset and size in what the entry unpacks to, unless it is all of that.
    place: Option<(u64, u64)>,
}

impl Member {
    fn new(kind: u16, number: u32, flags: u64, place: Option<(u64, u64)>) -> Option<Self> {
        let scope = match flags & (EXACT | FAMILY) {
            0 => Scope::Portable,
            FAMILY => Scope::Family,
            _ => Scope::Exact,
        };
        let kind = match kind {
            1 => Kind::Ptx,
            2 => Kind::Cubin,
            _ => return None,
        };
        let target = Sm { number, scope };
        Some(Self {
            kind,
            target,
            place,
        })
    }

    /// Reads a count, a size, and then a header for each member, which has its offset in place of its own size.
    /// So a header ends where the last of its name and options does.
    fn list(table: &[u8]) -> Result<Vec<Self>> {
        let mut table = Reader::new(table, "the list of concatenated entries");
        let (count, size) = (table.u32()?, table.u32()?);
        limits::within(
            "the number of concatenated entries",
            count.into(),
            MAX_ENTRIES,
        )?;
        let mut headers = table.take(size.saturating_sub(8).into())?;
        let mut members = Vec::new();
        for _ in 0..count {
            let mut fields = Reader::new(headers, "a concatenated entry's header");
            let (kind, _, offset, size) =
                (fields.u16()?, fields.u16()?, fields.u32()?, fields.u64()?);
            let (_, options, _, number) =
                (fields.u32()?, fields.u32()?, fields.u32()?, fields.u32()?);
            let (name, name_size, flags) = (fields.u32()?, fields.u32()?, fields.u64()?);
            let texts = [Some((name, name_size)), options_text(headers, options)?];
            let texts = texts.into_iter().flatten().filter(|&(at, _)| at != 0);
            // Each ends in a NUL.
            let ends = texts.map(|(at, size)| u64::from(at) + u64::from(size) + 1);
            let end = ends.fold(ENTRY_HEADER.into(), u64::max).next_multiple_of(8);
            headers = &headers[slice(headers, 0, end, "a concatenated entry's header")?.len()..];
            members.extend(Self::new(kind, number, flags, Some((offset.into(), size))));
        }
        ensure!(
            headers.is_empty(),
            "the headers of the concatenated entries do not fill their list"
        );
        Ok(members)
    }
}

/// The entries of the fatbin that starts `file`.
pub(crate) fn entries(file: &[u8]) -> Result<Vec<Packed<'_>>> {
    let mut rest = Reader::new(split(file)?.0, "an entry");
    let mut entries = Vec::new();
    while !rest.rest().is_empty() {
        let count = entries.len() as u64 + 1;
        limits::within("the number of entries", count, MAX_ENTRIES)?;
        entries
            .push(entry(&mut rest).map_err(|error| error.within(format_args!("entry {count}")))?);
    }
    Ok(entries)
}

/// Unpacks and checks the cubins and PTX in a fatbin.
pub(crate) fn read(file: &[u8], budget: &mut Budget) -> Result<Vec<Image>> {
    let mut images = Vec::new();
    for (entry, count) in entries(file)?.iter().zip(1..) {
        let image = entry.unpack(budget);
        images.extend(image.map_err(|error| error.within(format_args!("entry {count}")))?);
    }
    if images.is_empty() {
        return Err(unsupported("it holds neither a cubin nor PTX"));
    }
    Ok(images)
}

/// A fatbin of these entries, which are those of one other.
pub(crate) fn join(entries: &[Packed<'_>]) -> Result<Vec<u8>> {
    let parts = || entries.iter().flat_map(|it| [it.header, it.payload]);
    let size: usize = parts().map(<[u8]>::len).sum();
    let mut file = reserve(16 + size)?;
    // The version, and the size of this header.
    file.extend([MAGIC, [1, 0, 16, 0]].as_flattened());
    file.extend((size as u64).to_le_bytes());
    parts().for_each(|part| file.extend_from_slice(part));
    Ok(file)
}

/// The offset and size in `header` of the compiler's options, if `at` leads to any.
fn options_text(header: &[u8], at: u32) -> Result<Option<(u32, u32)>> {
    if at == 0 {
        return Ok(None);
    }
    let mut place = Reader::new(slice(header, at.into(), 8, "the options")?, "the options");
    let (offset, size) = (place.u32()?, place.u32()?);
    slice(header, offset.into(), size.into(), "the options")?;
    Ok(Some((offset, size)))
}

fn entry<'a>(entries: &mut Reader<'a>) -> Result<Packed<'a>> {
    let mut fields = Reader::new(entries.rest(), "the header");
    let (kind, _, header_size, size) = (fields.u16()?, fields.u16()?, fields.u32()?, fields.u64()?);
    let (packed_size, options) = (fields.u32()?, fields.u32()?);
    let (_version, number) = (fields.u32()?, fields.u32()?);
    let (name, name_size) = (fields.u32()?, fields.u32()?);
    let (flags, _, plain_size) = (fields.u64()?, fields.u64()?, fields.u64()?);
    ensure!(
        header_size >= ENTRY_HEADER,
        "the header is only {header_size} bytes long"
    );
    let header = entries.take(header_size.into())?;
    let payload = entries.take(size)?;
    slice(header, name.into(), name_size.into(), "the name")?;
    let members = if kind == CONCATENATED {
        Member::list(header.get(options as usize..).unwrap_or_default())?
    } else {
        options_text(header, options)?;
        Vec::from_iter(Member::new(kind, number, flags, None))
    };
    Ok(Packed {
        header,
        payload,
        packed: slice(payload, 0, packed_size.into(), "the compressed data")?,
        flags,
        plain_size,
        members,
    })
}

impl Packed<'_> {
    /// The bytes that it unpacks to, as its header states them.
    pub(crate) fn size(&self) -> u64 {
        self.plain_size.max(self.payload.len() as u64)
    }

    fn unpack(&self, budget: &mut Budget) -> Result<Vec<Image>> {
        if self.members.is_empty() {
            return Ok(Vec::new());
        }
        let plain = match self.flags & (LZ4 | ZSTD) {
            0 if self.packed.is_empty() => self.payload,
            LZ4 => &decompress(Method::Lz4, self.packed, self.plain_size, budget)?,
            ZSTD => &decompress(Method::Zstd, self.packed, self.plain_size, budget)?,
            _ => return Err(unsupported("its method of compression is not known")),
        };
        let mut rest = Reader::new(plain, "a concatenated entry");
        let check = |member: &Member| {
            let bytes = match member.place {
                None => plain,
                // Members that overlap would be copied many times over.
                Some((offset, size)) => rest
                    .take(size)
                    .and_then(|_| slice(plain, offset, size, "a concatenated entry"))?,
            };
            let mut image = Image::check(member.kind, bytes, budget)?;
            if let [Target::Sm(mut sm)] = *image.targets() {
                sm.scope = member.target.scope;
                image.narrow(sm);
            }
            Ok(image)
        };
        self.members.iter().map(check).collect()
    }
}
