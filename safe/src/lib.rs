//! One safe API over CUDA, HSA and OpenCL, with kernels written in Rust.
