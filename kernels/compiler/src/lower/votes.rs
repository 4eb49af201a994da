//! Votes: barriers after which all items of a group return if any of them has faulted.

use super::GENERATED;
use crate::interface::padded;
use crate::ir::Space;
use crate::{Atomic, Binary, Builder, Compare, Memory, Type, Value, Variable};

/// The shared memory of an OpenCL device is at least 32 KiB, and as a rule a multiple of 16 KiB.
const LEAST_SHARED: u64 = 32 << 10;
const SHARED_STEP: u64 = 16 << 10;

/// Where the votes are cast.
#[derive(Clone, Copy)]
pub(super) enum Votes {
    /// Two words, used in turn, so that no item votes in a word that another has yet to read.
    Own {
        words: Memory,
        /// The offset of the next of them.
        round: Variable,
    },
    /// The first word of one of the kernel's arrays, since those may leave no room for another.
    Borrowed(Memory),
}

impl Votes {
    pub fn new(b: &mut Builder) -> Self {
        let (mut total, mut last) = (0, None);
        for memory in (0..b.kernel.memories.len()).map(Memory) {
            if let Space::Shared { bytes } = b.kernel.space(memory)
                && b.kernel.sized_at_launch != Some(memory)
            {
                total += padded(bytes);
                last = if bytes >= 4 { Some(memory) } else { last };
            }
        }
        match last {
            Some(array) if total >= LEAST_SHARED && total % SHARED_STEP == 0 => {
                Self::Borrowed(array)
            }
            _ => Self::Own {
                words: b.shared(8),
                round: b.variable(Type::U64),
            },
        }
    }

    /// What a kernel that votes starts with.
    pub fn prepare(self, b: &mut Builder) {
        if let Self::Own { words, .. } = self {
            as_leader(b, |b| {
                let (start, zero) = (b.constant(Type::U64, 0), b.constant(Type::U32, 0));
                b.store_vector(words, start, &[zero; 2]);
            });
            b.barrier(GENERATED);
        }
    }

    pub fn take(self, b: &mut Builder, asks: Value) {
        match self {
            Self::Own { words, round } => {
                let offset = b.get(round);
                count(b, words, offset, asks);
                let next = b.binary_with(Binary::Xor, offset, 4);
                b.set(round, next);
            }
            Self::Borrowed(array) => {
                let (start, saved) = (b.constant(Type::U64, 0), b.variable(Type::U32));
                b.barrier(GENERATED);
                as_leader(b, |b| {
                    let (word, zero) = (b.load(Type::U32, array, start), b.constant(Type::U32, 0));
                    b.set(saved, word);
                    b.store(array, start, zero);
                });
                b.barrier(GENERATED);
                count(b, array, start, asks);
                b.barrier(GENERATED);
                as_leader(b, |b| {
                    let word = b.get(saved);
                    b.store(array, start, word);
                });
                b.barrier(GENERATED);
            }
        }
    }
}

/// The vote itself, in a word that is zero.
fn count(b: &mut Builder, memory: Memory, offset: Value, asks: Value) {
    b.when(asks, |b| {
        let one = b.constant(Type::U32, 1);
        b.atomic(Atomic::Or, memory, offset, one);
    });
    b.barrier(GENERATED);
    let votes = b.load(Type::U32, memory, offset);
    let over = b.compare_with(Compare::Ne, votes, 0);
    b.when(over, Builder::return_);
}

/// Builds statements that the first item of each group runs.
fn as_leader(b: &mut Builder, build: impl FnOnce(&mut Builder)) {
    let index = b.local_index();
    let leads = b.compare_with(Compare::Eq, index, 0);
    b.when(leads, build);
}
