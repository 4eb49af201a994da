//! The functions of `hsakmt.h` that ROCr 5.2 imports.
//!
//! Each trusts its pointers as the real library does: that is the contract of every `unsafe`
//! function here. The header packs its structures to 4 bytes.
#![allow(non_snake_case)]

mod memory;
mod topology;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use kernarg_hsa_sim_control::Call;

use crate::event::{self, Record};
use crate::{GPUS, Node, control, queue};

/// `HSAKMT_STATUS`.
#[repr(u32)]
#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    Error = 1,
    InvalidParameter = 3,
    InvalidHandle = 4,
    InvalidNode = 5,
    NoMemory = 6,
    NotSupported = 11,
    NoDriver = 20,
    Timeout = 31,
    NotRegistered = 36,
}

/// Stores a call's result.
///
/// # Safety
/// `out` is valid for writing.
unsafe fn answer<T>(out: *mut T, value: T) -> Status {
    // SAFETY: the caller's promise.
    unsafe { out.write_unaligned(value) };
    Status::Success
}

/// Functions that ignore their arguments, which the C calling convention allows.
macro_rules! constant {
    ($status:ident: $($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> Status {
            Status::$status
        }
    )*};
}

constant!(Success: hsaKmtReleaseSystemProperties, hsaKmtRuntimeDisable, hsaKmtSetMemoryPolicy,
    hsaKmtSetQueueCUMask, hsaKmtSetTrapHandler, hsaKmtUpdateQueue);
constant!(NotSupported: hsaKmtAllocQueueGWS, hsaKmtGetTileConfig,
    hsaKmtRegisterGraphicsHandleToNodes, hsaKmtRegisterSharedHandle,
    hsaKmtRegisterSharedHandleToNodes, hsaKmtRuntimeEnable, hsaKmtSVMGetAttr, hsaKmtSVMSetAttr,
    hsaKmtSetXNACKMode, hsaKmtShareMemory);

#[unsafe(no_mangle)]
extern "C" fn hsaKmtOpenKFD() -> Status {
    if control::must_fail(Call::Open) {
        Status::NoDriver
    } else {
        Status::Success
    }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtCloseKFD() -> Status {
    queue::reset();
    Status::Success
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtCreateEvent(
    kind: &u32,
    manual_reset: bool,
    is_set: bool,
    out: *mut *mut Record,
) -> Status {
    if control::must_fail(Call::CreateEvent) {
        return Status::NoMemory;
    }
    match event::create(*kind, manual_reset, is_set) {
        // SAFETY: the caller's promise.
        Some((_, record)) => unsafe { answer(out, record) },
        None => Status::NoMemory,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtDestroyEvent(record: *const Record) -> Status {
    // SAFETY: the caller's promise. The reference ends before the record does.
    let Some(id) = unsafe { record.as_ref() }.map(|record| record.id) else {
        return Status::InvalidHandle;
    };
    event::destroy(id);
    Status::Success
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtSetEvent(record: Option<&Record>) -> Status {
    let Some(record) = record else {
        return Status::InvalidHandle;
    };
    event::set(record.id);
    Status::Success
}

fn wait(records: &[Option<&Record>], milliseconds: u32) -> Status {
    match records
        .iter()
        .map(|&record| Some(record?.id))
        .collect::<Option<Vec<_>>>()
    {
        None => Status::InvalidHandle,
        Some(ids) if event::wait(&ids, Duration::from_millis(milliseconds.into())) => {
            Status::Success
        }
        Some(_) => Status::Timeout,
    }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtWaitOnEvent(record: Option<&Record>, milliseconds: u32) -> Status {
    wait(&[record], milliseconds)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtWaitOnMultipleEvents(
    records: *const Option<&Record>,
    count: u32,
    all: bool,
    milliseconds: u32,
) -> Status {
    if all {
        return Status::NotSupported;
    }
    // SAFETY: the caller's promise.
    wait(
        unsafe { std::slice::from_raw_parts(records, count as usize) },
        milliseconds,
    )
}

/// The start of `HsaQueueResource`.
#[repr(C, packed(4))]
struct QueueResource {
    id: u64,
    doorbell: u64,
    write_pointer: u64,
    read_pointer: u64,
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtCreateQueue(
    gpu: Node,
    kind: u32,
    _percentage: u32,
    _priority: i32,
    ring: u64,
    size: u64,
    _event: *const Record,
    resource: &mut QueueResource,
) -> Status {
    const SDMA: u32 = 2;
    const AQL: u32 = 21;
    if !GPUS.contains(&gpu) {
        return Status::InvalidNode;
    }
    if control::must_fail(Call::CreateQueue) {
        return Status::NoMemory;
    }
    let [doorbell, write_offset, read_offset] = &*Box::leak(Box::<[AtomicU64; 3]>::default());
    resource.doorbell = doorbell.as_ptr() as u64;
    resource.id = match kind {
        AQL => queue::create_aql(
            gpu,
            ring..ring + size,
            resource.read_pointer,
            doorbell,
            None,
        ),
        SDMA => {
            resource.write_pointer = write_offset.as_ptr() as u64;
            resource.read_pointer = read_offset.as_ptr() as u64;
            queue::create_sdma(gpu, ring..ring + size, doorbell, |read| {
                read_offset.store(read, SeqCst)
            })
        }
        _ => return Status::NotSupported,
    };
    Status::Success
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtDestroyQueue(id: u64) -> Status {
    if queue::destroy(id) {
        Status::Success
    } else {
        Status::InvalidParameter
    }
}
