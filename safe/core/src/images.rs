//! Images and samplers, for foreign kernels on OpenCL and CUDA.
//!
//! | Argument | In OpenCL C | In CUDA C |
//! |---|---|---|
//! | `&image` | `read_only image2d_t` | `cudaTextureObject_t` |
//! | `&mut image` | `write_only image2d_t` | `cudaSurfaceObject_t` |
//! | A [`Sampler`] | `sampler_t` | Nothing. It follows an `&image`, and says how that is read. |
//!
//! An image is ordered by its borrows, as a buffer is. Its launches can be part of a graph, and its copies cannot.
//!
//! ```no_run
//! use kernarg::images::Sampler;
//! use kernarg::{Code, Device, Grid};
//!
//! let code = Code::opencl_c(
//!     "kernel void shrink(read_only image2d_t from, sampler_t how, write_only image2d_t to) {
//!         int2 at = (int2)(get_global_id(0), get_global_id(1));
//!         write_imagef(to, at, read_imagef(from, how, 2 * convert_float2(at) + 1));
//!     }",
//! );
//! let device = Device::best_for(&code)?;
//! let (queue, shrink) = (device.queue()?, device.load(&code)?.kernel("shrink")?);
//! let from = queue.upload_image([2, 2], &[[0.0f32; 4], [1.0; 4], [2.0; 4], [5.0; 4]])?;
//! let mut to = queue.image::<[f32; 4]>([1, 1])?;
//! // SAFETY: each item writes its own texel.
//! unsafe { queue.launch(&shrink, Grid::items([1, 1]), (&from, Sampler::new().linear(), &mut to))? };
//! assert_eq!(queue.download_image(&to)?, [[2.0; 4]]);
//! # Ok::<(), kernarg::Error>(())
//! ```

use std::fmt;

use bytemuck::{Pod, Zeroable};
use kernarg_hal::backend::{Channel, ImageCopy, ImageLayout, Sampling, Value};
pub use kernarg_hal::{Edge, Sampler};
use kernarg_hal::{Result, bail, error};

use crate::args::{Class, Packer};
use crate::memory::Span;
use crate::queue::{RecordEvent, Work};
use crate::{Buffer, Device, Extent, KernelArg, Queue, Slice, SliceMut};

/// What an image is made of: one, two or four integers of up to 32 bits, `f32`s or `f16`s, or a [`Normalized`].
pub trait Texel: Pod + sealed::Format {}

mod sealed {
    pub trait Format {
        /// The channel, how many there are, and whether they are normalised.
        const FORMAT: (super::Channel, u8, bool);
    }
}

/// Integers of 8 or 16 bits that a kernel reads as floats from 0, or from -1 if they are signed, to 1.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[repr(transparent)]
pub struct Normalized<T>(pub T);

// SAFETY: it is laid out as its field.
unsafe impl<T: Zeroable> Zeroable for Normalized<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Pod for Normalized<T> {}

macro_rules! texels {
    ($($number:ty: $channel:ident $(+ $normalized:ident)?),*) => {$(
        texels!(@ $channel, false: $number, [$number; 2], [$number; 4]);
        $(texels!(@ $channel, true: $normalized<$number>, $normalized<[$number; 2]>, $normalized<[$number; 4]>);)?
    )*};
    (@ $channel:ident, $is_normalized:literal: $one:ty, $two:ty, $four:ty) => {
        texels!(@@ $channel, $is_normalized: $one, 1; $two, 2; $four, 4);
    };
    (@@ $channel:ident, $is_normalized:literal: $($texel:ty, $count:literal);*) => {$(
        impl Texel for $texel {}
        impl sealed::Format for $texel {
            const FORMAT: (Channel, u8, bool) = (Channel::$channel, $count, $is_normalized);
        }
    )*};
}

texels!(u8: U8 + Normalized, u16: U16 + Normalized, i8: I8 + Normalized, i16: I16 + Normalized);
texels!(u32: U32, i32: I32, f32: F32);
#[cfg(feature = "half")]
texels!(half::f16: F16);

/// Texels along one to three axes, in the layout that a device's texture units read best.
///
/// It comes from no pool, and dropping it waits for the work that uses it.
pub struct Image<T> {
    /// Stands for the image wherever work is ordered. Nothing uses its address.
    memory: Buffer<T>,
    layout: ImageLayout,
}

impl<T: Texel> Image<T> {
    /// The length of each axis, x first.
    pub fn shape(&self) -> &[usize] {
        &self.layout.shape[..self.layout.axes.into()]
    }

    /// The device that this image belongs to.
    pub fn device(&self) -> &Device {
        self.memory.device()
    }
}

impl Queue {
    /// Makes an image of zeros. `shape` has x first.
    ///
    /// # Errors
    /// - `Unsupported`: the device has no images, or none of this texel.
    /// - `OutOfRange`: a size is zero, or more than the device takes.
    pub fn image<T: Texel>(&self, shape: impl Extent) -> Result<Image<T>> {
        // SAFETY: it is written at once.
        let mut image = unsafe { self.uninit_image(shape) }?;
        self.copy_to_image(&self.zeros(image.memory.len())?, &mut image)?;
        Ok(image)
    }

    /// Makes an image that holds `texels`, row after row.
    ///
    /// # Errors
    /// As for [`Self::image`], and `InvalidArgument` if there are not as many texels as `shape` has.
    pub fn upload_image<T: Texel>(&self, shape: impl Extent, texels: &[T]) -> Result<Image<T>> {
        // SAFETY: it is written at once.
        let mut image = unsafe { self.uninit_image(shape) }?;
        self.copy_to_image(&self.pinned_copy(texels)?, &mut image)?;
        Ok(image)
    }

    /// Copies an image to a new `Vec`, row after row. Errors are as for [`Self::download`].
    pub fn download_image<T: Texel>(&self, image: &Image<T>) -> Result<Vec<T>> {
        // SAFETY: the copy writes all of it.
        let mut pinned = unsafe { self.pinned_uninit(image.memory.len()) }?;
        self.copy_from_image(image, &mut pinned)?;
        self.download(&pinned)
    }

    /// Queues copying a buffer into all of an image. Errors are as for [`Self::copy`].
    pub fn copy_to_image<'a, T: Texel>(
        &self,
        from: impl Into<Slice<'a, T>>,
        to: &mut Image<T>,
    ) -> Result<()> {
        self.copy_image(to.memory.as_mut_slice().span(), from.into().span())
    }

    /// Queues copying all of an image into a buffer. Errors are as for [`Self::copy`].
    pub fn copy_from_image<'a, T: Texel>(
        &self,
        from: &Image<T>,
        to: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        self.copy_image(from.memory.as_slice().span(), to.into().span())
    }

    /// # Safety
    /// Each texel is written before it is read.
    unsafe fn uninit_image<T: Texel, E: Extent>(&self, shape: E) -> Result<Image<T>> {
        self.live("a new image")?;
        let (device, shape, (channel, channels, is_normalized)) =
            (self.device(), shape.padded(), T::FORMAT);
        let bytes = shape
            .into_iter()
            .try_fold(size_of::<T>(), usize::checked_mul);
        let Some(bytes @ 1..) =
            bytes.filter(|&bytes| bytes as u64 <= device.properties().max_buffer)
        else {
            bail!(
                OutOfRange,
                "an image of {:?} is empty, or larger than {device} takes",
                &shape[..E::AXES.into()]
            );
        };
        let layout = ImageLayout {
            axes: E::AXES,
            shape,
            channel,
            channels,
            is_normalized,
            texel_bytes: size_of::<T>(),
        };
        let memory = device.backend()?.image(&layout)?;
        let memory = memory.ok_or_else(|| error!(Unsupported, "{device} has no images"))?;
        // SAFETY: it is this device's, and only this module sees the buffer.
        let memory = unsafe { Buffer::adopt(device, memory, bytes / size_of::<T>()) }?;
        Ok(Image { memory, layout })
    }

    /// One of the spans is exclusive, and is written.
    fn copy_image(&self, image: Span<'_>, texels: Span<'_>) -> Result<()> {
        let timeline = self.live("a copy of an image")?;
        self.device().check_owns("image", image.device())?;
        self.device().check_owns("buffer", texels.device())?;
        let Some(lease) = image.lease().filter(|_| image.bytes == texels.bytes) else {
            bail!(
                InvalidArgument,
                "the image has {} bytes of texels, but the other side {}",
                image.bytes,
                texels.bytes
            );
        };
        let copy = ImageCopy {
            image: &*lease.segment.memory,
            texels: texels.place(),
            is_to_image: image.write,
        };
        let accesses = [image, texels].into_iter().filter_map(|span| span.access());
        // SAFETY: both are this device's and equally large, and the accesses keep them alive.
        let submit = |_| unsafe { self.backend().copy_image(&copy) };
        let record = texels
            .pinned()
            .map_or(RecordEvent::IfShared, |_| RecordEvent::Always);
        timeline
            .enqueue_as(Work::Overwrite, accesses, record, submit)
            .map(drop)
    }
}

macro_rules! arguments {
    ($([$($generics:tt)*] $argument:ty, |$this:ident| $value:expr, $span:expr;)*) => {$(
        // SAFETY: its bytes are written at the launch, and it names only an image that it borrows.
        unsafe impl<$($generics)*> KernelArg for $argument {
            const SIZE: usize = 8;
            const ALIGN: usize = 8;
            const CLASS: Class = Class::Object;

            fn pack<'a>(&'a self, _: usize, out: &mut Packer<'a>) {
                let $this = self;
                out.put_object($value, $span);
            }
        }
    )*};
}

arguments! {
    [T: Texel] &Image<T>, |image| Value::Image(image.layout.axes), Some(image.memory.as_slice().span());
    [T: Texel] &mut Image<T>, |image| Value::Image(image.layout.axes), Some(SliceMut::exclusive(image.memory.as_slice()).span());
    [] Sampler, |sampler| Value::Sampler(Sampling::of(*sampler)), None;
}

impl<T: Texel> fmt::Debug for Image<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image")
            .field("texel", &std::any::type_name::<T>())
            .field("shape", &self.shape())
            .field("device", self.device())
            .finish()
    }
}
