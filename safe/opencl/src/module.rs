//! Programs: built from source, an intermediate language or binaries, or linked from objects.

use std::ffi::c_char;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use kernarg_hal::{ErrorKind, Explain, Ownership, Result, bail};

use super::call::{self, call, create, query};
use super::handle::Handle;
use super::sys::*;
use super::turns::Role;
use super::{Context, Device, Implementation, Version, options};

/// What PoCL puts before a kernel's name if a built-in function has that name too.
pub(super) const POCL_PREFIX: &str = "_cl_";

/// What NVIDIA's compiler says of every kernel.
const NVIDIA_NOISE: &str = "is a kernel, so overriding noinline attribute";

/// Kernels that have been built for every device of a context.
///
/// A failed build is a [`Compile`](ErrorKind::Compile) error that carries the log.
#[doc(alias = "cl_program")]
#[derive(Clone, Debug)]
pub struct Program(Arc<Stage>);

/// Code that has been compiled, for [`Program::link`].
#[derive(Debug)]
pub struct CompiledObject(Stage);

/// A `cl_program` at any stage.
#[derive(Debug)]
struct Stage {
    handle: Handle<cl_program>,
    context: Context,
}

impl Program {
    /// Builds OpenCL C with the compiler's `options`.
    #[doc(alias("clCreateProgramWithSource", "clBuildProgram"))]
    pub fn from_source(context: &Context, source: &str, options: &str) -> Result<Self> {
        Stage::from_source(context, source)?.build(options)
    }

    /// Builds SPIR-V, or another of [`Device::intermediate_languages`].
    ///
    /// # Safety
    /// `il` is well formed: drivers trust it.
    #[doc(alias("clCreateProgramWithIL", "clCreateProgramWithILKHR"))]
    pub unsafe fn from_il(context: &Context, il: &[u8], options: &str) -> Result<Self> {
        // SAFETY: the caller vouches for the code.
        unsafe { Stage::from_il(context, il)? }.build(options)
    }

    /// Loads one binary for each of the context's devices.
    ///
    /// # Safety
    /// Each is all that [`Self::binary`] gave. Drivers read past the end of one that is cut short.
    #[doc(alias = "clCreateProgramWithBinary")]
    pub unsafe fn from_binaries(
        context: &Context,
        binaries: &[&[u8]],
        options: &str,
    ) -> Result<Self> {
        let (driver, (count, devices)) = (context.driver(), device_list(context)?);
        if binaries.len() != devices.len() {
            bail!(
                InvalidArgument,
                "{} binaries were given for {count} devices",
                binaries.len()
            );
        }
        let sizes: Vec<_> = binaries.iter().map(|binary| binary.len()).collect();
        let mut starts: Vec<_> = binaries.iter().map(|binary| binary.as_ptr()).collect();
        let (devices, sizes, starts) = (devices.as_ptr(), sizes.as_ptr(), starts.as_mut_ptr());
        // SAFETY: each list has `count` items, and the caller vouches for the binaries.
        let stage = unsafe {
            let owner = context.as_raw();
            let raw = create!(
                driver,
                clCreateProgramWithBinary(owner, count, devices, sizes, starts, null_mut())
            )?;
            Stage::new(context, raw)
        };
        stage.build(options)
    }

    /// Links objects of `context` with the linker's `options`.
    #[doc(alias = "clLinkProgram")]
    pub fn link(context: &Context, objects: &[&CompiledObject], options: &str) -> Result<Self> {
        if objects.is_empty() {
            bail!(InvalidArgument, "there is nothing to link");
        }
        let mut inputs = Vec::new();
        for CompiledObject(object) in objects {
            context.check_owns("object", object.context.as_raw())?;
            inputs.push(object.handle.raw);
        }
        let (options, (count, devices)) = (options::options(options)?, device_list(context)?);
        let mut status = CL_SUCCESS;
        let turn = context.driver().enter(Role::Other)?;
        // SAFETY: all are live and of one context, whose platform compiled them and so has 1.2.
        let raw = unsafe {
            context.driver().raw.clLinkProgram(
                context.as_raw(),
                count,
                devices.as_ptr(),
                options.as_ptr(),
                call::count(&inputs)?,
                inputs.as_ptr(),
                None,
                null_mut(),
                &mut status,
            )
        };
        drop(turn);
        match call::check("clLinkProgram", status) {
            // Some drivers return a program even so, to hold the log.
            Err(error) if raw.is_null() && status == CL_LINK_PROGRAM_FAILURE => {
                Err(error.advice("The driver gives no log. Each function must be defined once."))
            }
            Err(error) if raw.is_null() => Err(error),
            linked => {
                // SAFETY: the call gave a new program.
                let stage = unsafe { Stage::new(context, raw) };
                stage.with_log(linked).map(|()| Self(Arc::new(stage)))
            }
        }
    }

    /// Wraps a program of `context`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live and has been built. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(
        context: &Context,
        raw: cl_program,
        ownership: Ownership,
    ) -> Result<Self> {
        let driver = context.driver();
        // SAFETY: the caller's program is live.
        let handle = unsafe {
            let owner = query!(driver, clGetProgramInfo(raw, CL_PROGRAM_CONTEXT)).handle()?;
            context.check_owns("program", owner)?;
            Handle::adopt(driver, raw, ownership)?
        };
        Ok(Self(Arc::new(Stage {
            handle,
            context: context.clone(),
        })))
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_program {
        self.0.handle.raw
    }

    /// The context that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.context
    }

    /// The build's warnings.
    #[doc(alias = "clGetProgramBuildInfo")]
    pub fn log(&self) -> Result<String> {
        self.0.log()
    }

    /// The kernels' names, as the source spells them.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let (driver, platform) = (self.0.handle.driver, self.context().platform());
        platform.require("listing kernels", Version::new(1, 2))?;
        // SAFETY: the program is live.
        let ask = |name| unsafe { query!(driver, clGetProgramInfo(self.as_raw(), name)) };
        if ask(CL_PROGRAM_NUM_KERNELS).value::<usize>()? == 0 {
            return Ok(Vec::new());
        }
        let renames = platform.implementation() == Implementation::Pocl;
        let names = ask(CL_PROGRAM_KERNEL_NAMES).text()?;
        let names = names.split_terminator(';');
        let names = names.map(|name| {
            name.strip_prefix(POCL_PREFIX)
                .filter(|_| renames)
                .unwrap_or(name)
        });
        Ok(names.map(str::to_owned).collect())
    }

    /// What [`Self::from_binaries`] takes for `device`. It is empty if the driver keeps none.
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    pub fn binary(&self, device: &Device) -> Result<Vec<u8>> {
        let (driver, raw) = (self.0.handle.driver, self.as_raw());
        // SAFETY: the program is live.
        let list = |name| unsafe { query!(driver, clGetProgramInfo(raw, name)) }.list::<usize>();
        let devices = list(CL_PROGRAM_DEVICES)?;
        let Some(index) = devices
            .iter()
            .position(|&id| id == device.as_raw() as usize)
        else {
            bail!(
                WrongDevice,
                "the program was not built for {}",
                device.name()?
            );
        };
        let sizes = list(CL_PROGRAM_BINARY_SIZES)?;
        let mut binaries: Vec<_> = sizes.into_iter().map(|size| vec![0; size]).collect();
        let mut starts: Vec<*mut u8> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        let (size, starts) = (size_of_val(starts.as_slice()), starts.as_mut_ptr().cast());
        // SAFETY: there is room for each binary, of the size that the driver gave.
        unsafe {
            call!(
                driver,
                clGetProgramInfo(raw, CL_PROGRAM_BINARIES, size, starts, null_mut())
            )?
        };
        Ok(binaries.into_iter().nth(index).unwrap_or_default())
    }
}

impl CompiledObject {
    /// Compiles OpenCL C, which can `#include` each of `headers`: a name and its text.
    #[doc(alias = "clCompileProgram")]
    pub fn from_source(
        context: &Context,
        source: &str,
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Self> {
        Stage::from_source(context, source)?.compile(headers, options)
    }

    /// Compiles SPIR-V, or another of [`Device::intermediate_languages`].
    ///
    /// # Safety
    /// `il` is well formed: drivers trust it.
    pub unsafe fn from_il(context: &Context, il: &[u8], options: &str) -> Result<Self> {
        // SAFETY: the caller vouches for the code.
        unsafe { Stage::from_il(context, il)? }.compile(&[], options)
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_program {
        self.0.handle.raw
    }

    /// The compiler's warnings.
    pub fn log(&self) -> Result<String> {
        self.0.log()
    }
}

impl Stage {
    /// # Safety
    /// `raw` is a new program of `context`.
    unsafe fn new(context: &Context, raw: cl_program) -> Self {
        // SAFETY: a new program comes with one reference.
        let handle = unsafe { Handle::new(context.driver(), raw) };
        Self {
            handle,
            context: context.clone(),
        }
    }

    fn from_source(context: &Context, source: &str) -> Result<Self> {
        let source = options::source(source)?;
        let (driver, owner, mut text) = (context.driver(), context.as_raw(), source.as_ptr());
        // SAFETY: the context is live, and the text is terminated.
        unsafe {
            let raw = create!(
                driver,
                clCreateProgramWithSource(owner, 1, &mut text, null())
            )?;
            Ok(Self::new(context, raw))
        }
    }

    unsafe fn from_il(context: &Context, il: &[u8]) -> Result<Self> {
        for device in context.devices() {
            if device.intermediate_languages()?.is_empty() {
                bail!(Unsupported, "{} takes no SPIR-V", device.name()?);
            }
        }
        // Drivers read words.
        let mut words = vec![0u32; il.len().div_ceil(4)];
        bytemuck::cast_slice_mut(&mut words)[..il.len()].copy_from_slice(il);
        let (platform, owner, start) =
            (context.platform(), context.as_raw(), words.as_ptr().cast());
        // SAFETY: the platform has the function, and the caller vouches for the code.
        unsafe {
            let raw = if platform.offers("clCreateProgramWithIL", Version::new(2, 1)) {
                create!(
                    context.driver(),
                    clCreateProgramWithIL(owner, start, il.len())
                )?
            } else {
                let (api, mut status) = (platform.extension_api()?, CL_SUCCESS);
                let raw = api.clCreateProgramWithILKHR(owner, start, il.len(), &mut status);
                call::check("clCreateProgramWithILKHR", status).map(|()| raw)?
            };
            Ok(Self::new(context, raw))
        }
    }

    fn build(self, options: &str) -> Result<Program> {
        let (options, (count, devices)) = (options::options(options)?, device_list(&self.context)?);
        let (driver, raw) = (self.handle.driver, self.handle.raw);
        // SAFETY: the program is ours alone, and the devices are its context's.
        self.with_log(unsafe {
            call!(
                driver,
                clBuildProgram(
                    raw,
                    count,
                    devices.as_ptr(),
                    options.as_ptr(),
                    None,
                    null_mut()
                )
            )
        })?;
        Ok(Program(Arc::new(self)))
    }

    #[rustfmt::skip]
    fn compile(self, headers: &[(&str, &str)], options: &str) -> Result<CompiledObject> {
        self.context.platform().require("separate compilation", Version::new(1, 2))?;
        let (options, (count, devices)) = (options::options(options)?, device_list(&self.context)?);
        let mut held = Vec::new();
        for (name, text) in headers {
            held.push((options::header_name(name)?, Self::from_source(&self.context, text)?));
        }
        let (mut names, texts): (Vec<*const c_char>, Vec<cl_program>) =
            held.iter().map(|(name, text)| (name.as_ptr(), text.handle.raw)).unzip();
        let (names, texts) = match headers {
            [] => (null_mut(), null()),
            _ => (names.as_mut_ptr(), texts.as_ptr()),
        };
        let headers = call::count(headers)?;
        // SAFETY: the program is ours alone, the devices are its context's, and `held` keeps the
        // headers and their names.
        self.with_log(unsafe {
            call!(self.handle.driver, clCompileProgram(
                self.handle.raw, count, devices.as_ptr(), options.as_ptr(),
                headers, texts, names, None, null_mut(),
            ))
        })?;
        Ok(CompiledObject(self))
    }

    fn with_log(&self, built: Result<()>) -> Result<()> {
        built.map_err(|error| match error.kind() {
            ErrorKind::Compile => error.with_log(self.log().unwrap_or_default()),
            _ => error,
        })
    }

    /// Every device's log, each text once.
    fn log(&self) -> Result<String> {
        let (driver, raw) = (self.handle.driver, self.handle.raw);
        let mut logs = Vec::new();
        for device in self.context.devices() {
            let id = device.as_raw();
            // SAFETY: the program is live, and the device is its context's.
            let log =
                unsafe { query!(driver, clGetProgramBuildInfo(raw, id, CL_PROGRAM_BUILD_LOG)) }
                    .text()?;
            let lines: Vec<_> = log
                .lines()
                .filter(|line| !line.contains(NVIDIA_NOISE))
                .collect();
            let log = lines.join("\n").trim().to_owned();
            if !logs.contains(&log) {
                logs.push(log);
            }
        }
        Ok(logs.join("\n"))
    }
}

fn device_list(context: &Context) -> Result<(u32, Vec<cl_device_id>)> {
    let devices = context.devices();
    Ok((
        call::count(devices)?,
        devices.iter().map(Device::as_raw).collect(),
    ))
}
