//! Holds a queue for as long as a case likes, so that what waits for it and what does not both show.
//!
//! A held queue stalls whatever waits for the whole device, such as freeing memory or loading code,
//! and any queue that shares its hardware. So these cases each have a process to themselves, and
//! launch only kernels that [`play`] has loaded.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use kernarg::builtins::atomic_load;
use kernarg::hsa::{Signal, StoreOrder};
use kernarg::opencl::{MemoryModel, UserEvent};
use kernarg::{Buffer, Device, DeviceKind, Event, Grid, PinnedBuffer, Queue, Runtime, kernel};
use kernarg_tests::{Case, DeviceCase, Name, Outcome, Stop, child_on, on_devices, skip};

/// How long work that should be stalled is given to go wrong. No case fails for being slow.
const MOMENT: Duration = Duration::from_millis(30);

/// For `cases!`, with [`play`]: runs a function on each device, in a process of its own.
pub fn start(name: Name, _: DeviceCase) -> Vec<Case> {
    on_devices(Runtime::ALL, name, move |device| {
        let child = child_on(device, name.function)?.env_remove("KERNARG_POOL");
        child.run().map(drop)
    })
}

/// Runs `case`. On OpenCL it is run again without shared virtual memory, where the host cannot see
/// a kernel's fault record, as on NVIDIA's driver.
pub fn play(case: DeviceCase) -> Outcome {
    let run = |device: &Device| {
        let queue = device.queue()?;
        let (from, mut to) = (queue.zeros(1)?, queue.zeros(1)?);
        store(&queue, 0, &mut to)?;
        add(&queue, 0, &from, &mut to)?;
        queue.download_async(&to)?.wait()?;
        drop((from, to, queue));
        case(device)
    };
    let device = Device::best()?;
    run(&device)?;
    if let Ok(context) = device.as_opencl()
        && device.properties().pointers
    {
        let plain = Device::from_opencl(context, &context.devices()[0], MemoryModel::Buffers)?;
        if let Err(failure @ Stop::Failed(_)) = run(&plain) {
            return Err(failure);
        }
    }
    Ok(())
}

/// An index that makes [`store`] and [`add`] fault. The error names it.
pub const OUTSIDE: usize = 9000;

/// Sets `to[index]` to 1.
pub fn store<P>(queue: &Queue, index: usize, to: &mut Buffer<u32, P>) -> kernarg::Result<()> {
    #[kernel]
    fn store_at(index: usize, to: &mut [u32]) {
        to[index] = 1;
    }
    store_at::launch(queue, Grid::items(1), index, to)
}

/// Adds `from[0]` to `to[index]`.
pub fn add(
    queue: &Queue,
    index: usize,
    from: &Buffer<u32>,
    to: &mut Buffer<u32>,
) -> kernarg::Result<()> {
    #[kernel]
    fn add_at(index: usize, from: &[u32], to: &mut [u32]) {
        to[index] += from[0];
    }
    add_at::launch(queue, Grid::items(1), index, from, to)
}

#[kernel]
fn await_flag(flag: &[u32]) {
    while atomic_load(&flag[0]) == 0 {}
}

/// Keeps a queue from going past a point until it is opened or dropped.
pub struct Gate {
    latch: Latch,
    behind: Event,
}

enum Latch {
    /// A word of host memory that the queue polls, and its address.
    Flag(
        #[expect(dead_code, reason = "it owns the word")] PinnedBuffer<u32>,
        u64,
    ),
    Signal(Signal),
    User(UserEvent),
}

impl Latch {
    fn on(queue: &Queue) -> Outcome<Self> {
        let device = queue.device();
        if let Ok(context) = device.as_opencl() {
            let user = UserEvent::new(context)?;
            queue.wait_for(&Event::from_opencl(device, user.try_clone()?)?)?;
            return Ok(Self::User(user));
        }
        if let Ok(agent) = device.as_hsa() {
            let signal = Signal::new(agent.runtime(), 1)?;
            queue.wait_for(&Event::from_hsa(device, signal.clone())?)?;
            return Ok(Self::Signal(signal));
        }
        let flag = queue.pinned::<u32>(1)?;
        let address = flag.address()?;
        if device.runtime() == Runtime::Cpu {
            await_flag::launch(queue, Grid::items(1), &flag)?;
        } else {
            let api = kernarg::cuda::sys::load()?;
            // SAFETY: the work is on the queue's stream, and only reads the flag.
            let status = device.as_cuda()?.with_current(|| unsafe {
                queue.external((&flag,), |stream, _| {
                    api.cuStreamWaitValue32_v2(stream.cast(), address, 1, 0)
                })
            })??;
            assert_eq!(status, kernarg::cuda::sys::CUresult::CUDA_SUCCESS);
        }
        Ok(Self::Flag(flag, address))
    }
}

impl Drop for Latch {
    fn drop(&mut self) {
        match self {
            // SAFETY: the flag is live and aligned, and the queue reads it atomically.
            Self::Flag(_, address) => unsafe {
                AtomicU32::from_ptr(*address as *mut u32).store(1, Ordering::Release);
            },
            Self::Signal(signal) => signal.store(0, StoreOrder::Release).unwrap(),
            Self::User(user) => user.complete().unwrap(),
        }
    }
}

impl Gate {
    /// Holds what is queued on `queue` from now on.
    pub fn hold(queue: &Queue) -> Outcome<Self> {
        if queue.device().properties().kind == DeviceKind::Simulator {
            return Err(skip("a simulator runs work as it is queued"));
        }
        if std::env::vars_os().any(|(name, _)| name.to_string_lossy().starts_with("NV_SANITIZER_"))
        {
            return Err(skip("compute-sanitizer runs work as it is queued"));
        }
        Ok(Self {
            latch: Latch::on(queue)?,
            behind: queue.record()?,
        })
    }

    /// Asserts that the queue is still busy, and lets it go.
    pub fn open(self) -> Outcome {
        assert!(!self.behind.is_complete()?, "the queue was not held");
        Ok(())
    }

    /// Asserts that the work on `other` cannot end while the gate is shut, and opens it.
    pub fn open_for(self, other: &Queue) -> Outcome {
        let ended = other.record()?.wait_timeout(MOMENT)?;
        assert!(!ended, "the other queue did not wait");
        self.open()
    }

    /// Asserts that `call` does not return while the gate is shut, and opens it.
    pub fn open_during<T: Send>(self, call: impl FnOnce() -> T + Send) -> Outcome<T> {
        assert!(!self.behind.is_complete()?, "the queue was not held");
        let (running, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let thread = scope.spawn(move || (call(), drop(running)).0);
            let waited = ended.recv_timeout(MOMENT) == Err(mpsc::RecvTimeoutError::Timeout);
            drop(self.latch);
            let result = thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            assert!(waited, "the call did not wait");
            Ok(result)
        })
    }
}
