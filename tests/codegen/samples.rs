//! The random kernels that the build script wrote.
#![allow(warnings, arithmetic_overflow, unconditional_panic, clippy::all)]

use half::f16;
use kernarg::builtins::*;
use kernarg::{Buffer, Definition, Grid, Queue, device, kernel};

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
}

macro_rules! sample {
    ($name:ident, $kind:ident) => {
        Sample {
            kind: Kind::$kind,
            definition: $name::definition,
            launch: |queue, grid, input, out, [first, n, m]| {
                $name::launch(queue, grid, input, out, first, n, m)
            },
        }
    };
}

#[device]
fn mix(hash: u64, bits: u64) -> u64 {
    (hash.rotate_left(7) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Devices differ in which NaN they make.
#[device]
fn bits_of(x: f64) -> u64 {
    if x == x { x.to_bits() } else { 1 }
}

include!(concat!(env!("OUT_DIR"), "/samples.rs"));
