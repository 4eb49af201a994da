//! Two devices, and what differs between drivers.

use kernarg::ErrorKind::{Compile, Unsupported, WrongDevice};
use kernarg::cuda::sys::CUresult;
use kernarg::cuda::{self, Context, Event, EventFlags, Stream};
use kernarg::{Code, Device, Runtime};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::portable::{add, load};
use crate::stand_in::{count, fail, live, on_stand_ins};
use crate::wrappers::{kernel, one_block};
use crate::{KERNELS, compile, context, current, device, play};

cases![on_stand_ins, play =>
    interleaved_devices_each_use_their_own_context,
    handles_of_two_contexts_do_not_mix,
    listing_makes_no_context_and_lookups_share_one,
    peers_copy_directly_even_after_one_is_reopened,
    without_peer_access_copies_go_through_the_host,
    shared_buffers_are_pinned_where_kernels_bar_managed_memory,
    what_the_driver_lacks_is_an_error_and_no_more,
    ptx_too_new_for_the_driver_names_both_versions,
    a_drivers_log_that_is_not_utf8_comes_back,
    a_link_that_logs_an_error_has_failed_whatever_its_status,
    cuda_c_reaches_an_older_driver_as_a_cubin,
];

fn pair() -> Outcome<[Device; 2]> {
    Ok(Runtime::Cuda.devices()?.try_into().unwrap())
}

fn interleaved_devices_each_use_their_own_context() -> Outcome {
    let mut sides = Vec::new();
    for device in pair()? {
        let queue = device.queue()?;
        sides.push((queue.zeros::<u32>(4)?, load(&device, "add")?, queue));
    }
    let first = sides[0].2.device().as_cuda()?.clone();
    let mut round = || {
        for (amount, (buffer, kernel, queue)) in (1..).zip(&mut sides) {
            add(queue, kernel, amount, buffer)?;
            queue.fill(buffer.slice_mut(..1)?, 9)?;
            queue.record()?.wait()?;
        }
        Ok::<_, kernarg::Error>(current())
    };
    assert!(round()?.is_null());
    assert_eq!(first.with_current(&mut round)??, first.as_raw());
    for (total, (buffer, _, queue)) in [2, 4].into_iter().zip(&sides) {
        assert_eq!(queue.download(buffer)?, [9, total, total, total]);
    }
    std::thread::spawn(move || drop((first, sides)))
        .join()
        .unwrap();
    Ok(())
}

fn handles_of_two_contexts_do_not_mix() -> Outcome {
    let (first, second) = (context()?, Context::primary(cuda::Device::new(1)?)?);
    let (stream, event) = (
        Stream::new(&first)?,
        Event::new(&second, EventFlags::empty())?,
    );
    assert_error(
        unsafe { stream.launch(&kernel(&second, "fault")?, &one_block(), &[]) },
        WrongDevice,
        &["kernel"],
    );
    assert_error(stream.record(&event), WrongDevice, &["event"]);
    assert_error(
        Event::new(&first, EventFlags::empty())?.elapsed_since(&event),
        WrongDevice,
        &["event"],
    );
    stream.wait(&event)?;
    Ok(())
}

fn listing_makes_no_context_and_lookups_share_one() -> Outcome {
    let [first, second] = pair()?;
    let properties = second.properties();
    assert_eq!(
        (&*properties.name, &*properties.architecture),
        ("Stand-in 1", "sm_75")
    );
    assert_eq!(properties.pci_address.unwrap().to_string(), "0000:11:00.0");
    assert!(!first.is_same_card(&second) && live().is_empty());
    let use_twice = || -> Outcome {
        let _queues = (first.queue()?, device()?.queue()?);
        Ok(())
    };
    assert_eq!(count(c"cuDevicePrimaryCtxRetain", use_twice)?, 1);
    Ok(())
}

/// Copies from a fresh second device, and gives the number of copies that the driver made.
fn copy_from_second(first: &Device) -> Outcome<usize> {
    let [_, second] = pair()?;
    let (reader, writer) = (first.queue()?, second.queue()?);
    let (mut from, mut to) = (writer.zeros::<u32>(1 << 18)?, reader.zeros::<u32>(1 << 18)?);
    add(&writer, &load(&second, "add")?, 3, &mut from)?;
    let copies = count(c"cuMemcpy", || reader.copy_across(&from, &mut to))?;
    drop((from, writer, second));
    assert_eq!(reader.download(&to)?, vec![3; 1 << 18]);
    Ok(copies)
}

fn peers_copy_directly_even_after_one_is_reopened() -> Outcome {
    let first = device()?;
    for _ in 0..2 {
        let enabled = count(c"cuCtxEnablePeerAccess", || {
            copy_from_second(&first).map(|copies| assert_eq!(copies, 1))
        })?;
        assert_eq!(enabled, 1);
        // A pooled block would keep its use by the second device's queue.
        first.pool().trim()?;
    }
    fail(
        1,
        CUresult::CUDA_ERROR_TOO_MANY_PEERS,
        Some(c"cuCtxEnablePeerAccess"),
    );
    assert!(copy_from_second(&first)? > 1);
    Ok(())
}

fn without_peer_access_copies_go_through_the_host() -> Outcome {
    unsafe { std::env::set_var("STAND_IN_NO_PEERS", "1") };
    assert!(copy_from_second(&device()?)? > 1);
    Ok(())
}

fn shared_buffers_are_pinned_where_kernels_bar_managed_memory() -> Outcome {
    for (device, managed) in pair()?.into_iter().zip([true, false]) {
        let queue = device.queue()?;
        let mut shared = queue.shared::<u32>(2)?;
        assert_eq!(live().contains(&"managed memory"), managed);
        shared.host_mut()?[1] = 5;
        unsafe {
            queue.launch(
                &load(&device, "add")?,
                kernarg::Grid::items(2),
                (1u32, &mut shared, 2u32),
            )?
        };
        assert_eq!(*shared.host()?, [1, 6]);
    }
    Ok(())
}

fn what_the_driver_lacks_is_an_error_and_no_more() -> Outcome {
    let context = context()?;
    let (stream, fault) = (Stream::new(&context)?, kernel(&context, "fault")?);
    let clusters = one_block().cluster([1, 1, 1]);
    assert_error(
        unsafe { stream.launch(&fault, &clusters, &[]) },
        Unsupported,
        &["cuLaunchKernelEx", "too old"],
    );
    assert_error(
        fault.max_active_clusters(&clusters),
        Unsupported,
        &["too old"],
    );
    Ok(stream.synchronize()?)
}

fn ptx_too_new_for_the_driver_names_both_versions() -> Outcome {
    let (device, newest) = (device()?, cuda::driver_version()?.major - 4);
    let version =
        |minor| Code::ptx(KERNELS.replace(".version 6.0", &format!(".version {newest}.{minor}")));
    device.load(&version(0))?;
    let text = device.load(&version(1)).unwrap_err().to_string();
    assert!(
        text.contains(&format!("{newest}.1")) && text.contains(&format!("{newest}.0")),
        "{text}"
    );
    Ok(())
}

fn a_drivers_log_that_is_not_utf8_comes_back() -> Outcome {
    let code = Code::ptx(KERNELS.replace("add.u32", "nonsense"));
    assert_error(
        device()?.load(&code),
        Compile,
        &["what is \u{FFFD} nonsense?"],
    );
    Ok(())
}

fn a_link_that_logs_an_error_has_failed_whatever_its_status() -> Outcome {
    let mut linker = cuda::Linker::new(&context()?, cuda::JitOptions::new());
    linker.add(
        "kernels",
        format!("{KERNELS}.extern .func unreported();").as_bytes(),
    )?;
    assert_error(linker.complete(), Compile, &["'unreported'"]);
    Ok(())
}

fn cuda_c_reaches_an_older_driver_as_a_cubin() -> Outcome {
    compile::need_nvrtc()?;
    let (device, cache) = (device()?, tempfile::tempdir()?);
    unsafe {
        std::env::set_var("KERNARG_CACHE", "on");
        std::env::set_var("KERNARG_CACHE_DIR", cache.path());
    }
    let code = Code::cuda_c(
        r#"extern "C" __global__ void add(unsigned a, unsigned *data, unsigned n) { *data += a + n; }"#,
    );
    let queue = device.queue()?;
    let mut buffer = queue.zeros::<u32>(2)?;
    // The second load is from the cache, and must know as much about the parameters.
    for _ in 0..2 {
        let kernel = device.load(&code)?.kernel("add")?;
        add(&queue, &kernel, 2, &mut buffer)?;
        let wrong = unsafe { queue.launch(&kernel, kernarg::Grid::items(1), (1u32, 0.5f64, 1u32)) };
        assert_error(wrong, kernarg::ErrorKind::InvalidArgument, &[".u64"]);
        assert!(std::fs::read_dir(cache.path().join("modules"))?.count() > 0);
    }
    assert_eq!(queue.download(&buffer)?, [4, 4]);
    Ok(())
}
