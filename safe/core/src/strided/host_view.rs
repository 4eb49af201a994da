//! Host memory seen as 2D and 3D arrays.

use std::marker::PhantomData;

use bytemuck::Pod;

use super::host::HostBox;
use super::layout::{Layout, check_box};
use crate::Result;

/// A box of host memory with `N` axes, borrowed for reading. Shapes and origins are x first.
///
/// With the `ndarray` feature, an `ArrayView2` or `ArrayView3` with any strides converts into one.
/// Its last axis becomes x.
#[derive(Debug)]
pub struct HostView<'a, T, const N: usize> {
    /// The first element. What lies between elements may be someone else's.
    start: *const T,
    shape: [usize; N],
    strides: [isize; N],
    borrow: PhantomData<&'a [T]>,
}

/// A box of host memory with `N` axes, borrowed for writing; see [`HostView`].
#[derive(Debug)]
pub struct HostViewMut<'a, T, const N: usize>(HostView<'a, T, N>, PhantomData<&'a mut [T]>);

// SAFETY: it is a borrow of elements, like `&[T]`, or like `&mut [T]` inside a `HostViewMut`.
unsafe impl<T: Send + Sync, const N: usize> Send for HostView<'_, T, N> {}
// SAFETY: as above.
unsafe impl<T: Sync, const N: usize> Sync for HostView<'_, T, N> {}

impl<'a, T: Pod, const N: usize> HostView<'a, T, N> {
    /// `data` as an array of `shape`, which must have as many elements.
    pub fn new(data: &'a [T], shape: [usize; N]) -> Result<Self> {
        Self::dense(data.as_ptr(), data.len(), shape)
    }

    fn dense(start: *const T, len: usize, shape: [usize; N]) -> Result<Self> {
        let strides = Layout::dense(shape, len)?
            .strides
            .map(|stride| stride as isize);
        Ok(Self {
            start,
            shape,
            strides,
            borrow: PhantomData,
        })
    }

    /// The elements along each axis.
    pub fn shape(&self) -> [usize; N] {
        self.shape
    }

    /// The box of `shape` whose first element is at `origin`.
    pub fn part(self, origin: [usize; N], shape: [usize; N]) -> Result<Self> {
        check_box(origin, shape, self.shape)?;
        // Only an empty box, whose start is never followed, can make this wrap.
        let step = |start: *const T, axis: usize| {
            start.wrapping_offset(self.strides[axis].wrapping_mul(origin[axis] as isize))
        };
        Ok(Self {
            start: (0..N).fold(self.start, step),
            shape,
            ..self
        })
    }

    pub(super) fn host_box(&self) -> HostBox {
        let bytes = |stride: &isize| stride.wrapping_mul(size_of::<T>() as isize);
        HostBox {
            start: self.start.cast_mut().cast(),
            strides: [0, 1, 2].map(|axis| self.strides.get(axis).map_or(0, bytes)),
        }
    }
}

impl<'a, T: Pod, const N: usize> HostViewMut<'a, T, N> {
    /// `data` as an array of `shape`, which must have as many elements.
    pub fn new(data: &'a mut [T], shape: [usize; N]) -> Result<Self> {
        HostView::dense(data.as_mut_ptr(), data.len(), shape).map(|view| Self(view, PhantomData))
    }

    /// The elements along each axis.
    pub fn shape(&self) -> [usize; N] {
        self.0.shape
    }

    /// The box of `shape` whose first element is at `origin`.
    pub fn part(self, origin: [usize; N], shape: [usize; N]) -> Result<Self> {
        self.0
            .part(origin, shape)
            .map(|view| Self(view, PhantomData))
    }

    /// The same box for a shorter time, so that this view can be used again afterwards.
    pub fn reborrow(&mut self) -> HostViewMut<'_, T, N> {
        HostViewMut(self.0, PhantomData)
    }

    pub(super) fn host_box(&self) -> HostBox {
        self.0.host_box()
    }
}

impl<T, const N: usize> Clone for HostView<'_, T, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, const N: usize> Copy for HostView<'_, T, N> {}

#[cfg(feature = "ndarray")]
mod arrays {
    use ndarray::{ArrayView, ArrayViewMut, Ix2, Ix3};

    use super::{HostView, HostViewMut, PhantomData, Pod};
    use crate::{BoxDestination, BoxSource};

    fn reversed<'a, T, const N: usize>(
        start: *const T,
        shape: &[usize],
        strides: &[isize],
    ) -> HostView<'a, T, N> {
        HostView {
            start,
            shape: std::array::from_fn(|axis| shape[N - 1 - axis]),
            strides: std::array::from_fn(|axis| strides[N - 1 - axis]),
            borrow: PhantomData,
        }
    }

    macro_rules! conversions {
        ($($dimension:ty, $axes:literal;)*) => {$(
            impl<'a, T: Pod> From<ArrayView<'a, T, $dimension>> for HostView<'a, T, $axes> {
                fn from(array: ArrayView<'a, T, $dimension>) -> Self {
                    reversed(array.as_ptr(), array.shape(), array.strides())
                }
            }

            impl<'a, T: Pod> From<ArrayViewMut<'a, T, $dimension>> for HostViewMut<'a, T, $axes> {
                fn from(mut array: ArrayViewMut<'a, T, $dimension>) -> Self {
                    Self(reversed(array.as_mut_ptr(), array.shape(), array.strides()), PhantomData)
                }
            }

            impl<'a, T: Pod> From<ArrayView<'a, T, $dimension>> for BoxSource<'a, T, $axes> {
                fn from(array: ArrayView<'a, T, $dimension>) -> Self {
                    HostView::from(array).into()
                }
            }

            impl<'a, T: Pod> From<ArrayViewMut<'a, T, $dimension>> for BoxDestination<'a, T, $axes> {
                fn from(array: ArrayViewMut<'a, T, $dimension>) -> Self {
                    HostViewMut::from(array).into()
                }
            }
        )*};
    }

    conversions! {
        Ix2, 2;
        Ix3, 3;
    }
}
