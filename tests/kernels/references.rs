//! References that are chosen at run time, and structs that hold references.

use std::mem;

use kernarg::builtins::{barrier, global_id, local_id, shared};
use kernarg::{Device, Grid, In, InOut, Out, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::lists::{List, NONE, digest, lists};

cases![each_device =>
    reference_is_chosen_among_locals,
    reference_is_chosen_among_buffers_and_keeps_its_bounds,
    shared_arrays_change_places,
    structs_hold_references,
];

#[device]
fn longer<'a>(a: &'a [i32], b: &'a [i32]) -> &'a [i32] {
    if a.len() >= b.len() { a } else { b }
}

#[device]
fn among_locals(list: List) -> [i32; 7] {
    let (mut even, mut odd) = (0, 0);
    let (mut low, mut high) = ([0; 2], [0; 5]);
    let mut greatest = &NONE;
    for item in list.items() {
        *(if item % 2 == 0 { &mut even } else { &mut odd }) += item;
        let counts: &mut [i32] = match item {
            ..3 => &mut low,
            _ => &mut high,
        };
        counts[item.unsigned_abs() as usize % counts.len()] += 1;
        greatest = greatest.max(item);
    }
    let (mut old, mut new) = (&mut [1, 2, 3], &mut [0; 3]);
    for item in list.items() {
        *new = [old[1], old[2], old[0] + item];
        mem::swap(&mut old, &mut new);
    }
    let rows = [&low[..], &high, list.items()];
    [
        even,
        odd,
        *greatest,
        digest(*old) - digest(*new),
        digest(longer(list.items(), &high).iter().copied()),
        digest(rows[list.items().len() % 3].iter().copied()),
        digest(low.iter().chain(&high).copied()),
    ]
}

fn reference_is_chosen_among_locals(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, among_locals: List => [i32; 7], lists());
    Ok(())
}

#[kernel]
fn route(a: &[i32], b: &[i32], small: &mut [i32], large: &mut [i32]) {
    let i = global_id(0);
    let from = if i % 2 == 1 { &b[1..] } else { a };
    let to = if from[i / 2] < 10 { small } else { large };
    to[i] = from[i / 2] + 100 * from.len() as i32;
}

fn reference_is_chosen_among_buffers_and_keeps_its_bounds(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (a, b) = ([1, 20, 3], [0, 40, 5]);
    let (mut small, mut large) = ([0; 6], [0; 6]);
    let mut launch = |items: usize| {
        let (small, large) = (Out(&mut small), Out(&mut large));
        route::launch(queue, Grid::items(items), In(&a), In(&b), small, large)
    };
    let fault = kernarg::ErrorKind::KernelFault;
    assert_error(launch(6), fault, &["index 2 ", "length 2"]);
    launch(5)?;
    assert_eq!(small, [301, 0, 0, 205, 303, 0]);
    assert_eq!(large, [0, 240, 320, 0, 0, 0]);
    Ok(())
}

/// After `rounds`, each value is the sum of the `2^rounds` that end with it.
#[kernel(group_size = 32)]
fn running_sums(values: &mut [u32], rounds: u32) {
    let (mut from, mut to) = (shared::<[u32; 32]>(), shared::<[u32; 32]>());
    let i = local_id(0);
    from[i] = values[i];
    for round in 0..rounds {
        barrier();
        to[i] = from[i] + i.checked_sub(1 << round).map_or(0, |before| from[before]);
        (from, to) = (to, from);
    }
    values[i] = from[i];
}

fn shared_arrays_change_places(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let before: [u32; 32] = std::array::from_fn(|i| (i * i) as u32);
    for rounds in [0, 1, 2, 5] {
        let mut values = before;
        running_sums::launch(queue, Grid::items(32), InOut(&mut values), rounds)?;
        let sum = |i| before[..=i].iter().rev().take(1 << rounds).sum::<u32>();
        assert_eq!(values, std::array::from_fn(sum), "after {rounds} rounds");
    }
    Ok(())
}

#[device]
mod streams {
    pub struct Reader<'a, T>(pub &'a [T]);

    impl<'a, T> Reader<'a, T> {
        pub fn take(&mut self, count: usize) -> Option<&'a [T]> {
            let (taken, rest) = self.0.split_at_checked(count)?;
            self.0 = rest;
            Some(taken)
        }
    }

    pub struct Writer<'a> {
        pub room: &'a mut [i32],
        pub written: &'a mut usize,
    }

    impl Writer<'_> {
        pub fn put(&mut self, value: i32) {
            self.room[*self.written] = value;
            *self.written += 1;
        }
    }

    pub enum Source<'a> {
        Constant(i32),
        Last(&'a [i32]),
    }
}

#[device]
fn holders(list: List) -> [i32; 8] {
    use streams::{Reader, Source, Writer};
    let (mut out, mut written) = ([NONE; 8], 0);
    let mut reader = Reader(list.items());
    let mut writer = Writer {
        room: &mut out[1..],
        written: &mut written,
    };
    while let Some(&[head]) = reader.take(1) {
        let body = reader.take(head.rem_euclid(3) as usize);
        writer.put(match body.map_or(Source::Constant(head), Source::Last) {
            Source::Constant(value) | Source::Last(&[.., value]) => value,
            Source::Last(_) => 0,
        });
    }
    out[0] = written as i32;
    out
}

fn structs_hold_references(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, holders: List => [i32; 8], lists());
    Ok(())
}
