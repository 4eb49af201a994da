//! `printf` and `assert` in foreign kernels, and HIP source, by each compiler that is there.

use kernarg::hsa::{Compiler, Executable};
use kernarg::{Code, ErrorKind, Grid};
use kernarg_tests::{Case, Child, Name, Outcome, Stop, cases, missing, roles, skip};

use crate::code::clang;
use crate::portable::device;
use crate::support::*;

cases![each_compiler =>
    opencl_c_prints_each_kind_of_value,
    hip_prints_from_every_lane_while_it_runs,
    a_failed_assertion_tells_its_place_and_loses_the_device,
];
cases![
    hip_prints_through_a_buffer_too,
    output_past_the_buffers_end_is_dropped_and_the_next_kernel_prints,
    linked_sources_that_both_print_are_refused,
    a_kernel_that_allocates_is_refused_by_name,
];
roles![
    print_opencl_c,
    print_hip,
    fail_assertion,
    print_buffered,
    overflow
];

/// Gives a child the variables that leave it one compiler.
type Only<'a> = &'a dyn Fn(Child) -> Child;

fn each_compiler(Name { module, function }: Name, check: fn(Only<'_>) -> Outcome) -> Vec<Case> {
    let case = |tool, other, find: fn(&str) -> kernarg::Result<Compiler>| {
        Case::new(format!("{module}::{tool}::{function}"), move || {
            let found = find(gpu()?.isa()?.target()).map_err(|error| missing("tools", error))?;
            if found.name().starts_with("comgr 2.4") {
                return Err(skip("the comgr of ROCm 5.2 has no printf"));
            }
            check(&|child| child.env(other, "/nowhere").env("KERNARG_CACHE", "off"))
        })
    };
    vec![
        case("comgr", "KERNARG_CLANG", Compiler::comgr),
        case("clang", "KERNARG_COMGR_LIBRARY", Compiler::clang),
    ]
}

const OPENCL_C: &str = r#"
    kernel void tell(int n, float x) {
        printf("%d: %s|%-4c|%#06x %.2f %lu%%\n", n, "text", 'c', n + 255, x, (ulong)n << 40);
        printf("%s%s%s %.1v4hlf %v3hhd%s\n", "fives", "+", "four", (float4)(x, 1, 2, 3), (char3)(n, -2, 3), "");
        printf("%s %v3hld\n", "fives", (int3)n);
    }
    kernel void quiet(global int *out) { *out = 7; }
    kernel void flood(void) { printf("%d%v16ld\n", 1, (long16)2); }"#;

fn opencl_c_prints_each_kind_of_value(only: Only<'_>) -> Outcome {
    let lines = |n: i8, word, large| {
        format!(
            "{n}: text|c   |{word} 0.25 {large}%\nfives+four 0.2,1.0,2.0,3.0 {n},-2,3\nfives {n},{n},{n}\n"
        )
    };
    let expected = lines(1, "0x0100", 1u64 << 40) + &lines(2, "0x0101", 2 << 40) + "waited\n";
    assert_eq!(only(Child::new("print_opencl_c")).run()?, expected);
    Ok(())
}

fn print_opencl_c() -> Outcome {
    let (device, mut stdout) = (device()?, std::io::stdout().lock());
    let (queue, module) = (device.queue()?, device.load(&Code::opencl_c(OPENCL_C))?);
    let mut out = queue.zeros::<i32>(1)?;
    // SAFETY: only `quiet` touches memory, and that is one word.
    unsafe {
        for n in [1, 2] {
            queue.launch(&module.kernel("tell")?, Grid::items(1), (n, 0.25f32))?;
            queue.launch(&module.kernel("quiet")?, Grid::items(1), (&mut out,))?;
        }
    }
    assert_eq!(queue.download(&out)?, [7]);
    Ok(std::io::Write::write_all(&mut stdout, b"waited\n")?)
}

fn output_past_the_buffers_end_is_dropped_and_the_next_kernel_prints() -> Outcome {
    clang()?;
    let printed = Child::new("overflow").run()?;
    // A record takes 136 bytes of 4 MiB.
    assert_eq!(printed.lines().count(), ((4 << 20) - 16) / 136 + 3);
    assert!(printed.ends_with("fives 1,1,1\n"));
    Ok(())
}

fn overflow() -> Outcome {
    let device = device()?;
    let (queue, module) = (device.queue()?, device.load(&Code::opencl_c(OPENCL_C))?);
    // SAFETY: they touch no memory.
    unsafe {
        queue.launch(&module.kernel("flood")?, Grid::groups(31_000, 1), ())?;
        queue.launch(&module.kernel("tell")?, Grid::items(1), (1, 0.25f32))?;
    }
    Ok(queue.wait()?)
}

fn linked_sources_that_both_print_are_refused() -> Outcome {
    let sources = [
        r#"void f(void) { printf("a"); }"#,
        r#"void f(void); kernel void k(void) { f(); printf("b"); }"#,
    ];
    let code = clang()?.compile(&sources.map(source), &[])?.code_object;
    assert_error(
        Executable::load(gpu()?, &code)?.kernel("k"),
        ErrorKind::Unsupported,
        &["only one can print"],
    );
    Ok(())
}

const HIP: &str = r#"#include <hip/hip_runtime.h>
    __global__ void tell(int *lengths, double x) {
        int i = blockIdx.x * blockDim.x + threadIdx.x;
        lengths[i] = printf("%03d %.1f %.*s, which takes more than one packet of seven words to send\n", i, x, 3, "textual");
    }
    __global__ void demand(int least) { assert(threadIdx.x >= least); }"#;

fn expected_of_hip() -> Vec<String> {
    Vec::from_iter((0..140).map(|i| {
        format!("{i:03} 2.5 tex, which takes more than one packet of seven words to send")
    }))
}

fn sorted_lines(child: Child) -> Outcome<Vec<String>> {
    let mut lines = Vec::from_iter(child.run()?.lines().map(str::to_owned));
    lines.sort();
    Ok(lines)
}

fn hip_prints_from_every_lane_while_it_runs(only: Only<'_>) -> Outcome {
    assert_eq!(
        sorted_lines(only(Child::new("print_hip")))?,
        expected_of_hip()
    );
    Ok(())
}

/// What each call of `printf` returned.
fn tell_in_hip(code: &Code) -> Outcome<Vec<i32>> {
    let (queue, kernel) = (device()?.queue()?, device()?.load(code)?.kernel("tell")?);
    let mut lengths = queue.zeros::<i32>(140)?;
    // SAFETY: each item writes its own word.
    unsafe { queue.launch(&kernel, Grid::groups(2, 70), (&mut lengths, 2.5f64)) }?;
    Ok(queue.download(&lengths)?)
}

fn print_hip() -> Outcome {
    assert_eq!(
        tell_in_hip(&Code::hip(HIP))?,
        [expected_of_hip()[0].len() as i32 + 1; 140]
    );
    Ok(())
}

fn hip_prints_through_a_buffer_too() -> Outcome {
    clang()?;
    assert_eq!(
        sorted_lines(Child::new("print_buffered"))?,
        expected_of_hip()
    );
    Ok(())
}

fn print_buffered() -> Outcome {
    match tell_in_hip(&Code::hip(HIP).flag("-mprintf-kind=buffered")) {
        Err(Stop::Failed(why)) if why.contains("undefined symbol: __printf_alloc") => {
            return Err(skip("the device libraries of ROCm 5.2 have no such printf"));
        }
        results => assert_eq!(results?, [0; 140]),
    }
    Ok(())
}

fn a_failed_assertion_tells_its_place_and_loses_the_device(only: Only<'_>) -> Outcome {
    let output = only(Child::new("fail_assertion")).into_command().output()?;
    let printed = String::from_utf8(output.stderr)?;
    assert!(output.status.success(), "{printed}");
    assert_eq!(printed.lines().count(), 1, "{printed}");
    assert!(
        printed.contains(":6: ") && printed.contains("`threadIdx.x >= least' failed"),
        "{printed}"
    );
    Ok(())
}

fn fail_assertion() -> Outcome {
    let (queue, demand) = (
        device()?.queue()?,
        device()?.load(&Code::hip(HIP))?.kernel("demand")?,
    );
    let run = |least: i32| {
        // SAFETY: it touches no memory.
        unsafe { queue.launch(&demand, Grid::groups(1, 8), (least,)) }.and_then(|()| queue.wait())
    };
    run(0)?;
    assert_error(run(1), ErrorKind::DeviceLost, &["assertion"]);
    Ok(())
}

fn a_kernel_that_allocates_is_refused_by_name() -> Outcome {
    let text = "ulong __ockl_dm_alloc(ulong); kernel void k(global ulong *out) { *out = __ockl_dm_alloc(4); }";
    let code = clang()?.compile(&[source(text)], &[])?.code_object;
    assert_error(
        Executable::load(gpu()?, &code)?.kernel("k"),
        ErrorKind::Unsupported,
        &["`k`", "hidden_heap_v1", "malloc"],
    );
    Ok(())
}
