//! Old libraries, which lack functions or number their constants otherwise.

use std::ptr::{null, null_mut};

use kernarg_harness::{Child, Outcome, cases, roles};

use crate::sandbox::{Sandbox, hsa_runtime};

roles![old_cuda, old_nvrtc, old_hsa, old_opencl, comgr_3];

/// Plays `role` with a library of `source` as the one that `variable` names.
fn play(role: &str, variable: &str, source: &str) -> Outcome {
    let sandbox = Sandbox::new()?;
    Child::new(role)
        .env(variable, sandbox.library("old.so", source)?)
        .run()
        .map(drop)
}

fn an_old_cuda_driver_runs_what_it_has_and_refuses_the_rest() -> Outcome {
    let source = "
        static int starts;
        int cuInit(unsigned flags) { return starts++; }
        int cuMemAlloc_v2(long *pointer, long size) { *pointer = size + 1; return 0; }";
    play("old_cuda", "KERNARG_CUDA_LIBRARY", source)
}

fn old_cuda() -> Outcome {
    use kernarg_cuda_sys::*;
    let threads: Vec<_> = (0..8).map(|_| std::thread::spawn(load)).collect();
    let api = load()?;
    for thread in threads {
        assert!(std::ptr::eq(api, thread.join().expect("no panic")?));
    }
    assert!(api.has("cuMemAlloc_v2"));
    for name in [
        "cuMemAlloc",
        "cuLaunchKernel_ptsz",
        "",
        "cuInit ",
        "cuInit\0",
        "malloc",
    ] {
        assert!(!api.has(name), "{name:?}");
    }
    assert!(api.missing().any(|name| name == "cuFuncGetParamInfo"));
    assert!(api.missing().all(|name| name != "cuInit"));
    let mut pointer = 0;
    // SAFETY: the library's one function writes `pointer`, and the others are never reached.
    unsafe {
        assert_eq!(
            api.cuMemAlloc_v2(&raw mut pointer, 1 << 40),
            CUresult::CUDA_SUCCESS
        );
        assert_eq!(
            api.cuMemAlloc(null_mut(), 1),
            CUresult::CUDA_ERROR_NOT_SUPPORTED
        );
        assert_eq!(
            api.cuFuncGetParamInfo(null_mut(), 0, null_mut(), null_mut()),
            NOT_SUPPORTED
        );
    }
    assert_eq!(pointer, (1 << 40) + 1);
    Ok(())
}

fn an_old_nvrtc_gives_a_named_code() -> Outcome {
    let source =
        "int nvrtcVersion(int *a, int *b) { *a = 11; return 0; } void nvrtcGetErrorString() {}";
    play("old_nvrtc", "KERNARG_NVRTC_LIBRARY", source)
}

fn old_nvrtc() -> Outcome {
    // SAFETY: the function is never reached.
    let status = unsafe { kernarg_cuda_sys::nvrtc::load()?.nvrtcGetCUBIN(null_mut(), null_mut()) };
    assert_eq!(status.to_string(), "NVRTC_ERROR_NOT_SUPPORTED");
    Ok(())
}

fn an_old_hsa_runtime_gives_a_named_code() -> Outcome {
    play("old_hsa", "KERNARG_HSA_LIBRARY", &hsa_runtime())
}

fn old_hsa() -> Outcome {
    let api = kernarg_hsa_sys::load()?;
    // SAFETY: neither function is reached.
    let (status, loader) = unsafe { (api.hsa_amd_vmem_unmap(null_mut(), 0), api.amd_loader()) };
    assert_eq!(status.to_string(), "HSA_STATUS_ERROR_NOT_SUPPORTED");
    assert_eq!(loader.err(), Some(status));
    Ok(())
}

fn an_old_opencl_gives_null_handles_and_extensions_by_platform() -> Outcome {
    let source = r#"
        int clGetPlatformIDs() { return 0; }
        /* Platform 1 is OpenCL 1.1, where the newer lookup would crash. */
        int clGetPlatformInfo(long platform, int name, long size, char *text, long *length) {
            for (const char *from = platform == 1 ? "OpenCL 1.1" : "OpenCL 3.0"; *from;) *text++ = *from++;
            return 0;
        }
        static int one() { return -1; }
        static int two() { return -2; }
        void *clGetExtensionFunctionAddress(const char *name) { return one; }
        void *clGetExtensionFunctionAddressForPlatform(long platform, const char *name) {
            if (platform == 1) __builtin_trap();
            return platform == 2 ? two : 0;
        }"#;
    play("old_opencl", "KERNARG_OPENCL_LIBRARY", source)
}

fn old_opencl() -> Outcome {
    use kernarg_opencl_sys::*;
    let api = load()?;
    let mut status = CL_SUCCESS;
    // SAFETY: the library's platforms are the numbers 1 to 3, and it reads no other argument.
    unsafe {
        assert!(
            api.clCreateProgramWithIL(null_mut(), null(), 0, &raw mut status)
                .is_null()
        );
        assert_eq!(status, CL_INVALID_OPERATION);
        assert!(
            api.clCreateProgramWithIL(null_mut(), null(), 0, null_mut())
                .is_null()
        );
        assert!(
            api.clSVMAlloc(null_mut(), CL_MEM_READ_WRITE, 8, 0)
                .is_null()
        );
        api.clSVMFree(null_mut(), null_mut());
        assert_eq!(api.clFinish(null_mut()), NOT_SUPPORTED);

        let platforms = [1, 2, 3].map(|n| api.extensions(std::ptr::without_provenance_mut(n)));
        assert_eq!(
            platforms.each_ref().map(|p| p.has("clTerminateContextKHR")),
            [true, true, false]
        );
        let statuses = platforms.map(|platform| platform.clTerminateContextKHR(null_mut()));
        assert_eq!(statuses, [cl_status(-1), cl_status(-2), NOT_SUPPORTED]);
    }
    Ok(())
}

fn comgr_3_gets_its_own_numbers() -> Outcome {
    play(
        "comgr_3",
        "KERNARG_COMGR_LIBRARY",
        "void amd_comgr_get_version(long *a, long *b) { *a = 3; *b = 0; }",
    )
}

fn comgr_3() -> Outcome {
    use kernarg_hsa_sys::comgr::{self, amd_comgr_action_kind_t as A, amd_comgr_language_t as L};
    let api = comgr::load()?;
    for (action, number) in [
        (A::AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC, Some(2)),
        (A::AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES, None),
        (A::AMD_COMGR_ACTION_LINK_BC_TO_BC, Some(3)),
        (A::AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE, Some(4)),
        (A::AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE, Some(7)),
        (
            A::AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC,
            Some(12),
        ),
        (A::AMD_COMGR_ACTION_UNBUNDLE, Some(15)),
    ] {
        assert_eq!(api.action(action), number.map(A), "{action:?}");
    }
    assert_eq!(api.language(L::AMD_COMGR_LANGUAGE_OPENCL_2_0), Some(L(2)));
    assert_eq!(api.language(L::AMD_COMGR_LANGUAGE_HC), None);
    assert_eq!(api.language(L::AMD_COMGR_LANGUAGE_HIP), Some(L(3)));
    // SAFETY: the function is never reached.
    let status = unsafe { api.amd_comgr_get_isa_count(null_mut()) };
    assert_eq!(status, comgr::NOT_SUPPORTED);
    Ok(())
}

cases![
    an_old_cuda_driver_runs_what_it_has_and_refuses_the_rest,
    an_old_nvrtc_gives_a_named_code,
    an_old_hsa_runtime_gives_a_named_code,
    an_old_opencl_gives_null_handles_and_extensions_by_platform,
    comgr_3_gets_its_own_numbers,
];
