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
fn collects(n: u32) -> usize {
    (0..n).collect::<Vec<_>>().len()
}

#[device]
fn takes_a_vector(list: &Vec<u32>) -> u32 {
    list[0]
}

#[device]
trait Shape {
    fn area(&self) -> f32;
}

#[device]
fn dispatches(shape: &dyn Shape) -> f32 {
    shape.area()
}

#[kernel]
fn calls_what_was_refused(out: &mut [u32]) {
    out[0] = recurses(out[1]) + collects(3) as u32;
}

struct Lone;

impl Lone {
    #[device]
    fn method(&self) {}
}

#[kernel]
fn returns() -> u32 {
    1
}

#[kernel(speed = 3)]
fn has_unknown_option() {}

#[derive(kernarg::KernelArg)]
#[repr(C, packed)]
struct Packed(u8, u32);

#[derive(kernarg::KernelArg)]
enum Choice {
    Only,
}

fn main() {}
