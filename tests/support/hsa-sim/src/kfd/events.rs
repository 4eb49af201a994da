//! Making events, and waiting for them.

use std::time::Duration;

use kernarg_hsa_sim_control::Call;

use super::{GPU_IDS, Result, allow, memory};
use crate::event::{self, News};

#[repr(C)]
pub struct Create {
    page: u64,
    trigger: u32,
    kind: u32,
    resets_itself: u32,
    node: u32,
    id: u32,
    slot: u32,
}

pub fn create(call: &mut Create) -> Result {
    allow(Call::CreateEvent)?;
    let (id, _) = event::create(call.kind, call.resets_itself == 0, false).ok_or(libc::ENOMEM)?;
    (call.page, call.trigger, call.id, call.slot) = (memory::RESERVED / 2, id, id, id);
    Ok(())
}

/// `kfd_event_data`, which starts with a union.
#[repr(C)]
struct Data {
    /// The age that a signal event had when its waiter last looked, or 0. For a memory fault, its reasons.
    age: u64,
    more_reasons: u64,
    address: u64,
    gpu: u32,
    unused: [u32; 3],
    id: u32,
}

#[repr(C)]
pub struct Wait {
    events: *mut Data,
    count: u32,
    all: u32,
    milliseconds: u32,
    timed_out: u32,
}

pub unsafe fn wait(call: &mut Wait) {
    const NOT_PRESENT: u64 = 1;
    // SAFETY: the caller's promise.
    let events = unsafe { std::slice::from_raw_parts_mut(call.events, call.count as usize) };
    let has_aged = events.iter().any(|data| {
        matches!(event::news(data.id), Some(News::Age(age)) if data.age != 0 && data.age != age)
    });
    let ids = Vec::from_iter(events.iter().map(|data| data.id));
    let limit = Duration::from_millis(if has_aged {
        0
    } else {
        call.milliseconds.into()
    });
    call.timed_out = u32::from(!event::wait(&ids, limit) && !has_aged);
    for data in events {
        match event::news(data.id) {
            Some(News::Age(age)) if data.age != 0 => data.age = age,
            Some(News::MemoryFault { gpu, address }) => {
                (data.age, data.more_reasons) = (NOT_PRESENT, 0);
                (data.address, data.gpu) = (address, GPU_IDS + gpu);
            }
            _ => {}
        }
    }
}
