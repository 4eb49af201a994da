//! More than 2³² elements, and more than the device has room for.

use std::sync::{Mutex, PoisonError};

use kernarg::{Buffer, Device, ErrorKind, Queue, closure};
use kernarg_algorithms::*;
use kernarg_tests::{
    Outcome, assert_error, cases, child_on, each_device, is_real_gpu, roles, skip,
};

cases![each_device => lengths_past_32_bits, running_out_of_memory_leaves_the_input_whole];
roles![work_with_no_room];

const LEN: usize = (1 << 32) + 100_003;

/// The number of positions at which `x` is not what `expected` gives.
macro_rules! mistakes {
    ($queue:expr, $x:expr, $expected:expr) => {{
        let mut wanted = $queue.unzeroed::<u8>($x.len())?;
        let mut wrong = $queue.unzeroed::<u8>($x.len())?;
        tabulate($queue, &mut wanted, $expected)?;
        zip(
            $queue,
            $x,
            &wanted,
            &mut wrong,
            closure!(|a: u8, b: u8| u8::from(a != b)),
        )?;
        max($queue, &wrong)?.map_or(0, usize::from)
    }};
}

fn lengths_past_32_bits(device: &Device) -> Outcome {
    let has = device.properties();
    if !is_real_gpu(device) || has.memory < 60 << 30 || has.max_buffer < 4 * LEN as u64 {
        return Err(skip("it needs a GPU with 60 GiB"));
    }
    // Two runtimes may show one GPU, which has room for only one such case.
    static ALONE: Mutex<()> = Mutex::new(());
    let _alone = ALONE.lock().unwrap_or_else(PoisonError::into_inner);
    let queue = &device.queue()?;
    work_on_bytes(queue)?;
    sorts_whole_words(queue)?;
    let most = has.memory / 100 * 64;
    if most <= has.max_buffer {
        has_no_room_for_a_copy(queue, most as usize / size_of::<u64>(), || Ok(()))?;
    }
    Ok(device.pool().trim()?)
}

fn work_on_bytes(queue: &Queue) -> Outcome {
    let (mut x, mut y) = (queue.unzeroed::<u8>(LEN)?, queue.unzeroed::<u8>(LEN)?);
    let tail = |x: &Buffer<u8>| queue.download(x.slice(LEN - 3..)?);
    tabulate(queue, &mut x, closure!(|at: usize| (at % 3) as u8))?;
    assert_eq!(
        tail(&x)?,
        [LEN - 3, LEN - 2, LEN - 1].map(|at| (at % 3) as u8)
    );
    let (twos, ones) = (LEN / 3, (LEN + 1) / 3);

    assert_eq!(sum(queue, &x)?, (ones + 2 * twos) as u8);
    exclusive_sum(queue, &x, &mut y)?;
    assert_eq!(
        mistakes!(
            queue,
            &y,
            closure!(|at: usize| (at / 3 * 3 + at % 3 / 2) as u8)
        ),
        0
    );
    inclusive_scan_rows(
        queue,
        x.slice(..twos * 3)?,
        3,
        y.slice_mut(..twos * 3)?,
        closure!(|a: u8, b: u8| a + b),
    )?;
    assert_eq!(
        mistakes!(
            queue,
            y.slice(..twos * 3)?,
            closure!(|at: usize| [0u8, 1, 3][at % 3])
        ),
        0
    );
    assert_eq!(unique(queue, &x, &mut y)?, LEN);
    assert_eq!(
        partition(queue, &x, &mut y, closure!(|x: u8| x == 2))?,
        twos
    );
    assert_eq!(
        mistakes!(
            queue,
            &y,
            closure!(|at: usize| if at < twos { 2 } else { (at - twos) as u8 % 2 })
        ),
        0
    );
    let mut counts = queue.zeros::<u64>(3)?;
    histogram(queue, &x, &mut counts)?;
    assert_eq!(
        queue.download(&counts)?,
        [LEN - ones - twos, ones, twos].map(|count| count as u64)
    );
    assert_error(
        histogram(queue, &x, &mut queue.zeros::<u32>(3)?),
        ErrorKind::OutOfRange,
        &["4294967295"],
    );

    // Each value says how often its key has come before.
    tabulate(queue, &mut y, closure!(|at: usize| (at / 3) as u8))?;
    sort_by_key_descending(queue, &mut x, &mut y)?;
    assert_eq!(
        mistakes!(
            queue,
            &x,
            closure!(|at: usize| u8::from(at < twos) + u8::from(at < twos + ones))
        ),
        0
    );
    let starts = closure!(|at: usize| (at
        - if at < twos {
            0
        } else if at < twos + ones {
            twos
        } else {
            twos + ones
        }) as u8);
    assert_eq!(mistakes!(queue, &y, starts), 0);

    queue.write(&[9, 7], x.slice_mut(LEN - 2..)?)?;
    assert_eq!(arg_max(queue, &x)?, Some(LEN - 2));
    let (mut values, mut positions) = (queue.zeros(3)?, queue.zeros(3)?);
    top_k(queue, &x, &mut values, &mut positions)?;
    assert_eq!(queue.download(&positions)?, [LEN - 2, LEN - 1, 0]);
    fill_bits(queue, &mut x, Philox::new(3))?;
    assert_eq!(tail(&x)?, Philox::new(3).bits::<u8>(LEN as u64 / 4)[..3]);
    Ok(())
}

fn sorts_whole_words(queue: &Queue) -> Outcome {
    let mut keys = queue.unzeroed::<u32>(LEN)?;
    fill_bits(queue, &mut keys, Philox::new(4))?;
    let before = sum(queue, &keys)?;
    sort(queue, &mut keys)?;
    let mut falls = queue.unzeroed(LEN - 1)?;
    zip(
        queue,
        keys.slice(..LEN - 1)?,
        keys.slice(1..)?,
        &mut falls,
        closure!(|a: u32, b: u32| u8::from(a > b)),
    )?;
    assert_eq!((max(queue, &falls)?, sum(queue, &keys)?), (Some(0), before));
    Ok(())
}

fn running_out_of_memory_leaves_the_input_whole(device: &Device) -> Outcome {
    if device.runtime() != kernarg::Runtime::Cpu || !cfg!(target_os = "linux") {
        return Err(skip(
            "only the cpu device on Linux can be given little memory, with no harm to other work",
        ));
    }
    child_on(device, "work_with_no_room")?.run().map(drop)
}

fn work_with_no_room() -> Outcome {
    let len = 16 << 20;
    let squeeze = || leave_room_for(len * size_of::<u64>() / 4 * 3);
    has_no_room_for_a_copy(&Device::best()?.queue()?, len, squeeze)
}

/// The device has room for an even `len` of numbers, and after `squeeze` not for as many again.
fn has_no_room_for_a_copy(queue: &Queue, len: usize, squeeze: impl Fn() -> Outcome) -> Outcome {
    let (mut all, add) = (
        queue.unzeroed::<u64>(len)?,
        closure!(|a: u64, b: u64| a + b),
    );
    let (offsets, mut total) = (queue.upload(&[0, len])?, queue.upload(&[9])?);
    tabulate(queue, &mut all, closure!(|at: usize| !at as u64))?;
    let look = |all: &Buffer<u64>| -> Outcome<_> {
        Ok((sum(queue, all)?, arg_min(queue, all)?, arg_max(queue, all)?))
    };
    let before = look(&all)?;
    squeeze()?;
    for style in [Style::Runs, Style::Tiles] {
        let (keys, values) = all.split_at_mut(len / 2)?;
        let results = [
            with_style(style, || sort_by_key(queue, keys, values)),
            with_style(style, || sort(queue, &mut all)),
            reduce_segments(queue, &all, &offsets, &mut total, 0, add),
        ];
        for result in results {
            assert_error(result, ErrorKind::OutOfMemory, &[]);
        }
        assert_eq!(queue.download(all.slice(..3)?)?, [!0, !1, !2]);
        let first_values = [0, 1, 2].map(|at| !(len / 2 + at) as u64);
        assert_eq!(
            queue.download(all.slice(len / 2..len / 2 + 3)?)?,
            first_values
        );
    }
    assert_eq!((look(&all)?, queue.download(&total)?), (before, vec![9]));
    Ok(())
}

/// Limits this process to `bytes` more address space.
fn leave_room_for(bytes: usize) -> Outcome {
    let pages = std::fs::read_to_string("/proc/self/statm")?;
    let used = 4096
        * pages
            .split(' ')
            .next()
            .unwrap_or_default()
            .parse::<usize>()?;
    let limit = [
        format!("--pid={}", std::process::id()),
        format!("--as={}", used + bytes),
    ];
    assert!(
        std::process::Command::new("prlimit")
            .args(limit)
            .status()?
            .success()
    );
    Ok(())
}
