//! cuRAND.

use std::fmt;
use std::ptr::null_mut;

use kernarg_core::cuda::Stream;
use kernarg_core::cuda::sys::{self as driver, CUresult, CUstreamCaptureStatus};
use kernarg_core::{Device, Ownership, Pod, Queue, Result, SliceMut};

use crate::Real;
use crate::element::is_double;
use crate::handle::{Handle, Object, pointer};
use crate::status::absent;
use crate::sys::curand::{self, Api, curandGenerator_t, curandRngType_t};

/// A stream of random numbers from cuRAND's Philox 4×32-10. The same seed and calls give the same numbers.
///
/// Its calls cannot be part of a graph, since the host counts how far the stream has come.
#[doc(alias = "curandGenerator_t", alias = "CudaRng")]
pub struct Random(Handle<Raw>);

struct Raw(&'static Api, curandGenerator_t);

// SAFETY: a generator may move between threads, and is used by one at a time.
unsafe impl Send for Raw {}

impl Object for Raw {}

impl Drop for Raw {
    fn drop(&mut self) {
        // SAFETY: the generator is ours, and its work has run.
        let _ = unsafe { self.0.curandDestroyGenerator(self.1) };
    }
}

impl Random {
    /// Starts the stream that `seed` names.
    ///
    /// # Errors
    /// - `Unsupported`: the device is not CUDA's.
    /// - `NoRuntime`: cuRAND was not found.
    pub fn new(device: &Device, seed: u64) -> Result<Self> {
        let make = || {
            let (api, mut generator) = (curand::load().map_err(absent)?, null_mut());
            let philox = curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10;
            // SAFETY: the generator is used after it is made.
            unsafe {
                call!(api.curandCreateGenerator(&raw mut generator, philox))?;
                let raw = Raw(api, generator);
                call!(api.curandSetPseudoRandomGeneratorSeed(generator, seed))?;
                call!(api.curandGenerateSeeds(generator))?;
                // The workspace takes a pair of which only one is wanted.
                Ok((raw, size_of::<[f64; 2]>()))
            }
        };
        Handle::new(device, make).map(Self)
    }

    /// Queues filling `to` with random bits.
    ///
    /// # Errors
    /// - `InvalidArgument`: a graph is being recorded or captured.
    /// - `WrongDevice`: the queue or the buffer is of another device.
    pub fn bits<'a>(&self, queue: &Queue, to: impl Into<SliceMut<'a, u32>>) -> Result<()> {
        // SAFETY: it writes `len` of these at `at`.
        let generate =
            |api: &Api, raw, at, len| unsafe { call!(api.curandGenerate(raw, pointer(at), len)) };
        self.fill(queue, to.into(), false, generate)
    }

    /// As [`Self::bits`], with numbers that are uniform above 0 and up to 1, which is included.
    pub fn uniform<'a, T: Real>(
        &self,
        queue: &Queue,
        to: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        // SAFETY: each writes `len` of its type at `at`.
        let generate = |api: &Api, raw, at, len| unsafe {
            match is_double::<T>() {
                true => call!(api.curandGenerateUniformDouble(raw, pointer(at), len)),
                false => call!(api.curandGenerateUniform(raw, pointer(at), len)),
            }
        };
        self.fill(queue, to.into(), false, generate)
    }

    /// As [`Self::bits`], with normally distributed numbers. A `deviation` that is negative or not finite
    /// is an `InvalidArgument`.
    pub fn normal<'a, T: Real>(
        &self,
        queue: &Queue,
        mean: T,
        deviation: T,
        to: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (mean, deviation): (f64, f64) = (mean.into(), deviation.into());
        if !(0.0..f64::INFINITY).contains(&deviation) {
            refuse!(
                InvalidArgument,
                "a standard deviation cannot be {deviation}"
            );
        }
        // SAFETY: each writes `len` of its type at `at`.
        let generate = |api: &Api, raw, at, len| unsafe {
            match is_double::<T>() {
                true => {
                    call!(api.curandGenerateNormalDouble(raw, pointer(at), len, mean, deviation))
                }
                false => call!(api.curandGenerateNormal(
                    raw,
                    pointer(at),
                    len,
                    mean as f32,
                    deviation as f32
                )),
            }
        };
        self.fill(queue, to.into(), true, generate)
    }

    /// `generate` writes as many `T`s as it is asked for at an address. If it works `in_pairs`, it is asked
    /// only for whole and aligned ones.
    fn fill<T: Pod>(
        &self,
        queue: &Queue,
        to: SliceMut<'_, T>,
        in_pairs: bool,
        generate: impl Fn(&Api, curandGenerator_t, u64, usize) -> Result<()>,
    ) -> Result<()> {
        let (len, size, context) = (to.len(), size_of::<T>() as u64, self.0.device().as_cuda()?);
        // SAFETY: the stream is live, `to` has `len` elements at `at[0]`, and the workspace two at `at[1]`.
        let work = |&mut Raw(api, generator): &mut Raw, raw, at: &[u64]| unsafe {
            let mut capture = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE;
            let asked = driver::load()
                .map_err(absent)?
                .cuStreamIsCapturing(raw, &raw mut capture);
            if asked != CUresult::CUDA_SUCCESS
                || capture != CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE
            {
                refuse!(
                    InvalidArgument,
                    "cuRAND's numbers cannot be part of a graph, whose replays would repeat them"
                );
            }
            call!(api.curandSetStream(generator, raw))?;
            let single = |to: u64| {
                generate(api, generator, at[1], 2)?;
                Stream::from_raw(context, raw, Ownership::Borrowed).copy(at[1], to, size as usize)
            };
            let first = usize::from(in_pairs && !at[0].is_multiple_of(2 * size));
            let end = len - usize::from(in_pairs) * ((len - first) % 2);
            (0..first).try_for_each(|_| single(at[0]))?;
            if first < end {
                generate(api, generator, at[0] + first as u64 * size, end - first)?;
            }
            (end..len).try_for_each(|last| single(at[0] + last as u64 * size))
        };
        // SAFETY: `work` writes only these two.
        (self.0).with(queue, |call, workspace| unsafe {
            call.queue((to, workspace), work)
        })
    }
}

impl fmt::Debug for Random {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Random").field(self.0.device()).finish()
    }
}
