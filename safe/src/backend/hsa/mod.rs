//! The hsa back end.

pub(super) fn adapters() -> crate::Result<Vec<std::sync::Arc<dyn super::Adapter>>> {
    crate::error::bail!(NoRuntime, "the hsa back end is not written yet")
}
