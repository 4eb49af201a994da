//! Borrowed parts of buffers.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};

use bytemuck::Pod;
use kernarg_hal::{Result, bail};

use super::Span;
use crate::Device;

/// A part of a [`Buffer`](crate::Buffer), borrowed for reading.
pub struct Slice<'a, T> {
    span: Span<'a>,
    len: usize,
    element: PhantomData<&'a [T]>,
}

/// A part of a [`Buffer`](crate::Buffer), borrowed for writing.
///
/// Work on parts that do not overlap is not ordered, so two queues can run it at once.
pub struct SliceMut<'a, T>(Slice<'a, T>, PhantomData<&'a mut [T]>);

impl<'a, T: Pod> Slice<'a, T> {
    /// `span` holds exactly `len` elements.
    #[inline]
    pub(crate) fn new(span: Span<'a>, len: usize) -> Self {
        Self {
            span: span.read_only(),
            len,
            element: PhantomData,
        }
    }

    #[inline]
    pub(crate) fn span(&self) -> Span<'a> {
        self.span
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that the buffer belongs to.
    pub fn device(&self) -> &'a Device {
        self.span.device()
    }

    /// The address of the first element as kernels see it, or zero if there is none.
    ///
    /// A launch that reaches the slice through a stored address must name it with
    /// [`Kernargs::uses`](crate::Kernargs::uses). It is an error on a device without
    /// [`pointers`](crate::Properties::pointers).
    pub fn address(&self) -> Result<u64> {
        self.span.pointer()
    }

    /// The elements in `range`.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        let Range { start, end } = resolve(range, self.len)?;
        let len = end - start;
        Ok(Self::new(
            self.span.part(start * size_of::<T>(), len * size_of::<T>()),
            len,
        ))
    }

    /// The elements before `middle`, and the rest.
    pub fn split_at(self, middle: usize) -> Result<(Self, Self)> {
        Ok((self.slice(..middle)?, self.slice(middle..)?))
    }

    /// The same bytes as elements of `U`. Their start must be aligned for `U`, and their number
    /// a multiple of its size.
    pub fn cast<U: Pod>(self) -> Result<Slice<'a, U>> {
        let (bytes, size, name) = (self.span.bytes, size_of::<U>(), std::any::type_name::<U>());
        if size == 0 || bytes % size != 0 {
            bail!(
                InvalidArgument,
                "{bytes} bytes are not a whole number of `{name}`, which takes {size}"
            );
        }
        // A `cl_mem` has no address, but starts aligned.
        let start = self.address().unwrap_or(self.span.offset as u64);
        let align = align_of::<U>();
        if !start.is_multiple_of(align as u64) || align > super::buffer::ALIGNMENT {
            let offset = self.span.offset;
            bail!(
                InvalidArgument,
                "`{name}` is aligned to {align} bytes, but the slice at byte {offset} is not"
            );
        }
        Ok(Slice::new(self.span, bytes / size))
    }
}

impl<'a, T: Pod> SliceMut<'a, T> {
    /// The caller holds the only borrow of `slice`.
    #[inline]
    pub(crate) fn exclusive(slice: Slice<'a, T>) -> Self {
        Self(slice, PhantomData)
    }

    #[inline]
    pub(crate) fn span(&self) -> Span<'a> {
        Span {
            write: true,
            ..self.0.span
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The device that the buffer belongs to.
    pub fn device(&self) -> &'a Device {
        self.0.device()
    }

    /// As [`Slice::address`].
    pub fn address(&self) -> Result<u64> {
        self.0.address()
    }

    /// The elements in `range`, for reading.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<Slice<'_, T>> {
        self.0.slice(range)
    }

    /// The elements in `range`, for writing.
    pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> Result<SliceMut<'_, T>> {
        self.0.slice(range).map(SliceMut::exclusive)
    }

    /// The elements before `middle`, and the rest.
    pub fn split_at(self, middle: usize) -> Result<(Self, Self)> {
        let (front, back) = self.0.split_at(middle)?;
        Ok((Self::exclusive(front), Self::exclusive(back)))
    }

    /// As [`Slice::cast`].
    pub fn cast<U: Pod>(self) -> Result<SliceMut<'a, U>> {
        self.0.cast().map(SliceMut::exclusive)
    }
}

impl<T> Clone for Slice<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slice<'_, T> {}

impl<'a, T> From<&Slice<'a, T>> for Slice<'a, T> {
    fn from(slice: &Slice<'a, T>) -> Self {
        *slice
    }
}

impl<'a, T> From<SliceMut<'a, T>> for Slice<'a, T> {
    fn from(slice: SliceMut<'a, T>) -> Self {
        slice.0
    }
}

impl<'a, T> From<&'a SliceMut<'_, T>> for Slice<'a, T> {
    fn from(slice: &'a SliceMut<'_, T>) -> Self {
        slice.0
    }
}

impl<'a, T> From<&'a mut SliceMut<'_, T>> for SliceMut<'a, T> {
    fn from(slice: &'a mut SliceMut<'_, T>) -> Self {
        Self(slice.0, PhantomData)
    }
}

impl<T> fmt::Debug for Slice<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slice")
            .field("device", self.span.device())
            .field("byte_offset", &self.span.offset)
            .field("len", &self.len)
            .finish()
    }
}

impl<T> fmt::Debug for SliceMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SliceMut").field(&self.0).finish()
    }
}

/// `range` of `len` elements, which it must lie inside.
#[inline]
pub(crate) fn resolve(range: impl RangeBounds<usize>, len: usize) -> Result<Range<usize>> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start as u128,
        Bound::Excluded(&start) => start as u128 + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end as u128 + 1,
        Bound::Excluded(&end) => end as u128,
        Bound::Unbounded => len as u128,
    };
    if start > end || end > len as u128 {
        bail!(
            OutOfRange,
            "the range {start}..{end} is not inside a buffer of {len} elements"
        );
    }
    Ok(start as usize..end as usize)
}
