//! Signals, as a GPU sees them.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::fault::{Result, violation};
use crate::memory::{Block, Flags};
use crate::space::{Mapped, Shared};
use crate::{Node, event};

const USER_SIGNAL: u64 = 1;

/// The start of `amd_signal_t`.
#[repr(C, align(64))]
#[derive(Debug)]
pub struct Signal {
    kind: AtomicU64,
    pub value: AtomicU64,
    mailbox: AtomicU64,
    event: AtomicU32,
    pub start: AtomicU64,
    pub end: AtomicU64,
}

impl Shared for Signal {}

impl Signal {
    pub fn open(gpu: Node, handle: u64) -> Result<Mapped<Self>> {
        let signal = Mapped::<Self>::new(gpu, handle).map_err(|fault| fault.within("signal"))?;
        signal.check()?;
        Ok(signal)
    }

    pub fn is_alive(&self) -> bool {
        self.kind.load(SeqCst) == USER_SIGNAL
    }

    pub fn check(&self) -> Result {
        if self.is_alive() {
            Ok(())
        } else {
            violation("a signal was destroyed while a packet still needs it")
        }
    }

    /// Changes the value, and wakes the host.
    pub fn update(&self, change: impl FnOnce(&AtomicU64)) {
        // The host may destroy the signal as soon as it sees the new value.
        let event = self.event.load(SeqCst);
        change(&self.value);
        event::set(event);
    }
}

/// Counts the live signals in a block. ROCr keeps them in kernarg memory, in records that it marks.
pub fn signals_in(block: &Block) -> u64 {
    const RECORD: u64 = 128;
    const MARK_OFFSET: u64 = 80;
    const MARK: u64 = 0x71fc_ca6a_3d5d_5276;
    if !block.flags.contains(Flags::KERNARG) {
        return 0;
    }
    // SAFETY: an allocation is made of whole pages, so each record's words are aligned and inside.
    let word = |address| unsafe { AtomicU64::from_ptr(block.pointer(address).cast()) }.load(SeqCst);
    let records = (0..block.size / RECORD).map(|index| block.address + index * RECORD);
    records
        .filter(|&at| word(at) == USER_SIGNAL && word(at + MARK_OFFSET) == MARK)
        .count() as u64
}
