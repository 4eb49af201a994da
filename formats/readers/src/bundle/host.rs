//! Device code that a compiler embedded in a host object, library, archive or program.
//!
//! The compiler leaves one fatbin or bundle for each source, and each is a module of its own.

use std::path::Path;

use object::LittleEndian as LE;
use object::elf::{ET_REL, SHN_XINDEX, SHT_NOBITS, SectionHeader64};

use super::{Label, Unpacker, archive, bundler, offload, skip_padding};
use crate::bytes::{lossy, slice, string};
use crate::error::{ensure, malformed, unsupported};
use crate::limits::{self, MAX_IMAGES};
use crate::{Error, Result, elf, fatbin, kind};

const RELOCATABLE: &[u8] = b"__nv_relfatbin";

/// A fatbin, bundle or image in a host file, not yet unpacked.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub(super) bytes: &'a [u8],
    /// The name of its section, or of the archive's member that it is.
    name: &'a [u8],
    /// The archive's member that holds it, if its module is named after that.
    member: &'a [u8],
    /// Its module's number, unless that needs no name.
    module: Option<usize>,
    linked: bool,
}

impl Unit<'_> {
    /// Unpacks `bytes`, which are this unit or a part of it.
    pub(super) fn read(&self, bytes: &[u8], unpacker: &mut Unpacker<'_>) -> Result<()> {
        let mut label = match self.name.strip_prefix(bundler::MAGIC) {
            Some(id) => bundler::label(id),
            None => Label {
                name: lossy(self.name),
                ..Label::default()
            },
        };
        label.linked = self.linked;
        let file = unpacker.path.and_then(Path::file_name).unwrap_or_default();
        label.module = self.module.map(|number| match self.member {
            [] => format!("{}#{number}", file.display()),
            member => format!("{}#{number}", lossy(member)),
        });
        unpacker.member(label, bytes)
    }
}

/// Whether this is an archive, or an ELF file for some machine that is no GPU.
pub(super) fn starts(bytes: &[u8]) -> bool {
    archive::starts(bytes) || is_object(bytes)
}

fn is_object(bytes: &[u8]) -> bool {
    kind::elf_machine(bytes) == Some(kind::Machine::Host)
}

pub(super) fn no_device_code() -> Error {
    unsupported("this file is for the host, and embeds no device code")
}

pub(super) fn read(file: &[u8], unpacker: &mut Unpacker<'_>) -> Result<()> {
    let units = units(file)?;
    if units.is_empty() {
        return Err(no_device_code());
    }
    (units.iter()).try_for_each(|unit| unit.read(unit.bytes, unpacker))
}

/// Finds the device code in `file`, and reads nothing else.
pub(super) fn units(file: &[u8]) -> Result<Vec<Unit<'_>>> {
    let mut found = Found::default();
    let is_archive = archive::starts(file);
    if is_archive {
        archive::members(file, |name, data| found.member(name, data))?;
    } else {
        found.object(b"", file)?;
    }
    let Found {
        mut units,
        mut relocatable,
        modules,
    } = found;
    if !is_archive && modules == 1 && relocatable.is_empty() {
        units.iter_mut().for_each(|unit| unit.module = None);
    }
    // Relocatable code makes one module. A library or program also has that ready linked, so there
    // it only serves a GPU that nothing else does.
    let is_module =
        !units.is_empty() && (is_archive || elf::header(file)?.e_type.get(LE) == ET_REL);
    for (index, unit) in relocatable.iter_mut().enumerate() {
        (unit.member, unit.module, unit.linked) = (b"", is_module.then_some(0), index > 0);
    }
    units.append(&mut relocatable);
    Ok(units)
}

#[derive(Default)]
struct Found<'a> {
    units: Vec<Unit<'a>>,
    relocatable: Vec<Unit<'a>>,
    modules: usize,
}

impl<'a> Found<'a> {
    fn next_module(&mut self) -> Option<usize> {
        self.modules += 1;
        Some(self.modules)
    }

    fn add(
        &mut self,
        member: &'a [u8],
        name: &'a [u8],
        module: Option<usize>,
        bytes: &'a [u8],
    ) -> Result<()> {
        let count = self.units.len() + self.relocatable.len() + 1;
        limits::within("the number of images", count as u64, MAX_IMAGES)?;
        let list = match name {
            RELOCATABLE => &mut self.relocatable,
            _ => &mut self.units,
        };
        list.push(Unit {
            bytes,
            name,
            member,
            module,
            linked: false,
        });
        Ok(())
    }

    fn member(&mut self, name: &'a [u8], data: &'a [u8]) -> Result<()> {
        if is_object(data) {
            return self.object(name, data);
        }
        let is_bundle = bundler::starts(data) || data.starts_with(&offload::MAGIC);
        if is_bundle || matches!(kind::binary(data), Ok(Some(_))) {
            let module = self.next_module();
            self.add(name, name, module, data)?;
        }
        Ok(())
    }

    fn object(&mut self, member: &'a [u8], file: &'a [u8]) -> Result<()> {
        // The module of the sections that each hold this object's code for one target.
        let mut own = None;
        for (name, mut data) in sections(file)? {
            let size = match name {
                b".nv_fatbin" | RELOCATABLE => fatbin::size,
                b".hip_fatbin" if bundler::starts(data) => bundler::size,
                _ => {
                    own = own.or_else(|| self.next_module());
                    self.add(member, name, own, data)?;
                    continue;
                }
            };
            while !data.is_empty() {
                let (one, rest) = data.split_at(size(data)?);
                let module = (name != RELOCATABLE).then(|| self.next_module());
                self.add(member, name, module.flatten(), one)?;
                data = skip_padding(rest);
            }
        }
        Ok(())
    }
}

/// The name and content of each section that holds device code.
fn sections(file: &[u8]) -> Result<Vec<(&[u8], &[u8])>> {
    const STARTS: [&[u8]; 5] = [
        b".nv_fatbin\0",
        b"__nv_relfatbin\0",
        b".hip_fatbin\0",
        b".llvm.offloading\0",
        bundler::MAGIC,
    ];
    let header = elf::header(file)?;
    let (offset, stride) = (header.e_shoff.get(LE), header.e_shentsize.get(LE));
    if offset == 0 {
        return Err(unsupported("the ELF file has no table of sections"));
    }
    let table = |count: u64| {
        elf::table::<SectionHeader64<LE>>(file, offset, count, stride, "the section table")
    };
    // The first section holds the numbers that are too large for the header.
    let first = &table(1)?[0];
    let headers = table(match header.e_shnum.get(LE) {
        0 => first.sh_size.get(LE),
        count => count.into(),
    })?;
    let names = headers.get(match header.e_shstrndx.get(LE) {
        SHN_XINDEX => first.sh_link.get(LE) as usize,
        index => index.into(),
    });
    let data = |section: &SectionHeader64<LE>| {
        slice(
            file,
            section.sh_offset.get(LE),
            section.sh_size.get(LE),
            "a section",
        )
    };
    let names = data(names.ok_or_else(|| malformed("the table of section names does not exist"))?)?;

    let (mut found, mut size) = (Vec::new(), 0);
    for section in headers {
        let name = names
            .get(section.sh_name.get(LE) as usize..)
            .unwrap_or_default();
        // The host's entry is a placeholder for the object itself.
        let is_host =
            (name.strip_prefix(bundler::MAGIC)).is_some_and(|id| id.starts_with(b"host-"));
        if STARTS.iter().any(|start| name.starts_with(start))
            && !is_host
            && section.sh_type.get(LE) != SHT_NOBITS
        {
            let (name, data) = (string(name, 0)?, data(section)?);
            size += name.len() + data.len();
            ensure!(size <= file.len(), "the sections of device code overlap");
            found.push((name, data));
        }
    }
    Ok(found)
}
