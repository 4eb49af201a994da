//! `#[kernel]`s with bounds checks and `fast_math`, beside the same algorithms in CUDA C, which NVRTC
//! compiles with its default options.
//!
//! The compiler is tuned on the kernels of `tuned`. Those of `held_out` show how far that carries to
//! other kernels, so they must not be studied.

/// Compares `$kernel` in both languages. Each takes the arguments, and then `$outputs` elements to write.
macro_rules! case {
    ($bench:ident, $grid:expr, $kernel:ident($($argument:expr),*) -> [$ty:ty; $outputs:expr]) => {{
        let (queue, (ours, theirs)) = ($bench.queue, $grid);
        let reference = $bench.reference.kernel(stringify!($kernel))?;
        $bench.compare::<$ty>(stringify!($kernel), $outputs, [
            // SAFETY: the arguments match the kernel, and each buffer covers the grid.
            &|out| unsafe { queue.launch(&reference, theirs, ($(super::InC::in_c($argument),)* out,)) },
            &|out| $kernel::launch(queue, ours, $($argument,)* out),
        ])?
    }};
}

mod held_out;
mod tuned;

use bytemuck::Pod;
use half::f16;
use kernarg::builtins::Number;
use kernarg::{Buffer, Code, Grid, Module, Queue, device};

use crate::launches::{self, Launch};
use crate::report::{Report, Result};

const GROUP: usize = 256;

pub fn run(report: &mut Report) -> Result {
    let source = concat!(
        include_str!("common.cu"),
        include_str!("tuned.cu"),
        include_str!("held_out.cu")
    );
    let Some((queue, reference)) = launches::on_cuda(report, "kernels", &Code::cuda_c(source))?
    else {
        return Ok(());
    };
    let mut bench = Bench {
        report,
        queue: &queue,
        reference,
        ratios: Vec::new(),
    };
    tuned::run(&mut bench)?;
    let tuned = bench.ratios.len();
    held_out::run(&mut bench)?;
    let all = bench.ratios;
    for (name, ratios) in [
        ("tuned", &all[..tuned]),
        ("held out", &all[tuned..]),
        ("all", &all),
    ] {
        report.summarize(&format!("kernels, {name}"), ratios);
    }
    Ok(())
}

struct Bench<'a> {
    report: &'a mut Report,
    queue: &'a Queue,
    reference: Module,
    ratios: Vec<f64>,
}

impl Bench<'_> {
    fn compare<T: Output>(
        &mut self,
        work: &str,
        outputs: usize,
        launches: [Launch<'_, T>; 2],
    ) -> Result {
        let (report, queue) = (&mut *self.report, self.queue);
        launches::against_cuda::<T, T::Scalar>(
            report,
            queue,
            work,
            outputs,
            T::TOLERANCE,
            launches,
        )?;
        self.ratios.push(self.report.last_ratio());
        Ok(())
    }

    /// A buffer of `count` scalars, which `make` draws. They repeat after about a million.
    fn random<S: Pod, T: Pod>(
        &self,
        count: usize,
        make: impl Fn(&mut fastrand::Rng) -> S,
    ) -> Result<Buffer<T>> {
        let mut random = fastrand::Rng::with_seed(count as u64);
        let period = Vec::from_iter((0..count.min(1_048_583)).map(|_| make(&mut random)));
        let all = period.repeat(count.div_ceil(period.len()));
        Ok(self.queue.upload(bytemuck::cast_slice(&all[..count]))?)
    }

    /// Floats from 0 to 1.
    fn floats<T: Pod>(&self, count: usize) -> Result<Buffer<T>> {
        self.random(count, fastrand::Rng::f32)
    }

    /// Where each row of a square, banded matrix starts, and the columns of its 4 to 28 entries.
    fn sparse(&self, rows: usize) -> Result<[Buffer<u32>; 2]> {
        let (mut random, mut starts, mut columns) =
            (fastrand::Rng::with_seed(1), vec![0], Vec::new());
        for row in 0..rows {
            let count = random.usize(4..=28);
            columns.extend((0..count).map(|k| ((row + 64 * k + random.usize(..64)) % rows) as u32));
            starts.push(columns.len() as u32);
        }
        Ok([self.queue.upload(&starts)?, self.queue.upload(&columns)?])
    }
}

/// An element of a result.
trait Output: Pod {
    type Scalar: Number;
    /// How far a scalar may be from the reference's, as a share of the largest one.
    const TOLERANCE: f64;
}

macro_rules! outputs {
    ($($ty:ty: $tolerance:literal),*) => {$(
        impl Output for $ty {
            type Scalar = Self;
            const TOLERANCE: f64 = $tolerance;
        }
    )*};
}
outputs!(u8: 0.0, u32: 0.0, f16: 1e-3, f32: 1e-4, f64: 1e-9);

impl<T: Output, const N: usize> Output for [T; N]
where
    Self: Pod,
{
    type Scalar = T::Scalar;
    const TOLERANCE: f64 = T::TOLERANCE;
}

/// An argument as the reference takes it: a size is an `int`.
trait InC {
    type C;
    fn in_c(self) -> Self::C;
}

macro_rules! in_c {
    ($([$($generics:tt)*] $ty:ty => $c:ty),*) => {$(
        impl<$($generics)*> InC for $ty {
            type C = $c;
            fn in_c(self) -> $c {
                self as $c
            }
        }
    )*};
}
in_c!([] usize => i32, [] i32 => i32, [] f32 => f32, ['a, T: Pod] &'a Buffer<T> => &'a Buffer<T>);

/// Our grid and the reference's, for `n` items. The reference tests for the end itself.
fn items(n: usize) -> (Grid, Grid) {
    (Grid::items(n), Grid::groups(n.div_ceil(GROUP), GROUP))
}

fn groups<const N: usize>(count: [usize; N], size: [usize; N]) -> (Grid, Grid) {
    let padded = |axes: [usize; N]| [0, 1, 2].map(|axis| axes.get(axis).copied().unwrap_or(1));
    let grid = Grid::groups(padded(count), padded(size));
    (grid, grid)
}

/// The groups that cover an image.
fn pixels(width: usize, height: usize) -> (Grid, Grid) {
    groups([width.div_ceil(32), height.div_ceil(8)], [32, 8])
}

/// The last step of MurmurHash3.
#[device]
fn mix(x: u32) -> u32 {
    let x = (x ^ x >> 16).wrapping_mul(0x85eb_ca6b);
    let x = (x ^ x >> 13).wrapping_mul(0xc2b2_ae35);
    x ^ x >> 16
}
