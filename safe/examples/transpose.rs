//! Transposes a matrix through tiles of shared memory, so that reads and writes both run along rows.

use std::error::Error;

use kernarg::builtins::{Array2, barrier, group_id, local_id, shared};
use kernarg::{Device, Grid, kernel};

const TILE: usize = 32;
const ROWS: usize = 8;

#[kernel(group_size = [TILE, ROWS])]
fn transpose(from: &Array2<f32>, to: &mut Array2<f32>) {
    // The spare column puts the elements of a column in different banks.
    let tile = shared::<[[f32; TILE + 1]; TILE]>();
    let (left, top, x) = (group_id(0) * TILE, group_id(1) * TILE, local_id(0));
    for y in (local_id(1)..TILE).step_by(ROWS) {
        if left + x < from.width() && top + y < from.height() {
            tile[y][x] = from[[left + x, top + y]];
        }
    }
    barrier();
    for y in (local_id(1)..TILE).step_by(ROWS) {
        if top + x < to.width() && left + y < to.height() {
            to[[top + x, left + y]] = tile[x][y];
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (width, height) = (500_usize, 333_usize);
    let matrix: Vec<f32> = (0..width * height).map(|_| fastrand::f32()).collect();
    let expected: Vec<f32> = (0..width * height)
        .map(|i| matrix[i % height * width + i / height])
        .collect();

    let device = Device::best()?;
    let queue = device.queue()?;
    let (from, mut to) = (queue.upload(&matrix)?, queue.zeros(matrix.len())?);
    let grid = Grid::groups([width.div_ceil(TILE), height.div_ceil(TILE)], [TILE, ROWS]);
    transpose::launch(
        &queue,
        grid,
        from.view([width, height])?,
        to.view_mut([height, width])?,
    )?;

    if queue.download(&to)? != expected {
        return Err("the device and the host disagree".into());
    }
    println!(
        "transpose of {width} x {height} on {}: correct",
        device.name()
    );
    Ok(())
}
