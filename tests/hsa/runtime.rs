//! The runtime's lifetime, and agents.

use kernarg::ErrorKind;
use kernarg::hsa::sys::hsa_status_t;
use kernarg::hsa::{AgentKind, Grain, Queue, Runtime, Signal};
use kernarg_hsa_sim_control::Call;
use kernarg_tests::{Child, Outcome, cases, roles};

use crate::support::*;

cases![
    gpus_describe_themselves,
    a_cpu_has_no_code_and_no_queues,
    the_runtime_stops_with_its_last_handle_and_starts_again,
    another_librarys_reference_outlives_ours,
    no_gpu_is_no_device,
    no_library_is_no_runtime,
];

roles![restart, share, without_gpu, without_library];

fn gpus_describe_themselves() -> Outcome {
    for gpu in gpus()? {
        let isa = gpu.isa()?;
        assert_eq!(isa.name(), format!("amdgcn-amd-amdhsa--{}", isa.target()));
        assert!(isa.target().starts_with(&gpu.name()?));
        assert_eq!(gpu.vendor_name()?, "AMD");
        assert!([32, 64].contains(&gpu.wavefront_size()?));
        assert_eq!(gpu.max_workgroup_size()?, 1024);
        assert!(gpu.group_memory()? >= 32 << 10);
        assert!(gpu.compute_units()? > 0 && gpu.queue_sizes()?.contains(&64));
        assert_eq!(gpu.nearest_cpu()?.kind(), AgentKind::Cpu);
    }
    if let [first, second, ..] = gpus()? {
        assert_ne!(first, second);
        assert_ne!(first.pci_address()?, second.pci_address()?);
    }
    assert_eq!(gpu()?.runtime().version()?.0, 1);
    Ok(())
}

fn a_cpu_has_no_code_and_no_queues() -> Outcome {
    let cpu = gpu()?.nearest_cpu()?;
    assert_error(cpu.isa(), ErrorKind::InvalidArgument, &["not a GPU"]);
    assert_error(Queue::new(&cpu), ErrorKind::InvalidArgument, &["not a GPU"]);
    Ok(())
}

fn is_running() -> Outcome<bool> {
    let attribute = kernarg::hsa::sys::hsa_system_info_t::HSA_SYSTEM_INFO_TIMESTAMP;
    let mut time = 0u64;
    // SAFETY: the attribute is a `u64`.
    let status = unsafe {
        kernarg::hsa::sys::load()?.hsa_system_get_info(attribute, (&raw mut time).cast())
    };
    Ok(status == hsa_status_t::HSA_STATUS_SUCCESS)
}

fn the_runtime_stops_with_its_last_handle_and_starts_again() -> Outcome {
    alone("restart")
}

fn restart() -> Outcome {
    for _ in 0..2 {
        let runtime = Runtime::new()?;
        let gpu = Runtime::new()?.gpus()?.remove(0);
        let signal = Signal::new(&runtime, 0)?;
        let queue = Queue::new(&gpu)?;
        let memory = gpu.memory_pool(Grain::Coarse)?.allocate(64)?;
        drop((runtime, gpu, signal));
        queue.wait_idle()?;
        drop(queue);
        assert_eq!(download(&memory)?, [0; 16]);
        assert!(is_running()?);
        std::thread::spawn(|| drop(memory)).join().unwrap();
        assert!(!is_running()?);
    }
    Ok(())
}

fn another_librarys_reference_outlives_ours() -> Outcome {
    alone("share")
}

fn share() -> Outcome {
    // SAFETY: it has no preconditions.
    let status = unsafe { kernarg::hsa::sys::load()?.hsa_init() };
    assert_eq!(status, hsa_status_t::HSA_STATUS_SUCCESS);
    drop(Runtime::new()?);
    assert!(is_running()?);
    Ok(())
}

fn no_gpu_is_no_device() -> Outcome {
    alone("without_gpu")
}

fn without_gpu() -> Outcome {
    simulator()?.fail(Call::Open, 0, 1);
    assert_error(
        Runtime::new(),
        ErrorKind::NoDevice,
        &["hsa_init", "OUT_OF_RESOURCES", "/dev/kfd"],
    );
    Ok(())
}

fn no_library_is_no_runtime() -> Outcome {
    let child = Child::new("without_library").env("KERNARG_HSA_LIBRARY", "/nowhere/libhsa.so");
    child.run().map(drop)
}

fn without_library() -> Outcome {
    assert_error(
        Runtime::new(),
        ErrorKind::NoRuntime,
        &["/nowhere/libhsa.so"],
    );
    Ok(())
}
