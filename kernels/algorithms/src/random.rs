//! Random numbers that depend only on a seed and a position.

use std::f64::consts::FRAC_PI_2;

use kernarg::builtins::{Float, Integer, Number, Value, reinterpret};
use kernarg::{Pod, Queue, Result, SliceMut, device, kernel};

use crate::elements::{each, grid};
use crate::parts::store_some;

/// The generator Philox 4×32 with 10 rounds, of Salmon, Moraes, Dror and Shaw (SC 2011).
///
/// It has no state: a *draw* is four numbers that follow from the seed, the stream and the draw's number. So each item of
/// a kernel takes draws of its own. They are the same on every device, and all but the normal ones are on the host too.
/// It is not meant for secrets.
///
/// ```
/// use kernarg::builtins::global_id;
/// use kernarg::{Device, Grid, Out, kernel};
/// use kernarg_algorithms::Philox;
///
/// #[kernel]
/// fn throw_darts(random: Philox, hits: &mut [u8]) {
///     let [x, y, ..] = random.uniform::<f32>(global_id(0) as u64);
///     hits[global_id(0)] = u8::from(x * x + y * y < 1.0);
/// }
///
/// let mut hits = [0; 1000];
/// throw_darts::launch(&Device::best()?.queue()?, Grid::items(1000), Philox::new(7), Out(&mut hits))?;
/// assert!((750..820).contains(&hits.iter().filter(|&&hit| hit == 1).count()));
/// # Ok::<(), kernarg::Error>(())
/// ```
#[device]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Philox {
    seed: u64,
    stream: u64,
    skipped: u64,
}

const MULTIPLIERS: [u64; 2] = [0xd251_1f53, 0xcd9e_8d57];
const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

#[device]
impl Philox {
    /// Stream 0 of `seed`, which is the key.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            stream: 0,
            skipped: 0,
        }
    }

    /// Another stream of the same seed, whose numbers are independent. It is the upper half of the counter.
    #[must_use]
    pub fn stream(self, stream: u64) -> Self {
        Self { stream, ..self }
    }

    /// The same stream, with its draws numbered from this many further on.
    #[must_use]
    pub fn skip(self, draws: u64) -> Self {
        Self {
            skipped: self.skipped.wrapping_add(draws),
            ..self
        }
    }

    /// Four integers of any value.
    ///
    /// Those of up to 32 bits are the upper bits of the words that Philox gives for the counter `draw`. Those of 64 bits
    /// take the counters `2 * draw` and the next, so draws of both sizes should come from different streams.
    pub fn bits<T: Integer>(self, draw: u64) -> [T; 4] {
        let draw = draw.wrapping_add(self.skipped);
        if const { size_of::<T>() <= 4 } {
            self.block(draw).map(|word| (word >> (32 - T::BITS)).cast())
        } else {
            reinterpret([self.block(draw << 1), self.block(draw << 1 | 1)])
        }
    }

    /// Four floats that are uniform from 0 up to 1, which is excluded. They are the upper [`bits`](Self::bits), as many
    /// as `T` has digits.
    pub fn uniform<T: Float>(self, draw: u64) -> [T; 4] {
        let spare = <T::Bits as Integer>::BITS - 1 - T::ONE.to_bits().trailing_zeros();
        let step = T::EPSILON / (T::ONE + T::ONE);
        self.bits::<T::Bits>(draw)
            .map(|bits| (bits >> spare).cast::<T>() * step)
    }

    /// Four floats from the standard normal distribution, by the method of Box and Muller.
    ///
    /// None lies beyond 6.8, or for `f64` beyond 9.5. In plain host code their last bits may differ.
    pub fn normal<T: Float>(self, draw: u64) -> [T; 4] {
        let [a, b] = if const { size_of::<T>() <= 4 } {
            let [a, b, c, d] = self.bits::<u32>(draw);
            [box_muller::<f32>(a, b), box_muller(c, d)].map(|pair| pair.map(|x| x.cast::<T>()))
        } else {
            let [a, b, c, d] = self.bits::<u64>(draw);
            [box_muller::<f64>(a, b), box_muller(c, d)].map(|pair| pair.map(|x| x.cast::<T>()))
        };
        [a[0], a[1], b[0], b[1]]
    }

    fn block(self, counter: u64) -> [u32; 4] {
        let (mut words, mut key): ([u32; 4], [u32; 2]) =
            (reinterpret([counter, self.stream]), reinterpret(self.seed));
        for _ in 0..10 {
            let low = MULTIPLIERS[0] * u64::from(words[0]);
            let high = MULTIPLIERS[1] * u64::from(words[2]);
            words = [
                (high >> 32) as u32 ^ words[1] ^ key[0],
                high as u32,
                (low >> 32) as u32 ^ words[3] ^ key[1],
                low as u32,
            ];
            key = [
                key[0].wrapping_add(KEY_STEPS[0]),
                key[1].wrapping_add(KEY_STEPS[1]),
            ];
        }
        words
    }
}

#[device]
fn box_muller<T: Float>(radial: T::Bits, angular: T::Bits) -> [T; 2] {
    let half = T::from_f32(0.5);
    let unit = T::ONE / <T::Bits as Number>::MAX.cast::<T>();
    let radius = (T::from_f32(-2.0) * radial.cast::<T>().mul_add(unit, half * unit).ln()).sqrt();

    // The lower bits give an angle within an eighth of a turn of the x axis. The upper two turn it to any half axis.
    let upper = (angular >> (<T::Bits as Integer>::BITS - 2)).cast::<u32>();
    let quarter_turn = FRAC_PI_2.cast::<T>();
    let angle = (angular << 2)
        .cast::<T>()
        .mul_add(quarter_turn * unit, -half * quarter_turn);
    let radius = if upper & 1 == 0 { radius } else { -radius };
    let x = radius * series(angle * angle, 0);
    let y = radius * angle * series(angle * angle, 1);
    if upper & 2 == 0 { [x, y] } else { [y, x] }
}

/// Taylor's series for the cosine, or from the `first` power 1 on for the sine over its angle, in the angle's `square`.
#[device]
fn series<T: Float>(square: T, first: u64) -> T {
    let terms = const { size_of::<T>() as u64 + 1 };
    let mut factorial = 1;
    #[unroll]
    for n in 1..2 * terms - 1 + first {
        factorial *= n;
    }
    let mut sum = factorial.cast::<T>().recip();
    #[unroll]
    for term in (1..terms).rev() {
        factorial /= (2 * term + first) * (2 * term + first - 1);
        sum = sum.mul_add(-square, factorial.cast::<T>().recip());
    }
    sum
}

/// Fills `y` with the [`Philox::bits`] of the draws from 0 on, four elements from each.
///
/// The same `random` gives the same numbers again, also in each replay of a graph. For others, [`Philox::skip`] what has been
/// used, or take another [`Philox::stream`].
pub fn fill_bits<'a, T: Integer>(
    queue: &Queue,
    y: impl Into<SliceMut<'a, T>>,
    random: Philox,
) -> Result<()> {
    let y = y.into();
    draw_bits::launch(queue, grid(y.len().div_ceil(4)), y, random)
}

/// As [`fill_bits`], with [`Philox::uniform`].
pub fn fill_uniform<'a, T: Float>(
    queue: &Queue,
    y: impl Into<SliceMut<'a, T>>,
    random: Philox,
) -> Result<()> {
    let y = y.into();
    draw_uniform::launch(queue, grid(y.len().div_ceil(4)), y, random)
}

/// As [`fill_bits`], with `mean` plus `deviation` times [`Philox::normal`].
pub fn fill_normal<'a, T: Float>(
    queue: &Queue,
    y: impl Into<SliceMut<'a, T>>,
    random: Philox,
    mean: T,
    deviation: T,
) -> Result<()> {
    let y = y.into();
    draw_normal::launch(queue, grid(y.len().div_ceil(4)), y, random, mean, deviation)
}

#[kernel]
fn draw_bits<T: Integer>(y: &mut [T], random: Philox) {
    fill(y, |draw| random.bits(draw));
}

#[kernel]
fn draw_uniform<T: Float>(y: &mut [T], random: Philox) {
    fill(y, |draw| random.uniform(draw));
}

#[kernel]
fn draw_normal<T: Float>(y: &mut [T], random: Philox, mean: T, deviation: T) {
    fill(y, |draw| {
        random.normal::<T>(draw).map(|x| x.mul_add(deviation, mean))
    });
}

#[device]
fn fill<T: Value + Pod>(y: &mut [T], draw: impl Fn(u64) -> [T; 4]) {
    each(
        y.len().div_ceil(4),
        |_| (),
        |n, ()| {
            store_some(&mut y[4 * n..], 4, draw(n as u64));
        },
    );
}
