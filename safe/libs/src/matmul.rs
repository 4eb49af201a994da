//! cuBLASLt: a product that is planned once, with an epilogue.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ptr::{from_ref, null_mut};

use kernarg_core::{Device, Queue, Result, Slice, SliceMut};

use crate::blas::WORKSPACE;
use crate::element::is_double;
use crate::handle::{Handle, Object, check_length, pointer};
use crate::matrix::Product;
use crate::status::absent;
use crate::sys::cublas::cublasStatus_t;
use crate::sys::cublaslt::{
    self, Api, cublasLtEpilogue_t as Fused, cublasLtHandle_t, cublasLtMatmulAlgo_t,
    cublasLtMatmulDesc_t, cublasLtMatmulDescAttributes_t as Setting,
    cublasLtMatmulHeuristicResult_t, cublasLtMatmulPreference_t,
    cublasLtMatmulPreferenceAttributes_t as Wish, cublasLtMatrixLayout_t,
    cublasLtMatrixLayoutAttribute_t as Trait,
};
use crate::sys::types::cudaDataType;
use crate::{Float, Gemm};

/// The most that an algorithm asks for.
const BEST_ALIGNMENT: u32 = 256;

/// Sets an attribute of a descriptor to a value of the type that it takes.
macro_rules! set {
    ($api:ident.$function:ident($descriptor:expr, $attribute:expr, $value:expr)) => {{
        let value = $value;
        call!($api.$function(
            $descriptor,
            $attribute,
            from_ref(&value).cast(),
            size_of_val(&value)
        ))
    }};
}

/// A function that is applied to each element of a product.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Activation {
    /// `max(x, 0)`.
    Relu,
    /// GELU, in its approximation by `tanh`.
    Gelu,
}

/// What happens to a product before it is stored: first a bias is added, and then an activation applied.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Epilogue {
    bias: bool,
    activation: Option<Activation>,
}

impl Epilogue {
    /// Nothing.
    pub const fn new() -> Self {
        Self {
            bias: false,
            activation: None,
        }
    }

    /// Adds one vector to each stored line of the result: to each row if `c` is row-major, as in a linear
    /// layer, and otherwise to each column.
    #[must_use]
    pub const fn bias(self) -> Self {
        Self { bias: true, ..self }
    }

    /// Applies `activation` last.
    #[must_use]
    pub const fn activation(self, activation: Activation) -> Self {
        Self {
            activation: Some(activation),
            ..self
        }
    }

    fn fused(self) -> Fused {
        match (self.bias, self.activation) {
            (false, None) => Fused::CUBLASLT_EPILOGUE_DEFAULT,
            (false, Some(Activation::Relu)) => Fused::CUBLASLT_EPILOGUE_RELU,
            (false, Some(Activation::Gelu)) => Fused::CUBLASLT_EPILOGUE_GELU,
            (true, None) => Fused::CUBLASLT_EPILOGUE_BIAS,
            (true, Some(Activation::Relu)) => Fused::CUBLASLT_EPILOGUE_RELU_BIAS,
            (true, Some(Activation::Gelu)) => Fused::CUBLASLT_EPILOGUE_GELU_BIAS,
        }
    }
}

/// A product of one shape with an [`Epilogue`], for which cuBLASLt has chosen a kernel.
///
/// ```no_run
/// # use kernarg_cuda_libs::{Activation, Epilogue, Gemm, Matmul};
/// # let device = kernarg::Device::best()?;
/// # let queue = device.queue()?;
/// # let (x, weights, bias, mut y) = (queue.zeros(0)?, queue.zeros(0)?, queue.zeros(0)?, queue.zeros(0)?);
/// let epilogue = Epilogue::new().bias().activation(Activation::Gelu);
/// let layer = Matmul::<f32>::new(&device, &Gemm::row_major(16, 3072, 768), epilogue)?;
/// layer.run_with_bias(&queue, &x, &weights, &bias, &mut y)?;
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "cublasLtMatmul")]
pub struct Matmul<T> {
    handle: Handle<Raw>,
    product: Product,
    epilogue: Epilogue,
    element: PhantomData<fn() -> T>,
}

/// Each descriptor is null until it has been made.
struct Raw {
    api: &'static Api,
    handle: cublasLtHandle_t,
    operation: cublasLtMatmulDesc_t,
    /// The two factors in cuBLAS's order, and the result.
    layouts: [cublasLtMatrixLayout_t; 3],
    preference: cublasLtMatmulPreference_t,
    workspace: usize,
    /// By the alignment of the buffers.
    algorithms: BTreeMap<u32, cublasLtMatmulAlgo_t>,
}

// SAFETY: all of these may move between threads, and are used by one at a time.
unsafe impl Send for Raw {}

impl Object for Raw {}

impl Drop for Raw {
    fn drop(&mut self) {
        let api = self.api;
        // SAFETY: each is ours if it is not null, and the work has run.
        unsafe {
            for layout in self.layouts.into_iter().filter(|layout| !layout.is_null()) {
                api.cublasLtMatrixLayoutDestroy(layout);
            }
            (!self.preference.is_null())
                .then(|| api.cublasLtMatmulPreferenceDestroy(self.preference));
            (!self.operation.is_null()).then(|| api.cublasLtMatmulDescDestroy(self.operation));
            (!self.handle.is_null()).then(|| api.cublasLtDestroy(self.handle));
        }
    }
}

impl Raw {
    fn new<T: Float>(product: &Product, epilogue: Epilogue) -> Result<Self> {
        let api = cublaslt::load().map_err(absent)?;
        let mut raw = Self {
            api,
            handle: null_mut(),
            operation: null_mut(),
            layouts: [null_mut(); 3],
            preference: null_mut(),
            workspace: WORKSPACE,
            algorithms: BTreeMap::new(),
        };
        let (x, y) = product.in_order(&product.a, &product.b);
        let factors = if is_double::<T>() {
            T::TYPE
        } else {
            cudaDataType::CUDA_R_32F
        };
        // SAFETY: each descriptor is used after it is made, and each value has its attribute's type.
        #[rustfmt::skip]
        unsafe {
            call!(api.cublasLtCreate(&raw mut raw.handle))?;
            call!(api.cublasLtMatmulPreferenceCreate(&raw mut raw.preference))?;
            call!(api.cublasLtMatmulDescCreate(&raw mut raw.operation, product.compute, factors))?;
            set!(api.cublasLtMatmulDescSetAttribute(raw.operation, Setting::CUBLASLT_MATMUL_DESC_TRANSA, x.operation))?;
            set!(api.cublasLtMatmulDescSetAttribute(raw.operation, Setting::CUBLASLT_MATMUL_DESC_TRANSB, y.operation))?;
            set!(api.cublasLtMatmulDescSetAttribute(raw.operation, Setting::CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue.fused()))?;
            for (layout, stored) in raw.layouts.iter_mut().zip([x, y, &product.c]) {
                let (rows, columns) = (stored.rows as u64, stored.columns as u64);
                call!(api.cublasLtMatrixLayoutCreate(layout, T::TYPE, rows, columns, stored.ld.into()))?;
                if product.batch > 1 {
                    set!(api.cublasLtMatrixLayoutSetAttribute(*layout, Trait::CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, product.batch))?;
                    set!(api.cublasLtMatrixLayoutSetAttribute(*layout, Trait::CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, stored.stride))?;
                }
            }
        };
        // Buffers that are less aligned get no more workspace than those that are best aligned need.
        raw.workspace = raw.search(BEST_ALIGNMENT)?.workspaceSize;
        Ok(raw)
    }

    /// The best algorithm for buffers that are aligned to `alignment` bytes.
    #[cold]
    fn search(&mut self, alignment: u32) -> Result<cublasLtMatmulHeuristicResult_t> {
        let (api, [x, y, z], wishes) = (self.api, self.layouts, self.preference);
        let (mut best, mut count) = (cublasLtMatmulHeuristicResult_t::default(), 0);
        // SAFETY: the descriptors are live, each value has its attribute's type, and there is room for one result.
        #[rustfmt::skip]
        let status = unsafe {
            set!(api.cublasLtMatmulPreferenceSetAttribute(wishes, Wish::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, self.workspace as u64))?;
            for wish in [
                Wish::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, Wish::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
                Wish::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, Wish::CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
            ] {
                set!(api.cublasLtMatmulPreferenceSetAttribute(wishes, wish, alignment))?;
            }
            api.cublasLtMatmulAlgoGetHeuristic(self.handle, self.operation, x, y, z, z, wishes, 1, &raw mut best, &raw mut count)
        };
        if status != cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED {
            crate::status::check("cublasLtMatmulAlgoGetHeuristic", status)?;
        }
        if count == 0 {
            refuse!(
                Unsupported,
                "cuBLASLt has no kernel for this type, shape and epilogue, on buffers aligned to {alignment} bytes"
            );
        }
        self.algorithms.insert(alignment, best.algo);
        Ok(best)
    }
}

impl<T: Float> Matmul<T> {
    /// Plans the product that `gemm` describes, followed by `epilogue`.
    ///
    /// # Errors
    /// - `InvalidArgument`, `OutOfRange`: as for [`Blas::gemm`](crate::Blas::gemm), or a size is zero.
    /// - `Unsupported`: cuBLASLt has no kernel for it, or the device is not CUDA's.
    /// - `NoRuntime`: cuBLASLt was not found.
    pub fn new(device: &Device, gemm: &Gemm, epilogue: Epilogue) -> Result<Self> {
        let product = gemm.product::<T>()?;
        if product.k == 0 || product.c.len == 0 {
            refuse!(
                InvalidArgument,
                "cuBLASLt cannot plan a product that has a size of zero"
            );
        }
        let make = || {
            let raw = Raw::new::<T>(&product, epilogue)?;
            let bytes = raw.workspace;
            Ok((raw, bytes))
        };
        Ok(Self {
            handle: Handle::new(device, make)?,
            product,
            epilogue,
            element: PhantomData,
        })
    }

    /// Queues a product whose epilogue has no bias.
    ///
    /// # Errors
    /// - `InvalidArgument`: a buffer is too short, or the epilogue has a bias.
    /// - `Unsupported`: there is no kernel for slices as little aligned as these.
    /// - `WrongDevice`: the queue or a buffer is of another device.
    pub fn run<'a>(
        &self,
        queue: &Queue,
        a: impl Into<Slice<'a, T>>,
        b: impl Into<Slice<'a, T>>,
        c: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let a = a.into();
        self.run_with_bias(queue, a, b, a.slice(..0)?, c)
    }

    /// As [`Self::run`], with the bias, which is as long as a stored line of `c`.
    pub fn run_with_bias<'a>(
        &self,
        queue: &Queue,
        a: impl Into<Slice<'a, T>>,
        b: impl Into<Slice<'a, T>>,
        bias: impl Into<Slice<'a, T>>,
        c: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (product, a, b, bias, mut c) =
            (&self.product, a.into(), b.into(), bias.into(), c.into());
        let line = product.c.rows as usize;
        check_length(
            "bias",
            bias.len(),
            if self.epilogue.bias { line } else { 0 },
        )?;
        let (a, b) = (
            a.slice(product.a.within(a.len())?)?,
            b.slice(product.b.within(b.len())?)?,
        );
        let c = c.slice_mut(product.c.within(c.len())?)?;
        let [alpha, beta] = product.scale.each_ref().map(|scale| scale.as_ptr());
        // SAFETY: each buffer holds what its descriptor says, and is as aligned as the algorithm needs.
        #[rustfmt::skip]
        let work = |raw: &mut Raw, stream, at: &[u64]| unsafe {
            let (api, [x, y, z]) = (raw.api, raw.layouts);
            if self.epilogue.bias {
                set!(api.cublasLtMatmulDescSetAttribute(raw.operation, Setting::CUBLASLT_MATMUL_DESC_BIAS_POINTER, at[2]))?;
            }
            let alignment = 1 << at[..4].iter().fold(u64::from(BEST_ALIGNMENT), |all, at| all | at).trailing_zeros();
            let algorithm = match raw.algorithms.get(&alignment) {
                Some(&known) => known,
                None => raw.search(alignment)?.algo,
            };
            let (at_x, at_y) = product.in_order(at[0], at[1]);
            call!(api.cublasLtMatmul(
                raw.handle, raw.operation, alpha, pointer(at_x), x, pointer(at_y), y,
                beta, pointer(at[3]), z, pointer(at[3]), z, &algorithm, pointer(at[4]), raw.workspace, stream,
            ))
        };
        // SAFETY: `work` writes only `c` and the workspace.
        (self.handle).with(queue, |call, workspace| unsafe {
            call.queue((a, b, bias, c, workspace), work)
        })
    }
}

impl<T> fmt::Debug for Matmul<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matmul")
            .field("device", self.handle.device())
            .field("epilogue", &self.epilogue)
            .finish_non_exhaustive()
    }
}
