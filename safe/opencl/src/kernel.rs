//! Kernels, their arguments and their launch.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::call::{self, c_string, call, create, query};
use super::handle::Handle;
use super::module::POCL_PREFIX;
use super::sys::*;
use super::{Device, Event, Implementation, Program, Queue, Version};

/// A kernel with its arguments. Threads that set arguments each need their own.
#[doc(alias = "cl_kernel")]
#[derive(Debug)]
pub struct Kernel {
    handle: Handle<cl_kernel>,
    program: Program,
}

/// What [`Kernel::set`] passes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Argument<'a> {
    /// The bytes of a scalar, vector or struct.
    Value(&'a [u8]),
    /// A buffer or an image. Null is a null pointer.
    Memory(cl_mem),
    /// A pointer into shared virtual memory, or null.
    Svm(*mut u8),
    /// So many bytes for a `local` pointer.
    Local(usize),
    /// A sampler.
    Sampler(cl_sampler),
}

impl<'a> Argument<'a> {
    /// Passes `value` by value.
    pub fn value<T: Pod>(value: &'a T) -> Self {
        Self::Value(bytemuck::bytes_of(value))
    }
}

/// A kernel's parameter as its source declares it.
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name.
    pub name: String,
    /// Its type without qualifiers, such as `float*`. A typedef is not resolved.
    pub type_name: String,
    /// One of `CL_KERNEL_ARG_ADDRESS_*`.
    pub address_space: cl_kernel_arg_address_qualifier,
    /// One of `CL_KERNEL_ARG_ACCESS_*`; `NONE` unless it is an image or a pipe.
    pub access: cl_kernel_arg_access_qualifier,
    /// Whether what it points to is `const`, and the like.
    pub qualifiers: cl_kernel_arg_type_qualifier,
}

/// The work-items of a launch, along one to three axes.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[must_use]
pub struct NdRange<const AXES: usize> {
    global: [usize; AXES],
    local: Option<[usize; AXES]>,
    offset: Option<[usize; AXES]>,
}

impl<const AXES: usize> NdRange<AXES> {
    /// So many items, in groups of the driver's choice.
    pub fn new(global: [usize; AXES]) -> Self {
        const { assert!(matches!(AXES, 1..=3), "a range has one to three axes") };
        Self {
            global,
            local: None,
            offset: None,
        }
    }

    /// Sets the size of a group.
    pub fn local(self, local: [usize; AXES]) -> Self {
        Self {
            local: Some(local),
            ..self
        }
    }

    /// Sets the global id of the first item.
    pub fn offset(self, offset: [usize; AXES]) -> Self {
        Self {
            offset: Some(offset),
            ..self
        }
    }
}

impl Kernel {
    /// The kernel that the program's source calls `name`, with no argument set.
    #[doc(alias = "clCreateKernel")]
    pub fn new(program: &Program, name: &str) -> Result<Self> {
        let driver = program.context().driver();
        let create = |name: &str| {
            let name = c_string("the kernel's name", name)?;
            // SAFETY: the program is live and built, and the call gives a new kernel.
            unsafe {
                Ok(Handle::new(
                    driver,
                    create!(driver, clCreateKernel(program.as_raw(), name.as_ptr()))?,
                ))
            }
        };
        let absent = |made: &Result<_>| {
            made.as_ref()
                .is_err_and(|error| call::is(error, CL_INVALID_KERNEL_NAME))
        };
        let mut made = create(name);
        if absent(&made) && program.context().platform().implementation() == Implementation::Pocl {
            made = create(&format!("{POCL_PREFIX}{name}"));
        }
        if absent(&made) {
            let names = program.kernel_names().unwrap_or_default().join(", ");
            bail!(
                NotFound,
                "no kernel is called `{name}`; the program has: {names}"
            );
        }
        Ok(Self {
            handle: made?,
            program: program.clone(),
        })
    }

    /// Wraps a kernel of `program`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live, and nothing else sets its arguments while `self` is in use. If it is `Owned`,
    /// the caller gives up a reference to it.
    pub unsafe fn from_raw(
        program: &Program,
        raw: cl_kernel,
        ownership: Ownership,
    ) -> Result<Self> {
        let driver = program.context().driver();
        // SAFETY: the caller's kernel is live.
        let handle = unsafe {
            if query!(driver, clGetKernelInfo(raw, CL_KERNEL_PROGRAM)).handle()? != program.as_raw()
            {
                bail!(InvalidArgument, "the kernel belongs to another program");
            }
            Handle::adopt(driver, raw, ownership)?
        };
        Ok(Self {
            handle,
            program: program.clone(),
        })
    }

    /// The handle, valid as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.handle.raw
    }

    /// The program that it belongs to.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// How many parameters it has.
    #[doc(alias = "clGetKernelInfo")]
    pub fn parameter_count(&self) -> Result<u32> {
        // SAFETY: the kernel is live.
        unsafe {
            query!(
                self.handle.driver,
                clGetKernelInfo(self.as_raw(), CL_KERNEL_NUM_ARGS)
            )
        }
        .value()
    }

    /// Its parameters, if the driver tells. Building source with `-cl-kernel-arg-info` makes it.
    #[doc(alias = "clGetKernelArgInfo")]
    pub fn parameters(&self) -> Result<Option<Vec<Parameter>>> {
        if self.program.context().platform().version() < Version::new(1, 2) {
            return Ok(None);
        }
        match (0..self.parameter_count()?)
            .map(|index| self.parameter(index))
            .collect()
        {
            Err(error) if call::is(&error, CL_KERNEL_ARG_INFO_NOT_AVAILABLE) => Ok(None),
            parameters => parameters.map(Some),
        }
    }

    fn parameter(&self, index: u32) -> Result<Parameter> {
        // SAFETY: the kernel is live, and `parameters` has checked the version.
        let ask = |name| unsafe {
            query!(
                self.handle.driver,
                clGetKernelArgInfo(self.as_raw(), index, name)
            )
        };
        let qualifiers = ask(CL_KERNEL_ARG_TYPE_QUALIFIER).value()?;
        Ok(Parameter {
            name: ask(CL_KERNEL_ARG_NAME).text()?,
            type_name: ask(CL_KERNEL_ARG_TYPE_NAME).text()?,
            address_space: ask(CL_KERNEL_ARG_ADDRESS_QUALIFIER).value()?,
            access: ask(CL_KERNEL_ARG_ACCESS_QUALIFIER).value()?,
            qualifiers: cl_kernel_arg_type_qualifier::from_bits_retain(qualifiers),
        })
    }

    /// The most items in one of its groups on `device`.
    pub fn max_group_items(&self, device: &Device) -> Result<usize> {
        self.group_info(device, CL_KERNEL_WORK_GROUP_SIZE)
    }

    /// Its `reqd_work_group_size`, if it has one.
    pub fn required_group(&self, device: &Device) -> Result<Option<[usize; 3]>> {
        let group = self.group_info(device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE)?;
        Ok(Some(group).filter(|group| group != &[0; 3]))
    }

    /// The bytes of local memory that a group takes, with those of the arguments set so far.
    pub fn local_memory(&self, device: &Device) -> Result<u64> {
        self.group_info(device, CL_KERNEL_LOCAL_MEM_SIZE)
    }

    /// Any property on `device`, such as `CL_KERNEL_PRIVATE_MEM_SIZE`, a `u64`.
    #[doc(alias = "clGetKernelWorkGroupInfo")]
    pub fn group_info<T: Pod>(
        &self,
        device: &Device,
        name: cl_kernel_work_group_info,
    ) -> Result<T> {
        self.program.context().check_device(device)?;
        let (driver, raw, id) = (self.handle.driver, self.as_raw(), device.as_raw());
        // SAFETY: the kernel is live, and the device is its context's.
        unsafe { query!(driver, clGetKernelWorkGroupInfo(raw, id, name)) }.value()
    }

    /// Sets an argument for later launches. After an error, set all of them again.
    ///
    /// # Safety
    /// It is of the parameter's kind and size, which drivers do not check, and any handle or
    /// pointer is live and of the kernel's context.
    #[doc(alias("clSetKernelArg", "clSetKernelArgSVMPointer"))]
    #[inline]
    pub unsafe fn set(&mut self, index: u32, argument: Argument<'_>) -> Result<()> {
        let (driver, raw) = (self.handle.driver, self.as_raw());
        let (size, value) = match &argument {
            Argument::Value(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            Argument::Memory(memory) => (size_of::<cl_mem>(), (&raw const *memory).cast()),
            Argument::Sampler(sampler) => (size_of::<cl_sampler>(), (&raw const *sampler).cast()),
            Argument::Local(size) => (*size, null()),
            // NVIDIA takes a null given as shared virtual memory for an argument that is not set.
            Argument::Svm(pointer) if pointer.is_null() => {
                (size_of::<cl_mem>(), (&raw const *pointer).cast())
            }
            Argument::Svm(pointer) => {
                self.require_svm()?;
                // SAFETY: `&mut self` excludes other threads, and the caller vouches for the rest.
                return unsafe {
                    call!(driver, clSetKernelArgSVMPointer(raw, index, pointer.cast()))
                };
            }
        };
        // SAFETY: as above, and `value` is null or has `size` bytes.
        unsafe { call!(driver, clSetKernelArg(raw, index, size, value)) }
    }

    /// Names the shared virtual memory that later launches reach other than through an argument.
    ///
    /// # Safety
    /// Each points into live memory of the kernel's context, now and at those launches.
    #[doc(alias = "clSetKernelExecInfo")]
    pub unsafe fn set_svm_pointers(&mut self, pointers: &[*mut u8]) -> Result<()> {
        self.require_svm()?;
        let (name, size) = (CL_KERNEL_EXEC_INFO_SVM_PTRS, size_of_val(pointers));
        // SAFETY: `&mut self` excludes other threads, and the caller vouches for the pointers.
        unsafe {
            call!(
                self.handle.driver,
                clSetKernelExecInfo(self.as_raw(), name, size, pointers.as_ptr().cast())
            )
        }
    }

    #[inline]
    fn require_svm(&self) -> Result<()> {
        self.program
            .context()
            .platform()
            .require("shared virtual memory", Version::new(2, 0))
    }
}

impl Queue {
    /// Queues `kernel` with its present arguments. It makes no event, which is much of a launch's
    /// cost. An empty range does nothing.
    ///
    /// # Safety
    /// The kernel is free of undefined behaviour with these arguments and this range. What they
    /// name is live, and shared virtual memory stays so until it has run.
    /// [`Kernel::local_memory`] is within the device's limit.
    #[doc(alias = "clEnqueueNDRangeKernel")]
    #[inline]
    pub unsafe fn launch<const AXES: usize>(
        &self,
        kernel: &Kernel,
        range: &NdRange<AXES>,
    ) -> Result<()> {
        if range.global.contains(&0) {
            return Ok(());
        }
        // SAFETY: the caller vouches for the launch.
        unsafe { self.enqueue(kernel, range, null_mut()) }
    }

    /// Launches, flushes, and gives the kernel's own event, which has its times.
    ///
    /// # Safety
    /// As for [`Self::launch`], also after an error.
    pub unsafe fn launch_with_event<const AXES: usize>(
        &self,
        kernel: &Kernel,
        range: &NdRange<AXES>,
    ) -> Result<Event> {
        if range.global.contains(&0) {
            return self.marker();
        }
        let mut event = null_mut();
        // SAFETY: the caller vouches for the launch, which gives a new event.
        unsafe {
            self.enqueue(kernel, range, &mut event)?;
            self.flushed(event)
        }
    }

    #[inline]
    #[rustfmt::skip]
    unsafe fn enqueue<const AXES: usize>(
        &self,
        kernel: &Kernel,
        range: &NdRange<AXES>,
        event: *mut cl_event,
    ) -> Result<()> {
        self.context().check_owns("kernel", kernel.program.context().as_raw())?;
        if range.local.is_some_and(|local| local.contains(&0)) {
            bail!(OutOfRange, "a group has no items: {range:?}");
        }
        let list = |axes: &Option<[usize; AXES]>| axes.as_ref().map_or(null(), |axes| axes.as_ptr());
        // SAFETY: each list is null or has `AXES` items, and the caller vouches for the launch.
        unsafe {
            call!(self.handle.driver, clEnqueueNDRangeKernel(
                self.as_raw(), kernel.as_raw(), AXES as u32,
                list(&range.offset), range.global.as_ptr(), list(&range.local), 0, null(), event,
            ))
        }
    }
}
