//! All the allocators of one device. They share its memory, so one that is short of it makes the
//! others give some back.

use std::sync::{Arc, Mutex, Weak};

use kernarg_hal::backend::MemoryKind;
use kernarg_hal::sync::lock;

use super::Allocator;
use super::block::Tally;
use crate::{Device, Properties, Result};

/// One part in this many of the device's memory is left for the driver's own needs.
const DRIVERS_SHARE: u64 = 64;
/// Where free memory is not reported, one part in this many is left for all that cannot be seen.
const UNSEEN_SHARE: u64 = 8;

pub(crate) struct Allocators {
    /// One for each [`MemoryKind`].
    own: [Arc<Allocator>; 3],
    users: Mutex<Vec<Weak<Allocator>>>,
    /// What they hold between them, but for pinned memory, which is the host's.
    held: Arc<Tally>,
}

impl Allocators {
    pub(crate) fn new(properties: &Properties) -> Self {
        let held = Arc::default();
        let kinds = [MemoryKind::Device, MemoryKind::Pinned, MemoryKind::Shared];
        Self {
            own: kinds.map(|kind| {
                let total = (kind != MemoryKind::Pinned).then_some(&held);
                Allocator::new(kind, properties, total)
            }),
            users: Mutex::default(),
            held,
        }
    }

    #[inline]
    pub(crate) fn of(&self, kind: MemoryKind) -> &Arc<Allocator> {
        &self.own[kind as usize]
    }

    /// An allocator of device memory for a pool of the user's.
    pub(super) fn add(&self, properties: &Properties) -> Arc<Allocator> {
        let allocator = Allocator::new(MemoryKind::Device, properties, Some(&self.held));
        let mut users = lock(&self.users);
        if users.len() == users.capacity() {
            users.retain(|allocator| allocator.strong_count() > 0);
            let live = users.len();
            users.reserve(live);
        }
        users.push(Arc::downgrade(&allocator));
        allocator
    }

    /// Every allocator but that of pinned memory.
    fn on_device(&self) -> Vec<Arc<Allocator>> {
        let mut all = vec![self.of(MemoryKind::Device).clone()];
        all.extend(lock(&self.users).iter().filter_map(Weak::upgrade));
        all.push(self.of(MemoryKind::Shared).clone());
        all
    }

    /// Gives back what any of them keeps.
    pub(super) fn trim(&self) {
        self.on_device()
            .iter()
            .for_each(|allocator| allocator.trim());
        self.of(MemoryKind::Pinned).trim();
    }

    /// Gives back cached blocks, those of `first` first, until `device` has `bytes` to spare. The
    /// result tells whether it has.
    ///
    /// Waiting for an allocation to fail is not enough: on Windows and WSL it succeeds, in the
    /// host's memory.
    pub(super) fn make_room(
        &self,
        device: &Device,
        first: &Allocator,
        bytes: usize,
    ) -> Result<bool> {
        let memory = device.properties().memory;
        let (free, reserve) = match device.free_memory()? {
            Some(free) => (free, memory / DRIVERS_SHARE),
            None => (
                memory.saturating_sub(self.held.get() as u64),
                memory / UNSEEN_SHARE,
            ),
        };
        let lacking = reserve.saturating_add(bytes as u64).saturating_sub(free);
        let mut lacking = usize::try_from(lacking).unwrap_or(usize::MAX);
        if lacking > 0 {
            let others = self.on_device();
            for allocator in [first].into_iter().chain(others.iter().map(Arc::as_ref)) {
                lacking = lacking.saturating_sub(allocator.give_back(lacking));
            }
        }
        Ok(lacking as u64 <= reserve)
    }
}
