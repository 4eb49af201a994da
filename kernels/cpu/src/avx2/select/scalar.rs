//! Arithmetic on scalar integers.

use kernarg_compiler::lanes::{MAX_LANES, Reg};
use kernarg_compiler::{Binary, Compare, Type};

use super::Selector;
use crate::avx2::machine::{Alu, Condition, Machine, Register, Shift, Width};

impl Shift {
    pub(super) fn of(op: Binary, ty: Type) -> Self {
        match op {
            Binary::Shl => Self::Left,
            _ if ty.is_signed() => Self::SignedRight,
            _ => Self::Right,
        }
    }
}

impl Selector<'_> {
    pub(super) fn on_integers(&mut self, op: Binary, ty: Type, a: Reg, b: Reg) -> Reg {
        let (width, is_signed) = (Width::of(ty), ty.is_signed());
        let op = match op {
            Binary::Add => Machine::Alu(Alu::Add, width),
            Binary::Sub => Machine::Alu(Alu::Sub, width),
            Binary::And => Machine::Alu(Alu::And, width),
            Binary::Or => Machine::Alu(Alu::Or, width),
            Binary::Xor => Machine::Alu(Alu::Xor, width),
            Binary::Mul => Machine::Multiply(width),
            Binary::Div => Machine::Divide(width),
            Binary::Shl | Binary::Shr => Machine::Shift(Shift::of(op, ty), width),
            Binary::Min => return self.choose(Compare::Lt, ty, [a, b, a, b]),
            Binary::Max => return self.choose(Compare::Lt, ty, [a, b, b, a]),
            Binary::MulHigh if width == Width::W64 => Machine::MultiplyHigh { is_signed },
            Binary::MulHigh => {
                let wide = [a, b].map(|x| self.widened(is_signed, x));
                let product = self.integer(Machine::Multiply(Width::W64), &wide);
                return self.integer_with(Machine::Shift(Shift::Right, Width::W64), product, 32);
            }
            _ => unreachable!("the lowering spells out {op:?}"),
        };
        self.integer(op, &[a, b])
    }

    /// An integer of 32 bits as one of 64.
    pub(super) fn widened(&mut self, is_signed: bool, a: Reg) -> Reg {
        match is_signed {
            true => self.integer(Machine::Extend { is_signed }, &[a]),
            false => a,
        }
    }

    /// The third of `args` if the first two compare so, and otherwise the fourth.
    pub(super) fn choose(&mut self, compare: Compare, ty: Type, mut args: [Reg; 4]) -> Reg {
        let condition = self.condition(compare, ty, &mut args);
        self.integer(Machine::Choose(condition), &args)
    }

    /// How to compare the first two of `args`, of which this puts a constant second.
    pub(super) fn condition(&self, compare: Compare, ty: Type, args: &mut [Reg]) -> Condition {
        let Register::Immediate(_) = self.out.registers[args[0].0 as usize] else {
            return Condition::new(compare, ty);
        };
        args.swap(0, 1);
        let mirrored = match compare {
            Compare::Lt => Compare::Gt,
            Compare::Le => Compare::Ge,
            Compare::Gt => Compare::Lt,
            Compare::Ge => Compare::Le,
            Compare::Eq | Compare::Ne => compare,
        };
        Condition::new(mirrored, ty)
    }

    pub(super) fn first_lanes(&mut self, count: Reg) -> Reg {
        let (count, most) = (self.scalar(count), self.immediate(MAX_LANES.into()));
        let count = self.choose(Compare::Lt, Type::U64, [count, most, count, most]);
        self.integer(Machine::LowBits, &[count])
    }
}
