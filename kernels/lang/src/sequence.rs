//! 2D and 3D arrays.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A kernel's parameter with `N` axes, x first, which is passed as a [`View`](kernarg_core::View) or
/// [`ViewMut`](kernarg_core::ViewMut). Each index is checked against its own axis.
///
/// ```
/// use kernarg::builtins::{Array2, global_id};
///
/// #[kernarg::kernel]
/// fn mirror(from: &Array2<f32>, to: &mut Array2<f32>) {
///     let (x, y) = (global_id(0), global_id(1));
///     to[[x, y]] = from[[from.width() - 1 - x, y]];
/// }
/// # mirror::definition().check()?;
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Debug)]
pub struct Array<T, const N: usize> {
    /// Only a function as it is written, which never runs, has references to this type.
    never: Infallible,
    element: PhantomData<T>,
}

/// A kernel's parameter with two axes, indexed by `[x, y]`.
pub type Array2<T> = Array<T, 2>;

/// A kernel's parameter with three axes, indexed by `[x, y, z]`.
pub type Array3<T> = Array<T, 3>;

impl<T, const N: usize> Array<T, N> {
    /// The body of a function that only kernels can call, since only they have an array.
    pub(crate) fn never(&self, _: [usize; N]) -> ! {
        match self.never {}
    }

    /// The length along each axis, x first.
    pub fn shape(&self) -> [usize; N] {
        match self.never {}
    }

    /// The length along x.
    pub fn width(&self) -> usize {
        match self.never {}
    }

    /// The length along y.
    pub fn height(&self) -> usize {
        match self.never {}
    }

    /// The length along z, which is 1 if there is no such axis.
    pub fn depth(&self) -> usize {
        match self.never {}
    }

    /// The element at `index`, with no check.
    ///
    /// # Safety
    /// `index` is inside the shape.
    pub unsafe fn get_unchecked(&self, index: [usize; N]) -> &T {
        &self[index]
    }

    /// The element at `index`, with no check.
    ///
    /// # Safety
    /// `index` is inside the shape.
    pub unsafe fn get_unchecked_mut(&mut self, index: [usize; N]) -> &mut T {
        &mut self[index]
    }
}

impl<T> Array<T, 3> {
    /// The elements whose last index is `z`. One that is out of range is a fault.
    pub fn plane(&self, z: usize) -> &Array2<T> {
        self.never([0, 0, z])
    }

    /// The same, for writing.
    pub fn plane_mut(&mut self, z: usize) -> &mut Array2<T> {
        self.never([0, 0, z])
    }
}

impl<T, const N: usize> Index<[usize; N]> for Array<T, N> {
    type Output = T;

    fn index(&self, _: [usize; N]) -> &T {
        match self.never {}
    }
}

impl<T, const N: usize> IndexMut<[usize; N]> for Array<T, N> {
    fn index_mut(&mut self, _: [usize; N]) -> &mut T {
        match self.never {}
    }
}
