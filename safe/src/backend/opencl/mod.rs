//! The opencl back end.

pub(super) fn adapters() -> crate::Result<Vec<std::sync::Arc<dyn super::Adapter>>> {
    crate::error::bail!(NoRuntime, "the opencl back end is not written yet")
}
