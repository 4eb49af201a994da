//! Scalar arithmetic and control flow.

use std::time::Duration;

use super::wave::{State, Wave};
use crate::fault::{QueueError, Result, violation};
use crate::isa::instruction::{Control, EXEC, M0, Operand};
use crate::isa::ops::{ScalarOp, Type};
use crate::isa::{LDS_APERTURE, SCRATCH_APERTURE};

pub fn compute(wave: &mut Wave, op: &ScalarOp, [a, b]: [Operand; 2], to: u8) {
    let value = (op.compute)([wave.scalar(a), wave.scalar(b)], &mut wave.scc);
    store(wave, op.result, to, value);
}

fn store(wave: &mut Wave, kind: Type, to: u8, value: u64) {
    match kind {
        Type::Mask => {}
        Type::B64 | Type::I64 => wave.set_pair(to, value),
        _ => wave.sgprs[usize::from(to)] = value as u32,
    }
}

pub fn save_exec(wave: &mut Wave, op: &ScalarOp, source: Operand, to: u8) {
    let old = wave.pair(EXEC);
    compute(wave, op, [source, Operand::Sgpr(EXEC)], EXEC);
    store(wave, op.result, to, old);
}

pub fn indexed_move(wave: &mut Wave, op: &ScalarOp, source: Operand, to: u8, indexes_source: bool) {
    let indexed = |first: u8| first.wrapping_add(wave.sgprs[usize::from(M0)] as u8);
    let (source, to) = match source {
        Operand::Sgpr(first) if indexes_source => (Operand::Sgpr(indexed(first)), to),
        _ => (source, indexed(to)),
    };
    compute(wave, op, [source; 2], to);
}

pub fn control(wave: &mut Wave, control: &Control) -> Result {
    match *control {
        Control::Nothing => {}
        Control::End => wave.state = State::Ended,
        Control::Barrier => wave.state = State::AtBarrier,
        Control::Sleep => std::thread::sleep(Duration::from_micros(1)),
        Control::Trap => return QueueError::Trap.because("the kernel traps"),
        Control::Interrupt => crate::event::interrupt(wave.sgprs[usize::from(M0)]),
        Control::Branch { offset, when } => {
            if when.is_none_or(|(flag, value)| wave.flag(flag) == value) {
                wave.pc = wave.pc.wrapping_add_signed(offset.into());
            }
        }
        Control::Call { link, target } => {
            let next = wave.pc;
            wave.pc = target.map_or(next, |target| wave.scalar(target));
            if let Some(link) = link {
                wave.set_pair(link, next);
            }
        }
        Control::GetRegister {
            register,
            field,
            to,
        } => {
            wave.sgprs[usize::from(to)] = field.get(match register {
                1 => wave.mode,
                15 => (SCRATCH_APERTURE >> 48 | LDS_APERTURE >> 32) as u32,
                _ => return violation(format!("hardware register {register} is not simulated")),
            });
        }
        Control::SetMode { field, value } => {
            return wave.set_mode(field.set(wave.mode, wave.word(value)));
        }
        Control::IndexVgprs { index, operands } => {
            let index = wave.word(index) as u8;
            wave.vgpr_offsets =
                std::array::from_fn(|bit| if operands >> bit & 1 == 1 { index } else { 0 });
            if operands != 0 {
                let m0 = &mut wave.sgprs[usize::from(M0)];
                *m0 = *m0 & !0xf0ff | operands << 12 | u32::from(index);
            }
        }
        Control::Time { to } => wave.set_pair(to, crate::clock()),
    }
    Ok(())
}
