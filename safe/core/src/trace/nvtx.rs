//! The program's side of NVTX 3, through which NVIDIA's profilers learn of ranges.
//!
//! NVTX has no library of its own. A tool names its library in `NVTX_INJECTION64_PATH`, and the
//! program calls `InitializeInjectionNvtx2` there. The tool then asks for a table of slots for each
//! *module* of the API, and puts its functions in them. The numbers are those of `nvtxTypes.h` in
//! <https://github.com/NVIDIA/NVTX>.

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::io::{self, Write};
use std::ptr::{from_ref, null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};

const VARIABLE: &str = "NVTX_INJECTION64_PATH";
const VERSION: u32 = 3;

const ETID_CALLBACKS: u32 = 1;
const ETID_VERSIONINFO: u32 = 3;
const CBID_CORE_RANGE_PUSH_A: usize = 9;
const CBID_CORE_RANGE_POP: usize = 11;
/// The sizes of the tables of the modules from 1 on: core, CUDA, OpenCL, CUDART, core 2 and sync.
const SIZES: [usize; 6] = [16, 9, 15, 7, 16, 7];
/// Room for the largest table, and the null that follows it.
const ROOM: usize = 17;

type Slot = AtomicPtr<c_void>;

static SLOTS: [[Slot; ROOM]; SIZES.len()] = nulls();
/// The addresses of the slots. Nothing has the number zero, so each table starts with a null.
static TABLES: [[AtomicPtr<Slot>; ROOM]; SIZES.len()] = nulls();

const fn nulls<T>() -> [[AtomicPtr<T>; ROOM]; SIZES.len()] {
    [const { [const { AtomicPtr::new(null_mut()) }; ROOM] }; SIZES.len()]
}

/// `NvtxExportTableCallbacks`.
#[repr(C)]
struct Callbacks {
    size: usize,
    module_table: extern "system" fn(
        c_int,
        Option<&mut *const AtomicPtr<Slot>>,
        Option<&mut c_uint>,
    ) -> c_int,
}

/// `NvtxExportTableVersionInfo`.
#[repr(C)]
struct VersionInfo {
    size: usize,
    version: u32,
    reserved: u32,
    set_tool_version: extern "system" fn(u32),
}

extern "system" fn export_table(id: u32) -> *const c_void {
    extern "system" fn ignore(_: u32) {}
    static CALLBACKS: Callbacks = Callbacks {
        size: size_of::<Callbacks>(),
        module_table,
    };
    static VERSION_INFO: VersionInfo = VersionInfo {
        size: size_of::<VersionInfo>(),
        version: VERSION,
        reserved: 0,
        set_tool_version: ignore,
    };
    match id {
        ETID_CALLBACKS => from_ref(&CALLBACKS).cast(),
        ETID_VERSIONINFO => from_ref(&VERSION_INFO).cast(),
        _ => null(),
    }
}

extern "system" fn module_table(
    module: c_int,
    table: Option<&mut *const AtomicPtr<Slot>>,
    size: Option<&mut c_uint>,
) -> c_int {
    let index = (module as usize).wrapping_sub(1);
    let Some(&count) = SIZES.get(index) else {
        return 0;
    };
    for (entry, slot) in TABLES[index][1..count].iter().zip(&SLOTS[index][1..]) {
        entry.store(from_ref(slot).cast_mut(), Ordering::Relaxed);
    }
    if let Some(table) = table {
        *table = TABLES[index].as_ptr();
    }
    if let Some(size) = size {
        *size = count as c_uint;
    }
    1
}

type Push = unsafe extern "system" fn(*const c_char) -> c_int;
type Pop = unsafe extern "system" fn() -> c_int;

/// A profiler that has been given the tables.
pub(super) struct Tool(());

impl Tool {
    /// The one that the environment names, which the first call loads.
    #[inline]
    pub(super) fn get() -> Option<&'static Self> {
        static TOOL: OnceLock<Option<Tool>> = OnceLock::new();
        TOOL.get_or_init(Self::from_env).as_ref()
    }

    fn from_env() -> Option<Self> {
        type Initialize =
            unsafe extern "system" fn(extern "system" fn(u32) -> *const c_void) -> c_int;
        // NVTX takes `./.` for a request that no tool be loaded.
        let path = std::env::var_os(VARIABLE).filter(|path| !path.is_empty() && path != "./.")?;
        // SAFETY: whoever sets the variable asks for this library to be run, and NVTX fixes the
        // function's type. The library is never closed.
        let accepted = unsafe {
            libloading::Library::new(&path).and_then(|library| {
                let library = std::mem::ManuallyDrop::new(library);
                Ok(library.get::<Initialize>("InitializeInjectionNvtx2")?(export_table) != 0)
            })
        };
        let report = |cause: &libloading::Error| {
            let (path, cause) = (
                path.display(),
                std::error::Error::source(cause).unwrap_or(cause),
            );
            let message =
                format!("kernarg: cannot use the tool {path}, as {VARIABLE} asks: {cause}");
            let _ = writeln!(io::stderr(), "{message}");
        };
        accepted.inspect_err(report).ok()?.then_some(Self(()))
    }

    fn core_function(&self, id: usize) -> *mut c_void {
        SLOTS[0][id].load(Ordering::Relaxed)
    }

    /// `nvtxRangePushA`.
    pub(super) fn push(&self, name: &str) {
        let name = name.replace('\0', "\u{FFFD}") + "\0";
        let push = self.core_function(CBID_CORE_RANGE_PUSH_A);
        // SAFETY: the slot holds null or a function of this type, and the name ends with a NUL.
        unsafe {
            std::mem::transmute::<*mut c_void, Option<Push>>(push)
                .map(|push| push(name.as_ptr().cast()))
        };
    }

    /// `nvtxRangePop`.
    pub(super) fn pop(&self) {
        let pop = self.core_function(CBID_CORE_RANGE_POP);
        // SAFETY: the slot holds null or a function of this type.
        unsafe { std::mem::transmute::<*mut c_void, Option<Pop>>(pop).map(|pop| pop()) };
    }
}
