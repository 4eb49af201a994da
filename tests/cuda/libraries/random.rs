//! cuRAND.

use std::ptr::null_mut;

use kernarg::ErrorKind::InvalidArgument;
use kernarg::Queue;
use kernarg_cuda_libs::sys::curand::{self, curandRngType_t};
use kernarg_cuda_libs::{Random, Real};
use kernarg_tests::{Outcome, assert_error, cases};

use super::found;
use crate::{device, on_gpu};

cases![on_gpu =>
    bits_are_those_of_the_generator_on_the_host,
    numbers_have_their_distributions,
    any_part_of_a_buffer_is_filled_and_nothing_else,
    a_graph_and_a_negative_deviation_are_refused,
];

fn bits_are_those_of_the_generator_on_the_host() -> Outcome {
    let device = device()?;
    let (random, mut wanted) = (found(Random::new(&device, 77))?, vec![0; 3000]);
    let (api, mut host) = (curand::load()?, null_mut());
    unsafe {
        api.curandCreateGeneratorHost(&mut host, curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10);
        api.curandSetPseudoRandomGeneratorSeed(host, 77);
        api.curandGenerate(host, wanted.as_mut_ptr(), wanted.len());
        api.curandDestroyGenerator(host);
    }
    // The stream goes on from one queue to another.
    let (first, second) = (device.queue()?, device.queue()?);
    let mut bits = first.zeros(3000)?;
    random.bits(&first, bits.slice_mut(..1001)?)?;
    random.bits(&second, bits.slice_mut(1001..)?)?;
    drop(random);
    assert_eq!(first.download(&bits)?, wanted);
    Ok(())
}

fn numbers_have_their_distributions() -> Outcome {
    fn check<T: Real + From<f32>>(queue: &Queue, random: &Random) -> Outcome {
        let mut values = queue.zeros::<T>((1 << 20) + 1)?;
        // The shares of the values that are at most each limit.
        let shares = |values: Vec<T>, limits: [f64; 4]| {
            limits.map(|limit| {
                values.iter().filter(|&&x| x.into() <= limit).count() as f64 / values.len() as f64
            })
        };
        random.uniform(queue, &mut values)?;
        let uniform = shares(queue.download(&values)?, [0.0, 0.25, 0.5, 1.0]);
        super::assert_close(&uniform, &[0.0, 0.25, 0.5, 1.0], 2e-3);
        assert_eq!([uniform[0], uniform[3]], [0.0, 1.0]);
        random.normal(queue, 3.0.into(), 2.0.into(), &mut values)?;
        let normal = shares(queue.download(&values)?, [-1.0, 1.0, 3.0, 5.0]);
        super::assert_close(&normal, &[0.02275, 0.15866, 0.5, 0.84134], 2e-3);
        Ok(())
    }
    let device = device()?;
    let (queue, random) = (device.queue()?, found(Random::new(&device, 1))?);
    check::<f32>(&queue, &random)?;
    check::<f64>(&queue, &random)
}

fn any_part_of_a_buffer_is_filled_and_nothing_else() -> Outcome {
    fn check<T: Real + From<f32>>(queue: &Queue, random: &Random) -> Outcome {
        for (start, len, is_normal) in (0..48).map(|case| (case % 4, case / 4 % 6, case >= 24)) {
            let mut values = queue.zeros::<T>(10)?;
            let part = values.slice_mut(start..start + len)?;
            match is_normal {
                true => random.normal(queue, 100.0.into(), 1.0.into(), part)?,
                false => random.uniform(queue, part)?,
            }
            let mut values: Vec<f64> = queue.download(&values)?.into_iter().map(T::into).collect();
            let mut part: Vec<_> = values
                .drain(start..start + len)
                .filter(|&x| x > 0.0)
                .collect();
            part.sort_by(f64::total_cmp);
            part.dedup();
            assert!(
                part.len() == len && values.iter().all(|&x| x == 0.0),
                "{len} from {start}: {part:?}"
            );
        }
        Ok(())
    }
    let device = device()?;
    let (queue, random) = (device.queue()?, found(Random::new(&device, 2))?);
    check::<f32>(&queue, &random)?;
    check::<f64>(&queue, &random)
}

fn a_graph_and_a_negative_deviation_are_refused() -> Outcome {
    let device = device()?;
    let (queue, random) = (device.queue()?, found(Random::new(&device, 3))?);
    let mut values = queue.zeros::<f32>(4)?;
    assert_error(
        queue.graph(|queue| random.uniform(queue, &mut values)),
        InvalidArgument,
        &["repeat"],
    );
    assert_error(
        random.normal(&queue, 0.0, -1.0, &mut values),
        InvalidArgument,
        &["-1"],
    );
    Ok(())
}
