//! A context and a queue for each OpenCL device, and cases that run on every one.

use kernarg::opencl::{
    Argument, Buffer, Context, Device, Kernel, MemoryModel, NdRange, Platform, Program, Queue,
};
use kernarg::{ErrorKind, Pod, QueueOptions};
use kernarg_tests::{Case, Name, Outcome, missing, skip};

pub struct Rig {
    pub device: Device,
    pub context: Context,
    pub queue: Queue,
}

impl Rig {
    pub fn new(device: &Device) -> Outcome<Self> {
        let context = Context::new(std::slice::from_ref(device))?;
        let queue = Queue::new(&context, device, QueueOptions::new().timing(true))?;
        Ok(Self {
            device: device.clone(),
            context,
            queue,
        })
    }

    /// A rig on the first device.
    pub fn first() -> Outcome<Self> {
        Self::new(&devices()?[0])
    }

    pub fn is_on(&self, platform: &str) -> bool {
        self.device.platform().name().contains(platform)
    }

    /// A queue of the portable API in this context.
    pub fn portable(&self, model: MemoryModel) -> Outcome<kernarg::Queue> {
        if model == MemoryModel::Svm && self.device.svm()?.is_empty() {
            return Err(skip("the device has no SVM"));
        }
        Ok(kernarg::Device::from_opencl(&self.context, &self.device, model)?.queue()?)
    }

    pub fn kernel(&self, source: &str, name: &str) -> Outcome<Kernel> {
        Ok(Kernel::new(
            &Program::from_source(&self.context, source, "")?,
            name,
        )?)
    }

    pub fn read<T: Pod>(&self, buffer: &Buffer) -> Outcome<Vec<T>> {
        let mut data = vec![T::zeroed(); buffer.size() / size_of::<T>()];
        self.queue.read(buffer, 0, &mut data)?;
        Ok(data)
    }

    /// Runs a kernel of the form `(global int *data)`, with one item for each of `data`.
    pub fn run(&self, program: &Program, name: &str, data: &[i32]) -> Outcome<Vec<i32>> {
        let mut kernel = Kernel::new(program, name)?;
        let buffer = Buffer::from_slice(&self.context, data)?;
        // SAFETY: the tests' kernels of this form touch one element for each item.
        unsafe {
            kernel.set(0, Argument::Memory(buffer.as_raw()))?;
            self.queue.launch(&kernel, &NdRange::new([data.len()]))?;
        }
        self.read(&buffer)
    }
}

/// Every OpenCL device, of which there is at least one.
pub fn devices() -> Outcome<Vec<Device>> {
    let platforms = Platform::all().map_err(|why| missing("opencl", why))?;
    let mut devices = Vec::new();
    for platform in platforms {
        devices.extend(platform.devices()?);
    }
    match devices.is_empty() {
        true => Err(missing("opencl", "no platform has a device")),
        false => Ok(devices),
    }
}

/// Loads OpenCL C through the portable API.
pub fn load(queue: &kernarg::Queue, source: &str, name: &str) -> kernarg::Result<kernarg::Kernel> {
    queue
        .device()
        .load(&kernarg::Code::opencl_c(source))?
        .kernel(name)
}

/// For `cases!`: runs a function on a rig for each device.
pub fn each_rig(name: Name, check: fn(&Rig) -> Outcome) -> Vec<Case> {
    let case = |index: usize| {
        Case::new(format!("device{index}::{name}"), move || {
            check(&Rig::new(&devices()?[index])?)
        })
    };
    (0..devices().map_or(1, |devices| devices.len()))
        .map(case)
        .collect()
}

/// Asserts that `result` is an error of `kind` whose text has `words`.
#[track_caller]
pub fn refused<T>(result: kernarg::Result<T>, kind: ErrorKind, words: &str) {
    kernarg_tests::assert_error(result, kind, &[words]);
}
