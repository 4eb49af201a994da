//! The feature `link`, against the installed HSA runtime and OpenCL loader.

use kernarg_loader::Origin;

#[test]
fn load_takes_the_linked_library() {
    assert_eq!(
        kernarg_hsa_sys::load().unwrap().library().origin(),
        Origin::Linked
    );
    assert_eq!(
        kernarg_opencl_sys::load().unwrap().library().origin(),
        Origin::Linked
    );
}

#[test]
fn linked_functions_can_be_called_without_load() {
    // SAFETY: both refuse their arguments or the runtime's state, and touch nothing.
    let (hsa, opencl) = unsafe {
        (
            kernarg_hsa_sys::hsa_shut_down(),
            kernarg_opencl_sys::clFinish(std::ptr::null_mut()),
        )
    };
    assert_eq!(
        hsa,
        kernarg_hsa_sys::hsa_status_t::HSA_STATUS_ERROR_NOT_INITIALIZED
    );
    assert_eq!(opencl, kernarg_opencl_sys::CL_INVALID_COMMAND_QUEUE);
}
