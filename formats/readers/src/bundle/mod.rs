//! Files that hold images for several targets.

mod bundler;
mod host;
mod offload;

use std::path::Path;

use crate::bytes::read_file;
use crate::error::{malformed, unsupported};
use crate::limits::{self, Budget, MAX_ENTRIES, MAX_NESTING, MAX_SIZE};
use crate::{Error, ErrorKind, Image, Kind, Result};

/// Images for several targets, from which a device takes the one that suits it.
///
/// It is written as LLVM's offload binary, which `clang-offload-packager` and
/// `llvm-objdump --offloading` read. It is read from that, from `clang-offload-bundler`'s output
/// (compressed or not), from a host ELF file that embeds device code, or from any lone image.
///
/// ```
/// use kernarg_formats::{Bundle, Entry, Image};
///
/// let mut bundle = Bundle::default();
/// bundle.push(Entry::new("none.cl", Image::parse(b"kernel void none() {}")?));
/// bundle.push(Entry::new("none.ptx", Image::parse(b".version 7.0 .target sm_70 .entry none() {}")?));
/// let file = bundle.to_bytes()?;
/// assert_eq!(Bundle::parse(&file)?, bundle);
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle {
    entries: Vec<Entry>,
    others: Vec<OtherEntry>,
}

/// An image in a [`Bundle`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What messages call it. It comes from the file, so never use it as a path.
    pub name: String,
    /// The code.
    pub image: Image,
    /// How to compile it, if it is not machine code.
    pub settings: Settings,
    /// Whether it is linked with the entry before it, and is not an alternative to it.
    pub linked: bool,
}

impl Entry {
    /// An entry that stands alone and is compiled with the default settings.
    pub fn new(name: impl Into<String>, image: Image) -> Self {
        Self {
            name: name.into(),
            image,
            settings: Settings::default(),
            linked: false,
        }
    }
}

/// The compile options that cannot be folded into a source's text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// Turns optimisation off.
    pub unoptimized: bool,
    /// Records source lines for profilers and debuggers.
    pub line_info: bool,
    /// Options in the compiler's own spelling. A bundle holds those of CUDA C, and of OpenCL C
    /// those that start with `-cl-`.
    pub flags: Vec<String>,
}

/// Something in a bundle that is not an [`Image`], such as LLVM bitcode or host code.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherEntry {
    /// Its label. It comes from the file, so never use it as a path.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// Why it is not an image.
    pub reason: Error,
}

impl std::fmt::Debug for OtherEntry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "OtherEntry({:?}, {} bytes: {})",
            self.name,
            self.bytes.len(),
            self.reason
        )
    }
}

impl Bundle {
    /// Reads a bundle or a lone image, and checks every image.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, None)
    }

    /// Reads a file as [`parse`](Self::parse) does. Its extension settles what its content leaves
    /// open, and a lone image is named after it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::read(&read_file(path, MAX_SIZE)?, Some(path))
            .map_err(|error| error.within(path.display()))
    }

    fn read(bytes: &[u8], path: Option<&Path>) -> Result<Self> {
        limits::within("the size in bytes", bytes.len() as u64, MAX_SIZE)?;
        let mut unpacker = Unpacker::default();
        if !unpacker.container(bytes)? {
            let kind = Kind::detect(bytes, path)?;
            let name = path.map_or_else(
                || format!("code.{}", kind.extension()),
                |path| path.display().to_string(),
            );
            unpacker
                .bundle
                .push(Entry::new(name, Image::new(kind, bytes)?));
        }
        Ok(unpacker.bundle)
    }

    /// Adds an entry at the end.
    pub fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// Adds entries at the end, until the bundle would be past the [`limits`] of a file. Those
    /// that follow are then not asked for, so they may be made one by one.
    pub fn try_extend<E: From<Error>>(
        &mut self,
        entries: impl IntoIterator<Item = Result<Entry, E>>,
    ) -> Result<(), E> {
        let mut budget = self.budget()?;
        for entry in entries {
            let entry = entry?;
            limits::within(
                "the number of entries",
                self.entries.len() as u64 + 1,
                MAX_ENTRIES,
            )?;
            entry.image.charge(&mut budget)?;
            self.push(entry);
        }
        Ok(())
    }

    fn budget(&self) -> Result<Budget> {
        let mut budget = Budget::default();
        for entry in &self.entries {
            entry.image.charge(&mut budget)?;
        }
        Ok(budget)
    }

    /// The images, in the file's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries in runs that each make one module.
    pub fn alternatives(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|_, next| next.linked)
    }

    /// What else the file held. These are not written again.
    pub fn others(&self) -> &[OtherEntry] {
        &self.others
    }

    /// Writes the bundle. Equal bundles give equal bytes, and every later release reads them.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.budget()?;
        offload::write(&self.entries)
    }
}

/// What a container says of one of its members.
#[derive(Default)]
struct Label {
    name: String,
    /// The target, as a hint: the image's own header is the truth.
    arch: String,
    kind: Option<Kind>,
    settings: Settings,
    linked: bool,
}

#[derive(Default)]
struct Unpacker {
    bundle: Bundle,
    budget: Budget,
    /// How many containers are open.
    depth: usize,
    /// How many members and containers have been met.
    count: u64,
}

impl Unpacker {
    /// Reads `bytes` if they are a container.
    fn container(&mut self, bytes: &[u8]) -> Result<bool> {
        let read = if bytes.starts_with(&offload::MAGIC) {
            offload::read
        } else if bundler::starts(bytes) {
            bundler::read
        } else if host::starts(bytes) {
            host::read
        } else {
            return Ok(false);
        };
        self.depth += 1;
        let result = limits::within("the nesting of bundles", self.depth as u64, MAX_NESTING)
            .and_then(|_| read(bytes, self));
        self.depth -= 1;
        result.map(|()| true)
    }

    fn count(&mut self) -> Result<()> {
        self.count += 1;
        limits::within("the number of entries", self.count, MAX_ENTRIES).map(drop)
    }

    /// Reads one member. A damaged one spoils the whole; one of a foreign kind is set aside.
    fn member(&mut self, label: Label, bytes: &[u8]) -> Result<()> {
        self.count()?;
        self.budget.scan(bytes.len())?;
        // A flag takes a `String` and the heap's smallest block.
        let flags = label.settings.flags.iter().map(|flag| flag.len() + 64);
        self.budget
            .spend((label.name.len() + flags.sum::<usize>()) as u64)?;
        if bytes.is_empty() {
            return Ok(());
        }
        let name = label.name.clone();
        match self.image(label, bytes) {
            Err(reason) if reason.kind() == ErrorKind::Unsupported => {
                self.budget.spend(bytes.len() as u64)?;
                self.bundle.others.push(OtherEntry {
                    name,
                    bytes: bytes.to_vec(),
                    reason,
                });
                Ok(())
            }
            other => {
                other.map_err(|error| error.within(format_args!("entry `{}`", name.escape_debug())))
            }
        }
    }

    fn image(&mut self, label: Label, bytes: &[u8]) -> Result<()> {
        if label.kind.is_none() && self.container(bytes)? {
            return Ok(());
        }
        let kind = label.kind.map_or_else(|| Kind::detect(bytes, None), Ok)?;
        let mut image =
            Image::check(kind, bytes, &mut self.budget).map_err(|error| match label.kind {
                // We wrote it, so it was an image then.
                Some(_) if error.kind() == ErrorKind::Unsupported => malformed(error),
                _ => error,
            })?;
        if let Ok(sm) = label.arch.parse() {
            image.narrow(sm);
        }
        self.bundle.push(Entry {
            name: label.name,
            image,
            settings: label.settings,
            linked: label.linked,
        });
        Ok(())
    }
}

/// The data after the padding that a linker puts between joined containers.
fn skip_padding(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|byte| **byte == 0).count()..]
}

fn unknown_version(what: &str, version: impl std::fmt::Display) -> Error {
    unsupported(format_args!(
        "{what} has version {version}, which needs a newer kernarg"
    ))
}
