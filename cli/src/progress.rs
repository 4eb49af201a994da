//! Progress on standard error, which shows only if that is a terminal.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Result;

/// A bar of `steps`, which is cleared as it drops.
pub(crate) fn bar(doing: &'static str, steps: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed:>3}")?;
    let bar = ProgressBar::new(steps)
        .with_style(style)
        .with_message(doing);
    bar.enable_steady_tick(Duration::from_millis(250));
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

/// Output that may share the bar's terminal, and so hides the bar while it is written.
pub(crate) struct Beside<'a>(pub(crate) &'a ProgressBar, pub(crate) &'a mut dyn Write);

impl Write for Beside<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| self.1.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.suspend(|| self.1.flush())
    }
}
