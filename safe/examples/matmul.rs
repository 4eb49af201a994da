//! Multiplies matrices of any size, one tile of shared memory at a time.

use std::error::Error;

use kernarg::builtins::{Array2, Float, barrier, global_id, local_id, shared};
use kernarg::{Device, Grid, device, kernel};

const TILE: usize = 16;

#[device]
fn or_zero<T: Float>(matrix: &Array2<T>, column: usize, row: usize) -> T {
    if column < matrix.width() && row < matrix.height() {
        matrix[[column, row]]
    } else {
        T::ZERO
    }
}

#[kernel(group_size = [TILE, TILE])]
fn matmul<T: Float>(a: &Array2<T>, b: &Array2<T>, product: &mut Array2<T>) {
    let (of_a, of_b) = (shared::<[[T; TILE]; TILE]>(), shared::<[[T; TILE]; TILE]>());
    let (column, row, x, y) = (global_id(0), global_id(1), local_id(0), local_id(1));
    let mut sum = T::ZERO;
    for start in (0..a.width()).step_by(TILE) {
        of_a[y][x] = or_zero(a, start + x, row);
        of_b[y][x] = or_zero(b, column, start + y);
        barrier();
        for k in 0..TILE {
            sum = of_a[y][k].mul_add(of_b[k][x], sum);
        }
        barrier();
    }
    if column < product.width() && row < product.height() {
        product[[column, row]] = sum;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (rows, inner, columns) = (120_usize, 75, 100_usize);
    let random = |len| Vec::from_iter((0..len).map(|_| fastrand::f32() - 0.5));
    let (a, b) = (random(rows * inner), random(inner * columns));
    let dot = |row, column| {
        (0..inner).fold(0.0, |sum, k| {
            f32::mul_add(a[row * inner + k], b[k * columns + column], sum)
        })
    };
    let expected: Vec<f32> = (0..rows * columns)
        .map(|i| dot(i / columns, i % columns))
        .collect();

    let device = Device::best()?;
    let queue = device.queue()?;
    let (a, b) = (queue.upload(&a)?, queue.upload(&b)?);
    let mut product = queue.zeros(rows * columns)?;
    matmul::launch(
        &queue,
        Grid::groups([columns.div_ceil(TILE), rows.div_ceil(TILE)], [TILE, TILE]),
        a.view([inner, rows])?,
        b.view([columns, inner])?,
        product.view_mut([columns, rows])?,
    )?;

    if queue.download(&product)? != expected {
        return Err("the device and the host disagree".into());
    }
    println!(
        "{rows} x {inner} times {inner} x {columns} on {}: correct",
        device.name()
    );
    Ok(())
}
