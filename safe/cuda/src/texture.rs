//! Texture objects.

use std::ptr;
use std::sync::Arc;

use kernarg_hal::{Result, bail};

use super::handle::{Handle, accessors, release};
use super::status::get;
use super::sys::{
    self, CUDA_RESOURCE_DESC, CUDA_TEXTURE_DESC, CUaddress_mode, CUarray, CUfilter_mode,
    CUresourcetype, CUtexObject,
};
use super::{Arg, Array, Context, DeviceMemory, Texel};

/// What a [`Texture`] gives beyond its edge.
#[doc(alias = "CUaddress_mode")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Edge {
    /// The nearest texel.
    #[default]
    Clamp,
    /// This colour.
    Border([f32; 4]),
    /// The texture again. It needs normalised coordinates.
    Wrap,
    /// The texture's mirror image. It needs normalised coordinates.
    Mirror,
}

/// How a [`Texture`] is read. By default that is the nearest texel as it is stored, with
/// coordinates that count texels.
#[doc(alias = "CUDA_TEXTURE_DESC")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Sampling {
    edge: Edge,
    linear: bool,
    normalized_coordinates: bool,
    normalized_values: bool,
}

impl Sampling {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what lies beyond the edge, on every axis.
    pub fn edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    /// Interpolates between texels, which must be read as floats.
    pub fn linear(self) -> Self {
        Self {
            linear: true,
            ..self
        }
    }

    /// Makes coordinates run from 0 to 1.
    pub fn normalized_coordinates(self) -> Self {
        Self {
            normalized_coordinates: true,
            ..self
        }
    }

    /// Reads integers of 8 and 16 bits as floats from 0, or -1 if signed, to 1.
    pub fn normalized_values(self) -> Self {
        Self {
            normalized_values: true,
            ..self
        }
    }

    fn to_raw(self) -> Result<CUDA_TEXTURE_DESC> {
        let mut raw = CUDA_TEXTURE_DESC::default();
        let mode = match self.edge {
            Edge::Clamp => CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP,
            Edge::Border(color) => {
                raw.borderColor = color;
                CUaddress_mode::CU_TR_ADDRESS_MODE_BORDER
            }
            // The driver would clamp, and not say so.
            Edge::Wrap | Edge::Mirror if !self.normalized_coordinates => {
                bail!(
                    InvalidArgument,
                    "Edge::{:?} needs normalised coordinates",
                    self.edge
                )
            }
            Edge::Wrap => CUaddress_mode::CU_TR_ADDRESS_MODE_WRAP,
            Edge::Mirror => CUaddress_mode::CU_TR_ADDRESS_MODE_MIRROR,
        };
        raw.addressMode = [mode; 3];
        if self.linear {
            raw.filterMode = CUfilter_mode::CU_TR_FILTER_MODE_LINEAR;
        }
        if self.normalized_coordinates {
            raw.flags |= sys::CU_TRSF_NORMALIZED_COORDINATES;
        }
        if !self.normalized_values {
            raw.flags |= sys::CU_TRSF_READ_AS_INTEGER;
        }
        Ok(raw)
    }
}

/// A kernel's `cudaTextureObject_t`.
///
/// It keeps an [`Array`] alive, but not [`DeviceMemory`]: whoever launches a kernel promises that
/// all it reads is there.
#[doc(alias = "CUtexObject", alias = "cuTexObjectCreate")]
#[derive(Debug)]
pub struct Texture {
    handle: Handle<CUtexObject>,
    _array: Option<Arc<Handle<CUarray>>>,
}

impl Texture {
    /// Samples `array`, for `tex1D`, `tex2D` or `tex3D`.
    pub fn from_array<T: Texel>(array: &Array<T>, sampling: Sampling) -> Result<Self> {
        let handle = create(array.context(), &array_resource(array.as_raw()), sampling)?;
        Ok(Self {
            handle,
            _array: Some(array.handle.clone()),
        })
    }

    /// Reads `memory` by index, for `tex1Dfetch`.
    pub fn from_memory<T: Texel>(memory: &DeviceMemory<T>, sampling: Sampling) -> Result<Self> {
        let mut resource = resource(CUresourcetype::CU_RESOURCE_TYPE_LINEAR);
        resource.res.linear = sys::CUDA_RESOURCE_DESC_v1_res_linear {
            devPtr: memory.as_raw(),
            format: T::FORMAT,
            numChannels: T::CHANNELS,
            sizeInBytes: memory.bytes(),
        };
        let handle = create(memory.context(), &resource, sampling)?;
        Ok(Self {
            handle,
            _array: None,
        })
    }

    /// Samples `memory` as `height` rows of `width` texels that start `pitch` texels apart, for
    /// `tex2D`. In bytes, the pitch is a multiple of `CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT`.
    pub fn from_rows<T: Texel>(
        memory: &DeviceMemory<T>,
        [width, height]: [usize; 2],
        pitch: usize,
        sampling: Sampling,
    ) -> Result<Self> {
        if width > pitch
            || pitch
                .checked_mul(height.max(1))
                .is_none_or(|len| len > memory.len())
        {
            bail!(
                OutOfRange,
                "{height} rows of {width} texels, {pitch} apart, do not fit in {}",
                memory.len()
            );
        }
        let mut resource = resource(CUresourcetype::CU_RESOURCE_TYPE_PITCH2D);
        resource.res.pitch2D = sys::CUDA_RESOURCE_DESC_v1_res_pitch2D {
            devPtr: memory.as_raw(),
            format: T::FORMAT,
            numChannels: T::CHANNELS,
            width,
            height,
            pitchInBytes: pitch * size_of::<T>(),
        };
        let handle = create(memory.context(), &resource, sampling)?;
        Ok(Self {
            handle,
            _array: None,
        })
    }

    accessors!(CUtexObject);

    /// The texture as a kernel's argument.
    pub fn arg(&self) -> Arg<'_> {
        Arg::new(&self.handle.raw)
    }
}

fn resource(kind: CUresourcetype) -> CUDA_RESOURCE_DESC {
    CUDA_RESOURCE_DESC {
        resType: kind,
        ..Default::default()
    }
}

pub(crate) fn array_resource(array: CUarray) -> CUDA_RESOURCE_DESC {
    let mut resource = resource(CUresourcetype::CU_RESOURCE_TYPE_ARRAY);
    resource.res.array.hArray = array;
    resource
}

pub(crate) fn create(
    context: &Context,
    resource: &CUDA_RESOURCE_DESC,
    sampling: Sampling,
) -> Result<Handle<CUtexObject>> {
    let sampling = sampling.to_raw()?;
    // SAFETY: the resource describes live memory of this context, and the view is optional.
    let raw = unsafe {
        get!(
            context.enter()?,
            cuTexObjectCreate(resource, &sampling, ptr::null())
        )?
    };
    Ok(Handle::new(context, raw, release!(cuTexObjectDestroy)))
}
