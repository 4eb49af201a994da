//! Products on tensor cores.

use kernarg::builtins::tiles::{Factor, SharedTile, Tile, pipeline};
use kernarg::builtins::{Array3, Float, group_id};
use kernarg::{
    Buffer, Grid, Queue, Result, Runtime, Slice, SliceMut, View, ViewMut, device, kernel,
};

use super::Matmul;
use crate::elements::{each, grid};

/// What tensor cores multiply into sums of `f32`.
#[device]
pub trait Term: Float {
    fn add_product<const M: usize, const N: usize, const K: usize>(
        sums: &mut Tile<f32, M, N>,
        left: impl Factor<Self, M, K>,
        right: impl Factor<Self, K, N>,
    );
}

macro_rules! terms {
    ($($element:ty => $method:ident),*) => {$(
        #[device]
        impl Term for $element {
            fn add_product<const M: usize, const N: usize, const K: usize>(
                sums: &mut Tile<f32, M, N>,
                left: impl Factor<Self, M, K>,
                right: impl Factor<Self, K, N>,
            ) {
                sums.$method(left, right);
            }
        }
    )*};
}
terms!(f32 => add_product_tf32);
#[cfg(feature = "half")]
terms!(half::f16 => add_product, half::bf16 => add_product);

pub(super) fn multiply<T: Term>(
    queue: &Queue,
    shape: Matmul,
    a: Slice<'_, T>,
    b: Slice<'_, T>,
    c: SliceMut<'_, T>,
) -> Result<()> {
    let Matmul {
        m,
        n,
        k,
        batch,
        transposed,
        ..
    } = shape;
    let (mut padded_a, mut padded_b) = (None, None);
    let a = aligned(
        queue,
        a,
        if transposed[0] {
            [m, k, batch]
        } else {
            [k, m, batch]
        },
        &mut padded_a,
    )?;
    let b = aligned(
        queue,
        b,
        if transposed[1] {
            [k, n, batch]
        } else {
            [n, k, batch]
        },
        &mut padded_b,
    )?;
    let c = c.view_mut([n, m, batch])?;

    // The largest tiles are fastest, once four steps of them fit and they give most compute units work.
    let device = queue.device().properties();
    let suits = |rows: usize, columns: usize, steps: usize| {
        steps * (rows + columns) * 128 <= device.max_shared_memory
            && shape.fills([rows, columns], device.compute_units)
    };
    if const { size_of::<T>() == 2 } && suits(128, 256, 4) {
        launch::<T, 128, 256, 64, 256>(queue, transposed, a, b, c)
    } else if suits(128, 128, 2) {
        launch::<T, 128, 128, 32, 256>(queue, transposed, a, b, c)
    } else {
        launch::<T, 64, 64, 32, 128>(queue, transposed, a, b, c)
    }
}

/// The bytes that a row must be aligned to for a tile to be fetched ahead.
const ALIGNMENT: usize = 16;

/// The fewest columns and elements of a factor that is worth a copy.
const WORTH_PADDING: (usize, usize) = (64, 1 << 16);

/// `x` with this shape, or if its rows are not aligned, a copy that is `padded` with columns of zeros. On CUDA, fetching
/// such rows would take several times as long.
fn aligned<'a, T: Float>(
    queue: &Queue,
    x: Slice<'a, T>,
    shape: [usize; 3],
    padded: &'a mut Option<Buffer<T>>,
) -> Result<View<'a, T, 3>> {
    let [width, height, depth] = shape;
    let pitch = width.next_multiple_of(ALIGNMENT / size_of::<T>());
    let pays = x.device().runtime() == Runtime::Cuda
        && width >= WORTH_PADDING.0
        && x.len() >= WORTH_PADDING.1;
    if !pays || (pitch == width && x.address()?.is_multiple_of(ALIGNMENT as u64)) {
        return x.view(shape);
    }
    let copy = padded.insert(queue.unzeroed(pitch * height * depth)?);
    pad_rows::launch(queue, grid(copy.len()), x, width, &mut *copy, pitch)?;
    copy.view([pitch, height, depth])
}

#[kernel]
fn pad_rows<T: Float>(x: &[T], width: usize, y: &mut [T], pitch: usize) {
    let read = |at: usize| {
        if at % pitch < width {
            x[at / pitch * width + at % pitch]
        } else {
            T::ZERO
        }
    };
    each(y.len(), read, |at, element| y[at] = element);
}

fn launch<T: Term, const M: usize, const N: usize, const K: usize, const ITEMS: usize>(
    queue: &Queue,
    transposed: [bool; 2],
    a: View<'_, T, 3>,
    b: View<'_, T, 3>,
    c: ViewMut<'_, T, 3>,
) -> Result<()> {
    let [n, m, batch] = c.shape();
    let grid = Grid::groups([n.div_ceil(N), m.div_ceil(M), batch], [ITEMS, 1, 1]);
    let launch = match transposed {
        [false, false] => multiply_tiles::launch::<T, M, N, K, ITEMS, false, false>,
        [false, true] => multiply_tiles::launch::<T, M, N, K, ITEMS, false, true>,
        [true, false] => multiply_tiles::launch::<T, M, N, K, ITEMS, true, false>,
        [true, true] => multiply_tiles::launch::<T, M, N, K, ITEMS, true, true>,
    };
    launch(queue, grid, a, b, c)
}

/// Each group makes `M` × `N` elements of `c`, and adds `K` terms to each at a step.
#[kernel(group_size = ITEMS)]
fn multiply_tiles<
    T: Term,
    const M: usize,
    const N: usize,
    const K: usize,
    const ITEMS: usize,
    const TURNS_A: bool,
    const TURNS_B: bool,
>(
    a: &Array3<T>,
    b: &Array3<T>,
    c: &mut Array3<T>,
) {
    let x = N * group_id(0);
    let y = M * group_id(1);
    let a = a.plane(group_id(2));
    let b = b.plane(group_id(2));
    let steps = if TURNS_A { a.height() } else { a.width() }.div_ceil(K);
    let left = |step: usize| SharedTile::<T, M, K>::fetch(a, [K * step, y]);
    let right = |step: usize| SharedTile::<T, K, N>::fetch(b, [x, K * step]);
    let turned_left = |step: usize| SharedTile::<T, K, M>::fetch(a, [y, K * step]).transposed();
    let turned_right = |step: usize| SharedTile::<T, N, K>::fetch(b, [K * step, x]).transposed();
    let sums = if const { TURNS_A && TURNS_B } {
        sum_products(steps, turned_left, turned_right)
    } else if TURNS_A {
        sum_products(steps, turned_left, right)
    } else if TURNS_B {
        sum_products(steps, left, turned_right)
    } else {
        sum_products(steps, left, right)
    };
    sums.map(T::from_f32)
        .store(c.plane_mut(group_id(2)), [x, y]);
}

#[device]
fn sum_products<
    T: Term,
    const M: usize,
    const N: usize,
    const K: usize,
    const TURNS_A: bool,
    const TURNS_B: bool,
>(
    steps: usize,
    left: impl Fn(usize) -> SharedTile<T, M, K, TURNS_A>,
    right: impl Fn(usize) -> SharedTile<T, K, N, TURNS_B>,
) -> Tile<f32, M, N> {
    let mut sums = Tile::splat(0.0);
    pipeline(
        steps,
        |step| (left(step), right(step)),
        |_, (left, right)| T::add_product(&mut sums, left, right),
    );
    sums
}
