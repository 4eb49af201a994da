//! cuFFT, cuRAND and NCCL.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::Duration;

use kernarg_cuda_libs::sys::cufft::{self, CUFFT_FORWARD, cufftType};
use kernarg_cuda_libs::sys::curand::{self, curandRngType_t};
use kernarg_cuda_libs::sys::nccl::{self, ncclDataType_t, ncclRedOp_t, ncclUniqueId};
use kernarg_cuda_libs::{Communicator, Direction, Fft, GroupId, Random, RealFft, Reduction};

use super::{Bench, at, ok, random};
use crate::report::{Result, size_name};

pub(super) fn run(bench: &mut Bench<'_>) -> Result {
    for (batch, calls) in [(1, 500), (4096, 20)] {
        transforms(bench, 4096, batch, calls)?;
    }
    let sizes = [(1 << 10, 500), (1 << 26, 10)];
    sizes
        .into_iter()
        .try_for_each(|(len, calls)| numbers(bench, len, calls))?;
    all_reduce(bench, sizes)
}

fn transforms(bench: &mut Bench<'_>, points: usize, batch: usize, calls: usize) -> Result {
    let (api, device) = (cufft::load()?, &bench.cuda.device);
    let input = random(&bench.queue, 2 * points * batch, |x| x)?;
    let (complex, real) = (
        Fft::new(device, &[points], batch)?,
        RealFft::new(device, &[points], batch)?,
    );
    for (name, kind, len) in [
        ("complex", cufftType::CUFFT_C2C, points * batch),
        ("real", cufftType::CUFFT_R2C, real.spectrum_len()),
    ] {
        let (mut plan, from, is_real) = (0, at(&input)?, kind == cufftType::CUFFT_R2C);
        // SAFETY: the stream outlives the plan.
        unsafe {
            ok(api.cufftPlan1d(&raw mut plan, points as i32, kind, batch as i32))?;
            ok(api.cufftSetStream(plan, bench.stream.as_raw()))?;
        }
        let by_hand = |to: *mut c_void| {
            // SAFETY: the buffers have the plan's sizes.
            ok(unsafe {
                match is_real {
                    true => api.cufftExecR2C(plan, from.cast(), to.cast()),
                    false => api.cufftExecC2C(plan, from.cast(), to.cast(), CUFFT_FORWARD),
                }
            })
        };
        let (work, output) = (
            format!("FFT, {name}, {batch} of {points}"),
            bench.queue.zeros(len)?,
        );
        bench.compare((&work, calls), output, by_hand, |queue, to| match is_real {
            true => real.forward(queue, input.slice(..points * batch)?, to),
            false => complex.run(queue, Direction::Forward, input.cast()?, to),
        })?;
        // SAFETY: it is idle, and not used again.
        ok(unsafe { api.cufftDestroy(plan) })?;
    }
    Ok(())
}

fn numbers(bench: &mut Bench<'_>, len: usize, calls: usize) -> Result {
    let (api, mut raw, safe) = (
        curand::load()?,
        null_mut(),
        Random::new(&bench.cuda.device, 0)?,
    );
    // SAFETY: the stream outlives the generator.
    unsafe {
        ok(api.curandCreateGenerator(
            &raw mut raw,
            curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10,
        ))?;
        ok(api.curandSetStream(raw, bench.stream.as_raw()))?;
    }
    for (name, is_normal) in [("uniform", false), ("normal", true)] {
        let by_hand = |to: *mut c_void| {
            // SAFETY: the buffer has that many floats.
            ok(unsafe {
                match is_normal {
                    true => api.curandGenerateNormal(raw, to.cast(), len, 0.0, 1.0),
                    false => api.curandGenerateUniform(raw, to.cast(), len),
                }
            })
        };
        let (work, output) = (
            format!("{name} numbers, {}", size_name(4 * len)),
            bench.queue.zeros(len)?,
        );
        bench.compare(
            (&work, calls),
            output,
            by_hand,
            |queue, to| match is_normal {
                true => safe.normal(queue, 0f32, 1.0, to),
                false => safe.uniform(queue, to),
            },
        )?;
    }
    // SAFETY: it is idle, and not used again.
    ok(unsafe { api.curandDestroyGenerator(raw) })
}

/// With one rank, which leaves NCCL only a copy to make, so that the host's cost shows the most.
fn all_reduce(bench: &mut Bench<'_>, sizes: [(usize, usize); 2]) -> Result {
    let (api, mut id, mut raw) = (nccl::load()?, ncclUniqueId::default(), null_mut());
    // SAFETY: each group has one rank.
    let safe = unsafe {
        ok(api.ncclGetUniqueId(&raw mut id))?;
        ok(api.ncclCommInitRank(&raw mut raw, 1, id, 0))?;
        Communicator::join(
            &bench.cuda.device,
            &GroupId::new()?,
            0,
            1,
            Duration::from_secs(60),
        )?
    };
    for (len, calls) in sizes {
        let input = random(&bench.queue, len, |x| x)?;
        let (from, stream, sum) = (at(&input)?, bench.stream.as_raw(), ncclRedOp_t::ncclSum);
        let by_hand = |to| {
            // SAFETY: both buffers have that many floats.
            ok(unsafe {
                api.ncclAllReduce(from, to, len, ncclDataType_t::ncclFloat, sum, raw, stream)
            })
        };
        let (work, output) = (
            format!("all-reduce on one rank, {}", size_name(4 * len)),
            bench.queue.zeros(len)?,
        );
        bench.compare((&work, calls), output, by_hand, |queue, to| {
            safe.all_reduce(queue, Reduction::Sum, &input, to)
        })?;
    }
    // SAFETY: it is idle, and not used again.
    ok(unsafe { api.ncclCommDestroy(raw) })
}
