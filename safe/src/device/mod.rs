//! Devices.
mod properties;
pub use properties::*;
