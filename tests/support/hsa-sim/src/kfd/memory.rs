//! Buffer objects, which are ranges of the device file.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{LazyLock, Mutex};

use kernarg_hsa_sim_control::Call;

use super::{GPU_IDS, Result, allow, node};
use crate::isa::{LDS_APERTURE, SCRATCH_APERTURE};
use crate::memory::{self, Flags, Origin, PAGE};
use crate::{GPUS, HOST, lock, machine};

/// The start of the file, which holds the doorbells and then the events' mailboxes.
pub const RESERVED: u64 = 1 << 20;

static FILE: LazyLock<c_int> = LazyLock::new(|| {
    // SAFETY: the name is terminated, and the file is new.
    unsafe {
        let file = libc::memfd_create(c"kfd".as_ptr(), libc::MFD_CLOEXEC);
        assert_eq!(libc::ftruncate(file, 1 << 46), 0, "the device file");
        file
    }
});
/// The GPU address of each buffer object, by its handle, which is its offset in the file.
static OBJECTS: Mutex<BTreeMap<u64, u64>> = Mutex::new(BTreeMap::new());

/// A new descriptor of the one file.
pub fn device_file() -> c_int {
    // SAFETY: the file is never closed.
    unsafe { libc::fcntl(*FILE, libc::F_DUPFD_CLOEXEC, 3) }
}

/// Maps part of the file anywhere.
pub fn view(offset: u64, size: u64) -> Result<usize> {
    // SAFETY: no mapping is replaced.
    unsafe { view_at(0, 0, offset, size) }
}

/// # Safety
/// With `MAP_FIXED` in `flags`, what lies at `address` may be replaced.
unsafe fn view_at(address: u64, flags: c_int, offset: u64, size: u64) -> Result<usize> {
    let (flags, access) = (
        libc::MAP_SHARED | libc::MAP_NORESERVE | flags,
        libc::PROT_READ | libc::PROT_WRITE,
    );
    // SAFETY: the caller's promise.
    let pages = unsafe {
        libc::mmap(
            address as *mut _,
            size as usize,
            access,
            flags,
            *FILE,
            offset as i64,
        )
    };
    (pages != libc::MAP_FAILED)
        .then_some(pages as usize)
        .ok_or(libc::ENOMEM)
}

#[repr(C)]
pub struct Apertures {
    /// The first and last address of LDS, of scratch and of memory, and the GPU.
    list: *mut [u64; 7],
    count: u32,
}

pub unsafe fn apertures(call: &mut Apertures) {
    let (lds, scratch, last) = (LDS_APERTURE, SCRATCH_APERTURE, u64::from(u32::MAX));
    for (index, gpu) in GPUS.enumerate().take(call.count as usize) {
        let id = (GPU_IDS + gpu).into();
        let ranges = [
            lds,
            lds + last,
            scratch,
            scratch + last,
            1 << 16,
            (1 << 47) - 1,
            id,
        ];
        // SAFETY: the list has room for `count`.
        unsafe { call.list.add(index).write(ranges) };
    }
    call.count = GPUS.count() as u32;
}

bitflags::bitflags! {
    #[repr(transparent)]
    #[derive(Clone, Copy)]
    struct Wanted: u32 {
        const VRAM = 1;
        const HOST_PAGES = 1 << 2;
        const DOORBELLS = 1 << 3;
        const REGISTERS = 1 << 4;
        const UNCACHED = 1 << 25;
        const COHERENT = 1 << 26;
        const EXECUTABLE = 1 << 30;
    }
}

#[repr(C)]
pub struct Allocate {
    address: u64,
    size: u64,
    handle: u64,
    /// Where the host's pages lie, on the way in, and where to map the file from, on the way out.
    offset: u64,
    gpu: u32,
    wanted: Wanted,
}

pub unsafe fn allocate(call: &mut Allocate) -> Result {
    static NEXT: AtomicU64 = AtomicU64::new(RESERVED);
    let has = |any| call.wanted.intersects(any);
    let owner = if has(Wanted::VRAM) {
        node(call.gpu)?
    } else {
        HOST
    };
    let mut flags = Flags::empty();
    flags.set(Flags::EXECUTABLE, has(Wanted::EXECUTABLE));
    flags.set(Flags::COARSE_GRAINED, !has(Wanted::COHERENT));
    flags.set(Flags::KERNARG, has(Wanted::UNCACHED));
    let (range, size) = (call.address..call.address + call.size, call.size);
    call.handle = NEXT.fetch_add(size.next_multiple_of(PAGE), SeqCst);

    if has(Wanted::HOST_PAGES) && call.offset != call.address {
        allow(Call::Lock)?;
        memory::is_mapped_for_host(call.offset, size)
            .then_some(())
            .ok_or(libc::EFAULT)?;
        memory::table().adopt(range, call.offset as usize, HOST, flags, Origin::Locked);
    } else {
        allow(Call::Allocate)?;
        let mut table = memory::table();
        if size > machine::capacity(owner) - table.used(owner) {
            return Err(libc::ENOMEM);
        }
        if has(Wanted::HOST_PAGES) {
            // SAFETY: these are the thunk's own fresh pages. As part of the file they can outlive its `munmap`.
            unsafe { view_at(call.address, libc::MAP_FIXED, call.handle, size) }?;
        }
        let origin = match has(Wanted::DOORBELLS | Wanted::REGISTERS) {
            true => Origin::Driver,
            false => Origin::Allocated,
        };
        table.adopt(range, view(call.handle, size)?, owner, flags, origin);
        call.offset = call.handle;
    }
    lock(&OBJECTS).insert(call.handle, call.address);
    Ok(())
}

pub fn free(handle: u64) -> Result {
    let address = lock(&OBJECTS).remove(&handle).ok_or(libc::EINVAL)?;
    memory::table().disown(address);
    Ok(())
}

#[repr(C)]
pub struct Map {
    handle: u64,
    gpus: *const u32,
    count: u32,
    done: u32,
}

pub unsafe fn map(call: &mut Map, is_mapped: bool) -> Result {
    if is_mapped {
        allow(Call::Map)?;
    }
    let address = *lock(&OBJECTS).get(&call.handle).ok_or(libc::EINVAL)?;
    let block = memory::table().at(address).cloned().ok_or(libc::EINVAL)?;
    // SAFETY: the caller's promise.
    for &gpu in unsafe { std::slice::from_raw_parts(call.gpus, call.count as usize) } {
        let bit = 1 << node(gpu)?;
        match is_mapped {
            true => block.mapped.fetch_or(bit, SeqCst),
            false => block.mapped.fetch_and(!bit, SeqCst),
        };
    }
    call.done = call.count;
    Ok(())
}

#[repr(C)]
pub struct Available {
    bytes: u64,
    gpu: u32,
}

pub fn available(call: &mut Available) -> Result {
    let gpu = node(call.gpu)?;
    call.bytes = machine::capacity(gpu) - memory::table().used(gpu);
    Ok(())
}
