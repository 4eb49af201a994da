//! NVIDIA's ELF images. The attribute numbers are those that `cuobjdump -elf` prints by name.

use std::collections::{BTreeMap, HashMap};

use object::LittleEndian as LE;
use object::elf;

use crate::bytes::{Reader, lossy};
use crate::elf::{Elf, Symbol};
use crate::error::{ensure, malformed};
use crate::image::Contents;
use crate::limits::{self, Budget, MAX_METADATA_SIZE};
use crate::target::Scope;
use crate::{Global, Kernel, Param, Result, Sm, Target};

/// In `st_other`, marks a function that the host can launch.
const ENTRY: u8 = 0x10;
/// The symbol type of a variable in a relocatable cubin.
const STT_CUDA_OBJECT: u8 = 13;

const MAX_THREADS: u8 = 0x05;
const REQUIRED_THREADS: u8 = 0x10;
const MIN_STACK_SIZE: u8 = 0x12;
const PARAM: u8 = 0x17;
const REGISTERS: u8 = 0x2F;
const LARGE_PARAM: u8 = 0x45;
/// In `.nv.compat`, set for an `sm_XYa` target.
const ACCELERATED: u8 = 0x09;

pub(crate) fn read(file: &[u8], budget: &mut Budget) -> Result<Contents> {
    // Uninitialised global, local, shared and reserved shared memory.
    let is_virtual = |kind: u32| {
        matches!(
            kind.wrapping_sub(elf::SHT_LOPROC),
            0x07 | 0x09 | 0x0A | 0x15
        )
    };
    let elf = Elf::parse(file, is_virtual, budget)?;
    elf.check_relocations(|section, offset| offset < section.size)?;
    let symbols = elf.symbols(elf::SHT_SYMTAB);

    let mut kernels: BTreeMap<usize, Kernel> = BTreeMap::new();
    let mut by_name = HashMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        let is_entry =
            symbol.entry.st_type() == elf::STT_FUNC && symbol.entry.st_other & ENTRY != 0;
        if is_entry && elf.home(symbol).is_some() {
            budget.declare(1)?;
            kernels.insert(
                index,
                Kernel {
                    shared_size: Some(0),
                    ..Kernel::named(lossy(symbol.name))
                },
            );
            by_name.insert(symbol.name, index);
        }
    }
    for section in &elf.sections {
        let owner = |prefix: &[u8]| by_name.get(section.name.strip_prefix(prefix)?);
        // These are read whatever their type, and may all be the same bytes.
        let is_read = section.name.starts_with(b".nv.info") || section.name == b".nv.compat";
        if is_read && section.kind == elf::SHT_PROGBITS {
            budget.spend(section.data.len() as u64)?;
        }
        if section.name == b".nv.info" {
            read_resources(section.data, &mut kernels)?;
        } else if let Some(kernel) = owner(b".nv.info.").and_then(|index| kernels.get_mut(index)) {
            read_signature(section.data, kernel)?;
            budget.declare(kernel.params.len())?;
        } else if let Some(kernel) = owner(b".nv.shared.").and_then(|index| kernels.get_mut(index))
        {
            kernel.shared_size = section.size.try_into().ok();
        }
    }
    let globals = symbols.iter().filter_map(|symbol| global(&elf, symbol));
    let globals = globals.map(|global| budget.declare(1).map(|()| global));
    let exports = symbols.iter().filter(|symbol| {
        elf.is_relocatable()
            && symbol.entry.st_bind() == elf::STB_GLOBAL
            && elf.home(symbol).is_some()
    });
    Ok(Contents {
        printf_formats: Vec::new(),
        has_unnamed_variables: (elf.sections.iter()).any(|it| it.name.starts_with(b".nv.global")),
        exports: exports.map(|symbol| lossy(symbol.name)).collect(),
        targets: vec![Target::Sm(architecture(&elf)?)],
        version: None,
        relocatable: elf.is_relocatable(),
        kernels: kernels.into_values().collect(),
        globals: globals.collect::<Result<_>>()?,
    })
}

fn architecture(elf: &Elf<'_>) -> Result<Sm> {
    let flags = elf.header.e_flags.get(LE);
    let (number, mut exact) = match elf.header.e_ident.abi_version {
        ..=7 => (flags & 0xFF, flags & 0x800 != 0),
        _ => (flags >> 8 & 0xFF, flags & 0x8 != 0),
    };
    for section in elf
        .sections
        .iter()
        .filter(|section| section.name == b".nv.compat")
    {
        exact |= attributes(section.data)?.contains(&(ACCELERATED, &[1, 0]));
    }
    ensure!(number >= 10, "the header names no architecture");
    Ok(Sm {
        number,
        scope: if exact { Scope::Exact } else { Scope::Portable },
    })
}

/// Splits a section into attributes. Each has a format byte, a number and two more bytes, which
/// are the value or, in format 4, its length.
fn attributes(data: &[u8]) -> Result<Vec<(u8, &[u8])>> {
    limits::within(
        "the size of the metadata in bytes",
        data.len() as u64,
        MAX_METADATA_SIZE,
    )?;
    let mut reader = Reader::new(data, "an attribute");
    let mut found = Vec::new();
    while !reader.rest().is_empty() {
        let [format, number] = reader.array()?;
        let size = if format == 4 { reader.u16()? } else { 2 };
        found.push((number, reader.take(size.into())?));
    }
    Ok(found)
}

fn read_resources(data: &[u8], kernels: &mut BTreeMap<usize, Kernel>) -> Result<()> {
    for (number, value) in attributes(data)? {
        if !matches!(number, REGISTERS | MIN_STACK_SIZE) {
            continue;
        }
        let mut value = Reader::new(value, "a resource attribute");
        let Some(kernel) = kernels.get_mut(&(value.u32()? as usize)) else {
            continue;
        };
        match (number, value.u32()?) {
            (REGISTERS, count) => kernel.registers = Some(count),
            (_, u32::MAX) => kernel.uses_dynamic_stack = true,
            (_, size) => kernel.private_size = Some(size),
        }
    }
    Ok(())
}

fn read_signature(data: &[u8], kernel: &mut Kernel) -> Result<()> {
    let mut params = BTreeMap::new();
    for (number, value) in attributes(data)? {
        let mut value = Reader::new(value, "a kernel attribute");
        match number {
            PARAM | LARGE_PARAM => {
                let (_, ordinal, offset, packed) =
                    (value.u32()?, value.u16()?, value.u16()?, value.u32()?);
                let size = if number == PARAM {
                    packed >> 18
                } else {
                    packed & 0xFFFF
                };
                params.insert(
                    usize::from(ordinal),
                    Param {
                        offset: offset.into(),
                        size,
                        ..Param::default()
                    },
                );
            }
            MAX_THREADS => {
                kernel.max_group_size = Some(
                    value
                        .u32()?
                        .saturating_mul(value.u32()?)
                        .saturating_mul(value.u32()?),
                )
            }
            REQUIRED_THREADS => {
                kernel.required_group_size = Some([value.u32()?, value.u32()?, value.u32()?])
            }
            _ => {}
        }
    }
    if !params.keys().copied().eq(0..params.len()) {
        return Err(malformed(format_args!(
            "a parameter of `{}` is missing",
            kernel.name
        )));
    }
    kernel.params = params.into_values().collect();
    kernel.kernarg_size = kernel
        .params
        .iter()
        .map(|param| param.offset + param.size)
        .max()
        .unwrap_or(0);
    Ok(())
}

fn global(elf: &Elf<'_>, symbol: &Symbol<'_>) -> Option<Global> {
    let home = elf.home(symbol)?.name;
    let constant = home == b".nv.constant3";
    let is_variable = matches!(symbol.entry.st_type(), elf::STT_OBJECT | STT_CUDA_OBJECT);
    (is_variable && (constant || home.starts_with(b".nv.global"))).then(|| Global {
        name: lossy(symbol.name),
        size: Some(symbol.entry.st_size.get(LE)),
        constant,
    })
}
