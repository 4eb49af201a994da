//! An open device.

use std::collections::hash_map::{Entry, HashMap};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use kernarg_hal::backend::{
    Address, BuildModule, Description, Format, MemoryKind, Pageable, Sampling, Share, downcast,
    own_device,
};
use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Explain, Ownership, QueueOptions, Result, backend, bail, error};

use super::first_launches::FirstLaunches;
use super::memory::{Allocations, Memory};
use super::module::Module;
use super::queue::Queue;
use crate as cl;
use crate::sys::*;
use crate::{Implementation, Location};

/// Variables through which drivers add to a program's options.
const OPTION_VARIABLES: [&str; 5] = [
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "OCLGRIND_BUILD_OPTIONS",
    "POCL_EXTRA_BUILD_FLAGS",
    "POCL_KERNELLIB_NAME",
];

/// An open device.
pub struct Device(pub(super) Arc<Shared>);

/// What a device's objects have in common.
pub(super) struct Shared {
    pub(super) context: cl::Context,
    pub(super) device: cl::Device,
    pub(super) model: Model,
    /// Whether the device has memory of its own.
    pub(super) discrete: bool,
    pub(super) allocations: Allocations,
    /// Set where a launch is quicker with sub-buffers than with pointers, to their alignment.
    window_alignment: Option<usize>,
    /// How much memory has been freed, by count. An address means the same memory until this moves.
    pub(super) frees: AtomicUsize,
    /// Set on PoCL.
    pub(super) first_launches: Option<Arc<FirstLaunches>>,
    samplers: Mutex<HashMap<Sampling, cl::Sampler>>,
    service: Lazy<cl::Queue>,
    queues_made: AtomicUsize,
}

/// What an [`Address`] is.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Model {
    /// A `cl_mem` and an offset.
    Buffers,
    /// A pointer, which the host may follow only while it is mapped.
    CoarseSvm,
    /// A pointer, and memory can be had that needs no mapping.
    FineSvm,
}

impl Device {
    /// `context` has the one device that `description` is of.
    pub(super) fn new(context: cl::Context, description: &Description) -> Result<Self> {
        let device = context.devices()[0].clone();
        let model = match description.properties.pointers {
            false => Model::Buffers,
            true if device.svm()?.contains(CL_DEVICE_SVM_FINE_GRAIN_BUFFER) => Model::FineSvm,
            true => Model::CoarseSvm,
        };
        let implementation = context.platform().implementation();
        let is_nvidia = implementation == Implementation::Nvidia;
        let window_alignment = (is_nvidia && model == Model::CoarseSvm)
            .then(|| device.sub_buffer_alignment())
            .transpose()?;
        Ok(Self(Arc::new(Shared {
            window_alignment,
            context,
            device,
            model,
            discrete: description.pageable == Pageable::Slow,
            allocations: Allocations::default(),
            frees: AtomicUsize::new(0),
            first_launches: (implementation == Implementation::Pocl).then(FirstLaunches::new),
            samplers: Mutex::default(),
            service: Lazy::new(),
            queues_made: AtomicUsize::new(0),
        })))
    }
}

impl Shared {
    /// A queue for the back end's own short commands, which never wait for the user's.
    pub(super) fn service(&self) -> Result<&cl::Queue> {
        self.service
            .get_or_try(|| cl::Queue::new(&self.context, &self.device, QueueOptions::new()))
    }

    pub(super) fn is_pocl(&self) -> bool {
        self.context.platform().implementation() == Implementation::Pocl
    }

    pub(super) fn next_queue_number(&self) -> usize {
        self.queues_made.fetch_add(1, Ordering::Relaxed)
    }

    /// A `cl_mem` to pass in place of a pointer to `bytes` at `address`, where that is quicker.
    pub(super) fn window(&self, address: Address, bytes: usize) -> Option<cl_mem> {
        self.window_alignment
            .filter(|&alignment| address.offset.is_multiple_of(alignment))?;
        self.allocations
            .find(address.base)?
            .window(address.offset, bytes)
    }

    /// The [`Address::base`] of a buffer of this context.
    pub(super) fn base_of(&self, buffer: &cl::Buffer) -> Result<u64> {
        if self.model == Model::Buffers {
            return Ok(buffer.as_raw() as u64);
        }
        let pointer = buffer.svm_pointer()?.ok_or_else(|| {
            error!(
                Unsupported,
                "this device's buffers are pointers, and the `cl_mem` has none"
            )
            .advice("Make the device with `Device::from_opencl` and `MemoryModel::Buffers`.")
        })?;
        Ok(pointer.as_ptr() as u64)
    }

    #[inline]
    pub(super) fn locate(&self, address: Address) -> Location {
        match self.model {
            Model::Buffers => Location::Buffer(address.base as cl_mem, address.offset),
            _ => Location::Svm(address.pointer() as *mut u8),
        }
    }
}

/// Compiles and links for a [`Device`].
pub const BUILD: BuildModule = |device, pieces, options, _| {
    let Device(shared) = own_device(device)?;
    // SAFETY: the caller has checked the binary pieces.
    Ok(Box::new(unsafe { Module::build(shared, pieces, options)? }))
};

impl backend::Device for Device {
    fn queue(&self, options: QueueOptions) -> Result<Box<dyn backend::Queue>> {
        let queue = cl::Queue::new(&self.0.context, &self.0.device, options)?;
        Ok(Box::new(Queue::new(&self.0, queue)))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn backend::Memory>> {
        Ok(Box::new(Memory::allocate(&self.0, kind, bytes)?))
    }

    fn image(&self, layout: &backend::ImageLayout) -> Result<Option<Box<dyn backend::Memory>>> {
        Ok(Some(Box::new(super::image::Image::new(&self.0, layout)?)))
    }

    fn sampler(&self, sampling: backend::Sampling) -> Result<Option<u64>> {
        let mut samplers = lock(&self.0.samplers);
        let sampler = match samplers.entry(sampling) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(super::image::sampler(&self.0.context, sampling)?),
        };
        Ok(Some(sampler.as_raw() as u64))
    }

    fn export(&self, memory: &dyn backend::Memory, address: Address) -> Result<Address> {
        if self.0.model == Model::Buffers {
            return Ok(address);
        }
        let Some(buffer) = downcast::<Memory>(memory).and_then(Memory::as_buffer) else {
            bail!(
                Unsupported,
                "shared virtual memory of another library's has no `cl_mem`"
            );
        };
        Ok(Address {
            base: buffer?.as_raw() as u64,
            ..address
        })
    }

    fn export_counted(
        &self,
        memory: &dyn backend::Memory,
        address: Address,
        owner: Share,
    ) -> Result<Option<(Address, Share)>> {
        let Some(alias) = downcast::<Memory>(memory).and_then(Memory::new_alias) else {
            return Ok(None);
        };
        let (alias, owner) = (alias?, Arc::new(owner));
        let drivers = owner.clone();
        alias.on_deletion(Box::new(move || {
            // The driver forbids its own calls in here. With no thread to be had, the owner leaks.
            if let Some(last) = Arc::into_inner(drivers).map(ManuallyDrop::new) {
                let _ = thread::Builder::new().spawn(move || drop(ManuallyDrop::into_inner(last)));
            }
        }))?;
        let base = alias.as_raw() as u64;
        // The alias is dropped first, so that an idle one leaves `owner` to the dropping thread.
        Ok(Some((
            Address { base, ..address },
            Box::new((alias, owner)),
        )))
    }

    unsafe fn import(&self, foreign: Address, bytes: usize) -> Result<Address> {
        // SAFETY: the caller's buffer is live.
        let buffer = unsafe {
            cl::Buffer::from_raw(&self.0.context, foreign.base as cl_mem, Ownership::Borrowed)?
        };
        cl::check_range(buffer.size(), foreign.offset, bytes)?;
        Ok(Address {
            base: self.0.base_of(&buffer)?,
            ..foreign
        })
    }

    fn compiler(&self, format: Format) -> Result<String> {
        let device = &self.0.device;
        match format {
            Format::OpenClC
                if device.info::<cl_bool>(CL_DEVICE_COMPILER_AVAILABLE)? == CL_FALSE =>
            {
                bail!(Unsupported, "this OpenCL driver has no compiler")
            }
            Format::SpirV => {
                let languages = device.intermediate_languages()?;
                if !languages.iter().any(|name| name.starts_with("SPIR-V")) {
                    bail!(Unsupported, "this OpenCL driver takes no SPIR-V");
                }
            }
            Format::OpenClC | Format::Native => {}
            _ => bail!(Unsupported, "OpenCL takes only OpenCL C and SPIR-V"),
        }
        let mut identity = device.platform().info_text(CL_PLATFORM_VERSION)?;
        for name in OPTION_VARIABLES {
            if let Some(value) = std::env::var_os(name) {
                identity += &format!(" {name}={value:?}");
            }
        }
        Ok(identity)
    }

    /// PoCL's binary is a copy of a folder in its own cache. Making one compiles every kernel, and
    /// leaves out a file that another process is replacing. Loading such a binary aborts.
    fn keeps_binaries(&self) -> bool {
        self.0.is_pocl()
    }
}
