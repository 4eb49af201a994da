// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectors32_t>
pub type curandDirectionVectors32_t = [c_uint; 32];
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectors64_t>
pub type curandDirectionVectors64_t = [c_ulonglong; 64];
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerator_st>
#[repr(C)] #[derive(Debug)] pub struct curandGenerator_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerator_t>
pub type curandGenerator_t = *mut curandGenerator_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistribution_st>
pub type curandDistribution_st = f64;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistribution_t>
pub type curandDistribution_t = *mut curandDistribution_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionShift_st>
#[repr(C)] #[derive(Debug)] pub struct curandDistributionShift_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionShift_t>
pub type curandDistributionShift_t = *mut curandDistributionShift_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionM2Shift_st>
#[repr(C)] #[derive(Debug)] pub struct curandDistributionM2Shift_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDistributionM2Shift_t>
pub type curandDistributionM2Shift_t = *mut curandDistributionM2Shift_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2_st>
#[repr(C)] #[derive(Debug)] pub struct curandHistogramM2_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2_t>
pub type curandHistogramM2_t = *mut curandHistogramM2_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2K_st>
pub type curandHistogramM2K_st = c_uint;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2K_t>
pub type curandHistogramM2K_t = *mut curandHistogramM2K_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2V_st>
pub type curandHistogramM2V_st = curandDistribution_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandHistogramM2V_t>
pub type curandHistogramM2V_t = *mut curandHistogramM2V_st;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDiscreteDistribution_st>
#[repr(C)] #[derive(Debug)] pub struct curandDiscreteDistribution_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDiscreteDistribution_t>
pub type curandDiscreteDistribution_t = *mut curandDiscreteDistribution_st;

/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=CURAND_VER_MAJOR>
pub const CURAND_VER_MAJOR: c_int = 10;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=CURAND_VER_MINOR>
pub const CURAND_VER_MINOR: c_int = 4;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=CURAND_VER_PATCH>
pub const CURAND_VER_PATCH: c_int = 2;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=CURAND_VER_BUILD>
pub const CURAND_VER_BUILD: c_int = 51;
/// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=CURAND_VERSION>
pub const CURAND_VERSION: c_int = 0x28a2;

c_enum! {
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandStatus_t>
    pub struct curandStatus_t(u32) {
        CURAND_STATUS_SUCCESS = 0,
        CURAND_STATUS_VERSION_MISMATCH = 100,
        CURAND_STATUS_NOT_INITIALIZED = 101,
        CURAND_STATUS_ALLOCATION_FAILED = 102,
        CURAND_STATUS_TYPE_ERROR = 103,
        CURAND_STATUS_OUT_OF_RANGE = 104,
        CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
        CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
        CURAND_STATUS_LAUNCH_FAILURE = 201,
        CURAND_STATUS_PREEXISTING_FAILURE = 202,
        CURAND_STATUS_INITIALIZATION_FAILED = 203,
        CURAND_STATUS_ARCH_MISMATCH = 204,
        CURAND_STATUS_INTERNAL_ERROR = 999,
        /// Not in the header: what a function gives that the library lacks.
        CURAND_STATUS_NOT_SUPPORTED = 0x7fff0000,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandRngType_t>
    pub struct curandRngType_t(u32) {
        CURAND_RNG_TEST = 0,
        CURAND_RNG_PSEUDO_DEFAULT = 100,
        CURAND_RNG_PSEUDO_XORWOW = 101,
        CURAND_RNG_PSEUDO_MRG32K3A = 121,
        CURAND_RNG_PSEUDO_MTGP32 = 141,
        CURAND_RNG_PSEUDO_MT19937 = 142,
        CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
        CURAND_RNG_QUASI_DEFAULT = 200,
        CURAND_RNG_QUASI_SOBOL32 = 201,
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
        CURAND_RNG_QUASI_SOBOL64 = 203,
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandOrdering_t>
    pub struct curandOrdering_t(u32) {
        CURAND_ORDERING_PSEUDO_BEST = 100,
        CURAND_ORDERING_PSEUDO_DEFAULT = 101,
        CURAND_ORDERING_PSEUDO_SEEDED = 102,
        CURAND_ORDERING_PSEUDO_LEGACY = 103,
        CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
        CURAND_ORDERING_QUASI_DEFAULT = 201,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDirectionVectorSet_t>
    pub struct curandDirectionVectorSet_t(u32) {
        CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
        CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
        CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
        CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandMethod_t>
    pub struct curandMethod_t(u32) {
        CURAND_CHOOSE_BEST = 0,
        CURAND_ITR = 1,
        CURAND_KNUTH = 2,
        CURAND_HITR = 3,
        CURAND_M1 = 4,
        CURAND_M2 = 5,
        CURAND_BINARY_SEARCH = 6,
        CURAND_DISCRETE_GAUSS = 7,
        CURAND_REJECTION = 8,
        CURAND_DEVICE_API = 9,
        CURAND_FAST_REJECTION = 10,
        CURAND_3RD = 11,
        CURAND_DEFINITION = 12,
        CURAND_POISSON = 13,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreateGenerator>
    fn curandCreateGenerator(
        generator: *mut curandGenerator_t, rng_type: curandRngType_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreateGeneratorHost>
    fn curandCreateGeneratorHost(
        generator: *mut curandGenerator_t, rng_type: curandRngType_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandCreatePoissonDistribution>
    fn curandCreatePoissonDistribution(
        lambda: f64, discrete_distribution: *mut curandDiscreteDistribution_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDestroyDistribution>
    fn curandDestroyDistribution(
        discrete_distribution: curandDiscreteDistribution_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandDestroyGenerator>
    fn curandDestroyGenerator(generator: curandGenerator_t) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerate>
    fn curandGenerate(
        generator: curandGenerator_t, outputPtr: *mut c_uint, num: usize,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateBinomial>
    fn curandGenerateBinomial(
        generator: curandGenerator_t, outputPtr: *mut c_uint, num: usize, n: c_uint, p: f64,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateBinomialMethod>
    fn curandGenerateBinomialMethod(
        generator: curandGenerator_t, outputPtr: *mut c_uint, num: usize, n: c_uint, p: f64,
        method: curandMethod_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLogNormal>
    fn curandGenerateLogNormal(
        generator: curandGenerator_t, outputPtr: *mut f32, n: usize, mean: f32, stddev: f32,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLogNormalDouble>
    fn curandGenerateLogNormalDouble(
        generator: curandGenerator_t, outputPtr: *mut f64, n: usize, mean: f64, stddev: f64,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateLongLong>
    fn curandGenerateLongLong(
        generator: curandGenerator_t, outputPtr: *mut c_ulonglong, num: usize,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateNormal>
    fn curandGenerateNormal(
        generator: curandGenerator_t, outputPtr: *mut f32, n: usize, mean: f32, stddev: f32,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateNormalDouble>
    fn curandGenerateNormalDouble(
        generator: curandGenerator_t, outputPtr: *mut f64, n: usize, mean: f64, stddev: f64,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGeneratePoisson>
    fn curandGeneratePoisson(
        generator: curandGenerator_t, outputPtr: *mut c_uint, n: usize, lambda: f64,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGeneratePoissonMethod>
    fn curandGeneratePoissonMethod(
        generator: curandGenerator_t, outputPtr: *mut c_uint, n: usize, lambda: f64,
        method: curandMethod_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateSeeds>
    fn curandGenerateSeeds(generator: curandGenerator_t) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateUniform>
    fn curandGenerateUniform(
        generator: curandGenerator_t, outputPtr: *mut f32, num: usize,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGenerateUniformDouble>
    fn curandGenerateUniformDouble(
        generator: curandGenerator_t, outputPtr: *mut f64, num: usize,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetDirectionVectors32>
    fn curandGetDirectionVectors32(
        vectors: *mut *mut curandDirectionVectors32_t, set: curandDirectionVectorSet_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetDirectionVectors64>
    fn curandGetDirectionVectors64(
        vectors: *mut *mut curandDirectionVectors64_t, set: curandDirectionVectorSet_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetProperty>
    fn curandGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetScrambleConstants32>
    fn curandGetScrambleConstants32(
        constants: *mut *mut c_uint,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetScrambleConstants64>
    fn curandGetScrambleConstants64(
        constants: *mut *mut c_ulonglong,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandGetVersion>
    fn curandGetVersion(version: *mut c_int) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetGeneratorOffset>
    fn curandSetGeneratorOffset(
        generator: curandGenerator_t, offset: c_ulonglong,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetGeneratorOrdering>
    fn curandSetGeneratorOrdering(
        generator: curandGenerator_t, order: curandOrdering_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetPseudoRandomGeneratorSeed>
    fn curandSetPseudoRandomGeneratorSeed(
        generator: curandGenerator_t, seed: c_ulonglong,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetQuasiRandomGeneratorDimensions>
    fn curandSetQuasiRandomGeneratorDimensions(
        generator: curandGenerator_t, num_dimensions: c_uint,
    ) -> curandStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/curand/group__HOST.html#:~:text=curandSetStream>
    fn curandSetStream(
        generator: curandGenerator_t, stream: cudaStream_t,
    ) -> curandStatus_t, else NOT_SUPPORTED;
}
