//! What happens as a process starts, forks and ends.

use std::sync::Barrier;

use kernarg::opencl::{Buffer, Context, Platform};
use kernarg::{Device, ErrorKind, Grid, Runtime};
use kernarg_tests::{Child, Outcome, cases, missing, roles, skip};

use crate::rig::{Rig, devices, load, refused};

roles![list, list_at_once, two_devices, exit_after_launch];
#[cfg(unix)]
roles![fork];

cases![
    no_platform_is_an_error_that_says_why,
    platform_with_no_device_is_named,
    threads_that_list_at_once_all_find_devices,
    two_devices_of_one_name_are_told_apart,
    exit_waits_for_the_first_launch_to_compile,
    forked_child_gets_errors_and_drops_safely,
];

/// A child that sees PoCL and nothing else.
fn on_pocl(role: &str) -> Outcome<Child> {
    let devices = devices()?;
    match devices
        .iter()
        .all(|device| device.platform().name() == "Portable Computing Language")
    {
        true => Ok(Child::new(role)),
        false => Err(skip("it needs PoCL as the only platform")),
    }
}

fn list() -> Outcome {
    match Runtime::OpenCl.devices() {
        Err(error) if error.kind() == ErrorKind::NoRuntime => return Err(missing("opencl", error)),
        listed => print!("{listed:?}"),
    }
    Ok(())
}

fn no_platform_is_an_error_that_says_why() -> Outcome {
    let empty = tempfile::tempdir()?;
    let child = Child::new("list")
        .env("OCL_ICD_VENDORS", empty.path())
        .env_remove("OCL_ICD_FILENAMES");
    let said = child.run()?;
    assert!(
        said.contains("NoDevice") && said.contains("no OpenCL platform"),
        "{said}"
    );
    assert!(said.contains(&empty.path().display().to_string()), "{said}");
    Ok(())
}

fn platform_with_no_device_is_named() -> Outcome {
    let said = on_pocl("list")?.env("POCL_DEVICES", "none").run()?;
    assert!(
        said.contains("NoDevice") && said.contains("Portable Computing Language: it has no device"),
        "{said}"
    );
    Ok(())
}

fn list_at_once() -> Outcome {
    let start = Barrier::new(8);
    let count = |thread: usize| {
        start.wait();
        match thread % 2 {
            0 => Runtime::OpenCl.devices().map(|devices| devices.len()),
            _ => Platform::all()?
                .iter()
                .map(|platform| Ok(platform.devices()?.len()))
                .sum(),
        }
    };
    let counts: kernarg::Result<Vec<usize>> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..8)
            .map(|thread| scope.spawn(move || count(thread)))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("no panic"))
            .collect()
    });
    assert_eq!(counts?, [devices()?.len(); 8]);
    Ok(())
}

fn threads_that_list_at_once_all_find_devices() -> Outcome {
    devices()?;
    (0..3).try_for_each(|_| Child::new("list_at_once").run().map(drop))
}

fn two_devices() -> Outcome {
    let [first, second]: [Device; 2] = Runtime::OpenCl.devices()?.try_into().expect("two devices");
    assert!(first.name() == second.name() && first != second);
    let (ours, theirs) = (first.queue()?, second.queue()?);
    let (buffer, mut copy) = (ours.upload(&[1u32, 2])?, theirs.zeros::<u32>(2)?);
    refused(
        theirs.download(&buffer),
        ErrorKind::WrongDevice,
        "another device",
    );
    theirs.wait_for(&ours.record()?)?;
    theirs.copy_across(&buffer, &mut copy)?;
    assert_eq!(theirs.download(&copy)?, [1, 2]);

    // A device of a context that has two builds, and keeps binaries, for itself alone.
    let both = Context::new(&devices()?)?;
    let model = kernarg::opencl::MemoryModel::Buffers;
    let queue = Device::from_opencl(&both, &both.devices()[1], model)?.queue()?;
    for value in [3, 4] {
        let set = load(
            &queue,
            "kernel void set(global int *out, int value) { *out = value; }",
            "set",
        )?;
        let mut out = queue.zeros::<i32>(1)?;
        // SAFETY: the kernel writes one `int`.
        unsafe { queue.launch(&set, Grid::items(1), (&mut out, value))? };
        assert_eq!(queue.download(&out)?, [value]);
    }
    Ok(())
}

fn two_devices_of_one_name_are_told_apart() -> Outcome {
    let child = on_pocl("two_devices")?;
    let driver = if devices()?[0].name()?.starts_with("pthread") {
        "pthread pthread"
    } else {
        "cpu cpu"
    };
    child.env("POCL_DEVICES", driver).run().map(drop)
}

fn exit_after_launch() -> Outcome {
    use kernarg::opencl::NdRange;
    let rig = Rig::first()?;
    let kernel = rig.kernel("kernel void speak() { printf(\"ran\"); }", "speak")?;
    // SAFETY: the kernel touches no memory.
    Ok(unsafe { rig.queue.launch(&kernel, &NdRange::new([1])) }?)
}

fn exit_waits_for_the_first_launch_to_compile() -> Outcome {
    assert_eq!(
        on_pocl("exit_after_launch")?
            .env("POCL_KERNEL_CACHE", "0")
            .run()?,
        "ran"
    );
    Ok(())
}

#[cfg(unix)]
fn fork() -> Outcome {
    let rig = Rig::first()?;
    let buffer = Buffer::from_slice(&rig.context, &[7u8])?;
    let gate = kernarg::opencl::UserEvent::new(&rig.context)?;
    // SAFETY: the child makes only calls that are refused before they take a lock, and then exits.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            let errors = [
                rig.queue.read(&buffer, 0, &mut [0u8]).err(),
                rig.queue.finish().err(),
                rig.device.name().err(),
                Platform::all().err(),
                gate.wait().err(),
            ];
            drop((rig, buffer, gate));
            let forked = |error: &Option<kernarg::Error>| {
                error.as_ref().map(kernarg::Error::kind) == Some(ErrorKind::Forked)
            };
            libc::_exit(i32::from(!errors.iter().all(forked)));
        }
        let mut status = -1;
        libc::waitpid(child, &mut status, 0);
        assert_eq!(status, 0);
    }
    assert_eq!(rig.read::<u8>(&buffer)?, [7]);
    Ok(())
}

fn forked_child_gets_errors_and_drops_safely() -> Outcome {
    if cfg!(not(unix)) {
        return Err(skip("there is no fork"));
    }
    Child::new("fork").run().map(drop)
}
