//! Strided copies between buffers, and the choice of path.

use std::fmt;

use kernarg_hal::backend::{BoxCopy, MemoryKind};
use kernarg_hal::{Result, bail};

use super::host::{self, HostBox};
use super::kernels;
use super::size::BoxSize;
use crate::memory::Span;
use crate::queue::RecordEvent;
use crate::trace::Label;
use crate::{Buffer, DeviceKind, ErrorKind, Queue};

/// Rows of this many bytes keep a copy engine at the bus's speed.
const WIDE_ROW: usize = 2048;
/// Up to this many rows, a command for each is cheaper than compiling a kernel for a CPU.
const FEW_ROWS: usize = 64;

/// A way to copy a box, for [`Queue::copy_box_by`]. A box with no gaps is always one linear copy.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum CopyPath {
    /// Whichever suits the shape and the device.
    Fastest,
    /// A kernel of kernarg's.
    Kernel,
    /// The driver's 2D or 3D copy.
    Vendor,
    /// A linear copy for each row.
    Rows,
}

/// A box in a buffer. The span reaches from its first byte to its last.
#[derive(Clone, Copy)]
pub(super) struct Pitched<'a> {
    pub(super) span: Span<'a>,
    /// The bytes from one row to the next, and from one plane to the next.
    pub(super) pitch: [usize; 2],
}

impl<'a> Pitched<'a> {
    pub(super) fn of<T, const N: usize>(span: Span<'a>, strides: [usize; N]) -> Self {
        // The strides of an empty view may be anything.
        let pitch = [1, 2].map(|axis| {
            strides
                .get(axis)
                .map_or(0, |stride| stride.wrapping_mul(size_of::<T>()))
        });
        Self { span, pitch }
    }

    pub(super) fn dense(span: Span<'a>, extent: BoxSize) -> Self {
        Self {
            span: span.part(0, extent.bytes()),
            pitch: extent.dense(),
        }
    }

    /// The box of `extent` at `origin`, which lies inside this one.
    pub(super) fn part(self, [x, y, z]: [usize; 3], extent: BoxSize) -> Self {
        let offset = x * extent.element + y * self.pitch[0] + z * self.pitch[1];
        Self {
            span: self.span.part(offset, extent.span_len(self.pitch)),
            ..self
        }
    }

    pub(super) fn read_only(self) -> Self {
        Self {
            span: self.span.read_only(),
            ..self
        }
    }
}

impl fmt::Debug for Pitched<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pitched")
            .field("device", self.span.device())
            .field("pitch", &self.pitch)
            .finish()
    }
}

impl Queue {
    pub(super) fn copy_between_buffers(
        &self,
        path: CopyPath,
        from: Pitched<'_>,
        to: Pitched<'_>,
        extent: BoxSize,
    ) -> Result<()> {
        if from.span.device() == self.device() && to.span.device() == self.device() {
            return self.copy_pitched(path, from, to, extent);
        }
        self.live("a copy between devices")?;
        // Only dense bytes cross between devices, so each end packs or unpacks its own.
        let (reader, writer) = (self.on(from.span.device())?, self.on(to.span.device())?);
        let scratch = |queue: &Self, end: Pitched<'_>| {
            (!extent.is_dense(end.pitch))
                .then(|| queue.scratch(extent))
                .transpose()
        };
        let (mut packed, mut arrived) = (scratch(&reader, from)?, scratch(&writer, to)?);
        let packed = packed
            .as_mut()
            .map(|packed| Pitched::dense(packed.as_mut_slice().span(), extent));
        let arrived = arrived
            .as_mut()
            .map(|arrived| Pitched::dense(arrived.as_mut_slice().span(), extent));
        if let Some(packed) = packed {
            reader.copy_pitched(path, from, packed, extent)?;
        }
        self.copy_bytes_across(
            packed.unwrap_or(from).span.read_only(),
            arrived.unwrap_or(to).span,
        )?;
        arrived.map_or(Ok(()), |arrived| {
            writer.copy_pitched(path, arrived.read_only(), to, extent)
        })
    }

    fn scratch(&self, extent: BoxSize) -> Result<Buffer<u8>> {
        // SAFETY: each caller copies the whole box into it before reading it.
        unsafe { self.uninit(extent.bytes()) }
    }

    /// Both ends are of this queue's device.
    pub(super) fn copy_pitched(
        &self,
        path: CopyPath,
        mut from: Pitched<'_>,
        mut to: Pitched<'_>,
        extent: BoxSize,
    ) -> Result<()> {
        let (extent, pitches) = extent.merged([from.pitch, to.pitch]);
        [from.pitch, to.pitch] = pitches;
        if extent.rows() == 1 {
            return self.copy_bytes(from.span, to.span);
        }
        if let (Some(source), Some(destination)) = (from.span.pinned(), to.span.pinned()) {
            self.live("a copy between two pinned buffers")?;
            self.read_on_host(from.span)?;
            // The span has gaps, which keep what they hold.
            self.read_on_host(to.span)?;
            to.span.wait_and_report(None)?;
            let (from, to) = (
                HostBox::pitched(source, extent, from.pitch),
                HostBox::pitched(destination, extent, to.pitch),
            );
            // SAFETY: both boxes are borrowed and idle, the second exclusively.
            return unsafe { host::copy(from, to, extent) };
        }
        let candidates = match path {
            CopyPath::Fastest => self.paths_for(from, to, extent),
            _ => std::slice::from_ref(&path),
        };
        for candidate in candidates {
            let taken = match candidate {
                CopyPath::Kernel => self.copy_by_kernel(from, to, extent)?,
                CopyPath::Vendor => self.copy_by_vendor(from, to, extent)?,
                _ => self.copy_by_rows(from, to, extent).map(|()| true)?,
            };
            if taken {
                return Ok(());
            }
        }
        bail!(
            Unsupported,
            "the path {path:?} cannot copy this box on {}",
            self.device()
        );
    }

    /// The paths to try, fastest first.
    fn paths_for(
        &self,
        from: Pitched<'_>,
        to: Pitched<'_>,
        extent: BoxSize,
    ) -> &'static [CopyPath] {
        use CopyPath::{Kernel, Rows, Vendor};
        let on_host = |end: Pitched<'_>| {
            end.span
                .lease()
                .is_some_and(|lease| lease.kind == MemoryKind::Pinned)
        };
        match self.device().properties().kind {
            DeviceKind::Gpu if (on_host(from) || on_host(to)) && extent.row_bytes() >= WIDE_ROW => {
                &[Vendor, Kernel, Rows]
            }
            DeviceKind::Gpu => &[Kernel, Vendor, Rows],
            _ if extent.rows() <= FEW_ROWS => &[Vendor, Rows],
            _ => &[Vendor, Kernel, Rows],
        }
    }

    fn copy_by_kernel(&self, from: Pitched<'_>, to: Pitched<'_>, extent: BoxSize) -> Result<bool> {
        if let Some(unreachable) = [from, to]
            .into_iter()
            .find(|end| end.span.address().is_none())
        {
            if !extent.is_dense(unreachable.pitch) {
                return Ok(false);
            }
            let mut scratch = self.scratch(extent)?;
            let packed = Pitched::dense(scratch.as_mut_slice().span(), extent);
            if from.span.address().is_none() {
                self.copy_bytes(from.span, packed.span)?;
                return self.copy_by_kernel(packed.read_only(), to, extent);
            }
            let taken = self.copy_by_kernel(from, packed, extent)?;
            return if taken {
                self.copy_bytes(packed.span.read_only(), to.span)
                    .map(|()| true)
            } else {
                Ok(false)
            };
        }
        match kernels::copy(self, from, to, extent) {
            // A device with no compiler can still copy.
            Err(error) if matches!(error.kind(), ErrorKind::NoRuntime | ErrorKind::Unsupported) => {
                Ok(false)
            }
            result => result.map(|()| true),
        }
    }

    fn copy_by_vendor(&self, from: Pitched<'_>, to: Pitched<'_>, extent: BoxSize) -> Result<bool> {
        // A fill reads one row again and again, which no driver's call does.
        if self.is_recording() || self.is_captured()? || from.pitch.contains(&0) {
            return Ok(false);
        }
        let copy = BoxCopy {
            from: from.span.place(),
            from_pitch: from.pitch,
            to: to.span.place(),
            to_pitch: to.pitch,
            extent: [extent.row_bytes(), extent.counts[1], extent.counts[2]],
        };
        let (accesses, mut taken) = (
            [from, to].into_iter().filter_map(|end| end.span.access()),
            false,
        );
        // SAFETY: the spans hold both boxes, which share no byte, and the accesses keep them alive.
        let call = || unsafe { self.backend().copy_box(&copy) };
        let label = |&done: &bool| done.then(|| Label::copy_box(&copy));
        let submit =
            || (self.timeline().traced(self.backend(), call, label)).map(|done| taken = done);
        self.timeline()
            .enqueue(accesses, RecordEvent::IfShared, submit)?;
        Ok(taken)
    }

    fn copy_by_rows(&self, from: Pitched<'_>, to: Pitched<'_>, extent: BoxSize) -> Result<()> {
        let mut rows = extent.pieces(extent.row_bytes());
        rows.try_for_each(|(origin, row)| {
            self.copy_bytes(from.part(origin, row).span, to.part(origin, row).span)
        })
    }

    /// Fills the first row, and repeats it through the rest of its plane and then the other planes.
    pub(super) fn fill_pitched(
        &self,
        mut to: Pitched<'_>,
        extent: BoxSize,
        element: &[u8],
    ) -> Result<()> {
        let (extent, [pitch]) = extent.merged([to.pitch]);
        to.pitch = pitch;
        let [width, rows, planes] = extent.counts;
        let sized = |counts| BoxSize { counts, ..extent };
        self.fill_bytes(to.part([0; 3], sized([width, 1, 1])).span, element)?;
        for (origin, counts) in [
            ([0, 1, 0], [width, rows - 1, 1]),
            ([0, 0, 1], [width, rows, planes - 1]),
        ] {
            if !counts.contains(&0) {
                let first_row = Pitched {
                    pitch: [0; 2],
                    ..to
                }
                .read_only()
                .part([0; 3], sized(counts));
                self.copy_pitched(
                    CopyPath::Fastest,
                    first_row,
                    to.part(origin, sized(counts)),
                    sized(counts),
                )?;
            }
        }
        Ok(())
    }
}
