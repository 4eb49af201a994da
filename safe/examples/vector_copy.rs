//! Copies a million random values with a kernel on the best device, checks them, and prints the rate.

use std::error::Error;
use std::time::{Duration, Instant};

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, kernel};

#[kernel]
fn copy(from: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    to[i] = from[i];
}

fn main() -> Result<(), Box<dyn Error>> {
    let n = 1_000_000;
    let values: Vec<u32> = (0..n).map(|_| fastrand::u32(..)).collect();

    let device = Device::best()?;
    let queue = device.queue()?;
    let from = queue.upload(&values)?;
    let mut to = queue.zeros::<u32>(n)?;

    // The first launch compiles the kernel.
    copy::launch(&queue, Grid::items(n), &from, &mut to)?;
    if queue.download(&to)? != values {
        return Err("the copy differs from the original".into());
    }

    // Each round has twice the launches of the last, until one is long enough to time.
    let mut launches = 1;
    let each = loop {
        let start = Instant::now();
        for _ in 0..launches {
            copy::launch(&queue, Grid::items(n), &from, &mut to)?;
        }
        queue.wait()?;
        if start.elapsed() > Duration::from_millis(50) {
            break start.elapsed() / launches;
        }
        launches *= 2;
    };

    let rate = size_of_val(&values[..]) as f64 / each.as_secs_f64() / 1e9;
    println!("device: {} ({})", device.name(), device.runtime());
    println!("copied {n} values in {each:.1?} ({rate:.3} GB/s), all correct");
    Ok(())
}
