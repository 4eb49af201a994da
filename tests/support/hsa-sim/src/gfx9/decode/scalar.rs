//! The scalar encodings.

use super::{Decoded, Words};
use crate::gfx9::instruction::{Action, Control, Field, Flag, Operand};
use crate::gfx9::ops::scalar::{SOP1, SOP2, SOPC, SOPK, find};
use crate::gfx9::ops::{ScalarOp, Type};

const MODE: u32 = 1;

fn control(name: &str, control: Control) -> Decoded {
    Some((name.to_owned(), Action::Control(control)))
}

fn destination(words: &Words) -> u8 {
    words.first(16, 7) as u8
}

fn binary(words: &mut Words, op: &'static ScalarOp) -> Decoded {
    let sources = [
        words.operand(words.first(0, 8), op.sources[0])?,
        words.operand(words.first(8, 8), op.sources[1])?,
    ];
    Some((
        op.name.to_owned(),
        Action::Scalar {
            op,
            sources,
            to: destination(words),
        },
    ))
}

fn unary(op: &'static ScalarOp, source: Operand, to: u8) -> Decoded {
    Some((
        op.name.to_owned(),
        Action::Scalar {
            op,
            sources: [source, Operand::Sgpr(to)],
            to,
        },
    ))
}

pub fn sop2(words: &mut Words) -> Decoded {
    binary(words, find(SOP2, words.first(23, 7))?)
}

pub fn sopc(words: &mut Words) -> Decoded {
    match words.first(16, 7) {
        17 => {
            let index = words.operand(words.first(0, 8), Type::B32)?;
            control(
                "s_set_gpr_idx_on",
                Control::IndexVgprs {
                    index,
                    operands: words.first(8, 4),
                },
            )
        }
        code => binary(words, find(SOPC, code)?),
    }
}

pub fn sop1(words: &mut Words) -> Decoded {
    let to = destination(words);
    let code = words.first(8, 8);
    let mut source = |kind| words.operand(words.first(0, 8), kind);
    match code {
        28 => control(
            "s_getpc_b64",
            Control::Call {
                link: Some(to),
                target: None,
            },
        ),
        29 => control(
            "s_setpc_b64",
            Control::Call {
                link: None,
                target: Some(source(Type::B64)?),
            },
        ),
        30 => control(
            "s_swappc_b64",
            Control::Call {
                link: Some(to),
                target: Some(source(Type::B64)?),
            },
        ),
        32..=39 => {
            // These are in the order of the 64-bit logical operations.
            let op = find(SOP2, 13 + 2 * (code - 32))?;
            Some((
                op.name.replace("_b64", "_saveexec_b64"),
                Action::SaveExec {
                    op,
                    source: source(Type::B64)?,
                    to,
                },
            ))
        }
        42..=45 => {
            let (op, indexes_source) = (find(SOP1, code % 2)?, code < 44);
            let name = op
                .name
                .replace("mov", if indexes_source { "movrels" } else { "movreld" });
            let source = source(op.sources[0])?;
            Some((
                name,
                Action::IndexedMove {
                    op,
                    source,
                    to,
                    indexes_source,
                },
            ))
        }
        _ => {
            let op = find(SOP1, code)?;
            unary(op, source(op.sources[0])?, to)
        }
    }
}

pub fn sopk(words: &mut Words) -> Decoded {
    let to = destination(words);
    let unsigned = words.first(0, 16);
    let signed = Operand::Constant(unsigned as i16 as u64);
    let (register, shift) = (words.first(0, 6), words.first(6, 5));
    let field = Field {
        shift,
        width: (words.first(11, 5) + 1).min(32 - shift),
    };
    match words.first(23, 5) {
        code @ 2..=13 => {
            let op = find(SOPC, code - 2)?;
            let constant = if op.name.ends_with("i32") {
                signed
            } else {
                Operand::Constant(unsigned.into())
            };
            Some((
                op.name.replace("cmp", "cmpk"),
                Action::Scalar {
                    op,
                    sources: [Operand::Sgpr(to), constant],
                    to,
                },
            ))
        }
        17 => control(
            "s_getreg_b32",
            Control::GetRegister {
                register,
                field,
                to,
            },
        ),
        18 if register == MODE => control(
            "s_setreg_b32",
            Control::SetMode {
                field,
                value: Operand::Sgpr(to),
            },
        ),
        20 if register == MODE => {
            let value = Operand::Constant(words.second(0, 32).into());
            control("s_setreg_imm32_b32", Control::SetMode { field, value })
        }
        code => unary(find(SOPK, code)?, signed, to),
    }
}

pub fn sopp(words: &mut Words) -> Decoded {
    let immediate = words.first(0, 16);
    let branch = |when| Control::Branch {
        offset: 4 * i32::from(immediate as i16),
        when,
    };
    let (name, action) = match words.first(16, 7) {
        0 => ("s_nop", Control::Nothing),
        1 => ("s_endpgm", Control::End),
        2 => ("s_branch", branch(None)),
        4 => ("s_cbranch_scc0", branch(Some((Flag::Scc, false)))),
        5 => ("s_cbranch_scc1", branch(Some((Flag::Scc, true)))),
        6 => ("s_cbranch_vccz", branch(Some((Flag::VccZero, true)))),
        7 => ("s_cbranch_vccnz", branch(Some((Flag::VccZero, false)))),
        8 => ("s_cbranch_execz", branch(Some((Flag::ExecZero, true)))),
        9 => ("s_cbranch_execnz", branch(Some((Flag::ExecZero, false)))),
        10 => ("s_barrier", Control::Barrier),
        12 => ("s_waitcnt", Control::Nothing),
        14 => ("s_sleep", Control::Sleep),
        15 => ("s_setprio", Control::Nothing),
        18 if immediate == 2 => ("s_trap", Control::Trap),
        28 => (
            "s_set_gpr_idx_off",
            Control::IndexVgprs {
                index: Operand::Constant(0),
                operands: 0,
            },
        ),
        _ => return None,
    };
    control(name, action)
}

pub fn smem(words: &mut Words) -> Decoded {
    let to = words.first(6, 7) as u8;
    let immediate = Field {
        shift: 0,
        width: 21,
    }
    .get_signed(words.second(0, 32)) as i32;
    let (offset, more) = match (words.first(17, 1), words.first(14, 1)) {
        (1, 0) => (immediate, Operand::Constant(0)),
        (0, 0) => (0, Operand::Sgpr(words.second(0, 7) as u8)),
        (has_immediate, _) => (
            immediate * has_immediate as i32,
            Operand::Sgpr(words.second(25, 7) as u8),
        ),
    };
    match words.first(18, 8) {
        code @ 0..=4 => {
            let name = if code == 0 {
                "s_load_dword".to_owned()
            } else {
                format!("s_load_dwordx{}", 1 << code)
            };
            Some((
                name,
                Action::ScalarLoad {
                    base: 2 * words.first(0, 6) as u8,
                    offset,
                    more,
                    to,
                    words: 1 << code,
                },
            ))
        }
        32 => control("s_dcache_inv", Control::Nothing),
        33 => control("s_dcache_wb", Control::Nothing),
        36 => control("s_memtime", Control::Time { to }),
        37 => control("s_memrealtime", Control::Time { to }),
        _ => None,
    }
}
