use kernarg::{device, kernel};

#[kernel]
fn allocates(out: &mut [u32]) {
    let list = Vec::<u32>::new();
    out[0] = list.len() as u32;
}

#[kernel]
fn allocates_by_macro(out: &mut [u32]) {
    out[0] = vec![1][0];
}

#[device]
fn recurses(n: u32) -> u32 {
    if n == 0 { 1 } else { n * recurses(n - 1) }
}

#[device]
fn calls_std(n: u32) -> u32 {
    std::cmp::max(n, 1)
}

#[device]
fn iterates(values: &[u32]) -> u32 {
    let mut sum = 0;
    for value in values {
        sum += value;
    }
    sum
}

#[device]
fn has_unknown_method(n: u32) -> u32 {
    n.isqrt()
}

#[device]
fn has_closure(n: u32) -> u32 {
    let double = |x: u32| 2 * x;
    double(n)
}

#[device]
fn has_option(n: u32) {
    let _ = Some(n);
}

#[device]
fn borrows_temporary(n: u32) -> u32 {
    let pair = &[n, n + 1];
    pair[1]
}

#[kernel]
fn returns() -> u32 {
    1
}

#[kernel(speed = 3)]
fn has_unknown_option() {}

#[device]
#[derive(Clone, Copy)]
struct Borrows<'a>(&'a [u32]);

#[derive(kernarg::KernelArg)]
#[repr(C, packed)]
struct Packed(u8, u32);

#[derive(kernarg::KernelArg)]
enum Choice {
    Only,
}

#[device]
#[allow(unused_assignments)]
fn changes_what_it_indexes(rows: &[[u32; 2]]) -> u32 {
    let mut row = &rows[0];
    (*row)[{
        row = &rows[1];
        0
    }]
}

fn main() {}
