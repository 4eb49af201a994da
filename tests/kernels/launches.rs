//! Grids, host data, and compiled kernels.

use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, In, InOut, Out, kernel};
use kernarg_tests::{CountingHeap, Outcome, assert_error, cases, each_device, skip};

cases![each_device =>
    items_run_exactly_once_whatever_the_shape,
    whole_and_ragged_grids_may_alternate,
    tall_grids_are_split_unseen,
    empty_grids_and_buffers_do_nothing,
    impossible_grids_are_refused,
    whole_groups_need_a_size_that_divides_the_grid,
    host_data_is_copied_as_marked,
    buffer_of_another_device_is_refused,
    threads_compile_and_launch_at_once,
    launches_allocate_nothing_after_the_first,
    fast_math_stays_within_a_rounding,
];

#[kernel]
fn count(visits: &mut [u32]) {
    let i = global_id(0) + global_size(0) * (global_id(1) + global_size(1) * global_id(2));
    atomic_add(&mut visits[i], 1);
}

/// It never asks where it is, so only the launch can keep spare items out.
#[kernel]
fn tally(total: &mut [u32]) {
    atomic_add(&mut total[0], 1);
}

fn items_run_exactly_once_whatever_the_shape(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for shape in [[1, 1, 1], [257, 1, 1], [33, 9, 1], [1, 3, 101]] {
        let (len, mut total) = (shape.iter().product(), [0]);
        let mut visits = vec![0; len];
        count::launch(queue, Grid::items(shape), Out(&mut visits))?;
        tally::launch(queue, Grid::items(shape), Out(&mut total))?;
        assert_eq!((visits, total), (vec![1; len], [len as u32]), "{shape:?}");
    }
    Ok(())
}

/// Launched by one case only, which so decides how it is first compiled.
#[kernel]
fn mark(visits: &mut [u32]) {
    atomic_add(&mut visits[global_id(0) + global_size(0) * global_id(1)], 1);
}

fn whole_and_ragged_grids_may_alternate(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let grids = [
        (Grid::groups([3, 2], [8, 4]), 192),
        (Grid::items([33, 9]), 297),
    ];
    for (grid, items) in grids.repeat(2) {
        let mut visits = vec![0; 512];
        mark::launch(queue, grid, Out(&mut visits))?;
        assert_eq!(
            visits,
            Vec::from_iter((0..512).map(|i| u32::from(i < items)))
        );
    }
    Ok(())
}

#[kernel]
fn last_groups(axis: usize, out: &mut [[usize; 4]]) {
    let from_end = group_count(axis) - 1 - group_id(axis);
    if from_end < out.len() && local_id(axis) == 0 {
        out[from_end] = [
            global_id(axis),
            global_size(axis),
            group_id(axis),
            group_count(axis),
        ];
    }
}

fn tall_grids_are_split_unseen(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    if device.properties().kind == kernarg::DeviceKind::Simulator {
        return Err(skip(
            "too many groups for a simulator, which needs no split",
        ));
    }
    let n = 65_537;
    for (axis, count, size) in [(1, [1, n, 1], [1, 2, 1]), (2, [1, 1, n], [1, 1, 2])] {
        let mut out = [[0; 4]; 3];
        last_groups::launch(queue, Grid::groups(count, size), axis, Out(&mut out))?;
        assert_eq!(
            out,
            [1, 2, 3].map(|back| [2 * (n - back), 2 * n, n - back, n])
        );
    }
    Ok(())
}

fn empty_grids_and_buffers_do_nothing(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for grid in [Grid::items(0), Grid::items([5, 0]), Grid::groups(0, 8)] {
        let mut total = [7];
        tally::launch(queue, grid, InOut(&mut total))?;
        count::launch(queue, grid, &mut queue.zeros(0)?)?;
        assert_eq!(total, [7]);
    }
    last_groups::launch(queue, Grid::groups(1, [1, 2, 1]), 1, Out(&mut []))?;
    Ok(queue.wait()?)
}

fn impossible_grids_are_refused(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut total = queue.zeros::<u32>(1)?;
    let grids = [
        Grid::groups(1, 1025),
        Grid::groups(1, [1 << 32, 1]),
        Grid::groups(usize::MAX, 2),
        Grid::items([usize::MAX; 3]),
    ];
    for grid in grids {
        assert_error(
            tally::launch(queue, grid, &mut total),
            ErrorKind::OutOfRange,
            &["`tally`"],
        );
    }
    assert!(tally::launch(queue, Grid::groups(1, 0), &mut total).is_err());
    assert_error(
        tally::launch(queue, Grid::items(1).offset(1), &mut total),
        ErrorKind::Unsupported,
        &["global offset"],
    );
    assert_eq!(queue.download(&total)?, [0]);
    Ok(())
}

#[kernel(group_size = [4, 2])]
fn fixed(sizes: &mut [usize]) {
    barrier();
    sizes[global_id(1) * global_size(0) + global_id(0)] = 10 * local_size(0) + local_size(1);
}

#[kernel]
fn unsized_barrier() {
    barrier();
}

fn whole_groups_need_a_size_that_divides_the_grid(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut sizes = [0; 16];
    fixed::launch(queue, Grid::items([8, 2]), Out(&mut sizes))?;
    assert_eq!(sizes, [42; 16]);
    let refused = ErrorKind::InvalidArgument;
    assert_error(
        fixed::launch(queue, Grid::items([7, 2]), Out(&mut sizes)),
        refused,
        &["divide"],
    );
    assert_error(
        fixed::launch(queue, Grid::groups(2, 8), Out(&mut sizes)),
        refused,
        &["[4, 2, 1]"],
    );
    assert_error(
        unsized_barrier::launch(queue, Grid::items(64)),
        refused,
        &["Grid::groups"],
    );
    Ok(())
}

#[kernel]
fn mix(input: &[i16], output: &mut [i16], both: &mut [i16], buffer: &mut [i16]) {
    let i = global_id(0);
    output[i] += input[i];
    both[i] += input[i];
    buffer[i] += input[i];
}

fn host_data_is_copied_as_marked(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (input, mut output, mut both) = (vec![1, 2], [50; 3], vec![60; 3]);
    let mut buffer = queue.upload(&[70; 3])?;
    mix::launch(
        queue,
        Grid::items(2),
        In(&input),
        Out(&mut output),
        InOut(&mut both),
        &mut buffer,
    )?;
    assert_eq!((output, both), ([1, 2, 0], vec![61, 62, 60]));
    assert_eq!(queue.download(&buffer)?, [71, 72, 70]);
    Ok(())
}

#[kernel]
fn ignore(_unused: &[u32]) {}

fn buffer_of_another_device_is_refused(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let other = Device::all()?.into_iter().find(|other| other != device);
    let mut foreign = other
        .ok_or_else(|| skip("there is only one device"))?
        .queue()?
        .zeros(1)?;
    assert_error(
        tally::launch(queue, Grid::items(1), &mut foreign),
        ErrorKind::WrongDevice,
        &["`tally`"],
    );
    assert_error(
        ignore::launch(queue, Grid::items(1), &foreign),
        ErrorKind::WrongDevice,
        &["`ignore`"],
    );
    Ok(())
}

fn threads_compile_and_launch_at_once(device: &Device) -> Outcome {
    #[kernel]
    fn add(amount: u32, data: &mut [u32]) {
        data[global_id(0)] += amount;
    }

    if device.properties().kind == kernarg::DeviceKind::Simulator {
        return Err(skip("Oclgrind takes one thread"));
    }
    let work = |amount| {
        let own = device.queue()?;
        let mut data = own.zeros::<u32>(700)?;
        (0..20).try_for_each(|_| add::launch(&own, Grid::items(700), amount, &mut data))?;
        own.download(&data)
    };
    std::thread::scope(|scope| {
        let threads = [1, 2, 3, 4].map(|amount| (amount, scope.spawn(move || work(amount))));
        for (amount, thread) in threads {
            assert_eq!(thread.join().expect("no panic")?, [20 * amount; 700]);
        }
        Ok(())
    })
}

fn launches_allocate_nothing_after_the_first(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut total = queue.zeros::<u32>(1)?;
    let mut launch = || (0..50).try_for_each(|_| tally::launch(queue, Grid::items(2), &mut total));
    launch()?;
    queue.wait()?;
    let mut result = Ok(());
    assert_eq!(CountingHeap::allocations_in(|| result = launch()), 0);
    result?;
    assert_eq!(queue.download(&total)?, [200]);
    Ok(())
}

/// A child's role, since a test cannot read its own output.
#[kernel(fast_math)]
fn fused(data: &mut [f32]) {
    data[0] = data[0] * data[0] - 1.0;
}

fn fast_math_stays_within_a_rounding(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (x, mut data) = (1.0001f32, [1.0001]);
    fused::launch(queue, Grid::items(1), InOut(&mut data))?;
    assert!(
        data == [x * x - 1.0] || data == [x.mul_add(x, -1.0)],
        "{data:?}"
    );
    Ok(())
}
