//! Workloads that were held back while the engine was tuned, to show how far its speed carries over.

use half::f16;
use kernarg::builtins::{barrier, global_id, group_id, lane_id, local_id, shared, subgroup_sum};
use kernarg::{Grid, device, kernel};
use rayon::prelude::*;

use super::classic::map;
use super::{Bench, Data, floats, random};
use crate::report::Result;

pub(super) fn run(bench: &mut Bench<'_>) -> Result {
    let workloads = [attention, halves, bodies, collatz, transposition, sparse];
    workloads.iter().try_for_each(|workload| workload(bench))
}

fn attention(bench: &mut Bench<'_>) -> Result {
    const WIDTH: usize = 64;
    /// Each query attends to the keys up to its own place. A key's value follows it in `cache`.
    #[kernel]
    fn attend(queries: &[f32], cache: &[f32], out: &mut [f32]) {
        let own = global_id(0);
        let (mut sums, mut total) = ([0.0f32; WIDTH], 0.0);
        for other in 0..own + 1 {
            let mut score = 0.0f32;
            for k in 0..WIDTH {
                score += queries[own * WIDTH + k] * cache[2 * other * WIDTH + k];
            }
            let weight = (score / 8.0).exp();
            total += weight;
            for k in 0..WIDTH {
                sums[k] += weight * cache[(2 * other + 1) * WIDTH + k];
            }
        }
        for k in 0..WIDTH {
            out[own * WIDTH + k] = sums[k] / total;
        }
    }
    let n = 512;
    let (a, b, outputs) = (floats(n * WIDTH), floats(2 * n * WIDTH), n * WIDTH);
    bench.compare(
        "causal attention, 512 × 64",
        Data { a, b, outputs },
        |queries, cache, out: &mut [f32]| {
            let rows = out.par_chunks_mut(WIDTH).zip(queries.par_chunks(WIDTH));
            rows.enumerate().for_each(|(own, (out, query))| {
                let (mut sums, mut total) = ([0.0; WIDTH], 0.0);
                for entry in cache.chunks(2 * WIDTH).take(own + 1) {
                    let (key, value) = entry.split_at(WIDTH);
                    let score: f32 = query.iter().zip(key).map(|(q, k)| q * k).sum();
                    let weight = (score / 8.0).exp();
                    total += weight;
                    sums.iter_mut()
                        .zip(value)
                        .for_each(|(sum, v)| *sum += weight * v);
                }
                out.iter_mut()
                    .zip(sums)
                    .for_each(|(out, sum)| *out = sum / total);
            });
        },
        |queue, queries, cache, out| attend::launch(queue, Grid::items(n), queries, cache, out),
    )
}

fn halves(bench: &mut Bench<'_>) -> Result {
    #[kernel(group_size = 128)]
    fn matvec(w: &[f16], x: &[f32], y: &mut [f32]) {
        let (row, mut sum) = (global_id(0) / 32, 0.0);
        for k in (lane_id()..x.len()).step_by(32) {
            sum += w[row * x.len() + k].to_f32() * x[k];
        }
        sum = subgroup_sum(sum);
        if lane_id() == 0 {
            y[row] = sum;
        }
    }
    let (outputs, n) = (2048, 1024);
    let (a, b) = (
        floats(outputs * n).into_iter().map(f16::from_f32).collect(),
        floats(n),
    );
    bench.compare(
        "matvec of f16 by subgroups, 2048 × 1024",
        Data { a, b, outputs },
        |w: &[f16], x, y| {
            let rows = y.par_iter_mut().zip(w.par_chunks(n));
            rows.for_each(|(y, w)| *y = w.iter().zip(x).map(|(w, x)| w.to_f32() * x).sum());
        },
        |queue, w, x, y| matvec::launch(queue, Grid::items(32 * outputs), w, x, y),
    )
}

fn bodies(bench: &mut Bench<'_>) -> Result {
    /// A body is its position and its mass.
    #[device]
    fn potential(own: [f64; 4], bodies: &[[f64; 4]]) -> f64 {
        let mut sum = 0.0;
        for j in 0..bodies.len() {
            let other = bodies[j];
            let (x, y, z) = (other[0] - own[0], other[1] - own[1], other[2] - own[2]);
            sum += other[3] / (x * x + y * y + z * z + 0.01).sqrt();
        }
        sum
    }
    #[kernel]
    fn potentials(bodies: &[[f64; 4]], out: &mut [f64]) {
        out[global_id(0)] = potential(bodies[global_id(0)], bodies);
    }
    let n = 1500;
    bench.compare(
        "n bodies in f64, 1500",
        Data::one(random(n, |rng| [(); 4].map(|()| rng.f64())), n),
        |bodies, _, out| {
            let pairs = out.par_iter_mut().zip(bodies);
            pairs.for_each(|(out, &own)| *out = potential(own, bodies));
        },
        |queue, bodies, _, out| potentials::launch(queue, Grid::items(n), bodies, out),
    )
}

fn collatz(bench: &mut Bench<'_>) -> Result {
    #[device]
    fn steps(start: u32) -> u32 {
        let (mut n, mut steps) = (start as u64, 0);
        while n > 1 {
            n = if n & 1 == 0 { n / 2 } else { 3 * n + 1 };
            steps += 1;
        }
        steps
    }
    #[kernel]
    fn collatz(x: &[u32], y: &mut [u32]) {
        y[global_id(0)] = steps(x[global_id(0)]);
    }
    let n = 1 << 17;
    bench.compare(
        "Collatz steps in u64, 2^17",
        Data::one(random(n, |rng| rng.u32(..1 << 20)), n),
        |x, _, y| map(x, y, steps),
        |queue, x, _, y| collatz::launch(queue, Grid::items(n), x, y),
    )
}

fn transposition(bench: &mut Bench<'_>) -> Result {
    const TILE: usize = 16;
    #[kernel(group_size = [TILE, TILE])]
    fn transpose(n: usize, from: &[f32], to: &mut [f32]) {
        let tile = shared::<[[f32; TILE + 1]; TILE]>();
        let (x, y) = (local_id(0), local_id(1));
        let (left, top) = (group_id(0) * TILE, group_id(1) * TILE);
        tile[y][x] = from[(top + y) * n + left + x];
        barrier();
        to[(left + y) * n + top + x] = tile[x][y];
    }
    let n = 1200;
    bench.compare(
        "transpose in tiles, 1200²",
        Data::one(floats(n * n), n * n),
        |from, _, to| {
            to.par_chunks_mut(n).enumerate().for_each(|(y, row)| {
                row.iter_mut()
                    .zip(from[y..].iter().step_by(n))
                    .for_each(|(to, from)| *to = *from);
            });
        },
        |queue, from, _, to| transpose::launch(queue, Grid::items([n, n]), n, from, to),
    )
}

fn sparse(bench: &mut Bench<'_>) -> Result {
    /// `graph` starts with where each node's edges start, and where the last one's end.
    #[device]
    fn around(node: usize, graph: &[u32], x: &[f32]) -> f32 {
        let mut sum = 0.0;
        for edge in graph[node] as usize..graph[node + 1] as usize {
            sum += x[graph[edge] as usize];
        }
        sum
    }
    #[kernel]
    fn spread(graph: &[u32], x: &[f32], y: &mut [f32]) {
        y[global_id(0)] = around(global_id(0), graph, x);
    }
    let (outputs, mut end) = (1 << 16, 0);
    let mut a = random(outputs + 1, |rng| {
        end += rng.u32(1..32);
        outputs as u32 + end
    });
    a.extend(random(end as usize, |rng| rng.u32(..outputs as u32)));
    let b = floats(outputs);
    bench.compare(
        "sums over a sparse graph, 2^16 nodes",
        Data { a, b, outputs },
        |graph, x, y| {
            let nodes = y.par_iter_mut().enumerate();
            nodes.for_each(|(node, y)| *y = around(node, graph, x));
        },
        |queue, graph, x, y| spread::launch(queue, Grid::items(outputs), graph, x, y),
    )
}
