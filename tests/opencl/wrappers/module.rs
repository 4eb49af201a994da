use kernarg::ErrorKind::{
    Compile, InvalidArgument, NotFound, OutOfRange, Unsupported, WrongDevice,
};
use kernarg::opencl::sys::*;
use kernarg::opencl::{Argument, Buffer, CompiledObject, Kernel, NdRange, Program};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, each_rig, refused};
use crate::spirv;

const TWICE: &str = "kernel void twice(global int *data) { data[get_global_id(0)] *= 2; }";

cases![each_rig =>
    binary_loads_and_runs,
    spirv_builds_or_is_refused,
    objects_link_and_find_their_headers,
    bad_links_are_errors,
    compile_error_keeps_a_log_that_is_not_utf8,
    odd_sources_build_or_are_refused,
    no_option_kills_the_process,
    kernel_tells_its_parameters_and_limits,
    range_has_axes_groups_and_an_offset,
];

fn binary_loads_and_runs(rig: &Rig) -> Outcome {
    let binary = Program::from_source(&rig.context, TWICE, "")?.binary(&rig.device)?;
    // SAFETY: the binary is whole, and is this device's.
    let load = |binaries: &[&[u8]]| unsafe { Program::from_binaries(&rig.context, binaries, "") };
    assert_eq!(rig.run(&load(&[&binary])?, "twice", &[1, 2])?, [2, 4]);
    refused(load(&[&binary, &binary]), InvalidArgument, "2 binaries");
    Ok(())
}

fn spirv_builds_or_is_refused(rig: &Rig) -> Outcome {
    let unaligned = [vec![0], spirv::add()].concat();
    // SAFETY: the module is valid.
    let built = unsafe { Program::from_il(&rig.context, &unaligned[1..], "") };
    if let Err(stop) = spirv::require(&rig.device) {
        refused(built, Unsupported, "no SPIR-V");
        return Err(stop);
    }
    let mut kernel = Kernel::new(&built?, "add")?;
    let buffer = Buffer::from_slice(&rig.context, &[1, 2, 3])?;
    // SAFETY: the arguments are the kernel's.
    unsafe {
        kernel.set(0, Argument::Memory(buffer.as_raw()))?;
        kernel.set(1, Argument::value(&10))?;
        rig.queue.launch(&kernel, &NdRange::new([3]))?;
    }
    assert_eq!(rig.read::<i32>(&buffer)?, [11, 12, 13]);
    Ok(())
}

fn objects_link_and_find_their_headers(rig: &Rig) -> Outcome {
    let compile =
        |source, headers| CompiledObject::from_source(&rig.context, source, headers, "-D BASE=100");
    let caller =
        "#include \"lib/api.h\"\nkernel void call(global int *data) { *data = helper(*data); }";
    let caller = compile(caller, &[("lib/api.h", "int helper(int);")])?;
    let helper = compile("int helper(int x) { return BASE + x; }", &[])?;
    let program = Program::link(&rig.context, &[&caller, &helper], "")?;
    drop((caller, helper));
    assert_eq!(rig.run(&program, "call", &[1])?, [101]);
    for name in ["", "../up.h", "/root.h", &"long".repeat(999)] {
        refused(
            CompiledObject::from_source(&rig.context, "", &[(name, "")], ""),
            InvalidArgument,
            "relative path",
        );
    }
    Ok(())
}

fn bad_links_are_errors(rig: &Rig) -> Outcome {
    let compile = |source| CompiledObject::from_source(&rig.context, source, &[], "");
    let link = |objects: &[&CompiledObject]| Program::link(&rig.context, objects, "");
    refused(link(&[]), InvalidArgument, "nothing to link");
    let twice = compile(TWICE)?;
    refused(
        Program::link(&Rig::new(&rig.device)?.context, &[&twice], ""),
        WrongDevice,
        "object",
    );
    if rig.is_on("Oclgrind") {
        return Err(skip(
            "Oclgrind's linker allows a missing function, and exits on a repeated one",
        ));
    }
    let caller =
        compile("int absent(void); kernel void call(global int *out) { *out = absent(); }")?;
    refused(link(&[&caller, &twice]), Compile, "");
    refused(link(&[&twice, &compile(TWICE)?]), Compile, "");
    Ok(())
}

fn compile_error_keeps_a_log_that_is_not_utf8(rig: &Rig) -> Outcome {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("latin.h"), b"#error caf\xe9 closed\n")?;
    let options = format!("-I {}", folder.path().display());
    let error = Program::from_source(&rig.context, "#include \"latin.h\"\n", &options).unwrap_err();
    let log = error.log().unwrap_or_default();
    assert_eq!(error.kind(), Compile);
    assert!(
        log.contains("caf") && log.contains("closed") && !log.contains('\0'),
        "{log}"
    );
    // NVIDIA's cache keeps no warnings, so this is a program that it has never seen.
    let fresh = TWICE.replace("twice", &format!("twice{}", fastrand::u64(..)));
    let warned =
        Program::from_source(&rig.context, &format!("#warning mind the gap\n{fresh}"), "")?;
    assert!(warned.log()?.contains("mind the gap"));
    assert_eq!(
        Program::from_source(&rig.context, TWICE, "")?
            .log()?
            .to_lowercase()
            .matches("warning")
            .count(),
        0
    );
    Ok(())
}

fn odd_sources_build_or_are_refused(rig: &Rig) -> Outcome {
    let build = |source: &str| Program::from_source(&rig.context, source, "");
    // An empty slice that is followed by text, which a driver must not go on to read.
    assert_eq!(build(&TWICE[..0])?.kernel_names()?, [""; 0]);
    refused(build("int a;\0 nonsense"), InvalidArgument, "NUL at byte 6");
    let program = build(&format!("\u{feff}{TWICE}"))?;
    assert_eq!(program.kernel_names()?, ["twice"]);
    refused(
        Kernel::new(&program, "thrice"),
        NotFound,
        "the program has: twice",
    );
    refused(Kernel::new(&program, "twice\0"), InvalidArgument, "NUL");
    Ok(())
}

fn no_option_kills_the_process(rig: &Rig) -> Outcome {
    for options in ["-D", "-w -I ", "-I \"open", "-no-such-option"] {
        refused(
            Program::from_source(&rig.context, TWICE, options),
            Compile,
            "",
        );
    }
    Program::from_source(&rig.context, TWICE, &"-cl-denorms-are-zero ".repeat(200))?;
    Ok(())
}

fn kernel_tells_its_parameters_and_limits(rig: &Rig) -> Outcome {
    let source = "kernel __attribute__((reqd_work_group_size(4, 2, 1)))
        void flip(global const float *in, global float *out, uint shift) {
            volatile local float tile[64];
            tile[get_local_id(0)] = in[get_local_id(0)];
            barrier(CLK_LOCAL_MEM_FENCE);
            *out = tile[shift];
        }";
    let kernel = Kernel::new(
        &Program::from_source(&rig.context, source, "-cl-kernel-arg-info")?,
        "flip",
    )?;
    let parameters = kernel.parameters()?.expect("built with them");
    let spelt: Vec<_> = parameters
        .iter()
        .map(|p| format!("{} {}", p.type_name, p.name))
        .collect();
    assert_eq!(spelt, ["float* in", "float* out", "uint shift"]);
    assert_eq!(parameters[0].address_space, CL_KERNEL_ARG_ADDRESS_GLOBAL);
    assert!(parameters[0].qualifiers.contains(CL_KERNEL_ARG_TYPE_CONST));
    assert_eq!(kernel.required_group(&rig.device)?, Some([4, 2, 1]));
    let local = kernel.local_memory(&rig.device)?;
    // Some versions of PoCL count none.
    let uncounted = local == 0 && rig.is_on("Portable Computing Language");
    assert!(local >= 256 || uncounted, "{local}");
    assert!(kernel.max_group_items(&rig.device)? >= 8);
    let answered =
        (0x1100..0x1200).filter(|&name| kernel.group_info::<u64>(&rig.device, name).is_ok());
    assert!(answered.count() >= 4);
    Ok(())
}

fn range_has_axes_groups_and_an_offset(rig: &Rig) -> Outcome {
    let source = "kernel void place(global int *out, local int *scratch) {
        scratch[get_local_id(0)] = get_global_id(0) * 10 + get_local_size(0);
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(1) * 4 + get_global_id(0) - 5] = scratch[1 - get_local_id(0)];
    }";
    let mut kernel = rig.kernel(source, "place")?;
    let out = Buffer::zeroed(&rig.queue, 32)?;
    // SAFETY: the arguments are the kernel's, and each range that is not refused fits them.
    unsafe {
        kernel.set(0, Argument::Memory(out.as_raw()))?;
        kernel.set(1, Argument::Local(8))?;
        rig.queue
            .launch(&kernel, &NdRange::new([4, 2]).local([2, 1]).offset([5, 0]))?;
        rig.queue.launch(&kernel, &NdRange::new([4, 0]))?;
        refused(
            rig.queue.launch(&kernel, &NdRange::new([4]).local([0])),
            OutOfRange,
            "no items",
        );
        refused(
            rig.queue.launch(&kernel, &NdRange::new([4]).local([3])),
            OutOfRange,
            "must divide the grid",
        );
    }
    assert_eq!(rig.read::<i32>(&out)?, [62, 52, 82, 72, 62, 52, 82, 72]);
    Ok(())
}
