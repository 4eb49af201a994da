//! The inputs of the cases, and the styles that they run in.

use std::fmt::Debug;
use std::ops::Mul;

use fastrand::Rng;
use kernarg::builtins::Number;
use kernarg::{Buffer, Device, DeviceKind, Pod, Queue, Runtime, Slice, SliceMut, Zeroable, device};
use kernarg_algorithms::{Style, with_style};
use kernarg_tests::{Case, Name, Outcome, is_real_gpu, on_devices};

/// For `cases!`: runs a function on each device, in its own style and in the other one where that is quick.
///
/// With `KERNARG_TEST_TILES`, OpenCL's CPU devices take tiles too, as its GPUs with emulated subgroups do.
pub fn each_style(name: Name, case: fn(&Queue) -> Outcome) -> Vec<Case> {
    on_devices(Runtime::ALL, name, move |device| {
        let queue = device.queue()?;
        case(&queue)?;
        match device.runtime() {
            Runtime::Cpu => with_style(Style::Tiles, || case(&queue)),
            _ if is_real_gpu(device) => with_style(Style::Runs, || case(&queue)),
            Runtime::OpenCl if std::env::var_os("KERNARG_TEST_TILES").is_some() => {
                with_style(Style::Tiles, || case(&queue))
            }
            _ => Ok(()),
        }
    })
}

pub fn is_simulated(device: &Device) -> bool {
    device.properties().kind != DeviceKind::Cpu && !is_real_gpu(device)
}

/// Lengths on both sides of a vector, a subgroup, a round, a part, a tile and a run, and some at random.
pub fn lengths(queue: &Queue) -> Vec<usize> {
    let mut all = vec![
        0, 1, 2, 5, 32, 129, 1024, 1025, 4096, 4097, 8192, 8193, 20_011,
    ];
    let mut rng = Rng::with_seed(1);
    if !is_simulated(queue.device()) {
        all.extend([16_384, 16_385, rng.usize(30_000..70_000)]);
    }
    if is_real_gpu(queue.device()) {
        all.extend((0..12).map(|_| rng.usize(..100_000)));
        all.extend([1 << 18, 1_234_567]);
    }
    all
}

/// The ways in which numbers can lie.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    Random,
    Sorted,
    Reversed,
    Constant,
    /// Most are equal, and the others have few bits.
    Skewed,
    /// The ends of the type's range, and for floats both zeros, the infinities and NaNs of both signs.
    Extreme,
}

impl Pattern {
    const ALL: [Self; 6] = [
        Self::Random,
        Self::Sorted,
        Self::Reversed,
        Self::Constant,
        Self::Skewed,
        Self::Extreme,
    ];

    fn numbers<T: Key>(self, len: usize, rng: &mut Rng) -> Vec<T> {
        let mut any = || from_bits::<T>(rng.u64(..));
        let mut numbers = Vec::from_iter((0..len).map(|_| any()));
        let (first, highest) = (any(), 1u64 << (8 * size_of::<T>() - 1));
        let infinities = [f32::INFINITY, f32::NEG_INFINITY].map(T::from_f32);
        let extremes = [
            [0, 1, highest, highest - 1, !0].map(from_bits).as_slice(),
            &infinities,
            &[T::MIN, T::MAX],
        ]
        .concat();
        match self {
            Self::Random => {}
            Self::Sorted => numbers.sort_unstable_by(T::order),
            Self::Reversed => numbers.sort_unstable_by(|a, b| b.order(a)),
            Self::Constant => numbers.fill(first),
            Self::Skewed => numbers.fill_with(|| {
                if rng.u8(..8) > 0 {
                    first
                } else {
                    from_bits(rng.u64(..) & rng.u64(..) & rng.u64(..))
                }
            }),
            Self::Extreme => numbers.fill_with(|| extremes[rng.usize(..extremes.len())]),
        }
        numbers
    }
}

fn from_bits<T: Pod>(bits: u64) -> T {
    bytemuck::pod_read_unaligned(&bits.to_le_bytes()[..size_of::<T>()])
}

/// Numbers of each of the [`lengths`], in each pattern in turn, and all patterns for one length of several tiles.
pub fn inputs<T: Key>(queue: &Queue) -> Vec<Vec<T>> {
    let mut rng = Rng::with_seed(size_of::<T>() as u64);
    let some = lengths(queue)
        .into_iter()
        .zip(Pattern::ALL.into_iter().cycle());
    let all = some.chain(Pattern::ALL.map(|pattern| (9001, pattern)));
    Vec::from_iter(all.map(|(len, pattern)| pattern.numbers(len, &mut rng)))
}

/// A number, with the standard library's order.
pub trait Key: Number {
    fn order(&self, other: &Self) -> std::cmp::Ordering;
}

macro_rules! keys {
    ($method:ident: $($ty:ty),*) => {$(
        impl Key for $ty {
            fn order(&self, other: &Self) -> std::cmp::Ordering {
                self.$method(other)
            }
        }
    )*};
}
keys!(cmp: u8, i8, u16, i16, u32, i32, u64, i64);
keys!(total_cmp: f32, f64, half::f16, half::bf16);

/// The function `x ↦ scale · x + shift`. Composing two is associative, and does not commute.
#[device]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Affine {
    pub scale: u32,
    pub shift: u32,
}

#[device]
impl Mul for Affine {
    type Output = Self;

    fn mul(self, next: Self) -> Self {
        // An operator must see nothing but the elements, whose scales are odd.
        assert!(self.scale % 2 == 1 && next.scale % 2 == 1);
        Self {
            scale: self.scale.wrapping_mul(next.scale),
            shift: self.shift.wrapping_mul(next.scale).wrapping_add(next.shift),
        }
    }
}

/// It is no identity, so it shows if it is applied twice.
pub const INITIAL: Affine = Affine { scale: 3, shift: 7 };

pub fn affines(len: usize) -> Vec<Affine> {
    let mut rng = Rng::with_seed(len as u64);
    Vec::from_iter((0..len).map(|_| Affine {
        scale: rng.u32(..) | 1,
        shift: rng.u32(..),
    }))
}

/// Elements on a device, at an offset that depends on their number, between others that must not change.
pub struct Placed<T> {
    buffer: Buffer<T>,
    range: std::ops::Range<usize>,
}

impl<T: Pod + Debug> Placed<T> {
    pub fn new(queue: &Queue, data: &[T]) -> Outcome<Self> {
        let start = [0, 4, 1, 3, 2][data.len() % 5];
        let all = [&vec![filler(); start], data, &[filler(); 5]].concat();
        Ok(Self {
            buffer: queue.upload(&all)?,
            range: start..start + data.len(),
        })
    }

    /// Room for a result, which does not start as zeros.
    pub fn blank(queue: &Queue, len: usize) -> Outcome<Self> {
        Self::new(queue, &vec![filler(); len])
    }

    pub fn get(&self) -> Slice<'_, T> {
        self.buffer.slice(self.range.clone()).unwrap()
    }

    pub fn get_mut(&mut self) -> SliceMut<'_, T> {
        self.buffer.slice_mut(self.range.clone()).unwrap()
    }

    pub fn download(&self, queue: &Queue) -> Outcome<Vec<T>> {
        let mut all = queue.download(&self.buffer)?;
        let own = Vec::from_iter(all.drain(self.range.clone()));
        assert_same(&all, &vec![filler(); all.len()]);
        Ok(own)
    }

    /// Asserts that it starts with `expected`, and that any rest is still blank.
    #[track_caller]
    pub fn assert_is(&self, queue: &Queue, expected: &[T]) -> Outcome {
        let rest = vec![filler(); self.range.len() - expected.len()];
        assert_same(&self.download(queue)?, &[expected, &rest].concat());
        Ok(())
    }
}

fn filler<T: Pod>() -> T {
    bytemuck::pod_read_unaligned(&[0x5a; 256][..size_of::<T>()])
}

/// Compares the bits, and shows the first difference.
#[track_caller]
pub fn assert_same<T: Pod + Debug>(found: &[T], expected: &[T]) {
    assert_eq!(found.len(), expected.len());
    if bytemuck::cast_slice::<T, u8>(found) != bytemuck::cast_slice(expected) {
        let differs =
            |&at: &usize| bytemuck::bytes_of(&found[at]) != bytemuck::bytes_of(&expected[at]);
        let (at, len) = ((0..found.len()).find(differs).unwrap(), found.len());
        panic!(
            "element {at} of {len} is {:?}, and should be {:?}",
            found[at], expected[at]
        );
    }
}

/// What an inclusive scan gives, or with an `initial` value an exclusive one.
pub fn scanned<T: Copy>(x: &[T], initial: Option<T>, op: impl Fn(T, T) -> T) -> Vec<T> {
    let mut running = initial;
    Vec::from_iter(x.iter().map(|&x| {
        let after = running.map_or(x, |before| op(before, x));
        let before = running.replace(after);
        initial.and(before).unwrap_or(after)
    }))
}
