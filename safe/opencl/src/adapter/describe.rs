//! A device's properties in portable terms.

use kernarg_hal::backend::{Description, Pageable, Properties, Target, Tuning};
use kernarg_hal::{DeviceKind, PciAddress, Result, bail};

use crate as cl;
use crate::sys::*;
use crate::{Implementation, Version};

/// Whether buffers can be shared virtual memory, with addresses of 64 bits.
pub(super) fn has_svm(device: &cl::Device) -> Result<bool> {
    Ok(usize::BITS == 64
        && device.svm()?.contains(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)
        && device.info::<u32>(CL_DEVICE_ADDRESS_BITS)? == 64)
}

/// Describes a device, or says why it is of no use.
pub(super) fn describe(device: &cl::Device, svm: bool) -> Result<Description> {
    let name = device.name()?;
    if !device.is_at_least(Version::new(1, 2))? {
        let version = device.version()?.min(device.platform().version());
        bail!(
            Unsupported,
            "{name} has OpenCL {version}, and 1.2 is needed"
        );
    }
    if device.info::<cl_bool>(CL_DEVICE_AVAILABLE)? == CL_FALSE {
        bail!(NoDevice, "{name} is not available");
    }
    let extensions = device.extensions()?;
    let has = |name: &str| extensions.iter().any(|found| found == name);
    let sizes = device.info_list::<usize>(CL_DEVICE_MAX_WORK_ITEM_SIZES)?;
    let kind = kind(device)?;
    // The question is deprecated, so a driver need not answer.
    let is_unified = device.info(CL_DEVICE_HOST_UNIFIED_MEMORY).ok() == Some(CL_TRUE);
    // AMD's driver gives the size that it prefers, and the real limit only to those who ask in its own way.
    let is_amd = has("cl_amd_device_attribute_query");
    let amd_group = is_amd.then(|| device.info(CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD).ok());
    let usual_group: usize = device.info(CL_DEVICE_MAX_WORK_GROUP_SIZE)?;
    let properties = Properties {
        name,
        vendor: device.info_text(CL_DEVICE_VENDOR)?,
        kind,
        integrated: kind == DeviceKind::Gpu && is_unified,
        architecture: device.info_text(CL_DEVICE_VERSION)?,
        driver_version: device.info_text(CL_DRIVER_VERSION)?,
        uuid: has("cl_khr_device_uuid")
            .then(|| device.info(CL_DEVICE_UUID_KHR))
            .transpose()?,
        pci_address: has("cl_khr_pci_bus_info")
            .then(|| pci_address(device))
            .transpose()?,
        compute_units: device.info::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS)? as usize,
        subgroup_size: subgroup_size(device, has),
        memory: device.info(CL_DEVICE_GLOBAL_MEM_SIZE)?,
        max_buffer: device.info(CL_DEVICE_MAX_MEM_ALLOC_SIZE)?,
        max_shared_memory: device.info::<u64>(CL_DEVICE_LOCAL_MEM_SIZE)? as usize,
        max_group_items: usual_group.max(amd_group.flatten().unwrap_or(0)),
        max_group_size: [0, 1, 2].map(|axis| sizes.get(axis).copied().unwrap_or(1)),
        // OpenCL states no limit, but drivers count groups in 32 bits.
        max_groups: [i32::MAX as u64; 3],
        f64: has("cl_khr_fp64"),
        atomics_64: has("cl_khr_int64_base_atomics"),
        pointers: svm,
        shared_buffers: svm,
    };
    let address_bits = device
        .info::<u32>(CL_DEVICE_ADDRESS_BITS)?
        // An AQL packet, which AMD's driver writes, counts items in 32 bits.
        .clamp(1, if is_amd { 32 } else { usize::BITS });
    Ok(Description {
        pageable: match properties.kind {
            DeviceKind::Cpu | DeviceKind::Simulator => Pageable::Fast,
            _ if is_unified => Pageable::Fast,
            _ => Pageable::Slow,
        },
        host_atomics: true,
        tuning: tuning(properties.kind),
        dlpack_type: 4, // kDLOpenCL
        properties,
        target: target(device, extensions)?,
        max_items: u64::MAX >> (64 - address_bits),
    })
}

fn tuning(kind: DeviceKind) -> Tuning {
    match kind {
        DeviceKind::Gpu => Tuning::GPU,
        _ => Tuning {
            // PoCL compiles a kernel again for each size of group.
            min_group_items: 256,
            // It also keeps the arrays of a whole group on one stack, and crashes past its end.
            group_stack: (kind == DeviceKind::Cpu).then_some(4 << 20),
            // Oclgrind's optimiser makes instructions that it cannot run.
            optimize: kind != DeviceKind::Simulator,
        },
    }
}

fn kind(device: &cl::Device) -> Result<DeviceKind> {
    Ok(match device.kind()? {
        // It claims to be every kind.
        _ if device.platform().implementation() == Implementation::Oclgrind => {
            DeviceKind::Simulator
        }
        kind if kind.contains(CL_DEVICE_TYPE_GPU) => DeviceKind::Gpu,
        kind if kind.contains(CL_DEVICE_TYPE_CPU) => DeviceKind::Cpu,
        _ => DeviceKind::Accelerator,
    })
}

fn pci_address(device: &cl::Device) -> Result<PciAddress> {
    let [domain, bus, device, function] = device.info::<[u32; 4]>(CL_DEVICE_PCI_BUS_INFO_KHR)?;
    Ok(kernarg_hal::pci_address(
        domain,
        bus as u8,
        device as u8,
        function as u8,
    ))
}

fn subgroup_size(device: &cl::Device, has: impl Fn(&str) -> bool) -> usize {
    let questions = [
        ("cl_nv_device_attribute_query", CL_DEVICE_WARP_SIZE_NV),
        // AMD's CPUs have the extension, and do not answer.
        (
            "cl_amd_device_attribute_query",
            CL_DEVICE_WAVEFRONT_WIDTH_AMD,
        ),
    ];
    let question = questions.into_iter().find(|(extension, _)| has(extension));
    question
        .and_then(|(_, name)| device.info::<u32>(name).ok())
        .map_or(1, |size| size as usize)
}

fn target(device: &cl::Device, mut extensions: Vec<String>) -> Result<Target> {
    if device.is_at_least(Version::new(3, 0))? {
        // Each is a `cl_name_version`: a version, then a terminated name.
        for feature in
            device.info_list::<[u8; size_of::<cl_name_version>()]>(CL_DEVICE_OPENCL_C_FEATURES)?
        {
            let name = feature[size_of::<cl_version>()..]
                .split(|&byte| byte == 0)
                .next();
            extensions.extend(name.map(|name| String::from_utf8_lossy(name).into_owned()));
        }
    }
    let language = device.language_version()?;
    let float = cl_device_fp_config::from_bits_retain(device.info(CL_DEVICE_SINGLE_FP_CONFIG)?);
    let mesa = device.platform().implementation() == Implementation::Rusticl;
    let is_llvmpipe = mesa && device.info_text(CL_DEVICE_NAME)?.starts_with("llvmpipe");
    let warps = device.platform().implementation() == Implementation::Nvidia
        && (device.info::<u32>(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV))
            .is_ok_and(|major| major >= 7);
    Ok(Target::OpenCl {
        warps,
        mesa,
        // It ignores conditions past 80 levels, and its own functions take a few.
        max_nesting: is_llvmpipe.then_some(72),
        language: (language.major, language.minor),
        int64: device.info_text(CL_DEVICE_PROFILE)? != "EMBEDDED_PROFILE"
            || extensions.iter().any(|name| name == "cles_khr_int64"),
        extensions,
        exact_f32_division: float.contains(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT),
        item_loops: device.platform().implementation() == Implementation::Pocl,
    })
}
