// Written by `cargo gen`. Do not edit.

use kernarg_hsa_sys::comgr::*;

abi! {
    folders ["libamd-comgr-dev-7.2.4/usr/include/amd_comgr"]
    source ["#include <amd_comgr.h>"]
    records {
    }
    enums {
        amd_comgr_data_kind_t "" [AMD_COMGR_DATA_KIND_SPIRV]
    }
    aliases []
    constants []
    texts []
}
