//! An ELF file in which every offset, size and index has been checked, as drivers check none.

use object::LittleEndian as LE;
use object::elf::{self, FileHeader64, ProgramHeader64, Rel64, Rela64, SectionHeader64, Sym64};
use object::pod::{self, Pod};

use crate::bytes::{slice, string};
use crate::error::{ensure, malformed, unsupported};
use crate::limits::Budget;
use crate::{Kernel, Result};

const EM_CUDA: u16 = 190;

pub(crate) struct Elf<'a> {
    pub(crate) header: &'a FileHeader64<LE>,
    pub(crate) segments: &'a [ProgramHeader64<LE>],
    pub(crate) sections: Vec<Section<'a>>,
}

pub(crate) struct Section<'a> {
    pub(crate) header: &'a SectionHeader64<LE>,
    pub(crate) name: &'a [u8],
    pub(crate) kind: u32,
    pub(crate) size: u64,
    /// Empty for a section that takes no room in the file.
    pub(crate) data: &'a [u8],
    /// Empty unless this is a symbol table.
    pub(crate) symbols: Vec<Symbol<'a>>,
}

pub(crate) struct Symbol<'a> {
    pub(crate) entry: &'a Sym64<LE>,
    pub(crate) name: &'a [u8],
}

impl<'a> Elf<'a> {
    /// `is_virtual` tells the vendor's section types that, like `SHT_NOBITS`, have a size but no
    /// bytes.
    pub(crate) fn parse(
        file: &'a [u8],
        is_virtual: fn(u32) -> bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let header = header(file)?;
        let segments: &[ProgramHeader64<LE>] = table(
            file,
            header.e_phoff.get(LE),
            header.e_phnum.get(LE),
            header.e_phentsize.get(LE),
            "the segment table",
        )?;
        for segment in segments {
            slice(
                file,
                segment.p_offset.get(LE),
                segment.p_filesz.get(LE),
                "a segment",
            )?;
        }
        let sections = sections(file, header, is_virtual, budget)?;
        let mut elf = Self {
            header,
            segments,
            sections,
        };
        for index in 0..elf.sections.len() {
            elf.sections[index].symbols = elf.read_symbols(&elf.sections[index], budget)?;
        }
        Ok(elf)
    }

    pub(crate) fn is_relocatable(&self) -> bool {
        self.header.e_type.get(LE) == elf::ET_REL
    }

    pub(crate) fn section(&self, index: impl Into<u32>) -> Result<&Section<'a>> {
        let index = index.into();
        (self.sections.get(index as usize))
            .ok_or_else(|| malformed(format_args!("section {index} is named but does not exist")))
    }

    /// The entries of the first symbol table of this type.
    pub(crate) fn symbols(&self, kind: u32) -> &[Symbol<'a>] {
        let table = self.sections.iter().find(|section| section.kind == kind);
        table.map_or(&[], |table| &table.symbols)
    }

    /// The section that defines `symbol`, if one does.
    pub(crate) fn home(&self, symbol: &Symbol<'_>) -> Option<&Section<'a>> {
        let index = symbol.entry.st_shndx.get(LE);
        (1..elf::SHN_LORESERVE)
            .contains(&index)
            .then(|| self.sections.get(usize::from(index)))?
    }

    fn read_symbols(&self, table: &Section<'a>, budget: &mut Budget) -> Result<Vec<Symbol<'a>>> {
        if !matches!(table.kind, elf::SHT_SYMTAB | elf::SHT_DYNSYM) {
            return Ok(Vec::new());
        }
        let names = self.section(table.header.sh_link.get(LE))?.data;
        let read = |entry: &'a Sym64<LE>| {
            let name = string(names, entry.st_name.get(LE).into())?;
            // A byte that is not UTF-8 is kept as three.
            budget.spend(name.len() as u64 * if name.is_ascii() { 1 } else { 3 })?;
            budget.spend_on::<Kernel>()?;
            if entry.st_shndx.get(LE) < elf::SHN_LORESERVE {
                self.section(entry.st_shndx.get(LE))?;
            }
            Ok(Symbol { entry, name })
        };
        table.entries()?.iter().map(read).collect()
    }

    /// Checks each relocation's symbol, and its place with `holds(target section, offset)`.
    pub(crate) fn check_relocations(
        &self,
        holds: impl Fn(&Section<'_>, u64) -> bool,
    ) -> Result<()> {
        for table in &self.sections {
            let entries: Vec<Rela64<LE>> = match table.kind {
                elf::SHT_RELA => table.entries()?.to_vec(),
                elf::SHT_REL => table
                    .entries::<Rel64<LE>>()?
                    .iter()
                    .map(|&entry| entry.into())
                    .collect(),
                _ => continue,
            };
            let symbols = match self.section(table.header.sh_link.get(LE))?.symbols.len() {
                // NVIDIA ships cubins, as in cuFile, in which this link is stale.
                0 if self.header.e_machine.get(LE) == EM_CUDA => {
                    self.symbols(elf::SHT_SYMTAB).len()
                }
                count => count,
            };
            let target = self.section(table.header.sh_info.get(LE))?;
            for entry in entries {
                let (symbol, offset) = (entry.r_sym(LE, false), entry.r_offset.get(LE));
                ensure!(
                    (symbol as usize) < symbols,
                    "a relocation names symbol {symbol} of {symbols}"
                );
                ensure!(
                    holds(target, offset),
                    "a relocation at {offset:#x} lies outside its section"
                );
            }
        }
        Ok(())
    }
}

impl<'a> Section<'a> {
    fn entries<T: Pod>(&self) -> Result<&'a [T]> {
        let entries = pod::slice_from_all_bytes(self.data).ok();
        entries
            .filter(|_| self.header.sh_entsize.get(LE) == size_of::<T>() as u64)
            .ok_or_else(|| {
                malformed(format_args!(
                    "the entries of `{}` have the wrong size",
                    self.name.escape_ascii()
                ))
            })
    }
}

pub(crate) fn header(file: &[u8]) -> Result<&FileHeader64<LE>> {
    let header: &FileHeader64<LE> = &table(file, 0, 1u16, 64, "the ELF header")?[0];
    if (header.e_ident.class, header.e_ident.data) != (elf::ELFCLASS64, elf::ELFDATA2LSB) {
        return Err(unsupported("only 64-bit little-endian ELF is supported"));
    }
    Ok(header)
}

pub(crate) fn table<'a, T: Pod>(
    file: &'a [u8],
    offset: u64,
    count: impl Into<u64>,
    stride: u16,
    what: &str,
) -> Result<&'a [T]> {
    let count = count.into();
    ensure!(
        count == 0 || usize::from(stride) == size_of::<T>(),
        "{what} has entries of {stride} bytes"
    );
    let bytes = slice(file, offset, count.saturating_mul(stride.into()), what)?;
    pod::slice_from_all_bytes(bytes).map_err(|()| malformed(format_args!("{what} is corrupt")))
}

fn sections<'a>(
    file: &'a [u8],
    header: &FileHeader64<LE>,
    is_virtual: fn(u32) -> bool,
    budget: &mut Budget,
) -> Result<Vec<Section<'a>>> {
    let headers: &[SectionHeader64<LE>] = table(
        file,
        header.e_shoff.get(LE),
        header.e_shnum.get(LE),
        header.e_shentsize.get(LE),
        "the section table",
    )?;
    if headers.is_empty() {
        return Err(unsupported(
            "the ELF file has no sections, or more than its header can count",
        ));
    }
    let data = |header: &SectionHeader64<LE>| match header.sh_type.get(LE) {
        kind if kind == elf::SHT_NOBITS || is_virtual(kind) => Ok(&[][..]),
        _ => slice(
            file,
            header.sh_offset.get(LE),
            header.sh_size.get(LE),
            "a section",
        ),
    };
    let names = headers.get(usize::from(header.e_shstrndx.get(LE)));
    let names = data(names.ok_or_else(|| malformed("the table of section names does not exist"))?)?;
    let read = |header: &'a SectionHeader64<LE>| {
        let link = header.sh_link.get(LE);
        ensure!(
            (link as usize) < headers.len(),
            "a section links to section {link}, which does not exist"
        );
        let section = Section {
            header,
            name: string(names, header.sh_name.get(LE).into())?,
            kind: header.sh_type.get(LE),
            size: header.sh_size.get(LE),
            data: data(header)?,
            symbols: Vec::new(),
        };
        // Sections may overlap, so the file's size alone does not bound the work of reading them.
        let is_read = section.kind != elf::SHT_PROGBITS;
        budget.spend((section.name.len() + if is_read { section.data.len() } else { 0 }) as u64)?;
        Ok(section)
    };
    headers.iter().map(read).collect()
}
