//! `bf16`, against the `half` crate.

use half::{bf16, f16};
use kernarg::builtins::*;
use kernarg::{Device, Grid, In, Out, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::{assert_each, needs_f64, needs_subnormals, pairs};

cases![each_device =>
    every_value_widens,
    f32s_round_to_nearest_even,
    f64s_round_as_in_half,
    integers_round_by_way_of_f32,
    operators_and_methods_round_as_in_half,
    values_pass_through_memory_and_subgroups,
];
cases![rounding_is_one_instruction_from_sm_80];

fn every_value() -> impl Iterator<Item = bf16> {
    (0..=u16::MAX).map(bf16::from_bits)
}

#[device]
fn widened(x: bf16) -> [f32; 6] {
    let as_f16 = f16::from_bits(x.to_bits());
    [
        x.into(),
        x.cast::<i32>() as f32,
        x.cast::<u8>().into(),
        x.cast::<f16>().to_f32(),
        as_f16.cast::<bf16>().to_f32(),
        bf16::from_bits(as_f16.to_bits() ^ 1).to_f32() + as_f16.to_f32(),
    ]
}

fn every_value_widens(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, widened: bf16 => [f32; 6], every_value());
    Ok(())
}

#[device]
fn from_f32(x: f32) -> [bf16; 2] {
    [half::bf16::from_f32(x), x.cast()]
}

fn f32s_round_to_nearest_even(device: &Device) -> Outcome {
    let around = |x: bf16| {
        let upper = u32::from(x.to_bits()) << 16;
        [0, 1, 0x7fff, 0x8000, 0x8001, 0xffff].map(|lower| f32::from_bits(upper | lower))
    };
    let inputs = every_value().flat_map(around);
    assert_as_in_rust!(&device.queue()?, from_f32: f32 => [bf16; 2], inputs);
    Ok(())
}

#[device]
fn from_f64(x: f64) -> [f64; 2] {
    [bf16::from_f64(x).to_f64(), x.cast::<bf16>().cast()]
}

fn f64s_round_as_in_half(device: &Device) -> Outcome {
    needs_f64(device)?;
    let around_tie = |x: bf16| {
        let tie = f64::from(f32::from_bits(u32::from(x.to_bits()) << 16 | 0x8000));
        [-1, 0, 1, 1 << 32].map(|by| f64::from_bits(tie.to_bits().wrapping_add_signed(by)))
    };
    let faint_nan = f64::from_bits(f64::INFINITY.to_bits() + 1);
    let edges = [
        0.0,
        -0.0,
        1e-300,
        -1e300,
        f64::MAX,
        f64::INFINITY,
        faint_nan,
    ];
    let inputs = every_value().flat_map(around_tie).chain(edges);
    assert_as_in_rust!(&device.queue()?, from_f64: f64 => [f64; 2], inputs);
    Ok(())
}

#[device]
fn from_integers(n: i64) -> [bf16; 4] {
    [
        n.cast(),
        (n as u64).cast(),
        (n as i32).cast(),
        (n as u8).into(),
    ]
}

fn integers_round_by_way_of_f32(device: &Device) -> Outcome {
    let ties = (0..55).flat_map(|shift| [257i64 << shift, 259 << shift, -257 << shift]);
    let inputs = Vec::from_iter(ties.flat_map(|tie| [tie - 1, tie, tie + 1]));
    let expect =
        |n: i64| [n as f32, n as u64 as f32, n as i32 as f32, n as u8 as f32].map(bf16::from_f32);
    let outputs = map!(&device.queue()?, from_integers: i64 => [bf16; 4], inputs);
    assert_each(&inputs, &outputs, expect);
    assert_each(&inputs, &outputs, from_integers);
    Ok(())
}

#[device]
fn methods([a, b]: [bf16; 2]) -> [bf16; 12] {
    [
        if a < b { a + b } else { bf16::PI },
        a * b - a,
        a / b,
        a % b,
        -a.abs().sqrt(),
        a.floor(),
        a.mul_add(b, bf16::ONE),
        a.copysign(b).signum(),
        bf16::max(a.abs(), b.abs()),
        [a, b, a].iter().sum(),
        bf16::from_be_bytes(a.to_le_bytes()),
        bf16::from(a.total_cmp(&b) as i8 + 4 * a.is_normal() as i8),
    ]
}

fn operators_and_methods_round_as_in_half(device: &Device) -> Outcome {
    let values = [
        0.0,
        -0.0,
        1e-39,
        0.1,
        -3.3,
        1.0,
        256.0,
        3e38,
        f32::INFINITY,
        f32::NAN,
    ];
    let mut inputs = pairs(&values.map(bf16::from_f32));
    if needs_subnormals(device).is_err() {
        inputs.retain(|pair| !pair.iter().any(|x| x.to_f32().is_subnormal()));
    }
    assert_as_in_rust!(&device.queue()?, methods: [bf16; 2] => [bf16; 12], inputs);
    Ok(())
}

#[kernel(group_size = 40)]
fn exchange(scale: bf16, x: &[bf16], out: &mut [bf16]) {
    const TABLE: [bf16; 3] = [bf16::E, bf16::PI, bf16::LN_2];
    let (i, tile) = (local_id(0), shared::<[bf16; 40]>());
    let [a, b, c, .., h] = load_vector::<bf16, 8>(x, 8 * i);
    tile[i] = a;
    barrier();
    let (sum, most, other) = (subgroup_sum(b), subgroup_max(c), shuffle_xor(h, 1));
    let results = [
        tile[39 - i],
        sum,
        most,
        other,
        TABLE[i % 3],
        scale,
        scale * a,
        h,
    ];
    store_vector(out, 8 * i, results);
}

fn values_pass_through_memory_and_subgroups(device: &Device) -> Outcome {
    let x: [[bf16; 8]; 40] =
        std::array::from_fn(|i| std::array::from_fn(|k| ((i * 8 + k) as f32 * 0.37).sin().cast()));
    let (queue, scale, mut out) = (device.queue()?, bf16::SQRT_2, [[bf16::ZERO; 8]; 40]);
    let (input, output) = (In(x.as_flattened()), Out(out.as_flattened_mut()));
    exchange::launch(&queue, Grid::items(40), scale, input, output)?;
    assert_each(&Vec::from_iter(0..40), &out, |i| {
        let lanes = if i < 32 { &x[..32] } else { &x[32..] };
        let mut sums = Vec::from_iter(lanes.iter().map(|row| row[1]));
        while sums.len() > 1 {
            let upper = sums.split_off(sums.len() / 2);
            sums.iter_mut()
                .zip(upper)
                .for_each(|(sum, term)| *sum += term);
        }
        let most = lanes.iter().map(|row| row[2]).fold(bf16::MIN, bf16::max);
        let (constant, [a, .., h]) = ([bf16::E, bf16::PI, bf16::LN_2][i % 3], x[i]);
        [
            x[39 - i][0],
            sums[0],
            most,
            x[i ^ 1][7],
            constant,
            scale,
            scale * a,
            h,
        ]
    });
    Ok(())
}

fn rounding_is_one_instruction_from_sm_80() -> Outcome {
    for (sm, target, is_native) in [(75, 70, false), (80, 80, true), (90, 80, true)] {
        let text = exchange::definition().ptx(sm)?;
        assert!(text.contains(&format!(".target sm_{target}\n")), "{text}");
        assert_eq!(text.contains("cvt.rn.bf16.f32"), is_native);
    }
    Ok(())
}
