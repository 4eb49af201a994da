//! Matrix tiles and pipelines. The factors are small integers, so every device's sums are exact.

use half::{bf16, f16};
use kernarg::builtins::tiles::*;
use kernarg::builtins::*;
use kernarg::{
    Code, Definition, Device, ErrorKind, Grid, In, Out, Queue, Runtime, View, ViewMut, device,
    kernel,
};
use kernarg_tests::{Outcome, assert_error, cases, each_device, is_real_gpu};

cases![each_device =>
    factors_of_16_bits_lie_either_way,
    bytes_and_tf32_lie_either_way,
    a_product_can_be_a_factor,
    rows_are_reduced_and_spread,
    a_pipeline_gives_each_step_its_own_data,
    a_fault_ahead_of_a_product_ends_the_group,
];
cases![
    tiles_are_plain_rust_on_the_host,
    misused_tiles_are_refused,
    each_architecture_gets_its_instructions
];

/// What the test's products take.
#[device]
trait Element: Number {
    type Sum: Number;

    fn add_to<const M: usize, const N: usize, const K: usize>(
        sums: &mut Tile<Self::Sum, M, N>,
        left: impl Factor<Self, M, K>,
        right: impl Factor<Self, K, N>,
    );
}

macro_rules! elements {
    ($($ty:ty => $sum:ty, $method:ident;)*) => {$(
        #[device]
        impl Element for $ty {
            type Sum = $sum;

            fn add_to<const M: usize, const N: usize, const K: usize>(
                sums: &mut Tile<$sum, M, N>,
                left: impl Factor<Self, M, K>,
                right: impl Factor<Self, K, N>,
            ) {
                sums.$method(left, right);
            }
        }
    )*};
}

elements! {
    f16 => f32, add_product;
    bf16 => f32, add_product;
    i8 => i32, add_product;
    f32 => f32, add_product_tf32;
}

/// `c += a * b`. The bits 0 and 1 of `TURNED` say whether `a` and `b` are stored transposed.
#[kernel(group_size = ITEMS)]
fn product<
    T: Element,
    const M: usize,
    const N: usize,
    const K: usize,
    const ITEMS: usize,
    const TURNED: u8,
>(
    a: &Array2<T>,
    b: &Array2<T>,
    c: &mut Array2<T::Sum>,
) {
    let (x, y) = (N * group_id(0), M * group_id(1));
    let steps = if TURNED % 2 == 1 {
        a.height()
    } else {
        a.width()
    }
    .div_ceil(K);
    let plain_left = |step| SharedTile::<T, M, K>::fetch(a, [K * step, y]);
    let plain_right = |step| SharedTile::<T, K, N>::fetch(b, [x, K * step]);
    let turned_left = |step| SharedTile::<T, K, M>::fetch(a, [y, K * step]).transposed();
    let turned_right = |step| SharedTile::<T, N, K>::fetch(b, [K * step, x]).transposed();
    let mut sums = Tile::<T::Sum, M, N>::load(c, [x, y]);
    match TURNED {
        0 => pipeline(
            steps,
            |n| (plain_left(n), plain_right(n)),
            |_, (l, r)| T::add_to(&mut sums, l, r),
        ),
        1 => pipeline(
            steps,
            |n| (turned_left(n), plain_right(n)),
            |_, (l, r)| T::add_to(&mut sums, l, r),
        ),
        2 => pipeline(
            steps,
            |n| (plain_left(n), turned_right(n)),
            |_, (l, r)| T::add_to(&mut sums, l, r),
        ),
        _ => pipeline(
            steps,
            |n| (turned_left(n), turned_right(n)),
            |_, (l, r)| T::add_to(&mut sums, l, r),
        ),
    }
    sums.store(c, [x, y]);
}

type Launch<T> = fn(
    &Queue,
    Grid,
    View<T, 2>,
    View<T, 2>,
    ViewMut<<T as Element>::Sum, 2>,
) -> kernarg::Result<()>;

/// Checks an instance of `product`. With `; SM`, CUDA runs what is exported for that architecture.
macro_rules! check {
    ($device:expr, $ty:ty, $m:literal $n:literal $k:literal, $items:literal, $turned:literal $(; $sm:literal)?) => {
        $(preload($device, product::definition::<$ty, $m, $n, $k, $items, $turned>(), $sm)?;)?
        let launch: Launch<$ty> = |queue, grid, a, b, c| product::launch::<$ty, $m, $n, $k, $items, $turned>(queue, grid, a, b, c);
        check($device, launch, [$m, $n, $k, $items, $turned])?;
    };
}

fn preload(device: &Device, kernel: Definition, sm: u32) -> Outcome {
    let has = device
        .properties()
        .architecture
        .strip_prefix("sm_")
        .map(str::parse::<u32>);
    if device.runtime() == Runtime::Cuda && has.is_some_and(|has| has.is_ok_and(|has| has >= sm)) {
        // SAFETY: the code is the export.
        unsafe { kernel.preload(device, &Code::ptx(kernel.ptx(sm)?))? };
    }
    Ok(())
}

/// Runs `launch` on whole tiles, on ragged ones with aligned rows that end anywhere or with 16 bytes, and on views that are aligned to nothing.
fn check<T: Element>(
    device: &Device,
    launch: Launch<T>,
    case @ [m, n, k, items, turned]: [usize; 5],
) -> Outcome {
    let (queue, mut random) = (device.queue()?, fastrand::Rng::with_seed(1));
    let steps = if is_real_gpu(device) { 7 } else { 2 };
    for ([rows, columns, terms], margin) in [
        ([m, n, steps * k], 16),
        ([m + 9, n - 3, k + 5], 16),
        ([m + 9, n + 16, 2 * k - 8], 16),
        ([m - 1, 3, k - 1], 1),
    ] {
        let turn = |is_turned, [x, y]: [usize; 2]| if is_turned { [y, x] } else { [x, y] };
        let [of_a, of_b] = [turned % 2 == 1, turned / 2 == 1];
        let shapes = [
            turn(of_a, [terms, rows]),
            turn(of_b, [columns, terms]),
            [columns, rows],
        ];
        let wholes = shapes.map(|[x, y]| [x.next_multiple_of(margin) + 2 * margin, y + 2]);
        let [a, b, mut c] =
            wholes.map(|[x, y]| Vec::from_iter((0..x * y).map(|_| random.i32(-9..10))));
        let at = |matrix: usize, [x, y]: [usize; 2]| (y + 1) * wholes[matrix][0] + x + margin;

        let upload =
            |data: &[i32]| queue.upload(&Vec::from_iter(data.iter().map(|n| n.cast::<T>())));
        let (left, right) = (upload(&a)?, upload(&b)?);
        let mut sums = queue.upload(&Vec::from_iter(c.iter().map(|n| n.cast::<T::Sum>())))?;
        launch(
            &queue,
            Grid::groups([columns.div_ceil(n), rows.div_ceil(m)], [items, 1]),
            left.view(wholes[0])?.part([margin, 1], shapes[0])?,
            right.view(wholes[1])?.part([margin, 1], shapes[1])?,
            sums.view_mut(wholes[2])?.part([margin, 1], shapes[2])?,
        )?;
        for (x, y) in (0..rows * columns).map(|i| (i % columns, i / columns)) {
            let term = |k| a[at(0, turn(of_a, [k, y]))] * b[at(1, turn(of_b, [x, k]))];
            c[at(2, [x, y])] += (0..terms).map(term).sum::<i32>();
        }
        let got = queue.download(&sums)?;
        let wrong = got
            .iter()
            .zip(&c)
            .position(|(got, &sum)| *got != sum.cast());
        let name = std::any::type_name::<T>();
        assert_eq!(
            wrong,
            None,
            "{name} in {case:?}, for {:?}",
            [rows, columns, terms]
        );
    }
    Ok(())
}

fn factors_of_16_bits_lie_either_way(device: &Device) -> Outcome {
    check!(device, f16, 32 16 16, 32, 0);
    check!(device, bf16, 32 48 32, 64, 3);
    if is_real_gpu(device) {
        // Each width of a panel, each way round, and two blocks of rows for a subgroup.
        check!(device, f16, 64 128 64, 128, 0);
        check!(device, bf16, 128 96 32, 128, 1);
        check!(device, f16, 128 48 96, 256, 2);
        check!(device, bf16, 64 16 16, 128, 3);
        check!(device, f16, 64 48 128, 128, 0);
        check!(device, f16, 128 128 64, 128, 1; 80);
        check!(device, bf16, 96 96 96, 96, 2; 80);
        check!(device, f16, 64 32 32, 128, 0; 75);
    }
    Ok(())
}

fn bytes_and_tf32_lie_either_way(device: &Device) -> Outcome {
    check!(device, i8, 32 32 32, 64, 1);
    check!(device, f32, 16 16 16, 32, 2);
    if is_real_gpu(device) {
        check!(device, i8, 64 96 128, 128, 2);
        check!(device, i8, 64 64 64, 128, 0);
        check!(device, f32, 128 48 48, 128, 2);
        check!(device, f32, 64 32 32, 128, 1);
        check!(device, i8, 64 32 96, 128, 2; 80);
    }
    let queue = device.queue()?;
    let mut out = queue.zeros(1)?;
    dropped_bits::launch(
        &queue,
        Grid::items(128),
        f32::from_bits(0x3f80_3fff),
        out.view_mut([1, 1])?,
    )?;
    assert_eq!(
        queue.download(&out)?,
        [16.0 * f32::from_bits(0x3f80_2000) * 2.0]
    );
    Ok(())
}

/// Multiplies by `x` from the left with the right factor transposed, and from the right with it not.
#[kernel(group_size = 128)]
fn dropped_bits(x: f32, out: &mut Array2<f32>) {
    let mut sums = Tile::<f32, 64, 16>::splat(0.0);
    let ones = SharedTile::<f32, 16, 16>::from_fn(|_| 1.0);
    sums.add_product_tf32(Tile::splat(x), ones.transposed());
    sums.add_product_tf32(Tile::splat(1.0), SharedTile::<f32, 16, 16>::from_fn(|_| x));
    sums.store(out, [0, 0]);
}

/// `(A * B) * C`, and `A * that`, for matrices that follow from their positions.
#[device]
fn chain(seed: usize) -> Tile<f32, 64, 32> {
    let element = |n: usize, [x, y]: [usize; 2]| {
        f16::from_f32(((seed + n * x + 7 * y + x * y) % 3) as f32 - 1.0)
    };
    let a = SharedTile::<f16, 64, 64>::from_fn(|at| element(1, at));
    let mut first = Tile::<f32, 64, 48>::splat(1.0);
    first.add_product(
        a,
        SharedTile::<f16, 48, 64>::from_fn(|at| element(2, at)).transposed(),
    );
    let mut second = Tile::<f32, 64, 32>::splat(0.0);
    second.add_product(
        first.map(f16::from_f32),
        SharedTile::from_fn(|at| element(4, at)),
    );
    let mut third = second;
    third.add_product(a, second.map(|sum| f16::from_f32(sum % 16.0)));
    third
}

/// The elements of a tile on the host, row by row.
fn on_host<T: Copy + Default, const M: usize, const N: usize>(tile: Tile<T, M, N>) -> Vec<T> {
    let all = std::cell::RefCell::new(vec![T::default(); M * N]);
    tile.zip_with(Tile::from_fn(|at| at), |element, [x, y]| {
        all.borrow_mut()[y * N + x] = element
    });
    all.into_inner()
}

#[kernel(group_size = ITEMS)]
fn chained<const ITEMS: usize>(out: &mut Array3<f32>) {
    for z in 0..out.depth() {
        chain(z).store(out.plane_mut(z), [0, 0]);
    }
}

fn a_product_can_be_a_factor(device: &Device) -> Outcome {
    let (queue, shape) = (device.queue()?, [32, 64, 2]);
    let mut out = queue.zeros(32 * 64 * 2)?;
    chained::launch::<128>(&queue, Grid::items(128), out.view_mut(shape)?)?;
    assert_eq!(
        queue.download(&out)?,
        [0, 1].map(|z| on_host(chain(z))).concat()
    );
    if is_real_gpu(device) {
        out = queue.zeros(32 * 64 * 2)?;
        chained::launch::<64>(&queue, Grid::items(64), out.view_mut(shape)?)?;
        assert_eq!(
            queue.download(&out)?,
            [0, 1].map(|z| on_host(chain(z))).concat()
        );
    }
    Ok(())
}

#[kernel(group_size = [16, 4])]
fn centre(data: &mut Array2<i32>, peaks: &mut Array2<i32>) {
    let tile = Tile::<i32, 64, 32>::load(data, [2, 1]);
    let highest = tile.reduce_rows(i32::max);
    let shifts = highest.zip_with(Tile::load(peaks, [0, 0]), |peak, bias| peak + bias);
    tile.zip_rows(shifts, |element, shift| element - shift)
        .store(data, [2, 1]);
    highest.store(peaks, [1, 0]);
}

fn rows_are_reduced_and_spread(device: &Device) -> Outcome {
    let (queue, mut random) = (device.queue()?, fastrand::Rng::with_seed(2));
    let mut data: [[i32; 31]; 60] =
        std::array::from_fn(|_| std::array::from_fn(|_| random.i32(-900..50)));
    let mut peaks: [[i32; 2]; 59] = std::array::from_fn(|row| [row as i32, 0]);
    let (mut first, mut second) = (
        queue.upload(data.as_flattened())?,
        queue.upload(peaks.as_flattened())?,
    );
    centre::launch(
        &queue,
        Grid::items([16, 4]),
        first.view_mut([31, 60])?,
        second.view_mut([2, 59])?,
    )?;
    for (row, [bias, peak]) in data[1..].iter_mut().zip(&mut peaks) {
        // The columns past the array's end are zeros.
        *peak = row[2..].iter().fold(0, |peak, &element| element.max(peak));
        row[2..]
            .iter_mut()
            .for_each(|element| *element -= *peak + *bias);
    }
    assert_eq!(queue.download(&first)?, data.as_flattened());
    assert_eq!(queue.download(&second)?, peaks.as_flattened());
    Ok(())
}

/// Twice over, so that the pipeline starts again while its slots are in use.
#[device]
fn digest(words: &[[u32; 2]], bytes: &[u8], steps: usize, item: usize) -> u32 {
    let mut digest = 0_u32;
    for start in 0..2 {
        pipeline(
            steps,
            |step| {
                let pairs = fetch_array::<_, 50>(words, start + 50 * step);
                (pairs, fetch_array::<_, 37>(bytes, start + 32 * step))
            },
            |step, (pairs, bytes)| {
                let parts = pairs[(item + step) % 50][start] + u32::from(bytes[36 - item % 37]);
                digest = digest * 31 + parts;
            },
        );
    }
    digest + u32::from(fetch_array::<_, 1>(bytes, usize::MAX)[0])
}

#[kernel(group_size = 64)]
fn digests(words: &[[u32; 2]], bytes: &[u8], out: &mut [u32]) {
    out[global_id(0)] = digest(words, bytes, group_id(0), local_id(0));
}

fn a_pipeline_gives_each_step_its_own_data(device: &Device) -> Outcome {
    let mut random = fastrand::Rng::with_seed(3);
    let words = Vec::from_iter((0..333).map(|_| [random.u32(..), random.u32(..)]));
    let (bytes, mut out) = (Vec::from_iter((0..201).map(|_| random.u8(..))), [0; 9 * 64]);
    digests::launch(
        &device.queue()?,
        Grid::items(out.len()),
        In(&words),
        In(&bytes),
        Out(&mut out),
    )?;
    assert_eq!(
        out,
        std::array::from_fn(|i| digest(&words, &bytes, i / 64, i % 64))
    );
    Ok(())
}

#[kernel(group_size = 128)]
fn gathered(rows: &[u32], table: &[i8], out: &mut Array2<i32>) {
    let mut sums = Tile::<i32, 64, 32>::splat(0);
    pipeline(
        rows.len() / 64,
        |step| SharedTile::<i8, 64, 32>::from_fn(|[_, y]| table[rows[64 * step + y] as usize]),
        |_, left| sums.add_product(left, SharedTile::<i8, 32, 32>::from_fn(|_| 1).transposed()),
    );
    sums.store(out, [0, 0]);
}

fn a_fault_ahead_of_a_product_ends_the_group(device: &Device) -> Outcome {
    let (queue, mut rows) = (device.queue()?, [1; 5 * 64]);
    let mut out = queue.zeros(32 * 64)?;
    let mut run = |rows: &[u32]| {
        gathered::launch(
            &queue,
            Grid::items(128),
            In(rows),
            In(&[0, -3]),
            out.view_mut([32, 64])?,
        )?;
        queue.download(&out)
    };
    for wrong in [7, 4 * 64 + 9] {
        rows[wrong] = 2;
        assert_error(
            run(&rows),
            ErrorKind::KernelFault,
            &["index 2 is out of range"],
        );
        rows[wrong] = 1;
    }
    assert_eq!(run(&rows)?, [5 * 32 * -3; 32 * 64]);
    Ok(())
}

fn tiles_are_plain_rust_on_the_host() -> Outcome {
    let mut sums = Tile::<i32, 2, 2>::splat(i32::MAX);
    let left = SharedTile::<i8, 2, 3>::from_fn(|[x, y]| (x + 3 * y) as i8);
    sums.add_product(left, left.transposed());
    assert_eq!(on_host(sums.map(|sum| sum - i32::MAX)), [5, 14, 14, 50]);
    Ok(())
}

fn each_architecture_gets_its_instructions() -> Outcome {
    const OVERLAPS: &str = "wgmma.wait_group.sync.aligned 1;";
    let (kernel, words) = (
        product::definition::<f16, 64, 64, 64, 128, 0>(),
        ["cp.async", "mma.sync", "wgmma", OVERLAPS],
    );
    for (sm, expected) in [
        (75, [0, 0, 0, 0]),
        (89, [1, 1, 0, 0]),
        (90, [1, 0, 1, 1]),
        (120, [1, 1, 0, 0]),
    ] {
        let text = kernel.ptx(sm)?;
        assert_eq!(
            words.map(|word| u8::from(text.contains(word))),
            expected,
            "for {sm}"
        );
    }
    // These loops look at their sums, and fill a tile that their product reads.
    for text in [
        chained::definition::<128>().ptx(90)?,
        gathered::definition().ptx(90)?,
    ] {
        assert!(text.contains("wgmma") && !text.contains(OVERLAPS));
    }
    Ok(())
}

#[kernel(group_size = ITEMS)]
fn misuse<const ITEMS: usize, const CASE: u8>(a: &Array2<f16>, out: &mut Array2<f32>) {
    let fetch = |step| SharedTile::<f16, 32, 32>::fetch(a, [0, step]);
    let (outer, mut sums) = (fetch(0), Tile::<f32, 32, 32>::splat(0.0));
    match CASE {
        0 => sums = Tile::<f32, 32, 32>::load(out, [0, 0]),
        1 => (0..local_id(0)).for_each(|_| sums.add_product(outer, outer)),
        2 => pipeline(3, |_| outer, |_, tile| sums.add_product(tile, tile)),
        3 => pipeline(local_id(0), fetch, |_, _| ()),
        4 => sums.add_product(outer, if a.width() > 9 { outer } else { fetch(1) }),
        5 => _ = SharedTile::<f16, 8, 32>::fetch(a, [0, 0]),
        _ => _ = Tile::<u8, 32, 1024>::splat(0),
    }
    sums.store(out, [0, 0]);
}

fn misused_tiles_are_refused() -> Outcome {
    misuse::definition::<64, 0>().check()?;
    for (kernel, why) in [
        (
            misuse::definition::<48, 0>(),
            "whose items are a multiple of 32",
        ),
        (misuse::definition::<128, 0>(), "a multiple of 64 rows"),
        (
            misuse::definition::<64, 1>(),
            "only some items of a group may reach this tile operation",
        ),
        (
            misuse::definition::<64, 2>(),
            "the very tiles and arrays that it makes",
        ),
        (misuse::definition::<64, 3>(), "only some items of a group"),
        (misuse::definition::<64, 4>(), "chosen among several tiles"),
        (misuse::definition::<64, 5>(), "this one has 8 rows"),
        (misuse::definition::<64, 6>(), "more than 256 elements"),
    ] {
        assert_error(kernel.opencl_c(), ErrorKind::Compile, &["tiles.rs", why]);
        assert_error(kernel.ptx(90), ErrorKind::Compile, &["tiles.rs", why]);
    }
    Ok(())
}
