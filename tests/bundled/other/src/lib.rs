//! A second crate whose bundle and kernel have the same names as those of the program that uses it.

/// Its `scale` overwrites the data with the factor.
pub static KERNELS: kernarg::Bundle = kernarg::include_bundle!("kernels");
