//! Each function has one mistake, and gets one error.

use kernarg::{builtins::global_id, device, kernel};

#[kernel]
fn mixes_types(x: &[u32], y: &mut [f32]) {
    y[0] = x[global_id(0)];
}

#[kernel]
fn adds_unlike(x: &[u32], y: &mut [f32]) {
    y[0] = y[1] + x[0];
}

#[device]
fn half(x: f32) -> f32 {
    x / 2.0
}

#[device]
fn passes_another_type(n: u32) -> f32 {
    half(n)
}

#[device]
fn passes_too_many(x: f32) -> f32 {
    half(x, x)
}

#[device]
fn returns_another_type(x: f32) -> u32 {
    x
}

#[device]
fn misspells_a_method(x: f32) -> f32 {
    x.squareroot()
}

#[device]
fn misspells_a_variable(x: f32) -> f32 {
    x + missing
}

#[device]
fn misspells_a_function(x: f32) -> f32 {
    halve(x)
}

#[device]
fn leaves_a_case_out(x: Option<u32>) -> u32 {
    match x {
        Some(x) => x,
    }
}

#[device]
struct Pair(f32, f32);

#[device]
impl Pair {
    fn sum(&self, all: &[f32]) -> f32 {
        all.iter().map(|x| x * self.2).sum()
    }
}

#[device]
impl std::ops::Neg for Pair {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, self.1 as u32)
    }
}

fn main() {}
