//! Types that say how something is passed to a foreign kernel.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;

use bytemuck::Pod;
use kernarg_hal::Result;
use kernarg_hal::backend::Value;

use super::{Class, KernelArg, Packer};
use crate::memory::Span;
use crate::{Slice, SliceMut};

/// Passes any plain data as its bytes, for a type that cannot derive [`KernelArg`].
#[derive(Clone, Copy, Debug)]
pub struct ByValue<T>(pub T);

// SAFETY: it writes its own bytes, and names no buffer.
unsafe impl<T: Pod> KernelArg for ByValue<T> {
    const SIZE: usize = size_of::<T>();
    const ALIGN: usize = align_of::<T>();

    #[inline]
    fn pack<'a>(&'a self, at: usize, out: &mut Packer<'a>) {
        out.put(at, bytemuck::bytes_of(&self.0));
    }
}

/// The bytes for one `local` pointer parameter of OpenCL C, in that parameter's place among the arguments.
///
/// A launch gives one for each such parameter, or else none and a [`Grid::shared_memory`](crate::Grid::shared_memory).
#[derive(Clone, Copy, Debug)]
pub struct LocalMemory(pub usize);

// SAFETY: it writes nothing, and names no buffer.
unsafe impl KernelArg for LocalMemory {
    const SIZE: usize = 0;
    const ALIGN: usize = 1;
    const CLASS: Class = Class::Object;

    fn pack<'a>(&'a self, _: usize, out: &mut Packer<'a>) {
        // No device has as much as that.
        out.put_object(Value::Local(self.0.try_into().unwrap_or(u32::MAX)), None);
    }
}

/// An exclusive borrow of a buffer that a foreign kernel can be given several times, as its input and its
/// output. Each copy counts as a write.
///
/// ```no_run
/// # fn f(queue: &kernarg::Queue, add: &kernarg::Kernel, y: &mut kernarg::Buffer<f32>) -> kernarg::Result<()> {
/// let (grid, y) = (kernarg::Grid::items(y.len()), kernarg::Aliased::new(y));
/// // SAFETY: each item reads its own element twice, and then writes it.
/// unsafe { queue.launch(add, grid, (y, y, y)) }
/// # }
/// ```
pub struct Aliased<'a, T>(Slice<'a, T>, PhantomData<*mut ()>);

impl<'a, T: Pod> Aliased<'a, T> {
    /// Of `&mut buffer`, or of a part of one.
    pub fn new(buffer: impl Into<SliceMut<'a, T>>) -> Self {
        Self(buffer.into().into(), PhantomData)
    }

    /// The elements in `range`, which may overlap other such parts.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        Ok(Self(self.0.slice(range)?, PhantomData))
    }

    #[inline]
    pub(super) fn span(&self) -> Span<'a> {
        SliceMut::exclusive(self.0).span()
    }
}

impl<T> Clone for Aliased<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Aliased<'_, T> {}

impl<T> fmt::Debug for Aliased<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Aliased").field(&self.0).finish()
    }
}
