//! The order and the bytes of floats, and the types that context gives their literals.

use half::f16;
use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::{needs_f64, pairs};

cases![each_device =>
    floats_have_a_partial_and_a_total_order,
    floats_are_made_of_bytes,
    literals_take_their_type_through_closures_and_iterators,
];

#[device]
fn orders([a, b]: [f32; 2]) -> [i32; 5] {
    let mut sorted = [a, b];
    if sorted[0].total_cmp(&sorted[1]).is_gt() {
        sorted.swap(0, 1);
    }
    [
        a.total_cmp(&b) as i32,
        a.partial_cmp(&b).map_or(2, |order| order as i32),
        sorted[0].to_bits() as i32,
        (0.0..1.5).contains(&a) as i32 + 2 * (a..=b).contains(&1.5) as i32,
        a.is_normal() as i32 + 2 * (Some(a) == Some(b)) as i32,
    ]
}

fn floats_have_a_partial_and_a_total_order(device: &Device) -> Outcome {
    let sizes = [0.0, f32::MIN_POSITIVE, 1.5, f32::INFINITY, f32::NAN];
    let inputs = pairs(sizes.map(|size| [size, -size]).as_flattened());
    assert_as_in_rust!(&device.queue()?, orders: [f32; 2] => [i32; 5], inputs);
    Ok(())
}

#[device]
fn bytes(bytes: [u8; 4]) -> [f32; 5] {
    let half = f16::from_le_bytes([bytes[2], bytes[3]]);
    let (single, widened) = (f32::from_le_bytes(bytes), half.into());
    [
        single,
        widened,
        f32::from_be_bytes(bytes),
        single.to_be_bytes()[0].into(),
        half.to_le_bytes()[1] as i8 as f32,
    ]
}

fn floats_are_made_of_bytes(device: &Device) -> Outcome {
    let inputs = [0.0, -1.5, 0.1, 3e38, f32::INFINITY].map(f32::to_le_bytes);
    assert_as_in_rust!(&device.queue()?, bytes: [u8; 4] => [f32; 5], inputs);
    Ok(())
}

#[device]
fn literals(x: f32) -> [f64; 6] {
    let tenth = || 0.1;
    let mut later = None;
    for step in [0.1, 0.7] {
        later = Some(later.unwrap_or(0.3) + step * x);
    }
    let by_reference = &x;
    [
        (tenth() * x).into(),
        later.map_or(0.0, f64::from),
        (1..4).fold(0.1, |sum, k| sum + x / k as f32) as f64,
        // Nothing says what these are, so they are `f64`.
        [0.1, 0.2].iter().fold(0.0, |sum, term| sum + term) as f32 as f64,
        [0.1, 0.2].iter().map(|term| term * f64::from(x)).sum(),
        (0.1 * by_reference - by_reference / 3.0 + -by_reference).into(),
    ]
}

fn literals_take_their_type_through_closures_and_iterators(device: &Device) -> Outcome {
    needs_f64(device)?;
    assert_as_in_rust!(&device.queue()?, literals: f32 => [f64; 6], [0.0, 1.0, -7.3]);
    Ok(())
}
