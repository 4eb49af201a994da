//! The timeline that `KERNARG_TRACE` asks for, and the user's ranges. See `docs/profiling.md`.
//!
//! Each queue and each thread of the host is a row of the timeline. A queue's [`Track`] times its
//! commands, a [`HostSlice`] times a call on the host, and [`file`] writes both.

mod file;
mod nvtx;
mod range;
mod track;

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use file::{Phase, TraceFile};
use kernarg_hal::backend::{BoxCopy, Command, Geometry, Place};
pub use range::TraceRange;
pub(crate) use track::Track;

/// Whether a timeline is being written. Queues are then made with timing.
pub(crate) fn is_on() -> bool {
    TraceFile::get().is_some()
}

/// What the timeline says of one piece of work.
pub(crate) struct Label {
    category: &'static str,
    name: Cow<'static, str>,
    details: Vec<(&'static str, Detail)>,
}

enum Detail {
    Count(usize),
    Sizes([u64; 3]),
    Names(Vec<Arc<str>>),
}

impl Label {
    fn new(category: &'static str, name: impl Into<Cow<'static, str>>) -> Self {
        Self {
            category,
            name: name.into(),
            details: Vec::new(),
        }
    }

    fn with(mut self, key: &'static str, detail: Detail) -> Self {
        self.details.push((key, detail));
        self
    }

    #[cold]
    pub(crate) fn launch(kernel: &str, geometry: Geometry) -> Self {
        Self::new("launch", kernel.to_owned())
            .with("items", Detail::Sizes(geometry.items))
            .with("group", Detail::Sizes(geometry.group.map(u64::from)))
    }

    /// A launch is nameless here, so kernels are labelled by [`Self::launch`].
    #[cold]
    pub(crate) fn command(command: &Command<'_>) -> Self {
        match *command {
            Command::Launch(launch) => Self::launch("", launch.geometry),
            Command::Copy { from, to, bytes } => Self::copy(from, to, bytes),
            Command::Fill { bytes, .. } => {
                Self::new("fill", "fill").with("bytes", Detail::Count(bytes))
            }
        }
    }

    fn copy(from: Place, to: Place, bytes: usize) -> Self {
        let name = match (from, to) {
            (Place::Device(_), Place::Device(_)) => "copy on device",
            (Place::Device(_), _) => "copy to host",
            _ => "copy to device",
        };
        Self::new("copy", name).with("bytes", Detail::Count(bytes))
    }

    pub(crate) fn copy_box(copy: &BoxCopy) -> Self {
        Self::copy(copy.from, copy.to, copy.extent.iter().product())
            .with("box", Detail::Sizes(copy.extent.map(|size| size as u64)))
    }

    pub(crate) fn replay(commands: usize) -> Self {
        Self::new("graph", "graph replay").with("commands", Detail::Count(commands))
    }

    pub(crate) fn foreign() -> Self {
        Self::new("external", "external work")
    }

    /// A wait, by the host or by another queue, for the queue of `track` or for a foreign event.
    pub(crate) fn wait(track: Option<&Track>) -> Self {
        let name = track.map_or_else(
            || "wait for an event".to_owned(),
            |track| format!("wait for {}", track.name()),
        );
        Self::new("wait", name)
    }

    /// A call that moves the bytes of a slice of the host's.
    pub(crate) fn transfer(name: &'static str, bytes: usize) -> Self {
        Self::new("transfer", name).with("bytes", Detail::Count(bytes))
    }

    pub(crate) fn load() -> Self {
        Self::new("load", "load code")
    }
}

/// Work of the calling thread's, which lasts until this is dropped.
pub(crate) struct HostSlice {
    file: &'static TraceFile,
    label: Label,
    start: Duration,
}

impl HostSlice {
    /// `None` if no timeline is being written.
    #[inline]
    pub(crate) fn begin(label: impl FnOnce() -> Label) -> Option<Self> {
        TraceFile::get().map(|file| Self {
            file,
            label: label(),
            start: file.now(),
        })
    }
}

impl Drop for HostSlice {
    fn drop(&mut self) {
        let phase = Phase::Lasts(self.file.now().saturating_sub(self.start));
        write_on_thread(self.file, phase, self.start, &self.label);
    }
}

/// Writes an event in the calling thread's row.
fn write_on_thread(file: &TraceFile, phase: Phase, at: Duration, label: &Label) {
    thread_local!(static ROW: Cell<Option<u64>> = const { Cell::new(None) });
    let mut batch = file.batch();
    let row = ROW
        .get()
        .unwrap_or_else(|| batch.add_row(std::thread::current().name().unwrap_or("thread"), None));
    ROW.set(Some(row));
    batch.add(row, phase, at, label);
    batch.write();
}
