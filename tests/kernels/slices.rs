//! The methods of slices and arrays, on locals and on buffers.

use std::{array, mem};

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, In, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists, note};

cases![each_device =>
    parts_are_found_or_absent,
    chunks_and_windows_handle_what_is_left_over,
    slices_change_in_place,
    arrays_are_built_mapped_and_exchanged,
    rows_of_buffers_are_slices,
];

#[device]
fn all(items: &[i32]) -> i32 {
    digest(items.iter().copied())
}

#[device]
fn parts(list: List) -> [i32; 12] {
    let items = list.items();
    let (low, high) = items.split_at(items.len() / 2);
    [
        items.get(3).copied().unwrap_or(NONE),
        *items.get(usize::MAX).unwrap_or(&NONE),
        items.get(2..5).map_or(NONE, all),
        items.get(items.len()..=3).map_or(NONE, all),
        items.get(4..).map_or(NONE, all),
        all(low) - all(high),
        items.split_first().map_or(NONE, |(x, rest)| x + all(rest)),
        items.split_last().map_or(NONE, |(x, rest)| x + all(rest)),
        items
            .split_at_checked(3)
            .map_or(NONE, |(_, rest)| all(rest)),
        items.first_chunk().map_or(NONE, |&[a, b]| a - b),
        <[i32; 3]>::try_from(high).map_or(NONE, digest),
        digest([items.contains(&4), low == high, items.starts_with(&[3, -1])].map(i32::from)),
    ]
}

fn parts_are_found_or_absent(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, parts: List => [i32; 12], lists());
    Ok(())
}

#[device]
fn pieces(list: List) -> [i32; 8] {
    let items = list.items();
    let exact = items.chunks_exact(3);
    [
        digest(items.chunks(3).map(all)),
        digest(items.chunks(items.len() / 2 + 1).rev().map(all)),
        all(exact.remainder()),
        digest(exact.rev().map(all)),
        digest(items.windows(3).map(all)),
        digest(items.windows(2).rev().map(|pair| pair[1] - pair[0])),
        (items.chunks(2).len() * 10 + items.windows(4).count()) as i32,
        digest(items.chunks(usize::MAX).map(all)),
    ]
}

fn chunks_and_windows_handle_what_is_left_over(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, pieces: List => [i32; 8], lists());
    Ok(())
}

#[device]
fn changes(mut list: List) -> [i32; 6] {
    let (items, mut seen) = (list.items_mut(), [0; 6]);
    let half = items.len() / 2;
    for (item, factor) in items.iter_mut().rev().zip(1..) {
        *item *= factor;
    }
    seen[0] = all(items);
    items.chunks_mut(3).for_each(|run| run.reverse());
    seen[1] = all(items);
    for pair in items.chunks_exact_mut(2) {
        pair.swap(0, 1);
    }
    items.rotate_left(half);
    seen[2] = all(items);
    let (low, high) = items.split_at_mut(half);
    low.copy_from_slice(&high[..half]);
    high[half / 2..].fill(-7);
    seen[3] = all(items);
    if let Some((first, rest)) = items.split_first_mut() {
        for item in rest {
            *item += mem::replace(first, *item);
        }
    }
    seen[4] = items.last_mut().map_or(NONE, mem::take);
    seen[5] = all(items);
    seen
}

fn slices_change_in_place(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, changes: List => [i32; 6], lists());
    Ok(())
}

#[device]
fn dot<const N: usize>(a: [i32; N], b: &[i32; N]) -> i32 {
    a.into_iter().zip(b).map(|(a, b)| a * b).sum()
}

#[device]
fn arrays(x: i32) -> [i32; 7] {
    let mut log = 0;
    let mut a: [_; 3] = array::from_fn(|i| note(&mut log, x + i as i32));
    let mut b = a.map(|item| note(&mut log, item * item));
    if x % 2 == 0 {
        mem::swap(&mut a, &mut b);
    }
    mem::swap(&mut a[x as usize % 3], &mut b[0]);
    let mut table: [[i32; 2]; 3] = array::from_fn(|row| array::from_fn(|k| a[row] + b[k]));
    for [left, right] in &mut table {
        *left -= *right;
    }
    let mut long = [1; 100];
    long[x as usize..].fill(2);
    let nothing: [i32; 0] = array::from_fn(|_| note(&mut log, 1));
    [
        log,
        dot(array::from_fn(|i| i as i32), &b),
        digest(table.into_iter().flatten()),
        all(table.as_flattened()),
        all(&long) + dot(nothing, &[]),
        digest(a.as_slice()[1..].try_into().unwrap_or([0, 0])),
        (a == [1, 2, 3]).into(),
    ]
}

fn arrays_are_built_mapped_and_exchanged(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, arrays: i32 => [i32; 7], [0, 1, 2, 5, 100]);
    Ok(())
}

/// Writes the row's mean, its product with `weights`, where it peaks, and then the row itself.
#[device]
fn describe(row: &[f32], weights: &[f32], out: &mut [f32]) {
    let mut peak = (f32::NEG_INFINITY, 0);
    for (i, &value) in row.iter().enumerate() {
        if value > peak.0 {
            peak = (value, i);
        }
    }
    let (summary, copy) = out.split_at_mut(3);
    summary[0] = row.iter().sum::<f32>() / row.len() as f32;
    summary[1] = row.iter().zip(weights).map(|(a, b)| a * b).sum();
    summary[2] = peak.1 as f32;
    copy.copy_from_slice(row);
}

#[kernel]
fn describe_rows(rows: &[f32], weights: &[f32], out: &mut [f32]) {
    let (row, width) = (global_id(0), weights.len());
    let out = &mut out[row * (width + 3)..][..width + 3];
    describe(&rows[row * width..][..width], weights, out);
}

fn rows_of_buffers_are_slices(device: &Device) -> Outcome {
    let (queue, mut random) = (&device.queue()?, fastrand::Rng::with_seed(1));
    for width in [1, 7, 64] {
        let rows = Vec::from_iter((0..5 * width).map(|_| random.f32() - 0.5));
        let (weights, mut out) = (&rows[..width], vec![0.0; 5 * (width + 3)]);
        describe_rows::launch(queue, Grid::items(5), In(&rows), In(weights), Out(&mut out))?;
        for (row, found) in rows.chunks(width).zip(out.chunks(width + 3)) {
            let mut expected = vec![0.0; width + 3];
            describe(row, weights, &mut expected);
            assert_eq!(found, expected);
        }
    }
    Ok(())
}
