//! The memory that a graph touches, and the check that a replay borrows all of it.

use kernarg_hal::{Result, bail};
use smallvec::SmallVec;

use crate::memory::Span;

/// A range of one buffer that a graph reads or writes. The buffer is named by its id, so a later
/// buffer in the same memory does not pass for it.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Claim {
    buffer: u64,
    start: usize,
    end: usize,
    write: bool,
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

/// Fails unless `lent` holds each of `claims`, exclusively if that writes.
pub(super) fn check<'a>(
    claims: &[Claim],
    lent: impl Iterator<Item = Span<'a>> + Clone,
) -> Result<()> {
    let lent = lent.filter_map(Claim::of);
    let writable = Cover::of(lent.clone().filter(|claim| claim.write));
    let readable = Cover::of(lent);
    for claim in claims {
        let (cover, does, borrow) = match claim.write {
            true => (&writable, "writes", "&mut"),
            false => (&readable, "reads", "&"),
        };
        if !cover.holds(claim) {
            bail!(
                InvalidArgument,
                "the graph {does} {} bytes of a buffer that this replay does not borrow with `{borrow}`\n  \
                 Pass each buffer that it was recorded with, or record it again with `Graph::update`.",
                claim.end - claim.start
            );
        }
    }
    Ok(())
}
