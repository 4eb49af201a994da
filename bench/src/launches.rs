//! Timing kernels by the device's own clock.

use std::cell::RefCell;

use kernarg::{Buffer, Queue};

use crate::report::{Contender, Effort, Report, Result};

const EFFORT: Effort = Effort {
    rounds: 21,
    operations: 4,
};

pub type Launch<'a> = &'a dyn Fn(&mut Buffer<f32>) -> kernarg::Result<()>;

/// Times the named `launches` side by side, on one buffer of `outputs` floats.
pub fn time<'a>(
    report: &mut Report,
    queue: &Queue,
    work: &str,
    outputs: usize,
    launches: impl Iterator<Item = (&'a str, Launch<'a>)>,
) -> Result {
    let out = &RefCell::new(queue.zeros(outputs)?);
    let contenders = launches.map(|(name, launch)| {
        Contender::timed(name, move || {
            // The device is busy with this one while the timed ones are queued.
            launch(&mut out.borrow_mut())?;
            let start = queue.record()?;
            (0..EFFORT.operations).try_for_each(|_| launch(&mut out.borrow_mut()))?;
            let end = queue.record()?;
            end.wait()?;
            Ok(end.since(&start)?)
        })
    });
    report.compare(work, EFFORT, contenders.collect())
}
