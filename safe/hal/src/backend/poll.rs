//! Waiting for an event where the driver's own wait would spin.

use std::time::{Duration, Instant};

use crate::Result;

/// Polls at intervals of an eighth of the wait so far, or a millisecond if that is less.
pub fn sleep_until(is_complete: impl Fn() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !is_complete()? {
        match start.elapsed() {
            waited if waited < Duration::from_micros(200) => std::thread::yield_now(),
            waited => std::thread::sleep((waited / 8).min(Duration::from_millis(1))),
        }
    }
    Ok(())
}
