//! Memory that knows its bounds, which bytes have been written, and which accesses race.

use super::Rules;
use crate::ir::Space;
use crate::testing::Launch;
use crate::{Atomic, Kernel, Memory};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Read,
    Write,
    /// An atomic load.
    Watch,
    /// An atomic change whose result is not used, and whose order among its like does not matter.
    Combine(Atomic),
    /// Any other atomic change.
    Update,
}

impl Kind {
    fn reads_only(self) -> bool {
        matches!(self, Self::Read | Self::Watch)
    }

    fn races_with(self, other: Self, rules: Rules) -> bool {
        match (self, other) {
            _ if self.reads_only() && other.reads_only() => false,
            (Self::Read | Self::Write, _) | (_, Self::Read | Self::Write) => true,
            (Self::Combine(a), Self::Combine(b)) if a == b => false,
            _ => rules.one_result,
        }
    }
}

/// The accesses of one kind to one byte.
#[derive(Clone, Copy)]
struct Seen {
    kind: Kind,
    first_group: usize,
    /// The last stretch between barriers that had one.
    stretch: usize,
    /// Who made those in that stretch, if it was one item.
    item: Option<usize>,
}

#[derive(Clone, Default)]
struct Bytes {
    /// `None` where nothing has been written.
    bytes: Vec<Option<u8>>,
    /// Empty until races are looked for.
    seen: Vec<Vec<Seen>>,
}

struct Region {
    space: Space,
    /// One for each item of the group if the memory is local, and otherwise one.
    copies: Vec<Bytes>,
}

pub(super) struct Memories {
    regions: Vec<Region>,
    items: usize,
    group: usize,
    stretch: usize,
}

impl Memories {
    pub fn new(kernel: &Kernel, launch: &Launch) -> Self {
        let region = |space| {
            let content: &[u8] = match space {
                Space::Buffer { index, .. } => &launch.buffers[index],
                Space::Table(index) => &kernel.tables[index],
                Space::Shared { .. } | Space::Local { .. } => &[],
            };
            let copies = vec![Bytes {
                bytes: content.iter().copied().map(Some).collect(),
                seen: Vec::new(),
            }];
            Region { space, copies }
        };
        Self {
            regions: kernel.memories.iter().map(|m| region(m.space)).collect(),
            items: launch.group.iter().product::<u32>() as usize,
            group: 0,
            stretch: 0,
        }
    }

    pub fn start_group(&mut self, kernel: &Kernel) {
        self.group += 1;
        self.stretch += 1;
        for region in &mut self.regions {
            let (bytes, content, copies) = match region.space {
                Space::Shared { bytes } if kernel.placed => {
                    (crate::interface::padded(bytes), None, 1)
                }
                Space::Shared { bytes } => (bytes, Some(0), 1),
                Space::Local { bytes } => (bytes, None, self.items),
                Space::Buffer { .. } | Space::Table(_) => continue,
            };
            let fresh = Bytes {
                bytes: vec![content; bytes as usize],
                seen: Vec::new(),
            };
            region.copies = vec![fresh; copies];
        }
    }

    pub fn barrier(&mut self) {
        self.stretch += 1;
    }

    /// Passes `size` bytes through `change`, and gives what they were, if all had been written.
    #[allow(clippy::too_many_arguments)]
    pub fn access(
        &mut self,
        memory: Memory,
        start: u64,
        size: u64,
        item: usize,
        kind: Kind,
        rules: Rules,
        change: impl FnOnce(u64) -> u64,
    ) -> Result<Option<u64>, String> {
        let Region { space, copies } = &mut self.regions[memory.0];
        let copy = if let Space::Local { .. } = space {
            item
        } else {
            0
        };
        let Bytes { bytes, seen } = &mut copies[copy];
        let (range, length) = (
            start as usize..start.saturating_add(size) as usize,
            bytes.len(),
        );
        let Some(bytes) = bytes.get_mut(range.clone()) else {
            return Err(format!("is at byte {start} of {length}"));
        };
        if rules.no_races && space.is_racy() {
            seen.resize(length, Vec::new());
            let now = Seen {
                kind,
                first_group: self.group,
                stretch: self.stretch,
                item: Some(item),
            };
            seen[range]
                .iter_mut()
                .try_for_each(|seen| note(seen, now, rules))?;
        }
        let join = |bits: u64, byte: &Option<u8>| Some(bits << 8 | u64::from((*byte)?));
        let old = bytes.iter().rev().try_fold(0, join);
        if !kind.reads_only() {
            let new = change(old.unwrap_or(super::JUNK)).to_le_bytes();
            (bytes.iter_mut().zip(new)).for_each(|(byte, new)| *byte = Some(new));
        }
        Ok(old)
    }

    pub fn into_buffers(self) -> Vec<Vec<u8>> {
        let is_buffer = |region: &&Region| matches!(region.space, Space::Buffer { .. });
        let bytes = |region: &Region| region.copies[0].bytes.iter().flatten().copied().collect();
        self.regions.iter().filter(is_buffer).map(bytes).collect()
    }
}

/// Adds an access to those of a byte, unless it races with one.
fn note(seen: &mut Vec<Seen>, now: Seen, rules: Rules) -> Result<(), String> {
    let races = |other: &&Seen| {
        let unordered = other.first_group != now.first_group
            || (other.stretch == now.stretch && other.item != now.item);
        unordered && now.kind.races_with(other.kind, rules)
    };
    if let Some(other) = seen.iter().find(races) {
        return Err(format!("races with another item's {:?}", other.kind));
    }
    match seen.iter_mut().find(|other| other.kind == now.kind) {
        Some(same) if same.stretch == now.stretch => {
            same.item = same.item.filter(|_| same.item == now.item)
        }
        Some(same) => (same.stretch, same.item) = (now.stretch, now.item),
        None => seen.push(now),
    }
    Ok(())
}
