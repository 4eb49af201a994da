//! Users' traits, and the generic code that they bound.

use std::ops::{Add, Mul};

use half::f16;
use kernarg::builtins::{Integer, Value, global_id};
use kernarg::{Device, Grid, In, Out, Pod, Zeroable, device, kernel};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::{List, digest, lists};
use crate::support::pairs;

cases![each_device =>
    generic_caller_needs_only_the_written_bounds,
    calls_reach_defaults_overrides_and_supertraits,
    own_methods_may_have_the_names_of_the_standard_ones,
    traits_extend_slices_and_iterators,
    kernel_is_generic_over_a_format_of_blocks,
];

#[device]
trait Shape {
    const CORNERS: i32 = 0;

    fn area(&self) -> i32;

    fn score(&self) -> i32 {
        self.area() * 10 + Self::CORNERS
    }
}

#[device]
trait Scalable: Shape + Sized {
    type Factor: Copy + From<u8>;

    fn scaled(&self, by: Self::Factor) -> Self;

    fn doubled(&self) -> Self {
        self.scaled(2.into())
    }
}

#[device]
mod shapes {
    use super::{Scalable, Shape};

    pub struct Square(pub i32);

    pub struct Disc(pub f32);

    impl Shape for Square {
        const CORNERS: i32 = 4;

        fn area(&self) -> i32 {
            self.0.pow(2)
        }
    }

    impl Shape for Disc {
        fn area(&self) -> i32 {
            (std::f32::consts::PI * self.0 * self.0) as i32
        }

        fn score(&self) -> i32 {
            -self.area()
        }
    }

    impl<A: Shape, B: Shape> Shape for (A, B) {
        const CORNERS: i32 = A::CORNERS + B::CORNERS;

        fn area(&self) -> i32 {
            self.0.area() + self.1.area()
        }
    }

    impl Scalable for Square {
        type Factor = i32;

        fn scaled(&self, by: i32) -> Self {
            Self(self.0 * by)
        }
    }

    impl Scalable for Disc {
        type Factor = f32;

        fn scaled(&self, by: f32) -> Self {
            Disc(self.0 * by)
        }
    }
}

#[device]
fn growth<S>(shape: &S, by: S::Factor) -> i32
where
    S: Scalable,
{
    shape.scaled(by).doubled().score() - S::score(shape)
}

#[device]
fn twins(side: i32) -> impl Shape {
    (shapes::Square(side), shapes::Square(side + 1))
}

#[device]
fn score_of(shape: &impl Shape) -> i32 {
    shape.score()
}

#[device]
fn dispatch(x: i32) -> [i32; 5] {
    let (square, disc) = (shapes::Square(x), shapes::Disc(x as f32 / 2.0));
    [
        growth(&square, 3),
        growth(&disc, 1.5),
        <shapes::Disc as Shape>::score(&disc) + <(shapes::Square, shapes::Disc)>::CORNERS,
        twins(x).area(),
        score_of(&(disc, twins(x))),
    ]
}

fn calls_reach_defaults_overrides_and_supertraits(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, dispatch: i32 => [i32; 5], -2..6);
    Ok(())
}

#[device]
trait Real: Copy + Add<Output = Self> + Mul<Output = Self> {
    fn sqrt(self) -> Self;
    fn abs(self) -> Self;
    /// Unlike that of `f32`, it gives a multiple of ten.
    fn floor(self) -> Self;
}

#[device]
impl Real for f32 {
    fn sqrt(self) -> Self {
        self.sqrt()
    }

    fn abs(self) -> Self {
        f32::abs(self)
    }

    fn floor(self) -> Self {
        (self / 10.0).floor() * 10.0
    }
}

#[device]
fn generic_real<R: Real>(a: R, b: R) -> [R; 2] {
    [(a * a + b.abs()).sqrt(), a.floor()]
}

#[device]
fn namesakes([a, b]: [f32; 2]) -> [f32; 5] {
    let [root, generic] = generic_real(a, b);
    // The trait's method is not found sooner than the inherent one through a reference either.
    let by_reference = &a;
    [
        root,
        generic,
        a.floor(),
        Real::floor(a),
        by_reference.floor(),
    ]
}

fn own_methods_may_have_the_names_of_the_standard_ones(device: &Device) -> Outcome {
    let inputs = pairs(&[0.0, 17.5, -3.25]);
    assert_as_in_rust!(&device.queue()?, namesakes: [f32; 2] => [f32; 5], inputs);
    Ok(())
}

#[device(unsized)]
trait Weigh {
    fn weight(&self) -> i32;
}

#[device]
impl Weigh for i32 {
    fn weight(&self) -> i32 {
        self.abs()
    }
}

#[device]
impl<T: Weigh> Weigh for [T] {
    fn weight(&self) -> i32 {
        self.iter().map(T::weight).sum()
    }
}

#[device]
impl<T: Weigh> Weigh for Option<T> {
    fn weight(&self) -> i32 {
        self.as_ref().map_or(-1, Weigh::weight)
    }
}

#[device]
fn weight_of<W: Weigh + ?Sized>(thing: &W) -> i32 {
    thing.weight()
}

#[device]
trait Squares: Iterator<Item = i32> + Sized {
    fn squares(self) -> impl Iterator<Item = i32> {
        self.map(|item| item * item)
    }
}

#[device]
impl<I: Iterator<Item = i32>> Squares for I {}

#[device]
fn extensions(list: List) -> [i32; 4] {
    let items = list.items();
    [
        items.weight(),
        weight_of(items) + weight_of(&-100),
        [items.first().copied(), None].weight(),
        digest(items.iter().copied().squares().skip(1)),
    ]
}

fn traits_extend_slices_and_iterators(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, extensions: List => [i32; 4], lists());
    Ok(())
}

#[device]
trait Block: Value + Pod {
    const LEN: usize;

    fn get(block: &Self, index: usize) -> f32;
}

/// Eight weights of four bits.
#[device]
#[derive(Clone, Copy, Pod, Zeroable)]
#[bytemuck(crate = "kernarg::bytemuck")]
#[repr(C)]
struct Nibbles {
    scale: f16,
    packed: [u8; 4],
}

#[device]
impl Block for Nibbles {
    const LEN: usize = 8;

    fn get(block: &Self, index: usize) -> f32 {
        let nibble = (block.packed[index / 2] >> (index % 2 * 4)) & 15;
        block.scale.to_f32() * f32::from(nibble as i8 - 8)
    }
}

#[device]
impl Block for f16 {
    const LEN: usize = 1;

    fn get(block: &Self, _: usize) -> f32 {
        (*block).into()
    }
}

#[kernel]
fn unpack<B: Block>(blocks: &[B], out: &mut [f32]) {
    let i = global_id(0);
    out[i] = B::get(&blocks[i / B::LEN], i % B::LEN);
}

fn kernel_is_generic_over_a_format_of_blocks(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let scales = [0.5, -2.0].map(f16::from_f32);
    let packed = [0x90, 0x7f, 0x3c, 0x41];
    let blocks = scales.map(|scale| Nibbles { scale, packed });
    let mut out = [0.0; 10];
    unpack::launch::<Nibbles>(queue, Grid::items(10), In(&blocks), Out(&mut out))?;
    assert_eq!(
        out,
        [-4.0, 0.5, 3.5, -0.5, 2.0, -2.5, -3.5, -2.0, 16.0, -2.0]
    );
    unpack::launch::<f16>(queue, Grid::items(2), In(&scales), Out(&mut out[..2]))?;
    assert_eq!(out[..2], [0.5, -2.0]);
    Ok(())
}

#[kernel]
fn greatest<T: Integer + Ord + Default + From<u8>>(x: &[T], y: &mut [T]) {
    y[0] = x.iter().copied().max().unwrap_or_default() + T::from(1);
}

/// A generic caller proves the kernel's bounds with no more than it says itself.
fn launch_greatest<T: Integer + Ord + Default + From<u8>>(device: &Device, x: &[T]) -> Outcome<T> {
    let mut y = [T::ZERO];
    greatest::launch(&device.queue()?, Grid::items(1), In(x), Out(&mut y))?;
    Ok(y[0])
}

fn generic_caller_needs_only_the_written_bounds(device: &Device) -> Outcome {
    assert_eq!(launch_greatest(device, &[3i32, -9, 7])?, 8);
    Ok(())
}
