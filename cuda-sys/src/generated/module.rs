// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmod_st>
#[repr(C)] #[derive(Debug)] pub struct CUmod_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmodule>
pub type CUmodule = *mut CUmod_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlib_st>
#[repr(C)] #[derive(Debug)] pub struct CUlib_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlibrary>
pub type CUlibrary = *mut CUlib_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkern_st>
#[repr(C)] #[derive(Debug)] pub struct CUkern_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkernel>
pub type CUkernel = *mut CUkern_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlinkState_st>
#[repr(C)] #[derive(Debug)] pub struct CUlinkState_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlinkState>
pub type CUlinkState = *mut CUlinkState_st;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_COMPUTE_ACCELERATED_TARGET_BASE>
pub const CU_COMPUTE_ACCELERATED_TARGET_BASE: c_uint = 0x10000;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_COMPUTE_FAMILY_TARGET_BASE>
pub const CU_COMPUTE_FAMILY_TARGET_BASE: c_uint = 0x20000;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUjit_option>
    pub struct CUjit_option(u32) {
        CU_JIT_MAX_REGISTERS = 0,
        CU_JIT_THREADS_PER_BLOCK = 1,
        CU_JIT_WALL_TIME = 2,
        CU_JIT_INFO_LOG_BUFFER = 3,
        CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES = 4,
        CU_JIT_ERROR_LOG_BUFFER = 5,
        CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES = 6,
        CU_JIT_OPTIMIZATION_LEVEL = 7,
        CU_JIT_TARGET_FROM_CUCONTEXT = 8,
        CU_JIT_TARGET = 9,
        CU_JIT_FALLBACK_STRATEGY = 10,
        CU_JIT_GENERATE_DEBUG_INFO = 11,
        CU_JIT_LOG_VERBOSE = 12,
        CU_JIT_GENERATE_LINE_INFO = 13,
        CU_JIT_CACHE_MODE = 14,
        CU_JIT_NEW_SM3X_OPT = 15,
        CU_JIT_FAST_COMPILE = 16,
        CU_JIT_GLOBAL_SYMBOL_NAMES = 17,
        CU_JIT_GLOBAL_SYMBOL_ADDRESSES = 18,
        CU_JIT_GLOBAL_SYMBOL_COUNT = 19,
        CU_JIT_LTO = 20,
        CU_JIT_FTZ = 21,
        CU_JIT_PREC_DIV = 22,
        CU_JIT_PREC_SQRT = 23,
        CU_JIT_FMA = 24,
        CU_JIT_REFERENCED_KERNEL_NAMES = 25,
        CU_JIT_REFERENCED_KERNEL_COUNT = 26,
        CU_JIT_REFERENCED_VARIABLE_NAMES = 27,
        CU_JIT_REFERENCED_VARIABLE_COUNT = 28,
        CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
        CU_JIT_POSITION_INDEPENDENT_CODE = 30,
        CU_JIT_MIN_CTA_PER_SM = 31,
        CU_JIT_MAX_THREADS_PER_BLOCK = 32,
        CU_JIT_OVERRIDE_DIRECTIVE_VALUES = 33,
        CU_JIT_SPLIT_COMPILE = 34,
        CU_JIT_BINARY_LOADER_THREAD_COUNT = 35,
        CU_JIT_NUM_OPTIONS = 36,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUjit_target>
    pub struct CUjit_target(u32) {
        CU_TARGET_COMPUTE_30 = 30,
        CU_TARGET_COMPUTE_32 = 32,
        CU_TARGET_COMPUTE_35 = 35,
        CU_TARGET_COMPUTE_37 = 37,
        CU_TARGET_COMPUTE_50 = 50,
        CU_TARGET_COMPUTE_52 = 52,
        CU_TARGET_COMPUTE_53 = 53,
        CU_TARGET_COMPUTE_60 = 60,
        CU_TARGET_COMPUTE_61 = 61,
        CU_TARGET_COMPUTE_62 = 62,
        CU_TARGET_COMPUTE_70 = 70,
        CU_TARGET_COMPUTE_72 = 72,
        CU_TARGET_COMPUTE_75 = 75,
        CU_TARGET_COMPUTE_80 = 80,
        CU_TARGET_COMPUTE_86 = 86,
        CU_TARGET_COMPUTE_87 = 87,
        CU_TARGET_COMPUTE_89 = 89,
        CU_TARGET_COMPUTE_90 = 90,
        CU_TARGET_COMPUTE_100 = 100,
        CU_TARGET_COMPUTE_110 = 110,
        CU_TARGET_COMPUTE_103 = 103,
        CU_TARGET_COMPUTE_120 = 120,
        CU_TARGET_COMPUTE_121 = 121,
        CU_TARGET_COMPUTE_90A = 0x1005a,
        CU_TARGET_COMPUTE_100A = 0x10064,
        CU_TARGET_COMPUTE_110A = 0x1006e,
        CU_TARGET_COMPUTE_103A = 0x10067,
        CU_TARGET_COMPUTE_120A = 0x10078,
        CU_TARGET_COMPUTE_121A = 0x10079,
        CU_TARGET_COMPUTE_100F = 0x20064,
        CU_TARGET_COMPUTE_110F = 0x2006e,
        CU_TARGET_COMPUTE_103F = 0x20067,
        CU_TARGET_COMPUTE_120F = 0x20078,
        CU_TARGET_COMPUTE_121F = 0x20079,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUjit_fallback>
    pub struct CUjit_fallback(u32) {
        CU_PREFER_PTX = 0,
        CU_PREFER_BINARY = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUjit_cacheMode>
    pub struct CUjit_cacheMode(u32) {
        CU_JIT_CACHE_OPTION_NONE = 0,
        CU_JIT_CACHE_OPTION_CG = 1,
        CU_JIT_CACHE_OPTION_CA = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUjitInputType>
    pub struct CUjitInputType(u32) {
        CU_JIT_INPUT_CUBIN = 0,
        CU_JIT_INPUT_PTX = 1,
        CU_JIT_INPUT_FATBINARY = 2,
        CU_JIT_INPUT_OBJECT = 3,
        CU_JIT_INPUT_LIBRARY = 4,
        CU_JIT_INPUT_NVVM = 5,
        CU_JIT_NUM_INPUT_TYPES = 6,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlibraryOption>
    pub struct CUlibraryOption(u32) {
        CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0,
        CU_LIBRARY_BINARY_IS_PRESERVED = 1,
        CU_LIBRARY_NUM_OPTIONS = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlibraryHostUniversalFunctionAndDataTable>
    pub struct CUlibraryHostUniversalFunctionAndDataTable {
        pub functionTable: *mut c_void,
        pub functionWindowSize: usize,
        pub dataTable: *mut c_void,
        pub dataWindowSize: usize,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=CUmoduleLoadingMode>
    pub struct CUmoduleLoadingMode(u32) {
        CU_MODULE_EAGER_LOADING = 1,
        CU_MODULE_LAZY_LOADING = 2,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetAttribute>
    fn cuKernelGetAttribute(
        pi: *mut c_int, attrib: CUfunction_attribute, kernel: CUkernel, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetFunction>
    fn cuKernelGetFunction(
        pFunc: *mut CUfunction, kernel: CUkernel,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetLibrary>
    fn cuKernelGetLibrary(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetName>
    fn cuKernelGetName(name: *mut *const c_char, hfunc: CUkernel) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetParamCount>
    fn cuKernelGetParamCount(
        kernel: CUkernel, paramCount: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelGetParamInfo>
    fn cuKernelGetParamInfo(
        kernel: CUkernel, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelSetAttribute>
    fn cuKernelSetAttribute(
        attrib: CUfunction_attribute, val: c_int, kernel: CUkernel, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuKernelSetCacheConfig>
    fn cuKernelSetCacheConfig(
        kernel: CUkernel, config: CUfunc_cache, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryEnumerateKernels>
    fn cuLibraryEnumerateKernels(
        kernels: *mut CUkernel, numKernels: c_uint, lib: CUlibrary,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetGlobal>
    fn cuLibraryGetGlobal(
        dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetKernel>
    fn cuLibraryGetKernel(
        pKernel: *mut CUkernel, library: CUlibrary, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetKernelCount>
    fn cuLibraryGetKernelCount(count: *mut c_uint, lib: CUlibrary) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetManaged>
    fn cuLibraryGetManaged(
        dptr: *mut CUdeviceptr, bytes: *mut usize, library: CUlibrary, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetModule>
    fn cuLibraryGetModule(pMod: *mut CUmodule, library: CUlibrary) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryGetUnifiedFunction>
    fn cuLibraryGetUnifiedFunction(
        fptr: *mut *mut c_void, library: CUlibrary, symbol: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryLoadData>
    fn cuLibraryLoadData(
        library: *mut CUlibrary, code: *const c_void, jitOptions: *mut CUjit_option,
        jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint,
        libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryLoadFromFile>
    fn cuLibraryLoadFromFile(
        library: *mut CUlibrary, fileName: *const c_char, jitOptions: *mut CUjit_option,
        jitOptionsValues: *mut *mut c_void, numJitOptions: c_uint,
        libraryOptions: *mut CUlibraryOption, libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html#:~:text=cuLibraryUnload>
    fn cuLibraryUnload(library: CUlibrary) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkAddData>
    fn cuLinkAddData(
        state: CUlinkState, type_: CUjitInputType, data: *mut c_void, size: usize,
        name: *const c_char, numOptions: c_uint, options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkAddData>
    fn cuLinkAddData_v2(
        state: CUlinkState, type_: CUjitInputType, data: *mut c_void, size: usize,
        name: *const c_char, numOptions: c_uint, options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkAddFile>
    fn cuLinkAddFile(
        state: CUlinkState, type_: CUjitInputType, path: *const c_char, numOptions: c_uint,
        options: *mut CUjit_option, optionValues: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkAddFile>
    fn cuLinkAddFile_v2(
        state: CUlinkState, type_: CUjitInputType, path: *const c_char, numOptions: c_uint,
        options: *mut CUjit_option, optionValues: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkComplete>
    fn cuLinkComplete(
        state: CUlinkState, cubinOut: *mut *mut c_void, sizeOut: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkCreate>
    fn cuLinkCreate(
        numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void,
        stateOut: *mut CUlinkState,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkCreate>
    fn cuLinkCreate_v2(
        numOptions: c_uint, options: *mut CUjit_option, optionValues: *mut *mut c_void,
        stateOut: *mut CUlinkState,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuLinkDestroy>
    fn cuLinkDestroy(state: CUlinkState) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleEnumerateFunctions>
    fn cuModuleEnumerateFunctions(
        functions: *mut CUfunction, numFunctions: c_uint, mod_: CUmodule,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleGetFunction>
    fn cuModuleGetFunction(
        hfunc: *mut CUfunction, hmod: CUmodule, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleGetFunctionCount>
    fn cuModuleGetFunctionCount(count: *mut c_uint, mod_: CUmodule) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleGetGlobal>
    fn cuModuleGetGlobal(
        dptr: *mut CUdeviceptr_v1, bytes: *mut c_uint, hmod: CUmodule, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleGetGlobal>
    fn cuModuleGetGlobal_v2(
        dptr: *mut CUdeviceptr, bytes: *mut usize, hmod: CUmodule, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleGetLoadingMode>
    fn cuModuleGetLoadingMode(mode: *mut CUmoduleLoadingMode) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html#:~:text=cuModuleGetSurfRef>
    fn cuModuleGetSurfRef(
        pSurfRef: *mut CUsurfref, hmod: CUmodule, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html#:~:text=cuModuleGetTexRef>
    fn cuModuleGetTexRef(
        pTexRef: *mut CUtexref, hmod: CUmodule, name: *const c_char,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleLoad>
    fn cuModuleLoad(module: *mut CUmodule, fname: *const c_char) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleLoadData>
    fn cuModuleLoadData(
        module: *mut CUmodule, image: *const c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleLoadDataEx>
    fn cuModuleLoadDataEx(
        module: *mut CUmodule, image: *const c_void, numOptions: c_uint, options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleLoadFatBinary>
    fn cuModuleLoadFatBinary(
        module: *mut CUmodule, fatCubin: *const c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html#:~:text=cuModuleUnload>
    fn cuModuleUnload(hmod: CUmodule) -> CUresult, else NOT_SUPPORTED;
}
