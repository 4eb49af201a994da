//! Images and samplers.

use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use kernarg_hal::backend::{Address, Channel, ImageLayout, Sampling};
use kernarg_hal::{Edge, Result, backend, bail};

use super::device::Shared;
use crate as cl;
use crate::sys::*;

pub(super) struct Image {
    pub(super) image: cl::Image,
    device: Arc<Shared>,
}

impl Image {
    pub(super) fn new(device: &Arc<Shared>, layout: &ImageLayout) -> Result<Self> {
        let [x, y, _] = layout.shape;
        let shape = match layout.axes {
            1 => cl::ImageShape::D1(x),
            2 => cl::ImageShape::D2([x, y]),
            _ => cl::ImageShape::D3(layout.shape),
        };
        let order = match layout.channels {
            1 => CL_R,
            2 => CL_RG,
            _ => CL_RGBA,
        };
        let kind = match (layout.channel, layout.is_normalized) {
            (Channel::U8, true) => CL_UNORM_INT8,
            (Channel::U16, true) => CL_UNORM_INT16,
            (Channel::I8, true) => CL_SNORM_INT8,
            (Channel::I16, true) => CL_SNORM_INT16,
            (Channel::U8, _) => CL_UNSIGNED_INT8,
            (Channel::U16, _) => CL_UNSIGNED_INT16,
            (Channel::U32, _) => CL_UNSIGNED_INT32,
            (Channel::I8, _) => CL_SIGNED_INT8,
            (Channel::I16, _) => CL_SIGNED_INT16,
            (Channel::I32, _) => CL_SIGNED_INT32,
            (Channel::F16, _) => CL_HALF_FLOAT,
            (Channel::F32, _) => CL_FLOAT,
        };
        cl::Image::check_support(&device.context, (order, kind), shape)?;
        // SAFETY: it is supported, and the portable layer writes it before it is read.
        let image = unsafe { cl::Image::uninit(&device.context, (order, kind), shape) }?;
        let device = device.clone();
        Ok(Self { image, device })
    }
}

impl backend::Memory for Image {
    fn address(&self) -> Option<Address> {
        Some(Address::default())
    }

    fn host(&self) -> Option<NonNull<u8>> {
        None
    }

    fn image_argument(&self, _: Option<Sampling>) -> Result<u64> {
        Ok(self.image.as_raw() as u64)
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // A new image may get its handle, which a kernel would then not be given again.
        self.device.frees.fetch_add(1, Ordering::AcqRel);
    }
}

pub(super) fn sampler(context: &cl::Context, sampling: Sampling) -> Result<cl::Sampler> {
    let addressing = match sampling.edge {
        Edge::Clamp => cl::Addressing::ClampToEdge,
        Edge::Zero => cl::Addressing::Clamp,
        Edge::Repeat => cl::Addressing::Repeat,
        Edge::Mirror => cl::Addressing::MirroredRepeat,
        edge => bail!(Unsupported, "OpenCL has no {edge:?}"),
    };
    let filter = if sampling.linear {
        cl::Filter::Linear
    } else {
        cl::Filter::Nearest
    };
    cl::Sampler::new(context, sampling.normalized_coordinates, addressing, filter)
}
