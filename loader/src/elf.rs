//! Reads a little of a shared library: what the system's loader will do with it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// No table or name that we read is longer in a real library.
const CHUNK: u64 = 4096;
const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;

/// A file that may be ELF. Whatever cannot be read from it is `None`.
#[derive(Debug)]
pub(crate) struct Elf {
    file: File,
    head: Vec<u8>,
}

struct Segment {
    kind: u64,
    offset: u64,
    address: u64,
    size: u64,
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    let bytes = bytes.get(offset..)?.get(..size)?;
    Some(
        bytes
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | u64::from(byte)),
    )
}

fn chunk(mut file: &File, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(CHUNK).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Elf {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self {
            head: chunk(&file, 0)?,
            file,
        })
    }

    /// The width of a pointer.
    pub(crate) fn bits(&self) -> Option<u32> {
        Some(u32::from(*self.head.strip_prefix(b"\x7fELF")?.first()?) * 32)
    }

    /// A number in the header of a 64-bit little-endian file.
    fn field(&self, offset: usize, size: usize) -> Option<u64> {
        number(&self.head, offset, size).filter(|_| self.head.starts_with(b"\x7fELF\x02\x01"))
    }

    /// The processor, named as in [`std::env::consts::ARCH`].
    pub(crate) fn architecture(&self) -> Option<&'static str> {
        match self.field(18, 2)? {
            21 => Some("powerpc64"),
            62 => Some("x86_64"),
            183 => Some("aarch64"),
            243 => Some("riscv64"),
            _ => None,
        }
    }

    fn segments(&self) -> Option<Vec<Segment>> {
        let table = chunk(&self.file, self.field(32, 8)?).ok()?;
        let headers = table
            .chunks_exact(56)
            .take(usize::try_from(self.field(56, 2)?).ok()?);
        let segment = |header| {
            let [offset, address, size] = [8, 16, 32].map(|at| number(header, at, 8));
            Some(Segment {
                kind: number(header, 0, 4)?,
                offset: offset?,
                address: address?,
                size: size?,
            })
        };
        headers.map(segment).collect()
    }

    /// How much of the file the loader will map.
    pub(crate) fn mapped_length(&self) -> Option<u64> {
        let loaded = self
            .segments()?
            .into_iter()
            .filter(|segment| segment.kind == PT_LOAD);
        loaded
            .map(|segment| segment.offset.saturating_add(segment.size))
            .max()
    }

    /// The names of the libraries that this one needs.
    pub(crate) fn needs(&self) -> Option<Vec<String>> {
        let segments = self.segments()?;
        let dynamic = chunk(
            &self.file,
            segments.iter().find(|s| s.kind == PT_DYNAMIC)?.offset,
        )
        .ok()?;
        let entries = dynamic
            .chunks_exact(16)
            .filter_map(|e| number(e, 0, 8).zip(number(e, 8, 8)));
        let entries = entries.take_while(|&(tag, _)| tag != 0);

        let (_, address) = entries.clone().find(|&(tag, _)| tag == DT_STRTAB)?;
        let strings = segments
            .iter()
            .filter(|s| s.kind == PT_LOAD)
            .find_map(|s| {
                address
                    .checked_sub(s.address)
                    .filter(|&inside| inside < s.size)?
                    .checked_add(s.offset)
            })?;
        let name = |(_, at): (u64, u64)| {
            let bytes = chunk(&self.file, strings.checked_add(at)?).ok()?;
            Some(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned())
        };
        entries
            .filter(|&(tag, _)| tag == DT_NEEDED)
            .map(name)
            .collect()
    }
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn no_damaged_header_causes_a_panic() {
        let program = std::env::current_exe().unwrap();
        let whole = Elf::open(&program).unwrap();
        assert!(whole.needs().unwrap().contains(&"libc.so.6".to_owned()));

        let mut copy = tempfile::NamedTempFile::new().unwrap();
        copy.write_all(&std::fs::read(&program).unwrap()).unwrap();
        let length = copy.as_file().metadata().unwrap().len();
        let mut overlong = 0;
        for offset in (0..1024).step_by(8) {
            let mut head = whole.head.clone();
            head[offset..offset + 8].fill(0xff);
            copy.rewind().unwrap();
            copy.write_all(&head).unwrap();
            let elf = Elf::open(copy.path()).unwrap();
            let _ = (elf.bits(), elf.architecture(), elf.needs());
            overlong += u32::from(elf.mapped_length() > Some(length));
        }
        assert!(overlong > 0);
    }
}
