//! What kind of device something is, and where it sits.

use std::fmt;

/// The class of hardware behind a device.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A graphics processor.
    Gpu,
    /// Another accelerator, such as an FPGA.
    Accelerator,
    /// The host's processor.
    Cpu,
    /// A simulator for checking kernels, such as Oclgrind.
    Simulator,
}

/// Where a card sits on the PCI bus.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub struct PciAddress {
    /// The domain, or segment.
    pub domain: u32,
    /// The bus.
    pub bus: u8,
    /// The device on the bus.
    pub device: u8,
    /// The function of the device.
    pub function: u8,
}

impl fmt::Display for PciAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            domain,
            bus,
            device,
            function,
        } = self;
        write!(f, "{domain:04x}:{bus:02x}:{device:02x}.{function:x}")
    }
}

/// Makes a [`PciAddress`], which users cannot.
pub fn pci_address(domain: u32, bus: u8, device: u8, function: u8) -> PciAddress {
    PciAddress {
        domain,
        bus,
        device,
        function,
    }
}
