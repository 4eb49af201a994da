//! Reads PTX, cubins, fatbins, SPIR-V and AMDGPU code objects, and reads and writes bundles of them.
