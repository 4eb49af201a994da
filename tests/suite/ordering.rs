//! Order between queues. Each case holds one queue up, so that a missing wait shows.

use kernarg::builtins::global_id;
use kernarg::{
    Buffer, Device, DeviceKind, ErrorKind, Grid, Kernargs, Pool, Queue, Runtime, kernel,
};
use kernarg_tests::{CountingHeap, Outcome, assert_error, cases, is_real_gpu, skip};

use crate::arguments::Job;
use crate::foreign;
use crate::held::{self, Gate, add, store};

cases![held::start, held::play =>
    read_waits_for_a_write_on_another_queue,
    write_waits_for_every_reader_on_other_queues,
    write_waits_for_one_reader_among_many,
    dropped_buffer_is_not_reused_while_another_queue_reads_it,
    trim_waits_for_a_reader,
    whole_buffer_waits_for_each_of_many_parts,
    part_waits_for_its_writer_among_many,
    split_parts_do_not_wait_for_each_other,
    recorded_event_spares_a_reader_the_later_work,
    foreign_work_is_ordered_like_a_launch,
    pointers_inside_a_struct_are_ordered,
    pointers_stored_in_a_buffer_are_declared,
    host_waits_for_a_write_and_its_write_for_a_read,
    relay_keeps_its_order_in_memory_that_grows_with_its_queues,
];

#[kernel]
fn spin(rounds: u32, out: &mut [u32]) {
    let mut state = out[0];
    for _ in 0..rounds {
        state = state.wrapping_mul(1_664_525).wrapping_add(state >> 7) ^ 1_013_904_223;
    }
    out[global_id(0)] = state;
}

/// Gives `queue` about `milliseconds` of work, for cases that only want work in flight. The buffer is returned so that its memory, with
/// the pending use, is not handed to the test's next buffer.
pub fn hold_up(queue: &Queue, milliseconds: u32) -> kernarg::Result<Buffer<u32>> {
    let device = queue.device();
    let rounds = match (device.runtime(), device.properties().kind) {
        _ if is_real_gpu(device) => 100_000,
        (_, DeviceKind::Simulator) => 500,
        (Runtime::OpenCl | Runtime::Cpu, _) => 400_000,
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

pub fn queues(device: &Device, count: usize) -> kernarg::Result<Vec<Queue>> {
    (0..count).map(|_| device.queue()).collect()
}

fn read_waits_for_a_write_on_another_queue(device: &Device) -> Outcome {
    let (a, b) = (device.queue()?, device.queue()?);
    let (mut from, mut to) = (a.zeros::<u32>(LEN)?, b.zeros::<u32>(LEN)?);
    let gate = Gate::hold(&a)?;
    a.fill(&mut from, 1)?;
    b.copy(&from, &mut to)?;
    gate.open_for(&b)?;
    all_are(&b, &to, 1)
}

fn write_waits_for_every_reader_on_other_queues(device: &Device) -> Outcome {
    let (writer, slow, quick) = (device.queue()?, device.queue()?, device.queue()?);
    let mut source = writer.upload(&[1u32; LEN])?;
    let (mut first, mut second) = (slow.zeros(LEN)?, quick.zeros(LEN)?);
    let gate = Gate::hold(&slow)?;
    slow.copy(&source, &mut first)?;
    quick.copy(&source, &mut second)?;
    writer.fill(&mut source, 2)?;
    gate.open_for(&writer)?;
    all_are(&writer, &source, 2)?;
    all_are(&slow, &first, 1)?;
    all_are(&quick, &second, 1)
}

/// More queues than a buffer's uses are listed for, rather than indexed.
const MANY: usize = 48;

fn write_waits_for_one_reader_among_many(device: &Device) -> Outcome {
    let (writer, readers) = (device.queue()?, queues(device, MANY)?);
    for slow in [0, MANY - 1] {
        let mut source = writer.upload(&[1u32])?;
        let copies = readers.iter().map(|reader| reader.zeros(1));
        let mut copies = copies.collect::<Result<Vec<_>, _>>()?;
        let gate = Gate::hold(&readers[slow])?;
        for (reader, copy) in readers.iter().zip(&mut copies) {
            reader.copy(&source, copy)?;
        }
        writer.fill(&mut source, 2)?;
        gate.open_for(&writer)?;
        (copies.iter()).try_for_each(|copy| all_are(&writer, copy, 1))?;
    }
    Ok(())
}

/// Drops a buffer that another queue still has to read, does `then`, and overwrites a new one.
pub fn drop_under_a_reader(
    device: &Device,
    then: impl FnOnce(&Pool) -> kernarg::Result<()> + Send,
) -> Outcome<Pool> {
    let (a, b, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    let len = 1 << 18;
    let source = pool.upload(&a, &vec![1u32; len])?;
    let mut copy = b.zeros(len)?;
    let gate = Gate::hold(&b)?;
    b.copy(&source, &mut copy)?;
    gate.open_during(|| {
        drop(source);
        then(&pool)?;
        all_are(&a, &pool.upload(&a, &vec![2u32; len])?, 2)
    })??;
    all_are(&b, &copy, 1)?;
    Ok(pool)
}

fn dropped_buffer_is_not_reused_while_another_queue_reads_it(device: &Device) -> Outcome {
    let statistics = drop_under_a_reader(device, |_| Ok(()))?.statistics()?;
    assert_eq!((statistics.reuses, statistics.allocations), (1, 1));
    Ok(())
}

fn trim_waits_for_a_reader(device: &Device) -> Outcome {
    let statistics = drop_under_a_reader(device, Pool::trim)?.statistics()?;
    assert_eq!(statistics.allocations, 2);
    Ok(())
}

fn whole_buffer_waits_for_each_of_many_parts(device: &Device) -> Outcome {
    let queues = queues(device, 3)?;
    for slow in 0..2 {
        let mut buffer = queues[2].zeros::<u32>(40)?;
        let gate = Gate::hold(&queues[slow])?;
        for part in 0..40 {
            queues[part % 2].fill(buffer.slice_mut(part..=part)?, part as u32)?;
        }
        let found = gate.open_during(|| queues[2].download(&buffer))??;
        assert_eq!(found, Vec::from_iter(0..40));
    }
    Ok(())
}

fn part_waits_for_its_writer_among_many(device: &Device) -> Outcome {
    let (reader, writers) = (device.queue()?, queues(device, MANY)?);
    let (mut buffer, mut last) = (reader.zeros::<u32>(3 * MANY)?, reader.zeros(1)?);
    let gate = Gate::hold(&writers[MANY - 1])?;
    for (part, writer) in writers.iter().enumerate() {
        writer.fill(buffer.slice_mut(3 * part..3 * part + 3)?, part as u32)?;
    }
    reader.copy(buffer.slice(3 * MANY - 1..)?, &mut last)?;
    gate.open_for(&reader)?;
    all_are(&reader, &last, MANY as u32 - 1)
}

fn split_parts_do_not_wait_for_each_other(device: &Device) -> Outcome {
    let (slow, quick) = (device.queue()?, device.queue()?);
    let mut buffer = quick.zeros::<u32>(LEN)?;
    let (front, back) = buffer.split_at_mut(LEN / 2)?;
    let gate = Gate::hold(&slow)?;
    slow.fill(front, 1)?;
    quick.fill(back, 2)?;
    quick.wait()?;
    gate.open()
}

fn recorded_event_spares_a_reader_the_later_work(device: &Device) -> Outcome {
    let (slow, quick) = (device.queue()?, device.queue()?);
    let (from, mut to) = (slow.zeros::<u32>(LEN)?, quick.zeros(LEN)?);
    slow.record()?;
    let gate = Gate::hold(&slow)?;
    quick.copy(&from, &mut to)?;
    quick.wait()?;

    // One that is kept serves however many follow it.
    slow.fill(&mut to, 1)?;
    let (_kept, later) = (slow.record()?, Gate::hold(&slow)?);
    (0..100).try_for_each(|_| slow.record().map(drop))?;
    gate.open()?;
    all_are(&quick, &to, 1)?;
    later.open()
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
    let gate = Gate::hold(&a)?;
    a.fill(&mut x, 1)?;
    let expected = [x.address()?, y.slice(1..)?.address()?];
    let addresses = gate.open_during(|| {
        // SAFETY: the work does nothing.
        let addresses = unsafe { b.external((&x, y.slice_mut(1..)?), |_, all| all.to_vec()) };
        b.wait().and(addresses)
    })??;
    assert_eq!(addresses, expected);
    Ok(())
}

fn pointers_inside_a_struct_are_ordered(device: &Device) -> Outcome {
    let (a, b, run_job) = (
        device.queue()?,
        device.queue()?,
        foreign::kernel(device, "run_job")?,
    );
    let (mut from, mut to) = (a.zeros::<u32>(4)?, a.zeros::<u32>(5)?);
    let gate = Gate::hold(&a)?;
    a.fill(&mut from, 7)?;
    let job = Job {
        n: 4,
        from: from.as_slice(),
        to: to.slice_mut(1..)?,
    };
    // SAFETY: both slices have `n` elements.
    let launched = unsafe { b.launch(&run_job, Grid::items(4), (job,)) };
    if !device.properties().pointers {
        assert_error(launched, ErrorKind::Unsupported, &["SVM"]);
        return Ok(());
    }
    launched?;
    drop(from);
    gate.open_for(&b)?;
    assert_eq!(a.download(&to)?, [0, 8, 8, 8, 8]);
    Ok(())
}

fn pointers_stored_in_a_buffer_are_declared(device: &Device) -> Outcome {
    if !device.properties().pointers {
        return Err(skip("the device has no pointers"));
    }
    let (a, b, write_through) = (
        device.queue()?,
        device.queue()?,
        foreign::kernel(device, "write_through")?,
    );
    let (mut small, mut large) = (a.zeros::<u32>(2)?, a.zeros::<u32>(1 << 16)?);
    let table = b.upload(&[small.slice(1..)?.address()?, large.address()?])?;
    let gate = Gate::hold(&b)?;
    let mut args = Kernargs::new();
    args.push(&table)
        .push(9u32)
        .uses_mut(&mut small)
        .uses_mut(&mut large);
    // SAFETY: each of the two items writes one element of a buffer that is declared.
    unsafe { b.launch(&write_through, Grid::groups(1, 2), &args) }?;
    drop(args);
    assert_eq!(gate.open_during(|| a.download(&small))??, [0, 9]);
    assert_eq!(a.download(large.slice(..2)?)?, [9, 0]);
    Ok(())
}

fn host_waits_for_a_write_and_its_write_for_a_read(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut pinned, mut buffer) = (queue.pinned::<u32>(1)?, queue.upload(&[5u32])?);
    let gate = Gate::hold(&queue)?;
    queue.copy(&buffer, &mut pinned)?;
    assert_eq!(*gate.open_during(|| pinned.host())??, [5]);

    pinned.host_mut()?[0] = 6;
    let gate = Gate::hold(&queue)?;
    queue.copy(&pinned, &mut buffer)?;
    gate.open_during(|| pinned.host_mut().map(|mut host| host[0] = 7))??;
    all_are(&queue, &buffer, 6)?;

    if device.properties().shared_buffers {
        let mut shared = queue.shared::<u32>(1)?;
        let gate = Gate::hold(&queue)?;
        store(&queue, 0, &mut shared)?;
        assert_eq!(*gate.open_during(|| shared.host())??, [1]);
    }
    Ok(())
}

fn relay_keeps_its_order_in_memory_that_grows_with_its_queues(device: &Device) -> Outcome {
    let relay = |count: usize| -> Outcome<isize> {
        let queues = queues(device, count)?;
        let (one, mut total) = (queues[0].upload(&[1])?, queues[0].zeros(1)?);
        for queue in &queues {
            add(queue, 0, &one, &mut total)?;
            queue.wait()?;
        }
        let (gate, before) = (Gate::hold(&queues[0])?, CountingHeap::growth());
        (queues.iter()).try_for_each(|queue| add(queue, 0, &one, &mut total))?;
        let growth = CountingHeap::growth() - before;
        gate.open_for(&queues[count - 1])?;
        all_are(&queues[0], &total, 2 * count as u32)?;
        Ok(growth)
    };
    let (short, long) = (relay(12)?, relay(120)?);
    assert!(long <= 15 * short, "{short} bytes, and then {long}");
    Ok(())
}
