//! The host's side of OpenCL C's vector types.
//!
//! C declares them as unions whose members depend on the instruction set, and on Windows leaves
//! their alignment out. Here they have, on every target, the layout that they have in a kernel.

#![allow(non_camel_case_types)]

use crate::{
    cl_char, cl_double, cl_float, cl_half, cl_int, cl_long, cl_short, cl_uchar, cl_uint, cl_ulong,
    cl_ushort,
};

macro_rules! vector {
    ($name:ident, $element:ty, $length:literal, $size:tt) => {
        /// A vector of OpenCL C, aligned to its size.
        #[repr(C, align($size))]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name {
            /// The components.
            pub s: [$element; $length],
        }
    };
}

macro_rules! vectors {
    ($($element:ty: $v2:ident $v3:ident $v4:ident $v8:ident $v16:ident, $s2:tt $s4:tt $s8:tt $s16:tt;)*) => {$(
        vector!($v2, $element, 2, $s2);
        vector!($v4, $element, 4, $s4);
        vector!($v8, $element, 8, $s8);
        vector!($v16, $element, 16, $s16);
        /// A vector of three takes the room of four.
        pub type $v3 = $v4;
    )*};
}

vectors! {
    cl_char: cl_char2 cl_char3 cl_char4 cl_char8 cl_char16, 2 4 8 16;
    cl_uchar: cl_uchar2 cl_uchar3 cl_uchar4 cl_uchar8 cl_uchar16, 2 4 8 16;
    cl_short: cl_short2 cl_short3 cl_short4 cl_short8 cl_short16, 4 8 16 32;
    cl_ushort: cl_ushort2 cl_ushort3 cl_ushort4 cl_ushort8 cl_ushort16, 4 8 16 32;
    cl_half: cl_half2 cl_half3 cl_half4 cl_half8 cl_half16, 4 8 16 32;
    cl_int: cl_int2 cl_int3 cl_int4 cl_int8 cl_int16, 8 16 32 64;
    cl_uint: cl_uint2 cl_uint3 cl_uint4 cl_uint8 cl_uint16, 8 16 32 64;
    cl_float: cl_float2 cl_float3 cl_float4 cl_float8 cl_float16, 8 16 32 64;
    cl_long: cl_long2 cl_long3 cl_long4 cl_long8 cl_long16, 16 32 64 128;
    cl_ulong: cl_ulong2 cl_ulong3 cl_ulong4 cl_ulong8 cl_ulong16, 16 32 64 128;
    cl_double: cl_double2 cl_double3 cl_double4 cl_double8 cl_double16, 16 32 64 128;
}
