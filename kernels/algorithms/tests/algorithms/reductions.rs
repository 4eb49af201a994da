//! Sums, extremes, and reductions by a user's operator.

use half::f16;
use kernarg::builtins::Integer;
use kernarg::{Queue, closure, device};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, cases};

use crate::support::*;

cases![each_style =>
    sums_of_integers_wrap,
    sums_of_floats_are_accurate_and_repeat,
    operator_need_not_commute_and_initial_counts_once,
    operator_can_be_a_type_and_elements_large,
    extremes_pass_over_nans_and_give_the_first_position,
    rows_of_any_width_are_reduced,
];

fn sums_of_integers_wrap(queue: &Queue) -> Outcome {
    fn check<T: Key + Integer>(queue: &Queue) -> Outcome {
        for x in inputs::<T>(queue) {
            let expected = x.iter().fold(T::ZERO, |sum, &x| sum.wrapping_add(x));
            assert_eq!(
                sum(queue, Placed::new(queue, &x)?.get())?,
                expected,
                "of {}",
                x.len()
            );
        }
        Ok(())
    }
    check::<u32>(queue).and(check::<i8>(queue))
}

fn sums_of_floats_are_accurate_and_repeat(queue: &Queue) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(2);
    for len in lengths(queue) {
        let x = Vec::from_iter((0..len).map(|_| rng.f32()));
        let exact = x.iter().map(|&x| f64::from(x)).sum::<f64>();
        let x = Placed::new(queue, &x)?;
        let found = sum(queue, x.get())?;
        assert!(
            (f64::from(found) - exact).abs() <= 2e-6 * exact,
            "{found} for {exact}"
        );
        assert_same(&[sum(queue, x.get())?], &[found]);
    }
    assert!(sum(queue, &queue.upload(&[1.0, f32::NAN, 2.0])?)?.is_nan());
    // Each of these sums passes the greatest `f16` on its way.
    let halves = [[f16::MAX; 300], [f16::MIN; 300], [f16::ONE; 300]].concat();
    assert_eq!(sum(queue, &queue.upload(&halves[298..302])?)?, f16::ZERO);
    assert_eq!(
        sum(queue, &queue.upload(&halves[600..].repeat(20))?)?,
        f16::from_f32(6000.0)
    );
    Ok(())
}

fn operator_need_not_commute_and_initial_counts_once(queue: &Queue) -> Outcome {
    for x in lengths(queue).into_iter().map(affines) {
        let found = reduce(
            queue,
            Placed::new(queue, &x)?.get(),
            INITIAL,
            closure!(|a: Affine, b: Affine| a * b),
        )?;
        assert_eq!(
            found,
            x.iter().fold(INITIAL, |a, &b| a * b),
            "of {}",
            x.len()
        );
    }
    Ok(())
}

type Matrix = [[u32; 3]; 3];

#[device]
#[derive(Clone, Copy)]
struct Modulo(u32);

#[device]
impl Modulo {
    fn multiply(self, a: Matrix, b: Matrix) -> Matrix {
        a.map(|row| std::array::from_fn(|j| (0..3).map(|k| row[k] * b[k][j]).sum::<u32>() % self.0))
    }
}

fn operator_can_be_a_type_and_elements_large(queue: &Queue) -> Outcome {
    let mut rng = fastrand::Rng::with_seed(3);
    let ring = Modulo(10_007);
    let initial = [[1, 2, 3], [0, 1, 4], [5, 6, 0]];
    let x = Vec::from_iter((0..700).map(|_| [[0; 3]; 3].map(|row| row.map(|_| rng.u32(..ring.0)))));
    let (placed, mut y) = (Placed::new(queue, &x)?, Placed::blank(queue, x.len())?);
    let op = closure!(|a: Matrix, b: Matrix| ring.multiply(a, b));
    assert_eq!(
        reduce(queue, placed.get(), initial, op)?,
        x.iter().fold(initial, |a, &b| ring.multiply(a, b))
    );
    inclusive_scan(queue, placed.get(), y.get_mut(), op)?;
    y.assert_is(queue, &scanned(&x, None, |a, b| ring.multiply(a, b)))
}

fn extremes_pass_over_nans_and_give_the_first_position(queue: &Queue) -> Outcome {
    fn check<T: Key>(queue: &Queue) -> Outcome {
        for x in inputs::<T>(queue) {
            let (placed, is_number) = (Placed::new(queue, &x)?, |x: T| x.partial_cmp(&x).is_some());
            let numbers = || (0..x.len()).filter(|&at| is_number(x[at]));
            let least = numbers().min_by(|&a, &b| x[a].order(&x[b]));
            let greatest = numbers().min_by(|&a, &b| x[b].order(&x[a]));
            let found = [
                (min(queue, placed.get())?, arg_min(queue, placed.get())?),
                (max(queue, placed.get())?, arg_max(queue, placed.get())?),
            ];
            for ((value, position), expected) in found.into_iter().zip([least, greatest]) {
                assert_same(value.as_slice(), position.map(|at| x[at]).as_slice());
                assert_eq!(position.is_none(), x.is_empty());
                assert_eq!(
                    position.filter(|&at| is_number(x[at])),
                    expected,
                    "of {}",
                    x.len()
                );
            }
        }
        Ok(())
    }
    let greatest = queue.upload(&[u64::MAX; 5])?;
    assert_eq!(
        (min(queue, &greatest)?, arg_min(queue, &greatest)?),
        (Some(u64::MAX), Some(0))
    );
    assert!(max(queue, &queue.upload(&[f32::NAN, -f32::NAN])?)?.is_some_and(f32::is_nan));
    check::<f32>(queue)
        .and(check::<i32>(queue))
        .and(check::<f64>(queue))
}

fn rows_of_any_width_are_reduced(queue: &Queue) -> Outcome {
    let op = closure!(|a: Affine, b: Affine| a * b);
    for (rows, width) in [
        (0, 7),
        (3, 0),
        (70, 1),
        (50, 31),
        (19, 32),
        (9, 515),
        (3, 1025),
        (2, 9001),
        (5, 3001),
    ] {
        let (x, mut results) = (affines(rows * width), Placed::blank(queue, rows)?);
        reduce_rows(
            queue,
            Placed::new(queue, &x)?.get(),
            width,
            results.get_mut(),
            INITIAL,
            op,
        )?;
        let expected = (0..rows).map(|row| {
            x[row * width..][..width]
                .iter()
                .fold(INITIAL, |a, &b| a * b)
        });
        results.assert_is(queue, &Vec::from_iter(expected))?;
    }
    Ok(())
}
