//! The headers that a source written for nvcc expects, and that NVRTC does not bring.
//!
//! nvcc reads the standard headers of the host's compiler, which NVRTC cannot parse. Those here
//! declare the part of each that device code can use, or take it from libcu++.

use std::path::{Path, PathBuf};

use kernarg_readers::Kind;

use crate::nvidia;

/// The header `<cNAME>`, which puts these names of `<NAME.h>` into `std`.
macro_rules! in_std {
    ($name:literal: $($item:ident)*) => {
        (
            concat!("c", $name),
            concat!("#include <", $name, ".h>\nnamespace std {", $(" using ::", stringify!($item), ";",)* " }\n"),
        )
    };
}

/// The header `<NAME>`, which puts these names of libcu++'s `<cuda/std/NAME>` into `std`, and then
/// has `more`. A using-directive would make `sqrt` ambiguous under `using namespace std`.
macro_rules! from_libcudacxx {
    ($name:literal: $($item:ident)* $(; $more:expr)?) => {
        (
            $name,
            concat!(
                "#pragma once\n#include <cuda/std/", $name, "> // libcu++ comes with CUDA's CCCL package.\n",
                "#include <cstddef>\nnamespace std {", $(" using ::cuda::std::", stringify!($item), ";",)* " }\n",
                $($more)?
            ),
        )
    };
}

const STANDARD: &[(&str, &str)] = &[
    ("assert.h", include_str!("include/assert.h")),
    ("float.h", include_str!("include/float.h")),
    ("limits.h", include_str!("include/limits.h")),
    ("math.h", include_str!("include/math.h")),
    ("stddef.h", include_str!("include/stddef.h")),
    ("stdint.h", include_str!("include/stdint.h")),
    // NVRTC has built in all that device code can use of these.
    ("stdbool.h", ""),
    ("stdio.h", ""),
    ("stdlib.h", ""),
    ("string.h", ""),
    ("time.h", ""),
    ("initializer_list", ""),
    ("new", ""),
    // Device code can use nothing of these, but often shares a header with host code.
    ("iostream", "namespace std {}"),
    ("string", "namespace std {}"),
    ("vector", "namespace std {}"),
    ("inttypes.h", include_str!("include/inttypes.h")),
    ("cinttypes", "#include <cstdint>\n#include <inttypes.h>"),
    ("algorithm", include_str!("include/algorithm")),
    ("cmath", include_str!("include/cmath")),
    from_libcudacxx!("array": array get),
    from_libcudacxx!("complex": complex arg conj imag norm polar proj real; include_str!("include/complex")),
    from_libcudacxx!("functional": plus minus multiplies divides modulus negate
        equal_to not_equal_to less less_equal greater greater_equal
        logical_and logical_or logical_not bit_and bit_or bit_xor),
    from_libcudacxx!("limits": numeric_limits),
    from_libcudacxx!("tuple": tuple get make_tuple tie forward_as_tuple tuple_cat; "#include <utility>"),
    from_libcudacxx!("type_traits": integral_constant true_type false_type; include_str!("include/type_traits")),
    from_libcudacxx!("utility": pair make_pair get swap exchange declval integer_sequence
        index_sequence index_sequence_for make_integer_sequence make_index_sequence; "#include <type_traits>"),
    in_std!("assert":),
    in_std!("float":),
    in_std!("limits":),
    in_std!("stddef": size_t ptrdiff_t nullptr_t),
    in_std!("stdint":
        int8_t int16_t int32_t int64_t intptr_t intmax_t
        uint8_t uint16_t uint32_t uint64_t uintptr_t uintmax_t
        int_least8_t int_least16_t int_least32_t int_least64_t
        uint_least8_t uint_least16_t uint_least32_t uint_least64_t),
    in_std!("stdio": size_t printf),
    in_std!("stdlib": size_t abs labs llabs malloc free),
    in_std!("string": size_t memcpy memset),
    in_std!("time": size_t clock_t clock),
];

/// The options that include what nvcc includes unasked.
pub(super) const IMPLICIT: [&str; 4] = [
    "--pre-include=climits",
    "--pre-include=cmath",
    "--pre-include=cstddef",
    "--pre-include=stdint.h",
];

// Sources test these versions with `#if`, where an undefined name would count as zero.
const CUDA: &str = "#include <stdint.h>
#define CUDA_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
";
const CUDA_RUNTIME: &str = "#ifndef CUDART_VERSION
#define CUDART_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
#endif
";

/// The toolkit's header folders: those beside NVRTC, or else those of an installed toolkit.
pub(super) fn toolkit_folders(library: super::Library) -> Vec<PathBuf> {
    let folder = (library.include_folder()).or_else(|| super::headers_under(nvidia::toolkits()));
    // From CUDA 13 on, libcu++ and CUB have a folder of their own.
    folder.map_or(Vec::new(), |folder| vec![folder.join("cccl"), folder])
}

/// The name and text of each stand-in for a source of this `kind`. NVRTC prefers a stand-in to a
/// file, so none is given for a header that lies in a folder which the user's `options` name.
pub(super) fn stand_ins(
    kind: Kind,
    options: &[String],
    has_toolkit: bool,
) -> Vec<(&'static str, &'static str)> {
    let mut headers = STANDARD.to_vec();
    // NVRTC has the device's part of both runtimes built in.
    headers.extend((!has_toolkit).then_some(("cuda_runtime.h", CUDA_RUNTIME)));
    headers.extend((kind == Kind::Hip).then_some(("hip/hip_runtime.h", "")));
    // The real one declares host functions, which NVRTC takes only under this option.
    let takes_host_functions = |option: &String| {
        option.ends_with("-default-device")
            || option.ends_with("-device-as-default-execution-space")
    };
    if !(has_toolkit && options.iter().any(takes_host_functions)) {
        headers.push(("cuda.h", CUDA));
    }

    for (index, option) in options.iter().enumerate() {
        let rest = (option.strip_prefix("--include-path")).or_else(|| option.strip_prefix("-I"));
        let folder = match rest.map(|rest| rest.trim_start_matches(['=', ' '])) {
            Some("") => options.get(index + 1).map(Path::new),
            folder => folder.map(Path::new),
        };
        headers.retain(|(name, _)| !folder.is_some_and(|folder| folder.join(name).is_file()));
    }
    headers
}
