#![forbid(unsafe_code)]

use kernarg::{Buffer, Grid, In, Queue, kernel};

#[kernel]
fn copy(from: &[f32], to: &mut [f32]) {
    to[0] = from[0];
}

fn aliases(queue: &Queue, buffer: &mut Buffer<f32>) {
    let _ = copy::launch(queue, Grid::items(1), &*buffer, &mut *buffer);
}

fn writes_to_input(queue: &Queue, buffer: &Buffer<f32>) {
    let _ = copy::launch(queue, Grid::items(1), buffer, In(&[0.0]));
}

fn leaves_host_data_unmarked(queue: &Queue, buffer: &mut Buffer<f32>) {
    let _ = copy::launch(queue, Grid::items(1), &[0.0f32][..], buffer);
}

fn main() {}
