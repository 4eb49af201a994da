//! Matrix products of each type, shape and layout.

use half::{bf16, f16};
use kernarg::{Device, Queue};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, cases, each_device, is_real_gpu};

use crate::support::*;

cases![each_device => single_precision_adds_each_term_in_turn, halves_and_tf32_are_summed_in_single_precision];

/// `[m, n, k, batch]`, with which factors are transposed. Each of those four forms is compiled apart, which only on a GPU is quick.
fn shapes(device: &Device) -> Vec<([usize; 4], [bool; 2])> {
    let mut sizes = vec![
        [1, 1, 1, 1],
        [0, 3, 2, 1],
        [3, 2, 0, 2],
        [3, 2, 2, 0],
        [131, 70, 37, 1],
        [7, 133, 64, 3],
    ];
    if is_real_gpu(device) {
        sizes.extend([
            [256, 512, 128, 1],
            [1029, 2051, 77, 1],
            [1000, 520, 328, 4],
            [100, 100, 333, 70],
            [1, 300, 5000, 1],
            [2, 3, 4, 70_000],
        ]);
    }
    let mut forms = vec![[false, false], [true, true]];
    if is_real_gpu(device) || device.runtime() == kernarg::Runtime::Cpu {
        forms.extend([[false, true], [true, false]]);
    }
    Vec::from_iter(
        forms
            .into_iter()
            .flat_map(|form| sizes.clone().into_iter().map(move |size| (size, form))),
    )
}

/// `factor` makes the elements. Of a large product, only some are compared.
fn check<T: MatrixElement>(
    queue: &Queue,
    ([m, n, k, batch], [turns_a, turns_b]): ([usize; 4], [bool; 2]),
    tf32: bool,
    factor: fn(&mut fastrand::Rng) -> f32,
) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(7);
    let [a, b] =
        [m * k, k * n].map(|len| Vec::from_iter((0..batch * len).map(|_| factor(&mut rng))));
    // As tf32, a factor's last 13 bits do not count.
    let blurred = |x: &f32| f32::from_bits(x.to_bits() | if tf32 { 0x1fff } else { 0 });
    let place = |x: &[f32]| {
        Placed::new(
            queue,
            &Vec::from_iter(x.iter().map(blurred).map(T::from_f32)),
        )
    };
    let shape = Matmul::new(m, n, k)
        .batch(batch)
        .transposed_a(turns_a)
        .transposed_b(turns_b)
        .tf32(tf32);
    let mut c = Placed::blank(queue, batch * m * n)?;
    matmul(
        queue,
        shape,
        place(&a)?.get(),
        place(&b)?.get(),
        c.get_mut(),
    )?;

    let c = c.download(queue)?;
    for at in (0..c.len()).rev().step_by((c.len() * k / 2_000_000) | 1) {
        let a = &a[at / (m * n) * m * k..];
        let b = &b[at / (m * n) * k * n..];
        let i = at / n % m;
        let j = at % n;
        let sum = (0..k).fold(0.0, |sum, p| {
            a[if turns_a { p * m + i } else { i * k + p }]
                .mul_add(b[if turns_b { j * k + p } else { p * n + j }], sum)
        });
        assert_eq!(c[at], T::from_f32(sum), "element {at} of {shape:?}");
    }
    Ok(())
}

fn single_precision_adds_each_term_in_turn(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    shapes(device)
        .into_iter()
        .try_for_each(|shape| check::<f32>(queue, shape, false, |rng| rng.f32() - 0.5))
}

fn halves_and_tf32_are_summed_in_single_precision(device: &Device) -> Outcome {
    // These sums are exact in `f32` in any order, and not in 16 bits.
    let (queue, factor) = (&device.queue()?, |rng: &mut fastrand::Rng| {
        f32::from(rng.i8(-20..=20)) / 4.0
    });
    for shape in shapes(device) {
        check::<f16>(queue, shape, false, factor)?;
        if is_real_gpu(device) || shape.1 == [false; 2] {
            check::<bf16>(queue, shape, false, factor)?;
            check::<f32>(queue, shape, true, factor)?;
        }
    }
    Ok(())
}
