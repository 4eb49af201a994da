//! The launch of a kernel.

use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use kernarg_hal::backend::{Geometry, Launch, Signature, Slot, Value};
use kernarg_hal::sync::lock;
use kernarg_hal::{Explain, Ownership, Result, backend, bail, error};

use super::device::Model;
use super::first_launches::{FirstLaunches, Grids};
use super::queue::Queue;
use super::signature::{Declared, Prototype};
use crate as cl;
use crate::sys::cl_mem;
use crate::{Argument, Location, NdRange};

/// A `cl_kernel` holds its arguments, so only one thread can launch it at a time. With one for each
/// of this many queues, threads seldom meet.
const INSTANCES: usize = 16;

pub(super) struct Kernel {
    instances: [InstanceSlot; INSTANCES],
    signature: Signature,
    private_bytes: u64,
    /// The index of the parameter that each slot is for.
    passed: Vec<u32>,
    /// The indices of the `local` pointers.
    locals: Vec<u32>,
    name: String,
    program: cl::Program,
}

/// On a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
struct InstanceSlot(Mutex<Option<Instance>>);

/// A `cl_kernel`, and the arguments that were last set on it.
struct Instance {
    kernel: cl::Kernel,
    /// One for each slot.
    last: Vec<SetArgument>,
    /// The bytes that those slots lie in.
    bytes: Vec<u8>,
    /// The device's count of frees at that time. A driver may look a pointer up when it is set, so
    /// it is set again once its address may have been reused.
    frees: usize,
    /// The addresses last named to `clSetKernelExecInfo`.
    indirect: Vec<*mut u8>,
    /// Those of the launch in hand.
    sub_buffers: Vec<cl::Buffer>,
    grids: Grids,
}

/// What a parameter was last given.
#[derive(Clone, Default)]
struct SetArgument {
    /// `None` if it must be set again.
    slot: Option<Slot>,
    /// Whether it has ever been an SVM pointer. NVIDIA's driver does not forget that, so it is
    /// given no `cl_mem` afterwards, and a null, which goes as one, needs a new kernel.
    svm: bool,
}

// SAFETY: only the driver follows the pointers.
unsafe impl Send for Instance {}

impl Instance {
    /// Whether all that was set on it can be replaced by the arguments of `launch`.
    #[inline]
    fn serves(&self, launch: &Launch<'_>) -> bool {
        // OpenCL has no way to empty the list, and its memory may have been freed.
        let stale_list = launch.indirect.is_empty() && !self.indirect.is_empty();
        let is_null = |slot: &Slot| matches!(slot.value, Value::Buffer(_, 0));
        let new_null =
            (launch.slots.iter().zip(&self.last)).any(|(slot, last)| last.svm && is_null(slot));
        !stale_list && !new_null
    }
}

impl Kernel {
    pub(super) fn new(
        program: &cl::Program,
        device: &cl::Device,
        entry: &Prototype,
    ) -> Result<Self> {
        let kernel = cl::Kernel::new(program, &entry.name)?;
        let (mut parameters, mut passed, mut locals) = (Vec::new(), Vec::new(), Vec::new());
        for (index, declared) in (0..).zip(&entry.parameters) {
            match declared {
                Declared::Local => locals.push(index),
                Declared::Passed(parameter) => {
                    parameters.push(parameter.clone());
                    passed.push(index);
                }
            }
        }
        let mut static_shared = kernel.local_memory(device)? as usize;
        if !locals.is_empty() {
            // What they point to comes after it, aligned for any type.
            static_shared = static_shared.next_multiple_of(128);
        }
        let required_group = kernel.required_group(device)?;
        let signature = Signature {
            parameters: Some(parameters),
            local_pointers: locals.iter().map(|&index| index as usize).collect(),
            // It says 256 of every kernel.
            may_run_larger: device.platform().implementation() == cl::Implementation::Nvidia,
            takes_offset: true,
            static_shared,
            max_group_items: kernel.max_group_items(device)?,
            required_group: required_group.map(|group| group.map(|size| size as u32)),
        };
        Ok(Self {
            instances: Default::default(),
            signature,
            private_bytes: kernel.group_info(device, cl::sys::CL_KERNEL_PRIVATE_MEM_SIZE)?,
            passed,
            locals,
            name: entry.name.clone(),
            program: program.clone(),
        })
    }

    /// # Safety
    /// The back ends' contract holds for `launch`.
    #[inline]
    pub(super) unsafe fn launch(&self, queue: &Queue, launch: &Launch<'_>) -> Result<()> {
        let mut held = lock(&self.instances[queue.number % INSTANCES].0);
        let instance = match &mut *held {
            Some(instance) if instance.serves(launch) => instance,
            other => other.insert(self.instance()?),
        };
        // SAFETY: the caller keeps the contract.
        let launched = unsafe {
            self.set_arguments(instance, queue, launch)
                .and_then(|()| self.enqueue(instance, queue, launch))
        };
        instance.sub_buffers.clear();
        if launched.is_err() {
            // A driver may forget arguments after a failure.
            *held = None;
        }
        launched.map_err(|error| self.explain(&launch.geometry, error))
    }

    /// Names the cause where the driver refuses a larger group than it vouched for.
    #[cold]
    fn explain(&self, geometry: &Geometry, error: kernarg_hal::Error) -> kernarg_hal::Error {
        let (group, most) = (geometry.group, self.signature.max_group_items);
        let refusals = [
            cl::sys::CL_OUT_OF_RESOURCES,
            cl::sys::CL_INVALID_WORK_GROUP_SIZE,
        ];
        let is_refusal = refusals
            .iter()
            .any(|code| error.vendor_code() == Some(code.0.into()));
        if !is_refusal || group.iter().map(|&size| size as usize).product::<usize>() <= most {
            return error;
        }
        error!(
            OutOfRange,
            "kernel `{}` has too many registers for groups of {group:?} items; it can run {most}",
            self.name
        )
        .with_source(error)
    }

    /// Another `cl_kernel` of this kernel.
    pub(super) fn another(&self) -> Result<cl::Kernel> {
        cl::Kernel::new(&self.program, &self.name)
    }

    #[cold]
    fn instance(&self) -> Result<Instance> {
        Ok(Instance {
            kernel: self.another()?,
            last: vec![SetArgument::default(); self.passed.len()],
            bytes: Vec::new(),
            frees: 0,
            indirect: Vec::new(),
            sub_buffers: Vec::new(),
            grids: Grids::default(),
        })
    }

    #[inline]
    unsafe fn set_arguments(
        &self,
        instance: &mut Instance,
        queue: &Queue,
        launch: &Launch<'_>,
    ) -> Result<()> {
        let Instance {
            kernel,
            last,
            bytes: last_bytes,
            frees,
            indirect,
            sub_buffers,
            ..
        } = instance;
        let now = queue.device.frees.load(Ordering::Acquire);
        if std::mem::replace(frees, now) != now {
            last.iter_mut().for_each(|last| last.slot = None);
        }
        let has_same_bytes = last_bytes == launch.bytes;
        for ((slot, &index), last) in launch.slots.iter().zip(&self.passed).zip(last) {
            let is_same = last.slot.as_ref() == Some(slot);
            if is_same && has_same_bytes {
                continue;
            }
            last.slot = Some(*slot);
            let argument = match slot.value {
                Value::Buffer(..) if is_same => continue,
                Value::Buffer(address, bytes) => match queue.device.locate(address) {
                    Location::Svm(pointer) | Location::Host(pointer) => {
                        let may_differ = !last.svm && launch.indirect.is_empty();
                        let window = may_differ
                            .then(|| queue.device.window(address, bytes))
                            .flatten();
                        last.svm |= window.is_none() && !pointer.is_null();
                        window.map_or(Argument::Svm(pointer), Argument::Memory)
                    }
                    Location::Buffer(buffer, 0) => Argument::Memory(buffer),
                    Location::Buffer(buffer, offset) => {
                        // This sub-buffer lasts for one launch.
                        last.slot = None;
                        // SAFETY: the contract keeps the buffer alive.
                        Argument::Memory(unsafe { self.tail(buffer, offset, sub_buffers)? })
                    }
                },
                Value::Pointer if queue.device.model == Model::Buffers => bail!(
                    Unsupported,
                    "kernel `{}` cannot take an address on a device that lacks shared virtual memory",
                    self.name
                ),
                Value::Pointer => {
                    last.svm = true;
                    let address = &launch.bytes[slot.offset..][..slot.size];
                    Argument::Svm(bytemuck::pod_read_unaligned::<u64>(address) as *mut u8)
                }
                _ => {
                    let place = slot.offset..slot.offset + slot.size;
                    let bytes = &launch.bytes[place.clone()];
                    if is_same && last_bytes.get(place) == Some(bytes) {
                        continue;
                    }
                    Argument::Value(bytes)
                }
            };
            // SAFETY: the launch matches the signature, and its memory is live.
            unsafe { kernel.set(index, argument)? };
        }
        if !has_same_bytes {
            launch.bytes.clone_into(last_bytes);
        }
        for (&index, bytes) in self.locals.iter().zip(launch.local_bytes()) {
            let bytes = (bytes as usize).max(1);
            // SAFETY: the parameter is a `local` pointer.
            unsafe { kernel.set(index, Argument::Local(bytes))? };
        }
        if !launch.indirect.is_empty() {
            indirect.clear();
            indirect.extend(launch.indirect.iter().map(|&base| base as *mut u8));
            // SAFETY: the memory is live, and the list is replaced before any other launch.
            unsafe { kernel.set_svm_pointers(indirect)? };
        }
        Ok(())
    }

    /// What lies from `offset` on in the live `buffer`, valid as long as it is in `kept`.
    #[cold]
    unsafe fn tail(
        &self,
        buffer: cl_mem,
        offset: usize,
        kept: &mut Vec<cl::Buffer>,
    ) -> Result<cl_mem> {
        // SAFETY: the caller's buffer is live.
        let whole =
            unsafe { cl::Buffer::from_raw(self.program.context(), buffer, Ownership::Borrowed)? };
        if offset >= whole.size() {
            return Ok(null_mut());
        }
        let tail = whole
            .sub_buffer(offset, whole.size() - offset)
            .map_err(|error| {
                error
                    .context(format_args!("a slice for kernel `{}`", self.name))
                    .advice("Without shared virtual memory, pass the whole buffer and an offset.")
            })?;
        let raw = tail.as_raw();
        kept.push(tail);
        Ok(raw)
    }

    #[inline]
    unsafe fn enqueue(
        &self,
        instance: &mut Instance,
        queue: &Queue,
        launch: &Launch<'_>,
    ) -> Result<()> {
        let geometry = &launch.geometry;
        let group = match self.signature.required_group {
            None if geometry.any_group => None,
            required => Some(required.unwrap_or(geometry.group)),
        };
        let first = (queue.device.first_launches.as_deref())
            .filter(|_| instance.grids.insert(queue.number, *geometry));
        let (queue, kernel) = (&queue.queue, &instance.kernel);
        // SAFETY: the contract makes the launch sound, and within the device's limits.
        unsafe {
            match geometry.axes {
                1 => start(queue, kernel, &range::<1>(geometry, group), first),
                2 => start(queue, kernel, &range::<2>(geometry, group), first),
                _ => start(queue, kernel, &range::<3>(geometry, group), first),
            }
        }
    }
}

/// # Safety
/// As for [`cl::Queue::launch`].
#[inline]
unsafe fn start<const AXES: usize>(
    queue: &cl::Queue,
    kernel: &cl::Kernel,
    range: &NdRange<AXES>,
    first: Option<&FirstLaunches>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        match first {
            Some(first) => first.add(|| queue.launch_with_event(kernel, range)),
            None => queue.launch(kernel, range),
        }
    }
}

#[inline]
fn range<const AXES: usize>(geometry: &Geometry, group: Option<[u32; 3]>) -> NdRange<AXES> {
    let along = |sizes: [u64; 3]| std::array::from_fn(|axis| sizes[axis] as usize);
    let mut range = NdRange::new(along(geometry.items));
    if geometry.offset != [0; 3] {
        range = range.offset(along(geometry.offset));
    }
    group.map_or(range, |group| {
        range.local(std::array::from_fn(|axis| group[axis] as usize))
    })
}

impl backend::Kernel for Kernel {
    #[inline]
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn usage(&self, _: u32, _: u32) -> Result<backend::Usage> {
        Ok(backend::Usage {
            private_bytes: Some(self.private_bytes),
            ..Default::default()
        })
    }
}
