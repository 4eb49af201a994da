//! Sums an array: within each subgroup, then through shared memory, then with one atomic a group.

use std::error::Error;

use kernarg::builtins::*;
use kernarg::{Device, Grid, In, Out, device, kernel};

const GROUP: usize = 256;

/// The sum of `value` over the group.
#[device]
fn group_sum<T: Number>(value: T) -> T {
    let partial = shared::<[T; GROUP / SUBGROUP_SIZE]>();
    let sum = subgroup_sum(value);
    if lane_id() == 0 {
        partial[subgroup_id()] = sum;
    }
    barrier();
    let mut total = T::ZERO;
    for subgroup in 0..partial.len() {
        total += partial[subgroup];
    }
    total
}

#[kernel(group_size = GROUP)]
fn sum<T: Atomic>(values: &[T], total: &mut [T]) {
    let mut own = T::ZERO;
    for i in (global_id(0)..values.len()).step_by(global_size(0)) {
        own += values[i];
    }
    let of_group = group_sum(own);
    if local_id(0) == 0 {
        atomic_add(&mut total[0], of_group);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let values: Vec<u32> = (0..250_001).map(|_| fastrand::u32(..1000)).collect();
    let expected: u32 = values.iter().sum();

    let device = Device::best()?;
    let groups = 4 * device.properties().compute_units;
    let mut total = [0];
    sum::launch(
        &device.queue()?,
        Grid::groups(groups, GROUP),
        In(&values),
        Out(&mut total),
    )?;

    if total != [expected] {
        return Err(format!("the device found {}, and the host {expected}", total[0]).into());
    }
    println!(
        "sum of {} values on {}: {expected}, correct",
        values.len(),
        device.name()
    );
    Ok(())
}
