//! A kernel is fitted to its first launch. Later ones that break what it took for granted are still right.

use kernarg::ErrorKind::KernelFault;
use kernarg::builtins::{atomic_add, global_id, load_vector, store_vector};
use kernarg::{Device, Grid, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    checks_are_made_again_whichever_quantity_changes,
    vectors_move_after_their_alignment_is_lost,
    channels_move_together_or_apart,
    any_index_of_a_gather_can_fault,
];

#[kernel]
fn fill_rows(width: u32, shift: i8, spare: &[u32], data: &mut [u32]) {
    let at = global_id(1) * width as usize + global_id(0);
    atomic_add(&mut data[at.wrapping_add_signed(shift.into())], spare[0]);
}

fn checks_are_made_again_whichever_quantity_changes(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    // This is the greatest length in each launch, so that alone tells none from another.
    let spare = queue.upload(&[1; 100])?;
    let mut data = queue.zeros::<u32>(40)?;
    let mut launch = |grid, width, shift, length: usize| {
        fill_rows::launch(
            queue,
            grid,
            width,
            shift,
            &spare,
            data.slice_mut(8..8 + length)?,
        )?;
        queue.wait()
    };
    let grid = Grid::items([8, 3]);
    for (other, width, shift, length, index) in [
        (grid, 8, 0, 23, "index 23 "),
        (grid, 8, 1, 24, "index 24 "),
        (grid, 8, -1, 24, "index 18446744073709551615 "),
        (grid, 9, -1, 24, "index "),
        (grid, 1 << 31, 0, 24, "index "),
        (Grid::items([9, 3]), 8, 0, 24, "index 24 "),
        (Grid::groups([1, 1], [9, 3]), 8, 0, 24, "index 24 "),
    ] {
        launch(grid, 8, 0, 24)?;
        assert_error(launch(other, width, shift, length), KernelFault, &[index]);
    }
    let data = queue.download(&data)?;
    assert_eq!([&data[..8], &data[32..]], [[0; 8]; 2]);
    Ok(())
}

#[kernel]
fn copy_rows(stride: usize, from: &[f32], pairs: &[[f32; 2]], to: &mut [f32]) {
    let row = global_id(0);
    let mut vector = load_vector::<f32, 4>(from, row * stride);
    vector[0] += pairs[row][0] * pairs[row][1];
    store_vector(to, 4 * row, vector);
}

fn vectors_move_after_their_alignment_is_lost(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let numbers = Vec::from_iter((0..100).map(|n| n as f32));
    let from = queue.upload(&numbers)?;
    for [stride, start, paired, end] in [
        [8, 0, 0, 0],
        [7, 0, 0, 0],
        [8, 1, 0, 0],
        [8, 0, 1, 0],
        [8, 0, 0, 2],
        [4, 4, 2, 4],
    ] {
        let mut to = queue.zeros::<f32>(200)?;
        let pairs = from.slice(paired..paired + 10)?.cast::<[f32; 2]>()?;
        let (source, target) = (
            from.slice(start..start + 50)?,
            to.slice_mut(end..end + 100)?,
        );
        copy_rows::launch(queue, Grid::items(5), stride, source, pairs, target)?;
        let expected = (0..20).map(|at| {
            let (row, lane) = (at / 4, at % 4);
            let product = numbers[paired + 2 * row] * numbers[paired + 2 * row + 1];
            numbers[start + row * stride + lane] + if lane == 0 { product } else { 0.0 }
        });
        assert_eq!(
            queue.download(&to)?[end..end + 20],
            Vec::from_iter(expected)
        );
    }
    Ok(())
}

#[kernel]
fn swizzle(pixels: &[[i8; 4]], samples: &mut [[i16; 4]]) {
    let i = global_id(0);
    let [r, g, b, a] = pixels[i].map(i16::from);
    samples[i] = [b, g, r, a * samples[i][3]];
}

fn channels_move_together_or_apart(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let bytes = Vec::from_iter((0..44).map(|n: i8| n.wrapping_mul(37)));
    let from = queue.upload(&bytes)?;
    for [start, end] in [[0, 0], [1, 0], [2, 0], [0, 1], [4, 4]] {
        let mut to = queue.upload(&[-3i16; 44])?;
        let pixels = from.slice(start..start + 40)?.cast()?;
        swizzle::launch(
            queue,
            Grid::items(10),
            pixels,
            to.slice_mut(end..end + 40)?.cast()?,
        )?;
        let expected = bytes[start..start + 40].chunks(4).flat_map(|pixel| {
            let [b, g, r, a] = [2, 1, 0, 3].map(|n| i16::from(pixel[n]));
            [b, g, r, -3 * a]
        });
        assert_eq!(
            queue.download(&to)?[end..end + 40],
            Vec::from_iter(expected)
        );
    }
    Ok(())
}

#[kernel]
fn sum_rows(width: u32, rows: &[u32], table: &[u32], sums: &mut [u32]) {
    let (j, width) = (global_id(0), width as usize);
    sums[j] = rows
        .iter()
        .map(|&row| table[row as usize * width + j])
        .sum();
}

fn any_index_of_a_gather_can_fault(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (table, mut sums) = (queue.upload(&[1; 40])?, queue.zeros::<u32>(1)?);
    let mut launch = |rows: [u32; 15]| {
        sum_rows::launch(
            queue,
            Grid::items(1),
            4,
            &queue.upload(&rows)?,
            &table,
            &mut sums,
        )?;
        queue.download(&sums)
    };
    assert_eq!(launch([9; 15])?, [15]);
    for place in 0..15 {
        // The second is in range if it is cut to 32 bits.
        for (row, index) in [(10, "index 40 "), (1 << 30, "index 4294967296 ")] {
            let rows = std::array::from_fn(|n| if n == place { row } else { 9 });
            assert_error(launch(rows), KernelFault, &[index]);
        }
    }
    Ok(())
}
