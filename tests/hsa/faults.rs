//! Faults and forks, each of which needs a process of its own.

use std::thread;

use kernarg::ErrorKind::{DeviceLost, Forked};
use kernarg::Grid;
use kernarg::hsa::{
    Barrier, Condition, Dispatch, Executable, Grain, LoadOrder, Queue, QueueOptions, Runtime,
    Signal, SignalGroup,
};
use kernarg_hsa_sim_control::Expect;
use kernarg_tests::{Outcome, cases, roles};

use crate::portable::{add, device, load};
use crate::support::*;

cases![
    a_queue_error_ends_every_wait_until_the_queue_is_dropped,
    a_memory_fault_ends_every_wait_for_good,
    a_trap_loses_the_device_and_the_peers_that_wait_for_it,
    a_wild_pointer_loses_the_device,
    a_forked_child_gets_errors_and_its_drops_return,
];

roles![
    queue_error,
    memory_fault,
    portable_trap,
    portable_wild_pointer,
    fork
];

const ZERO: Condition = Condition::Equal(0);

fn a_queue_error_ends_every_wait_until_the_queue_is_dropped() -> Outcome {
    alone("queue_error")
}

fn queue_error() -> Outcome {
    simulator()?.expect(Expect::QueueError);
    let gpu = gpu()?;
    let (trap, done, relayed) = (
        kernel("trap")?,
        Signal::new(gpu.runtime(), 1)?,
        Signal::new(gpu.runtime(), 1)?,
    );
    let (queue, dependent) = (
        Queue::with_options(gpu, QueueOptions::new().size(64))?,
        Queue::new(gpu)?,
    );
    let dispatch = Dispatch::new(&trap, [1], [1]).completion(&done);
    // SAFETY: the kernel touches nothing, and the signals outlive the queues.
    let flood = unsafe {
        dependent.barrier(&Barrier::all(&[&done]).completion(&relayed))?;
        (0..200).try_for_each(|_| queue.dispatch(&dispatch))
    };
    let words = ["device is lost", "HSA_STATUS_ERROR_EXCEPTION", "trapped"];
    assert_error(flood, DeviceLost, &words);
    assert_error(done.wait(ZERO), DeviceLost, &words);
    assert_error(relayed.wait(ZERO), DeviceLost, &words);
    assert_error(
        SignalGroup::new([(done.clone(), ZERO)])?.wait_any(),
        DeviceLost,
        &words,
    );
    drop((dependent, queue));

    let (add, data) = (kernel("add")?, upload(gpu, &[1])?);
    // SAFETY: the kernel adds to one word.
    unsafe {
        run(&Dispatch::new(&add, [1], [1]).arguments(&[&pointer(&data), &1u32.to_ne_bytes()]))
    }?;
    assert_eq!(download(&data)?, [2]);
    Ok(())
}

fn a_memory_fault_ends_every_wait_for_good() -> Outcome {
    alone("memory_fault")
}

fn memory_fault() -> Outcome {
    simulator()?.expect(Expect::MemoryFault);
    let gpu = gpu()?;
    let (add, data, done) = (
        kernel("add")?,
        upload(gpu, &[1])?,
        Signal::new(gpu.runtime(), 1)?,
    );
    // The GPU has not been allowed to use it.
    let unmapped = gpu.nearest_cpu()?.memory_pool(Grain::Fine)?.allocate(4)?;
    let queue = Queue::new(gpu)?;
    let words = [
        "device is lost",
        "memory fault",
        &format!("{:#x}", unmapped.address()),
    ];
    thread::scope(|scope| -> Outcome {
        let sleeper = scope.spawn(|| done.wait(ZERO));
        let arguments: [&[u8]; 2] = [&pointer(&unmapped), &1u32.to_ne_bytes()];
        // SAFETY: the simulator stops the kernel at its first access.
        unsafe {
            queue.dispatch(
                &Dispatch::new(&add, [1], [1])
                    .arguments(&arguments)
                    .completion(&done),
            )
        }?;
        assert_error(sleeper.join().unwrap(), DeviceLost, &words);
        Ok(())
    })?;
    assert_error(queue.wait_idle(), DeviceLost, &words);
    drop(queue);
    assert_error(download(&data), DeviceLost, &words);
    assert_error(Executable::load(gpu, code_object()?), DeviceLost, &words);
    assert_error(Queue::new(gpu), DeviceLost, &words);
    Ok(())
}

fn a_trap_loses_the_device_and_the_peers_that_wait_for_it() -> Outcome {
    alone("portable_trap")
}

fn portable_trap() -> Outcome {
    simulator()?;
    // SAFETY: the kernel touches nothing.
    lose("trap", "trapped", |queue, trap| unsafe {
        queue.launch(trap, Grid::items(1), ())
    })
}

fn a_wild_pointer_loses_the_device() -> Outcome {
    alone("portable_wild_pointer")
}

fn portable_wild_pointer() -> Outcome {
    simulator()?.expect(Expect::MemoryFault);
    let null = (
        kernarg::Buffer::<u32>::from_hsa(&device()?, upload(gpu()?, &[])?)?,
        1u32,
    );
    // SAFETY: the simulator stops the kernel at its first access.
    lose("add", "memory fault", |queue, add| unsafe {
        queue.launch(add, Grid::items(1), (&null.0, null.1))
    })
}

/// Has work of every kind, on both GPUs, wait for a launch that faults.
fn lose(
    name: &str,
    cause: &str,
    launch: impl FnOnce(&kernarg::Queue, &kernarg::Kernel) -> kernarg::Result<()>,
) -> Outcome {
    let (device, peer) = (device()?, kernarg::Device::from_hsa(&gpus()?[1])?.queue()?);
    let (queue, other) = (device.queue()?, device.queue()?);
    let (faulty, adder) = (load(&device, name)?, load(&device, "add")?);
    let (mut data, mut remote) = (queue.zeros::<u32>(4)?, peer.zeros::<u32>(4)?);
    let paused = simulator()?.pause();
    launch(&queue, &faulty)?;
    queue.fill(&mut data, 1)?;
    add(&other, &adder, &mut data, 1)?;
    peer.copy_across(&data, &mut remote)?;
    let event = other.record()?;
    drop(paused);

    let words = ["device is lost", cause];
    thread::scope(|scope| {
        scope.spawn(|| assert_error(peer.download(&remote), DeviceLost, &words));
        assert_error(pollster::block_on(event.clone()), DeviceLost, &words);
    });
    assert_error(event.is_complete(), DeviceLost, &words);
    assert_error(queue.wait(), DeviceLost, &words);
    assert_error(add(&queue, &adder, &mut data, 1), DeviceLost, &words);
    assert_error(device.queue(), DeviceLost, &words);
    drop((device, queue, other, faulty, adder, data, event));
    assert_error(self::device()?.queue(), DeviceLost, &words);
    Ok(())
}

fn a_forked_child_gets_errors_and_its_drops_return() -> Outcome {
    alone("fork")
}

#[cfg(unix)]
fn fork() -> Outcome {
    let gpu = gpu()?;
    let (add, data) = (kernel("add")?, upload(gpu, &[1])?);
    let (signal, queue) = (Signal::new(gpu.runtime(), 1)?, Queue::new(gpu)?);
    // SAFETY: the child calls only kernarg and the allocator, and leaves by `_exit`.
    let child = unsafe { libc::fork() };
    if child == 0 {
        let kinds = [
            Runtime::new().err(),
            gpu.name().err(),
            signal.load(LoadOrder::Relaxed).err(),
            signal.wait(ZERO).err(),
            queue.wait_idle().err(),
            download(&data).err(),
        ]
        .map(|error| error.map(|error| error.kind()));
        drop((add, data, signal, queue));
        // SAFETY: it has no preconditions.
        unsafe { libc::_exit((kinds != [Some(Forked); 6]).into()) };
    }
    let mut status = -1;
    // SAFETY: the status is valid for a write.
    unsafe { libc::waitpid(child, &mut status, 0) };
    assert_eq!(status, 0);
    queue.wait_idle()?;
    assert_eq!(download(&data)?, [1]);
    Ok(())
}

#[cfg(not(unix))]
fn fork() -> Outcome {
    Err(kernarg_tests::skip("there is no fork here"))
}
