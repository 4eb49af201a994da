//! A kernel's signature, and its launches in the driver's form.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use kernarg_hal::backend::{Launch, Parameter, Residency, Signature, TypeNames, Usage, downcast};
use kernarg_hal::{Result, backend, bail, error};
use kernarg_readers::Param;
use smallvec::SmallVec;

use crate::sys::{CUdevice_attribute, CUfunction_attribute as Attribute};
use crate::{Arg, Arguments, Function, LaunchConfig};

/// Up to this alignment, a parameter's offset follows from the PTX. Beyond it, the offset depends
/// on where the architecture puts the parameters.
const PLAIN_ALIGNMENT: u32 = 16;

pub(super) struct Kernel {
    pub(super) function: Function,
    signature: Signature,
    /// Where the driver wants each argument, if that is known.
    layout: Option<Vec<Range<usize>>>,
    /// The dynamic shared memory that launches may ask for now, and after opting in.
    allowed_shared: AtomicU32,
    max_shared: u32,
}

impl Kernel {
    /// `declared` is what the image says of the kernel, and `max_shared` the device's limit.
    pub(super) fn new(
        function: Function,
        declared: Option<&kernarg_readers::Kernel>,
        max_shared: usize,
    ) -> Result<Self> {
        let get = |attribute| function.attribute(attribute).map(i32::unsigned_abs);
        let static_shared = get(Attribute::CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)? as usize;
        let params = declared.map(|kernel| &kernel.params[..]);
        let layout = function
            .first_parameters(params.map_or(usize::MAX, <[_]>::len))?
            .or_else(|| params?.iter().map(declared_place).collect());
        let parameters = match params {
            Some(params) => Some(
                params
                    .iter()
                    .map(|param| Parameter::of(param, TypeNames::Ptx))
                    .collect(),
            ),
            None => layout.as_ref().map(|layout| {
                layout
                    .iter()
                    .map(|place| Parameter::sized(place.len()))
                    .collect()
            }),
        };
        Ok(Self {
            signature: Signature {
                parameters,
                local_pointers: Vec::new(),
                may_run_larger: false,
                takes_offset: false,
                static_shared,
                max_group_items: get(Attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)? as usize,
                required_group: declared.and_then(|kernel| kernel.required_group_size),
            },
            layout,
            allowed_shared: get(Attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)?.into(),
            max_shared: max_shared.saturating_sub(static_shared) as u32,
            function,
        })
    }

    /// The arguments as they are, if each is where the driver wants it.
    #[inline]
    fn packed<'a>(&self, launch: &Launch<'a>) -> Option<&'a [u8]> {
        let layout = self.layout.as_deref()?;
        let agree = layout.len() == launch.slots.len()
            && layout
                .iter()
                .zip(launch.slots)
                .all(|(place, slot)| place.start == slot.offset);
        // The driver refuses a buffer with padding after the last argument.
        launch
            .bytes
            .get(..layout.last().map_or(0, |last| last.end))
            .filter(|_| agree)
    }

    /// Raises the limit all the way, so that threads that race here cannot lower it.
    #[cold]
    fn allow_all_shared(&self) -> Result<()> {
        self.function.set_max_dynamic_shared(self.max_shared)?;
        self.allowed_shared
            .store(self.max_shared, Ordering::Release);
        Ok(())
    }
}

impl backend::Kernel for Kernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn usage(&self, items: u32, shared_bytes: u32) -> Result<Usage> {
        if shared_bytes > self.allowed_shared.load(Ordering::Acquire) {
            self.allow_all_shared()?;
        }
        let get = |attribute| self.function.attribute(attribute).map(i32::unsigned_abs);
        let device = self.function.module().context().device();
        let most_items = device
            .attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)?;
        Ok(Usage {
            registers: Some(get(Attribute::CU_FUNC_ATTRIBUTE_NUM_REGS)?),
            private_bytes: Some(get(Attribute::CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)?.into()),
            residency: Some(Residency {
                groups: self.function.max_active_blocks(items, shared_bytes)?,
                most_items: most_items.unsigned_abs(),
            }),
        })
    }
}

/// Hands `launch` to `submit` in the driver's form.
#[inline]
pub(super) fn prepare<R>(
    launch: &Launch<'_>,
    submit: impl FnOnce(&Function, &LaunchConfig, Arguments<'_>) -> Result<R>,
) -> Result<R> {
    let Some(kernel) = downcast::<Kernel>(launch.kernel) else {
        bail!(WrongDevice, "the kernel was not loaded by CUDA");
    };
    let geometry = &launch.geometry;
    let [x, y, z] = geometry.groups();
    let (Ok(x), Ok(y), Ok(z)) = (x.try_into(), y.try_into(), z.try_into()) else {
        return Err(error!(
            OutOfRange,
            "{:?} blocks are more than CUDA can count",
            geometry.groups()
        ));
    };
    if geometry.shared_bytes > kernel.allowed_shared.load(Ordering::Acquire) {
        kernel.allow_all_shared()?;
    }
    let config = LaunchConfig::new([x, y, z], geometry.group).shared_bytes(geometry.shared_bytes);
    let mut list = SmallVec::new();
    let arguments = match kernel.packed(launch) {
        Some(bytes) => Arguments::Packed(bytes),
        None => listed(launch, &mut list),
    };
    submit(&kernel.function, &config, arguments)
}

#[cold]
fn listed<'a, 'l>(launch: &Launch<'a>, list: &'l mut SmallVec<[Arg<'a>; 256]>) -> Arguments<'l> {
    list.extend(
        launch
            .slots
            .iter()
            .map(|slot| Arg::from_bytes(&launch.bytes[slot.offset..])),
    );
    Arguments::List(list)
}

fn declared_place(param: &Param) -> Option<Range<usize>> {
    let start = param.offset as usize;
    (param.align <= Some(PLAIN_ALIGNMENT)).then_some(start..start + param.size as usize)
}
