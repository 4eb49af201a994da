//! kernarg and opencl3 work on each other's buffers, on one queue and with no copy.

use std::error::Error;
use std::ptr::null_mut;

use kernarg::Ownership::Borrowed;
use kernarg::opencl::{self, MemoryModel};
use kernarg::{Buffer, Device, Grid, Queue, builtins::global_id, kernel};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{CL_MEM_READ_WRITE, ClMem};
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;

const LEN: usize = 1024;
const ADD: &str = "kernel void add(global int *data, ulong first, int amount) {
    data[first + get_global_id(0)] += amount;
}";

#[kernel]
fn triple(data: &mut [i32]) {
    data[global_id(0)] *= 3;
}

fn main() -> Result<(), Box<dyn Error>> {
    // The program that is already there, with its own context, queue and buffer.
    let chosen = kernarg::Runtime::OpenCl.devices()?.remove(0);
    let chosen = chosen.as_opencl()?.devices()[0].clone();
    let their_context =
        Context::from_device(&opencl3::device::Device::new(chosen.as_raw().cast()))?;
    let their_queue = CommandQueue::create_default(&their_context, 0)?;
    let add = Kernel::create(
        &Program::create_and_build_from_source(&their_context, ADD, "")?,
        "add",
    )?;
    let mut values: Vec<i32> = (0..LEN as i32).collect();
    // SAFETY: there is no host pointer, and the write blocks.
    let their_buffer = unsafe {
        let mut buffer =
            opencl3::memory::Buffer::create(&their_context, CL_MEM_READ_WRITE, LEN, null_mut())?;
        their_queue.enqueue_write_buffer(&mut buffer, CL_BLOCKING, 0, &values, &[])?;
        buffer
    };

    // SAFETY: the handles are live, and both libraries put all their work on the one queue.
    let (queue, mut borrowed) = unsafe {
        let context = opencl::Context::from_raw(their_context.get().cast(), Borrowed)?;
        let device = Device::from_opencl(&context, &chosen, MemoryModel::Buffers)?;
        let queue = opencl::Queue::from_raw(&context, their_queue.get().cast(), Borrowed)?;
        let buffer = opencl::Buffer::from_raw(&context, their_buffer.get().cast(), Borrowed)?;
        (
            Queue::from_opencl(&device, queue)?,
            Buffer::<i32>::from_opencl(&device, buffer)?,
        )
    };
    triple::launch(&queue, Grid::items(LEN), &mut borrowed)?;
    drop(borrowed);
    // SAFETY: the read blocks.
    unsafe { their_queue.enqueue_read_buffer(&their_buffer, CL_BLOCKING, 0, &mut values, &[])? };
    assert!(
        values
            .iter()
            .zip(0..)
            .all(|(&value, index)| value == 3 * index)
    );
    println!("a #[kernel] tripled opencl3's buffer on {}", queue.device());

    let mut ours = queue.upload(&[1; LEN])?;
    // SAFETY: the kernel goes on the same queue, and touches only the slice's elements.
    unsafe {
        queue.external_opencl((ours.slice_mut(LEN / 2..)?,), |_, places| {
            let (memory, offset) = places[0];
            ExecuteKernel::new(&add)
                .set_arg(&memory)
                .set_arg(&((offset / size_of::<i32>()) as u64))
                .set_arg(&10i32)
                .set_global_work_size(LEN / 2)
                .enqueue_nd_range(&their_queue)
        })??;
    }
    assert_eq!(
        queue.download(&ours)?,
        [[1; LEN / 2], [11; LEN / 2]].concat()
    );
    println!("opencl3's kernel added to half of kernarg's buffer");
    Ok(())
}
