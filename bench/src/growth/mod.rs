//! Costs that must grow no faster than the job: each is timed at one size and at ten times that.

mod compiler;
mod runtime;

use std::time::Duration;

use kernarg::Device;

use crate::report::{Contender, Effort, Report, Result};

/// The most that ten times the size may cost, over the cost of one.
const LIMIT: f64 = 15.0;
const EFFORT: Effort = Effort {
    rounds: 5,
    operations: 1,
};

/// The rows so far, and those of them that are over the limit.
struct Growth<'a> {
    report: &'a mut Report,
    over: Vec<String>,
}

impl Growth<'_> {
    /// Times what `prepare` makes for `size` of `unit`, and for ten times that.
    fn time<'a, Run: FnMut() -> Result<Duration> + 'a>(
        &mut self,
        work: &str,
        (size, unit): (usize, &str),
        prepare: impl Fn(usize) -> Result<Run>,
    ) -> Result {
        let contender =
            |size| prepare(size).map(|run| Contender::timed(format!("{size} {unit}"), run));
        let contenders = vec![contender(size)?, contender(10 * size)?];
        self.report.compare(work, EFFORT, contenders)?;
        self.judge(work, self.report.last_ratio());
        Ok(())
    }

    fn judge(&mut self, work: &str, ratio: f64) {
        if ratio > LIMIT {
            self.over.push(format!("{work} ({ratio:.1})"));
        }
    }
}

pub fn run(report: &mut Report) -> Result {
    let device = Device::best()?;
    report.note(format!("growth on {device}; no ratio may be above {LIMIT}"));
    let over = Vec::new();
    let mut growth = Growth { report, over };
    runtime::run(&mut growth, &device)?;
    compiler::run(&mut growth)?;
    match growth.over.is_empty() {
        true => Ok(()),
        false => Err(format!("these grew too fast: {}", growth.over.join(", ")).into()),
    }
}
