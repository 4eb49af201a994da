//! Reductions by an operator that need not commute.
//!
//! A long row is cut into *pieces*, whose totals a second launch reduces in turn.

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, device, kernel};

use crate::parts::{Part, ROUND, part_len, rounds, then, total_of_run, zeroed};
use crate::style::{ITEMS, SUBGROUPS, Style, run_length};

/// Cuts `x` into as many rows as there are `results`.
pub(super) fn fold_rows<T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: Slice<'_, T>,
    results: SliceMut<'_, T>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (rows, style) = (results.len(), Style::of(queue, size_of::<T>()));
    let first = Cut::new::<T>(style, rows, x.len() / rows.max(1));
    if first.pieces == 1 {
        return first.launch(queue, x, results, Some(initial), op);
    }
    let mut totals = queue.unzeroed(rows * first.pieces)?;
    first.launch(queue, x, totals.as_mut_slice(), None, op)?;
    let second = Cut::whole::<T>(style, first.pieces);
    second.launch(queue, totals.as_slice(), results, Some(initial), op)
}

/// About as many pieces as a GPU is given, where its rows are long enough.
const PIECES: usize = 8192;

/// How rows are cut.
#[device]
#[derive(Clone, Copy)]
struct Cut {
    width: usize,
    /// The pieces of a row, and their length.
    pieces: usize,
    piece: usize,
    /// The subgroups that share a piece. With none, an item takes it alone.
    team: usize,
}

impl Cut {
    fn new<T>(style: Style, rows: usize, width: usize) -> Self {
        let tile = SUBGROUPS * part_len::<T>();
        let piece = match style {
            Style::Runs => match run_length(rows * width) {
                // The few pieces of a narrower row would leave most lanes of a vector idle.
                run if width <= 16 * run => width.max(1),
                run => run,
            },
            _ => (rows * width / PIECES).max(1).next_multiple_of(tile),
        };
        let pieces = width.div_ceil(piece).max(1);
        Self {
            width,
            pieces,
            ..Self::whole::<T>(style, piece.min(width))
        }
    }

    /// One piece for each row.
    fn whole<T>(style: Style, width: usize) -> Self {
        let team = match style {
            _ if style == Style::Runs || width < ROUND / 4 => 0,
            _ if width <= 2 * part_len::<T>() => 1,
            _ => SUBGROUPS,
        };
        Self {
            width,
            pieces: 1,
            piece: width,
            team,
        }
    }

    fn launch<T: Value + Pod, F: Fn(T, T) -> T + 'static>(
        self,
        queue: &Queue,
        x: Slice<'_, T>,
        out: SliceMut<'_, T>,
        initial: Option<T>,
        op: impl Portable<F>,
    ) -> Result<()> {
        if let Some(teams) = SUBGROUPS.checked_div(self.team) {
            let grid = Grid::groups(out.len().div_ceil(teams), ITEMS);
            return reduce_tiles::launch(queue, grid, self, x, out, initial, op);
        }
        // Rows of one piece are the runs of one long row, so that neighbouring items take neighbouring rows.
        let (grid, width) = match self.pieces {
            1 => (Grid::items(out.len()), x.len()),
            pieces => (Grid::items([pieces, out.len() / pieces]), self.width),
        };
        reduce_runs::launch(queue, grid, width, self.piece, x, out, initial, op)
    }
}

#[device]
impl Cut {
    /// Where a piece starts and ends. They are numbered through all rows.
    fn bounds(self, piece: usize) -> (usize, usize) {
        // A division is a good part of a small reduction's time.
        let row = if self.pieces == 1 {
            piece
        } else {
            piece / self.pieces
        };
        let (row, along) = (row * self.width, (piece - row * self.pieces) * self.piece);
        (row + along, row + self.width.min(along + self.piece))
    }
}

/// An item takes one `run` along x, of one row along y.
#[kernel]
fn reduce_runs<T: Value + Pod>(
    width: usize,
    run: usize,
    x: &[T],
    out: &mut [T],
    initial: Option<T>,
    op: impl Fn(T, T) -> T,
) {
    let (row, start) = (&x[global_id(1) * width..][..width], global_id(0) * run);
    let own = (run > 0).then(|| total_of_run(start, width.min(start + run), |i| row[i], &op));
    if let Some(total) = own.map(|own| then(initial, own, &op)).or(initial) {
        out[global_id(1) * global_size(0) + global_id(0)] = total;
    }
}

/// Without the hint, a driver saves registers by not having all of a part's loads under way at once.
#[kernel(group_size = ITEMS, resident_groups = if size_of::<T>() <= 8 { 4 } else { 2 })]
fn reduce_tiles<T: Value + Pod>(
    cut: Cut,
    x: &[T],
    out: &mut [T],
    initial: Option<T>,
    op: impl Fn(T, T) -> T,
) {
    let (piece, member, share) = match cut.team {
        1 => (group_id(0) * SUBGROUPS + subgroup_id(), 0, cut.piece),
        _ => (group_id(0), subgroup_id(), cut.piece.div_ceil(SUBGROUPS)),
    };
    let (start, end) = if piece < out.len() {
        cut.bounds(piece)
    } else {
        (0, 0)
    };
    let parts = share.div_ceil(const { part_len::<T>() });
    let share = parts * const { part_len::<T>() };

    let (mut total, lift) = (None, |x: T, _: usize| x);
    for n in 0..parts {
        let first = start + member * share + n * const { part_len::<T>() };
        let part = Part::new(first, const { part_len::<T>() }, end.min(x.len()));
        if part.is_whole::<T>() {
            let whole = part.whole::<T>();
            let vectors = whole.load_all(whole.of(x));
            #[unroll]
            for round in 0..const { rounds::<T>() } {
                whole.add_round(&mut total, round, vectors[round], &lift, &op);
            }
        } else {
            part.add_in_turn(&mut total, part.of(x), &lift, &op);
        }
    }
    let (totals, has_total) = (
        shared_unzeroed::<[T; SUBGROUPS]>(),
        shared_unzeroed::<[u32; SUBGROUPS]>(),
    );
    if lane_id() == 0 {
        totals[subgroup_id()] = total.unwrap_or(zeroed());
        has_total[subgroup_id()] = u32::from(total.is_some() && member > 0);
    }
    barrier();
    if let Some(mut total) = total.filter(|_| member == 0 && lane_id() == 0) {
        // A subgroup that has a piece to itself has none for the others.
        let (totals, has_total) = (*totals, *has_total);
        for other in 1..SUBGROUPS {
            if has_total[other] != 0 {
                total = op(total, totals[other]);
            }
        }
        out[piece] = then(initial, total, &op);
    }
}
