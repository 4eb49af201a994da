//! Four bytes in a word, and their dot product.

use std::fmt;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};
use kernarg_macros::device;

use super::instruction::Instruction;
use crate::builtins::{Integer, Number};

/// `i8` or `u8`.
pub trait Byte: Integer {}

impl Byte for i8 {}
impl Byte for u8 {}

/// Four bytes that are loaded and stored as one word. They lie as in a `[T; 4]` that is aligned to 4.
///
/// ```
/// use kernarg::builtins::{global_id, narrow::Quad};
///
/// /// 32 numbers that share a scale.
/// #[kernarg::device]
/// #[derive(Clone, Copy)]
/// #[repr(C)]
/// struct Block {
///     scale: f32,
///     numbers: [Quad<i8>; 8],
/// }
///
/// #[kernarg::device]
/// fn dot(a: &Block, b: &Block) -> f32 {
///     let words = a.numbers.iter().zip(&b.numbers);
///     a.scale * b.scale * words.fold(0, |total, (a, &b)| a.dot(b, total)) as f32
/// }
///
/// let block = Block { scale: 0.5, numbers: [Quad::new([1, -2, 3, -4]); 8] };
/// assert_eq!(dot(&block, &block), 60.0);
/// ```
#[device]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(transparent)]
#[doc(alias("char4", "uchar4"))]
pub struct Quad<T: Byte>(u32, PhantomData<T>);

// SAFETY: it is a `u32`.
unsafe impl<T: Byte> Zeroable for Quad<T> {}
// SAFETY: it is a `u32`.
unsafe impl<T: Byte> Pod for Quad<T> {}

#[device]
impl<T: Byte> Quad<T> {
    /// These four, the first in the lowest bits.
    #[inline]
    pub fn new([a, b, c, d]: [T; 4]) -> Self {
        let bytes = [a.cast(), b.cast(), c.cast(), d.cast()];
        Self::from_bits(u32::from_le_bytes(bytes))
    }

    /// The four that this word holds.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    /// The word.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The four, from the lowest bits on.
    #[inline]
    pub fn to_array(self) -> [T; 4] {
        let [a, b, c, d] = self.0.to_le_bytes();
        [a.cast(), b.cast(), c.cast(), d.cast()]
    }

    /// `total` plus the four products, which wraps. Either side may be signed or unsigned.
    ///
    /// It is one instruction on CUDA from `sm_61`, and on AMD's GPUs that have one for these signs. On OpenCL
    /// it uses `cl_khr_integer_dot_product` where the compiler has that.
    #[inline]
    #[doc(alias("dp4a", "__dp4a", "sdot4"))]
    pub fn dot<U: Byte>(self, other: Quad<U>, total: i32) -> i32 {
        let instruction = const { dot(T::TYPE.is_signed(), U::TYPE.is_signed()) };
        instruction.run_or((self.0, other.0, total), || {
            let (a, b) = (self.to_array(), other.to_array());
            let product = |n: usize| a[n].cast::<i32>() * b[n].cast::<i32>();
            total.wrapping_add(product(0) + product(1) + product(2) + product(3))
        })
    }
}

/// The instruction for factors that are signed or not.
const fn dot(first: bool, second: bool) -> Instruction {
    /// A branch of the preprocessor that calls AMD's builtin `$name`, if the GPU has it.
    macro_rules! amd {
        ($name:literal $arguments:literal) => {
            concat!(
                "#if __has_builtin(__builtin_amdgcn_",
                $name,
                ")\n",
                "%0 = __builtin_amdgcn_",
                $name,
                "(",
                $arguments,
                ", %4, false); %1 = true;\n",
                "#endif\n",
            )
        };
    }
    // Before version 15, clang's `__has_builtin` takes no account of the GPU.
    macro_rules! dot {
        ($ptx:literal, $khronos:literal, $($name:literal $arguments:literal),*) => {
            Instruction {
                sm: 61,
                ptx: concat!("dp4a.", $ptx, " %0, %1, %2, %3;"),
                opencl_c: Some(concat!(
                    "#if defined(__AMDGCN__) && __clang_major__ >= 15\n",
                    $(amd!($name $arguments),)*
                    "#elif defined(__opencl_c_integer_dot_product_input_4x8bit_packed)\n",
                    "%0 = as_int((uint)dot_4x8packed_", $khronos, "(%2, %3) + (uint)%4); %1 = true;\n",
                    "#endif",
                )),
            }
        };
    }
    match (first, second) {
        (true, true) => dot!("s32.s32", "ss_int", "sdot4" "%2, %3", "sudot4" "true, %2, true, %3"),
        (true, false) => dot!("s32.u32", "su_int", "sudot4" "true, %2, false, %3"),
        (false, true) => dot!("u32.s32", "us_int", "sudot4" "false, %2, true, %3"),
        (false, false) => dot!("u32.u32", "uu_uint", "udot4" "%2, %3"),
    }
}

impl<T: Byte> fmt::Debug for Quad<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_array().fmt(f)
    }
}
