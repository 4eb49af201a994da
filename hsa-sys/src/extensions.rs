//! Reaching what AMD adds to the runtime.

use crate::{
    Api, hsa_agent_info_t, hsa_amd_agent_info_t, hsa_amd_region_info_t, hsa_extension_t,
    hsa_region_info_t, hsa_status_t, hsa_ven_amd_loader_1_03_pfn_t,
};

impl Api {
    /// The functions of AMD's loader extension, which the runtime does not export by name. Those
    /// that an older runtime lacks are `None`.
    ///
    /// # Safety
    /// No thread may be in the runtime's last `hsa_shut_down`.
    ///
    /// # Errors
    /// The runtime's status, if it has not been started or has no such extension.
    #[doc(alias = "hsa_system_get_major_extension_table")]
    pub unsafe fn amd_loader(&self) -> Result<hsa_ven_amd_loader_1_03_pfn_t, hsa_status_t> {
        const EXTENSION: u16 = hsa_extension_t::HSA_EXTENSION_AMD_LOADER.0 as u16;
        let mut table = hsa_ven_amd_loader_1_03_pfn_t::default();
        let size = size_of_val(&table);
        // SAFETY: the runtime writes at most `size` bytes, and each version extends the last.
        match unsafe {
            self.hsa_system_get_major_extension_table(EXTENSION, 1, size, (&raw mut table).cast())
        } {
            hsa_status_t::HSA_STATUS_SUCCESS => Ok(table),
            status => Err(status),
        }
    }
}

impl From<hsa_amd_agent_info_t> for hsa_agent_info_t {
    fn from(attribute: hsa_amd_agent_info_t) -> Self {
        Self(attribute.0)
    }
}

impl From<hsa_amd_region_info_t> for hsa_region_info_t {
    fn from(attribute: hsa_amd_region_info_t) -> Self {
        Self(attribute.0)
    }
}
