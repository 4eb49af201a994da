use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported, WrongDevice};
use kernarg::opencl::sys::*;
use kernarg::opencl::{Context, Device, Partition, Platform, Program, Queue, Version};
use kernarg::{Ownership, QueueOptions};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, devices, each_rig, refused};

cases![each_rig =>
    properties_are_typed_and_checked,
    no_question_to_a_device_kills_the_process,
    context_needs_distinct_devices_of_one_platform,
    sub_device_runs_a_kernel_after_its_siblings_are_dropped,
    impossible_partitions_are_refused,
];

fn properties_are_typed_and_checked(Rig { device, .. }: &Rig) -> Outcome {
    assert!(!device.name()?.is_empty() && !device.name()?.contains('\0'));
    assert!(device.version()? >= Version::new(1, 2));
    assert!(device.language_version()? >= Version::new(1, 2));
    assert!(device.has_extension("cl_khr_byte_addressable_store")?);
    assert!(!device.has_extension("cl_khr_byte")?);
    assert!(device.info::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS)? > 0);
    assert_eq!(
        device
            .info_list::<usize>(CL_DEVICE_MAX_WORK_ITEM_SIZES)?
            .len(),
        3
    );
    refused(
        device.info::<u64>(CL_DEVICE_MAX_COMPUTE_UNITS),
        InvalidArgument,
        "4 bytes",
    );
    refused(
        device.info::<u8>(CL_DEVICE_GLOBAL_MEM_SIZE),
        InvalidArgument,
        "CL_INVALID_VALUE",
    );
    refused(
        device.info_list::<()>(CL_DEVICE_NAME),
        InvalidArgument,
        "no list",
    );
    assert_eq!(
        Platform::from_raw(device.platform().as_raw())?,
        device.platform()
    );
    refused(
        Platform::from_raw(std::ptr::null_mut()),
        InvalidArgument,
        "not a platform",
    );
    Ok(())
}

fn no_question_to_a_device_kills_the_process(Rig { device, .. }: &Rig) -> Outcome {
    let names = (0..0x1200).chain(0x2000..0x2100).chain(0x4000..0x4300);
    let answered = names
        .filter(|&name| device.info_list::<u8>(name).is_ok())
        .count();
    assert!(answered > 60, "{answered}");
    assert!(
        (0..0x1000)
            .filter(|&name| device.platform().info_text(name).is_ok())
            .count()
            >= 5
    );
    Ok(())
}

fn context_needs_distinct_devices_of_one_platform(rig: &Rig) -> Outcome {
    refused(Context::new(&[]), InvalidArgument, "at least one");
    refused(
        Context::new(&[rig.device.clone(), rig.device.clone()]),
        InvalidArgument,
        "twice",
    );
    for other in devices()?
        .into_iter()
        .filter(|other| other.platform() != rig.device.platform())
    {
        refused(
            Queue::new(&rig.context, &other, QueueOptions::new()),
            WrongDevice,
            "not a device of",
        );
        refused(
            Context::new(&[rig.device.clone(), other]),
            WrongDevice,
            "both",
        );
    }
    Ok(())
}

fn is_divisible(device: &Device) -> Outcome<bool> {
    let schemes = device.info_list::<isize>(CL_DEVICE_PARTITION_PROPERTIES)?;
    Ok(schemes.contains(&CL_DEVICE_PARTITION_EQUALLY)
        && device.info::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS)? > 1)
}

fn sub_device_runs_a_kernel_after_its_siblings_are_dropped(rig: &Rig) -> Outcome {
    if !is_divisible(&rig.device)? {
        refused(
            rig.device.partition(Partition::Equally(1)),
            Unsupported,
            "cannot be divided",
        );
        return Err(skip("the device cannot be divided"));
    }
    let units: u32 = rig.device.info(CL_DEVICE_MAX_COMPUTE_UNITS)?;
    assert_eq!(
        rig.device.partition(Partition::Equally(1))?.len(),
        units as usize
    );
    let parts = rig.device.partition(Partition::ByCounts(&[units - 1, 1]))?;
    // SAFETY: `parts` keeps the sub-device alive for the call.
    let part = unsafe { Device::from_raw(parts[1].as_raw(), Ownership::Borrowed)? };
    drop(parts);
    assert_eq!(part.info::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS)?, 1);
    let small = Rig::new(&part)?;
    drop(part);
    let source = "kernel void negate(global int *data) { data[get_global_id(0)] *= -1; }";
    let program = Program::from_source(&small.context, source, "")?;
    assert_eq!(small.run(&program, "negate", &[1, 2, 3])?, [-1, -2, -3]);
    Ok(())
}

fn impossible_partitions_are_refused(Rig { device, .. }: &Rig) -> Outcome {
    use Partition::{ByAffinity, ByCounts, Equally};
    for how in [
        Equally(0),
        Equally(u32::MAX),
        ByCounts(&[]),
        ByCounts(&[1, 0]),
        ByCounts(&[u32::MAX, 2]),
    ] {
        refused(device.partition(how), OutOfRange, "compute units");
    }
    assert!(
        device
            .partition(ByAffinity(cl_device_affinity_domain::empty()))
            .is_err()
    );
    Ok(())
}
