//! The tree behind a [`Code`](super::Code).

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use kernarg_hal::{Error, Explain, Result};
use kernarg_readers::source::{Expanded, Preprocessor};
use kernarg_readers::{Entry, Image, Kind, Settings};

#[derive(Clone, Debug)]
pub(super) enum Node {
    Piece(Box<Piece>),
    Group(Join, Vec<Node>),
    /// Modules that are loaded side by side, each with its name.
    Modules(Vec<(String, Node)>),
    /// What a builder method could not do, kept until there is a `Result` to put it in.
    Failed(Error),
}

/// How the members of a group make a module.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Join {
    /// The first that suits the device.
    First,
    /// The one that suits it best.
    Best,
    /// All of them, linked.
    Link,
}

impl Node {
    pub(super) fn edit(&mut self, change: &mut impl FnMut(&mut Piece)) {
        match self {
            Self::Piece(piece) => change(piece),
            Self::Group(_, members) => members.iter_mut().for_each(|member| member.edit(change)),
            Self::Modules(members) => members.iter_mut().for_each(|(_, it)| it.edit(change)),
            Self::Failed(_) => {}
        }
    }

    /// The best of these alternatives, each of which is a run of linked entries.
    pub(super) fn best_of(alternatives: &[&[Entry]]) -> Self {
        let leaf = |entry| Self::Piece(Box::new(Piece::from_entry(entry)));
        let alternatives = alternatives.iter().map(|entries| match entries {
            [entry] => leaf(entry),
            _ => Self::Group(Join::Link, entries.iter().map(leaf).collect()),
        });
        Self::Group(Join::Best, alternatives.collect())
    }

    /// Its images and their parts.
    pub(super) fn images(&self) -> Vec<&Image> {
        match self {
            Self::Piece(piece) => match &piece.body {
                Body::Image(image) => image.parts().iter().chain([image]).collect(),
                _ => Vec::new(),
            },
            Self::Group(_, members) => members.iter().flat_map(Self::images).collect(),
            Self::Modules(members) => members.iter().flat_map(|(_, it)| it.images()).collect(),
            Self::Failed(_) => Vec::new(),
        }
    }

    /// Puts the module `name` in the place of each set of modules, and tells whether there was one.
    pub(super) fn keep_module(&mut self, name: &str) -> bool {
        match self {
            Self::Group(_, members) => {
                let kept = members.iter_mut().map(|member| member.keep_module(name));
                kept.filter(|kept| *kept).count() > 0
            }
            Self::Modules(members) => {
                let named = members.drain(..).filter(|(own, _)| own == name);
                let kept: Vec<_> = named.map(|(_, member)| member).collect();
                let is_found = !kept.is_empty();
                *self = Self::Group(Join::First, kept);
                is_found
            }
            _ => false,
        }
    }
}

/// One source or image.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) name: String,
    pub(super) body: Body,
    /// Where the file lay, for its quoted includes.
    pub(super) folder: Option<PathBuf>,
    pub(super) preprocessor: Preprocessor,
    pub(super) settings: Settings,
}

#[derive(Clone)]
pub(super) enum Body {
    Image(Image),
    /// Text that is not what it was said to be. Only a device that wants it gets the error.
    Broken(Kind, Error),
    /// An OpenCL program binary that the user vouches for.
    Vendor(Arc<[u8]>),
}

impl Piece {
    pub(super) fn new(name: String, body: Body) -> Self {
        Self {
            name,
            body,
            folder: None,
            preprocessor: Preprocessor::default(),
            settings: Settings::default(),
        }
    }

    pub(super) fn from_entry(entry: &Entry) -> Self {
        Self {
            settings: entry.settings.clone(),
            ..Self::new(entry.name.clone(), Body::Image(entry.image.clone()))
        }
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        match &self.body {
            Body::Image(image) => Some(image.kind()),
            Body::Broken(kind, _) => Some(*kind),
            Body::Vendor(_) => None,
        }
    }

    /// `None` for a vendor's binary.
    pub(super) fn image(&self) -> Result<Option<&Image>> {
        self.bytes()?;
        Ok(match &self.body {
            Body::Image(image) => Some(image),
            _ => None,
        })
    }

    pub(super) fn bytes(&self) -> Result<&[u8]> {
        match &self.body {
            Body::Image(image) => Ok(image.bytes()),
            Body::Broken(_, error) => Err(error.clone().context(&self.name)),
            Body::Vendor(bytes) => Ok(bytes),
        }
    }

    /// The text with its defines and headers folded in, if this is source.
    pub(super) fn expand(&self) -> Result<Option<Expanded>> {
        let Body::Image(image) = &self.body else {
            return Ok(None);
        };
        let Some(text) = image.text().filter(|_| image.kind().is_source()) else {
            return Ok(None);
        };
        Ok(Some(self.preprocessor.expand(
            &self.name,
            text,
            self.folder.as_deref(),
        )?))
    }
}

impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Image(image) => write!(f, "{image}"),
            Self::Broken(kind, _) => write!(f, "{kind}"),
            Self::Vendor(_) => f.write_str("OpenCL program binary"),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:?})", self.name.escape_debug(), self.body)
    }
}
