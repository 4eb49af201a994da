//! The handshake of `__dlpack__`: the consumer names its stream, and the producer orders its work before it.

use kernarg_hal::{Result, bail};

use super::{Tensor, abi};
use crate::Queue;

/// The consumer will do the ordering itself.
const NO_ORDER: isize = -1;
/// What stands for CUDA's null stream, since zero is not allowed.
const LEGACY_STREAM: isize = 1;

impl Queue {
    /// What to pass as `stream` to another library's `__dlpack__`, so that its work on the tensor comes
    /// before this queue's later work. `None` on devices whose queues DLPack cannot name.
    pub fn dlpack_stream(&self) -> Option<isize> {
        let is_cuda = self.device().description().dlpack_type == abi::CUDA;
        let handle = || self.expose().handle().expose_provenance().cast_signed();
        is_cuda.then(|| handle().max(LEGACY_STREAM))
    }
}

impl Tensor {
    /// Orders kernarg's work on this tensor before the later work on a consumer's `stream`, which is the
    /// argument of `__dlpack__`. On CUDA the host does not wait, and on other devices it does.
    ///
    /// # Errors
    /// `InvalidArgument` if DLPack allows no such stream on the tensor's device.
    ///
    /// # Safety
    /// A `stream` above 2 is a live stream of the tensor's device.
    pub unsafe fn order_before(&self, stream: Option<isize>) -> Result<()> {
        let stream = match (self.device.kind, stream) {
            (_, Some(NO_ORDER)) => return Ok(()),
            (_, None) => LEGACY_STREAM,
            (abi::CUDA | abi::CUDA_MANAGED, Some(stream @ 1..)) => stream,
            (abi::ROCM, Some(stream @ (0 | 3..))) => stream,
            (kind, Some(stream)) => {
                bail!(
                    InvalidArgument,
                    "DLPack has no stream {stream} on a device of type {kind}"
                )
            }
        };
        let Some((span, lease)) = (self.owner.span()).and_then(|span| Some((span, span.lease()?)))
        else {
            return Ok(());
        };
        let device = span.device().backend()?;
        lease
            .uses
            .whole(true)
            .pending()
            .try_for_each(|(timeline, tick)| {
                match timeline.event_for(tick)? {
                    // SAFETY: the caller's promise.
                    Some((_, event)) if !unsafe { device.order_foreign(stream, &*event) }? => {
                        timeline.wait(tick)
                    }
                    _ => Ok(()),
                }
            })
    }
}
