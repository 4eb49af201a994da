//! The memory that a graph touches, and the check that a replay borrows all of it.

use smallvec::SmallVec;

use crate::memory::Span;

/// A range of one buffer that a graph reads or writes. The buffer is named by its id, so a later
/// buffer in the same memory does not pass for it.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Claim {
    pub(super) buffer: u64,
    start: usize,
    end: usize,
    pub(super) write: bool,
}

/// The step that makes a claim, and which of its arguments the buffer is or lies in.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Claimant {
    pub(super) step: usize,
    pub(super) argument: Option<usize>,
}

impl Claim {
    #[inline]
    pub(super) fn of(span: Span<'_>) -> Option<Self> {
        span.lease().map(|_| Self {
            buffer: span.storage.id,
            start: span.offset,
            end: span.offset + span.bytes,
            write: span.write,
        })
    }

    /// To write all `bytes` of a buffer.
    pub(super) fn whole(buffer: u64, bytes: usize) -> Self {
        Self {
            buffer,
            start: 0,
            end: bytes,
            write: true,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.end - self.start
    }
}

/// The union of some claims, as sorted ranges of which no two touch.
struct Cover(SmallVec<[Claim; 24]>);

impl Cover {
    fn of(claims: impl Iterator<Item = Claim>) -> Self {
        let mut ranges: SmallVec<[Claim; 24]> = claims.collect();
        ranges.sort_unstable();
        ranges.dedup_by(|next, last| {
            let touches = next.buffer == last.buffer && next.start <= last.end;
            if touches {
                last.end = last.end.max(next.end);
            }
            touches
        });
        Self(ranges)
    }

    fn holds(&self, claim: &Claim) -> bool {
        let start = |claim: &Claim| (claim.buffer, claim.start);
        let after = self.0.partition_point(|range| start(range) <= start(claim));
        let before = self.0[..after].last();
        before.is_some_and(|range| range.buffer == claim.buffer && claim.end <= range.end)
    }
}

/// Of the `claims` that `lent` does not hold, exclusively if they write, the one of the earliest step.
pub(super) fn first_unmet<'a>(
    claims: &[(Claim, Claimant)],
    lent: impl Iterator<Item = Span<'a>> + Clone,
) -> Option<&(Claim, Claimant)> {
    let lent = lent.filter_map(Claim::of);
    let writable = Cover::of(lent.clone().filter(|claim| claim.write));
    let readable = Cover::of(lent);
    let is_met = |claim: &Claim| if claim.write { &writable } else { &readable }.holds(claim);
    let unmet = claims.iter().filter(|(claim, _)| !is_met(claim));
    unmet.min_by_key(|(_, claimant)| *claimant)
}
