//! The encodings of vector memory instructions.

use super::{Decoded, Words};
use crate::gfx9::instruction::{
    Action, Address, Control, CrossLane, Field, Memory, Move, Operand, Transfer,
};
use crate::gfx9::ops::{Type, atomic};

/// A plain load or store. Its opcode and name in FLAT and MUBUF, the same in DS, and its size.
/// The names say the rest.
type Plain = (u32, &'static str, u32, &'static str, u8);

const PLAIN: &[Plain] = &[
    (16, "load_ubyte", 58, "read_u8", 1),
    (17, "load_sbyte", 57, "read_i8", 1),
    (18, "load_ushort", 60, "read_u16", 2),
    (19, "load_sshort", 59, "read_i16", 2),
    (20, "load_dword", 54, "read_b32", 4),
    (21, "load_dwordx2", 118, "read_b64", 8),
    (22, "load_dwordx3", 254, "read_b96", 12),
    (23, "load_dwordx4", 255, "read_b128", 16),
    (24, "store_byte", 30, "write_b8", 1),
    (25, "store_byte_d16_hi", 84, "write_b8_d16_hi", 1),
    (26, "store_short", 31, "write_b16", 2),
    (27, "store_short_d16_hi", 85, "write_b16_d16_hi", 2),
    (28, "store_dword", 13, "write_b32", 4),
    (29, "store_dwordx2", 77, "write_b64", 8),
    (30, "store_dwordx3", 222, "write_b96", 12),
    (31, "store_dwordx4", 223, "write_b128", 16),
    (32, "load_ubyte_d16", 86, "read_u8_d16", 1),
    (33, "load_ubyte_d16_hi", 87, "read_u8_d16_hi", 1),
    (34, "load_sbyte_d16", 88, "read_i8_d16", 1),
    (35, "load_sbyte_d16_hi", 89, "read_i8_d16_hi", 1),
    (36, "load_short_d16", 90, "read_u16_d16", 2),
    (37, "load_short_d16_hi", 91, "read_u16_d16_hi", 2),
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

fn plain(&(_, name, _, lds_name, size): &Plain, offset: i32, from: u8, to: u8) -> Transfer {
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

fn memory(name: String, address: Address, transfers: Vec<Transfer>) -> Decoded {
    Some((name, Action::Memory(Memory { address, transfers })))
}

pub fn flat(words: &mut Words) -> Decoded {
    const OFF: u8 = 0x7f;
    let [vgpr, data, sgpr, to] =
        [(0, 8), (8, 8), (16, 7), (24, 8)].map(|(at, width)| words.second(at, width) as u8);
    let signed_offset = Field {
        shift: 0,
        width: 13,
    }
    .get_signed(words.first(0, 13)) as i32;
    let (segment, address, offset) = match (words.first(13, 3), sgpr) {
        (0, _) => ("flat", Address::Flat(vgpr), words.first(0, 12) as i32),
        (2, OFF) => (
            "scratch",
            Address::Private(Operand::Vgpr(vgpr)),
            signed_offset,
        ),
        (2, _) => (
            "scratch",
            Address::Private(Operand::Sgpr(sgpr)),
            signed_offset,
        ),
        (4, OFF) => ("global", Address::Global(vgpr), signed_offset),
        (4, _) => (
            "global",
            Address::Based {
                base: sgpr,
                offset: vgpr,
            },
            signed_offset,
        ),
        _ => return None,
    };
    let code = words.first(18, 7);
    if code < 64 {
        let row = PLAIN.iter().find(|row| row.0 == code)?;
        return memory(
            format!("{segment}_{}", row.1),
            address,
            vec![plain(row, offset, data, to)],
        );
    }
    let &(name, operation, letter) = FLAT_ATOMICS.get(code as usize % 32)?;
    let (size, suffix) = if code < 96 { (4, "") } else { (8, "_x2") };
    let kind = Move::Atomic {
        update: atomic::update(operation, &format!("{letter}{}", 8 * size))?,
        // The expected value follows the new one here, and comes first in LDS.
        operands: if name == "cmpswap" {
            [data.wrapping_add(size / 4), data]
        } else {
            [data; 2]
        },
        to: (words.first(16, 1) == 1).then_some(to),
    };
    memory(
        format!("{segment}_atomic_{name}{suffix}"),
        address,
        vec![Transfer { offset, size, kind }],
    )
}

/// Compilers use these for private memory only.
pub fn mubuf(words: &mut Words) -> Decoded {
    let [vgpr, data] = [0, 8].map(|at| words.second(at, 8) as u8);
    let row = match words.first(18, 7) {
        62 => {
            return Some((
                "buffer_wbinvl1".to_owned(),
                Action::Control(Control::Nothing),
            ));
        }
        63 => {
            return Some((
                "buffer_wbinvl1_vol".to_owned(),
                Action::Control(Control::Nothing),
            ));
        }
        code => PLAIN.iter().find(|row| row.0 == code)?,
    };
    let (indexed, into_lds) = (words.first(13, 1) == 1, words.first(16, 1) == 1);
    if indexed || into_lds {
        return None;
    }
    let wave_offset = words.second(24, 8);
    let address = Address::Buffer {
        descriptor: 4 * words.second(16, 5) as u8,
        wave_offset: words.operand(wave_offset, Type::B32)?,
        offset: if words.first(12, 1) == 1 {
            Operand::Vgpr(vgpr)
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
    let [index, from, more, to] = [0, 8, 16, 24].map(|at| words.second(at, 8) as u8);
    let (code, offset, address) = (words.first(17, 8), words.first(0, 16), Address::Lds(index));
    let is_global_data_share = words.first(16, 1) == 1;
    if is_global_data_share {
        return None;
    }
    if let Some(row) = PLAIN.iter().find(|row| row.2 == code) {
        return memory(
            format!("ds_{}", row.3),
            address,
            vec![plain(row, offset as i32, from, to)],
        );
    }
    if let Some(&(_, name, size, unit)) = PAIRS.iter().find(|row| row.0 == code) {
        let transfers =
            [(0, from, to), (8, more, to.wrapping_add(size / 4))].map(|(at, from, to)| {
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
        return memory(format!("ds_{name}"), address, transfers.into());
    }
    let (name, action) = match code {
        61 => (
            "ds_swizzle_b32",
            CrossLane::Swizzle {
                to,
                from: index,
                pattern: offset,
            },
        ),
        62 => (
            "ds_permute_b32",
            CrossLane::Permute {
                to,
                from,
                index,
                offset,
                gathers: false,
            },
        ),
        63 => (
            "ds_bpermute_b32",
            CrossLane::Permute {
                to,
                from,
                index,
                offset,
                gathers: true,
            },
        ),
        117.. => return None,
        _ => {
            let &(_, name, letter) = LDS_ATOMICS.iter().find(|row| row.0 == code % 32)?;
            let (returns, size) = (code & 32 != 0, if code < 64 { 4 } else { 8 });
            let type_name = format!("{letter}{}", 8 * size);
            let update = atomic::update(name, &type_name)?;
            let kind = Move::Atomic {
                update,
                operands: [from, more],
                to: returns.then_some(to),
            };
            let name = format!("ds_{name}{}_{type_name}", if returns { "_rtn" } else { "" });
            return memory(
                name,
                address,
                vec![Transfer {
                    offset: offset as i32,
                    size,
                    kind,
                }],
            );
        }
    };
    Some((name.to_owned(), Action::CrossLane(action)))
}
