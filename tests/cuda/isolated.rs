//! Cases that spoil their process.

use kernarg::ErrorKind::DeviceLost;
use kernarg::Grid;
use kernarg::cuda::{DeviceMemory, Event, EventFlags, Stream};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::portable::{add, load};
use crate::wrappers::{self, kernel, one_block};
use crate::{alone_on_each_driver, context, device, play};

cases![alone_on_each_driver, play =>
    a_faulting_kernel_loses_the_device_and_all_else_returns,
    the_wrappers_report_a_fault_and_drop_cleanly,
    a_forked_child_gets_errors_and_drops_without_the_driver,
];

fn a_faulting_kernel_loses_the_device_and_all_else_returns() -> Outcome {
    let device = device()?;
    let (queue, other) = (device.queue()?, device.queue()?);
    let (fault, kernel) = (load(&device, "fault")?, load(&device, "add")?);
    let (mut buffer, mut pinned) = (queue.zeros::<u32>(1 << 18)?, queue.pinned::<u32>(1 << 18)?);
    let shared = queue.shared::<u32>(16)?;
    let mut graph = queue.graph(|queue| add(queue, &kernel, 1, &mut buffer))?;
    other.copy(&buffer, &mut pinned)?;
    unsafe { queue.launch(&fault, Grid::groups(1, 1), ())? };

    let error = assert_error(
        queue.wait(),
        DeviceLost,
        &["the device is lost", "ILLEGAL_ADDRESS", "compute-sanitizer"],
    );
    assert_eq!(error.vendor_code(), Some(700));
    assert_error(add(&queue, &kernel, 1, &mut buffer), DeviceLost, &[]);
    assert_error(graph.replay((&mut buffer,)), DeviceLost, &[]);
    assert_error(other.download(&buffer), DeviceLost, &[]);
    assert_error(
        other.record().and_then(|event| event.wait()),
        DeviceLost,
        &[],
    );
    assert_error(shared.host(), DeviceLost, &[]);
    assert_error(device.queue(), DeviceLost, &[]);
    assert_error(queue.zeros::<u8>(1 << 26), DeviceLost, &[]);
    std::thread::spawn(move || drop((device, queue, buffer, graph)))
        .join()
        .unwrap();
    Ok(())
}

fn the_wrappers_report_a_fault_and_drop_cleanly() -> Outcome {
    let context = context()?;
    let (stream, fault) = (Stream::new(&context)?, kernel(&context, "fault")?);
    let (memory, event) = (
        DeviceMemory::<u32>::zeroed(&context, 4)?,
        Event::new(&context, EventFlags::empty())?,
    );
    unsafe { stream.launch(&fault, &one_block(), &[])? };
    assert_error(stream.synchronize(), DeviceLost, &["cuStreamSynchronize"]);
    assert_error(stream.record(&event), DeviceLost, &[]);
    assert_error(wrappers::contents(&memory), DeviceLost, &[]);
    assert_error(context.synchronize(), DeviceLost, &[]);
    Ok(())
}

#[cfg(unix)]
fn a_forked_child_gets_errors_and_drops_without_the_driver() -> Outcome {
    let context = context()?;
    let (stream, memory) = (
        Stream::new(&context)?,
        DeviceMemory::from_slice(&context, &[7u32])?,
    );
    let child = unsafe { libc::fork() };
    if child == 0 {
        #[cfg(target_os = "linux")]
        if crate::stand_in::is_loaded() {
            crate::stand_in::fail(1, kernarg::cuda::sys::CUresult::CUDA_ERROR_UNKNOWN, None);
        }
        let results = [
            stream.synchronize(),
            wrappers::contents(&memory).map(drop),
            kernarg::cuda::Device::all().map(drop),
        ];
        let mut right = results.map(|result| result.map_err(|error| error.kind()))
            == [Err(kernarg::ErrorKind::Forked); 3];
        drop((stream, memory, context));
        #[cfg(target_os = "linux")]
        if crate::stand_in::is_loaded() {
            right &= crate::stand_in::victim().is_none();
        }
        unsafe { libc::_exit((!right).into()) };
    }
    let mut status = -1;
    unsafe { libc::waitpid(child, &mut status, 0) };
    assert_eq!(status, 0);
    assert_eq!(wrappers::contents(&memory)?, [7]);
    Ok(())
}

#[cfg(not(unix))]
fn a_forked_child_gets_errors_and_drops_without_the_driver() -> Outcome {
    Err(kernarg_tests::skip("there is no fork"))
}
