//! Making queues, whose registers lie where the thunk expects them.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{LazyLock, Mutex};

use kernarg_hsa_sim_control::Call;

use super::{Result, allow, memory, node};
use crate::queue;
use crate::space::Mapped;
use crate::{Node, lock};

/// The size of each GPU's page of doorbells.
const DOORBELL_BYTES: u64 = 8192;

/// The offset in the device file of each live queue's doorbell.
static DOORBELLS: Mutex<BTreeMap<u32, u64>> = Mutex::new(BTreeMap::new());

#[repr(C)]
pub struct Create {
    ring: u64,
    write_pointer: u64,
    read_pointer: u64,
    doorbell: u64,
    ring_size: u32,
    gpu: u32,
    kind: u32,
    percentage: u32,
    priority: u32,
    id: u32,
    end_of_pipe: [u64; 2],
    save_area: u64,
}

pub fn create(call: &mut Create) -> Result {
    const AQL: u32 = 2;
    static PAGES: LazyLock<Result<usize>> = LazyLock::new(|| memory::view(0, memory::RESERVED));

    let gpu = node(call.gpu)?;
    allow(Call::CreateQueue)?;
    let mut doorbells = lock(&DOORBELLS);
    let mut slots = (0..DOORBELL_BYTES)
        .step_by(8)
        .map(|slot| u64::from(gpu) * DOORBELL_BYTES + slot);
    call.doorbell =
        (slots.find(|slot| doorbells.values().all(|used| used != slot))).ok_or(libc::ENOMEM)?;
    // SAFETY: the view is never unmapped, and the slot is aligned and inside it.
    let doorbell = unsafe { AtomicU64::from_ptr(((*PAGES)? + call.doorbell as usize) as *mut u64) };
    let ring = call.ring..call.ring + u64::from(call.ring_size);
    let id = match call.kind {
        AQL => queue::create_aql(
            gpu,
            ring,
            call.read_pointer,
            doorbell,
            exceptions(gpu, call.save_area),
        ),
        _ => {
            let read_offset =
                Mapped::<AtomicU64>::new(gpu, call.read_pointer).map_err(|_| libc::EINVAL)?;
            queue::create_sdma(gpu, ring, doorbell, move |read| {
                read_offset.store(read, SeqCst)
            })
        }
    };
    call.id = id as u32;
    doorbells.insert(call.id, call.doorbell);
    Ok(())
}

/// The word that takes a queue's errors and the event that tells of them, from the header of its save area.
fn exceptions(gpu: Node, save_area: u64) -> Option<(Mapped<AtomicU64>, u32)> {
    let field = |offset| {
        Some(
            Mapped::<AtomicU64>::new(gpu, save_area + offset)
                .ok()?
                .load(SeqCst),
        )
    };
    Some((Mapped::new(gpu, field(24)?).ok()?, field(32)? as u32))
}

pub fn destroy(id: u32) -> Result {
    queue::destroy(id.into())
        .then_some(())
        .ok_or(libc::EINVAL)?;
    lock(&DOORBELLS).remove(&id);
    Ok(())
}
