//! What a vector opcode stands for, whichever encoding it comes in.

use super::{Words, rdna};
use crate::isa::Model;
use crate::isa::instruction::{Extension, Field, Operand, Rest, Source, VCC, Vector, Vgpr};
use crate::isa::ops::{self, Type, VectorOp};

/// An opcode, with what it implies beyond its operation.
pub struct Opcode {
    pub op: &'static VectorOp,
    pub name: String,
    /// The last source, if no field of the instruction names it.
    pub implied: Option<Implied>,
    writes_exec: bool,
}

#[derive(Clone, Copy)]
pub enum Implied {
    Destination,
    Operand(Operand),
}

impl Opcode {
    /// By its number in VOP3.
    pub fn new(model: Model, code: u32) -> Option<Self> {
        match (model.is_rdna(), code) {
            (false, ..0x100) => Self::comparison(code, "tru"),
            (true, ..0x100) => Self::comparison(rdna::comparison(code)?, "t"),
            (false, _) => Self::named(ops::vector(model, code)?.name),
            (true, _) => Self::named(&rdna::VECTOR.name(code)?),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let op = ops::vector_named(&rdna::vega_name(name))?;
        let implied = match op.name.split('_').nth(1)? {
            "mac" | "fmac" | "dot2c" | "dot4c" => Some(Implied::Destination),
            "mbcnt" => Some(Implied::Operand(Operand::Lane)),
            _ if op.name.starts_with("v_div_fmas") => Some(Implied::Operand(Operand::Sgpr(VCC))),
            _ => None,
        };
        Some(Self {
            op,
            name: name.to_owned(),
            implied,
            writes_exec: false,
        })
    }

    /// `always` is the name of the condition that any two floats meet.
    fn comparison(code: u32, always: &str) -> Option<Self> {
        let float = [
            "f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq",
            "nlt", always,
        ];
        let (conditions, exec_bit): (&[&str], u32) = match code {
            ..0x20 => (&["class"], 1),
            0x20..0xa0 => (&float, 16),
            _ => (&["f", "lt", "eq", "le", "gt", "ne", "ge", "t"], 16),
        };
        let condition = code % conditions.len() as u32;
        let op = ops::vector(Model::Gfx900, (code - condition) & !exec_bit)?;
        let writes_exec = code & exec_bit != 0;
        let kind = op.name.rsplit('_').next()?;
        let name = format!(
            "v_cmp{}_{}_{kind}",
            if writes_exec { "x" } else { "" },
            conditions[condition as usize]
        );
        let condition = Implied::Operand(Operand::Constant(condition.into()));
        Some(Self {
            op,
            name,
            implied: (op.sources.len() == 3).then_some(condition),
            writes_exec,
        })
    }

    /// Whether its third source is a literal that no field names.
    pub fn has_literal(&self) -> bool {
        self.op.name.contains("mk_f") || self.op.name.contains("ak_f")
    }

    /// The instruction with no modifiers but `clamp`, given the codes of its sources.
    pub fn apply(
        &self,
        words: &mut Words,
        codes: [u32; 3],
        to: Vgpr,
        clamp: bool,
    ) -> Option<Vector> {
        let op = self.op;
        let mut sources = Vec::new();
        for (index, &kind) in op.sources.iter().enumerate() {
            let operand = match self.implied.filter(|_| index + 1 == op.sources.len()) {
                Some(Implied::Destination) => Operand::Vgpr(to),
                Some(Implied::Operand(operand)) => operand,
                None => words.operand(*codes.get(index)?, kind)?,
            };
            sources.push(Source {
                operand,
                kind,
                field: Field::WHOLE,
                extension: Extension::Zero,
                abs: false,
                neg: false,
            });
        }
        let saturates = clamp && !op.result.is_float() && op.result != Type::Mask;
        // On RDNA, a comparison that writes EXEC writes nothing else.
        let has_flags = op.has_flags && !(self.writes_exec && words.model.is_rdna());
        Some(Vector {
            compute: if saturates { op.clamped? } else { op.compute },
            sources,
            result: op.result,
            to,
            field: Field::WHOLE,
            rest: Rest::Zero,
            flags_to: has_flags.then_some(VCC),
            writes_exec: self.writes_exec,
            scale: 1.0,
            clamp: clamp && op.result.is_float(),
            dpp: None,
        })
    }

    /// Makes each 16-bit operand a half of its register, and keeps the destination's other half.
    /// `highs` has a bit for each of three sources, and then one for the destination.
    pub fn choose_halves(&self, vector: &mut Vector, mut highs: u32) {
        if let Some(Implied::Destination) = self.implied {
            highs = highs & !4 | highs >> 1 & 4;
        }
        for (index, source) in vector.sources.iter_mut().enumerate() {
            if source.kind.bits() == 16 {
                source.field = Field::half(highs >> index & 1 == 1);
            }
        }
        if vector.result.bits() == 16 {
            (vector.field, vector.rest) = (Field::half(highs >> 3 == 1), Rest::Keep);
        }
    }
}
