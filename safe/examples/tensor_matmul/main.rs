//! Multiplies matrices of `f16` on tensor cores, or with loops where there are none.

mod kernel;

use std::error::Error;

use half::f16;
use kernarg::{Buffer, Candidate, Device};

use kernel::multiply;

fn main() -> Result<(), Box<dyn Error>> {
    let (rows, inner, columns) = (70, 136, 40);
    let random = |len| Vec::from_iter((0..len).map(|_| f16::from_f32(fastrand::f32() - 0.5)));
    let (a, b) = (random(rows * inner), random(inner * columns));
    let exact = |i: usize| -> f64 {
        let term =
            |k| f64::from(a[i / columns * inner + k]) * f64::from(b[k * columns + i % columns]);
        (0..inner).map(term).sum()
    };

    let device = Device::best()?;
    let queue = device.queue()?;
    let (a, b) = (queue.upload(&a)?, queue.upload(&b)?);
    let (a, b) = (a.view([inner, rows])?, b.view([columns, inner])?);
    let mut c = queue.zeros(rows * columns)?;
    let shape = [columns, rows];
    // Tiles that do not fit the device's shared memory are passed over.
    let tiles: [Candidate<Buffer<f16>>; 2] = [
        ("64 x 64", &|queue, c| {
            multiply::<f16, 64, 64, 128>(queue, a, b, c.view_mut(shape)?)
        }),
        ("128 x 256", &|queue, c| {
            multiply::<f16, 128, 256, 256>(queue, a, b, c.view_mut(shape)?)
        }),
    ];
    let winner = queue.tune("matmul of f16", (shape, inner), &mut c, &tiles)?;

    let is_near = |(i, got): (usize, &f16)| (f64::from(*got) - exact(i)).abs() < 4e-3;
    if !queue.download(&c)?.iter().enumerate().all(is_near) {
        return Err("the device and the host disagree".into());
    }
    println!(
        "{rows} x {inner} times {inner} x {columns} in tiles of {} on {}: correct",
        tiles[winner].0,
        device.name()
    );
    Ok(())
}
