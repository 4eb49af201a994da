//! Strided copies to, from and within host memory.

use super::device::{CopyPath, Pitched};
use super::size::BoxSize;
use crate::transfer::{run_jobs, threads_for};
use crate::{Queue, Result};

/// The most of a box that is in pinned memory at once.
const PIECE: usize = 32 << 20;
/// What one thread copies at a time.
const SHARE: usize = 1 << 20;

/// A box in host memory, with any strides.
#[derive(Clone, Copy, Debug)]
pub(super) struct HostBox {
    pub(super) start: *mut u8,
    /// In bytes.
    pub(super) strides: [isize; 3],
}

// SAFETY: it is an address that only `unsafe` calls follow.
unsafe impl Send for HostBox {}
// SAFETY: as above.
unsafe impl Sync for HostBox {}

impl HostBox {
    pub(super) fn pitched(start: *mut u8, extent: BoxSize, [row, plane]: [usize; 2]) -> Self {
        Self {
            start,
            strides: [extent.element, row, plane].map(|stride| stride as isize),
        }
    }

    /// A box of any extent, for reading, whose every element is `element`.
    pub(super) fn repeating(element: &[u8]) -> Self {
        Self {
            start: element.as_ptr().cast_mut(),
            strides: [0; 3],
        }
    }

    fn at(self, index: [usize; 3]) -> Self {
        let offset = (0..3)
            .map(|axis| index[axis] as isize * self.strides[axis])
            .sum();
        Self {
            start: self.start.wrapping_offset(offset),
            ..self
        }
    }

    fn has_whole_rows(&self, extent: BoxSize) -> bool {
        extent.counts[0] == 1 || self.strides[0] == extent.element as isize
    }

    fn is_dense(&self, extent: BoxSize) -> bool {
        self.has_whole_rows(extent)
            && extent.is_dense([self.strides[1] as usize, self.strides[2] as usize])
    }
}

/// # Safety
/// Both boxes have this extent and share no byte; `from` may be read and `to` written, and no two
/// elements of `to` coincide.
pub(super) unsafe fn copy(from: HostBox, to: HostBox, extent: BoxSize) -> Result<()> {
    // With no gaps at either end, the box is one long row.
    let (from, to, extent) = if from.is_dense(extent) && to.is_dense(extent) {
        let (row, _) = extent.merged([extent.dense()]);
        let whole = |end: HostBox| HostBox::pitched(end.start, row, row.dense());
        (whole(from), whole(to), row)
    } else {
        (from, to, extent)
    };
    let whole_rows = from.has_whole_rows(extent) && to.has_whole_rows(extent);
    run_jobs(
        threads_for(extent.bytes()),
        extent.pieces(SHARE),
        |pieces| {
            for (origin, piece) in pieces {
                let (from, to, [width, rows, planes]) =
                    (from.at(origin), to.at(origin), piece.counts);
                let (runs, bytes) = if whole_rows {
                    (1, piece.row_bytes())
                } else {
                    (width, piece.element)
                };
                for z in 0..planes {
                    for y in 0..rows {
                        for x in 0..runs {
                            // SAFETY: the run lies inside both boxes, and no other thread has it.
                            unsafe {
                                from.at([x, y, z])
                                    .start
                                    .copy_to_nonoverlapping(to.at([x, y, z]).start, bytes)
                            };
                        }
                    }
                }
            }
            Ok(())
        },
    )
}

impl Queue {
    /// Gathers the host's box into pinned memory, and has the device spread it out.
    ///
    /// # Safety
    /// `from` has this extent, and may be read.
    pub(super) unsafe fn write_box(
        &self,
        path: CopyPath,
        from: HostBox,
        to: Pitched<'_>,
        extent: BoxSize,
    ) -> Result<()> {
        self.device().check_owns("buffer", to.span.device())?;
        if from.is_dense(extent) && extent.is_dense(to.pitch) {
            // SAFETY: a dense box is that many bytes in a row.
            return self.write_bytes(
                unsafe { std::slice::from_raw_parts(from.start, extent.bytes()) },
                to.span,
            );
        }
        self.through_pinned(extent, |origin, piece, pinned, host| {
            // SAFETY: the piece lies inside the caller's box, and the pinned memory is idle and ours.
            unsafe { copy(from.at(origin), host, piece) }?;
            self.copy_pitched(path, pinned.read_only(), to.part(origin, piece), piece)
        })
    }

    /// Has the device gather its box into pinned memory, and spreads that out on the host.
    ///
    /// # Safety
    /// `to` has this extent and may be written, and no two of its elements coincide.
    pub(super) unsafe fn read_box(
        &self,
        path: CopyPath,
        from: Pitched<'_>,
        to: HostBox,
        extent: BoxSize,
    ) -> Result<()> {
        self.live("a copy to host memory")?;
        self.device().check_owns("buffer", from.span.device())?;
        if to.is_dense(extent) && extent.is_dense(from.pitch) {
            // SAFETY: a dense box is that many bytes in a row.
            return self.read_bytes(from.span, unsafe {
                std::slice::from_raw_parts_mut(to.start, extent.bytes())
            });
        }
        self.through_pinned(extent, |origin, piece, pinned, host| {
            self.copy_pitched(path, from.part(origin, piece), pinned, piece)?;
            pinned.span.wait_and_report(None)?;
            self.timeline().report_fault(self.timeline().completed())?;
            // SAFETY: the piece lies inside the caller's box, and has arrived in our pinned memory.
            unsafe { copy(host, to.at(origin), piece) }
        })
    }

    /// Gives `move_piece` each piece of a box, with idle pinned memory for it as both sides see it.
    fn through_pinned(
        &self,
        extent: BoxSize,
        move_piece: impl Fn([usize; 3], BoxSize, Pitched<'_>, HostBox) -> Result<()>,
    ) -> Result<()> {
        extent.pieces(PIECE).try_for_each(|(origin, piece)| {
            // SAFETY: `move_piece` writes all of it before reading it.
            let mut pinned = unsafe { self.pinned_uninit::<u8>(piece.bytes()) }?;
            let pinned = Pitched::dense(pinned.as_mut_slice().span(), piece);
            let start = pinned.span.host().unwrap_or_default();
            move_piece(
                origin,
                piece,
                pinned,
                HostBox::pitched(start, piece, pinned.pitch),
            )
        })
    }
}
