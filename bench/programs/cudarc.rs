//! A saxpy in PTX, on cudarc.

use cudarc::driver::{CudaContext, DriverError, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;

fn main() -> Result<(), DriverError> {
    let context = CudaContext::new(0)?;
    let module = context.load_module(Ptx::from_src(include_str!("saxpy.ptx")))?;
    let (stream, saxpy) = (context.default_stream(), module.load_function("saxpy")?);
    let x = stream.clone_htod(&[1.0f32; 256])?;
    let mut y = stream.clone_htod(&[3.0f32; 256])?;
    let config = LaunchConfig {
        grid_dim: (1, 1, 1),
        block_dim: (256, 1, 1),
        shared_mem_bytes: 0,
    };
    let mut launch = stream.launch_builder(&saxpy);
    // SAFETY: each of the 256 threads touches its own element of both buffers.
    unsafe { launch.arg(&2.0f32).arg(&x).arg(&mut y).launch(config)? };
    assert_eq!(stream.clone_dtoh(&y)?, [5.0; 256]);
    Ok(())
}
