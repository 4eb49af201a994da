//! Checks of lengths, and results that come back to the host.

use kernarg::{Pod, Queue, Result, SliceMut};

/// Refuses the argument `name` unless its `len` is `wanted`, which is explained as in "but `{why}` {wanted}".
pub(crate) fn check_len(name: &str, len: usize, why: &str, wanted: usize) -> Result<()> {
    if len != wanted {
        refuse!(
            InvalidArgument,
            "`{name}` has {len} elements, but {why} {wanted}"
        );
    }
    Ok(())
}

/// Refuses the argument `name` unless it has room for exactly one result.
pub(crate) fn check_single<T: Pod>(name: &str, slot: &SliceMut<'_, T>) -> Result<()> {
    check_len(name, slot.len(), "the result takes", 1)
}

/// The number of rows of `width` that `len` elements make.
pub(crate) fn rows(len: usize, width: usize) -> Result<usize> {
    if !len.is_multiple_of(width) {
        refuse!(
            InvalidArgument,
            "`x` has {len} elements, which are not whole rows of {width}"
        );
    }
    Ok(len / width.max(1))
}

/// Waits for the one element that `work` writes.
pub(crate) fn fetch<T: Pod>(
    queue: &Queue,
    work: impl FnOnce(SliceMut<'_, T>) -> Result<()>,
) -> Result<T> {
    let (mut slot, mut result) = (queue.unzeroed(1)?, [T::zeroed()]);
    work(slot.as_mut_slice())?;
    queue.read(&slot, &mut result)?;
    Ok(result[0])
}
