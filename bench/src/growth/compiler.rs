//! The costs of compiling a `#[kernel]` to PTX.
//!
//! A kernel is built once in a process, so each round takes another instance of it.

use std::time::{Duration, Instant};

use kernarg::builtins::global_id;
use kernarg::{Definition, device, kernel};

use super::{EFFORT, Growth};
use crate::report::Result;

/// An instance of `$kernel` for each round, the one that warms up included.
macro_rules! instances {
    ($kernel:ident, $size:expr) => {
        instances!($kernel, $size, 0 1 2 3 4 5)
    };
    ($kernel:ident, $size:expr, $($round:literal)*) => {
        [$($kernel::definition::<$size, $round>()),*]
    };
}

type Instances = [Definition; EFFORT.rounds + 1];

pub fn run(growth: &mut Growth<'_>) -> Result {
    let mut row = |work, size: (usize, &str), [small, large]: [Instances; 2], is_refused| {
        growth.time(work, size, |chosen| {
            let mut instances = if chosen == size.0 { small } else { large }.into_iter();
            Ok(move || compile(instances.next().ok_or("too many rounds")?, is_refused))
        })
    };
    let checks = [
        instances!(under_one_if, 1000),
        instances!(under_one_if, 10_000),
    ];
    row("checks under one `if`", (1000, "statements"), checks, false)?;
    let trees = [instances!(tree, 1000), instances!(tree, 10_000)];
    row("inlining a tree of calls", (1000, "leaves"), trees, false)?;
    let trees = [instances!(tree, 1_000_000), instances!(tree, 10_000_000)];
    row(
        "refusing a tree of calls",
        (1_000_000, "leaves"),
        trees,
        true,
    )
}

fn compile(kernel: Definition, is_refused: bool) -> Result<Duration> {
    let start = Instant::now();
    match (kernel.ptx(90), is_refused) {
        (Ok(_), false) => Ok(start.elapsed()),
        (Err(error), true) if error.to_string().contains("inlined") => Ok(start.elapsed()),
        (Ok(_), true) => Err("the kernel is not past the limit".into()),
        (Err(error), _) => Err(error.into()),
    }
}

#[device]
fn checks_1(from: &[u32], to: &mut [u32], item: usize, step: usize) {
    to[item + step] ^= from[item * (step + 2)];
}

macro_rules! tenfold {
    ($($outer:ident: $inner:ident),*) => {$(
        tenfold!($outer, $inner, 0 1 2 3 4 5 6 7 8 9);
    )*};
    ($outer:ident, $inner:ident, $($digit:literal)*) => {
        #[device]
        fn $outer(from: &[u32], to: &mut [u32], item: usize, step: usize) {
            $($inner(from, to, item, 10 * step + $digit);)*
        }
    };
}
tenfold!(checks_10: checks_1, checks_100: checks_10, checks_1000: checks_100, checks_10000: checks_1000);

#[kernel]
fn under_one_if<const STATEMENTS: usize, const ROUND: usize>(from: &[u32], to: &mut [u32]) {
    let item = global_id(0);
    if item < to.len() {
        if const { STATEMENTS == 1000 } {
            checks_1000(from, to, item, 0);
        } else {
            checks_10000(from, to, item, 0);
        }
    }
}

#[device]
fn leaves_1(value: u32) -> u32 {
    value ^ 5
}

/// Each function calls the last ten times. With two calls and more levels, rustc would take minutes
/// over the host's copy.
macro_rules! branches {
    ($($outer:ident: $inner:ident),*) => {$(
        branches!($outer, $inner, 1 2 4 8 16);
    )*};
    ($outer:ident, $inner:ident, $($bit:literal)*) => {
        #[device]
        fn $outer(mut value: u32) -> u32 {
            $(value = if value & $bit == 0 { $inner(value >> 2) } else { $inner(value.wrapping_mul(7)) };)*
            value
        }
    };
}
branches!(
    leaves_1e1: leaves_1, leaves_1e2: leaves_1e1, leaves_1e3: leaves_1e2, leaves_1e4: leaves_1e3,
    leaves_1e5: leaves_1e4, leaves_1e6: leaves_1e5, leaves_1e7: leaves_1e6
);

#[kernel]
fn tree<const LEAVES: usize, const ROUND: usize>(data: &mut [u32]) {
    data[0] = if const { LEAVES == 1000 } {
        leaves_1e3(data[0])
    } else if const { LEAVES == 10_000 } {
        leaves_1e4(data[0])
    } else if const { LEAVES == 1_000_000 } {
        leaves_1e6(data[0])
    } else {
        leaves_1e7(data[0])
    };
}
