//! Room on the host for what an item holds.

use std::future::{Ready, poll_fn, ready};
use std::task::Poll;

use kernarg_hal::{Result, bail};

use super::{Item, Step, finish};

/// The most that an item may hold at once, in bytes.
const MAX_ITEM_BYTES: usize = 256 << 20;

/// How many times over an unoptimised build may keep a value on the stack.
const COPIES: usize = 16;

/// What an item puts on the host's stack, as staging has found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    /// The most calls that are open at once.
    pub(crate) calls: usize,
    /// The most bytes that open calls have copied.
    pub(crate) copied: usize,
    /// The size of the item's future.
    pub(crate) state: usize,
}

impl Needs {
    /// The stack that is enough for an item, beside what any function takes.
    pub(crate) fn stack_bytes(self) -> Result<usize> {
        let bytes = self.state.saturating_add(self.copied);
        if bytes > MAX_ITEM_BYTES {
            bail!(
                Unsupported,
                "an item holds {bytes} bytes on the host, and the limit is {MAX_ITEM_BYTES}; \
                 borrow a large array in place of copying it"
            );
        }
        // Each call moves its callee's state twice.
        Ok(COPIES * bytes + 2 * self.calls * self.state)
    }
}

/// Awaiting this puts the value in the state of its function, and a variable that it points to.
#[inline(always)]
pub fn weigh<T>(value: T) -> Ready<T> {
    ready(value)
}

/// Runs the branch that `start` makes, which takes no room in the state of its function.
///
/// # Safety
/// `item` is running, or is one that calls no builtin.
#[inline]
pub unsafe fn apart<T, F>(item: Item, start: impl FnOnce() -> F) -> impl Future<Output = Step<T>>
where
    F: Future<Output = Step<T>>,
{
    // SAFETY: the caller's promise.
    let (mut waiting, mut done) = match unsafe { item.synchronizes() } {
        true => (Some(Box::pin(start())), None),
        false => (None, Some(finish(start()))),
    };
    poll_fn(move |context| match &mut waiting {
        Some(branch) => branch.as_mut().poll(context),
        None => done.take().map_or(Poll::Pending, Poll::Ready),
    })
}
