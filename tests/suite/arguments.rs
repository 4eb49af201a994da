//! Packing arguments, and checking them against the kernel.

use kernarg::{Device, ErrorKind, Grid, Kernargs, KernelArg, Slice, SliceMut};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::foreign::kernel;

cases![structs_have_c_layout_and_zeroed_padding];

cases![each_device =>
    struct_reaches_the_kernel_field_by_field,
    parameter_may_be_more_aligned_than_its_argument,
    kernargs_are_reused_and_changed,
    wrong_arguments_are_errors_and_leave_the_kernel_usable,
    kernel_of_another_device_is_an_error,
];

#[derive(KernelArg)]
struct Mixed {
    small: u8,
    large: u64,
    middle: i16,
    floats: [f32; 3],
}

const MIXED: Mixed = Mixed {
    small: 2,
    large: 3 << 40,
    middle: -4,
    floats: [1.0, 2.0, 4.0],
};

#[derive(KernelArg)]
pub struct Job<'a> {
    pub n: u32,
    pub from: Slice<'a, u32>,
    pub to: SliceMut<'a, u32>,
}

#[derive(KernelArg)]
struct Factor(f32);

fn structs_have_c_layout_and_zeroed_padding() -> Outcome {
    let mut args = Kernargs::new();
    args.push(1u8).push(MIXED).push(5i16);
    let mut expected = [0; 42];
    (expected[0], expected[8]) = (1, 2);
    expected[16..24].copy_from_slice(&MIXED.large.to_ne_bytes());
    expected[24..26].copy_from_slice(&MIXED.middle.to_ne_bytes());
    expected[28..40].copy_from_slice(bytemuck::bytes_of(&MIXED.floats));
    expected[40..].copy_from_slice(&5i16.to_ne_bytes());
    assert_eq!(args.bytes(), expected);
    Ok(())
}

fn struct_reaches_the_kernel_field_by_field(device: &Device) -> Outcome {
    let (queue, unpack) = (device.queue()?, kernel(device, "unpack")?);
    let mut out = queue.zeros::<i64>(6)?;
    // SAFETY: the kernel writes six elements.
    unsafe { queue.launch(&unpack, Grid::items(1), (1u8, MIXED, -5i16, &mut out)) }?;
    assert_eq!(queue.download(&out)?, [1, 2, 3 << 40, -4, 7, -5]);
    Ok(())
}

fn parameter_may_be_more_aligned_than_its_argument(device: &Device) -> Outcome {
    let (queue, dot4) = (device.queue()?, kernel(device, "dot4")?);
    let mut out = queue.zeros::<f32>(1)?;
    // SAFETY: the kernel writes one element.
    unsafe {
        queue.launch(
            &dot4,
            Grid::items(1),
            (2.0f32, [1.0f32, 10.0, 100.0, 1000.0], &mut out),
        )
    }?;
    assert_eq!(queue.download(&out)?, [8642.0]);
    Ok(())
}

fn kernargs_are_reused_and_changed(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    let (mut first, mut second) = (queue.upload(&[1.0f32; 2])?, queue.upload(&[1.0f32; 2])?);
    // SAFETY: the kernel keeps below the length that it is given.
    let launch = |args: &Kernargs<'_>| unsafe { queue.launch(&scale, Grid::items(2), args) };
    let mut args = Kernargs::new();
    args.push(2.0f32).push(&mut first).push(2u32);
    launch(&args)?;
    launch(&args)?;
    launch(args.set(0, Factor(3.0))?.set(1, &mut second)?)?;
    assert_error(args.set(0, 1.0f64), ErrorKind::InvalidArgument, &["4", "8"]);
    assert_error(args.set(3, 1u32), ErrorKind::OutOfRange, &["3"]);
    drop(args);
    let other = device.queue()?;
    assert_eq!(
        (other.download(&first)?, other.download(&second)?),
        (vec![4.0; 2], vec![3.0; 2])
    );
    Ok(())
}

fn wrong_arguments_are_errors_and_leave_the_kernel_usable(device: &Device) -> Outcome {
    let (queue, scale, unpack) = (
        device.queue()?,
        kernel(device, "scale")?,
        kernel(device, "unpack")?,
    );
    let (mut data, one) = (queue.upload(&[1.0f32])?, Grid::items(1));
    let refused = |result, parts: &[&str]| {
        drop(assert_error::<()>(
            result,
            ErrorKind::InvalidArgument,
            parts,
        ))
    };
    // SAFETY: all but the last are refused, and the kernel keeps below the length that it is given.
    unsafe {
        refused(
            queue.launch(&scale, one, (2.0f32, &mut data)),
            &["`scale` takes 3 arguments, but 2 were given"],
        );
        refused(
            queue.launch(&scale, one, (2.0f32, &mut data, 1u32, 1u32)),
            &["but 4 were given"],
        );
        refused(
            queue.launch(&scale, one, (2.0, &mut data, 1u32)),
            &["argument 0", "4 bytes", "8 bytes"],
        );
        refused(
            queue.launch(&scale, one, (2.0f32, &mut data, 1usize)),
            &["argument 2"],
        );
        refused(
            queue.launch(&scale, one, (2.0f32, 0u32, 1u32)),
            &["argument 1"],
        );
        refused(
            queue.launch(&scale, one, (2.0f32, 0.0f64, 1u32)),
            &["argument 1", "a float"],
        );
        refused(
            queue.launch(&scale, one, (2.0f32, &data, &data)),
            &["argument 2", "a buffer"],
        );
        refused(
            queue.launch(&unpack, one, (1u8, [0u64; 3], 1i16, &mut data)),
            &["32 bytes", "24 bytes"],
        );
        refused(
            queue.launch(&scale, Grid::items(0), ()),
            &["but 0 were given"],
        );
        queue.launch(&scale, one, (Factor(2.0), &mut data, 1u32))?;
    }
    assert_eq!(queue.download(&data)?, [2.0]);
    Ok(())
}

fn kernel_of_another_device_is_an_error(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    for other in crate::buffers::others(device)? {
        let theirs = other.queue()?;
        let mut data = theirs.zeros::<f32>(1)?;
        for (queue, what) in [(&theirs, "kernel"), (&queue, "buffer")] {
            // SAFETY: it is refused.
            let result = unsafe { queue.launch(&scale, Grid::items(1), (2.0f32, &mut data, 1u32)) };
            assert_error(result, ErrorKind::WrongDevice, &[what]);
        }
    }
    Ok(())
}
