//! Kernel descriptors, and the registers that a wave starts with.

use super::Model;
use crate::fault::{QueueError, Result, violation};
use crate::{Node, bits, join, machine, space};

const MAX_GROUP: u64 = 1024;
/// The second word of a buffer descriptor for private memory. Its base is 0.
pub const SWIZZLED: u32 = 1 << 31;

/// What a dispatch packet asks for.
#[derive(Debug)]
pub struct Launch {
    pub grid: [u32; 3],
    pub group: [u32; 3],
    pub private_size: u32,
    pub lds_size: u32,
    pub kernargs: u64,
    pub packet: u64,
    pub queue: u64,
    pub id: u64,
}

#[derive(Debug)]
pub struct Kernel {
    pub entry: u64,
    pub kernarg_size: u32,
    lds_size: u32,
    private_size: u32,
    resources: [u32; 2],
    properties: u32,
}

impl Kernel {
    pub fn read(gpu: Node, address: u64) -> Result<Self> {
        let mut bytes = [0; 64];
        if address == 0 || !address.is_multiple_of(bytes.len() as u64) {
            return QueueError::Code.because(format!("{address:#x} is not a kernel object"));
        }
        space::read(gpu, address, &mut bytes).map_err(|fault| fault.within("kernel object"))?;
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|index| bytes[at + index]));
        Ok(Self {
            lds_size: word(0),
            private_size: word(4),
            kernarg_size: word(8),
            entry: address.wrapping_add(join(word(16), word(20))),
            resources: [word(48), word(52)],
            properties: word(56),
        })
    }

    pub fn check(&self, launch: &Launch) -> Result {
        let items: u64 = launch.group.iter().map(|&size| u64::from(size)).product();
        if items > MAX_GROUP {
            return QueueError::GroupSize
                .because(format!("a group of {:?} is too large", launch.group));
        }
        // A group's waves share four SIMDs, which deal out their registers in blocks.
        let (block, blocks) = match (machine::model(), self.lanes()) {
            (Model::Gfx900, _) => (4, 64),
            (Model::Gfx90a | Model::Gfx942, _) => (8, 64),
            (Model::Gfx1100, lanes) => (256 / lanes as u64, 192),
        };
        let registers = block * u64::from(bits(self.resources[0], 0, 6) + 1);
        if registers * items.div_ceil(4 * self.lanes() as u64) > block * blocks {
            return QueueError::Registers.because(format!(
                "{items} items with {registers} registers each do not fit"
            ));
        }
        if launch.lds_size > super::LDS_SIZE {
            return QueueError::GroupMemory.because(format!(
                "{} bytes of group memory are too many",
                launch.lds_size
            ));
        }
        let segments = [
            ("group", launch.lds_size, self.lds_size),
            ("private", launch.private_size, self.private_size),
        ];
        match segments
            .into_iter()
            .find(|(_, given, needed)| given < needed)
        {
            Some((name, given, needed)) => violation(format!(
                "the {name} segment has {given} bytes, but the kernel needs {needed}"
            )),
            None => Ok(()),
        }
    }

    /// Whether the code is given the address of its dispatch packet.
    pub fn reads_packet(&self) -> bool {
        self.properties & 2 != 0
    }

    /// The lanes of its waves.
    pub fn lanes(&self) -> usize {
        64 >> bits(self.properties, 10, 1)
    }

    /// The first value of the MODE register.
    pub fn mode(&self) -> u32 {
        bits(self.resources[0], 12, 8)
    }

    /// Along how many axes the item's position in its group is given.
    pub fn item_dimensions(&self) -> usize {
        bits(self.resources[1], 11, 2).min(2) as usize + 1
    }

    /// The first SGPRs, which are the same for every wave.
    pub fn user_registers(&self, launch: &Launch) -> Vec<u32> {
        let pair = |value: u64| [value as u32, (value >> 32) as u32];
        let offered: [&[u32]; 7] = [
            &[0, SWIZZLED, 0, 0],
            &pair(launch.packet),
            &pair(launch.queue),
            &pair(launch.kernargs),
            &pair(launch.id),
            &[0, 0],
            &[launch.private_size],
        ];
        let mut registers: Vec<u32> = enabled(offered, self.properties)
            .flatten()
            .copied()
            .collect();
        registers.resize(bits(self.resources[1], 1, 5) as usize, 0);
        registers
    }

    /// The SGPRs after those: the group's position and size, and the wave's private offset.
    pub fn system_registers(
        &self,
        group: [u32; 3],
        wave: usize,
        waves: usize,
    ) -> impl Iterator<Item = u32> {
        let info = u32::from(wave == 0) << 31 | waves as u32;
        let mask = bits(self.resources[1], 7, 4) | bits(self.resources[1], 0, 1) << 4;
        enabled([group[0], group[1], group[2], info, 0], mask)
    }
}

fn enabled<T>(items: impl IntoIterator<Item = T>, mask: u32) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .enumerate()
        .filter(move |(bit, _)| mask >> bit & 1 == 1)
        .map(|(_, item)| item)
}
