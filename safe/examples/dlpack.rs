//! Hands a buffer to another library as a DLPack tensor, which works on it with no copy.
//!
//! The other library is a C function here. In Python it would be `torch.from_dlpack`, given the
//! same pointer in a capsule named `dltensor_versioned`.

use std::ffi::c_void;
use std::ptr::NonNull;

use kernarg::dlpack::Tensor;
use kernarg::{Buffer, Device, Grid, Result, builtins::global_id, kernel};

#[kernel]
fn square(data: &mut [f32]) {
    let i = global_id(0);
    data[i] *= data[i];
}

/// Takes a `DLManagedTensorVersioned`, squares its elements in place, and gives back another of
/// the same memory; or null, after printing why.
unsafe extern "C" fn other_library(raw: NonNull<c_void>) -> Option<NonNull<c_void>> {
    let run = || -> Result<Tensor> {
        let queue = Device::best()?.queue()?;
        // SAFETY: the caller gives up the tensor, and has no work on it pending.
        let tensor = unsafe { Tensor::from_raw(raw)? };
        // SAFETY: as above.
        let mut data = unsafe { Buffer::<f32>::from_dlpack(queue.device(), &tensor)? };
        println!("received {tensor:?}");
        square::launch(&queue, Grid::items(data.len()), &mut data)?;
        queue.wait().map(|()| tensor)
    };
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .ok()
        .map(Tensor::into_raw)
}

fn main() -> Result<()> {
    let device = Device::best()?;
    let queue = device.queue()?;
    let values: Vec<f32> = (0..12u8).map(f32::from).collect();
    let buffer = queue.upload(&values)?;
    let address = buffer.address().ok();
    let mut tensor = buffer.into_dlpack()?;
    tensor.reshape(&[3, 4])?;

    // SAFETY: each side gives up the tensor that it passes, and has waited for its own work.
    let buffer = unsafe {
        let raw = other_library(tensor.into_raw()).expect("the other library failed");
        Buffer::<f32>::from_dlpack(&device, &Tensor::from_raw(raw)?)?
    };
    assert_eq!(buffer.address().ok(), address, "the data was copied");
    let squares: Vec<f32> = values.iter().map(|value| value * value).collect();
    assert_eq!(queue.download(&buffer)?, squares);
    println!("squared in place on {device}");
    Ok(())
}
