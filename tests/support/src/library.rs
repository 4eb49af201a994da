//! A small library of device code, for tests that use one from another crate.

use std::ops::{Add, Mul};

use kernarg::builtins::global_id;
use kernarg::{Pod, Zeroable, device, kernel};

/// A way to combine values, in any grouping.
#[device]
pub trait Monoid {
    /// What is combined.
    type Value: Copy;

    /// The value that changes nothing.
    const IDENTITY: Self::Value;

    /// Combines two values.
    fn combine(left: Self::Value, right: Self::Value) -> Self::Value;

    /// Combines any number of values.
    fn combine_all(values: impl IntoIterator<Item = Self::Value>) -> Self::Value {
        values.into_iter().fold(Self::IDENTITY, Self::combine)
    }
}

/// The greatest of some numbers.
#[device]
#[derive(Debug)]
pub struct Greatest;

#[device]
impl Monoid for Greatest {
    type Value = i32;

    const IDENTITY: i32 = i32::MIN;

    fn combine(left: i32, right: i32) -> i32 {
        left.max(right)
    }
}

/// Combines each run of `width` values. The last may be shorter.
#[kernel]
pub fn combine_runs<M: Monoid<Value = i32>>(values: &[i32], width: usize, out: &mut [i32]) {
    let i = global_id(0);
    if let Some(run) = values.chunks(width).nth(i) {
        out[i] = M::combine_all(run.iter().copied());
    }
}

/// Replaces each of `values` by what `f` makes of it.
#[kernel]
pub fn transform<F: Fn(f32) -> f32>(f: F, values: &mut [f32]) {
    let value = &mut values[global_id(0)];
    *value = f(*value);
}

/// A number with its derivative.
#[device]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[bytemuck(crate = "kernarg::bytemuck")]
#[repr(C)]
pub struct Dual {
    value: f32,
    slope: f32,
}

#[device]
impl Dual {
    /// The variable that derivatives are taken by.
    pub fn variable(value: f32) -> Self {
        Self { value, slope: 1.0 }
    }

    /// The derivative.
    pub fn slope(self) -> f32 {
        self.slope
    }
}

#[device]
impl From<f32> for Dual {
    fn from(value: f32) -> Self {
        Self { value, slope: 0.0 }
    }
}

#[device]
impl Add for Dual {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            value: self.value + other.value,
            slope: self.slope + other.slope,
        }
    }
}

#[device]
impl Mul for Dual {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            value: self.value * other.value,
            slope: self.slope * other.value + self.value * other.slope,
        }
    }
}

/// The polynomial at `x`. Its constant term comes first.
#[device]
pub fn polynomial<T>(coefficients: &[f32], x: T) -> T
where
    T: Copy + Default + From<f32> + Add<Output = T> + Mul<Output = T>,
{
    let highest_first = coefficients.iter().rev();
    highest_first.fold(T::default(), |sum, &next| sum * x + next.into())
}

/// Searches in sorted slices.
#[device]
pub mod search {
    use std::cmp::Ordering;

    /// How a search ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Found {
        /// The index of a match.
        At(usize),
        /// Where a match would be.
        Before(usize),
    }

    /// Finds an element for which `compare` gives `Equal`.
    pub fn bisect<T>(sorted: &[T], mut compare: impl FnMut(&T) -> Ordering) -> Found {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = halfway(low, high);
            match compare(&sorted[middle]) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Found::At(middle),
                Ordering::Greater => high = middle,
            }
        }
        Found::Before(low)
    }

    fn halfway(low: usize, high: usize) -> usize {
        low + (high - low) / 2
    }
}
