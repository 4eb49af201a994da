//! The vector encodings that compute several results: packed, dual and matrix instructions.

use super::opcode::{Implied, Opcode};
use super::vector::register_move;
use super::{Decoded, FIRST_VGPR, LITERAL, Words, rdna};
use crate::isa::Model::{Gfx90a, Gfx942, Gfx1100};
use crate::isa::instruction::{
    Action, Element, Extension, FIRST_AGPR, Field, Matrix, Operand, Rest, VCC, Vector, Vgpr,
};
use crate::isa::ops::Type;

/// Where the opcodes of VOP3P lie among VOP3's.
const FIRST: u32 = 0x380;

/// What a packed opcode does to each half of a register.
const HALVES: [&str; 19] = [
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

/// From opcode 0x30 on, what CDNA does to each register of a pair.
const PAIRS: [&str; 4] = ["v_fma_f32", "v_mul_f32", "v_add_f32", "v_mov_b32"];

fn bit(mask: u32, index: usize) -> bool {
    mask >> index & 1 == 1
}

/// The fields of VOP3P.
struct Packed {
    to: Vgpr,
    codes: [u32; 3],
    clamp: bool,
    /// For the low and the high result, a bit for each source that gives its high part.
    selects: [u32; 2],
    negates: [u32; 2],
}

pub fn vop3p(words: &mut Words) -> Decoded {
    let code = words.first(16, 7) as usize;
    let packed = Packed {
        to: words.first(0, 8) as Vgpr,
        codes: words.long_sources(),
        clamp: words.first(15, 1) == 1,
        selects: [
            words.first(11, 3),
            words.second(27, 2) | words.first(14, 1) << 2,
        ],
        negates: [words.second(29, 3), words.first(8, 3)],
    };
    let is_cdna = words.model.is_cdna();
    let (name, parts) = match code {
        ..19 => (HALVES[code], packed.halves(words, HALVES[code])?),
        0x30..0x34 if is_cdna => (PAIRS[code - 0x30], packed.pairs(words, PAIRS[code - 0x30])?),
        0x58 if is_cdna => {
            let from = Operand::Vgpr(FIRST_AGPR + packed.codes[0] as u8 as Vgpr);
            return register_move(words, "v_accvgpr_read_b32", packed.to, from);
        }
        0x59 if is_cdna => {
            let from = words.operand(packed.codes[0], Type::B32)?;
            return register_move(words, "v_accvgpr_write_b32", FIRST_AGPR + packed.to, from);
        }
        0x40.. => return packed.matrix(words, code),
        _ => return packed.single(words, Opcode::new(words.model, FIRST + code as u32)?),
    };
    Some((
        name.replacen("v_", "v_pk_", 1),
        Action::Both(Box::new(parts)),
    ))
}

impl Packed {
    fn halves(&self, words: &mut Words, name: &str) -> Option<[Vector; 2]> {
        let whole = Opcode::named(name)?.apply(words, self.codes, self.to, self.clamp)?;
        Some([0, 1].map(|half| {
            let mut vector = Vector {
                field: Field::half(half == 1),
                rest: Rest::Keep,
                ..whole.clone()
            };
            for (index, source) in vector.sources.iter_mut().enumerate() {
                source.field = Field::half(bit(self.selects[half], index));
                source.neg = bit(self.negates[half], index);
            }
            vector
        }))
    }

    fn pairs(&self, words: &mut Words, name: &str) -> Option<[Vector; 2]> {
        let opcode = Opcode::named(name)?;
        let [low, high] = [0, 1].map(|part| {
            // A move takes each result from a source of its own.
            let (codes, selects) = match opcode.op.sources.len() {
                1 => ([self.codes[part]; 3], self.selects[0] >> part),
                _ => (self.codes, self.selects[part]),
            };
            let mut vector = opcode.apply(words, codes, self.to + part as Vgpr, self.clamp)?;
            for (index, source) in vector.sources.iter_mut().enumerate() {
                source.neg = bit(self.negates[part], index);
                if bit(selects, index) {
                    source.operand = source.operand.next_word();
                }
            }
            Some(vector)
        });
        Some([low?, high?])
    }

    /// A dot product, or a multiply-add of mixed precision.
    fn single(&self, words: &mut Words, mut opcode: Opcode) -> Decoded {
        let is_mixed = opcode.name.contains("_mix");
        if opcode.name.ends_with("iu8") {
            opcode.implied = Some(Implied::Operand(Operand::Constant(self.negates[0].into())));
        } else if !is_mixed && (self.selects, self.negates) != ([0, 7], [0, 0]) {
            return None;
        }
        let mut vector = opcode.apply(words, self.codes, self.to, self.clamp)?;
        // The second selector marks f16 sources, and the second negation is `abs`.
        for (index, source) in vector.sources.iter_mut().enumerate().filter(|_| is_mixed) {
            (source.neg, source.abs) = (bit(self.negates[0], index), bit(self.negates[1], index));
            if bit(self.selects[1], index) {
                source.operand = words.operand(self.codes[index], Type::F16)?;
                source.field = Field::half(bit(self.selects[0], index));
                source.extension = Extension::HalfToSingle;
            }
        }
        if vector.result == Type::F16 {
            (vector.field, vector.rest) = (Field::half(opcode.name.contains("hi")), Rest::Keep);
        }
        Some((opcode.name, Action::Vector(vector)))
    }

    /// The products with 16 rows and 16 columns.
    fn matrix(&self, words: &mut Words, code: usize) -> Decoded {
        use Element::{Bf16, F16, I8, U8};
        let bytes = |index| if bit(self.negates[0], index) { I8 } else { U8 };
        let (name, elements, terms) = match (words.model, code) {
            (Gfx90a, 0x4d) => ("v_mfma_f32_16x16x16f16", [F16; 2], 16),
            (Gfx90a, 0x55) => ("v_mfma_i32_16x16x16i8", [I8; 2], 16),
            (Gfx90a, 0x67) => ("v_mfma_f32_16x16x16bf16_1k", [Bf16; 2], 16),
            (Gfx942, 0x4d) => ("v_mfma_f32_16x16x16_f16", [F16; 2], 16),
            (Gfx942, 0x57) => ("v_mfma_i32_16x16x32_i8", [I8; 2], 32),
            (Gfx942, 0x61) => ("v_mfma_f32_16x16x16_bf16", [Bf16; 2], 16),
            (Gfx1100, 0x40) => ("v_wmma_f32_16x16x16_f16", [F16; 2], 16),
            (Gfx1100, 0x41) => ("v_wmma_f32_16x16x16_bf16", [Bf16; 2], 16),
            (Gfx1100, 0x44) => ("v_wmma_i32_16x16x16_iu8", [bytes(0), bytes(1)], 16),
            _ => return None,
        };
        // On CDNA these bits name accumulation registers, and the others broadcast.
        let (accumulates, modifiers) = match words.model.is_cdna() {
            true => (
                words.second(27, 2) | words.first(15, 1) << 2,
                words.first(8, 7) | self.negates[0],
            ),
            false if elements[0].is_integer() => (0, words.first(15, 1)),
            false => (0, self.negates[0] | self.negates[1]),
        };
        let file = |index| {
            if bit(accumulates, index) {
                FIRST_AGPR
            } else {
                0
            }
        };
        let mut source = |index: usize| match words.operand(self.codes[index], Type::B32)? {
            Operand::Vgpr(first) => Some(Operand::Vgpr(file(index) + first)),
            other => Some(other),
        };
        let (Operand::Vgpr(a), Operand::Vgpr(b), 0) = (source(0)?, source(1)?, modifiers) else {
            return None;
        };
        let matrix = Matrix {
            factors: [(a, elements[0]), (b, elements[1])],
            terms,
            addend: source(2)?,
            to: file(2) + self.to,
        };
        Some((name.to_owned(), Action::Matrix(matrix)))
    }
}

/// Two instructions of VOP1 or VOP2, which RDNA issues at once.
pub fn vopd(words: &mut Words) -> Decoded {
    let to = words.second(24, 8);
    let halves = [
        (words.first(22, 4), words.first(0, 17), to),
        (
            words.first(17, 5),
            words.second(0, 17),
            words.second(17, 7) << 1 | !to & 1,
        ),
    ];
    let [x, y] = halves.map(|(code, sources, to)| {
        let opcode = Opcode::named(&rdna::DUAL.name(code)?)?;
        let third = if opcode.has_literal() {
            LITERAL
        } else {
            VCC.into()
        };
        let codes = [sources & 0x1ff, FIRST_VGPR + (sources >> 9), third];
        Some((opcode.apply(words, codes, to as Vgpr, false)?, opcode.name))
    });
    let ((x, first), (y, second)) = (x?, y?);
    Some((
        format!("{first} :: {second}"),
        Action::Both(Box::new([x, y])),
    ))
}
