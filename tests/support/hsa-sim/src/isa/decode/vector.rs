//! The vector encodings that compute one result.

use super::opcode::Opcode;
use super::{Decoded, FIRST_VGPR, LITERAL, Words, modifiers};
use crate::isa::instruction::{Action, Control, CrossLane, FIRST_AGPR, Operand, VCC, Vector, Vgpr};
use crate::isa::ops::Type;

const SDWA: u32 = 249;
/// On Vega, a 16-bit operand is either half of a register from this opcode on.
const FIRST_WITH_HALVES: u32 = 0x1f1;

/// The 32-bit encodings, which a literal or a word of SDWA or DPP modifiers may follow.
fn short(words: &mut Words, code: u32) -> Decoded {
    let (opcode, to) = (Opcode::new(words.model, code)?, words.first(17, 8) as Vgpr);
    let (first, second) = (words.first(0, 9), words.first(9, 8));
    let third = if opcode.has_literal() {
        LITERAL
    } else {
        VCC.into()
    };
    if first == SDWA && !words.model.is_rdna() {
        let [first, second] = [(words.extra(0, 8), 23), (second, 31)]
            .map(|(code, is_scalar)| code + FIRST_VGPR * (1 - words.extra(is_scalar, 1)));
        let clamp = opcode.op.result != Type::Mask && words.extra(13, 1) == 1;
        let vector = opcode.apply(words, [first, second, third], to, clamp)?;
        return Some((
            opcode.name + "_sdwa",
            Action::Vector(modifiers::sdwa(words, vector)?),
        ));
    }
    let (first, dpp) = modifiers::dpp(words, first)?;
    let mut vector = opcode.apply(words, [first, FIRST_VGPR + second, third], to, false)?;
    if words.model.is_rdna() {
        let highs = take_top_bits(&mut vector);
        opcode.choose_halves(&mut vector, highs);
    }
    if words.first(0, 9) == modifiers::DPP {
        for (source, at) in vector.sources.iter_mut().zip([20, 22]) {
            (source.neg, source.abs) = (words.extra(at, 1) == 1, words.extra(at + 1, 1) == 1);
        }
    }
    let suffix = if dpp.is_some() { "_dpp" } else { "" };
    Some((
        opcode.name + suffix,
        Action::Vector(Vector { dpp, ..vector }),
    ))
}

/// In RDNA's short encodings, the top bit of a 16-bit operand's register number picks the half.
fn take_top_bits(vector: &mut Vector) -> u32 {
    let take = |number: &mut Vgpr| u32::from(std::mem::replace(number, *number & 127) >> 7);
    let mut highs = 0;
    for (index, source) in vector.sources.iter_mut().enumerate() {
        if let (Operand::Vgpr(number), 16) = (&mut source.operand, source.kind.bits()) {
            highs |= take(number) << index;
        }
    }
    if vector.result.bits() == 16 {
        highs |= take(&mut vector.to) << 3;
    }
    highs
}

fn cross_lane(name: &str, action: CrossLane) -> Decoded {
    Some((name.to_owned(), Action::CrossLane(action)))
}

/// A copy of a register, which may be one of CDNA's accumulation registers.
pub fn register_move(words: &mut Words, name: &str, to: Vgpr, from: Operand) -> Decoded {
    let mut vector = Opcode::named("v_mov_b32")?.apply(words, [0; 3], to, false)?;
    vector.sources[0].operand = from;
    Some((name.to_owned(), Action::Vector(vector)))
}

pub fn vopc(words: &mut Words) -> Decoded {
    let (name, action) = short(words, words.first(17, 8))?;
    // LLVM gives a comparison no suffix for DPP.
    Some((name.replace("_dpp", ""), action))
}

pub fn vop2(words: &mut Words) -> Decoded {
    short(words, 0x100 + words.first(25, 6))
}

pub fn vop1(words: &mut Words) -> Decoded {
    let (to, from) = (words.first(17, 8) as Vgpr, words.first(0, 8) as Vgpr);
    let from_vgpr = words.first(0, 9) >= FIRST_VGPR;
    match (words.model.is_rdna(), words.first(9, 8)) {
        (_, 0) => Some(("v_nop".to_owned(), Action::Control(Control::Nothing))),
        (_, 2) if from_vgpr && to < 128 => {
            let (to, lane) = (words.sgpr(to.into()), None);
            cross_lane("v_readfirstlane_b32", CrossLane::Read { to, from, lane })
        }
        (false, 0x51) | (true, 0x65) if from_vgpr => {
            cross_lane("v_swap_b32", CrossLane::Swap(to, from))
        }
        (true, 0x66) if from_vgpr => cross_lane("v_swap_b16", CrossLane::SwapHalves(to, from)),
        (false, 0x52) if from_vgpr && words.model.is_cdna() => {
            let from = Operand::Vgpr(FIRST_AGPR + from);
            register_move(words, "v_accvgpr_mov_b32", FIRST_AGPR + to, from)
        }
        (true, code @ (0x42 | 0x43)) => {
            let name = ["v_movreld_b32", "v_movrels_b32"][code as usize - 0x42];
            let (from, indexes_source) =
                (words.operand(words.first(0, 9), Type::B32)?, code == 0x43);
            cross_lane(
                name,
                CrossLane::Indexed {
                    to,
                    from,
                    indexes_source,
                },
            )
        }
        (false, code @ ..0x80) => short(words, 0x140 + code),
        (true, code @ ..0x80) => short(words, 0x180 + code),
        _ => None,
    }
}

/// The instructions in VOP3 that reach other lanes.
fn long_cross_lane(words: &mut Words, code: u32) -> Decoded {
    let (to, codes) = (words.first(0, 8), words.long_sources());
    let (from, sgpr, options) = (codes[0] as u8 as Vgpr, words.sgpr(to), words.first(11, 2));
    let (is_rdna, from_vgpr) = (words.model.is_rdna(), codes[0] >= FIRST_VGPR);
    let mut scalar = |index: usize| words.operand(codes[index], Type::B32);
    match (is_rdna, code) {
        (false, 0x289) | (true, 0x360) if from_vgpr && to < 128 => {
            let (to, lane) = (sgpr, Some(scalar(1)?));
            cross_lane("v_readlane_b32", CrossLane::Read { to, from, lane })
        }
        (false, 0x28a) | (true, 0x361) => {
            let (to, value, lane) = (to as Vgpr, scalar(0)?, scalar(1)?);
            cross_lane("v_writelane_b32", CrossLane::Write { to, value, lane })
        }
        (true, 0x25b | 0x25c) if from_vgpr => cross_lane(
            ["v_permlane16_b32", "v_permlanex16_b32"][code as usize - 0x25b],
            CrossLane::Rows {
                to: to as Vgpr,
                from,
                selectors: [scalar(1)?, scalar(2)?],
                crosses: code == 0x25c,
                reads_inactive: options & 1 != 0,
                zero_fill: options & 2 != 0,
            },
        ),
        _ => None,
    }
}

pub fn vop3(words: &mut Words) -> Decoded {
    let (code, to) = (words.first(16, 10), words.first(0, 8));
    let Some(opcode) = Opcode::new(words.model, code) else {
        return long_cross_lane(words, code);
    };
    if opcode.has_literal() {
        return None;
    }
    let [first, second, third] = words.long_sources();
    let (first, dpp) = modifiers::dpp(words, first)?;
    let clamp = words.first(15, 1) == 1;
    let mut vector = opcode.apply(words, [first, second, third], to as Vgpr, clamp)?;
    // An instruction with a value and flags keeps the flags' register where the others have
    // their `abs` and half-selection bits.
    let (flags, abs, highs) = match (opcode.op.result, opcode.op.has_flags) {
        (Type::Mask, _) | (_, false) => (to & 127, words.first(8, 3), words.first(11, 4)),
        (_, true) => (words.first(8, 7), 0, 0),
    };
    vector.flags_to = vector.flags_to.map(|_| words.sgpr(flags));
    for (index, source) in vector.sources.iter_mut().enumerate() {
        source.abs = abs >> index & 1 == 1;
        source.neg = words.second(29, 3) >> index & 1 == 1;
    }
    if code >= FIRST_WITH_HALVES || words.model.is_rdna() {
        opcode.choose_halves(&mut vector, highs);
    }
    vector.scale = modifiers::scale(words.second(27, 2));
    let suffix = if dpp.is_some() { "_e64_dpp" } else { "" };
    Some((
        opcode.name + suffix,
        Action::Vector(Vector { dpp, ..vector }),
    ))
}
