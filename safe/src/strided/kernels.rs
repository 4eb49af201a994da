//! The copy kernel.

use bytemuck::Pod;

use super::device::Pitched;
use super::shape::Extent;
use crate::builtins::{Number, global_id, load_vector, store_vector};
use crate::{Grid, Queue, Result, Slice, SliceMut, kernel};

/// Each item moves one word. Pitches count words.
///
/// # Safety
/// The grid and the pitches keep inside both slices.
#[kernel]
unsafe fn copy_words<T: Number>(
    from: &[T],
    from_pitch: [usize; 2],
    to: &mut [T],
    to_pitch: [usize; 2],
) {
    let (x, y, z) = (global_id(0), global_id(1), global_id(2));
    // SAFETY: the caller's promise.
    unsafe {
        *to.get_unchecked_mut(z * to_pitch[1] + y * to_pitch[0] + x) =
            *from.get_unchecked(z * from_pitch[1] + y * from_pitch[0] + x);
    }
}

/// Each item moves four words, 16 bytes.
#[kernel]
fn copy_vectors(from: &[u32], from_pitch: [usize; 2], to: &mut [u32], to_pitch: [usize; 2]) {
    let (x, y, z) = (4 * global_id(0), global_id(1), global_id(2));
    let words = load_vector::<u32, 4>(from, z * from_pitch[1] + y * from_pitch[0] + x);
    store_vector(to, z * to_pitch[1] + y * to_pitch[0] + x, words);
}

/// Copies with the widest word that the addresses and pitches allow. Both ends are addressable.
pub(super) fn copy(
    queue: &Queue,
    from: Pitched<'_>,
    to: Pitched<'_>,
    extent: Extent,
) -> Result<()> {
    let mut sizes = extent.row_bytes() | 16;
    for end in [from, to] {
        // A `cl_mem` has no address, but starts aligned.
        let start = end
            .span
            .pointer()
            .map_or(end.span.offset, |pointer| pointer as usize);
        sizes |= start | end.pitch[0] | end.pitch[1];
    }
    let width = 1 << sizes.trailing_zeros();
    let grid = Grid::items([
        extent.row_bytes() / width,
        extent.counts[1],
        extent.counts[2],
    ]);
    match width {
        1 => launch::<u8>(queue, grid, from, to),
        2 => launch::<u16>(queue, grid, from, to),
        4 => launch::<u32>(queue, grid, from, to),
        8 => launch::<u64>(queue, grid, from, to),
        _ => {
            let ((from, from_pitch), (to, to_pitch)) = (words(from), words(to));
            copy_vectors::launch(
                queue,
                grid,
                from,
                from_pitch,
                SliceMut::exclusive(to),
                to_pitch,
            )
        }
    }
}

fn launch<T: Number + Pod>(
    queue: &Queue,
    grid: Grid,
    from: Pitched<'_>,
    to: Pitched<'_>,
) -> Result<()> {
    let ((from, from_pitch), (to, to_pitch)) = (words::<T>(from), words::<T>(to));
    // SAFETY: each span reaches from its box's first byte to its last, and the grid is the box.
    unsafe {
        copy_words::launch::<T>(
            queue,
            grid,
            from,
            from_pitch,
            SliceMut::exclusive(to),
            to_pitch,
        )
    }
}

fn words<T: Pod>(end: Pitched<'_>) -> (Slice<'_, T>, [usize; 2]) {
    let size = size_of::<T>();
    (
        Slice::new(end.span, end.span.bytes / size),
        end.pitch.map(|pitch| pitch / size),
    )
}
