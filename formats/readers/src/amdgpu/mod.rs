//! AMDGPU code objects, versions 4 to 6, as LLVM's "User Guide for AMDGPU Backend" lays them out.

mod metadata;

use std::collections::HashMap;

use object::LittleEndian as LE;
use object::elf;

use crate::bytes::{Reader, lossy, slice};
use crate::elf::{Elf, Section, Symbol};
use crate::error::{ensure, malformed, unsupported};
use crate::image::Contents;
use crate::limits::{self, Budget, MAX_METADATA_SIZE};
use crate::{Global, Kernel, Result, Target, Version};

const ELFOSABI_AMDGPU_HSA: u8 = 64;
const NT_AMDGPU_METADATA: u32 = 32;
const DESCRIPTOR_SIZE: u64 = 64;
/// More than any GPU's memory, and far from overflowing the loader's sums.
const MAX_ADDRESS: u64 = 1 << 40;
const MAX_SEGMENTS: usize = 64;

pub(crate) fn read(file: &[u8], budget: &mut Budget) -> Result<Contents> {
    let elf = Elf::parse(file, |_| false, budget)?;
    let ident = &elf.header.e_ident;
    if ident.os_abi != ELFOSABI_AMDGPU_HSA {
        return Err(unsupported(
            "it is not for HSA; compile with -target amdgcn-amd-amdhsa",
        ));
    }
    let major = u32::from(ident.abi_version) + 2;
    if !(4..=6).contains(&major) {
        return Err(unsupported(format_args!(
            "version {major} is not supported; compile with -mcode-object-version=4, 5 or 6"
        )));
    }
    let mut contents = Contents {
        version: Some(Version { major, minor: 0 }),
        relocatable: elf.is_relocatable(),
        has_unnamed_variables: (elf.sections.iter())
            .any(|it| it.size > 0 && [&b".data"[..], b".bss"].contains(&it.name)),
        ..Contents::default()
    };
    // A linker leaves one note for each object that it joined.
    for note in metadata_notes(&elf)? {
        let note = metadata::read(note, budget)?;
        if contents.targets.is_empty() {
            contents.targets.push(Target::Gfx(note.target));
        }
        contents.kernels.extend(note.kernels);
        contents.printf_formats.extend(note.printf_formats);
    }
    ensure!(!contents.targets.is_empty(), "there is no metadata note");

    let symbols = if contents.relocatable {
        elf.check_relocations(|section, offset| offset < section.size)?;
        elf.symbols(elf::SHT_SYMTAB)
    } else {
        check_loadable(&elf)?;
        elf.symbols(elf::SHT_DYNSYM)
    };
    let by_name: HashMap<_, _> = symbols.iter().map(|symbol| (symbol.name, symbol)).collect();
    for kernel in &contents.kernels {
        let symbol = kernel
            .symbol
            .as_ref()
            .and_then(|name| by_name.get(name.as_bytes()));
        check_descriptor(&elf, kernel, symbol.copied())?;
    }
    for symbol in symbols
        .iter()
        .filter(|symbol| symbol.entry.st_type() == elf::STT_OBJECT)
    {
        let Some(home) = elf.home(symbol) else {
            continue;
        };
        let size = symbol.entry.st_size.get(LE);
        let is_descriptor = symbol.name.ends_with(b".kd");
        offset_in(
            home,
            symbol,
            if is_descriptor { DESCRIPTOR_SIZE } else { size },
        )?;
        if !is_descriptor {
            budget.declare(1)?;
            let constant = home.header.sh_flags.get(LE) & u64::from(elf::SHF_WRITE) == 0;
            contents.globals.push(Global {
                name: lossy(symbol.name),
                size: Some(size),
                constant,
            });
        }
    }
    Ok(contents)
}

fn metadata_notes<'a>(elf: &Elf<'a>) -> Result<Vec<&'a [u8]>> {
    let mut found = Vec::new();
    let mut total = 0;
    for section in elf
        .sections
        .iter()
        .filter(|section| section.kind == elf::SHT_NOTE)
    {
        let mut notes = Reader::new(section.data, "a note");
        while !notes.rest().is_empty() {
            let (name_size, size, kind) = (
                u64::from(notes.u32()?),
                u64::from(notes.u32()?),
                notes.u32()?,
            );
            let name = notes.take(name_size.next_multiple_of(4))?;
            let content = notes.take(size.next_multiple_of(4))?;
            if kind == NT_AMDGPU_METADATA && name.starts_with(b"AMDGPU\0") {
                total += size;
                limits::within(
                    "the size of the metadata in bytes",
                    total,
                    MAX_METADATA_SIZE,
                )?;
                found.push(content);
            }
        }
    }
    Ok(found)
}

/// The loader allocates from the first segment's address to the last one's end, then copies and
/// patches without looking.
fn check_loadable(elf: &Elf<'_>) -> Result<()> {
    ensure!(
        elf.header.e_type.get(LE) == elf::ET_DYN,
        "it is neither a shared nor a relocatable object"
    );
    limits::within(
        "the number of segments",
        elf.segments.len() as u64,
        MAX_SEGMENTS,
    )?;
    let mut loaded: Vec<std::ops::Range<u64>> = Vec::new();
    for segment in elf
        .segments
        .iter()
        .filter(|segment| segment.p_type.get(LE) == elf::PT_LOAD)
    {
        let (start, size) = (segment.p_vaddr.get(LE), segment.p_memsz.get(LE));
        let end = start.saturating_add(size);
        let in_order = loaded.last().is_none_or(|last| last.end <= start);
        ensure!(
            in_order && end <= MAX_ADDRESS && segment.p_filesz.get(LE) <= size,
            "the segment at {start:#x} overlaps another or has an impossible size"
        );
        loaded.push(start..end);
    }
    let is_loaded = |start: u64, size: u64| {
        loaded
            .iter()
            .any(|range| range.start <= start && start.saturating_add(size) <= range.end)
    };
    for section in &elf.sections {
        let allocated = section.header.sh_flags.get(LE) & u64::from(elf::SHF_ALLOC) != 0;
        ensure!(
            !allocated
                || section.size == 0
                || is_loaded(section.header.sh_addr.get(LE), section.size),
            "the section `{}` lies outside every segment",
            section.name.escape_ascii()
        );
    }
    elf.check_relocations(|target, offset| match target.kind {
        elf::SHT_NULL => is_loaded(offset, 8),
        _ => offset.wrapping_sub(target.header.sh_addr.get(LE)) < target.size,
    })
}

/// Where in `home` the first `size` bytes of `symbol` lie.
fn offset_in(home: &Section<'_>, symbol: &Symbol<'_>, size: u64) -> Result<u64> {
    let offset = symbol
        .entry
        .st_value
        .get(LE)
        .checked_sub(home.header.sh_addr.get(LE));
    offset
        .filter(|offset| offset.saturating_add(size) <= home.size)
        .ok_or_else(|| {
            malformed(format_args!(
                "the symbol `{}` lies outside its section",
                symbol.name.escape_ascii()
            ))
        })
}

/// The runtime sizes the kernarg segment by the descriptor, and we fill it by the metadata.
fn check_descriptor(elf: &Elf<'_>, kernel: &Kernel, symbol: Option<&Symbol<'_>>) -> Result<()> {
    let (symbol, home) = symbol
        .and_then(|symbol| Some((symbol, elf.home(symbol)?)))
        .ok_or_else(|| {
            malformed(format_args!(
                "the kernel `{}` has no descriptor",
                kernel.name
            ))
        })?;
    let what = "a kernel descriptor";
    let offset = offset_in(home, symbol, DESCRIPTOR_SIZE)?;
    let mut descriptor = Reader::new(slice(home.data, offset, DESCRIPTOR_SIZE, what)?, what);
    let (_segment_sizes, kernarg_size) = (descriptor.u64()?, descriptor.u32()?);
    ensure!(
        kernarg_size == 0 || kernarg_size.abs_diff(kernel.kernarg_size) < 16,
        "the descriptor of `{}` has {kernarg_size} bytes of arguments, and its metadata {}",
        kernel.name,
        kernel.kernarg_size
    );
    Ok(())
}
