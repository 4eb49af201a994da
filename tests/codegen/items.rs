//! The types, traits and functions of a user's own that random kernels use. None of them panics.
#![allow(dead_code, reason = "a few seeds may not use them all")]

use std::num::TryFromIntError;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul};

use kernarg::builtins::Number;
use kernarg::device;

#[device]
pub fn mix(hash: u64, bits: u64) -> u64 {
    (hash.rotate_left(7) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Devices differ in which NaN they make.
#[device]
pub fn bits_of(x: f64) -> u64 {
    if x.is_nan() { 1 } else { x.to_bits() }
}

#[device]
pub fn twice<T>(f: impl Fn(T) -> T, x: T) -> T {
    f(f(x))
}

#[device]
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Pair<T>(pub T, pub T);

#[device]
impl<T: Number> Pair<T> {
    pub fn flip(&mut self) {
        *self = Self(self.1, self.0);
    }

    pub fn dot(self, other: &Self) -> T {
        self.0 * other.0 + self.1 * other.1
    }
}

#[device]
mod operators {
    use super::*;

    impl<T: Number> From<T> for Pair<T> {
        fn from(value: T) -> Self {
            Self(value, T::ONE)
        }
    }

    impl<T: Number> Add for Pair<T> {
        type Output = Self;

        fn add(self, other: Self) -> Self {
            Self(self.0 + other.0, self.1 + other.1)
        }
    }

    impl<T: Number> AddAssign for Pair<T> {
        fn add_assign(&mut self, other: Self) {
            *self = *self + other;
        }
    }

    impl<T: Number> Mul<T> for Pair<T> {
        type Output = Self;

        fn mul(self, by: T) -> Self {
            Self(self.0 * by, self.1 * by)
        }
    }

    impl<T> Index<usize> for Pair<T> {
        type Output = T;

        fn index(&self, index: usize) -> &T {
            if index % 2 == 1 { &self.1 } else { &self.0 }
        }
    }

    impl<T> IndexMut<usize> for Pair<T> {
        fn index_mut(&mut self, index: usize) -> &mut T {
            match index % 2 {
                0 => &mut self.0,
                _ => &mut self.1,
            }
        }
    }
}

#[device]
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Shape<T> {
    #[default]
    Empty,
    One(T),
    Two {
        pair: Pair<T>,
        flag: bool,
    },
    Maybe(u8, Option<T>),
}

#[device]
pub trait Digest {
    const SALT: u64 = 1;

    fn word(&self) -> u64;

    fn digest(&self) -> u64 {
        mix(Self::SALT, self.word())
    }
}

#[device]
impl<T: Number> Digest for Pair<T> {
    fn word(&self) -> u64 {
        mix(bits_of(self.0.cast()), self.1.cast())
    }
}

#[device]
impl<T: Number> Digest for Shape<T> {
    const SALT: u64 = 2;

    fn word(&self) -> u64 {
        match *self {
            Self::Empty | Self::Maybe(0, _) => 0,
            Self::One(value) | Self::Maybe(_, Some(value)) => Pair::from(value).word(),
            Self::Two { pair, flag } => pair.digest() + u64::from(flag),
            Self::Maybe(tag, None) => tag.into(),
        }
    }
}

#[device]
pub enum Failure {
    Absent(u8),
    OutOfRange,
}

#[device]
impl From<TryFromIntError> for Failure {
    fn from(_: TryFromIntError) -> Self {
        Self::OutOfRange
    }
}

#[device]
impl Digest for Failure {
    fn word(&self) -> u64 {
        match self {
            Self::Absent(code) => u64::from(*code),
            Self::OutOfRange => 256,
        }
    }
}

/// Walks a slice, with steps that its words choose.
#[device]
pub struct Hops<'a>(pub &'a [u64]);

#[device]
impl Iterator for Hops<'_> {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let (&word, rest) = self.0.split_first()?;
        self.0 = rest.get(word as usize % 2..).unwrap_or(rest);
        Some(word)
    }
}
