//! Two simulated AMD GPUs and their kernel driver, below an unmodified ROCr. See the README.
#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

mod control;
mod event;
mod fault;
mod isa;
mod kfd;
mod machine;
mod memory;
mod queue;
mod space;
mod thunk;
mod watch;

use std::ops::RangeInclusive;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use fault::VIOLATION_STATUS;
pub use isa::{Model, disassemble};

/// The driver's number for a CPU or a GPU.
type Node = u32;

const HOST: Node = 0;
const GPUS: RangeInclusive<Node> = 1..=2;

/// A panic ends the process, so no poisoned state is ever used for long.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The clock of every node, at 1 GHz. It is never 0, which ROCr takes for "no time".
fn clock() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64 + 1
}

/// The `width` bits of `word` that start at bit `at`.
fn bits(word: u32, at: u32, width: u32) -> u32 {
    word >> at & u32::MAX >> (32 - width)
}

#[inline(always)]
fn join(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}
