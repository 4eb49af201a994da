//! Compiled kernels give the results that the host does.

use std::path::{Path, PathBuf};
use std::process::Command;

use kernarg_harness::{Outcome, cases, skip};
use kernarg_hsa_sim::Model;

use crate::rocr::{Packet, Runtime, host};
use crate::{lawful, play, tools};

const ARITHMETIC: &str = include_str!("arithmetic.cl");
const EXACT: &str = "-cl-fp32-correctly-rounded-divide-sqrt";

cases![lawful, play =>
    optimised_arithmetic_matches_the_host,
    items_of_a_group_work_together,
    unoptimised_code_gives_the_same,
    denormals_are_flushed_when_the_kernel_says_so,
    the_maths_library_is_accurate,
    the_last_groups_of_a_grid_are_partial,
    matrix_instructions_multiply,
];

/// The code objects that these tests run. The machine's own device libraries know only some models.
pub fn code_objects(model: Model) -> Outcome<Vec<PathBuf>> {
    let mut all = vec![
        arithmetic(model)?,
        groups(model, "-O2")?,
        groups(model, "-O0")?,
    ];
    if model == tools::model() {
        all.push(library()?);
    }
    if model != Model::Gfx900 {
        all.push(matrices(model)?);
    }
    Ok(all)
}

fn arithmetic(model: Model) -> Outcome<PathBuf> {
    tools::code_object(model, ARITHMETIC, &[EXACT])
}

fn groups(model: Model, optimisation: &str) -> Outcome<PathBuf> {
    tools::code_object(model, include_str!("groups.cl"), &[optimisation])
}

fn library() -> Outcome<PathBuf> {
    tools::code_object_with_libraries(tools::model(), include_str!("library.cl"))
}

fn matrices(model: Model) -> Outcome<PathBuf> {
    tools::code_object(model, include_str!("matrices.cl"), &[])
}

/// The lanes of a wave.
fn wave() -> u32 {
    if tools::model() == Model::Gfx1100 {
        32
    } else {
        64
    }
}

/// A word whose low bytes are often at an edge of some integer or floating-point type.
fn operand(random: &mut fastrand::Rng) -> u64 {
    let (width, fraction) = [(8, 4), (16, 10), (32, 23), (64, 52)][random.usize(..4)];
    let bias = (1u64 << (width - fraction - 2)) - 1;
    let few_bits = random.u64(..) >> (64 - fraction) & !0 << random.u32(..=fraction);
    let value = match random.u8(..8) {
        0 => random.u64(..3).wrapping_sub(1),
        1 => (1u64 << random.u32(..width)) - random.u64(..2),
        2 => random.u64(..) >> random.u32(..64),
        3 => (bias - 3 + random.u64(..7)) << fraction | few_bits,
        4 => [0, 1, 2 * bias, 2 * bias + 1][random.usize(..4)] << fraction | few_bits,
        5 => random.u64(..2 * bias) << fraction | few_bits,
        _ => random.u64(..),
    };
    value ^ random.u64(..2) << (width - 1)
}

fn functions(library: &Path) -> Outcome<Vec<String>> {
    let [symbols, _] = tools::output(
        Command::new("llvm-nm-19")
            .args(["--dynamic", "--defined-only", "--just-symbol-name"])
            .arg(library),
    )?;
    Ok(symbols.lines().map(str::to_owned).collect())
}

fn optimised_arithmetic_matches_the_host() -> Outcome {
    let reference = tools::compile(
        Path::new("clang-19"),
        ARITHMETIC,
        &[
            "-O0",
            "-shared",
            "-fPIC",
            "-Xclang",
            "-cl-ext=+cl_khr_fp16",
            "-lm",
        ],
    )?;
    let code = arithmetic(tools::model())?;
    let runtime = Runtime::start()?;
    let (module, queue) = (runtime.load(0, &code)?, runtime.queue(0));
    let mut random = fastrand::Rng::with_seed(1);
    let operands: Vec<[u64; 3]> = (0..20_000)
        .map(|_| [(); 3].map(|()| operand(&mut random)))
        .collect();
    let out = runtime.buffer(&vec![0u64; operands.len()]);
    let kernargs = runtime.kernargs(&[out, runtime.buffer(&operands)]);

    let names = functions(&reference)?;
    assert!(names.len() > 140);
    let mut wrong = Vec::new();
    for name in names {
        let address = tools::symbol(&reference, &name).unwrap();
        // SAFETY: every function of that library has this type.
        let function: extern "C" fn(u64, u64, u64) -> u64 = unsafe { std::mem::transmute(address) };
        for (unit, group, items) in [("vector", 64, operands.len()), ("scalar", 1, 1000)] {
            let packet = module.packet(&format!("{name}_{unit}"), items as u32, kernargs);
            queue.run(Packet {
                group: [group, 1, 1],
                ..packet
            });
            let results = host::<u64>(out, items).iter().zip(&operands);
            let mut results = results.map(|(&got, &[a, b, c])| ([a, b, c], got, function(a, b, c)));
            if let Some((operands, got, expected)) =
                results.find(|(_, got, expected)| got != expected)
            {
                wrong.push(format!(
                    "{name}_{unit}{operands:x?} is {got:x}, not {expected:x}"
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    Ok(())
}

fn atomics(item: u32) -> u32 {
    let value = [32640, -512, -155, 100, -256, 255, 256, 768i64][item as usize % 8];
    (value ^ value >> 32) as u32
}

/// A kernel of `groups.cl`, and what each item writes.
type Expected = (&'static str, fn(u32) -> u32);

const GROUPS: &[Expected] = &[
    ("prefix_sum", |i| i * (i + 1) / 2),
    ("narrow_and_paired", |i| {
        let word = |at: u32| if at < 256 { at } else { 2 * (at - 256) };
        (word(i ^ 1) + word((i ^ 1) + 3)).wrapping_add((255 - i) as i8 as u32)
    }),
    ("local_atomics", atomics),
    ("local_long_atomics", atomics),
    ("global_atomics", atomics),
    ("global_long_atomics", atomics),
    ("generic_pointers", |i| [211, 121, 112][i as usize % 3]),
    ("spin_between_waves", |_| 5),
    ("gather", |i| i - i % wave() + i * 7 % wave()),
    ("scatter", |i| i - i % wave() + (i + 63) % wave()),
    ("swizzle", |i| i ^ 5),
    ("read_lane", |i| {
        i - i % wave() + if i % wave() < 9 { 4 } else { 9 }
    }),
    ("rank", |i| i % wave() / 2),
    ("quad_reverse", |i| i ^ 3),
    ("row_shift_right", |i| if i % 16 < 3 { 999 } else { i - 3 }),
    ("row_shift_left", |i| if i % 16 < 14 { i + 2 } else { 0 }),
    ("row_rotate", |i| {
        if i & 4 == 0 {
            i / 16 * 16 + (i + 15) % 16
        } else {
            999
        }
    }),
    ("row_mirror", |i| i ^ 15),
];

const BEFORE_RDNA: &[Expected] = &[("row_broadcast", |i| {
    if i & 16 == 0 { 999 } else { i / 16 * 16 - 1 }
})];

const RDNA: &[Expected] = &[
    ("row_share", |i| i / 16 * 16 + 5),
    ("row_flip", |i| i ^ 6),
    ("eight_reverse", |i| i ^ 7),
    ("sixteen_reverse", |i| i ^ 15),
    ("other_row_reverse", |i| i ^ 31),
];

fn check_groups(optimisation: &str) -> Outcome {
    let code = groups(tools::model(), optimisation)?;
    let runtime = Runtime::start()?;
    let (module, queue, out) = (
        runtime.load(0, &code)?,
        runtime.queue(0),
        runtime.buffer(&[0u32; 256]),
    );
    let kernargs = runtime.kernargs(&[out]);
    let own = if tools::model() == Model::Gfx1100 {
        RDNA
    } else {
        BEFORE_RDNA
    };
    for &(name, expected) in GROUPS.iter().chain(own) {
        queue.run(Packet {
            group: [256, 1, 1],
            ..module.packet(name, 256, kernargs)
        });
        assert_eq!(
            host::<u32>(out, 256),
            (0..256).map(expected).collect::<Vec<_>>(),
            "{name}"
        );
    }
    Ok(())
}

fn items_of_a_group_work_together() -> Outcome {
    check_groups("-O2")
}

fn unoptimised_code_gives_the_same() -> Outcome {
    check_groups("-O0")
}

fn denormals_are_flushed_when_the_kernel_says_so() -> Outcome {
    let source = "kernel void k(global float *x) { x[0] *= 0.75f; x[1] *= 0x1p30f; x[2] /= x[3]; }";
    let code = tools::code_object(tools::model(), source, &["-cl-denorms-are-zero", EXACT])?;
    let runtime = Runtime::start()?;
    let values = runtime.buffer(&[f32::MIN_POSITIVE, f32::MIN_POSITIVE / 2.0, 1e-30, 3e-5]);
    runtime.queue(0).run(
        runtime
            .load(0, &code)?
            .packet("k", 1, runtime.kernargs(&[values])),
    );
    assert_eq!(host::<f32>(values, 3), [0.0, 0.0, 1e-30 / 3e-5]);
    Ok(())
}

fn the_maths_library_is_accurate() -> Outcome {
    type Function<T = f64> = fn(f64) -> T;
    let functions: [(_, Function); 8] = [
        ("sin", f64::sin),
        ("tan", f64::tan),
        ("exp", f64::exp),
        ("log", f64::ln),
        ("atan", f64::atan),
        ("cbrt", f64::cbrt),
        ("pow", |x| x.powf(3.0)),
        ("fmod", |x| x % 7.0),
    ];
    let precisions: [(_, Function, Function<u64>); 2] = [
        (
            "f32",
            |x| (x as f32).into(),
            |x| (x as f32).to_bits().into(),
        ),
        ("f64", |x| x, f64::to_bits),
    ];
    let code = library()?;
    let runtime = Runtime::start()?;
    let (module, queue) = (runtime.load(0, &code)?, runtime.queue(0));
    let mut random = fastrand::Rng::with_seed(2);
    let mut word = || operand(&mut random);
    let inputs: Vec<f64> = (0..2000)
        .flat_map(|_| [f64::from_bits(word()), f32::from_bits(word() as u32).into()])
        .collect();
    for (name, function) in functions {
        for (precision, round, bits) in precisions {
            let values = runtime.buffer(&inputs);
            queue.run(module.packet(
                &format!("{name}_{precision}"),
                inputs.len() as u32,
                runtime.kernargs(&[values]),
            ));
            for (&input, &got) in inputs.iter().zip(&*host::<f64>(values, inputs.len())) {
                let expected = function(round(input));
                let close =
                    bits(got).abs_diff(bits(expected)) <= 4 || got.is_nan() && expected.is_nan();
                assert!(
                    close,
                    "{name}_{precision}({input:e}) is {got:e}, not {expected:e}"
                );
            }
        }
    }
    Ok(())
}

fn the_last_groups_of_a_grid_are_partial() -> Outcome {
    let code = library()?;
    let runtime = Runtime::start()?;
    let out = runtime.buffer(&[0u32; 11 * 7 * 5]);
    let packet = runtime
        .load(0, &code)?
        .packet("position", 0, runtime.kernargs(&[out]));
    runtime.queue(0).run(Packet {
        dimensions: 3,
        grid: [11, 7, 5],
        group: [8, 5, 3],
        ..packet
    });
    for (index, &got) in (0..).zip(&*host::<u32>(out, 11 * 7 * 5)) {
        let (x, y, z) = (index % 11, index / 11 % 7, index / 77);
        assert_eq!(
            got,
            (x % 8) | (y % 5) << 4 | (z % 3) << 8 | if y < 5 { 5 << 12 } else { 2 << 12 }
        );
    }
    Ok(())
}

fn matrix_instructions_multiply() -> Outcome {
    let model = tools::model();
    if model == Model::Gfx900 {
        return Err(skip("gfx900 has no matrix instructions"));
    }
    let code = matrices(model)?;
    let runtime = Runtime::start()?;
    let (module, queue) = (runtime.load(0, &code)?, runtime.queue(0));
    let mut random = fastrand::Rng::with_seed(3);
    let bytes = if model == Model::Gfx942 { 32 } else { 16 };
    for (name, terms) in [("f16", 16), ("bf16", 16), ("i8", bytes)] {
        let mut matrix = |len| Vec::from_iter((0..len).map(|_| random.i32(-128..128)));
        let [a, b, c] = [16 * terms, 16 * terms, 256].map(&mut matrix);
        let buffers = [&a, &b, &c].map(|values| runtime.buffer(values));
        let packet = module.packet(name, wave(), runtime.kernargs(&buffers));
        queue.run(Packet {
            group: [wave() as u16, 1, 1],
            ..packet
        });
        let product = |at: usize| {
            (0..terms)
                .map(|k| a[at / 16 * terms + k] * b[16 * k + at % 16])
                .sum::<i32>()
        };
        let expected = Vec::from_iter((0..256).map(|at| c[at] + product(at)));
        assert_eq!(host::<i32>(buffers[2], 256), expected, "{name}");
    }
    Ok(())
}
