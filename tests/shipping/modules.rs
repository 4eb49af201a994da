//! Code of several modules: a build with one for each file, and host libraries.

use kernarg::{Code, Device, ErrorKind, Grid, Language, Module, Runtime};
use kernarg_build::{Build, Compiler};
use kernarg_tests::{Outcome, assert_error, cases, each_device, each_device_of};

use crate::building::{build_for, built};
use crate::supported;
use crate::tools::{self, folder_with};

cases![only_a_real_clash_between_linked_files_fails_the_build];

cases![each_device =>
    files_built_as_modules_keep_their_own_definitions,
    language_of_a_file_can_be_named,
];

cases![each_device_of(&[Runtime::Cuda]) => host_library_runs_all_its_kernels];

fn written(module: &Module, kernel: &str) -> Outcome<i32> {
    let queue = module.device().queue()?;
    let mut out = queue.zeros::<i32>(1)?;
    // SAFETY: every kernel here writes one `int`.
    unsafe { queue.launch(&module.kernel(kernel)?, Grid::groups(1, 1), (&mut out,))? };
    Ok(queue.download(&out)?[0])
}

fn only_a_real_clash_between_linked_files_fails_the_build() -> Outcome {
    let shared = "static __device__ __attribute__((noinline)) int own() { return threadIdx.x; }
        inline __device__ __attribute__((noinline)) int inlined() { return 1; }
        static __constant__ int table[2];
        extern __device__ int elsewhere();
        template <int N> __global__ void set(int *x) { *x = N + own() + inlined() + table[*x] + elsewhere(); }
        template __global__ void set<1>(int *);";
    for compiler in [Compiler::Nvcc, Compiler::Nvrtc, Compiler::Clang] {
        for target in ["sm_90a", "compute_80"] {
            let build = |text: &str| {
                let mut build = Build::new();
                build.source("a.cu", text).source("b.cu", text);
                build.target(target).compilers([compiler]);
                build
            };
            built(&build(shared))?;
            for clash in [
                "__device__ int clash() { return 1; }",
                "__device__ int clash;",
                "__global__ void clash() {}",
            ] {
                let error = build(clash).run().unwrap_err().to_string();
                let (files, symbol) = error.split_once("both define").expect(&error);
                assert!(
                    files.starts_with("a.cu and b.cu") && symbol.contains("clash"),
                    "{error}"
                );
            }
        }
    }
    let mut build = Build::new();
    build.source("x/k.cu", shared).source("y/k.cu", shared);
    let error = build.module_per_file(true).run().unwrap_err();
    assert!(
        error.to_string().contains("both be the module `k`"),
        "{error}"
    );
    Ok(())
}

fn files_built_as_modules_keep_their_own_definitions(device: &Device) -> Outcome {
    supported(device, &crate::source(""))?;
    let mut build = build_for(device);
    for (name, value) in [("a", 1), ("b", 2)] {
        let text = |function, kernel, global| {
            format!(
                "{function} int value() {{ return {value}; }}
                {kernel} void {name}({global} int *out) {{ *out = value(); }}
                {kernel} void run({global} int *out) {{ *out = 10 * value(); }}"
            )
        };
        build.source(format!("{name}.cl"), text("", "kernel", "global"));
        build.source(
            format!("{name}.cu"),
            text("__device__", "extern \"C\" __global__", ""),
        );
    }
    // No device here runs this one.
    build.source("old.ptx", ".version 8.0 .target sm_60a .entry old() {}");
    let code = Code::from_bytes(built(build.module_per_file(true))?.bundle.to_bytes()?)?;
    assert!(device.supports(&code));

    let module = device.load(&code)?;
    assert_eq!(module.kernel_names()?, ["a", "a/run", "b", "b/run"]);
    for (kernel, value) in [("a", 1), ("b", 2), ("a/run", 10), ("b/run", 20)] {
        assert_eq!(written(&module, kernel)?, value, "{kernel}");
    }
    assert_error(
        module.kernel("run"),
        ErrorKind::InvalidArgument,
        &["`a/run` or `b/run`"],
    );
    assert_error(module.kernel("a/b"), ErrorKind::NotFound, &[]);
    assert_error(
        module.kernel("old"),
        ErrorKind::Unsupported,
        &["module `old`", "sm_60a"],
    );

    assert_eq!(crate::result_of(device, &code.clone().module("b")?)?, 20);
    assert!(!device.supports(&code.clone().module("old")?));
    assert_error(code.clone().module("c"), ErrorKind::NotFound, &["`c`"]);
    let linked = device.load(&code.link(crate::source("")));
    assert_error(linked, ErrorKind::Unsupported, &["Code::module"]);
    Ok(())
}

fn language_of_a_file_can_be_named(device: &Device) -> Outcome {
    let folder = folder_with(&[("k.inc", &crate::writing("7"))])?;
    let path = folder.path().join("k.inc");
    assert_error(
        Code::from_file(&path),
        ErrorKind::InvalidCode,
        &["name its language"],
    );
    let [opencl_c, cuda_c] =
        [Language::OpenClC, Language::CudaC].map(|it| Code::from_file_as(&path, it));
    let code = crate::dialects(opencl_c?, cuda_c?);
    supported(device, &code)?;
    assert_eq!(crate::result_of(device, &code)?, 7);
    let output = Build::new().file_as(&path, Language::OpenClC).run()?;
    assert_eq!(output.bundle.entries()[0].image.to_string(), "OpenCL C");
    Ok(())
}

/// A library, an archive and their relocatable forms, each with the kernels `a` and `b`.
pub fn host_libraries(device: &Device) -> Outcome<Vec<Code>> {
    let folder = tempfile::tempdir()?;
    for (name, value) in [("a", 1), ("b", 2)] {
        let text = format!(
            "__device__ int in_{name} = {value}; __global__ void {name}(int *x) {{ *x = in_{name}; }}"
        );
        std::fs::write(folder.path().join(format!("{name}.cu")), text)?;
    }
    let (architecture, mut all) = (&device.properties().architecture, Vec::new());
    for kind in ["-shared", "-lib", "-shared -rdc=true", "-lib -rdc=true"] {
        let name = format!("lib{}.a", all.len());
        let line = format!("nvcc {kind} -arch={architecture} -Xcompiler -fPIC a.cu b.cu -o {name}");
        tools::run(folder.path(), &line)?;
        let path = folder.path().join(name);
        all.extend([Code::from_file(&path)?, Code::from_file_for(&path, device)?]);
    }
    Ok(all)
}

fn host_library_runs_all_its_kernels(device: &Device) -> Outcome {
    for code in host_libraries(device)? {
        let module = device.load(&code)?;
        assert_eq!(module.kernel_names()?, ["a", "b"]);
        device.queue()?.write_global(&module, "in_b", &[7])?;
        assert_eq!((written(&module, "a")?, written(&module, "b")?), (1, 7));
    }
    Ok(())
}
