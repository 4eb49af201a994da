//! Allocating and freeing from a warm pool.

use std::hint::black_box;

use cudarc::driver::CudaContext;

use crate::cuda::{Cuda, check};
use crate::report::{Contender, Effort, Report, Result, size_name};

const EFFORT: Effort = Effort {
    rounds: 21,
    operations: 5000,
};

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = Cuda::open(report, "alloc")? else {
        return Ok(());
    };
    let (stream, queue) = (cuda.stream()?, cuda.device.queue()?);
    let tracked = CudaContext::new(0)?.default_stream();
    let untracked = CudaContext::new(0)?;
    // SAFETY: only one stream is used.
    unsafe { untracked.disable_event_tracking() };
    let untracked = untracked.new_stream()?;
    // No wait is timed: the driver's pool would give its memory back at each, and not be warm.
    for bytes in [1 << 10, 1 << 20, 64 << 20] {
        // SAFETY: no contender reads or keeps its memory.
        let contenders = unsafe {
            vec![
                Contender::repeated("cuMemAllocAsync and cuMemFreeAsync", EFFORT, || {
                    let mut address = 0;
                    check(
                        cuda.api
                            .cuMemAllocAsync(&mut address, bytes, stream.as_raw()),
                    )?;
                    check(cuda.api.cuMemFreeAsync(address, stream.as_raw()))
                }),
                Contender::repeated("kernarg", EFFORT, || {
                    Ok(black_box(queue.uninit::<u8>(bytes)).map(drop)?)
                }),
                Contender::repeated("cudarc, default stream", EFFORT, || {
                    Ok(black_box(tracked.alloc::<u8>(bytes)).map(drop)?)
                }),
                Contender::repeated("cudarc, own stream, no tracking", EFFORT, || {
                    Ok(black_box(untracked.alloc::<u8>(bytes)).map(drop)?)
                }),
            ]
        };
        report.compare(
            &format!("allocate and free {}", size_name(bytes)),
            EFFORT,
            contenders,
        )?;
    }
    Ok(())
}
