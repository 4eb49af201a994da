//! Scans of a whole slice, of rows and of segments, and the order in which groups run.

use half::f16;
use kernarg::{Device, ErrorKind, Queue, Runtime, closure};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, assert_error, cases, each_device, is_real_gpu, skip};

use crate::support::*;

cases![each_style =>
    running_sums_of_integers_wrap,
    running_sums_of_floats_are_accurate,
    operator_need_not_commute_and_initial_counts_once,
    rows_and_segments_start_anew,
];
cases![each_device => bad_offsets_are_faults, order_of_groups_changes_no_bit_and_nothing_hangs];

fn running_sums_of_integers_wrap(queue: &Queue) -> Outcome {
    for x in inputs::<u32>(queue) {
        let (placed, mut y) = (Placed::new(queue, &x)?, Placed::blank(queue, x.len())?);
        exclusive_sum(queue, placed.get(), y.get_mut())?;
        y.assert_is(queue, &scanned(&x, Some(0), u32::wrapping_add))?;
        inclusive_sum(queue, placed.get(), y.get_mut())?;
        y.assert_is(queue, &scanned(&x, None, u32::wrapping_add))?;
    }
    Ok(())
}

fn running_sums_of_floats_are_accurate(queue: &Queue) -> Outcome {
    // One `f32` that ran through these would never leave the first.
    let x = [
        [16_777_216.0f32].as_slice(),
        &[1.0; 20_000],
        &[f32::NAN, 1.0],
    ]
    .concat();
    let mut y = queue.zeros(x.len())?;
    inclusive_sum(queue, &queue.upload(&x)?, &mut y)?;
    let y = queue.download(&y)?;
    assert!((0..=20_000).all(|at| (y[at] - x[0] - at as f32).abs() <= 200.0));
    assert!(y[20_001..].iter().all(|y| y.is_nan()));

    let mut halves = queue.zeros(10_000)?;
    exclusive_sum(queue, &queue.upload(&[f16::ONE; 10_000])?, &mut halves)?;
    assert_same(
        &queue.download(&halves)?,
        &Vec::from_iter((0..10_000).map(|n| f16::from_f32(n as f32))),
    );
    Ok(())
}

fn operator_need_not_commute_and_initial_counts_once(queue: &Queue) -> Outcome {
    let op = closure!(|a: Affine, b: Affine| a * b);
    for x in lengths(queue).into_iter().map(affines) {
        let (placed, mut y) = (Placed::new(queue, &x)?, Placed::blank(queue, x.len())?);
        exclusive_scan(queue, placed.get(), y.get_mut(), INITIAL, op)?;
        y.assert_is(queue, &scanned(&x, Some(INITIAL), |a, b| a * b))?;
        inclusive_scan(queue, placed.get(), y.get_mut(), op)?;
        y.assert_is(queue, &scanned(&x, None, |a, b| a * b))?;
    }
    Ok(())
}

fn rows_and_segments_start_anew(queue: &Queue) -> Outcome {
    let op = closure!(|a: Affine, b: Affine| a * b);
    let mut rng = fastrand::Rng::with_seed(4);
    let expected = |segments: &[&[Affine]], initial| {
        Vec::from_iter(
            segments
                .iter()
                .flat_map(|x| scanned(x, initial, |a, b| a * b)),
        )
    };
    for (rows, width) in [(0, 3), (100, 1), (300, 33), (2, 5000)] {
        let x = affines(rows * width);
        let placed = Placed::new(queue, &x)?;
        let mut y = Placed::blank(queue, x.len())?;
        let rows = Vec::from_iter(x.chunks(width));
        inclusive_scan_rows(queue, placed.get(), width, y.get_mut(), op)?;
        y.assert_is(queue, &expected(&rows, None))?;
        exclusive_scan_rows(queue, placed.get(), width, y.get_mut(), INITIAL, op)?;
        y.assert_is(queue, &expected(&rows, Some(INITIAL)))?;
    }
    let skewed = Vec::from_iter((0..100).map(|n| {
        if n == 60 {
            13_000
        } else {
            rng.u32(..300) >> rng.u32(..10)
        }
    }));
    for lens in [vec![], vec![0, 0], vec![0, 1, 0, 4095, 4096, 0], skewed] {
        let offsets = scanned(&[&lens[..], &[0]].concat(), Some(0), |a, b| a + b);
        let x = affines(offsets[lens.len()] as usize);
        let segments = Vec::from_iter(
            offsets
                .windows(2)
                .map(|ends| &x[ends[0] as usize..ends[1] as usize]),
        );
        let (placed, offsets) = (Placed::new(queue, &x)?, Placed::new(queue, &offsets)?);
        let mut y = Placed::blank(queue, x.len())?;
        let mut results = Placed::blank(queue, lens.len())?;
        inclusive_scan_segments(queue, placed.get(), offsets.get(), y.get_mut(), op)?;
        y.assert_is(queue, &expected(&segments, None))?;
        exclusive_scan_segments(queue, placed.get(), offsets.get(), y.get_mut(), INITIAL, op)?;
        y.assert_is(queue, &expected(&segments, Some(INITIAL)))?;
        reduce_segments(
            queue,
            placed.get(),
            offsets.get(),
            results.get_mut(),
            INITIAL,
            op,
        )?;
        results.assert_is(
            queue,
            &Vec::from_iter(
                segments
                    .iter()
                    .map(|x| x.iter().fold(INITIAL, |a, &b| a * b)),
            ),
        )?;
    }
    Ok(())
}

fn bad_offsets_are_faults(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let x = queue.upload(&[1u32; 4])?;
    let mut y = queue.zeros(4)?;
    let op = closure!(|a: u32, b: u32| a + b);
    for (offsets, cause) in [
        (&[1, 4][..], "is not 0"),
        (&[0, 3], "not the length"),
        (&[0, 3, 2, 4], "is below"),
        (&[0, -1, 4], "`offsets`"),
    ] {
        inclusive_scan_segments(queue, &x, &queue.upload::<i32>(offsets)?, &mut y, op)?;
        assert_error(queue.wait(), ErrorKind::KernelFault, &[cause]);
    }
    Ok(())
}

fn order_of_groups_changes_no_bit_and_nothing_hangs(device: &Device) -> Outcome {
    if !device.properties().atomics_64 {
        return Err(skip("the device lacks the atomics that tiles need"));
    }
    // Enough tiles for two levels of the tree, and for three or all four where that is quick.
    let (tiles, wide_tiles) = match device.runtime() {
        _ if is_real_gpu(device) => (1100, 33_000),
        Runtime::Cpu => (70, 1100),
        _ => (34, 0),
    };
    let (queue, mut rng) = (&device.queue()?, fastrand::Rng::with_seed(5));
    let x = Vec::from_iter((0..tiles * 8192 - 5).map(|_| rng.f32() - 0.25));
    let kept = Vec::from_iter(x.iter().copied().filter(|&x| x > 0.5));
    let (x, mut sums) = (queue.upload(&x)?, Vec::new());
    let mut wide = queue.zeros::<[u64; 4]>(wide_tiles * 1024)?;
    tabulate(queue, &mut wide, closure!(|at: usize| [1, at as u64, 0, 3]))?;

    for style in [Style::Tiles, Style::TilesInReverse] {
        with_style(style, || -> Outcome {
            let (mut y, mut scanned) = (queue.zeros(x.len())?, queue.zeros(wide.len())?);
            inclusive_sum(queue, &x, &mut y)?;
            sums.push(queue.download(&y)?);
            let count = select(queue, &x, &mut y, closure!(|x: f32| x > 0.5))?;
            assert_same(&queue.download(y.slice(..count)?)?, &kept);

            let add = closure!(
                |a: [u64; 4], b: [u64; 4]| std::array::from_fn::<u64, 4, _>(|n| a[n] + b[n])
            );
            inclusive_scan(queue, &wide, &mut scanned, add)?;
            let is_right = |(n, &found): (u64, &[u64; 4])| found == [n, n * (n - 1) / 2, 0, 3 * n];
            assert!(
                (1..)
                    .zip(&queue.download(&scanned)?)
                    .step_by(511)
                    .all(is_right)
            );
            Ok(())
        })?;
    }
    assert_same(&sums[0], &sums[1]);
    let mean = sums[0][x.len() - 1] / x.len() as f32;
    assert!((mean - 0.25).abs() < 0.005, "{mean}");
    Ok(())
}
