//! Copies of boxes of `f32`, from one array into another of the same shape or to the host.

use std::ptr::{null, null_mut};

use kernarg::cuda::sys::{CUDA_MEMCPY3D, CUmemorytype};
use kernarg::{Buffer, HostViewMut, Queue};
use opencl3::command_queue::CommandQueue;
use opencl3::memory::{CL_MEM_READ_WRITE, ClMem};

use crate::cuda::{Cuda, argument, check, ptx};
use crate::report::{Contender, Effort, Report, Result};

/// One element for each thread, found by division.
const PLAIN_KERNEL: &str = r#"
extern "C" __global__ void copy(const float *from, float *to, unsigned nx, unsigned ny, unsigned count,
                                size_t row, size_t plane) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count) return;
    size_t at = i / nx / ny * plane + i / nx % ny * row + i % nx;
    to[at] = from[at];
}"#;

#[derive(Clone, Copy)]
struct Shape {
    name: &'static str,
    whole: [usize; 3],
    origin: [usize; 3],
    part: [usize; 3],
}

const fn shape(
    name: &'static str,
    whole: [usize; 3],
    origin: [usize; 3],
    part: [usize; 3],
) -> Shape {
    Shape {
        name,
        whole,
        origin,
        part,
    }
}

const CUBE: [usize; 3] = [640; 3];
const SQUARE: [usize; 3] = [16384, 16384, 1];
const FACE: Shape = shape("face", CUBE, [1, 0, 0], [1, 640, 640]);
const SHAPES: [Shape; 8] = [
    shape("column", SQUARE, [1, 0, 0], [1, 16384, 1]),
    shape("block", SQUARE, [4096, 4096, 0], [8192, 8192, 1]),
    FACE,
    shape("halo", CUBE, [4, 0, 0], [4, 640, 640]),
    shape("face", CUBE, [0, 1, 0], [640, 1, 640]),
    shape("box", CUBE, [64; 3], [512; 3]),
    shape("box", CUBE, [1; 3], [510; 3]),
    shape("box", CUBE, [64; 3], [64; 3]),
];

impl Shape {
    fn title(&self, place: &str) -> String {
        let [x, y, z] = self.part;
        format!("{} {x} x {y} x {z}, {place}", self.name)
    }

    fn count(&self) -> usize {
        self.part.iter().product()
    }

    /// In elements.
    fn pitch(&self) -> [usize; 2] {
        [self.whole[0], self.whole[0] * self.whole[1]]
    }

    fn first_byte(&self) -> u64 {
        let ([x, y, z], [row, plane]) = (self.origin, self.pitch());
        4 * (x + y * row + z * plane) as u64
    }

    fn effort(&self) -> Effort {
        Effort {
            rounds: 15,
            operations: if self.count() > 1 << 24 { 4 } else { 50 },
        }
    }

    /// Two arrays of this shape, the first with no zero in it.
    fn arrays(&self, queue: &Queue) -> Result<[Buffer<f32>; 2]> {
        let mut from = queue.zeros(self.whole.iter().product())?;
        queue.fill(&mut from, 1.5)?;
        let to = queue.zeros(from.len())?;
        queue.wait()?;
        Ok([from, to])
    }

    fn view<'a>(&self, buffer: &'a Buffer<f32>) -> kernarg::Result<kernarg::View<'a, f32, 3>> {
        buffer.view(self.whole)?.part(self.origin, self.part)
    }

    /// The driver's description of a copy of this box, with only its source filled in.
    fn driver_copy(&self, from: u64) -> CUDA_MEMCPY3D {
        CUDA_MEMCPY3D {
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
            srcDevice: from + self.first_byte(),
            srcPitch: 4 * self.whole[0],
            srcHeight: self.whole[1],
            WidthInBytes: 4 * self.part[0],
            Height: self.part[1],
            Depth: self.part[2],
            ..Default::default()
        }
    }
}

/// Queues `once` as often as `effort` says, then waits.
fn batch<'a>(
    name: &str,
    effort: Effort,
    mut once: impl FnMut() -> Result + 'a,
    wait: impl Fn() -> Result + 'a,
) -> Contender<'a> {
    Contender::new(name, move || {
        (0..effort.operations)
            .try_for_each(|_| once())
            .and_then(|()| wait())
    })
}

fn ours<'a>(
    shape: Shape,
    queue: &'a Queue,
    from: &'a Buffer<f32>,
    to: &'a mut Buffer<f32>,
) -> Contender<'a> {
    let copy = move || {
        Ok(queue.copy_box(
            shape.view(from)?,
            to.view_mut(shape.whole)?.part(shape.origin, shape.part)?,
        )?)
    };
    batch("kernarg", shape.effort(), copy, || Ok(queue.wait()?))
}

pub fn run(report: &mut Report) -> Result {
    if let Some(cuda) = Cuda::open(report, "strided")? {
        let plain = cuda.function(&ptx(PLAIN_KERNEL)?, "copy")?;
        SHAPES
            .into_iter()
            .try_for_each(|shape| on_device(report, &cuda, &plain, shape))?;
        packed(report, &cuda, FACE)?;
        to_host(report, &cuda, FACE)?;
    }
    match crate::opencl::open(report, "strided") {
        Some(device) => on_opencl(report, &device, FACE),
        None => Ok(()),
    }
}

fn on_device(
    report: &mut Report,
    cuda: &Cuda,
    plain: &kernarg::cuda::Function,
    shape: Shape,
) -> Result {
    let (queue, stream, effort) = (cuda.device.queue()?, cuda.stream()?, shape.effort());
    let [from, mut to] = shape.arrays(&queue)?;
    let [source, destination] =
        [from.address()?, to.address()?].map(|address| address + shape.first_byte());
    let copy = CUDA_MEMCPY3D {
        dstMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
        dstDevice: destination,
        dstPitch: 4 * shape.whole[0],
        dstHeight: shape.whole[1],
        ..shape.driver_copy(from.address()?)
    };
    let ([nx, ny, count], [row, plane]) = (
        [shape.part[0], shape.part[1], shape.count()].map(|n| n as u32),
        shape.pitch(),
    );
    let mut arguments = [
        argument(&source),
        argument(&destination),
        argument(&nx),
        argument(&ny),
        argument(&count),
        argument(&row),
        argument(&plane),
    ];
    // SAFETY: the box lies inside both arrays, and each contender waits before the next runs.
    let driver = || check(unsafe { cuda.api.cuMemcpy3DAsync_v2(&copy, stream.as_raw()) });
    // SAFETY: as above.
    let kernel = || unsafe {
        cuda.launch(
            stream.as_raw(),
            plain.as_raw(),
            [count.div_ceil(256), 256],
            &mut arguments,
        )
    };
    let contenders = vec![
        batch("cuMemcpy3DAsync", effort, driver, || cuda.finish(&stream)),
        batch("a plain copy kernel", effort, kernel, || {
            cuda.finish(&stream)
        }),
        ours(shape, &queue, &from, &mut to),
    ];
    report.compare(&shape.title("cuda"), effort, contenders)
}

/// Into a buffer with no gaps, as a halo exchange packs a face.
fn packed(report: &mut Report, cuda: &Cuda, shape: Shape) -> Result {
    let (queue, stream, effort) = (cuda.device.queue()?, cuda.stream()?, shape.effort());
    let [from, mut to] = shape.arrays(&queue)?;
    let copy = CUDA_MEMCPY3D {
        dstMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
        dstDevice: to.address()?,
        dstPitch: 4 * shape.part[0],
        dstHeight: shape.part[1],
        ..shape.driver_copy(from.address()?)
    };
    // SAFETY: both buffers hold the box, and each contender waits before the next runs.
    let driver = || check(unsafe { cuda.api.cuMemcpy3DAsync_v2(&copy, stream.as_raw()) });
    let contenders = vec![
        batch("cuMemcpy3DAsync", effort, driver, || cuda.finish(&stream)),
        packing(shape, &queue, &from, &mut to),
    ];
    report.compare(&shape.title("packed, cuda"), effort, contenders)
}

fn packing<'a>(
    shape: Shape,
    queue: &'a Queue,
    from: &'a Buffer<f32>,
    to: &'a mut Buffer<f32>,
) -> Contender<'a> {
    let copy = move || {
        Ok(queue.copy_box(
            shape.view(from)?,
            to.slice_mut(..shape.count())?.view_mut(shape.part)?,
        )?)
    };
    batch("kernarg", shape.effort(), copy, || Ok(queue.wait()?))
}

fn to_host(report: &mut Report, cuda: &Cuda, shape: Shape) -> Result {
    let (queue, stream, effort) = (cuda.device.queue()?, cuda.stream()?, shape.effort());
    let [from, _] = shape.arrays(&queue)?;
    let by_hand = |host: *mut f32| {
        let stream = &stream;
        let copy = from.address().map(|from| CUDA_MEMCPY3D {
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
            dstHost: host.cast(),
            dstPitch: 4 * shape.part[0],
            dstHeight: shape.part[1],
            ..shape.driver_copy(from)
        });
        Contender::repeated("cuMemcpy3DAsync", effort, move || {
            // SAFETY: the host's memory holds the box, and the copy is awaited.
            check(unsafe { cuda.api.cuMemcpy3DAsync_v2(&copy.clone()?, stream.as_raw()) })?;
            cuda.finish(stream)
        })
    };

    let [mut theirs, mut pinned] = [
        queue.pinned::<f32>(shape.count())?,
        queue.pinned(shape.count())?,
    ];
    let ours = Contender::repeated("kernarg", effort, || {
        queue.copy_box(shape.view(&from)?, pinned.view_mut(shape.part)?)?;
        Ok(queue.wait()?)
    });
    report.compare(
        &shape.title("to pinned memory"),
        effort,
        vec![by_hand(theirs.host_mut()?.as_mut_ptr()), ours],
    )?;

    let [mut theirs, mut vec] = [(); 2].map(|()| vec![0.0f32; shape.count()]);
    let ours = Contender::repeated("kernarg", effort, || {
        Ok(queue.copy_box(shape.view(&from)?, HostViewMut::new(&mut vec, shape.part)?)?)
    });
    report.compare(
        &shape.title("to a Vec"),
        effort,
        vec![by_hand(theirs.as_mut_ptr()), ours],
    )?;
    if vec != theirs || *pinned.host()? != *theirs {
        return Err("the copies differ".into());
    }
    Ok(())
}

fn on_opencl(report: &mut Report, device: &kernarg::Device, shape: Shape) -> Result {
    let (queue, context) = (device.queue()?, crate::opencl::peer_context(device)?);
    let [from, mut to] = shape.arrays(&queue)?;
    let peer = CommandQueue::create_default(&context, 0)?;
    // SAFETY: there is no host pointer.
    let array = || unsafe {
        opencl3::memory::Buffer::<f32>::create(&context, CL_MEM_READ_WRITE, from.len(), null_mut())
    };
    let (source, destination) = (array()?, array()?);
    let in_bytes = |[x, y, z]: [usize; 3]| [4 * x, y, z];
    let (origin, region, [row, plane]) = (
        in_bytes(shape.origin),
        in_bytes(shape.part),
        shape.pitch().map(|pitch| 4 * pitch),
    );
    let api = kernarg::opencl::sys::load()?;
    let rectangle = |at: [usize; 3], [to_row, to_plane]: [usize; 2]| {
        let (queue, from, to) = (
            peer.get().cast(),
            source.get().cast(),
            destination.get().cast(),
        );
        let copy = move || {
            // SAFETY: the box lies inside both buffers.
            crate::opencl::check(unsafe {
                api.clEnqueueCopyBufferRect(
                    queue,
                    from,
                    to,
                    origin.as_ptr(),
                    at.as_ptr(),
                    region.as_ptr(),
                    row,
                    plane,
                    to_row,
                    to_plane,
                    0,
                    null(),
                    null_mut(),
                )
            })
        };
        batch("clEnqueueCopyBufferRect", shape.effort(), copy, || {
            Ok(peer.finish()?)
        })
    };
    let contenders = vec![
        rectangle(origin, [row, plane]),
        ours(shape, &queue, &from, &mut to),
    ];
    report.compare(&shape.title("opencl"), shape.effort(), contenders)?;
    let contenders = vec![
        rectangle([0; 3], [region[0], region[0] * region[1]]),
        packing(shape, &queue, &from, &mut to),
    ];
    report.compare(&shape.title("packed, opencl"), shape.effort(), contenders)
}
