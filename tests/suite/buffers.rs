//! Buffers, slices, and linear copies and fills.

use kernarg::{Device, DeviceKind, ErrorKind, Pod, Runtime};
use kernarg_tests::{Outcome, assert_error, cases, each_device, skip};

cases![each_device =>
    data_of_any_size_comes_back,
    zeros_are_zero_in_reused_memory,
    unzeroed_memory_can_be_read_and_keeps_its_values,
    a_clone_holds_what_earlier_work_left,
    copies_and_fills_touch_only_their_slices,
    fill_takes_elements_of_any_size_at_any_offset,
    empty_buffers_and_slices_do_nothing,
    elements_of_no_size_are_counted,
    ranges_outside_a_buffer_are_errors,
    unequal_lengths_are_errors,
    overflowing_lengths_are_errors,
    casts_keep_the_bytes_and_check_the_layout,
    source_may_change_as_soon_as_a_write_returns,
    asynchronous_transfers_keep_their_own_memory,
    pinned_buffers_wait_before_the_host_sees_them,
    shared_buffers_are_seen_by_both_sides,
    buffers_past_4_gib_work,
    buffer_of_another_device_is_an_error,
    copies_cross_to_every_other_device,
];

pub fn random_bytes(len: usize, seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// Every other device that this run may use.
pub fn others(device: &Device) -> Outcome<Vec<Device>> {
    let mut all = Device::all()?;
    all.extend(
        Runtime::Cpu
            .devices()?
            .into_iter()
            .filter(|cpu| !Device::all().is_ok_and(|all| all.contains(cpu))),
    );
    all.retain(|other| other != device);
    if all.is_empty() {
        Err(skip("there is no second device"))
    } else {
        Ok(all)
    }
}

fn data_of_any_size_comes_back(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for len in [
        1,
        3,
        4096,
        65_536,
        65_537,
        300_001,
        (2 << 20) + 3,
        (25 << 20) + 5,
    ] {
        let data = random_bytes(len, len as u64);
        assert!(
            queue.download(&queue.upload(&data)?)? == data,
            "{len} bytes"
        );
    }
    Ok(())
}

/// Under valgrind, this also shows that the bytes of a CPU device are initialised.
fn unzeroed_memory_can_be_read_and_keeps_its_values(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let buffer = queue.unzeroed::<u32>(70_001)?;
    let first = queue.download(&buffer)?;
    assert_eq!(first.len(), 70_001);
    assert!(first == queue.download(&buffer)?);
    Ok(())
}

fn zeros_are_zero_in_reused_memory(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for len in [1, 1000, 100_000] {
        drop(queue.upload(&vec![0xffu8; len])?);
        assert_eq!(queue.download(&queue.zeros::<u8>(len)?)?, vec![0; len]);
        queue.pinned::<u8>(len)?.host_mut()?.fill(0xff);
        assert_eq!(*queue.pinned::<u8>(len)?.host()?, vec![0; len]);
    }
    Ok(())
}

fn copies_and_fills_touch_only_their_slices(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let from = queue.upload(&[1u16, 2, 3, 4])?;
    let mut to = queue.zeros::<u16>(8)?;
    queue.copy(from.slice(1..=2)?, to.slice_mut(5..7)?)?;
    queue.fill(to.slice_mut(1..3)?, 0x0109)?;
    queue.write(&[7], to.slice_mut(3..)?.slice_mut(..1)?)?;
    assert_eq!(queue.download(&to)?, [0, 0x0109, 0x0109, 7, 0, 2, 3, 0]);
    let (front, back) = to.split_at_mut(4)?;
    queue.copy(&front, back)?;
    let mut tail = [0; 2];
    queue.read(to.slice(6..)?, &mut tail)?;
    assert_eq!(tail, [0x0109, 7]);
    Ok(())
}

fn fill_takes_elements_of_any_size_at_any_offset(device: &Device) -> Outcome {
    fn check<const N: usize>(device: &Device, value: [u8; N]) -> Outcome {
        let queue = device.queue()?;
        for (offset, count) in [(0, 1), (0, 100), (1, 37), (2, 5), (4, 64)] {
            let mut expected = vec![0xee; offset + N * count + 3];
            let mut buffer = queue.upload(&expected)?;
            queue.fill(buffer.slice_mut(offset..offset + N * count)?.cast()?, value)?;
            expected[offset..][..N * count].copy_from_slice(&value.repeat(count));
            assert_eq!(queue.download(&buffer)?, expected, "{value:?} at {offset}");
        }
        Ok(())
    }
    check(device, [1])?;
    check(device, [1, 2])?;
    check(device, [1, 2, 3])?;
    check(device, [1, 2, 3, 4])?;
    check(device, [1, 2, 1, 2, 1, 2])?;
    check(device, 1.5f64.to_ne_bytes())?;
    check(device, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])
}

fn empty_buffers_and_slices_do_nothing(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (from, mut to) = (queue.upload::<f32>(&[])?, queue.zeros::<f32>(0)?);
    queue.copy(&from, &mut to)?;
    queue.fill(&mut to, 1.0)?;
    assert_eq!(queue.download(&to)?, [0.0; 0]);
    assert_eq!(queue.download_async(&to)?.wait()?, [0.0; 0]);
    assert!(queue.pinned::<f32>(0)?.host()?.is_empty());
    let mut full = queue.upload(&[1.0f32, 2.0])?;
    queue.fill(full.slice_mut(2..)?, 9.0)?;
    queue.copy(&from, full.slice_mut(1..1)?)?;
    assert_eq!(queue.download(&full)?, [1.0, 2.0]);
    Ok(())
}

fn elements_of_no_size_are_counted(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.upload(&[(); 5])?;
    queue.fill(&mut buffer, ())?;
    assert_eq!(queue.download(buffer.slice(1..)?)?.len(), 4);
    assert_eq!(queue.pinned::<[u32; 0]>(3)?.host()?.len(), 3);
    Ok(())
}

#[expect(clippy::reversed_empty_ranges, reason = "it is the bad input")]
fn ranges_outside_a_buffer_are_errors(device: &Device) -> Outcome {
    let mut buffer = device.queue()?.zeros::<u32>(4)?;
    assert_error(
        buffer.slice(2..5),
        ErrorKind::OutOfRange,
        &["2..5", "4 elements"],
    );
    assert_error(buffer.slice(3..2), ErrorKind::OutOfRange, &["3..2"]);
    assert_error(buffer.slice_mut(..=usize::MAX), ErrorKind::OutOfRange, &[]);
    assert_error(buffer.split_at_mut(5), ErrorKind::OutOfRange, &[]);
    Ok(())
}

fn unequal_lengths_are_errors(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (three, mut four) = (queue.zeros::<u32>(3)?, queue.zeros::<u32>(4)?);
    assert_error(
        queue.copy(&three, &mut four),
        ErrorKind::InvalidArgument,
        &["3", "4"],
    );
    assert_error(
        queue.write(&[0; 5], &mut four),
        ErrorKind::InvalidArgument,
        &["5", "4"],
    );
    assert_error(
        queue.read(&four, &mut [0; 2]),
        ErrorKind::InvalidArgument,
        &["4", "2"],
    );
    Ok(())
}

fn overflowing_lengths_are_errors(device: &Device) -> Outcome {
    let queue = device.queue()?;
    assert_error(
        queue.zeros::<u64>(usize::MAX / 4),
        ErrorKind::OutOfRange,
        &["overflows"],
    );
    assert_error(
        queue.zeros::<u8>(usize::MAX),
        ErrorKind::OutOfMemory,
        &[&usize::MAX.to_string()],
    );
    assert_error(queue.pinned::<u8>(1 << 60), ErrorKind::OutOfMemory, &[]);
    assert_eq!(queue.download(&queue.upload(&[1u8])?)?, [1]);
    Ok(())
}

fn casts_keep_the_bytes_and_check_the_layout(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut bytes = queue.zeros::<u8>(10)?;
    queue.fill(bytes.slice_mut(4..8)?.cast()?, 1.0f32)?;
    assert_eq!(
        queue.download(bytes.slice(..8)?.cast::<u32>()?)?,
        [0, 1.0f32.to_bits()]
    );
    assert_error(
        bytes.cast::<u32>(),
        ErrorKind::InvalidArgument,
        &["10 bytes", "u32"],
    );
    assert_error(
        bytes.slice(1..5)?.cast::<u32>(),
        ErrorKind::InvalidArgument,
        &["aligned"],
    );
    assert_error(bytes.cast::<()>(), ErrorKind::InvalidArgument, &[]);
    Ok(())
}

fn source_may_change_as_soon_as_a_write_returns(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for len in [100, 1 << 20] {
        let mut data = vec![1u8; len];
        let _busy = crate::ordering::keep_busy(&queue)?;
        let buffer = queue.upload(&data)?;
        data.fill(2);
        assert!(queue.download(&buffer)?.iter().all(|&byte| byte == 1));
    }
    Ok(())
}

fn asynchronous_transfers_keep_their_own_memory(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let data = random_bytes(1 << 20, 1);
    let mut buffer = queue.zeros(data.len())?;
    let _busy = crate::ordering::keep_busy(&queue)?;
    queue.write_async(data.clone(), &mut buffer)?;
    drop(queue.download_async(&buffer)?);
    let (waited, awaited) = (
        queue.download_async(&buffer)?,
        queue.download_async(&buffer)?,
    );
    queue.write_async(vec![0; data.len()], &mut buffer)?;
    drop(buffer);
    assert!(pollster::block_on(awaited)? == data);
    assert!(waited.wait()? == data);
    Ok(())
}

fn pinned_buffers_wait_before_the_host_sees_them(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let len = 1 << 18;
    let (mut up, mut down) = (queue.pinned::<u32>(len)?, queue.pinned::<u32>(len)?);
    let mut buffer = queue.zeros(len)?;
    queue.fill(&mut up, 5)?;
    let _busy = crate::ordering::keep_busy(&queue)?;
    queue.copy(&up, &mut buffer)?;
    queue.copy(&buffer, &mut down)?;
    up.host_mut()?.fill(6);
    assert!(down.host()?.iter().all(|&value| value == 5));
    queue.copy(up.slice(..2)?, down.slice_mut(1..3)?)?;
    assert_eq!(queue.download(down.slice(..4)?)?, [5, 6, 6, 5]);
    Ok(())
}

fn shared_buffers_are_seen_by_both_sides(device: &Device) -> Outcome {
    let queue = device.queue()?;
    if !device.properties().shared_buffers {
        assert_error(queue.shared::<u32>(4), ErrorKind::Unsupported, &["pinned"]);
        return Ok(());
    }
    let (mut shared, mut plain) = (queue.shared::<u32>(4)?, queue.zeros::<u32>(4)?);
    assert_eq!(*shared.host()?, [0; 4]);
    shared.host_mut()?.copy_from_slice(&[1, 2, 3, 4]);
    let _busy = crate::ordering::keep_busy(&queue)?;
    queue.copy(&shared, &mut plain)?;
    crate::model::mix::launch(&queue, kernarg::Grid::items(4), 0, &plain, &mut shared)?;
    let expected = [1, 2, 3, 4].map(|value| crate::model::mixed(0, value, value));
    let (first, second) = (shared.host()?, shared.host()?);
    assert_eq!((&*first, &*second), (&expected[..], &expected[..]));
    Ok(())
}

fn buffers_past_4_gib_work(device: &Device) -> Outcome {
    let (properties, edge) = (device.properties(), 1usize << 32);
    if properties.max_buffer < (5 << 30) || properties.kind == DeviceKind::Simulator {
        return Err(skip("the device has no buffer that large"));
    }
    let (queue, pool) = (device.queue()?, kernarg::Pool::new(device)?);
    // SAFETY: only what is written below is read.
    let mut buffer = unsafe { pool.uninit::<u8>(&queue, edge + 64) }?;
    queue.fill(buffer.slice_mut(..16)?, 1)?;
    queue.fill(buffer.slice_mut(edge - 4..edge + 16)?, 2)?;
    queue.write(&[3, 4], buffer.slice_mut(edge..edge + 2)?)?;
    let (low, high) = buffer.split_at_mut(edge + 3)?;
    queue.copy(low.slice(..1)?, high.split_at(1)?.0)?;
    assert_eq!(
        queue.download(buffer.slice(edge - 1..edge + 5)?)?,
        [2, 3, 4, 2, 1, 2]
    );
    assert_eq!(queue.download(buffer.slice(..16)?)?, [1; 16]);
    if kernarg_tests::is_real_gpu(device) {
        queue.fill(&mut buffer, 7)?;
        let mut copy = pool.zeros::<u8>(&queue, buffer.len())?;
        queue.copy(&buffer, &mut copy)?;
        assert_eq!(queue.download(copy.slice(edge + 62..)?)?, [7, 7]);
    }
    Ok(())
}

fn buffer_of_another_device_is_an_error(device: &Device) -> Outcome {
    fn refused<T>(result: kernarg::Result<T>) {
        assert_error(result, ErrorKind::WrongDevice, &["belongs to"]);
    }
    let queue = device.queue()?;
    let mut ours = queue.upload(&[1u32; 4])?;
    for other in others(device)? {
        let mut theirs = other.queue()?.zeros::<u32>(4)?;
        refused(queue.copy(&theirs, &mut ours));
        refused(queue.copy(&ours, &mut theirs));
        refused(queue.fill(&mut theirs, 1));
        refused(queue.write(&[0; 4], &mut theirs));
        refused(queue.download(&theirs));
        refused(other.pool().zeros::<u32>(&queue, 1));
        refused(crate::model::mix::launch(
            &queue,
            kernarg::Grid::items(4),
            0,
            &theirs,
            &mut ours,
        ));
    }
    assert_eq!(queue.download(&ours)?, [1; 4]);
    Ok(())
}

fn copies_cross_to_every_other_device(device: &Device) -> Outcome {
    fn round_trip<T: Pod + PartialEq>(device: &Device, other: &Device, data: &[T]) -> Outcome {
        let (here, there) = (device.queue()?, other.queue()?);
        let mut away = there.zeros(data.len())?;
        let (mut pinned, mut back) = (there.pinned(data.len())?, here.zeros(data.len())?);
        let _busy = crate::ordering::keep_busy(&here)?;
        let mut start = here.zeros(data.len())?;
        here.write_async(data, &mut start)?;
        here.copy_across(&start, &mut away)?;
        assert!(there.download(&away)? == data);
        here.copy_across(&away, &mut back)?;
        there.copy_across(&back, &mut pinned)?;
        assert!(*pinned.host()? == *data);
        Ok(())
    }
    for other in others(device)? {
        round_trip(device, &other, &[1u16, 2, 3])?;
        round_trip(device, &other, &random_bytes((1 << 20) + 1, 2))?;
    }
    Ok(())
}

fn a_clone_holds_what_earlier_work_left(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.zeros::<u32>(1 << 20)?;
    (1..=8).try_for_each(|value| queue.fill(&mut buffer, value))?;
    let clone = buffer.try_clone()?;
    queue.fill(&mut buffer, 9)?;
    assert_eq!(queue.download(&clone)?, vec![8; 1 << 20]);
    assert_eq!(
        queue.download(&queue.duplicate(buffer.slice(5..7)?)?)?,
        [9, 9]
    );
    assert!(queue.zeros::<u32>(0)?.try_clone()?.is_empty());
    Ok(())
}
