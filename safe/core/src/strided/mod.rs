//! Boxes, which are rectangular parts of 2D and 3D arrays, and copies of them.

mod device;
mod host;
mod host_view;
mod kernels;
mod layout;
mod size;
mod view;

use std::marker::PhantomData;

use bytemuck::Pod;
pub use device::CopyPath;
use device::Pitched;
use host::HostBox;
pub use host_view::{HostView, HostViewMut};
use kernarg_hal::{Result, bail};
use size::BoxSize;
pub use view::{View, ViewMut};

use crate::Queue;

#[derive(Clone, Copy, Debug)]
enum End<'a> {
    Buffer(Pitched<'a>),
    Host(HostBox),
}

/// What [`Queue::copy_box`] reads: a [`View`] or a [`HostView`].
#[derive(Debug)]
pub struct BoxSource<'a, T, const N: usize>(End<'a>, [usize; N], PhantomData<&'a [T]>);

/// What [`Queue::copy_box`] writes: a [`ViewMut`] or a [`HostViewMut`].
#[derive(Debug)]
pub struct BoxDestination<'a, T, const N: usize>(End<'a>, [usize; N], PhantomData<&'a mut [T]>);

impl Queue {
    /// Copies a box into another of the same shape, by the fastest way for that shape.
    ///
    /// Each may be in a buffer of any device, or in host memory. A copy that borrows host memory
    /// returns when it is done with it. One between devices is as [`Queue::copy_across`].
    ///
    /// ```
    /// use kernarg::HostViewMut;
    ///
    /// let queue = kernarg::Device::best()?.queue()?;
    /// let grid = queue.upload(&[1, 2, 3, 4, 5, 6])?;
    /// let mut column = [0; 2];
    /// queue.copy_box(grid.view([3, 2])?.part([1, 0], [1, 2])?, HostViewMut::new(&mut column, [1, 2])?)?;
    /// assert_eq!(column, [2, 5]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// - `InvalidArgument`: the shapes differ.
    /// - `KernelFault`: the host reads the data, and a `#[kernel]` that it waited for faulted.
    #[doc(alias("cuMemcpy2D", "cuMemcpy3D", "clEnqueueCopyBufferRect"))]
    pub fn copy_box<'a, 'b, T: Pod, const N: usize>(
        &self,
        from: impl Into<BoxSource<'a, T, N>>,
        to: impl Into<BoxDestination<'b, T, N>>,
    ) -> Result<()> {
        self.copy_box_by(CopyPath::Fastest, from, to)
    }

    /// As [`Queue::copy_box`], by a path of the caller's choice, for tests and measurements. A path
    /// that cannot take the box is an `Unsupported` error.
    pub fn copy_box_by<'a, 'b, T: Pod, const N: usize>(
        &self,
        path: CopyPath,
        from: impl Into<BoxSource<'a, T, N>>,
        to: impl Into<BoxDestination<'b, T, N>>,
    ) -> Result<()> {
        let (BoxSource(from, shape, _), BoxDestination(to, other, _)) = (from.into(), to.into());
        if shape != other {
            bail!(
                InvalidArgument,
                "cannot copy a box of {shape:?} into one of {other:?}"
            );
        }
        BoxSize::of::<T, N>(shape).map_or_else(kernarg_hal::fork::check, |extent| {
            self.copy_ends(path, from, to, extent)
        })
    }

    /// Copies the box of `shape` at `from` to the one at `to`, both within `view`, as for a periodic
    /// boundary. It is an error if the two overlap.
    pub fn copy_box_within<'a, T: Pod, const N: usize>(
        &self,
        view: impl Into<ViewMut<'a, T, N>>,
        from: [usize; N],
        to: [usize; N],
        shape: [usize; N],
    ) -> Result<()> {
        let whole = View::from(view.into());
        let (source, destination) = (whole.part(from, shape)?, whole.part(to, shape)?);
        if (0..N).all(|axis| from[axis].abs_diff(to[axis]) < shape[axis]) {
            bail!(
                InvalidArgument,
                "the boxes of {shape:?} at {from:?} and at {to:?} overlap"
            );
        }
        // The view is exclusive, and the two boxes share no element.
        self.copy_box(source, ViewMut::exclusive(destination))
    }

    /// Sets every element of a box to `value`.
    pub fn fill_box<'a, T: Pod, const N: usize>(
        &self,
        to: impl Into<BoxDestination<'a, T, N>>,
        value: T,
    ) -> Result<()> {
        let BoxDestination(to, shape, _) = to.into();
        let (Some(extent), element) = (BoxSize::of::<T, N>(shape), bytemuck::bytes_of(&value))
        else {
            return kernarg_hal::fork::check();
        };
        match to {
            End::Buffer(to) => self.fill_pitched(to, extent, element),
            End::Host(to) => {
                self.live("a fill of host memory")?;
                // SAFETY: the destination is borrowed exclusively, and has this extent.
                unsafe { host::copy(HostBox::repeating(element), to, extent) }
            }
        }
    }

    /// The ends are borrowed for reading and for writing, and have this extent.
    fn copy_ends(&self, path: CopyPath, from: End<'_>, to: End<'_>, extent: BoxSize) -> Result<()> {
        let _span = tracing::trace_span!(target: "kernarg::strided", "copy_box", ?extent).entered();
        match (from, to) {
            (End::Buffer(from), End::Buffer(to)) => {
                self.copy_between_buffers(path, from, to, extent)
            }
            // SAFETY: the host's box is borrowed, and has this extent.
            (End::Host(from), End::Buffer(to)) => unsafe { self.write_box(path, from, to, extent) },
            // SAFETY: the host's box is borrowed exclusively, and has this extent.
            (End::Buffer(from), End::Host(to)) => unsafe { self.read_box(path, from, to, extent) },
            (End::Host(from), End::Host(to)) => {
                self.live("a copy of host memory")?;
                // SAFETY: both are borrowed, the second exclusively, and have this extent.
                unsafe { host::copy(from, to, extent) }
            }
        }
    }
}

impl<'a, T: Pod, const N: usize> From<View<'a, T, N>> for BoxSource<'a, T, N> {
    fn from(view: View<'a, T, N>) -> Self {
        let pitched = Pitched::of::<T, N>(view.span().span(), view.strides());
        Self(End::Buffer(pitched), view.shape(), PhantomData)
    }
}

impl<'a, T: Pod, const N: usize> From<&'a ViewMut<'_, T, N>> for BoxSource<'a, T, N> {
    fn from(view: &'a ViewMut<'_, T, N>) -> Self {
        View::from(view).into()
    }
}

impl<'a, T: Pod, const N: usize> From<ViewMut<'a, T, N>> for BoxDestination<'a, T, N> {
    fn from(view: ViewMut<'a, T, N>) -> Self {
        let (shape, strides) = (view.shape(), view.strides());
        Self(
            End::Buffer(Pitched::of::<T, N>(view.span().span(), strides)),
            shape,
            PhantomData,
        )
    }
}

impl<'a, T: Pod, const N: usize> From<&'a mut ViewMut<'_, T, N>> for BoxDestination<'a, T, N> {
    fn from(view: &'a mut ViewMut<'_, T, N>) -> Self {
        view.reborrow().into()
    }
}

impl<'a, T: Pod, const N: usize> From<HostView<'a, T, N>> for BoxSource<'a, T, N> {
    fn from(view: HostView<'a, T, N>) -> Self {
        Self(End::Host(view.host_box()), view.shape(), PhantomData)
    }
}

impl<'a, T: Pod, const N: usize> From<HostViewMut<'a, T, N>> for BoxDestination<'a, T, N> {
    fn from(view: HostViewMut<'a, T, N>) -> Self {
        Self(End::Host(view.host_box()), view.shape(), PhantomData)
    }
}
