//! Closures, and functions as values.

use kernarg::builtins::{global_id, load_vector, shuffle_xor, store_vector};
use kernarg::{Device, Grid, In, InOut, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, NONE, digest, lists, note};

cases![each_device =>
    closures_borrow_change_and_move_what_they_capture,
    closures_and_functions_are_passed_stored_and_returned,
    closure_has_control_flow_of_its_own,
    closures_reach_buffers_and_other_lanes,
];

#[device]
fn captures(x: i32) -> [i32; 7] {
    let (mut total, mut pair, mut cells) = (1, (x, 10), [0; 4]);
    let mut add = |amount| {
        total = total * 2 + amount;
        cells[amount as usize % 4] += 1;
    };
    for amount in 0..x {
        add(amount);
    }
    // Each closure borrows only the field that it names.
    let mut grow = || pair.0 += 3;
    let scale = |by| pair.1 * by;
    if x % 2 == 0 {
        grow();
    }
    let scaled = scale(2);

    let mut seed = x;
    let mut next = move || {
        seed += 1;
        seed
    };
    let mut fork = next;
    let drawn = [next(), next(), fork()];
    let before = move || total;
    total = -total;
    let shadowed = |x: i32| move |y| x * 100 + y + seed;
    [
        total,
        before(),
        digest(cells),
        pair.0,
        scaled,
        digest(drawn),
        shadowed(2)(x),
    ]
}

fn closures_borrow_change_and_move_what_they_capture(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, captures: i32 => [i32; 7], -1..8);
    Ok(())
}

#[device]
mod higher {
    pub fn compose<A, B, C>(f: impl Fn(A) -> B, g: impl Fn(B) -> C) -> impl Fn(A) -> C {
        move |x| g(f(x))
    }

    pub fn counter(mut count: i32) -> impl FnMut() -> i32 {
        move || {
            count += 2;
            count
        }
    }

    pub fn repeat<F>(times: i32, mut action: F)
    where
        F: FnMut(i32),
    {
        for turn in 0..times {
            action(turn);
        }
    }

    pub fn unless<T>(skip: bool, make: impl FnOnce() -> T) -> Option<T> {
        if skip { None } else { Some(make()) }
    }

    pub fn triple(x: i32) -> i32 {
        x * 3
    }

    pub struct Token(pub i32);

    pub struct Scaled<F> {
        pub by: i32,
        pub f: F,
    }

    impl<F: Fn(i32) -> i32> Scaled<F> {
        pub fn at(&self, x: i32) -> i32 {
            self.by * (self.f)(x)
        }
    }
}

#[device]
fn as_values(x: i32) -> [i32; 6] {
    use higher::*;
    let (mut log, mut next) = (0, counter(x));
    let mut record = |turn| log += turn * next();
    repeat(x, &mut record);
    repeat(2, record);
    let (shift, token) = (|y| y + x, Token(x));
    let scaled = Scaled { by: 2, f: &shift };
    let named = triple;
    [
        log,
        next(),
        compose(triple, compose(shift, i32::abs))(-4),
        compose(Token, |Token(y)| Some(y))(x).map_or(NONE, named),
        unless(x > 2, || token).map_or(NONE, |token| token.0),
        scaled.at(shift(1)),
    ]
}

fn closures_and_functions_are_passed_stored_and_returned(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, as_values: i32 => [i32; 6], -1..6);
    Ok(())
}

#[device]
fn control(list: List) -> [i32; 4] {
    let (items, mut log) = (list.items(), 0);
    let mut first_above = |limit: i32| -> i32 {
        for &item in items {
            if note(&mut log, item) > limit {
                return item;
            }
        }
        NONE
    };
    let quotient = |i: usize| items.get(i)?.checked_div(*items.get(i + 1)?);
    let (low, high) = (first_above(0), first_above(4));
    [low, high, digest((0..4).filter_map(quotient)), log]
}

fn closure_has_control_flow_of_its_own(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, control: List => [i32; 4], lists());
    Ok(())
}

#[kernel]
fn transpose(from: &[f32], to: &mut [f32], side: usize) {
    let at = |row, column| row * side + column;
    let mut put = |index: usize, value| to[index] = value;
    let (x, y) = (global_id(0), global_id(1));
    put(at(x, y), from[at(y, x)]);
}

#[device]
fn across_lanes(mut value: f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    for mask in [16, 8, 4, 2, 1] {
        value = combine(value, shuffle_xor(value, mask));
    }
    value
}

#[kernel(group_size = 32)]
fn below_the_peak(values: &mut [f32]) {
    let start = 4 * global_id(0);
    let sizes = load_vector::<f32, 4>(values, start).map(f32::abs);
    let peak = across_lanes(sizes.into_iter().fold(0.0, f32::max), f32::max);
    store_vector(values, start, sizes.map(|size| peak - size));
}

fn closures_reach_buffers_and_other_lanes(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (from, mut to) = ([1.0, 2.0, 3.0, 4.0], [0.0; 4]);
    transpose::launch(queue, Grid::items([2, 2]), In(&from), Out(&mut to), 2)?;
    assert_eq!(to, [1.0, 3.0, 2.0, 4.0]);

    let before: [f32; 128] = std::array::from_fn(|i| (i * 37 % 128) as f32 - 100.0);
    let mut values = before;
    below_the_peak::launch(queue, Grid::items(32), InOut(&mut values))?;
    assert_eq!(values, before.map(|value| 100.0 - value.abs()));
    Ok(())
}
