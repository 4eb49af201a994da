use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported};
use kernarg::Ownership::Borrowed;
use kernarg::opencl::ImageShape::{D1, D1Array, D2, D2Array, D3};
use kernarg::opencl::sys::*;
use kernarg::opencl::{Addressing, Argument, Buffer, Filter, Image, NdRange, Sampler};
use kernarg_tests::{Outcome, cases};

use crate::rig::{Rig, each_rig, refused};

const FLOATS: (u32, u32) = (CL_RGBA, CL_FLOAT);
const BYTES: (u32, u32) = (CL_RGBA, CL_UNSIGNED_INT8);

cases![each_rig =>
    every_shape_keeps_its_pixels,
    samplers_filter_and_address_as_asked,
    bad_images_and_regions_are_refused,
];

fn every_shape_keeps_its_pixels(rig: &Rig) -> Outcome {
    for shape in [
        D1(24),
        D2([6, 4]),
        D3([4, 3, 2]),
        D1Array([6, 4]),
        D2Array([4, 3, 2]),
    ] {
        let mut expected: Vec<u32> = (0..24).collect();
        let mut image = Image::new(&rig.queue, BYTES, shape, &expected)?;
        let last = shape.region().map(|size| size - 1);
        rig.queue.write_image(&mut image, last, [1; 3], &[99u32])?;
        expected[23] = 99;
        // SAFETY: the image is live and written.
        let again = unsafe { Image::from_raw(&rig.context, image.as_raw(), Borrowed)? };
        drop(image);
        assert_eq!((again.shape(), again.pixel_size()), (shape, 4));
        let mut pixels = [0u32; 24];
        rig.queue
            .read_image(&again, [0; 3], shape.region(), &mut pixels)?;
        assert_eq!(pixels, *expected, "{shape:?}");
    }
    Ok(())
}

fn samplers_filter_and_address_as_asked(rig: &Rig) -> Outcome {
    let source = "kernel void sample(read_only image2d_t image, sampler_t sampler, float x, global float *out) {
        *out = read_imagef(image, sampler, (float2)(x, 0.5f)).x;
    }";
    let mut kernel = rig.kernel(source, "sample")?;
    let image = Image::new(&rig.queue, FLOATS, D2([2, 1]), &[[10f32; 4], [20.0; 4]])?;
    let out = Buffer::zeroed(&rig.queue, 4)?;
    for (normalised, addressing, filter, x, expected) in [
        (false, Addressing::None, Filter::Nearest, 1.2f32, 20.0),
        (false, Addressing::ClampToEdge, Filter::Linear, 1.0, 15.0),
        (false, Addressing::ClampToEdge, Filter::Nearest, 7.0, 20.0),
        (false, Addressing::Clamp, Filter::Nearest, 7.0, 0.0),
        (true, Addressing::Repeat, Filter::Nearest, 1.25, 10.0),
        (
            true,
            Addressing::MirroredRepeat,
            Filter::Nearest,
            1.25,
            20.0,
        ),
    ] {
        let made = Sampler::new(&rig.context, normalised, addressing, filter)?;
        // SAFETY: the arguments are the kernel's, and all live until the read.
        unsafe {
            let sampler = Sampler::from_raw(&rig.context, made.as_raw(), Borrowed)?;
            kernel.set(0, Argument::Memory(image.as_raw()))?;
            kernel.set(1, Argument::Sampler(sampler.as_raw()))?;
            kernel.set(2, Argument::value(&x))?;
            kernel.set(3, Argument::Memory(out.as_raw()))?;
            rig.queue.launch(&kernel, &NdRange::new([1]))?;
        }
        assert_eq!(
            rig.read::<f32>(&out)?,
            [expected],
            "{addressing:?} {filter:?}"
        );
    }
    refused(
        Sampler::new(&rig.context, false, Addressing::Repeat, Filter::Linear),
        InvalidArgument,
        "normalised",
    );
    Ok(())
}

fn bad_images_and_regions_are_refused(Rig { queue, context, .. }: &Rig) -> Outcome {
    let pixels = [0u32; 6];
    refused(
        Image::new(queue, (1, 2), D1(6), &pixels),
        Unsupported,
        "channels",
    );
    refused(
        Image::new(queue, BYTES, D2([0, 6]), &pixels),
        OutOfRange,
        "from 1 to",
    );
    refused(
        Image::new(queue, BYTES, D3([usize::MAX; 3]), &pixels),
        OutOfRange,
        "from 1 to",
    );
    refused(
        Image::new(queue, BYTES, D3([2000; 3]), &pixels),
        InvalidArgument,
        "too few",
    );
    refused(
        Image::new(queue, FLOATS, D1(6), &pixels),
        InvalidArgument,
        "pixels of 16 bytes",
    );
    let image = Image::new(queue, BYTES, D2([3, 2]), &pixels)?;
    refused(
        queue.read_image(&image, [3, 0, 0], [1; 3], &mut [0u32]),
        OutOfRange,
        "not inside",
    );
    refused(
        queue.read_image(&image, [usize::MAX, 0, 0], [2, 1, 1], &mut [0u64]),
        OutOfRange,
        "not inside",
    );
    refused(
        queue.read_image(&image, [0; 3], [2, 1, 1], &mut [0u32]),
        InvalidArgument,
        "4 bytes",
    );
    queue.read_image::<u32>(&image, [0; 3], [0, 1, 1], &mut [])?;
    let buffer = Buffer::from_slice(context, &pixels)?;
    // SAFETY: both objects are live.
    unsafe {
        refused(
            Buffer::from_raw(context, image.as_raw(), Borrowed),
            InvalidArgument,
            "not a buffer",
        );
        refused(
            Image::from_raw(context, buffer.as_raw(), Borrowed),
            InvalidArgument,
            "not an image",
        );
    }
    Ok(())
}
