//! Code objects, their symbols and their arguments.

use kernarg::hsa::{Allocation, Compiler, Dispatch, Executable, SymbolKind};
use kernarg::{Code, ErrorKind, Grid, Ownership};
use kernarg_tests::{Outcome, cases, missing};

use crate::support::*;

cases![
    versions_4_and_5_see_their_geometry_with_partial_groups,
    code_that_needs_whole_groups_never_gets_a_partial_one,
    version_6_runs_or_is_refused_with_advice,
    arguments_go_where_the_metadata_says,
    local_pointers_get_memory_of_their_own,
    symbols_are_listed_and_variables_are_addressable,
    a_kernel_outlives_its_executable_and_its_bytes,
    an_unknown_name_lists_the_known_ones,
    code_for_another_gpu_names_both_targets,
    a_damaged_object_never_reaches_the_runtime,
    hsail_is_answered_with_what_to_do,
    unoptimised_code_runs_though_it_lists_every_service,
];

pub fn clang() -> Outcome<Compiler> {
    Compiler::clang(gpu()?.isa()?.target()).map_err(|error| missing("tools", error))
}

/// `kernels.cl` as a code object of this version.
fn version(number: u32) -> Outcome<Vec<u8>> {
    let flag = format!("-mcode-object-version={number}");
    // Device libraries older than version 6 have no piece for it.
    let (text, flags): (_, &[&str]) = match number {
        6 => ("kernel void fixed(void) {}", &[&flag, "-nogpulib"]),
        _ => (KERNELS, &[&flag]),
    };
    Ok(clang()?.compile(&[source(text)], flags)?.code_object)
}

fn versions_4_and_5_see_their_geometry_with_partial_groups() -> Outcome {
    for number in [4, 5] {
        let geometry = Executable::load(gpu()?, &version(number)?)?.kernel("geometry")?;
        let out = upload(gpu()?, &[0; 8 * 10 * 5 * 3])?;
        let arguments: [&[u8]; 1] = [&pointer(&out)];
        // SAFETY: each item writes its own eight words.
        unsafe { run(&Dispatch::new(&geometry, [10, 5, 3], [4, 2, 3]).arguments(&arguments)) }?;
        for (item, seen) in download(&out)?.chunks(8).enumerate() {
            let (x, y) = (item % 10, item / 10 % 5);
            let expected = [
                if x < 8 { 4 } else { 2 },
                if y < 4 { 2 } else { 1 },
                3,
                3,
                3,
                1,
                3,
                0,
            ];
            assert_eq!(seen, expected, "version {number}, item {item}");
        }
    }
    Ok(())
}

fn code_that_needs_whole_groups_never_gets_a_partial_one() -> Outcome {
    let text = "kernel void k(global uint *out) {
        out[get_global_id(0)] = get_num_groups(0) * get_local_size(0);
    }";
    let code = clang()?
        .compile(&[source(text)], &["-cl-std=CL1.2"])?
        .code_object;
    let kernel = Executable::load(gpu()?, &code)?.kernel("k")?;
    let dispatch = Dispatch::new(&kernel, [10], [4]).arguments(&[&[0; 8]]);
    // SAFETY: it does not run.
    let refusal = unsafe { kernarg::hsa::Queue::new(gpu()?)?.dispatch(&dispatch) };
    assert_error(refusal, ErrorKind::InvalidArgument, &["whole work-groups"]);

    let device = crate::portable::device()?;
    let (queue, kernel) = (
        device.queue()?,
        device.load(&Code::from_bytes(code)?)?.kernel("k")?,
    );
    for items in [7, 257, 1000] {
        let mut out = queue.zeros::<u32>(items + 1)?;
        // SAFETY: each item writes its own word.
        unsafe { queue.launch(&kernel, Grid::items(items), (&mut out,)) }?;
        assert_eq!(
            queue.download(&out)?,
            [vec![items as u32; items], vec![0]].concat()
        );
    }
    Ok(())
}

fn version_6_runs_or_is_refused_with_advice() -> Outcome {
    match Executable::load(gpu()?, &version(6)?) {
        // SAFETY: the kernel does nothing.
        Ok(loaded) => unsafe { run(&Dispatch::new(&loaded.kernel("fixed")?, [1], [1])) }?,
        failed => drop(assert_error(
            failed,
            ErrorKind::InvalidCode,
            &["v6", "ROCm 6.2"],
        )),
    }
    Ok(())
}

fn arguments_go_where_the_metadata_says() -> Outcome {
    let (padded, out) = (kernel("padded")?, upload(gpu()?, &[0; 3])?);
    assert_eq!(padded.kernarg_alignment(), 128);
    let arguments: [&[u8]; 4] = [
        &[7],
        kernarg::bytemuck::bytes_of(&[1u32, 2, 3, 4]),
        &pointer(&out),
        &[1; 128],
    ];
    // SAFETY: the kernel writes three words.
    unsafe { run(&Dispatch::new(&padded, [1], [1]).arguments(&arguments)) }?;
    assert_eq!(download(&out)?, [7, 4, 0x0101_0101]);
    Ok(())
}

fn local_pointers_get_memory_of_their_own() -> Outcome {
    let (reverse, data) = (kernel("reverse")?, upload(gpu()?, &Vec::from_iter(0..64))?);
    let arguments: [&[u8]; 1] = [&pointer(&data)];
    // SAFETY: the kernel uses 64 words of each memory. The odd size makes the second need aligning.
    unsafe {
        run(&Dispatch::new(&reverse, [64], [64])
            .arguments(&arguments)
            .group_memory(257))
    }?;
    assert!(
        download(&data)?
            .into_iter()
            .eq((0..64).rev().map(|i| 2 * i + 1000))
    );
    Ok(())
}

fn symbols_are_listed_and_variables_are_addressable() -> Outcome {
    let executable = Executable::load(gpu()?, code_object()?)?;
    let symbols = executable.symbols()?;
    let kind = |name| {
        symbols
            .iter()
            .find(|symbol| symbol.name() == name)
            .map(|symbol| symbol.kind())
    };
    assert_eq!(
        (kind("add.kd"), kind("table")),
        (Some(SymbolKind::Kernel), Some(SymbolKind::Variable))
    );
    let table = executable.symbol("table")?;
    // SAFETY: the kernel adds to the table's four words, which the symbol keeps loaded.
    let memory = unsafe {
        run(&Dispatch::new(&executable.kernel("bump")?, [4], [4]))?;
        Allocation::from_raw(
            gpu()?,
            table.address() as _,
            table.size(),
            Ownership::Borrowed,
        )
    };
    assert_eq!(download(&memory)?, [11, 12, 13, 14]);
    Ok(())
}

fn a_kernel_outlives_its_executable_and_its_bytes() -> Outcome {
    let mut bytes = code_object()?.to_vec();
    let add = Executable::load(gpu()?, &bytes)?.kernel("add")?;
    bytes.fill(0);
    let data = upload(gpu()?, &[1])?;
    // SAFETY: the kernel adds to one word.
    unsafe {
        run(&Dispatch::new(&add, [1], [1]).arguments(&[&pointer(&data), &2u32.to_ne_bytes()]))
    }?;
    assert_eq!(download(&data)?, [3]);
    Ok(())
}

fn an_unknown_name_lists_the_known_ones() -> Outcome {
    let executable = Executable::load(gpu()?, code_object()?)?;
    assert_error(
        executable.kernel("add.kd"),
        ErrorKind::NotFound,
        &["add, ", "reverse"],
    );
    assert_error(
        executable.symbol("chair"),
        ErrorKind::NotFound,
        &["`chair`"],
    );
    assert_error(executable.symbol("table\0"), ErrorKind::NotFound, &["NUL"]);
    Ok(())
}

fn code_for_another_gpu_names_both_targets() -> Outcome {
    let isa = gpu()?.isa()?;
    let other = if isa.target().starts_with("gfx1030") {
        "gfx906"
    } else {
        "gfx1030"
    };
    let code = compile(other, "kernel void k(void) {}", &[])?;
    assert_error(
        Executable::load(gpu()?, &code),
        ErrorKind::InvalidCode,
        &[other, isa.target()],
    );
    Ok(())
}

fn a_damaged_object_never_reaches_the_runtime() -> Outcome {
    let whole = code_object()?;
    for length in (0..whole.len()).step_by(97).chain([whole.len() - 1]) {
        assert!(
            Executable::load(gpu()?, &whole[..length]).is_err(),
            "{length} bytes"
        );
    }
    assert_error(
        Executable::load(gpu()?, &[0x55; 4096]),
        ErrorKind::InvalidCode,
        &[],
    );
    Ok(())
}

fn hsail_is_answered_with_what_to_do() -> Outcome {
    assert!(!gpu()?.has_finalizer()?);
    let inputs: [&[u8]; 2] = [
        b"HSA BRIG\x01\0\0\0",
        b"// A comment\nmodule &m:1:0:$full:$large:$default;",
    ];
    for input in inputs {
        assert_error(
            Executable::load(gpu()?, input),
            ErrorKind::Unsupported,
            &["no finalizer", "code object"],
        );
    }
    Ok(())
}

fn unoptimised_code_runs_though_it_lists_every_service() -> Outcome {
    let text = "kernel void k(global uint *out) { out[get_local_id(0)] = 7; }";
    let code = compile(gpu()?.isa()?.target(), text, &["-O0"])?;
    let (kernel, out) = (
        Executable::load(gpu()?, &code)?.kernel("k")?,
        upload(gpu()?, &[0; 2])?,
    );
    assert!(kernel.private_segment_size() > 0);
    // SAFETY: each item writes its own word.
    unsafe { run(&Dispatch::new(&kernel, [2], [2]).arguments(&[&pointer(&out)])) }?;
    assert_eq!(download(&out)?, [7; 2]);
    Ok(())
}
