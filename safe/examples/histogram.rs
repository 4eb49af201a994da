//! Counts bytes. Each group counts in shared memory, and then adds its counts to the result.

use std::error::Error;

use kernarg::builtins::{atomic_add, barrier, global_id, global_size, local_id, shared};
use kernarg::{Device, Grid, In, Out, kernel};

const BINS: usize = 256;

#[kernel(group_size = BINS)]
fn histogram(bytes: &[u8], counts: &mut [u32]) {
    let of_group = shared::<[u32; BINS]>();
    for i in (global_id(0)..bytes.len()).step_by(global_size(0)) {
        atomic_add(&mut of_group[usize::from(bytes[i])], 1);
    }
    barrier();
    let bin = local_id(0);
    atomic_add(&mut counts[bin], of_group[bin]);
}

fn main() -> Result<(), Box<dyn Error>> {
    let bytes: Vec<u8> = (0..300_000)
        .map(|_| fastrand::u8(..128) + fastrand::u8(..=128))
        .collect();
    let mut expected = [0; BINS];
    for &byte in &bytes {
        expected[usize::from(byte)] += 1;
    }

    let device = Device::best()?;
    let grid = Grid::groups(4 * device.properties().compute_units, BINS);
    let mut counts = [0; BINS];
    histogram::launch(&device.queue()?, grid, In(&bytes), Out(&mut counts))?;

    if counts != expected {
        return Err("the device and the host disagree".into());
    }
    println!(
        "histogram of {} bytes on {}: correct",
        bytes.len(),
        device.name()
    );
    Ok(())
}
