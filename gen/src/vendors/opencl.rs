//! OpenCL and its extensions.
//!
//! C gives OpenCL's constants and status codes no types. We take them from the comment that heads
//! each block of macros.

use super::{LINKED_API, Library, Table};
use crate::headers::{Archive, Package};
use crate::model::{Api, Enum, Item, Kind, Signature, Type, Value};
use crate::outline::{Define, Outline};

const STATUS: &str = "cl_status";
const CORE_HEADERS: [&str; 2] = ["CL/cl_platform.h", "CL/cl.h"];
/// The types of the constants, by prefix, whose heading does not name one.
const UNHEADED: [(&str, &str); 11] = [
    ("CL_CGL_SHAREGROUP_KHR", "cl_context_properties"),
    (
        "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
        "cl_device_partition_property",
    ),
    ("CL_EGL_DISPLAY_KHR", "cl_context_properties"),
    ("CL_GLX_DISPLAY_KHR", "cl_context_properties"),
    ("CL_GL_CONTEXT_KHR", "cl_context_properties"),
    ("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", "usize"),
    ("CL_MEM_PROTECTED_ALLOC_ARM", "cl_mem_flags"),
    (
        "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
        "cl_command_queue_properties",
    ),
    ("CL_SEMAPHORE_TYPE_BINARY_KHR", "cl_semaphore_type_khr"),
    (
        "CL_UNIFIED_SHARED_MEMORY_",
        "cl_device_unified_shared_memory_capabilities_intel",
    ),
    ("CL_WGL_HDC_KHR", "cl_context_properties"),
];

pub static OPENCL: Library = Library {
    name: "opencl",
    module: "kernarg_opencl_sys",
    folder: "opencl-sys/src/generated",
    packages: &[Package {
        archive: Archive::CondaForge,
        name: "opencl-headers",
        version: "2025.06.13",
        include: "include",
        header: "CL/cl.h",
        modules: &["OpenCL-Headers", "OpenCL"],
    }],
    headers: &[
        "CL/cl_platform.h",
        "CL/cl.h",
        "CL/cl_gl.h",
        "CL/cl_egl.h",
        "CL/cl_ext.h",
    ],
    prelude: "#define CL_TARGET_OPENCL_VERSION 300\n#define CL_ENABLE_BETA_EXTENSIONS\n",
    // No vector type: in C their members depend on the instruction set.
    types: "cl_.*[^0-9]",
    functions: "cl[A-Z].*",
    abi: "system",
    status: STATUS,
    subjects: &[
        ("status", "clstatus"),
        ("extension_names", "extensionname extensionversion"),
        ("graphics", "clgl fromgl getgl acquiregl releasegl egl"),
        (
            "command_buffer",
            "commandbuffer mutable clcommandproperties syncpoint clcommandcopy clcommandfill clcommandsvm clcommandbarrier clcommandndrange",
        ),
        ("semaphore", "semaphore"),
        (
            "motion_estimation",
            "clavc clmemb clmesub clmesad clmesearch motionestimation accelerator",
        ),
        ("image", "image sampler channel addressingmode filtermode"),
        ("svm", "svm"),
        ("device", "device"),
        ("platform", "platform icd"),
        ("program", "program build compiler"),
        ("kernel", "kernel enqueuetask"),
        ("event", "event profiling marker barrier commandtype"),
        ("memory", "mem buffer pipe mapflags"),
        ("context", "context"),
        ("queue", "queue clflush clfinish"),
    ],
    constant_type,
    adjust,
    link,
    table: |name, outline| {
        if is_core(name, outline) {
            LINKED_API
        } else {
            Table {
                name: "Extensions",
                linked: false,
            }
        }
    },
    absent,
    ..Library::USUAL
};

fn is_core(name: &str, outline: &Outline) -> bool {
    outline
        .place(name)
        .is_none_or(|place| CORE_HEADERS.contains(&place.header.as_str()))
}

fn constant_type(define: &Define, outline: &Outline) -> Option<String> {
    let name = define.name.as_str();
    if !name.starts_with("CL_") || define.header == CORE_HEADERS[0] {
        return None;
    }
    if let Some((_, ty)) = UNHEADED.iter().find(|(prefix, _)| name.starts_with(prefix)) {
        return Some((*ty).to_owned());
    }
    let ty = match define.heading.as_str() {
        _ if name.ends_with("_EXTENSION_VERSION") => "cl_version",
        _ if name.contains("_MAX_NAME_SIZE") || name.contains("UID_SIZE") => "usize",
        "Error" => STATUS,
        "command" => "cl_int",
        ty if ty.starts_with("cl_") && outline.place(ty).is_some() && !outline.is_macro(ty) => ty,
        _ if define.text.starts_with('-') => STATUS,
        _ if define.text.starts_with("(1 <<") || define.cast().is_some() => "cl_bitfield",
        _ => "cl_uint",
    };
    Some(ty.to_owned())
}

fn adjust(api: &mut Api) {
    // The specification lets one set of constants serve both.
    if let Some(item) = api.get_mut("cl_svm_mem_flags") {
        item.kind = Kind::Alias(Type::named("cl_mem_flags"));
    }
    let mut status = Item::new(STATUS, gather(api, STATUS, "i32", false));
    status.ours.push(STATUS.to_owned());
    api.items.insert(0, status);

    for index in 0..api.items.len() {
        let Item { name, kind, .. } = &api.items[index];
        if matches!(kind, Kind::Alias(ty) if ty.name() == Some("cl_bitfield")) {
            let flags = gather(api, name, "u64", true);
            if matches!(&flags, Kind::Enum(flags) if !flags.values.is_empty()) {
                api.items[index].kind = flags;
            }
        } else if let Kind::Function(signature) = &mut api.items[index].kind {
            type_statuses(signature);
        }
    }
}

/// An enum of all the constants of type `name`.
fn gather(api: &Api, name: &str, repr: &str, flags: bool) -> Kind {
    let values = api.items.iter().filter_map(|item| match &item.kind {
        Kind::Constant(ty, Value::Integer(value)) if ty.name() == Some(name) => {
            Some((item.name.clone(), *value))
        }
        _ => None,
    });
    Kind::Enum(Enum {
        repr: repr.to_owned(),
        flags,
        values: values.collect(),
    })
}

fn type_statuses(signature: &mut Signature) {
    if signature.result == Some(Type::named("cl_int")) {
        signature.result = Some(Type::named(STATUS));
    }
    for parameter in &mut signature.parameters {
        if let ("errcode_ret" | "binary_status", Type::Pointer { to, .. }) =
            (parameter.name.as_str(), &mut parameter.ty)
        {
            **to = Type::named(STATUS);
        }
    }
}

fn absent(signature: &Signature) -> Option<&'static str> {
    Some(match signature.result {
        None => "()",
        Some(_) if signature.parameters.iter().any(|p| p.name == "errcode_ret") => {
            "crate::no_handle(errcode_ret)"
        }
        Some(_) => "core::ptr::null_mut()",
    })
}

fn link(name: &str, outline: &Outline) -> String {
    const REGISTRY: &str = "https://registry.khronos.org/OpenCL";
    match outline.place(name).map(|place| place.section.as_str()) {
        Some(extension) if !extension.is_empty() && !extension.starts_with("cl_khr_") => {
            super::mention(&format!("{REGISTRY}/"), extension)
        }
        _ => format!("{REGISTRY}/specs/3.0-unified/html/OpenCL_API.html#{name}"),
    }
}
