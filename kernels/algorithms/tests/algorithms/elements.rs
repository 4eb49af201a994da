//! Maps, gathers, scatters and histograms.

use kernarg::{Device, ErrorKind, Queue, closure};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::support::*;

cases![each_device => each_element_is_mapped_once, scatter_undoes_gather, indices_out_of_range_are_faults];
cases![each_style => histograms_count_each_element_once];

fn each_element_is_mapped_once(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for x in lengths(queue).into_iter().map(affines) {
        let (placed, mut numbers) = (Placed::new(queue, &x)?, Placed::blank(queue, x.len())?);
        let mut bytes = Placed::blank(queue, x.len())?;
        let mut y = Placed::blank(queue, x.len())?;
        tabulate(queue, numbers.get_mut(), closure!(|at: usize| at as u32))?;
        map_in_place(queue, numbers.get_mut(), closure!(|n: u32| 2 * n + 1))?;
        zip(
            queue,
            placed.get(),
            numbers.get(),
            y.get_mut(),
            closure!(|x: Affine, scale: u32| x * Affine { scale, shift: 1 }),
        )?;
        map(
            queue,
            y.get(),
            bytes.get_mut(),
            closure!(|y: Affine| y.shift as u8),
        )?;
        let expected = Vec::from_iter((0..).zip(&x).map(|(n, &x)| {
            x * Affine {
                scale: 2 * n + 1,
                shift: 1,
            }
        }));
        y.assert_is(queue, &expected)?;
        bytes.assert_is(
            queue,
            &Vec::from_iter(expected.iter().map(|y| y.shift as u8)),
        )?;
    }
    Ok(())
}

fn scatter_undoes_gather(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    for x in lengths(queue).into_iter().map(affines) {
        let mut order = Vec::from_iter(0..x.len() as i32);
        fastrand::Rng::with_seed(6).shuffle(&mut order);
        let indices = Placed::new(queue, &order)?;
        let mut y = Placed::blank(queue, x.len())?;
        let mut back = Placed::blank(queue, x.len())?;
        gather(
            queue,
            Placed::new(queue, &x)?.get(),
            indices.get(),
            y.get_mut(),
        )?;
        y.assert_is(
            queue,
            &Vec::from_iter(order.iter().map(|&at| x[at as usize])),
        )?;
        scatter(queue, y.get(), indices.get(), back.get_mut())?;
        back.assert_is(queue, &x)?;
    }
    Ok(())
}

fn indices_out_of_range_are_faults(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let x = queue.upload(&affines(3))?;
    let mut y = queue.zeros(3)?;
    let mut counts = queue.zeros::<u32>(3)?;
    for bad in [3, -1] {
        let indices = queue.upload(&[0, bad, 1])?;
        gather(queue, &x, &indices, &mut y)?;
        assert_error(queue.wait(), ErrorKind::KernelFault, &["length 3"]);
        scatter(queue, &x, &indices, &mut y)?;
        assert_error(queue.wait(), ErrorKind::KernelFault, &["length 3"]);
        histogram(queue, &indices, &mut counts)?;
        assert_error(queue.wait(), ErrorKind::KernelFault, &["length 3"]);
    }
    Ok(())
}

fn histograms_count_each_element_once(queue: &Queue) -> Outcome {
    for (x, bins) in inputs::<u16>(queue)
        .into_iter()
        .zip([1, 256, 4096, 4097, 0].into_iter().cycle())
    {
        let (mut counts, mut expected) = (Placed::blank(queue, bins)?, vec![0u32; bins]);
        let bin = closure!(|x: u16| (!x.is_multiple_of(3))
            .then_some(usize::from(x))
            .and_then(|x| x.checked_rem(bins)));
        histogram_by(queue, Placed::new(queue, &x)?.get(), counts.get_mut(), bin)?;
        x.iter()
            .filter(|&x| !x.is_multiple_of(3) && bins > 0)
            .for_each(|&x| expected[usize::from(x) % bins] += 1);
        counts.assert_is(queue, &expected)?;
    }
    Ok(())
}
