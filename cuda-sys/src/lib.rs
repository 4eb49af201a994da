//! Raw bindings to the CUDA driver API and NVRTC, loaded at run time.
