//! cuFFT.

use std::f64::consts::TAU;

use kernarg::ErrorKind::{InvalidArgument, OutOfRange};
use kernarg::{Buffer, Queue};
use kernarg_cuda_libs::{Direction, Fft, Real, RealFft};
use kernarg_tests::{Outcome, assert_error, cases};

use super::{assert_close, found, numbers};
use crate::{device, on_gpu};

cases![on_gpu =>
    transforms_match_their_definition,
    bad_shapes_and_buffers_are_refused,
    a_graph_keeps_the_plan,
];

/// The transforms of the arrays of `shape` in `data`, whose complex numbers are pairs.
fn dft(shape: &[usize], sign: f64, data: &[f64]) -> Vec<f64> {
    let points: usize = shape.iter().product();
    let turns = |mut j: usize, mut k: usize| {
        let each = shape.iter().rev().map(|&n| {
            let turn = (j % n * (k % n) % n) as f64 / n as f64;
            (j, k) = (j / n, k / n);
            turn
        });
        each.sum::<f64>()
    };
    let term = |array: &[f64], k| {
        (array.chunks(2).enumerate()).fold([0.0; 2], |[re, im], (j, x)| {
            let (sin, cos) = (sign * TAU * turns(j, k)).sin_cos();
            [re + x[0] * cos - x[1] * sin, im + x[0] * sin + x[1] * cos]
        })
    };
    (data
        .chunks(2 * points)
        .flat_map(|array| (0..points).flat_map(move |k| term(array, k))))
    .collect()
}

fn transforms_match_their_definition() -> Outcome {
    fn check<T: Real>(queue: &Queue, of: fn(f64) -> T, tolerance: f64) -> Outcome {
        let upload = |values: &[f64]| queue.upload(&Vec::from_iter(values.iter().copied().map(of)));
        let holds = |buffer: &Buffer<T>, wanted: &[f64]| {
            let seen = Vec::from_iter(queue.download(buffer)?.into_iter().map(T::into));
            assert_close(&seen, wanted, tolerance);
            Outcome::Ok(())
        };
        for (shape, batch) in [
            (&[64][..], 3),
            (&[131], 2),
            (&[1], 2),
            (&[6, 9], 2),
            (&[3, 1, 4], 1),
            (&[4, 5, 6], 2),
        ] {
            let (points, last) = (shape.iter().product::<usize>(), shape[shape.len() - 1]);
            let (fft, values) = (
                found(Fft::<T>::new(queue.device(), shape, batch))?,
                numbers(0, 2 * points * batch),
            );
            let (mut input, mut output) = (upload(&values)?, queue.zeros::<T>(values.len())?);
            fft.run(queue, Direction::Forward, input.cast()?, output.cast_mut()?)?;
            holds(&output, &dft(shape, -1.0, &values))?;
            fft.run_in_place(queue, Direction::Inverse, input.cast_mut()?)?;
            holds(&input, &dft(shape, 1.0, &values))?;

            let (fft, values) = (
                RealFft::<T>::new(queue.device(), shape, batch)?,
                numbers(1, points * batch),
            );
            let whole = dft(
                shape,
                -1.0,
                &Vec::from_iter(values.iter().flat_map(|&x| [x, 0.0])),
            );
            let half = Vec::from_iter(
                whole
                    .chunks(2 * last)
                    .flat_map(|row| &row[..2 * (last / 2 + 1)])
                    .copied(),
            );
            let (mut signal, mut spectrum) =
                (upload(&values)?, queue.zeros::<T>(2 * fft.spectrum_len())?);
            fft.forward(queue, &signal, spectrum.cast_mut()?)?;
            holds(&spectrum, &half)?;
            holds(&signal, &values)?;
            fft.inverse(queue, spectrum.cast_mut()?, &mut signal)?;
            holds(
                &signal,
                &Vec::from_iter(values.iter().map(|x| x * points as f64)),
            )?;
        }
        Ok(())
    }
    let queue = device()?.queue()?;
    check(&queue, |x| x as f32, 1e-4)?;
    check(&queue, |x| x, 1e-12)
}

fn bad_shapes_and_buffers_are_refused() -> Outcome {
    let device = device()?;
    let (queue, fft) = (
        device.queue()?,
        found(RealFft::<f32>::new(&device, &[8], 1))?,
    );
    let (signal, mut spectrum) = (queue.zeros::<f32>(9)?, queue.zeros(5)?);
    for (refused, text) in [
        (
            fft.forward(&queue, &signal, &mut spectrum),
            "`signal` has 9 elements, but must have 8",
        ),
        (
            fft.forward(&queue, signal.slice(..8)?, spectrum.slice_mut(1..)?),
            "`spectrum` has 4",
        ),
        (
            fft.forward(&queue, signal.slice(1..)?, &mut spectrum),
            "aligned to 8 bytes",
        ),
        (
            RealFft::<f32>::new(&device, &[], 1).map(drop),
            "one to three axes",
        ),
        (Fft::<f32>::new(&device, &[4, 0], 1).map(drop), "[4, 0]"),
    ] {
        assert_error(refused, InvalidArgument, &[text]);
    }
    assert_error(
        Fft::<f64>::new(&device, &[1 << 40, 1 << 40], 1),
        OutOfRange,
        &[],
    );
    Ok(())
}

fn a_graph_keeps_the_plan() -> Outcome {
    // A prime, whose transform takes a workspace.
    let (queue, points) = (device()?.queue()?, 10_007);
    let fft = found(Fft::<f64>::new(queue.device(), &[points], 1))?;
    let values = numbers(0, 2 * points);
    let mut data = queue.upload(&values)?;
    let mut graph = queue.graph(|queue| {
        let mut spectrum = queue.zeros(points)?;
        fft.run(queue, Direction::Forward, data.cast()?, &mut spectrum)?;
        fft.run(queue, Direction::Inverse, &spectrum, data.cast_mut()?)
    })?;
    drop(fft);
    (0..2).try_for_each(|_| graph.replay((&mut data,)))?;
    let scaled = queue
        .download(&data)?
        .into_iter()
        .map(|x| x / (points * points) as f64);
    assert_close(&Vec::from_iter(scaled), &values, 1e-12);
    Ok(())
}
