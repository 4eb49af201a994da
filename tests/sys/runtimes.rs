//! A few calls into each real library.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use kernarg_harness::{Child, Outcome, arguments, cases, missing, roles, skip};

roles![comgr, both];

fn cuda_moves_memory_through_the_per_thread_entry_points() -> Outcome {
    use kernarg_cuda_sys::*;
    let api = load().map_err(|error| missing("cuda", error))?;
    let ok = |status| assert_eq!(status, CUresult::CUDA_SUCCESS);
    let (mut device, mut context, mut memory, mut words) = (0, null_mut(), 0, [0u32; 4]);
    // SAFETY: each handle is used while it lives, and both sides of the copy have 16 bytes.
    unsafe {
        ok(api.cuDeviceGet(&raw mut device, 0));
        ok(api.cuDevicePrimaryCtxRetain(&raw mut context, device));
        ok(api.cuCtxPushCurrent_v2(context));
        ok(api.cuMemAlloc_v2(&raw mut memory, 16));
        ok(api.cuMemsetD32Async_ptsz(memory, 7, 4, null_mut()));
        ok(api.cuMemcpyDtoH_v2_ptds(words.as_mut_ptr().cast(), memory, 16));
        ok(api.cuMemFree_v2(memory));
        ok(api.cuCtxPopCurrent_v2(&raw mut context));
        ok(api.cuDevicePrimaryCtxRelease_v2(device));
    }
    assert_eq!(words, [7; 4]);
    Ok(())
}

fn nvrtc_compiles_a_kernel() -> Outcome {
    use kernarg_cuda_sys::nvrtc::*;
    let api = load().map_err(|error| missing("tools", error))?;
    let ok = |status| assert_eq!(status, nvrtcResult::NVRTC_SUCCESS);
    let source = c"extern \"C\" __global__ void nothing() {}";
    let (mut program, mut size, mut ptx) = (null_mut(), 0, Vec::<u8>::new());
    // SAFETY: the program is used while it lives, and `ptx` has the size asked for.
    unsafe {
        ok(api.nvrtcCreateProgram(&raw mut program, source.as_ptr(), null(), 0, null(), null()));
        ok(api.nvrtcCompileProgram(program, 0, null()));
        ok(api.nvrtcGetPTXSize(program, &raw mut size));
        ptx.resize(size, 0);
        ok(api.nvrtcGetPTX(program, ptx.as_mut_ptr().cast()));
        ok(api.nvrtcDestroyProgram(&raw mut program));
    }
    assert!(String::from_utf8_lossy(&ptx).contains(".entry nothing"));
    Ok(())
}

fn curand_gives_philox_s_numbers_on_the_host() -> Outcome {
    use kernarg_cuda_libs_sys::curand::*;
    let api = load().map_err(|error| missing("curand", error))?;
    let ok = |status| assert_eq!(status, curandStatus_t::CURAND_STATUS_SUCCESS);
    let (mut generator, mut words) = (null_mut(), [0; 4]);
    let philox = curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10;
    // SAFETY: the generator is used while it lives, and writes as many words as there are.
    unsafe {
        ok(api.curandCreateGeneratorHost(&raw mut generator, philox));
        ok(api.curandSetPseudoRandomGeneratorSeed(generator, 0));
        ok(api.curandGenerate(generator, words.as_mut_ptr(), words.len()));
        ok(api.curandDestroyGenerator(generator));
    }
    // Philox's authors give this for a key and a counter of zero.
    assert_eq!(words, [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8]);
    assert_eq!(api.version().major, 10);
    Ok(())
}

fn hsa_gives_the_amd_loader_s_table_once_started() -> Outcome {
    use kernarg_hsa_sys::*;
    let api = load().map_err(|error| missing("hsa", error))?;
    // SAFETY: no other case starts the runtime, and this one stops it again.
    let table = unsafe {
        assert_eq!(
            api.amd_loader().err(),
            Some(hsa_status_t::HSA_STATUS_ERROR_NOT_INITIALIZED)
        );
        match api.hsa_init() {
            hsa_status_t::HSA_STATUS_SUCCESS => {}
            status => return Err(missing("hsa", format!("hsa_init gave {status}"))),
        }
        let table = api.amd_loader();
        assert_eq!(api.hsa_shut_down(), hsa_status_t::HSA_STATUS_SUCCESS);
        table.expect("ROCr has the loader extension")
    };
    assert!(table.hsa_ven_amd_loader_query_host_address.is_some());
    assert!(
        table
            .hsa_ven_amd_loader_loaded_code_object_get_info
            .is_some()
    );
    Ok(())
}

/// In a process of its own, since comgr and OpenCL may exclude each other.
fn comgr_names_its_targets() -> Outcome {
    Child::new("comgr").run().map(drop)
}

fn comgr_and_opencl_never_abort_one_process() -> Outcome {
    for first in ["comgr", "opencl"] {
        Child::new("both").arg(first).run()?;
    }
    Ok(())
}

fn both() -> Outcome {
    let first = arguments();
    let second = if first[0] == "comgr" {
        comgr()?;
        kernarg_opencl_sys::load().map(|_| opencl_calls_an_extension_of_each_platform())
    } else {
        opencl_calls_an_extension_of_each_platform()?;
        kernarg_hsa_sys::comgr::load().map(|_| comgr())
    };
    match second {
        Ok(outcome) => outcome,
        Err(error) if error.to_string().contains("would abort this process") => Ok(()),
        Err(error) => Err(missing("tools", error)),
    }
}

fn comgr() -> Outcome {
    use kernarg_hsa_sys::comgr::*;
    let api = load().map_err(|error| missing("tools", error))?;
    let mut name = null();
    // SAFETY: `name` is valid for a write, and receives a string that the library keeps.
    let name = unsafe {
        assert_eq!(
            api.amd_comgr_get_isa_name(0, &raw mut name),
            amd_comgr_status_t::AMD_COMGR_STATUS_SUCCESS
        );
        CStr::from_ptr(name)
    };
    assert!(
        name.to_bytes().starts_with(b"amdgcn-amd-amdhsa--gfx"),
        "{name:?}"
    );
    Ok(())
}

fn opencl_calls_an_extension_of_each_platform() -> Outcome {
    use kernarg_opencl_sys::*;
    let api = load().map_err(|error| missing("opencl", error))?;
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: there is room for 16 platforms.
    let status = unsafe { api.clGetPlatformIDs(16, platforms.as_mut_ptr(), &raw mut count) };
    if status != CL_SUCCESS {
        return Err(missing("opencl", format!("clGetPlatformIDs gave {status}")));
    }
    let mut called = false;
    for &platform in platforms.iter().take(count as usize) {
        // SAFETY: the platform is this library's, and with no room only the count is written.
        unsafe {
            let extensions = api.extensions(platform);
            if extensions.has("clIcdGetPlatformIDsKHR") {
                let mut own = 0;
                assert_eq!(
                    extensions.clIcdGetPlatformIDsKHR(0, null_mut(), &raw mut own),
                    CL_SUCCESS
                );
                assert!((1..=count).contains(&own));
                called = true;
            }
        }
    }
    called
        .then_some(())
        .ok_or_else(|| skip("no platform gives clIcdGetPlatformIDsKHR"))
}

cases![
    cuda_moves_memory_through_the_per_thread_entry_points,
    nvrtc_compiles_a_kernel,
    curand_gives_philox_s_numbers_on_the_host,
    hsa_gives_the_amd_loader_s_table_once_started,
    comgr_names_its_targets,
    comgr_and_opencl_never_abort_one_process,
    opencl_calls_an_extension_of_each_platform,
];
