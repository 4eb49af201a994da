//! Parts of a language model's step.

use kernarg::builtins::{barrier, global_id, group_id, local_id, shared, subgroup_sum};
use kernarg::{Grid, device, kernel};
use rayon::prelude::*;

use super::{Bench, Data, floats, random};
use crate::report::{Effort, Result};

const GROUP: usize = 128;

pub(super) fn run(bench: &mut Bench<'_>) -> Result {
    let workloads = [matvec, quantised, softmax, small];
    workloads.iter().try_for_each(|workload| workload(bench))
}

fn matvec(bench: &mut Bench<'_>) -> Result {
    #[kernel]
    fn matvec(w: &[f32], x: &[f32], y: &mut [f32]) {
        let (row, mut sum) = (global_id(0), 0.0);
        for k in 0..x.len() {
            sum += w[row * x.len() + k] * x[k];
        }
        y[row] = sum;
    }
    let (outputs, n) = (3072, 768);
    let (a, b) = (floats(outputs * n), floats(n));
    bench.compare(
        "matvec, an item to a row, 3072 × 768",
        Data { a, b, outputs },
        |w, x, y| {
            let rows = y.par_iter_mut().zip(w.par_chunks(n));
            rows.for_each(|(y, w)| *y = w.iter().zip(x).map(|(w, x)| w * x).sum());
        },
        |queue, w, x, y| matvec::launch(queue, Grid::items(outputs), w, x, y),
    )
}

fn quantised(bench: &mut Bench<'_>) -> Result {
    #[kernel]
    fn matvec(w: &[i8], x: &[i8], y: &mut [i32]) {
        let (row, mut sum) = (global_id(0), 0);
        for k in 0..x.len() {
            sum += w[row * x.len() + k] as i32 * x[k] as i32;
        }
        y[row] = sum;
    }
    let (outputs, n) = (4096, 1024);
    let [a, b] = [outputs * n, n].map(|count| random(count, |rng| rng.i8(..)));
    bench.compare(
        "matvec of i8, 4096 × 1024",
        Data { a, b, outputs },
        |w, x, y| {
            let product = |(&w, &x): (&i8, &i8)| i32::from(w) * i32::from(x);
            let rows = y.par_iter_mut().zip(w.par_chunks(n));
            rows.for_each(|(y, w)| *y = w.iter().zip(x).map(product).sum());
        },
        |queue, w, x, y| matvec::launch(queue, Grid::items(outputs), w, x, y),
    )
}

fn softmax(bench: &mut Bench<'_>) -> Result {
    /// The greatest or the sum of the group's values.
    #[device]
    fn combined<const SUMS: bool>(own: f32) -> f32 {
        let (all, i) = (shared::<[f32; GROUP]>(), local_id(0));
        all[i] = own;
        let mut half = GROUP / 2;
        while half > 0 {
            barrier();
            if i < half {
                let (a, b) = (all[i], all[i + half]);
                all[i] = if SUMS { a + b } else { a.max(b) };
            }
            half /= 2;
        }
        barrier();
        all[0]
    }
    #[kernel(group_size = GROUP)]
    fn softmax(n: usize, x: &[f32], y: &mut [f32]) {
        let (first, mut most, mut sum) = (group_id(0) * n, f32::MIN, 0.0);
        for k in (local_id(0)..n).step_by(GROUP) {
            most = most.max(x[first + k]);
        }
        most = combined::<false>(most);
        for k in (local_id(0)..n).step_by(GROUP) {
            y[first + k] = (x[first + k] - most).exp();
            sum += y[first + k];
        }
        sum = combined::<true>(sum);
        for k in (local_id(0)..n).step_by(GROUP) {
            y[first + k] /= sum;
        }
    }
    let (rows, n) = (512, 1000);
    bench.compare(
        "softmax, a group to a row, 512 × 1000",
        Data::one(floats(rows * n), rows * n),
        |x, _, y: &mut [f32]| {
            y.par_chunks_mut(n).zip(x.par_chunks(n)).for_each(|(y, x)| {
                let most = x.iter().copied().fold(f32::MIN, f32::max);
                y.iter_mut().zip(x).for_each(|(y, x)| *y = (x - most).exp());
                let sum: f32 = y.iter().sum();
                y.iter_mut().for_each(|y| *y /= sum);
            });
        },
        |queue, x, _, y| softmax::launch(queue, Grid::groups(rows, GROUP), n, x, y),
    )
}

/// So little work that a plain loop is fastest on one thread.
fn small(bench: &mut Bench<'_>) -> Result {
    #[kernel(group_size = 32)]
    fn rmsnorm(x: &[f32], weights: &[f32], y: &mut [f32]) {
        let mut squares = 0.0f32;
        for k in (local_id(0)..x.len()).step_by(32) {
            squares += x[k] * x[k];
        }
        let size = (subgroup_sum(squares) / x.len() as f32 + 1e-5).sqrt();
        for k in (local_id(0)..x.len()).step_by(32) {
            y[k] = weights[k] * x[k] / size;
        }
    }
    let (outputs, usual) = (768, bench.effort);
    let (a, b) = (floats(outputs), floats(outputs));
    bench.effort = Effort {
        operations: 1000,
        ..usual
    };
    let outcome = bench.compare(
        "rmsnorm, 768, a small launch",
        Data { a, b, outputs },
        |x, weights, y| {
            let squares: f32 = x.iter().map(|x| x * x).sum();
            let size = (squares / x.len() as f32 + 1e-5).sqrt();
            for ((y, x), weight) in y.iter_mut().zip(x).zip(weights) {
                *y = weight * x / size;
            }
        },
        |queue, x, weights, y| rmsnorm::launch(queue, Grid::items(32), x, weights, y),
    );
    bench.effort = usual;
    outcome
}
