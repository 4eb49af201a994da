// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_value_t>
pub type hsa_signal_value_t = i64;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_signal_condition32_t>
pub type hsa_signal_condition32_t = u32;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_handler>
pub type hsa_amd_signal_handler = Option<unsafe extern "C" fn(value: hsa_signal_value_t, arg: *mut c_void) -> bool>;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_signal_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_condition_t>
    pub struct hsa_signal_condition_t(u32) {
        HSA_SIGNAL_CONDITION_EQ = 0,
        HSA_SIGNAL_CONDITION_NE = 1,
        HSA_SIGNAL_CONDITION_LT = 2,
        HSA_SIGNAL_CONDITION_GTE = 3,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_wait_state_t>
    pub struct hsa_wait_state_t(u32) {
        HSA_WAIT_STATE_BLOCKED = 0,
        HSA_WAIT_STATE_ACTIVE = 1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_group_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_signal_group_t {
        pub handle: u64,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_attribute_t>
    pub struct hsa_amd_signal_attribute_t(u32) {
        HSA_AMD_SIGNAL_AMD_GPU_ONLY = 0x1,
        HSA_AMD_SIGNAL_IPC = 0x2,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_async_handler>
    fn hsa_amd_signal_async_handler(
        signal: hsa_signal_t, cond: hsa_signal_condition_t, value: hsa_signal_value_t,
        handler: hsa_amd_signal_handler, arg: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_create>
    fn hsa_amd_signal_create(
        initial_value: hsa_signal_value_t, num_consumers: u32, consumers: *const hsa_agent_t,
        attributes: u64, signal: *mut hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_value_pointer>
    fn hsa_amd_signal_value_pointer(
        signal: hsa_signal_t, value_ptr: *mut *mut hsa_signal_value_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn hsa_amd_signal_wait_all(
        signal_count: u32, signals: *mut hsa_signal_t, conds: *mut hsa_signal_condition_t,
        values: *mut hsa_signal_value_t, timeout_hint: u64, wait_hint: hsa_wait_state_t,
        satisfying_values: *mut hsa_signal_value_t,
    ) -> u32, else u32::MAX;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_signal_wait_any>
    fn hsa_amd_signal_wait_any(
        signal_count: u32, signals: *mut hsa_signal_t, conds: *mut hsa_signal_condition_t,
        values: *mut hsa_signal_value_t, timeout_hint: u64, wait_hint: hsa_wait_state_t,
        satisfying_value: *mut hsa_signal_value_t,
    ) -> u32, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_acq_rel>
    fn hsa_signal_add_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_acquire>
    fn hsa_signal_add_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_relaxed>
    fn hsa_signal_add_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_release>
    fn hsa_signal_add_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_scacq_screl>
    fn hsa_signal_add_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_scacquire>
    fn hsa_signal_add_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_add_screlease>
    fn hsa_signal_add_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_acq_rel>
    fn hsa_signal_and_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_acquire>
    fn hsa_signal_and_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_relaxed>
    fn hsa_signal_and_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_release>
    fn hsa_signal_and_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_scacq_screl>
    fn hsa_signal_and_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_scacquire>
    fn hsa_signal_and_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_and_screlease>
    fn hsa_signal_and_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_acq_rel>
    fn hsa_signal_cas_acq_rel(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_acquire>
    fn hsa_signal_cas_acquire(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_relaxed>
    fn hsa_signal_cas_relaxed(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_release>
    fn hsa_signal_cas_release(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_scacq_screl>
    fn hsa_signal_cas_scacq_screl(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_scacquire>
    fn hsa_signal_cas_scacquire(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_cas_screlease>
    fn hsa_signal_cas_screlease(
        signal: hsa_signal_t, expected: hsa_signal_value_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_create>
    fn hsa_signal_create(
        initial_value: hsa_signal_value_t, num_consumers: u32, consumers: *const hsa_agent_t,
        signal: *mut hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_destroy>
    fn hsa_signal_destroy(signal: hsa_signal_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_acq_rel>
    fn hsa_signal_exchange_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_acquire>
    fn hsa_signal_exchange_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_relaxed>
    fn hsa_signal_exchange_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_release>
    fn hsa_signal_exchange_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_scacq_screl>
    fn hsa_signal_exchange_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_scacquire>
    fn hsa_signal_exchange_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_exchange_screlease>
    fn hsa_signal_exchange_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_group_create>
    fn hsa_signal_group_create(
        num_signals: u32, signals: *const hsa_signal_t, num_consumers: u32,
        consumers: *const hsa_agent_t, signal_group: *mut hsa_signal_group_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_group_destroy>
    fn hsa_signal_group_destroy(
        signal_group: hsa_signal_group_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_group_wait_any_relaxed>
    fn hsa_signal_group_wait_any_relaxed(
        signal_group: hsa_signal_group_t, conditions: *const hsa_signal_condition_t,
        compare_values: *const hsa_signal_value_t, wait_state_hint: hsa_wait_state_t,
        signal: *mut hsa_signal_t, value: *mut hsa_signal_value_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_group_wait_any_scacquire>
    fn hsa_signal_group_wait_any_scacquire(
        signal_group: hsa_signal_group_t, conditions: *const hsa_signal_condition_t,
        compare_values: *const hsa_signal_value_t, wait_state_hint: hsa_wait_state_t,
        signal: *mut hsa_signal_t, value: *mut hsa_signal_value_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_load_acquire>
    fn hsa_signal_load_acquire(
        signal: hsa_signal_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_load_relaxed>
    fn hsa_signal_load_relaxed(
        signal: hsa_signal_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_load_scacquire>
    fn hsa_signal_load_scacquire(
        signal: hsa_signal_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_acq_rel>
    fn hsa_signal_or_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_acquire>
    fn hsa_signal_or_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_relaxed>
    fn hsa_signal_or_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_release>
    fn hsa_signal_or_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_scacq_screl>
    fn hsa_signal_or_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_scacquire>
    fn hsa_signal_or_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_or_screlease>
    fn hsa_signal_or_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_silent_store_relaxed>
    fn hsa_signal_silent_store_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_silent_store_screlease>
    fn hsa_signal_silent_store_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_store_relaxed>
    fn hsa_signal_store_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_store_release>
    fn hsa_signal_store_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_store_screlease>
    fn hsa_signal_store_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_acq_rel>
    fn hsa_signal_subtract_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_acquire>
    fn hsa_signal_subtract_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_relaxed>
    fn hsa_signal_subtract_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_release>
    fn hsa_signal_subtract_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_scacq_screl>
    fn hsa_signal_subtract_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_scacquire>
    fn hsa_signal_subtract_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_subtract_screlease>
    fn hsa_signal_subtract_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_wait_acquire>
    fn hsa_signal_wait_acquire(
        signal: hsa_signal_t, condition: hsa_signal_condition_t, compare_value: hsa_signal_value_t,
        timeout_hint: u64, wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_wait_relaxed>
    fn hsa_signal_wait_relaxed(
        signal: hsa_signal_t, condition: hsa_signal_condition_t, compare_value: hsa_signal_value_t,
        timeout_hint: u64, wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_wait_scacquire>
    fn hsa_signal_wait_scacquire(
        signal: hsa_signal_t, condition: hsa_signal_condition_t, compare_value: hsa_signal_value_t,
        timeout_hint: u64, wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_acq_rel>
    fn hsa_signal_xor_acq_rel(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_acquire>
    fn hsa_signal_xor_acquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_relaxed>
    fn hsa_signal_xor_relaxed(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_release>
    fn hsa_signal_xor_release(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_scacq_screl>
    fn hsa_signal_xor_scacq_screl(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_scacquire>
    fn hsa_signal_xor_scacquire(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_signal_xor_screlease>
    fn hsa_signal_xor_screlease(
        signal: hsa_signal_t, value: hsa_signal_value_t,
    ), else kernarg_loader::required();
}
