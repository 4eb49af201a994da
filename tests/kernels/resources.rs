//! What a kernel takes of its device.

use kernarg::builtins::{barrier, global_id, local_id, shared};
use kernarg::{Code, Device, ErrorKind, Grid, InOut, Resources, Runtime, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device, skip};

cases![each_device =>
    resources_follow_the_kernel,
    export_takes_what_its_kernel_takes,
];

#[kernel(group_size = 64)]
fn reverse<const SHARED: usize>(data: &mut [u32]) {
    let words = shared::<[u32; SHARED]>();
    words[data[local_id(0)] as usize % SHARED] = data[local_id(0)];
    barrier();
    data[local_id(0)] = words[63 - local_id(0)];
}

#[kernel]
fn tally(data: &mut [u32]) {
    let mut counts = [0; 256];
    for i in 0..data.len() {
        counts[data[i] as usize % 256] += 1;
    }
    data[global_id(0)] = counts[global_id(0)];
}

fn resources_follow_the_kernel(device: &Device) -> Outcome {
    let grid = Grid::groups(1, 64);
    let small = reverse::definition::<64>().resources(device, grid)?;
    let mut data = Vec::from_iter(0..64);
    reverse::launch::<4096>(&device.queue()?, grid, InOut(&mut data))?;
    let large = reverse::definition::<4096>().resources(device, grid)?;
    assert!((256..1024).contains(&small.shared_bytes), "{small:?}");
    assert!((16384..17408).contains(&large.shared_bytes), "{large:?}");

    let private = tally::definition().resources(device, grid)?;
    let tells_registers = matches!(device.runtime(), Runtime::Cuda | Runtime::Hsa);
    assert_eq!(small.registers.is_some_and(|it| it > 0), tells_registers);
    if tells_registers {
        assert_eq!(small.spilled_bytes, Some(0));
        assert!(private.spilled_bytes >= Some(1024), "{private:?}");
    }
    if device.runtime() == Runtime::Cuda {
        let is_share = |it: Resources| it.occupancy.is_some_and(|it| it > 0.0 && it <= 1.0);
        assert!(is_share(small) && is_share(large), "{small:?} {large:?}");
        assert!(large.resident_groups < small.resident_groups);
    }

    for (grid, words) in [(Grid::items(0), "empty"), (Grid::groups(1, 32), "64")] {
        let refused = reverse::definition::<64>().resources(device, grid);
        assert_error(refused, ErrorKind::InvalidArgument, &["reverse", words]);
    }
    Ok(())
}

fn export_takes_what_its_kernel_takes(device: &Device) -> Outcome {
    let (definition, grid) = (reverse::definition::<1024>(), Grid::groups(1, 64));
    let code = match device.runtime() {
        Runtime::Cuda => Code::ptx(definition.ptx(70)?),
        Runtime::OpenCl => Code::opencl_c(definition.opencl_c()?),
        _ => return Err(skip("the device loads no export as text")),
    };
    let module = device.load(&code)?;
    let foreign = module.kernel(&module.kernel_names()?[0])?.resources(grid)?;
    let own = definition.resources(device, grid)?;
    assert!((4096..5120).contains(&foreign.shared_bytes), "{foreign:?}");
    assert_eq!(foreign.occupancy, own.occupancy);
    Ok(())
}
