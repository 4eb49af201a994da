//! The compiled forms of each kernel on a device, one for each index width, and one that is fitted to its
//! first launch. Finding one takes no lock.

use std::any::TypeId;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use kernarg_compiler::{IndexWidth, Param, Premises, Program, Sample, Target};
use kernarg_core::__internal::{Function, LoadedModule, description, extension};
use kernarg_core::{Code, Device};
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Error, Explain, Result, backend, bail};

use super::capabilities::{Capabilities, exports_for, target};
use super::definition::{Definition, Staged, in_kernel, on_own_stack, refused};
use super::pack::Parameters;
use super::{cpu, export, limits};

/// A kernel on one device, for one [`IndexWidth`].
pub(super) struct Variant {
    pub(super) function: Arc<Function>,
    pub(super) parameters: Parameters,
    /// The most items of a group that is sure to run, and of one that the driver is left to judge.
    pub(super) max_group_items: usize,
    pub(super) max_tried_items: usize,
    /// The shared memory that a group takes beside its shared slice, and the part that each launch asks for.
    pub(super) shared_bytes: u64,
    pub(super) undeclared_bytes: u64,
    pub(super) premises: Premises,
}

/// A kernel on one device.
pub(super) struct Variants {
    key: TypeId,
    pub(super) id: u64,
    pub(super) staged: &'static Staged,
    whole: Lazy<Variant>,
    small: Lazy<Variant>,
    any: Lazy<Variant>,
    /// The only one that can have premises, and its index width.
    fitted: Lazy<(Variant, IndexWidth)>,
    next: OnceLock<Box<Variants>>,
}

/// A hash table that only grows.
struct Table([OnceLock<Box<Variants>>; 64]);

impl Default for Table {
    fn default() -> Self {
        Self([const { OnceLock::new() }; 64])
    }
}

/// A `TypeId` is a hash already.
struct Unmixed(u64);

impl Hasher for Unmixed {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 ^= bytes.first().map_or(0, |&byte| byte.into());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Definition {
    #[inline]
    pub(super) fn variants<'a>(&self, device: &'a Device) -> Result<&'a Variants> {
        self.variants_or(device, || self.staged(Capabilities::of(device)))
    }

    /// If the kernel is new to `device`, its variants there will be made from what `staged` gives.
    #[inline]
    fn variants_or<'a>(
        &self,
        device: &'a Device,
        staged: impl Fn() -> Result<&'static Staged>,
    ) -> Result<&'a Variants> {
        kernarg_hal::fork::check()?;
        let (Table(buckets), mut hash) = (extension(device), Unmixed(0));
        self.id.hash(&mut hash);
        let mut link = &buckets[hash.0 as usize % buckets.len()];
        loop {
            let variants = match link.get() {
                Some(variants) => variants,
                None => self.append(link, staged()?),
            };
            if variants.key == self.id {
                return Ok(variants);
            }
            link = &variants.next;
        }
    }

    /// Fills `link`, unless another thread has just done so.
    #[cold]
    fn append<'a>(
        &self,
        link: &'a OnceLock<Box<Variants>>,
        staged: &'static Staged,
    ) -> &'a Variants {
        let variants = Variants {
            key: self.id,
            id: kernarg_hal::sync::unique_id(),
            staged,
            whole: Lazy::new(),
            small: Lazy::new(),
            any: Lazy::new(),
            fitted: Lazy::new(),
            next: OnceLock::new(),
        };
        link.get_or_init(|| Box::new(variants))
    }

    /// Makes this kernel's launches on `device` use `code`, which was compiled ahead of time from
    /// the text of [`ptx`](Self::ptx) or [`opencl_c`](Self::opencl_c).
    ///
    /// Code that another release of kernarg exported is used if this release would export the same.
    /// Otherwise it is ignored, and the first launch compiles the kernel. On PoCL the code of a kernel
    /// with a barrier or a loop is ignored too, since it needs a form of its own there.
    ///
    /// This changes nothing once the kernel has been launched, on the `cpu` device, or on an OpenCL device
    /// without [`pointers`](kernarg_core::Properties::pointers), whose parameters differ from the export's.
    ///
    /// # Errors
    /// - `NotFound`: `code` is of another kernel, or of another version of this one.
    /// - `Unsupported`: the kernel needs more shared memory than the device has.
    /// - Those of [`check`](Self::check) and of [`Device::load`].
    ///
    /// # Safety
    /// What `code` holds under the exported name must have been compiled from that text.
    pub unsafe fn preload(&self, device: &Device, code: &Code) -> Result<()> {
        let Some(target) = target(device).filter(|_| device.properties().pointers) else {
            return self.variants(device).map(drop);
        };
        let named = in_kernel(self.name);
        let module =
            with_flags(code.clone(), device).and_then(|code| LoadedModule::build(device, &code));
        let module = module.map_err(&named)?;
        let Some((staged, program)) = self.exported(&module, target)? else {
            return Ok(());
        };
        check_shared(program.shared_bytes, device).map_err(&named)?;
        let variants = self.variants_or(device, || Ok(staged))?;
        if variants.staged.id != staged.id || variants.fitted.get().is_some() {
            return Ok(());
        }
        let load = || load(staged, device, &module, program).map_err(&named);
        variants.small.get_or_try(load).map(drop)
    }

    /// The program that `module` holds of this kernel, with its name there, and its IR. `None` means that
    /// what it holds is to be ignored.
    fn exported(
        &self,
        module: &Arc<LoadedModule>,
        target: Target,
    ) -> Result<Option<(&'static Staged, Program)>> {
        let (names, all) = (module.kernel_names()?, exports_for(target));
        for (staged, mut program) in all.iter().filter_map(|&older| self.export(older).ok()) {
            if let Some(name) = export::find(&program, &names) {
                let needs_its_own = matches!(target, Target::OpenCl(target) if target.item_loops)
                    && staged.compile(target, IndexWidth::Small)?.source != program.source;
                program.entry.clone_from(name);
                return Ok((!needs_its_own).then_some((staged, program)));
            }
        }
        let (_, program) = self.export(all[0])?;
        if names
            .iter()
            .any(|name| export::is_of_another_release(&program, name))
        {
            return Ok(None);
        }
        let missing = module.function(&export::name(&program)).map(|_| None);
        let advise =
            |error: Error| error.advice("The code is no export of this kernel as it is now.");
        missing.map_err(advise).map_err(in_kernel(self.name))
    }
}

impl Variants {
    /// The variant for a small grid that was given in groups. One that is loaded already is kept.
    pub(super) fn index_width_for_groups(&self) -> IndexWidth {
        let gains = self.staged.kernel.gains_from_whole_groups() && self.small.get().is_none();
        if gains || self.whole.get().is_some() {
            IndexWidth::Whole
        } else {
            IndexWidth::Small
        }
    }

    #[inline(always)]
    pub(super) fn get(
        &self,
        kernel: &Definition,
        device: &Device,
        index_width: IndexWidth,
    ) -> Result<&Variant> {
        let slot = match index_width {
            IndexWidth::Whole => &self.whole,
            IndexWidth::Small => &self.small,
            IndexWidth::Any => &self.any,
        };
        slot.get_or_try(|| compile(kernel, self.staged, device, index_width, Sample::new()))
    }

    #[inline(always)]
    pub(super) fn fitted(&self) -> Option<&Variant> {
        self.fitted.get().map(|(variant, _)| variant)
    }

    /// The variant that most launches run, if any is loaded.
    pub(super) fn usual(&self) -> Option<&Variant> {
        let plain = [&self.whole, &self.small, &self.any];
        (self.fitted()).or_else(|| plain.into_iter().find_map(Lazy::get))
    }

    /// A variant that is not kept, so that the first launch is still fitted.
    pub(super) fn unfitted(&self, kernel: &Definition, device: &Device) -> Result<Variant> {
        compile(
            kernel,
            self.staged,
            device,
            IndexWidth::Small,
            Sample::new(),
        )
    }

    /// The arguments that decide whether the fitted variant serves a launch.
    #[inline(always)]
    pub(super) fn deciding(&self) -> &[Param] {
        self.fitted().map_or(&[], |it| it.premises.arguments())
    }

    /// The fitted variant, if it is for launches of `index_width`. The first that asks gives the `sample`.
    /// The `cpu` device has none, and neither has a kernel whose export is loaded.
    pub(super) fn fit(
        &self,
        kernel: &Definition,
        device: &Device,
        index_width: IndexWidth,
        sample: impl FnOnce() -> Sample,
    ) -> Result<Option<&Variant>> {
        let is_preloaded = self.small.get().is_some() && self.fitted.get().is_none();
        if index_width == IndexWidth::Any || is_preloaded || target(device).is_none() {
            return Ok(None);
        }
        let make = || {
            Ok((
                compile(kernel, self.staged, device, index_width, sample())?,
                index_width,
            ))
        };
        let (variant, own) = self.fitted.get_or_try(make)?;
        Ok([index_width, IndexWidth::Small]
            .contains(own)
            .then_some(variant))
    }
}

#[cold]
fn compile(
    kernel: &Definition,
    staged: &'static Staged,
    device: &Device,
    index_width: IndexWidth,
    sample: Sample,
) -> Result<Variant> {
    let _span =
        tracing::debug_span!(target: "kernarg::lang", "compile", kernel = kernel.name).entered();
    let Some(target) = target(device) else {
        check_shared(staged.shared_bytes as u64, device).map_err(in_kernel(kernel.name))?;
        let host = cpu::Kernel::compile(staged, index_width)?;
        let parameters = Parameters::new(host.params(), device);
        return Ok(Variant {
            function: Function::host(kernel.name, host),
            parameters,
            max_group_items: device.properties().max_group_items,
            max_tried_items: device.properties().max_group_items,
            shared_bytes: staged.shared_bytes as u64,
            undeclared_bytes: 0,
            premises: Premises::default(),
        });
    };
    let fitted = || (staged.kernel.fitted_to(sample).compile(target, index_width)).map_err(refused);
    let program = on_own_stack(fitted).map_err(in_kernel(kernel.name))?;
    check_shared(program.shared_bytes, device)
        .and_then(|()| LoadedModule::build(device, &code_of(&program, target, device)?))
        .and_then(|module| load(staged, device, &module, program))
        .map_err(in_kernel(kernel.name))
}

/// `program`, which was written for `target`, as `device` is to compile it.
pub(crate) fn code_of(program: &Program, target: Target, device: &Device) -> Result<Code> {
    let code = match target {
        Target::Ptx { .. } => Code::ptx(&program.source).line_info(true),
        Target::OpenCl(_) => Code::opencl_c(&program.source),
    };
    with_flags(code.optimize(description(device).tuning.optimize), device)
}

fn with_flags(code: Code, device: &Device) -> Result<Code> {
    Ok(match description(device).target {
        backend::Target::Amdgpu { .. } => code
            .flag(Program::EXACT_DIVISION)
            .flag(Program::WHOLE_GROUPS),
        backend::Target::OpenCl { int64: false, .. } => {
            bail!(
                Unsupported,
                "a kernel needs integers of 64 bits, which {device} lacks"
            )
        }
        backend::Target::OpenCl {
            exact_f32_division: true,
            ..
        } => code.flag(Program::EXACT_DIVISION),
        _ => code,
    })
}

fn load(
    staged: &Staged,
    device: &Device,
    module: &Arc<LoadedModule>,
    program: Program,
) -> Result<Variant> {
    let function = module
        .function(&program.entry)?
        .renamed(staged.kernel.name());
    let mut most = function
        .max_tried_items(description(device))
        .min(kernarg_compiler::MAX_GROUP_SIZE as usize);
    if let Some(stack) = description(device).tuning.group_stack {
        most = most.min(stack / 2 / staged.local_bytes.max(1));
        // What an item holds across a barrier lies on the stack too.
        most = most.min(stack / program.local_bytes.max(1) as usize);
    }
    let mut parameters = Parameters::new(program.params, device);
    if !program.tables.is_empty() {
        let address = module.upload_tables(device, &program.tables)?;
        parameters.tables = (address, program.tables.len());
    }
    Ok(Variant {
        shared_bytes: program
            .shared_bytes
            .max(function.static_shared_memory() as u64),
        undeclared_bytes: program.undeclared_bytes,
        premises: program.premises,
        max_group_items: most.min(function.max_group_items(description(device))),
        max_tried_items: most,
        function,
        parameters,
    })
}

fn check_shared(bytes: u64, device: &Device) -> Result<()> {
    limits::check_shared(bytes, device.properties().max_shared_memory, device)
}
