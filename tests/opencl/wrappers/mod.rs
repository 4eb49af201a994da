//! `kernarg::opencl`, on every device.

mod device;
mod event;
mod image;
mod memory;
mod module;
