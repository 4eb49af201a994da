//! Compile options, linking and module variables.

use kernarg::{Code, Device, DeviceKind, ErrorKind, Runtime};
use kernarg_tests::{Outcome, assert_error, cases, each_device, skip};

use crate::tools::folder_with;
use crate::{dialects, result_of, run, source, supported, writing};

cases![damaged_or_unknown_input_is_refused_before_any_device];

cases![each_device =>
    defines_folders_and_headers_reach_the_compiler,
    unoptimised_code_with_line_info_gives_the_same_result,
    flag_reaches_the_compiler,
    file_saved_on_windows_compiles_like_a_clean_one,
    header_named_by_a_macro_is_found,
    error_in_a_header_names_its_file_and_line,
    pieces_are_linked_into_one_module,
    missing_function_is_a_link_error,
    ptx_links_with_cuda_c,
    library_maths_works,
    variables_are_read_and_written_by_name,
    templates_and_overloads_are_found_by_name,
];

fn damaged_or_unknown_input_is_refused_before_any_device() -> Outcome {
    for whole in [
        crate::sample!("gfx900.v4.co"),
        crate::sample!("zstd.fatbin"),
        crate::sample!("format1.bundle"),
    ] {
        let error = Code::from_bytes(&whole[..whole.len() / 2]).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidCode && error.to_string().contains("truncated"),
            "{error}"
        );
    }
    assert_eq!(
        Code::from_bytes(b"Dear Sir").unwrap_err().kind(),
        ErrorKind::InvalidCode
    );
    let error = Code::from_file("no such file.ptx").unwrap_err();
    assert!(
        error.kind() == ErrorKind::Io && error.to_string().contains("no such file.ptx"),
        "{error}"
    );
    Ok(())
}

fn defines_folders_and_headers_reach_the_compiler(device: &Device) -> Outcome {
    let folder = folder_with(&[(
        "sub/disk.h",
        &"#pragma once\n#include <memory.h>\nenum { DISK = 20 };",
    )])?;
    let code = source(&format!(
        "#include \"sub/disk.h\"\n#include <sub/disk.h>\n{}",
        writing("SUM(DISK, MEMORY) + sizeof(TEXT)")
    ))
    .include_dir(folder.path())
    .header("memory.h", "enum { MEMORY = 300 };")
    .define("SUM(a, b)", "0")
    .define("SUM(a, b)", "(a + b)")
    .define("TEXT", "\"a b\"");
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 324);
    Ok(())
}

fn unoptimised_code_with_line_info_gives_the_same_result(device: &Device) -> Outcome {
    let code = source(&writing("6 * 7"))
        .named("déjà vu.txt")
        .line_info(true);
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 42);
    assert_eq!(result_of(device, &code.optimize(false))?, 42);
    Ok(())
}

fn flag_reaches_the_compiler(device: &Device) -> Outcome {
    let code = source(&writing("FLAGGED"));
    supported(device, &code)?;
    for value in [1, 2] {
        assert_eq!(
            result_of(device, &code.clone().flag(format!("-DFLAGGED={value}")))?,
            value
        );
    }
    Ok(())
}

fn file_saved_on_windows_compiles_like_a_clean_one(device: &Device) -> Outcome {
    let text = format!(
        "\u{FEFF}// déjà\r\n#include \"sub\\value.h\"\r\n{}\0",
        writing("__LINE__ + \\\r\nVALUE")
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&[
        ("K.CL", &utf16),
        ("K.Cu", &utf16),
        ("sub/value.h", b"// caf\xE9\r\n#define VALUE 70"),
    ])?;
    let [opencl_c, cuda_c] = ["K.CL", "K.Cu"].map(|name| Code::from_file(folder.path().join(name)));
    let code = dialects(opencl_c?, cuda_c?);
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 73);
    Ok(())
}

fn header_named_by_a_macro_is_found(device: &Device) -> Outcome {
    let folder = tempfile::tempdir()?;
    let code = source(&format!("#include HEADER\n{}", writing("VALUE")))
        .include_dir(folder.path())
        .define("HEADER", "\"value.h\"");
    supported(device, &code)?;
    // No key can cover such a header, so the second load must not come from the cache.
    for value in [5, 6] {
        std::fs::write(
            folder.path().join("value.h"),
            format!("#define VALUE {value}\n"),
        )?;
        assert_eq!(result_of(device, &code)?, value);
    }
    Ok(())
}

fn error_in_a_header_names_its_file_and_line(device: &Device) -> Outcome {
    let code = source("#include \"bad.h\"\n#error after")
        .named("main.src")
        .header("bad.h", "\n\n#error inside");
    supported(device, &code)?;
    let error = device.load(&code).unwrap_err();
    let log = error.log().unwrap_or_default();
    assert_eq!(error.kind(), ErrorKind::Compile);
    assert!(
        log.contains("bad.h:3") || log.contains("bad.h(3)"),
        "{error}"
    );
    Ok(())
}

const CALLER: &str =
    "DEVICE int twice(int); KERNEL void run(GLOBAL int *out) { *out = twice(21); }";

fn pieces_are_linked_into_one_module(device: &Device) -> Outcome {
    let twice = source("DEVICE int sum(int, int); DEVICE int twice(int x) { return sum(x, x); }");
    let code = source(CALLER)
        .link(twice)
        .link(source("DEVICE int sum(int a, int b) { return a + b + N; }").define("N", 1));
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 43);
    Ok(())
}

fn missing_function_is_a_link_error(device: &Device) -> Outcome {
    if device.properties().kind == DeviceKind::Simulator {
        return Err(skip("Oclgrind's linker accepts a missing function"));
    }
    let code = source(CALLER).link(source("DEVICE int thrice(int x) { return 3 * x; }"));
    supported(device, &code)?;
    let error = device.load(&code).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Compile, "{error}");
    // PoCL's linker leaves no log.
    assert!(
        ["twice", "gives no log"]
            .iter()
            .any(|words| error.to_string().contains(words)),
        "{error}"
    );
    Ok(())
}

fn ptx_links_with_cuda_c(device: &Device) -> Outcome {
    let twice = Code::ptx(
        ".version 7.0\n.target sm_75\n.address_size 64
        .visible .func (.param .b32 result) twice(.param .b32 x) {
            .reg .b32 %r;
            ld.param.b32 %r, [x];
            add.s32 %r, %r, %r;
            st.param.b32 [result], %r;
            ret;
        }",
    );
    let code = source(CALLER).link(twice);
    supported(device, &code)?;
    assert_eq!(result_of(device, &code)?, 42);
    Ok(())
}

fn library_maths_works(device: &Device) -> Outcome {
    // The buffer's zero keeps the compiler from folding the calls.
    let code = source(&writing(
        "(int)(1000 * (sin(*out + 2.0f) + exp(*out + 1.0f) + atan2(*out + 1.0f, 3.0f)))",
    ));
    supported(device, &code)?;
    assert_eq!(
        result_of(device, &code)?,
        (1000.0 * (2f64.sin() + 1f64.exp() + 1f64.atan2(3.0))) as i32
    );
    Ok(())
}

fn variables_are_read_and_written_by_name(device: &Device) -> Outcome {
    if device.runtime() == Runtime::OpenCl {
        return Err(skip(
            "OpenCL gives the host no way to a program's variables",
        ));
    }
    let kernel = writing("counters[0] + counters[1]++");
    let code = dialects(
        Code::opencl_c(format!("global int counters[2] = {{1, 2}}; {kernel}")),
        Code::cuda_c(format!("__device__ int counters[2] = {{1, 2}}; {kernel}")),
    );
    supported(device, &code)?;
    let (module, queue) = (device.load(&code)?, device.queue()?);
    assert_eq!(run(device, &module)?, 3);
    assert_eq!(queue.read_global::<i32>(&module, "counters")?, [1, 3]);
    queue.write_global(&module, "counters", &[10, 20])?;
    queue.wait()?;
    assert_eq!(run(device, &module)?, 30);
    queue.write_global_part(&module, "counters", 1, &[7])?;
    assert_eq!(queue.read_global::<i32>(&module, "counters")?, [10, 7]);
    assert_eq!(
        queue.read_global_part::<i32>(&module, "counters", 1..)?,
        [7]
    );
    for start in [2, usize::MAX] {
        assert_error(
            queue.write_global_part(&module, "counters", start, &[7]),
            ErrorKind::OutOfRange,
            &["counters"],
        );
    }
    // Another load has variables of its own, and comes from the cache.
    assert_eq!(
        queue.read_global::<i32>(&device.load(&code)?, "counters")?,
        [1, 2]
    );
    assert_eq!(
        queue
            .read_global::<i32>(&module, "absent")
            .unwrap_err()
            .kind(),
        ErrorKind::NotFound
    );
    Ok(())
}

fn templates_and_overloads_are_found_by_name(device: &Device) -> Outcome {
    let code = Code::cuda_c(
        "namespace ns { template <class T, int N> __global__ void put(T *out) { *out = N; } }
        template __global__ void ns::put<int, 3>(int *);
        template __global__ void ns::put<unsigned, 4>(unsigned *);
        __global__ void set(int *out) { *out = 5; }
        __global__ void set(unsigned *out) { *out = 6; }",
    );
    supported(device, &code)?;
    let (module, queue) = (device.load(&code)?, device.queue()?);
    let mut out = queue.zeros::<u32>(1)?;
    for (name, value) in [
        ("ns::put<int, 3>", 3),
        ("ns::put<unsigned int,4>", 4),
        ("set(int *)", 5),
        ("set(unsigned int*)", 6),
    ] {
        // SAFETY: it writes one word.
        unsafe { queue.launch(&module.kernel(name)?, kernarg::Grid::items(1), (&mut out,)) }?;
        assert_eq!(queue.download(&out)?, [value]);
    }
    assert_error(
        module.kernel("ns::put<float, 3>"),
        ErrorKind::NotFound,
        &["`ns::put<int, 3>`"],
    );
    assert_error(module.kernel("set"), ErrorKind::NotFound, &["2 kernels"]);
    Ok(())
}
