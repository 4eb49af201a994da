//! Computes `y += a * x`, first in device buffers and then straight on host data.

use std::error::Error;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, In, InOut, kernel};

#[kernel]
fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    y[i] += a * x[i];
}

fn main() -> Result<(), Box<dyn Error>> {
    let (n, a) = (100_000, 2.5);
    let x: Vec<f32> = (0..n).map(|_| fastrand::f32()).collect();
    let mut y: Vec<f32> = (0..n).map(|_| fastrand::f32()).collect();
    let expected: Vec<f32> = x.iter().zip(&y).map(|(x, y)| y + a * x).collect();

    let device = Device::best()?;
    let queue = device.queue()?;

    // Buffers stay on the device, and the launch returns at once.
    let (device_x, mut device_y) = (queue.upload(&x)?, queue.upload(&y)?);
    saxpy::launch(&queue, Grid::items(n), a, &device_x, &mut device_y)?;
    let from_buffers = queue.download(&device_y)?;

    // Host data is copied as marked, and the launch returns when the result is there.
    saxpy::launch(&queue, Grid::items(n), a, In(&x), InOut(&mut y))?;

    // A kernel rounds as the host does, so the results are equal to the last bit.
    if from_buffers != expected || y != expected {
        return Err("the device and the host disagree".into());
    }
    println!("saxpy of {n} values on {}: correct", device.name());
    Ok(())
}
