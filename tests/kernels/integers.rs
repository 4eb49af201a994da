//! Integers at their edges: overflow, conversions, bytes, and 128 bits.

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::pairs;

cases![each_device =>
    narrow_integers_report_overflow,
    wide_integers_report_overflow,
    integers_of_128_bits_report_overflow,
    conversions_check_their_range,
    integers_are_made_of_bytes,
    operators_take_128_bits,
    field_arithmetic_needs_the_whole_product,
    constant_divisors_give_exact_results,
];

/// Compares each way to meet overflow, on every pair of some values at the edges of `$ty`.
macro_rules! assert_overflow_as_in_rust {
    ($queue:expr, $ty:ident) => {{
        #[device]
        fn overflow([a, b]: [$ty; 2]) -> [[$ty; 2]; 18] {
            let checked = |result: Option<$ty>| [result.unwrap_or(0), result.is_none() as $ty];
            let flagged = |(value, overflowed): ($ty, bool)| [value, overflowed as $ty];
            let n = b as u32 % 256;
            [
                checked(a.checked_add(b)),
                checked(a.checked_sub(b)),
                checked(a.checked_mul(b)),
                checked(a.checked_div(b)),
                checked(a.checked_rem(b)),
                checked(a.checked_neg()),
                checked(a.checked_shl(n)),
                checked(a.checked_shr(n)),
                checked(a.checked_pow(n)),
                flagged(a.overflowing_add(b)),
                flagged(a.overflowing_sub(b)),
                flagged(a.overflowing_mul(b)),
                flagged(a.overflowing_neg()),
                [a.saturating_add(b), a.saturating_sub(b)],
                [a.saturating_mul(b), a.saturating_pow(n)],
                [a.wrapping_mul(b), a.wrapping_pow(n)],
                [a.wrapping_div(b | 1), a.wrapping_rem(b | 1)],
                [a.abs_diff(b) as $ty, a.midpoint(b)],
            ]
        }
        let root: $ty = 1 << ($ty::BITS / 2);
        let (min, max) = ($ty::MIN, $ty::MAX);
        let edges = [0, 1, 2, 7, !0, !1, root - 1, root, root / 2, !root + 1, min, max, max / 2 + 1];
        assert_as_in_rust!($queue, overflow: [$ty; 2] => [[$ty; 2]; 18], pairs(&edges));
    }};
}

fn narrow_integers_report_overflow(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_overflow_as_in_rust!(queue, i8);
    assert_overflow_as_in_rust!(queue, u16);
    assert_overflow_as_in_rust!(queue, i32);
    Ok(())
}

fn wide_integers_report_overflow(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_overflow_as_in_rust!(queue, i64);
    assert_overflow_as_in_rust!(queue, usize);
    Ok(())
}

fn integers_of_128_bits_report_overflow(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_overflow_as_in_rust!(queue, i128);
    assert_overflow_as_in_rust!(queue, u128);
    Ok(())
}

#[device]
fn fits<T: TryFrom<i64> + Into<i64>>(x: i64) -> i64 {
    T::try_from(x).map_or(-1, T::into)
}

#[device]
fn conversions(x: i64) -> [i64; 12] {
    let index: Result<usize, _> = x.try_into();
    [
        fits::<u8>(x),
        fits::<i16>(x),
        fits::<u32>(x),
        index.is_ok().into(),
        i32::try_from(x as u32).unwrap_or(-1).into(),
        u64::try_from(x as i8).is_err().into(),
        i64::try_from(i128::from(x) * 2).unwrap_or(-1),
        x.checked_abs().unwrap_or(-1),
        x.saturating_abs() ^ x.saturating_neg(),
        (x as u32).checked_add_signed(-200).map_or(-1, i64::from),
        x.unsigned_abs().isqrt() as i64,
        x.checked_ilog10().map_or(-1, i64::from) + 100 * i64::from(x.trailing_ones()),
    ]
}

fn conversions_check_their_range(device: &Device) -> Outcome {
    let powers = [0, 7, 8, 15, 31, 32, 62].map(|bit| 1i64 << bit);
    let edges = powers.into_iter().flat_map(|n| [n - 1, n, -n, -n - 1]);
    let inputs = edges.chain([999, 1000, i64::MIN, i64::MAX]);
    assert_as_in_rust!(&device.queue()?, conversions: i64 => [i64; 12], inputs);
    Ok(())
}

#[device]
fn bytes(word: u64) -> [u64; 7] {
    let (little, big) = (word.to_le_bytes(), word.to_be_bytes());
    let start = word as usize % 5;
    [
        little[start] as i8 as u64,
        u64::from_le_bytes(big),
        i16::from_be_bytes([little[0], big[0]]) as u64,
        u32::from_le_bytes(little[start..start + 4].try_into().unwrap()).into(),
        u32::from_ne_bytes((word as i32).to_ne_bytes())
            .to_be()
            .into(),
        (u128::from(word) << 20).to_be_bytes()[start + 6].into(),
        (b'0' + little[0] % 10).into(),
    ]
}

fn integers_are_made_of_bytes(device: &Device) -> Outcome {
    let words = [
        0,
        0x81,
        0x0123_4567_89ab_cdef,
        0xfedc_ba98_7654_3212,
        u64::MAX,
    ];
    assert_as_in_rust!(&device.queue()?, bytes: u64 => [u64; 7], words);
    Ok(())
}

#[device]
fn wide([a, b]: [u128; 2]) -> [u128; 20] {
    let (x, y, n) = (a as i128, b as i128, b as u32 % 128);
    let divides = y != 0 && (x, y) != (i128::MIN, -1);
    [
        a + b,
        a - b,
        a * b,
        a / b.max(1),
        a % b.max(1),
        if divides { (x / y) as u128 } else { 0 },
        if divides { x.rem_euclid(y) as u128 } else { 0 },
        a << n,
        a >> n,
        (-x >> n) as u128,
        a & !b | (a ^ b) << 64,
        a.rotate_left(n).swap_bytes(),
        (a.leading_zeros() << 16 | a.trailing_zeros() << 8 | a.count_ones()).into(),
        u128::from(a < b) + 2 * u128::from(x < y) + 4 * u128::from(a == b),
        x.min(y).unsigned_abs(),
        a as i8 as u128 ^ b as u64 as u128,
        (a as f32).to_bits().into(),
        (x as f32).to_bits().into(),
        (y as f32 * 1.5) as i128 as u128,
        match x {
            i128::MIN..0 => 1,
            0x1_0000_0000_0000_0000 => 2,
            _ => (y as f32 * 3.0) as u128,
        },
    ]
}

fn operators_take_128_bits(device: &Device) -> Outcome {
    let powers = [0, 63, 64, 127].map(|bit| 1u128 << bit);
    let mut values = Vec::from_iter(powers.into_iter().flat_map(|n| [n - 1, n, !(n - 1)]));
    // Only its lowest bit makes this round up to the next `f32`.
    values.push((1 << 100) + (1 << 76) + 1);
    let mut random = fastrand::Rng::with_seed(1);
    values.extend([0, 30, 62, 90].map(|shift| random.u128(..) >> shift));
    assert_as_in_rust!(&device.queue()?, wide: [u128; 2] => [u128; 20], pairs(&values));
    Ok(())
}

const PRIME: u64 = 0xffff_ffff_0000_0001;

/// The inverse of `x` modulo `PRIME`, and their product.
#[device]
fn inverse(x: u64) -> [u64; 2] {
    let times = |a: u64, b: u64| (a as u128 * b as u128 % PRIME as u128) as u64;
    let bits = (0..u64::BITS).rev().map(|bit| (PRIME - 2) >> bit & 1);
    let inverse = bits.fold(1, |power, bit| {
        times(times(power, power), x.pow(bit as u32))
    });
    [inverse, times(inverse, x)]
}

fn field_arithmetic_needs_the_whole_product(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, inverse: u64 => [u64; 2], [0, 2, 1 << 63, PRIME - 1]);
    Ok(())
}

/// Divides by each of `$divisor`, cut to `$ty`, the values around its multiples at both ends of the type.
macro_rules! assert_divisions_as_in_rust {
    ($queue:expr, $($ty:ident)*: $divisors:tt) => {$(
        assert_divisions_as_in_rust!($queue, $ty, $divisors);
    )*};
    ($queue:expr, $ty:ident, [$($divisor:expr),*]) => {{
        #[device]
        fn divide(x: $ty) -> [[$ty; 2]; 12] {
            [$([x / const { $divisor as $ty }, x % const { $divisor as $ty }]),*]
        }
        let edges = [$($divisor as $ty),*].into_iter().flat_map(|divisor| {
            let multiples = [0, divisor, $ty::MIN, $ty::MAX].map(|x| x - x % divisor);
            multiples.into_iter().flat_map(|x| [x.wrapping_sub(1), x, x.wrapping_add(1)])
        });
        assert_as_in_rust!($queue, divide: $ty => [[$ty; 2]; 12], Vec::from_iter(edges));
    }};
}

fn constant_divisors_give_exact_results(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    assert_divisions_as_in_rust!(queue, u8 i8 u16 i16 u32 i32 u64 i64:
        [2i64, 3i64, 7i64, 10i64, 14i64, 64i64, 641i64, -2i64, -7i64, -128i64, i64::MAX - 2, 1_000_000_007i64]);
    Ok(())
}
