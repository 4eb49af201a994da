//! CUDA arrays: images in the layout that the texture units read best.

use std::marker::PhantomData;
use std::ptr;
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::{Result, bail};

use super::Context;
use super::handle::{Handle, accessors, release};
use super::status::{call, get};
use super::sys::{CUDA_ARRAY3D_DESCRIPTOR, CUDA_MEMCPY3D, CUarray, CUarray_format, CUmemorytype};

/// What a texture is made of: one, two or four integers of up to 32 bits, or `f32`s or `f16`s.
pub trait Texel: Pod + sealed::Layout {}

pub(super) mod sealed {
    pub trait Layout {
        const FORMAT: super::CUarray_format;
        const CHANNELS: u32;
    }
}

macro_rules! texels {
    ($($channel:ty => $format:ident),*) => {
        $(texels!(@ $format: $channel, 1; [$channel; 2], 2; [$channel; 4], 4);)*
    };
    (@ $format:ident: $($texel:ty, $channels:literal);*) => {$(
        impl Texel for $texel {}
        impl sealed::Layout for $texel {
            const FORMAT: CUarray_format = CUarray_format::$format;
            const CHANNELS: u32 = $channels;
        }
    )*};
}

texels!(
    u8 => CU_AD_FORMAT_UNSIGNED_INT8, u16 => CU_AD_FORMAT_UNSIGNED_INT16,
    u32 => CU_AD_FORMAT_UNSIGNED_INT32, i8 => CU_AD_FORMAT_SIGNED_INT8,
    i16 => CU_AD_FORMAT_SIGNED_INT16, i32 => CU_AD_FORMAT_SIGNED_INT32, f32 => CU_AD_FORMAT_FLOAT
);
#[cfg(feature = "half")]
texels!(half::f16 => CU_AD_FORMAT_HALF);

/// An image of one, two or three dimensions, for a [`Texture`](super::Texture) to sample.
#[doc(alias = "CUarray")]
#[derive(Debug)]
pub struct Array<T> {
    pub(super) handle: Arc<Handle<CUarray>>,
    /// Unused axes hold 1.
    extent: [usize; 3],
    texel: PhantomData<T>,
}

impl<T: Texel> Array<T> {
    /// An array with this `shape`, x first, that holds `texels` row after row.
    #[doc(alias = "cuArray3DCreate", alias = "cuArrayCreate")]
    pub fn from_slice(context: &Context, shape: &[usize], texels: &[T]) -> Result<Self> {
        if !(1..=3).contains(&shape.len()) || shape.contains(&0) {
            bail!(
                InvalidArgument,
                "a CUDA array has one to three sizes above zero, not {shape:?}"
            );
        }
        let axis = |axis: usize| shape.get(axis).copied().unwrap_or(0);
        let extent = [0, 1, 2].map(|index| axis(index).max(1));
        check_len(extent, texels.len())?;
        let descriptor = CUDA_ARRAY3D_DESCRIPTOR {
            Width: axis(0),
            Height: axis(1),
            Depth: axis(2),
            Format: T::FORMAT,
            NumChannels: T::CHANNELS,
            Flags: 0,
        };
        // SAFETY: the call only writes its result.
        let raw = unsafe { get!(context.enter()?, cuArray3DCreate_v2(&descriptor))? };
        let handle = Arc::new(Handle::new(context, raw, release!(cuArrayDestroy)));
        let mut array = Self {
            handle,
            extent,
            texel: PhantomData,
        };
        array.write(texels)?;
        Ok(array)
    }

    accessors!(CUarray);

    /// Replaces all the texels, and returns when that is done.
    pub fn write(&mut self, texels: &[T]) -> Result<()> {
        self.copy(
            texels.len(),
            CUDA_MEMCPY3D {
                srcMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
                srcHost: texels.as_ptr().cast(),
                dstMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
                dstArray: self.as_raw(),
                ..self.whole()
            },
        )
    }

    /// Fills `texels` with all of the array's.
    pub fn read(&self, texels: &mut [T]) -> Result<()> {
        self.copy(
            texels.len(),
            CUDA_MEMCPY3D {
                srcMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
                srcArray: self.as_raw(),
                dstMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
                dstHost: texels.as_mut_ptr().cast(),
                ..self.whole()
            },
        )
    }

    fn whole(&self) -> CUDA_MEMCPY3D {
        let [width, height, depth] = self.extent;
        let row = width * size_of::<T>();
        CUDA_MEMCPY3D {
            srcPitch: row,
            srcHeight: height,
            dstPitch: row,
            dstHeight: height,
            WidthInBytes: row,
            Height: height,
            Depth: depth,
            ..Default::default()
        }
    }

    /// Runs `copy`, which is between all of the array and a borrowed slice of `len` texels.
    fn copy(&self, len: usize, copy: CUDA_MEMCPY3D) -> Result<()> {
        check_len(self.extent, len)?;
        let api = self.context().enter()?;
        // SAFETY: the slice has the array's size, and null is the default stream.
        unsafe {
            call!(api, cuMemcpy3D_v2(&copy))?;
            call!(api, cuStreamSynchronize(ptr::null_mut()))
        }
    }
}

fn check_len(extent: [usize; 3], len: usize) -> Result<()> {
    if extent.into_iter().try_fold(1, usize::checked_mul) != Some(len) {
        bail!(
            OutOfRange,
            "{len} texels do not make an array of {extent:?}"
        );
    }
    Ok(())
}
