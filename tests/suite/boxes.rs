//! 2D and 3D copies and fills.

use fastrand::Rng;
use kernarg::{CopyPath, Device, DeviceKind, ErrorKind, HostView, HostViewMut, Queue};
use kernarg_tests::{Outcome, assert_error, cases, each_device};
use ndarray::{Array2, Array3, s};

use crate::buffers::{others, random_bytes};

cases![each_device =>
    every_path_matches_a_host_loop,
    boxes_cross_between_devices,
    fill_sets_the_box_and_nothing_else,
    copy_within_a_view_refuses_an_overlap,
    bad_boxes_are_errors_and_empty_ones_are_not,
    tall_boxes_pass_the_limit_on_groups,
    ndarray_views_of_any_strides_are_copied,
    box_copies_can_be_recorded,
];

/// A box of `shape` at `origin` in an array of `whole`, whose elements take `SIZE` bytes and start
/// `skip` elements into their buffer.
#[derive(Clone, Debug)]
struct Placed<const SIZE: usize> {
    skip: usize,
    whole: [usize; 3],
    origin: [usize; 3],
    shape: [usize; 3],
}

impl<const SIZE: usize> Placed<SIZE> {
    fn random(random: &mut Rng, shape: [usize; 3]) -> Self {
        let mut margin = || if random.bool() { 0 } else { random.usize(..5) };
        let (skip, origin) = (margin(), [(); 3].map(|()| margin()));
        let whole = [0, 1, 2].map(|axis| origin[axis] + shape[axis] + margin());
        Self {
            skip,
            whole,
            origin,
            shape,
        }
    }

    fn contents(&self, random: &mut Rng) -> Vec<[u8; SIZE]> {
        let len = self.skip + self.whole.iter().product::<usize>();
        bytemuck::cast_slice(&random_bytes(len * SIZE, random.u64(..))).to_vec()
    }

    fn indices(&self) -> impl Iterator<Item = usize> {
        let Self {
            skip,
            whole,
            origin,
            shape,
        } = *self;
        let along = move |axis: usize| origin[axis]..origin[axis] + shape[axis];
        let row = move |y, z| along(0).map(move |x| skip + (z * whole[1] + y) * whole[0] + x);
        along(2).flat_map(move |z| along(1).flat_map(move |y| row(y, z)))
    }
}

/// The box of a `Placed` in a buffer or a `Vec`.
macro_rules! part {
    (host $data:expr, $at:expr) => {
        HostView::new(&$data[$at.skip..], $at.whole)?.part($at.origin, $at.shape)?
    };
    (host mut $data:expr, $at:expr) => {
        HostViewMut::new(&mut $data[$at.skip..], $at.whole)?.part($at.origin, $at.shape)?
    };
    (mut $buffer:expr, $at:expr) => {
        $buffer
            .slice_mut($at.skip..)?
            .view_mut($at.whole)?
            .part($at.origin, $at.shape)?
    };
    ($buffer:expr, $at:expr) => {
        $buffer
            .slice($at.skip..)?
            .view($at.whole)?
            .part($at.origin, $at.shape)?
    };
}

fn random_shape(random: &mut Rng) -> [usize; 3] {
    let width = [1, 4, 8, random.usize(1..20)][random.usize(..4)];
    [
        width,
        [1, 3, 4][random.usize(..3)],
        [1, 2][random.usize(..2)],
    ]
}

/// Copies one random box between two random kinds of memory. Returns whether `path` took it.
fn random_copy<const SIZE: usize>(
    here: &Queue,
    there: &Queue,
    path: CopyPath,
    random: &mut Rng,
) -> Outcome<bool> {
    let shape = random_shape(random);
    let [from, to] = [(); 2].map(|()| Placed::<SIZE>::random(random, shape));
    let (source, mut result) = (from.contents(random), to.contents(random));
    let mut expected = result.clone();
    from.indices()
        .zip(to.indices())
        .for_each(|(from, to)| expected[to] = source[from]);

    let (source_buffer, mut result_buffer) = (here.upload(&source)?, there.upload(&result)?);
    let (mut source_pinned, mut result_pinned) =
        (here.pinned(source.len())?, there.pinned(result.len())?);
    here.write(&source, &mut source_pinned)?;
    there.write(&result, &mut result_pinned)?;

    // Host memory goes with a buffer of the queue's own device only.
    let kinds = if here.device() == there.device() {
        3
    } else {
        2
    };
    let (from_kind, to_kind) = (random.u8(..kinds), random.u8(..kinds));
    let source: kernarg::BoxSource<'_, _, 3> = match from_kind {
        0 => part!(source_buffer, from).into(),
        1 => part!(source_pinned, from).into(),
        _ => part!(host source, from).into(),
    };
    let copied = match to_kind {
        0 => here
            .copy_box_by(path, source, part!(mut result_buffer, to))
            .and_then(|()| there.read(&result_buffer, &mut result)),
        1 => here
            .copy_box_by(path, source, part!(mut result_pinned, to))
            .and_then(|()| there.read(&result_pinned, &mut result)),
        _ => here.copy_box_by(path, source, part!(host mut result, to)),
    };
    let pinned = from_kind == 1 || to_kind == 1;
    let may_refuse = path == CopyPath::Vendor || (path == CopyPath::Kernel && pinned);
    if may_refuse
        && copied
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::Unsupported)
    {
        return Ok(false);
    }
    copied?;
    assert_eq!(
        result, expected,
        "{path:?}, kinds {from_kind} to {to_kind}, {from:?} to {to:?}"
    );
    Ok(true)
}

fn random_copies(here: &Queue, there: &Queue, path: CopyPath, rounds: usize) -> Outcome<usize> {
    let mut random = Rng::with_seed(path as u64);
    let sizes = [
        random_copy::<1>,
        random_copy::<2>,
        random_copy::<3>,
        random_copy::<4>,
        random_copy::<12>,
        random_copy::<16>,
    ];
    let copies = sizes.iter().cycle().take(rounds * sizes.len());
    copies
        .map(|copy| copy(here, there, path, &mut random).map(usize::from))
        .sum()
}

fn every_path_matches_a_host_loop(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for path in [
        CopyPath::Fastest,
        CopyPath::Kernel,
        CopyPath::Vendor,
        CopyPath::Rows,
    ] {
        // PoCL compiles the kernel anew for each shape of group.
        let slow = path == CopyPath::Kernel
            && device.runtime() == kernarg::Runtime::OpenCl
            && device.properties().kind != DeviceKind::Gpu;
        let rounds = if slow { 5 } else { 30 };
        assert!(
            random_copies(&queue, &queue, path, rounds)? > rounds,
            "{path:?} took hardly any box"
        );
    }
    Ok(())
}

fn boxes_cross_between_devices(device: &Device) -> Outcome {
    for other in others(device)? {
        assert_eq!(
            random_copies(&device.queue()?, &other.queue()?, CopyPath::Fastest, 5)?,
            30
        );
    }
    Ok(())
}

fn fill_sets_the_box_and_nothing_else(device: &Device) -> Outcome {
    fn check<const SIZE: usize>(queue: &Queue, random: &mut Rng) -> Outcome {
        let shape = random_shape(random);
        let at = Placed::<SIZE>::random(random, shape);
        let (mut host, value) = (at.contents(random), [(); SIZE].map(|()| random.u8(..)));
        let (mut buffer, mut pinned, mut expected) = (
            queue.upload(&host)?,
            queue.pinned(host.len())?,
            host.clone(),
        );
        queue.write(&host, &mut pinned)?;
        at.indices().for_each(|index| expected[index] = value);
        queue.fill_box(part!(mut buffer, at), value)?;
        queue.fill_box(part!(mut pinned, at), value)?;
        queue.fill_box(part!(host mut host, at), value)?;
        for found in [queue.download(&buffer)?, queue.download(&pinned)?, host] {
            assert_eq!(found, expected, "{at:?}");
        }
        Ok(())
    }
    let (queue, mut random) = (device.queue()?, Rng::with_seed(7));
    [check::<1>, check::<4>, check::<12>]
        .repeat(10)
        .iter()
        .try_for_each(|check| check(&queue, &mut random))
}

fn copy_within_a_view_refuses_an_overlap(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.upload(&[0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23])?;
    let mut view = buffer.view_mut([4, 3])?;
    queue.copy_box_within(&mut view, [2, 0], [0, 0], [1, 3])?;
    queue.copy_box_within(&mut view, [1, 0], [3, 1], [1, 2])?;
    assert_error(
        queue.copy_box_within(&mut view, [0, 0], [1, 1], [2, 2]),
        ErrorKind::InvalidArgument,
        &["overlap"],
    );
    assert_eq!(
        queue.download(&buffer)?,
        [2, 1, 2, 3, 12, 11, 12, 1, 22, 21, 22, 11]
    );
    Ok(())
}

fn bad_boxes_are_errors_and_empty_ones_are_not(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (from, mut to) = (queue.upload(&[1u32; 12])?, queue.zeros::<u32>(12)?);
    assert_error(from.view([5, 3]), ErrorKind::OutOfRange, &["[5, 3]", "12"]);
    assert_error(from.view([usize::MAX, 2, 6]), ErrorKind::OutOfRange, &[]);
    assert_error(
        from.view([4, 3])?.part([3, 0], [2, 1]),
        ErrorKind::OutOfRange,
        &["[2, 1] at [3, 0]"],
    );
    assert_error(
        HostView::new(&[0u8; 4], [2, 2])?.part([usize::MAX, 0], [2, 1]),
        ErrorKind::OutOfRange,
        &[],
    );
    assert_error(
        queue.copy_box(from.view([4, 3])?, to.view_mut([3, 4])?),
        ErrorKind::InvalidArgument,
        &["[4, 3]", "[3, 4]"],
    );
    queue.copy_box(
        from.view([4, 3])?.part([4, 3], [0, 0])?,
        to.view_mut([3, 4])?.part([1, 1], [0, 0])?,
    )?;
    queue.fill_box(to.view_mut([3, 4])?.part([1, 4], [2, 0])?, 5)?;
    queue.fill_box(to.slice_mut(..0)?.view_mut([usize::MAX, usize::MAX, 0])?, 5)?;
    assert_eq!(queue.download(&to)?, [0; 12]);
    Ok(())
}

fn tall_boxes_pass_the_limit_on_groups(device: &Device) -> Outcome {
    if !kernarg_tests::is_real_gpu(device) && device.runtime() != kernarg::Runtime::Cpu {
        return Err(kernarg_tests::skip(
            "the device has no such limit, and is slow",
        ));
    }
    // A group takes two rows of 256 bytes, so these are 70,001 groups along y.
    let (queue, rows) = (device.queue()?, 140_001);
    let data = random_bytes(257 * rows, 3);
    let (from, mut to) = (queue.upload(&data)?, vec![0; 256 * rows]);
    let from = from.view([257, rows])?.part([1, 0], [256, rows])?;
    queue.copy_box_by(
        CopyPath::Kernel,
        from,
        HostViewMut::new(&mut to, [256, rows])?,
    )?;
    assert!(to.chunks(256).eq(data.chunks(257).map(|row| &row[1..])));
    Ok(())
}

fn ndarray_views_of_any_strides_are_copied(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let array = Array3::from_shape_fn([3, 4, 5], |(z, y, x)| (100 * z + 10 * y + x) as u16);
    let source = array.slice(s![..;-1, 1..3, ..;2]);
    let mut buffer = queue.zeros::<u16>(source.len())?;
    queue.copy_box(source, buffer.view_mut([3, 2, 3])?)?;
    assert_eq!(
        queue.download(&buffer)?,
        source.iter().copied().collect::<Vec<_>>()
    );

    let mut transposed = Array2::zeros([3, 6]);
    queue.copy_box(buffer.view([3, 6])?, transposed.view_mut().reversed_axes())?;
    assert!(transposed.t().iter().eq(source));
    Ok(())
}

fn box_copies_can_be_recorded(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (from, mut to) = (
        queue.upload(&[1u32, 2, 3, 4, 5, 6])?,
        queue.zeros::<u32>(6)?,
    );
    let mut graph = queue.graph(|queue| {
        queue.copy_box(
            from.view([3, 2])?.part([2, 0], [1, 2])?,
            to.view_mut([3, 2])?.part([0, 0], [1, 2])?,
        )?;
        queue.fill_box(to.view_mut([3, 2])?.part([2, 0], [1, 2])?, 9)
    })?;
    graph.replay((&from, &mut to))?;
    assert_eq!(queue.download(&to)?, [3, 0, 9, 6, 0, 9]);
    Ok(())
}
