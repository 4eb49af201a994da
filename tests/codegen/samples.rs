//! The random kernels that the build script wrote.
#![allow(warnings, arithmetic_overflow, unconditional_panic, clippy::all)]

use std::num::Wrapping;

use half::f16;
use kernarg::builtins::*;
use kernarg::{Buffer, Definition, Grid, Queue, device, kernel};

use crate::items::*;

/// Not a whole number of subgroups.
pub const GROUP: usize = 40;
const TABLE: [i16; 5] = [3, -1, 0, i16::MIN, 77];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Alone,
    /// Its indices and divisors may be bad.
    Risky,
    /// Its items exchange values.
    Together,
}

pub struct Sample {
    pub kind: Kind,
    pub definition: fn() -> Definition,
    pub launch: fn(&Queue, Grid, &Buffer<u64>, &mut Buffer<u64>, [usize; 3]) -> kernarg::Result<()>,
    /// The kernel's text as a plain function.
    pub plain: fn(&[u64], &mut [u64], usize, usize, usize),
}

macro_rules! sample {
    ($name:ident, $kind:ident) => {
        Sample {
            kind: Kind::$kind,
            definition: $name::definition,
            launch: |queue, grid, input, out, [first, n, m]| {
                $name::launch(queue, grid, input, out, first, n, m)
            },
            plain: plain::$name,
        }
    };
}

/// Puts `value` in the item's own element of `tile`, and gives the element `other`.
#[device]
fn trade<T: Number>(tile: &mut [T; GROUP + 1], value: T, other: usize) -> T {
    tile[local_id(0)] = value;
    barrier();
    tile[other]
}

include!(concat!(env!("OUT_DIR"), "/random_kernels.rs"));

mod plain {
    use super::*;
    use crate::host::{
        shuffle, shuffle_down, shuffle_up, shuffle_xor, subgroup_max, subgroup_min,
        subgroup_product, subgroup_sum, subgroup_xor, trade,
    };

    include!(concat!(env!("OUT_DIR"), "/random_functions.rs"));
}
