//! The order in which operands, places and guards are evaluated.

use half::f16;
use kernarg::builtins::{Integer, Number};
use kernarg::{Device, ErrorKind, Grid, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    compound_assignment_orders_its_sides_by_their_type,
    generic_compound_assignment_checks_its_left_side_first,
    guard_sees_what_earlier_guards_wrote,
    guard_runs_for_each_alternative_that_matches,
    receivers_fields_and_bounds_go_from_left_to_right,
];

#[device]
fn take(turn: &mut usize) -> usize {
    *turn += 1;
    *turn - 1
}

#[device]
fn generic<T: Integer>(x: T) -> [T; 8] {
    let (mut cells, mut turn) = ([x; 8], 0);
    cells[take(&mut turn)] += take(&mut turn).cast();
    cells[take(&mut turn)] <<= take(&mut turn) as u32;
    cells[take(&mut turn)] /= take(&mut turn).cast();
    cells[turn] ^= take(&mut turn).cast();
    cells
}

#[device]
fn concrete(x: u32) -> [u32; 6] {
    let (mut cells, mut halves, mut turn) = ([x; 6], [f16::ZERO; 4], 0);
    cells[take(&mut turn)] -= take(&mut turn) as u32 + 1;
    halves[take(&mut turn)] += take(&mut turn).cast::<f16>();
    cells[4] %= cells[turn] - 3;
    cells[5] = halves[2].cast();
    cells
}

fn compound_assignment_orders_its_sides_by_their_type(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, generic::<u32>: u32 => [u32; 8], [100]);
    assert_as_in_rust!(queue, concrete: u32 => [u32; 6], [100]);
    Ok(())
}

#[kernel]
fn add_far<T: Number>(x: &[T], y: &mut [T]) {
    y[10] += x[20];
}

fn generic_compound_assignment_checks_its_left_side_first(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (x, mut y) = (queue.zeros::<u32>(1)?, queue.zeros::<u32>(1)?);
    add_far::launch(queue, Grid::items(1), &x, &mut y)?;
    assert_error(queue.wait(), ErrorKind::KernelFault, &["index 10"]);
    Ok(())
}

#[device]
fn changing(mut x: usize) -> [usize; 3] {
    let mut pair = (x, 0);
    let whole = match x {
        _ if take(&mut x) > 2 => 100,
        n => n,
    };
    let part = match pair {
        (0, _) if take(&mut pair.1) > 5 => 100,
        (1, _) => 101,
        (_, mut n) if n.is_power_of_two() => {
            n += 10;
            n
        }
        (_, n) => n,
    };
    let read = match x {
        _ if x.is_power_of_two() => 1,
        _ => 0,
    };
    [whole, part, read]
}

fn guard_sees_what_earlier_guards_wrote(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, changing: usize => [usize; 3], 0..4);
    Ok(())
}

#[device]
#[allow(clippy::manual_range_patterns)]
fn retried([a, b]: [u32; 2]) -> [usize; 2] {
    let mut tries = 0;
    let arm = match (a, b) {
        (0 | 0..=1, 0 | 0..=2) if take(&mut tries) == 2 => 1,
        _ => 2,
    };
    [arm, tries]
}

fn guard_runs_for_each_alternative_that_matches(device: &Device) -> Outcome {
    let inputs = crate::support::pairs(&[0, 1, 2]);
    assert_as_in_rust!(&device.queue()?, retried: [u32; 2] => [usize; 2], inputs);
    Ok(())
}

#[device]
#[derive(Clone, Copy)]
struct Three {
    a: usize,
    b: usize,
    c: usize,
}

#[device]
#[allow(clippy::mut_range_bound)]
fn left_to_right(mut turn: usize) -> [usize; 7] {
    let base = Three { a: 0, b: 0, c: 0 };
    let three = Three {
        c: take(&mut turn),
        a: take(&mut turn),
        ..Three { b: turn, ..base }
    };
    let mut visited = 0;
    for i in (take(&mut turn)..3 * take(&mut turn)).step_by(take(&mut turn) - 2) {
        visited += i;
    }
    let least = turn.min(take(&mut turn) + take(&mut turn));
    let mut cells = [10, 11, 12];
    let (copy, ()) = (cells, cells[0] = 13);
    let mut window = &cells[..];
    let cut = window[{
        window = &window[1..];
        1
    }..]
        .len();
    [
        three.a,
        three.b,
        three.c,
        visited,
        least,
        copy[0],
        cut + 10 * window.len(),
    ]
}

fn receivers_fields_and_bounds_go_from_left_to_right(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, left_to_right: usize => [usize; 7], 0..2);
    Ok(())
}
