//! The sizes of a source's own types, which drivers neither tell nor check.

use kernarg::ErrorKind::{InvalidArgument, Unsupported};
use kernarg::opencl::MemoryModel::Buffers;
use kernarg::opencl::Program;
use kernarg::{Code, Grid, Module, Queue};
use kernarg_tests::{Child, Outcome, arguments, cases, roles, skip};

use crate::rig::{Rig, devices, each_rig, load, refused};

roles![check_in_child];

const TYPES: &str = "
    typedef float real;
    typedef short int32;
    struct frame { float3 x, y, z; };
    enum mode { PLAIN, DOUBLED };
    kernel void apply(global float *out, real scale, struct frame frame, enum mode mode, int32 add) {
        *out = scale * frame.z.z * (mode == DOUBLED ? 2 : 1) + add;
    } // no line break, and a backslash \\";

cases![each_rig =>
    typedefs_structs_and_enums_have_their_real_sizes,
    sizes_are_kept_in_the_cache,
    measuring_leaves_later_warnings_on,
    linked_pieces_may_define_one_name_differently,
    type_with_no_size_leaves_the_others_checked,
    vector_of_three_takes_the_room_of_four,
    drivers_own_binary_loads,
    kernel_with_no_parameters_may_stand_beside_others,
];

fn check_types(queue: &Queue, module: &Module) -> Outcome {
    assert_eq!(module.kernel_names()?, ["apply"]);
    let (apply, one) = (module.kernel("apply")?, Grid::items(1));
    let (mut out, frame) = (queue.zeros::<f32>(1)?, [[0f32, 0.0, 3.0, 0.0]; 3]);
    // SAFETY: the kernel writes one `float`.
    unsafe {
        let packed = queue.launch(&apply, one, (&mut out, 0.5f32, [[0f32; 3]; 3], 1, 4i16));
        refused(
            packed,
            InvalidArgument,
            "48 bytes, but a struct or array of 36 bytes",
        );
        refused(
            queue.launch(&apply, one, (&mut out, 0.5, frame, 1, 4i16)),
            InvalidArgument,
            "`real scale`",
        );
        refused(
            queue.launch(&apply, one, (&mut out, 1, frame, 1, 4i16)),
            InvalidArgument,
            "an integer",
        );
        refused(
            queue.launch(&apply, one, (&mut out, 0.5f32, frame, 1u8, 4i16)),
            InvalidArgument,
            "4 bytes",
        );
        refused(
            queue.launch(&apply, one, (&mut out, 0.5f32, frame, 1, 4i32)),
            InvalidArgument,
            "2 bytes",
        );
        queue.launch(&apply, one, (&mut out, [0.5f32], frame, 1, 4i16))?;
    }
    assert_eq!(queue.download(&out)?, [7.0]);
    Ok(())
}

fn typedefs_structs_and_enums_have_their_real_sizes(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    check_types(&queue, &queue.device().load(&Code::opencl_c(TYPES))?)
}

/// Prints the module's log, which only a fresh build has.
fn check_in_child() -> Outcome {
    let arguments = arguments();
    let queue = Rig::new(&devices()?[arguments[0].parse::<usize>()?])?.portable(Buffers)?;
    let module = queue
        .device()
        .load(&Code::opencl_c(format!("#warning fresh\n{TYPES}")))?;
    print!("{}", module.log());
    check_types(&queue, &module)
}

fn sizes_are_kept_in_the_cache(rig: &Rig) -> Outcome {
    let cache = tempfile::tempdir()?;
    let index = devices()?
        .iter()
        .position(|device| *device == rig.device)
        .expect("it is listed");
    let run = || {
        Child::new("check_in_child")
            .arg(index.to_string())
            .env_remove("KERNARG_CACHE")
            .env("KERNARG_CACHE_DIR", cache.path().join("cache"))
            .run()
    };
    assert!(run()?.contains("fresh"));
    assert_eq!(run()?, "");
    Ok(())
}

fn measuring_leaves_later_warnings_on(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    // A program that is in a cache is not compiled, and has no warnings.
    let fresh = |text: &str| {
        let number = fastrand::u64(..);
        Code::opencl_c(format!("typedef int unused{number};\n{text}"))
    };
    check_types(&queue, &queue.device().load(&fresh(TYPES))?)?;
    let warned = fresh("#warning mind the gap\nkernel void k(global int *x) { *x = 1; }");
    assert!(queue.device().load(&warned)?.log().contains("mind the gap"));
    Ok(())
}

fn linked_pieces_may_define_one_name_differently(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let wide = "typedef long unit; int helper(int); kernel void wide(global int *out, unit x) { *out = helper(x); }";
    let narrow = "typedef char unit; int helper(int wide) { return wide + 1; }
        kernel void narrow(global int *out, unit x) { *out += x; }";
    let module = queue
        .device()
        .load(&Code::opencl_c(wide).link(Code::opencl_c(narrow)))?;
    let (wide, narrow, one) = (
        module.kernel("wide")?,
        module.kernel("narrow")?,
        Grid::items(1),
    );
    let mut out = queue.zeros::<i32>(1)?;
    // SAFETY: each kernel writes one `int`.
    unsafe {
        refused(
            queue.launch(&wide, one, (&mut out, 1i8)),
            InvalidArgument,
            "of 8 bytes",
        );
        refused(
            queue.launch(&narrow, one, (&mut out, 1i64)),
            InvalidArgument,
            "of 1 bytes",
        );
        queue.launch(&wide, one, (&mut out, 10i64))?;
        queue.launch(&narrow, one, (&mut out, 100i8))?;
    }
    assert_eq!(queue.download(&out)?, [111]);
    Ok(())
}

fn type_with_no_size_leaves_the_others_checked(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let source = "typedef sampler_t reader; typedef float real;
        kernel void hidden(reader r) {}
        kernel void image(read_only image2d_t i) {}
        kernel void plain(real x) {}";
    let module = queue.device().load(&Code::opencl_c(source))?;
    let (mut buffer, one) = (queue.zeros::<u8>(1)?, Grid::items(1));
    // SAFETY: every launch is refused.
    unsafe {
        refused(
            queue.launch(&module.kernel("plain")?, one, (0.5,)),
            InvalidArgument,
            "4 bytes",
        );
        refused(
            queue.launch(&module.kernel("image")?, one, (&mut buffer,)),
            Unsupported,
            "image2d_t",
        );
    }
    Ok(())
}

fn vector_of_three_takes_the_room_of_four(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let source = "kernel void last(char c, float3 v, global float *out) { *out = c + v.z; }";
    let (last, one) = (load(&queue, source, "last")?, Grid::items(1));
    let mut out = queue.zeros::<f32>(1)?;
    // SAFETY: the kernel writes one `float`.
    unsafe {
        refused(
            queue.launch(&last, one, (1i8, [0f32; 3], &mut out)),
            InvalidArgument,
            "16 bytes",
        );
        queue.launch(&last, one, (1i8, [0f32, 0.0, 5.0, 0.0], &mut out))?;
    }
    assert_eq!(queue.download(&out)?, [6.0]);
    Ok(())
}

pub const WITH_LOCAL: &str = "kernel void set(global int *out, local int *scratch, int value) { *scratch = value; *out = *scratch; }";

/// Runs `WITH_LOCAL`, whose parameters the driver may not tell.
pub fn check_with_local(queue: &Queue, module: &Module) -> Outcome {
    let (set, one) = (module.kernel("set")?, Grid::items(1).shared_memory(4));
    let mut out = queue.zeros::<i32>(1)?;
    // SAFETY: the kernel writes one `int` through each pointer.
    unsafe {
        refused(
            queue.launch(&set, one, (&mut out,)),
            InvalidArgument,
            "takes 2 arguments",
        );
        queue.launch(&set, one, (&mut out, 9))?;
    }
    assert_eq!(queue.download(&out)?, [9]);
    Ok(())
}

fn drivers_own_binary_loads(rig: &Rig) -> Outcome {
    let binary = Program::from_source(&rig.context, WITH_LOCAL, "")?.binary(&rig.device)?;
    if binary.is_empty() {
        return Err(skip("the driver gives no binaries"));
    }
    // SAFETY: the binary is whole, and is this device's.
    let (queue, code) = (rig.portable(Buffers)?, unsafe {
        Code::opencl_binary(binary)
    });
    check_with_local(&queue, &queue.device().load(&code)?)
}

fn kernel_with_no_parameters_may_stand_beside_others(rig: &Rig) -> Outcome {
    let queue = rig.portable(Buffers)?;
    let module = queue.device().load(&Code::opencl_c(format!(
        "kernel void idle() {{}} {WITH_LOCAL}"
    )))?;
    // SAFETY: the kernel does nothing.
    unsafe { queue.launch(&module.kernel("idle")?, Grid::items(1), ())? };
    check_with_local(&queue, &module)
}
