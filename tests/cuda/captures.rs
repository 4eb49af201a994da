//! Foreign work in kernarg's graphs, and kernarg's work in foreign graphs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::Arc;

use kernarg::ErrorKind::{InvalidArgument, KernelFault, Unsupported};
use kernarg::builtins::global_id;
use kernarg::cuda::{DeviceMemory, Stream, sys};
use kernarg::{Buffer, Code, Grid, Ownership, Queue, kernel};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::portable::{add, load};
use crate::{alone_on_each_driver, alone_on_gpu, device, on_each_driver, play};

cases![on_each_driver, play =>
    foreign_work_becomes_a_step_between_the_others,
    a_panic_in_foreign_work_ends_its_capture,
];

// A capture in the global mode would fail the other tests' raw calls.
cases![alone_on_each_driver, play => commands_go_into_another_library_s_capture];

cases![alone_on_gpu, play =>
    a_kernel_s_first_launch_and_its_fault_work_under_a_capture,
    foreign_work_that_allocates_or_waits_is_refused,
    kernels_that_share_a_global_keep_their_order,
];

fn ok(status: sys::CUresult) {
    assert_eq!(status, sys::CUresult::CUDA_SUCCESS);
}

/// Fills `buffer` by a call of the driver's own.
fn set(queue: &Queue, buffer: &mut Buffer<u32>, value: u32) -> kernarg::Result<()> {
    let (api, context, len) = (
        sys::load().unwrap(),
        queue.device().as_cuda()?,
        buffer.len(),
    );
    let work = |stream: *mut _, at: &[u64]| {
        context.with_current(|| ok(unsafe { api.cuMemsetD32Async(at[0], value, len, stream as _) }))
    };
    unsafe { queue.external((buffer,), work) }?
}

fn foreign_work_becomes_a_step_between_the_others() -> Outcome {
    let device = device()?;
    let (queue, kernel, plan) = (device.queue()?, load(&device, "add")?, Arc::new(()));
    let mut out = queue.zeros::<u32>(2)?;
    let record = |queue: &Queue, value, out: &mut Buffer<u32>| {
        let mut temporary = queue.upload(&[9, 9])?;
        queue.keep_for_replays(&plan)?;
        set(queue, &mut temporary, value)?;
        add(queue, &kernel, 1, &mut temporary)?;
        queue.copy(&temporary, out)
    };
    let mut graph = queue.graph(|queue| record(queue, 10, &mut out))?;
    assert_eq!(
        (queue.download(&out)?, Arc::strong_count(&plan)),
        (vec![0, 0], 2)
    );
    graph.replay((&mut out,))?;
    assert_eq!(queue.download(&out)?, [11, 11]);
    graph.update(|queue| record(queue, 20, &mut out))?;
    graph.replay((&mut out,))?;
    assert_eq!(queue.download(&out)?, [21, 21]);

    graph.update(|queue| set(queue, &mut out, 0))?;
    assert_eq!(Arc::strong_count(&plan), 1);
    assert_error(
        graph.replay(()),
        InvalidArgument,
        &["argument 0 of step 0 (foreign work)"],
    );
    Ok(())
}

fn a_panic_in_foreign_work_ends_its_capture() -> Outcome {
    let queue = device()?.queue()?;
    let mut buffer = queue.zeros::<u32>(1)?;
    let mut graph = queue.graph(|queue| {
        let panics = || unsafe {
            queue.external((&mut buffer,), |stream, at| {
                let stream = Stream::from_raw(
                    queue.device().as_cuda().unwrap(),
                    stream.cast(),
                    Ownership::Borrowed,
                );
                stream
                    .memset(at[0], kernarg::cuda::Pattern::U32(1), 1)
                    .unwrap();
                std::panic::resume_unwind(Box::new(()))
            })
        };
        assert!(catch_unwind::<_, kernarg::Result<()>>(AssertUnwindSafe(panics)).is_err());
        set(queue, &mut buffer, 3)
    })?;
    graph.replay((&mut buffer,))?;
    assert_eq!(queue.download(&buffer)?, [3]);
    Ok(())
}

fn foreign_work_that_allocates_or_waits_is_refused() -> Outcome {
    let (queue, api) = (device()?.queue()?, sys::load()?);
    let mut buffer = queue.zeros::<u32>(1)?;
    let mut graph = queue.graph(|queue| unsafe {
        let allocated = queue.external((), |stream, _| {
            let mut memory = 0;
            ok(api.cuMemAllocAsync(&mut memory, 64, stream.cast()));
            ok(api.cuMemFreeAsync(memory, stream.cast()));
        });
        assert_error(allocated, Unsupported, &["workspace"]);
        let waited = queue.external((), |stream, _| api.cuStreamSynchronize(stream.cast()));
        assert!(waited.unwrap_err().to_string().contains("may not wait"));
        queue.external((), |_, _| ())?;
        set(queue, &mut buffer, 3)
    })?;
    graph.replay((&mut buffer,))?;
    assert_eq!(queue.download(&buffer)?, [3]);
    Ok(())
}

/// Captures `work` from `queue`'s stream as PyTorch does, and launches the graph twice.
fn capture_and_launch(queue: &Queue, work: impl FnOnce() -> Outcome) -> Outcome {
    let (api, stream) = (sys::load()?, queue.as_cuda()?);
    let (mut graph, mut exec, raw) = (null_mut(), null_mut(), stream.as_raw());
    let global = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL;
    stream.context().with_current(|| unsafe {
        ok(api.cuStreamBeginCapture_v2(raw, global));
        work()?;
        ok(api.cuStreamEndCapture(raw, &mut graph));
        ok(match api.has("cuGraphInstantiateWithFlags") {
            true => api.cuGraphInstantiateWithFlags(&mut exec, graph, 0),
            false => api.cuGraphInstantiate_v2(&mut exec, graph, null_mut(), null_mut(), 0),
        });
        (0..2).for_each(|_| ok(api.cuGraphLaunch(exec, raw)));
        ok(api.cuStreamSynchronize(raw));
        ok(api.cuGraphExecDestroy(exec));
        ok(api.cuGraphDestroy(graph));
        Ok(())
    })?
}

fn commands_go_into_another_library_s_capture() -> Outcome {
    let device = device()?;
    let (context, other) = (device.as_cuda()?, device.queue()?);
    let (queue, kernel) = (
        Queue::from_cuda(&device, Stream::new(context)?)?,
        load(&device, "add")?,
    );
    let (mut sum, mut copy) = (queue.zeros::<u32>(2)?, queue.zeros::<u32>(2)?);
    let foreign = DeviceMemory::from_slice(context, &[0u32])?;
    // Still queued when the capture begins, and on another queue.
    other.fill(&mut sum, 100)?;
    capture_and_launch(&queue, || {
        add(&queue, &kernel, 1, &mut sum)?;
        for refused in [
            queue.zeros::<u32>(1).map(drop),
            queue.write(&[1, 2], &mut copy),
            queue.download(&sum).map(drop),
            queue.record().map(drop),
            queue.wait(),
        ] {
            assert_error(refused, InvalidArgument, &["another library is capturing"]);
        }
        set(&queue, &mut copy, 7)?;
        queue.copy(sum.slice(..1)?, copy.slice_mut(..1)?)?;

        // An operator that adopts the stream and the memory for one call.
        let stream =
            unsafe { Stream::from_raw(context, queue.as_cuda()?.as_raw(), Ownership::Borrowed) };
        let memory =
            unsafe { DeviceMemory::from_raw(context, foreign.as_raw(), 1, Ownership::Borrowed) };
        let again = Queue::from_cuda(&device, stream)?;
        let mut view = unsafe { Buffer::from_cuda(&device, memory)?.drop_in_order(&again) }?;
        add(&again, &kernel, 5, &mut view)?;
        // Other queues go on as ever.
        assert_eq!(other.download(&other.upload(&[8u8; 1 << 20])?)?[0], 8);
        Ok(())
    })?;
    assert_eq!(
        [queue.download(&sum)?, queue.download(&copy)?],
        [[102, 102], [102, 7]]
    );
    assert_eq!(queue.download(&Buffer::from_cuda(&device, foreign)?)?, [10]);
    Ok(())
}

fn a_kernel_s_first_launch_and_its_fault_work_under_a_capture() -> Outcome {
    #[kernel]
    fn triple(shift: usize, values: &mut [u32]) {
        values[global_id(0) + shift] *= 3;
    }
    #[kernel]
    fn talk() {
        println!("never");
    }
    let device = device()?;
    let queue = Queue::from_cuda(&device, Stream::new(device.as_cuda()?)?)?;
    let mut values = queue.upload(&[1, 2])?;
    capture_and_launch(&queue, || {
        assert_error(
            talk::launch(&queue, Grid::items(1)),
            InvalidArgument,
            &["prints"],
        );
        Ok(triple::launch(&queue, Grid::items(2), 0, &mut values)?)
    })?;
    queue.wait()?;
    assert_eq!(queue.download(&values)?, [9, 18]);
    capture_and_launch(&queue, || {
        Ok(triple::launch(&queue, Grid::items(1), 2, &mut values)?)
    })?;
    assert_error(queue.wait(), KernelFault, &["triple", "index 2"]);
    Ok(queue.wait()?)
}

fn kernels_that_share_a_global_keep_their_order() -> Outcome {
    // The first waits before it takes its number, so it would lose a race.
    let ptx = |outer, inner| {
        format!(
            ".version 6.3\n.target sm_70\n.address_size 64\n{outer}
             .visible .entry take(.param .u32 naps, .param .u64 out) {{ {inner}
                 .reg .pred %p; .reg .b32 %r; .reg .b64 %d;
                 ld.param.u32 %r, [naps];
                 nap: nanosleep.u32 100000; sub.u32 %r, %r, 1; setp.ne.u32 %p, %r, 0; @%p bra nap;
                 atom.global.add.u32 %r, [next], 1;
                 ld.param.u64 %d, [out]; st.u32 [%d], %r;
             }}"
        )
    };
    let (device, global) = (device()?, ".global .u32 next;");
    for ptx in [ptx(global, ""), ptx("", global)] {
        let (queue, take) = (
            device.queue()?,
            device.load(&Code::ptx(&ptx))?.kernel("take")?,
        );
        let (mut first, mut second) = (queue.zeros::<u32>(1)?, queue.zeros::<u32>(1)?);
        let mut graph = queue.graph(|queue| unsafe {
            queue.launch(&take, Grid::groups(1, 1), (50u32, &mut first))?;
            queue.launch(&take, Grid::groups(1, 1), (1u32, &mut second))
        })?;
        graph.replay((&mut first, &mut second))?;
        assert_eq!(
            [queue.download(&first)?, queue.download(&second)?],
            [[0], [1]]
        );
    }
    Ok(())
}
