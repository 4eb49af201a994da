//! Files that hold images for several targets.

mod archive;
mod bundler;
mod host;
mod offload;
mod scan;

use std::path::Path;

use crate::bytes::read_file;
use crate::error::{malformed, unsupported};
use crate::limits::{self, Budget, MAX_ENTRIES, MAX_NESTING, MAX_SIZE};
use crate::{Error, ErrorKind, Image, Kind, Language, Result};
use scan::Filter;
pub use scan::Scan;

/// Images for several targets, from which a device takes the one that suits it.
///
/// It is written as LLVM's offload binary, which `clang-offload-packager` and
/// `llvm-objdump --offloading` read. It is read from that, from `clang-offload-bundler`'s output
/// (compressed or not), from a host ELF file or archive that embeds device code, or from any lone
/// image.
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
    /// Its module, in a file of several. A device loads one alternative of each module, and turns
    /// to the entries that name none only if no module suits it.
    pub module: Option<String>,
}

impl Entry {
    /// An entry that stands alone and is compiled with the default settings.
    pub fn new(name: impl Into<String>, image: Image) -> Self {
        Self {
            name: name.into(),
            image,
            settings: Settings::default(),
            linked: false,
            module: None,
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
        Unpacker::default().file(bytes)
    }

    /// Reads a file as [`parse`](Self::parse) does. Its extension names the language of a source,
    /// and a lone image is named after it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Unpacker::default().open(path.as_ref())
    }

    /// As [`open`](Self::open), where a source is in `language` whatever its extension.
    pub fn open_as(path: impl AsRef<Path>, language: Language) -> Result<Self> {
        let language = Some(language);
        Unpacker {
            language,
            ..Unpacker::default()
        }
        .open(path.as_ref())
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

    /// The entries in runs that are each linked together.
    pub fn alternatives(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries
            .chunk_by(|last, next| next.linked && next.module == last.module)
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
    module: Option<String>,
}

#[derive(Default)]
struct Unpacker<'a> {
    path: Option<&'a Path>,
    language: Option<Language>,
    filter: Filter<'a>,
    /// The module of the member that is being read.
    module: Option<String>,
    bundle: Bundle,
    budget: Budget,
    /// How many containers are open.
    depth: usize,
    /// How many members and containers have been met.
    count: u64,
}

impl Unpacker<'_> {
    fn open(self, path: &Path) -> Result<Bundle> {
        let unpacker = Unpacker {
            path: Some(path),
            ..self
        };
        let bundle = unpacker.file(&read_file(path, MAX_SIZE)?);
        bundle.map_err(|error| error.within(path.display()))
    }

    /// Reads a whole file.
    fn file(mut self, bytes: &[u8]) -> Result<Bundle> {
        limits::within("the size in bytes", bytes.len() as u64, MAX_SIZE)?;
        if !self.container(bytes)? {
            let kind = Kind::detect_as(bytes, self.path, self.language)?;
            let name = self.path.map_or_else(
                || format!("code.{}", kind.extension()),
                |path| path.display().to_string(),
            );
            let image = self.filter.image(kind, bytes, &mut self.budget)?;
            self.bundle
                .entries
                .extend(image.map(|image| Entry::new(name, image)));
        }
        Ok(self.bundle)
    }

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
        let module = label.module.as_ref().or(self.module.as_ref());
        let names = label.name.len() + module.map_or(0, String::len);
        self.budget.spend((names + flags.sum::<usize>()) as u64)?;
        if bytes.is_empty() {
            return Ok(());
        }
        let name = label.name.clone();
        let module = module.cloned();
        let outer = std::mem::replace(&mut self.module, module);
        let result = self.image(label, bytes);
        self.module = outer;
        match result {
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
        let image =
            self.filter
                .image(kind, bytes, &mut self.budget)
                .map_err(|error| match label.kind {
                    // We wrote it, so it was an image then.
                    Some(_) if error.kind() == ErrorKind::Unsupported => malformed(error),
                    _ => error,
                })?;
        let Some(mut image) = image else {
            return Ok(());
        };
        if let Ok(sm) = label.arch.parse() {
            image.narrow(sm);
        }
        self.bundle.push(Entry {
            name: label.name,
            image,
            settings: label.settings,
            linked: label.linked,
            module: self.module.clone(),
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
