//! The types of element that the libraries take.

use kernarg_core::Pod;

use crate::sys::types::cudaDataType;

/// An integer of 8, 32 or 64 bits, or a [`Float`].
pub trait Number: Pod + sealed::Typed {}

/// `f32`, `f64`, and with the feature `half`, `f16` and `bf16`.
pub trait Float: Number {}

/// `f32` or `f64`.
pub trait Real: Float + Into<f64> {}

mod sealed {
    pub trait Typed {
        const TYPE: super::cudaDataType;
    }
}

macro_rules! numbers {
    ($($number:ty: $name:ident $(+ $more:ident)*,)*) => {$(
        impl sealed::Typed for $number {
            const TYPE: cudaDataType = cudaDataType::$name;
        }
        impl Number for $number {}
        $(impl $more for $number {})*
    )*};
}

numbers! {
    i8: CUDA_R_8I,
    u8: CUDA_R_8U,
    i32: CUDA_R_32I,
    u32: CUDA_R_32U,
    i64: CUDA_R_64I,
    u64: CUDA_R_64U,
    f32: CUDA_R_32F + Float + Real,
    f64: CUDA_R_64F + Float + Real,
}

#[cfg(feature = "half")]
numbers! {
    half::f16: CUDA_R_16F + Float,
    half::bf16: CUDA_R_16BF + Float,
}

pub(crate) const fn is_double<T: Float>() -> bool {
    size_of::<T>() == 8
}
