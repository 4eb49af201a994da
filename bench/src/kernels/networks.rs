//! Layers of neural networks, and their training.

use half::{bf16, f16};
use kernarg::builtins::{
    barrier, global_id, group_id, lane_id, load_vector, local_id, local_size, rsqrt, shared,
    subgroup_id, subgroup_max, subgroup_sum,
};
use kernarg::{device, kernel};

use super::{Bench, GROUP, Inputs, groups, items};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, halves, bytes, .. } = inputs;
    let spread = &bench.random::<f16, f16>(1 << 26, |r| f16::from_f32(6.0 * r.f32() - 3.0))?;
    case!(bench, Tuned, items(1 << 26), gelu(1usize << 26, spread) -> [f16; 1 << 26]);
    let weights = &bench.random::<i8, i8>(32768 * 8192, |r| r.i8(..))?;
    case!(bench, Tuned, groups([32768 / 8], [GROUP]), matvec_q8(8192usize, weights, spread, x) -> [f32; 32768]);
    case!(bench, Tuned, groups([32768 / 8], [GROUP]), softmax(2048usize, x) -> [f32; 1 << 26]);
    case!(bench, Tuned, groups([32768 / 8], [GROUP]), layer_norm(1536usize, other, x) -> [f32; 32768 * 1536]);
    case!(bench, Tuned, groups([16384], [GROUP]), rms_norm(4096usize, halves, other) -> [f16; 1 << 26]);
    case!(bench, Tuned, items(1 << 24), rope(1usize << 24, 32usize, 128usize, x) -> [f32; 1 << 25]);
    let brains = &bench.random::<bf16, bf16>(1 << 26, |r| bf16::from_f32(r.f32() - 0.5))?;
    case!(bench, Tuned, items(1 << 25), swiglu(1usize << 25, 4096usize, brains) -> [f32; 1 << 25]);
    case!(bench, Tuned, items(1 << 24), adam(1usize << 24, 0.9f32, 0.999f32, 10i32, x, other) -> [f32; 3 << 24]);
    let tokens = &bench.random::<u32, u32>(1 << 15, |r| r.u32(..20000))?;
    case!(bench, Tuned, items(768 << 15), embedding(768usize << 15, 768usize, 1024usize, tokens, other, x) -> [f32; 768 << 15]);
    let labels = &bench.random::<u32, u32>(1 << 16, |r| r.u32(..1000))?;
    case!(bench, Tuned, groups([65536 / 8], [GROUP]), cross_entropy(1000usize, x, labels) -> [f32; 65536]);
    case!(bench, Tuned, items(1 << 24), dequantize(1usize << 24, bytes, halves) -> [f32; 1 << 25]);
    case!(bench, HeldOut, items(1 << 23), lstm_cell(1usize << 23, 1024usize, x, other) -> [f32; 1 << 24]);
    case!(bench, HeldOut, groups([1 << 15], [GROUP]), quantize(4096usize / 2, halves) -> [u8; 1 << 26]);
    case!(bench, HeldOut, groups([1 << 14], [GROUP]), attention_scores(512usize, 64usize, x, other) -> [f32; 1 << 23]);
    Ok(())
}

#[kernel(fast_math)]
fn gelu(n: usize, from: &[f16], to: &mut [f16]) {
    let i = global_id(0);
    if i < n {
        let x = from[i].to_f32();
        to[i] = f16::from_f32(0.5 * x * (1.0 + (0.7978846 * (x + 0.044715 * x * x * x)).tanh()));
    }
}

/// Each 32 weights share a scale. A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn matvec_q8(columns: usize, weights: &[i8], scales: &[f16], x: &[f32], y: &mut [f32]) {
    let row = group_id(0) * (GROUP / 32) + subgroup_id();
    let mut sum = 0.0;
    for start in (lane_id() * 4..columns).step_by(128) {
        let w = load_vector::<i8, 4>(weights, row * columns + start);
        let v = load_vector::<f32, 4>(x, start);
        let dot: f32 = w.into_iter().zip(v).map(|(w, v)| f32::from(w) * v).sum();
        sum += scales[(row * columns + start) / 32].to_f32() * dot;
    }
    sum = subgroup_sum(sum);
    if lane_id() == 0 {
        y[row] = sum;
    }
}

/// A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn softmax(columns: usize, from: &[f32], to: &mut [f32]) {
    let first = (group_id(0) * (GROUP / 32) + subgroup_id()) * columns;
    let row = &from[first..first + columns];
    let own = || (lane_id()..columns).step_by(32);
    let most = subgroup_max(own().fold(f32::MIN, |most, j| most.max(row[j])));
    let scale = 1.0 / subgroup_sum(own().map(|j| (row[j] - most).exp()).sum::<f32>());
    for j in own() {
        to[first + j] = (row[j] - most).exp() * scale;
    }
}

/// A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn layer_norm(columns: usize, gains: &[f32], from: &[f32], to: &mut [f32]) {
    let first = (group_id(0) * (GROUP / 32) + subgroup_id()) * columns;
    let row = &from[first..][..columns];
    let own = || row.iter().skip(lane_id()).step_by(32);
    let mean = subgroup_sum(own().sum::<f32>()) / columns as f32;
    let squares: f32 = own().map(|x| (x - mean) * (x - mean)).sum();
    let scale = 1.0 / (subgroup_sum(squares) / columns as f32 + 1e-5).sqrt();
    for j in (lane_id()..columns).step_by(32) {
        to[first + j] = (row[j] - mean) * scale * gains[j];
    }
}

/// A group takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn rms_norm(columns: usize, from: &[f16], gains: &[f32], to: &mut [f16]) {
    let partial = shared::<[f32; 8]>();
    let start = group_id(0) * columns;
    let row = &from[start..start + columns];
    let mut sum = 0.0;
    for j in (local_id(0)..columns).step_by(GROUP) {
        sum += row[j].to_f32() * row[j].to_f32();
    }
    sum = subgroup_sum(sum);
    if lane_id() == 0 {
        partial[subgroup_id()] = sum;
    }
    barrier();
    let scale = rsqrt(partial.iter().sum::<f32>() / columns as f32 + 1e-6);
    for j in (local_id(0)..columns).step_by(GROUP) {
        to[start + j] = f16::from_f32(row[j].to_f32() * scale * gains[j]);
    }
}

/// Rotary embedding of positions.
#[kernel(fast_math)]
fn rope(n: usize, heads: usize, size: usize, from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (pair, position) = (i % (size / 2), i / (size / 2 * heads) % 64);
    let angle = position as f32 * 10000f32.powf(-2.0 * pair as f32 / size as f32);
    let (sine, cosine) = angle.sin_cos();
    let (a, b) = (from[2 * i], from[2 * i + 1]);
    to[2 * i] = a * cosine - b * sine;
    to[2 * i + 1] = a * sine + b * cosine;
}

#[kernel(fast_math)]
fn swiglu(n: usize, width: usize, from: &[bf16], to: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        let (row, j) = (i / width, i % width);
        let gate = from[row * 2 * width + j].to_f32();
        let up = from[(row * 2 + 1) * width + j].to_f32();
        to[i] = gate / (1.0 + (-gate).exp()) * up;
    }
}

#[kernel(fast_math)]
fn adam(
    n: usize,
    first: f32,
    second: f32,
    step: i32,
    old: &[f32],
    gradients: &[f32],
    new: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let g = gradients[i];
    let m = first * old[n + i] + (1.0 - first) * g;
    let v = second * old[2 * n + i] + (1.0 - second) * g * g;
    let (m_hat, v_hat) = (m / (1.0 - first.powi(step)), v / (1.0 - second.powi(step)));
    new[i] = old[i] - 0.001 * m_hat / (v_hat.sqrt() + 1e-8);
    new[n + i] = m;
    new[2 * n + i] = v;
}

#[kernel(fast_math)]
fn embedding(
    n: usize,
    width: usize,
    length: usize,
    tokens: &[u32],
    table: &[f32],
    positions: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i < n {
        let (t, j) = (i / width, i % width);
        to[i] = table[tokens[t] as usize * width + j] + positions[t % length * width + j];
    }
}

/// A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn cross_entropy(classes: usize, logits: &[f32], labels: &[u32], losses: &mut [f32]) {
    let row = global_id(0) / 32;
    let logits = &logits[row * classes..(row + 1) * classes];
    let mut most = f32::NEG_INFINITY;
    let mut j = lane_id();
    while j < classes {
        most = most.max(logits[j]);
        j += 32;
    }
    let most = subgroup_max(most);
    let own = (lane_id()..classes)
        .step_by(32)
        .map(|j| (logits[j] - most).exp());
    let sum = subgroup_sum(own.sum::<f32>());
    if lane_id() == 0 {
        losses[row] = sum.ln() + most - logits[labels[row] as usize];
    }
}

/// Blocks of 32 weights of four bits share a scale.
#[kernel(fast_math)]
fn dequantize(n: usize, nibbles: &[u8], scales: &[f16], to: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        let (block, j) = (i / 16, i % 16);
        let (byte, scale) = (nibbles[i], scales[block].to_f32());
        to[block * 32 + j] = (i32::from(byte & 15) - 8) as f32 * scale;
        to[block * 32 + 16 + j] = (i32::from(byte >> 4) - 8) as f32 * scale;
    }
}

#[device]
fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

#[kernel(fast_math)]
fn lstm_cell(n: usize, hidden: usize, gates: &[f32], cells: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        let gate = |k: usize| gates[(i / hidden * 4 + k) * hidden + i % hidden];
        let cell = sigmoid(gate(1)) * cells[i] + sigmoid(gate(0)) * gate(2).tanh();
        to[i] = cell;
        to[n + i] = sigmoid(gate(3)) * cell.tanh();
    }
}

/// A group takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn quantize(columns: usize, from: &[f16], to: &mut [u8]) {
    let partial = shared::<[f32; 8]>();
    let first = group_id(0) * columns;
    let own = (local_id(0)..columns).step_by(local_size(0));
    let most = own
        .clone()
        .map(|j| from[first + j].to_f32().abs())
        .fold(0.0, f32::max);
    let most = subgroup_max(most);
    if lane_id() == 0 {
        partial[subgroup_id()] = most;
    }
    barrier();
    let scale = 127.0 / partial.iter().copied().fold(0.0, f32::max);
    for j in own {
        to[first + j] = (from[first + j].to_f32() * scale).round_ties_even() as i8 as u8;
    }
}

#[kernel(fast_math, group_size = GROUP)]
fn attention_scores(tokens: usize, size: usize, queries: &[f32], keys: &[f32], scores: &mut [f32]) {
    let (row, head) = (group_id(0), group_id(0) / tokens);
    let query = &queries[row * size..(row + 1) * size];
    for t in (local_id(0)..tokens).step_by(GROUP) {
        scores[row * tokens + t] = if t <= row % tokens {
            let mut sum = 0.0;
            for (d, q) in query.iter().enumerate() {
                sum += q * keys[(head * size + d) * tokens + t];
            }
            sum * 0.125
        } else {
            0.0
        };
    }
}
