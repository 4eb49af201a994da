//! Particles, fields on grids, and differential equations.

use kernarg::builtins::{barrier, global_id, group_id, local_id, local_index, shared};
use kernarg::{device, kernel};

use super::{Bench, GROUP, Inputs, groups, items, mix, pixels};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, doubles, bytes, .. } = inputs;
    case!(bench, Tuned, groups([6, 96, 384], [64, 4, 1]), stencil(384usize, x) -> [f32; 384 * 384 * 384]);
    case!(bench, Tuned, groups([4096 / 16, 4096 / 16], [16, 16]), hotspot(4096usize, x, other) -> [f32; 1 << 24]);
    let n = 1usize << 21;
    let atoms = &bench.floats::<[f32; 4]>(4 * n)?;
    let near = |at: usize| ((at + mix(at as u32) as usize % 256) % n) as u32;
    let neighbours = &bench.queue.upload(&Vec::from_iter((0..24 * n).map(near)))?;
    case!(bench, Tuned, items(n), lennard_jones(n, 24usize, neighbours, atoms) -> [[f32; 4]; n]);
    let n = 1usize << 16;
    case!(bench, Tuned, groups([n / GROUP], [GROUP]), nbody(n, atoms) -> [f32; 3 * n]);
    let (width, height, side) = (3000usize, 2000usize, 4096usize);
    case!(bench, HeldOut, pixels(width, height), boltzmann(width, height, 1.2f32, x) -> [f32; 9 * width * height]);
    case!(bench, HeldOut, pixels(side, side), wave(side, 0.2f32, x, x) -> [f32; side * side]);
    case!(bench, HeldOut, pixels(4096, 4096), jacobi(4096usize, doubles) -> [f64; 1 << 24]);
    case!(bench, HeldOut, pixels(6000, 4000), life(6000usize, 4000usize, bytes) -> [u8; 24_000_000]);
    case!(bench, HeldOut, items(1 << 20), lorenz(1usize << 20, 20usize, 0.002f32, x) -> [[f32; 3]; 1 << 20]);
    case!(bench, HeldOut, items(1 << 22), haversine(1usize << 22, 8usize, x, other) -> [f32; 1 << 22]);
    Ok(())
}

#[kernel(fast_math)]
fn stencil(n: usize, from: &[f32], to: &mut [f32]) {
    let (x, y, z) = (global_id(0), global_id(1), global_id(2));
    if x == 0 || y == 0 || z == 0 || x + 1 >= n || y + 1 >= n || z + 1 >= n {
        return;
    }
    let i = (z * n + y) * n + x;
    let mut around = from[i - 1] + from[i + 1];
    around += from[i - n] + from[i + n];
    around += from[i - n * n] + from[i + n * n];
    to[i] = from[i] * 0.4 + around * 0.1;
}

/// A step of heat flow on a chip, from a tile with a halo.
#[kernel(fast_math, group_size = [16, 16])]
fn hotspot(side: usize, heat: &[f32], power: &[f32], to: &mut [f32]) {
    let tile = shared::<[[f32; 18]; 18]>();
    let (left, top) = (group_id(0) * 16, group_id(1) * 16);
    for k in (local_index()..18 * 18).step_by(256) {
        let x = (left + k % 18).clamp(1, side) - 1;
        let y = (top + k / 18).clamp(1, side) - 1;
        tile[k / 18][k % 18] = heat[y * side + x];
    }
    barrier();
    let (x, y) = (local_id(0) + 1, local_id(1) + 1);
    let (i, t) = (global_id(1) * side + global_id(0), tile[y][x]);
    to[i] = t + 0.1
        * (power[i]
            + (tile[y - 1][x] + tile[y + 1][x] - 2.0 * t) * 0.3
            + (tile[y][x - 1] + tile[y][x + 1] - 2.0 * t) * 0.4
            + (80.0 - t) * 0.01);
}

/// Forces from a list of `count` neighbours for each atom.
#[kernel(fast_math)]
fn lennard_jones(
    n: usize,
    count: usize,
    neighbours: &[u32],
    atoms: &[[f32; 4]],
    forces: &mut [[f32; 4]],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (own, mut force) = (atoms[i], [0.0; 4]);
    for k in 0..count {
        let other = atoms[neighbours[k * n + i] as usize];
        let (dx, dy, dz) = (own[0] - other[0], own[1] - other[1], own[2] - other[2]);
        let square = 0.5 + dx * dx + dy * dy + dz * dz;
        if square < 1.5 {
            let inverse = 1.0 / square;
            let sixth = inverse * inverse * inverse;
            let push = inverse * sixth * (2.0 * sixth - 1.0) * other[3];
            force[0] += dx * push;
            force[1] += dy * push;
            force[2] += dz * push;
        }
    }
    forces[i] = force;
}

/// A body is its position and its mass.
#[kernel(fast_math, group_size = GROUP)]
fn nbody(n: usize, bodies: &[[f32; 4]], forces: &mut [f32]) {
    let tile = shared::<[[f32; 4]; GROUP]>();
    let i = global_id(0);
    let own = bodies[i];
    let (mut ax, mut ay, mut az) = (0.0, 0.0, 0.0);
    for start in (0..n).step_by(GROUP) {
        tile[local_id(0)] = bodies[start + local_id(0)];
        barrier();
        for other in tile.iter() {
            let (dx, dy, dz) = (other[0] - own[0], other[1] - own[1], other[2] - own[2]);
            let inverse = 1.0 / (0.01 + dx * dx + dy * dy + dz * dz).sqrt();
            let pull = other[3] * (inverse * inverse * inverse);
            (ax, ay, az) = (ax + dx * pull, ay + dy * pull, az + dz * pull);
        }
        barrier();
    }
    forces[3 * i] = ax;
    forces[3 * i + 1] = ay;
    forces[3 * i + 2] = az;
}

const EAST: [isize; 9] = [0, 1, 0, -1, 0, 1, -1, -1, 1];
const NORTH: [isize; 9] = [0, 0, 1, 0, -1, 1, 1, -1, -1];
const WEIGHTS: [f32; 9] = [16.0, 4.0, 4.0, 4.0, 4.0, 1.0, 1.0, 1.0, 1.0];

/// A step of a lattice Boltzmann fluid on a torus.
#[kernel(fast_math)]
fn boltzmann(width: usize, height: usize, omega: f32, from: &[f32], to: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let (mut f, mut density, mut u, mut v) = ([0.0; 9], 0.0, 0.0, 0.0);
    for q in 0..9 {
        let row = (y + height).wrapping_add_signed(-NORTH[q]) % height;
        let column = (x + width).wrapping_add_signed(-EAST[q]) % width;
        f[q] = from[(q * height + row) * width + column];
        density += f[q];
        u += EAST[q] as f32 * f[q];
        v += NORTH[q] as f32 * f[q];
    }
    let (u, v) = (u / density, v / density);
    for q in 0..9 {
        let along = 3.0 * (EAST[q] as f32 * u + NORTH[q] as f32 * v);
        let shape = 1.0 + along + 0.5 * along * along - 1.5 * (u * u + v * v);
        let balance = WEIGHTS[q] / 36.0 * density * shape;
        to[(q * height + y) * width + x] = f[q] + omega * (balance - f[q]);
    }
}

/// A step of the wave equation, of the fourth order in space.
#[kernel(fast_math)]
fn wave(side: usize, courant: f32, before: &[f32], now: &[f32], next: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x < 2 || y < 2 || x + 2 >= side || y + 2 >= side {
        return;
    }
    let i = y * side + x;
    let ring = |d: usize| now[i - d] + now[i + d] + now[i - d * side] + now[i + d * side];
    let curvature = (16.0 * ring(1) - ring(2) - 60.0 * now[i]) / 12.0;
    next[i] = 2.0 * now[i] - before[i] + courant * curvature;
}

#[kernel(fast_math)]
fn jacobi(side: usize, from: &[f64], to: &mut [f64]) {
    let (x, y) = (global_id(0), global_id(1));
    if (1..side - 1).contains(&x) && (1..side - 1).contains(&y) {
        let i = y * side + x;
        to[i] = 0.25
            * (from[i - 1] + from[i + 1] + from[i - side] + from[i + side] - from[side * side + i]);
    }
}

/// A step of Conway's game, on a torus.
#[kernel]
fn life(width: usize, height: usize, from: &[u8], to: &mut [u8]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let mut count = 0;
    for dy in [height - 1, 0, 1] {
        for dx in [width - 1, 0, 1] {
            count += from[(y + dy) % height * width + (x + dx) % width] & 1;
        }
    }
    to[y * width + x] = u8::from(count == 3 || count == 4 && from[y * width + x] & 1 == 1);
}

#[device]
fn slope([x, y, z]: [f32; 3]) -> [f32; 3] {
    [10.0 * (y - x), x * (28.0 - z) - y, x * y - 2.6666667 * z]
}

/// Runge-Kutta steps.
#[kernel(fast_math)]
fn lorenz(n: usize, steps: usize, h: f32, from: &[f32], to: &mut [[f32; 3]]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut p = [from[i], from[n + i], from[2 * n + i]];
    let ahead = |p: [f32; 3], k: [f32; 3], h: f32| std::array::from_fn(|d| p[d] + h * k[d]);
    for _ in 0..steps {
        let a = slope(p);
        let b = slope(ahead(p, a, h * 0.5));
        let c = slope(ahead(p, b, h * 0.5));
        let d = slope(ahead(p, c, h));
        p = std::array::from_fn(|k| p[k] + h / 6.0 * (a[k] + 2.0 * (b[k] + c[k]) + d[k]));
    }
    to[i] = p;
}

/// The distance to the nearest station on the globe.
#[kernel(fast_math)]
fn haversine(n: usize, count: usize, points: &[f32], stations: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (latitude, longitude) = (points[i], points[n + i]);
    let mut least = f32::MAX;
    for station in stations.chunks_exact(2).take(count) {
        let (a, b) = (
            ((station[0] - latitude) * 0.5).sin(),
            ((station[1] - longitude) * 0.5).sin(),
        );
        let h = a * a + latitude.cos() * station[0].cos() * b * b;
        least = least.min(12742.0 * h.sqrt().asin());
    }
    to[i] = least;
}
