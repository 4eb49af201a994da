//! CUDA C, through NVRTC.

use kernarg::ErrorKind::{Compile, InvalidArgument, NotFound};
use kernarg::cuda::nvrtc::{self, Program};
use kernarg::{Code, Grid};
use kernarg_formats::Sm;
use kernarg_tests::{Child, Outcome, assert_error, cases, cuda_tools, missing, roles, skip};
use kernarg_toolchain::{Version, nvrtc::Library};

use crate::{device, on_gpu};

cases![on_gpu =>
    cuda_c_calls_libdevice_and_includes_the_usual_headers,
    cpp_kernels_and_variables_are_found_by_their_plain_names,
    sources_and_ptx_link_into_one_module,
    options_reach_nvrtc,
    over_aligned_and_large_parameters_arrive_whole,
];

cases![
    nvrtc_gives_ptx_a_cubin_and_lowered_names,
    a_log_that_is_not_utf8_still_comes_back,
    the_kernels_for_the_gpu_compile,
    of_two_nvrtcs_the_one_that_suits_is_taken,
];

roles![choose_nvrtc];

fn of_two_nvrtcs_the_one_that_suits_is_taken() -> Outcome {
    need_nvrtc()?;
    let newer = Library::first()?;
    if newer.version()?.major != 13 {
        return Err(skip("the installed NVRTC is not of version 13"));
    }
    let folders = [
        newer.path().with_file_name(""),
        cuda_tools(12)?.with_file_name("lib"),
    ];
    let said = Child::new("choose_nvrtc")
        .env_remove("KERNARG_NVRTC_LIBRARY")
        .env("LD_LIBRARY_PATH", std::env::join_paths(folders)?)
        .run()?;
    // None suits a driver of version 11, and the first is left to say so.
    assert_eq!(said, "13 12 12 13 ");
    Ok(())
}

fn choose_nvrtc() -> Outcome {
    for (gpu, driver) in [(9, 13), (6, 13), (9, 12), (9, 11)] {
        let library = Library::suiting(Sm::new(gpu, 0), Some(Version::new(driver, 0)))?;
        print!("{} ", library.version()?.major);
    }
    Ok(())
}

pub fn need_nvrtc() -> Outcome {
    nvrtc::version()
        .map(drop)
        .map_err(|error| missing("tools", error))
}

fn nvrtc_gives_ptx_a_cubin_and_lowered_names() -> Outcome {
    need_nvrtc()?;
    let source = "#include \"n.h\"\ntemplate <int M> __global__ void set(int *x) { int unused; *x = M * N; }";
    let compile = |flag| {
        Program::compile_with_names(
            "set.cu",
            source,
            &[("n.h", "#define N 7")],
            &[flag],
            &["set<6>"],
        )
    };
    let program = compile("-arch=sm_80")?;
    assert_eq!(program.lowered_name("set<6>")?, "_Z3setILi6EEvPi");
    assert!(program.ptx()?.contains(", 42;") && program.log()?.contains("set.cu(2)"));
    assert!(program.cubin()?.unwrap().starts_with(b"\x7fELF"));
    assert_eq!(compile("-arch=compute_80")?.cubin()?, None);
    assert!(nvrtc::architectures()?.contains(&80));
    assert_error(program.lowered_name("set<7>"), Compile, &[]);
    assert_error(compile("--no-such-flag"), Compile, &["--no-such-flag"]);
    assert_error(
        Program::compile("a.cu", "int\0", &[], &[]),
        InvalidArgument,
        &["NUL"],
    );
    Ok(())
}

fn a_log_that_is_not_utf8_still_comes_back() -> Outcome {
    need_nvrtc()?;
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("latin.h"), b"#error caf\xE9 au lait\n")?;
    let flag = format!("-I{}", folder.path().display());
    let error = assert_error(
        Program::compile("a.cu", "#include <latin.h>", &[], &[&flag]),
        Compile,
        &["au lait"],
    );
    assert!(error.log().is_some());
    Ok(())
}

fn the_kernels_for_the_gpu_compile() -> Outcome {
    need_nvrtc()?;
    if !nvrtc::architectures()?.contains(&90) {
        return Err(skip("this NVRTC does not know sm_90"));
    }
    let ptx = Program::compile(
        "features.cu",
        crate::features::SOURCE,
        &[],
        &["-arch=sm_90"],
    )?
    .ptx()?;
    assert!(ptx.contains("cp.async.bulk.tensor"));
    Ok(())
}

/// What one thread of the kernel `name` writes to its last argument.
fn run(code: &Code, name: &str, input: impl kernarg::KernelArg) -> Outcome<f32> {
    let device = device()?;
    need_nvrtc()?;
    let (queue, kernel) = (device.queue()?, device.load(code)?.kernel(name)?);
    let mut out = queue.zeros::<f32>(1)?;
    unsafe { queue.launch(&kernel, Grid::groups(1, 1), (input, &mut out))? };
    Ok(queue.download(&out)?[0])
}

fn cuda_c_calls_libdevice_and_includes_the_usual_headers() -> Outcome {
    let source = r#"
        #include <cuda_runtime.h>
        #include <math.h>
        extern "C" __device__ float __nv_cbrtf(float);
        extern "C" __global__ void f(float x, float *out) { *out = sinf(x) + tgamma((double)x) + __nv_cbrtf(x); }"#;
    assert!((run(&Code::cuda_c(source), "f", 8f32)? - (8f32.sin() + 5042.)).abs() < 1e-2);
    if nvrtc::include_folder()?.is_some() {
        let source = "#include <cuda_fp16.h>\n__global__ void f(float x, float *out) { *out = __float2half(x); }";
        assert_eq!(run(&Code::cuda_c(source), "f", 2049f32)?, 2048.);
    }
    Ok(())
}

fn cpp_kernels_and_variables_are_found_by_their_plain_names() -> Outcome {
    let code = Code::cuda_c(
        "namespace ns { __device__ float bias = 3; __global__ void f(float x, float *out) { *out = x + bias; } }
         __global__ void twice(int x, float *out) { *out = 1; }
         __global__ void twice(float x, float *out) { *out = 2; }",
    );
    assert_eq!(run(&code, "ns::f", 1f32)?, 4.);
    assert_eq!(run(&code, "_Z5twicefPf", 1f32)?, 2.);
    let device = device()?;
    let module = device.load(&code)?;
    assert_eq!(
        device.queue()?.read_global::<f32>(&module, "ns::bias")?,
        [3.]
    );
    assert_error(
        module.kernel("twice"),
        NotFound,
        &["2 kernels", "_Z5twiceiPf", "_Z5twicefPf"],
    );
    Ok(())
}

fn sources_and_ptx_link_into_one_module() -> Outcome {
    let main = Code::cuda_c(
        r#"extern "C" __device__ float root(float), seven();
           extern "C" __global__ void f(float x, float *out) { *out = root(x) + seven(); }"#,
    );
    let root = Code::cuda_c(r#"extern "C" __device__ float root(float x) { return cbrtf(x); }"#);
    let seven = Code::ptx(
        ".version 6.0\n.target sm_50\n.address_size 64
         .visible .func (.param .b32 r) seven() { .reg .f32 %f; mov.f32 %f, 7.0; st.param.f32 [r], %f; ret; }",
    );
    let partial = main.link(root);
    assert_eq!(run(&partial.clone().link(seven), "f", 8f32)?, 9.);
    assert_error(device()?.load(&partial), Compile, &["seven"]);
    Ok(())
}

fn options_reach_nvrtc() -> Outcome {
    let code = Code::cuda_c("__global__ void f(float, float *out) { *out = __CUDA_ARCH__; }");
    let native = run(&code.clone().line_info(true), "f", 0f32)?;
    assert_eq!(
        format!("sm_{}", native / 10.),
        device()?.properties().architecture
    );
    assert_eq!(
        run(&code.clone().optimize(false).line_info(true), "f", 0f32)?,
        native
    );
    let oldest = nvrtc::architectures()?[0];
    assert_eq!(
        run(&code.flag(format!("-arch=compute_{oldest}")), "f", 0f32)?,
        oldest as f32 * 10.
    );
    Ok(())
}

fn over_aligned_and_large_parameters_arrive_whole() -> Outcome {
    let source = |align, len| {
        Code::cuda_c(format!(
            "struct alignas({align}) S {{ float x[{len}]; }};
             __global__ void f(S s, float *out) {{ *out = s.x[0] + s.x[{len} - 1]; }}"
        ))
    };
    assert_eq!(
        run(
            &source(64, 16),
            "f",
            std::array::from_fn::<f32, 16, _>(|i| i as f32 + 1.)
        )?,
        17.
    );
    assert_eq!(
        run(
            &source(4, 1000),
            "f",
            std::array::from_fn::<f32, 1000, _>(|i| i as f32 + 1.)
        )?,
        1001.
    );
    Ok(())
}
