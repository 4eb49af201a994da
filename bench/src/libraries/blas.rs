//! cuBLAS and cuBLASLt. The raw calls have a workspace of the same size, and plan once as well.

use std::ffi::c_void;
use std::ptr::{from_ref, null_mut};

use half::{bf16, f16};
use kernarg::{Slice, SliceMut};
use kernarg_cuda_libs::sys::cublas::{cublasComputeType_t as Compute, cublasOperation_t as Op, *};
use kernarg_cuda_libs::sys::cublaslt::{self, cublasLtMatmulDescAttributes_t as Setting, *};
use kernarg_cuda_libs::sys::{cublas, types::cudaDataType as Type};
use kernarg_cuda_libs::{Activation, Blas, Epilogue, Float, Gemm, Gemv, Matmul, Matrix};

use super::{Bench, at, ok, random};
use crate::report::Result;

const WORKSPACE: usize = 32 << 20;
const N: Op = Op::CUBLAS_OP_N;
const ANY: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;

struct Both {
    api: &'static cublas::Api,
    raw: cublasHandle_t,
    safe: Blas,
}

pub(super) fn run(bench: &mut Bench<'_>) -> Result {
    let (api, mut raw) = (cublas::load()?, null_mut());
    let workspace = bench.queue.zeros::<u8>(WORKSPACE)?;
    // SAFETY: the stream and the workspace outlive the handle.
    unsafe {
        ok(api.cublasCreate_v2(&raw mut raw))?;
        ok(api.cublasSetStream_v2(raw, bench.stream.as_raw()))?;
        ok(api.cublasSetWorkspace_v2(raw, at(&workspace)?, WORKSPACE))?;
    }
    let safe = Blas::new(&bench.cuda.device)?;
    let both = Both { api, raw, safe };
    for (side, batch, calls) in [(64, 1, 500), (1024, 1, 50), (4096, 1, 3), (128, 96, 100)] {
        let size = (side, batch, calls);
        gemm(bench, &both, size, ("f16", Type::CUDA_R_16F), f16::from_f32)?;
        gemm(
            bench,
            &both,
            size,
            ("bf16", Type::CUDA_R_16BF),
            bf16::from_f32,
        )?;
        gemm(bench, &both, size, ("f32", Type::CUDA_R_32F), |x| x)?;
        gemm(bench, &both, size, ("f64", Type::CUDA_R_64F), f64::from)?;
    }
    lists(bench, &both, 512, 16)?;
    for (side, calls) in [(256, 500), (8192, 20)] {
        gemv(bench, &both, side, calls)?;
    }
    for (rows, calls) in [(16, 500), (4096, 20)] {
        fused(bench, at(&workspace)?, rows, calls)?;
    }
    // SAFETY: it is idle, and not used again.
    ok(unsafe { api.cublasDestroy_v2(raw) })
}

#[rustfmt::skip]
fn gemm<T: Float>(
    bench: &mut Bench<'_>,
    Both { api, raw, safe }: &Both,
    (side, batch, calls): (usize, usize, usize),
    (name, ty): (&str, Type),
    convert: fn(f32) -> T,
) -> Result {
    let (len, n) = (side * side * batch, side as i32);
    let (a, b) = (random(&bench.queue, len, convert)?, random(&bench.queue, len + 1, convert)?);
    let (x, y, stride) = (at(&b)?, at(&a)?, i64::from(n * n));
    let (one, zero, compute): (*const c_void, *const c_void, _) = match size_of::<T>() {
        8 => (from_ref(&1f64).cast(), from_ref(&0f64).cast(), Compute::CUBLAS_COMPUTE_64F),
        _ => (from_ref(&1f32).cast(), from_ref(&0f32).cast(), Compute::CUBLAS_COMPUTE_32F),
    };
    // SAFETY: each buffer has `batch` matrices of this type and side.
    let by_hand = |c| ok(unsafe { match batch {
        1 => api.cublasGemmEx(*raw, N, N, n, n, n, one, x, ty, n, y, ty, n, zero, c, ty, n, compute, ANY),
        _ => api.cublasGemmStridedBatchedEx(
            *raw, N, N, n, n, n, one, x, ty, n, stride, y, ty, n, stride, zero, c, ty, n, stride, batch as i32, compute, ANY,
        ),
    }});
    let (work, gemm) = (format!("GEMM, {name}, {batch} of {side}³"), Gemm::row_major(side, side, side).batch(batch));
    let output = bench.queue.zeros(len)?;
    bench.compare((&work, calls), output, by_hand, |queue, c| safe.gemm(queue, &gemm, &a, &b, c))
}

/// The raw call is given a table of addresses that is already on the device.
#[rustfmt::skip]
fn lists(bench: &mut Bench<'_>, Both { api, raw, safe }: &Both, side: usize, count: usize) -> Result {
    let (each, n, ty) = (side * side, side as i32, Type::CUDA_R_32F);
    let (a, c) = (random(&bench.queue, each * count, |x| x)?, bench.queue.zeros::<f32>(each * count)?);
    let starts = |first: u64| (0..count).map(move |nth| first + (4 * each * nth) as u64);
    let table = bench.queue.upload(&Vec::from_iter(starts(a.address()?).chain(starts(c.address()?))))?;
    let (x, z) = (at(&table)?.cast(), at(&table)?.cast::<*mut c_void>().wrapping_add(count));
    let (one, zero) = (from_ref(&1f32).cast(), from_ref(&0f32).cast());
    // SAFETY: the table lists `count` matrices of this side in each buffer.
    let by_hand = |_| ok(unsafe {
        api.cublasGemmBatchedEx(*raw, N, N, n, n, n, one, x, ty, n, x, ty, n, zero, z, ty, n, count as i32, Compute::CUBLAS_COMPUTE_32F, ANY)
    });
    let a: Vec<Slice<'_, f32>> = (0..count).map(|nth| a.slice(nth * each..)).collect::<kernarg::Result<_>>()?;
    bench.compare((&format!("GEMM, f32, a list of {count} of {side}³"), 30), c, by_hand, |queue, c| {
        let (mut rest, mut parts) = (c.as_mut_slice(), Vec::<SliceMut<'_, f32>>::new());
        for _ in 0..count {
            let (part, tail) = rest.split_at(each)?;
            parts.push(part);
            rest = tail;
        }
        safe.gemm_batched(queue, &Gemm::row_major(side, side, side), &a, &a, &mut parts)
    })
}

fn gemv(
    bench: &mut Bench<'_>,
    Both { api, raw, safe }: &Both,
    side: usize,
    calls: usize,
) -> Result {
    let (a, x) = (
        random(&bench.queue, side * side, |x| x)?,
        random(&bench.queue, side, |x| x)?,
    );
    let (n, at_a, at_x) = (side as i32, at(&a)?.cast(), at(&x)?.cast());
    let by_hand = |y: *mut c_void| {
        // SAFETY: the buffers have these sizes.
        ok(unsafe {
            api.cublasSgemv_v2(
                *raw,
                Op::CUBLAS_OP_T,
                n,
                n,
                &1.0,
                at_a,
                n,
                at_x,
                1,
                &0.0,
                y.cast(),
                1,
            )
        })
    };
    let (gemv, output) = (
        Gemv::new(Matrix::row_major(side, side)),
        bench.queue.zeros(side)?,
    );
    let work = format!("GEMV, f32, {side}²");
    bench.compare((&work, calls), output, by_hand, |queue, y| {
        safe.gemv(queue, &gemv, &a, &x, y)
    })
}

/// A layer of GPT-2's, with its bias and its GELU.
#[rustfmt::skip]
fn fused(bench: &mut Bench<'_>, workspace: *mut c_void, m: usize, calls: usize) -> Result {
    let (n, k, ty, api) = (3072, 768, Type::CUDA_R_16F, cublaslt::load()?);
    let [a, b, bias] = [m * k, k * n, n].map(|len| random(&bench.queue, len, f16::from_f32));
    let (a, b, bias) = (a?, b?, bias?);
    let (at_a, at_b, at_bias, stream) = (at(&a)?, at(&b)?, at(&bias)?, bench.stream.as_raw());
    let (mut handle, mut operation, mut wishes, mut layouts) = (null_mut(), null_mut(), null_mut(), [null_mut(); 3]);
    let (mut best, epilogue) = (cublasLtMatmulHeuristicResult_t::default(), cublasLtEpilogue_t::CUBLASLT_EPILOGUE_GELU_BIAS);
    // SAFETY: each descriptor is used after it is made, and each value has its attribute's type.
    unsafe {
        ok(api.cublasLtCreate(&raw mut handle))?;
        ok(api.cublasLtMatmulDescCreate(&raw mut operation, Compute::CUBLAS_COMPUTE_32F, Type::CUDA_R_32F))?;
        ok(api.cublasLtMatmulDescSetAttribute(operation, Setting::CUBLASLT_MATMUL_DESC_EPILOGUE, from_ref(&epilogue).cast(), 4))?;
        ok(api.cublasLtMatmulDescSetAttribute(operation, Setting::CUBLASLT_MATMUL_DESC_BIAS_POINTER, from_ref(&at_bias).cast(), 8))?;
        for (layout, [rows, columns]) in layouts.iter_mut().zip([[n, k], [k, m], [n, m]]) {
            ok(api.cublasLtMatrixLayoutCreate(layout, ty, rows as u64, columns as u64, rows as i64))?;
        }
        ok(api.cublasLtMatmulPreferenceCreate(&raw mut wishes))?;
        let most = cublasLtMatmulPreferenceAttributes_t::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
        ok(api.cublasLtMatmulPreferenceSetAttribute(wishes, most, from_ref(&WORKSPACE).cast(), 8))?;
        let [x, y, z] = layouts;
        ok(api.cublasLtMatmulAlgoGetHeuristic(handle, operation, x, y, z, z, wishes, 1, &raw mut best, &mut 0))?;
    }
    let ([x, y, z], one, zero) = (layouts, from_ref(&1f32).cast(), from_ref(&0f32).cast());
    // SAFETY: the buffers are as the descriptors say.
    let by_hand = |c: *mut c_void| ok(unsafe {
        api.cublasLtMatmul(handle, operation, one, at_b, x, at_a, y, zero, c, z, c, z, &best.algo, workspace, WORKSPACE, stream)
    });
    let epilogue = Epilogue::new().bias().activation(Activation::Gelu);
    let plan = Matmul::new(&bench.cuda.device, &Gemm::row_major(m, n, k), epilogue)?;
    let (work, output) = (format!("bias and GELU, f16, {m} × {n} × {k}"), bench.queue.zeros(m * n)?);
    bench.compare((&work, calls), output, by_hand, |queue, c| plan.run_with_bias(queue, &a, &b, &bias, c))?;
    // SAFETY: all are idle, and not used again.
    unsafe {
        layouts.into_iter().try_for_each(|layout| ok(api.cublasLtMatrixLayoutDestroy(layout)))?;
        ok(api.cublasLtMatmulPreferenceDestroy(wishes))?;
        ok(api.cublasLtMatmulDescDestroy(operation))?;
        ok(api.cublasLtDestroy(handle))
    }
}
