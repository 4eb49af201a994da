//! `#[cfg]` wherever Rust allows it, and long chains of conditions.

#![forbid(unsafe_code)]
#![allow(clippy::non_minimal_cfg, reason = "`all()` is true and `any()` false")]

use kernarg::{Device, Grid, In, Out, device, kernel};
use kernarg_tests::{Outcome, Stop, cases, each_device};

use crate::support::{is_llvmpipe, pairs};

cases![each_device =>
    cfg_removes_what_rustc_removes,
    code_that_cfg_rules_out_cannot_skip_a_check,
    cfg_removes_parameters_and_fields,
    jumps_leave_a_branch_that_a_constant_chooses,
    match_may_have_hundreds_of_arms,
    else_if_may_repeat_hundreds_of_times,
];

#[device]
#[derive(Clone, Copy)]
struct Tuned {
    #[cfg(any())]
    label: String,
    #[cfg(all())]
    gain: u32,
    #[cfg_attr(all(), cfg(any()))]
    gain: f64,
    bias: u32,
}

#[device]
#[derive(Clone, Copy)]
struct Sparse(#[cfg(any())] u64, u8, #[cfg(all())] u32);

#[device]
fn affine<#[cfg(any())] T, #[cfg(all())] const SHIFT: u32>(
    #[cfg(any())] unused: &[T],
    x: u32,
    #[cfg(all())] y: u32,
) -> u32 {
    #[cfg(all())]
    {
        (x << SHIFT) + y
    }
    #[cfg(any())]
    {
        0
    }
}

#[device]
fn configured(x: u32) -> [u32; 10] {
    let mut total = x;
    #[cfg_attr(all(), cfg_attr(not(any()), allow(unused), cfg(any())))]
    let total = 0;
    #[cfg_attr(any(), cfg(any()))]
    let step = 2;
    {
        #![cfg(any())]
        total += 100;
    }
    #[cfg(false)]
    assert!(x > 1000);
    #[cfg(true)]
    for _ in 0..2 {
        total += step;
    }
    let arm = match x {
        #[cfg(any())]
        0 => 50,
        #[cfg(all())]
        1 => 51,
        _ => 52,
        #[cfg(any())]
        _ => 53,
    };
    let tuned = Tuned {
        #[cfg(any())]
        gain: 0,
        bias: 7,
        ..Tuned { gain: x, bias: 0 }
    };
    let Tuned {
        #[cfg(any())]
            gain: part,
        #[cfg(all())]
            bias: part,
        ..
    } = tuned;
    let list = [
        #[cfg(any())]
        1,
        #[cfg(all())]
        2,
        x,
    ];
    let pair = (
        #[cfg(any())]
        9,
        x,
    );
    let before_an_item = {
        {
            x + 1
        }
        #[cfg(any())]
        fn gone() {}
    };
    [
        total,
        arm,
        tuned.gain + part,
        list[0] + list.len() as u32,
        pair.0,
        before_an_item,
        affine::<3>(
            #[cfg(any())]
            &[],
            x,
            1,
        ),
        x.max(
            #[cfg(any())]
            100,
            #[cfg(all())]
            1,
        ),
        Sparse(1, x).1,
        matches!(
            {
                #[cfg(all())]
                {
                    x
                }
                #[cfg(any())]
                {
                    1
                }
            },
            1
        ) as u32,
    ]
}

fn cfg_removes_what_rustc_removes(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    // The macro also removes code from the plain function, so that is no reference here.
    let expected = [
        [4, 52, 7, 4, 0, 1, 1, 1, 0, 0],
        [5, 51, 8, 4, 1, 2, 9, 1, 1, 1],
    ];
    assert_eq!(map!(queue, configured: u32 => [u32; 10], [0, 1]), expected);
    assert_eq!([0, 1].map(configured), expected);
    Ok(())
}

#[device]
fn try_to_mark(cells: &mut [u32], at: usize) -> bool {
    #[cfg(all())]
    {
        at < cells.len() && {
            cells[at] = 1;
            true
        }
    }
    #[cfg(any())]
    {
        *cells.get_unchecked_mut(at) = 1;
        true
    }
}

#[kernel]
fn mark(at: usize, cells: &mut [u32]) {
    try_to_mark(cells, at);
}

fn code_that_cfg_rules_out_cannot_skip_a_check(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut cells = queue.zeros::<u32>(4)?;
    for at in [1, 3] {
        mark::launch(queue, Grid::items(1), at, cells.slice_mut(..2)?)?;
    }
    assert_eq!(queue.download(&cells)?, [0, 1, 0, 0]);
    Ok(())
}

#[kernel]
#[cfg_attr(all(), inline)]
#[rustfmt::skip]
fn tune(#[cfg(any())] trace: &mut [u8], tuned: Tuned, #[cfg(all())] x: &[u32], y: &mut [u32]) {
    y[0] = x[0] * tuned.gain + tuned.bias;
}

fn cfg_removes_parameters_and_fields(device: &Device) -> Outcome {
    let (queue, tuned, mut y) = (&device.queue()?, Tuned { gain: 3, bias: 4 }, [0]);
    tune::launch(queue, Grid::items(1), tuned, In(&[10]), Out(&mut y))?;
    assert_eq!(y, [34]);
    Ok(())
}

#[device]
fn next(x: u32) -> u32 {
    x + 1
}

#[device]
fn jumps<const ON: bool>(x: u32) -> u32 {
    let mut sum = 0;
    let found = 'search: loop {
        for turn in 0..5 {
            sum += if ON {
                if next(turn) == x {
                    continue;
                } else if const { !ON } {
                    return next(0);
                } else if x == 7 {
                    return next(sum);
                } else if x == 8 {
                    break 'search next(turn);
                }
                while sum < 2 {
                    sum = next(sum);
                    if x == 2 {
                        break;
                    }
                }
                if turn == 3 {
                    break;
                }
                10
            } else {
                return next(x);
            };
        }
        if sum > 40 {
            break 0;
        }
    };
    100 * found + sum
}

fn jumps_leave_a_branch_that_a_constant_chooses(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, jumps::<true>: u32 => u32, 0..10);
    assert_as_in_rust!(queue, jumps::<false>: u32 => u32, [3]);
    Ok(())
}

/// Writes a `match` and an `else if` chain, each with a branch for every pair of digits.
macro_rules! long {
    ($($high:literal)*; $low:tt) => { long!(@ $($high $low)*); };
    (@ $($high:literal [$($low:literal)*])*) => {
        #[device]
        pub fn by_match([high, low]: [u32; 2]) -> u32 {
            match (high, low) {
                (3, 3) if high + low > 5 => return 1,
                $($(($high, $low) => $high * 100 + $low,)*)*
                (_, other) => other,
            }
        }

        #[device]
        fn by_else_if([high, low]: [u32; 2]) -> u32 {
            if const { usize::BITS == 0 } {
                let huge = [low; 1 << 15];
                huge[high as usize]
            } $($(else if high << 4 | low == const { $high * 16 + $low } {
                $low * 100 + $high
            })*)* else if const { usize::BITS > 0 } {
                high
            } else {
                unreachable!()
            }
        }
    };
}
long!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]);

fn refused_on_llvmpipe(device: &Device, case: fn(&Device) -> Outcome) -> Outcome {
    match case(device) {
        Err(Stop::Failed(why)) if is_llvmpipe(device) && why.contains("nest more than 72 deep") => {
            Ok(())
        }
        outcome => outcome,
    }
}

fn match_may_have_hundreds_of_arms(device: &Device) -> Outcome {
    refused_on_llvmpipe(device, |device| {
        let (queue, inputs) = (&device.queue()?, pairs(&[0, 3, 9, 15, 16]));
        assert_as_in_rust!(queue, by_match: [u32; 2] => u32, inputs);
        Ok(())
    })
}

fn else_if_may_repeat_hundreds_of_times(device: &Device) -> Outcome {
    refused_on_llvmpipe(device, |device| {
        let (queue, inputs) = (&device.queue()?, pairs(&[0, 3, 9, 15, 16]));
        assert_as_in_rust!(queue, by_else_if: [u32; 2] => u32, inputs);
        Ok(())
    })
}
