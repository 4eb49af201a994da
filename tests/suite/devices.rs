//! Listing and choosing devices.

use std::collections::HashSet;

use kernarg::{Code, Device, DeviceKind, Runtime};
use kernarg_tests::{Child, Outcome, cases, devices, each_device, roles, skip};

roles![choose, list_on_threads, best_then_maps];

cases![
    runtime_variable_takes_any_case_and_a_list,
    named_runtime_that_is_absent_is_an_error,
    with_no_runtime_the_cpu_device_is_best,
    device_variable_takes_an_index_or_part_of_a_name,
    threads_that_list_at_once_find_the_same_devices,
    native_gpu_wins_without_opening_opencl,
    one_card_is_recognised_through_two_runtimes,
    handles_cross_threads,
];

cases![each_device => two_lookups_are_one_device, properties_are_plausible];

/// Prints what `all`, `best` and `best_for` give, a line each.
fn choose() -> Outcome {
    let show = |result: kernarg::Result<Vec<Device>>| match result {
        Ok(devices) => println!(
            "{}",
            devices
                .iter()
                .map(|d| d.runtime().name())
                .collect::<Vec<_>>()
                .join(" ")
        ),
        Err(error) => println!(
            "{:?}: {}",
            error.kind(),
            error.to_string().replace('\n', " ")
        ),
    };
    show(Device::all());
    show(Device::best().map(|device| vec![device]));
    show(Device::best_for(&Code::opencl_c("")).map(|device| vec![device]));
    Ok(())
}

fn chosen(variables: &[(&str, &str)]) -> Outcome<Vec<String>> {
    let clean = Child::new("choose")
        .env_remove("KERNARG_RUNTIME")
        .env_remove("KERNARG_DEVICE");
    let child = variables
        .iter()
        .fold(clean, |child, (name, value)| child.env(name, value));
    Ok(child.run()?.lines().map(str::to_owned).collect())
}

const NO_RUNTIMES: [(&str, &str); 3] = [
    ("KERNARG_CUDA_LIBRARY", "/absent/cuda"),
    ("KERNARG_HSA_LIBRARY", "/absent/hsa"),
    ("KERNARG_OPENCL_LIBRARY", "/absent/opencl"),
];

fn runtime_variable_takes_any_case_and_a_list() -> Outcome {
    assert_eq!(
        chosen(&[("KERNARG_RUNTIME", " CPU, cpu,")])?[..2],
        ["cpu", "cpu"]
    );
    let wrong = &chosen(&[("KERNARG_RUNTIME", "cpu,vulkan")])?[1];
    assert!(
        wrong.starts_with("InvalidArgument: KERNARG_RUNTIME: `vulkan`"),
        "{wrong}"
    );
    devices(Runtime::OpenCl)?;
    let lines = chosen(&[("KERNARG_RUNTIME", "cpu,OpenCL")])?;
    assert!(lines[0].starts_with("cpu opencl"), "{lines:?}");
    assert_eq!(lines[1..], ["cpu", "opencl"]);
    Ok(())
}

fn named_runtime_that_is_absent_is_an_error() -> Outcome {
    for runtime in ["cuda", "hsa", "opencl"] {
        let list = format!("{runtime},cpu");
        for line in chosen(&[&NO_RUNTIMES[..], &[("KERNARG_RUNTIME", &list)]].concat())? {
            assert!(
                line.starts_with(&format!("NoRuntime: KERNARG_RUNTIME names {runtime}")),
                "{line}"
            );
            assert!(
                line.contains(&format!("{0}absent{0}{runtime}", std::path::MAIN_SEPARATOR)),
                "{line}"
            );
        }
    }
    Ok(())
}

fn with_no_runtime_the_cpu_device_is_best() -> Outcome {
    let lines = chosen(&NO_RUNTIMES)?;
    assert_eq!(lines[..2], ["cpu", "cpu"]);
    assert!(
        lines[2].starts_with("NoDevice") && lines[2].contains("kernarg doctor"),
        "{lines:?}"
    );
    Ok(())
}

fn device_variable_takes_an_index_or_part_of_a_name() -> Outcome {
    let best = |runtimes, wanted| {
        Outcome::Ok(chosen(&[("KERNARG_RUNTIME", runtimes), ("KERNARG_DEVICE", wanted)])?.remove(1))
    };
    let name = Runtime::Cpu.devices()?[0].name()[1..].to_uppercase();
    assert_eq!(
        (best("cpu", "0")?, best("cpu", &name)?),
        ("cpu".into(), "cpu".into())
    );
    for wanted in ["1", "-1", "no such card"] {
        let line = best("cpu", wanted)?;
        assert!(
            line.starts_with("NoDevice: KERNARG_DEVICE=") && line.contains("0: "),
            "{line}"
        );
    }
    devices(Runtime::OpenCl)?;
    assert_eq!(best("cpu,opencl", "1")?, "opencl");
    Ok(())
}

fn threads_that_list_at_once_find_the_same_devices() -> Outcome {
    assert_eq!(
        Child::new("list_on_threads").run()?.trim(),
        Device::all()?.len().to_string()
    );
    Ok(())
}

fn list_on_threads() -> Outcome {
    let threads: Vec<_> = (0..8).map(|_| std::thread::spawn(Device::all)).collect();
    let lists = threads
        .into_iter()
        .map(|thread| thread.join().unwrap())
        .collect::<Result<Vec<_>, _>>()?;
    assert!(lists.iter().all(|list| *list == lists[0]));
    println!("{}", lists[0].len());
    Ok(())
}

fn native_gpu_wins_without_opening_opencl() -> Outcome {
    if !cfg!(target_os = "linux")
        || devices(Runtime::Cuda)
            .or_else(|_| devices(Runtime::Hsa))
            .is_err()
    {
        return Err(skip("it needs Linux, and a CUDA or HSA device"));
    }
    Child::new("best_then_maps")
        .env_remove("KERNARG_RUNTIME")
        .env_remove("KERNARG_DEVICE")
        .run()
        .map(drop)
}

fn best_then_maps() -> Outcome {
    assert!(matches!(
        Device::best()?.runtime(),
        Runtime::Cuda | Runtime::Hsa
    ));
    assert!(!std::fs::read_to_string("/proc/self/maps")?.contains("libOpenCL"));
    Ok(())
}

fn one_card_is_recognised_through_two_runtimes() -> Outcome {
    let (cuda, opencl) = (devices(Runtime::Cuda)?, devices(Runtime::OpenCl)?);
    let nvidia: Vec<_> = opencl
        .iter()
        .filter(|device| device.properties().vendor.contains("NVIDIA"))
        .collect();
    if nvidia.is_empty() {
        return Err(skip("NVIDIA's OpenCL is not installed"));
    }
    assert_eq!(
        opencl
            .iter()
            .filter(|device| device.is_same_card(&cuda[0]))
            .count(),
        1
    );
    Ok(())
}

fn handles_cross_threads() -> Outcome {
    use kernarg::*;
    fn shared<T: Send + Sync + std::fmt::Debug>(value: T) -> T {
        std::thread::scope(|scope| scope.spawn(|| value).join().unwrap())
    }
    shared(None::<(Code, Module, Kernel, Error, Graph, Pool, Download<u8>)>);
    shared(
        None::<(
            Slice<'_, u8>,
            SliceMut<'_, u8>,
            ViewMut<'_, u8, 2>,
            HostGuardMut<'_, u8>,
        )>,
    );
    let queue = shared(shared(Runtime::Cpu.devices()?).remove(0).queue()?);
    let buffer = shared(queue.upload(&[1u8])?);
    shared(queue.record()?).wait()?;
    assert_eq!(queue.download(&buffer)?, [1]);
    Ok(())
}

fn two_lookups_are_one_device(device: &Device) -> Outcome {
    let (first, second) = (device.runtime().devices()?, device.runtime().devices()?);
    assert_eq!(
        first.iter().chain(&second).collect::<HashSet<_>>().len(),
        first.len()
    );
    let again = second
        .iter()
        .find(|listed| *listed == device)
        .expect("it is listed");
    assert_eq!(
        again.queue()?.download(&device.queue()?.upload(&[3u8])?)?,
        [3]
    );
    assert_eq!(
        second
            .iter()
            .filter(|listed| listed.is_same_card(device))
            .count(),
        1
    );
    Ok(())
}

fn properties_are_plausible(device: &Device) -> Outcome {
    let properties = device.properties();
    assert!(
        !properties.name.is_empty() && !properties.name.contains('\0'),
        "{properties:?}"
    );
    assert!(
        properties.compute_units > 0 && properties.subgroup_size > 0,
        "{properties:?}"
    );
    assert!(
        properties.max_group_items >= 256 && properties.max_shared_memory >= 16 << 10,
        "{properties:?}"
    );
    assert!(
        device
            .free_memory()?
            .is_none_or(|free| free <= properties.memory)
    );
    assert_eq!(
        properties.kind == DeviceKind::Simulator,
        properties.name.contains("Oclgrind")
    );
    Ok(())
}
