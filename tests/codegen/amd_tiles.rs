//! Tile products by AMD's matrix instructions, which no GPU here has.
//!
//! clang must compile them. Their results are checked on any device, with the instructions written out in OpenCL C
//! as AMD's manuals lay out their operands.

use std::process::Command;

use half::{bf16, f16};
use kernarg::builtins::Number;
use kernarg::{Code, Device, Grid, Runtime};
use kernarg_compiler::tiles::{Left, Matrix, Shape, SharedTile, Units};
use kernarg_compiler::{
    Builder, Contents, IndexWidth, Location, OpenCl, Param, Program, Target, Type,
};
use kernarg_tests::{Outcome, cases, each_device_of, missing, skip};

cases![clang_makes_matrix_instructions];
cases![each_device_of(&[Runtime::OpenCl, Runtime::Hsa]) => emulated_instructions_give_the_product];

const ITEMS: u32 = 128;
const ROWS: u64 = 64;
const SIDE: u64 = 32;

/// `c += a * b`, for `ROWS` rows and otherwise `SIDE`. The buffer of `b` has its transpose if `is_transposed`.
fn program(units: Units, ty: Type, is_transposed: bool) -> Outcome<Program> {
    let (mut b, at) = (
        Builder::new("product"),
        Location {
            file: file!(),
            line: 1,
        },
    );
    b.group_size([ITEMS, 1, 1]);
    let [zero, side] = [0, SIDE].map(|n| b.constant(Type::U64, n));
    let sums = if ty == Type::I8 { Type::I32 } else { Type::F32 };
    let [left, right, out] = [(ty, ROWS), (ty, SIDE), (sums, ROWS)].map(|(ty, rows)| {
        let memory = b
            .buffer_param(ty.size().into(), ty.size().into(), ty == sums)
            .0;
        let (size, shape) = (
            [side, b.constant(Type::U64, rows)],
            Shape {
                rows,
                columns: SIDE,
            },
        );
        let tile = SharedTile {
            memory: b.shared_with(2 * rows * SIDE, 1024, Contents::Any),
            offset: zero,
            ty,
            shape,
            is_transposed: false,
        };
        (
            Matrix {
                memory,
                offset: zero,
                ty,
                size,
                stride: side,
            },
            tile,
        )
    });
    let mut tiles = b.tiles(units, at).expect("whole subgroups");
    for (matrix, tile) in [&left, &right] {
        tiles.fetch(tile, matrix, [zero; 2]);
    }
    tiles.publish(0, false);
    let (shape, right) = (
        left.1.shape,
        SharedTile {
            is_transposed,
            ..right.1
        },
    );
    let before = tiles.load(shape, &out.0, [zero; 2]);
    let after = tiles.multiply(&before, shape, Left::Shared(left.1), right);
    tiles.store(&after, shape, &out.0, [zero; 2]);
    Ok(b.finish()?
        .compile(Target::OpenCl(OpenCl::EXPORT), IndexWidth::Small)?)
}

fn clang_makes_matrix_instructions() -> Outcome {
    let folder = tempfile::tempdir()?;
    for (gpu, instruction) in [
        ("gfx90a", "v_mfma"),
        ("gfx942", "v_mfma"),
        ("gfx1100", "v_wmma"),
    ] {
        for ty in [Type::F16, Type::BF16, Type::I8] {
            let path = folder.path().join("product.cl");
            std::fs::write(&path, program(Units::of_amd(gpu), ty, false)?.source)?;
            let mut clang = Command::new("clang-19");
            clang.args("-target amdgcn-amd-amdhsa -cl-std=CL1.2 -nogpulib -O1 -S -o -".split(' '));
            let output = clang.arg(format!("-mcpu={gpu}")).arg(&path).output();
            let output = output.map_err(|cause| missing("tools", format!("clang-19: {cause}")))?;
            assert_eq!(
                String::from_utf8_lossy(&output.stderr),
                "",
                "for {ty:?} on {gpu}"
            );
            assert!(String::from_utf8_lossy(&output.stdout).contains(instruction));
        }
    }
    Ok(())
}

fn check<T: Number, S: Number>(
    device: &Device,
    units: Units,
    ty: Type,
    is_transposed: bool,
) -> Outcome {
    let program = program(units, ty, is_transposed)?;
    assert_eq!(program.params, [0, 1, 2].map(Param::Pointer));
    let (head, body) = program.source.split_once(")\n{\n").expect("a body");
    let body = body.replace("#pragma OPENCL EXTENSION cl_khr_fp16 : enable", "");
    let body = body
        .replace("__builtin_amdgcn_", "")
        .replace("as_half", "as_short");
    let source = format!(
        "{}{head})\n{{\n  local uint wires[16 * {ITEMS}];\n{body}",
        include_str!("amd_tiles.cl")
    );
    let wave = if units == Units::Rdna3 { "32" } else { "64" };
    let kernel = device
        .load(&Code::opencl_c(source).define("WAVE", wave))?
        .kernel(&program.entry)?;

    let (queue, mut random, [rows, side]) = (
        device.queue()?,
        fastrand::Rng::with_seed(1),
        [ROWS, SIDE].map(|n| n as usize),
    );
    let [a, b, mut c] =
        [rows, side, rows].map(|rows| Vec::from_iter((0..rows * side).map(|_| random.i32(-9..10))));
    let upload = |data: &[i32]| queue.upload(&Vec::from_iter(data.iter().map(|n| n.cast::<T>())));
    let (left, right) = (upload(&a)?, upload(&b)?);
    let mut sums = queue.upload(&Vec::from_iter(c.iter().map(|n| n.cast::<S>())))?;
    // SAFETY: the kernel takes three matrices of these sizes, and one group.
    unsafe {
        queue.launch(
            &kernel,
            Grid::groups(1, ITEMS as usize),
            (&left, &right, &mut sums),
        )?
    };
    for (n, sum) in c.iter_mut().enumerate() {
        let right = |k| {
            b[if is_transposed {
                n % side * side + k
            } else {
                k * side + n % side
            }]
        };
        *sum += (0..side)
            .map(|k| a[n / side * side + k] * right(k))
            .sum::<i32>();
    }
    let got = Vec::from_iter(queue.download(&sums)?.iter().map(|sum| sum.cast::<i32>()));
    assert_eq!(got, c, "for {ty:?} on {units:?}");
    Ok(())
}

fn emulated_instructions_give_the_product(device: &Device) -> Outcome {
    if device.runtime() == Runtime::OpenCl
        && (!kernarg_tests::is_real_gpu(device) || !device.properties().pointers)
    {
        return Err(skip("the emulation has more barriers than suit a CPU"));
    }
    check::<f16, f32>(device, Units::Cdna2, Type::F16, false)?;
    check::<bf16, f32>(device, Units::Cdna3, Type::BF16, true)?;
    check::<i8, i32>(device, Units::Cdna2, Type::I8, true)?;
    check::<i8, i32>(device, Units::Cdna3, Type::I8, false)?;
    check::<f16, f32>(device, Units::Rdna3, Type::F16, true)?;
    check::<bf16, f32>(device, Units::Rdna3, Type::BF16, false)?;
    check::<i8, i32>(device, Units::Rdna3, Type::I8, false)
}
