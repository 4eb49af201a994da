//! The kernels in Rust. `reference.cu` has the same ones, line for line.
//!
//! Each is safe to launch with `CHECKED`. Without, its buffers must cover the grid.

use kernarg::builtins::{
    Value, barrier, global_id, global_size, group_id, lane_id, local_id, shared, subgroup_id,
    subgroup_sum,
};
use kernarg::{device, kernel};

pub const GROUP: usize = 256;
pub const TILE: usize = 32;
/// The rows of a tile that are transposed at once.
pub const ROWS: usize = 8;

#[device]
unsafe fn get<const CHECKED: bool, T: Value + Copy>(from: &[T], index: usize) -> T {
    if CHECKED {
        from[index]
    } else {
        // SAFETY: the caller's promise.
        unsafe { *from.get_unchecked(index) }
    }
}

#[device]
unsafe fn set<const CHECKED: bool, T: Value + Copy>(to: &mut [T], index: usize, value: T) {
    if CHECKED {
        to[index] = value;
    } else {
        // SAFETY: the caller's promise.
        unsafe { *to.get_unchecked_mut(index) = value };
    }
}

#[kernel]
pub unsafe fn saxpy<const CHECKED: bool>(n: usize, a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    // SAFETY: the buffers have `n` elements.
    unsafe {
        let sum = a.mul_add(get::<CHECKED, _>(x, i), get::<CHECKED, _>(y, i));
        set::<CHECKED, _>(y, i, sum);
    }
}

#[kernel(group_size = GROUP)]
pub unsafe fn reduce<const CHECKED: bool>(n: usize, x: &[f32], sums: &mut [f32]) {
    let partial = shared::<[f32; GROUP / 32]>();
    let mut sum = 0.0;
    for i in (global_id(0)..n).step_by(global_size(0)) {
        // SAFETY: `x` has `n` elements.
        sum += unsafe { get::<CHECKED, _>(x, i) };
    }
    sum = subgroup_sum(sum);
    if lane_id() == 0 {
        partial[subgroup_id()] = sum;
    }
    barrier();
    if local_id(0) == 0 {
        let mut total = 0.0;
        for i in 0..GROUP / 32 {
            total += partial[i];
        }
        // SAFETY: `sums` has an element for each group.
        unsafe { set::<CHECKED, _>(sums, group_id(0), total) };
    }
}

#[kernel(group_size = [TILE, ROWS])]
pub unsafe fn transpose<const CHECKED: bool>(n: usize, from: &[f32], to: &mut [f32]) {
    let tile = shared::<[[f32; TILE + 1]; TILE]>();
    let (x, y) = (local_id(0), local_id(1));
    let (left, top) = (group_id(0) * TILE, group_id(1) * TILE);
    for j in (0..TILE).step_by(ROWS) {
        // SAFETY: the tiles cover the matrix exactly.
        tile[y + j][x] = unsafe { get::<CHECKED, _>(from, (top + y + j) * n + left + x) };
    }
    barrier();
    for j in (0..TILE).step_by(ROWS) {
        // SAFETY: as above.
        unsafe { set::<CHECKED, _>(to, (left + y + j) * n + top + x, tile[x][y + j]) };
    }
}

#[kernel]
pub unsafe fn stencil<const CHECKED: bool>(n: usize, from: &[f32], to: &mut [f32]) {
    let (x, y, z) = (global_id(0), global_id(1), global_id(2));
    if x == 0 || y == 0 || z == 0 || x + 1 >= n || y + 1 >= n || z + 1 >= n {
        return;
    }
    let i = (z * n + y) * n + x;
    // SAFETY: the point is inside the cube, so it has all six neighbours.
    unsafe {
        let mut around = get::<CHECKED, _>(from, i - 1) + get::<CHECKED, _>(from, i + 1);
        around += get::<CHECKED, _>(from, i - n) + get::<CHECKED, _>(from, i + n);
        around += get::<CHECKED, _>(from, i - n * n) + get::<CHECKED, _>(from, i + n * n);
        set::<CHECKED, _>(to, i, get::<CHECKED, _>(from, i).mul_add(0.4, around * 0.1));
    }
}

#[kernel(group_size = [TILE, TILE])]
pub unsafe fn matmul<const CHECKED: bool>(n: usize, a: &[f32], b: &[f32], c: &mut [f32]) {
    let (tile_a, tile_b) = (
        shared::<[[f32; TILE]; TILE]>(),
        shared::<[[f32; TILE]; TILE]>(),
    );
    let (x, y, column, row) = (local_id(0), local_id(1), global_id(0), global_id(1));
    let mut sum = 0.0;
    for start in (0..n).step_by(TILE) {
        // SAFETY: the tiles cover the matrices exactly.
        unsafe {
            tile_a[y][x] = get::<CHECKED, _>(a, row * n + start + x);
            tile_b[y][x] = get::<CHECKED, _>(b, (start + y) * n + column);
        }
        barrier();
        for k in 0..TILE {
            sum = tile_a[y][k].mul_add(tile_b[k][x], sum);
        }
        barrier();
    }
    // SAFETY: as above.
    unsafe { set::<CHECKED, _>(c, row * n + column, sum) };
}

/// A body is its position and its mass.
#[kernel(group_size = GROUP)]
pub unsafe fn nbody<const CHECKED: bool>(n: usize, bodies: &[[f32; 4]], forces: &mut [f32]) {
    let tile = shared::<[[f32; 4]; GROUP]>();
    let i = global_id(0);
    // SAFETY: there are `n` bodies, in whole groups.
    let own = unsafe { get::<CHECKED, _>(bodies, i) };
    let (mut ax, mut ay, mut az) = (0.0, 0.0, 0.0);
    for start in (0..n).step_by(GROUP) {
        // SAFETY: as above.
        tile[local_id(0)] = unsafe { get::<CHECKED, _>(bodies, start + local_id(0)) };
        barrier();
        for j in 0..GROUP {
            let other = tile[j];
            let (dx, dy, dz) = (other[0] - own[0], other[1] - own[1], other[2] - own[2]);
            let inverse = 1.0 / dx.mul_add(dx, dy.mul_add(dy, dz.mul_add(dz, 0.01))).sqrt();
            let pull = other[3] * (inverse * inverse * inverse);
            (ax, ay, az) = (
                dx.mul_add(pull, ax),
                dy.mul_add(pull, ay),
                dz.mul_add(pull, az),
            );
        }
        barrier();
    }
    // SAFETY: `forces` has three elements for each body.
    unsafe {
        set::<CHECKED, _>(forces, 3 * i, ax);
        set::<CHECKED, _>(forces, 3 * i + 1, ay);
        set::<CHECKED, _>(forces, 3 * i + 2, az);
    }
}
