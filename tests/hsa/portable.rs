//! What the portable API does on HSA alone. The shared suite covers the rest.

use std::thread;

use kernarg::hsa::{Signal, StoreOrder};
use kernarg::{
    Buffer, Code, CopyPath, Device, ErrorKind, Event, Grid, Kernel, Priority, QueueOptions, Runtime,
};
use kernarg_tests::{Child, Outcome, cases, roles};

use crate::support::*;

cases![
    hundreds_of_queues_share_a_few_hardware_queues,
    launches_copies_and_fills_keep_their_order_behind_a_signal,
    fills_and_copies_are_right_at_their_edges_with_and_without_kernels,
    a_held_queues_fills_and_copies_do_not_hold_up_another,
    queued_fills_each_keep_their_own_pattern,
    code_objects_and_fills_need_no_compiler,
    a_replay_larger_than_the_rings_is_whole_and_keeps_its_arguments,
    launches_carry_no_signal_and_a_long_run_holds_no_more_than_a_short_one,
    copies_and_fills_work_with_the_dma_engines_off,
    running_out_of_memory_trims_the_pool_and_is_then_an_error,
    a_peer_copy_is_one_transfer,
];

roles![
    many_queues,
    edges,
    overtake,
    no_compiler,
    long_run,
    without_dma,
    exhaust,
    peer_copy
];

pub fn device() -> Outcome<Device> {
    Ok(Device::from_hsa(gpu()?)?)
}

pub fn load(device: &Device, name: &str) -> Outcome<Kernel> {
    Ok(device
        .load(&Code::from_bytes(code_object()?)?)?
        .kernel(name)?)
}

/// Adds `amount` to every element.
pub fn add(
    queue: &kernarg::Queue,
    kernel: &Kernel,
    data: &mut Buffer<u32>,
    amount: u32,
) -> kernarg::Result<()> {
    // SAFETY: `add` changes one element for each item.
    unsafe { queue.launch(kernel, Grid::items(data.len()), (data, amount)) }
}

/// Runs `work` while `queue` is held back, and lets it go a moment later.
pub fn held(queue: &kernarg::Queue, work: impl FnOnce() -> kernarg::Result<()>) -> Outcome {
    let gate = Signal::new(gpu()?.runtime(), 1)?;
    queue.wait_for(&Event::from_hsa(queue.device(), gate.clone())?)?;
    let first = queue.record()?;
    thread::scope(|scope| {
        let opener = scope.spawn(|| {
            thread::sleep(3 * MOMENT);
            let overtook = first.is_complete();
            gate.store(0, StoreOrder::Release).and(overtook)
        });
        work()?;
        assert!(
            !opener.join().unwrap()?,
            "the queue did not wait for the signal"
        );
        Ok(())
    })
}

fn hundreds_of_queues_share_a_few_hardware_queues() -> Outcome {
    alone("many_queues")
}

fn many_queues() -> Outcome {
    let device = device()?;
    let kernel = load(&device, "add")?;
    let ranks = [Priority::Low, Priority::Normal, Priority::High]
        .into_iter()
        .cycle();
    let queues = ranks
        .take(300)
        .map(|rank| device.queue_with(QueueOptions::new().priority(rank)));
    let queues = queues.collect::<Result<Vec<_>, _>>()?;
    let (mut data, mut copy) = (queues[0].zeros::<u32>(4)?, queues[0].zeros::<u32>(4)?);
    for queue in queues.iter().rev() {
        add(queue, &kernel, &mut data, 1)?;
        queue.copy(&data, &mut copy)?;
        std::mem::swap(&mut data, &mut copy);
    }
    assert_eq!(queues[7].download(&data)?, [300; 4]);
    let hardware = queues.iter().map(kernarg::Queue::as_hsa);
    assert_eq!(
        hardware
            .collect::<Result<std::collections::HashSet<_>, _>>()?
            .len(),
        12
    );
    Ok(())
}

fn launches_copies_and_fills_keep_their_order_behind_a_signal() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let (mut a, mut b) = (queue.zeros::<u32>(100)?, queue.zeros::<u32>(100)?);
    let (mut model_a, mut model_b) = (vec![0; 100], vec![0; 100]);
    let mut random = fastrand::Rng::with_seed(4);
    held(&queue, || {
        for step in 0..200 {
            let split = random.usize(1..100);
            match random.u8(..4) {
                0 => {
                    queue.fill(a.slice_mut(split..)?, step)?;
                    model_a[split..].fill(step);
                }
                1 => {
                    queue.copy(a.slice(split..)?, b.slice_mut(..100 - split)?)?;
                    model_b[..100 - split].copy_from_slice(&model_a[split..]);
                }
                2 => (a, b, model_a, model_b) = (b, a, model_b, model_a),
                _ => {
                    add(&queue, &kernel, &mut a, step)?;
                    model_a.iter_mut().for_each(|value| *value += step);
                }
            }
        }
        assert_eq!(
            (queue.download(&a)?, queue.download(&b)?),
            (model_a, model_b)
        );
        Ok(())
    })
}

fn fills_and_copies_are_right_at_their_edges_with_and_without_kernels() -> Outcome {
    alone("edges")
}

/// From now on, the device fills and copies with kernels.
fn use_source(device: &Device) -> Outcome {
    Ok(device
        .load(&Code::opencl_c("kernel void nothing(void) {}"))
        .map(drop)?)
}

fn edges() -> Outcome {
    // The engines start a fill with this many elements, and a kernel's grid spans 256 times that.
    const SEED: usize = 32 << 10;
    let queue = device()?.queue()?;
    let mut random = fastrand::Rng::with_seed(5);
    for largest in [40 * SEED + 1, 256 * SEED + 9] {
        for len in (1..20).chain([SEED - 1, SEED, SEED + 1, 4 * SEED + 3, largest]) {
            let (start, shift) = (random.usize(..9), random.usize(1..17));
            let mut data = queue.zeros::<u16>(start + len + 1)?;
            queue.fill(data.slice_mut(start..start + len)?, 0x0102)?;
            let expected = [vec![0; 2 * start], [2, 1].repeat(len), vec![0; 2]].concat();
            let mut copy = queue.upload(&vec![9u8; shift + expected.len() + 1])?;
            queue.copy(
                data.cast::<u8>()?,
                copy.slice_mut(shift..shift + expected.len())?,
            )?;
            let expected = [vec![9; shift], expected, vec![9]].concat();
            assert!(
                queue.download(&copy)? == expected,
                "{len} elements at {start}, {shift}"
            );
        }
        use_source(queue.device())?;
    }
    Ok(())
}

fn a_held_queues_fills_and_copies_do_not_hold_up_another() -> Outcome {
    alone("overtake")
}

fn overtake() -> Outcome {
    let device = device()?;
    use_source(&device)?;
    let (slow, quick) = (device.queue()?, device.queue()?);
    let (mut a, mut b, mut own) = (
        slow.zeros::<u32>(4)?,
        slow.zeros::<u32>(4)?,
        quick.zeros::<u32>(4)?,
    );
    let gate = Signal::new(gpu()?.runtime(), 1)?;
    slow.wait_for(&Event::from_hsa(&device, gate.clone())?)?;
    slow.fill(&mut a, 1)?;
    slow.copy(&a, &mut b)?;
    quick.fill(&mut own, 2)?;
    let download = quick.download_async(&own)?;
    let overtook = download
        .event()
        .wait_timeout(std::time::Duration::from_secs(20));
    gate.store(0, StoreOrder::Release)?;
    assert!(overtook?);
    assert_eq!(
        (download.wait()?, slow.download(&b)?),
        (vec![2; 4], vec![1; 4])
    );
    Ok(())
}

fn queued_fills_each_keep_their_own_pattern() -> Outcome {
    let queue = device()?.queue()?;
    let mut data = queue.zeros::<u32>(50)?;
    held(&queue, || {
        (0..50).try_for_each(|at| queue.fill(data.slice_mut(at..=at)?, at as u32))
    })?;
    assert_eq!(queue.download(&data)?, Vec::from_iter(0..50));
    Ok(())
}

fn code_objects_and_fills_need_no_compiler() -> Outcome {
    let child = Child::new("no_compiler").env("KERNARG_COMGR_LIBRARY", "/nowhere/comgr.so");
    run_child(child.env("KERNARG_CLANG", "/nowhere/clang"))
}

fn no_compiler() -> Outcome {
    let device = device()?;
    let queue = device.queue()?;
    let mut data = queue.zeros::<u32>(3)?;
    add(&queue, &load(&device, "add")?, &mut data, 2)?;
    assert_eq!(queue.download(&data)?, [2; 3]);
    let source = Code::opencl_c(KERNELS);
    assert!(!device.supports(&source));
    let error = device.load(&source).unwrap_err().to_string();
    assert!(
        error.contains("no comgr") && error.contains("Install clang"),
        "{error}"
    );
    Ok(())
}

fn a_replay_larger_than_the_rings_is_whole_and_keeps_its_arguments() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let mut data = queue.zeros::<u32>(1)?;
    let steps = |queue: &_, data: &mut _, count, amount| {
        (0..count).try_for_each(|_| add(queue, &kernel, data, amount))
    };
    let mut short = queue.graph(|queue| steps(queue, &mut data, 3, 1))?;
    let mut long = queue.graph(|queue| steps(queue, &mut data, 9000, 100))?;
    held(&queue, || {
        short.replay((&mut data,))?;
        short.update(|queue| steps(queue, &mut data, 3, 10))?;
        short.replay((&mut data,))?;
        long.replay((&mut data,))
    })?;
    assert_eq!(queue.download(&data)?, [900_033]);
    Ok(())
}

fn launches_carry_no_signal_and_a_long_run_holds_no_more_than_a_short_one() -> Outcome {
    alone("long_run")
}

fn long_run() -> Outcome {
    let (simulator, device) = (simulator()?, device()?);
    let (first, second, kernel) = (device.queue()?, device.queue()?, load(&device, "add")?);
    let (mut data, mut copy) = (first.zeros::<u32>(1)?, first.zeros::<u32>(1)?);
    add(&first, &kernel, &mut data, 0)?;
    first.wait()?;
    let barriers = simulator.totals().barriers;
    (0..100).try_for_each(|_| add(&first, &kernel, &mut data, 1))?;
    first.wait()?;
    assert!(simulator.totals().barriers <= barriers + 2);

    let before = simulator.live();
    for round in 0..1500 {
        add(&first, &kernel, &mut data, 1)?;
        second.fill(&mut copy, round)?;
        second.copy(&data, &mut copy)?;
        if round % 10 == 0 {
            second.wait()?;
        }
    }
    assert_eq!(first.download(&copy)?, [1600]);
    let after = simulator.live();
    assert!(after.signals < before.signals + 200, "{before:?} {after:?}");
    assert!(
        after.allocations < before.allocations + 30,
        "{before:?} {after:?}"
    );
    Ok(())
}

fn copies_and_fills_work_with_the_dma_engines_off() -> Outcome {
    run_child(Child::new("without_dma").env("HSA_ENABLE_SDMA", "0"))
}

fn without_dma() -> Outcome {
    copy_a_box_without_the_vendors_call(&device()?.queue()?)
}

pub fn copy_a_box_without_the_vendors_call(queue: &kernarg::Queue) -> Outcome {
    let (from, mut to) = (
        queue.upload(&[1u32, 2, 3, 4, 5, 6])?,
        queue.zeros::<u32>(4)?,
    );
    let part = from.view([3, 2])?.part([1, 0], [2, 2])?;
    assert_error(
        queue.copy_box_by(CopyPath::Vendor, part, to.view_mut([2, 2])?),
        ErrorKind::Unsupported,
        &[],
    );
    queue.copy_box(part, to.view_mut([2, 2])?)?;
    assert_eq!(queue.download(&to)?, [2, 3, 5, 6]);
    Ok(())
}

fn running_out_of_memory_trims_the_pool_and_is_then_an_error() -> Outcome {
    run_child(Child::new("exhaust").env("KERNARG_SIM_VRAM_MIB", "256"))
}

fn exhaust() -> Outcome {
    simulator()?;
    let queue = device()?.queue()?;
    // SAFETY: nothing reads them.
    let take = |mebibytes: usize| unsafe { queue.uninit::<u8>(mebibytes << 20) };
    drop(take(100)?);
    let _held = take(200)?;
    assert_error(take(100), ErrorKind::OutOfMemory, &[]);
    assert_eq!(queue.download(&queue.upload(&[1u8])?)?, [1]);
    Ok(())
}

fn a_peer_copy_is_one_transfer() -> Outcome {
    alone("peer_copy")
}

fn peer_copy() -> Outcome {
    let simulator = simulator()?;
    let devices = Runtime::Hsa.devices()?;
    let (here, there) = (devices[0].queue()?, devices[1].queue()?);
    let (mut from, mut to) = (here.upload(&[1u32; 500])?, there.zeros::<u32>(500)?);
    add(&here, &load(&devices[0], "add")?, &mut from, 2)?;
    here.wait().and(there.wait())?;
    let copies = simulator.totals().copies;
    there.copy_across(&from, &mut to)?;
    there.wait()?;
    assert_eq!(simulator.totals().copies, copies + 1);
    assert_eq!(there.download(&to)?, [3; 500]);
    Ok(())
}
