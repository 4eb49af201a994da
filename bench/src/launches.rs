//! Timing kernels by the device's own clock.

use std::cell::RefCell;

use bytemuck::Pod;
use kernarg::builtins::Number;
use kernarg::{Buffer, Code, Module, Queue, QueueOptions, Runtime};

use crate::report::{Contender, Effort, Report, Result};

const EFFORT: Effort = Effort {
    rounds: 21,
    operations: 4,
};

pub type Launch<'a, T = f32> = &'a dyn Fn(&mut Buffer<T>) -> kernarg::Result<()>;

/// A timing queue on a CUDA device, with `code` loaded there. `None` skips the benchmark `name`.
pub fn on_cuda(report: &mut Report, name: &str, code: &Code) -> Result<Option<(Queue, Module)>> {
    let devices = Runtime::Cuda.devices().unwrap_or_default();
    let Some(device) = devices.iter().find(|device| device.supports(code)) else {
        report.note(format!(
            "{name}: skipped, for want of a CUDA device or of NVRTC"
        ));
        return Ok(None);
    };
    report.note(format!("{name}: {}", device.name()));
    let queue = device.queue_with(QueueOptions::new().timing(true))?;
    Ok(Some((queue, device.load(code)?)))
}

/// Times CUDA C and then a `#[kernel]`, if they write the same `outputs`, each made of `S`. Two scalars
/// may differ by `tolerance` times the largest one.
pub fn against_cuda<T: Pod, S: Number>(
    report: &mut Report,
    queue: &Queue,
    work: &str,
    outputs: usize,
    tolerance: f64,
    launches: [Launch<'_, T>; 2],
) -> Result {
    let result = |launch: Launch<'_, T>| -> Result<Vec<T>> {
        let mut out = queue.zeros(outputs)?;
        launch(&mut out)?;
        Ok(queue.download(&out)?)
    };
    let results = [result(launches[0])?, result(launches[1])?];
    let [expected, found] = results.each_ref().map(|all| {
        bytemuck::cast_slice::<T, S>(all)
            .iter()
            .map(|x| x.cast::<f64>())
    });
    let largest = expected.clone().fold(0.0, |most, x| x.abs().max(most));
    let agree = |(a, b): (f64, f64)| (a - b).abs() <= tolerance * largest;
    if largest == 0.0 || !expected.zip(found).all(agree) {
        return Err(format!("{work}: the results differ, or are all zero").into());
    }
    let named = ["CUDA C", "#[kernel]"].into_iter().zip(launches);
    time(report, queue, work, outputs, named)
}

/// Times the named `launches` side by side, on one buffer of `outputs` elements.
pub fn time<'a, T: Pod>(
    report: &mut Report,
    queue: &Queue,
    work: &str,
    outputs: usize,
    launches: impl Iterator<Item = (&'a str, Launch<'a, T>)>,
) -> Result {
    let out = &RefCell::new(queue.zeros(outputs)?);
    let contenders = launches.map(|(name, launch)| {
        on_device_clock(name, queue, EFFORT, move || {
            Ok(launch(&mut out.borrow_mut())?)
        })
    });
    report.compare(work, EFFORT, contenders.collect())
}

/// A contender whose operations are calls of `launch`, which queues work on `queue`.
pub fn on_device_clock<'a>(
    name: &str,
    queue: &'a Queue,
    effort: Effort,
    launch: impl Fn() -> Result + 'a,
) -> Contender<'a> {
    Contender::timed(name, move || {
        // The device is busy with this one while the timed ones are queued.
        launch()?;
        let start = queue.record()?;
        (0..effort.operations).try_for_each(|_| launch())?;
        let end = queue.record()?;
        end.wait()?;
        Ok(end.since(&start)?)
    })
}
