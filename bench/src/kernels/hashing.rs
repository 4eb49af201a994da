//! Hashes, ciphers and text.

use kernarg::builtins::global_id;
use kernarg::{device, kernel};

use super::{Bench, Inputs, items, mix};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { bytes, words, .. } = inputs;
    let n = 1usize << 24;
    case!(bench, Tuned, items(n), murmur(n, 24usize, 1_000_003usize, words) -> [u32; n]);
    let slots = &bench.random::<u32, u32>(100_003, |r| if r.bool() { 0 } else { r.u32(1..200) })?;
    case!(bench, Tuned, items(1 << 24), probe(1usize << 24, 100_003usize, slots, words) -> [u32; 1 << 24]);
    case!(bench, Tuned, items(1 << 21), sha256(1usize << 21, words) -> [u32; 8 << 21]);
    case!(bench, Tuned, items(1 << 21), mod_pow(1usize << 21, 998_244_353usize, words) -> [u32; 1 << 21]);
    case!(bench, Tuned, items(1 << 19), edit_distance(1usize << 19, 24usize, bytes) -> [u32; 1 << 19]);
    let filter = &bench.random::<u32, u32>(20_011, |r| r.u32(..))?;
    case!(bench, HeldOut, items(n), bloom_filter(n, 7usize, 20_011usize, filter, words) -> [u32; n]);
    let (n, table) = (1usize << 19, &bench.random::<u32, u32>(256, |r| r.u32(..))?);
    let text = &bench.random::<u8, u8>(40 * n, |r| r.u8(..64))?;
    case!(bench, HeldOut, items(n), checksum(n, 40usize, table, text) -> [u32; n]);
    case!(bench, HeldOut, items(1 << 24), base64(1usize << 24, bytes) -> [[u8; 4]; 1 << 24]);
    case!(bench, HeldOut, items(1 << 22), chacha(1usize << 22, words) -> [u32; 1 << 26]);
    case!(bench, HeldOut, items(1 << 25), find_text(1usize << 25, 6usize, bytes) -> [u8; 1 << 25]);
    Ok(())
}

/// Hashes each window of `words` words.
#[kernel(fast_math)]
fn murmur(n: usize, words: usize, buckets: usize, text: &[u32], hashes: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let hash = text[i..i + words].iter().fold(0u32, |hash, word| {
        let word = word.wrapping_mul(0xcc9e_2d51).rotate_left(15);
        let hash = (hash ^ word.wrapping_mul(0x1b87_3593)).rotate_left(13);
        hash.wrapping_mul(5).wrapping_add(0xe654_6b64)
    });
    hashes[i] = (mix(hash) as usize % buckets) as u32;
}

/// Looks keys up in a table with linear probing.
#[kernel]
fn probe(n: usize, capacity: usize, slots: &[u32], keys: &[u32], found: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let key = keys[i] % 256;
    let mut slot = mix(keys[i]) as usize % capacity;
    found[i] = loop {
        match slots[slot] {
            0 => break u32::MAX,
            other if other == key => break slot as u32,
            _ => slot = (slot + 1) % capacity,
        }
    };
}

const ROUND: [u32; 64] = {
    let (mut all, mut k) = ([0; 64], 0);
    while k < 64 {
        all[k] = (k as u32 + 1).wrapping_mul(0x9e37_79b9);
        k += 1;
    }
    all
};

/// The rounds of SHA-256, with other constants.
#[kernel]
fn sha256(n: usize, blocks: &[u32], digests: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut w = [0u32; 64];
    for k in 0..16 {
        w[k] = blocks[k * n + i];
    }
    for k in 16..64 {
        let s0 = w[k - 15].rotate_right(7) ^ w[k - 15].rotate_right(18) ^ w[k - 15] >> 3;
        let s1 = w[k - 2].rotate_right(17) ^ w[k - 2].rotate_right(19) ^ w[k - 2] >> 10;
        w[k] = w[k - 16]
            .wrapping_add(s0)
            .wrapping_add(w[k - 7])
            .wrapping_add(s1);
    }
    let mut state: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
    for k in 0..64 {
        let [a, b, c, d, e, f, g, h] = state;
        let s1 = e.rotate_right(6) ^ e.rotate_right(11) ^ e.rotate_right(25);
        let t1 = h
            .wrapping_add(s1)
            .wrapping_add(e & f ^ !e & g)
            .wrapping_add(ROUND[k])
            .wrapping_add(w[k]);
        let s0 = a.rotate_right(2) ^ a.rotate_right(13) ^ a.rotate_right(22);
        let t2 = s0.wrapping_add(a & b ^ a & c ^ b & c);
        state = [t1.wrapping_add(t2), a, b, c, d.wrapping_add(t1), e, f, g];
    }
    for (k, word) in state.into_iter().enumerate() {
        digests[k * n + i] = word;
    }
}

#[kernel]
fn mod_pow(n: usize, modulus: usize, bases: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let modulus = modulus as u64;
    let (mut base, mut exponent, mut power) = (u64::from(bases[i]) % modulus, modulus - 2, 1);
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power * base % modulus;
        }
        base = base * base % modulus;
        exponent >>= 1;
    }
    to[i] = power as u32;
}

#[kernel]
fn edit_distance(n: usize, length: usize, text: &[u8], to: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (a, b) = (&text[i * length..][..length], &text[..length]);
    let mut row = [0u32; 33];
    for j in 0..=length {
        row[j] = j as u32;
    }
    for (k, &p) in a.iter().enumerate() {
        let mut diagonal = row[0];
        row[0] = k as u32 + 1;
        for (j, &q) in b.iter().enumerate() {
            let cost = diagonal + u32::from(p & 3 != q & 3);
            diagonal = row[j + 1];
            row[j + 1] = cost.min(diagonal + 1).min(row[j] + 1);
        }
    }
    to[i] = row[length];
}

/// Counts the bits of each key that are set in the filter.
#[kernel(fast_math)]
fn bloom_filter(
    n: usize,
    hashes: usize,
    words: usize,
    filter: &[u32],
    keys: &[u32],
    hits: &mut [u32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let first = mix(keys[i]);
    let step = mix(first) | 1;
    let bits = (0..hashes).map(|k| first.wrapping_add(step.wrapping_mul(k as u32)) as usize);
    hits[i] = bits
        .map(|bit| filter[bit / 32 % words] >> (bit % 32) & 1)
        .sum();
}

/// A checksum of each record, by a table as for a CRC.
#[kernel(fast_math)]
fn checksum(n: usize, length: usize, table: &[u32], bytes: &[u8], sums: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut sum = u32::MAX;
    for &byte in &bytes[i * length..(i + 1) * length] {
        sum = table[usize::from(sum as u8 ^ byte)] ^ sum >> 8;
    }
    sums[i] = !sum;
}

#[kernel]
fn base64(n: usize, from: &[u8], to: &mut [[u8; 4]]) {
    let i = global_id(0);
    if i < n {
        let word = u32::from_be_bytes([0, from[3 * i], from[3 * i + 1], from[3 * i + 2]]);
        to[i] = [18, 12, 6, 0].map(|shift| match (word >> shift & 63) as u8 {
            k @ 0..26 => b'A' + k,
            k @ 26..52 => b'a' + k - 26,
            k @ 52..62 => b'0' + k - 52,
            62 => b'+',
            _ => b'/',
        });
    }
}

#[device]
fn quarter(s: &mut [u32; 16], a: usize, b: usize, c: usize, d: usize) {
    for (first, second) in [(16, 12), (8, 7)] {
        s[a] = s[a].wrapping_add(s[b]);
        s[d] = (s[d] ^ s[a]).rotate_left(first);
        s[c] = s[c].wrapping_add(s[d]);
        s[b] = (s[b] ^ s[c]).rotate_left(second);
    }
}

#[kernel]
fn chacha(n: usize, key: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut start = [0; 16];
    start.copy_from_slice(&key[..16]);
    start[12] = i as u32;
    let mut s = start;
    for _ in 0..10 {
        for k in 0..4 {
            quarter(&mut s, k, 4 + k, 8 + k, 12 + k);
        }
        for k in 0..4 {
            quarter(
                &mut s,
                k,
                4 + (k + 1) % 4,
                8 + (k + 2) % 4,
                12 + (k + 3) % 4,
            );
        }
    }
    for k in 0..16 {
        to[k * n + i] = s[k].wrapping_add(start[k]);
    }
}

/// How much of a pattern matches at each place, by the two lowest bits.
#[kernel]
fn find_text(n: usize, length: usize, text: &[u8], to: &mut [u8]) {
    let i = global_id(0);
    if i + length <= n {
        let pairs = text[i..i + length].iter().zip(&text[..length]);
        to[i] = pairs.take_while(|(a, b)| (**a ^ **b) & 3 == 0).count() as u8;
    }
}
