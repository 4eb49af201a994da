//! RAII wrappers for hsa.
