//! A *sweep* tells each element what all those before it add up to. Scans and selections are sweeps.
//!
//! In [tiles](Style::Tiles) it is one launch, whose groups pass their totals on through a [tree]. In
//! [runs](Style::Runs) it is three: the totals of the runs, a scan of those, and the elements again.

pub(crate) mod tree;

use kernarg::builtins::{Value, global_id, group_id};
use kernarg::{Buffer, Grid, Pod, Queue, Result, device};

use crate::parts::part_len;
use crate::style::{EMULATION, ITEMS, SUBGROUPS, Style, run_length};

/// The passes, one of which is the last generic argument of a sweep's kernel.
pub(crate) const TILES: u8 = 0;
pub(crate) const TOTALS_OF_RUNS: u8 = 1;
pub(crate) const SCAN_OF_TOTALS: u8 = 2;
pub(crate) const RUNS: u8 = 3;

pub(crate) const fn group_size(pass: u8) -> usize {
    if pass == TILES { ITEMS } else { 32 }
}

/// Queues the passes of a kernel whose first parameters are a [`Plan`], the totals of the runs, and the tree.
/// It sweeps `$len` elements of the type `$element`.
macro_rules! sweep {
    ($queue:expr, $len:expr, $element:ty, $holds:expr, $kernel:ident::<$($generic:tt),*>($($argument:expr),*)) => {{
        use $crate::sweep::{RUNS, SCAN_OF_TOTALS, Sweep, TILES, TOTALS_OF_RUNS};
        let Sweep { is_tiled, grid, plan, mut totals, mut tree } = Sweep::new::<$element>($queue, $len, $holds)?;
        if is_tiled {
            $kernel::launch::<$($generic,)* TILES>($queue, grid, plan, &mut totals, &mut tree, $($argument),*)
        } else {
            $kernel::launch::<$($generic,)* TOTALS_OF_RUNS>($queue, grid, plan, &mut totals, &mut tree, $($argument),*)?;
            let alone = kernarg::Grid::items(usize::from(totals.len() > 1));
            $kernel::launch::<$($generic,)* SCAN_OF_TOTALS>($queue, alone, plan, &mut totals, &mut tree, $($argument),*)?;
            $kernel::launch::<$($generic,)* RUNS>($queue, grid, plan, &mut totals, &mut tree, $($argument),*)
        }
    }};
}
pub(crate) use sweep;

/// What a kernel keeps in its shared slice, in the pass [`TILES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    Nothing,
    Tile,
}

/// The launches of one sweep, and their scratch memory. `A` is what elements add up to.
pub(crate) struct Sweep<A> {
    pub(crate) is_tiled: bool,
    pub(crate) grid: Grid,
    pub(crate) plan: Plan,
    pub(crate) totals: Buffer<A>,
    pub(crate) tree: Buffer<u64>,
}

impl<A: Value + Pod> Sweep<A> {
    pub(crate) fn new<T>(queue: &Queue, len: usize, holds: Holds) -> Result<Self> {
        let style = Style::of(queue, size_of::<T>().max(size_of::<A>()));
        let run = run_length(len);
        let (device, tile) = (queue.device().properties(), SUBGROUPS * part_len::<T>());
        let tiles = len.div_ceil(tile);
        let held = if holds == Holds::Tile {
            tile * size_of::<T>()
        } else {
            0
        };
        let is_tiled = style != Style::Runs
            && tiles <= tree::MAX_TILES
            && device.atomics_64
            && held + EMULATION <= device.max_shared_memory;
        let (grid, runs, words) = match is_tiled {
            true => (
                Grid::groups(tiles, ITEMS).shared_memory(held),
                0,
                tree::words::<A>(tiles),
            ),
            false => (Grid::items(len.div_ceil(run)), len.div_ceil(run), 0),
        };
        Ok(Self {
            is_tiled,
            grid,
            plan: Plan {
                run,
                #[cfg(feature = "testing")]
                is_reversed: style == Style::TilesInReverse,
            },
            totals: queue.unzeroed(runs)?,
            tree: queue.zeros(words)?,
        })
    }
}

/// Which elements fall to an item or a group.
#[device]
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    run: usize,
    #[cfg(feature = "testing")]
    is_reversed: bool,
}

#[device]
impl Plan {
    /// The group's tile.
    pub(crate) fn tile(self) -> usize {
        #[cfg(feature = "testing")]
        if self.is_reversed {
            return kernarg::builtins::group_count(0) - 1 - group_id(0);
        }
        group_id(0)
    }

    /// Where the item's run starts and ends, among `len` elements.
    pub(crate) fn run(self, len: usize) -> (usize, usize) {
        let start = global_id(0) * self.run;
        (start, len.min(start + self.run))
    }
}

/// Adds to each of `totals` all those before it.
#[device]
pub(crate) fn accumulate<A: Copy>(totals: &mut [A], op: &impl Fn(A, A) -> A) {
    let mut running = totals[0];
    for total in &mut totals[1..] {
        running = op(running, *total);
        *total = running;
    }
}
