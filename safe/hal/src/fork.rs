//! Detects that this process is a forked child of the one that opened the runtimes.
//!
//! A child has none of the drivers' threads, and may have inherited their locks held. So its
//! calls fail before they take a lock, and its drops leak. A process that exits on Windows is in the
//! same state: its other threads are stopped before the locals of the last are dropped.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Result, bail};

static FORKED: AtomicBool = AtomicBool::new(false);

/// Starts watching for forks, and fails in a child. Call it before opening a runtime.
pub fn watch() -> Result<()> {
    check()?;
    #[cfg(unix)]
    {
        static REGISTERED: std::sync::Once = std::sync::Once::new();
        extern "C" fn in_child() {
            FORKED.store(true, Ordering::Relaxed);
        }
        REGISTERED.call_once(|| {
            // SAFETY: the handler only stores to an atomic, which is async-signal-safe.
            unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
        });
    }
    Ok(())
}

/// Whether the other threads are gone, so that a drop must skip the driver.
#[inline]
pub fn happened() -> bool {
    #[cfg(all(windows, target_pointer_width = "64"))]
    {
        #[link(name = "ntdll", kind = "raw-dylib")]
        unsafe extern "system" {
            // SAFETY: it only reads a flag of the loader's.
            safe fn RtlDllShutdownInProgress() -> u8;
        }
        if RtlDllShutdownInProgress() != 0 {
            return true;
        }
    }
    FORKED.load(Ordering::Relaxed)
}

/// Fails in a forked child.
#[inline]
pub fn check() -> Result<()> {
    if happened() {
        bail!(
            Forked,
            "this process was forked after kernarg started, and a device cannot be used across \
             a fork\n  Fork before the first kernarg call, or exec after forking."
        );
    }
    Ok(())
}
