//! The rules that the IR keeps between any two passes: scopes, types and the forms of addresses.

use std::mem::replace;

use crate::ir::{Address, Op, Reduction, Report, Space, Stmt};
use crate::{Atomic, Binary, Compare, Kernel, Type, Unary, Value};

/// Names the first statement that breaks a rule.
pub(crate) fn verify(kernel: &Kernel) -> Result<(), String> {
    let mut verifier = Verifier {
        kernel,
        visible: kernel.values.iter().map(|(_, op)| op.is_global()).collect(),
        labels: vec![Block::Unseen; kernel.labels],
    };
    verifier.body(&kernel.body)
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Unseen,
    Open,
    Ended,
}

struct Verifier<'a> {
    kernel: &'a Kernel,
    visible: Vec<bool>,
    labels: Vec<Block>,
}

impl Verifier<'_> {
    fn body(&mut self, body: &[Stmt]) -> Result<(), String> {
        for stmt in body {
            self.statement(stmt)?;
        }
        for value in body.iter().flat_map(Stmt::results) {
            self.visible[value.0] = false;
        }
        Ok(())
    }

    fn statement(&mut self, stmt: &Stmt) -> Result<(), String> {
        let kernel = self.kernel;
        let require = |holds: bool, otherwise: &str| match holds {
            true => Ok(()),
            false => Err(format!("`{}` {otherwise}", kernel.head(stmt))),
        };
        let operands = stmt.operands(kernel);
        require(
            operands.iter().all(|value| self.visible[value.0]),
            "uses a value outside its scope",
        )?;
        require(self.is_well_typed(stmt), "has the wrong types")?;
        let is_well_formed = stmt.addresses().all(|it| self.is_well_formed(it));
        require(is_well_formed, "has a malformed address")?;
        if let Some(address) = stmt.address() {
            let read_only = kernel.space(address.memory).is_read_only();
            require(
                !read_only || matches!(stmt, Stmt::Load { .. }),
                "writes read-only memory",
            )?;
        }
        if let Stmt::Break(label) = *stmt {
            require(self.labels[label.0] == Block::Open, "is outside its block")?;
        } else if let Stmt::Block(label, _) = *stmt {
            let before = replace(&mut self.labels[label.0], Block::Open);
            require(before == Block::Unseen, "repeats a label")?;
        } else if let Stmt::For { turn, .. } = *stmt {
            require(self.define(stmt, turn), "defines a value twice")?;
        }
        stmt.bodies().try_for_each(|body| self.body(body))?;
        if let Stmt::Block(label, _) = *stmt {
            self.labels[label.0] = Block::Ended;
        } else if let Stmt::For { turn, .. } = *stmt {
            self.visible[turn.0] = false;
        }
        let defined = stmt.results().iter().all(|&value| self.define(stmt, value));
        require(defined, "defines a value twice")
    }

    /// Makes `value` visible, and says whether `stmt` may define it.
    fn define(&mut self, stmt: &Stmt, value: Value) -> bool {
        let is_pure = self.kernel.op(value) != Op::Effect;
        !replace(&mut self.visible[value.0], true) && is_pure == matches!(stmt, Stmt::Let(_))
    }

    fn is_well_formed(&self, address: Address) -> bool {
        let is_buffer = matches!(self.kernel.space(address.memory), Space::Buffer { .. });
        let scales = match self.kernel.ty(address.offset) {
            Type::U64 => address.scale == 1,
            Type::I32 => address.scale == 1 || is_buffer,
            _ => false,
        };
        scales && address.align.is_power_of_two()
    }

    fn is_well_typed(&self, stmt: &Stmt) -> bool {
        let ty = |value| self.kernel.ty(value);
        let reports = |report: Report| {
            (report.site as usize) < self.kernel.sites.len()
                && [report.index, report.length].map(ty) == [Type::U64; 2]
        };
        match *stmt {
            Stmt::Let(value) => self.computes(ty(value), self.kernel.op(value)),
            Stmt::Get(value, variable) | Stmt::Set(variable, value) => {
                ty(value) == self.kernel.variables[variable.0]
            }
            Stmt::Load {
                results: ref lanes, ..
            }
            | Stmt::Store {
                values: ref lanes, ..
            } => {
                let fits = |lane: Type| lanes.len() * lane.size() as usize <= 16;
                lanes.len().is_power_of_two()
                    && lanes.iter().all(|&lane| ty(lane) == ty(lanes[0]))
                    && ty(lanes[0]) != Type::Bool
                    && fits(ty(lanes[0]))
            }
            Stmt::Atomic {
                result, op, value, ..
            } => {
                let applies = match op {
                    Atomic::Add | Atomic::Swap => true,
                    Atomic::Sub => false,
                    _ => ty(value).is_integer(),
                };
                applies && ty(result) == ty(value) && ty(value).size() >= 4
            }
            Stmt::CompareExchange {
                result,
                expected,
                value,
                ..
            } => {
                [result, expected].map(ty) == [ty(value); 2]
                    && ty(value).is_integer()
                    && ty(value).size() >= 4
            }
            Stmt::Shuffle {
                result, value, n, ..
            } => ty(result) == ty(value) && ty(n) == Type::U32,
            Stmt::Reduce {
                result, op, value, ..
            } => match op {
                Reduction::Fold(_) => ty(result) == ty(value),
                Reduction::Ballot => [result, value].map(ty) == [Type::U32, Type::Bool],
                Reduction::AnyInGroup => [result, value].map(ty) == [Type::Bool; 2],
            },
            Stmt::Check { ok, report } => ty(ok) == Type::Bool && reports(report),
            Stmt::Report(report) => reports(report),
            Stmt::Assume(condition) | Stmt::If { condition, .. } => ty(condition) == Type::Bool,
            Stmt::For { turn, last, .. } => {
                ty(turn) == ty(last) && matches!(ty(turn), Type::U32 | Type::U64)
            }
            Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Inline(_)
            | Stmt::Observe { .. }
            | Stmt::Block(..)
            | Stmt::Loop(_)
            | Stmt::Break(_)
            | Stmt::Return => true,
        }
    }

    /// Whether `op` gives a `result`, and is one that the builder leaves to the writers.
    fn computes(&self, result: Type, op: Op) -> bool {
        use {Binary::*, Unary::*};
        let ty = |value| self.kernel.ty(value);
        let is_float = matches!(result, Type::F32 | Type::F64);
        let is_word = |value| matches!(ty(value), Type::U32 | Type::U64);
        let alike = op.operands().all(|operand| ty(operand) == result);
        match op {
            Op::Constant(_) | Op::Param(_) | Op::Effect => false,
            Op::Builtin(_, axis) => result == Type::U64 && axis < 3,
            Op::Unary(Not, _) => alike && result == Type::Bool,
            Op::Unary(Neg | Abs | Sqrt | Floor | Ceil | Trunc | RoundTiesEven, _) => {
                alike && is_float
            }
            Op::Unary(CountOnes | LeadingZeros, a) => is_word(a) && result == Type::U32,
            Op::Unary(ReverseBits, a) => alike && is_word(a),
            Op::Unary(TrailingZeros | SwapBytes, _) | Op::Binary(RotateLeft | RotateRight, ..) => {
                false
            }
            Op::Binary(Add | Sub | Mul | Div | Min | Max, ..) => {
                alike && (is_float || result.is_integer())
            }
            Op::Binary(Rem | MulHigh, ..) => alike && result.is_integer(),
            Op::Binary(And | Or | Xor, ..) => alike && !result.is_float(),
            Op::Binary(Shl | Shr, a, by) => {
                ty(a) == result && result.is_integer() && ty(by) == Type::U32
            }
            Op::Compare(Compare::Gt | Compare::Ge, ..) => false,
            Op::Compare(_, a, b) => {
                result == Type::Bool
                    && ty(a) == ty(b)
                    && !matches!(ty(a), Type::Bool | Type::F16 | Type::BF16)
            }
            Op::MulAdd(..) => alike && is_float,
            Op::Select(condition, a, b) => {
                ty(condition) == Type::Bool && [a, b].map(ty) == [result; 2]
            }
            Op::Cast(a) if result == Type::BF16 => alike || ty(a) == Type::F32,
            Op::Cast(a) if ty(a) == Type::BF16 => result == Type::F32,
            Op::Cast(_) => alike || result != Type::Bool,
            Op::Bitcast(a) => {
                ty(a).bits() == result.bits() && ty(a).is_float() != result.is_float()
            }
        }
    }
}
