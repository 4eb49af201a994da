//! Preloading exported kernels, of this release and of others.

use kernarg::builtins::*;
use kernarg::{Code, Definition, Device, ErrorKind, Grid, Out, Runtime, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device, skip};

cases![each_device =>
    preloaded_code_must_be_of_the_same_kernel,
    export_of_the_first_release_is_passed_over,
    export_of_a_later_release_runs_only_if_its_code_is_the_same,
    export_for_an_older_gpu_runs,
    export_with_barriers_in_loops_is_right,
    kernel_named_like_a_part_of_its_text_is_exported_whole,
];

/// Each test has an instance of its own, since a kernel is preloaded once.
#[kernel]
fn stamp<const TEST: usize, const N: u32>(out: &mut [u32]) {
    out[0] = N;
}

const WRITTEN: u32 = 123_456;
const EDITED: u32 = 654_321;

/// Both texts of `kernel` as `edit` leaves them.
fn exported(kernel: Definition, sm: u32, edit: impl Fn(String) -> String) -> Outcome<Code> {
    let [ptx, c] = [kernel.ptx(sm)?, kernel.opencl_c()?].map(edit);
    Ok(Code::ptx(ptx).or(Code::opencl_c(c)))
}

/// Preloads an export of `stamp` that stores `EDITED`, under the name that `rename` makes of the
/// hashes of its code and release. Gives what a launch then stores.
fn stamped<const TEST: usize>(
    device: &Device,
    sm: u32,
    rename: fn(&str, &str) -> String,
) -> Outcome<u32> {
    if device.runtime() == Runtime::Cpu || !device.properties().pointers {
        return Err(skip("the device takes no exports"));
    }
    let kernel = stamp::definition::<TEST, WRITTEN>();
    let code = exported(kernel, sm, |text| {
        let (_, hashes) = text.split_once("k_stamp_").expect("an entry point");
        let renamed = text.replace(&hashes[..33], &rename(&hashes[..16], &hashes[17..33]));
        renamed.replace(&format!(" {WRITTEN}"), &format!(" {EDITED}"))
    })?;
    // SAFETY: the code differs from the export only in the value that it stores.
    unsafe { kernel.preload(device, &code)? };
    let mut out = [0];
    stamp::launch::<TEST, WRITTEN>(&device.queue()?, Grid::items(1), Out(&mut out))?;
    Ok(out[0])
}

fn as_it_is(code: &str, release: &str) -> String {
    format!("{code}_{release}")
}

fn preloaded_code_must_be_of_the_same_kernel(device: &Device) -> Outcome {
    assert_eq!(stamped::<0>(device, 75, as_it_is)?, EDITED);
    let code = exported(stamp::definition::<0, WRITTEN>(), 75, |text| text)?;
    for other in [stamp::definition::<0, 7>(), group::definition()] {
        // SAFETY: the code holds nothing under this kernel's exported name.
        let result = unsafe { other.preload(device, &code) };
        assert_error(result, ErrorKind::NotFound, &[other.name(), "export"]);
    }
    Ok(())
}

/// That release wrote one hash, which was not of the text that it stood in.
fn export_of_the_first_release_is_passed_over(device: &Device) -> Outcome {
    assert_eq!(stamped::<1>(device, 75, |code, _| code.into())?, WRITTEN);

    let code = Code::opencl_c("kernel void k_stamp_0123456789abcdef() {}").or(Code::ptx(
        ".version 6.0\n.target sm_70\n.address_size 64\n.visible .entry k_stamp_0123456789abcdef() { ret; }",
    ));
    // SAFETY: the code holds nothing under this kernel's exported name.
    let result = unsafe { group::definition().preload(device, &code) };
    assert_error(result, ErrorKind::NotFound, &["`group`", "export"]);
    Ok(())
}

fn export_of_a_later_release_runs_only_if_its_code_is_the_same(device: &Device) -> Outcome {
    let same = stamped::<2>(device, 75, |code, _| format!("{code}_0123456789abcdef"))?;
    let other = stamped::<3>(device, 75, |_, _| {
        "fedcba9876543210_0123456789abcdef".into()
    })?;
    assert_eq!([same, other], [EDITED, WRITTEN]);
    Ok(())
}

fn export_for_an_older_gpu_runs(device: &Device) -> Outcome {
    assert_eq!(stamped::<4>(device, 61, as_it_is)?, EDITED);
    assert_eq!(stamped::<5>(device, 52, as_it_is)?, EDITED);
    Ok(())
}

fn export_with_barriers_in_loops_is_right(device: &Device) -> Outcome {
    #[kernel]
    fn count_items(out: &mut [u32]) {
        out[local_id(0)] = crate::barriers::group_total(1);
    }
    let code = exported(count_items::definition(), 61, |text| text)?;
    // SAFETY: this is the kernel's own text.
    unsafe { count_items::definition().preload(device, &code)? };
    let mut out = [0; 64];
    count_items::launch(&device.queue()?, Grid::groups(1, 64), Out(&mut out))?;
    assert_eq!(out[0], 64);
    Ok(())
}

/// Its entry point, `k_group`, is a part of `reqd_work_group_size`.
#[kernel(group_size = 2)]
fn group(out: &mut [u32]) {
    out[local_id(0)] = 5;
}

fn kernel_named_like_a_part_of_its_text_is_exported_whole(device: &Device) -> Outcome {
    let kernel = group::definition();
    assert!(kernel.opencl_c()?.contains("reqd_work_group_size(2, 1, 1)"));
    // SAFETY: this is the kernel's own text.
    unsafe { kernel.preload(device, &exported(kernel, 75, |text| text)?)? };
    let mut out = [0; 2];
    group::launch(&device.queue()?, Grid::items(2), Out(&mut out))?;
    assert_eq!(out, [5; 2]);
    Ok(())
}
