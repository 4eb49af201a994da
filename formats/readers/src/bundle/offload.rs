//! LLVM's offload binary: records laid end to end, each an image with string pairs.
//!
//! We write version 1, which every LLVM reads, and keep our own data under `kernarg.` keys.

use std::collections::HashMap;

use super::{Entry, Label, Settings, Unpacker, skip_padding, unknown_version};
use crate::bytes::{Reader, lossy, reserve, slice, string};
use crate::error::{ensure, malformed};
use crate::limits::{self, Budget, MAX_ENTRIES, MAX_NAME, MAX_SIZE};
use crate::{Image, Kind, Result};

pub(super) const MAGIC: [u8; 4] = [0x10, 0xFF, 0x10, 0xAD];
const HEADER_SIZE: usize = 32;
const ENTRY_SIZE: usize = 40;
const PAIR_SIZE: usize = 16;
const MAX_PAIRS: usize = 64;

/// There is a new format only when an older reader would misread a bundle, and not for each new key.
const FORMAT: &str = "1";
/// For an entry that names its module. A reader of format 1 would take modules for alternatives.
const FORMAT_WITH_MODULE: &str = "2";
const KEY_FORMAT: &str = "kernarg.format";
/// The records written together: without it, a file cut between two of them would look whole.
const KEY_COUNT: &str = "kernarg.count";
const KEY_CHECKSUM: &str = "kernarg.adler32";
const KEY_KIND: &str = "kernarg.kind";
const KEY_NAME: &str = "kernarg.name";
const KEY_MODULE: &str = "kernarg.module";
const KEY_LINKED: &str = "kernarg.linked";
const KEY_UNOPTIMIZED: &str = "kernarg.unoptimized";
const KEY_LINE_INFO: &str = "kernarg.line_info";
const KEY_FLAGS: &str = "kernarg.flags";

struct Pairs<'a>(HashMap<&'a [u8], &'a [u8]>);

impl Pairs<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key.as_bytes()).map(|value| lossy(value))
    }
}

pub(super) fn read(mut file: &[u8], unpacker: &mut Unpacker<'_>) -> Result<()> {
    let mut owed = 0u64;
    while !file.is_empty() {
        let mut header = Reader::new(file, "a bundle's header");
        ensure!(
            header.array()? == MAGIC,
            "something other than a record follows a bundle's record"
        );
        let (version, size, entries, entries_size) =
            (header.u32()?, header.u64()?, header.u64()?, header.u64()?);
        let count = match version {
            1 => 1,
            2 => entries_size,
            _ => return Err(unknown_version("the offload binary", version)),
        };
        ensure!(
            size >= HEADER_SIZE as u64 && count > 0,
            "a bundle's record is empty"
        );
        let record = slice(file, 0, size, "a bundle's record")?;
        let table = slice(
            record,
            entries,
            count.saturating_mul(ENTRY_SIZE as u64),
            "a bundle's entry",
        )?;
        for entry in table.chunks(ENTRY_SIZE) {
            let (pairs, image) = read_entry(record, entry, version, &mut unpacker.budget)?;
            if owed == 0 {
                owed = pairs
                    .get(KEY_COUNT)
                    .and_then(|count| count.parse().ok())
                    .unwrap_or(1);
            }
            owed = owed.saturating_sub(1);
            unpacker.member(label(&pairs, image)?, image)?;
        }
        file = skip_padding(&file[record.len()..]);
    }
    ensure!(
        owed == 0,
        "the bundle is truncated: it lacks {owed} of its entries"
    );
    Ok(())
}

fn read_entry<'a>(
    record: &'a [u8],
    entry: &[u8],
    version: u32,
    budget: &mut Budget,
) -> Result<(Pairs<'a>, &'a [u8])> {
    let mut entry = Reader::new(entry, "a bundle's entry");
    let (_kinds_and_flags, pairs_offset, count) = (entry.u64()?, entry.u64()?, entry.u64()?);
    let image = slice(record, entry.u64()?, entry.u64()?, "a bundle's image")?;
    let count = limits::within("the number of keys in an entry", count, MAX_PAIRS)?;
    let stride = if version == 1 {
        PAIR_SIZE
    } else {
        PAIR_SIZE + 8
    };
    let mut table = Reader::new(
        slice(
            record,
            pairs_offset,
            (count * stride) as u64,
            "a bundle's keys",
        )?,
        "a key",
    );
    let mut pairs = HashMap::new();
    for _ in 0..count {
        let (key, at) = (string(record, table.u64()?)?, table.u64()?);
        let value = if version == 1 {
            string(record, at)?
        } else {
            slice(record, at, table.u64()?, "a key's value")?
        };
        budget.scan(key.len() + value.len())?;
        if key.len() <= KEY_UNOPTIMIZED.len() && value.len() <= MAX_NAME {
            pairs.insert(key, value);
        }
    }
    Ok((Pairs(pairs), image))
}

fn label(pairs: &Pairs<'_>, image: &[u8]) -> Result<Label> {
    let arch = pairs.get("arch").unwrap_or_default();
    let Some(format) = pairs.get(KEY_FORMAT) else {
        let name = format!("{}-{arch}", pairs.get("triple").unwrap_or_default());
        return Ok(Label {
            name: name.trim_matches('-').to_owned(),
            arch,
            ..Label::default()
        });
    };
    if format != FORMAT && format != FORMAT_WITH_MODULE {
        return Err(unknown_version(
            "the bundle's format",
            format.escape_debug(),
        ));
    }
    let name = pairs.get(KEY_NAME).unwrap_or_default();
    ensure!(
        pairs.get(KEY_CHECKSUM) == Some(checksum(image)),
        "entry `{}` is corrupt: its checksum is wrong",
        name.escape_debug()
    );
    let kind = pairs
        .get(KEY_KIND)
        .and_then(|kind| Kind::from_extension(&kind));
    let settings = Settings {
        unoptimized: pairs.get(KEY_UNOPTIMIZED).is_some(),
        line_info: pairs.get(KEY_LINE_INFO).is_some(),
        flags: pairs
            .get(KEY_FLAGS)
            .unwrap_or_default()
            .lines()
            .map(str::to_owned)
            .collect(),
    };
    check_flags(kind, &settings.flags)?;
    Ok(Label {
        name,
        arch,
        kind,
        settings,
        linked: pairs.get(KEY_LINKED).is_some(),
        module: pairs.get(KEY_MODULE),
    })
}

/// OpenCL C may be compiled by clang, which has options that load plug-ins and write files.
fn check_flags(kind: Option<Kind>, flags: &[String]) -> Result<()> {
    let allowed = |flag: &&String| {
        let is_word = !flag.is_empty() && !flag.contains(char::is_whitespace);
        is_word
            && (kind == Some(Kind::CudaC)
                || kind == Some(Kind::OpenClC) && flag.starts_with("-cl-"))
    };
    match flags.iter().find(|flag| !allowed(flag)) {
        Some(flag) => Err(malformed(format_args!(
            "a bundle cannot hold the compiler flag `{}`",
            flag.escape_debug()
        ))),
        None => Ok(()),
    }
}

fn checksum(image: &[u8]) -> String {
    format!("{:08x}", adler2::adler32_slice(image))
}

pub(super) fn write(entries: &[Entry]) -> Result<Vec<u8>> {
    ensure!(!entries.is_empty(), "a bundle needs at least one image");
    limits::within("the number of entries", entries.len() as u64, MAX_ENTRIES)?;
    let heads = entries
        .iter()
        .map(|entry| head(entry, entries.len()))
        .collect::<Result<Vec<_>>>()?;
    let records = || {
        heads
            .iter()
            .zip(entries.iter().map(|entry| entry.image.bytes()))
    };
    let size = records()
        .map(|(head, image)| (head.len() + image.len()).next_multiple_of(8) as u64)
        .sum();
    let mut file = reserve(limits::within(
        "the size of the bundle in bytes",
        size,
        MAX_SIZE,
    )?)?;
    for (head, image) in records() {
        file.extend_from_slice(head);
        file.extend_from_slice(image);
        file.resize(file.len().next_multiple_of(8), 0);
    }
    Ok(file)
}

/// All of a record that comes before its image.
fn head(entry: &Entry, count: usize) -> Result<Vec<u8>> {
    let pairs = pairs(entry, count)?;
    let strings_offset = HEADER_SIZE + ENTRY_SIZE + pairs.len() * PAIR_SIZE;
    let (mut strings, mut offsets) = (Vec::new(), Vec::new());
    for text in pairs.iter().flat_map(|(key, value)| [key, value.as_str()]) {
        limits::within("the length of a name", text.len() as u64, MAX_NAME)?;
        ensure!(!text.contains('\0'), "`{}` has a NUL", text.escape_debug());
        offsets.push(strings_offset + strings.len());
        strings.extend(text.bytes().chain([0]));
    }
    let image_offset = (strings_offset + strings.len()).next_multiple_of(8);
    let image_size = entry.image.bytes().len();
    let size = (image_offset + image_size).next_multiple_of(8);
    // The producer and the flags share a word with the image's kind, and are zero.
    let kind = llvm_names(&entry.image).0;
    let words = [
        size,
        HEADER_SIZE,
        ENTRY_SIZE,
        kind,
        HEADER_SIZE + ENTRY_SIZE,
        pairs.len(),
        image_offset,
        image_size,
    ];

    let mut head = [MAGIC, 1u32.to_le_bytes()].concat();
    head.extend(
        words
            .into_iter()
            .chain(offsets)
            .flat_map(|word| (word as u64).to_le_bytes()),
    );
    head.extend(strings);
    head.resize(image_offset, 0);
    Ok(head)
}

fn pairs(entry: &Entry, count: usize) -> Result<Vec<(&'static str, String)>> {
    let Entry {
        name,
        image,
        settings,
        linked,
        module,
    } = entry;
    check_flags(Some(image.kind()), &settings.flags)?;
    let arch = match image.targets() {
        [target] => target.to_string(),
        _ => "generic".to_owned(),
    };
    let format = module.as_ref().map_or(FORMAT, |_| FORMAT_WITH_MODULE);
    let mut pairs = vec![
        ("triple", llvm_names(image).1.to_owned()),
        ("arch", arch),
        (KEY_FORMAT, format.to_owned()),
        (KEY_COUNT, count.to_string()),
        (KEY_CHECKSUM, checksum(image.bytes())),
        (KEY_KIND, image.kind().extension().to_owned()),
        (KEY_NAME, name.clone()),
    ];
    pairs.extend(module.clone().map(|module| (KEY_MODULE, module)));
    let switches = [
        (KEY_LINKED, *linked),
        (KEY_UNOPTIMIZED, settings.unoptimized),
        (KEY_LINE_INFO, settings.line_info),
    ];
    pairs.extend(
        switches
            .into_iter()
            .filter(|(_, on)| *on)
            .map(|(key, _)| (key, "1".to_owned())),
    );
    if !settings.flags.is_empty() {
        pairs.push((KEY_FLAGS, settings.flags.join("\n")));
    }
    Ok(pairs)
}

/// LLVM's number for the image's kind, and its triple.
fn llvm_names(image: &Image) -> (usize, &'static str) {
    const NVIDIA: &str = "nvptx64-nvidia-cuda";
    const AMD: &str = "amdgcn-amd-amdhsa";
    match image.kind() {
        Kind::CodeObject => (1, AMD),
        Kind::Cubin => (3, NVIDIA),
        Kind::Fatbin => (4, NVIDIA),
        Kind::Ptx => (5, NVIDIA),
        Kind::SpirV => (6, "spirv64-unknown-unknown"),
        Kind::OpenClC => (0, "spir64-unknown-unknown"),
        Kind::CudaC => (0, NVIDIA),
        Kind::Hip => (0, AMD),
    }
}
