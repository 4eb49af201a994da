//! Work on each element by itself.

use std::array::from_fn;

use kernarg::builtins::{Integer, Value, global_id, global_size};
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, device, kernel};

use crate::arguments::check_len;

/// Sets `y[i]` to `f(x[i])`.
///
/// ```
/// use kernarg::{Device, closure};
///
/// let (queue, limit) = (Device::best()?.queue()?, 2.0);
/// let (x, mut y) = (queue.upload(&[1.5f32, 2.5])?, queue.zeros(2)?);
/// kernarg_algorithms::map(&queue, &x, &mut y, closure!(|x: f32| u8::from(x > limit)))?;
/// assert_eq!(queue.download(&y)?, [0, 1]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "transform")]
pub fn map<'a, 'b, T: Value + Pod, U: Value + Pod, F: Fn(T) -> U + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, U>>,
    f: impl Portable<F>,
) -> Result<()> {
    let (x, y) = (x.into(), y.into());
    check_len("y", y.len(), "`x` has", x.len())?;
    map_elements::launch(queue, grid(y.len()), x, y, f)
}

/// Sets `x[i]` to `f(x[i])`.
pub fn map_in_place<'a, T: Value + Pod, F: Fn(T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<SliceMut<'a, T>>,
    f: impl Portable<F>,
) -> Result<()> {
    let x = x.into();
    update_elements::launch(queue, grid(x.len()), x, f)
}

/// Sets `y[i]` to `f(a[i], b[i])`.
pub fn zip<
    'a,
    'b,
    'c,
    A: Value + Pod,
    B: Value + Pod,
    U: Value + Pod,
    F: Fn(A, B) -> U + 'static,
>(
    queue: &Queue,
    a: impl Into<Slice<'a, A>>,
    b: impl Into<Slice<'b, B>>,
    y: impl Into<SliceMut<'c, U>>,
    f: impl Portable<F>,
) -> Result<()> {
    let (a, b, y) = (a.into(), b.into(), y.into());
    check_len("b", b.len(), "`a` has", a.len())?;
    check_len("y", y.len(), "`a` has", a.len())?;
    zip_elements::launch(queue, grid(y.len()), a, b, y, f)
}

/// Sets `y[i]` to `f(i)`.
#[doc(alias("iota", "sequence", "from_fn"))]
pub fn tabulate<'a, T: Value + Pod, F: Fn(usize) -> T + 'static>(
    queue: &Queue,
    y: impl Into<SliceMut<'a, T>>,
    f: impl Portable<F>,
) -> Result<()> {
    let y = y.into();
    make_elements::launch(queue, grid(y.len()), y, f)
}

/// Sets `y[i]` to `x[indices[i]]`. An index outside `x` is a fault.
pub fn gather<'a, 'b, 'c, T: Value + Pod, I: Integer>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    indices: impl Into<Slice<'b, I>>,
    y: impl Into<SliceMut<'c, T>>,
) -> Result<()> {
    let (indices, y) = (indices.into(), y.into());
    check_len("y", y.len(), "`indices` has", indices.len())?;
    gather_elements::launch(queue, grid(y.len()), x.into(), indices, y)
}

/// Sets `y[indices[i]]` to `x[i]`. An index outside `y` is a fault.
///
/// Where an index occurs twice, each number in that element of `y` comes from any of the elements that are sent there.
pub fn scatter<'a, 'b, 'c, T: Value + Pod, I: Integer>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    indices: impl Into<Slice<'b, I>>,
    y: impl Into<SliceMut<'c, T>>,
) -> Result<()> {
    let (x, indices) = (x.into(), indices.into());
    check_len("indices", indices.len(), "`x` has", x.len())?;
    scatter_elements::launch(queue, grid(x.len()), x, indices, y.into())
}

/// The elements of one item. With fewer, too few loads are under way to fill a GPU's bus.
const PER_ITEM: usize = 4;

/// The grid for a kernel that calls [`each`]. Its items are a multiple of a cache line's elements.
pub(crate) fn grid(len: usize) -> Grid {
    Grid::items(len.div_ceil(PER_ITEM).next_multiple_of(32))
}

/// Calls `write(i, read(i))` for the item's share of the positions below `len`.
#[device]
pub(crate) fn each<T: Copy>(
    len: usize,
    read: impl Fn(usize) -> T,
    mut write: impl FnMut(usize, T),
) {
    let at = |n: usize| global_id(0) + n * global_size(0);
    if at(PER_ITEM - 1) < len {
        let all: [T; PER_ITEM] = from_fn(|n| read(at(n)));
        #[unroll]
        for n in 0..PER_ITEM {
            write(at(n), all[n]);
        }
    } else {
        #[unroll(1)]
        for n in 0..PER_ITEM - 1 {
            if at(n) < len {
                write(at(n), read(at(n)));
            }
        }
    }
}

#[kernel]
fn map_elements<T: Value + Pod, U: Value + Pod>(x: &[T], y: &mut [U], f: impl Fn(T) -> U) {
    each(x.len(), |i| x[i], |i, x| y[i] = f(x));
}

#[kernel]
fn update_elements<T: Value + Pod>(x: &mut [T], f: impl Fn(T) -> T) {
    each(x.len(), |_| (), |i, ()| x[i] = f(x[i]));
}

#[kernel]
fn zip_elements<A: Value + Pod, B: Value + Pod, U: Value + Pod>(
    a: &[A],
    b: &[B],
    y: &mut [U],
    f: impl Fn(A, B) -> U,
) {
    each(a.len(), |i| (a[i], b[i]), |i, (a, b)| y[i] = f(a, b));
}

#[kernel]
fn make_elements<T: Value + Pod>(y: &mut [T], f: impl Fn(usize) -> T) {
    each(y.len(), |_| (), |i, ()| y[i] = f(i));
}

#[kernel]
fn gather_elements<T: Value + Pod, I: Integer>(x: &[T], indices: &[I], y: &mut [T]) {
    each(
        indices.len(),
        |i| indices[i],
        |i, from| y[i] = x[from.cast::<usize>()],
    );
}

#[kernel]
fn scatter_elements<T: Value + Pod, I: Integer>(x: &[T], indices: &[I], y: &mut [T]) {
    each(
        x.len(),
        |i| (x[i], indices[i]),
        |_, (x, to)| y[to.cast::<usize>()] = x,
    );
}
