//! A graph that the driver captures from one stream.

use std::ptr::null_mut;

use kernarg::Queue;
use kernarg::cuda::sys::{CUgraphExec, CUstreamCaptureMode};

use crate::cuda::{Cuda, check};
use crate::report::{Contender, Result};

pub struct Captured<'a> {
    cuda: &'a Cuda,
    exec: CUgraphExec,
    queue: Queue,
}

impl<'a> Captured<'a> {
    /// Captures what `work` puts on the stream of the queue that it is given.
    ///
    /// # Safety
    /// All that the work uses outlives the result.
    pub unsafe fn new(cuda: &'a Cuda, work: impl FnOnce(&Queue) -> Result) -> Result<Self> {
        let (api, queue) = (cuda.api, Queue::from_cuda(&cuda.device, cuda.stream()?)?);
        let (stream, mut graph, mut exec) = (queue.as_cuda()?.as_raw(), null_mut(), null_mut());
        // SAFETY: the stream is live, and the graph is used before it is destroyed.
        unsafe {
            check(api.cuStreamBeginCapture_v2(
                stream,
                CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL,
            ))?;
            let worked = work(&queue);
            worked.and(check(api.cuStreamEndCapture(stream, &raw mut graph)))?;
            check(api.cuGraphInstantiateWithFlags(&raw mut exec, graph, 0))?;
            check(api.cuGraphDestroy(graph))?;
        }
        Ok(Self { cuda, exec, queue })
    }

    /// Launches it `times` times, and waits.
    pub fn run(&self, times: usize) -> Result {
        let stream = self.queue.as_cuda()?;
        for _ in 0..times {
            // SAFETY: the graph is live, and so is all that it uses.
            check(unsafe { self.cuda.api.cuGraphLaunch(self.exec, stream.as_raw()) })?;
        }
        self.cuda.finish(stream)
    }

    pub fn contender(&self, times: usize) -> Contender<'_> {
        Contender::new("captured by hand", move || self.run(times))
    }
}

impl Drop for Captured<'_> {
    fn drop(&mut self) {
        // SAFETY: it is idle, and not used again.
        let _ = unsafe { self.cuda.api.cuGraphExecDestroy(self.exec) };
    }
}
