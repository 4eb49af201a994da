use kernarg::ErrorKind::{InvalidArgument, OutOfMemory, OutOfRange, Unsupported, WrongDevice};
use kernarg::opencl::sys::*;
use kernarg::opencl::{Argument, Buffer, Location, NdRange, Strided, Svm};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, each_rig, refused};

cases![each_rig =>
    buffers_are_written_copied_filled_and_read,
    bad_sizes_ranges_and_patterns_are_refused,
    sub_buffers_nest_and_outlive_their_parent,
    boxes_go_up_across_and_down,
    svm_is_mapped_launched_on_and_seen_as_a_buffer,
];

fn buffers_are_written_copied_filled_and_read(rig: &Rig) -> Outcome {
    let source = Buffer::from_slice(&rig.context, &[1u16, 2, 3, 4])?;
    let mut target = Buffer::zeroed(&rig.queue, 16)?;
    rig.queue.write(&mut target, 14, &[9u16])?;
    rig.queue.write::<u8>(&mut target, 16, &[])?;
    // SAFETY: the ranges are inside the two buffers.
    unsafe {
        rig.queue.copy(source.at(2), target.at(0), 4)?;
        rig.queue.fill(target.at(8), &7u16.to_ne_bytes(), 4)?;
        rig.queue.fill(target.at(0), &[1], 0)?;
    }
    assert_eq!(rig.read::<u16>(&target)?, [2, 3, 0, 0, 7, 7, 0, 9]);
    Ok(())
}

fn bad_sizes_ranges_and_patterns_are_refused(rig: &Rig) -> Outcome {
    refused(
        Buffer::from_slice::<u8>(&rig.context, &[]),
        InvalidArgument,
        "0 bytes",
    );
    refused(Buffer::zeroed(&rig.queue, usize::MAX), OutOfMemory, "");
    let mut buffer = Buffer::zeroed(&rig.queue, 24)?;
    refused(
        rig.queue.read(&buffer, 21, &mut [0u32]),
        OutOfRange,
        "do not fit in 24",
    );
    refused(
        rig.queue.write(&mut buffer, usize::MAX, &[0u32]),
        OutOfRange,
        "do not fit in 24",
    );
    refused(
        Rig::new(&rig.device)?.queue.read(&buffer, 0, &mut [0u8]),
        WrongDevice,
        "another OpenCL context",
    );
    // SAFETY: the range is the whole buffer.
    refused(
        unsafe { rig.queue.fill(buffer.at(0), &[0; 12], 24) },
        InvalidArgument,
        "not 12",
    );
    Ok(())
}

fn sub_buffers_nest_and_outlive_their_parent(rig: &Rig) -> Outcome {
    let step = rig.device.sub_buffer_alignment()?;
    let data: Vec<u8> = (0..4 * step).map(|at| (at / step) as u8).collect();
    let whole = Buffer::from_slice(&rig.context, &data)?;
    refused(
        whole.sub_buffer(4, 4),
        InvalidArgument,
        &format!("multiple of {step} bytes"),
    );
    refused(whole.sub_buffer(step, 4 * step), OutOfRange, "do not fit");
    refused(whole.sub_buffer(step, 0), InvalidArgument, "0 bytes");
    let mut inner = whole.sub_buffer(step, 3 * step)?.sub_buffer(step, 2)?;
    rig.queue.write(&mut inner, 1, &[50u8])?;
    assert_eq!(rig.read::<u8>(&whole)?[2 * step - 1..][..4], [1, 2, 50, 2]);
    drop(whole);
    assert_eq!(rig.read::<u8>(&inner)?, [2, 50]);
    Ok(())
}

fn boxes_go_up_across_and_down(rig: &Rig) -> Outcome {
    let strided = |start, row_pitch, slice_pitch| Strided {
        start,
        row_pitch,
        slice_pitch,
    };
    let (mut up, mut down) = ([1u8, 2, 3, 4, 5, 6, 7, 8], [0u8; 8]);
    let (first, second) = (
        Buffer::zeroed(&rig.queue, 64)?,
        Buffer::zeroed(&rig.queue, 64)?,
    );
    let ends = [
        strided(Location::Host(up.as_mut_ptr()), 2, 4),
        strided(first.at(21), 4, 16),
        strided(second.at(1), 3, 6),
        strided(Location::Host(down.as_mut_ptr()), 2, 4),
    ];
    for pair in ends.windows(2) {
        // SAFETY: each box is inside its memory, which lives until the read below.
        unsafe { rig.queue.copy_rect(pair[0], pair[1], [2, 2, 2])? };
    }
    assert_eq!(
        rig.read::<u8>(&second)?[..13],
        [0, 1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8, 0]
    );
    assert_eq!(down, up);
    Ok(())
}

fn svm_is_mapped_launched_on_and_seen_as_a_buffer(rig: &Rig) -> Outcome {
    if rig.device.svm()?.is_empty() {
        refused(
            Svm::zeroed(&rig.queue, 16),
            Unsupported,
            "lacks shared virtual memory",
        );
        return Err(skip("the device has no SVM"));
    }
    refused(
        Svm::zeroed(&rig.queue, usize::MAX / 2),
        OutOfMemory,
        "clSVMAlloc",
    );
    let svm = Svm::zeroed(&rig.queue, 16)?;
    let source = "kernel void follow(global ulong *link) { *(global int *)*link += 5; }";
    let mut kernel = rig.kernel(source, "follow")?;
    let link = Svm::zeroed(&rig.queue, 8)?;
    // SAFETY: the host writes only while the memory is mapped, the kernel follows one pointer to
    // an `int`, and both allocations live until the queue has finished.
    unsafe {
        let host = rig.queue.map(link.at(0), 8, CL_MAP_WRITE)?;
        rig.queue.finish()?;
        host.cast::<u64>().write(svm.as_raw().as_ptr() as u64 + 4);
        rig.queue.unmap(link.at(0), host)?;
        kernel.set(0, Argument::Svm(host))?;
        kernel.set_svm_pointers(&[svm.as_raw().as_ptr()])?;
        rig.queue.launch(&kernel, &NdRange::new([1]))?;
        rig.queue.copy(svm.at(4), svm.at(12), 4)?;
    }
    rig.queue.finish()?;
    let buffer = svm.as_buffer()?;
    assert_eq!(buffer.svm_pointer()?, Some(svm.as_raw()));
    assert_eq!(Buffer::zeroed(&rig.queue, 4)?.svm_pointer()?, None);
    drop(svm);
    assert_eq!(rig.read::<i32>(&buffer)?, [0, 5, 0, 5]);
    Ok(())
}
