//! Random kernels give on each device what they give as plain Rust.

use kernarg::{Device, Grid, Queue};
use kernarg_tests::Outcome;

use crate::host::{self, Panic};
use crate::samples::{GROUP, Kind, SAMPLES, SLOTS, Sample};

const ITEMS: usize = 4 * GROUP;
/// The kernels' argument `m`.
const M: usize = 6;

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
fn on_device(sample: &Sample, queue: &Queue, n: usize) -> Outcome<(Vec<Option<String>>, Vec<u64>)> {
    let (input, mut out) = (queue.upload(&input())?, queue.zeros::<u64>(ITEMS * SLOTS)?);
    // Which of several faults comes first is open, so items that may fault run one by one.
    let (launches, grid) = match sample.kind {
        Kind::Risky => (GROUP, Grid::items(1)),
        _ => (1, Grid::groups(ITEMS / GROUP, GROUP)),
    };
    let mut reports = Vec::new();
    for first in 0..launches {
        (sample.launch)(queue, grid, &input, &mut out, [first, n, M])?;
        reports.push(queue.wait().err().map(|fault| fault.to_string()));
    }
    Ok((reports, queue.download(&out)?))
}

/// The same in plain Rust. There `global_id` is zero, so an item is told its number as `first`.
fn in_rust(sample: &Sample, n: usize) -> (Vec<Option<Panic>>, Vec<u64>) {
    let (input, mut out) = (input(), vec![0; ITEMS * SLOTS]);
    let mut run = |item| (sample.plain)(&input, &mut out, item, n, M);
    let panics = match sample.kind {
        Kind::Risky => Vec::from_iter((0..GROUP).map(|item| host::panic_of(|| run(item)))),
        _ => {
            for first in (0..ITEMS).step_by(GROUP) {
                host::run_group(|item| run(first + item));
            }
            vec![None]
        }
    };
    (panics, out)
}

/// Whether `fault` has the line of `panic`, and for a bad index, its numbers.
fn corresponds(fault: &str, panic: &Panic) -> bool {
    // Some of the standard library's panics give a line of its own.
    let place = (panic.file.ends_with("random_functions.rs"))
        .then(|| format!("random_kernels.rs:{}:", panic.line));
    let cause = (panic.message)
        .strip_prefix("index out of bounds: the len is ")
        .and_then(|numbers| numbers.split_once(" but the index is "))
        .map(|(length, index)| format!("index {index} is out of range for length {length}"));
    place.iter().chain(&cause).all(|part| fault.contains(part))
}

fn agree(device: &Device, kind: Kind) -> Outcome {
    let queue = device.queue()?;
    let (mut faults, mut launches) = (0, 0);
    for (number, sample) in SAMPLES
        .iter()
        .filter(|sample| sample.kind == kind)
        .enumerate()
    {
        // A large argument takes a program of its own, with no 32-bit arithmetic.
        for n in [13, (1 << 32) + 5]
            .into_iter()
            .take(if number % 4 == 0 { 2 } else { 1 })
        {
            let name = format!("{} with n = {n}", (sample.definition)().name());
            let (panics, expected) = in_rust(sample, n);
            let (reports, found) = on_device(sample, &queue, n)?;
            for (launch, outcomes) in reports.iter().zip(&panics).enumerate() {
                let same = match outcomes {
                    (Some(fault), Some(panic)) => corresponds(fault, panic),
                    (fault, panic) => fault.is_none() && panic.is_none(),
                };
                assert!(same, "launch {launch} of {name}: {outcomes:?}");
            }
            let wrong = (0..ITEMS * SLOTS).find(|&at| found[at] != expected[at]);
            assert_eq!(
                wrong.map(|at| (at / SLOTS, at % SLOTS)),
                None,
                "item and slot, in {name}"
            );
            faults += panics.iter().flatten().count();
            launches += panics.len();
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
