//! `#[kernel]`s with bounds checks and `fast_math`, beside the same algorithms in CUDA C, which NVRTC
//! compiles with its default options.

/// Compares `$kernel` in both languages. Each takes the arguments, and then `$outputs` elements to write.
macro_rules! case {
    ($bench:ident, $role:ident, $grid:expr, $kernel:ident($($argument:expr),*) -> [$ty:ty; $outputs:expr]) => {{
        let (queue, (ours, theirs)) = ($bench.queue, $grid);
        let reference = $bench.reference.kernel(stringify!($kernel))?;
        $bench.compare::<$ty>(super::Role::$role, stringify!($kernel), $outputs, [
            // SAFETY: the arguments match the kernel, and each buffer covers the grid.
            &|out| unsafe { queue.launch(&reference, theirs, ($(super::InC::in_c($argument),)* out,)) },
            &|out| $kernel::launch(queue, ours, $($argument,)* out),
        ])?
    }};
}

mod algebra;
mod finance;
mod hashing;
mod imaging;
mod networks;
mod physics;
mod selection;
mod vision;

use bytemuck::Pod;
use half::f16;
use kernarg::builtins::Number;
use kernarg::{Buffer, Code, Grid, Module, Queue, device};

use crate::launches::{self, Launch};
use crate::report::{Report, Result};

const GROUP: usize = 256;

type Field = fn(&mut Bench<'_>, &Inputs) -> Result;

/// The kernels of each field, and their references.
const FIELDS: [(Field, &str); 8] = [
    (algebra::run, include_str!("algebra.cu")),
    (finance::run, include_str!("finance.cu")),
    (hashing::run, include_str!("hashing.cu")),
    (imaging::run, include_str!("imaging.cu")),
    (networks::run, include_str!("networks.cu")),
    (physics::run, include_str!("physics.cu")),
    (selection::run, include_str!("selection.cu")),
    (vision::run, include_str!("vision.cu")),
];

pub fn run(report: &mut Report) -> Result {
    let source = include_str!("common.cu").to_owned() + &FIELDS.map(|field| field.1).concat();
    let Some((queue, reference)) = launches::on_cuda(report, "kernels", &Code::cuda_c(&source))?
    else {
        return Ok(());
    };
    let mut bench = Bench {
        report,
        queue: &queue,
        reference,
        ratios: Default::default(),
    };
    let inputs = Inputs {
        x: bench.floats(1 << 26)?,
        other: bench.floats(1 << 24)?,
        doubles: bench.random(1 << 25, fastrand::Rng::f64)?,
        halves: bench.random(1 << 26, |r| f16::from_f32(r.f32() - 0.5))?,
        bytes: bench.random(1 << 27, |r| r.u8(..))?,
        words: bench.random(1 << 25, |r| r.u32(..))?,
    };
    for (run, _) in FIELDS {
        run(&mut bench, &inputs)?;
    }
    let [tuned, held_out] = bench.ratios;
    report.summarize("kernels, tuned", &tuned);
    report.summarize("kernels, held out", &held_out);
    report.summarize("kernels, all", &[tuned, held_out].concat());
    Ok(())
}

/// The compiler is tuned on some kernels. The others show how far that carries, so the code that is
/// generated for them must not be studied.
#[derive(Clone, Copy)]
enum Role {
    Tuned,
    HeldOut,
}

/// Random data that many kernels read.
struct Inputs {
    x: Buffer<f32>,
    other: Buffer<f32>,
    doubles: Buffer<f64>,
    halves: Buffer<f16>,
    bytes: Buffer<u8>,
    words: Buffer<u32>,
}

struct Bench<'a> {
    report: &'a mut Report,
    queue: &'a Queue,
    reference: Module,
    /// Those of each [`Role`].
    ratios: [Vec<f64>; 2],
}

impl Bench<'_> {
    fn compare<T: Output>(
        &mut self,
        role: Role,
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
        self.ratios[role as usize].push(self.report.last_ratio());
        Ok(())
    }

    /// As many groups as the device runs at once.
    fn resident_groups(&self) -> usize {
        8 * self.queue.device().properties().compute_units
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
