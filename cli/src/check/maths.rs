//! Arithmetic and functions on the device, against the same source on the host.

use half::f16;
use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Runtime, device, kernel};

use super::{PASSED, Verdict, noise, same};
use crate::Result;

const COUNT: usize = 20_000;

/// Makes a kernel of `f32` expressions, each with the units in the last place by which it may differ from the host's.
macro_rules! expressions {
    (|$a:ident, $b:ident| $($ulps:expr => $value:expr,)*) => {
        const EXPRESSIONS: &[(&str, u32)] = &[$((stringify!($value), $ulps)),*];

        #[device]
        fn evaluate($a: f32, $b: f32) -> [f32; EXPRESSIONS.len()] {
            [$($value),*]
        }
    };
}

/// OpenCL asks no more than this of a division or a root.
const OPENCL_ULPS: u32 = 3;

expressions! { |a, b|
    0 => a * b - a,
    0 => a.mul_add(b, -a),
    0 => a / b,
    0 => a.abs().sqrt(),
    0 => (a * 1e6) % b,
    0 => (a * b).round(),
    0 => (a * 1e8) as i32 as f32,
    0 => (f16::from_f32(a) * f16::from_f32(b) - f16::from_f32(a)).to_f32(),
    0 => (f16::from_f32(a) * f16::ZERO).to_f32(),
    4 => a.exp(),
    4 => a.abs().ln(),
    4 => a.sin(),
    4 => a.tanh(),
    4 => a.atan2(b),
    4 => a.abs().powf(b / 4.0),
}

#[kernel]
fn singles(a: &[f32], b: &[f32], out: &mut [[f32; EXPRESSIONS.len()]]) {
    let i = global_id(0);
    out[i] = evaluate(a[i], b[i]);
}

#[device]
fn of_integers(a: u64, b: u64) -> [u64; 5] {
    let divisor = (b >> (a % 64)).max(1);
    [
        a.wrapping_mul(b),
        a / divisor,
        (a as i64).wrapping_rem(divisor as i64) as u64,
        u64::from(a as u32 / (divisor as u32).max(1)),
        a.rotate_left(b as u32) ^ u64::from(divisor.leading_zeros() + b.count_ones()),
    ]
}

#[kernel]
fn integers(a: &[u64], b: &[u64], out: &mut [[u64; 5]]) {
    let i = global_id(0);
    out[i] = of_integers(a[i], b[i]);
}

#[device]
fn of_doubles(a: u64, b: u64) -> [f64; 4] {
    let (a, b) = (a as i64 as f64, b as f64);
    [a * b - a, a.mul_add(b, a), a / b, b.sqrt()]
}

#[kernel]
fn doubles(a: &[u64], b: &[u64], out: &mut [[f64; 4]]) {
    let i = global_id(0);
    out[i] = of_doubles(a[i], b[i]);
}

pub(super) fn check(device: &Device) -> Result<Verdict> {
    let (queue, grid) = (device.queue()?, Grid::items(COUNT));
    let floats = |seed| {
        Vec::from_iter(
            noise(seed, COUNT)
                .into_iter()
                .map(|word| (word | 1) as i32 as f32 / 2e8),
        )
    };
    let (a, b, mut out) = (floats(9), floats(10), queue.zeros(COUNT)?);
    singles::launch(
        &queue,
        grid,
        &queue.upload(&a)?,
        &queue.upload(&b)?,
        &mut out,
    )?;
    for ((&a, &b), found) in a.iter().zip(&b).zip(queue.download(&out)?) {
        for ((found, expected), &(text, ulps)) in
            found.into_iter().zip(evaluate(a, b)).zip(EXPRESSIONS)
        {
            let is_loose =
                device.runtime() == Runtime::OpenCl && (text == "a / b" || text.contains("sqrt"));
            if found.to_bits().abs_diff(expected.to_bits())
                > if is_loose { OPENCL_ULPS } else { ulps }
            {
                return Err(format!(
                    "{text} is {found:?}, not {expected:?}, for a = {a:?} and b = {b:?}"
                )
                .into());
            }
        }
    }

    let [a, b] = [11, 12].map(|seed| {
        Vec::from_iter(
            noise(seed, 2 * COUNT)
                .chunks(2)
                .map(|two| u64::from(two[0]) << 32 | u64::from(two[1])),
        )
    });
    let pairs = || a.iter().copied().zip(b.iter().copied());
    let (x, y, mut out) = (queue.upload(&a)?, queue.upload(&b)?, queue.zeros(COUNT)?);
    integers::launch(&queue, grid, &x, &y, &mut out)?;
    same(
        "integers",
        &queue.download(&out)?,
        &Vec::from_iter(pairs().map(|(a, b)| of_integers(a, b))),
    )?;
    if !device.properties().f64 {
        return Ok(Verdict::Passed(
            "without f64, which the device lacks".into(),
        ));
    }
    let mut out = queue.zeros(COUNT)?;
    doubles::launch(&queue, grid, &x, &y, &mut out)?;
    same(
        "f64",
        &queue.download(&out)?,
        &Vec::from_iter(pairs().map(|(a, b)| of_doubles(a, b))),
    )?;
    PASSED
}
