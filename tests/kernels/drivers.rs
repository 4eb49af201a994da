//! What a driver's compiler gets wrong, or refuses, unless it is written with care.

use kernarg::builtins::*;
use kernarg::{Device, Grid, In, InOut, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

cases![each_device =>
    loops_take_all_their_turns_near_the_limits_of_their_types,
    loop_that_touches_no_memory_takes_all_its_turns,
    load_from_either_of_two_buffers_sees_an_earlier_store,
    tables_may_exceed_the_constant_memory,
];

/// Defines `strides`, which runs each loop for at most `most` turns and counts those in a row of `out`.
macro_rules! strides {
    ($($row:literal: $ty:ty = $start:expr, $compare:tt $end:expr, $step:ident $by:literal;)*) => {
        #[device]
        fn strides(most: u32, out: &mut [[u32; 4]]) {$(
            let (mut i, mut turns): ($ty, u32) = ($start, 0);
            while i $compare $end {
                if turns == most {
                    break;
                }
                out[$row][(i & 3) as usize] += 1;
                i = i.$step($by);
                turns += 1;
            }
        )*}
    };
}

strides! {
    0: u32 = 0, < u32::MAX - 1, wrapping_add 3;
    1: u32 = 0, <= u32::MAX - 2, wrapping_add 3;
    2: u32 = 0, != u32::MAX - 1, wrapping_add 3;
    3: u32 = u32::MAX - 200, < u32::MAX, wrapping_add 6;
    4: u32 = u32::MAX, > 1, wrapping_sub 3;
    5: u32 = 100, > 0, wrapping_sub 3;
    6: i32 = i32::MIN, < i32::MAX - 1, wrapping_add 3;
    7: i32 = i32::MAX - 200, < i32::MAX, wrapping_add 6;
    8: i32 = i32::MIN + 101, >= i32::MIN + 2, wrapping_sub 3;
    9: u64 = 0, < u64::MAX - 1, wrapping_add 3;
    10: u64 = 100, >= 1, wrapping_sub 3;
    11: i64 = i64::MAX - 200, < i64::MAX, wrapping_add 6;
    12: u16 = u16::MAX - 200, < u16::MAX, wrapping_add 6;
    13: i8 = 0, < i8::MAX, wrapping_add 3;
}

#[device]
fn ranges(most: u32, out: &mut [[u32; 4]]) {
    let mut i = 0;
    while i < u32::MAX - 1 {
        if i > most {
            break;
        }
        out[14][(i & 3) as usize] += 1;
        i += 3;
    }
    for i in (0..u32::MAX - 1).step_by(3) {
        if i > most {
            break;
        }
        out[15][(i & 3) as usize] += 1;
    }
    for i in (0..=u32::MAX).rev() {
        if !i > most {
            break;
        }
        out[16][(i & 3) as usize] += 1;
    }
    for i in (0..=u32::MAX).step_by(100_000_001) {
        out[17][(i & 3) as usize] += 1;
    }
    let mut i = u32::MAX - 200;
    for _ in 0..most {
        out[18][(i & 3) as usize] += 1;
        i = i.wrapping_add(6);
        if i == u32::MAX || i > u32::MAX - 1 {
            break;
        }
    }
    for i in 0..=u64::MAX {
        if i > most as u64 {
            break;
        }
        out[19][(i & 3) as usize] += 1;
    }
}

#[kernel]
pub fn near_limits(most: u32, out: &mut [[u32; 4]]) {
    strides(most, out);
    ranges(most, out);
}

fn loops_take_all_their_turns_near_the_limits_of_their_types(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for most in [0, 20, 99] {
        let [mut expected, mut found] = [[[0; 4]; 20]; 2];
        strides(most, &mut expected);
        ranges(most, &mut expected);
        near_limits::launch(&queue, Grid::items(1), most, Out(&mut found))?;
        assert_eq!(found, expected);
    }
    Ok(())
}

fn loop_that_touches_no_memory_takes_all_its_turns(device: &Device) -> Outcome {
    #[device]
    fn powers(most: u32) -> [u64; 2] {
        let (mut first, mut i, mut turns) = (1u64, 0, 0);
        while i < u64::MAX - 2 {
            if turns > most {
                break;
            }
            (first, i, turns) = (first.wrapping_mul(0x9e37_79b9_7f4a_7c15), i + 5, turns + 1);
        }
        let (mut second, mut i) = (1u64, 0);
        for _ in 0..most {
            (second, i) = (second.wrapping_mul(0x9e37_79b9_7f4a_7c15), i + 5);
            if i >= u32::MAX - 2 {
                break;
            }
        }
        [first, second]
    }
    assert_as_in_rust!(&device.queue()?, powers: u32 => [u64; 2], [0, 1, 24]);
    Ok(())
}

fn load_from_either_of_two_buffers_sees_an_earlier_store(device: &Device) -> Outcome {
    #[kernel]
    fn either(x: &[u32], y: &mut [u32]) {
        let i = global_id(0);
        y[1] = if x.len() > 4 {
            x[i + 2]
        } else {
            y[i] = 9;
            y[0]
        };
    }
    let queue = device.queue()?;
    for (x, expected) in [(&[5; 4][..], [9, 9]), (&[5; 5], [0, 5])] {
        let mut y = [0; 2];
        either::launch(&queue, Grid::items(1), In(x), InOut(&mut y))?;
        assert_eq!(y, expected);
    }
    Ok(())
}

const fn multiples<const N: usize>(factor: u32) -> [u32; N] {
    let (mut table, mut i) = ([0; N], 0);
    while i < N {
        table[i] = i as u32 * factor;
        i += 1;
    }
    table
}

fn tables_may_exceed_the_constant_memory(device: &Device) -> Outcome {
    static LARGE: [u32; 1 << 15] = multiples(3);
    static FIRST: [u32; 3001] = multiples(5);
    static SECOND: [u32; 3001] = multiples(7);
    #[device]
    fn small<const FACTOR: u32>(i: usize) -> u32 {
        (const { multiples::<3>(FACTOR) })[i % 3]
    }
    #[device]
    fn entries(i: usize) -> [u32; 4] {
        let some = small::<1>(i) + small::<2>(i) + small::<3>(i) + small::<4>(i) + small::<5>(i);
        let more = small::<6>(i) + small::<7>(i) + small::<8>(i) + small::<9>(i) + small::<10>(i);
        [LARGE[i], FIRST[i % 3001], SECOND[i % 3001], some + more]
    }
    #[kernel]
    fn look_up(indices: &[usize], out: &mut [[u32; 4]]) {
        out[global_id(0)] = entries(indices[global_id(0)]);
    }
    let indices = [0, 1, 3000, 20_000, (1 << 15) - 1];
    for _ in 0..2 {
        let (queue, mut out) = (device.queue()?, [[0; 4]; 5]);
        look_up::launch(&queue, Grid::items(5), In(&indices), Out(&mut out))?;
        assert_eq!(out, indices.map(entries));
    }
    Ok(())
}
