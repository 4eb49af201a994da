//! Branches, loops, jumps and patterns.

#![forbid(unsafe_code)]

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

cases![each_device =>
    branches_give_values_and_short_circuit,
    match_takes_literals_ranges_constants_guards_and_tuples,
    for_visits_what_the_range_does,
    for_reaches_the_ends_of_its_type,
    jumps_leave_the_loop_or_function_that_they_name,
    operands_are_evaluated_in_rusts_order,
];

#[device]
fn bump(counter: &mut i32) -> i32 {
    *counter += 1;
    *counter
}

#[device]
#[allow(clippy::needless_late_init)]
fn branches(x: i32) -> [i32; 5] {
    let sign = if x < 0 {
        -1
    } else if x == 0 {
        0
    } else {
        1
    };
    let late;
    if x % 2 == 0 {
        late = x * 3;
    } else {
        late = 7;
    }
    let mut calls = 0;
    let both = x != 0 && 12 / x > bump(&mut calls);
    let either = x == 0 || bump(&mut calls) > 1;
    #[cfg(any())]
    let late = 0;
    #[cfg(any())]
    bump(&mut calls);
    [sign, late, both as i32, i32::from(either), calls]
}

fn branches_give_values_and_short_circuit(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, branches: i32 => [i32; 5], -14..14);
    Ok(())
}

const SPECIAL: i16 = 40;

#[device]
fn matches(x: i16) -> [i16; 3] {
    let first = match x {
        0 => 100,
        -1 | 1 | 3..=5 => 101,
        SPECIAL => 102,
        i16::MIN..-20 => 103,
        n @ 10..20 if n % 2 == 0 => n * 2,
        45.. => return [0; 3],
        mut other => {
            other += 1;
            other
        }
    };
    let second = match (x % 3, x > 8) {
        (0, true) => 1,
        (0, _) | (_, false) => 2,
        (n, true) => n + 10,
    };
    [first, second, matches!(x, 2 | 30..=33 if x != 31) as i16]
}

fn match_takes_literals_ranges_constants_guards_and_tuples(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, matches: i16 => [i16; 3], -25..50);
    Ok(())
}

#[device]
fn note(trace: &mut u32, visited: i32) {
    *trace = trace.wrapping_mul(31).wrapping_add(visited as u32) ^ 1;
}

#[device]
#[allow(clippy::mut_range_bound)]
fn ranges([start, end, step]: [i32; 3]) -> [u32; 7] {
    let (mut traces, step) = ([0; 7], step as usize);
    for i in start..end {
        note(&mut traces[0], i);
    }
    for i in start..=end {
        note(&mut traces[1], i);
    }
    for i in (start..end).rev() {
        note(&mut traces[2], i);
    }
    for i in (start..end).step_by(step) {
        note(&mut traces[3], i);
    }
    for i in (start..=end).rev().step_by(step) {
        note(&mut traces[4], i);
    }
    for i in (start..end).step_by(step).rev() {
        note(&mut traces[5], i);
    }
    let mut bound = end;
    for mut i in start..bound {
        // Neither changes what the loop visits.
        bound -= 1;
        i += bound;
        note(&mut traces[6], i);
    }
    traces
}

fn for_visits_what_the_range_does(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let bounds = crate::support::pairs(&[-4, 0, 1, 7]);
    let inputs = bounds
        .iter()
        .flat_map(|&[start, end]| [1, 3, 20].map(|step| [start, end, step]));
    assert_as_in_rust!(queue, ranges: [i32; 3] => [u32; 7], inputs);
    Ok(())
}

#[device]
fn extreme_ranges(start: u8) -> [u32; 3] {
    let mut traces = [0; 3];
    for i in start..=u8::MAX {
        note(&mut traces[0], i as i32);
    }
    for i in (start..u8::MAX).step_by(100) {
        note(&mut traces[1], i as i32);
    }
    for i in (i8::MIN..=start as i8).rev().step_by(300) {
        note(&mut traces[2], i as i32);
    }
    traces
}

fn for_reaches_the_ends_of_its_type(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, extreme_ranges: u8 => [u32; 3], [0, 127, 128, 200, 254, 255]);
    Ok(())
}

#[device]
fn least_factor(n: u32) -> u32 {
    let mut factor = 2;
    loop {
        if factor * factor > n {
            return n;
        } else if n.is_multiple_of(factor) {
            return factor;
        }
        factor += 1;
    }
}

#[device]
fn jumps(n: u32) -> [u32; 5] {
    let mut visited = 0;
    'rows: for row in 0..n {
        let mut column = 0;
        while column < n {
            column += 1;
            if column == 2 {
                continue;
            } else if column > row {
                continue 'rows;
            } else if row * column > 40 {
                break 'rows;
            } else if column == 5 {
                break;
            }
            visited += column;
        }
        visited += 1000;
    }
    let (mut value, mut steps) = (n + 1, 0);
    let (steps, odd) = loop {
        if value == 1 {
            break (steps, steps % 2);
        }
        value = if value % 2 == 0 {
            value / 2
        } else {
            3 * value + 1
        };
        steps += 1;
    };
    let found = 'search: {
        for i in 0..n {
            if i * i > 50 {
                break 'search i;
            }
        }
        99
    };
    [visited, steps, odd, found, least_factor(n + 2)]
}

fn jumps_leave_the_loop_or_function_that_they_name(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, jumps: u32 => [u32; 5], 0..30);
    Ok(())
}

#[device]
fn order(x: i32) -> [i32; 6] {
    let (mut counter, mut cells) = (x, [0; 6]);
    cells[bump(&mut counter) as usize % 3] = bump(&mut counter);
    cells[bump(&mut counter) as usize % 3] += bump(&mut counter) * 10;
    cells[3] = counter - bump(&mut counter) + counter;
    let (mut a, mut b) = (x, counter);
    (a, b, _) = (b, a - b, bump(&mut counter));
    a += {
        a *= 5;
        counter
    };
    (cells[4], cells[5]) = (a, b);
    cells
}

fn operands_are_evaluated_in_rusts_order(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, order: i32 => [i32; 6], 0..4);
    Ok(())
}
