//! Compiles CUDA C, OpenCL C and HIP into a kernarg bundle from a build script.
