//! Arithmetic and the methods of numbers, against Rust's own.

use half::f16;
use kernarg::builtins::{Float, Integer, Number};
use kernarg::{Device, Grid, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::{assert_each, needs_f64, needs_subnormals, pairs};

cases![each_device =>
    narrow_integers_act_as_in_a_release_build,
    wide_integers_act_as_in_a_release_build,
    signed_and_unsigned_methods_match_rust,
    casts_truncate_and_saturate,
    clamped_floats_keep_their_casts,
    literals_take_their_type_from_their_use,
    f32_methods_match_rust,
    f64_methods_match_rust,
    huge_constants_are_their_own_rounding,
    f16_rounds_after_each_operation,
    multiply_and_add_fuse_only_on_request,
    maths_methods_reach_the_library,
];

#[device]
fn integers<T: Integer>([a, b]: [T; 2]) -> [T; 28] {
    let (n, divides) = (
        b.cast::<u32>(),
        b != T::ZERO && !(a == T::MIN && b == !T::ZERO),
    );
    let ((sum, carried), (difference, borrowed)) = (a.overflowing_add(b), a.overflowing_sub(b));
    [
        a + b,
        a - b,
        a * b,
        if divides { a / b } else { a },
        if divides { a % b } else { a },
        a << n,
        a >> n,
        a & b | !a ^ b,
        a.min(b),
        a.max(b),
        a.abs(),
        a.wrapping_neg(),
        a.pow(n % 70),
        a.rotate_left(n),
        a.rotate_right(n),
        a.reverse_bits(),
        a.swap_bytes(),
        a.count_ones().cast(),
        a.count_zeros().cast(),
        a.leading_zeros().cast(),
        a.trailing_zeros().cast(),
        a.saturating_add(b),
        a.saturating_sub(b),
        a.abs_diff(b).cast(),
        a.mul_high(b),
        sum,
        difference,
        (carried as u8 + 2 * borrowed as u8 + 4 * (a < b) as u8).cast(),
    ]
}

macro_rules! check_integers {
    ($queue:expr, $($ty:ident in $wide:ident),*) => {$({
        let all_ones: $ty = !0;
        let inputs = pairs(&[0, 1, 2, 7, 33, 100, all_ones, all_ones - 6, $ty::MIN, $ty::MAX / 3, $ty::MAX]);
        let outputs = map!($queue, integers::<$ty>: [$ty; 2] => [$ty; 28], inputs);
        assert_each(&inputs, &outputs, |[a, b]| {
            let (n, carried, borrowed) = (b as u32, a.overflowing_add(b).1, a.overflowing_sub(b).1);
            [
                a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b),
                a.checked_div(b).unwrap_or(a), a.checked_rem(b).unwrap_or(a),
                a.wrapping_shl(n), a.wrapping_shr(n), a & b | !a ^ b, a.min(b), a.max(b),
                (a as i128).unsigned_abs() as $ty, a.wrapping_neg(), a.wrapping_pow(n % 70),
                a.rotate_left(n), a.rotate_right(n), a.reverse_bits(), a.swap_bytes(),
                a.count_ones() as $ty, a.count_zeros() as $ty,
                a.leading_zeros() as $ty, a.trailing_zeros() as $ty,
                a.saturating_add(b), a.saturating_sub(b), a.abs_diff(b) as $ty,
                ((a as $wide * b as $wide) >> $ty::BITS) as $ty, a.wrapping_add(b), a.wrapping_sub(b),
                carried as $ty + 2 * borrowed as $ty + 4 * (a < b) as $ty,
            ]
        });
    })*};
}

fn narrow_integers_act_as_in_a_release_build(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    check_integers!(queue, i8 in i128, u16 in u128);
    Ok(())
}

fn wide_integers_act_as_in_a_release_build(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    check_integers!(queue, i32 in i128, usize in u128);
    Ok(())
}

#[device]
fn by_sign([a, b]: [i32; 2]) -> [i64; 12] {
    let (x, y) = (a.unsigned_abs(), u32::max(b.unsigned_abs(), 1));
    [
        a.signum() as i64,
        a.rem_euclid(b | 1) as i64,
        a.div_euclid(b | 1) as i64,
        a.clamp(-5, b.abs()) as i64,
        a.wrapping_abs() as i64,
        x.div_ceil(y) as i64,
        x.next_multiple_of(y) as i64,
        x.next_power_of_two() as i64,
        x.is_power_of_two() as i64,
        x.is_multiple_of(y - 1) as i64,
        y.ilog2() as i64,
        i64::from(
            x.wrapping_shl(y)
                .wrapping_shr(3)
                .wrapping_sub(y)
                .wrapping_mul(y),
        ),
    ]
}

fn signed_and_unsigned_methods_match_rust(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let inputs = pairs(&[-1000, -7, -1, 0, 1, 2, 3, 64, 65, 999_999]);
    assert_as_in_rust!(queue, by_sign: [i32; 2] => [i64; 12], inputs);
    Ok(())
}

#[device]
fn casts(x: f32) -> [i64; 12] {
    let n = x as i64;
    [
        x as u8 as i64,
        x as i8 as i64,
        x as u16 as i64,
        x as i32 as i64,
        x as u32 as i64,
        x as usize as i64,
        n,
        n as i8 as i64,
        n as u16 as i64,
        n as i32 as u64 as i64,
        (n as f32).to_bits() as i64,
        (n as u64 as f32).to_bits() as i64,
    ]
}

const FLOATS: [f32; 16] = [
    0.0,
    -0.0,
    0.5,
    -1.5,
    2.5,
    3.0,
    -127.9,
    300.25,
    1e-40,
    -7e4,
    3e9,
    -1e19,
    1e30,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::NAN,
];

fn casts_truncate_and_saturate(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, casts: f32 => [i64; 12], FLOATS);
    Ok(())
}

#[device]
#[allow(clippy::unnecessary_cast)]
fn literals(x: f32) -> [u64; 6] {
    let mut sum = 0.0;
    sum += x;
    let (least, shifted) = (-128i8, 1 << 40);
    [
        sum.to_bits() as u64,
        3_000_000_000 as u64,
        least as u64,
        shifted,
        b'a' as u64 + b"kernel"[x as usize] as u64,
        size_of::<[u16; 3]>() as u64 + const { u64::MAX / 3 },
    ]
}

fn literals_take_their_type_from_their_use(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_as_in_rust!(queue, literals: f32 => [u64; 6], [0.1, 5.0]);
    Ok(())
}

#[device]
fn floats<T: Float>([a, b]: [T; 2]) -> [T; 22] {
    let tests = a.is_nan() as u8
        | (a.is_finite() as u8) << 1
        | (a.is_infinite() as u8) << 2
        | (a.is_sign_negative() as u8) << 3
        | (a.is_sign_positive() as u8) << 4
        | ((a <= b) as u8) << 5
        | ((a != b) as u8) << 6;
    [
        a + b,
        a - b,
        a * b,
        a / b,
        a % b,
        -a,
        a.abs(),
        a.sqrt(),
        a.floor(),
        a.ceil(),
        a.trunc(),
        a.round(),
        a.round_ties_even(),
        a.fract(),
        a.recip(),
        a.signum(),
        a.copysign(b),
        a.mul_add(b, T::from_f32(0.1)),
        // Of two zeros, `min` and `max` may give either.
        a.min(b) + a.max(b) * T::from_f32(0.5) + T::ZERO,
        a.clamp(-T::ONE, T::from_f32(2.75)),
        a.to_degrees() - b.to_radians(),
        tests.cast(),
    ]
}

#[device]
fn euclid([a, b]: [f32; 2]) -> [f32; 2] {
    [a.div_euclid(b), a.rem_euclid(b)]
}

fn f32_methods_match_rust(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut inputs = pairs(&FLOATS);
    if needs_subnormals(device).is_err() {
        // The remainder is then inexact, but its loop must end.
        let results = map!(queue, floats::<f32>: [f32; 2] => [f32; 22], [[0.5, 1e-40]]);
        assert!(results[0][4] < 1e-40);
        inputs.retain(|pair| !pair.iter().any(|x| x.is_subnormal()));
    }
    assert_as_in_rust!(queue, floats::<f32>: [f32; 2] => [f32; 22], inputs);
    assert_as_in_rust!(queue, euclid: [f32; 2] => [f32; 2], pairs(&FLOATS[..8]));
    Ok(())
}

fn f64_methods_match_rust(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    needs_f64(device)?;
    let inputs = pairs(&FLOATS.map(f64::from));
    assert_as_in_rust!(queue, floats::<f64>: [f64; 2] => [f64; 22], inputs);
    Ok(())
}

#[device]
fn halves([a, b]: [f16; 2]) -> [f16; 7] {
    let sum = if a < b { a + b } else { f16::ONE };
    let whole = a.cast::<i16>();
    [
        sum,
        a * b - a,
        a / b,
        -a.abs().sqrt(),
        a.floor(),
        f16::from_f32(a.to_f32() * 1.001),
        whole.cast(),
    ]
}

#[device]
fn half_of(x: f64) -> f16 {
    f16::from_f64(x)
}

fn f16_rounds_after_each_operation(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let values = [
        0.0,
        -0.0,
        1e-7,
        0.1,
        -3.3,
        2049.0,
        6e4,
        f32::INFINITY,
        f32::NAN,
    ];
    assert_as_in_rust!(queue, halves: [f16; 2] => [f16; 7], pairs(&values.map(f16::from_f32)));

    // Through an `f32`, the first would become a tie, and round down.
    needs_f64(device)?;
    let rounded = map!(queue, half_of: f64 => f16, [2049.0 + 1e-9, 2049.0]);
    assert_eq!(rounded, [2050.0, 2048.0].map(f16::from_f32));
    Ok(())
}

#[device]
fn square_less_one(x: f32) -> [f32; 2] {
    [x * x - 1.0, x.mul_add(x, -1.0)]
}

fn multiply_and_add_fuse_only_on_request(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let small = 1.0 / 8192.0;
    let results = map!(queue, square_less_one: f32 => [f32; 2], [1.0 + small]);
    assert_eq!(results, [[2.0 * small, 2.0 * small + small * small]]);
    Ok(())
}

#[device]
fn maths(x: f32) -> [f32; 26] {
    let (y, (sine, cosine)) = (x + 2.0, x.sin_cos());
    [
        x.exp(),
        x.exp2(),
        x.exp_m1(),
        x.ln(),
        x.log2(),
        x.log10(),
        x.ln_1p(),
        x.log(y),
        x.powf(y),
        x.powi(-3),
        x.sin(),
        x.cos(),
        sine,
        cosine,
        x.tan(),
        x.asin(),
        x.acos(),
        x.atan(),
        x.atan2(y),
        x.sinh(),
        x.cosh(),
        x.tanh(),
        x.asinh() + y.acosh(),
        x.atanh(),
        x.cbrt(),
        x.hypot(y),
    ]
}

/// Their accuracy is measured elsewhere; this pins that each name leads to its function.
fn maths_methods_reach_the_library(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let inputs = [0.3, 0.8];
    for (x, found) in inputs
        .into_iter()
        .zip(map!(queue, maths: f32 => [f32; 26], inputs))
    {
        for (position, (found, expected)) in found.into_iter().zip(maths(x)).enumerate() {
            let error = (found / expected - 1.0).abs();
            assert!(
                error < 1e-6,
                "result {position} for {x} is {found}, not {expected}"
            );
        }
    }
    Ok(())
}

#[device]
fn rounded_and_overflowed<T: Float>(x: T) -> [T; 8] {
    [
        x.floor(),
        x.ceil(),
        x.trunc(),
        x.round(),
        x.round_ties_even(),
        x.exp(),
        x.exp2(),
        x.tanh(),
    ]
}

#[kernel]
fn of_huge_constants(single: &mut [f32], double: &mut [f64]) {
    single[..8].copy_from_slice(&rounded_and_overflowed(f32::MAX));
    single[8..].copy_from_slice(&rounded_and_overflowed(f32::NEG_INFINITY));
    double[..8].copy_from_slice(&rounded_and_overflowed(f64::MIN));
    double[8..].copy_from_slice(&rounded_and_overflowed(f64::INFINITY));
}

fn huge_constants_are_their_own_rounding(device: &Device) -> Outcome {
    needs_f64(device)?;
    let (mut single, mut double) = ([7.0; 16], [7.0; 16]);
    of_huge_constants::launch(
        &device.queue()?,
        Grid::items(1),
        Out(&mut single),
        Out(&mut double),
    )?;
    assert_eq!(
        single,
        [f32::MAX, f32::NEG_INFINITY]
            .map(rounded_and_overflowed)
            .as_flattened()
    );
    assert_eq!(
        double,
        [f64::MIN, f64::INFINITY]
            .map(rounded_and_overflowed)
            .as_flattened()
    );
    Ok(())
}

#[device]
fn clamped_casts(x: f32) -> [u64; 6] {
    let (word, huge) = (x.to_bits(), x * 1e12);
    [
        x.clamp(0.0, 99.5).ceil() as u64 + 1,
        huge.clamp(0.0, (word | 0xffff_fff0) as f32) as u64 / 3,
        huge.min((word >> 1) as f32).max(7.0) as u64 / 3,
        huge.max((word >> 1) as f32) as u64 / 3,
        (if 9.0 < x { huge } else { 9.0 }) as u64 / 3,
        (huge.min(5.0).floor() as i64 / 3) as u64,
    ]
}

fn clamped_floats_keep_their_casts(device: &Device) -> Outcome {
    let inputs = [
        0.0,
        -3.5,
        1e-3,
        99.25,
        1e9,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    assert_as_in_rust!(&device.queue()?, clamped_casts: f32 => [u64; 6], inputs);
    Ok(())
}
