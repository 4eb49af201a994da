//! What each pass makes of a few small kernels, as text in and text out.
//!
//! `NAME.ir` has the cases of the pass `NAME`, with `====` between them. A case is a kernel, `----`,
//! and what is left of it after that pass and `dead_code`. `KERNARG_BLESS=1` rewrites the results.
//!
//! The passes that serve premises get the kernel fitted to [`sample`].

use std::path::Path;

use kernarg_compiler::testing::{pass_names, run_pass};
use kernarg_compiler::{Kernel, OpenCl, Param, Quantity, Sample, Target, Type};

/// Between them these have every pass.
const TARGETS: [Target; 3] = [
    Target::Ptx { sm: 50 },
    Target::OpenCl(OpenCl {
        item_loops: true,
        ..OpenCl::EXPORT
    }),
    Target::OpenCl(OpenCl {
        waves: true,
        ..OpenCl::EXPORT
    }),
];

/// A launch of 1000 items in groups of 64. The scalars are 1000, 32 and 30, and the buffers have 1000,
/// 1024 and 32,000 elements. Only the second buffer is not aligned.
fn sample() -> Sample {
    let arguments = [(1000, 1000, 0), (32, 1024, 4), (30, 32_000, 0)]
        .into_iter()
        .enumerate()
        .flat_map(|(n, (scalar, length, pointer))| {
            [
                (Param::Scalar(n, Type::U64), scalar),
                (Param::Length(n), length),
                (Param::Pointer(n), pointer),
            ]
        });
    let grid = [(Quantity::Items(0), 1000), (Quantity::GroupSize(0), 64)];
    arguments
        .map(|(param, value)| (Quantity::Argument(param), value))
        .chain(grid)
        .collect()
}

fn case(text: &str, target: Target, pass: &str) -> Result<String, String> {
    let input = text.split("----\n").next().unwrap_or_default();
    let mut kernel: Kernel = input.parse()?;
    if matches!(pass, "defer_surplus" | "presume" | "alignment") {
        kernel = kernel.fitted_to(sample());
    }
    run_pass(&mut kernel, target, pass)?;
    run_pass(&mut kernel, target, "dead_code")?;
    Ok(format!("{input}----\n{kernel}"))
}

#[test]
fn each_pass_gives_its_golden_results() {
    let (mut seen, mut wrong) = (Vec::new(), Vec::new());
    for target in TARGETS {
        for pass in pass_names(target) {
            if seen.contains(&pass) {
                continue;
            }
            seen.push(pass);
            let path =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/passes/{pass}.ir"));
            let golden = std::fs::read_to_string(&path)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
                .replace("\r\n", "\n");
            let run = |text| case(text, target, pass).unwrap_or_else(|how| panic!("{pass}: {how}"));
            let found = Vec::from_iter(golden.split("====\n").map(run)).join("====\n");
            if std::env::var_os("KERNARG_BLESS").is_some() {
                std::fs::write(&path, found).unwrap();
            } else if found != golden {
                eprintln!("{pass}.ir gives\n{found}");
                wrong.push(pass);
            }
        }
    }
    assert!(wrong.is_empty(), "other results from {wrong:?}");
}

#[test]
fn verifier_names_the_statement_that_breaks_a_rule() {
    let broken = [
        (
            "if true {\n v0: u64 = localid 0\n }\n store m0[v0], v0",
            "outside its scope",
        ),
        (
            "v0: u64 = add length(0), 1_u32",
            "`v0: u64 = add length(0), 1_u32` has the wrong types",
        ),
        ("v0: u64 = shl length(0), 1_u64", "wrong types"),
        ("set x0, 1_u64", "wrong types"),
        ("v0, v1, v2: u32 = load m0[0_u64]", "wrong types"),
        (
            "v0: u64 = localid 0\n v0: u64 = localid 0",
            "defines a value twice",
        ),
        (
            "block l0 {\n }\n break l0",
            "`break l0` is outside its block",
        ),
        ("block l0 {\n }\n block l0 {\n }", "repeats a label"),
        ("store m0[1_u64 * 4], 1_u32", "malformed address"),
        ("store m0[1_u32], 1_u32", "malformed address"),
        ("store m1[0_u64], 1_u32", "writes read-only memory"),
    ];
    let head =
        "kernel k\n m0 = buffer 0 element 4 align 4 writable\n m1 = table 0x00\n x0 = variable u32";
    for (body, rule) in broken {
        let refusal = format!("{head}\n{{\n{body}\n}}")
            .parse::<Kernel>()
            .unwrap_err();
        assert!(refusal.contains(rule), "{body}: {refusal}");
    }
}
