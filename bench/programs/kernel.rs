//! A saxpy in Rust, on `kernarg`.

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Result, kernel};

#[kernel]
fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    y[i] += a * x[i];
}

fn main() -> Result<()> {
    let queue = Device::best()?.queue()?;
    let x = queue.upload(&[1.0f32; 256])?;
    let mut y = queue.upload(&[3.0f32; 256])?;
    saxpy::launch(&queue, Grid::items(256), 2.0, &x, &mut y)?;
    assert_eq!(queue.download(&y)?, [5.0; 256]);
    Ok(())
}
