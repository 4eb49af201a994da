// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=AMD_COMGR_INTERFACE_VERSION_MAJOR>
pub const AMD_COMGR_INTERFACE_VERSION_MAJOR: usize = 2;
/// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=AMD_COMGR_INTERFACE_VERSION_MINOR>
pub const AMD_COMGR_INTERFACE_VERSION_MINOR: usize = 8;

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_disassembly_info_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_disassembly_info_t {
        pub handle: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_code_object_info_t>
    pub struct amd_comgr_code_object_info_t {
        pub isa: *const c_char,
        pub size: usize,
        pub offset: u64,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_create_disassembly_info>
    fn amd_comgr_create_disassembly_info(
        isa_name: *const c_char,
        read_memory_callback: Option<unsafe extern "C" fn(from: u64, to: *mut c_char, size: u64, user_data: *mut c_void) -> u64>,
        print_instruction_callback: Option<unsafe extern "C" fn(instruction: *const c_char, user_data: *mut c_void)>,
        print_address_annotation_callback: Option<unsafe extern "C" fn(address: u64, user_data: *mut c_void)>,
        disassembly_info: *mut amd_comgr_disassembly_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_destroy_disassembly_info>
    fn amd_comgr_destroy_disassembly_info(
        disassembly_info: amd_comgr_disassembly_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_disassemble_instruction>
    fn amd_comgr_disassemble_instruction(
        disassembly_info: amd_comgr_disassembly_info_t, address: u64, user_data: *mut c_void,
        size: *mut u64,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_isa_count>
    fn amd_comgr_get_isa_count(count: *mut usize) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_isa_name>
    fn amd_comgr_get_isa_name(
        index: usize, isa_name: *mut *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_version>
    fn amd_comgr_get_version(major: *mut usize, minor: *mut usize), else kernarg_loader::required();
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_lookup_code_object>
    fn amd_comgr_lookup_code_object(
        data: amd_comgr_data_t, info_list: *mut amd_comgr_code_object_info_t, info_list_size: usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_map_elf_virtual_address_to_code_object_offset>
    fn amd_comgr_map_elf_virtual_address_to_code_object_offset(
        data: amd_comgr_data_t, elf_virtual_address: u64, code_object_offset: *mut u64,
        slice_size: *mut u64, nobits: *mut bool,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
