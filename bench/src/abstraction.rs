//! Kernels written with indices, beside the same algorithms with iterators, traits and closures.

use kernarg::builtins::SUBGROUP_SIZE;
use kernarg::{Device, DeviceKind, Grid, Queue, QueueOptions};

use crate::launches::{self, Launch};
use crate::report::{Report, Result};

const GROUP: usize = 256;
/// Keeps the pull of a body on itself finite.
const SOFTENING: f32 = 0.01;
/// The steps after which a point counts as inside the Mandelbrot set.
const STEPS: usize = 256;
/// The coordinates of a point that is assigned to a cluster.
const FEATURES: usize = 8;

mod indices {
    use kernarg::builtins::{global_id, lane_id, subgroup_sum};
    use kernarg::kernel;

    use super::{FEATURES, GROUP, SOFTENING, STEPS, SUBGROUP_SIZE};

    /// A layer of a neural network. Each subgroup takes a row.
    #[kernel(group_size = GROUP)]
    pub fn layer(weights: &[f32], x: &[f32], y: &mut [f32]) {
        let (row, n) = (global_id(0) / SUBGROUP_SIZE, x.len());
        let mut sum = 0.0f32;
        for k in (lane_id()..n).step_by(SUBGROUP_SIZE) {
            sum += weights[row * n + k] * x[k];
        }
        let total = subgroup_sum(sum);
        if lane_id() == 0 {
            y[row] = if total < 0.0 { 0.1 * total } else { total };
        }
    }

    /// The mean of each pixel and those of its eight neighbours that are in the image.
    #[kernel]
    pub fn blur(side: usize, image: &[f32], out: &mut [f32]) {
        let (x, y) = (global_id(0), global_id(1));
        let (mut sum, mut count) = (0.0, 0);
        for dy in 0..3 {
            for dx in 0..3 {
                let (column, row) = ((x + dx).wrapping_sub(1), (y + dy).wrapping_sub(1));
                if column < side && row < side {
                    sum += image[row * side + column];
                    count += 1;
                }
            }
        }
        out[y * side + x] = sum / count as f32;
    }

    /// A body is its position and then its mass.
    #[kernel]
    #[allow(clippy::needless_range_loop, reason = "indices are what is measured")]
    pub fn gravity(bodies: &[[f32; 4]], out: &mut [f32]) {
        let i = global_id(0);
        let (x, y, z) = (bodies[i][0], bodies[i][1], bodies[i][2]);
        let (mut ax, mut ay, mut az) = (0.0, 0.0, 0.0);
        for j in 0..bodies.len() {
            let (dx, dy, dz) = (bodies[j][0] - x, bodies[j][1] - y, bodies[j][2] - z);
            let square = dx * dx + dy * dy + dz * dz + SOFTENING;
            let pull = bodies[j][3] / (square * square.sqrt());
            ax += dx * pull;
            ay += dy * pull;
            az += dz * pull;
        }
        out[3 * i] = ax;
        out[3 * i + 1] = ay;
        out[3 * i + 2] = az;
    }

    #[kernel]
    pub fn mandelbrot(side: usize, out: &mut [f32]) {
        let (column, row, pixel) = (global_id(0), global_id(1), 3.0 / side as f32);
        let (re, im) = (column as f32 * pixel - 2.0, row as f32 * pixel - 1.5);
        let (mut x, mut y, mut steps) = (re, im, 0);
        while steps < STEPS && x * x + y * y <= 4.0 {
            (x, y) = (x * x - y * y + re, x * y + y * x + im);
            steps += 1;
        }
        out[row * side + column] = steps as f32;
    }

    /// How many of some random points in the unit square lie in the unit circle.
    #[kernel]
    pub fn darts(throws: usize, out: &mut [f32]) {
        let i = global_id(0);
        let mut state = (i as u32).wrapping_mul(0x9e37_79b9) | 1;
        let mut hits = 0usize;
        for _ in 0..throws {
            let mut square = 0.0;
            for _ in 0..2 {
                state ^= state << 13;
                state ^= state >> 17;
                state ^= state << 5;
                let coordinate = (state >> 8) as f32 / 16_777_216.0;
                square += coordinate * coordinate;
            }
            if square < 1.0 {
                hits += 1;
            }
        }
        out[i] = hits as f32;
    }

    /// The number of the centre that is nearest to each point.
    #[kernel]
    pub fn clusters(points: &[f32], centres: &[f32], out: &mut [f32]) {
        let i = global_id(0);
        let (mut nearest, mut least) = (0, f32::INFINITY);
        for centre in 0..centres.len() / FEATURES {
            let mut distance = 0.0;
            for k in 0..FEATURES {
                let gap = points[i * FEATURES + k] - centres[centre * FEATURES + k];
                distance += gap * gap;
            }
            if distance < least {
                nearest = centre;
                least = distance;
            }
        }
        out[i] = nearest as f32;
    }
}

/// What the kernels of [`abstractions`] are built from.
#[kernarg::device]
mod library {
    use std::iter::Sum;
    use std::ops::{Add, Mul, Sub};

    use kernarg::builtins::{SUBGROUP_SIZE, lane_id, subgroup_sum};

    /// The sum of `term` over `items`, of which each lane takes its share.
    pub fn sum_together<I: Iterator>(items: I, term: impl Fn(I::Item) -> f32) -> f32 {
        let share = items.skip(lane_id()).step_by(SUBGROUP_SIZE);
        subgroup_sum(share.map(term).sum())
    }

    pub fn leaky(slope: f32) -> impl Fn(f32) -> f32 {
        move |x| if x < 0.0 { slope * x } else { x }
    }

    pub struct Image<'a> {
        pub pixels: &'a [f32],
        pub side: usize,
    }

    impl Image<'_> {
        fn get(&self, x: usize, y: usize) -> Option<f32> {
            (x < self.side && y < self.side).then(|| self.pixels[y * self.side + x])
        }

        pub fn around(&self, x: usize, y: usize) -> impl Iterator<Item = f32> {
            let near = |at: usize| [-1, 0, 1].map(|step| at.wrapping_add_signed(step));
            let row = move |y| near(x).into_iter().filter_map(move |x| self.get(x, y));
            near(y).into_iter().flat_map(row)
        }
    }

    #[derive(Clone, Copy, Default)]
    pub struct Vector(pub [f32; 3]);

    impl Vector {
        fn zip_with(self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
            Self(std::array::from_fn(|axis| f(self.0[axis], other.0[axis])))
        }

        pub fn square(self) -> f32 {
            self.0.iter().map(|x| x * x).sum()
        }
    }

    impl Sub for Vector {
        type Output = Self;

        fn sub(self, other: Self) -> Self {
            self.zip_with(other, Sub::sub)
        }
    }

    impl Mul<f32> for Vector {
        type Output = Self;

        fn mul(self, by: f32) -> Self {
            Self(self.0.map(|x| x * by))
        }
    }

    impl Sum for Vector {
        fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
            vectors.fold(Self::default(), |sum, next| sum.zip_with(next, Add::add))
        }
    }

    #[derive(Clone, Copy)]
    pub struct Complex(pub f32, pub f32);

    impl Complex {
        pub fn square_of_size(self) -> f32 {
            self.0 * self.0 + self.1 * self.1
        }
    }

    impl Add for Complex {
        type Output = Self;

        fn add(self, Self(re, im): Self) -> Self {
            Self(self.0 + re, self.1 + im)
        }
    }

    impl Mul for Complex {
        type Output = Self;

        fn mul(self, Self(re, im): Self) -> Self {
            Self(self.0 * re - self.1 * im, self.0 * im + self.1 * re)
        }
    }

    pub trait Random: Sized {
        fn bits(&mut self) -> u32;

        fn fraction(&mut self) -> f32 {
            (self.bits() >> 8) as f32 / 16_777_216.0
        }

        fn points(mut self) -> impl Iterator<Item = Complex> {
            std::iter::from_fn(move || Some(Complex(self.fraction(), self.fraction())))
        }
    }

    pub struct Xorshift(u32);

    impl From<usize> for Xorshift {
        fn from(seed: usize) -> Self {
            Self((seed as u32).wrapping_mul(0x9e37_79b9) | 1)
        }
    }

    impl Random for Xorshift {
        fn bits(&mut self) -> u32 {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 17;
            self.0 ^= self.0 << 5;
            self.0
        }
    }

    pub trait Metric {
        fn term(gap: f32) -> f32;

        fn distance(a: &[f32], b: &[f32]) -> f32 {
            a.iter().zip(b).map(|(a, b)| Self::term(a - b)).sum()
        }
    }

    pub struct Squared;

    impl Metric for Squared {
        fn term(gap: f32) -> f32 {
            gap * gap
        }
    }
}

mod abstractions {
    use std::iter::successors;

    use kernarg::builtins::{global_id, lane_id};
    use kernarg::kernel;

    use super::library::*;
    use super::{FEATURES, GROUP, SOFTENING, STEPS, SUBGROUP_SIZE};

    #[kernel(group_size = GROUP)]
    pub fn layer(weights: &[f32], x: &[f32], y: &mut [f32]) {
        let (row, activation) = (global_id(0) / SUBGROUP_SIZE, leaky(0.1));
        let weights = &weights[row * x.len()..][..x.len()];
        let total = sum_together(weights.iter().zip(x), |(weight, x)| weight * x);
        if lane_id() == 0 {
            y[row] = activation(total);
        }
    }

    #[kernel]
    pub fn blur(side: usize, pixels: &[f32], out: &mut [f32]) {
        let (x, y, image) = (global_id(0), global_id(1), Image { pixels, side });
        let tally = |(sum, count), pixel| (sum + pixel, count + 1);
        let (sum, count) = image.around(x, y).fold((0.0, 0), tally);
        out[y * side + x] = sum / count as f32;
    }

    #[kernel]
    pub fn gravity(bodies: &[[f32; 4]], out: &mut [f32]) {
        let i = global_id(0);
        let [here @ .., _] = bodies[i];
        let pulls = bodies.iter().map(|&[there @ .., mass]| {
            let gap = Vector(there) - Vector(here);
            let square = gap.square() + SOFTENING;
            gap * (mass / (square * square.sqrt()))
        });
        out[3 * i..][..3].copy_from_slice(&pulls.sum::<Vector>().0);
    }

    #[kernel]
    pub fn mandelbrot(side: usize, out: &mut [f32]) {
        let (column, row, pixel) = (global_id(0), global_id(1), 3.0 / side as f32);
        let c = Complex(column as f32 * pixel - 2.0, row as f32 * pixel - 1.5);
        let orbit = successors(Some(c), |&z| Some(z * z + c)).take(STEPS);
        let steps = orbit.take_while(|z| z.square_of_size() <= 4.0).count();
        out[row * side + column] = steps as f32;
    }

    #[kernel]
    pub fn darts(throws: usize, out: &mut [f32]) {
        let i = global_id(0);
        let points = Xorshift::from(i).points().take(throws);
        out[i] = points.filter(|point| point.square_of_size() < 1.0).count() as f32;
    }

    #[kernel]
    pub fn clusters(points: &[f32], centres: &[f32], out: &mut [f32]) {
        let i = global_id(0);
        let point = &points[i * FEATURES..][..FEATURES];
        let (nearest, _) = centres
            .chunks_exact(FEATURES)
            .map(|centre| Squared::distance(point, centre))
            .enumerate()
            .fold((0, f32::INFINITY), |best, next| {
                if next.1 < best.1 { next } else { best }
            });
        out[i] = nearest as f32;
    }
}

/// Requires that both write the same `outputs` floats, and then times them on one buffer.
fn compare(
    report: &mut Report,
    queue: &Queue,
    work: &str,
    outputs: usize,
    launches: [Launch<'_>; 2],
) -> Result {
    let bits = |launch: Launch<'_>| -> Result<Vec<u32>> {
        let mut out = queue.zeros(outputs)?;
        launch(&mut out)?;
        Ok(bytemuck::cast_vec(queue.download(&out)?))
    };
    let (expected, found) = (bits(launches[0])?, bits(launches[1])?);
    if found != expected || found.iter().all(|&bits| bits == found[0]) {
        return Err(format!("{work}: the results differ, or are all alike").into());
    }
    let names = ["indices", "iterators, traits and closures"];
    let named = names.into_iter().zip(launches);
    launches::time(report, queue, work, outputs, named)
}

pub fn run(report: &mut Report) -> Result {
    let device = Device::best()?;
    report.note(format!("abstraction: {}", device.name()));
    let queue = &device.queue_with(QueueOptions::new().timing(true))?;
    let side: usize = match device.properties().kind {
        DeviceKind::Gpu => 8192,
        _ => 512,
    };
    let area = side * side;

    let mut random = fastrand::Rng::with_seed(1);
    let floats: Vec<f32> = (0..area).map(|_| random.f32() - 0.5).collect();
    let (matrix, vector) = (&queue.upload(&floats)?, &queue.upload(&floats[..side])?);
    let bodies = &queue.upload(bytemuck::cast_slice::<f32, [f32; 4]>(&floats[..32 * side]))?;
    let centres = &queue.upload(&floats[..64 * FEATURES])?;

    /// Both kernels take the inputs, and then the output.
    macro_rules! compare {
        ($kernel:ident, $size:expr, $grid:expr, [$($input:expr),*], $outputs:expr) => {{
            let (work, grid) = (format!("{}, {}", stringify!($kernel), $size), Grid::items($grid));
            compare(report, queue, &work, $outputs, [
                &|out| indices::$kernel::launch(queue, grid, $($input,)* out),
                &|out| abstractions::$kernel::launch(queue, grid, $($input,)* out),
            ])
        }};
    }
    let square = format!("{side}²");
    compare!(layer, square, side * SUBGROUP_SIZE, [matrix, vector], side)?;
    compare!(blur, square, [side; 2], [side, matrix], area)?;
    let n = bodies.len();
    compare!(gravity, format!("{n} bodies"), n, [bodies], 3 * n)?;
    compare!(mandelbrot, square, [side; 2], [side], area)?;
    let n = area / 64;
    compare!(darts, format!("{n} × 1024"), n, [1024], n)?;
    let n = area / FEATURES;
    compare!(clusters, format!("{n} points"), n, [matrix, centres], n)
}
