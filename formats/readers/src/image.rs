//! One piece of device code, checked.

use std::fmt;
use std::sync::Arc;

use crate::error::ensure;
use crate::limits::{self, Budget, MAX_SOURCE_SIZE};
use crate::{
    Global, Kernel, Kind, Result, Sm, Target, Version, bytes, cubin, fatbin, kind, ptx, source,
};

const ALIGNMENT: usize = 16;

/// Device code in one format, with what it declares. Clones share the bytes.
///
/// Drivers trust the offsets and sizes inside an image. An `Image` exists only once those have
/// been checked against its length, so a truncated file never reaches a driver. Machine code is
/// not checked: running it is as unsafe as calling any foreign function.
///
/// ```
/// use kernarg_formats::{Image, Kind};
///
/// let image = Image::parse(b"
///     .version 7.0
///     .target sm_70
///     .visible .entry scale(.param .f32 factor, .param .u64 data) { ret; }
/// ")?;
/// assert_eq!(image.kind(), Kind::Ptx);
/// assert_eq!(image.kernels()[0].params[1].offset, 8);
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
#[derive(Clone)]
pub struct Image {
    kind: Kind,
    /// The bytes start at `start`, and a NUL follows them.
    storage: Arc<Vec<u8>>,
    start: usize,
    contents: Arc<Contents>,
    parts: Arc<[Image]>,
}

/// What a format's reader finds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub(crate) targets: Vec<Target>,
    pub(crate) version: Option<Version>,
    pub(crate) relocatable: bool,
    pub(crate) kernels: Vec<Kernel>,
    pub(crate) globals: Vec<Global>,
    pub(crate) exports: Vec<String>,
    pub(crate) printf_formats: Vec<Vec<u8>>,
    /// Whether it has variables that `globals` does not list.
    pub(crate) has_unnamed_variables: bool,
}

impl Image {
    /// Checks an image whose kind is told by its content.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Self::new(Kind::detect(bytes, None)?, bytes)
    }

    /// Checks an image of a known kind. Text goes through [`source::decode`].
    #[inline]
    pub fn new(kind: Kind, bytes: &[u8]) -> Result<Self> {
        Self::check(kind, bytes, &mut Budget::default())
    }

    /// Inlined, so that a program which names its kinds holds only their readers.
    #[inline(always)]
    pub(crate) fn check(kind: Kind, bytes: &[u8], budget: &mut Budget) -> Result<Self> {
        budget.spend(bytes.len() as u64)?;
        budget.add_image()?;
        let image = match kind {
            Kind::Ptx => Self::from_ptx(bytes, budget),
            Kind::CudaC | Kind::Hip | Kind::OpenClC => Self::from_source(kind, bytes, budget),
            Kind::Cubin => Self::from_binary(kind, cubin::read, bytes, budget),
            #[cfg(feature = "amdgpu")]
            Kind::CodeObject => Self::from_binary(kind, crate::amdgpu::read, bytes, budget),
            #[cfg(feature = "spirv")]
            Kind::SpirV => Self::from_binary(kind, crate::spirv::read, bytes, budget),
            Kind::Fatbin => Self::from_fatbin(bytes, budget),
            #[allow(unreachable_patterns, reason = "reached when a feature is off")]
            _ => Self::from_binary(kind, |_, _| Ok(Contents::default()), bytes, budget),
        };
        image.map_err(|error| error.within(kind))
    }

    fn from_ptx(bytes: &[u8], budget: &mut Budget) -> Result<Self> {
        let mut text = decode(bytes, budget)?;
        // NVIDIA's assembler refuses other characters even in comments.
        if !text.is_ascii() {
            text = text.replace(|c: char| !c.is_ascii(), "?");
        }
        let contents = ptx::read(&text, budget)?;
        Self::store(Kind::Ptx, text.as_bytes(), contents, Vec::new())
    }

    fn from_source(kind: Kind, bytes: &[u8], budget: &mut Budget) -> Result<Self> {
        let text = decode(bytes, budget)?;
        limits::within("the size in bytes", text.len() as u64, MAX_SOURCE_SIZE)?;
        let contents = Contents {
            kernels: source::kernels(kind, &text, budget)?,
            ..Contents::default()
        };
        Self::store(kind, text.as_bytes(), contents, Vec::new())
    }

    fn from_binary(
        kind: Kind,
        read: fn(&[u8], &mut Budget) -> Result<Contents>,
        bytes: &[u8],
        budget: &mut Budget,
    ) -> Result<Self> {
        check_start(kind, bytes)?;
        Self::store(kind, bytes, read(bytes, budget)?, Vec::new())
    }

    fn from_fatbin(bytes: &[u8], budget: &mut Budget) -> Result<Self> {
        check_start(Kind::Fatbin, bytes)?;
        let parts = fatbin::read(bytes, budget)?;
        let first = parts.first().map(|part| Contents::clone(&part.contents));
        let mut contents = first.unwrap_or_default();
        contents.version = None;
        contents.targets = parts.iter().flat_map(Self::targets).cloned().collect();
        contents.targets.dedup();
        Self::store(Kind::Fatbin, bytes, contents, parts)
    }

    fn store(kind: Kind, bytes: &[u8], contents: Contents, parts: Vec<Self>) -> Result<Self> {
        let mut storage = bytes::reserve(bytes.len() + ALIGNMENT)?;
        let start = storage.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        storage.resize(start, 0);
        storage.extend_from_slice(bytes);
        storage.push(0);
        Ok(Self {
            kind,
            storage: storage.into(),
            start,
            contents: contents.into(),
            parts: parts.into(),
        })
    }

    /// Counts this image against the limits of a file that is to hold it.
    pub(crate) fn charge(&self, budget: &mut Budget) -> Result<()> {
        budget.spend(self.bytes().len() as u64)?;
        budget.add_image()?;
        if !self.parts.is_empty() {
            return self.parts.iter().try_for_each(|part| part.charge(budget));
        }
        let kernels = self.kernels().iter();
        let declared = kernels.map(|kernel| 1 + kernel.params.len() + kernel.hidden.len());
        budget.declare(declared.sum::<usize>() + self.globals().len())
    }

    /// Takes the suffix of `label`, if it is stricter: a cubin does not always record its own.
    pub(crate) fn narrow(&mut self, label: Sm) {
        if let (Kind::Cubin, [Target::Sm(own)]) = (self.kind, self.targets())
            && own.number == label.number
            && own.scope < label.scope
        {
            Arc::make_mut(&mut self.contents).targets = vec![Target::Sm(label)];
        }
    }

    /// The image's format.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The image, aligned to 16 bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.storage[self.start..self.storage.len() - 1]
    }

    /// [`bytes`](Self::bytes) and one NUL, for a driver that takes no length.
    pub fn bytes_with_nul(&self) -> &[u8] {
        &self.storage[self.start..]
    }

    /// The text of PTX or source. It holds no NUL.
    pub fn text(&self) -> Option<&str> {
        self.kind
            .is_text()
            .then(|| str::from_utf8(self.bytes()).ok())?
    }

    /// The architectures it was built for: none for source and SPIR-V, several for a fatbin.
    pub fn targets(&self) -> &[Target] {
        &self.contents.targets
    }

    /// The version of PTX, of SPIR-V or of the code object format.
    pub fn version(&self) -> Option<Version> {
        self.contents.version
    }

    /// Whether this is an object file, which must be linked before it can be loaded.
    pub fn is_relocatable(&self) -> bool {
        self.contents.relocatable
    }

    /// The kernels it defines. A fatbin lists those of its first part. Source lists those that are
    /// written out in its own text, with no sizes, and with names that C++ may yet mangle.
    pub fn kernels(&self) -> &[Kernel] {
        &self.contents.kernels
    }

    /// The kernel of this name.
    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels().iter().find(|kernel| kernel.name == name)
    }

    /// The variables it defines in device memory.
    pub fn globals(&self) -> &[Global] {
        &self.contents.globals
    }

    /// The lines of a code object's `amdhsa.printf`.
    #[doc(hidden)]
    pub fn printf_formats(&self) -> &[Vec<u8>] {
        &self.contents.printf_formats
    }

    /// Whether its kernels may have variables that last between launches, with a symbol or without.
    #[doc(hidden)]
    pub fn has_variables(&self) -> bool {
        // PTX may also declare one inside a function, which is not read.
        let declares = || {
            let is_break = |c: &u8| c.is_ascii_whitespace() || b"{};".contains(c);
            let mut words = self.bytes().split(is_break).filter(|word| !word.is_empty());
            let mut previous: &[u8] = b"";
            words
                .any(|word| std::mem::replace(&mut previous, word) != b".ptr" && word == b".global")
        };
        self.contents.has_unnamed_variables
            || self.globals().iter().any(|global| !global.constant)
            || (self.kind == Kind::Ptx && declares())
    }

    /// The symbols of PTX or of a relocatable cubin that no image linked with it may also define.
    /// Those of `static`, `inline` and template definitions are not among them.
    pub fn exports(&self) -> &[String] {
        &self.contents.exports
    }

    /// The cubins and PTX inside a fatbin, unpacked.
    pub fn parts(&self) -> &[Image] {
        &self.parts
    }

    /// How well this image suits `device`, if it runs there at all. Higher is better.
    ///
    /// Machine code beats PTX. Among either, the narrowest and then the newest target wins.
    pub fn fitness(&self, device: &Target) -> Option<u32> {
        match (self.kind, self.targets()) {
            (Kind::Fatbin, _) => self
                .parts
                .iter()
                .filter_map(|part| part.fitness(device))
                .max(),
            (kind, [own]) => own.fitness(kind, device),
            _ => None,
        }
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.bytes() == other.bytes()
    }
}

impl Eq for Image {}

/// Names the format and targets: `PTX 8.0 for sm_80`.
impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_relocatable() {
            f.write_str("relocatable ")?;
        }
        write!(f, "{}", self.kind)?;
        match (self.kind, self.version()) {
            (Kind::CodeObject, Some(version)) => write!(f, " v{}", version.major)?,
            (_, Some(version)) => write!(f, " {version}")?,
            _ => {}
        }
        for (index, target) in self.targets().iter().enumerate() {
            write!(f, "{}{target}", if index == 0 { " for " } else { ", " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({self}, {} bytes)", self.bytes().len())
    }
}

fn decode(bytes: &[u8], budget: &mut Budget) -> Result<String> {
    let text = source::decode(bytes)?;
    // Latin-1 and UTF-16 may grow as they are decoded.
    budget.spend(text.len().saturating_sub(bytes.len() + 1) as u64)?;
    Ok(text)
}

fn check_start(kind: Kind, bytes: &[u8]) -> Result<()> {
    ensure!(
        kind::binary(bytes)? == Some(kind),
        "the data does not start like one"
    );
    Ok(())
}
