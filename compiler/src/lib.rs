//! The IR of kernarg's kernels, its checks, and its PTX and OpenCL C writers.
