//! The compiler's random kernels, against its interpreter.

use std::time::{Duration, Instant};

use kernarg::{Device, Runtime};
use kernarg_compiler::testing::Case;

use super::Verdict;
use crate::Result;

pub(super) fn check(device: &Device, time: Duration) -> Result<Verdict> {
    if device.runtime() == Runtime::Cpu {
        return Ok(Verdict::Skipped(
            "they are run as foreign code, which this device does not take",
        ));
    }
    let (started, mut seeds, mut agreed) = (Instant::now(), 0, 0);
    while seeds == 0 || started.elapsed() < time {
        let case = match seeds % 4 {
            0 => Case::generate(seeds).fitted(),
            3 => Case::generate_apart(seeds),
            _ => Case::generate(seeds),
        };
        match kernarg_lang::trial::check(device, &case, u32::MAX) {
            Ok(has_run) => agreed += u64::from(has_run),
            // The rest is the source, which the seed gives again.
            Err(how) => {
                return Err(
                    format!("seed {seeds}: {}", how.lines().next().unwrap_or_default()).into(),
                );
            }
        }
        seeds += 1;
    }
    Ok(match seeds - agreed {
        0 => Verdict::Passed(format!("{agreed} kernels")),
        _ if agreed == 0 => Verdict::Skipped("each needs something that the device lacks"),
        others => Verdict::Passed(format!(
            "{agreed} kernels; {others} more need something that the device lacks"
        )),
    })
}
