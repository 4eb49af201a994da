//! Pairs of 16-bit floats, 8-bit floats, and dot products of bytes.

use half::{bf16, f16};
use kernarg::builtins::narrow::*;
use kernarg::builtins::*;
use kernarg::{Device, Grid, In, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::{assert_each, needs_subnormals, pairs};

cases![each_device =>
    pairs_of_f16_round_once,
    pairs_of_bf16_round_once,
    pairs_convert_as_single_floats_do,
    e4m3_converts_as_specified,
    e5m2_converts_as_specified,
    dot_products_take_each_side_by_its_sign,
    narrow_numbers_are_parameters_and_constants,
];

#[device]
fn arithmetic<T: Half>([a, b, c]: [Pair<T>; 3]) -> [Pair<T>; 9] {
    let mut assigned = a;
    assigned *= b;
    assigned += c;
    assigned -= a;
    let fused = a.mul_add(b, c);
    [
        a + b,
        a - b,
        a * b,
        assigned,
        fused,
        a.min(b),
        a.max(b),
        -a,
        a.abs(),
    ]
}

/// `a * b + c`, rounded by comparing it exactly with the midpoints around a first guess.
fn fused<T: Half>(operands: [T; 3]) -> T {
    let [a, b, c] = operands.map(T::cast::<f64>);
    let (product, sum) = (a * b, a * b + c);
    if !sum.is_finite() || sum == 0.0 {
        return sum.cast();
    }
    let lost = (product - (sum - (sum - product))) + (c - (sum - product));
    // Infinity counts as the power of two that comes after the greatest number.
    let beyond = T::MAX.cast::<f64>().log2().ceil().exp2();
    let value = |bits: u16| T::from_bits(bits).cast::<f64>().min(beyond);
    let mut bits = sum.abs().cast::<T>().to_bits().saturating_sub(1);
    while bits < T::INFINITY.to_bits() {
        let midpoint = (value(bits) + value(bits + 1)) / 2.0;
        let above = sum.abs() - midpoint + lost * sum.signum();
        if above < 0.0 || above == 0.0 && bits.is_multiple_of(2) {
            break;
        }
        bits += 1;
    }
    T::from_bits(bits).copysign(sum.cast())
}

fn expected<T: Half>([a, b, c]: [T; 3]) -> [T; 9] {
    let mut order = Vec::from_iter([a, b].into_iter().filter(|x| !x.is_nan()));
    order.sort_by(|x, y| x.cast::<f32>().total_cmp(&y.cast()));
    let [least, most] = [order.first(), order.last()].map(|x| *x.unwrap_or(&T::NAN));
    let fused = fused([a, b, c]);
    [
        a + b,
        a - b,
        a * b,
        a * b + c - a,
        fused,
        least,
        most,
        -a,
        a.abs(),
    ]
}

/// Edge cases, random bits, and products that are ties which a far smaller term breaks.
fn operands<T: Half>() -> Vec<[T; 3]> {
    let (one, infinity) = (T::ONE.to_bits(), T::INFINITY.to_bits());
    let edges = [
        0,
        1,
        one,
        one + 1,
        one + 3,
        infinity - 1,
        infinity,
        infinity + 1,
        0x7fff,
    ];
    let edges = edges
        .map(T::from_bits)
        .into_iter()
        .chain([1.5, 2.0, 0.5].map(T::from_f32));
    let edges = Vec::from_iter(edges.flat_map(|x| [x, -x]));
    let triples = pairs(&edges).into_iter();
    let mut all = Vec::from_iter(triples.flat_map(|[a, b]| edges.iter().map(move |&c| [a, b, c])));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let [a, b, c] = [(); 3].map(|()| T::from_bits(rng.u16(..)));
        all.extend([[a, b, c], [a, T::from_f32(1.5), c], [a, b, -(a * b)]]);
    }
    all
}

#[kernel]
fn compute<T: Half>(inputs: &[[Pair<T>; 3]], outputs: &mut [[Pair<T>; 9]]) {
    outputs[global_id(0)] = arithmetic(inputs[global_id(0)]);
}

fn pairs_round_once<T: Half>(device: &Device) -> Outcome {
    let singles = operands::<T>();
    let twice_rounded = |[a, b, c]: [T; 3]| a.mul_add(b, c).abs() > fused([a, b, c]).abs();
    assert!(singles.iter().any(|&operands| twice_rounded(operands)));

    let join = |two: &[[T; 3]]| [0, 1, 2].map(|n| Pair::new([two[0][n], two[1][n]]));
    let inputs = Vec::from_iter(singles.chunks_exact(2).map(join));
    let mut outputs = vec![[Pair::default(); 9]; inputs.len()];
    let (queue, grid) = (device.queue()?, Grid::items(inputs.len()));
    compute::launch::<T>(&queue, grid, In(&inputs), Out(&mut outputs))?;
    assert_each(&inputs, &outputs, |input| {
        let [low, high] = [0, 1].map(|n| expected(input.map(|pair| pair.to_array()[n])));
        std::array::from_fn(|n| Pair::new([low[n], high[n]]))
    });
    assert_each(&inputs, &outputs, arithmetic);
    Ok(())
}

fn pairs_of_f16_round_once(device: &Device) -> Outcome {
    pairs_round_once::<f16>(device)
}

fn pairs_of_bf16_round_once(device: &Device) -> Outcome {
    needs_subnormals(device)?;
    pairs_round_once::<bf16>(device)
}

#[device]
fn converted(x: [f32; 2]) -> [[f32; 2]; 3] {
    let [low, high] = Pair::<bf16>::from_f32s(x).to_array();
    let swapped = Pair::new([high, low]);
    let doubled = Pair::splat(f16::from_f32(x[0]));
    [
        Pair::<f16>::from_f32s(x).to_f32s(),
        swapped.to_f32s(),
        doubled.to_f32s(),
    ]
}

fn pairs_convert_as_single_floats_do(device: &Device) -> Outcome {
    // Each of `bf16`'s ties, many of `f16`'s, and what lies beside them.
    let near_ties = |upper: u32| [0x8000, 0x0fff + upper % 3].map(|lower| upper << 16 | lower);
    let inputs = Vec::from_iter((0..1 << 16).map(|upper| near_ties(upper).map(f32::from_bits)));
    let outputs = map!(&device.queue()?, converted: [f32; 2] => [[f32; 2]; 3], inputs);
    assert_each(&inputs, &outputs, |[a, b]| {
        let (short, brain) = (
            |x| f16::from_f32(x).to_f32(),
            |x| bf16::from_f32(x).to_f32(),
        );
        [[a, b].map(short), [b, a].map(brain), [a, a].map(short)]
    });
    Ok(())
}

/// The finite magnitudes of an 8-bit format, in the order of their bits.
fn magnitudes(fraction: u32, bias: i32, greatest: f32) -> Vec<f32> {
    let value = |bits: i32| {
        let (exponent, steps) = (bits >> fraction, 1 << fraction);
        let significand = (bits % steps) as f32 / steps as f32 + exponent.min(1) as f32;
        significand * 2f32.powi(exponent.max(1) - bias)
    };
    Vec::from_iter((0..128).map(value).take_while(|&x| x <= greatest))
}

/// Checks each value, and each midpoint with its neighbours, on the device and as plain Rust.
macro_rules! assert_converts {
    ($device:expr, $ty:ident, $magnitudes:expr, $beyond:expr) => {{
        let (queue, finite) = (&$device.queue()?, $magnitudes);
        assert_eq!($ty::MAX.to_bits() as usize, finite.len() - 1);
        let all = [&finite[..], &$beyond].concat();
        let all = Vec::from_iter(all.iter().copied().chain(all.iter().map(|x| -x)));
        let bytes = Vec::from_iter((0..=255).map($ty::from_bits));
        let decoded = map!(queue, $ty::to_f32: $ty => f32, bytes);
        assert_each(&bytes, &decoded, |byte| all[byte.to_bits() as usize]);
        assert_each(&bytes, &decoded, $ty::to_f32);

        let midpoints = finite.windows(2).map(|two| (two[0] + two[1]) / 2.0);
        let coarse = (0..0x7f9).map(|upper| f32::from_bits(upper << 20));
        let inputs = midpoints.chain(coarse).chain([f32::NAN, f32::from_bits(0x7f80_0001)]);
        let inputs = inputs.flat_map(|x| [x.next_down(), x, x.next_up()]);
        let inputs = Vec::from_iter(inputs.flat_map(|x| [x, -x]));
        let encoded = map!(queue, $ty::from_f32: f32 => $ty, inputs);
        assert_each(&inputs, &encoded, |x| nearest(&finite, x).map_or($ty::from_bits(0x7f), $ty::from_bits));
        assert_each(&inputs, &encoded, $ty::from_f32);
        Ok(())
    }};
}

/// The bits of the nearest of these magnitudes, with the sign of `x`, unless that is a NaN.
fn nearest(magnitudes: &[f32], x: f32) -> Option<u8> {
    let distance = |bits: usize| (f64::from(x.abs().min(1e6)) - f64::from(magnitudes[bits])).abs();
    let best = (0..magnitudes.len()).min_by_key(|&bits| (distance(bits).to_bits(), bits % 2))?;
    (!x.is_nan()).then_some(best as u8 | u8::from(x.is_sign_negative()) << 7)
}

fn e4m3_converts_as_specified(device: &Device) -> Outcome {
    assert_converts!(device, F8E4M3, magnitudes(3, 7, 448.0), [f32::NAN])
}

fn e5m2_converts_as_specified(device: &Device) -> Outcome {
    let beyond = [f32::INFINITY, f32::NAN, f32::NAN, f32::NAN];
    assert_converts!(device, F8E5M2, magnitudes(2, 15, 57344.0), beyond)
}

#[device]
fn dots([a, b, total]: [u32; 3]) -> [i32; 4] {
    let (signed, unsigned) = (Quad::<i8>::from_bits(a), Quad::new(a.to_le_bytes()));
    let others = (Quad::<i8>::from_bits(b), Quad::<u8>::from_bits(b));
    [
        signed.dot(others.0, total as i32),
        signed.dot(others.1, total as i32),
        unsigned.dot(others.0, total as i32),
        unsigned.dot(others.1, total as i32),
    ]
}

fn dot_products_take_each_side_by_its_sign(device: &Device) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut words = vec![0, 0x7f7f_7f7f, 0x8080_8080, u32::MAX];
    words.extend((0..20).map(|_| rng.u32(..)));
    let with_totals = |[a, b]: [u32; 2]| [0, 0x7fff_ffff, 1 << 31, u32::MAX].map(|n| [a, b, n]);
    let inputs = Vec::from_iter(pairs(&words).into_iter().flat_map(with_totals));
    let outputs = map!(&device.queue()?, dots: [u32; 3] => [i32; 4], inputs);
    assert_each(&inputs, &outputs, |[a, b, total]| {
        let signed = |word: u32| word.to_le_bytes().map(|byte| i32::from(byte as i8));
        let unsigned = |word: u32| word.to_le_bytes().map(i32::from);
        let dot = |a: [i32; 4], b: [i32; 4]| {
            (total as i32).wrapping_add(a.iter().zip(b).map(|(a, b)| a * b).sum())
        };
        let (a, b) = ([signed(a), unsigned(a)], [signed(b), unsigned(b)]);
        [
            dot(a[0], b[0]),
            dot(a[0], b[1]),
            dot(a[1], b[0]),
            dot(a[1], b[1]),
        ]
    });
    assert_each(&inputs, &outputs, dots);
    Ok(())
}

#[kernel]
fn with_constants(pair: Pair<f16>, quad: Quad<i8>, small: F8E4M3, out: &mut [f32]) {
    const ONE_AND_TWO: Pair<f16> = Pair::from_bits(0x4000_3c00);
    let mut pair = (pair * ONE_AND_TWO).max(Pair::default());
    pair -= Pair::from_f32s([0.25, 0.5]);
    out[..2].copy_from_slice(&pair.to_f32s());
    out[2] = ONE_AND_TWO.to_array()[1].to_f32();
    out[3] = quad.dot(Quad::new([1u8, 2, 3, 200]), -5) as f32;
    out[4] = small.to_f32() + F8E5M2::MAX.to_f32() + F8E4M3::from_f32(17.0).to_f32();
    out[5] = u8::from(pair != -pair && quad != Quad::default() && small != F8E4M3::MAX).into();
}

fn narrow_numbers_are_parameters_and_constants(device: &Device) -> Outcome {
    let (pair, quad) = (Pair::from_f32s([-1.0, 3.0]), Quad::new([1, 2, 3, -1]));
    let (queue, small, mut out) = (device.queue()?, F8E4M3::from_f32(1.5), [0.0; 6]);
    with_constants::launch(&queue, Grid::items(1), pair, quad, small, Out(&mut out))?;
    assert_eq!(out, [-0.25, 5.5, 2.0, -191.0, 57361.5, 1.0]);
    Ok(())
}
