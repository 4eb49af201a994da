//! The rules for fences.
//!
//! Caches are not modelled. Instead each GPU has a record of the recent writes that its caches
//! could hide or miss, and using those bytes without the fence between is a violation.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::Mutex;

use crate::fault::{Result, violation};
use crate::space::{Span, Use};
use crate::{GPUS, Node, lock};

/// How many writes are remembered.
const MEMORY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    None,
    Agent,
    System,
}

/// Writes that a GPU's kernels may not see yet, with the acquire that would show them.
pub type Unacquired = VecDeque<(Range<u64>, Scope)>;

#[derive(Default)]
struct Caches {
    unacquired: Unacquired,
    /// Writes by this GPU's kernels that nobody else may see yet.
    unreleased: VecDeque<Range<u64>>,
}

static CACHES: Mutex<BTreeMap<Node, Caches>> = Mutex::new(BTreeMap::new());

fn remember<T>(list: &mut VecDeque<T>, item: T) {
    list.truncate(MEMORY - 1);
    list.push_front(item);
}

/// An acquire fence. Returns what it leaves unseen.
pub fn acquire(gpu: Node, scope: Scope) -> Unacquired {
    let mut all = lock(&CACHES);
    let unacquired = &mut all.entry(gpu).or_default().unacquired;
    unacquired.retain(|(_, needed)| *needed > scope);
    unacquired.clone()
}

/// A release fence.
pub fn release(gpu: Node, scope: Scope) {
    if scope == Scope::System {
        lock(&CACHES).entry(gpu).or_default().unreleased.clear();
    }
}

/// Checks the reads of a kernel against what its acquire fence left unseen.
pub fn check_reads(footprint: &[Span], unacquired: &Unacquired) -> Result {
    for span in footprint.iter().filter(|span| span.usage == Use::Read) {
        for (range, needed) in unacquired {
            if let Some(address) = span.meets(range) {
                return violation(format!(
                    "reads {address:#x} with no acquire fence of {needed:?} scope since it was written"
                ));
            }
        }
    }
    Ok(())
}

/// Checks and records the accesses of a kernel on the GPU `by`, or with `None` of a copy engine.
pub fn record(by: Option<Node>, footprint: &[Span]) -> Result {
    let mut all = lock(&CACHES);
    for gpu in GPUS {
        let caches = all.entry(gpu).or_default();
        let own = by == Some(gpu);
        for span in footprint.iter().filter(|span| span.cached) {
            if !own
                && let Some(address) = caches.unreleased.iter().find_map(|range| span.meets(range))
            {
                return violation(format!(
                    "uses {address:#x} with no release fence of System scope since a kernel wrote it"
                ));
            }
            if span.usage == Use::Write {
                let needed = if own { Scope::Agent } else { Scope::System };
                remember(&mut caches.unacquired, (span.range.clone(), needed));
                if own {
                    remember(&mut caches.unreleased, span.range.clone());
                }
            }
        }
    }
    Ok(())
}
