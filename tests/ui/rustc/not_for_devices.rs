use kernarg::{device, kernel};

fn plain(n: u32) -> u32 {
    n + 1
}

#[device]
fn calls_plain_function(n: u32) -> u32 {
    plain(n)
}

#[device]
fn calls_imported_std(n: u32) -> u32 {
    use std::hint::black_box;
    black_box(n)
}

#[device]
#[derive(Clone, Copy)]
struct Marked(u32);

impl Marked {
    fn new() -> Self {
        Self(0)
    }

    fn get(self) -> u32 {
        self.0
    }
}

impl std::ops::Add for Marked {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[device]
fn calls_plain_method(it: Marked) -> u32 {
    it.get()
}

#[device]
fn calls_plain_associated_function() -> Marked {
    Marked::new()
}

#[device]
fn applies_plain_operator(it: Marked) -> Marked {
    it + it
}

#[device]
fn passes_plain_function(n: u32) -> u32 {
    [n].map(plain)[0]
}

struct Plain {
    field: u32,
}

#[device]
fn makes_plain_struct(field: u32) -> Plain {
    Plain { field }
}

#[device]
fn calls_missing_method(text: &str) -> bool {
    text.is_ascii()
}

#[kernel]
fn applies(f: impl Fn(u32) -> u32, data: &mut [u32]) {
    data[0] = f(1);
}

fn passes_plain_closure(queue: &kernarg::Queue, data: &mut kernarg::Buffer<u32>) {
    let _ = applies::launch(queue, kernarg::Grid::items(1), |x: u32| x, data);
}

#[kernel]
fn writes_to_shared_borrow(data: &[u32]) {
    data[0] = 1;
}

#[kernel]
fn skips_check_in_safe_code(data: &mut [u32]) {
    *data.get_unchecked_mut(0) = 1;
}

fn main() {}
