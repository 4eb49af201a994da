//! Copies, fills and maps.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use kernarg_hal::{Result, bail};

use super::call::{call, create};
use super::memory::check_range;
use super::sys::*;
use super::{Buffer, Event, Queue, Version};

/// Where a command reads or writes. It borrows nothing.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Location {
    /// So many bytes into a buffer.
    Buffer(cl_mem, usize),
    /// In shared virtual memory.
    Svm(*mut u8),
    /// In host memory.
    Host(*mut u8),
}

impl Location {
    fn add(self, bytes: usize) -> Self {
        match self {
            Self::Buffer(buffer, offset) => Self::Buffer(buffer, offset + bytes),
            Self::Svm(pointer) => Self::Svm(pointer.wrapping_add(bytes)),
            Self::Host(pointer) => Self::Host(pointer.wrapping_add(bytes)),
        }
    }
}

/// Calls `command` with the offset and size of each part of `size` bytes, so never for none.
/// NVIDIA's driver keeps only 32 bits of some sizes, and says nothing.
#[inline]
fn in_parts(size: usize, command: impl Fn(usize, usize) -> Result<()>) -> Result<()> {
    const PART: usize = 1 << 30;
    (0..size)
        .step_by(PART)
        .try_for_each(|at| command(at, PART.min(size - at)))
}

/// One end of [`Queue::copy_rect`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Strided {
    /// The box's first byte, in a buffer or on the host.
    pub start: Location,
    /// The bytes from one row to the next.
    pub row_pitch: usize,
    /// The bytes from one plane to the next, which must be a multiple of `row_pitch`.
    pub slice_pitch: usize,
}

impl Strided {
    /// `offset` as a byte, a row and a plane, since some drivers want each within its pitch.
    fn origin(&self, offset: usize) -> [usize; 3] {
        let in_plane = offset % self.slice_pitch;
        [
            in_plane % self.row_pitch,
            in_plane / self.row_pitch,
            offset / self.slice_pitch,
        ]
    }
}

const SVM: &str = "shared virtual memory";

impl Queue {
    /// Copies from `offset` bytes into `buffer` to `data`, and waits for that. For shared virtual
    /// memory, see [`Svm::as_buffer`](super::Svm::as_buffer).
    #[doc(alias = "clEnqueueReadBuffer")]
    pub fn read<T: Pod>(&self, buffer: &Buffer, offset: usize, data: &mut [T]) -> Result<()> {
        let (to, size) = (Location::Host(data.as_mut_ptr().cast()), size_of_val(data));
        self.check_holds(buffer, offset, size)?;
        // SAFETY: both ranges are valid until the call, which blocks, has returned.
        unsafe { self.transfer(buffer.at(offset), to, size, CL_TRUE) }
    }

    /// Copies `data` to `offset` bytes into `buffer`, and waits for that.
    #[doc(alias = "clEnqueueWriteBuffer")]
    pub fn write<T: Pod>(&self, buffer: &mut Buffer, offset: usize, data: &[T]) -> Result<()> {
        let (from, size) = (
            Location::Host(data.as_ptr().cast_mut().cast()),
            size_of_val(data),
        );
        self.check_holds(buffer, offset, size)?;
        // SAFETY: both ranges are valid until the call, which blocks, has returned.
        unsafe { self.transfer(from, buffer.at(offset), size, CL_TRUE)? };
        // A blocking write may return as soon as the driver has its own copy of the data.
        self.finish()
    }

    fn check_holds(&self, buffer: &Buffer, offset: usize, size: usize) -> Result<()> {
        self.context()
            .check_owns("buffer", buffer.context().as_raw())?;
        check_range(buffer.size(), offset, size)
    }

    /// Queues a copy of `size` bytes. There is none between a buffer and shared virtual memory.
    ///
    /// # Safety
    /// Both ranges are the host's or this context's, do not overlap, and stay valid and free of
    /// other writes until the copy has run. After an error, a part of it may be queued.
    #[doc(alias("clEnqueueCopyBuffer", "clEnqueueSVMMemcpy"))]
    #[inline]
    pub unsafe fn copy(&self, from: Location, to: Location, size: usize) -> Result<()> {
        // SAFETY: the caller vouches for the ranges.
        unsafe { self.transfer(from, to, size, CL_FALSE) }
    }

    /// As [`Self::copy`], with an event for its end, unless it is empty or cannot be flushed.
    ///
    /// # Safety
    /// As for [`Self::copy`].
    pub(crate) unsafe fn copy_with_event(
        &self,
        from: Location,
        to: Location,
        size: usize,
    ) -> Result<Option<Event>> {
        let mut event = null_mut();
        let last = &raw mut event;
        // SAFETY: each part lies in the ranges that the caller vouches for.
        in_parts(size, |at, part| unsafe {
            let event = if at + part == size { last } else { null_mut() };
            self.copy_part(from.add(at), to.add(at), part, CL_FALSE, event)
        })?;
        // SAFETY: the last part gave this event.
        Ok((size > 0)
            .then(|| unsafe { self.flushed(event) }.ok())
            .flatten())
    }

    #[inline]
    unsafe fn transfer(
        &self,
        from: Location,
        to: Location,
        size: usize,
        block: cl_bool,
    ) -> Result<()> {
        if block == CL_TRUE {
            self.make_way()?;
        }
        // SAFETY: each part lies in the ranges that the caller vouches for.
        in_parts(size, |at, size| unsafe {
            self.copy_part(from.add(at), to.add(at), size, block, null_mut())
        })
    }

    #[rustfmt::skip]
    unsafe fn copy_part(
        &self, from: Location, to: Location, size: usize, block: cl_bool, event: *mut cl_event,
    ) -> Result<()> {
        use Location::{Buffer, Host, Svm};
        let (driver, queue) = (self.handle.driver, self.as_raw());
        // SAFETY: the queue is live, and the caller vouches for the ranges and for `event`.
        unsafe {
            match (from, to) {
                (Buffer(from, start), Buffer(to, offset)) => call!(driver, clEnqueueCopyBuffer(
                    queue, from, to, start, offset, size, 0, null(), event,
                )),
                (Buffer(from, start), Host(to)) => call!(driver, clEnqueueReadBuffer(
                    queue, from, block, start, size, to.cast(), 0, null(), event,
                )),
                (Host(from), Buffer(to, offset)) => call!(driver, clEnqueueWriteBuffer(
                    queue, to, block, offset, size, from.cast(), 0, null(), event,
                )),
                (Svm(from) | Host(from), Svm(to) | Host(to)) => {
                    self.require(SVM, Version::new(2, 0))?;
                    call!(driver, clEnqueueSVMMemcpy(
                        queue, block, to.cast(), from.cast(), size, 0, null(), event,
                    ))
                }
                _ => bail!(Unsupported, "OpenCL has no copy between a buffer and {SVM}"),
            }
        }
    }

    /// Queues a copy of a box of `[bytes, rows, planes]`, with a buffer at one end or at both.
    ///
    /// # Safety
    /// As for [`Self::copy`], for every row.
    #[doc(alias("clEnqueueCopyBufferRect", "clEnqueueReadBufferRect", "clEnqueueWriteBufferRect"))]
    #[rustfmt::skip]
    pub unsafe fn copy_rect(&self, from: Strided, to: Strided, region: [usize; 3]) -> Result<()> {
        use Location::{Buffer, Host};
        self.require("a strided copy", Version::new(1, 1))?;
        if region.contains(&0) {
            return Ok(());
        }
        if [from, to].iter().any(|end| end.row_pitch == 0 || end.slice_pitch == 0) {
            bail!(InvalidArgument, "a pitch is 0");
        }
        let (driver, queue, region, zero) = (self.handle.driver, self.as_raw(), region.as_ptr(), [0; 3]);
        // SAFETY: the queue is live, the arrays have three items, and the caller vouches for the
        // boxes.
        unsafe {
            match (from.start, to.start) {
                (Buffer(source, start), Buffer(target, offset)) => call!(driver, clEnqueueCopyBufferRect(
                    queue, source, target, from.origin(start).as_ptr(), to.origin(offset).as_ptr(),
                    region, from.row_pitch, from.slice_pitch, to.row_pitch, to.slice_pitch,
                    0, null(), null_mut(),
                )),
                (Buffer(source, start), Host(target)) => call!(driver, clEnqueueReadBufferRect(
                    queue, source, CL_FALSE, from.origin(start).as_ptr(), zero.as_ptr(),
                    region, from.row_pitch, from.slice_pitch, to.row_pitch, to.slice_pitch,
                    target.cast(), 0, null(), null_mut(),
                )),
                (Host(source), Buffer(target, offset)) => call!(driver, clEnqueueWriteBufferRect(
                    queue, target, CL_FALSE, to.origin(offset).as_ptr(), zero.as_ptr(),
                    region, to.row_pitch, to.slice_pitch, from.row_pitch, from.slice_pitch,
                    source.cast(), 0, null(), null_mut(),
                )),
                _ => bail!(Unsupported, "a strided copy needs a buffer, and takes no {SVM}"),
            }
        }
    }

    /// Queues the filling of `size` bytes with `pattern`, whose length is a power of two up to 128
    /// and divides both `size` and the place's offset.
    ///
    /// # Safety
    /// As for [`Self::copy`].
    #[doc(alias("clEnqueueFillBuffer", "clEnqueueSVMMemFill"))]
    pub unsafe fn fill(&self, to: Location, pattern: &[u8], size: usize) -> Result<()> {
        let length = pattern.len();
        if !length.is_power_of_two() || length > 128 {
            bail!(
                InvalidArgument,
                "a pattern has 1, 2, 4, … or 128 bytes, not {length}"
            );
        }
        // SAFETY: each part lies in the range that the caller vouches for.
        in_parts(size, |at, size| unsafe {
            self.fill_part(to.add(at), pattern, size)
        })
    }

    #[rustfmt::skip]
    unsafe fn fill_part(&self, to: Location, pattern: &[u8], size: usize) -> Result<()> {
        let (driver, queue) = (self.handle.driver, self.as_raw());
        let (pattern, length) = (pattern.as_ptr().cast(), pattern.len());
        // SAFETY: the queue is live, the driver copies the pattern, and the caller vouches for the
        // range.
        unsafe {
            match to {
                Location::Buffer(to, offset) => {
                    self.require("a fill", Version::new(1, 2))?;
                    call!(driver, clEnqueueFillBuffer(
                        queue, to, pattern, length, offset, size, 0, null(), null_mut(),
                    ))
                }
                Location::Svm(to) => {
                    self.require(SVM, Version::new(2, 0))?;
                    call!(driver, clEnqueueSVMMemFill(
                        queue, to.cast(), pattern, length, size, 0, null(), null_mut(),
                    ))
                }
                Location::Host(_) => bail!(InvalidArgument, "a queue cannot fill host memory"),
            }
        }
    }

    /// Zeroes `size` bytes and waits. `owner` comes back, unless that fails, and then leaks if the
    /// device may still be writing.
    ///
    /// # Safety
    /// The range is this context's, and `owner` keeps it valid.
    pub(crate) unsafe fn zero<T>(&self, owner: T, at: Location, size: usize) -> Result<T> {
        // SAFETY: the range stays valid, since `owner` is dropped only after a wait has succeeded.
        unsafe { self.fill(at, &[0], size)? };
        match self.finish() {
            Ok(()) => Ok(owner),
            Err(error) => {
                if self.finish().is_err() {
                    std::mem::forget(owner);
                }
                Err(error)
            }
        }
    }

    /// Queues the mapping of `size` bytes. The host may use the pointer once that has run.
    ///
    /// # Safety
    /// The range is this context's, and stays valid until it has been unmapped.
    #[doc(alias("clEnqueueMapBuffer", "clEnqueueSVMMap"))]
    #[rustfmt::skip]
    pub unsafe fn map(&self, at: Location, size: usize, flags: cl_map_flags) -> Result<*mut u8> {
        let (driver, queue) = (self.handle.driver, self.as_raw());
        // SAFETY: the queue is live, and the caller vouches for the range.
        unsafe {
            match at {
                Location::Buffer(buffer, offset) => create!(driver, clEnqueueMapBuffer(
                    queue, buffer, CL_FALSE, flags, offset, size, 0, null(), null_mut(),
                )).map(<*mut _>::cast),
                Location::Svm(pointer) => {
                    self.require(SVM, Version::new(2, 0))?;
                    call!(driver, clEnqueueSVMMap(
                        queue, CL_FALSE, flags, pointer.cast(), size, 0, null(), null_mut(),
                    )).map(|()| pointer)
                }
                Location::Host(pointer) => Ok(pointer),
            }
        }
    }

    /// Queues the end of a mapping.
    ///
    /// # Safety
    /// [`Self::map`] gave `pointer` for `at`, and the host no longer uses it.
    #[doc(alias("clEnqueueUnmapMemObject", "clEnqueueSVMUnmap"))]
    #[rustfmt::skip]
    pub unsafe fn unmap(&self, at: Location, pointer: *mut u8) -> Result<()> {
        let (driver, queue, pointer) = (self.handle.driver, self.as_raw(), pointer.cast());
        // SAFETY: the queue is live, and the mapping shows that the platform has the function.
        unsafe {
            match at {
                Location::Buffer(buffer, _) => call!(driver, clEnqueueUnmapMemObject(
                    queue, buffer, pointer, 0, null(), null_mut(),
                )),
                Location::Svm(_) => call!(driver, clEnqueueSVMUnmap(
                    queue, pointer, 0, null(), null_mut(),
                )),
                Location::Host(_) => Ok(()),
            }
        }
    }
}
