//! Random kernels give on each device what they give as host code on `cpu`.

use kernarg::{Device, Grid, Queue, Runtime};
use kernarg_tests::{Outcome, skip};

use crate::samples::{GROUP, Kind, SAMPLES, SLOTS, Sample};

const ITEMS: usize = 4 * GROUP;

/// Words that are awkward as integers of each width and as floats, and some that are not.
fn input() -> Vec<u64> {
    let mut random = fastrand::Rng::with_seed(1);
    let integers = [0, 7, 15, 31, 63]
        .map(|bit| 1u64 << bit)
        .into_iter()
        .flat_map(|n| [n - 1, n, n.wrapping_neg()]);
    let floats = [
        0.5,
        -1.5,
        2.5,
        255.9,
        -129.0,
        65519.9,
        2147483648.0,
        -9.3e18,
        1.9e19,
        1e-40,
        1e-310,
        f64::INFINITY,
        f64::NAN,
    ];
    let floats = floats
        .into_iter()
        .flat_map(|x| [x.to_bits(), u64::from((x as f32).to_bits()) << 32]);
    let mut words: Vec<u64> = integers.chain(floats).collect();
    words.extend((0..60).map(|_| random.u64(..)));
    words.extend((0..10).map(|_| (random.f64() * 200.0 - 100.0).to_bits()));
    words
}

/// What each launch reported, and all that they wrote.
fn run(sample: &Sample, queue: &Queue, large: bool) -> Outcome<(Vec<Option<String>>, Vec<u64>)> {
    let (input, mut out) = (queue.upload(&input())?, queue.zeros::<u64>(ITEMS * SLOTS)?);
    let n = if large { (1 << 32) + 5 } else { 13 };
    // Which of several faults comes first is open, so items that may fault run one by one.
    let (launches, grid) = match sample.kind {
        Kind::Risky => (GROUP, Grid::items(1)),
        _ => (1, Grid::groups(ITEMS / GROUP, GROUP)),
    };
    let mut reports = Vec::new();
    for first in 0..launches {
        (sample.launch)(queue, grid, &input, &mut out, [first, n, 6])?;
        reports.push(queue.wait().err().map(|fault| fault.to_string()));
    }
    Ok((reports, queue.download(&out)?))
}

fn agree(device: &Device, kind: Kind) -> Outcome {
    if device.runtime() == Runtime::Cpu {
        return Err(skip("the others are compared with this device"));
    }
    let (queue, host) = (device.queue()?, crate::cpu()?.queue()?);
    let (mut faults, mut launches) = (0, 0);
    for (number, sample) in SAMPLES
        .iter()
        .filter(|sample| sample.kind == kind)
        .enumerate()
    {
        // A large argument takes a program of its own, with no 32-bit arithmetic.
        for large in [false, true]
            .into_iter()
            .take(if number % 4 == 0 { 2 } else { 1 })
        {
            let name = format!("{} (large: {large})", (sample.definition)().name());
            let (expected, found) = (run(sample, &host, large)?, run(sample, &queue, large)?);
            assert_eq!(found.0, expected.0, "{name}");
            let wrong = (0..ITEMS * SLOTS).find(|&at| found.1[at] != expected.1[at]);
            assert_eq!(
                wrong.map(|at| (at / SLOTS, at % SLOTS)),
                None,
                "item and slot, in {name}"
            );
            faults += expected.0.iter().flatten().count();
            launches += expected.0.len();
        }
    }
    assert!(
        faults < launches && (faults > 0) == (kind == Kind::Risky),
        "{faults} faults in {launches} launches"
    );
    Ok(())
}

pub fn random_kernels_compute_as_the_host_does(device: &Device) -> Outcome {
    agree(device, Kind::Alone)
}

pub fn random_kernels_fault_as_the_host_does(device: &Device) -> Outcome {
    agree(device, Kind::Risky)
}

pub fn random_kernels_exchange_as_the_host_does(device: &Device) -> Outcome {
    agree(device, Kind::Together)
}
