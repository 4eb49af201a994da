//! Every size, alignment, offset and constant that rustc sees becomes a static assertion, which a C
//! compiler checks against the vendor's header.
//!
//! The bindings use no type whose layout differs between 64-bit targets, so the numbers of this
//! machine must also hold for the others.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use kernarg_harness::{Case, Name, Outcome, c_compiler, cases, missing, skip};

const TARGETS: [&str; 2] = ["aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc"];

/// A type's name in C, its size and its alignment.
type Layout = (&'static str, usize, usize);
/// A record's name in C, a member's path in Rust, its offset and its size.
type Member = (&'static str, &'static str, usize, usize);

#[derive(Clone, Copy)]
struct Abi {
    folders: &'static [&'static str],
    source: &'static [&'static str],
    types: &'static [Layout],
    members: &'static [Member],
    /// Each constant's name, bits and size.
    constants: &'static [(&'static str, u64, usize)],
    texts: &'static [(&'static str, &'static str)],
}

const fn size_of_pointee<T>(_: *const T) -> usize {
    size_of::<T>()
}

/// The bits of an integer, an integer's newtype, or a pointer with no provenance.
const fn bits_of<T: Copy>(value: T) -> u64 {
    // SAFETY: none of those has padding, and each arm reads the value's own size.
    unsafe {
        match size_of::<T>() {
            4 => std::mem::transmute_copy::<T, u32>(&value) as u64,
            8 => std::mem::transmute_copy::<T, u64>(&value),
            _ => panic!("a constant is neither 32 nor 64 bits wide"),
        }
    }
}

macro_rules! constant {
    ($name:ident, $value:expr) => {
        (
            stringify!($name),
            super::bits_of($value),
            size_of_val(&$value),
        )
    };
}

macro_rules! layout {
    ($keyword:literal $name:ident) => {
        (
            concat!($keyword, stringify!($name)),
            size_of::<$name>(),
            align_of::<$name>(),
        )
    };
}

macro_rules! abi {
    (
        folders $folders:tt
        source $source:tt
        records { $($record:ident $keyword:literal [$($($member:ident).+),* $(,)?])* }
        enums { $($enum:ident $enum_keyword:literal [$($value:ident),* $(,)?])* }
        aliases [$($alias:ident),* $(,)?]
        constants [$($constant:ident),* $(,)?]
        texts [$($text:ident),* $(,)?]
    ) => {
        pub(super) static ABI: super::Abi = super::Abi {
            folders: &$folders,
            source: &$source,
            types: &[$(layout!($keyword $record),)* $(layout!($enum_keyword $enum),)* $(layout!("" $alias),)*],
            members: &[$($((
                concat!($keyword, stringify!($record)),
                stringify!($($member).+),
                std::mem::offset_of!($record, $($member).+),
                {
                    let record = std::mem::MaybeUninit::<$record>::uninit();
                    // SAFETY: the member lies inside `record`, and is not read.
                    super::size_of_pointee(unsafe { &raw const (*record.as_ptr()).$($member).+ })
                },
            ),)*)*],
            constants: &[
                $($(constant!($value, $enum::$value),)*)*
                $(constant!($constant, $constant),)*
            ],
            texts: &[$((stringify!($text), $text)),*],
        };
    };
}

#[rustfmt::skip] #[path = "generated/comgr/mod.rs"] mod comgr;
#[rustfmt::skip] #[path = "generated/comgr/later.rs"] mod later_comgr;
#[rustfmt::skip] #[path = "generated/hsa/later.rs"] mod later_hsa;
#[rustfmt::skip] #[path = "generated/cuda/mod.rs"] mod cuda;
#[rustfmt::skip] #[path = "generated/cuda_types/mod.rs"] mod cuda_types;
#[rustfmt::skip] #[path = "generated/cublas/mod.rs"] mod cublas;
#[rustfmt::skip] #[path = "generated/cublaslt/mod.rs"] mod cublaslt;
#[rustfmt::skip] #[path = "generated/cudnn/mod.rs"] mod cudnn;
#[rustfmt::skip] #[path = "generated/cufft/mod.rs"] mod cufft;
#[rustfmt::skip] #[path = "generated/curand/mod.rs"] mod curand;
#[rustfmt::skip] #[path = "generated/cusolver/mod.rs"] mod cusolver;
#[rustfmt::skip] #[path = "generated/cusparse/mod.rs"] mod cusparse;
#[rustfmt::skip] #[path = "generated/nccl/mod.rs"] mod nccl;
#[rustfmt::skip] #[path = "generated/hsa/mod.rs"] mod hsa;
#[rustfmt::skip] #[path = "generated/nvrtc/mod.rs"] mod nvrtc;
#[rustfmt::skip] #[path = "generated/opencl/mod.rs"] mod opencl;

/// A member's path as C spells it, or `None` for a member that has no name there.
fn c_path(path: &str) -> Option<String> {
    let nameless = |part: &str| {
        part.strip_prefix("anon")
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let parts: Vec<_> = path.split('.').map(str::trim).collect();
    let named = parts.iter().filter(|part| !nameless(part));
    let named = named.map(|&part| {
        if ["fn_", "type_"].contains(&part) {
            part.trim_end_matches('_')
        } else {
            part
        }
    });
    (!nameless(parts.last()?)).then(|| named.collect::<Vec<_>>().join("."))
}

impl Abi {
    fn claims(&self) -> Vec<String> {
        let mut claims = Vec::new();
        for (name, size, align) in self.types {
            claims.push(format!("sizeof({name}) == {size}"));
            claims.push(format!("_Alignof({name}) == {align}"));
        }
        for &(record, path, offset, size) in self.members {
            let Some(path) = c_path(path) else { continue };
            claims.push(format!("__builtin_offsetof({record}, {path}) == {offset}"));
            if size > 0 {
                claims.push(format!("sizeof((({record} *)0)->{path}) == {size}"));
            }
        }
        for &(name, bits, size) in self.constants {
            // C may give a 32-bit constant either sign.
            let extended = if size == 4 { bits as i32 as u64 } else { bits };
            let value = format!("(unsigned long long)({name})");
            claims.push(format!("{value} == {bits}ull || {value} == {extended}ull"));
        }
        for (name, text) in self.texts {
            claims.push(format!("__builtin_strcmp({name}, {text:?}) == 0"));
        }
        claims
    }

    /// What `compiler` objects to in the claims.
    fn objections(&self, mut compiler: Command) -> Outcome<Vec<String>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for folder in self
            .folders
            .iter()
            .map(|folder| root.join("target/headers").join(folder))
        {
            if !folder.is_dir() {
                return Err(missing(
                    "tools",
                    "the vendors' headers are not here: run `cargo gen --check`",
                ));
            }
            compiler.arg("-I").arg(folder);
        }
        compiler.arg("-I").arg(root.join("gen/include/graphics"));
        compiler.args(["-std=gnu11", "-w", "-fsyntax-only", "-x", "c", "-"]);
        let mut source = self.source.join("\n") + "\n";
        source.extend(
            self.claims()
                .iter()
                .map(|c| format!("_Static_assert({c}, {c:?});\n")),
        );

        let spawned = compiler
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut process =
            spawned.map_err(|error| missing("tools", format!("no C compiler: {error}")))?;
        process
            .stdin
            .take()
            .expect("piped")
            .write_all(source.as_bytes())?;
        let output = process.wait_with_output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        let errors: Vec<_> = log
            .lines()
            .filter(|l| l.contains("error"))
            .map(str::to_owned)
            .collect();
        assert_eq!(output.status.success(), errors.is_empty(), "{log}");
        Ok(errors)
    }

    fn check(&self, compiler: Command) -> Outcome {
        let objections = self.objections(compiler)?;
        assert!(objections.is_empty(), "{}", objections.join("\n"));
        Ok(())
    }
}

/// clang for `target`, with the generator's own C library since the target's is not here.
fn clang(target: &str) -> Outcome<Command> {
    let name = (["clang-19", "clang"].into_iter())
        .find(|name| Command::new(name).arg("--version").output().is_ok())
        .ok_or_else(|| missing("tools", "clang is not installed"))?;
    let mut clang = Command::new(name);
    clang.args([
        "-target",
        target,
        "-nostdinc",
        "-U__SSE__",
        "-U__SSE2__",
        "-U__MMX__",
        "-I",
    ]);
    clang.arg(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../gen/include/libc"
    ));
    Ok(clang)
}

fn a_wrong_number_of_any_kind_is_caught() -> Outcome {
    let wrong = Abi {
        types: &[("cl_image_format", 12, 8)],
        members: &[("cl_image_desc", "anon1.buffer", 0, 4)],
        constants: &[
            ("CL_DEVICE_NAME", 0x102c, 4),
            ("CL_DEVICE_NOT_FOUND", 0xffff_ffff, 8),
        ],
        texts: &[("CL_KHR_FP64_EXTENSION_NAME", "cl_khr_fp16")],
        ..opencl::ABI
    };
    assert_eq!(wrong.objections(c_compiler())?.len(), 7);
    Ok(())
}

fn opencl_vectors_have_the_layout_of_the_header() -> Outcome {
    use kernarg_opencl_sys::*;
    macro_rules! layouts {
        ($($name:ident)*) => { &[$(layout!("" $name)),*] };
    }
    const VECTORS: &[Layout] = layouts! {
        cl_char2 cl_char3 cl_char4 cl_char8 cl_char16
        cl_uchar2 cl_uchar3 cl_uchar4 cl_uchar8 cl_uchar16
        cl_short2 cl_short3 cl_short4 cl_short8 cl_short16
        cl_ushort2 cl_ushort3 cl_ushort4 cl_ushort8 cl_ushort16
        cl_half2 cl_half3 cl_half4 cl_half8 cl_half16
        cl_int2 cl_int3 cl_int4 cl_int8 cl_int16
        cl_uint2 cl_uint3 cl_uint4 cl_uint8 cl_uint16
        cl_float2 cl_float3 cl_float4 cl_float8 cl_float16
        cl_long2 cl_long3 cl_long4 cl_long8 cl_long16
        cl_ulong2 cl_ulong3 cl_ulong4 cl_ulong8 cl_ulong16
        cl_double2 cl_double3 cl_double4 cl_double8 cl_double16
    };
    Abi {
        types: VECTORS,
        members: &[],
        constants: &[],
        texts: &[],
        ..opencl::ABI
    }
    .check(c_compiler())
}

cases![
    a_wrong_number_of_any_kind_is_caught,
    opencl_vectors_have_the_layout_of_the_header,
];

cases![each_target =>
    cuda_matches_its_headers,
    nvrtc_matches_its_headers,
    nvidia_s_libraries_match_their_headers,
    hsa_matches_its_headers,
    comgr_matches_its_headers,
    what_rocm_7_adds_matches_its_headers,
    opencl_matches_its_headers,
];

/// For `cases!`: gives a function the machine's compiler, and clang for each other target.
fn each_target(name: Name, check: fn(Command) -> Outcome) -> Vec<Case> {
    let mut cases = vec![Case::new(name.to_string(), move || check(c_compiler()))];
    for target in TARGETS {
        cases.push(Case::new(format!("{name}_on_{target}"), move || {
            check(clang(target)?)
        }));
    }
    cases
}

fn cuda_matches_its_headers(compiler: Command) -> Outcome {
    cuda::ABI.check(compiler)
}

fn nvrtc_matches_its_headers(compiler: Command) -> Outcome {
    nvrtc::ABI.check(compiler)
}

fn nvidia_s_libraries_match_their_headers(compiler: Command) -> Outcome {
    let libraries = [
        cuda_types::ABI,
        cublas::ABI,
        cublaslt::ABI,
        cudnn::ABI,
        cufft::ABI,
        curand::ABI,
        cusolver::ABI,
        cusparse::ABI,
        nccl::ABI,
    ];
    check_all(&libraries, &compiler)
}

/// Debian may have moved on from these headers.
fn what_rocm_7_adds_matches_its_headers(compiler: Command) -> Outcome {
    let headers = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/headers");
    if !headers.join(later_hsa::ABI.folders[0]).is_dir() {
        return Err(skip("`cargo gen --check` has not fetched ROCm 7's headers"));
    }
    check_all(&[later_hsa::ABI, later_comgr::ABI], &compiler)
}

fn check_all(libraries: &[Abi], compiler: &Command) -> Outcome {
    libraries.iter().try_for_each(|library| {
        let mut another = Command::new(compiler.get_program());
        another.args(compiler.get_args());
        library.check(another)
    })
}

fn hsa_matches_its_headers(compiler: Command) -> Outcome {
    hsa::ABI.check(compiler)
}

fn comgr_matches_its_headers(compiler: Command) -> Outcome {
    comgr::ABI.check(compiler)
}

fn opencl_matches_its_headers(compiler: Command) -> Outcome {
    opencl::ABI.check(compiler)
}
