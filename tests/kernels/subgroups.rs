//! Subgroups that go their own ways, and their votes, scans and shuffles.

use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, In, InOut, Out, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::barriers::{assert_each_faults, churn};

cases![each_device =>
    subgroup_may_own_a_row_and_leave_early,
    one_subgroup_may_finish_a_reduction,
    subgroups_may_take_different_numbers_of_turns,
    votes_may_steer_a_subgroup_between_barriers,
    fault_ends_a_subgroup_that_goes_its_own_way,
    votes_and_small_reductions_cover_the_lanes_that_exist,
    scans_combine_in_one_order,
    shuffles_move_any_value,
];

cases![
    conditions_must_be_the_same_in_all_lanes,
    ptx_has_the_instructions_of_a_warp,
];

/// Groups with one lane, a part of a subgroup, whole subgroups, and both.
const SIZES: [usize; 4] = [1, 7, 64, 75];

fn random(count: usize, below: u32) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(count as u64);
    Vec::from_iter((0..count).map(|_| random.u32(..below)))
}

fn subgroup_may_own_a_row_and_leave_early(device: &Device) -> Outcome {
    #[kernel(group_size = 128)]
    fn sum_rows(x: &[u32], y: &mut [u32]) {
        let row = group_id(0) * 4 + subgroup_id();
        if row >= y.len() {
            return;
        }
        let sum = subgroup_sum(x[row * 32 + lane_id()]);
        if lane_id() == 0 {
            y[row] = sum;
        }
    }
    let (x, mut y) = (random(6 * 32, 1000), [0; 6]);
    sum_rows::launch(&device.queue()?, Grid::groups(3, 128), In(&x), Out(&mut y))?;
    assert!(x.chunks(32).map(|row| row.iter().sum::<u32>()).eq(y));
    Ok(())
}

fn one_subgroup_may_finish_a_reduction(device: &Device) -> Outcome {
    #[kernel(group_size = 256)]
    fn sum_groups(x: &[u32], y: &mut [f32]) {
        let parts = shared::<[f32; 32]>();
        let part = subgroup_sum(x[global_id(0)] as f32);
        if lane_id() == 0 {
            parts[subgroup_id()] = part;
        }
        barrier();
        if local_id(0) < 32 {
            let sum = subgroup_sum(parts[lane_id()]);
            if lane_id() == 0 {
                y[group_id(0)] = sum;
            }
        }
    }
    let (x, mut y) = (random(512, 1000), [0.0; 2]);
    sum_groups::launch(&device.queue()?, Grid::items(512), In(&x), Out(&mut y))?;
    assert!(
        x.chunks(256)
            .map(|all| all.iter().sum::<u32>() as f32)
            .eq(y)
    );
    Ok(())
}

fn subgroups_may_take_different_numbers_of_turns(device: &Device) -> Outcome {
    #[kernel]
    fn sum_keys(x: &[u32], y: &mut [u32]) {
        for key in (subgroup_id()..y.len()).step_by(4) {
            let sum = subgroup_sum(x[key * 32 + lane_id()]);
            if lane_id() == 0 {
                y[key] = sum;
            }
        }
    }
    let queue = device.queue()?;
    for keys in [1, 4, 10] {
        let (x, mut y) = (random(keys * 32, 1000), vec![0; keys]);
        sum_keys::launch(&queue, Grid::groups(1, 128), In(&x), Out(&mut y))?;
        assert!(x.chunks(32).map(|row| row.iter().sum::<u32>()).eq(y));
    }
    Ok(())
}

fn votes_may_steer_a_subgroup_between_barriers(device: &Device) -> Outcome {
    #[kernel]
    fn wear_down(x: &mut [u32]) {
        let (mut own, mut turns) = (x[global_id(0)], 0);
        for round in 0..2 {
            while subgroup_any(own > 40 >> round) {
                turns += 1;
                if shuffle(own, 0) % 2 == 1 {
                    own /= 2;
                    continue;
                }
                let most = subgroup_max(own);
                if most % 16 == 0 {
                    break;
                }
                own = own.min(most * 3 / 4);
            }
            barrier();
        }
        x[global_id(0)] = own + 1000 * turns;
    }
    let queue = device.queue()?;
    for size in SIZES {
        let [mut found, mut expected] = [(); 2].map(|()| random(3 * size, 1000));
        wear_down::launch(&queue, Grid::groups(3, size), InOut(&mut found))?;
        for lanes in expected.chunks_mut(size).flat_map(|it| it.chunks_mut(32)) {
            let mut turns = 0;
            for limit in [40, 20] {
                while let Some(&most) = lanes.iter().max().filter(|&&most| most > limit) {
                    turns += 1;
                    match (lanes[0] % 2, most % 16) {
                        (1, _) => lanes.iter_mut().for_each(|own| *own /= 2),
                        (_, 0) => break,
                        _ => (lanes.iter_mut()).for_each(|own| *own = (*own).min(most * 3 / 4)),
                    }
                }
            }
            lanes.iter_mut().for_each(|own| *own += 1000 * turns);
        }
        assert_eq!(found, expected);
    }
    Ok(())
}

/// The last of 40 items faults. Without its 1, its subgroup would loop for ever or fall apart.
fn fault_ends_a_subgroup_that_goes_its_own_way(device: &Device) -> Outcome {
    #[kernel]
    fn counts_its_lanes(x: &[u64], y: &mut [u64]) {
        if subgroup_id() == 1 {
            let mut own = x[local_id(0)];
            while subgroup_ballot(true) != 0xff {
                own = churn(own, 1);
            }
            y[local_id(0)] = own;
        }
    }
    #[kernel]
    fn branches_on_a_sum(x: &[u64], y: &mut [u64]) {
        let mut own = x[local_id(0)];
        if subgroup_sum(own) % 2 == 1 {
            own = shuffle_xor(own, 1);
        }
        barrier();
        y[local_id(0)] = own;
    }
    #[kernel]
    fn loops_until_it_faults(x: &[u64], y: &mut [u64]) {
        for step in 0..usize::MAX * subgroup_id() {
            if local_id(0) == 39 {
                y[0] += x[step];
            }
            y[local_id(0)] = shuffle_up(step as u64, 1);
        }
    }
    assert_each_faults!(device, 39, "index 39", counts_its_lanes branches_on_a_sum loops_until_it_faults);
    Ok(())
}

#[kernel]
fn poll(x: &[u32], out: &mut [[u32; 8]]) {
    let own = x[global_id(0)];
    out[global_id(0)] = [
        subgroup_any(own % 32 == 1).into(),
        subgroup_all(own % 32 != 1).into(),
        subgroup_ballot(own % 3 == 1),
        subgroup_sum(own as u8).into(),
        subgroup_min(own as i16) as u32,
        subgroup_max(own),
        subgroup_min(own as i32) as u32,
        subgroup_and(own | 0xffff_0fff),
    ];
}

fn votes_and_small_reductions_cover_the_lanes_that_exist(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for size in SIZES {
        let (x, mut out) = (random(4 * size, u32::MAX), vec![[0; 8]; 4 * size]);
        poll::launch(&queue, Grid::groups(4, size), In(&x), Out(&mut out))?;
        let subgroups = x.chunks(size).flat_map(|group| group.chunks(32));
        let expected = subgroups.flat_map(|lanes| {
            let all = || lanes.iter().copied();
            let results = [
                all().any(|own| own % 32 == 1).into(),
                all().all(|own| own % 32 != 1).into(),
                all().rfold(0, |bits, own| bits << 1 | u32::from(own % 3 == 1)),
                all().map(|own| own % 256).sum::<u32>() % 256,
                all().map(|own| own as i16).min().unwrap() as u32,
                all().max().unwrap(),
                all().map(|own| own as i32).min().unwrap() as u32,
                all().fold(!0, |bits, own| bits & (own | 0xffff_0fff)),
            ];
            vec![results; lanes.len()]
        });
        assert_eq!(out, Vec::from_iter(expected));
    }
    Ok(())
}

/// `x * a + b` for one pair and then the other. The order matters.
#[device]
fn compose([a, b]: [u32; 2], [c, d]: [u32; 2]) -> [u32; 2] {
    [a.wrapping_mul(c), b.wrapping_mul(c).wrapping_add(d)]
}

fn scans_combine_in_one_order(device: &Device) -> Outcome {
    #[kernel]
    fn scan(x: &[u32], sums: &mut [[f32; 2]], composed: &mut [[[u32; 2]; 2]]) {
        let (i, own) = (global_id(0), x[global_id(0)]);
        sums[i] = [
            subgroup_inclusive_sum(own as f32),
            subgroup_exclusive_sum(own as f32),
        ];
        composed[i] = [
            subgroup_inclusive_scan([own | 1, own], compose),
            subgroup_exclusive_scan([own | 1, own], compose).unwrap_or([1, 0]),
        ];
    }
    let queue = device.queue()?;
    for size in SIZES {
        let x = random(size, u32::MAX);
        let (mut sums, mut composed) = (vec![[0.0; 2]; size], vec![[[0; 2]; 2]; size]);
        let grid = Grid::groups(1, size);
        scan::launch(&queue, grid, In(&x), Out(&mut sums), Out(&mut composed))?;
        for (first, lanes) in (0..).step_by(32).zip(x.chunks(32)) {
            let mut tree = Vec::from_iter(lanes.iter().map(|&own| own as f32));
            for distance in [1, 2, 4, 8, 16] {
                (distance..tree.len())
                    .rev()
                    .for_each(|i| tree[i] += tree[i - distance]);
            }
            let mut below = (0.0, [1, 0]);
            for (lane, &own) in lanes.iter().enumerate() {
                let through = (tree[lane], compose(below.1, [own | 1, own]));
                assert_eq!(sums[first + lane], [through.0, below.0]);
                assert_eq!(composed[first + lane], [through.1, below.1]);
                below = through;
            }
        }
    }
    Ok(())
}

#[device]
mod parcels {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Content {
        Nothing,
        Pair(bool, char),
        Wide { number: i128 },
    }

    #[derive(Clone, Copy, PartialEq)]
    pub struct Parcel(Content, (u8, f32), [u16; 40], [Option<u64>; 2]);

    pub fn of(lane: usize) -> Parcel {
        let content = match lane % 3 {
            0 => Content::Nothing,
            1 => Content::Pair(lane % 2 == 1, (b'0' + lane as u8) as char),
            _ => Content::Wide {
                number: -(lane as i128) << 60,
            },
        };
        let row = std::array::from_fn(|n| (n * lane) as u16);
        Parcel(content, (7, lane as f32), row, [Some(lane as u64); 2])
    }
}

/// On gfx942 it also spills enough scalars for LLVM 19 to lose a result, unless those get registers of their own.
fn shuffles_move_any_value(device: &Device) -> Outcome {
    crate::support::needs_quick_compiler(device)?;
    #[device]
    fn from_above<T: Number>(value: T) -> T {
        shuffle_down::<T>(value, 1)
    }
    #[kernel]
    fn senders(n: usize, out: &mut [[usize; 3]]) {
        let own = parcels::of(lane_id());
        out[global_id(0)] = [shuffle(own, n), shuffle_xor(own, n), own]
            .map(|got| (0..32).position(|lane| parcels::of(lane) == got).unwrap());
        out[global_id(0)][2] += from_above(100 * lane_id());
    }
    let queue = device.queue()?;
    for n in [5, 13, 32, 1 << 32] {
        let mut out = [[0; 3]; 42];
        senders::launch(&queue, Grid::groups(1, 42), n, Out(&mut out))?;
        for (i, found) in out.into_iter().enumerate() {
            let (own, lanes) = (i % 32, if i < 32 { 32 } else { 10 });
            let from = |lane| if lane < lanes { lane } else { own };
            assert_eq!(found, [from(n), from(own ^ n), own + 100 * from(own + 1)]);
        }
    }
    Ok(())
}

/// Whether a kernel with these options may have a subgroup function under each condition.
macro_rules! verdicts {
    ($options:tt |$x:ident, $y:ident| $($condition:expr),*) => {[$({
        #[kernel $options]
        fn asks($x: &[usize], $y: &mut [usize]) {
            if $condition {
                $y[0] = subgroup_sum($x[0]);
            }
        }
        let verdict = asks::definition().check();
        let is_accepted = verdict.is_ok();
        if !is_accepted {
            assert_error(verdict, ErrorKind::Compile, &["only some items of a subgroup"]);
        }
        is_accepted
    }),*]};
}

fn conditions_must_be_the_same_in_all_lanes() -> Outcome {
    let anywhere = verdicts!(
        () | x,
        y | local_index() as u32 >> 5 == 1,
        x[subgroup_id()] > 0,
        subgroup_ballot(y[0] > 0).count_ones() > 3
    );
    let in_rows = verdicts!(
        (group_size = [64, 2]) | x,
        y | global_id(0) / SUBGROUP_SIZE < x.len(),
        local_id(1) == 1 && local_id(0) <= 31,
        shuffle(y[0], x[0] % 32) > 0,
        (0..32).fold(0, |sum, lane| sum + shuffle(y[0], lane)) > 0
    );
    assert_eq!((anywhere, in_rows), ([true; 3], [true; 4]));

    let anywhere = verdicts!(
        () | x,
        y | local_id(0) / 32 == 0,
        local_index() / 16 == 0,
        local_index() <= 32,
        y[subgroup_id()] > 0,
        shuffle(y[0], 1) > 0
    );
    let across_rows = verdicts!(
        (group_size = [48, 2]) | x,
        y | local_id(0) / 32 == 0,
        local_id(1) == 0,
        shuffle(y[0], x[0]) > 0,
        shuffle(y[0], lane_id() % 2) > 0
    );
    assert_eq!((anywhere, across_rows), ([false; 5], [false; 4]));

    #[kernel]
    fn waits_in_vain() {
        if subgroup_id() == 0 {
            barrier();
        }
    }
    let parts = ["only some items of a group", "barrier"];
    assert_error(
        waits_in_vain::definition().check(),
        ErrorKind::Compile,
        &parts,
    );
    Ok(())
}

fn ptx_has_the_instructions_of_a_warp() -> Outcome {
    #[kernel(group_size = 64)]
    fn sum(x: &mut [f32]) {
        x[global_id(0)] = subgroup_sum(x[global_id(0)]);
    }
    let count = |text: &str, opcodes: [&str; 3]| opcodes.map(|it| text.matches(it).count());
    let (old, new) = (poll::definition().ptx(75)?, poll::definition().ptx(80)?);
    let opcodes = ["vote.sync.a", "redux.sync", ".target sm_80"];
    assert_eq!(
        [count(&old, opcodes), count(&new, opcodes)],
        [[2, 0, 0], [2, 5, 1]]
    );
    assert!(!new.contains("shfl"), "{new}");
    let opcodes = ["shfl.sync.bfly", "shfl", "selp"];
    assert_eq!(count(&sum::definition().ptx(80)?, opcodes), [5, 5, 0]);
    Ok(())
}
