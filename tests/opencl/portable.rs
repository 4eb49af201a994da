//! What the portable API does about OpenCL's traps, on every device.

use kernarg::ErrorKind::{Compile, InvalidArgument, OutOfRange, Unsupported};
use kernarg::opencl::MemoryModel::{Buffers, Svm};
use kernarg::{Code, CopyPath, DeviceKind, Grid};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, each_rig, load, refused};
use crate::spirv;

const ADD: &str =
    "kernel void add(global int *data, int amount) { data[get_global_id(0)] += amount; }";

cases![each_rig =>
    only_oclgrind_is_a_simulator,
    kernel_sees_each_slice_at_its_address,
    kernel_named_like_a_built_in_keeps_its_name,
    aligned_slices_of_a_cl_mem_are_sub_buffers,
    one_kernel_runs_on_many_threads_and_queues,
    launches_that_would_kill_the_process_are_refused,
    each_local_pointer_gets_its_own_memory,
    required_group_is_used_when_none_is_named,
    include_folder_may_have_spaces_and_its_header_may_change,
    logs_name_the_users_files_and_lines,
    unoptimised_code_with_line_info_builds,
    spirv_is_checked_and_runs,
    two_guards_read_a_shared_buffer_at_once,
    drivers_strided_copy_sees_what_kernels_wrote,
];

fn only_oclgrind_is_a_simulator(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let properties = queue.device().properties();
    assert_eq!(
        properties.kind == DeviceKind::Simulator,
        rig.is_on("Oclgrind")
    );
    assert!(!properties.pointers && !properties.shared_buffers);
    refused(queue.zeros::<u8>(1)?.address(), Unsupported, "SVM");
    Ok(())
}

/// However it is passed: aligned or not, after a null and before one, and past any cache's size.
fn kernel_sees_each_slice_at_its_address(rig: &Rig) -> Outcome {
    let queue = rig.portable(Svm)?;
    let source = "kernel void find(global const uchar *data, global ulong *at, uint i) { at[i] = (ulong)data; }";
    let find = load(&queue, source, "find")?;
    let data = queue.zeros::<u8>(1 << 20)?;
    let few = [0..9, 0..0, 512..999, 3..9, 1024..2048, 0..0, 0..9];
    let ranges = Vec::from_iter(
        few.into_iter()
            .chain((0..600).map(|i| 512 * i..512 * i + 1)),
    );
    let mut found = queue.zeros::<u64>(ranges.len())?;
    for (i, range) in (0u32..).zip(&ranges) {
        // SAFETY: the kernel writes one element of `found`.
        unsafe {
            queue.launch(
                &find,
                Grid::items(1),
                (data.slice(range.clone())?, &mut found, i),
            )?
        };
    }
    let base = data.address()?;
    let address = |range: &std::ops::Range<usize>| {
        if range.is_empty() {
            0
        } else {
            base + range.start as u64
        }
    };
    assert_eq!(
        queue.download(&found)?,
        Vec::from_iter(ranges.iter().map(address))
    );
    Ok(())
}

fn kernel_named_like_a_built_in_keeps_its_name(rig: &Rig) -> Outcome {
    if !rig.is_on("Portable Computing Language") {
        return Err(skip(
            "only PoCL lets a kernel have a built-in function's name",
        ));
    }
    let queue = rig.portable(Buffers)?;
    let names = ["dot", "length", "min", "mix", "select", "step"];
    let module = queue.device().load(&Code::opencl_c(
        names.map(|name| ADD.replace("add", name)).concat(),
    ))?;
    assert_eq!(module.kernel_names()?, names);
    let mut data = queue.zeros::<i32>(1)?;
    // SAFETY: there is an element for each item.
    unsafe { queue.launch(&module.kernel("step")?, Grid::items(1), (&mut data, 3))? };
    assert_eq!(queue.download(&data)?, [3]);
    Ok(())
}

fn aligned_slices_of_a_cl_mem_are_sub_buffers(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let add = load(&queue, ADD, "add")?;
    let step = rig.device.sub_buffer_alignment()? / 4;
    let mut data = queue.zeros::<i32>(2 * step)?;
    // SAFETY: there is an element for each item.
    let mut add_at =
        |at: usize| unsafe { queue.launch(&add, Grid::items(1), (data.slice_mut(at..)?, 7)) };
    refused(
        add_at(1),
        InvalidArgument,
        "pass the whole buffer and an offset",
    );
    add_at(step)?;
    add_at(0)?;
    let expected: Vec<_> = (0..2 * step)
        .map(|at| if at % step == 0 { 7 } else { 0 })
        .collect();
    assert_eq!(queue.download(&data)?, expected);
    Ok(())
}

fn one_kernel_runs_on_many_threads_and_queues(rig: &Rig) -> Outcome {
    let first = rig.portable(Buffers)?;
    let add = load(&first, ADD, "add")?;
    let work = |thread: i32| -> Outcome {
        let queue = first.device().queue()?;
        let mut data = queue.zeros::<i32>(4)?;
        for launch in 0..200 {
            // SAFETY: there is an element for each item.
            unsafe { queue.launch(&add, Grid::items(4), (&mut data, thread + launch / 100))? };
        }
        assert_eq!(queue.download(&data)?, [thread * 200 + 100; 4]);
        Ok(())
    };
    // More queues than a kernel has `cl_kernel`s, so that some share one.
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..24)
            .map(|thread| scope.spawn(move || work(thread)))
            .collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("no panic"))
    })
}

fn launches_that_would_kill_the_process_are_refused(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let limit = queue.device().properties().max_shared_memory;
    let source =
        "kernel void two(global int *out, local int *a, local int *b) { *a = *b = 1; *out = *a; }";
    let two = load(&queue, source, "two")?;
    let mut out = queue.zeros::<i32>(1)?;
    let one = Grid::groups(1, 1);
    // SAFETY: the only launch that is not refused writes one `int` through each pointer.
    unsafe {
        refused(
            queue.launch(&two, one.shared_memory(limit / 2 + 64), (&mut out,)),
            OutOfRange,
            "shared",
        );
        assert!(
            queue
                .launch(&two, Grid::groups(1, 0).shared_memory(4), (&mut out,))
                .is_err()
        );
        refused(
            queue.launch(&two, one.shared_memory(4), (64u64,)),
            InvalidArgument,
            "global int *out",
        );
        queue.launch(&two, one.shared_memory(4), (&mut out,))?;
    }
    assert_eq!(queue.download(&out)?, [1]);
    Ok(())
}

fn each_local_pointer_gets_its_own_memory(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let source = "kernel void mirror(local int *a, global int *data, local int *b, int scale) {
        int i = get_local_id(0);
        a[i] = data[i], b[i] = scale * data[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        data[i] = a[3 - i] + b[i];
    }";
    let mirror = load(&queue, source, "mirror")?;
    let mut data = queue.upload(&[1, 2, 3, 4])?;
    // SAFETY: the data and each local array have an `int` for each item.
    unsafe {
        queue.launch(
            &mirror,
            Grid::groups(1, 4).shared_memory(16),
            (&mut data, 10),
        )?
    };
    assert_eq!(queue.download(&data)?, [14, 23, 32, 41]);
    Ok(())
}

fn required_group_is_used_when_none_is_named(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let source = "kernel __attribute__((reqd_work_group_size(2, 1, 1)))
        void groups(global int *out) { out[get_global_id(0)] = get_group_id(0); }";
    let groups = load(&queue, source, "groups")?;
    let mut out = queue.zeros::<i32>(6)?;
    // SAFETY: there is an element for each item.
    unsafe {
        queue.launch(&groups, Grid::items(6), (&mut out,))?;
        assert!(queue.launch(&groups, Grid::items(5), (&mut out,)).is_err());
    }
    assert_eq!(queue.download(&out)?, [0, 0, 1, 1, 2, 2]);
    Ok(())
}

fn include_folder_may_have_spaces_and_its_header_may_change(rig: &Rig) -> Outcome {
    let device = rig.portable(Buffers)?.device().clone();
    let folder = tempfile::Builder::new()
        .prefix("caf\u{e9} and 'more' ")
        .tempdir()?;
    let header = folder.path().join("part.h");
    // A computed name leaves the including to the driver.
    let code =
        Code::opencl_c("#define PART \"part.h\"\n#include PART\n").include_dir(folder.path());
    for name in ["first", "second"] {
        std::fs::write(&header, format!("kernel void {name}() {{}}"))?;
        assert_eq!(device.load(&code)?.kernel_names()?, [name]);
    }
    std::fs::write(&header, "#error no good\n")?;
    refused(device.load(&code), Compile, &header.display().to_string());
    Ok(())
}

fn logs_name_the_users_files_and_lines(rig: &Rig) -> Outcome {
    let device = rig.portable(Buffers)?.device().clone();
    let bad = Code::opencl_c("#include \"part.h\"\n#error after").named("main.cl");
    let bad = bad.define("N", 1).header("part.h", "\n\n#error inside");
    for code in [bad.clone(), Code::opencl_c(ADD).link(bad)] {
        kernarg_tests::assert_error(device.load(&code), Compile, &["part.h:3:", "main.cl:2:"]);
    }
    Ok(())
}

fn unoptimised_code_with_line_info_builds(rig: &Rig) -> Outcome {
    let code = Code::opencl_c(ADD).optimize(false).line_info(true);
    assert_eq!(
        rig.portable(Buffers)?
            .device()
            .load(&code)?
            .kernel_names()?,
        ["add"]
    );
    Ok(())
}

fn spirv_is_checked_and_runs(rig: &Rig) -> Outcome {
    let (queue, code) = (rig.portable(Buffers)?, Code::from_bytes(spirv::add())?);
    if let Err(stop) = spirv::require(&rig.device) {
        assert!(!queue.device().supports(&code));
        refused(queue.device().load(&code), Unsupported, "no SPIR-V");
        return Err(stop);
    }
    let add = queue.device().load(&code)?.kernel("add")?;
    let mut data = queue.upload(&[1u32, 2, 3])?;
    // SAFETY: there is an element for each item.
    unsafe {
        refused(
            queue.launch(&add, Grid::items(3), (&mut data, 10u64)),
            InvalidArgument,
            "4 bytes",
        );
        refused(
            queue.launch(&add, Grid::items(3), (8u64, 10u32)),
            InvalidArgument,
            "an integer",
        );
        queue.launch(&add, Grid::items(3), (&mut data, 10u32))?;
    }
    assert_eq!(queue.download(&data)?, [11, 12, 13]);
    Ok(())
}

fn two_guards_read_a_shared_buffer_at_once(rig: &Rig) -> Outcome {
    let queue = rig.portable(Svm)?;
    let add = load(&queue, ADD, "add")?;
    let mut shared = queue.shared::<i32>(1 << 16)?;
    for round in 1..=3 {
        // SAFETY: there is an element for each item.
        unsafe { queue.launch(&add, Grid::items(shared.len()), (&mut shared, 1))? };
        let (first, second) = (shared.host()?, shared.host()?);
        drop(first);
        drop(queue.device().queue()?.download(&shared)?);
        assert!(second.iter().all(|&value| value == round));
    }
    Ok(())
}

fn drivers_strided_copy_sees_what_kernels_wrote(rig: &Rig) -> Outcome {
    let queue = rig.portable(if rig.device.svm()?.is_empty() {
        Buffers
    } else {
        Svm
    })?;
    let add = load(&queue, ADD, "add")?;
    let (mut from, mut to) = (queue.zeros::<i32>(64)?, queue.zeros::<i32>(1 << 16)?);
    for round in 1..=3 {
        // SAFETY: there is an element for each item.
        unsafe { queue.launch(&add, Grid::items(64), (&mut from, 1))? };
        let (corner, rows) = (
            from.view([8, 8])?.part([1, 1], [1, 2])?,
            to.slice_mut(..4)?.view_mut([2, 2])?.part([1, 0], [1, 2])?,
        );
        queue.copy_box_by(CopyPath::Vendor, corner, rows)?;
        // SAFETY: as above.
        unsafe { queue.launch(&add, Grid::items(4), (&mut to, 10))? };
        assert_eq!(
            queue.download(to.slice(..4)?)?,
            [10 * round, 10 + round].repeat(2)
        );
    }
    Ok(())
}
