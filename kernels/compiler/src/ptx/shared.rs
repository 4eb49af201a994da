//! Shared arrays that a kernel cannot declare one by one, and that lie in dynamic shared memory.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Writer;
use crate::interface::{Interface, emit, padded};
use crate::ir::Space;
use crate::{Kernel, Memory};

/// The most shared memory that a kernel can declare.
const MAX_DECLARED: u64 = 48 << 10;

/// One block with all the shared arrays. The one that the launch sizes comes last.
pub(super) struct Undeclared {
    starts: HashMap<Memory, u64>,
    align: u64,
    /// Without that last one.
    pub bytes: u64,
}

impl Undeclared {
    /// `None` if the arrays can be declared.
    pub fn of(kernel: &Kernel, interface: &Interface) -> Option<Self> {
        let is_sized = |memory| kernel.sized_at_launch == Some(memory);
        let align = |memory: Memory| kernel.memories[memory.0].align;
        let arrays = (interface.memories.iter()).filter_map(|&memory| match kernel.space(memory) {
            Space::Shared { .. } if is_sized(memory) => Some((memory, 0)),
            Space::Shared { bytes } => Some((memory, padded(bytes))),
            _ => None,
        });
        let mut arrays = Vec::from_iter(arrays);
        arrays.sort_by_key(|&(memory, _)| (is_sized(memory), Reverse(align(memory))));
        let mut block = Self {
            starts: HashMap::new(),
            align: arrays.iter().map(|&(memory, _)| align(memory)).max()?,
            bytes: 0,
        };
        for &(memory, bytes) in &arrays {
            let start = block.bytes.next_multiple_of(align(memory));
            block.starts.insert(memory, start);
            block.bytes = start + bytes;
        }
        let has_sized = arrays.iter().any(|&(memory, _)| is_sized(memory));
        (has_sized || block.bytes > MAX_DECLARED).then_some(block)
    }

    pub fn declaration(&self, interface: &Interface) -> String {
        let (align, entry) = (self.align, &interface.entry);
        format!(".extern .shared .align {align} .b8 {entry}_shared[];\n\n")
    }
}

impl Writer<'_> {
    /// Puts the address of a shared array in the register `base`.
    pub(super) fn undeclared_array(&mut self, interface: &Interface, memory: Memory, base: &str) {
        let start = self.undeclared.as_ref().map_or(0, |it| it.starts[&memory]);
        emit!(self, "mov.u32 {base}, {}_shared;", interface.entry);
        emit!(self, "add.u32 {base}, {base}, {start};");
    }
}
