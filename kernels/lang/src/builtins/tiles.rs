//! Matrix tiles that a whole group owns, their products on tensor cores, and pipelines that fetch them ahead.
//!
//! ```
//! use kernarg::builtins::tiles::{SharedTile, Tile, pipeline};
//! use kernarg::builtins::{Array2, group_id};
//!
//! /// Each group makes 64 × 64 elements of `c`.
//! #[kernarg::kernel(group_size = 128)]
//! fn matmul(a: &Array2<i8>, b: &Array2<i8>, c: &mut Array2<i32>) {
//!     let (x, y) = (64 * group_id(0), 64 * group_id(1));
//!     let mut sums = Tile::<i32, 64, 64>::splat(0);
//!     pipeline(
//!         a.width().div_ceil(32),
//!         |step| {
//!             let left = SharedTile::<i8, 64, 32>::fetch(a, [32 * step, y]);
//!             (left, SharedTile::<i8, 32, 64>::fetch(b, [x, 32 * step]))
//!         },
//!         |_, (left, right)| sums.add_product(left, right),
//!     );
//!     sums.store(c, [x, y]);
//! }
//! # matmul::definition().check()?;
//! # Ok::<(), kernarg::Error>(())
//! ```
//!
//! A tile's type gives its rows and then its columns. A position is `[x, y]`, the column first, as in an
//! [`Array2`]. What a tile reads outside an array is zero, and what it would write there is dropped.
//!
//! A kernel with tiles has a `group_size` that is a multiple of 32. Every item of a group passes the same positions,
//! and reaches each product, reduction, store, fetch and pipeline. They make the barriers that shared memory needs.
//!
//! In plain host code one item owns all of each tile.

use std::array::from_fn;

use bytemuck::Pod;
use kernarg_compiler::tiles::Units;
use kernarg_core::Device;

use super::{Array2, Number, Value};
use crate::capabilities::Capabilities;

/// Whether `device` multiplies tiles of `f16`, `bf16` and `i8` with matrix instructions. It is for the host, to choose a kernel by.
///
/// Elsewhere a product is a loop, which a kernel that keeps blocks of both factors in registers outruns many times.
pub fn has_tensor_cores(device: &Device) -> bool {
    Capabilities::of(device).units != Units::None
}

/// A tile in registers, of which each item holds a part.
///
/// `ROWS` is a multiple of half the group's size. `COLUMNS` is a multiple of 16, or 1 for a tile that holds a value
/// for each row. An item can hold 256 elements of a tile, and is fastest with about 128 of all its tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tile<T, const ROWS: usize, const COLUMNS: usize>([[T; COLUMNS]; ROWS]);

/// A tile in shared memory, laid out for the device's matrix instructions.
///
/// `ROWS` and `COLUMNS` are multiples of 16, and a row has a multiple of 32 bytes. Each call in the source that
/// makes one has memory of its own, so a tile changes when a loop comes to that call again.
#[derive(Clone, Copy, Debug)]
pub struct SharedTile<T, const ROWS: usize, const COLUMNS: usize, const TRANSPOSED: bool = false>(
    [[T; COLUMNS]; ROWS],
);

impl<T: Copy, const ROWS: usize, const COLUMNS: usize> Tile<T, ROWS, COLUMNS> {
    /// The tile that has `value` everywhere.
    pub fn splat(value: T) -> Self {
        Self([[value; COLUMNS]; ROWS])
    }

    /// The tile that has `element([x, y])` at each position.
    pub fn from_fn(element: impl Fn([usize; 2]) -> T) -> Self {
        Self(from_fn(|y| from_fn(|x| element([x, y]))))
    }

    /// Applies `f` to each element.
    pub fn map<U: Copy>(self, f: impl Fn(T) -> U) -> Tile<U, ROWS, COLUMNS> {
        Tile::from_fn(|[x, y]| f(self.0[y][x]))
    }

    /// Applies `f` to each element and that of `other` at the same position.
    pub fn zip_with<U: Copy, V: Copy>(
        self,
        other: Tile<U, ROWS, COLUMNS>,
        f: impl Fn(T, U) -> V,
    ) -> Tile<V, ROWS, COLUMNS> {
        Tile::from_fn(|[x, y]| f(self.0[y][x], other.0[y][x]))
    }

    /// Applies `f` to each element and the value that `rows` has for its row.
    pub fn zip_rows<U: Copy, V: Copy>(
        self,
        rows: Tile<U, ROWS, 1>,
        f: impl Fn(T, U) -> V,
    ) -> Tile<V, ROWS, COLUMNS> {
        Tile::from_fn(|[x, y]| f(self.0[y][x], rows.0[y][0]))
    }
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize> Tile<T, ROWS, COLUMNS> {
    /// Reads the part of `from` whose first element is `at`.
    pub fn load(from: &Array2<T>, at: [usize; 2]) -> Self {
        from.never(at)
    }

    /// Writes the part of `to` whose first element is `at`.
    pub fn store(self, to: &mut Array2<T>, at: [usize; 2]) {
        to.never(at)
    }

    /// Combines the elements of each row with `f`, in an order that is the same on every device. `f` should be
    /// associative and commutative, as a sum or a maximum is.
    pub fn reduce_rows(self, f: impl Fn(T, T) -> T) -> Tile<T, ROWS, 1> {
        Tile::from_fn(|[_, y]| self.0[y].into_iter().reduce(&f).unwrap_or(T::ZERO))
    }

    /// Adds the matrix product of `left` and `right`: of `f16` or `bf16` to `f32`, or of `i8` to `i32`.
    ///
    /// Integers wrap, and are exact. The terms of floats are exact too, but each device adds them in its own order
    /// and with its own rounding, so the last bits differ. On Hopper it is fastest in groups of a multiple of 128
    /// items, and for `i8` with a `right` that is [transposed](SharedTile::transposed).
    pub fn add_product<E: Multiplicand<Sum = T>, const TERMS: usize>(
        &mut self,
        left: impl Factor<E, ROWS, TERMS>,
        right: impl Factor<E, TERMS, COLUMNS>,
    ) {
        let term =
            |[x, y]: [usize; 2], k| left.at([k, y]).cast::<T>() * right.at([x, k]).cast::<T>();
        *self = Self::from_fn(|[x, y]| {
            (0..TERMS).fold(self.0[y][x], |sum, k| E::accumulate(sum, term([x, y], k)))
        });
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Tile<f32, ROWS, COLUMNS> {
    /// As [`add_product`](Self::add_product), for factors of which only 10 bits of fraction count, as in NVIDIA's
    /// TensorFloat-32. The other bits are dropped. It is fastest with a `right` that is transposed.
    pub fn add_product_tf32<const TERMS: usize>(
        &mut self,
        left: impl Factor<f32, ROWS, TERMS>,
        right: impl Factor<f32, TERMS, COLUMNS>,
    ) {
        let upper = |x: f32| f32::from_bits(x.to_bits() & !0x1fff);
        let term = |[x, y]: [usize; 2], k| upper(left.at([k, y])) * upper(right.at([x, k]));
        *self =
            Self::from_fn(|[x, y]| (0..TERMS).fold(self.0[y][x], |sum, k| sum + term([x, y], k)));
    }
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize> SharedTile<T, ROWS, COLUMNS> {
    /// Copies the part of `from` whose first element is `at`.
    ///
    /// It is fastest where each of its rows starts at a multiple of 16 bytes.
    pub fn fetch(from: &Array2<T>, at: [usize; 2]) -> Self {
        from.never(at)
    }

    /// The tile that has `element([x, y])` at each position. The items share the calls.
    pub fn from_fn(element: impl Fn([usize; 2]) -> T) -> Self {
        Self(Tile::from_fn(element).0)
    }

    /// The same memory, with its rows as columns.
    pub fn transposed(self) -> SharedTile<T, COLUMNS, ROWS, true> {
        SharedTile(from_fn(|y| from_fn(|x| self.0[x][y])))
    }
}

builtins! {
    /// Copies `from[start..start + N]` to shared memory, with zeros for what is past its end.
    ///
    /// As for a [`SharedTile`], all items take part, and each call in the source has memory of its own.
    #[doc(alias("cp.async", "memcpy_async", "async_work_group_copy"))]
    fn fetch_array[T: Value + Pod, const N: usize](from: &[T], start: usize) -> &'static [T; N] {
        let rest = from.get(start..).unwrap_or_default();
        Box::leak(Box::new(from_fn(|n| rest.get(n).copied().unwrap_or_else(T::zeroed))))
    }

    /// Calls `work(step, fetch(step))` for each `step` below `steps`, and fetches ahead where the device can.
    ///
    /// `fetch` gives the shared tiles and arrays that it makes, as they are. On CUDA from `sm_80` on, their copies
    /// go on while `work` runs for earlier steps, and up to four steps' worth are kept, as many as fit the device's
    /// shared memory. So `fetch` must not read them, nor anything that `work` writes.
    fn pipeline[F: Fetched](steps: usize, fetch: impl Fn(usize) -> F, work: impl FnMut(usize, F)) {
        let mut work = work;
        (0..steps).for_each(|step| work(step, fetch(step)));
    }
}

pub(crate) mod sealed {
    /// How a factor is held.
    pub trait Held<T> {
        const IN_REGISTERS: bool;
        const IS_TRANSPOSED: bool;

        fn at(&self, position: [usize; 2]) -> T;
    }

    pub trait Sealed {}
}

/// A [`SharedTile`] or a [`Tile`] of this shape. A `Tile` is copied to shared memory first, unless it is a left
/// factor of 16 bits on tensor cores.
pub trait Factor<T, const ROWS: usize, const COLUMNS: usize>: sealed::Held<T> + Copy {}

impl<T: Number, const ROWS: usize, const COLUMNS: usize> Factor<T, ROWS, COLUMNS>
    for Tile<T, ROWS, COLUMNS>
{
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize> sealed::Held<T>
    for Tile<T, ROWS, COLUMNS>
{
    const IN_REGISTERS: bool = true;
    const IS_TRANSPOSED: bool = false;

    fn at(&self, [x, y]: [usize; 2]) -> T {
        self.0[y][x]
    }
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize, const TRANSPOSED: bool>
    Factor<T, ROWS, COLUMNS> for SharedTile<T, ROWS, COLUMNS, TRANSPOSED>
{
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize, const TRANSPOSED: bool> sealed::Held<T>
    for SharedTile<T, ROWS, COLUMNS, TRANSPOSED>
{
    const IN_REGISTERS: bool = false;
    const IS_TRANSPOSED: bool = TRANSPOSED;

    fn at(&self, [x, y]: [usize; 2]) -> T {
        self.0[y][x]
    }
}

/// What [`Tile::add_product`] multiplies: `f16`, `bf16` or `i8`.
pub trait Multiplicand: Number + sealed::Sealed {
    /// `f32` or `i32`.
    type Sum: Number;

    #[doc(hidden)]
    fn accumulate(sum: Self::Sum, term: Self::Sum) -> Self::Sum {
        sum + term
    }
}

impl sealed::Sealed for i8 {}

impl Multiplicand for i8 {
    type Sum = i32;

    fn accumulate(sum: i32, term: i32) -> i32 {
        sum.wrapping_add(term)
    }
}

#[cfg(feature = "half")]
impl sealed::Sealed for half::f16 {}

#[cfg(feature = "half")]
impl Multiplicand for half::f16 {
    type Sum = f32;
}

#[cfg(feature = "half")]
impl sealed::Sealed for half::bf16 {}

#[cfg(feature = "half")]
impl Multiplicand for half::bf16 {
    type Sum = f32;
}

/// What a [`pipeline()`] fetches: a [`SharedTile`], what [`fetch_array()`] gives, or a tuple of two to four of those.
pub trait Fetched: sealed::Sealed {}

macro_rules! fetched {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        impl<$($generics)*> sealed::Sealed for $ty {}
        impl<$($generics)*> Fetched for $ty {}
    )*};
}

fetched! {
    [T, const ROWS: usize, const COLUMNS: usize, const TRANSPOSED: bool] SharedTile<T, ROWS, COLUMNS, TRANSPOSED>;
    [T, const N: usize] &'static [T; N];
    [A: Fetched, B: Fetched] (A, B);
    [A: Fetched, B: Fetched, C: Fetched] (A, B, C);
    [A: Fetched, B: Fetched, C: Fetched, D: Fetched] (A, B, C, D);
}
