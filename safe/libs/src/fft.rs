//! cuFFT.

use std::ffi::c_int;
use std::fmt;
use std::marker::PhantomData;
use std::ptr::null_mut;

use kernarg_core::{Args, Buffer, Device, Queue, Result, Slice, SliceMut};

use crate::Real;
use crate::element::is_double;
use crate::handle::{Call, Handle, Object, check_length, pointer};
use crate::status::absent;
use crate::sys::cufft::{self, Api, CUFFT_FORWARD, CUFFT_INVERSE, cufftHandle, cufftType};
use crate::sys::types::cudaStream_t;

/// Which way a transform goes. Neither is scaled, so both in turn multiply by the number of points.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Direction {
    /// With `exp(-2πi·jk/n)`.
    Forward,
    /// With `exp(2πi·jk/n)`.
    Inverse,
}

/// Fourier transforms of one shape, between complex numbers. Each is a `[T; 2]`, the real part first.
///
/// ```no_run
/// # use kernarg_cuda_libs::{Direction, Fft};
/// # let device = kernarg::Device::best()?;
/// # let queue = device.queue()?;
/// let fft = Fft::<f32>::new(&device, &[4], 1)?;
/// let mut data = queue.upload(&[[1.0, 0.0]; 4])?;
/// fft.run_in_place(&queue, Direction::Forward, &mut data)?;
/// assert_eq!(queue.download(&data)?[0], [4.0, 0.0]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "cufftPlanMany")]
pub struct Fft<T>(Plan<T>);

/// Fourier transforms of one shape, between real numbers and their spectrum.
///
/// A spectrum is symmetric, so only the first `n / 2 + 1` of the `n` points along the last axis are kept.
pub struct RealFft<T> {
    forward: Plan<T>,
    inverse: Plan<T>,
    spectrum: usize,
}

struct Plan<T> {
    handle: Handle<Raw>,
    /// In the whole batch.
    points: usize,
    element: PhantomData<fn() -> T>,
}

/// With the stream and the workspace that it was last given.
struct Raw(&'static Api, cufftHandle, Option<(usize, u64)>);

impl Object for Raw {}

impl Drop for Raw {
    fn drop(&mut self) {
        // SAFETY: the plan is ours, and its work has run.
        let _ = unsafe { self.0.cufftDestroy(self.1) };
    }
}

impl<T: Real> Plan<T> {
    /// `kinds` are those for `f32` and for `f64`.
    fn new(device: &Device, shape: &[usize], batch: usize, kinds: [cufftType; 2]) -> Result<Self> {
        if !(1..=3).contains(&shape.len()) || shape.contains(&0) || batch == 0 {
            refuse!(
                InvalidArgument,
                "a transform has one to three axes and no size of zero, unlike {batch} of {shape:?}"
            );
        }
        let points = shape
            .iter()
            .try_fold(batch, |points, &length| points.checked_mul(length));
        let most = device.properties().max_buffer / size_of::<T>() as u64;
        let Some(points) = points.filter(|&points| points as u64 <= most) else {
            refuse!(
                OutOfRange,
                "{batch} transforms of {shape:?} have more points than a buffer on {device} can"
            );
        };
        let make = || {
            let (api, mut plan, mut bytes) = (cufft::load().map_err(absent)?, 0, 0);
            let mut lengths: Vec<_> = shape.iter().map(|&length| length as i64).collect();
            let (axes, kind) = (shape.len() as c_int, kinds[usize::from(is_double::<T>())]);
            // SAFETY: there is a length for each axis, and null stands for data with no gaps.
            #[rustfmt::skip]
            let raw = unsafe {
                call!(api.cufftCreate(&raw mut plan))?;
                let raw = Raw(api, plan, None);
                call!(api.cufftSetAutoAllocation(plan, 0))?;
                call!(api.cufftMakePlanMany64(
                    plan, axes, lengths.as_mut_ptr(), null_mut(), 1, 0, null_mut(), 1, 0, kind, batch as i64, &raw mut bytes,
                ))?;
                raw
            };
            Ok((raw, bytes))
        };
        Ok(Self {
            handle: Handle::new(device, make)?,
            points,
            element: PhantomData,
        })
    }

    /// # Safety
    /// `buffers` are the workspace and then the input and the output, or one that is both. They have the
    /// plan's sizes and types, and those that it writes are exclusive.
    unsafe fn run(call: Call<'_, Raw>, buffers: impl Args, direction: Direction) -> Result<()> {
        let work =
            |&mut Raw(api, plan, ref mut bound): &mut Raw, stream: cudaStream_t, at: &[u64]| {
                let (from, to, alignment) = (at[1], at[at.len() - 1], size_of::<[T; 2]>());
                if !(from | to).is_multiple_of(alignment as u64) {
                    refuse!(
                        InvalidArgument,
                        "cuFFT needs its input and its output aligned to {alignment} bytes"
                    );
                }
                let sign = if direction == Direction::Forward {
                    CUFFT_FORWARD
                } else {
                    CUFFT_INVERSE
                };
                // SAFETY: the caller's promise.
                unsafe {
                    let binding = Some((stream.addr(), at[0]));
                    if bound.take() != binding {
                        call!(api.cufftSetStream(plan, stream))?;
                        call!(api.cufftSetWorkArea(plan, pointer(at[0])))?;
                    }
                    *bound = binding;
                    call!(api.cufftXtExec(plan, pointer(from), pointer(to), sign))
                }
            };
        // SAFETY: the caller's promise.
        unsafe { call.queue(buffers, work) }
    }
}

impl<T: Real> Fft<T> {
    /// Plans `batch` transforms, which lie one after another. The last axis of `shape` varies fastest.
    ///
    /// # Errors
    /// - `InvalidArgument`: a size is zero, or there are not one to three axes.
    /// - `OutOfRange`: the size is more than a buffer or cuFFT takes.
    /// - `Unsupported`: the device is not CUDA's.
    /// - `NoRuntime`: cuFFT was not found.
    pub fn new(device: &Device, shape: &[usize], batch: usize) -> Result<Self> {
        Plan::new(
            device,
            shape,
            batch,
            [cufftType::CUFFT_C2C, cufftType::CUFFT_Z2Z],
        )
        .map(Self)
    }

    /// Queues the transforms of `from`.
    ///
    /// # Errors
    /// - `InvalidArgument`: a buffer has another length than the plan, or is not aligned to a complex number.
    /// - `WrongDevice`: the queue or a buffer is of another device.
    pub fn run<'a>(
        &self,
        queue: &Queue,
        direction: Direction,
        from: impl Into<Slice<'a, [T; 2]>>,
        to: impl Into<SliceMut<'a, [T; 2]>>,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        check_length("from", from.len(), self.0.points)?;
        check_length("to", to.len(), self.0.points)?;
        // SAFETY: both have the plan's size, and a transform of complex numbers leaves its input alone.
        let run = |call: Call<'_, _>, work: &mut Buffer<u8>| unsafe {
            Plan::<T>::run(call, (work, from, to), direction)
        };
        self.0.handle.with(queue, run)
    }

    /// As [`Self::run`], with the results in place of the input.
    pub fn run_in_place<'a>(
        &self,
        queue: &Queue,
        direction: Direction,
        data: impl Into<SliceMut<'a, [T; 2]>>,
    ) -> Result<()> {
        let data = data.into();
        check_length("data", data.len(), self.0.points)?;
        // SAFETY: it has the plan's size.
        let run = |call: Call<'_, _>, work: &mut Buffer<u8>| unsafe {
            Plan::<T>::run(call, (work, data), direction)
        };
        self.0.handle.with(queue, run)
    }
}

impl<T: Real> RealFft<T> {
    /// As [`Fft::new`]. `shape` is that of the real numbers.
    pub fn new(device: &Device, shape: &[usize], batch: usize) -> Result<Self> {
        let forward = Plan::new(
            device,
            shape,
            batch,
            [cufftType::CUFFT_R2C, cufftType::CUFFT_D2Z],
        )?;
        let last = shape[shape.len() - 1];
        Ok(Self {
            inverse: Plan::new(
                device,
                shape,
                batch,
                [cufftType::CUFFT_C2R, cufftType::CUFFT_Z2D],
            )?,
            spectrum: forward.points / last * (last / 2 + 1),
            forward,
        })
    }

    /// The complex numbers in the spectra of the whole batch.
    pub fn spectrum_len(&self) -> usize {
        self.spectrum
    }

    /// Queues the forward transforms.
    ///
    /// # Errors
    /// As for [`Fft::run`].
    pub fn forward<'a>(
        &self,
        queue: &Queue,
        signal: impl Into<Slice<'a, T>>,
        spectrum: impl Into<SliceMut<'a, [T; 2]>>,
    ) -> Result<()> {
        let (signal, spectrum) = (signal.into(), spectrum.into());
        self.check(signal.len(), spectrum.len())?;
        // SAFETY: both have the plan's sizes, and this transform leaves its input alone.
        let run = |call: Call<'_, _>, work: &mut Buffer<u8>| unsafe {
            Plan::<T>::run(call, (work, signal, spectrum), Direction::Forward)
        };
        self.forward.handle.with(queue, run)
    }

    /// Queues the inverse transforms, which are not scaled. cuFFT overwrites `spectrum` as it works.
    ///
    /// # Errors
    /// As for [`Fft::run`].
    pub fn inverse<'a>(
        &self,
        queue: &Queue,
        spectrum: impl Into<SliceMut<'a, [T; 2]>>,
        signal: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (spectrum, signal) = (spectrum.into(), signal.into());
        self.check(signal.len(), spectrum.len())?;
        // SAFETY: both have the plan's sizes, and are exclusive.
        let run = |call: Call<'_, _>, work: &mut Buffer<u8>| unsafe {
            Plan::<T>::run(call, (work, spectrum, signal), Direction::Inverse)
        };
        self.inverse.handle.with(queue, run)
    }

    fn check(&self, signal: usize, spectrum: usize) -> Result<()> {
        check_length("signal", signal, self.forward.points)?;
        check_length("spectrum", spectrum, self.spectrum)
    }
}

impl<T> fmt::Debug for Fft<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Fft of {} points on {}",
            self.0.points,
            self.0.handle.device()
        )
    }
}

impl<T> fmt::Debug for RealFft<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { points, handle, .. } = &self.forward;
        write!(f, "RealFft of {points} points on {}", handle.device())
    }
}
