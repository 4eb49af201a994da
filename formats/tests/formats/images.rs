use std::path::Path;

use kernarg_formats::{ErrorKind, Hidden, Image, Kind, ParamKind};

use crate::{layout, refused, sample};

const MIXED_IN_CUDA: [(u32, u32); 4] = [(0, 1), (8, 16), (24, 2), (32, 8)];

#[test]
fn content_tells_the_kind_whatever_the_extension_says() {
    for (bytes, described) in [
        (sample!("scale.ptx"), "PTX 6.3 for sm_75"),
        (sample!("sm_75.cubin"), "cubin for sm_75"),
        (sample!("sm_90a.cubin"), "cubin for sm_90a"),
        (sample!("lz4.fatbin"), "fatbin for sm_75, sm_90"),
        (sample!("zstd.fatbin"), "fatbin for sm_75, sm_90, sm_100f"),
        (sample!("gfx900.v4.co"), "AMDGPU code object v4 for gfx900"),
        (
            sample!("gfx90a.v5.co"),
            "AMDGPU code object v5 for gfx90a:xnack-",
        ),
        (
            sample!("gfx11-generic.v6.o"),
            "relocatable AMDGPU code object v6 for gfx11-generic",
        ),
        (sample!("scale.spv"), "SPIR-V 1.4"),
        (sample!("scale.cl"), "OpenCL C"),
        (sample!("scale.cu"), "CUDA C"),
    ] {
        for name in ["file", "file.ptx", "file.cl", "file.cubin"] {
            if (described, name) == ("CUDA C", "file.cl") {
                continue;
            }
            let kind = Kind::detect(bytes, Some(Path::new(name))).unwrap();
            assert_eq!(Image::new(kind, bytes).unwrap().to_string(), described);
        }
    }
}

#[test]
fn extension_in_any_case_names_the_language_of_a_source() {
    let detect = |text: &str, name| Kind::detect(text.as_bytes(), Some(Path::new(name)));
    let helper = "// A kernel void of __global__ words.\nfloat twice(float x) { return 2 * x; }";
    assert_eq!(detect(helper, "a.CL"), Ok(Kind::OpenClC));
    assert_eq!(detect(helper, "a.Cu"), Ok(Kind::CudaC));
    assert_eq!(detect("__global__ void k() {}", "a.HIP"), Ok(Kind::Hip));
    assert_eq!(
        detect(
            "#include <hip/hip_runtime.h>\n__global__ void k() {}",
            "a.cpp"
        ),
        Ok(Kind::Hip)
    );
    assert_eq!(detect("__kernel void k() {}", "a.cu"), Ok(Kind::CudaC));
    assert_eq!(detect("__global__ void k() {}", "a.cl"), Ok(Kind::OpenClC));
    let quoted = "#include \"hip/hip_runtime.h\"\n__global__ void k() {}";
    assert_eq!(detect(quoted, "a.cpp"), Ok(Kind::Hip));
    refused(
        detect(helper, "a.txt"),
        ErrorKind::Unsupported,
        ".cl, .cu or .hip",
    );
    refused(detect(" \r\n", "a.cl"), ErrorKind::Unsupported, "empty");
}

#[test]
fn formats_that_no_driver_loads_get_advice() {
    for hsail in [
        &b"HSA BRIG\x01\0\0\0"[..],
        b"// Copy\nmodule &m:1:0:$full:$large:$default;",
    ] {
        refused(
            Image::parse(hsail),
            ErrorKind::Unsupported,
            "AMDGPU code object",
        );
    }
    refused(
        Image::parse(b"BC\xC0\xDE\x35\x14"),
        ErrorKind::Unsupported,
        "bitcode",
    );
    let mut old = sample!("gfx900.v4.co").to_vec();
    old[8] = 1;
    refused(Image::parse(&old), ErrorKind::Unsupported, "version 3");
}

#[test]
fn bytes_are_aligned_and_followed_by_a_nul() {
    let shifted = [&[0], sample!("sm_75.cubin")].concat();
    let image = Image::parse(&shifted[1..]).unwrap();
    assert_eq!(image.bytes().as_ptr().addr() % 16, 0);
    assert_eq!(
        image.bytes_with_nul(),
        [sample!("sm_75.cubin"), &[0]].concat()
    );
}

#[test]
fn cubin_gives_signatures_resources_and_globals() {
    let image = Image::parse(sample!("sm_75.cubin")).unwrap();
    assert_eq!(layout(&image, "mixed"), MIXED_IN_CUDA);
    let mixed = image.kernel("mixed").unwrap();
    assert_eq!(
        (mixed.shared_size, mixed.max_group_size),
        (Some(128), Some(128))
    );
    let globals: Vec<_> = image
        .globals()
        .iter()
        .map(|global| (&*global.name, global.size, global.constant))
        .collect();
    assert_eq!(
        globals,
        [("bias", Some(4), false), ("table", Some(16), true)]
    );
}

#[test]
fn every_part_of_a_compressed_fatbin_agrees_on_the_signature() {
    for (bytes, parts) in [
        (sample!("lz4.fatbin"), 2),
        (sample!("zstd.fatbin"), 3),
        (sample!("concat.fatbin"), 2),
    ] {
        let image = Image::parse(bytes).unwrap();
        assert_eq!(image.parts().len(), parts);
        for part in image.parts() {
            assert_eq!(layout(part, "mixed"), MIXED_IN_CUDA);
        }
    }
}

#[test]
fn code_object_separates_explicit_from_hidden_arguments() {
    let hidden = |bytes| {
        let image = Image::parse(bytes).unwrap();
        assert_eq!(layout(&image, "scale"), [(0, 4), (8, 8)]);
        let hidden = &image.kernel("scale").unwrap().hidden;
        hidden
            .iter()
            .map(|param| (param.offset, param.size, param.kind.clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        hidden(sample!("gfx900.v4.co"))[1],
        (24, 8, Hidden::GlobalOffset(1))
    );
    let five = hidden(sample!("gfx90a.v5.co"));
    assert_eq!(five[0], (16, 4, Hidden::BlockCount(0)));
    assert_eq!(five[5], (32, 2, Hidden::GroupSize(2)));
    assert_eq!(five[12], (80, 2, Hidden::GridDims));
    assert_eq!(five[5].2.to_string(), "hidden_group_size_z");
}

#[test]
fn code_object_and_spirv_give_kinds_and_group_sizes() {
    for bytes in [sample!("gfx90a.v5.co"), sample!("scale.spv")] {
        let image = Image::parse(bytes).unwrap();
        let mixed = image.kernel("mixed").unwrap();
        let found: Vec<_> = mixed
            .params
            .iter()
            .map(|param| (param.offset, param.kind))
            .collect();
        let shared = ParamKind::Shared { align: 4 };
        assert_eq!(
            found,
            [
                (0, ParamKind::Value),
                (16, ParamKind::Value),
                (32, shared),
                (40, ParamKind::Pointer)
            ]
        );
        assert_eq!(mixed.required_group_size, Some([32, 1, 1]));
    }
}

#[test]
fn spirv_of_either_byte_order_reads_alike() {
    let swapped: Vec<u8> = sample!("scale.spv")
        .chunks(4)
        .flat_map(|word| word.iter().rev().copied())
        .collect();
    assert_eq!(
        Image::parse(&swapped).unwrap().kernels(),
        Image::parse(sample!("scale.spv")).unwrap().kernels()
    );
}

#[test]
fn spirv_for_vulkan_is_refused_by_name() {
    let words: [u32; 8] = [0x0723_0203, 0x1_0000, 0, 1, 0, 3 << 16 | 14, 0, 1];
    refused(
        Image::parse(&words.map(u32::to_le_bytes).concat()),
        ErrorKind::Unsupported,
        "graphics API",
    );
}

#[test]
fn source_lists_the_kernels_that_it_defines() {
    let text = "#define K kernel void macro() {}\nkernel void declared(int);\n\
        __kernel __attribute__((vec_type_hint(float4))) void real(global const float *restrict x, uint n) {}";
    let image = Image::parse(text.as_bytes()).unwrap();
    let [kernel] = image.kernels() else {
        panic!("{:?}", image.kernels())
    };
    let params: Vec<_> = kernel
        .params
        .iter()
        .map(|param| (param.type_name.as_deref(), param.name.as_deref()))
        .collect();
    assert_eq!(kernel.name, "real");
    assert_eq!(
        params,
        [
            (Some("global const float* restrict"), Some("x")),
            (Some("uint"), Some("n"))
        ]
    );
    assert_eq!(
        Image::parse(sample!("scale.cu")).unwrap().kernels()[1].name,
        "mixed"
    );
}
