//! Slices as inputs, and sequences as results, for tests that compare one value with another.

use kernarg::{Pod, Zeroable, device};

/// What a test writes for `None`.
pub const NONE: i32 = -999;

#[device]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[bytemuck(crate = "kernarg::bytemuck")]
#[repr(C)]
pub struct List {
    room: [i32; 7],
    len: u32,
}

#[device]
impl List {
    pub fn items(&self) -> &[i32] {
        &self.room[..self.len as usize]
    }

    pub fn items_mut(&mut self) -> &mut [i32] {
        &mut self.room[..self.len as usize]
    }
}

/// Lists of each length from 0 to 7: mixed, sorted, all alike, and with ties for least and greatest.
pub fn lists() -> impl Iterator<Item = List> {
    let rooms = [
        [3, -1, 4, 0, -5, 9, 2],
        [-6, -2, 0, 1, 4, 7, 8],
        [2; 7],
        [5, -3, 5, 3, -3, -5, 5],
    ];
    (rooms.into_iter()).flat_map(|room| (0..=7).map(move |len| List { room, len }))
}

/// Adds `value` to a hash that depends on the order of its values, and gives `value`.
#[device]
pub fn note(log: &mut i32, value: i32) -> i32 {
    *log = log.wrapping_mul(31).wrapping_add(value).wrapping_add(1000);
    value
}

/// A hash of the values, their order and their number.
#[device]
pub fn digest(values: impl IntoIterator<Item = i32>) -> i32 {
    let mut log = 0;
    for value in values {
        note(&mut log, value);
    }
    log
}
