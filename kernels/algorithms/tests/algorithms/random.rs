//! Philox and its distributions.

use half::{bf16, f16};
use kernarg::builtins::{Float, global_id};
use kernarg::{Device, Grid, In, Out, Queue, Runtime, kernel};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::*;

cases![each_device => published_vectors_are_matched, fills_are_the_draws_of_the_host, normal_numbers_are_those_of_the_cpu_device];
cases![distributions_have_their_moments];

/// The counter, the key and the result of the known-answer tests of Random123, by D. E. Shaw Research.
const VECTORS: [([u32; 4], [u32; 2], [u32; 4]); 3] = [
    (
        [0; 4],
        [0; 2],
        [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8],
    ),
    (
        [!0; 4],
        [!0; 2],
        [0x408f_276d, 0x41c8_3b0e, 0xa20b_c7c6, 0x6d54_51fd],
    ),
    (
        [0x243f_6a88, 0x85a3_08d3, 0x1319_8a2e, 0x0370_7344],
        [0xa409_3822, 0x299f_31d0],
        [0xd16c_fe09, 0x94fd_cceb, 0x5001_e420, 0x2412_6ea1],
    ),
];

#[kernel]
fn draw(inputs: &[[u64; 3]], out: &mut [[u32; 4]]) {
    let [draw, stream, seed] = inputs[global_id(0)];
    out[global_id(0)] = Philox::new(seed).stream(stream).bits(draw);
}

fn published_vectors_are_matched(device: &Device) -> Outcome {
    let inputs = VECTORS.map(|(counter, key, _)| {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&[&counter[..], &key].concat()))
    });
    let mut found = [[0; 4]; 3];
    draw::launch(
        &device.queue()?,
        Grid::items(3),
        In(&inputs),
        Out(&mut found),
    )?;
    assert_eq!(found, VECTORS.map(|(.., result)| result));
    Ok(())
}

fn draws<T>(len: usize, draw: impl Fn(u64) -> [T; 4]) -> Vec<T> {
    Vec::from_iter((0..).flat_map(draw).take(len))
}

fn fills_are_the_draws_of_the_host(device: &Device) -> Outcome {
    fn check_uniform<T: Float>(queue: &Queue, len: usize, random: Philox) -> Outcome {
        let mut y = Placed::blank(queue, len)?;
        let expected = draws(len, |n| random.uniform::<T>(n));
        fill_uniform(queue, y.get_mut(), random)?;
        assert!(expected.iter().all(|&x| T::ZERO <= x && x < T::ONE));
        y.assert_is(queue, &expected)
    }
    let (queue, random) = (&device.queue()?, Philox::new(9).stream(4));
    for len in [0, 1, 7, 510, 4099] {
        let mut y = Placed::blank(queue, len)?;
        fill_bits(queue, y.get_mut(), random.skip(3))?;
        y.assert_is(queue, &draws(len, |n| random.bits::<i64>(n + 3)))?;
        check_uniform::<f32>(queue, len, random)?;
        check_uniform::<bf16>(queue, len, random)?;
    }
    Ok(())
}

fn normal<T: Float>(device: &Device, len: usize) -> Outcome<Vec<T>> {
    let queue = &device.queue()?;
    let mut y = Placed::blank(queue, len)?;
    fill_normal(
        queue,
        y.get_mut(),
        Philox::new(11),
        T::ONE,
        T::from_f32(2.0),
    )?;
    y.download(queue)
}

fn normal_numbers_are_those_of_the_cpu_device(device: &Device) -> Outcome {
    fn check<T: Float>(device: &Device, tolerance: f64) -> Outcome {
        let found = normal::<T>(device, 4099)?;
        assert_same(&found, &normal::<T>(&Runtime::Cpu.devices()?[0], 4099)?);
        let on_host = draws(4099, |n| Philox::new(11).normal::<T>(n));
        assert!(found.iter().zip(on_host).all(|(found, x)| {
            (found.cast::<f64>() - 2.0 * x.cast::<f64>() - 1.0).abs() < tolerance
        }));
        Ok(())
    }
    check::<f32>(device, 1e-5)?;
    if device.properties().f64 {
        check::<f64>(device, 1e-13)
    } else {
        Ok(())
    }
}

fn distributions_have_their_moments() -> Outcome {
    // Each is allowed five standard errors.
    fn check<T: Float>(x: &[T], mean: f64, deviation: f64, kurtosis: f64) {
        let moment = |power| {
            x.iter()
                .map(|x| ((x.cast::<f64>() - mean) / deviation).powi(power))
                .sum::<f64>()
                / x.len() as f64
        };
        let beside = x
            .windows(2)
            .map(|x| (x[0].cast::<f64>() - mean) * (x[1].cast::<f64>() - mean))
            .sum::<f64>();
        let correlation = beside / x.len() as f64 / deviation.powi(2);
        for (found, expected, spread) in [
            (moment(1), 0.0, 1.0),
            (moment(2), 1.0, 1.5),
            (moment(3), 0.0, 4.0),
            (moment(4), kurtosis, 10.0),
            (correlation, 0.0, 1.0),
        ] {
            assert!(
                (found - expected).abs() < 5.0 * spread / (x.len() as f64).sqrt(),
                "{found} for {expected}"
            );
        }
    }
    let (cpu, len, random) = (&Runtime::Cpu.devices()?[0], 200_000, Philox::new(1));
    check(&normal::<f32>(cpu, len)?, 1.0, 2.0, 3.0);
    check(&normal::<f64>(cpu, len)?, 1.0, 2.0, 3.0);
    check(&normal::<f16>(cpu, len)?, 1.0, 2.0, 3.0);
    check(
        &draws(len, |n| random.uniform::<f32>(n)),
        0.5,
        12f64.sqrt().recip(),
        1.8,
    );
    check(
        &draws(len, |n| random.uniform::<f64>(n)),
        0.5,
        12f64.sqrt().recip(),
        1.8,
    );
    check(
        &draws(len, |n| random.uniform::<f16>(n)),
        0.5,
        12f64.sqrt().recip(),
        1.8,
    );
    Ok(())
}
