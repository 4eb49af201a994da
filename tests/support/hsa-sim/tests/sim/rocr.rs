//! A small and careless client of ROCr, which can break any rule.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use kernarg_harness::{Outcome, missing};

use crate::tools;

const LIBRARY: &str = "libhsa-runtime64.so.1";

pub const DISPATCH: u16 = 2;
pub const BARRIER_AND: u16 = 3;
pub const BARRIER_OR: u16 = 5;
pub const IN_ORDER: u16 = 1 << 8;
pub const ACQUIRE_AGENT: u16 = 1 << 9;
pub const ACQUIRE_SYSTEM: u16 = 2 << 9;
pub const RELEASE_AGENT: u16 = 1 << 11;
pub const RELEASE_SYSTEM: u16 = 2 << 11;
pub const FENCED: u16 = IN_ORDER | ACQUIRE_SYSTEM | RELEASE_SYSTEM;

/// Calls a function of ROCr. They all take integers and pointers, and return one or nothing.
macro_rules! call {
    ($name:ident($($argument:expr),*)) => { crate::rocr::invoke(stringify!($name), &[$($argument as u64),*]) };
}

/// The same for a function that must succeed.
macro_rules! must {
    ($name:ident $arguments:tt) => { assert_eq!(crate::rocr::call!($name $arguments) as u32, 0, stringify!($name)) };
}

/// The same for a function whose last argument is where it puts a result.
macro_rules! get {
    ($name:ident($($argument:expr),*)) => {{
        let mut result = 0u64;
        crate::rocr::must!($name($($argument,)* &raw mut result));
        result
    }};
}
pub(crate) use {call, get, must};

pub fn invoke(name: &'static str, arguments: &[u64]) -> u64 {
    type Function = extern "C" fn(u64, u64, u64, u64, u64, u64, u64, u64, u64, u64) -> u64;
    static FOUND: Mutex<BTreeMap<&str, usize>> = Mutex::new(BTreeMap::new());
    let address = *FOUND
        .lock()
        .unwrap()
        .entry(name)
        .or_insert_with(|| tools::symbol(LIBRARY, name).expect(name) as usize);
    let [a, b, c, d, e, f, g, h, i, j] =
        std::array::from_fn(|index| arguments.get(index).copied().unwrap_or(0));
    // SAFETY: on 64-bit Linux every such argument has a slot of its own, and spare ones are ignored.
    unsafe { std::mem::transmute::<usize, Function>(address)(a, b, c, d, e, f, g, h, i, j) }
}

/// The host memory at an address that ROCr gave out.
pub fn host<T>(address: u64, length: usize) -> &'static mut [T] {
    // SAFETY: the tests pass addresses of that many plain values, and drop each slice at once.
    unsafe { std::slice::from_raw_parts_mut(address as *mut T, length) }
}

extern "C" fn collect(handle: u64, list: &mut Vec<u64>) -> u32 {
    list.push(handle);
    0
}

fn pools(agent: u64) -> Vec<u64> {
    let mut pools = Vec::<u64>::new();
    must!(hsa_amd_agent_iterate_memory_pools(
        agent,
        collect as *const (),
        &raw mut pools
    ));
    pools
}

pub struct Runtime {
    pub cpu: u64,
    pub gpus: [u64; 2],
    pub fine_pool: u64,
    pub kernarg_pool: u64,
    pub vram_pools: [u64; 2],
}

pub fn require() -> Outcome {
    tools::symbol(LIBRARY, "hsa_init")
        .map(drop)
        .ok_or_else(|| missing("hsa", "ROCr is not installed"))
}

impl Runtime {
    pub fn start() -> Outcome<Self> {
        require()?;
        must!(hsa_init());
        let mut agents = Vec::<u64>::new();
        must!(hsa_iterate_agents(collect as *const (), &raw mut agents));
        let [cpu, first, second] = agents[..] else {
            panic!("there are {} agents", agents.len())
        };
        let pool_with = |flags| {
            pools(cpu)
                .into_iter()
                .find(|&pool| get!(hsa_amd_memory_pool_get_info(pool, 1)) == flags)
                .unwrap()
        };
        let gpus = [first, second];
        Ok(Self {
            cpu,
            gpus,
            fine_pool: pool_with(2),
            kernarg_pool: pool_with(3),
            vram_pools: gpus.map(|gpu| pools(gpu)[0]),
        })
    }

    pub fn allocate(&self, pool: u64, size: usize) -> u64 {
        get!(hsa_amd_memory_pool_allocate(pool, size, 0))
    }

    pub fn vram(&self, size: usize) -> u64 {
        self.allocate(self.vram_pools[0], size)
    }

    /// A copy of `values` that both GPUs can reach.
    pub fn share<T: Copy + 'static>(&self, pool: u64, values: &[T]) -> u64 {
        let address = self.allocate(pool, size_of_val(values));
        must!(hsa_amd_agents_allow_access(
            2,
            self.gpus.as_ptr(),
            0,
            address
        ));
        host(address, values.len()).copy_from_slice(values);
        address
    }

    pub fn buffer<T: Copy + 'static>(&self, values: &[T]) -> u64 {
        self.share(self.fine_pool, values)
    }

    pub fn kernargs(&self, values: &[u64]) -> u64 {
        self.share(self.kernarg_pool, values)
    }

    /// Copies with a copy engine of the first GPU, and waits.
    pub fn copy(&self, to: (u64, u64), from: (u64, u64), size: usize) {
        let done = signal(1);
        must!(hsa_amd_memory_async_copy(
            to.0, to.1, from.0, from.1, size, 0, 0, done
        ));
        wait(done);
    }

    pub fn load(&self, gpu: usize, path: &Path) -> Outcome<Module> {
        let bytes = std::fs::read(path)?.leak();
        let reader = get!(hsa_code_object_reader_create_from_memory(
            bytes.as_ptr(),
            bytes.len()
        ));
        let executable = get!(hsa_executable_create_alt(0, 0, 0));
        must!(hsa_executable_load_agent_code_object(
            executable,
            self.gpus[gpu],
            reader,
            0,
            0
        ));
        must!(hsa_executable_freeze(executable, 0));
        Ok(Module {
            executable,
            gpu: self.gpus[gpu],
        })
    }

    /// A queue of 64 slots.
    pub fn queue(&self, gpu: usize) -> Queue {
        extern "C" fn on_error(status: u32, _queue: u64, error: &AtomicU32) {
            error.store(status, SeqCst);
        }
        let error: &AtomicU32 = Box::leak(Box::default());
        let handle = get!(hsa_queue_create(
            self.gpus[gpu],
            64,
            0,
            on_error as *const (),
            error.as_ptr(),
            u32::MAX,
            u32::MAX
        ));
        let [_, ring, doorbell] = host::<u64>(handle, 3)[..] else {
            unreachable!()
        };
        Queue {
            handle,
            ring,
            doorbell,
            error,
        }
    }
}

pub fn signal(value: i64) -> u64 {
    get!(hsa_signal_create(value, 0, 0))
}

pub fn value(signal: u64) -> u64 {
    call!(hsa_signal_load_scacquire(signal))
}

/// Waits for a signal to reach zero.
pub fn wait(signal: u64) {
    assert_eq!(
        call!(hsa_signal_wait_scacquire(
            signal,
            0,
            0,
            60_000_000_000u64,
            0
        )),
        0,
        "timed out"
    );
}

pub fn eventually(condition: impl Fn() -> bool) {
    let slept = (0..60_000).find(|_| {
        condition()
            || (
                std::thread::sleep(std::time::Duration::from_millis(1)),
                false,
            )
                .1
    });
    assert!(slept.is_some(), "timed out");
}

pub struct Module {
    pub executable: u64,
    gpu: u64,
}

impl Module {
    /// A packet for `items` items in groups of 64, with every fence.
    pub fn packet(&self, kernel: &str, items: u32, kernargs: u64) -> Packet {
        let name = CString::new(format!("{kernel}.kd")).unwrap();
        let symbol = get!(hsa_executable_get_symbol_by_name(
            self.executable,
            name.as_ptr(),
            &raw const self.gpu
        ));
        let [code, lds, private] =
            [22, 13, 14].map(|attribute| get!(hsa_executable_symbol_get_info(symbol, attribute)));
        Packet {
            header: DISPATCH | FENCED,
            dimensions: 1,
            group: [64, 1, 1],
            grid: [items, 1, 1],
            private_size: private as u32,
            lds_size: lds as u32,
            code,
            kernargs,
            ..Packet::default()
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Packet {
    pub header: u16,
    pub dimensions: u16,
    pub group: [u16; 3],
    pub reserved: u16,
    pub grid: [u32; 3],
    pub private_size: u32,
    pub lds_size: u32,
    pub code: u64,
    pub kernargs: u64,
    pub spare: u64,
    pub signal: u64,
}

impl Packet {
    /// A barrier packet. Its last two dependencies lie where a dispatch has these fields.
    pub fn barrier(kind: u16, [code, kernargs]: [u64; 2]) -> Self {
        Self {
            header: kind | FENCED,
            code,
            kernargs,
            ..Self::default()
        }
    }
}

pub struct Queue {
    pub handle: u64,
    ring: u64,
    doorbell: u64,
    /// The status that ROCr gave the queue's callback.
    pub error: &'static AtomicU32,
}

impl Queue {
    pub fn reserve(&self) -> u64 {
        call!(hsa_queue_add_write_index_scacq_screl(self.handle, 1))
    }

    pub fn read_index(&self) -> u64 {
        call!(hsa_queue_load_read_index_scacquire(self.handle))
    }

    pub fn write(&self, index: u64, packet: Packet) {
        let slot = host::<AtomicU64>(self.ring + index % 64 * 64, 8);
        for (to, from) in slot
            .iter()
            .zip(host::<u64>(&raw const packet as u64, 8))
            .rev()
        {
            to.store(*from, SeqCst);
        }
    }

    pub fn ring(&self, index: u64) {
        call!(hsa_signal_store_screlease(self.doorbell, index));
    }

    pub fn submit(&self, packet: Packet) {
        let index = self.reserve();
        while index >= self.read_index() + 64 {
            std::thread::sleep(std::time::Duration::from_micros(50));
        }
        self.write(index, packet);
        self.ring(index);
    }

    /// Submits a packet and waits for it.
    pub fn run(&self, packet: Packet) {
        let signal = signal(1);
        self.submit(Packet { signal, ..packet });
        wait(signal);
        must!(hsa_signal_destroy(signal));
    }

    /// Blocks the queue until the returned signal is set to zero.
    pub fn gate(&self) -> u64 {
        let gate = signal(1);
        self.submit(Packet::barrier(BARRIER_AND, [gate, 0]));
        gate
    }
}

/// The runtime, with the kernels of `basic.cl` and a queue on the first GPU.
pub fn basic() -> Outcome<(Runtime, Module, Queue)> {
    let code = tools::code_object(tools::model(), include_str!("basic.cl"), &[])?;
    let runtime = Runtime::start()?;
    let module = runtime.load(0, &code)?;
    let queue = runtime.queue(0);
    Ok((runtime, module, queue))
}
