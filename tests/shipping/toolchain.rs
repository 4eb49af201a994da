//! The same sources through a build script and through `Device::load`.
//!
//! Most cases run in a child, whose variables decide which compilers it finds.

use kernarg::{Code, Device, ErrorKind, Runtime, cuda, hsa};
use kernarg_build::{Build, Compiler};
use kernarg_formats::Kind;
use kernarg_tests::{
    Case, Child, Name, Outcome, assert_error, cases, child_on, each_device_of, missing, roles,
    stand_in,
};

use crate::building::built;
use crate::tools::folder_with;

const NVCC: &str = "KERNARG_NVCC";
const NVRTC: &str = "KERNARG_NVRTC_LIBRARY";
const CLANG: &str = "KERNARG_CLANG";
const STAND_IN: &str = "KERNARG_TEST_STAND_IN";

// Each case names the compilers that its child must not find.
cases![on_cuda, play =>
    headers_and_hip_work_with_nvrtc_alone(&[NVCC, CLANG]),
    headers_and_hip_work_with_nvcc_alone(&[NVRTC, CLANG]),
    source_that_one_compiler_refuses_goes_to_the_other(&[]),
    source_never_goes_on_without_its_flags(&[]),
    own_header_is_preferred_to_a_stand_in(&[NVCC, CLANG]),
    what_nvcc_compiles_is_not_cached(&[]),
    host_library_lists_all_its_kernels(&[]),
    clang_alone_is_passed_over_for_what_it_does_not_know(&[NVCC, NVRTC]),
];

cases![each_device_of(&[Runtime::Hsa]) =>
    hip_and_opencl_c_work_on_amd,
    bundle_prefers_opencl_c_to_hip,
];

cases![
    amd_compilers_give_one_verdict_on_both_paths,
    clang_that_lacks_something_is_passed_over_on_both_paths,
];
roles![compare_amd_compilers, compile_with_clang];

/// Sources whose kernel `run` writes 42. nvcc reads the host's real headers, so passing with it too
/// shows that the assertions in them are right.
const SOURCES: [(&str, &str); 7] = [
    ("c.cu", include_str!("sources/c_headers.cu")),
    ("cpp.cu", include_str!("sources/cpp_headers.cu")),
    ("library.cu", include_str!("sources/cpp_library.cu")),
    ("implicit.cu", IMPLICIT),
    ("toolkit.cu", include_str!("sources/toolkit_headers.cu")),
    ("libcu++.cu", include_str!("sources/libcudacxx.cu")),
    ("run.hip", HIP),
];
const HIP: &str = r#"#include <hip/hip_runtime.h>
    #include <stdint.h>
    extern "C" __global__ void run(int32_t *out) { out[threadIdx.x] = 42 * blockDim.x; }"#;
/// nvcc includes the headers of these names unasked.
const IMPLICIT: &str =
    r#"extern "C" __global__ void run(int *out) { *out = INT_MAX % 2 + std::floor(M_PI) + 38; }"#;
/// NVRTC takes no host code.
const ONLY_NVCC: &str = r#"extern "C" __global__ void run(int *out) { *out = 42; }
    void launch(int *out) { run<<<1, 1>>>(out); }"#;
/// Under nvcc, the host's headers have given this name another meaning.
const ONLY_NVRTC: &str = r#"typedef char time_t;
    extern "C" __global__ void run(int *out) { *out = 42 * sizeof(time_t); }"#;

/// For `cases!`: plays a role on each CUDA device and on the stand-in driver.
fn on_cuda(name: Name, _: fn(&Device) -> Outcome, absent: &'static [&str]) -> Vec<Case> {
    let run = move |mut child: Child| {
        let cache = tempfile::tempdir()?;
        for variable in absent {
            child = child.env(variable, cache.path().join("absent"));
        }
        let child = child.env("KERNARG_CACHE_DIR", cache.path());
        child.env_remove("KERNARG_CACHE").run().map(drop)
    };
    let mut cases = vec![Case::new(format!("stand_in::{name}"), move || {
        let driver = stand_in!("cuda": "driver.h", "core.c", "memory.c", "stream.c", "code.c")
            .flags(["-pthread", "-Wl,-Bsymbolic", "-DVERSION=13000"]);
        run(Child::new(name.function)
            .env("KERNARG_CUDA_LIBRARY", driver.build()?)
            .env("KERNARG_RUNTIME", "cuda")
            .env_remove("KERNARG_DEVICE")
            .env(STAND_IN, "1"))
    })];
    cases.extend(kernarg_tests::on_devices(
        &[Runtime::Cuda],
        name,
        move |device| run(child_on(device, name.function)?),
    ));
    cases
}

fn play(case: fn(&Device) -> Outcome) -> Outcome {
    case(&Device::best()?)
}

fn build_of(device: &Device, name: &str, text: &str) -> Build {
    let mut build = Build::new();
    build.source(name, text);
    build.target(&device.properties().architecture);
    build
}

/// Stops the case unless each of `compilers` is installed.
fn need(device: &Device, compilers: &[Compiler]) -> Outcome {
    for &compiler in compilers {
        built(build_of(device, "k.cu", "__global__ void k() {}").compilers([compiler]))?;
    }
    Ok(())
}

/// Loads `code` and gives its warnings. It also runs it, unless the driver is the stand-in.
fn assert_gives_42(device: &Device, code: &Code, what: &str) -> Outcome<String> {
    let module = device.load(code)?;
    if std::env::var_os(STAND_IN).is_none() {
        assert_eq!(crate::run(device, &module)?, 42, "{what}");
    }
    Ok(module.log().to_owned())
}

/// Compiles the source on both paths, and gives the warnings of both.
fn both_paths(device: &Device, name: &str, text: &str) -> Outcome<String> {
    let output = built(&build_of(device, name, text))?;
    let image = &output.bundle.entries()[0].image;
    assert!(image.text().is_none() && image.kernel("run").is_some());
    assert_gives_42(device, &Code::from_bytes(image.bytes())?, name)?;

    let folder = folder_with(&[(name, &text)])?;
    let code = Code::from_file(folder.path().join(name))?;
    assert!(device.supports(&code), "{name}");
    let log = assert_gives_42(device, &code, name)?;
    Ok(output.warnings.concat() + &log)
}

fn headers_and_hip_work_with(device: &Device, compiler: Compiler) -> Outcome {
    need(device, &[compiler])?;
    for (name, text) in SOURCES {
        let needs_toolkit = text.contains("#include <cuda") || name == "library.cu";
        if needs_toolkit && compiler == Compiler::Nvrtc && cuda::nvrtc::include_folder()?.is_none()
        {
            return Err(missing("tools", "NVRTC has no headers beside it"));
        }
        let warnings = both_paths(device, name, text)?;
        assert!(!warnings.contains("warning"), "{name}: {warnings}");
    }
    Ok(())
}

fn headers_and_hip_work_with_nvrtc_alone(device: &Device) -> Outcome {
    headers_and_hip_work_with(device, Compiler::Nvrtc)
}

fn headers_and_hip_work_with_nvcc_alone(device: &Device) -> Outcome {
    headers_and_hip_work_with(device, Compiler::Nvcc)
}

fn source_that_one_compiler_refuses_goes_to_the_other(device: &Device) -> Outcome {
    need(device, &[Compiler::Nvcc, Compiler::Nvrtc])?;
    for (text, note) in [
        (ONLY_NVCC, "nvcc compiled this, because NVRTC cannot"),
        (ONLY_NVRTC, "NVRTC compiled this, because nvcc cannot"),
    ] {
        let warnings = both_paths(device, "k.cu", text)?;
        assert!(warnings.contains(note), "{warnings}");
    }

    // clang would take this one, and is not asked.
    let text = "#ifndef __clang__\n#error refused\n#endif\n__global__ void run() {}";
    let error = build_of(device, "k.cu", text).run().unwrap_err();
    assert!(error.to_string().starts_with("nvcc cannot"), "{error}");
    let loaded = device.load(&Code::cuda_c(text));
    assert_error(loaded, ErrorKind::Compile, &["NVRTC cannot", "refused"]);
    Ok(())
}

fn source_never_goes_on_without_its_flags(device: &Device) -> Outcome {
    need(device, &[Compiler::Nvcc, Compiler::Nvrtc])?;
    let text = "#ifdef FLAG\n#error flagged\n#endif\n__global__ void run() {}";
    let mut build = build_of(device, "k.cu", text);
    let error = build.flag(Compiler::Nvcc, "-DFLAG").run().unwrap_err();
    assert!(error.to_string().contains("flagged"), "{error}");
    let loaded = device.load(&Code::cuda_c(text).flag("-DFLAG"));
    assert_error(loaded, ErrorKind::Compile, &["flagged"]);
    Ok(())
}

fn own_header_is_preferred_to_a_stand_in(device: &Device) -> Outcome {
    need(device, &[Compiler::Nvrtc])?;
    let folder = folder_with(&[("stdint.h", &"#define OWN 42\n")])?;
    let flag = format!("-I{}", folder.path().display());
    let text = "#include <stdint.h>\nextern \"C\" __global__ void run(int *out) { *out = OWN; }";
    built(build_of(device, "k.cu", text).flag(Compiler::Nvrtc, &flag))?;
    assert_gives_42(device, &Code::cuda_c(text).flag(flag), "-I").map(drop)
}

fn what_nvcc_compiles_is_not_cached(device: &Device) -> Outcome {
    need(device, &[Compiler::Nvcc, Compiler::Nvrtc])?;
    // A module from the cache has no warnings.
    for (text, is_cached) in [(ONLY_NVRTC, true), (ONLY_NVCC, false)] {
        let code = Code::cuda_c(format!("#warning compiled just now\n{text}"));
        assert!(device.load(&code)?.log().contains("just now"));
        assert_eq!(device.load(&code)?.log().is_empty(), is_cached);
    }
    Ok(())
}

fn host_library_lists_all_its_kernels(device: &Device) -> Outcome {
    // The stand-in cannot link fatbins, as the last two need.
    for code in &crate::modules::host_libraries(device)?[..6] {
        assert_eq!(device.load(code)?.kernel_names()?, ["a", "b"]);
    }
    Ok(())
}

fn clang_alone_is_passed_over_for_what_it_does_not_know(device: &Device) -> Outcome {
    need(device, &[Compiler::Clang])?;
    let text = "#include <cuda_runtime.h>\n__global__ void run(float *x) { *x = expf(*x); }";
    built(&build_of(device, "k.cu", &text.replace("expf", "sqrtf")))?;
    let output = build_of(device, "k.cu", text).run()?;
    let skipped = output.skipped.concat();
    assert!(skipped.contains("none of NVIDIA's headers") && skipped.contains("expf"));
    assert_eq!(output.bundle.entries()[0].image.kind(), Kind::CudaC);
    assert!(!device.supports(&Code::cuda_c(text)));
    Ok(())
}

fn hip_and_opencl_c_work_on_amd(device: &Device) -> Outcome {
    let opencl_c = "global int answer = 42; kernel void run(global int *out) { *out = answer; }";
    both_paths(device, "run.cl", opencl_c)?;
    both_paths(device, "run.hip", HIP)?;

    let folder = folder_with(&[
        ("half.hip", &"__device__ int half() { return 21; }"),
        (
            "run.hip",
            &"__device__ int half(); extern \"C\" __global__ void run(int *out) { *out = 2 * half(); }",
        ),
    ])?;
    let [half, run] = ["half.hip", "run.hip"].map(|name| Code::from_file(folder.path().join(name)));
    assert_gives_42(device, &run?.link(half?), "linked HIP")?;

    // comgr may be older than clang, and refuse what it takes.
    let picky = format!("#if __clang_major__ < 19\n#error old\n#endif\n{opencl_c}");
    if build_of(device, "run.cl", &picky).run().is_ok() {
        both_paths(device, "run.cl", &picky)?;
    }
    Ok(())
}

fn bundle_prefers_opencl_c_to_hip(device: &Device) -> Outcome {
    let opencl_c = b"kernel void run(global int *out) { *out = 7; }";
    let code = crate::choosing::bundle(&[HIP.as_bytes(), opencl_c])?;
    crate::supported(device, &crate::choosing::bundle(&[HIP.as_bytes()])?)?;
    assert_eq!(crate::result_of(device, &code)?, 7);
    Ok(())
}

/// Debian's comgr cannot share a process with PoCL.
fn amd_compilers_give_one_verdict_on_both_paths() -> Outcome {
    Child::new("compare_amd_compilers").run().map(drop)
}

fn compare_amd_compilers() -> Outcome {
    let sources = [
        (
            true,
            "global int n; kernel void k(global int *x) { *x = n++ + sin((float)*x); }",
        ),
        (
            true,
            "kernel void k(global int *x) { int *generic_pointer = x; *generic_pointer = 1; }",
        ),
        (
            false,
            "int absent(void); kernel void k(global int *x) { *x = absent(); }",
        ),
        (
            false,
            "extern global int absent; kernel void k(global int *x) { *x = absent; }",
        ),
    ];
    for (compiler, found) in [
        (Compiler::Clang, hsa::Compiler::clang("gfx900")),
        (Compiler::Comgr, hsa::Compiler::comgr("gfx900")),
    ] {
        let found = found.map_err(|error| missing("tools", error))?;
        for (compiles, text) in sources {
            let mut build = Build::new();
            build.source("k.cl", text).target("gfx900");
            let ahead = build.compilers([compiler]).require_compilers(true).run();
            let now = found.compile(&[hsa::Input::OpenClC { name: "k.cl", text }], &[]);
            assert_eq!(
                (ahead.is_ok(), now.is_ok()),
                (compiles, compiles),
                "{compiler}: {text}"
            );
        }
    }
    Ok(())
}

fn clang_that_lacks_something_is_passed_over_on_both_paths() -> Outcome {
    hsa::Compiler::clang("gfx900").map_err(|error| missing("tools", error))?;
    let name = format!("llvm/bin/clang{}", std::env::consts::EXE_SUFFIX);
    let rocm = folder_with(&[(&name, &"This is no program.")])?;
    let child = Child::new("compile_with_clang").env("ROCM_PATH", rocm.path());
    child.run().map(drop)
}

fn compile_with_clang() -> Outcome {
    hsa::Compiler::clang("gfx900")?;
    let mut build = Build::new();
    build.source("k.cl", "kernel void k() {}").target("gfx900");
    assert_eq!(build.run()?.skipped, [""; 0]);
    Ok(())
}
