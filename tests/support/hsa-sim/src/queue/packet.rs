//! The layout of AQL packets.

use super::caches::Scope;
use crate::bits;
use crate::fault::{QueueError, Result};
use crate::isa::Launch;

pub const SIZE: u64 = 64;
/// The header of a slot that holds no packet.
pub const INVALID: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet(pub [u32; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Dispatch,
    BarrierAnd,
    BarrierOr,
    /// ROCr's own packet of PM4 commands, which invalidate caches after it loads code.
    Pm4,
}

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub kind: Type,
    pub barrier: bool,
    pub acquire: Scope,
    pub release: Scope,
}

pub fn is_published(first_word: u32) -> bool {
    bits(first_word, 0, 8) != INVALID
}

impl Packet {
    fn quad(&self, index: usize) -> u64 {
        crate::join(self.0[2 * index], self.0[2 * index + 1])
    }

    pub fn header(&self) -> Result<Header> {
        let word = self.0[0];
        let invalid = |what| format!("the header {:#06x} is invalid: {what}", word as u16);
        let kind = match (bits(word, 0, 8), word >> 16) {
            (0, 1) => Type::Pm4,
            (2, _) => Type::Dispatch,
            (3, _) => Type::BarrierAnd,
            (5, _) => Type::BarrierOr,
            _ => return QueueError::Format.because(invalid("a GPU has no such packet type")),
        };
        let scope = |at| match bits(word, at, 2) {
            0 => Ok(Scope::None),
            1 => Ok(Scope::Agent),
            2 => Ok(Scope::System),
            _ => QueueError::Format.because(invalid("there is no fence scope 3")),
        };
        if bits(word, 13, 3) != 0 {
            return QueueError::Format.because(invalid("reserved bits are set"));
        }
        Ok(Header {
            kind,
            barrier: bits(word, 8, 1) == 1,
            acquire: scope(9)?,
            release: scope(11)?,
        })
    }

    pub fn completion_signal(&self) -> Option<u64> {
        Some(self.quad(7)).filter(|&handle| handle != 0)
    }

    pub fn dependencies(&self) -> impl Iterator<Item = u64> {
        (1..=5)
            .map(|index| self.quad(index))
            .filter(|&handle| handle != 0)
    }

    pub fn kernel_object(&self) -> u64 {
        self.quad(4)
    }

    pub fn kernargs(&self) -> u64 {
        self.quad(5)
    }

    /// What a dispatch packet asks for. It is packet `id` of `queue`, and lies at `address`.
    pub fn launch(&self, queue: u64, id: u64, address: u64) -> Result<Launch> {
        let words = &self.0;
        let dimensions = (words[0] >> 16) as usize;
        let group = [bits(words[1], 0, 16), words[1] >> 16, bits(words[2], 0, 16)];
        let grid = [words[3], words[4], words[5]];
        let fits = |sizes: [u32; 3]| {
            !sizes.contains(&0) && sizes[dimensions..].iter().all(|&size| size == 1)
        };
        if !(1..=3).contains(&dimensions) || !fits(group) || !fits(grid) {
            return QueueError::Dimensions.because(format!(
                "a grid of {grid:?} in groups of {group:?} does not have {dimensions} dimensions"
            ));
        }
        Ok(Launch {
            grid,
            group,
            private_size: words[6],
            lds_size: words[7],
            kernargs: self.kernargs(),
            packet: address,
            queue,
            id,
        })
    }
}
