//! To be written.

pub(crate) mod exports {}
