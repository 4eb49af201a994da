//! Selections, partitions, and the greatest few.

use kernarg::{Queue, closure};
use kernarg_algorithms::*;
use kernarg_tests::{Outcome, cases};

use crate::support::*;

cases![each_style => kept_and_other_elements_stay_in_order, unique_is_dedup, first_few_are_those_of_a_stable_sort];

fn kept_and_other_elements_stay_in_order(queue: &Queue) -> Outcome {
    for (x, limit) in lengths(queue)
        .into_iter()
        .map(affines)
        .zip([1 << 31, 0, u32::MAX, 1 << 24].into_iter().cycle())
    {
        let (placed, mut y) = (Placed::new(queue, &x)?, Placed::blank(queue, x.len())?);
        let (kept, others): (Vec<Affine>, Vec<_>) = x.iter().partition(|x| x.shift < limit);
        let keep = closure!(|x: Affine| x.shift < limit);
        assert_eq!(select(queue, placed.get(), y.get_mut(), keep)?, kept.len());
        y.assert_is(queue, &kept)?;
        assert_eq!(
            partition(queue, placed.get(), y.get_mut(), keep)?,
            kept.len()
        );
        y.assert_is(queue, &[kept, others].concat())?;
    }
    Ok(())
}

fn unique_is_dedup(queue: &Queue) -> Outcome {
    for mut x in inputs::<f32>(queue) {
        // Some devices take subnormals for zero.
        x.retain(|x| !x.is_subnormal());
        let mut y = Placed::blank(queue, x.len())?;
        let count = unique(queue, Placed::new(queue, &x)?.get(), y.get_mut())?;
        x.dedup();
        assert_eq!(count, x.len());
        y.assert_is(queue, &x)?;
    }
    Ok(())
}

fn first_few_are_those_of_a_stable_sort(queue: &Queue) -> Outcome {
    for (n, x) in inputs::<f32>(queue).into_iter().enumerate() {
        let placed = Placed::new(queue, &x)?;
        let k = [10, x.len(), 1, x.len() / 2, 0][n % 5].min(x.len());
        let (mut values, mut positions) = (Placed::blank(queue, k)?, Placed::blank(queue, k)?);
        let mut expected = Vec::from_iter(0..x.len());
        if n % 2 == 0 {
            top_k(queue, placed.get(), values.get_mut(), positions.get_mut())?;
            expected.sort_by(|&a, &b| x[b].total_cmp(&x[a]));
        } else {
            bottom_k(queue, placed.get(), values.get_mut(), positions.get_mut())?;
            expected.sort_by(|&a, &b| x[a].total_cmp(&x[b]));
        }
        positions.assert_is(queue, &expected[..k])?;
        values.assert_is(
            queue,
            &Vec::from_iter(expected[..k].iter().map(|&at| x[at])),
        )?;
    }
    Ok(())
}
