//! A simulated libhsakmt for testing against the real ROCr.
