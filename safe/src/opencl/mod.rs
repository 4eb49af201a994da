//! RAII wrappers for opencl.
