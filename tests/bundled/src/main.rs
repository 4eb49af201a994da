//! A program that ships its kernels through a build script, and checks them on every device.

use std::process::ExitCode;

use kernarg::{Bundle, Device, Grid, Kernel, Runtime};
use kernarg_bundled_other as other;
use kernarg_tests::{Outcome, cases, each_device_of, skip};

static KERNELS: Bundle = kernarg::include_bundle!("kernels");

cases![kernel_names_need_no_device];

cases![each_device_of(&[Runtime::Cuda, Runtime::Hsa, Runtime::OpenCl]) =>
    bundled_kernel_runs,
    another_crate_has_its_own_kernel_of_that_name,
    every_thread_gets_the_one_module,
];

fn main() -> ExitCode {
    kernarg_tests::main()
}

fn kernel_names_need_no_device() -> Outcome {
    assert_eq!(KERNELS.kernel_names(), ["scale"]);
    Ok(())
}

/// A bundle holds only source for a GPU whose compiler the building machine lacked.
fn scale(bundle: &Bundle, device: &Device) -> Outcome<Kernel> {
    if !device.supports(&bundle.code()?) {
        return Err(skip(
            "no compiler for this device was installed at build time, or is now",
        ));
    }
    Ok(bundle.kernel(device, "scale")?)
}

/// What `scale` makes of 0, 1, 2 and so on, with a factor of 3.
fn scaled(scale: &Kernel) -> Outcome<Vec<f32>> {
    let queue = scale.device().queue()?;
    let mut data = queue.upload(&(0..256u16).map(f32::from).collect::<Vec<_>>())?;
    // SAFETY: either `scale` touches one element for each item.
    unsafe { queue.launch(scale, Grid::groups(4, 64), (3.0f32, &mut data))? };
    Ok(queue.download(&data)?)
}

fn bundled_kernel_runs(device: &Device) -> Outcome {
    let expected: Vec<_> = (0..256u16).map(|x| f32::from(3 * x + 1)).collect();
    assert_eq!(scaled(&scale(&KERNELS, device)?)?, expected);
    Ok(())
}

fn another_crate_has_its_own_kernel_of_that_name(device: &Device) -> Outcome {
    let (ours, theirs) = (scale(&KERNELS, device)?, scale(&other::KERNELS, device)?);
    assert_eq!((scaled(&ours)?[100], scaled(&theirs)?[100]), (301.0, 3.0));
    Ok(())
}

/// A second load would have a second copy of the variable `tally`.
fn every_thread_gets_the_one_module(device: &Device) -> Outcome {
    if device.runtime() == Runtime::OpenCl {
        return Err(skip(
            "OpenCL gives the host no way to a program's variables",
        ));
    }
    scale(&KERNELS, device)?;
    let queue = device.queue()?;
    queue.write_global(&KERNELS.module(device)?, "tally", &[7u32])?;
    let module =
        std::thread::scope(|scope| scope.spawn(|| KERNELS.module(device)).join().unwrap())?;
    assert_eq!(queue.read_global::<u32>(&module, "tally")?, [7]);
    Ok(())
}
