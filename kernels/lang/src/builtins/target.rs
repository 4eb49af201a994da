//! What the device can do, as constants, and inline PTX.
//!
//! A kernel that asks is compiled apart for each kind of device. An `if` that compares an answer with a
//! constant compiles only the branch that it takes.
//!
//! ```
//! use kernarg::builtins::target::{cuda_architecture, ptx};
//!
//! /// The position of the highest bit that is set, or `u32::MAX`.
//! #[kernarg::device]
//! fn highest_bit(x: u32) -> u32 {
//!     if cuda_architecture() >= 35 {
//!         // SAFETY: every GPU has this instruction, which only writes its result.
//!         unsafe { ptx("bfind.u32 %0, %1;", x) }
//!     } else {
//!         x.checked_ilog2().unwrap_or(u32::MAX)
//!     }
//! }
//!
//! assert_eq!(highest_bit(40), 5);
//! ```

use super::Value;

builtins! {
    /// The compute capability that the kernel is compiled for, such as 90, or 0 on another runtime.
    ///
    /// It is the newest of 35, 60, 61, 70, 75, 80, 86, 89, 90, 100 and 120 that the GPU and its driver have.
    #[doc(alias = "__CUDA_ARCH__")]
    fn cuda_architecture() -> u32 { 0 }

    /// The bytes of shared memory that a group can have. In plain host code it is 32 KiB.
    fn max_shared_memory() -> usize { 32 << 10 }

    /// Whether the device computes in `f64`.
    fn has_f64() -> bool { true }
}

/// Runs the PTX statements in `text`, which is a constant.
///
/// `Output` and `inputs` are numbers or `bool`s, or tuples or arrays of them. In the text, `%0`,
/// `%1` and so on stand for those of the output, and then for those of the inputs, in order. An `f16` or a
/// `bf16` has a register of 16 bits, a `bool` a predicate, and any other number one of 32 or 64 bits. An input
/// that is a constant may be a literal. An input that is a reference into a buffer is an address in `.global`,
/// of 64 bits, and one into a shared array an address in `.shared`, of 32.
///
/// The statements keep their place among the item's accesses, and have a scope of their own for registers
/// and labels. From `sm_90` on they may use the instructions that only the GPU's own architecture has, so
/// what [`Definition::ptx`](crate::Definition::ptx) then gives runs on that one alone.
///
/// # Safety
/// - It is called only where [`cuda_architecture()`] is not 0. A kernel that stages it elsewhere is refused.
/// - The statements come to their end, and write each output. An integer below 32 bits is extended to its
///   register as its type says, and a `char` is valid.
/// - They read and write only what the kernel could, through the references among `inputs`.
/// - An instruction that needs other threads allows for those that have faulted, and exited.
#[doc(alias = "asm")]
#[allow(unused_variables)]
pub unsafe fn ptx<Output: Value>(text: &'static str, inputs: impl Sized) -> Output {
    unreachable!("the host cannot run PTX")
}

#[doc(hidden)]
#[derive(Debug)]
#[allow(non_camel_case_types)]
pub enum ptx {}
