//! How enums, flags and records behave.

use kernarg_cuda_sys::*;
use kernarg_harness::{Outcome, cases};
use kernarg_hsa_sys::hsa_status_t;
use kernarg_opencl_sys::*;

fn status_codes_print_by_name() -> Outcome {
    assert_eq!(format!("{:?}", CUresult(600)), "CUDA_ERROR_NOT_READY");
    assert_eq!(cl_status(-51).to_string(), "CL_INVALID_ARG_SIZE");
    assert_eq!(cl_status(-1001).name(), Some("CL_PLATFORM_NOT_FOUND_KHR"));
    assert_eq!(
        hsa_status_t(0x1008).to_string(),
        "HSA_STATUS_ERROR_OUT_OF_RESOURCES"
    );
    assert_eq!(
        hsa_status_t(43).name(),
        Some("HSA_STATUS_ERROR_MEMORY_FAULT")
    );
    assert_eq!(
        hsa_status_t(0x2000).name(),
        Some("HSA_EXT_STATUS_ERROR_INVALID_PROGRAM")
    );
    Ok(())
}

fn a_code_newer_than_the_header_prints_its_number() -> Outcome {
    assert_eq!(CUresult(u32::MAX).name(), None);
    assert_eq!(CUresult(u32::MAX).to_string(), "CUresult(4294967295)");
    assert_eq!(cl_status(-9999).to_string(), "cl_status(-9999)");
    Ok(())
}

fn flags_keep_and_print_unknown_bits() -> Outcome {
    let flags =
        CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR | cl_mem_flags::from_bits_truncate(1 << 60);
    assert_eq!(
        format!("{flags:?}"),
        "CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR | 0x1000000000000000"
    );
    assert_eq!((flags & !CL_MEM_READ_WRITE).bits(), 1 << 60 | 1 << 4);
    assert_eq!(format!("{:?}", cl_mem_flags::empty()), "0x0");
    assert_eq!(format!("{:?}", CUevent_flags::empty()), "CU_EVENT_DEFAULT");
    assert_eq!(format!("{CL_DEVICE_TYPE_ALL:?}"), "CL_DEVICE_TYPE_ALL");
    Ok(())
}

fn records_default_to_zero() -> Outcome {
    let copy = CUDA_MEMCPY3D {
        Depth: 2,
        ..Default::default()
    };
    assert!(copy.srcHost.is_null() && copy.srcMemoryType == CUmemorytype(0) && copy.Height == 0);
    assert!(CUDA_HOST_NODE_PARAMS::default().fn_.is_none());
    Ok(())
}

cases![
    status_codes_print_by_name,
    a_code_newer_than_the_header_prints_its_number,
    flags_keep_and_print_unknown_bits,
    records_default_to_zero,
];
