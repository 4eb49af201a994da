//! HSA handles that go out of the portable API, and come into it.

use kernarg::hsa::{self, Barrier, Condition, Dispatch, Signal};
use kernarg::{Buffer, Device, ErrorKind, Ownership, Runtime};
use kernarg_tests::{Outcome, cases, skip};

use crate::portable::{add, device, held, load};
use crate::support::*;

cases![
    foreign_packets_are_ordered_with_copies,
    adopted_queues_and_memory_stay_their_owners,
    handles_of_another_device_or_runtime_are_refused,
];

fn foreign_packets_are_ordered_with_copies() -> Outcome {
    let (gpu, device) = (gpu()?, device()?);
    let portable_add = load(&device, "add")?;
    let foreign_add = portable_add.as_hsa()?;
    let (writer, queue) = (device.queue()?, device.queue()?);
    let mut data = writer.zeros::<u32>(4)?;
    // SAFETY: `queue` outlives the borrower.
    let foreign = unsafe { hsa::Queue::from_raw(gpu, queue.as_hsa()?, Ownership::Borrowed) }?;
    held(&writer, || {
        writer.fill(&mut data, 10)?;
        // SAFETY: the kernel adds to the buffer's four words on that queue, and outlives the wait.
        unsafe {
            queue.external((&mut data,), |handle, pointers| {
                assert_eq!(handle, foreign.as_raw().cast());
                let arguments: [&[u8]; 2] = [&pointers[0].to_ne_bytes(), &5u32.to_ne_bytes()];
                foreign.dispatch(&Dispatch::new(foreign_add, [4], [4]).arguments(&arguments))
            })
        }??;
        assert_eq!(writer.download(&data)?, [15; 4]);
        Ok(())
    })
}

fn adopted_queues_and_memory_stay_their_owners() -> Outcome {
    let (gpu, device) = (gpu()?, device()?);
    let (memory, done) = (upload(gpu, &[1, 2, 3])?, Signal::new(gpu.runtime(), 1)?);
    let owner = hsa::Queue::new(gpu)?;
    // SAFETY: the owners outlive the borrowers, and are idle meanwhile.
    let (lent_queue, lent_memory) = unsafe {
        (
            hsa::Queue::from_raw(gpu, owner.as_raw(), Ownership::Borrowed)?,
            hsa::Allocation::from_raw(gpu, memory.as_raw(), memory.len(), Ownership::Borrowed),
        )
    };
    let queue = kernarg::Queue::from_hsa(&device, lent_queue)?;
    let mut data = Buffer::<u32>::from_hsa(&device, lent_memory)?;
    assert_eq!(
        (queue.as_hsa()?, data.address()?),
        (owner.as_raw(), memory.address())
    );
    add(&queue, &load(&device, "add")?, &mut data, 10)?;
    queue.fill(data.slice_mut(..1)?, 7)?;
    let event = queue.record()?;
    // SAFETY: the event outlives the borrower and the packet.
    unsafe {
        let signal = Signal::from_raw(gpu.runtime(), event.as_hsa()?, Ownership::Borrowed);
        owner.barrier(&Barrier::all(&[&signal]).completion(&done))?;
        done.wait(Condition::Equal(0))?;
    }
    drop((queue, data, event));
    owner.wait_idle()?;
    assert_eq!(download(&memory)?, [7, 12, 13]);
    Ok(())
}

fn handles_of_another_device_or_runtime_are_refused() -> Outcome {
    let (gpu, device) = (gpu()?, device()?);
    assert_eq!(
        (device.as_hsa()?, &device),
        (gpu, &Runtime::Hsa.devices()?[0])
    );
    assert_error(
        Device::from_hsa(&gpu.nearest_cpu()?),
        ErrorKind::NoDevice,
        &["not a GPU"],
    );
    let cpu = Runtime::Cpu.devices()?.remove(0);
    assert_error(cpu.as_hsa(), ErrorKind::Unsupported, &["not an HSA device"]);
    assert_error(
        cpu.queue()?.as_hsa(),
        ErrorKind::Unsupported,
        &["not an HSA device"],
    );
    assert_error(
        cpu.queue()?.record()?.as_hsa(),
        ErrorKind::Unsupported,
        &["not an HSA device"],
    );
    assert_error(
        Buffer::<u64>::from_hsa(&device, upload(gpu, &[1])?),
        ErrorKind::InvalidArgument,
        &["4 bytes", "u64"],
    );
    assert!(Buffer::<u32>::from_hsa(&device, upload(gpu, &[])?)?.is_empty());

    let stopped = hsa::Queue::new(gpu)?;
    stopped.inactivate()?;
    assert_error(
        kernarg::Queue::from_hsa(&device, stopped),
        ErrorKind::DeviceLost,
        &["inactivated"],
    );
    device.queue()?.wait()?;

    let other = gpus()?.get(1).ok_or_else(|| skip("it needs two GPUs"))?;
    assert_error(
        kernarg::Queue::from_hsa(&device, hsa::Queue::new(other)?),
        ErrorKind::WrongDevice,
        &["queue"],
    );
    assert_error(
        Buffer::<u32>::from_hsa(&device, upload(other, &[1])?),
        ErrorKind::WrongDevice,
        &["allocation"],
    );
    Ok(())
}
