//! Filters of images, and graphics.

use kernarg::builtins::{atomic_add, barrier, global_id, global_size, local_id, shared};
use kernarg::{device, kernel};

use super::{Bench, GROUP, Inputs, groups, items, mix, pixels};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, bytes, words, .. } = inputs;
    let weights = &bench.floats::<f32>(49)?;
    case!(bench, Tuned, pixels(4000, 3000), blur(4000usize, 3000usize, 3, weights, x) -> [f32; 4000 * 3000]);
    let (n, width, height) = (1usize << 26, 6000usize, 4000usize);
    let image = &bench.random::<u8, [u8; 4]>(4 * n, |r| r.u8(..))?;
    case!(bench, Tuned, groups([bench.resident_groups()], [GROUP]), histogram(n, image) -> [u32; GROUP]);
    case!(bench, Tuned, pixels(width, height), warp_image(width, height, 0.875f32, 0.125f32, image) -> [[f32; 4]; width * height]);
    case!(bench, Tuned, pixels(width, height), median(width, height, bytes) -> [u8; width * height]);
    case!(bench, Tuned, pixels(3000, 2000), bilateral(3000usize, 2000usize, 2i32, x) -> [f32; 6_000_000]);
    case!(bench, Tuned, pixels(2000, 1000), disparity(2000usize, 1000usize, 16usize, bytes) -> [u8; 2_000_000]);
    let n = 1usize << 25;
    case!(bench, Tuned, items(n), to_yuv(n, bytes) -> [u8; 3 * n]);
    let spheres = &bench.floats::<[f32; 4]>(4 * 64)?;
    case!(bench, Tuned, pixels(2048, 2048), ray_spheres(2048usize, 64usize, spheres) -> [f32; 1 << 22]);
    let image = &bench.random::<u8, u8>(width * height, |r| r.u8(..64))?;
    case!(bench, HeldOut, pixels(width, height), sobel(width, height, image) -> [u8; width * height]);
    case!(bench, HeldOut, pixels(6000, 4000), demosaic(6000usize, 4000usize, bytes) -> [[u8; 4]; 24_000_000]);
    case!(bench, HeldOut, pixels(2048, 2048), julia(2048usize, 200usize) -> [u32; 1 << 22]);
    let bodies = &bench.floats::<[f32; 4]>(4 << 23)?;
    case!(bench, HeldOut, items(1 << 23), skinning(1usize << 23, 100usize, bodies, words, other) -> [[f32; 4]; 1 << 23]);
    case!(bench, HeldOut, items(1 << 24), morton(1usize << 24, x) -> [u32; 1 << 24]);
    Ok(())
}

#[kernel(fast_math)]
fn blur(width: usize, height: usize, radius: i32, weights: &[f32], from: &[f32], to: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let mut sum = 0.0;
    for dy in -radius..=radius {
        for dx in -radius..=radius {
            let row = (y as i32 + dy).clamp(0, height as i32 - 1) as usize;
            let column = (x as i32 + dx).clamp(0, width as i32 - 1) as usize;
            let weight = weights[((dy + radius) * (2 * radius + 1) + dx + radius) as usize];
            sum += weight * from[row * width + column];
        }
    }
    to[y * width + x] = sum;
}

/// Counts the pixels of each brightness.
#[kernel(fast_math, group_size = GROUP)]
fn histogram(n: usize, pixels: &[[u8; 4]], counts: &mut [u32]) {
    let own = shared::<[u32; GROUP]>();
    let mut i = global_id(0);
    while i < n {
        let [red, green, blue, _] = pixels[i].map(usize::from);
        atomic_add(&mut own[(77 * red + 150 * green + 29 * blue) >> 8], 1);
        i += global_size(0);
    }
    barrier();
    atomic_add(&mut counts[local_id(0)], own[local_id(0)]);
}

/// Turns and scales an image, with bilinear filtering.
#[kernel(fast_math)]
fn warp_image(
    width: usize,
    height: usize,
    cosine: f32,
    sine: f32,
    from: &[[u8; 4]],
    to: &mut [[f32; 4]],
) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let u = (cosine * x as f32 - sine * y as f32).clamp(0.0, (width - 1) as f32);
    let v = (sine * x as f32 + cosine * y as f32).clamp(0.0, (height - 1) as f32);
    let (left, top) = (u as usize, v as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let (s, t) = (u - left as f32, v - top as f32);
    let at = |x: usize, y: usize| from[y * width + x].map(f32::from);
    let (a, b, c, d) = (
        at(left, top),
        at(right, top),
        at(left, bottom),
        at(right, bottom),
    );
    to[y * width + x] = std::array::from_fn(|k| {
        (a[k] * (1.0 - s) + b[k] * s) * (1.0 - t) + (c[k] * (1.0 - s) + d[k] * s) * t
    });
}

#[kernel]
fn median(width: usize, height: usize, from: &[u8], to: &mut [u8]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let mut window = [0u8; 9];
    for (k, value) in window.iter_mut().enumerate() {
        let u = (x + k % 3).saturating_sub(1).min(width - 1);
        let v = (y + k / 3).saturating_sub(1).min(height - 1);
        *value = from[v * width + u];
    }
    for a in 0..5 {
        for b in a + 1..9 {
            if window[b] < window[a] {
                window.swap(a, b);
            }
        }
    }
    to[y * width + x] = window[4];
}

#[kernel(fast_math)]
fn bilateral(width: usize, height: usize, radius: i32, from: &[f32], to: &mut [f32]) {
    let (x, y) = (global_id(0) as i32, global_id(1) as i32);
    let (w, h) = (width as i32, height as i32);
    if x >= w || y >= h {
        return;
    }
    let centre = from[(y * w + x) as usize];
    let (mut sum, mut total) = (0.0, 0.0);
    for v in y - radius..=y + radius {
        for u in x - radius..=x + radius {
            if u < 0 || v < 0 || u >= w || v >= h {
                continue;
            }
            let value = from[(v * w + u) as usize];
            let distance = ((u - x) * (u - x) + (v - y) * (v - y)) as f32;
            let weight = (-distance * 0.125 - (value - centre).powi(2) * 8.0).exp();
            sum += weight * value;
            total += weight;
        }
    }
    to[(y * w + x) as usize] = sum / total;
}

/// Finds the shift at which a block of two images differs least.
#[kernel]
fn disparity(width: usize, height: usize, range: usize, images: &[u8], to: &mut [u8]) {
    let (x, y) = (global_id(0), global_id(1));
    if x + range + 3 > width || y + 3 > height {
        return;
    }
    let (left, right) = images.split_at(width * height);
    let cost = |d: usize| {
        let mut sum = 0u32;
        for v in 0..3 {
            for u in 0..3 {
                let i = (y + v) * width + x + u;
                sum += u32::from(left[i].abs_diff(right[i + d]));
            }
        }
        sum
    };
    to[y * width + x] = (0..range).min_by_key(|&d| cost(d)).unwrap_or(0) as u8;
}

#[kernel(fast_math)]
fn to_yuv(n: usize, from: &[u8], to: &mut [u8]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let pixel = &from[3 * i..3 * i + 3];
    let (r, g, b) = (pixel[0] as f32, pixel[1] as f32, pixel[2] as f32);
    to[i] = (0.25 * r + 0.625 * g + 0.125 * b).round() as u8;
    to[n + i] = (128.0 - 0.1875 * r - 0.3125 * g + 0.5 * b).clamp(0.0, 255.0) as u8;
    to[2 * n + i] = (128.0 + 0.5 * r - 0.4375 * g - 0.0625 * b).clamp(0.0, 255.0) as u8;
}

#[device]
fn hit(direction: [f32; 3], [x, y, z, radius]: [f32; 4]) -> Option<f32> {
    let (x, y, z, radius) = (x - 0.5, y - 0.5, z + 1.0, radius * 0.1);
    let along = x * direction[0] + y * direction[1] + z * direction[2];
    let square = radius * radius - (x * x + y * y + z * z - along * along);
    (square > 0.0).then(|| along - square.sqrt())
}

#[kernel(fast_math)]
fn ray_spheres(side: usize, count: usize, spheres: &[[f32; 4]], depths: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= side || y >= side {
        return;
    }
    let (u, v) = (x as f32 / side as f32 - 0.5, y as f32 / side as f32 - 0.5);
    let length = (u * u + v * v + 1.0).sqrt();
    let direction = [u / length, v / length, 1.0 / length];
    let hits = spheres[..count]
        .iter()
        .filter_map(|&sphere| hit(direction, sphere));
    depths[y * side + x] = hits.fold(1e5, f32::min);
}

#[kernel(fast_math)]
fn sobel(width: usize, height: usize, from: &[u8], to: &mut [u8]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let at = |dx: i32, dy: i32| {
        let column = (x as i32 + dx).clamp(0, width as i32 - 1) as usize;
        let row = (y as i32 + dy).clamp(0, height as i32 - 1) as usize;
        i32::from(from[row * width + column])
    };
    let across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
    let down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
    to[y * width + x] = (across.abs() + down.abs()).min(255) as u8;
}

#[kernel]
fn demosaic(width: usize, height: usize, raw: &[u8], to: &mut [[u8; 4]]) {
    let (x, y) = (global_id(0), global_id(1));
    if x == 0 || y == 0 || x + 1 >= width || y + 1 >= height {
        return;
    }
    let at = |dx: isize, dy: isize| {
        u32::from(raw[y.wrapping_add_signed(dy) * width + x.wrapping_add_signed(dx)])
    };
    let (across, along) = (at(-1, 0) + at(1, 0), at(0, -1) + at(0, 1));
    let corners = (at(-1, -1) + at(1, -1) + at(-1, 1) + at(1, 1)) / 4;
    let (r, g, b) = match (x % 2, y % 2) {
        (0, 0) => (at(0, 0), (across + along) / 4, corners),
        (1, 1) => (corners, (across + along) / 4, at(0, 0)),
        (1, _) => (across / 2, at(0, 0), along / 2),
        _ => (along / 2, at(0, 0), across / 2),
    };
    to[y * width + x] = [r as u8, g as u8, b as u8, 255];
}

#[kernel(fast_math)]
fn julia(side: usize, limit: usize, to: &mut [u32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= side || y >= side {
        return;
    }
    let (mut re, mut im) = (x as f32 / 1024.0 - 1.0, y as f32 / 1024.0 - 1.0);
    let mut count = 0;
    while count < limit && re.mul_add(re, im * im) < 4.0 {
        (re, im) = (
            re.mul_add(re, (-im).mul_add(im, -0.8)),
            (re + re).mul_add(im, 0.156),
        );
        count += 1;
    }
    to[y * side + x] = count as u32;
}

#[kernel(fast_math)]
fn skinning(
    n: usize,
    bones: usize,
    points: &[[f32; 4]],
    joints: &[u32],
    matrices: &[f32],
    to: &mut [[f32; 4]],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (p, mut sum) = (points[i], [0.0f32; 4]);
    for joint in joints[i / 64].to_le_bytes() {
        let matrix = &matrices[joint as usize % bones * 12..][..12];
        for (sum, row) in sum.iter_mut().zip(matrix.chunks_exact(4)) {
            *sum += 0.25 * (row[0] * p[0] + row[1] * p[1] + row[2] * p[2] + row[3]);
        }
    }
    to[i] = sum;
}

#[device]
fn spread(x: f32) -> u32 {
    let mut v = ((x * 1024.0) as u32).min(1023);
    v = (v | v << 16) & 0x0300_00ff;
    v = (v | v << 8) & 0x0300_f00f;
    v = (v | v << 4) & 0x030c_30c3;
    (v | v << 2) & 0x0924_9249
}

/// Hashes the cell of a point on a Z-order curve.
#[kernel]
fn morton(n: usize, points: &[f32], to: &mut [u32]) {
    let i = global_id(0);
    if i < n {
        to[i] = mix(spread(points[3 * i]) << 2
            | spread(points[3 * i + 1]) << 1
            | spread(points[3 * i + 2]));
    }
}
