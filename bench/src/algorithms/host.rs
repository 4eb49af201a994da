//! The `cpu` device beside what a user would write with rayon.

use std::time::Instant;

use kernarg::{Queue, Runtime};
use kernarg_algorithms::{exclusive_sum, sort, sum};
use rayon::prelude::*;

use crate::report::{Contender, Effort, Report, Result};

const EFFORT: Effort = Effort {
    rounds: 11,
    operations: 1,
};

/// The elements that a thread scans at a time.
const CHUNK: usize = 1 << 15;

pub fn run(report: &mut Report) -> Result {
    let device = Runtime::Cpu.devices()?.remove(0);
    report.note(format!(
        "algorithms on {}, {} cores",
        device.name(),
        device.properties().compute_units
    ));
    for (size, len) in [("2²⁴", 1 << 24), ("2²⁰", 1 << 20)] {
        let mut random = fastrand::Rng::with_seed(1);
        compare(
            report,
            &device.queue()?,
            size,
            &Vec::from_iter((0..len).map(|_| random.u32(..))),
        )?;
    }
    Ok(())
}

fn total(x: &[u32]) -> u32 {
    x.iter().fold(0, |sum, &x| sum.wrapping_add(x))
}

fn scan(x: &[u32], y: &mut [u32], mut sum: u32) {
    for (y, &x) in y.iter_mut().zip(x) {
        (*y, sum) = (sum, sum.wrapping_add(x));
    }
}

fn parallel_sum(x: &[u32]) -> u32 {
    x.par_chunks(CHUNK)
        .map(total)
        .reduce(|| 0, u32::wrapping_add)
}

fn parallel_scan(x: &[u32], y: &mut [u32]) {
    let totals = Vec::from_par_iter(x.par_chunks(CHUNK).map(total));
    let mut starts = vec![0; totals.len()];
    scan(&totals, &mut starts, 0);
    (x.par_chunks(CHUNK), y.par_chunks_mut(CHUNK), starts)
        .into_par_iter()
        .for_each(|(x, y, start)| scan(x, y, start));
}

fn compare(report: &mut Report, queue: &Queue, size: &str, data: &[u32]) -> Result {
    let (x, mut y, mut own) = (queue.upload(data)?, queue.zeros(data.len())?, data.to_vec());
    let agree = |work: &str, do_agree: bool| {
        if do_agree {
            Ok(())
        } else {
            Err(format!("{work}: the results differ"))
        }
    };

    // One short call would mostly show whose threads had run last, and so were still awake.
    let effort = Effort {
        operations: (1 << 24) / data.len(),
        ..EFFORT
    };
    agree("sum", sum(queue, &x)? == parallel_sum(data))?;
    let by_rayon = Contender::repeated("rayon", effort, || {
        std::hint::black_box(parallel_sum(data));
        Ok(())
    });
    report.compare(
        &format!("sum, {size}"),
        effort,
        vec![
            by_rayon,
            Contender::repeated("cpu", effort, || Ok(sum(queue, &x).map(drop)?)),
        ],
    )?;

    let by_rayon = Contender::repeated("rayon", effort, || {
        parallel_scan(data, &mut own);
        Ok(())
    });
    let on_device = Contender::repeated("cpu", effort, || {
        Ok(exclusive_sum(queue, &x, &mut y).and_then(|()| queue.wait())?)
    });
    report.compare(
        &format!("exclusive sum, {size}"),
        effort,
        vec![by_rayon, on_device],
    )?;
    agree("exclusive sum", queue.download(&y)? == own)?;

    let by_rayon = Contender::timed("rayon", || {
        own.copy_from_slice(data);
        let start = Instant::now();
        own.par_sort_unstable();
        Ok(start.elapsed())
    });
    let on_device = Contender::timed("cpu", || {
        queue.copy(&x, &mut y).and_then(|()| queue.wait())?;
        let start = Instant::now();
        sort(queue, &mut y).and_then(|()| queue.wait())?;
        Ok(start.elapsed())
    });
    report.compare(&format!("sort, {size}"), EFFORT, vec![by_rayon, on_device])?;
    Ok(agree("sort", queue.download(&y)? == own)?)
}
