//! `kernarg::opencl`, on every device.

mod device;
mod event;
mod image;
mod memory;
mod module;

pub fn cases() -> Vec<kernarg_tests::Case> {
    [
        device::cases(),
        event::cases(),
        image::cases(),
        memory::cases(),
        module::cases(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
