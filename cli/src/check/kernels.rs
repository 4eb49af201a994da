//! Checks of faults, and of what the items of a kernel do together.

use half::f16;
use kernarg::builtins::tiles::{SharedTile, Tile};
use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, kernel};

use super::{PASSED, Verdict, noise, same};
use crate::Result;

#[kernel]
fn divide(indices: &[u32], values: &[u32], out: &mut [u32]) {
    let i = global_id(0);
    out[i] = 60 / values[indices[i] as usize];
}

pub(super) fn faults(device: &Device) -> Result<Verdict> {
    let queue = device.queue()?;
    let values = queue.upload(&[1u32, 2, 0])?;
    let run = |odd_one: u32| {
        let indices = Vec::from_iter((0..1000).map(|at| if at == 777 { odd_one } else { 1 }));
        let (indices, mut out) = (queue.upload(&indices)?, queue.zeros(1000)?);
        divide::launch(&queue, Grid::items(1000), &indices, &values, &mut out)?;
        queue.download(&out)
    };
    for (index, words) in [(12345, "12345"), (2, "zero")] {
        match run(index) {
            Err(error)
                if error.kind() == ErrorKind::KernelFault && error.to_string().contains(words) => {}
            Err(error) => return Err(format!("a fault was reported as: {error}").into()),
            Ok(_) => return Err("a fault went unreported".into()),
        }
        same("a launch after a fault", &run(1)?, &[30; 1000])?;
    }
    PASSED
}

#[kernel(group_size = 128)]
fn reverse_and_count(words: &mut [u32], counts: &mut [u32]) {
    let (staged, own_counts) = (shared::<[u32; 128]>(), shared::<[u32; 16]>());
    let (i, local) = (global_id(0), local_id(0));
    staged[local] = words[i];
    atomic_add(&mut own_counts[words[i] as usize % 16], 1);
    barrier();
    words[i] = staged[127 - local];
    if local < 16 {
        atomic_add(&mut counts[local], own_counts[local]);
    }
}

pub(super) fn groups(device: &Device) -> Result<Verdict> {
    let (queue, mut expected) = (device.queue()?, noise(5, 128 * 500));
    let (mut words, mut counts) = (queue.upload(&expected)?, queue.zeros(16)?);
    reverse_and_count::launch(&queue, Grid::items(expected.len()), &mut words, &mut counts)?;
    expected.chunks_mut(128).for_each(<[u32]>::reverse);
    same(
        "words that crossed a barrier",
        &queue.download(&words)?,
        &expected,
    )?;
    let count = |bin| expected.iter().filter(|&word| word % 16 == bin).count() as u32;
    same(
        "atomic counts",
        &queue.download(&counts)?,
        &Vec::from_iter((0..16).map(count)),
    )?;
    PASSED
}

#[kernel]
fn exchange(words: &[u32], out: &mut [[u32; 7]]) {
    let word = words[global_id(0)];
    // Each subgroup takes a number of turns of its own.
    let mut turned = word;
    for _ in 0..subgroup_id() {
        turned = shuffle_xor(turned, 1).wrapping_add(word);
    }
    out[global_id(0)] = [
        shuffle(word, word as usize % 16),
        shuffle_down(word, 3),
        subgroup_sum(word),
        subgroup_max(word),
        subgroup_ballot(word.is_multiple_of(3)),
        subgroup_inclusive_sum(word),
        turned,
    ];
}

/// What `exchange` gives to `lane` of the `number`th subgroup of a group.
fn exchanged(lanes: &[u32], number: usize, lane: usize) -> [u32; 7] {
    let sum = |words: &[u32]| {
        words
            .iter()
            .fold(0, |sum: u32, &word| sum.wrapping_add(word))
    };
    let (own, neighbour) = (lanes[lane], lanes[lane ^ 1]);
    [
        lanes[own as usize % 16],
        *lanes.get(lane + 3).unwrap_or(&own),
        sum(lanes),
        lanes.iter().copied().fold(0, u32::max),
        lanes
            .iter()
            .rfold(0, |bits, word| bits << 1 | u32::from(word % 3 == 0)),
        sum(&lanes[..=lane]),
        sum(&Vec::from_iter(
            [own, neighbour].into_iter().cycle().take(number + 1),
        )),
    ]
}

pub(super) fn subgroups(device: &Device) -> Result<Verdict> {
    let queue = device.queue()?;
    // The second size leaves a subgroup of 16 lanes.
    for size in [128, 80] {
        let words = noise(6, 20 * size);
        let mut out = queue.zeros(words.len())?;
        exchange::launch(
            &queue,
            Grid::groups(20, size),
            &queue.upload(&words)?,
            &mut out,
        )?;
        let subgroups = words
            .chunks(size)
            .flat_map(|group| group.chunks(32).enumerate());
        let expected = subgroups.flat_map(|(number, lanes)| {
            (0..lanes.len()).map(move |lane| exchanged(lanes, number, lane))
        });
        same(
            &format!("subgroups in groups of {size}"),
            &queue.download(&out)?,
            &Vec::from_iter(expected),
        )?;
    }
    PASSED
}

#[kernel(group_size = 128)]
fn multiply(a: &Array2<f16>, b: &Array2<f16>, c: &mut Array2<f32>) {
    let (x, y) = (32 * group_id(0), 64 * group_id(1));
    let mut sums = Tile::<f32, 64, 32>::splat(0.0);
    let left = SharedTile::<f16, 64, 64>::fetch(a, [0, y]);
    sums.add_product(left, SharedTile::<f16, 64, 32>::fetch(b, [x, 0]));
    sums.store(c, [x, y]);
}

pub(super) fn tiles(device: &Device) -> Result<Verdict> {
    let (queue, (rows, terms, columns)) = (device.queue()?, (100, 56, 72));
    // Small integers, whose sums are exact in any order.
    let small = |seed, len| {
        Vec::from_iter(
            noise(seed, len)
                .into_iter()
                .map(|word| f16::from(word as i8 / 8)),
        )
    };
    let (a, b) = (small(7, rows * terms), small(8, terms * columns));
    let term = |at: usize, k| {
        f32::from(a[at / columns * terms + k]) * f32::from(b[k * columns + at % columns])
    };
    let expected =
        Vec::from_iter((0..rows * columns).map(|at| (0..terms).map(|k| term(at, k)).sum::<f32>()));
    let (a, b, mut c) = (
        queue.upload(&a)?,
        queue.upload(&b)?,
        queue.zeros(rows * columns)?,
    );
    let grid = Grid::groups([columns.div_ceil(32), rows.div_ceil(64)], [128, 1]);
    multiply::launch(
        &queue,
        grid,
        a.view([terms, rows])?,
        b.view([columns, terms])?,
        c.view_mut([columns, rows])?,
    )?;
    same("a product of matrices", &queue.download(&c)?, &expected)?;
    PASSED
}
