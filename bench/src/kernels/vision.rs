//! Layers of networks that work on images.

use kernarg::builtins::global_id;
use kernarg::kernel;

use super::{Bench, Inputs, items};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, .. } = inputs;
    let n = 16usize * 48 * 200 * 300;
    case!(bench, Tuned, items(n), upsample(n, 48usize, 200usize, 300usize, 2usize, x) -> [f32; n]);
    let n = 64usize * 9 * 224 * 224;
    case!(bench, Tuned, items(n), im2col(n, 224usize, 224usize, 3usize, 1usize, x) -> [f32; n]);
    let n = 64usize * 254 * 254;
    case!(bench, HeldOut, items(n), convolution(n, 32usize, 256usize, other, x) -> [f32; n]);
    let n = 128usize * 255 * 255;
    case!(bench, HeldOut, items(n), max_pool(n, 512usize, x) -> [f32; n]);
    let n = 1usize << 25;
    case!(bench, HeldOut, items(n), batch_norm(n, 64usize, 3136usize, x, other) -> [f32; n]);
    let n = 96usize * 510 * 510;
    case!(bench, HeldOut, items(n), depthwise(n, 512usize, other, x) -> [f32; n]);
    let layout = &bench.queue.upload(&[64u32, 512, 512, 1, 64 * 512, 64])?;
    case!(bench, HeldOut, items(1 << 24), permute(1usize << 24, 3usize, layout, x) -> [f32; 1 << 24]);
    Ok(())
}

/// Enlarges a batch of images to `width` by `height`.
#[kernel(fast_math)]
fn upsample(
    n: usize,
    channels: usize,
    height: usize,
    width: usize,
    factor: usize,
    from: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (x, y) = (i % width, i / width % height);
    let channel = i / (width * height) % channels;
    let image = i / (width * height * channels);
    let row = (image * channels + channel) * (height / factor) + y / factor;
    to[i] = from[row * (width / factor) + x / factor];
}

/// Lays out the windows of a convolution as a matrix's columns.
#[kernel(fast_math)]
fn im2col(
    n: usize,
    width: usize,
    height: usize,
    size: usize,
    padding: usize,
    from: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (x, y, k) = (i % width, i / width % height, i / (width * height));
    let (dx, dy, channel) = (k % size, k / size % size, k / (size * size));
    let (u, v) = (
        (x + dx) as isize - padding as isize,
        (y + dy) as isize - padding as isize,
    );
    to[i] = if u >= 0 && v >= 0 && (u as usize) < width && (v as usize) < height {
        from[(channel * height + v as usize) * width + u as usize]
    } else {
        0.0
    };
}

/// A layer of 3 by 3 filters, with no padding.
#[kernel(fast_math)]
fn convolution(
    n: usize,
    channels: usize,
    side: usize,
    filters: &[f32],
    from: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let inner = side - 2;
    let (x, y, filter) = (i % inner, i / inner % inner, i / (inner * inner));
    let mut sum = 0.0f32;
    for c in 0..channels {
        for dy in 0..3 {
            for dx in 0..3 {
                let weight = filters[((filter * channels + c) * 3 + dy) * 3 + dx];
                sum += weight * from[(c * side + y + dy) * side + x + dx];
            }
        }
    }
    to[i] = sum.max(0.0);
}

/// The greatest of each window of 3 by 3, at every second place.
#[kernel(fast_math)]
fn max_pool(n: usize, side: usize, from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let inner = (side - 1) / 2;
    let (x, y, channel) = (i % inner, i / inner % inner, i / inner / inner);
    let corner = (channel * side + 2 * y) * side + 2 * x;
    let window = (0..9).map(|k| from[corner + k / 3 * side + k % 3]);
    to[i] = window.fold(f32::NEG_INFINITY, f32::max);
}

#[kernel(fast_math)]
fn batch_norm(
    n: usize,
    channels: usize,
    plane: usize,
    from: &[f32],
    stats: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let c = i / plane % channels;
    let [mean, variance, gain, bias] = [0, 1, 2, 3].map(|k| stats[k * channels + c]);
    to[i] = ((from[i] - mean) / (variance + 0.01).sqrt() * gain + bias).max(0.0);
}

/// A convolution of 3 by 3 in each channel.
#[kernel(fast_math)]
fn depthwise(n: usize, side: usize, weights: &[f32], from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let out = side - 2;
    let (x, y, c) = (i % out, i / out % out, i / (out * out));
    let plane = &from[c * side * side..][..side * side];
    let mut sum = 0.0;
    for (dy, row) in weights[c * 9..c * 9 + 9].chunks(3).enumerate() {
        for (dx, w) in row.iter().enumerate() {
            sum += w * plane[(y + dy) * side + x + dx];
        }
    }
    to[i] = sum.clamp(0.0, 6.0);
}

/// Gathers a tensor by its sizes and strides.
#[kernel]
fn permute(n: usize, rank: usize, layout: &[u32], from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (sizes, strides) = layout.split_at(rank);
    let (mut rest, mut offset) = (i, 0);
    for d in (0..rank).rev() {
        offset += rest % sizes[d] as usize * strides[d] as usize;
        rest /= sizes[d] as usize;
    }
    to[i] = from[offset];
}
