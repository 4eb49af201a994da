//! Histograms.

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, closure, device, kernel};

use crate::elements::{self, each};
use crate::style::{ITEMS, Style};

/// Sets `counts[n]` to the number of elements that equal `n`. An element outside `counts` is a fault.
///
/// # Errors
/// - `OutOfRange`: a count could overflow, since `x` is longer than the greatest `C`.
/// - `Unsupported`: `C` has 64 bits, and the device no atomics of that size.
#[doc(alias = "bincount")]
pub fn histogram<'a, 'b, I: Integer, C: Integer + Atomic>(
    queue: &Queue,
    x: impl Into<Slice<'a, I>>,
    counts: impl Into<SliceMut<'b, C>>,
) -> Result<()> {
    histogram_by(queue, x, counts, closure!(|x: I| Some(x.cast::<usize>())))
}

/// As [`histogram`], of the bins that `bin` gives. An element for which it gives none is not counted.
///
/// ```
/// use kernarg::{Device, closure};
///
/// let queue = Device::best()?.queue()?;
/// let (x, mut counts) = (queue.upload(&[0.1f32, 0.9, 0.8, 7.0, f32::NAN])?, queue.zeros::<u32>(4)?);
/// let quarter = closure!(|x: f32| (0.0..1.0).contains(&x).then_some((4.0 * x) as usize));
/// kernarg_algorithms::histogram_by(&queue, &x, &mut counts, quarter)?;
/// assert_eq!(queue.download(&counts)?, [1, 0, 0, 2]);
/// # Ok::<(), kernarg::Error>(())
/// ```
pub fn histogram_by<
    'a,
    'b,
    T: Value + Pod,
    C: Integer + Atomic,
    F: Fn(T) -> Option<usize> + 'static,
>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    counts: impl Into<SliceMut<'b, C>>,
    bin: impl Portable<F>,
) -> Result<()> {
    let (x, mut counts) = (x.into(), counts.into());
    if x.len() as u64 > C::MAX.cast() {
        refuse!(
            OutOfRange,
            "`x` has {} elements, and a count can hold only {}",
            x.len(),
            C::MAX
        );
    }
    queue.fill(&mut counts, C::ZERO)?;
    match grid_with_shared_bins(queue, x.len(), counts.len()) {
        Some(grid) => count_elements::launch::<T, C, F, true>(queue, grid, x, counts, bin),
        None => {
            count_elements::launch::<T, C, F, false>(queue, elements::grid(x.len()), x, counts, bin)
        }
    }
}

#[kernel]
fn count_elements<
    T: Value + Pod,
    C: Integer + Atomic,
    F: Fn(T) -> Option<usize>,
    const SHARES: bool,
>(
    x: &[T],
    counts: &mut [C],
    bin: F,
) {
    tally::<T, C, SHARES>(x, counts, bin);
}

/// The most bins of which each group keeps its own copy, and the elements that it counts into them.
const SHARED_BINS: usize = 4096;
const PER_GROUP: usize = 16 * SHARED_BINS;

/// The grid for a [`tally`] that `SHARES`, where that pays. The other kind takes that of [`each`].
pub(crate) fn grid_with_shared_bins(queue: &Queue, len: usize, bins: usize) -> Option<Grid> {
    let pays = Style::of(queue, size_of::<u32>()) != Style::Runs && bins <= SHARED_BINS;
    let groups = len
        .div_ceil(PER_GROUP)
        .max(len.div_ceil(SHARED_BINS).min(1024));
    pays.then(|| Grid::groups(groups, ITEMS).shared_memory(4 * bins))
}

/// Adds one to the bin of each element. If it `SHARES`, each group counts in shared memory first.
#[device]
pub(crate) fn tally<T: Value + Pod, C: Integer + Atomic, const SHARES: bool>(
    x: &[T],
    counts: &mut [C],
    bin: impl Fn(T) -> Option<usize>,
) {
    if SHARES {
        let own = shared_slice::<u32>();
        for start in (4 * global_id(0)..x.len()).step_by(4 * global_size(0)) {
            let mut count = |element: T| {
                if let Some(bin) = bin(element) {
                    atomic_add(&mut own[bin], 1);
                }
            };
            match start + 4 <= x.len() {
                true => load_vector::<T, 4>(x, start)
                    .into_iter()
                    .for_each(&mut count),
                false => x[start..].iter().copied().for_each(&mut count),
            }
        }
        barrier();
        for bin in (local_id(0)..own.len()).step_by(local_size(0)) {
            if own[bin] > 0 {
                atomic_add(&mut counts[bin], own[bin].cast());
            }
        }
    } else {
        each(
            x.len(),
            |i| x[i],
            |_, element| {
                if let Some(bin) = bin(element) {
                    atomic_add(&mut counts[bin], C::ONE);
                }
            },
        );
    }
}
