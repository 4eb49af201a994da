//! The twins of `builtins::target`, and the library's own inline code.
//!
//! The library tests [`cuda_architecture`] or [`is_opencl_c`], and then calls one of the functions that are
//! named for an [`Effect`]. Each takes its text and its operands as [`ptx`] does. In OpenCL C the text is
//! statements that assign to the results, and no operand is a reference.
#![allow(non_camel_case_types, reason = "each type holds a function's twin")]

use kernarg_compiler::{Effect, Type};

use super::intrinsics::{Applied, Intrinsic, intrinsics, natives};
use crate::builtins::Value;
use crate::builtins::target::*;
use crate::capabilities::Dialect;
use crate::data::Data;
use crate::stage::{Native, Node};
use crate::twin::{Called, LayoutOf};

natives! {
    fn cuda_architecture[]() -> u32 = |stage| {
        let sm = stage.architecture().map_or(0, |architecture| architecture.sm);
        Ok(Node::Scalar(stage.ir.constant(Type::U32, sm.into())))
    };
    fn max_shared_memory[]() -> usize = |stage| {
        let bytes = stage.capabilities().shared_bytes;
        Ok(Node::Scalar(stage.size(bytes)))
    };
    fn has_f64[]() -> bool = |stage| {
        let has = stage.capabilities().f64;
        Ok(Node::Scalar(stage.boolean(has)))
    };
}

impl ptx {
    #[doc(hidden)]
    pub fn __twin<Output: Value>(
        _: &'static str,
        _: impl Sized,
    ) -> Called<Output, Applied<Self, LayoutOf<Output>>> {
        Called::NEW
    }
}

impl Intrinsic for ptx {
    const RUN: Native = |stage, arguments, output| match (arguments, stage.architecture()) {
        ([text, inputs], Some(architecture)) => {
            stage.ir.needs(architecture);
            stage.inline_code(text, inputs, output, Effect::Item)
        }
        _ => stage.refuse("only CUDA runs inline PTX; put it under `if cuda_architecture() != 0`"),
    };
}

macro_rules! inline_code {
    ($($name:ident $effect:ident),*) => {intrinsics! {$(
        fn $name[Output: Data, Inputs](text: &'static str, inputs: Inputs) -> Output, knows LayoutOf<Output>
        = |stage, output| stage.inline_code(text, inputs, output, Effect::$effect);
    )*}};
}
inline_code!(inline_pure Pure, inline_for_item Item, inline_for_subgroup Subgroup);

intrinsics! {
    /// Whether the kernel becomes OpenCL C, as it does for HSA too.
    fn is_opencl_c[]() -> bool = |stage| {
        let is = stage.capabilities().dialect == Dialect::OpenClC;
        Ok(Node::Scalar(stage.boolean(is)))
    };
}
