//! Large arrays, tables, parameters and trees of calls: each runs or is refused.

use kernarg::builtins::{barrier, global_id, load_vector};
use kernarg::{Device, ErrorKind, Grid, In, InOut, Out, Runtime, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device, each_device_of};

cases![each_device =>
    branch_that_is_ruled_out_takes_no_room,
    arrays_that_are_out_of_scope_share_their_memory,
    arrays_of_nothing_may_be_endless,
    only_the_parameters_in_use_are_limited,
];

cases![each_device_of(&[Runtime::Cpu]) =>
    table_may_be_larger_than_a_stack,
];

cases![
    tables_elements_and_vectors_past_their_limits_are_refused,
    inlining_stops_at_its_limit,
    recursion_that_rustc_accepts_is_refused,
];

#[device]
fn through_scratch<const N: usize>(x: u32) -> u32 {
    let mut scratch = [0; N];
    scratch[global_id(0)] = x;
    scratch[global_id(0)]
}

#[kernel]
fn by_size<const N: usize>(x: &[u32], y: &mut [u32]) {
    let i = global_id(0);
    if const { N <= 64 } {
        let mut scratch = [1; N];
        barrier();
        scratch[i] += load_vector::<u32, N>(x, 0)[i];
        y[i] = scratch[i] + through_scratch::<N>(100);
    } else {
        barrier();
        y[i] = 5;
    }
}

#[kernel]
#[allow(clippy::needless_late_init)]
fn by_fixed_size(y: &mut [u32]) {
    let late;
    if const { usize::BITS == 0 } {
        let i = global_id(0);
        let scratch = [1; 1 << 23];
        late = scratch[i];
    } else {
        late = 7;
    }
    y[1] = late;
}

#[kernel]
#[allow(clippy::needless_late_init)]
fn by_size_of_a_temporary<const N: usize>(y: &mut [u32]) {
    let late;
    if const { N <= 64 } {
        barrier();
        late = [y[0]; N][global_id(0)];
    } else {
        late = 9;
    }
    y[1] = late;
}

fn branch_that_is_ruled_out_takes_no_room(device: &Device) -> Outcome {
    let (queue, grid, mut y) = (&device.queue()?, Grid::groups(1, 2), [0; 2]);
    by_size::launch::<2>(queue, grid, In(&[1, 2]), Out(&mut y))?;
    assert_eq!(y, [102, 103]);
    by_size::launch::<{ 1 << 30 }>(queue, grid, In(&[1, 2]), Out(&mut y))?;
    assert_eq!(y, [5, 5]);
    by_fixed_size::launch(queue, Grid::items(1), Out(&mut y))?;
    assert_eq!(y, [0, 7]);
    by_size_of_a_temporary::launch::<{ 1 << 23 }>(queue, Grid::groups(1, 1), Out(&mut y))?;
    assert_eq!(y, [0, 9]);
    by_size_of_a_temporary::launch::<2>(queue, Grid::groups(1, 1), InOut(&mut y))?;
    assert_eq!(y, [0, 0]);
    Ok(())
}

/// It takes 8 KiB, twice over.
#[device]
fn ramp(start: u32) -> [u32; 2048] {
    let mut steps = [0; 2048];
    for i in 0..2048 {
        steps[i] = start + i as u32;
    }
    steps
}

#[device]
fn pick(steps: [u32; 2048], at: u32) -> u32 {
    steps[at as usize]
}

#[device]
#[allow(clippy::needless_late_init)]
fn ramps(x: u32) -> u32 {
    let late;
    let kept = ramp(x);
    let mut sum = ramp(2)[x as usize];
    {
        let inner = ramp(3);
        late = inner;
    }
    for turn in 0..2 {
        sum += pick(ramp(turn), x) * pick(ramp(5), x) + pick(ramp(6), 7) + pick(ramp(x), 8);
    }
    sum + kept[9] * late[x as usize]
}

fn arrays_that_are_out_of_scope_share_their_memory(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, ramps: u32 => u32, [1, 2000]);
    Ok(())
}

#[device]
fn nothings(at: usize) -> usize {
    const NONE: [[u8; 0]; 1 << 50] = [[]; 1 << 50];
    let mut both = [NONE, [[]; 1 << 50]];
    both[at % 2] = both[1];
    both[0][at << 40].len() + both[1].len()
}

fn arrays_of_nothing_may_be_endless(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, nothings: usize => usize, [0, 3]);
    Ok(())
}

#[kernel]
fn weigh<const N: usize, const ANY: bool>(weights: [u32; N], y: &mut [u32]) {
    y[0] = weights[if ANY { y[0] as usize } else { N - 1 }];
}

fn only_the_parameters_in_use_are_limited(device: &Device) -> Outcome {
    let (queue, grid, mut y) = (&device.queue()?, Grid::items(1), [0]);
    let weights: [u32; 1200] = std::array::from_fn(|i| i as u32);
    let result = weigh::launch::<1200, true>(queue, grid, weights, InOut(&mut y));
    assert_error(result, ErrorKind::Unsupported, &["parameters", "4096"]);
    weigh::launch::<1200, false>(queue, grid, weights, InOut(&mut y))?;
    assert_eq!(y, [1199]);
    weigh::definition::<1000, true>().check()?;
    Ok(())
}

static LARGE: [u64; 1 << 22] = [0; 1 << 22];
static TOO_LARGE: [u64; 9 << 20] = [0; 9 << 20];

#[kernel]
fn look_up<const COPY: bool>(y: &mut [u64]) {
    let at = y[0] as usize;
    y[0] = 1 + if COPY {
        let table = LARGE;
        table[at]
    } else {
        LARGE[at]
    };
}

fn table_may_be_larger_than_a_stack(device: &Device) -> Outcome {
    crate::support::needs_quick_compiler(device)?;
    let (queue, grid) = (&device.queue()?, Grid::items(1));
    let (mut indexed, mut copied) = ([4_000_000], [4_000_000]);
    look_up::launch::<false>(queue, grid, InOut(&mut indexed))?;
    look_up::launch::<true>(queue, grid, InOut(&mut copied))?;
    assert_eq!([indexed, copied], [[1]; 2]);
    Ok(())
}

#[kernel]
fn look_too_far(y: &mut [u64]) {
    y[0] = TOO_LARGE[y[0] as usize];
}

#[kernel]
fn move_element(y: &mut [[u8; 1 << 30]]) {
    y[0] = y[1];
}

fn tables_elements_and_vectors_past_their_limits_are_refused() -> Outcome {
    for (kernel, cause) in [
        (look_too_far::definition(), "constant tables"),
        (move_element::definition(), "local arrays"),
        (weigh::definition::<{ 1 << 30 }, true>(), "operations"),
    ] {
        assert_error(kernel.check(), ErrorKind::Unsupported, &[cause]);
    }
    let result = by_size::definition::<3>().check();
    assert_error(result, ErrorKind::Compile, &["sizes.rs:", "power of two"]);
    Ok(())
}

macro_rules! calls {
    ($last:ident) => {
        #[device]
        fn $last() {}
    };
    ($first:ident $next:ident $($rest:ident)*) => {
        #[device]
        fn $first() {
            $next(); $next(); $next(); $next(); $next(); $next(); $next(); $next();
        }
        calls!($next $($rest)*);
    };
}
calls!(c14 c13 c12 c11 c10 c9 c8 c7 c6 c5 c4 c3 c2 c1 c0);

#[kernel]
fn tree<const DEEP: bool>() {
    if DEEP { c14() } else { c4() }
}

fn inlining_stops_at_its_limit() -> Outcome {
    tree::definition::<false>().check()?;
    let result = tree::definition::<true>().check();
    assert_error(
        result,
        ErrorKind::Unsupported,
        &["tree", "1048576 operations"],
    );
    Ok(())
}

#[device]
fn ping<const ON: bool>() {
    if ON {
        pong::<ON>();
    }
}

#[device]
fn pong<const ON: bool>() {
    ping::<ON>();
}

#[kernel]
fn rally() {
    ping::<true>();
}

fn recursion_that_rustc_accepts_is_refused() -> Outcome {
    assert_error(
        rally::definition().check(),
        ErrorKind::Unsupported,
        &["recurse"],
    );
    Ok(())
}
