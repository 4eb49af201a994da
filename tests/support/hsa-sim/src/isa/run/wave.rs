//! The state of one wave.

use super::memory::JUNK;
use crate::fault::{Result, violation};
use crate::isa::instruction::{EXEC, Flag, Operand, VCC};
use crate::isa::{Kernel, Model, WAVE};
use crate::{join, machine};

const VGPRS: usize = 512 + 16;

pub type Register = [u32; WAVE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

/// Both register files have spare entries, so that a group of registers may start at any number.
#[derive(Debug)]
pub struct Wave {
    pub model: Model,
    /// 32 or 64. A mask has that many bits.
    pub lanes: usize,
    pub state: State,
    pub pc: u64,
    pub scc: bool,
    pub mode: u32,
    pub sgprs: [u32; 256 + 16],
    pub vgprs: Box<[Register; VGPRS]>,
    /// Added to the VGPR numbers of three sources and the destination.
    pub vgpr_offsets: [u8; 4],
    /// Private memory, one lane's after another.
    pub private: Vec<u128>,
}

impl Default for Wave {
    fn default() -> Self {
        Self {
            model: machine::model(),
            lanes: WAVE,
            state: State::Ended,
            pc: 0,
            scc: false,
            mode: 0,
            sgprs: [JUNK as u32; 256 + 16],
            vgprs: Box::new([[JUNK as u32; WAVE]; VGPRS]),
            vgpr_offsets: [0; 4],
            private: Vec::new(),
        }
    }
}

/// The numbers of the set bits.
pub fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % WAVE)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// Copies the lanes in `mask`.
pub fn merge(to: &mut Register, from: &Register, mask: u64) {
    if mask == u64::MAX {
        *to = *from;
    } else if mask == u32::MAX.into() {
        to[..32].copy_from_slice(&from[..32]);
    } else {
        lanes_in(mask).for_each(|lane| to[lane] = from[lane]);
    }
}

impl Wave {
    pub fn start(&mut self, kernel: &Kernel, private_size: u32) -> Result {
        (self.state, self.pc, self.vgpr_offsets) = (State::Running, kernel.entry, [0; 4]);
        self.lanes = kernel.lanes();
        self.private
            .resize(private_size.div_ceil(16) as usize * self.lanes, JUNK);
        self.set_mode(kernel.mode())
    }

    pub fn set_mode(&mut self, mode: u32) -> Result {
        self.mode = mode;
        match mode & 0xcf {
            0xc0 => Ok(()),
            _ => violation(format!(
                "the float mode {mode:#x} is not simulated: it rounds in one direction, or flushes f16 and f64"
            )),
        }
    }

    pub fn flushes_inputs(&self) -> bool {
        self.mode & 0x10 == 0
    }

    pub fn flushes_outputs(&self) -> bool {
        self.mode & 0x20 == 0
    }

    pub fn pair(&self, first: u8) -> u64 {
        join(
            self.sgprs[usize::from(first)],
            self.sgprs[usize::from(first) + 1],
        )
    }

    pub fn set_pair(&mut self, first: u8, value: u64) {
        self.sgprs[usize::from(first)] = value as u32;
        self.sgprs[usize::from(first) + 1] = (value >> 32) as u32;
    }

    fn mask(&self, first: u8) -> u64 {
        self.pair(first) & u64::MAX >> (WAVE - self.lanes)
    }

    pub fn set_mask(&mut self, first: u8, mask: u64) {
        match self.lanes {
            WAVE => self.set_pair(first, mask),
            _ => self.sgprs[usize::from(first)] = mask as u32,
        }
    }

    pub fn exec(&self) -> u64 {
        self.mask(EXEC)
    }

    pub fn flag(&self, flag: Flag) -> bool {
        match flag {
            Flag::Scc => self.scc,
            Flag::VccZero => self.mask(VCC) == 0,
            Flag::ExecZero => self.exec() == 0,
        }
    }

    /// An operand's value in a lane, read as 64 bits. A narrower one is in the low bits.
    #[inline]
    pub fn value(&self, operand: Operand, lane: usize) -> u64 {
        match operand {
            Operand::Sgpr(first) => self.pair(first),
            Operand::Vgpr(first) => join(
                self.vgprs[usize::from(first)][lane],
                self.vgprs[usize::from(first) + 1][lane],
            ),
            Operand::Constant(value) => value,
            Operand::Flag(flag) => self.flag(flag).into(),
            Operand::Lane => lane as u64,
        }
    }

    /// The value of an operand that is the same in every lane.
    pub fn scalar(&self, operand: Operand) -> u64 {
        self.value(operand, 0)
    }

    pub fn word(&self, operand: Operand) -> u32 {
        self.scalar(operand) as u32
    }
}
