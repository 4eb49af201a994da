//! Turns the faults that ROCr reports on its own thread into errors.
//!
//! The state is the process's. Work on any agent may wait for a signal that a failed queue will
//! never set, and ROCr reports only a process's first memory fault.

use std::ffi::c_void;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Explain, Result, error, fork};

use super::sys::{hsa_amd_event_t, hsa_amd_event_type_t, hsa_queue_t, hsa_status_t};

/// Whether [`FAULTS`] holds any.
static ANY: AtomicBool = AtomicBool::new(false);
static FAULTS: Mutex<Vec<(Source, Error)>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, Eq, PartialEq)]
enum Source {
    System,
    /// The address of an `hsa_queue_t`.
    Queue(usize),
}

/// The names of the bits of `fault_reason_mask`.
const REASONS: [(u32, &str); 8] = [
    (0, "page not present"),
    (1, "write to a read-only page"),
    (2, "page not executable"),
    (3, "page of the host alone"),
    (4, "DRAM ECC error"),
    (5, "address not exact"),
    (6, "SRAM ECC error"),
    (31, "GPU hang"),
];

/// Fails in a forked child, and while a fault stands.
#[inline]
pub(crate) fn check() -> Result<()> {
    fork::check()?;
    if ANY.load(Ordering::Acquire)
        && let Some((_, error)) = lock(&FAULTS).first()
    {
        return Err(error.clone());
    }
    Ok(())
}

/// Whether a GPU has been stopped for good. ROCr can then hang while it destroys a queue.
pub(super) fn is_permanent() -> bool {
    let faults = lock(&FAULTS);
    faults.iter().any(|(source, _)| *source == Source::System)
}

/// Withdraws the error of a queue that has been destroyed.
pub(super) fn withdraw(queue: *const hsa_queue_t) {
    let mut faults = lock(&FAULTS);
    faults.retain(|(source, _)| *source != Source::Queue(queue.addr()));
    ANY.store(!faults.is_empty(), Ordering::Release);
}

fn report(source: Source, error: Error) {
    tracing::error!(target: "kernarg::hsa", %error);
    let mut faults = lock(&FAULTS);
    faults.push((source, error));
    ANY.store(true, Ordering::Release);
}

pub(super) extern "C" fn on_queue_error(
    status: hsa_status_t,
    queue: *mut hsa_queue_t,
    _data: *mut c_void,
) {
    use hsa_status_t as S;

    let advice = match status {
        S::HSA_STATUS_ERROR_EXCEPTION => "A kernel trapped, as a failed assertion does.",
        S::HSA_STATUS_ERROR_OUT_OF_RESOURCES => "There was no memory for a kernel's stack.",
        S::HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION => "A kernel followed a wild pointer.",
        S::HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION => "A kernel holds an illegal instruction.",
        _ => "The GPU refused a packet.",
    };
    let error =
        kernarg_hal::driver_error(ErrorKind::DeviceLost, "a queue", status, status.0.into());
    report(Source::Queue(queue.addr()), error.advice(advice));
}

/// # Safety
/// `event` is valid.
pub(super) unsafe extern "C" fn on_system_event(
    event: *const hsa_amd_event_t,
    _data: *mut c_void,
) -> hsa_status_t {
    // SAFETY: the caller's promise.
    let event = unsafe { &*event };
    let error = match event.event_type {
        hsa_amd_event_type_t::HSA_AMD_GPU_MEMORY_FAULT_EVENT => {
            // SAFETY: the event's type names this member of the union.
            let fault = unsafe { event.anon1.memory_fault };
            let reasons: Vec<_> = (REASONS.iter())
                .filter(|(bit, _)| fault.fault_reason_mask >> bit & 1 == 1)
                .map(|(_, reason)| *reason)
                .collect();
            error!(
                DeviceLost,
                "the device is lost: GPU memory fault at {:#x} ({})",
                fault.virtual_address,
                reasons.join(", ")
            )
            .advice("A kernel or a copy used memory that is freed, or not mapped for its GPU.")
        }
        kind @ hsa_amd_event_type_t::HSA_AMD_GPU_HW_EXCEPTION_EVENT => {
            error!(
                DeviceLost,
                "the device is lost: the GPU was reset ({kind:?})"
            )
        }
        // Such as a free that failed, which its caller hears of, or the runtime's shutdown.
        kind => {
            tracing::debug!(target: "kernarg::hsa", ?kind, "an event that stops no GPU");
            return hsa_status_t::HSA_STATUS_SUCCESS;
        }
    };
    report(
        Source::System,
        error.advice("Only a new process can use HSA again."),
    );
    // Anything else makes ROCr abort.
    hsa_status_t::HSA_STATUS_SUCCESS
}
