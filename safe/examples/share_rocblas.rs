//! Hands buffers to rocBLAS between two kernels, on an AMD GPU.
//!
//! HIP and kernarg both stand on ROCr, so a buffer's address is a HIP pointer. Their queues know nothing of each
//! other, so each side waits before the other goes on. Those waits also bring the fences that the GPU's caches need.

use std::error::Error;
use std::ffi::{CString, c_char, c_int, c_void};

use kernarg::builtins::global_id;
use kernarg::{Grid, Runtime, kernel};
use libloading::Library;

type Handle = *mut c_void;
type Saxpy = unsafe extern "C" fn(Handle, c_int, &f32, u64, c_int, u64, c_int) -> c_int;

#[kernel]
fn square(values: &mut [f32]) {
    values[global_id(0)] *= values[global_id(0)];
}

/// Calls a function of `library`, whose status must be 0.
macro_rules! call {
    ($library:ident.$name:ident($($argument:expr),*): $type:ty) => {
        match $library.get::<$type>(stringify!($name))?($($argument),*) {
            0 => {}
            status => Err(format!("{} failed with status {status}", stringify!($name)))?,
        }
    };
}

fn main() -> Result<(), Box<dyn Error>> {
    const LEN: usize = 1000;
    let device = Runtime::Hsa.devices()?.remove(0);
    let card = CString::new(
        device
            .properties()
            .pci_address
            .ok_or("no PCI address")?
            .to_string(),
    )?;
    // SAFETY: these are AMD's libraries, which are never closed.
    let (hip, rocblas) = unsafe {
        let open = |name| Library::new(name).map(|library| &*Box::leak(Box::new(library)));
        (open("libamdhip64.so.7")?, open("librocblas.so.5")?)
    };

    let queue = device.queue()?;
    let mut x = queue.upload(&Vec::from_iter((0..LEN).map(|i| i as f32)))?;
    square::launch(&queue, Grid::items(LEN), &mut x)?;
    let mut y = queue.upload(&[1.0f32; LEN])?;
    queue.wait()?;

    let (mut index, mut handle) = (0, std::ptr::null_mut());
    // SAFETY: the functions have these types. The buffers have `LEN` elements, and kernarg leaves them alone
    // until HIP's work has ended.
    unsafe {
        call!(hip.hipDeviceGetByPCIBusId(&mut index, card.as_ptr()): unsafe extern "C" fn(&mut c_int, *const c_char) -> c_int);
        call!(hip.hipSetDevice(index): unsafe extern "C" fn(c_int) -> c_int);
        call!(rocblas.rocblas_create_handle(&mut handle): unsafe extern "C" fn(&mut Handle) -> c_int);
        call!(rocblas.rocblas_saxpy(handle, LEN as c_int, &2.0, x.address()?, 1, y.address()?, 1): Saxpy);
        call!(hip.hipDeviceSynchronize(): unsafe extern "C" fn() -> c_int);
        call!(rocblas.rocblas_destroy_handle(handle): unsafe extern "C" fn(Handle) -> c_int);
    }

    square::launch(&queue, Grid::items(LEN), &mut y)?;
    let expected = (0..LEN).map(|i| (2 * i * i + 1) as f32).map(|y| y * y);
    assert_eq!(queue.download(&y)?, Vec::from_iter(expected));
    println!("rocBLAS and kernarg shared two buffers on {device}");
    Ok(())
}
