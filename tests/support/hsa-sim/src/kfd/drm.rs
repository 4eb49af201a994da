//! What the thunk and ROCr ask of libdrm.

use std::cell::Cell;
use std::ffi::{CString, c_char, c_int};
use std::sync::LazyLock;

use super::memory::device_file;
use super::topology::RENDER_MINORS;
use crate::isa::Model;
use crate::machine::{self, Quirk};
use crate::{GPUS, Node};

thread_local! {
    /// The GPU whose render node was opened last. All of them are the same file.
    static OPENED: Cell<Node> = const { Cell::new(*GPUS.start()) };
}

/// The start of `amdgpu_gpu_info`.
#[repr(C)]
#[derive(Default)]
struct GpuInfo {
    revisions: [u32; 3],
    family: u32,
    flags: u64,
    unused: [u32; 12],
    counter_khz: u32,
}

#[unsafe(export_name = "drmOpenRender")]
extern "C" fn open_render(minor: u32) -> c_int {
    OPENED.set(minor - RENDER_MINORS);
    device_file()
}

/// A device's handle is its node.
#[unsafe(no_mangle)]
extern "C" fn amdgpu_device_initialize(
    _file: c_int,
    major: &mut u32,
    minor: &mut u32,
    handle: &mut usize,
) -> c_int {
    (*major, *minor, *handle) = (3, 61, OPENED.get() as usize);
    0
}

#[unsafe(no_mangle)]
extern "C" fn amdgpu_device_deinitialize(_handle: usize) -> c_int {
    0
}

#[unsafe(no_mangle)]
extern "C" fn amdgpu_device_get_fd(_handle: usize) -> c_int {
    device_file()
}

#[unsafe(no_mangle)]
extern "C" fn amdgpu_get_marketing_name(handle: usize) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> = LazyLock::new(|| {
        GPUS.flat_map(|gpu| CString::new(machine::name(gpu)))
            .collect()
    });
    NAMES[handle - *GPUS.start() as usize].as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn amdgpu_query_gpu_info(handle: usize, info: &mut GpuInfo) -> c_int {
    let is_integrated = handle as Node == *GPUS.start() && machine::has(Quirk::Integrated);
    *info = GpuInfo {
        family: if machine::model() == Model::Gfx1100 {
            145
        } else {
            141
        },
        flags: is_integrated.into(),
        counter_khz: 1_000_000,
        ..GpuInfo::default()
    };
    0
}
