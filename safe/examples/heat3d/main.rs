//! Splits a 3D stencil over two devices, or over the queues of one, and exchanges the halos while
//! the interiors are computed. The result must equal that of one queue to the last bit.
//!
//! `cargo run --release --example heat3d -- [EDGE [STEPS]]`

mod problem;
mod slab;

use std::error::Error;

use kernarg::Device;

use problem::Problem;
use slab::Slab;

/// Copies the outer planes of `from` into the halos of `to`. The grid is periodic, so each of two
/// slabs lies both below and above the other.
fn send(from: &mut Slab, to: &mut Slab) -> kernarg::Result<()> {
    let [below, above] = to.halos()?;
    from.exchange(|queue, [lowest, highest], _| {
        queue.copy_across(lowest, above)?;
        queue.copy_across(highest, below)
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let first = Device::best()?;
    let is_peer =
        |other: &Device| *other != first && other.properties().kind == first.properties().kind;
    let second = first.runtime().devices()?.into_iter().find(is_peer);
    let layout = if second.is_some() {
        "two devices"
    } else {
        "the queues of one device"
    };

    let problem = Problem::from_arguments(&first, 2)?;
    let mut lower = Slab::new(&first, problem, problem.share(0, 2))?;
    let mut upper = Slab::new(
        second.as_ref().unwrap_or(&first),
        problem,
        problem.share(1, 2),
    )?;
    for _ in 0..problem.steps {
        lower.step()?;
        upper.step()?;
        send(&mut lower, &mut upper)?;
        send(&mut upper, &mut lower)?;
    }
    println!("lower half on {}", lower.report()?);
    println!("upper half on {}", upper.report()?);

    problem.check(&first, &[lower.download()?, upper.download()?].concat())?;
    println!("heat3d, {problem} over {layout}: equal to one queue's result");
    Ok(())
}
