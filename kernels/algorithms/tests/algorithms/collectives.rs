//! The functions for a subgroup and for a group, in groups of any size.

use kernarg::builtins::{barrier, group_id, local_index, local_size, shared_slice};
use kernarg::{Device, Grid, In, InOut, Out, kernel};
use kernarg_algorithms::{group, subgroup};
use kernarg_tests::{Outcome, cases, each_device};

use crate::support::*;

cases![each_device => reductions_and_scans_keep_the_order, sorts_order_or_at_least_permute];

const SIZES: [[usize; 2]; 6] = [[1, 1], [19, 1], [32, 1], [33, 1], [7, 11], [16, 16]];

#[kernarg::device]
fn own_index() -> usize {
    group_id(0) * local_size(0) * local_size(1) + local_index()
}

#[kernel]
fn combine(x: &[Affine], out: &mut [[Affine; 6]]) {
    let (own, op) = (x[own_index()], |a: Affine, b: Affine| a * b);
    out[own_index()] = [
        subgroup::reduce(own, op),
        subgroup::inclusive_scan(own, op),
        subgroup::exclusive_scan(own, INITIAL, op),
        group::reduce(own, op),
        group::inclusive_scan(own, op),
        group::exclusive_scan(own, INITIAL, op),
    ];
}

fn reductions_and_scans_keep_the_order(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let expected = |x: &[Affine]| {
        let [inclusive, exclusive] =
            [None, Some(INITIAL)].map(|initial| scanned(x, initial, |a, b| a * b));
        Vec::from_iter(
            (0..x.len()).map(|at| [inclusive[x.len() - 1], inclusive[at], exclusive[at]]),
        )
    };
    for size in SIZES {
        let x = affines(2 * size[0] * size[1]);
        let mut found = vec![[INITIAL; 6]; x.len()];
        combine::launch(queue, Grid::groups([2, 1], size), In(&x), Out(&mut found))?;
        let each = x
            .chunks(x.len() / 2)
            .flat_map(|group| group.chunks(32).flat_map(expected).zip(expected(group)));
        assert_same(
            found.as_flattened(),
            &Vec::from_iter(each.flat_map(|(few, all)| few.into_iter().chain(all))),
        );
    }
    Ok(())
}

/// Each element is a key and a tag.
#[kernel]
fn sort_both_ways(in_lanes: &mut [[f32; 2]], in_group: &mut [[f32; 2]]) {
    let is_less = |a: [f32; 2], b: [f32; 2]| a[0] < b[0];
    in_lanes[own_index()] = subgroup::sort(in_lanes[own_index()], is_less);
    let tile = shared_slice::<[f32; 2]>();
    if local_index() == 0 {
        tile.copy_from_slice(in_group);
    }
    group::sort(tile, is_less);
    if local_index() == 0 {
        in_group.copy_from_slice(tile);
    }
    barrier();
}

fn sorts_order_or_at_least_permute(device: &Device) -> Outcome {
    let (queue, mut rng) = (&device.queue()?, fastrand::Rng::with_seed(8));
    let by = |field: usize, x: &[[f32; 2]]| {
        let mut x = x.to_vec();
        x.sort_by(|a, b| a[field].total_cmp(&b[field]));
        x
    };
    for (size, len) in SIZES.into_iter().zip([5, 0, 64, 1, 333, 1025]) {
        for has_nans in [false, true] {
            let mut key = || {
                if has_nans && rng.bool() {
                    f32::NAN
                } else {
                    f32::from(rng.u8(..20))
                }
            };
            let [x, y] = [size[0] * size[1], len]
                .map(|len| Vec::from_iter((0..len).map(|tag| [key(), tag as f32])));
            let (mut in_lanes, mut in_group) = (x.clone(), y.clone());
            let grid = Grid::groups([1, 1], size).shared_memory(8 * len);
            sort_both_ways::launch(queue, grid, InOut(&mut in_lanes), InOut(&mut in_group))?;
            assert_same(&by(1, &in_lanes), &x);
            assert_same(&by(1, &in_group), &y);
            if !has_nans {
                assert_same(
                    &in_lanes,
                    &Vec::from_iter(x.chunks(32).flat_map(|lanes| by(0, lanes))),
                );
                assert!(in_group.is_sorted_by(|a, b| a[0] <= b[0]));
            }
        }
    }
    Ok(())
}
