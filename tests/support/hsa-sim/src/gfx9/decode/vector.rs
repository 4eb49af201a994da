//! The vector encodings.

use super::{Decoded, FIRST_VGPR, LITERAL, Words, modifiers};
use crate::gfx9::instruction::{
    Action, Control, CrossLane, Extension, Field, Operand, Rest, Source, VCC, Vector,
};
use crate::gfx9::ops::{self, Type, VectorOp};

const SDWA: u32 = 249;
const DPP: u32 = 250;
const MULTIPLY_WITH_LITERAL: [u32; 4] = [0x117, 0x118, 0x124, 0x125];
/// From here on, a 16-bit operand is either half of a register, and the other half is kept.
const FIRST_WITH_HALVES: u32 = 0x1f1;

/// What a packed opcode does to each half.
const PACKED: [&str; 19] = [
    "v_mad_i16",
    "v_mul_lo_u16",
    "v_add_i16",
    "v_sub_i16",
    "v_lshlrev_b16",
    "v_lshrrev_b16",
    "v_ashrrev_i16",
    "v_max_i16",
    "v_min_i16",
    "v_mad_u16",
    "v_add_u16",
    "v_sub_u16",
    "v_max_u16",
    "v_min_u16",
    "v_fma_f16",
    "v_add_f16",
    "v_mul_f16",
    "v_min_f16",
    "v_max_f16",
];

/// An opcode, with what it implies beyond its operation.
struct Opcode {
    op: &'static VectorOp,
    name: String,
    /// The last source, if no field of the instruction names it.
    implied: Option<Operand>,
    writes_exec: bool,
}

impl Opcode {
    fn plain(op: &'static VectorOp) -> Self {
        Self {
            op,
            name: op.name.to_owned(),
            implied: None,
            writes_exec: false,
        }
    }

    fn new(code: u32, to: u8) -> Option<Self> {
        if code < 0x100 {
            return Self::comparison(code);
        }
        let op = ops::vector(code)?;
        let implied = [
            ("v_mac_", Operand::Vgpr(to)),
            ("v_mbcnt_", Operand::Lane),
            ("v_div_fmas_", Operand::Sgpr(VCC)),
        ];
        let implied = implied
            .into_iter()
            .find(|(prefix, _)| op.name.starts_with(prefix));
        Some(Self {
            implied: implied.map(|(_, operand)| operand),
            ..Self::plain(op)
        })
    }

    fn comparison(code: u32) -> Option<Self> {
        const FLOAT: [&str; 16] = [
            "f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq",
            "nlt", "tru",
        ];
        const INTEGER: [&str; 8] = ["f", "lt", "eq", "le", "gt", "ne", "ge", "t"];
        let (conditions, exec_bit): (&[&str], u32) = match code {
            ..0x20 => (&["class"], 1),
            0x20..0xa0 => (&FLOAT, 16),
            _ => (&INTEGER, 16),
        };
        let condition = code % conditions.len() as u32;
        let op = ops::vector((code - condition) & !exec_bit)?;
        let writes_exec = code & exec_bit != 0;
        let kind = op.name.rsplit('_').next()?;
        let name = format!(
            "v_cmp{}_{}_{kind}",
            if writes_exec { "x" } else { "" },
            conditions[condition as usize]
        );
        let implied = (op.sources.len() == 3).then_some(Operand::Constant(condition.into()));
        Some(Self {
            op,
            name,
            implied,
            writes_exec,
        })
    }

    /// The instruction with no modifiers but `clamp`, given the codes of its sources.
    fn apply(&self, words: &mut Words, codes: [u32; 3], to: u8, clamp: bool) -> Option<Vector> {
        let op = self.op;
        let mut sources = Vec::new();
        for (index, &kind) in op.sources.iter().enumerate() {
            let operand = match self.implied {
                Some(operand) if index + 1 == op.sources.len() => operand,
                _ => words.operand(codes[index], kind)?,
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
        Some(Vector {
            compute: if saturates { op.clamped? } else { op.compute },
            sources,
            result: op.result,
            to,
            field: Field::WHOLE,
            rest: Rest::Zero,
            flags_to: op.has_flags.then_some(VCC),
            writes_exec: self.writes_exec,
            scale: 1.0,
            clamp: clamp && op.result.is_float(),
            dpp: None,
        })
    }
}

/// The 32-bit encodings, which a literal or a word of SDWA or DPP modifiers may follow.
fn short(words: &mut Words, code: u32) -> Decoded {
    let to = words.first(17, 8) as u8;
    let opcode = Opcode::new(code, to)?;
    let second = words.first(9, 8);
    let third = if MULTIPLY_WITH_LITERAL.contains(&code) {
        LITERAL
    } else {
        VCC.into()
    };
    let (suffix, vector) = match words.first(0, 9) {
        SDWA => {
            let [first, second] = [
                (words.second(0, 8), words.second(23, 1)),
                (second, words.second(31, 1)),
            ]
            .map(|(code, is_scalar)| {
                if is_scalar == 1 {
                    code
                } else {
                    FIRST_VGPR + code
                }
            });
            let clamp = opcode.op.result != Type::Mask && words.second(13, 1) == 1;
            let vector = opcode.apply(words, [first, second, third], to, clamp)?;
            ("_sdwa", modifiers::sdwa(words, vector)?)
        }
        DPP => {
            let codes = [FIRST_VGPR + words.second(0, 8), FIRST_VGPR + second, third];
            let vector = opcode.apply(words, codes, to, false)?;
            ("_dpp", modifiers::dpp(words, vector)?)
        }
        first => (
            "",
            opcode.apply(words, [first, FIRST_VGPR + second, third], to, false)?,
        ),
    };
    Some((opcode.name + suffix, Action::Vector(vector)))
}

fn cross_lane(name: &str, action: CrossLane) -> Decoded {
    Some((name.to_owned(), Action::CrossLane(action)))
}

pub fn vopc(words: &mut Words) -> Decoded {
    short(words, words.first(17, 8))
}

pub fn vop2(words: &mut Words) -> Decoded {
    short(words, 0x100 + words.first(25, 6))
}

pub fn vop1(words: &mut Words) -> Decoded {
    let (to, from) = (words.first(17, 8) as u8, words.first(0, 8) as u8);
    let from_vgpr = words.first(0, 9) >= FIRST_VGPR;
    match words.first(9, 8) {
        0 => Some(("v_nop".to_owned(), Action::Control(Control::Nothing))),
        2 if from_vgpr && to < 128 => cross_lane(
            "v_readfirstlane_b32",
            CrossLane::Read {
                to,
                from,
                lane: None,
            },
        ),
        0x51 if from_vgpr => cross_lane("v_swap_b32", CrossLane::Swap(to, from)),
        code @ ..0x80 => short(words, 0x140 + code),
        _ => None,
    }
}

fn long_sources(words: &mut Words) -> [u32; 3] {
    [0, 9, 18].map(|at| words.second(at, 9))
}

pub fn vop3(words: &mut Words) -> Decoded {
    let (code, to, codes) = (
        words.first(16, 10),
        words.first(0, 8) as u8,
        long_sources(words),
    );
    let mut scalar = |index: usize| words.operand(codes[index], Type::B32);
    match code {
        0x289 if to < 128 => {
            return cross_lane(
                "v_readlane_b32",
                CrossLane::Read {
                    to,
                    from: codes[0] as u8,
                    lane: Some(scalar(1)?),
                },
            );
        }
        0x28a => {
            return cross_lane(
                "v_writelane_b32",
                CrossLane::Write {
                    to,
                    value: scalar(0)?,
                    lane: scalar(1)?,
                },
            );
        }
        _ if MULTIPLY_WITH_LITERAL.contains(&code) => return None,
        _ => {}
    }
    let opcode = Opcode::new(code, to)?;
    let mut vector = opcode.apply(words, codes, to, words.first(15, 1) == 1)?;
    // An instruction with a value and flags keeps the flags' register where the others have
    // their `abs` and half-selection bits.
    let (abs, halves) = match (opcode.op.result, opcode.op.has_flags) {
        (Type::Mask, _) => {
            vector.flags_to = Some(to & 127);
            (words.first(8, 3), 0)
        }
        (_, true) => {
            vector.flags_to = Some(words.first(8, 7) as u8);
            (0, 0)
        }
        (_, false) => (words.first(8, 3), words.first(11, 4)),
    };
    let has_halves = code >= FIRST_WITH_HALVES;
    for (index, source) in vector.sources.iter_mut().enumerate() {
        source.abs = abs >> index & 1 == 1;
        source.neg = words.second(29, 3) >> index & 1 == 1;
        if has_halves && source.kind.bits() == 16 {
            source.field = Field::half(halves >> index & 1 == 1);
        }
    }
    if has_halves && vector.result.bits() == 16 {
        (vector.field, vector.rest) = (Field::half(halves >> 3 == 1), Rest::Keep);
    }
    vector.scale = modifiers::scale(words.second(27, 2));
    Some((opcode.name, Action::Vector(vector)))
}

pub fn vop3p(words: &mut Words) -> Decoded {
    let (code, to, codes) = (
        words.first(16, 7),
        words.first(0, 8) as u8,
        long_sources(words),
    );
    let clamp = words.first(15, 1) == 1;
    let selects = [
        words.first(11, 3),
        words.second(27, 2) | words.first(14, 1) << 2,
    ];
    let negates = [words.second(29, 3), words.first(8, 3)];
    let bit = |mask: u32, index: usize| mask >> index & 1 == 1;

    if let Some(name) = PACKED.get(code as usize) {
        let whole = Opcode::plain(ops::vector_named(name)?).apply(words, codes, to, clamp)?;
        let halves = [0, 1].map(|half| {
            let mut vector = Vector {
                field: Field::half(half == 1),
                rest: Rest::Keep,
                ..whole.clone()
            };
            for (index, source) in vector.sources.iter_mut().enumerate() {
                source.field = Field::half(bit(selects[half], index));
                source.neg = bit(negates[half], index);
            }
            vector
        });
        return Some((
            name.replacen("v_", "v_pk_", 1),
            Action::Packed(Box::new(halves)),
        ));
    }

    // In a mixed multiply-add the second selector marks f16 sources, and the second negation is `abs`.
    let op = ops::vector(words.first(16, 10))?;
    let mut vector = Opcode::plain(op).apply(words, codes, to, clamp)?;
    for (index, source) in vector.sources.iter_mut().enumerate() {
        (source.neg, source.abs) = (bit(negates[0], index), bit(negates[1], index));
        if bit(selects[1], index) {
            source.operand = words.operand(codes[index], Type::F16)?;
            (source.field, source.extension) =
                (Field::half(bit(selects[0], index)), Extension::HalfToSingle);
        }
    }
    if op.result == Type::F16 {
        (vector.field, vector.rest) = (Field::half(op.name.contains("hi")), Rest::Keep);
    }
    Some((op.name.to_owned(), Action::Vector(vector)))
}
