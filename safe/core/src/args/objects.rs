//! Turns images, samplers and sizes of local memory into what a device takes.

use kernarg_hal::backend::{Signature, Slot, Value};
use kernarg_hal::{Edge, Result, bail, error};

use super::{Objects, Packer};
use crate::Device;

/// Each `local` pointer is aligned for any type.
const LOCAL_ALIGNMENT: usize = 128;

impl Packer<'_> {
    /// Gives each image and sampler its bytes, and takes out the arguments that are no parameters to the
    /// back end. Returns those of them that size the `local` pointers.
    #[cold]
    pub(crate) fn resolve_objects(
        &mut self,
        signature: &Signature,
        device: &Device,
    ) -> Result<Vec<Slot>> {
        if self.objects == Objects::Nested {
            bail!(
                Unsupported,
                "an image, a sampler or local memory cannot lie in a struct or an array"
            );
        }
        let (given, backend) = (std::mem::take(&mut self.slots), device.backend()?);
        let (mut locals, mut places) = (Vec::new(), Vec::new());
        for (index, &slot) in given.iter().enumerate() {
            let handle = match slot.value {
                Value::Local(_) => {
                    places.push(index);
                    locals.push(slot);
                    continue;
                }
                Value::Sampler(sampling) => {
                    let edge = sampling.edge;
                    if matches!(edge, Edge::Repeat | Edge::Mirror)
                        && !sampling.normalized_coordinates
                    {
                        bail!(
                            InvalidArgument,
                            "argument {index} has `Edge::{edge:?}`, which needs normalised coordinates"
                        );
                    }
                    match backend.sampler(sampling)? {
                        Some(handle) => Some(handle),
                        None if self
                            .image(index.wrapping_sub(1), &given)
                            .is_some_and(|image| !image.write) =>
                        {
                            continue;
                        }
                        None => bail!(
                            InvalidArgument,
                            "on {device}, a sampler follows the `&image` that it reads, unlike argument {index}"
                        ),
                    }
                }
                Value::Image(_) => {
                    let span = self
                        .image(index, &given)
                        .ok_or_else(|| error!(InvalidArgument, "an image has no memory"))?;
                    device.check_owns("image", span.device())?;
                    let sampling = match given.get(index + 1).map(|next| next.value) {
                        Some(Value::Sampler(sampling)) => sampling,
                        _ => Default::default(),
                    };
                    let argument = |lease: &crate::memory::Lease| {
                        lease
                            .segment
                            .memory
                            .image_argument((!span.write).then_some(sampling))
                    };
                    span.lease().map(argument).transpose()?
                }
                _ => None,
            };
            handle.inspect(|handle| self.put(slot.offset, &handle.to_ne_bytes()));
            self.slots.push(slot);
        }
        if !locals.is_empty() {
            check_locals(&locals, &places, signature, device)?;
        }
        Ok(locals)
    }

    /// Puts `locals` after the parameters, where a back end looks for them.
    pub(crate) fn append_locals(&mut self, locals: &[Slot]) {
        self.slots.extend_from_slice(locals);
    }
}

impl<'a> Packer<'a> {
    /// The memory of argument `index` of `given`, if that is an image.
    fn image(&self, index: usize, given: &[Slot]) -> Option<crate::memory::Span<'a>> {
        let used = self.used.iter().find(|used| used.argument == Some(index))?;
        matches!(given[index].value, Value::Image(_)).then_some(used.span)
    }
}

fn check_locals(
    locals: &[Slot],
    places: &[usize],
    signature: &Signature,
    device: &Device,
) -> Result<()> {
    let wanted = &signature.local_pointers;
    if places != wanted {
        bail!(
            InvalidArgument,
            "its `local` pointers are the parameters {wanted:?}, but `LocalMemory` was given as {places:?}"
        );
    }
    let add = |end: usize, slot: &Slot| match slot.value {
        Value::Local(bytes) => end
            .next_multiple_of(LOCAL_ALIGNMENT)
            .saturating_add(bytes as usize),
        _ => end,
    };
    let (all, limit) = (
        locals.iter().fold(signature.static_shared, add),
        device.properties().max_shared_memory,
    );
    if all > limit {
        bail!(
            OutOfRange,
            "it would use {all} bytes of shared memory, but the device's limit is {limit}"
        );
    }
    Ok(())
}
