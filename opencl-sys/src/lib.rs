//! Raw bindings to OpenCL 1.0 to 3.0 and its extensions, loaded at run time.
