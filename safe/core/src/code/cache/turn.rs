//! Lets processes build the same module, or tune the same work, one at a time.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Cache, PARTIAL, private};

/// After this, the process that has the turn is taken to be stopped.
const PATIENCE: Duration = Duration::from_secs(60);

/// A locked file. The lock ends with the process, and a file that is left over does no harm.
pub(crate) struct Turn {
    path: PathBuf,
    _file: File,
}

impl Cache {
    /// Waits until nobody else builds `key`. `None` if that cannot be arranged.
    pub(crate) fn turn(&self, key: &[u8]) -> Option<Turn> {
        self.prepare().ok()?;
        let (path, start) = (self.path(key).with_extension(PARTIAL), Instant::now());
        while start.elapsed() < PATIENCE {
            let file = private::options()
                .write(true)
                .create(true)
                .open(&path)
                .ok()?;
            if private::try_lock(&file).ok()? {
                return Some(Turn { path, _file: file });
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        None
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
