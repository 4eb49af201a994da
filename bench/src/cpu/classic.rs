//! One workload of each classic kind.

use kernarg::builtins::{
    atomic_add, barrier, global_id, global_size, group_id, lane_id, local_id, shared, subgroup_id,
    subgroup_sum,
};
use kernarg::{Grid, device, kernel};
use rayon::prelude::*;

use super::{Bench, Data, floats, random};
use crate::report::Result;

const GROUP: usize = 256;
const TILE: usize = 16;
/// The elements that a thread of a plain loop takes at a time.
pub(super) const CHUNK: usize = 1 << 14;

pub(super) fn run(bench: &mut Bench<'_>) -> Result {
    let workloads = [
        axpy, waves, hashing, stencil, sums, histogram, fractal, product,
    ];
    workloads.iter().try_for_each(|workload| workload(bench))
}

/// `y[i] = f(x[i])`, in a form that rustc can vectorise.
pub(super) fn map<A: Copy + Sync, T: Send>(x: &[A], y: &mut [T], f: impl Fn(A) -> T + Sync) {
    let chunks = y.par_chunks_mut(CHUNK).zip(x.par_chunks(CHUNK));
    chunks.for_each(|(y, x)| y.iter_mut().zip(x).for_each(|(y, &x)| *y = f(x)));
}

fn axpy(bench: &mut Bench<'_>) -> Result {
    #[kernel]
    fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
        let i = global_id(0);
        y[i] += a * x[i];
    }
    let n = 1 << 21;
    bench.compare(
        "saxpy, 2^21",
        Data::one(floats(n), n),
        |x, _, y| {
            let chunks = y.par_chunks_mut(CHUNK).zip(x.par_chunks(CHUNK));
            chunks.for_each(|(y, x)| y.iter_mut().zip(x).for_each(|(y, x)| *y += 2.5 * x));
        },
        |queue, x, _, y| saxpy::launch(queue, Grid::items(n), 2.5, x, y),
    )
}

fn waves(bench: &mut Bench<'_>) -> Result {
    #[device]
    fn wave(x: f32) -> f32 {
        (-x * x).exp() * (10.0 * x).sin() + (2.0 + x).ln()
    }
    #[kernel]
    fn waves(x: &[f32], y: &mut [f32]) {
        y[global_id(0)] = wave(x[global_id(0)]);
    }
    let n = 1 << 19;
    bench.compare(
        "exp, sin and ln, 2^19",
        Data::one(floats(n), n),
        |x, _, y| map(x, y, wave),
        |queue, x, _, y| waves::launch(queue, Grid::items(n), x, y),
    )
}

fn hashing(bench: &mut Bench<'_>) -> Result {
    #[device]
    fn hash(key: u32) -> u32 {
        let (mut state, mut long) = (key, key as u64);
        for round in 0..8u32 {
            state = (state ^ state >> 15)
                .wrapping_mul(0x2c1b_3c6d)
                .rotate_left(13)
                ^ round;
            long = (long ^ long >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        }
        state ^ (long % 1_000_003) as u32
    }
    #[kernel]
    fn hashes(x: &[u32], y: &mut [u32]) {
        y[global_id(0)] = hash(x[global_id(0)]);
    }
    let n = 1 << 19;
    bench.compare(
        "hashes of 32 and 64 bits, 2^19",
        Data::one(random(n, |rng| rng.u32(..)), n),
        |x, _, y| map(x, y, hash),
        |queue, x, _, y| hashes::launch(queue, Grid::items(n), x, y),
    )
}

fn stencil(bench: &mut Bench<'_>) -> Result {
    #[kernel]
    fn relax(n: usize, from: &[f32], to: &mut [f32]) {
        let (x, y) = (global_id(0), global_id(1));
        if x > 0 && y > 0 && x + 1 < n && y + 1 < n {
            let i = y * n + x;
            to[i] = 0.25 * (from[i - 1] + from[i + 1] + from[i - n] + from[i + n]);
        }
    }
    let n = 1024;
    bench.compare(
        "stencil, 5 points, 1024²",
        Data::one(floats(n * n), n * n),
        |from, _, to| {
            let rows = to
                .par_chunks_mut(n)
                .skip(1)
                .zip(from.par_windows(3 * n).step_by(n));
            rows.for_each(|(to, from)| {
                let (above, own, below) = (&from[..n], &from[n..][..n], &from[2 * n..][..n]);
                for (x, to) in (1..n - 1).zip(&mut to[1..]) {
                    *to = 0.25 * (own[x - 1] + own[x + 1] + above[x] + below[x]);
                }
            });
        },
        |queue, from, _, to| relax::launch(queue, Grid::items([n, n]), n, from, to),
    )
}

fn sums(bench: &mut Bench<'_>) -> Result {
    #[kernel(group_size = GROUP)]
    fn sum(x: &[f32], sums: &mut [f32]) {
        let partial = shared::<[f32; GROUP / 32]>();
        let sum = subgroup_sum(x[global_id(0)]);
        if lane_id() == 0 {
            partial[subgroup_id()] = sum;
        }
        barrier();
        if local_id(0) == 0 {
            let mut total = 0.0;
            for i in 0..GROUP / 32 {
                total += partial[i];
            }
            sums[group_id(0)] = total;
        }
    }
    let n = 1 << 21;
    bench.compare(
        "sums by subgroups and a barrier, 2^21",
        Data::one(floats(n), n / GROUP),
        |x, _, sums| {
            let groups = sums.par_iter_mut().zip(x.par_chunks(GROUP));
            groups.for_each(|(sum, x)| *sum = x.iter().sum());
        },
        |queue, x, _, sums| sum::launch(queue, Grid::items(n), x, sums),
    )
}

fn histogram(bench: &mut Bench<'_>) -> Result {
    #[kernel(group_size = GROUP)]
    fn count(x: &[u8], bins: &mut [u32]) {
        let own = shared::<[u32; 256]>();
        for i in (global_id(0)..x.len()).step_by(global_size(0)) {
            atomic_add(&mut own[x[i] as usize], 1);
        }
        barrier();
        atomic_add(&mut bins[local_id(0)], own[local_id(0)]);
    }
    let n = 1 << 22;
    bench.compare(
        "histogram with atomics, 2^22",
        Data::one(random(n, |rng| rng.u8(..)), 256),
        |x, _, bins: &mut [u32]| {
            let count = |mut own: [u32; 256], x: &[u8]| {
                x.iter().for_each(|&x| own[x as usize] += 1);
                own
            };
            let add = |a: [u32; 256], b: [u32; 256]| std::array::from_fn(|n| a[n] + b[n]);
            let all = x
                .par_chunks(CHUNK)
                .fold(|| [0; 256], count)
                .reduce(|| [0; 256], add);
            bins.iter_mut()
                .zip(all)
                .for_each(|(bin, more)| *bin += more);
        },
        |queue, x, _, bins| count::launch(queue, Grid::groups(64, GROUP), x, bins),
    )
}

fn fractal(bench: &mut Bench<'_>) -> Result {
    #[device]
    fn escape(column: usize, row: usize, scale: f32) -> u32 {
        let (a, b) = (column as f32 * scale - 2.0, row as f32 * scale - 1.25);
        let (mut x, mut y, mut turns) = (0.0, 0.0, 0);
        while turns < 200 && x * x + y * y <= 4.0 {
            (x, y) = (x * x - y * y + a, 2.0 * x * y + b);
            turns += 1;
        }
        turns
    }
    #[kernel]
    fn mandelbrot(n: usize, turns: &mut [u32]) {
        let (x, y) = (global_id(0), global_id(1));
        turns[y * n + x] = escape(x, y, 2.5 / n as f32);
    }
    let n = 400;
    bench.compare(
        "Mandelbrot set, 400²",
        Data::one(vec![0u8], n * n),
        |_, _, turns| {
            turns.par_chunks_mut(n).enumerate().for_each(|(y, row)| {
                for (x, turns) in row.iter_mut().enumerate() {
                    *turns = escape(x, y, 2.5 / n as f32);
                }
            });
        },
        |queue, _, _, turns| mandelbrot::launch(queue, Grid::items([n, n]), n, turns),
    )
}

fn product(bench: &mut Bench<'_>) -> Result {
    #[kernel(group_size = [TILE, TILE])]
    fn matmul(n: usize, a: &[f32], b: &[f32], c: &mut [f32]) {
        let tile_a = shared::<[[f32; TILE]; TILE]>();
        let tile_b = shared::<[[f32; TILE]; TILE]>();
        let (x, y, column, row) = (local_id(0), local_id(1), global_id(0), global_id(1));
        let mut sum = 0.0;
        for start in (0..n).step_by(TILE) {
            tile_a[y][x] = a[row * n + start + x];
            tile_b[y][x] = b[(start + y) * n + column];
            barrier();
            for k in 0..TILE {
                sum += tile_a[y][k] * tile_b[k][x];
            }
            barrier();
        }
        c[row * n + column] = sum;
    }
    let n = 384;
    let (a, b, outputs) = (floats(n * n), floats(n * n), n * n);
    bench.compare(
        "matmul in tiles, 384²",
        Data { a, b, outputs },
        |a, b, c| {
            c.par_chunks_mut(n).zip(a.par_chunks(n)).for_each(|(c, a)| {
                c.fill(0.0);
                for (a, b) in a.iter().zip(b.chunks(n)) {
                    c.iter_mut().zip(b).for_each(|(c, b)| *c += a * b);
                }
            });
        },
        |queue, a, b, c| matmul::launch(queue, Grid::items([n, n]), n, a, b, c),
    )
}
