//! Shared arrays that are large, unzeroed, or sized by the launch.

use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, Out, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device, skip};

cases![each_device =>
    arrays_can_exceed_48_kib,
    a_launch_sizes_a_slice_up_to_the_limit,
];
cases![what_no_device_can_share_is_refused];

#[kernel(group_size = 64)]
fn large<const N: usize>(out: &mut [u32]) {
    let (zeroed, other) = (shared::<[u32; N]>(), shared_unzeroed::<[u32; 64]>());
    other[local_id(0)] = global_id(0) as u32;
    zeroed[N - 1 - local_id(0)] += 1;
    barrier();
    let column = (local_id(0)..N).step_by(64).map(|i| zeroed[i]);
    out[global_id(0)] = column.sum::<u32>() + 2 * other[63 - local_id(0)];
}

fn arrays_can_exceed_48_kib(device: &Device) -> Outcome {
    if device.properties().max_shared_memory < 61 << 10 {
        return Err(skip("the device has too little shared memory"));
    }
    let mut out = [0; 192];
    large::launch::<{ 15 << 10 }>(&device.queue()?, Grid::items(192), Out(&mut out))?;
    assert_eq!(out, std::array::from_fn(|i| 1 + 2 * (i as u32 ^ 63)));
    Ok(())
}

/// Gives the slice's length, and its sum once the items have added 1, 2, 3 and so on to its elements.
#[kernel]
fn sized(last: usize, out: &mut [[u32; 2]]) {
    let (slice, sum) = (shared_slice::<[u16; 3]>(), shared::<u32>());
    for i in (local_id(0)..slice.len()).step_by(local_size(0)) {
        slice[i][2] += (i % 100) as u16 + 1;
    }
    barrier();
    for element in slice[..last]
        .iter()
        .skip(local_id(0))
        .step_by(local_size(0))
    {
        atomic_add(sum, element.iter().map(|&n| u32::from(n)).sum());
    }
    barrier();
    if local_id(0) == 0 {
        out[group_id(0)] = [slice.len() as u32, *sum];
    }
}

fn a_launch_sizes_a_slice_up_to_the_limit(device: &Device) -> Outcome {
    let (queue, limit) = (device.queue()?, device.properties().max_shared_memory);
    let run = |bytes, last| {
        let (mut out, grid) = ([[0; 2]; 3], Grid::groups(3, 40).shared_memory(bytes));
        sized::launch(&queue, grid, last, Out(&mut out)).map(|()| out)
    };
    for bytes in [0, 5, 6, 1000, limit.min(256 << 10) - 1024, 1000] {
        let len = bytes / 6;
        let sum = (0..len as u32).map(|i| i % 100 + 1).sum();
        assert_eq!(run(bytes, len)?, [[len as u32, sum]; 3], "for {bytes}");
    }
    assert_error(run(17, 3), ErrorKind::KernelFault, &["bound 3", "limit 2"]);
    for bytes in [limit, usize::MAX] {
        assert_error(run(bytes, 0), ErrorKind::OutOfRange, &["shared slice"]);
    }
    Ok(())
}

#[kernel]
fn two_slices() {
    shared_slice::<u8>()[0] = shared_slice_unzeroed::<u8>()[0];
}

fn what_no_device_can_share_is_refused() -> Outcome {
    assert_error(
        two_slices::definition().check(),
        ErrorKind::Compile,
        &["one shared slice"],
    );
    let kernel = large::definition::<{ 25 << 10 }>();
    assert!(kernel.ptx(90)?.contains(".extern .shared"));
    assert_error(
        kernel.ptx(86),
        ErrorKind::Unsupported,
        &["102656 bytes", "sm_86 has 101376"],
    );
    Ok(())
}
