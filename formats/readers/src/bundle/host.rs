//! Device code that a compiler embedded in a host object, library or program.

use super::{Label, Unpacker, bundler, skip_padding};
use crate::bytes::lossy;
use crate::error::unsupported;
use crate::{Result, elf, fatbin, kind};

/// Whether this is an ELF file for some machine that is no GPU.
pub(super) fn starts(bytes: &[u8]) -> bool {
    kind::elf_machine(bytes) == Some(kind::Machine::Host)
}

pub(super) fn read(file: &[u8], unpacker: &mut Unpacker) -> Result<()> {
    let before = unpacker.count;
    for section in elf::Elf::parse(file, |_| false, &mut unpacker.budget)?.sections {
        let label = || Label {
            name: lossy(section.name),
            ..Label::default()
        };
        match section.name {
            b".hip_fatbin" | b".llvm.offloading" => unpacker.member(label(), section.data)?,
            b".nv_fatbin" | b"__nv_relfatbin" => {
                unpacker.budget.scan(section.data.len())?;
                let mut rest = section.data;
                while !rest.is_empty() {
                    let (one, after) = rest.split_at(fatbin::size(rest)?);
                    unpacker.member(label(), one)?;
                    rest = skip_padding(after);
                }
            }
            name => {
                // The host's entry is a placeholder for the object itself.
                if let Some(id) = name
                    .strip_prefix(bundler::MAGIC)
                    .filter(|id| !id.starts_with(b"host-"))
                {
                    unpacker.member(bundler::label(id), section.data)?;
                }
            }
        }
    }
    if unpacker.count == before {
        return Err(unsupported(
            "this ELF file is for the host, and embeds no device code",
        ));
    }
    Ok(())
}
