//! Buffers seen as 2D and 3D arrays.

use std::fmt;

use bytemuck::Pod;

use super::layout::Layout;
use crate::{Buffer, Result, Slice, SliceMut};

/// A box of a buffer with `N` axes, borrowed for reading.
///
/// Shapes and origins are x first, and x runs fastest in memory.
pub struct View<'a, T, const N: usize> {
    /// From the first element to the last.
    slice: Slice<'a, T>,
    layout: Layout<N>,
}

/// A box of a buffer with `N` axes, borrowed for writing.
pub struct ViewMut<'a, T, const N: usize> {
    slice: SliceMut<'a, T>,
    layout: Layout<N>,
}

impl<T: Pod, P> Buffer<T, P> {
    /// The buffer as an array of `shape`, which must have as many elements.
    pub fn view<const N: usize>(&self, shape: [usize; N]) -> Result<View<'_, T, N>> {
        self.as_slice().view(shape)
    }

    /// As [`Buffer::view`], for writing.
    pub fn view_mut<const N: usize>(&mut self, shape: [usize; N]) -> Result<ViewMut<'_, T, N>> {
        self.as_mut_slice().view_mut(shape)
    }
}

impl<'a, T: Pod> Slice<'a, T> {
    /// As [`Buffer::view`].
    pub fn view<const N: usize>(self, shape: [usize; N]) -> Result<View<'a, T, N>> {
        let layout = Layout::dense(shape, self.len())?;
        Ok(View {
            slice: self,
            layout,
        })
    }
}

impl<'a, T: Pod> SliceMut<'a, T> {
    /// As [`Buffer::view_mut`].
    pub fn view_mut<const N: usize>(self, shape: [usize; N]) -> Result<ViewMut<'a, T, N>> {
        let layout = Layout::dense(shape, self.len())?;
        Ok(ViewMut {
            slice: self,
            layout,
        })
    }
}

impl<'a, T: Pod, const N: usize> View<'a, T, N> {
    /// The elements along each axis.
    pub fn shape(&self) -> [usize; N] {
        self.layout.shape
    }

    /// The elements from one index to the next along each axis. That of x is 1.
    pub fn strides(&self) -> [usize; N] {
        self.layout.strides
    }

    /// The box of `shape` whose first element is at `origin`.
    pub fn part(self, origin: [usize; N], shape: [usize; N]) -> Result<Self> {
        let (layout, range) = self.layout.part(origin, shape)?;
        Ok(Self {
            slice: self.slice.slice(range)?,
            layout,
        })
    }

    /// From the first element to the last, gaps included.
    pub(crate) fn span(self) -> Slice<'a, T> {
        self.slice
    }
}

impl<'a, T: Pod, const N: usize> ViewMut<'a, T, N> {
    /// The elements along each axis.
    pub fn shape(&self) -> [usize; N] {
        self.layout.shape
    }

    /// The elements from one index to the next along each axis. That of x is 1.
    pub fn strides(&self) -> [usize; N] {
        self.layout.strides
    }

    /// The box of `shape` whose first element is at `origin`.
    pub fn part(self, origin: [usize; N], shape: [usize; N]) -> Result<Self> {
        View::from(self).part(origin, shape).map(Self::exclusive)
    }

    /// The caller holds the only borrow of `view`'s elements.
    pub(super) fn exclusive(View { slice, layout }: View<'a, T, N>) -> Self {
        Self {
            slice: SliceMut::exclusive(slice),
            layout,
        }
    }

    /// The same box for a shorter time, so that this view can be used again afterwards.
    pub fn reborrow(&mut self) -> ViewMut<'_, T, N> {
        ViewMut {
            slice: SliceMut::from(&mut self.slice),
            layout: self.layout,
        }
    }

    /// From the first element to the last, gaps included.
    pub(crate) fn span(self) -> SliceMut<'a, T> {
        self.slice
    }
}

impl<T, const N: usize> Clone for View<'_, T, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, const N: usize> Copy for View<'_, T, N> {}

impl<'a, T, const N: usize> From<ViewMut<'a, T, N>> for View<'a, T, N> {
    fn from(view: ViewMut<'a, T, N>) -> Self {
        Self {
            slice: view.slice.into(),
            layout: view.layout,
        }
    }
}

impl<'a, T, const N: usize> From<&'a ViewMut<'_, T, N>> for View<'a, T, N> {
    fn from(view: &'a ViewMut<'_, T, N>) -> Self {
        Self {
            slice: (&view.slice).into(),
            layout: view.layout,
        }
    }
}

impl<'a, T: Pod, const N: usize> From<&'a mut ViewMut<'_, T, N>> for ViewMut<'a, T, N> {
    fn from(view: &'a mut ViewMut<'_, T, N>) -> Self {
        view.reborrow()
    }
}

impl<T, const N: usize> fmt::Debug for View<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View")
            .field(&self.layout)
            .field(&self.slice)
            .finish()
    }
}

impl<T, const N: usize> fmt::Debug for ViewMut<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ViewMut")
            .field(&self.layout)
            .field(&self.slice)
            .finish()
    }
}
