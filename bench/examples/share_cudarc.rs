//! Shares a context, a stream and memory with cudarc, both ways and with no copy between them.

use std::error::Error;

use cudarc::driver::{CudaContext, DevicePtrMut};
use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, Grid, Ownership::Borrowed, Queue, cuda, kernel};

const LEN: usize = 1 << 20;

#[kernel]
fn double(values: &mut [u32]) {
    values[global_id(0)] *= 2;
}

fn main() -> Result<(), Box<dyn Error>> {
    // cudarc panics where there is no driver, so ask first.
    cuda::driver_version()?;
    let their_context = CudaContext::new(0)?;
    let their_stream = their_context.new_stream()?;
    let numbers: Vec<u32> = (0..LEN as u32).collect();
    let mut their_memory = their_stream.clone_htod(&numbers)?;

    // SAFETY: cudarc's context is dropped last.
    let context = unsafe { cuda::Context::from_raw(their_context.cu_ctx().cast(), Borrowed)? };
    let device = Device::from_cuda(&context)?;
    // SAFETY: the stream is of that context, and is dropped after the queue.
    let stream =
        unsafe { cuda::Stream::from_raw(&context, their_stream.cu_stream().cast(), Borrowed) };
    let queue = Queue::from_cuda(&device, stream)?;

    // Our kernel on cudarc's memory. The one stream keeps it after cudarc's upload.
    {
        let (pointer, _in_use) = their_memory.device_ptr_mut(&their_stream);
        // SAFETY: cudarc's memory is borrowed for longer than the buffer lives.
        let memory = unsafe { cuda::DeviceMemory::from_raw(&context, pointer, LEN, Borrowed) };
        double::launch(
            &queue,
            Grid::items(LEN),
            &mut Buffer::from_cuda(&device, memory)?,
        )?;
    }
    let doubled = their_stream.clone_dtoh(&their_memory)?;

    // cudarc's work on our memory, which another queue then waits for by itself.
    let mut ours = queue.zeros::<u32>(LEN)?;
    // SAFETY: cudarc writes `ours` on the queue's stream, and gives the pointer back unfreed.
    unsafe {
        queue.external((&mut ours,), |_, pointers| {
            let mut slice = their_stream.upgrade_device_ptr::<u32>(pointers[0], LEN);
            let copied = their_stream.memcpy_dtod(&their_memory, &mut slice);
            slice.leak();
            copied
        })??;
    }
    let other = device.queue()?;
    double::launch(&other, Grid::items(LEN), &mut ours)?;
    let quadrupled = other.download(&ours)?;

    let is_times = |values: &[u32], factor| {
        values
            .iter()
            .copied()
            .eq(numbers.iter().map(|number| number * factor))
    };
    if !is_times(&doubled, 2) || !is_times(&quadrupled, 4) {
        return Err("the results are wrong".into());
    }
    println!("{device}: kernarg and cudarc each worked on {LEN} words of the other's memory");
    Ok(())
}
