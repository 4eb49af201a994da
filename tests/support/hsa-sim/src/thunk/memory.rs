//! Allocating, locking and mapping memory.

use std::sync::atomic::Ordering::SeqCst;

use kernarg_hsa_sim_control::Call;

use super::{Status, answer};
use crate::memory::{self, Block, Flags, Origin, PAGE, Table};
use crate::{GPUS, Node, control, fault};

/// The block for a GPU address, or for the host's address of locked memory.
fn find(table: &Table, address: u64) -> Option<&Block> {
    table
        .at(address)
        .or_else(|| table.locked_at(address).next())
        .map(|block| &**block)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtAllocMemory(
    node: Node,
    size: u64,
    flags: Flags,
    out: *mut u64,
) -> Status {
    if node > *GPUS.end() {
        return Status::InvalidNode;
    }
    if size == 0 || !size.is_multiple_of(PAGE) {
        return Status::InvalidParameter;
    }
    if control::must_fail(Call::Allocate) {
        return Status::NoMemory;
    }
    match memory::table().allocate(node, size, flags) {
        // SAFETY: the caller's promise.
        Some(address) => unsafe { answer(out, address) },
        None => Status::NoMemory,
    }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtFreeMemory(address: u64, _size: u64) -> Status {
    if !memory::table().free(address) {
        fault::fail_run(format!("{address:#x} is freed, but is not allocated"));
    }
    Status::Success
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtRegisterMemoryWithFlags(pointer: u64, size: u64, flags: Flags) -> Status {
    if control::must_fail(Call::Lock) {
        return Status::NoMemory;
    }
    let mut table = memory::table();
    if table.at(pointer).is_some() {
        return Status::Success;
    }
    if memory::is_mapped_for_host(pointer, size) && table.lock(pointer, size, flags).is_some() {
        Status::Success
    } else {
        Status::Error
    }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtDeregisterMemory(pointer: u64) -> Status {
    let mut table = memory::table();
    match table.at(pointer).map(|block| block.origin) {
        Some(Origin::Locked) => {
            fault::fail_run(format!("{pointer:#x} is unlocked by its GPU address"))
        }
        Some(_) => Status::Success,
        None if table.unlock(pointer) => Status::Success,
        None => Status::NotRegistered,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtMapMemoryToGPUNodes(
    address: u64,
    size: u64,
    out: *mut u64,
    _flags: u32,
    count: u64,
    nodes: *const Node,
) -> Status {
    // SAFETY: the caller's promise.
    let nodes = unsafe { std::slice::from_raw_parts(nodes, count as usize) };
    if !nodes.iter().all(|node| GPUS.contains(node)) {
        return Status::InvalidNode;
    }
    if control::must_fail(Call::Map) {
        return Status::NoMemory;
    }
    let mask = nodes.iter().fold(0, |mask, node| mask | 1 << node);
    let table = memory::table();
    let mut locked = table.locked_at(address);
    let gpu_address = if let Some(block) = table.at(address) {
        block.mapped.store(mask, SeqCst);
        address
    } else if let Some(block) =
        locked.find(|block| (block.backing as u64, block.size) == (address, size))
    {
        block.mapped.fetch_or(mask, SeqCst);
        block.address
    } else {
        return Status::NotRegistered;
    };
    // SAFETY: the caller's promise.
    unsafe { answer(out, gpu_address) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtMapMemoryToGPU(address: u64, size: u64, out: *mut u64) -> Status {
    let all: Vec<Node> = GPUS.collect();
    // SAFETY: the caller's promise, and `all` has that many nodes.
    unsafe { hsaKmtMapMemoryToGPUNodes(address, size, out, 0, all.len() as u64, all.as_ptr()) }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtUnmapMemoryToGPU(address: u64) -> Status {
    let table = memory::table();
    let Some(block) = find(&table, address) else {
        return Status::NotRegistered;
    };
    // A locked range is mapped until its last lock ends.
    if block.origin == Origin::Allocated {
        block.mapped.store(0, SeqCst);
    }
    Status::Success
}

/// `HsaPointerInfo`.
#[repr(C, packed(4))]
#[derive(Default)]
struct PointerInfo {
    kind: u32,
    node: Node,
    flags: Flags,
    host_address: u64,
    gpu_address: u64,
    size: u64,
    registered_count: u32,
    mapped_count: u32,
    registered_nodes: usize,
    mapped_nodes: usize,
    user_data: usize,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hsaKmtQueryPointerInfo(address: u64, out: *mut PointerInfo) -> Status {
    static NODES: [Node; 2] = [*GPUS.start(), *GPUS.end()];
    let table = memory::table();
    let Some(block) = find(&table, address) else {
        // SAFETY: the caller's promise. ROCr reads the result of a failure too.
        unsafe { answer(out, PointerInfo::default()) };
        return Status::Error;
    };
    let [first, second] = NODES.map(|gpu| block.is_mapped(gpu));
    let mapped = &NODES[usize::from(!first)..1 + usize::from(second)];
    let locked = block.origin == Origin::Locked;
    let info = PointerInfo {
        kind: if locked { 2 } else { 1 },
        node: block.owner,
        flags: block.flags,
        host_address: if locked {
            block.backing as u64
        } else {
            block.address
        },
        gpu_address: block.address,
        size: block.size,
        mapped_count: mapped.len() as u32,
        mapped_nodes: mapped.as_ptr() as usize,
        user_data: block.user_data.load(SeqCst),
        ..PointerInfo::default()
    };
    // SAFETY: the caller's promise.
    unsafe { answer(out, info) }
}

#[unsafe(no_mangle)]
extern "C" fn hsaKmtSetMemoryUserData(address: u64, data: usize) -> Status {
    let table = memory::table();
    let Some(block) = find(&table, address) else {
        return Status::Error;
    };
    block.user_data.store(data, SeqCst);
    Status::Success
}
