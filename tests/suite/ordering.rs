//! Order between queues. Each case holds one queue up, so that a missing wait shows.

use std::time::Duration;

use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, DeviceKind, ErrorKind, Grid, Pool, Queue, Runtime, kernel};
use kernarg_tests::{Case, Outcome, assert_error, device_cases, is_real_gpu, skip};

pub fn cases() -> Vec<Case> {
    device_cases![
        read_waits_for_a_write_on_another_queue,
        write_waits_for_every_reader_on_other_queues,
        dropped_buffer_is_not_reused_while_another_queue_reads_it,
        trim_waits_for_a_reader,
        whole_buffer_waits_for_each_of_many_parts,
        split_parts_do_not_wait_for_each_other,
        recorded_event_spares_a_reader_the_later_work,
        foreign_work_is_ordered_like_a_launch,
        fault_reaches_a_queue_that_uses_its_result,
        fault_does_not_follow_reused_memory,
    ]
}

#[kernel]
fn spin(rounds: u32, out: &mut [u32]) {
    let mut state = out[0];
    for _ in 0..rounds {
        state = state.wrapping_mul(1_664_525).wrapping_add(state >> 7) ^ 1_013_904_223;
    }
    out[global_id(0)] = state;
}

/// Keeps `queue` busy for about `milliseconds`. The buffer is returned so that its memory, with
/// the pending use, is not handed to the test's next buffer.
pub fn hold_up(queue: &Queue, milliseconds: u32) -> kernarg::Result<Buffer<u32>> {
    let device = queue.device();
    let rounds = match (device.runtime(), device.properties().kind) {
        _ if is_real_gpu(device) => 100_000,
        (_, DeviceKind::Simulator) => 500,
        (Runtime::OpenCl, _) => 400_000,
        _ => 5_000,
    };
    let mut out = queue.zeros(1)?;
    spin::launch(queue, Grid::items(1), rounds * milliseconds, &mut out)?;
    Ok(out)
}

/// Keeps `queue` busy for longer than a few calls take.
pub fn keep_busy(queue: &Queue) -> kernarg::Result<Buffer<u32>> {
    hold_up(queue, 20)
}

const LEN: usize = 1 << 12;

fn all_are(queue: &Queue, buffer: &Buffer<u32>, value: u32) -> Outcome {
    let found = queue.download(buffer)?;
    assert_eq!(
        found.iter().find(|&&found| found != value),
        None,
        "expected {value}"
    );
    Ok(())
}

fn read_waits_for_a_write_on_another_queue(device: &Device) -> Outcome {
    let (a, b) = (device.queue()?, device.queue()?);
    let (mut from, mut to) = (a.zeros::<u32>(LEN)?, b.zeros::<u32>(LEN)?);
    let _busy = keep_busy(&a)?;
    a.fill(&mut from, 1)?;
    b.copy(&from, &mut to)?;
    all_are(&b, &to, 1)
}

fn write_waits_for_every_reader_on_other_queues(device: &Device) -> Outcome {
    let (writer, slow, quick) = (device.queue()?, device.queue()?, device.queue()?);
    let mut source = writer.upload(&[1u32; LEN])?;
    let (mut first, mut second) = (slow.zeros(LEN)?, quick.zeros(LEN)?);
    let _busy = keep_busy(&slow)?;
    slow.copy(&source, &mut first)?;
    quick.copy(&source, &mut second)?;
    writer.fill(&mut source, 2)?;
    all_are(&writer, &source, 2)?;
    all_are(&slow, &first, 1)?;
    all_are(&quick, &second, 1)
}

/// Drops a buffer that another queue still has to read, does `then`, and overwrites a new one.
pub fn drop_under_a_reader(
    device: &Device,
    then: impl FnOnce(&Pool) -> kernarg::Result<()>,
) -> Outcome<Pool> {
    let (a, b, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    let len = 1 << 18;
    let source = pool.upload(&a, &vec![1u32; len])?;
    let mut copy = b.zeros(len)?;
    let _busy = keep_busy(&b)?;
    b.copy(&source, &mut copy)?;
    drop(source);
    then(&pool)?;
    let next = pool.upload(&a, &vec![2u32; len])?;
    all_are(&a, &next, 2)?;
    all_are(&b, &copy, 1)?;
    Ok(pool)
}

fn dropped_buffer_is_not_reused_while_another_queue_reads_it(device: &Device) -> Outcome {
    let statistics = drop_under_a_reader(device, |_| Ok(()))?.statistics()?;
    assert_eq!(statistics.reuses + statistics.allocations, 2);
    Ok(())
}

fn trim_waits_for_a_reader(device: &Device) -> Outcome {
    assert_eq!(
        drop_under_a_reader(device, Pool::trim)?
            .statistics()?
            .allocations,
        2
    );
    Ok(())
}

fn whole_buffer_waits_for_each_of_many_parts(device: &Device) -> Outcome {
    let queues = [device.queue()?, device.queue()?, device.queue()?];
    let mut buffer = queues[2].zeros::<u32>(40)?;
    let _busy = (keep_busy(&queues[0])?, keep_busy(&queues[1])?);
    for part in 0..40 {
        queues[part % 2].fill(buffer.slice_mut(part..=part)?, part as u32)?;
    }
    assert_eq!(queues[2].download(&buffer)?, (0..40).collect::<Vec<_>>());
    Ok(())
}

/// Asserts that `quick`'s work ends while `slow` is still held up, which shows that it did not wait.
fn overtakes(
    device: &Device,
    work: impl Fn(&Queue, &Queue, &dyn Fn() -> Outcome) -> Outcome,
) -> Outcome {
    if device.runtime() == Runtime::OpenCl {
        return Err(skip("the runtime may run its queues one at a time"));
    }
    if std::env::vars_os().any(|(name, _)| name.to_string_lossy().starts_with("NV_SANITIZER_")) {
        return Err(skip("compute-sanitizer runs one kernel at a time"));
    }
    let (slow, quick) = (device.queue()?, device.queue()?);
    let (busy, done) = (std::cell::RefCell::new(None), std::cell::RefCell::new(None));
    // Other tests' driver calls can stall every queue, so one overtaking in several tries is the proof.
    for milliseconds in [50, 100, 200, 400, 800, 800] {
        work(&slow, &quick, &|| {
            busy.replace(Some(hold_up(&slow, milliseconds)?));
            done.replace(Some(slow.record()?));
            Ok(())
        })?;
        quick.wait()?;
        let held_up = done.take().expect("the work holds a queue up");
        if !held_up.wait_timeout(Duration::ZERO)? {
            return Ok(());
        }
    }
    panic!("the second queue always waited for the first");
}

fn split_parts_do_not_wait_for_each_other(device: &Device) -> Outcome {
    let pool = Pool::new(device)?;
    overtakes(device, |slow, quick, hold_up| {
        let mut buffer = pool.zeros::<u32>(quick, LEN)?;
        let (front, back) = buffer.split_at_mut(LEN / 2)?;
        hold_up()?;
        slow.fill(front, 1)?;
        Ok(quick.fill(back, 2)?)
    })
}

fn recorded_event_spares_a_reader_the_later_work(device: &Device) -> Outcome {
    let pool = Pool::new(device)?;
    overtakes(device, |slow, quick, hold_up| {
        let (from, mut to) = (pool.zeros::<u32>(slow, LEN)?, pool.zeros(quick, LEN)?);
        slow.record()?;
        hold_up()?;
        Ok(quick.copy(&from, &mut to)?)
    })
}

fn foreign_work_is_ordered_like_a_launch(device: &Device) -> Outcome {
    let (a, b) = (device.queue()?, device.queue()?);
    let (mut x, mut y) = (a.zeros::<u32>(4)?, a.zeros::<u32>(4)?);
    if !device.properties().pointers {
        // SAFETY: the work does nothing.
        assert_error(
            unsafe { b.external((&x,), |_, _| ()) },
            ErrorKind::Unsupported,
            &["SVM"],
        );
        return Ok(());
    }
    let _busy = keep_busy(&a)?;
    a.fill(&mut x, 1)?;
    let (written, expected) = (a.record()?, [x.address()?, y.slice(1..)?.address()?]);
    // SAFETY: the work does nothing.
    let addresses =
        unsafe { b.external((&x, y.slice_mut(1..)?), |_, addresses| addresses.to_vec()) }?;
    assert_eq!(addresses, expected);
    b.wait()?;
    assert!(written.is_complete()?);
    Ok(())
}

#[kernel]
fn store_at(index: usize, out: &mut [u32]) {
    out[index] = 1;
}

fn fault_reaches_a_queue_that_uses_its_result(device: &Device) -> Outcome {
    let [a, b, c, bystander] = [
        device.queue()?,
        device.queue()?,
        device.queue()?,
        device.queue()?,
    ];
    let (mut first, mut second) = (a.zeros::<u32>(4)?, b.zeros::<u32>(4)?);
    store_at::launch(&a, Grid::items(1), 9, &mut first)?;
    b.copy(&first, &mut second)?;
    assert_eq!(bystander.download(&bystander.upload(&[5u8])?)?, [5]);
    assert_error(c.download(&second), ErrorKind::KernelFault, &["store_at"]);
    assert_error(a.wait(), ErrorKind::KernelFault, &["store_at"]);

    store_at::launch(&a, Grid::items(1), 2, &mut first)?;
    assert_eq!(c.download(&first)?, [0, 0, 1, 0]);
    a.wait()?;

    store_at::launch(&a, Grid::items(1), 9, &mut first)?;
    c.wait_for(&a.record()?)?;
    assert_error(c.wait(), ErrorKind::KernelFault, &["store_at"]);
    assert_error(a.wait(), ErrorKind::KernelFault, &["store_at"]);

    let mut pinned = a.pinned::<u32>(4)?;
    store_at::launch(&a, Grid::items(1), 9, &mut first)?;
    a.copy(&first, &mut pinned)?;
    assert_error(pinned.host(), ErrorKind::KernelFault, &["store_at"]);
    assert_eq!(*pinned.host()?, [0, 0, 1, 0]);

    store_at::launch(&a, Grid::items(1), 9, &mut first)?;
    drop(a);
    assert_error(
        bystander.download(&first),
        ErrorKind::KernelFault,
        &["store_at"],
    );
    Ok(())
}

fn fault_does_not_follow_reused_memory(device: &Device) -> Outcome {
    let (a, b, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    let _busy = keep_busy(&a)?;
    store_at::launch(&a, Grid::items(1), 9, &mut pool.zeros(&a, 4)?)?;
    assert_eq!(b.download(&pool.zeros::<u32>(&b, 4)?)?, [0; 4]);
    assert_error(a.wait(), ErrorKind::KernelFault, &[]);
    Ok(())
}
