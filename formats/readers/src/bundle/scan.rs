//! Reading a file piece by piece, and only what some targets need.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt;
use std::path::Path;

use super::host::{self, Unit};
use super::{Bundle, Unpacker};
use crate::bytes::read_file;
use crate::limits::{self, Budget, MAX_LIBRARY_KIB, MAX_LIBRARY_SIZE};
use crate::{Image, Kind, Language, Result, Target, fatbin};

/// A fatbin that unpacks to more bytes than this is read one entry at a time.
const MAX_WHOLE: u64 = 256 << 20;

/// Which images to keep.
#[derive(Clone, Copy, Default)]
pub(super) enum Filter<'a> {
    #[default]
    All,
    BuiltFor(&'a [Target]),
    RunsOn(&'a Target),
}

impl Filter<'_> {
    fn keeps(self, kind: Kind, own: &Target) -> bool {
        match self {
            Self::All => true,
            Self::BuiltFor(wanted) => wanted.iter().any(|wanted| wanted.covers(own)),
            Self::RunsOn(device) => own.fitness(kind, device).is_some(),
        }
    }

    /// Checks an image, if it is kept. A fatbin loses its other entries before any is unpacked.
    pub(super) fn image(
        self,
        kind: Kind,
        bytes: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<Image>> {
        let mut bytes = Cow::from(bytes);
        if kind == Kind::Fatbin && !matches!(self, Self::All) {
            let mut entries = fatbin::entries(&bytes)?;
            entries.retain(|it| {
                (it.members.iter())
                    .any(|member| self.keeps(member.kind, &Target::Sm(member.target)))
            });
            if entries.is_empty() {
                return Ok(None);
            }
            bytes = fatbin::join(&entries)?.into();
        }
        let image = Image::check(kind, &bytes, budget)?;
        let is_kept = match image.targets() {
            [] => !matches!(self, Self::BuiltFor(_)),
            own => kind == Kind::Fatbin || self.keeps(kind, &own[0]),
        };
        Ok(is_kept.then_some(image))
    }
}

/// Reads a host library or archive of any size, as a small [`Bundle`] for each piece of its device
/// code. Any other file is one piece. The [`limits`] hold for each piece.
///
/// ```
/// use kernarg_formats::Scan;
///
/// let (file, targets) = (b".version 7.0 .target sm_70 .entry none() {}", ["sm_70".parse()?]);
/// for piece in Scan::new(file, "none.ptx".as_ref())?.built_for(&targets) {
///     assert_eq!(piece?.entries()[0].image.kernels()[0].name, "none");
/// }
/// # Ok::<(), kernarg_formats::Error>(())
/// ```
pub struct Scan<'a> {
    path: &'a Path,
    language: Option<Language>,
    filter: Filter<'a>,
    /// What is yet to be read, each with the unit that it is all or part of.
    pieces: VecDeque<(Option<Unit<'a>>, Cow<'a, [u8]>)>,
    remaining: u64,
    /// About how many bytes it took to unpack the units so far.
    cost: u64,
}

impl<'a> Scan<'a> {
    /// Finds the pieces in `bytes`, the content of the file `path`. A host file may have none.
    pub fn new(bytes: &'a [u8], path: &'a Path) -> Result<Self> {
        let mut scan = Self {
            path,
            language: None,
            filter: Filter::All,
            pieces: VecDeque::new(),
            remaining: 0,
            cost: 0,
        };
        if host::starts(bytes) {
            let units = host::units(bytes).map_err(|error| error.within(path.display()))?;
            (units.into_iter().rev())
                .for_each(|unit| scan.put_first(Some(unit), unit.bytes.into()));
        } else {
            scan.put_first(None, bytes.into());
        }
        Ok(scan)
    }

    /// Takes a source to be in `language`, whatever its extension.
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.language = Some(language);
        self
    }

    /// Keeps only the images that were built for one of `targets`. `sm_90` also stands for
    /// `sm_90a`, and `gfx90a` for `gfx90a:xnack-`.
    #[must_use]
    pub fn built_for(mut self, targets: &'a [Target]) -> Self {
        self.filter = Filter::BuiltFor(targets);
        self
    }

    /// The bytes of device code that are yet to be read.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    fn put_first(&mut self, unit: Option<Unit<'a>>, bytes: Cow<'a, [u8]>) {
        self.remaining += bytes.len() as u64;
        self.pieces.push_front((unit, bytes));
    }

    fn read(&mut self, unit: Option<Unit<'a>>, bytes: &[u8]) -> Result<Bundle> {
        // What runs on one device is to be loaded, so its fatbins stay whole.
        if !matches!(self.filter, Filter::RunsOn(_))
            && bytes.starts_with(&fatbin::MAGIC)
            && let Ok(entries @ [_, _, ..]) = fatbin::entries(bytes).as_deref()
            && entries
                .iter()
                .map(fatbin::Packed::size)
                .fold(0, u64::saturating_add)
                > MAX_WHOLE
        {
            for entry in entries
                .chunks(1)
                .rev()
                .filter(|it| !it[0].members.is_empty())
            {
                self.put_first(unit, fatbin::join(entry)?.into());
            }
            return Ok(Bundle::default());
        }
        let mut unpacker = Unpacker {
            path: Some(self.path),
            language: self.language,
            filter: self.filter,
            ..Unpacker::default()
        };
        let Some(unit) = unit else {
            return unpacker.file(bytes);
        };
        unit.read(bytes, &mut unpacker)?;
        self.cost += unpacker.budget.cost();
        Ok(unpacker.bundle)
    }
}

impl Iterator for Scan<'_> {
    type Item = Result<Bundle>;

    fn next(&mut self) -> Option<Self::Item> {
        let (unit, bytes) = self.pieces.pop_front()?;
        self.remaining -= bytes.len() as u64;
        let piece = self.read(unit, &bytes);
        Some(piece.map_err(|error| error.within(self.path.display())))
    }
}

impl fmt::Debug for Scan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scan({:?}, {} bytes to go)", self.path, self.remaining)
    }
}

impl Bundle {
    /// As [`open`](Self::open), but leaves out the images that do not run on `device`, and does not
    /// unpack them. That serves a library which has too much code for `open`.
    pub fn open_for(path: impl AsRef<Path>, device: &Target) -> Result<Self> {
        let path = path.as_ref();
        let bytes = read_file(path, MAX_LIBRARY_SIZE)?;
        let mut scan = Scan::new(&bytes, path)?;
        if scan.pieces.is_empty() {
            return Err(host::no_device_code().within(path.display()));
        }
        scan.filter = Filter::RunsOn(device);
        let mut all = Self::default();
        while let Some(piece) = scan.next() {
            let mut piece = piece?;
            let what = "the unpacked size in KiB of the images for one device";
            limits::within(what, scan.cost >> 10, MAX_LIBRARY_KIB)
                .map_err(|error| error.within(path.display()))?;
            all.entries.append(&mut piece.entries);
            all.others.append(&mut piece.others);
        }
        Ok(all)
    }
}
