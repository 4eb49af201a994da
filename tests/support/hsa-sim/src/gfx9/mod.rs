//! An interpreter for the machine code of gfx900.
//!
//! `ops` holds the tables of what each opcode computes, `decode` turns machine words into the
//! forms of `instruction`, once for each address, and `run` executes those on 64 lanes at a time.

mod decode;
mod instruction;
mod kernel;
mod ops;
mod run;

pub use decode::{Program, disassemble};
pub use kernel::{Kernel, Launch};
pub use run::ComputeUnit;

/// Lanes in a wave.
pub const WAVE: usize = 64;
pub const LDS_SIZE: u32 = 64 << 10;
/// The flat addresses at which LDS and private memory appear.
pub const LDS_APERTURE: u64 = 1 << 48;
pub const SCRATCH_APERTURE: u64 = 2 << 48;
