//! Images: an array, with a texture object for each way in which it is read, and a surface to write it.

use std::collections::hash_map::{Entry, HashMap};
use std::ptr::{self, NonNull};
use std::sync::Mutex;

use kernarg_hal::backend::{Address, Channel, ImageLayout, Sampling};
use kernarg_hal::sync::lock;
use kernarg_hal::{Edge, Explain, Result, backend, bail};

use crate::handle::{Handle, release};
use crate::status::{call, get};
use crate::sys::{
    self, CUDA_ARRAY3D_DESCRIPTOR, CUDA_MEMCPY3D, CUarray, CUarray_format as Format, CUdeviceptr,
    CUmemorytype,
};
use crate::{Context, Stream, texture};

pub(super) struct Image {
    /// `None` is the surface's key.
    objects: Mutex<HashMap<Option<Sampling>, Handle<u64>>>,
    array: Handle<CUarray>,
    layout: ImageLayout,
}

impl Image {
    pub(super) fn new(context: &Context, layout: &ImageLayout) -> Result<Self> {
        let size = |axis: usize| {
            if axis < layout.axes.into() {
                layout.shape[axis]
            } else {
                0
            }
        };
        let descriptor = CUDA_ARRAY3D_DESCRIPTOR {
            Width: size(0),
            Height: size(1),
            Depth: size(2),
            Format: match layout.channel {
                Channel::U8 => Format::CU_AD_FORMAT_UNSIGNED_INT8,
                Channel::U16 => Format::CU_AD_FORMAT_UNSIGNED_INT16,
                Channel::U32 => Format::CU_AD_FORMAT_UNSIGNED_INT32,
                Channel::I8 => Format::CU_AD_FORMAT_SIGNED_INT8,
                Channel::I16 => Format::CU_AD_FORMAT_SIGNED_INT16,
                Channel::I32 => Format::CU_AD_FORMAT_SIGNED_INT32,
                Channel::F16 => Format::CU_AD_FORMAT_HALF,
                Channel::F32 => Format::CU_AD_FORMAT_FLOAT,
            },
            NumChannels: layout.channels.into(),
            Flags: sys::CUDA_ARRAY3D_SURFACE_LDST,
        };
        // SAFETY: the call only writes its result.
        let raw = unsafe { get!(context.enter()?, cuArray3DCreate_v2(&descriptor)) };
        let raw = raw.or_else(|error| {
            match crate::is(&error, sys::CUresult::CUDA_ERROR_INVALID_VALUE) {
                true => bail!(
                    OutOfRange,
                    "an image of {:?} is larger than the device takes",
                    &layout.shape[..layout.axes.into()]
                ),
                false => Err(error),
            }
        })?;
        Ok(Self {
            objects: Mutex::default(),
            array: Handle::new(context, raw, release!(cuArrayDestroy)),
            layout: *layout,
        })
    }

    /// # Safety
    /// `texels` are as many as the image has, and both last until the copy has run.
    pub(super) unsafe fn copy(
        &self,
        stream: &Stream,
        texels: CUdeviceptr,
        is_to_image: bool,
    ) -> Result<()> {
        let ([width, height, depth], array) = (self.layout.shape, self.array.raw);
        let row = width * self.layout.texel_bytes;
        let (image, linear) = (
            CUmemorytype::CU_MEMORYTYPE_ARRAY,
            CUmemorytype::CU_MEMORYTYPE_UNIFIED,
        );
        // The driver reads only the fields that an end's type names.
        let copy = CUDA_MEMCPY3D {
            srcMemoryType: if is_to_image { linear } else { image },
            dstMemoryType: if is_to_image { image } else { linear },
            srcDevice: texels,
            dstDevice: texels,
            srcArray: array,
            dstArray: array,
            srcPitch: row,
            dstPitch: row,
            srcHeight: height,
            dstHeight: height,
            WidthInBytes: row,
            Height: height,
            Depth: depth,
            ..Default::default()
        };
        // SAFETY: the caller's promise.
        unsafe {
            call!(
                stream.context().enter()?,
                cuMemcpy3DAsync_v2(&copy, stream.as_raw())
            )
        }
    }

    fn object(&self, sampling: Option<Sampling>) -> Result<Handle<u64>> {
        let (context, resource) = (&self.array.context, texture::array_resource(self.array.raw));
        let Some(sampling) = sampling else {
            // SAFETY: the array is live, and was made for surfaces.
            let raw = unsafe {
                get!(
                    context.enter()?,
                    cuSurfObjectCreate(ptr::from_ref(&resource))
                )?
            };
            return Ok(Handle::new(context, raw, release!(cuSurfObjectDestroy)));
        };
        let mut how = crate::Sampling::new().edge(match sampling.edge {
            Edge::Clamp => crate::Edge::Clamp,
            Edge::Zero => crate::Edge::Border([0.0; 4]),
            Edge::Repeat => crate::Edge::Wrap,
            Edge::Mirror => crate::Edge::Mirror,
            edge => bail!(Unsupported, "CUDA has no {edge:?}"),
        });
        for (is_wanted, option) in [
            (sampling.linear, crate::Sampling::linear as fn(_) -> _),
            (
                sampling.normalized_coordinates,
                crate::Sampling::normalized_coordinates,
            ),
            (
                self.layout.is_normalized,
                crate::Sampling::normalized_values,
            ),
        ] {
            how = if is_wanted { option(how) } else { how };
        }
        texture::create(context, &resource, how).map_err(|error| match sampling.linear {
            true => error.advice("Only texels that are read as floats can be interpolated."),
            false => error,
        })
    }
}

impl backend::Memory for Image {
    fn address(&self) -> Option<Address> {
        Some(Address::default())
    }

    fn host(&self) -> Option<NonNull<u8>> {
        None
    }

    fn image_argument(&self, sampling: Option<Sampling>) -> Result<u64> {
        Ok(match lock(&self.objects).entry(sampling) {
            Entry::Occupied(known) => known.get().raw,
            Entry::Vacant(new) => new.insert(self.object(sampling)?).raw,
        })
    }
}
