//! Raw bindings to the HSA runtime (ROCr) and comgr, loaded at run time.
