//! An open device.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::memory::{Allocations, Memory};
use super::module::Module;
use super::queue::Queue;
use crate::QueueOptions;
use crate::backend::{self, Address, Build, Description, Format, MemoryKind, Pageable, Piece};
use crate::error::{Result, bail};
use crate::opencl::sys::*;
use crate::opencl::{self as cl, Location};
use crate::sync::Lazy;

/// Variables through which drivers add to a program's options.
const OPTION_VARIABLES: [&str; 5] = [
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "OCLGRIND_BUILD_OPTIONS",
    "POCL_EXTRA_BUILD_FLAGS",
    "POCL_KERNELLIB_NAME",
];

pub(super) struct Device(pub(super) Arc<Shared>);

/// What a device's objects have in common.
pub(super) struct Shared {
    pub(super) context: cl::Context,
    pub(super) device: cl::Device,
    pub(super) model: Model,
    /// Whether the device has memory of its own.
    pub(super) discrete: bool,
    pub(super) allocations: Allocations,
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
        Ok(Self(Arc::new(Shared {
            context,
            device,
            model,
            discrete: description.pageable == Pageable::Slow,
            allocations: Allocations::default(),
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

    pub(super) fn next_queue_number(&self) -> usize {
        self.queues_made.fetch_add(1, Ordering::Relaxed)
    }

    #[inline]
    pub(super) fn locate(&self, address: Address) -> Location {
        match self.model {
            Model::Buffers => Location::Buffer(address.base as cl_mem, address.offset),
            _ => Location::Svm(address.pointer() as *mut u8),
        }
    }
}

impl backend::Device for Device {
    fn queue(&self, options: QueueOptions) -> Result<Box<dyn backend::Queue>> {
        let queue = cl::Queue::new(&self.0.context, &self.0.device, options)?;
        Ok(Box::new(Queue::new(&self.0, queue)))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn backend::Memory>> {
        Ok(Box::new(Memory::allocate(&self.0, kind, bytes)?))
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

    unsafe fn build(
        &self,
        pieces: &[Piece<'_>],
        options: &Build<'_>,
    ) -> Result<Box<dyn backend::Module>> {
        // SAFETY: the caller has checked the binary pieces.
        Ok(Box::new(unsafe {
            Module::build(&self.0, pieces, options)?
        }))
    }
}
