//! Descriptors for the tensor memory accelerator of compute capability 9.0 and later.

use bytemuck::Pod;
use kernarg_hal::{Explain, Result, bail};

use super::status::get;
use super::sys::{
    CUtensorMap, CUtensorMapDataType, CUtensorMapFloatOOBfill, CUtensorMapInterleave,
    CUtensorMapL2promotion, CUtensorMapSwizzle,
};
use super::{Arg, DeviceMemory};

/// What a [`TensorMap`]'s elements can be.
pub trait TensorElement: Pod + sealed::DataType {}

mod sealed {
    pub trait DataType {
        const RAW: super::CUtensorMapDataType;
    }
}

macro_rules! elements {
    ($($element:ty => $name:ident),*) => {$(
        impl TensorElement for $element {}
        impl sealed::DataType for $element {
            const RAW: CUtensorMapDataType = CUtensorMapDataType::$name;
        }
    )*};
}

elements!(
    u8 => CU_TENSOR_MAP_DATA_TYPE_UINT8, u16 => CU_TENSOR_MAP_DATA_TYPE_UINT16,
    u32 => CU_TENSOR_MAP_DATA_TYPE_UINT32, i32 => CU_TENSOR_MAP_DATA_TYPE_INT32,
    u64 => CU_TENSOR_MAP_DATA_TYPE_UINT64, i64 => CU_TENSOR_MAP_DATA_TYPE_INT64,
    f32 => CU_TENSOR_MAP_DATA_TYPE_FLOAT32, f64 => CU_TENSOR_MAP_DATA_TYPE_FLOAT64
);
#[cfg(feature = "half")]
elements!(half::f16 => CU_TENSOR_MAP_DATA_TYPE_FLOAT16, half::bf16 => CU_TENSOR_MAP_DATA_TYPE_BFLOAT16);

/// A tensor of `N` axes, from 1 to 5, and the tiles in which it is copied. All sizes count
/// elements, and x comes first.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Tiling<const N: usize> {
    shape: [u64; N],
    tile: [u32; N],
    strides: [u64; N],
    steps: [u32; N],
    swizzle: CUtensorMapSwizzle,
    promotion: CUtensorMapL2promotion,
    fill: CUtensorMapFloatOOBfill,
}

impl<const N: usize> Tiling<N> {
    /// A dense tensor of this `shape`. A tile has up to 256 elements along each axis, and the rows
    /// of both tensor and tile are multiples of 16 bytes.
    pub fn new(shape: [u64; N], tile: [u32; N]) -> Self {
        let stride = |axis| shape[..axis].iter().copied().fold(1, u64::saturating_mul);
        Self {
            shape,
            tile,
            strides: std::array::from_fn(stride),
            steps: [1; N],
            swizzle: CUtensorMapSwizzle::CU_TENSOR_MAP_SWIZZLE_NONE,
            promotion: CUtensorMapL2promotion::CU_TENSOR_MAP_L2_PROMOTION_NONE,
            fill: CUtensorMapFloatOOBfill::CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
        }
    }

    /// Sets the distance between neighbours along each axis. Along x it must be 1.
    pub fn strides(self, strides: [u64; N]) -> Self {
        Self { strides, ..self }
    }

    /// Makes a tile take only every `steps`-th element along each axis but x.
    pub fn steps(self, steps: [u32; N]) -> Self {
        Self { steps, ..self }
    }

    /// Sets how a tile is spread over the banks of shared memory.
    pub fn swizzle(self, swizzle: CUtensorMapSwizzle) -> Self {
        Self { swizzle, ..self }
    }

    /// Sets the size of the requests that fill the L2 cache.
    pub fn l2_promotion(self, promotion: CUtensorMapL2promotion) -> Self {
        Self { promotion, ..self }
    }

    /// Reads floats outside the tensor as NaN, in place of zero.
    pub fn nan_outside(self) -> Self {
        let fill = CUtensorMapFloatOOBfill::CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA;
        Self { fill, ..self }
    }

    /// The index of the last element, unless there is none or it overflows.
    fn last(&self) -> Option<u64> {
        self.shape
            .iter()
            .zip(self.strides)
            .try_fold(0u64, |sum, (size, stride)| {
                sum.checked_add(size.checked_sub(1)?.checked_mul(stride)?)
            })
    }
}

/// A kernel's `const __grid_constant__ CUtensorMap`. It holds an address, and owns nothing.
#[doc(alias = "CUtensorMap")]
#[derive(Clone, Copy, Debug)]
pub struct TensorMap(CUtensorMap);

impl TensorMap {
    /// Describes the tensor that starts at the first element of `memory`.
    #[doc(alias = "cuTensorMapEncodeTiled")]
    pub fn tiled<T: TensorElement, const N: usize>(
        memory: &DeviceMemory<T>,
        tiling: &Tiling<N>,
    ) -> Result<Self> {
        let Tiling {
            shape,
            tile,
            strides,
            steps,
            ..
        } = tiling;
        if N > 5 || strides.first() != Some(&1) {
            bail!(
                InvalidArgument,
                "a tensor has one to five strides, the first 1, not {strides:?}"
            );
        }
        if tiling.last().is_none_or(|last| last >= memory.len() as u64) {
            bail!(
                OutOfRange,
                "a tensor of {shape:?} with strides {strides:?} does not fit in {} elements",
                memory.len()
            );
        }
        let pitches = strides.map(|stride| stride.saturating_mul(size_of::<T>() as u64));
        // SAFETY: each list has `N` entries, and the driver reads one pitch less.
        unsafe {
            get!(
                memory.context().enter()?,
                cuTensorMapEncodeTiled(
                    T::RAW,
                    N as u32,
                    memory.as_raw() as *mut _,
                    shape.as_ptr(),
                    pitches[1..].as_ptr(),
                    tile.as_ptr(),
                    steps.as_ptr(),
                    CUtensorMapInterleave::CU_TENSOR_MAP_INTERLEAVE_NONE,
                    tiling.swizzle,
                    tiling.promotion,
                    tiling.fill,
                )
            )
        }
        .map(Self)
        .map_err(|error| error.context(format_args!("tiles of {tile:?} in a tensor of {shape:?}")))
    }

    /// The driver's form.
    pub fn as_raw(&self) -> &CUtensorMap {
        &self.0
    }

    /// The map as a kernel's argument.
    pub fn arg(&self) -> Arg<'_> {
        Arg::new(&self.0)
    }
}
