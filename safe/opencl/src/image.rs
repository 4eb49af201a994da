//! Images.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::call::{call, create, query};
use super::handle::Handle;
use super::sys::*;
use super::{Context, Location, Queue, Version};

/// An image's kind, and its size in pixels, x first.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum ImageShape {
    /// An `image1d_t`.
    D1(usize),
    /// An `image2d_t`.
    D2([usize; 2]),
    /// An `image3d_t`.
    D3([usize; 3]),
    /// An `image1d_array_t`: the width and the layers.
    D1Array([usize; 2]),
    /// An `image2d_array_t`: the width, the height and the layers.
    D2Array([usize; 3]),
}

impl ImageShape {
    /// The size as [`Queue::read_image`] counts it, with 1 for unused axes.
    pub fn region(self) -> [usize; 3] {
        match self {
            Self::D1(x) => [x, 1, 1],
            Self::D2([x, y]) | Self::D1Array([x, y]) => [x, y, 1],
            Self::D3(size) | Self::D2Array(size) => size,
        }
    }

    fn kind(self) -> cl_mem_object_type {
        match self {
            Self::D1(_) => CL_MEM_OBJECT_IMAGE1D,
            Self::D2(_) => CL_MEM_OBJECT_IMAGE2D,
            Self::D3(_) => CL_MEM_OBJECT_IMAGE3D,
            Self::D1Array(_) => CL_MEM_OBJECT_IMAGE1D_ARRAY,
            Self::D2Array(_) => CL_MEM_OBJECT_IMAGE2D_ARRAY,
        }
    }

    /// The device's properties that limit each axis in use.
    fn limits(self) -> &'static [cl_device_info] {
        const WIDTH: cl_device_info = CL_DEVICE_IMAGE2D_MAX_WIDTH;
        const HEIGHT: cl_device_info = CL_DEVICE_IMAGE2D_MAX_HEIGHT;
        const LAYERS: cl_device_info = CL_DEVICE_IMAGE_MAX_ARRAY_SIZE;
        match self {
            Self::D1(_) => &[WIDTH],
            Self::D2(_) => &[WIDTH, HEIGHT],
            Self::D1Array(_) => &[WIDTH, LAYERS],
            Self::D2Array(_) => &[WIDTH, HEIGHT, LAYERS],
            Self::D3(_) => &[
                CL_DEVICE_IMAGE3D_MAX_WIDTH,
                CL_DEVICE_IMAGE3D_MAX_HEIGHT,
                CL_DEVICE_IMAGE3D_MAX_DEPTH,
            ],
        }
    }

    fn description(self) -> cl_image_desc {
        // SAFETY: every field is an integer or a pointer, and zero means "none".
        let mut description: cl_image_desc = unsafe { std::mem::zeroed() };
        let [x, y, z] = self.region();
        description.image_type = self.kind();
        description.image_width = x;
        match self {
            Self::D1(_) => {}
            Self::D2(_) => description.image_height = y,
            Self::D3(_) => (description.image_height, description.image_depth) = (y, z),
            Self::D1Array(_) => description.image_array_size = y,
            Self::D2Array(_) => (description.image_height, description.image_array_size) = (y, z),
        }
        description
    }
}

/// Pixels that kernels read through a [`Sampler`](super::Sampler), and write.
#[derive(Debug)]
pub struct Image {
    handle: Handle<cl_mem>,
    shape: ImageShape,
    pixel_size: usize,
    context: Context,
}

impl Image {
    /// The formats that images of this kind can have, as channel order and channel type.
    #[doc(alias = "clGetSupportedImageFormats")]
    pub fn formats(
        context: &Context,
        shape: ImageShape,
    ) -> Result<Vec<(cl_channel_order, cl_channel_type)>> {
        context.platform().require("an image", Version::new(1, 2))?;
        check_support(context)?;
        let (driver, owner, flags) = (context.driver(), context.as_raw(), CL_MEM_READ_WRITE);
        // SAFETY: the context is live, and `list` is null or has room for `room` formats.
        let ask = |room: u32, list: *mut cl_image_format, count: *mut u32| unsafe {
            call!(
                driver,
                clGetSupportedImageFormats(owner, flags, shape.kind(), room, list, count)
            )
        };
        let mut count = 0;
        ask(0, null_mut(), &mut count)?;
        let mut formats = vec![format((0, 0)); count as usize];
        if count != 0 {
            ask(count, formats.as_mut_ptr(), null_mut())?;
        }
        let pair =
            |format: &cl_image_format| (format.image_channel_order, format.image_channel_data_type);
        Ok(formats.iter().map(pair).collect())
    }

    /// Makes an image of one of [`Self::formats`] that holds `pixels`, which have no padding.
    #[doc(alias = "clCreateImage")]
    pub fn new<T: Pod>(
        queue: &Queue,
        channels: (cl_channel_order, cl_channel_type),
        shape: ImageShape,
        pixels: &[T],
    ) -> Result<Self> {
        let context = queue.context();
        Self::check_support(context, channels, shape)?;
        // A pixel has at least one byte, so this bounds what is allocated by what was given.
        let count = shape.region().into_iter().try_fold(1, usize::checked_mul);
        if count.is_none_or(|count| count > size_of_val(pixels)) {
            bail!(
                InvalidArgument,
                "{} bytes are too few for {shape:?}",
                size_of_val(pixels)
            );
        }
        // SAFETY: it is supported, and is written at once.
        let mut image = unsafe { Self::uninit(context, channels, shape) }?;
        queue.write_image(&mut image, [0; 3], shape.region(), pixels)?;
        Ok(image)
    }

    /// Fails unless `context` has such images.
    pub(crate) fn check_support(
        context: &Context,
        channels: (cl_channel_order, cl_channel_type),
        shape: ImageShape,
    ) -> Result<()> {
        if !Self::formats(context, shape)?.contains(&channels) {
            bail!(
                Unsupported,
                "the context has no {shape:?} image with channels {channels:x?}"
            );
        }
        for device in context.devices() {
            for (&limit, size) in shape.limits().iter().zip(shape.region()) {
                let limit: usize = device.info(limit)?;
                if !(1..=limit).contains(&size) {
                    bail!(OutOfRange, "{size} in {shape:?} is not from 1 to {limit}");
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// Such an image is [supported](Self::check_support), and each pixel is written before it is read.
    pub(crate) unsafe fn uninit(
        context: &Context,
        channels: (cl_channel_order, cl_channel_type),
        shape: ImageShape,
    ) -> Result<Self> {
        let (driver, format, description) =
            (context.driver(), format(channels), shape.description());
        // SAFETY: the format and the size are supported, and there is no host memory.
        let handle = unsafe {
            let (owner, flags) = (context.as_raw(), CL_MEM_READ_WRITE);
            Handle::new(
                driver,
                create!(
                    driver,
                    clCreateImage(owner, flags, &format, &description, null_mut())
                )?,
            )
        };
        let raw = handle.raw;
        // SAFETY: the image is live.
        let pixel_size =
            unsafe { query!(driver, clGetImageInfo(raw, CL_IMAGE_ELEMENT_SIZE)) }.value()?;
        Ok(Self {
            handle,
            shape,
            pixel_size,
            context: context.clone(),
        })
    }

    /// Wraps an image of `context`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live, and pixels that were never written are not read. If it is `Owned`, the
    /// caller gives up a reference to it.
    pub unsafe fn from_raw(context: &Context, raw: cl_mem, ownership: Ownership) -> Result<Self> {
        let driver = context.driver();
        // SAFETY: the caller's object is live, and is asked as an image only if it is one.
        unsafe {
            let ask = |name| query!(driver, clGetMemObjectInfo(raw, name));
            context.check_owns("image", ask(CL_MEM_CONTEXT).handle()?)?;
            let size = |name| query!(driver, clGetImageInfo(raw, name)).value::<usize>();
            let (x, y, layers) = (CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_ARRAY_SIZE);
            let shape = match ask(CL_MEM_TYPE).value()? {
                CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE1D_BUFFER => ImageShape::D1(size(x)?),
                CL_MEM_OBJECT_IMAGE2D => ImageShape::D2([size(x)?, size(y)?]),
                CL_MEM_OBJECT_IMAGE3D => {
                    ImageShape::D3([size(x)?, size(y)?, size(CL_IMAGE_DEPTH)?])
                }
                CL_MEM_OBJECT_IMAGE1D_ARRAY => ImageShape::D1Array([size(x)?, size(layers)?]),
                CL_MEM_OBJECT_IMAGE2D_ARRAY => {
                    ImageShape::D2Array([size(x)?, size(y)?, size(layers)?])
                }
                _ => bail!(InvalidArgument, "the memory object is not an image"),
            };
            let pixel_size = size(CL_IMAGE_ELEMENT_SIZE)?;
            let handle = Handle::adopt(driver, raw, ownership)?;
            Ok(Self {
                handle,
                shape,
                pixel_size,
                context: context.clone(),
            })
        }
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_mem {
        self.handle.raw
    }

    /// Its kind and size.
    pub fn shape(&self) -> ImageShape {
        self.shape
    }

    /// The bytes in a pixel.
    pub fn pixel_size(&self) -> usize {
        self.pixel_size
    }

    /// Checks a transfer of `bytes`, and tells whether there is anything to transfer.
    fn check(
        &self,
        queue: &Queue,
        origin: [usize; 3],
        region: [usize; 3],
        bytes: usize,
    ) -> Result<bool> {
        queue.context().check_owns("image", self.context.as_raw())?;
        let size = self.shape.region();
        if (0..3).any(|axis| {
            origin[axis]
                .checked_add(region[axis])
                .is_none_or(|end| end > size[axis])
        }) {
            bail!(
                OutOfRange,
                "{region:?} pixels at {origin:?} are not inside {:?}",
                self.shape
            );
        }
        if region
            .into_iter()
            .try_fold(self.pixel_size, usize::checked_mul)
            != Some(bytes)
        {
            bail!(
                InvalidArgument,
                "{bytes} bytes are not {region:?} pixels of {} bytes",
                self.pixel_size
            );
        }
        Ok(bytes != 0)
    }
}

impl Queue {
    /// Queues a copy of all of `image`, to or from pixels that lie one after another at `pixels`.
    ///
    /// # Safety
    /// The image is of this queue's context. The pixels are that many, and last until the copy has run.
    #[rustfmt::skip]
    pub(crate) unsafe fn copy_image(&self, image: &Image, pixels: Location, is_to_image: bool) -> Result<()> {
        let (driver, queue, raw) = (self.handle.driver, self.as_raw(), image.as_raw());
        let sizes = [[0; 3], image.shape.region()];
        let [origin, region] = sizes.each_ref().map(|size| size.as_ptr());
        self.make_way()?;
        // SAFETY: the caller's promise.
        unsafe {
            match (pixels, is_to_image) {
                (Location::Buffer(buffer, at), true) => call!(driver, clEnqueueCopyBufferToImage(queue, buffer, raw, at, origin, region, 0, null(), null_mut())),
                (Location::Buffer(buffer, at), false) => call!(driver, clEnqueueCopyImageToBuffer(queue, raw, buffer, origin, region, at, 0, null(), null_mut())),
                (Location::Host(at), true) => call!(driver, clEnqueueWriteImage(queue, raw, CL_FALSE, origin, region, 0, 0, at.cast(), 0, null(), null_mut())),
                (Location::Host(at), false) => call!(driver, clEnqueueReadImage(queue, raw, CL_FALSE, origin, region, 0, 0, at.cast(), 0, null(), null_mut())),
                (Location::Svm(_), _) => bail!(Unsupported, "an image cannot be copied with another library's shared virtual memory"),
            }
        }
    }

    /// Copies `region` pixels at `origin` to `pixels`, which have no padding, and waits for that.
    #[doc(alias = "clEnqueueReadImage")]
    #[rustfmt::skip]
    pub fn read_image<T: Pod>(
        &self,
        image: &Image,
        origin: [usize; 3],
        region: [usize; 3],
        pixels: &mut [T],
    ) -> Result<()> {
        if !image.check(self, origin, region, size_of_val(pixels))? {
            return Ok(());
        }
        self.make_way()?;
        // SAFETY: the region is inside the image and is as large as `pixels`, and the call blocks.
        unsafe {
            call!(self.handle.driver, clEnqueueReadImage(
                self.as_raw(), image.as_raw(), CL_TRUE, origin.as_ptr(), region.as_ptr(), 0, 0,
                pixels.as_mut_ptr().cast(), 0, null(), null_mut(),
            ))
        }
    }

    /// Copies `pixels`, which have no padding, to `region` pixels at `origin`, and waits for that.
    #[doc(alias = "clEnqueueWriteImage")]
    #[rustfmt::skip]
    pub fn write_image<T: Pod>(
        &self,
        image: &mut Image,
        origin: [usize; 3],
        region: [usize; 3],
        pixels: &[T],
    ) -> Result<()> {
        if !image.check(self, origin, region, size_of_val(pixels))? {
            return Ok(());
        }
        self.make_way()?;
        // SAFETY: the region is inside the image and is as large as `pixels`, and the call blocks.
        unsafe {
            call!(self.handle.driver, clEnqueueWriteImage(
                self.as_raw(), image.as_raw(), CL_TRUE, origin.as_ptr(), region.as_ptr(), 0, 0,
                pixels.as_ptr().cast(), 0, null(), null_mut(),
            ))?;
        }
        self.finish()
    }
}

fn format((order, kind): (cl_channel_order, cl_channel_type)) -> cl_image_format {
    cl_image_format {
        image_channel_order: order,
        image_channel_data_type: kind,
    }
}

pub(super) fn check_support(context: &Context) -> Result<()> {
    for device in context.devices() {
        if device.info::<cl_bool>(CL_DEVICE_IMAGE_SUPPORT)? == CL_FALSE {
            bail!(Unsupported, "{} has no images", device.name()?);
        }
    }
    Ok(())
}
