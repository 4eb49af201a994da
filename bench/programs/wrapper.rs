//! A saxpy in PTX, on `kernarg-cuda`.

use kernarg_cuda::{Arg, Context, Device, DeviceMemory, LaunchConfig, Module, Result, Stream};

fn main() -> Result<()> {
    let context = Context::primary(Device::new(0)?)?;
    let module = Module::load(&context, include_bytes!("saxpy.ptx"))?;
    let (stream, saxpy) = (Stream::new(&context)?, module.function("saxpy")?);
    let x = DeviceMemory::from_slice(&context, &[1.0f32; 256])?;
    let y = DeviceMemory::from_slice(&context, &[3.0f32; 256])?;
    let config = LaunchConfig::new([1, 1, 1], [256, 1, 1]);
    // SAFETY: each of the 256 threads touches its own element of both, which outlive the wait.
    unsafe { stream.launch(&saxpy, &config, &[Arg::new(&2.0f32), x.arg(), y.arg()])? };
    stream.synchronize()?;
    let mut result = [0.0; 256];
    y.read(0, &mut result)?;
    assert_eq!(result, [5.0; 256]);
    Ok(())
}
