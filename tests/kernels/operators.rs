//! The standard library's traits on users' types, written and derived.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg};

use kernarg::{Device, device};
use kernarg_tests::{Outcome, cases, each_device};

use crate::lists::note;
use crate::support::pairs;

cases![each_device =>
    standard_wrappers_keep_their_meaning,
    arithmetic_finds_its_impl_by_both_operands,
    index_gives_a_place,
    derived_comparisons_go_by_variant_and_field,
    written_comparisons_and_defaults_are_called,
];

#[device]
#[derive(Clone, Copy, Default)]
struct Pair(f32, f32);

#[device]
mod arithmetic {
    use super::*;

    impl Add for Pair {
        type Output = Self;

        fn add(self, Pair(x, y): Self) -> Self {
            Pair(self.0 + x, self.1 + y)
        }
    }

    impl Mul<f32> for Pair {
        type Output = Pair;

        fn mul(self, by: f32) -> Self::Output {
            Pair(self.0 * by, self.1 * by)
        }
    }

    impl Mul<Pair> for f32 {
        type Output = Pair;

        fn mul(self, pair: Pair) -> Pair {
            pair * self
        }
    }

    impl Mul for &Pair {
        type Output = f32;

        fn mul(self, other: Self) -> f32 {
            self.0 * other.0 + self.1 * other.1
        }
    }

    impl Neg for Pair {
        type Output = Self;

        fn neg(self) -> Self {
            self * -1.0
        }
    }

    impl<T: Into<Pair>> AddAssign<T> for Pair {
        fn add_assign(&mut self, other: T) {
            *self = *self + other.into();
        }
    }

    impl From<f32> for Pair {
        fn from(both: f32) -> Self {
            Self(both, both)
        }
    }

    impl From<Pair> for [f32; 2] {
        fn from(pair: Pair) -> Self {
            [pair.0, pair.1]
        }
    }

    impl Sum for Pair {
        fn sum<I: Iterator<Item = Self>>(pairs: I) -> Self {
            pairs.fold(Self::default(), Add::add)
        }
    }
}

#[device]
fn overloads([x, y]: [f32; 2]) -> [[f32; 2]; 5] {
    let (a, mut b) = (Pair(x, y), Pair::from(y));
    b += a;
    b += 0.25;
    let (left, right) = (&a, &b);
    let total: Pair = (1..4).map(|k| a * k as f32).sum();
    let mixed = -a + 2.0 * b * 0.5;
    [mixed, b, (left * right).into(), total, a.add(b).neg()].map(Into::into)
}

fn arithmetic_finds_its_impl_by_both_operands(device: &Device) -> Outcome {
    let inputs = pairs(&[0.0, 1.5, -7.1, f32::INFINITY]);
    assert_as_in_rust!(&device.queue()?, overloads: [f32; 2] => [[f32; 2]; 5], inputs);
    Ok(())
}

#[device]
#[derive(Default)]
struct Matrix([i32; 6]);

#[device]
impl Index<(usize, usize)> for Matrix {
    type Output = i32;

    fn index(&self, (row, column): (usize, usize)) -> &i32 {
        &self[row][column]
    }
}

#[device]
impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut i32 {
        &mut self.0[row * 3 + column]
    }
}

#[device]
impl Index<usize> for Matrix {
    type Output = [i32];

    fn index(&self, row: usize) -> &[i32] {
        &self.0[row * 3..][..3]
    }
}

#[device]
fn places([row, column]: [usize; 2]) -> [i32; 6] {
    let (mut matrix, mut log) = (Matrix::default(), 0);
    matrix[(row, column)] = 5;
    matrix[(1, 1)] += matrix[(row, 0)] + 1;
    matrix[(note(&mut log, 0) as usize, 2)] -= note(&mut log, 7);
    let corner = &mut matrix[(1, 2)];
    *corner = log;
    matrix[(0, 0)] += matrix[row].iter().sum::<i32>() + matrix[1][column];
    matrix.0
}

fn index_gives_a_place(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, places: [usize; 2] => [i32; 6], pairs(&[0, 1]));
    Ok(())
}

/// A bit for each way to compare.
#[device]
fn relations<T: PartialOrd>(a: T, b: T) -> i32 {
    let holds = [a == b, a != b, a < b, a <= b, a > b, a >= b];
    let order = a.partial_cmp(&b).map_or(2, |order| order as i32);
    holds.iter().fold(order, |bits, &bit| bits * 2 + bit as i32)
}

#[device]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Low(i8),
    #[default]
    Middle,
    High {
        major: u8,
        minor: bool,
    },
}

#[device]
#[derive(Clone, Default, PartialEq, PartialOrd)]
struct Entry<T> {
    rank: Rank,
    weights: [T; 2],
}

#[device]
fn entry(n: i32) -> Entry<f32> {
    let (major, minor) = (n as u8 / 4, n % 2 == 1);
    let rank = match n {
        ..0 => Rank::Low(n as i8),
        0 => return Entry::default(),
        1..4 => Rank::Middle,
        _ => Rank::High { major, minor },
    };
    let weights = [0.0, (2.0 - n as f32).sqrt()];
    Entry { rank, weights }
}

#[device]
fn derived([m, n]: [i32; 2]) -> [i32; 6] {
    let (a, b) = (entry(m), entry(n));
    [
        relations(a.rank, b.rank),
        relations(a.clone(), b.clone()),
        relations(&a.weights[..], &b.weights[..n as usize % 3]),
        relations((m > 0).then_some(n), (n > 0).then_some(m)),
        (a.rank, n).cmp(&(b.rank, m)) as i32,
        i32::from(a.rank.max(b.rank).min(Rank::default()) == a.rank),
    ]
}

fn derived_comparisons_go_by_variant_and_field(device: &Device) -> Outcome {
    let inputs = pairs(&[-2, -1, 0, 1, 2, 3, 4, 5, 8]);
    assert_as_in_rust!(&device.queue()?, derived: [i32; 2] => [i32; 6], inputs);
    Ok(())
}

/// A numerator and a positive denominator.
#[device]
#[derive(Clone, Copy, Eq)]
struct Ratio(i32, i32);

#[device]
mod by_value {
    use super::{Ordering, Ratio};

    impl Default for Ratio {
        fn default() -> Self {
            Self(1, 2)
        }
    }

    impl PartialEq for Ratio {
        fn eq(&self, other: &Self) -> bool {
            self.cmp(other).is_eq()
        }
    }

    impl PartialOrd for Ratio {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }

    impl Ord for Ratio {
        fn cmp(&self, other: &Self) -> Ordering {
            (self.0 * other.1).cmp(&(other.0 * self.1))
        }
    }
}

#[device]
#[derive(Default, PartialEq, PartialOrd)]
struct Wrapped(Ratio, Option<u8>);

#[device]
fn written([m, n]: [i32; 2]) -> [i32; 5] {
    let (a, half) = (Ratio(m, n), Ratio::default());
    [
        relations(a, half),
        relations(Wrapped(a, None), Wrapped::default()),
        // Of two that are equal, `max` gives the second and `min` the first.
        a.max(half).1,
        std::cmp::min(a, half).1,
        a.clamp(half, Ratio(3, 2)).0,
    ]
}

fn written_comparisons_and_defaults_are_called(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, written: [i32; 2] => [i32; 5], pairs(&[1, 2, 4, 7]));
    Ok(())
}

#[device]
fn wrapped(x: u32) -> [u32; 6] {
    use std::{cmp::Reverse, num::Wrapping};
    let mut hash = Wrapping(x) * Wrapping(0x9e37_79b9) + Wrapping(7);
    hash ^= hash >> 15;
    let all: [u32; 3] = (x, 9, 4).into();
    let least = all.into_iter().max_by_key(|&it| Reverse(it));
    let doubled: Option<u32> = all.iter().map(|it| it.checked_mul(2)).sum();
    let bytes: Result<u32, _> = all
        .iter()
        .map(|&it| u8::try_from(it).map(u32::from))
        .product();
    let mut rest = all.iter();
    rest.next();
    let (_, second, _) = all.into();
    [
        hash.0,
        least.unwrap(),
        doubled.unwrap_or(1),
        bytes.unwrap_or(1),
        rest.as_slice()[0],
        second,
    ]
}

fn standard_wrappers_keep_their_meaning(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, wrapped: u32 => [u32; 6], [0, 5, 300, u32::MAX]);
    Ok(())
}
