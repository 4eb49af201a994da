//! A saxpy in PTX, on `kernarg-core`.

use kernarg_core::{Code, Device, Grid, Result};

fn main() -> Result<()> {
    let device = Device::best()?;
    let module = device.load(&Code::ptx(include_str!("saxpy.ptx")))?;
    let (queue, saxpy) = (device.queue()?, module.kernel("saxpy")?);
    let x = queue.upload(&[1.0f32; 256])?;
    let mut y = queue.upload(&[3.0f32; 256])?;
    // SAFETY: each of the 256 items touches its own element of both buffers.
    unsafe { queue.launch(&saxpy, Grid::groups(1, 256), (2.0f32, &x, &mut y))? };
    assert_eq!(queue.download(&y)?, [5.0; 256]);
    Ok(())
}
