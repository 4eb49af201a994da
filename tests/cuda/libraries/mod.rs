//! `kernarg-cuda-libs` on a GPU, against references on the host.

mod blas;
mod fft;
mod nccl;
mod random;

use kernarg::{ErrorKind, Runtime};
use kernarg_cuda_libs::{Blas, Fft, GroupId, Random};
use kernarg_tests::{Child, Outcome, assert_error, cases, missing, roles};

use crate::{device, on_each_driver, play};

roles![without_libraries];

cases![a_device_of_another_runtime_is_refused];
cases![on_each_driver, play => an_absent_library_is_an_error_that_names_the_remedy];

/// What a library made, or the stop for a case that needs the library.
fn found<T>(made: kernarg::Result<T>) -> Outcome<T> {
    match made {
        Err(error) if error.kind() == ErrorKind::NoRuntime => Err(missing("cuda-libs", error)),
        made => Ok(made?),
    }
}

/// Numbers from -1 to 1 that every float type holds exactly.
fn numbers(seed: u64, len: usize) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..len)
        .map(|_| f64::from(random.i8(-64..=64)) / 64.0)
        .collect()
}

#[track_caller]
fn assert_close(seen: &[f64], wanted: &[f64], tolerance: f64) {
    assert_eq!(seen.len(), wanted.len());
    for (index, (seen, wanted)) in seen.iter().zip(wanted).enumerate() {
        let is_close = (seen - wanted).abs() <= tolerance * wanted.abs().max(1.0);
        assert!(is_close, "element {index} is {seen}, not {wanted}");
    }
}

fn a_device_of_another_runtime_is_refused() -> Outcome {
    let cpu = Runtime::Cpu.devices()?.remove(0);
    assert_error(
        Blas::new(&cpu),
        ErrorKind::Unsupported,
        &["not a CUDA device"],
    );
    Ok(())
}

fn without_libraries() -> Outcome {
    let device = device()?;
    for (made, name) in [
        (Blas::new(&device).map(drop), "KERNARG_CUBLAS_LIBRARY"),
        (
            Fft::<f32>::new(&device, &[8], 1).map(drop),
            "no cuFFT library found",
        ),
        (Random::new(&device, 0).map(drop), "no cuRAND library found"),
        (GroupId::new().map(drop), "no NCCL library found"),
    ] {
        assert_error(made, ErrorKind::NoRuntime, &[name, "gone.so"]);
    }
    Ok(())
}

fn an_absent_library_is_an_error_that_names_the_remedy() -> Outcome {
    device()?;
    let hide = |child: Child, name| child.env(&format!("KERNARG_{name}_LIBRARY"), "gone.so");
    let names = ["CUBLAS", "CUFFT", "CURAND", "NCCL"].into_iter();
    names
        .fold(Child::new("without_libraries"), hide)
        .run()
        .map(drop)
}
