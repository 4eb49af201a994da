//! Launching foreign code.

use kernarg::{Device, ErrorKind, Grid, Runtime};
use kernarg_tests::{CountingHeap, Outcome, assert_error, cases, each_device};

use crate::foreign::{code_for, kernel, module};

cases![each_device =>
    kernel_runs_on_buffers_and_slices,
    grids_have_up_to_three_axes,
    groups_get_dynamic_shared_memory,
    empty_grid_runs_nothing,
    grids_beyond_the_limits_are_errors,
    groups_are_as_large_as_the_device_runs,
    global_ids_start_at_an_offset,
    unknown_kernel_lists_those_that_exist,
    compile_error_carries_its_log,
    one_kernel_is_launched_from_many_threads,
    launch_takes_no_heap,
];

fn kernel_runs_on_buffers_and_slices(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    let mut data = queue.upload(&[1.0f32; 1009])?;
    // SAFETY: the kernel keeps below the length that it is given.
    unsafe {
        queue.launch(&scale, Grid::items(1009), (2.0f32, &mut data, 1009u32))?;
        queue.launch(
            &scale,
            Grid::groups(2, 32),
            (3.0f32, data.slice_mut(256..300)?, 44u32),
        )?;
    }
    let expected: Vec<_> = (0..1009)
        .map(|i| if (256..300).contains(&i) { 6.0 } else { 2.0 })
        .collect();
    assert_eq!(queue.download(&data)?, expected);
    Ok(())
}

fn grids_have_up_to_three_axes(device: &Device) -> Outcome {
    let (queue, coordinates) = (device.queue()?, kernel(device, "coordinates")?);
    let grids = [
        (Grid::items([7, 5]), [7u32, 5, 1]),
        (Grid::items([7, 5, 3]), [7, 5, 3]),
        (Grid::groups([2, 3, 2], [4, 2, 2]), [8, 6, 4]),
        (Grid::groups([2, 3], 4), [8, 3, 1]),
    ];
    for (grid, [nx, ny, nz]) in grids {
        let mut out = queue.zeros::<u32>((nx * ny * nz) as usize)?;
        // SAFETY: the kernel keeps inside the shape that it is given.
        unsafe { queue.launch(&coordinates, grid, (&mut out, nx, ny, nz)) }?;
        let expected =
            (0..nx * ny * nz).map(|i| i % nx + 100 * (i / nx % ny) + 10_000 * (i / nx / ny));
        assert_eq!(
            queue.download(&out)?,
            expected.collect::<Vec<_>>(),
            "{grid:?}"
        );
    }
    Ok(())
}

fn groups_get_dynamic_shared_memory(device: &Device) -> Outcome {
    let (queue, reverse) = (device.queue()?, kernel(device, "reverse_groups")?);
    let mut data = queue.upload(&[0u32, 1, 2, 3, 4, 5, 6, 7])?;
    let limit = device.properties().max_shared_memory;
    // SAFETY: there is an element for each item, and shared memory for each item of a group.
    let mut launch = |bytes| unsafe {
        queue.launch(
            &reverse,
            Grid::groups(2, 4).shared_memory(bytes),
            (&mut data,),
        )
    };
    for bytes in [16, 1024, limit - reverse.static_shared_memory()] {
        launch(bytes)?;
    }
    assert_error(
        launch(limit + 1),
        ErrorKind::OutOfRange,
        &[&limit.to_string()],
    );
    assert_error(
        launch(usize::MAX),
        ErrorKind::OutOfRange,
        &["shared memory"],
    );
    assert_eq!(queue.download(&data)?, [3, 2, 1, 0, 7, 6, 5, 4]);
    Ok(())
}

fn empty_grid_runs_nothing(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    let (mut data, mut none) = (queue.upload(&[1.0f32])?, queue.zeros::<f32>(0)?);
    // SAFETY: the kernel keeps below the length that it is given.
    unsafe {
        for grid in [Grid::items(0), Grid::items([4, 0]), Grid::groups(0, 64)] {
            queue.launch(&scale, grid, (2.0f32, &mut data, 1u32))?;
        }
        queue.launch(&scale, Grid::items(1), (2.0f32, &mut none, 0u32))?;
    }
    assert_eq!(queue.download(&data)?, [1.0]);
    Ok(())
}

fn grids_beyond_the_limits_are_errors(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    let mut data = queue.upload(&[1.0f32])?;
    // SAFETY: the kernel keeps below the length that it is given.
    let mut launch = |grid| unsafe { queue.launch(&scale, grid, (2.0f32, &mut data, 1u32)) };
    let most = device.properties().max_group_items;
    assert_error(
        launch(Grid::groups(1, 0)),
        ErrorKind::InvalidArgument,
        &["empty"],
    );
    assert_error(
        launch(Grid::groups(1, most + 1)),
        ErrorKind::OutOfRange,
        &["scale", "items"],
    );
    assert_error(
        launch(Grid::groups(1, [most, 2])),
        ErrorKind::OutOfRange,
        &[],
    );
    assert_error(
        launch(Grid::groups(1, (1 << 32) + 1)),
        ErrorKind::OutOfRange,
        &[],
    );
    assert_error(
        launch(Grid::groups(usize::MAX, 2)),
        ErrorKind::OutOfRange,
        &[],
    );
    assert_error(
        launch(Grid::items([usize::MAX; 3])),
        ErrorKind::OutOfRange,
        &[],
    );
    if let Some(groups) = (device.properties().max_groups[1] as usize).checked_add(1) {
        assert_error(
            launch(Grid::groups([1, groups], 1)),
            ErrorKind::OutOfRange,
            &["along y"],
        );
    }
    launch(Grid::items(1))?;
    assert_eq!(queue.download(&data)?, [2.0]);
    Ok(())
}

fn groups_are_as_large_as_the_device_runs(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    // AMD's compiler builds OpenCL C for groups of 256 unless the source asks for more.
    let most = match device.runtime() {
        Runtime::Hsa => scale.max_group_items(),
        _ => device.properties().max_group_items,
    };
    let mut data = queue.upload(&vec![1.0f32; 2 * most])?;
    // SAFETY: the kernel keeps below the length that it is given.
    unsafe {
        queue.launch(
            &scale,
            Grid::groups(2, most),
            (3.0f32, &mut data, 2 * most as u32),
        )
    }?;
    assert_eq!(queue.download(&data)?, vec![3.0; 2 * most]);
    Ok(())
}

fn global_ids_start_at_an_offset(device: &Device) -> Outcome {
    let (queue, coordinates) = (device.queue()?, kernel(device, "coordinates")?);
    let mut out = queue.zeros::<u32>(4 * 3)?;
    // SAFETY: the kernel keeps inside the shape that it is given.
    let mut launch =
        |grid| unsafe { queue.launch(&coordinates, grid, (&mut out, 4u32, 3u32, 1u32)) };
    let tile = Grid::items([2, 1]);
    if device.runtime() == Runtime::Cuda {
        assert_error(
            launch(tile.offset([1, 2])),
            ErrorKind::Unsupported,
            &["global offset"],
        );
        return Ok(launch(tile.offset([0, 0]))?);
    }
    assert_error(
        launch(tile.offset(usize::MAX)),
        ErrorKind::OutOfRange,
        &["offset along x"],
    );
    launch(tile.offset([1, 2]))?;
    launch(tile.offset(2))?;
    launch(tile)?;
    assert_eq!(
        queue.download(&out)?,
        [0, 1, 2, 3, 0, 0, 0, 0, 0, 201, 202, 0]
    );
    Ok(())
}

fn unknown_kernel_lists_those_that_exist(device: &Device) -> Outcome {
    let module = module(device)?;
    let names = [
        "coordinates",
        "dot4",
        "reverse_groups",
        "run_job",
        "scale",
        "unpack",
        "write_through",
    ];
    assert_eq!(module.kernel_names()?, names);
    assert_error(
        module.kernel("scael"),
        ErrorKind::NotFound,
        &["scael", "`scale`", "`unpack`"],
    );
    assert_error(module.kernel("scale\0"), ErrorKind::NotFound, &[]);
    assert_error(module.kernel(""), ErrorKind::NotFound, &[]);
    Ok(())
}

fn compile_error_carries_its_log(device: &Device) -> Outcome {
    let code = code_for(device, "\nint broken(void) { return no_such_name; }")?;
    let error = assert_error(device.load(&code), ErrorKind::Compile, &["no_such_name"]);
    assert!(error.log().is_some_and(|log| log.contains("no_such_name")));
    kernel_runs_on_buffers_and_slices(device)
}

fn one_kernel_is_launched_from_many_threads(device: &Device) -> Outcome {
    let (scale, shared) = (kernel(device, "scale")?, device.queue()?);
    let work = |thread: u32| -> Outcome {
        let queue = if thread.is_multiple_of(2) {
            shared.clone()
        } else {
            device.queue()?
        };
        let mut data = queue.upload(&[thread as f32; 64])?;
        for factor in [2.0f32, 0.5].repeat(20).into_iter().chain([3.0]) {
            // SAFETY: the kernel keeps below the length that it is given.
            unsafe { queue.launch(&scale, Grid::groups(2, 32), (factor, &mut data, 64u32)) }?;
        }
        assert_eq!(queue.download(&data)?, [thread as f32 * 3.0; 64]);
        Ok(())
    };
    kernarg_tests::on_threads(4, work)
}

fn launch_takes_no_heap(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, kernel(device, "scale")?);
    let mut data = queue.upload(&[1.0f32; 64])?;
    let mut launches = || {
        for _ in 0..100 {
            // SAFETY: the kernel keeps below the length that it is given.
            unsafe { queue.launch(&scale, Grid::groups(2, 32), (1.0f32, &mut data, 64u32)) }
                .unwrap();
        }
    };
    launches();
    queue.wait()?;
    assert_eq!(CountingHeap::allocations_in(launches), 0);
    Ok(())
}
