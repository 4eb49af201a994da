//! What all algorithms promise: errors, graphs, and order between queues.

use kernarg::{Device, ErrorKind, Queue, closure};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::support::*;

cases![each_device => lengths_that_do_not_match_are_named_and_nothing_is_written, work_is_ordered_between_queues];
cases![each_style => graph_replays_them_on_new_data, panic_in_an_operator_is_a_fault, elements_may_have_no_size];

fn lengths_that_do_not_match_are_named_and_nothing_is_written(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let x = queue.upload(&[3u32, 1, 2])?;
    let mut keys = queue.upload(&[3u32, 1, 2])?;
    let mut y = queue.upload(&[9u32; 4])?;
    let mut positions = queue.upload(&[9; 4])?;
    let mut floats = queue.upload(&[9.0f32; 4])?;
    let square = queue.zeros(4)?;
    let (op, keep) = (closure!(|a: u32, b: u32| a + b), closure!(|x: u32| x > 0));
    let longer = "`y` has 4 elements, but `x` has 3";
    let single = "has 4 elements, but the result takes 1";
    for (result, cause) in [
        (exclusive_sum(queue, &x, &mut y), longer),
        (inclusive_scan_rows(queue, &x, 3, &mut y, op), longer),
        (select(queue, &x, &mut y, keep).map(drop), longer),
        (unique_into(queue, &x, &mut keys, &mut positions), single),
        (sum_into(queue, &x, &mut y), single),
        (
            min_into(queue, x.slice(..0)?, y.slice_mut(..1)?),
            "`x` is empty",
        ),
        (zip(queue, &x, &y, &mut keys, op), "`b` has 4"),
        (gather(queue, &x, &x, &mut y), "`indices` has 3"),
        (
            sort_by_key(queue, &mut keys, &mut y),
            "`values` has 4 elements, but `keys` has 3",
        ),
        (top_k(queue, &x, &mut y, &mut positions), "`x` has only 3"),
        (
            top_k(queue, &x, &mut keys, &mut positions),
            "`positions` has 4",
        ),
        (
            reduce_rows(queue, &x, 2, &mut y, 0, op),
            "not whole rows of 2",
        ),
        (
            reduce_rows(queue, &x, 0, &mut y, 0, op),
            "not whole rows of 0",
        ),
        (
            reduce_rows(queue, &x, 1, &mut y, 0, op),
            "the number of rows is 3",
        ),
        (
            reduce_segments(queue, &x, &x, &mut y, 0, op),
            "`offsets` has 3",
        ),
        (
            matmul(queue, Matmul::new(2, 3, 2), &square, &square, &mut floats),
            "`b` has 4 elements, but its shape takes 6",
        ),
    ] {
        assert_error(result, ErrorKind::InvalidArgument, &[cause]);
    }
    let result = matmul(
        queue,
        Matmul::new(usize::MAX, 2, 2),
        &square,
        &square,
        &mut floats,
    );
    assert_error(result, ErrorKind::OutOfRange, &["`a`", "overflows"]);
    assert_eq!(
        (queue.download(&keys)?, queue.download(&y)?),
        (vec![3, 1, 2], vec![9; 4])
    );
    assert_eq!(
        (queue.download(&positions)?, queue.download(&floats)?),
        (vec![9; 4], vec![9.0; 4])
    );
    Ok(())
}

fn work_is_ordered_between_queues(device: &Device) -> Outcome {
    let (first, second, len) = (device.queue()?, device.queue()?, 20_000);
    let (mut x, mut y) = (first.zeros::<u32>(len)?, second.zeros(len)?);
    let mut expected = Vec::from_iter((0..).flat_map(|n| Philox::new(1).bits::<u32>(n)).take(len));
    fill_bits(&first, &mut x, Philox::new(1))?;
    sort(&second, &mut x)?;
    exclusive_sum(&first, &x, &mut y)?;
    second.fill(&mut x, 0)?;
    expected.sort_unstable();
    assert_same(
        &second.download(&y)?,
        &scanned(&expected, Some(0), u32::wrapping_add),
    );
    Ok(())
}

fn graph_replays_them_on_new_data(queue: &Queue) -> Outcome {
    let (len, mut rng) = (20_000, fastrand::Rng::with_seed(9));
    let mut x = queue.zeros::<u32>(len)?;
    let mut y = queue.zeros(len)?;
    let mut words = queue.zeros(5)?;
    let mut sizes = queue.zeros(4)?;
    let mut graph = queue.graph(|queue| {
        assert_error(sum(queue, &x), ErrorKind::InvalidArgument, &["graph"]);
        Ok(())
    })?;
    graph.update(|queue| {
        let mut distinct = queue.zeros(len)?;
        top_k(queue, &x, words.slice_mut(..2)?, sizes.slice_mut(..2)?)?;
        arg_min_into(queue, &x, sizes.slice_mut(2..3)?)?;
        histogram_by(
            queue,
            &x,
            words.slice_mut(2..4)?,
            closure!(|x: u32| Some(x as usize % 2)),
        )?;
        sort(queue, &mut x)?;
        unique_into(queue, &x, &mut distinct, sizes.slice_mut(3..)?)?;
        exclusive_sum(queue, &distinct, &mut y)?;
        sum_into(queue, &distinct, words.slice_mut(4..)?)
    })?;
    for _ in 0..2 {
        let mut data = Vec::from_iter((0..len).map(|_| rng.u32(..50_000)));
        queue.write(&data, &mut x)?;
        graph.replay((&mut x, &mut y, &mut words, &mut sizes))?;

        let mut order = Vec::from_iter(0..len);
        order.sort_by_key(|&at| std::cmp::Reverse(data[at]));
        let top = [data[order[0]], data[order[1]]];
        let least = (0..len).min_by_key(|&at| data[at]);
        let odd = data.iter().map(|x| x % 2).sum::<u32>();
        data.sort_unstable();
        data.dedup();
        assert_eq!(
            queue.download(&words)?,
            [top[0], top[1], len as u32 - odd, odd, data.iter().sum()]
        );
        assert_eq!(
            queue.download(&sizes)?,
            [order[0], order[1], least.unwrap(), data.len()]
        );
        assert_same(
            &queue.download(y.slice(..data.len())?)?,
            &scanned(&data, Some(0), |a, b| a + b),
        );
    }
    Ok(())
}

fn panic_in_an_operator_is_a_fault(queue: &Queue) -> Outcome {
    let (mut x, op) = (affines(20_000), closure!(|a: Affine, b: Affine| a * b));
    x[5000].scale = 2;
    let (x, mut y) = (queue.upload(&x)?, queue.zeros(x.len())?);
    inclusive_scan(queue, &x, &mut y, op)?;
    assert_error(queue.wait(), ErrorKind::KernelFault, &["support.rs"]);
    assert_error(
        reduce(queue, &x, INITIAL, op),
        ErrorKind::KernelFault,
        &["support.rs"],
    );
    Ok(())
}

fn elements_may_have_no_size(queue: &Queue) -> Outcome {
    type Nothing = [u32; 0];
    let (len, op) = (9000, closure!(|a: Nothing, _: Nothing| a));
    let (x, mut y) = (queue.zeros::<Nothing>(len)?, queue.zeros::<Nothing>(len)?);
    reduce(queue, &x, [], op)?;
    inclusive_scan(queue, &x, &mut y, op)?;
    assert_eq!(select(queue, &x, &mut y, closure!(|_: Nothing| true))?, len);
    let mut keys = queue.upload(&Vec::from_iter((0..len as u32).rev()))?;
    sort_by_key(queue, &mut keys, &mut y)?;
    assert!(queue.download(&keys)?.into_iter().eq(0..len as u32));
    Ok(())
}
