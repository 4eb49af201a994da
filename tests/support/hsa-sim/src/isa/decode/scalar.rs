//! The scalar encodings.

use super::{Decoded, Words, rdna};
use crate::isa::instruction::{Action, Control, Field, Flag, Operand};
use crate::isa::ops::scalar::{SOP1, SOP2, SOPC, SOPK, find, named};
use crate::isa::ops::{ScalarOp, Type};

const MODE: u32 = 1;

fn control(name: &str, control: Control) -> Decoded {
    Some((name.to_owned(), Action::Control(control)))
}

fn destination(words: &Words) -> u8 {
    words.sgpr(words.first(16, 7))
}

fn binary(words: &mut Words, name: String, op: &'static ScalarOp) -> Decoded {
    let sources = [
        words.operand(words.first(0, 8), op.sources[0])?,
        words.operand(words.first(8, 8), op.sources[1])?,
    ];
    let to = destination(words);
    Some((name, Action::Scalar { op, sources, to }))
}

fn unary(op: &'static ScalarOp, source: Operand, to: u8) -> Action {
    let sources = [source, Operand::Sgpr(to)];
    Action::Scalar { op, sources, to }
}

pub fn sop2(words: &mut Words) -> Decoded {
    let code = words.first(23, 7);
    let name = match words.model.is_rdna() {
        true => rdna::SOP2.name(code)?,
        false => find(SOP2, code)?.name.to_owned(),
    };
    let op = named(&rdna::vega_name(&name))?;
    binary(words, name, op)
}

pub fn sopc(words: &mut Words) -> Decoded {
    let op = match (words.model.is_rdna(), words.first(16, 7)) {
        (false, 17) => {
            let index = words.operand(words.first(0, 8), Type::B32)?;
            let operands = words.first(8, 4);
            return control("s_set_gpr_idx_on", Control::IndexVgprs { index, operands });
        }
        (true, code @ 16..) => find(SOPC, code + 2)?,
        (_, code) => find(SOPC, code)?,
    };
    binary(words, op.name.to_owned(), op)
}

fn sop1_name(words: &Words) -> Option<String> {
    let code = words.first(8, 8);
    Some(match code {
        _ if words.model.is_rdna() => rdna::SOP1.name(code)?,
        28..=30 => ["s_getpc_b64", "s_setpc_b64", "s_swappc_b64"][code as usize - 28].to_owned(),
        // These are in the order of the 64-bit logical operations.
        32..=39 => (find(SOP2, 13 + 2 * (code - 32))?.name).replace("_b64", "_saveexec_b64"),
        42..=45 => {
            let indexed = if code < 44 { "movrels" } else { "movreld" };
            find(SOP1, code % 2)?.name.replace("mov", indexed)
        }
        _ => find(SOP1, code)?.name.to_owned(),
    })
}

pub fn sop1(words: &mut Words) -> Decoded {
    let (name, to) = (sop1_name(words)?, destination(words));
    let mut source = |kind| words.operand(words.first(0, 8), kind);
    let call = |link, target| Action::Control(Control::Call { link, target });
    let action = match &*rdna::vega_name(&name) {
        "s_getpc_b64" => call(Some(to), None),
        "s_setpc_b64" => call(None, Some(source(Type::B64)?)),
        "s_swappc_b64" => call(Some(to), Some(source(Type::B64)?)),
        name if name.contains("_saveexec") => {
            let op = named(&name.replace("_saveexec", ""))?;
            let source = source(op.sources[0])?;
            Action::SaveExec { op, source, to }
        }
        name if name.starts_with("s_movrel") => {
            let op = find(SOP1, name.ends_with("64").into())?;
            Action::IndexedMove {
                op,
                source: source(op.sources[0])?,
                to,
                indexes_source: name.starts_with("s_movrels"),
            }
        }
        name => {
            let op = named(name)?;
            unary(op, source(op.sources[0])?, to)
        }
    };
    Some((name, action))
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
    let code = match (words.model.is_rdna(), words.first(23, 5)) {
        (false, code) | (true, code @ (0 | 17 | 18)) => code,
        (true, code @ 2..=16) => code - 1,
        (true, 19) => 20,
        (true, 24) => return control("s_waitcnt_vscnt", Control::Nothing),
        (true, _) => return None,
    };
    match code {
        2..=13 => {
            let op = find(SOPC, code - 2)?;
            let constant = if op.name.ends_with("i32") {
                signed
            } else {
                Operand::Constant(unsigned.into())
            };
            let sources = [Operand::Sgpr(to), constant];
            Some((
                op.name.replace("cmp", "cmpk"),
                Action::Scalar { op, sources, to },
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
        18 if register == MODE => {
            let value = Operand::Sgpr(to);
            control("s_setreg_b32", Control::SetMode { field, value })
        }
        20 if register == MODE => {
            let value = Operand::Constant(words.extra(0, 32).into());
            control("s_setreg_imm32_b32", Control::SetMode { field, value })
        }
        _ => find(SOPK, code).map(|op| (op.name.to_owned(), unary(op, signed, to))),
    }
}

pub fn sopp(words: &mut Words) -> Decoded {
    /// The messages that raise an interrupt, and that give up a wave's VGPRs ahead of its end.
    const INTERRUPT: u32 = 1;
    const FREE_VGPRS: u32 = 3;
    const RDNA: bool = true;
    const VEGA: bool = false;

    let immediate = words.first(0, 16);
    let branch = |when| Control::Branch {
        offset: 4 * i32::from(immediate as i16),
        when,
    };
    let set_mode = |shift| Control::SetMode {
        field: Field { shift, width: 4 },
        value: Operand::Constant(immediate.into()),
    };
    let (name, action) = match (words.model.is_rdna(), words.first(16, 7)) {
        (_, 0) => ("s_nop", Control::Nothing),
        (VEGA, 1) | (RDNA, 48) => ("s_endpgm", Control::End),
        (VEGA, 2) | (RDNA, 32) => ("s_branch", branch(None)),
        (VEGA, 4) | (RDNA, 33) => ("s_cbranch_scc0", branch(Some((Flag::Scc, false)))),
        (VEGA, 5) | (RDNA, 34) => ("s_cbranch_scc1", branch(Some((Flag::Scc, true)))),
        (VEGA, 6) | (RDNA, 35) => ("s_cbranch_vccz", branch(Some((Flag::VccZero, true)))),
        (VEGA, 7) | (RDNA, 36) => ("s_cbranch_vccnz", branch(Some((Flag::VccZero, false)))),
        (VEGA, 8) | (RDNA, 37) => ("s_cbranch_execz", branch(Some((Flag::ExecZero, true)))),
        (VEGA, 9) | (RDNA, 38) => ("s_cbranch_execnz", branch(Some((Flag::ExecZero, false)))),
        (VEGA, 10) | (RDNA, 61) => ("s_barrier", Control::Barrier),
        (VEGA, 12) | (RDNA, 9) => ("s_waitcnt", Control::Nothing),
        (VEGA, 14) | (RDNA, 3) => ("s_sleep", Control::Sleep),
        (VEGA, 15) | (RDNA, 53) => ("s_setprio", Control::Nothing),
        (VEGA, 16) | (RDNA, 54) if immediate == INTERRUPT => ("s_sendmsg", Control::Interrupt),
        (RDNA, 54) if immediate == FREE_VGPRS => ("s_sendmsg", Control::Nothing),
        (VEGA, 18) | (RDNA, 16) if immediate == 2 => ("s_trap", Control::Trap),
        (VEGA, 28) => (
            "s_set_gpr_idx_off",
            Control::IndexVgprs {
                index: Operand::Constant(0),
                operands: 0,
            },
        ),
        (RDNA, 4) => ("s_set_inst_prefetch_distance", Control::Nothing),
        (RDNA, 5) => ("s_clause", Control::Nothing),
        (RDNA, 7) => ("s_delay_alu", Control::Nothing),
        (RDNA, 8) => ("s_waitcnt_depctr", Control::Nothing),
        (RDNA, 17) => ("s_round_mode", set_mode(0)),
        (RDNA, 18) => ("s_denorm_mode", set_mode(4)),
        _ => return None,
    };
    control(name, action)
}

pub fn smem(words: &mut Words) -> Decoded {
    let (to, is_rdna) = (words.sgpr(words.first(6, 7)), words.model.is_rdna());
    let immediate = Field {
        shift: 0,
        width: 21,
    }
    .get_signed(words.second(0, 32)) as i32;
    let (offset, more) = match (words.first(17, 1), words.first(14, 1)) {
        _ if is_rdna => (immediate, words.operand(words.second(25, 7), Type::B32)?),
        (1, 0) => (immediate, Operand::Constant(0)),
        (0, 0) => (0, Operand::Sgpr(words.second(0, 7) as u8)),
        (has_immediate, _) => (
            immediate * has_immediate as i32,
            Operand::Sgpr(words.second(25, 7) as u8),
        ),
    };
    match (is_rdna, words.first(18, 8)) {
        (_, code @ 0..=4) => {
            let name = match code {
                _ if is_rdna => format!("s_load_b{}", 32 << code),
                0 => "s_load_dword".to_owned(),
                _ => format!("s_load_dwordx{}", 1 << code),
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
        (false, 32) | (true, 33) => control("s_dcache_inv", Control::Nothing),
        (false, 33) => control("s_dcache_wb", Control::Nothing),
        (false, 36) => control("s_memtime", Control::Time { to }),
        (false, 37) => control("s_memrealtime", Control::Time { to }),
        _ => None,
    }
}
