//! An interpreter for the machine code of AMD's GPUs.
//!
//! `ops` holds the tables of what each opcode computes, `decode` turns machine words into the
//! forms of `instruction`, once for each address, and `run` executes those on a whole wave at a time.

mod decode;
mod instruction;
mod kernel;
mod ops;
mod run;

pub use decode::{Program, disassemble};
pub use kernel::{Kernel, Launch};
pub use run::ComputeUnit;

/// Lanes in the widest wave. A wave of 32 never uses the upper half.
pub const WAVE: usize = 64;
pub const LDS_SIZE: u32 = 64 << 10;
/// The flat addresses at which LDS and private memory appear.
pub const LDS_APERTURE: u64 = 1 << 48;
pub const SCRATCH_APERTURE: u64 = 2 << 48;

/// A processor that is simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Vega, whose encodings the next two extend.
    Gfx900,
    /// CDNA 2, the MI200.
    Gfx90a,
    /// CDNA 3, the MI300.
    Gfx942,
    /// RDNA 3, the RX 7900.
    Gfx1100,
}

impl Model {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Gfx900, Self::Gfx90a, Self::Gfx942, Self::Gfx1100];

    /// What compilers call it.
    pub fn name(self) -> &'static str {
        ["gfx900", "gfx90a", "gfx942", "gfx1100"][self as usize]
    }

    fn is_cdna(self) -> bool {
        matches!(self, Self::Gfx90a | Self::Gfx942)
    }

    fn is_rdna(self) -> bool {
        self == Self::Gfx1100
    }
}
