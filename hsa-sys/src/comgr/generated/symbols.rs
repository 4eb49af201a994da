// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        amd_comgr_action_data_count, amd_comgr_action_data_get_data,
        amd_comgr_action_info_get_bundle_entry_id, amd_comgr_action_info_get_bundle_entry_id_count,
        amd_comgr_action_info_get_isa_name, amd_comgr_action_info_get_language,
        amd_comgr_action_info_get_logging, amd_comgr_action_info_get_option_list_count,
        amd_comgr_action_info_get_option_list_item, amd_comgr_action_info_get_options,
        amd_comgr_action_info_get_working_directory_path,
        amd_comgr_action_info_set_bundle_entry_ids, amd_comgr_action_info_set_device_lib_linking,
        amd_comgr_action_info_set_isa_name, amd_comgr_action_info_set_language,
        amd_comgr_action_info_set_logging, amd_comgr_action_info_set_option_list,
        amd_comgr_action_info_set_options, amd_comgr_action_info_set_vfs,
        amd_comgr_action_info_set_working_directory_path, amd_comgr_create_action_info,
        amd_comgr_create_data, amd_comgr_create_data_set, amd_comgr_create_disassembly_info,
        amd_comgr_create_symbolizer_info, amd_comgr_data_set_add, amd_comgr_data_set_remove,
        amd_comgr_demangle_symbol_name, amd_comgr_destroy_action_info, amd_comgr_destroy_data_set,
        amd_comgr_destroy_disassembly_info, amd_comgr_destroy_metadata,
        amd_comgr_destroy_symbolizer_info, amd_comgr_disassemble_instruction, amd_comgr_do_action,
        amd_comgr_get_data, amd_comgr_get_data_isa_name, amd_comgr_get_data_kind,
        amd_comgr_get_data_metadata, amd_comgr_get_data_name, amd_comgr_get_isa_count,
        amd_comgr_get_isa_metadata, amd_comgr_get_isa_name, amd_comgr_get_mangled_name,
        amd_comgr_get_metadata_kind, amd_comgr_get_metadata_list_size,
        amd_comgr_get_metadata_map_size, amd_comgr_get_metadata_string, amd_comgr_get_version,
        amd_comgr_index_list_metadata, amd_comgr_iterate_map_metadata, amd_comgr_iterate_symbols,
        amd_comgr_lookup_code_object, amd_comgr_map_elf_virtual_address_to_code_object_offset,
        amd_comgr_map_name_expression_to_symbol_name, amd_comgr_metadata_lookup,
        amd_comgr_populate_mangled_names, amd_comgr_populate_name_expression_map,
        amd_comgr_release_data, amd_comgr_set_data, amd_comgr_set_data_from_file_slice,
        amd_comgr_set_data_name, amd_comgr_status_string, amd_comgr_symbol_get_info,
        amd_comgr_symbol_lookup, amd_comgr_symbolize,
    }
    required {
        amd_comgr_get_version,
    }
}
