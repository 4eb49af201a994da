//! The host's side of a kernel's `printf` and `assert`.
//!
//! OpenCL C leaves records in a [buffer](buffer), which is read once the kernel has ended. HIP
//! [calls the host](hostcall) while it runs. Either way a thread of ours does the printing.

mod buffer;
mod format;
mod hostcall;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

pub(crate) use buffer::{Formats, Printer};
pub(crate) use hostcall::Hostcalls;
use kernarg_hal::{Result, error, fork};

use crate::{Agent, Allocation, Condition, Grain, Signal, UpdateOrder};

/// Zeroed host memory on which `gpu` and the host can both make atomics.
fn shared_memory(gpu: &Agent, bytes: usize) -> Result<Allocation> {
    let memory = gpu
        .nearest_cpu()?
        .memory_pool(Grain::Fine)?
        .allocate(bytes)?;
    memory.allow_access(gpu)?;
    Ok(memory)
}

/// A thread that answers each change of a signal, until this drops.
#[derive(Debug)]
struct Listener {
    signal: Signal,
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// `signal` is 0. `answer` is given its new value, and returns the one that it then has.
    fn new(signal: Signal, mut answer: impl FnMut(i64) -> i64 + Send + 'static) -> Result<Self> {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let listen = {
            let (signal, is_stopped, mut seen) = (signal.clone(), is_stopped.clone(), 0);
            move || loop {
                // Another queue's fault does not stop the kernel that waits for us.
                let changed = signal.wait_a_while(Condition::NotEqual(seen));
                if is_stopped.load(Ordering::Acquire) {
                    return;
                }
                seen = changed.map_or(seen, &mut answer);
            }
        };
        let thread = thread::Builder::new()
            .name("kernarg-printf".into())
            .spawn(listen);
        let thread =
            thread.map_err(|why| error!(OutOfMemory, "no thread can print for kernels: {why}"))?;
        Ok(Self {
            signal,
            is_stopped,
            thread: Some(thread),
        })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Release);
        let _ = self.signal.add(1, UpdateOrder::Release);
        match self.thread.take() {
            Some(thread) if !fork::happened() => drop(thread.join()),
            absent => std::mem::forget(absent),
        }
    }
}

/// Writes to standard output or error. It takes no lock of Rust's, which a thread that waits for the kernel may hold.
fn print(text: &[u8], is_error: bool) {
    #[cfg(unix)]
    {
        use std::io::Write;
        use std::os::fd::AsFd;
        let stream = match is_error {
            true => std::io::stderr().as_fd().try_clone_to_owned(),
            false => std::io::stdout().as_fd().try_clone_to_owned(),
        };
        // As in C, a closed stream loses the text.
        let _ = stream.and_then(|stream| std::fs::File::from(stream).write_all(text));
    }
    #[cfg(not(unix))]
    let _ = (text, is_error);
}
