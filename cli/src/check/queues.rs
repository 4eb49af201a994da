//! Checks of memory, copies and ordering.

use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, Grid, Queue, kernel};

use super::{PASSED, Verdict, noise, same};
use crate::Result;

#[kernel]
fn stir(salt: u32, from: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    to[i] = stirred(salt, from[i], to[i]);
}

/// No two steps of this commute.
#[kernarg::device]
fn stirred(salt: u32, from: u32, to: u32) -> u32 {
    (to.rotate_left(5) ^ from)
        .wrapping_mul(0x9e37_79b1)
        .wrapping_add(salt)
}

fn stir_on_host(salt: u32, from: &[u32], to: &mut [u32]) {
    to.iter_mut()
        .zip(from)
        .for_each(|(to, &from)| *to = stirred(salt, from, *to));
}

pub(super) fn memory(device: &Device) -> Result<Verdict> {
    let queue = device.queue()?;
    let most = (device.properties().max_buffer / 16).min(16 << 20) as usize;
    let lengths = [1, 3, 255, 4097, 100_003, most];
    let all = lengths.map(|len| noise(len as u64, len));
    // All are live at once, so that two which overlap would show.
    let buffers = all
        .iter()
        .map(|words| queue.upload(words))
        .collect::<kernarg::Result<Vec<_>>>()?;
    for (buffer, words) in buffers.into_iter().zip(&all) {
        let len = words.len();
        same(
            &format!("{len} words that were uploaded"),
            &queue.download(&buffer)?,
            words,
        )?;
        drop(buffer);
        let mut again = queue.zeros::<u32>(len)?;
        same(
            &format!("{len} zeros"),
            &queue.download(&again)?,
            &vec![0; len],
        )?;
        queue.fill(again.slice_mut(len / 3..)?, 0x0102_0304)?;
        let filled = Vec::from_iter((0..len).map(|at| if at < len / 3 { 0 } else { 0x0102_0304 }));
        same(
            &format!("a fill of {len} words"),
            &queue.download(&again)?,
            &filled,
        )?;
    }
    if device.properties().shared_buffers {
        let (words, mut expected) = (noise(1, 1000), vec![0; 1000]);
        let (mut from, mut to) = (queue.shared::<u32>(1000)?, queue.shared::<u32>(1000)?);
        for salt in 0..3 {
            from.host_mut()?.copy_from_slice(&words);
            from.host_mut()?[7] = salt;
            stir::launch(&queue, Grid::items(1000), salt, &from, &mut to)?;
            stir_on_host(salt, &from.host()?, &mut expected);
            same("a shared buffer", &to.host()?, &expected)?;
        }
    }
    PASSED
}

pub(super) fn copies(device: &Device) -> Result<Verdict> {
    const LEN: usize = 3 << 20;
    let queue = device.queue()?;
    let bytes: Vec<u8> = kernarg::bytemuck::cast_slice(&noise(2, LEN / 4)).to_vec();
    let (from, mut to, mut expected) =
        (queue.upload(&bytes)?, queue.zeros::<u8>(LEN)?, vec![0; LEN]);
    let mut pinned = queue.pinned::<u8>(LEN)?;
    for (start, at, len) in [
        (0, 0, LEN),
        (1, 2, 1),
        (3, 64, 4099),
        (4096, 5, 1 << 20),
        (17, 33, 2 << 20),
    ] {
        queue.copy(from.slice(start..start + len)?, to.slice_mut(at..at + len)?)?;
        queue.write(
            &bytes[at..at + len / 2],
            to.slice_mut(start..start + len / 2)?,
        )?;
        expected[at..at + len].copy_from_slice(&bytes[start..start + len]);
        expected[start..start + len / 2].copy_from_slice(&bytes[at..at + len / 2]);
        queue.copy(&to, &mut pinned)?;
        same(
            &format!("a copy of {len} bytes from {start} to {at}"),
            &pinned.host()?,
            &expected,
        )?;
    }

    let (shape, size) = ([256, 128, 96], [101, 37, 5]);
    queue.copy_box(
        from.view(shape)?.part([3, 1, 2], size)?,
        to.view_mut(shape)?.part([8, 90, 0], size)?,
    )?;
    for row in (0..size[2]).flat_map(|z| (0..size[1]).map(move |y| (z * 128 + y) * 256)) {
        let source = &bytes[row + (2 * 128 + 1) * 256 + 3..][..size[0]];
        expected[row + 90 * 256 + 8..][..size[0]].copy_from_slice(source);
    }
    same("a copy of a box", &queue.download(&to)?, &expected)?;

    let others = Vec::from_iter(
        device
            .runtime()
            .devices()?
            .into_iter()
            .filter(|other| other != device),
    );
    for other in &others {
        let there = other.queue()?;
        let mut copy = there.zeros::<u8>(LEN)?;
        queue.copy_across(&from, &mut copy)?;
        same(
            &format!("a copy to {other}"),
            &there.download(&copy)?,
            &bytes,
        )?;
    }
    Ok(Verdict::Passed(match others.len() {
        0 => String::new(),
        count => format!(
            "also to {count} other device{}",
            if count == 1 { "" } else { "s" }
        ),
    }))
}

pub(super) fn ordering(device: &Device) -> Result<Verdict> {
    const LEN: usize = 20_000;
    let queues = [device.queue()?, device.queue()?];
    let (mut a, mut b) = (noise(3, LEN), noise(4, LEN));
    let (mut x, mut y) = (queues[0].upload(&a)?, queues[1].upload(&b)?);
    let step = |[one, other]: [&Queue; 2], salt, x: &mut Buffer<u32>, y: &mut Buffer<u32>| {
        stir::launch(one, Grid::items(LEN), salt, &*x, &mut *y)?;
        other.copy(y.slice(..100)?, x.slice_mut(LEN - 100..)?)?;
        stir::launch(other, Grid::items(LEN), salt, &*y, &mut *x)
    };
    let step_on_host = |salt, a: &mut [u32], b: &mut [u32]| {
        stir_on_host(salt, a, b);
        a[LEN - 100..].copy_from_slice(&b[..100]);
        stir_on_host(salt, b, a);
    };
    for salt in 0..100 {
        step([&queues[0], &queues[1]], salt, &mut x, &mut y)?;
        step_on_host(salt, &mut a, &mut b);
    }
    same("launches on two queues", &queues[0].download(&x)?, &a)?;

    let mut graph = queues[0].graph(|queue| step([queue; 2], 7, &mut x, &mut y))?;
    for salt in 0..10 {
        graph.replay((&mut x, &mut y))?;
        step([&queues[1]; 2], salt, &mut x, &mut y)?;
        [7, salt]
            .into_iter()
            .for_each(|salt| step_on_host(salt, &mut a, &mut b));
    }
    queues[1].record()?.wait()?;
    same("a graph between launches", &queues[0].download(&y)?, &b)?;
    PASSED
}
