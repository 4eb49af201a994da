//! Round trips with LLVM's and NVIDIA's own tools.

use std::fs;

use kernarg_formats::{Bundle, Image};
use kernarg_tests::{Outcome, cases};

use crate::sample;
use crate::tools::{folder_with, run};

cases![
    llvm_lists_and_extracts_what_we_write,
    we_read_what_the_packager_writes,
    we_read_what_the_bundler_writes,
    we_read_what_clang_makes_of_hip,
    cubin_agrees_with_cuobjdump_and_with_its_ptx,
];

fn images(bundle: &Bundle) -> Vec<&[u8]> {
    bundle
        .entries()
        .iter()
        .map(|entry| entry.image.bytes())
        .collect()
}

fn llvm_lists_and_extracts_what_we_write() -> Outcome {
    let bundle = Bundle::parse(sample!("format1.bundle"))?;
    let folder = folder_with(&[("ours", &bundle.to_bytes()?)])?;
    let listed = run(folder.path(), "llvm-objdump-19 --offloading ours")?;
    let values = |key| {
        listed
            .lines()
            .filter_map(|line| line.strip_prefix(key))
            .map(str::trim)
            .collect::<Vec<_>>()
    };
    assert_eq!(values("kind"), ["ptx", "cubin", "elf", "<none>", "<none>"]);
    assert_eq!(
        values("arch"),
        ["sm_75", "sm_90", "gfx900", "generic", "generic"]
    );

    let selectors = [
        "arch=sm_75",
        "arch=sm_90",
        "triple=amdgcn-amd-amdhsa",
        "kernarg.kind=cl",
        "kernarg.kind=cu",
    ];
    for (selector, image) in selectors.into_iter().zip(images(&bundle)) {
        run(
            folder.path(),
            &format!("clang-offload-packager-19 ours --image=file=out,{selector}"),
        )?;
        assert!(fs::read(folder.path().join("out"))? == image, "{selector}");
    }
    Ok(())
}

fn we_read_what_the_packager_writes() -> Outcome {
    let inputs = [
        sample!("scale.ptx"),
        sample!("sm_90a.cubin"),
        sample!("gfx90a.v5.co"),
        sample!("scale.spv"),
    ];
    let folder = folder_with(&[
        ("a.ptx", &inputs[0]),
        ("b.cubin", &inputs[1]),
        ("c.o", &inputs[2]),
        ("d.spv", &inputs[3]),
    ])?;
    run(
        folder.path(),
        "clang-offload-packager-19 -o theirs
            --image=file=a.ptx,triple=nvptx64-nvidia-cuda,arch=sm_75,kind=cuda
            --image=file=b.cubin,triple=nvptx64-nvidia-cuda,arch=sm_90a,kind=openmp
            --image=file=c.o,triple=amdgcn-amd-amdhsa,arch=gfx90a:xnack-,kind=hip
            --image=file=d.spv,triple=spirv64-unknown-unknown",
    )?;
    assert!(images(&Bundle::open(folder.path().join("theirs"))?) == inputs);
    Ok(())
}

fn we_read_what_the_bundler_writes() -> Outcome {
    let inputs = [sample!("gfx900.v4.co"), sample!("gfx90a.v5.co")];
    let folder = folder_with(&[("empty.c", &""), ("a", &inputs[0]), ("b", &inputs[1])])?;
    run(folder.path(), "clang-19 -c empty.c")?;
    // Given a host object, the bundler adds sections to it in place of writing its own format.
    for options in [
        "-input=empty.c",
        "-input=empty.c -compress",
        "-input=empty.c -bundle-align=4096",
        "-input=empty.o",
    ] {
        let targets = "host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx900,hip-amdgcn-amd-amdhsa--gfx90a:xnack-";
        run(
            folder.path(),
            &format!(
                "clang-offload-bundler-19 -type=o -targets={targets} {options} -input=a -input=b -output=theirs"
            ),
        )?;
        assert!(
            images(&Bundle::open(folder.path().join("theirs"))?) == inputs,
            "{options}"
        );
    }
    Ok(())
}

fn we_read_what_clang_makes_of_hip() -> Outcome {
    let source = r#"
        struct dim3 { unsigned x, y, z; };
        extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
        extern "C" __attribute__((global)) void set(int *out) { *out = 1; }"#;
    let folder = folder_with(&[("k.hip", &source)])?;
    for options in [
        "--offload-device-only",
        "--offload-device-only --offload-compress",
        "-fhip-new-launch-api",
    ] {
        run(
            folder.path(),
            &format!(
                "clang-19 -c k.hip -o out -nogpuinc -nogpulib --offload-arch=gfx1100,gfx900 {options}"
            ),
        )?;
        let bundle = Bundle::open(folder.path().join("out"))?;
        let describe =
            |image: &Image| format!("{} {}", image.targets()[0], image.kernels()[0].name);
        let found: Vec<_> = bundle
            .entries()
            .iter()
            .map(|entry| describe(&entry.image))
            .collect();
        assert_eq!(found, ["gfx1100 set", "gfx900 set"], "{options}");
    }
    Ok(())
}

fn cubin_agrees_with_cuobjdump_and_with_its_ptx() -> Outcome {
    let source = r#"
        struct alignas(16) Large { char bytes[8000]; };
        extern "C" __global__ void k(char c, Large large, int *out) {
            __shared__ int tile[100];
            volatile int stack[30];
            stack[c] = tile[*out] = large.bytes[threadIdx.x];
            __syncthreads();
            *out = stack[3] + tile[c];
        }"#;
    let folder = folder_with(&[("k.cu", &source)])?;
    run(
        folder.path(),
        "nvcc -c k.cu -gencode arch=compute_80,code=[sm_80,compute_80] -gencode arch=compute_80,code=sm_120",
    )?;
    let usage = run(folder.path(), "cuobjdump --dump-resource-usage k.o")?;
    let bundle = Bundle::open(folder.path().join("k.o"))?;
    let parts = bundle.entries()[0].image.parts();
    assert_eq!(parts.len(), 3);
    for part in parts {
        let kernel = &part.kernels()[0];
        let layout: Vec<_> = kernel
            .params
            .iter()
            .map(|param| (param.offset, param.size))
            .collect();
        assert_eq!(layout, [(0, 1), (16, 8000), (8016, 8)], "{part}");
        let resources = [kernel.registers, kernel.private_size, kernel.shared_size];
        if part.text().is_none() {
            let [registers, stack, shared] = resources.map(Option::unwrap);
            assert!(
                usage.contains(&format!("REG:{registers} STACK:{stack} SHARED:{shared} ")),
                "{resources:?} in {usage}"
            );
        }
    }
    Ok(())
}
