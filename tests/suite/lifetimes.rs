//! Handles dropped in any order, anywhere, or never. Each role runs in a process of its own, so
//! that its handles are the device's only ones.

use std::any::Any;
use std::cell::RefCell;
use std::sync::OnceLock;
use std::time::Duration;

use kernarg::{Device, DeviceKind, Grid, Pool, Runtime};
use kernarg_tests::{Outcome, Stop, arguments, cases, child_on, each_device, roles};

use crate::model::mix;
use crate::ordering::hold_up;

roles![drop_in_any_order, forget_each, leave_at_exit, exit_early];
#[cfg(unix)]
roles![fork];

cases![each_device =>
    handles_drop_in_any_order_on_any_thread_and_in_a_panic,
    any_handle_may_be_forgotten,
    handles_may_be_left_at_exit_with_work_in_flight,
    exit_under_a_compile_is_clean,
    exit_does_not_wait_for_work_that_cannot_end,
    forked_child_gets_errors,
];

fn handles_drop_in_any_order_on_any_thread_and_in_a_panic(device: &Device) -> Outcome {
    child_on(device, "drop_in_any_order")?.run().map(drop)
}

fn any_handle_may_be_forgotten(device: &Device) -> Outcome {
    child_on(device, "forget_each")?.run().map(drop)
}

fn handles_may_be_left_at_exit_with_work_in_flight(device: &Device) -> Outcome {
    child_on(device, "leave_at_exit")?.run().map(drop)
}

/// Ends a process in the way that `how` names, `milliseconds` after its launch, with nothing compiled beforehand.
fn end_early(device: &Device, how: &str, milliseconds: u32) -> Outcome {
    let child = child_on(device, "exit_early")?
        .arg(how)
        .arg(milliseconds.to_string());
    let child = child
        .env("KERNARG_CACHE", "off")
        .env("POCL_KERNEL_CACHE", "0");
    // PoCL does not clean up after a program that is never released.
    let litter = tempfile::tempdir()?;
    child.env("POCL_CACHE_DIR", litter.path()).run().map(drop)
}

fn exit_under_a_compile_is_clean(device: &Device) -> Outcome {
    end_early(device, "return", 0)?;
    end_early(device, "exit", 40)?;
    end_early(device, "thread launches", 40)?;
    // Later on such an exit can still crash: see `docs/opencl.md`.
    end_early(device, "thread exits", 0)?;
    end_early(device, "thread builds", 300)
}

fn exit_does_not_wait_for_work_that_cannot_end(device: &Device) -> Outcome {
    if device.runtime() != Runtime::OpenCl || device.properties().kind == DeviceKind::Simulator {
        return Err(kernarg_tests::skip(
            "only an OpenCL driver can be held by a user event",
        ));
    }
    end_early(device, "held", 0)
}

fn forked_child_gets_errors(device: &Device) -> Outcome {
    if !cfg!(unix) {
        return Err(kernarg_tests::skip("only Unix forks"));
    }
    child_on(device, "fork")?.run().map(drop)
}

type Handle = Box<dyn Any + Send + Sync>;

/// One of each kind of handle, with work in flight on all of them.
fn handles() -> Outcome<Vec<Handle>> {
    let device = Device::best()?;
    let (first, second, pool) = (device.queue()?, device.queue()?, Pool::new(&device)?);
    let (from, mut to) = (pool.upload(&first, &[1u32; 64])?, second.zeros(64)?);
    let mut pinned = first.pinned(64)?;
    let mut graph = second.graph(|queue| mix::launch(queue, Grid::items(64), 1, &from, &mut to))?;
    let mut handles: Vec<Handle> = Vec::new();
    let scale = match crate::foreign::module(&device) {
        Err(Stop::Skipped(_)) => None,
        module => Some(module?),
    };
    handles.push(Box::new(hold_up(&first, 5)?));
    if let Some(module) = scale {
        let (kernel, mut data) = (module.kernel("scale")?, first.zeros::<f32>(64)?);
        // SAFETY: the kernel keeps below the length that it is given.
        unsafe { first.launch(&kernel, Grid::groups(2, 32), (2.0f32, &mut data, 64u32)) }?;
        handles.extend([Box::new(module) as Handle, Box::new(kernel), Box::new(data)]);
    }
    first.fill(&mut to, 2)?;
    graph.replay((&from, &mut to))?;
    first.copy(&to, &mut pinned)?;
    handles.extend([
        Box::new(first.record()?) as Handle,
        Box::new(second.download_async(&to)?),
    ]);
    handles.extend([
        Box::new(graph) as Handle,
        Box::new(from),
        Box::new(to),
        Box::new(pinned),
    ]);
    handles.extend([
        Box::new(first) as Handle,
        Box::new(second),
        Box::new(pool),
        Box::new(device),
    ]);
    Ok(handles)
}

fn assert_usable() -> Outcome {
    let queue = Device::best()?.queue()?;
    assert_eq!(queue.download(&queue.upload(&[7u32; 64])?)?, [7; 64]);
    Ok(())
}

fn drop_in_any_order() -> Outcome {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5 {
        let mut handles = handles()?;
        random.shuffle(&mut handles);
        for handle in handles {
            match random.u8(..3) {
                0 => drop(handle),
                1 => std::thread::spawn(|| drop(handle))
                    .join()
                    .expect("no drop panics"),
                _ => {
                    let unwound = std::thread::spawn(|| {
                        let _held = handle;
                        std::panic::resume_unwind(Box::new(()))
                    });
                    assert!(unwound.join().is_err_and(|panic| panic.is::<()>()));
                }
            }
        }
    }
    assert_usable()
}

fn forget_each() -> Outcome {
    for index in 0..handles()?.len() {
        std::mem::forget(handles()?.swap_remove(index));
    }
    let queue = Device::best()?.queue()?;
    let (mut pinned, mut buffer) = (queue.pinned::<u32>(4)?, queue.zeros(4)?);
    std::mem::forget(pinned.host_mut()?);
    queue.copy(&pinned, &mut buffer)?;
    if let Ok(mut shared) = queue.shared::<u32>(4) {
        std::mem::forget(shared.host_mut()?);
    }
    assert_usable()
}

fn leave_at_exit() -> Outcome {
    static KEPT: OnceLock<Vec<Handle>> = OnceLock::new();
    thread_local!(static LOCAL: RefCell<Vec<Handle>> = const { RefCell::new(Vec::new()) });
    let in_local = || handles().map(|handles| LOCAL.set(handles));
    std::thread::spawn(in_local)
        .join()
        .expect("no drop panics")?;
    in_local()?;
    assert!(KEPT.set(handles()?).is_ok());
    Ok(())
}

fn exit_early() -> Outcome {
    let arguments = arguments();
    /// Draws the exit out, as another library's handler may, so that a compile has time to crash.
    #[cfg(unix)]
    extern "C" fn linger() {
        std::thread::sleep(Duration::from_millis(300));
    }
    #[cfg(unix)]
    // SAFETY: the handler only sleeps.
    unsafe {
        libc::atexit(linger)
    };
    let how = arguments[0].clone();
    let launch = move || -> Outcome {
        let queue = Device::best()?.queue()?;
        let (from, mut to) = (queue.zeros::<u32>(64)?, queue.zeros(64)?);
        if how == "held" {
            let gate = kernarg::opencl::UserEvent::new(queue.device().as_opencl()?)?;
            queue.as_opencl()?.wait_for(&gate)?;
            std::mem::forget(gate);
        }
        mix::launch(&queue, Grid::items(64), 1, &from, &mut to)?;
        std::mem::forget((queue, from, to));
        Ok(())
    };
    match arguments[0].as_str() {
        "thread launches" => std::thread::spawn(launch).join().expect("no panic")?,
        "thread builds" => {
            // Opening the device is left out of the time that the thread is given.
            std::mem::forget(Device::best()?.queue()?);
            std::thread::spawn(launch);
        }
        _ => launch()?,
    }
    std::thread::sleep(Duration::from_millis(arguments[1].parse()?));
    match arguments[0].as_str() {
        "exit" => std::process::exit(0),
        "thread exits" => drop(std::thread::spawn(|| std::process::exit(0)).join()),
        _ => {}
    }
    Ok(())
}

#[cfg(unix)]
fn fork() -> Outcome {
    use kernarg::ErrorKind::Forked;
    use kernarg_tests::assert_error;

    let (handles, device) = (handles()?, Device::best()?);
    let queue = device.queue()?;
    let (mut buffer, pinned) = (queue.zeros::<u32>(64)?, queue.pinned::<u32>(64)?);
    let (busy, event) = (crate::ordering::keep_busy(&queue)?, queue.record()?);
    // SAFETY: the child makes only kernarg's calls, which take no lock there, and allocates.
    let child = unsafe { libc::fork() };
    if child == 0 {
        let checks = std::panic::catch_unwind(std::panic::AssertUnwindSafe(move || {
            assert_error(Device::best(), Forked, &["fork"]);
            assert_error(device.queue(), Forked, &[]);
            assert_error(device.pool().trim(), Forked, &[]);
            assert_error(queue.zeros::<u32>(1), Forked, &[]);
            assert_error(queue.fill(&mut buffer, 1), Forked, &[]);
            assert_error(
                mix::launch(&queue, Grid::items(1), 0, &busy, &mut buffer),
                Forked,
                &[],
            );
            assert_error(queue.download(&buffer), Forked, &[]);
            assert_error(queue.wait(), Forked, &[]);
            assert_error(event.wait(), Forked, &[]);
            assert_error(pinned.host(), Forked, &[]);
            drop(handles);
        }));
        // SAFETY: it only ends the child.
        unsafe { libc::_exit(checks.is_err().into()) };
    }
    let mut status = -1;
    // SAFETY: `status` is valid to write.
    assert_eq!(unsafe { libc::waitpid(child, &mut status, 0) }, child);
    assert_eq!(status, 0);
    assert_eq!(queue.download(&buffer)?, [0; 64]);
    Ok(())
}
