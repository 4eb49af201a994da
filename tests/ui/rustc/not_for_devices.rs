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
    use std::cmp::max;
    max(n, 1)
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
