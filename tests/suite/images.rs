//! Images and samplers.

use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported};
use kernarg::images::{Edge, Image, Normalized, Sampler, Texel};
use kernarg::{Code, Device, Extent, Grid, Kernel, Pod, Queue, Runtime};
use kernarg_tests::{Outcome, assert_error, cases, each_device_of, skip};

use crate::foreign::code_for;

cases![each_device_of(&[Runtime::Cuda, Runtime::OpenCl]) =>
    texels_come_back_as_they_went,
    samplers_filter_wrap_and_normalise,
    images_are_ordered_between_queues_and_in_graphs,
    mistakes_with_images_are_errors,
];
cases![each_device_of(&[Runtime::Cpu, Runtime::Hsa]) => a_device_without_images_says_so];

const OPENCL: &str = "
kernel void sample(read_only image2d_t from, sampler_t how, global const float2 *at, global float *out) {
    out[get_global_id(0)] = read_imagef(from, how, at[get_global_id(0)]).x;
}
kernel void turn(read_only image2d_t from, write_only image2d_t to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(to, at, read_imagef(from, at.yx) + 1);
}";

const CUDA: &str = r#"
extern "C" __global__ void sample(cudaTextureObject_t from, const float2 *at, float *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = tex2D<float>(from, at[i].x, at[i].y);
}
extern "C" __global__ void turn(cudaTextureObject_t from, cudaSurfaceObject_t to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    surf2Dwrite(tex2D<float>(from, y + 0.5f, x + 0.5f) + 1, to, 4 * x, y);
}"#;

fn queue_of(device: &Device) -> Outcome<Queue> {
    let queue = device.queue()?;
    match queue.image::<[u8; 4]>([1, 1]) {
        Err(error) if error.kind() == Unsupported => Err(skip(error)),
        made => Ok(made.map(|_| queue)?),
    }
}

fn load(device: &Device, name: &str) -> Outcome<Kernel> {
    let _ = code_for(device, "")?;
    Ok(device
        .load(&Code::opencl_c(OPENCL).or(Code::cuda_c(CUDA)))?
        .kernel(name)?)
}

fn round_trip<T: Texel + Pod>(queue: &Queue, shape: impl Extent + Copy, count: usize) -> Outcome {
    // No float is then a NaN or subnormal, which a copy need not keep.
    let bytes = (0..count * size_of::<T>()).map(|at| (1 + at % 113) as u8);
    let texels: Vec<T> = bytemuck::pod_collect_to_vec(&Vec::from_iter(bytes));
    let read = |image: &Image<T>| {
        Ok::<_, kernarg::Error>(
            bytemuck::cast_slice::<T, u8>(&queue.download_image(image)?).to_vec(),
        )
    };
    let (image, mut blank) = (
        queue.upload_image(shape, &texels)?,
        queue.image::<T>(shape)?,
    );
    assert_eq!(image.shape().iter().product::<usize>(), count);
    assert_eq!(read(&blank)?, vec![0; size_of_val(&texels[..])]);
    let mut buffer = queue.zeros::<T>(count + 3)?;
    queue.copy_from_image(&image, buffer.slice_mut(3..)?)?;
    queue.copy_to_image(buffer.slice(3..)?, &mut blank)?;
    assert_eq!(
        read(&blank)?,
        bytemuck::cast_slice::<T, u8>(&texels),
        "{image:?}"
    );
    Ok(())
}

fn texels_come_back_as_they_went(device: &Device) -> Outcome {
    let queue = queue_of(device)?;
    round_trip::<f32>(&queue, 77, 77)?;
    round_trip::<[f32; 4]>(&queue, [13, 7], 91)?;
    round_trip::<[u16; 4]>(&queue, [5, 3, 2], 30)?;
    round_trip::<i8>(&queue, [3, 1], 3)?;
    round_trip::<Normalized<[u8; 4]>>(&queue, [300, 200], 60_000)
}

fn samplers_filter_wrap_and_normalise(device: &Device) -> Outcome {
    let (queue, kernel) = (queue_of(device)?, load(device, "sample")?);
    let image = queue.upload_image([4, 2], &[1.0f32, 2.0, 3.0, 4.0, 10.0, 20.0, 30.0, 40.0])?;
    let (plain, mut out) = (Sampler::new(), queue.zeros::<f32>(1)?);
    let unit = plain.normalized_coordinates();
    for (how, at, expected) in [
        (plain, [2.5f32, 1.5], 30.0),
        (plain, [9.0, -3.0], 4.0),
        (plain.edge(Edge::Zero), [9.0, 0.5], 0.0),
        (plain.linear(), [1.0, 1.0], 8.25),
        (unit, [0.375, 0.25], 2.0),
        (unit.edge(Edge::Repeat), [1.375, 0.25], 2.0),
        (unit.edge(Edge::Mirror), [1.375, 0.25], 3.0),
    ] {
        // SAFETY: one item reads one place and writes one float.
        unsafe {
            queue.launch(
                &kernel,
                Grid::items(1),
                (&image, how, &queue.upload(&[at])?, &mut out),
            )
        }?;
        assert_eq!(queue.download(&out)?, [expected], "{how:?} at {at:?}");
    }
    let bytes = queue.upload_image([2, 1], &[Normalized(0u8), Normalized(255)])?;
    // SAFETY: as above.
    unsafe {
        queue.launch(
            &kernel,
            Grid::items(1),
            (&bytes, plain, &queue.upload(&[[1.5f32, 0.5]])?, &mut out),
        )
    }?;
    assert_eq!(queue.download(&out)?, [1.0]);
    Ok(())
}

fn images_are_ordered_between_queues_and_in_graphs(device: &Device) -> Outcome {
    const SIDE: usize = 64;
    let (queues, kernel) = ([queue_of(device)?, device.queue()?], load(device, "turn")?);
    let start = Vec::from_iter((0..SIDE * SIDE).map(|at| at as f32));
    let after = |turns: f32| Vec::from_iter(start.iter().map(|texel| texel + turns));
    let (mut a, mut b) = (
        queues[0].upload_image([SIDE; 2], &start)?,
        queues[1].image([SIDE; 2])?,
    );
    let turn = |queue: &Queue, from: &Image<f32>, to: &mut Image<f32>| {
        // SAFETY: each item writes its own texel.
        unsafe { queue.launch(&kernel, Grid::groups([SIDE / 8; 2], [8, 8]), (from, to)) }
    };
    for _ in 0..5 {
        turn(&queues[0], &a, &mut b)?;
        turn(&queues[1], &b, &mut a)?;
    }
    assert_eq!(queues[0].download_image(&a)?, after(10.0));
    let mut graph =
        queues[0].graph(|queue| turn(queue, &a, &mut b).and_then(|()| turn(queue, &b, &mut a)))?;
    (0..2).try_for_each(|_| graph.replay((&mut a, &mut b)))?;
    assert_eq!(queues[1].download_image(&a)?, after(14.0));
    Ok(())
}

fn mistakes_with_images_are_errors(device: &Device) -> Outcome {
    let (queue, kernel, grid) = (queue_of(device)?, load(device, "sample")?, Grid::items(1));
    for shape in [[0, 4], [1 << 24, 1], [usize::MAX; 2]] {
        assert_error(queue.image::<f32>(shape), OutOfRange, &[]);
    }
    assert_error(
        queue.upload_image([2, 2], &[0f32; 3]),
        InvalidArgument,
        &["16 bytes", "12"],
    );
    let (image, mut out) = (queue.image::<f32>([2, 2])?, queue.zeros::<f32>(4)?);
    assert_error(
        queue.graph(|queue| queue.copy_from_image(&image, &mut out)),
        InvalidArgument,
        &["graph"],
    );
    let at = queue.zeros::<[f32; 2]>(1)?;
    // SAFETY: none of these runs.
    unsafe {
        let result = queue.launch(
            &kernel,
            grid,
            (&image, Sampler::new().edge(Edge::Repeat), &at, &mut out),
        );
        assert_error(
            result,
            InvalidArgument,
            &["sample", "normalised coordinates"],
        );
        let result = queue.launch(&kernel, grid, (Sampler::new(), &image, &at, &mut out));
        assert_error(result, InvalidArgument, &["sample", "sampler"]);
        assert_error(
            queue.external((&image,), |_, _| ()),
            Unsupported,
            &["no image"],
        );
    }
    Ok(())
}

fn a_device_without_images_says_so(device: &Device) -> Outcome {
    assert_error(
        device.queue()?.image::<f32>([2, 2]),
        Unsupported,
        &["has no images"],
    );
    Ok(())
}
