//! Capabilities, inline PTX, and the hints for the compiler.

use kernarg::builtins::target::*;
use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, InOut, Out, Runtime, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    capabilities_are_those_of_the_device,
    inline_ptx_agrees_with_its_portable_branch,
    unrolled_loops_take_the_same_turns,
];
cases![
    inline_ptx_is_refused_where_it_cannot_run,
    hints_reach_the_ptx,
];

#[kernel]
fn capabilities(out: &mut [usize]) {
    out[0] = cuda_architecture() as usize;
    out[1] = max_shared_memory();
    out[2] = has_f64() as usize;
}

fn capabilities_are_those_of_the_device(device: &Device) -> Outcome {
    let (mut out, properties) = ([0; 3], device.properties());
    capabilities::launch(&device.queue()?, Grid::items(1), Out(&mut out))?;
    assert_eq!(out[0] != 0, device.runtime() == Runtime::Cuda);
    assert_eq!(
        out[1..],
        [properties.max_shared_memory, properties.f64.into()]
    );
    Ok(())
}

/// The wide product of `a` and `b`, and whether `b` is odd. It also adds `a` to `total`.
#[device]
fn multiply(a: u32, b: u32, total: &mut u32) -> ([u32; 2], bool) {
    if cuda_architecture() == 0 {
        atomic_add(total, a);
        let product = u64::from(a) * u64::from(b);
        return ([product as u32, (product >> 32) as u32], b % 2 == 1);
    }
    let text = ".reg .b32 low; mul.lo.u32 %0, %3, %4; mul.hi.u32 %1, %3, %4; and.b32 low, %4, 1;
                setp.ne.u32 %2, low, 0; red.global.add.u32 [%5], %3;";
    // SAFETY: the statements write the three results and `total`, which is in a buffer.
    unsafe { ptx(text, ([a, b], total)) }
}

#[kernel]
fn products(data: &mut [[u32; 2]], total: &mut [u32]) {
    let [a, b] = data[global_id(0)];
    let (first, is_odd) = multiply(a, b, &mut total[1]);
    data[global_id(0)] = if is_odd {
        first
    } else {
        multiply(a, a, &mut total[0]).0
    };
}

fn inline_ptx_agrees_with_its_portable_branch(device: &Device) -> Outcome {
    let (mut data, mut total) = ([[3, 5], [1 << 20, 6], [7, u32::MAX]], [0; 2]);
    products::launch(
        &device.queue()?,
        Grid::items(3),
        InOut(&mut data),
        InOut(&mut total),
    )?;
    assert_eq!(data, [[15, 0], [0, 256], [u32::MAX - 6, 6]]);
    assert_eq!(total, [1 << 20, 10 + (1 << 20)]);
    Ok(())
}

#[kernel]
fn with_ptx<const CASE: u8>(out: &mut [u32]) {
    let local = out[1];
    // SAFETY: each of these is refused.
    out[0] = unsafe {
        match CASE {
            0 => ptx("mov.u32 %0, %laneid;", ()),
            _ if cuda_architecture() == 0 => 0,
            1 => ptx("add.u32 %0, %1, %2;", local),
            _ => ptx("ld.u32 %0, [%1];", &local),
        }
    };
}

fn inline_ptx_is_refused_where_it_cannot_run() -> Outcome {
    let refusals = [
        (
            with_ptx::definition::<0>(),
            "under `if cuda_architecture() != 0`",
        ),
        (with_ptx::definition::<1>(), "names %2, but has 2 operands"),
        (
            with_ptx::definition::<2>(),
            "only into one buffer or shared array",
        ),
    ];
    for (kernel, why) in refusals {
        assert_error(kernel.check(), ErrorKind::Compile, &["targets.rs", why]);
    }
    assert!(
        with_ptx::definition::<0>()
            .ptx(86)?
            .contains(".target sm_86\n")
    );
    assert!(
        with_ptx::definition::<0>()
            .ptx(90)?
            .contains(".target sm_90a\n")
    );
    assert!(
        with_ptx::definition::<0>()
            .ptx(103)?
            .contains(".target sm_100\n")
    );
    Ok(())
}

#[device]
fn turns(n: u32) -> [u32; 4] {
    let (mut squares, mut out) = ([0; 100], [0; 4]);
    #[unroll]
    for (i, square) in squares.iter_mut().enumerate() {
        *square = n.wrapping_add(i as u32).wrapping_pow(2);
    }
    #[unroll]
    for i in (0..100).rev().step_by(3) {
        out[0] = out[0] * 3 + squares[i];
    }
    #[unroll(3)]
    for i in 0..n {
        if i % 5 == 4 {
            continue;
        } else if i > 40 {
            break;
        }
        #[unroll(1)]
        for j in 0..4 {
            out[1] = out[1] * 7 + i + j;
        }
    }
    #[unroll]
    for i in 0..n {
        out[2] = out[2] * 5 + i;
    }
    out
}

fn unrolled_loops_take_the_same_turns(device: &Device) -> Outcome {
    assert_as_in_rust!(&device.queue()?, turns: u32 => [u32; 4], 0..50);
    Ok(())
}

#[kernel(group_size = 64, resident_groups = 4)]
fn hinted(x: f32, y: &mut [f32]) {
    let mut row = [0.0; 200];
    #[unroll]
    for i in 0..200 {
        row[i] = (x + i as f32).sqrt();
    }
    #[unroll(1)]
    for i in 0..4 {
        y[i] = (row[199] + row[3]).floor() / y[i];
    }
    #[unroll(5)]
    for y in y {
        *y = y.ceil();
    }
}

#[kernel(resident_groups = 4)]
fn without_a_group_size() {}

fn hints_reach_the_ptx() -> Outcome {
    let text = hinted::definition().ptx(80)?;
    let count = |word| text.matches(word).count();
    assert_eq!(
        [".local", "sqrt", "div.rn", "cvt.rpi"].map(count),
        [0, 2, 1, 5 + 1]
    );
    assert!(text.contains(".minnctapersm 4"));
    let unsized_group = without_a_group_size::definition().check();
    assert_error(unsized_group, ErrorKind::Compile, &["needs a `group_size`"]);
    Ok(())
}
