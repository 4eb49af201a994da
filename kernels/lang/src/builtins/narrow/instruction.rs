//! Chooses between the hardware's instruction and portable code.

use kernarg_macros::device;

use crate::builtins::Value;
use crate::builtins::target::cuda_architecture;
// These are the twins of the two functions below.
use crate::library::target::{inline_pure, is_opencl_c};

fn is_opencl_c() -> bool {
    false
}

fn inline_pure<Output, Inputs>(_: &'static str, _: Inputs) -> Output {
    unreachable!("the host runs no inline code")
}

/// An operation whose result follows from its inputs, as inline code.
#[device]
#[derive(Clone, Copy)]
pub(super) struct Instruction {
    /// The first CUDA architecture that runs `ptx`.
    pub sm: u32,
    pub ptx: &'static str,
    /// Where the compiler has the instruction, this sets `%0` to the result and `%1` to `true`.
    pub opencl_c: Option<&'static str>,
}

impl Instruction {
    pub const fn cuda(sm: u32, ptx: &'static str) -> Self {
        let opencl_c = None;
        Self { sm, ptx, opencl_c }
    }
}

#[device]
impl Instruction {
    /// Runs on `inputs`. A device that lacks the instruction calls `portable`.
    #[inline]
    pub fn run_or<Output: Value, Inputs>(
        self,
        inputs: Inputs,
        portable: impl FnOnce() -> Output,
    ) -> Output {
        if cuda_architecture() >= self.sm {
            inline_pure(self.ptx, inputs)
        } else if is_opencl_c() {
            let Some(text) = self.opencl_c else {
                return portable();
            };
            let (output, has_run): (Output, bool) = inline_pure(text, inputs);
            if has_run { output } else { portable() }
        } else {
            portable()
        }
    }
}
