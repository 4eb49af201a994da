//! Samplers.

use kernarg_hal::{Ownership, Result, bail};

use super::Context;
use super::call::{create, query};
use super::handle::Handle;
use super::image::check_support;
use super::sys::*;

/// What a [`Sampler`] gives outside an image.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Addressing {
    /// Nothing: the kernel promises to stay inside.
    None,
    /// The nearest pixel of the edge.
    ClampToEdge,
    /// The border's colour.
    Clamp,
    /// The image again. Coordinates must be normalised.
    Repeat,
    /// The image again, mirrored each time. Coordinates must be normalised.
    MirroredRepeat,
}

/// What a [`Sampler`] gives between pixels.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest pixel.
    Nearest,
    /// A blend of the neighbours.
    Linear,
}

/// How a kernel reads an image.
#[doc(alias = "cl_sampler")]
#[derive(Debug)]
pub struct Sampler {
    handle: Handle<cl_sampler>,
    _context: Context,
}

impl Sampler {
    /// Makes a sampler. With `normalised`, coordinates run from 0 to 1.
    #[doc(alias = "clCreateSampler")]
    pub fn new(
        context: &Context,
        normalised: bool,
        addressing: Addressing,
        filter: Filter,
    ) -> Result<Self> {
        check_support(context)?;
        if !normalised && matches!(addressing, Addressing::Repeat | Addressing::MirroredRepeat) {
            bail!(
                InvalidArgument,
                "{addressing:?} needs normalised coordinates"
            );
        }
        let addressing = match addressing {
            Addressing::None => CL_ADDRESS_NONE,
            Addressing::ClampToEdge => CL_ADDRESS_CLAMP_TO_EDGE,
            Addressing::Clamp => CL_ADDRESS_CLAMP,
            Addressing::Repeat => CL_ADDRESS_REPEAT,
            Addressing::MirroredRepeat => CL_ADDRESS_MIRRORED_REPEAT,
        };
        let filter = match filter {
            Filter::Nearest => CL_FILTER_NEAREST,
            Filter::Linear => CL_FILTER_LINEAR,
        };
        let (driver, owner) = (context.driver(), context.as_raw());
        // SAFETY: the context is live, and the call gives a new sampler.
        let handle = unsafe {
            Handle::new(
                driver,
                create!(
                    driver,
                    clCreateSampler(owner, normalised.into(), addressing, filter)
                )?,
            )
        };
        Ok(Self {
            handle,
            _context: context.clone(),
        })
    }

    /// Wraps a sampler of `context`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(
        context: &Context,
        raw: cl_sampler,
        ownership: Ownership,
    ) -> Result<Self> {
        let driver = context.driver();
        // SAFETY: the caller's sampler is live.
        let handle = unsafe {
            let owner = query!(driver, clGetSamplerInfo(raw, CL_SAMPLER_CONTEXT)).handle()?;
            context.check_owns("sampler", owner)?;
            Handle::adopt(driver, raw, ownership)?
        };
        Ok(Self {
            handle,
            _context: context.clone(),
        })
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_sampler {
        self.handle.raw
    }
}
