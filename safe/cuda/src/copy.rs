//! Asynchronous copies and fills.

use kernarg_hal::Result;

use super::Stream;
use super::status::call;
use super::sys::{CUDA_MEMCPY3D, CUdeviceptr, CUmemorytype};

/// The element that a fill repeats.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Pattern {
    /// One byte.
    U8(u8),
    /// Two bytes.
    U16(u16),
    /// Four bytes.
    U32(u32),
}

impl Pattern {
    pub(super) fn value_and_size(self) -> (u32, u32) {
        match self {
            Self::U8(value) => (value.into(), 1),
            Self::U16(value) => (value.into(), 2),
            Self::U32(value) => (value, 4),
        }
    }
}

/// One end of a strided copy.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Pitched {
    /// The first byte to copy, in the memory of the host or of any device.
    pub pointer: CUdeviceptr,
    /// The bytes from one row to the next.
    pub pitch: usize,
    /// The rows from one plane to the next.
    pub height: usize,
}

impl Stream {
    /// Queues a copy. Each pointer may be into the memory of the host or of any device. With
    /// pageable host memory the call may block.
    ///
    /// # Safety
    /// The ranges do not overlap, and until the copy has run they stay allocated, nothing else
    /// writes `from`, and nothing else touches `to`.
    #[doc(
        alias = "cuMemcpyAsync",
        alias = "cuMemcpyHtoDAsync",
        alias = "cuMemcpyDtoHAsync"
    )]
    #[doc(alias = "cuMemcpyDtoDAsync")]
    pub unsafe fn copy(&self, from: CUdeviceptr, to: CUdeviceptr, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the caller promises the ranges.
        self.run(|api| unsafe { call!(api, cuMemcpyAsync(to, from, bytes, self.as_raw())) })
    }

    /// Queues a copy of a box, whose `extent` is the bytes in a row, the rows and the planes.
    ///
    /// # Safety
    /// As for [`copy`](Self::copy), for each row.
    #[doc(alias = "cuMemcpy3DAsync", alias = "cuMemcpy2DAsync")]
    pub unsafe fn copy_3d(&self, from: Pitched, to: Pitched, extent: [usize; 3]) -> Result<()> {
        if extent.contains(&0) {
            return Ok(());
        }
        let copy = describe(from, to, extent);
        // SAFETY: the caller promises the ranges.
        unsafe {
            call!(
                self.context().enter()?,
                cuMemcpy3DAsync_v2(&copy, self.as_raw())
            )
        }
    }

    /// Queues writing `pattern` `count` times.
    ///
    /// # Safety
    /// The range is aligned to the pattern, and until the fill has run it stays allocated and
    /// nothing else touches it.
    #[doc(
        alias = "cuMemsetD8Async",
        alias = "cuMemsetD16Async",
        alias = "cuMemsetD32Async"
    )]
    pub unsafe fn memset(&self, to: CUdeviceptr, pattern: Pattern, count: usize) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let stream = self.as_raw();
        // SAFETY: the caller promises the range.
        self.run(|api| unsafe {
            match pattern {
                Pattern::U8(value) => call!(api, cuMemsetD8Async(to, value, count, stream)),
                Pattern::U16(value) => call!(api, cuMemsetD16Async(to, value, count, stream)),
                Pattern::U32(value) => call!(api, cuMemsetD32Async(to, value, count, stream)),
            }
        })
    }
}

pub(super) fn describe(
    from: Pitched,
    to: Pitched,
    [width, height, depth]: [usize; 3],
) -> CUDA_MEMCPY3D {
    CUDA_MEMCPY3D {
        srcMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
        srcDevice: from.pointer,
        srcPitch: from.pitch,
        srcHeight: from.height,
        dstMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
        dstDevice: to.pointer,
        dstPitch: to.pitch,
        dstHeight: to.height,
        WidthInBytes: width,
        Height: height,
        Depth: depth,
        ..Default::default()
    }
}
