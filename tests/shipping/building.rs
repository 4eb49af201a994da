//! `kernarg-build`, with each compiler.

use std::fs;

use kernarg::builtins::global_id;
use kernarg::{Code, Device, Grid, kernel};
use kernarg_build::{Build, Compiler, Output};
use kernarg_formats::Bundle;
use kernarg_tests::{Child, Outcome, arguments, cases, each_device, missing, roles, skip};

use crate::tools::folder_with;
use crate::{result_of, supported};

roles![build_script];

cases![
    each_compiler_builds_cuda_c_for_its_targets,
    error_in_a_source_fails_the_build_with_its_place,
    nvrtc_finds_the_toolkits_headers,
    define_reaches_the_headers_that_a_compiler_includes_unasked,
    clang_without_hips_headers_is_passed_over_for_what_it_does_not_know,
    progress_counts_each_compile,
    target_without_a_source_or_a_valid_name_is_an_error,
    build_script_without_compilers_warns_and_watches_its_inputs,
];

cases![each_device =>
    sources_built_apart_run_as_one_module,
    exported_kernel_runs_from_its_bundle,
];

/// Runs a build for which this machine must have the compilers.
pub fn built(build: &Build) -> Outcome<Output> {
    let output = build.run()?;
    match output.skipped.first() {
        Some(why) => Err(missing("tools", why)),
        None => Ok(output),
    }
}

fn described(bundle: &Bundle) -> Vec<String> {
    let images = bundle.entries().iter().map(|entry| &entry.image);
    images
        .map(|image| {
            format!(
                "{} {}",
                image.kind(),
                image
                    .targets()
                    .iter()
                    .map(ToString::to_string)
                    .collect::<String>()
            )
        })
        .collect()
}

fn each_compiler_builds_cuda_c_for_its_targets() -> Outcome {
    let folder = folder_with(&[("scale.cu", &crate::sample!("scale.cu"))])?;
    let from_nvidia = ["cubin sm_90a", "cubin sm_80", "PTX sm_80", "CUDA C "];
    let from_clang = ["AMDGPU code object gfx90a:xnack-", "PTX sm_80", "CUDA C "];
    for (compiler, first, expected) in [
        (Compiler::Nvcc, "sm_90a", &from_nvidia[..]),
        (Compiler::Nvrtc, "sm_90a", &from_nvidia),
        (Compiler::Clang, "gfx90a:xnack-", &from_clang),
    ] {
        let output = built(
            Build::new()
                .file(folder.path().join("scale.cu"))
                .targets([first, "sm_80"])
                .compilers([compiler]),
        )?;
        assert_eq!(described(&output.bundle), expected, "{compiler}");
        for entry in output
            .bundle
            .entries()
            .iter()
            .filter(|entry| !entry.image.kind().is_source())
        {
            let mixed = entry.image.kernel("mixed").expect("the kernel");
            assert_eq!(
                (mixed.params[3].offset, mixed.max_group_size),
                (32, Some(128)),
                "{compiler}"
            );
        }
    }
    Ok(())
}

fn error_in_a_source_fails_the_build_with_its_place() -> Outcome {
    for compiler in [Compiler::Nvcc, Compiler::Nvrtc, Compiler::Clang] {
        let mut build = Build::new();
        build
            .source("k.cu", "#include \"bad.h\"")
            .header("bad.h", "\n\nint x = undeclared;");
        let error = match build.target("sm_80").compilers([compiler]).run() {
            Ok(output) => return Err(missing("tools", &output.skipped[0])),
            Err(error) => error.to_string(),
        };
        assert!(
            error.contains("bad.h(3)") || error.contains("bad.h:3"),
            "{error}"
        );
    }
    Ok(())
}

fn nvrtc_finds_the_toolkits_headers() -> Outcome {
    let text = "#include <cuda_fp16.h>\n__global__ void k(__half *x) { *x = __hadd(*x, *x); }";
    let mut build = Build::new();
    // nvcc compiles it only if the headers are installed.
    built(
        build
            .source("k.cu", text)
            .target("compute_80")
            .compilers([Compiler::Nvcc]),
    )?;
    let output = built(build.compilers([Compiler::Nvrtc]))?;
    assert!(
        output.bundle.entries()[0]
            .image
            .text()
            .is_some_and(|ptx| ptx.contains("add.f16"))
    );
    Ok(())
}

fn define_reaches_the_headers_that_a_compiler_includes_unasked() -> Outcome {
    let text = "__global__ void k(T n) { assert(n > 0); }";
    for compiler in [Compiler::Nvcc, Compiler::Nvrtc] {
        let asserts = |build: &mut Build| -> Outcome<bool> {
            // As `-D`, this would break the templates of those headers.
            build.define("T", "int").target("compute_80");
            let output = built(build.compilers([compiler]))?;
            let ptx = output.bundle.entries()[0].image.text().expect("PTX");
            Ok(ptx.contains("__assertfail"))
        };
        assert!(asserts(Build::new().source("k.cu", text))?);
        assert!(!asserts(
            Build::new().source("k.cu", text).define("NDEBUG", 1)
        )?);

        let embedded = Build::new()
            .source("k.cu", text)
            .define("NDEBUG", "")
            .run()?;
        let text = embedded.bundle.entries()[0].image.text().expect("source");
        assert!(!asserts(Build::new().source("k.cu", text))?, "{compiler}");
    }
    Ok(())
}

fn clang_without_hips_headers_is_passed_over_for_what_it_does_not_know() -> Outcome {
    let build = |call| {
        let text = format!("__global__ void k(float *x) {{ *x = {call}(*x); }}");
        Build::new().source("k.cu", text).target("gfx900").clone()
    };
    built(&build("sqrtf"))?;
    let Some(why) = build("expf").run()?.skipped.pop() else {
        return Err(skip("HIP's headers are installed"));
    };
    assert!(
        why.contains("none of HIP's headers") && why.contains("expf"),
        "{why}"
    );
    // A clash is no matter of headers.
    let error = build("sqrtf")
        .source("again.cu", "__global__ void k(float *) {}")
        .run();
    assert!(error.unwrap_err().to_string().contains("duplicate symbol"));
    Ok(())
}

fn progress_counts_each_compile() -> Outcome {
    let (mut build, told) = (Build::new(), std::sync::Mutex::new(Vec::new()));
    build
        .source("a.cl", "kernel void k() {}")
        .source("b.cl", "kernel void k() {}");
    build.module_per_file(true).targets(["gfx900", "gfx90a"]);
    build.run_with_progress(|done, all| told.lock().unwrap().push((done, all)))?;
    assert_eq!(told.into_inner()?, [0, 1, 2, 3, 4].map(|done| (done, 4)));
    Ok(())
}

fn target_without_a_source_or_a_valid_name_is_an_error() -> Outcome {
    for (target, words) in [
        ("sm_80", "needs a source in CUDA C"),
        ("navi31", "not a target"),
    ] {
        let error = Build::new()
            .source("k.cl", "kernel void k() {}")
            .target(target)
            .run()
            .unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    Ok(())
}

fn build_script() -> Outcome {
    let files = arguments();
    Ok(Build::new()
        .files(files)
        .target("gfx900")
        .compile("kernels")?)
}

fn build_script_without_compilers_warns_and_watches_its_inputs() -> Outcome {
    let folder = folder_with(&[
        ("k.cl", &"#include \"sub/a.h\"\nkernel void second() {}"),
        ("sub/a.h", &"#include \"b.h\""),
        ("sub/b.h", &"kernel void first() {}"),
    ])?;
    let path = |name| folder.path().join(name);
    let child = Child::new("build_script")
        .arg(path("k.cl"))
        .env("OUT_DIR", folder.path());
    let printed = child.env("KERNARG_CLANG", path("absent")).run()?;
    for name in ["k.cl", "sub/a.h", "sub/b.h"] {
        assert!(
            printed.contains(&format!(
                "cargo::rerun-if-changed={}\n",
                path(name).display()
            )),
            "{printed}"
        );
    }
    assert!(
        printed.contains("cargo::warning=no compiler can build gfx900"),
        "{printed}"
    );
    assert_eq!(
        described(&Bundle::open(path("kernels.bundle"))?),
        ["OpenCL C "]
    );
    assert_eq!(
        fs::read_to_string(path("kernels.kernels"))?,
        r#"["first", "second"]"#
    );
    Ok(())
}

/// A build for the device's own architecture, with no source to fall back on unless it has none.
pub fn build_for(device: &Device) -> Build {
    let mut build = Build::new();
    if device.runtime() != kernarg::Runtime::OpenCl {
        build.target(&device.properties().architecture);
    }
    build
}

fn images_only(device: &Device, build: &Build) -> Outcome<Code> {
    let mut bundle = Bundle::default();
    for entry in built(build)?.bundle.entries() {
        if entry.image.text().is_none() || device.runtime() == kernarg::Runtime::OpenCl {
            bundle.push(entry.clone());
        }
    }
    Ok(Code::from_bytes(bundle.to_bytes()?)?)
}

fn sources_built_apart_run_as_one_module(device: &Device) -> Outcome {
    supported(device, &crate::source(""))?;
    let mut build = build_for(device);
    build
        .source("main.cl", "int twice(int); kernel void run(global int *out) { *out = twice(N); }")
        .source("twice.cl", "int twice(int x) { return 2 * x; }")
        .source("main.hip", "#include <hip/hip_runtime.h>\n__device__ int twice(int);
            extern \"C\" __global__ void run(int *out) { out[threadIdx.x] = twice(N) * blockDim.x; }")
        .source("twice.hip", "__device__ int twice(int x) { return 2 * x; }")
        .define("N", 21);
    assert_eq!(result_of(device, &images_only(device, &build)?)?, 42);
    Ok(())
}

#[kernel]
fn add_one(data: &mut [u32]) {
    data[global_id(0)] += 1;
}

#[kernel]
fn halve(data: &mut [u32]) {
    data[global_id(0)] /= 2;
}

fn exported_kernel_runs_from_its_bundle(device: &Device) -> Outcome {
    supported(device, &crate::source(""))?;
    let kernels = [add_one::definition(), halve::definition()];
    let mut build = build_for(device);
    for kernel in kernels {
        build.source(format!("{}.ptx", kernel.name()), kernel.ptx(75)?);
        build.source(format!("{}.cl", kernel.name()), kernel.opencl_c()?);
    }
    let code = images_only(device, &build)?;
    for kernel in kernels {
        // SAFETY: the bundle was compiled from this kernel's own text.
        unsafe { kernel.preload(device, &code)? };
    }
    let queue = device.queue()?;
    let mut data = queue.upload(&[1, 3, 7])?;
    add_one::launch(&queue, Grid::items(3), &mut data)?;
    halve::launch(&queue, Grid::items(3), &mut data)?;
    assert_eq!(queue.download(&data)?, [1, 2, 4]);
    Ok(())
}
