//! Telling what a file holds.

use std::fmt;
use std::path::Path;

use object::elf::ELFMAG;

use crate::error::{malformed, unsupported};
use crate::source::tokens::Tokens;
use crate::source::{self};
use crate::{Error, Result, fatbin};

/// The format of an [`Image`](crate::Image).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// NVIDIA's virtual assembly.
    Ptx,
    /// Machine code for one NVIDIA architecture.
    Cubin,
    /// NVIDIA's container of cubins and PTX.
    Fatbin,
    /// Machine code for an AMD GPU.
    CodeObject,
    /// SPIR-V for OpenCL.
    SpirV,
    /// OpenCL C source.
    OpenClC,
    /// CUDA C++ source.
    CudaC,
    /// HIP source.
    Hip,
}

/// A language of kernels, for a file whose name does not tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// CUDA C++.
    CudaC,
    /// HIP.
    Hip,
    /// OpenCL C.
    OpenClC,
}

const EXTENSIONS: [(&str, Kind); 10] = [
    ("ptx", Kind::Ptx),
    ("cubin", Kind::Cubin),
    ("fatbin", Kind::Fatbin),
    ("co", Kind::CodeObject),
    ("hsaco", Kind::CodeObject),
    ("spv", Kind::SpirV),
    ("cl", Kind::OpenClC),
    ("ocl", Kind::OpenClC),
    ("cu", Kind::CudaC),
    ("hip", Kind::Hip),
];

impl Kind {
    /// Tells the kind of a file. A binary and PTX are known by how they start. Source is in the
    /// language that the extension of `path` names, in any letter case, or else in the one whose
    /// keywords it uses. The error says what else the file seems to be.
    pub fn detect(bytes: &[u8], path: Option<&Path>) -> Result<Self> {
        Self::detect_as(bytes, path, None)
    }

    /// As [`detect`](Self::detect), where `language` takes the place of the extension.
    pub(crate) fn detect_as(
        bytes: &[u8],
        path: Option<&Path>,
        language: Option<Language>,
    ) -> Result<Self> {
        if let Some(kind) = binary(bytes)? {
            return Ok(kind);
        }
        let named = match language {
            Some(Language::CudaC) => Some(Self::CudaC),
            Some(Language::Hip) => Some(Self::Hip),
            Some(Language::OpenClC) => Some(Self::OpenClC),
            None => path
                .and_then(Path::extension)
                .and_then(|extension| Self::from_extension(extension.to_str()?)),
        };
        match (source::decode(bytes), named) {
            (Ok(text), _) if text.trim().is_empty() => Err(unsupported("the file is empty")),
            (Ok(text), _) => textual(&text, named),
            (Err(error), Some(kind)) if kind.is_text() => Err(error),
            (Err(_), _) => Err(unknown()),
        }
    }

    /// The kind that an extension stands for, without the dot and in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let found = EXTENSIONS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension));
        found.map(|(_, kind)| *kind)
    }

    /// The usual extension of such a file, without the dot.
    pub fn extension(self) -> &'static str {
        let found = EXTENSIONS.iter().find(|(_, kind)| *kind == self);
        found.map_or("bin", |(extension, _)| extension)
    }

    /// Whether this is a language with a C preprocessor.
    pub fn is_source(self) -> bool {
        matches!(self, Self::OpenClC | Self::CudaC | Self::Hip)
    }

    pub(crate) fn is_text(self) -> bool {
        self.is_source() || self == Self::Ptx
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ptx => "PTX",
            Self::Cubin => "cubin",
            Self::Fatbin => "fatbin",
            Self::CodeObject => "AMDGPU code object",
            Self::SpirV => "SPIR-V",
            Self::OpenClC => "OpenCL C",
            Self::CudaC => "CUDA C",
            Self::Hip => "HIP",
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Machine {
    Gpu(Kind),
    Hsail,
    Host,
}

/// What an ELF file is for.
pub(crate) fn elf_machine(bytes: &[u8]) -> Option<Machine> {
    Some(match bytes.strip_prefix(&ELFMAG)?.get(14..16)? {
        [190, 0] => Machine::Gpu(Kind::Cubin),
        [224, 0] => Machine::Gpu(Kind::CodeObject),
        [0x5A | 0x5B, 0xAF] => Machine::Hsail,
        _ => Machine::Host,
    })
}

/// The kind that the first bytes announce, if any.
pub(crate) fn binary(bytes: &[u8]) -> Result<Option<Kind>> {
    match bytes {
        _ if bytes.starts_with(&ELFMAG) => match elf_machine(bytes) {
            Some(Machine::Gpu(kind)) => Ok(Some(kind)),
            Some(Machine::Hsail) => Err(hsail()),
            Some(Machine::Host) => {
                Err(unsupported("this ELF file is not for an NVIDIA or AMD GPU"))
            }
            None => Err(malformed("truncated inside the ELF header")),
        },
        [b'B', b'C', 0xC0, 0xDE, ..] => Err(unsupported(
            "this is LLVM bitcode; compile it to PTX, a code object or SPIR-V",
        )),
        _ if bytes.starts_with(b"HSA BRIG") => Err(hsail()),
        _ if bytes.starts_with(&fatbin::MAGIC) => Ok(Some(Kind::Fatbin)),
        _ => Ok(spirv_word_reader(bytes).map(|_| Kind::SpirV)),
    }
}

fn textual(text: &str, named: Option<Kind>) -> Result<Kind> {
    let mut tokens = Tokens::new(text);
    match [tokens.next(), tokens.next(), tokens.next()] {
        [Some(".version"), ..] => return Ok(Kind::Ptx),
        [Some("module"), Some("&"), _] | [Some("version"), _, Some(":")] => return Err(hsail()),
        _ => {}
    }
    if let Some(kind) = named.filter(|kind| kind.is_source()) {
        return Ok(kind);
    }
    let (mut opencl, mut cuda, mut hip) = (false, false, false);
    let may_be_cuda = text.contains("__global__") || text.contains("__device__");
    let mut previous = "";
    for token in Tokens::new(text) {
        match (previous, token) {
            (_, "__kernel") | ("kernel", "void" | "__attribute__") => opencl = true,
            (_, "__global__" | "__device__") => cuda = true,
            ("/", "hip_runtime") | ("include", "\"hip/hip_runtime.h\"") => hip = true,
            _ => {}
        }
        if opencl && !may_be_cuda {
            break;
        }
        previous = token;
    }
    match (opencl, cuda, named) {
        (true, false, _) => Ok(Kind::OpenClC),
        (false, true, _) if hip => Ok(Kind::Hip),
        (false, true, _) => Ok(Kind::CudaC),
        (_, _, Some(Kind::Ptx)) => Ok(Kind::Ptx),
        (true, true, _) => Err(unsupported(
            "this could be OpenCL C or CUDA C; name the file .cl or .cu, or name its language",
        )),
        _ => Err(unknown()),
    }
}

fn hsail() -> Error {
    unsupported(
        "this is HSAIL or BRIG, which ROCm no longer finalizes; compile the kernel's source to an \
         AMDGPU code object (clang -target amdgcn-amd-amdhsa -mcpu=gfx…)",
    )
}

fn unknown() -> Error {
    unsupported(
        "this is not PTX, a cubin, a fatbin, an AMDGPU code object, SPIR-V, a bundle, or source \
         with a kernel in it (name other source .cl, .cu or .hip, or name its language)",
    )
}

/// How to read a word of `file`, if it starts like SPIR-V of either byte order.
pub(crate) fn spirv_word_reader(file: &[u8]) -> Option<fn([u8; 4]) -> u32> {
    const MAGIC: u32 = 0x0723_0203;
    let first = *file.first_chunk()?;
    [u32::from_le_bytes, u32::from_be_bytes]
        .into_iter()
        .find(|read| read(first) == MAGIC)
}
