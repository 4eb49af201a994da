//! cuBLAS.

use std::ffi::c_void;
use std::fmt;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, PoisonError};

use kernarg_core::__internal::check_live;
use kernarg_core::{Buffer, Device, Kernargs, Queue, Result, Slice, SliceMut};

use crate::handle::{Handle, Object, check_length, pointer};
use crate::matrix::Product;
use crate::status::absent;
use crate::sys::cublas::{self, Api, cublasGemmAlgo_t, cublasHandle_t};
use crate::sys::types::cudaStream_t;
use crate::{Float, Gemm, Gemv};

/// What NVIDIA advises from Hopper on. With less, cuBLAS passes over some of its kernels.
pub(crate) const WORKSPACE: usize = 32 << 20;
const ANY_ALGORITHM: cublasGemmAlgo_t = cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;

/// Matrix products by cuBLAS. It holds a workspace of 32 MiB.
#[doc(alias = "cublasHandle_t", alias = "CudaBlas")]
pub struct Blas {
    handle: Handle<Raw>,
    /// Of the latest list of matrices, which a loop is likely to give again.
    table: Mutex<Option<Arc<Table>>>,
}

/// Addresses, and their copy on the device.
struct Table(Vec<u64>, Buffer<u64>);

struct Raw {
    api: &'static Api,
    handle: cublasHandle_t,
    /// The stream and the workspace that it was last given.
    bound: Option<(cudaStream_t, u64)>,
}

// SAFETY: a handle may move between threads, and is used by one at a time.
unsafe impl Send for Raw {}

impl Object for Raw {}

impl Drop for Raw {
    fn drop(&mut self) {
        // SAFETY: the handle is ours, and its work has run.
        let _ = unsafe { self.api.cublasDestroy_v2(self.handle) };
    }
}

impl Raw {
    /// # Safety
    /// Both are live, and the workspace has [`WORKSPACE`] bytes.
    #[inline]
    unsafe fn bind(
        &mut self,
        stream: cudaStream_t,
        workspace: u64,
    ) -> Result<(&'static Api, cublasHandle_t)> {
        let (api, handle) = (self.api, self.handle);
        if self.bound.take() != Some((stream, workspace)) {
            // SAFETY: the caller's promise. Setting the stream resets the workspace, so it comes first.
            unsafe {
                call!(api.cublasSetStream_v2(handle, stream))?;
                call!(api.cublasSetWorkspace_v2(handle, pointer(workspace), WORKSPACE))?;
            }
        }
        self.bound = Some((stream, workspace));
        Ok((api, handle))
    }
}

impl Blas {
    /// Sets cuBLAS up on `device`.
    ///
    /// # Errors
    /// - `Unsupported`: the device is not CUDA's.
    /// - `NoRuntime`: cuBLAS was not found.
    pub fn new(device: &Device) -> Result<Self> {
        let make = || {
            let (api, mut handle) = (cublas::load().map_err(absent)?, null_mut());
            // SAFETY: the call only writes its result.
            unsafe { call!(api.cublasCreate_v2(&raw mut handle)) }?;
            let bound = None;
            Ok((Raw { api, handle, bound }, WORKSPACE))
        };
        Ok(Self {
            handle: Handle::new(device, make)?,
            table: Mutex::default(),
        })
    }

    /// Queues the product, or the batch of them, that `gemm` describes. A buffer may be longer than its
    /// matrices.
    ///
    /// # Errors
    /// - `InvalidArgument`: the shapes do not fit each other or the buffers, or a batch's results overlap.
    /// - `OutOfRange`: a size, a pitch or the batch exceeds `i32::MAX`.
    /// - `WrongDevice`: the queue or a buffer is of another device.
    #[doc(alias = "cublasGemmEx", alias = "cublasGemmStridedBatchedEx")]
    pub fn gemm<'a, T: Float>(
        &self,
        queue: &Queue,
        gemm: &Gemm,
        a: impl Into<Slice<'a, T>>,
        b: impl Into<Slice<'a, T>>,
        c: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        self.multiply(queue, &gemm.product::<T>()?, a.into(), b.into(), c.into())
    }

    fn multiply<T: Float>(
        &self,
        queue: &Queue,
        product: &Product,
        a: Slice<'_, T>,
        b: Slice<'_, T>,
        mut c: SliceMut<'_, T>,
    ) -> Result<()> {
        let (a, b) = (
            a.slice(product.a.within(a.len())?)?,
            b.slice(product.b.within(b.len())?)?,
        );
        let c = c.slice_mut(product.c.within(c.len())?)?;
        let Product {
            k, batch, compute, ..
        } = *product;
        let ([alpha, beta], z) = (product.scale.each_ref().map(|s| s.as_ptr()), &product.c);
        // SAFETY: each buffer holds its matrices, whose sizes and types cuBLAS is given.
        #[rustfmt::skip]
        let work = |raw: &mut Raw, stream, at: &[u64]| unsafe {
            let (api, handle) = raw.bind(stream, at[3])?;
            let ((x, at_x), (y, at_y)) = product.in_order((&product.a, at[0]), (&product.b, at[1]));
            match batch {
                _ if z.len == 0 => Ok(()),
                1 => call!(api.cublasGemmEx(
                    handle, x.operation, y.operation, z.rows, z.columns, k,
                    alpha, pointer(at_x), T::TYPE, x.ld, pointer(at_y), T::TYPE, y.ld,
                    beta, pointer(at[2]), T::TYPE, z.ld, compute, ANY_ALGORITHM,
                )),
                _ => call!(api.cublasGemmStridedBatchedEx(
                    handle, x.operation, y.operation, z.rows, z.columns, k,
                    alpha, pointer(at_x), T::TYPE, x.ld, x.stride, pointer(at_y), T::TYPE, y.ld, y.stride,
                    beta, pointer(at[2]), T::TYPE, z.ld, z.stride, batch, compute, ANY_ALGORITHM,
                )),
            }
        };
        // SAFETY: `work` writes only `c` and the workspace.
        self.handle.with(queue, |call, workspace| unsafe {
            call.queue((a, b, c, workspace), work)
        })
    }

    /// Queues one product for each of the matrices in `c`, which may lie anywhere, as those in `a` and `b` may.
    ///
    /// # Errors
    /// As for [`Self::gemm`], and `InvalidArgument` if the lists differ in length, if `gemm` is itself a batch,
    /// or if a matrix is not aligned as cuBLAS needs: to 16 bytes if `k` is a multiple of 4, and to 4 if of 2.
    #[doc(alias = "cublasGemmBatchedEx")]
    pub fn gemm_batched<T: Float>(
        &self,
        queue: &Queue,
        gemm: &Gemm,
        a: &[Slice<'_, T>],
        b: &[Slice<'_, T>],
        c: &mut [SliceMut<'_, T>],
    ) -> Result<()> {
        let (product, count) = (gemm.product::<T>()?, c.len());
        if product.batch != 1 || a.len() != count || b.len() != count {
            let (a, b, batch) = (a.len(), b.len(), product.batch);
            refuse!(
                InvalidArgument,
                "lists of {a}, {b} and {count} matrices, in batches of {batch}, are not of single products"
            );
        }
        let Ok(batch) = count.try_into() else {
            refuse!(
                OutOfRange,
                "a batch of {count} is above cuBLAS's {}",
                i32::MAX
            );
        };
        let Product { k, compute, .. } = product;
        let alignment = [(4, 16), (2, 4)].into_iter().find(|(of, _)| k % of == 0);
        let alignment = alignment.map_or(1, |(_, bytes)| bytes);
        let mut addresses = Vec::with_capacity(3 * count);
        let lists = [
            (&product.a, a),
            (&product.b, b),
            (&product.c, &Vec::from_iter(c.iter().map(Slice::from))),
        ];
        for (stored, list) in lists {
            for (index, matrix) in list.iter().enumerate() {
                let address = matrix.slice(stored.within(matrix.len())?)?.address()?;
                if !address.is_multiple_of(alignment) {
                    refuse!(
                        InvalidArgument,
                        "with k = {k}, matrix {index} of `{}` must be aligned to {alignment} bytes",
                        stored.name
                    );
                }
                addresses.push(address);
            }
        }
        let table = self.table(queue, addresses)?;

        let ([alpha, beta], z) = (product.scale.each_ref().map(|s| s.as_ptr()), &product.c);
        // SAFETY: the table lists `count` matrices of each kind, which were checked above.
        #[rustfmt::skip]
        let work = |raw: &mut Raw, stream, at: &[u64]| unsafe {
            let (api, handle) = raw.bind(stream, at[0])?;
            let list = |nth: usize| pointer::<*const c_void>(at[1]).wrapping_add(nth * count);
            let ((x, at_x), (y, at_y)) = product.in_order((&product.a, list(0)), (&product.b, list(1)));
            match count == 0 || z.len == 0 {
                true => Ok(()),
                false => call!(api.cublasGemmBatchedEx(
                    handle, x.operation, y.operation, z.rows, z.columns, k,
                    alpha, at_x, T::TYPE, x.ld, at_y, T::TYPE, y.ld,
                    beta, list(2).cast(), T::TYPE, z.ld, batch, compute, ANY_ALGORITHM,
                )),
            }
        };
        self.handle.with(queue, |call, workspace| {
            let mut buffers = Kernargs::new();
            buffers.uses_mut(workspace).uses(&table.1);
            a.iter().for_each(|&matrix| _ = buffers.uses(matrix));
            b.iter().for_each(|&matrix| _ = buffers.uses(matrix));
            c.iter_mut().for_each(|matrix| _ = buffers.uses_mut(matrix));
            // SAFETY: `work` writes only `c` and the workspace.
            unsafe { call.queue(&buffers, work) }
        })
    }

    /// Queues the product of a matrix and a vector. `x` and `y` have exactly their lengths.
    ///
    /// # Errors
    /// As for [`Self::gemm`].
    #[doc(alias = "cublasSgemv", alias = "cublasDgemv")]
    pub fn gemv<'a, T: Float>(
        &self,
        queue: &Queue,
        gemv: &Gemv,
        a: impl Into<Slice<'a, T>>,
        x: impl Into<Slice<'a, T>>,
        y: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (product, a, x, y) = (gemv.0.product::<T>()?, a.into(), x.into(), y.into());
        check_length("x", x.len(), product.b.len)?;
        check_length("y", y.len(), product.c.len)?;
        // There is none for narrow floats, and for a matrix of no columns it would leave `y` unscaled.
        if size_of::<T>() < 4 || product.a.len == 0 {
            return self.multiply(queue, &product, a, x, y);
        }
        let (a, m) = (a.slice(product.a.within(a.len())?)?, &product.a);
        let [alpha, beta] = product.scale.each_ref().map(|scale| scale.as_ptr());
        // SAFETY: the buffers have these sizes, and the function is that of their type.
        let work = |raw: &mut Raw, stream, at: &[u64]| unsafe {
            let (api, handle) = raw.bind(stream, at[3])?;
            #[rustfmt::skip]
            macro_rules! gemv {
                ($function:ident) => { call!(api.$function(
                    handle, m.operation, m.rows, m.columns,
                    alpha.cast(), pointer(at[0]), m.ld, pointer(at[1]), 1, beta.cast(), pointer(at[2]), 1,
                )) };
            }
            match size_of::<T>() {
                4 => gemv!(cublasSgemv_v2),
                _ => gemv!(cublasDgemv_v2),
            }
        };
        // SAFETY: `work` writes only `y` and the workspace.
        self.handle.with(queue, |call, workspace| unsafe {
            call.queue((a, x, y, workspace), work)
        })
    }

    fn table(&self, queue: &Queue, addresses: Vec<u64>) -> Result<Arc<Table>> {
        let upload = |addresses: Vec<u64>| {
            // SAFETY: it is written at once.
            let mut copy = unsafe { queue.uninit(addresses.len()) }?;
            queue.write_async(&addresses, &mut copy)?;
            Ok(Arc::new(Table(addresses, copy)))
        };
        // A graph needs its own, and under another library's capture the upload is refused.
        if check_live(queue, "").is_err() || queue.device() != self.handle.device() {
            return upload(addresses);
        }
        let mut latest = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        match latest.as_ref().filter(|table| table.0 == addresses) {
            Some(table) => Ok(table.clone()),
            None => Ok(latest.insert(upload(addresses)?).clone()),
        }
    }
}

impl fmt::Debug for Blas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Blas").field(self.handle.device()).finish()
    }
}
