//! Spares a stream of launches from noting the same uses again and again.
//!
//! Nobody can wait for one of a queue's ticks except by an event or a wait that comes after all that
//! the queue has at that moment. So until the next of those, an entry with an earlier tick serves for a
//! later command that makes the same access, and that command need not lock the allocation's list.
//! No conflicting use by another queue or the host can have come in between, since it would have had to
//! wait for the entry.
//!
//! Noting an access also takes and sets [verdicts](super::faults). That changes nothing the second
//! time within a *run*: commands in a row that are all launches of one step, or that all have no step.

use super::journal::MIXER;
use super::uses::Access;

/// The size of the table. Half of it is filled, and further accesses are noted each time.
const SLOTS: usize = 256;
/// A run of this many commands is too short to repay keeping its accesses.
const SHORT_RUN: usize = 4;

/// The accesses of a queue's current run.
///
/// It is a hash table with linear probing. A `HashSet` takes as long as the lock that this saves, and
/// cannot be emptied by counting up.
#[derive(Default)]
pub(super) struct Recent {
    /// Made for the first long run.
    slots: Option<Box<[Slot; SLOTS]>>,
    /// The run's number. A slot that has another is free.
    run: u64,
    filled: usize,
    /// How many of the run's commands were noted.
    commands: usize,
    /// The first tick of their step, if they have one.
    step: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Slot {
    run: u64,
    version: u64,
    start: usize,
    end: usize,
    write: bool,
}

impl Slot {
    #[inline(always)]
    fn of(access: Access<'_>, run: u64) -> Self {
        Self {
            run,
            version: access.uses.version(),
            start: access.start,
            end: access.end,
            write: access.write,
        }
    }

    /// The index of the free slot where this belongs, or `None` if it is in `slots`.
    #[inline(always)]
    fn vacancy(&self, slots: &[Self; SLOTS]) -> Option<usize> {
        let hash = (self.version ^ self.start as u64).wrapping_mul(MIXER);
        let mut index = (hash >> (u64::BITS - SLOTS.ilog2())) as usize;
        while slots[index] != *self {
            if slots[index].run != self.run {
                return Some(index);
            }
            index = (index + 1) % SLOTS;
        }
        None
    }
}

impl Recent {
    /// Whether a command of `step`, or of none, goes on with the run and repeats only its accesses.
    #[inline(always)]
    pub(super) fn has_all<'a>(
        &self,
        step: Option<u64>,
        accesses: impl Iterator<Item = Access<'a>>,
    ) -> bool {
        let Some(slots) = (self.slots.as_deref()).filter(|_| self.filled > 0 && self.step == step)
        else {
            return false;
        };
        // Unlike `all`, this becomes one plain loop for each part of a chain.
        let is_kept = |access| Slot::of(access, self.run).vacancy(slots).is_none();
        accesses.fold(true, |all, access| all & is_kept(access))
    }

    /// Adds the accesses of a command of `step`, or of none, which were noted and met no conflict.
    #[inline(always)]
    pub(super) fn add<'a>(
        &mut self,
        step: Option<u64>,
        accesses: impl Iterator<Item = Access<'a>>,
    ) {
        if std::mem::replace(&mut self.step, step) != step || self.run == 0 {
            self.end_run();
        }
        self.commands += 1;
        if self.commands <= SHORT_RUN {
            return;
        }
        let slots = (self.slots).get_or_insert_with(|| Box::new([Slot::default(); SLOTS]));
        for access in accesses.take(SLOTS / 2 - self.filled) {
            let slot = Slot::of(access, self.run);
            if let Some(index) = slot.vacancy(slots) {
                slots[index] = slot;
                self.filled += 1;
            }
        }
    }

    #[inline]
    pub(super) fn end_run(&mut self) {
        (self.run, self.filled, self.commands) = (self.run + 1, 0, 0);
    }
}
