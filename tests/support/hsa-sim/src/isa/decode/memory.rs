//! The encodings of vector memory instructions.

use super::{Decoded, NULL, Words};
use crate::isa::Model;
use crate::isa::instruction::{
    Action, Address, Control, CrossLane, FIRST_AGPR, Field, Memory, Move, Operand, Transfer, Vgpr,
};
use crate::isa::ops::{Type, atomic};

/// A plain load or store: its opcodes in FLAT and MUBUF on Vega and on RDNA, the same in DS, and its size.
/// The names, which are Vega's, say the rest.
type Plain = ([u32; 2], &'static str, [u32; 2], &'static str, u8);

const PLAIN: &[Plain] = &[
    ([16, 16], "load_ubyte", [58, 58], "read_u8", 1),
    ([17, 17], "load_sbyte", [57, 57], "read_i8", 1),
    ([18, 18], "load_ushort", [60, 60], "read_u16", 2),
    ([19, 19], "load_sshort", [59, 59], "read_i16", 2),
    ([20, 20], "load_dword", [54, 54], "read_b32", 4),
    ([21, 21], "load_dwordx2", [118, 118], "read_b64", 8),
    ([22, 22], "load_dwordx3", [254, 254], "read_b96", 12),
    ([23, 23], "load_dwordx4", [255, 255], "read_b128", 16),
    ([24, 24], "store_byte", [30, 30], "write_b8", 1),
    (
        [25, 36],
        "store_byte_d16_hi",
        [84, 160],
        "write_b8_d16_hi",
        1,
    ),
    ([26, 25], "store_short", [31, 31], "write_b16", 2),
    (
        [27, 37],
        "store_short_d16_hi",
        [85, 161],
        "write_b16_d16_hi",
        2,
    ),
    ([28, 26], "store_dword", [13, 13], "write_b32", 4),
    ([29, 27], "store_dwordx2", [77, 77], "write_b64", 8),
    ([30, 28], "store_dwordx3", [222, 222], "write_b96", 12),
    ([31, 29], "store_dwordx4", [223, 223], "write_b128", 16),
    ([32, 30], "load_ubyte_d16", [86, 162], "read_u8_d16", 1),
    (
        [33, 33],
        "load_ubyte_d16_hi",
        [87, 163],
        "read_u8_d16_hi",
        1,
    ),
    ([34, 31], "load_sbyte_d16", [88, 164], "read_i8_d16", 1),
    (
        [35, 34],
        "load_sbyte_d16_hi",
        [89, 165],
        "read_i8_d16_hi",
        1,
    ),
    ([36, 32], "load_short_d16", [90, 166], "read_u16_d16", 2),
    (
        [37, 35],
        "load_short_d16_hi",
        [91, 167],
        "read_u16_d16_hi",
        2,
    ),
];

/// The FLAT atomics in order: their names, and the LDS operation and type letter that do the same.
const FLAT_ATOMICS: &[(&str, &str, char)] = &[
    ("swap", "wrxchg", 'b'),
    ("cmpswap", "cmpst", 'b'),
    ("add", "add", 'u'),
    ("sub", "sub", 'u'),
    ("smin", "min", 'i'),
    ("umin", "min", 'u'),
    ("smax", "max", 'i'),
    ("umax", "max", 'u'),
    ("and", "and", 'b'),
    ("or", "or", 'b'),
    ("xor", "xor", 'b'),
    ("inc", "inc", 'u'),
    ("dec", "dec", 'u'),
];

/// The LDS atomics, by the low five bits of their opcodes.
const LDS_ATOMICS: &[(u32, &str, char)] = &[
    (0, "add", 'u'),
    (1, "sub", 'u'),
    (2, "rsub", 'u'),
    (3, "inc", 'u'),
    (4, "dec", 'u'),
    (5, "min", 'i'),
    (6, "max", 'i'),
    (7, "min", 'u'),
    (8, "max", 'u'),
    (9, "and", 'b'),
    (10, "or", 'b'),
    (11, "xor", 'b'),
    (12, "mskor", 'b'),
    (13, "wrxchg", 'b'),
    (16, "cmpst", 'b'),
    (18, "min", 'f'),
    (19, "max", 'f'),
    (21, "add", 'f'),
];

/// LDS instructions with two addresses: opcode, name, size, and the unit of their offsets.
const PAIRS: &[(u32, &str, u8, i32)] = &[
    (14, "write2_b32", 4, 4),
    (15, "write2st64_b32", 4, 256),
    (55, "read2_b32", 4, 4),
    (56, "read2st64_b32", 4, 256),
    (78, "write2_b64", 8, 8),
    (79, "write2st64_b64", 8, 512),
    (119, "read2_b64", 8, 8),
    (120, "read2st64_b64", 8, 512),
];

fn plain(&(_, name, _, lds_name, size): &Plain, offset: i32, from: Vgpr, to: Vgpr) -> Transfer {
    let field = if name.contains("d16") {
        Field::half(name.ends_with("hi"))
    } else {
        Field::WHOLE
    };
    let kind = if name.starts_with("load") {
        Move::Load {
            to,
            field,
            signed: lds_name.starts_with("read_i"),
        }
    } else {
        Move::Store {
            from,
            shift: field.shift,
        }
    };
    Transfer { offset, size, kind }
}

/// What this processor calls the LDS instruction that Vega calls `name`.
fn lds_name(words: &Words, name: &str) -> String {
    let renamed = [
        ("read", "load"),
        ("write", "store"),
        ("2st64_", "2_stride64_"),
        ("d2_", "d_2addr_"),
        ("e2_", "e_2addr_"),
        ("wrxchg", "storexchg"),
        ("cmpst", "cmpstore"),
    ];
    let renamed = renamed.into_iter().filter(|_| words.model.is_rdna());
    renamed.fold(format!("ds_{name}"), |name, (old, new)| {
        name.replace(old, new)
    })
}

/// RDNA's name for a plain access in FLAT, which follows that in DS.
fn rdna_name(words: &Words, row: &Plain) -> Option<String> {
    let name = lds_name(words, row.3);
    Some(match name.split('_').collect::<Vec<_>>()[1..] {
        [verb, kind] => format!("{verb}_{kind}"),
        [verb, kind, ref half @ ..] => {
            format!("{verb}_{}_{}", half.join("_"), kind.replace("u16", "b16"))
        }
        _ => return None,
    })
}

fn memory(name: String, address: Address, transfers: Vec<Transfer>) -> Decoded {
    Some((name, Action::Memory(Memory { address, transfers })))
}

/// The registers that these bits of the second word name. On CDNA, `accumulates` moves them to the other file.
fn data_registers<const N: usize>(words: &Words, at: [u32; N], accumulates: u32) -> [Vgpr; N] {
    let is_agpr = words.model.is_cdna() && accumulates == 1;
    at.map(|at| words.second(at, 8) as Vgpr + if is_agpr { FIRST_AGPR } else { 0 })
}

/// The segment's name, the address and the offset.
fn flat_address(words: &Words) -> Option<(&'static str, Address, i32)> {
    let (vgpr, sgpr) = (words.second(0, 8) as Vgpr, words.second(16, 7));
    let (segment, is_off) = match words.model.is_rdna() {
        true => (words.first(16, 2), sgpr == NULL),
        false => (words.first(14, 2), sgpr == 0x7f),
    };
    let has_vgpr = match words.model {
        Model::Gfx942 => words.first(13, 1) == 1,
        Model::Gfx1100 => words.second(23, 1) == 1,
        // This bit sends the data to LDS.
        _ if words.first(13, 1) == 1 => return None,
        _ => is_off,
    };
    let field = Field {
        shift: 0,
        width: 13,
    };
    let offset = field.get_signed(words.first(0, 13)) as i32;
    let base = words.sgpr(sgpr);
    Some(match segment {
        0 => ("flat", Address::Flat(vgpr), words.first(0, 12) as i32),
        1 => {
            let parts = [
                (!is_off, Operand::Sgpr(base)),
                (has_vgpr, Operand::Vgpr(vgpr)),
            ];
            let parts =
                parts.map(|(counts, part)| if counts { part } else { Operand::Constant(0) });
            ("scratch", Address::Private(parts), offset)
        }
        2 if is_off => ("global", Address::Global(vgpr), offset),
        2 => ("global", Address::Based { base, offset: vgpr }, offset),
        _ => return None,
    })
}

/// The name of a FLAT atomic, and the operation, type letter and size that LDS would give it.
fn flat_atomic(words: &Words, code: u32) -> Option<(String, &'static str, char, u8)> {
    let float =
        |operation, size: u8| Some((format!("{operation}_f{}", 8 * size), operation, 'f', size));
    let (index, size) = match (words.model.is_rdna(), code) {
        (false, 77) if words.model.is_cdna() => return float("add", 4),
        (false, 79..=81) if words.model.is_cdna() => {
            return float(["add", "min", "max"][code as usize - 79], 8);
        }
        (false, 64..96) => (code - 64, 4),
        (false, 96..) => (code - 96, 8),
        (true, 51..=54) => (code - 51, 4),
        (true, 56..=64) => (code - 52, 4),
        (true, 65..=77) => (code - 65, 8),
        (true, 81 | 82) => return float(["min", "max"][code as usize - 81], 4),
        (true, 86) => return float("add", 4),
        _ => return None,
    };
    let &(name, operation, letter) = FLAT_ATOMICS.get(index as usize)?;
    let name = match (words.model.is_rdna(), size) {
        (true, _) if name.ends_with("swap") => format!("{name}_b{}", 8 * size),
        (true, _) => format!("{operation}_{letter}{}", 8 * size),
        (false, 4) => name.to_owned(),
        (false, _) => format!("{name}_x2"),
    };
    Some((name, operation, letter, size))
}

pub fn flat(words: &mut Words) -> Decoded {
    let (segment, address, offset) = flat_address(words)?;
    let [data, to] = data_registers(words, [8, 24], words.second(23, 1));
    let (code, is_rdna) = (words.first(18, 7), words.model.is_rdna());
    if let Some(row) = PLAIN.iter().find(|row| row.0[usize::from(is_rdna)] == code) {
        let name = if is_rdna {
            rdna_name(words, row)?
        } else {
            row.1.to_owned()
        };
        return memory(
            format!("{segment}_{name}"),
            address,
            vec![plain(row, offset, data, to)],
        );
    }
    let (name, operation, letter, size) = flat_atomic(words, code)?;
    let kind = Move::Atomic {
        update: atomic::update(operation, &format!("{letter}{}", 8 * size))?,
        // The expected value follows the new one here, and comes first in Vega's LDS.
        operands: if operation == "cmpst" {
            [data + Vgpr::from(size / 4), data]
        } else {
            [data; 2]
        },
        to: (words.first(if is_rdna { 14 } else { 16 }, 1) == 1).then_some(to),
    };
    memory(
        format!("{segment}_atomic_{name}"),
        address,
        vec![Transfer { offset, size, kind }],
    )
}

/// Compilers use these for private memory and for caches only.
pub fn mubuf(words: &mut Words) -> Decoded {
    let cache = |name: &str| Some((format!("buffer_{name}"), Action::Control(Control::Nothing)));
    let row = match (words.model, words.first(18, 8)) {
        (Model::Gfx1100, 43) => return cache("gl0_inv"),
        (Model::Gfx1100, 44) => return cache("gl1_inv"),
        (Model::Gfx1100, _) => return None,
        (Model::Gfx90a | Model::Gfx942, 40) => return cache("wbl2"),
        (Model::Gfx90a, 41) => return cache("invl2"),
        (Model::Gfx942, 41) => return cache("inv"),
        (_, 62) => return cache("wbinvl1"),
        (_, 63) => return cache("wbinvl1_vol"),
        (_, code) => PLAIN.iter().find(|row| row.0[0] == code)?,
    };
    let (indexed, into_lds) = (words.first(13, 1) == 1, words.first(16, 1) == 1);
    if indexed || into_lds {
        return None;
    }
    let [data] = data_registers(words, [8], words.second(23, 1));
    let address = Address::Buffer {
        descriptor: 4 * words.second(16, 5) as u8,
        wave_offset: words.operand(words.second(24, 8), Type::B32)?,
        offset: if words.first(12, 1) == 1 {
            Operand::Vgpr(words.second(0, 8) as Vgpr)
        } else {
            Operand::Constant(0)
        },
    };
    memory(
        format!("buffer_{}", row.1),
        address,
        vec![plain(row, words.first(0, 12) as i32, data, data)],
    )
}

pub fn ds(words: &mut Words) -> Decoded {
    let (index, is_rdna) = (words.second(0, 8) as Vgpr, words.model.is_rdna());
    let [from, more, to] = data_registers(words, [8, 16, 24], words.first(25, 1));
    let code = words.first(17 + u32::from(is_rdna), 8);
    let (offset, address) = (words.first(0, 16), Address::Lds(index));
    let is_global_data_share = words.first(16 + u32::from(is_rdna), 1) == 1;
    if is_global_data_share {
        return None;
    }
    let access = |name: &str, transfers| memory(lds_name(words, name), address, transfers);
    if let Some(row) = PLAIN.iter().find(|row| row.2[usize::from(is_rdna)] == code) {
        return access(row.3, vec![plain(row, offset as i32, from, to)]);
    }
    if let Some(&(_, name, size, unit)) = PAIRS.iter().find(|row| row.0 == code) {
        let transfers =
            [(0, from, to), (8, more, to + Vgpr::from(size / 4))].map(|(at, from, to)| {
                let load = Move::Load {
                    to,
                    field: Field::WHOLE,
                    signed: false,
                };
                let kind = if name.starts_with("read") {
                    load
                } else {
                    Move::Store { from, shift: 0 }
                };
                Transfer {
                    offset: unit * words.first(at, 8) as i32,
                    size,
                    kind,
                }
            });
        return access(name, transfers.into());
    }
    let permute = |gathers| CrossLane::Permute {
        to,
        from,
        index,
        offset,
        gathers,
    };
    let (name, action) = match (is_rdna, code) {
        (false, 61) | (true, 53) => {
            let (from, pattern) = (index, offset);
            ("ds_swizzle_b32", CrossLane::Swizzle { to, from, pattern })
        }
        (false, 62) | (true, 178) => ("ds_permute_b32", permute(false)),
        (false, 63) | (true, 179) => ("ds_bpermute_b32", permute(true)),
        _ => {
            // The sums of floats have strayed from the pattern.
            let code = match (is_rdna, code) {
                (true, 121) => 53,
                (false, 92 | 124) if words.model.is_cdna() => code - 7,
                (_, 85 | 117..) => return None,
                _ => code,
            };
            let &(_, name, letter) = LDS_ATOMICS.iter().find(|row| row.0 == code % 32)?;
            let (returns, size) = (code & 32 != 0, if code < 64 { 4 } else { 8 });
            let type_name = format!("{letter}{}", 8 * size);
            let kind = Move::Atomic {
                update: atomic::update(name, &type_name)?,
                operands: if is_rdna && name == "cmpst" {
                    [more, from]
                } else {
                    [from, more]
                },
                to: returns.then_some(to),
            };
            let name = format!("{name}{}_{type_name}", if returns { "_rtn" } else { "" });
            let offset = offset as i32;
            return access(&name, vec![Transfer { offset, size, kind }]);
        }
    };
    Some((name.to_owned(), Action::CrossLane(action)))
}
