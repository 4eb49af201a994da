//! Where tables lie: a few small ones in constant memory, and the rest in a buffer that the launch
//! passes. The choice is the same on every device, so that one export serves them all.

use std::collections::HashMap;

use crate::interface::{Interface, padded};
use crate::ir::Space;
use crate::{Kernel, Param};

/// The constant memory that one kernel may take. Every device has 64 KiB, which the driver and the
/// other kernels of a program share.
const MAX_BYTES: u64 = 16 << 10;
/// Every device takes this many arrays in constant memory.
const MAX_COUNT: usize = 8;

#[derive(Default)]
pub(super) struct Tables {
    /// What [`Param::Tables`] holds.
    pub buffer: Vec<u8>,
    offsets: HashMap<usize, usize>,
}

impl Tables {
    /// Adds [`Param::Tables`] to `interface` if a table lies there.
    pub fn place(kernel: &Kernel, interface: &mut Interface) -> Self {
        let (mut tables, mut bytes, mut count) = (Self::default(), 0, 0);
        for &memory in &interface.memories {
            let Space::Table(n) = kernel.space(memory) else {
                continue;
            };
            let size = padded(kernel.tables[n].len() as u64);
            if count < MAX_COUNT && bytes + size <= MAX_BYTES {
                (bytes, count) = (bytes + size, count + 1);
                continue;
            }
            let offset = tables.buffer.len();
            tables.offsets.insert(n, offset);
            tables.buffer.extend(&kernel.tables[n]);
            tables.buffer.resize(offset + size as usize, 0);
            interface.params.insert(Param::Tables);
        }
        tables
    }

    /// Where the table `n` starts in the buffer, if it lies there.
    pub fn offset(&self, n: usize) -> Option<usize> {
        self.offsets.get(&n).copied()
    }
}
