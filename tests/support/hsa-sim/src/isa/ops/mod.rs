//! What each opcode computes. Vector opcodes are numbered as in their VOP3 encoding.

/// Makes a table of vector operations from what each does to one lane. A second expression is
/// what an integer operation does when its clamp bit is set.
macro_rules! vector_ops {
    ($table:ident: $($code:literal $name:ident $params:tt -> $result:ty = $body:expr $(, clamped $clamped:expr)?;)*) => {
        pub const $table: &[super::VectorOp] = &[$(super::VectorOp {
            code: $code,
            name: stringify!($name),
            sources: vector_ops!(@types $params),
            result: <$result as super::lane::Output>::RESULT,
            has_flags: <$result as super::lane::Output>::HAS_FLAGS,
            compute: vector_ops!(@compute $params $result, $body),
            clamped: vector_ops!(@optional $params $result $(, $clamped)?),
        }),*];
    };
    (@types ($($param:ident: $type:ty),*)) => { &[$(<$type as super::lane::Input>::TYPE),*] };
    (@optional $params:tt $result:ty) => { None };
    (@optional $params:tt $result:ty, $body:expr) => { Some(vector_ops!(@compute $params $result, $body)) };
    (@compute ($($param:ident: $type:ty),*) $result:ty, $body:expr) => {
        |alu| {
            let [$($param,)* ..] = &alu.sources;
            for lane in 0..alu.lanes.min(crate::isa::WAVE) {
                $(let $param = <$type as super::lane::Input>::get($param, lane);)*
                <$result as super::lane::Output>::put(&mut alu.results, lane, $body);
            }
        }
    };
}

pub mod atomic;
mod division;
mod float;
pub mod half;
mod integer;
mod lane;
mod math;
mod newer;
pub mod scalar;

use super::Model;
pub use lane::{Alu, Lanes};
pub use math::flush;
pub use scalar::ScalarOp;

/// What matters of an operand's type: its width, its constants and its denormals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    B16,
    B32,
    B64,
    I64,
    F16,
    F32,
    F64,
    /// One bit for each lane, in a pair of SGPRs.
    Mask,
}

impl Type {
    pub fn bits(self) -> u32 {
        match self {
            Self::B16 | Self::F16 => 16,
            Self::B32 | Self::F32 => 32,
            Self::B64 | Self::I64 | Self::F64 | Self::Mask => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }
}

pub type Compute = fn(&mut Alu);

#[derive(Debug)]
pub struct VectorOp {
    pub code: u32,
    pub name: &'static str,
    pub sources: &'static [Type],
    pub result: Type,
    pub has_flags: bool,
    pub compute: Compute,
    pub clamped: Option<Compute>,
}

/// By its number in the encodings of Vega and CDNA.
pub fn vector(model: Model, code: u32) -> Option<&'static VectorOp> {
    let newer: &[_] = match model {
        Model::Gfx942 => &[newer::CDNA3, newer::CDNA2],
        Model::Gfx90a => &[newer::CDNA2],
        _ => &[],
    };
    let tables = newer.iter().chain(&[integer::OPS, float::OPS]);
    tables.copied().flatten().find(|op| op.code == code)
}

pub fn vector_named(name: &str) -> Option<&'static VectorOp> {
    let tables = [
        integer::OPS,
        float::OPS,
        newer::CDNA2,
        newer::CDNA3,
        newer::RDNA3,
    ];
    tables.into_iter().flatten().find(|op| op.name == name)
}
