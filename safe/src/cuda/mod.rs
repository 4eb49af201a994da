//! RAII wrappers for cuda.
