//! Barriers and subgroup operations, with their [roll calls](crate::lower::roll_calls), and fences.

use super::{Writer, held};
use crate::check::Uniformity;
use crate::interface::emit;
use crate::ir::{Reduction, Stmt};
use crate::lower::roll_calls::RollCalls;
use crate::print::word;
use crate::visit::any;
use crate::{Binary, Fence, Kernel, SUBGROUP_SIZE, Shuffle, Type, Value};

/// A group also calls the roll in each long loop in which an item can fault, since that fault may
/// be the loop's only end.
pub(crate) fn roll_calls(kernel: &Kernel) -> RollCalls {
    if !kernel.synchronizes {
        return RollCalls::default();
    }
    let uniform = Uniformity::of(kernel);
    RollCalls::of(kernel, &uniform, &|stmt| {
        stmt.contains(&|inner| uniform.fails_alone(inner))
    })
}

impl Writer<'_> {
    /// Notes which lanes the warp starts with, if a subgroup operation will ask.
    pub(super) fn count_lanes(&mut self) {
        let may_lack_lanes = self.kernel.fewest_lanes() < SUBGROUP_SIZE;
        let asks =
            |stmt: &Stmt| stmt.exchanges() && (may_lack_lanes || self.roll_calls.contains(stmt));
        if any(&self.kernel.body, &asks) {
            emit!(self, ".reg .b32 %lanes, %last_lane;");
            self.ballot("%lanes");
            emit!(self, "bfind.u32 %last_lane, %lanes;");
        }
    }

    pub(super) fn fence(&mut self, fence: Fence) {
        let [old, scope] = if fence.is_device_wide {
            ["gl", "gpu"]
        } else {
            ["cta"; 2]
        };
        match fence.is_sequential || self.sm < 70 {
            true => emit!(self, "membar.{old};"),
            false => emit!(self, "fence.acq_rel.{scope};"),
        }
    }

    pub(super) fn barrier(&mut self, stmt: &Stmt) {
        if !self.roll_calls.contains(stmt) {
            return emit!(self, "bar.sync 0;");
        }
        let [present, items, size] = [Type::U32; 3].map(|ty| self.temporary(ty));
        let yes = self.truth();
        emit!(self, "bar.red.popc.u32 {present}, 0, {yes};");
        emit!(self, "mov.u32 {items}, %ntid.x;");
        for axis in ['y', 'z'] {
            emit!(self, "mov.u32 {size}, %ntid.{axis};");
            emit!(self, "mul.lo.u32 {items}, {items}, {size};");
        }
        self.leave_unless_equal(&present, &items);
    }

    pub(super) fn shuffle(
        &mut self,
        stmt: &Stmt,
        result: Value,
        kind: Shuffle,
        value: Value,
        n: Value,
    ) {
        let [result, value, n] = [result, value, n].map(|value| self.value(value));
        // A lane that would read past this one reads its own value.
        let limit = match (kind, self.kernel.fewest_lanes()) {
            (Shuffle::Up, _) => "0",
            (_, SUBGROUP_SIZE) => "31",
            _ => "%last_lane",
        };
        let mode = match kind {
            Shuffle::Index => "idx",
            Shuffle::Up => "up",
            Shuffle::Down => "down",
            Shuffle::Xor => "bfly",
        };
        emit!(
            self,
            "shfl.sync.{mode}.b32 {result}, {value}, {n}, {limit}, -1;"
        );
        self.call_lanes(stmt);
    }

    pub(super) fn reduce(&mut self, stmt: &Stmt, result: Value, op: Reduction, value: Value) {
        use {Binary::*, Reduction::*};
        let opcode = match (op, self.kernel.ty(value)) {
            (Ballot, _) => "vote.sync.ballot.b32".into(),
            (Fold(And), Type::Bool) => "vote.sync.all.pred".into(),
            (Fold(Or), Type::Bool) => "vote.sync.any.pred".into(),
            (Fold(op @ (And | Or | Xor)), _) => format!("redux.sync.{}.b32", word(op)),
            (Fold(op), ty) => format!("redux.sync.{}.{}", word(op), held(ty)),
            (AnyInGroup, _) => unreachable!("PTX needs no masks"),
        };
        let [result, value] = [result, value].map(|value| self.value(value));
        emit!(self, "{opcode} {result}, {value}, -1;");
        self.call_lanes(stmt);
    }

    /// The roll call of the subgroup operation `stmt`, if it has one.
    fn call_lanes(&mut self, stmt: &Stmt) {
        if self.roll_calls.contains(stmt) {
            let present = self.temporary(Type::U32);
            self.ballot(&present);
            self.leave_unless_equal(&present, "%lanes");
        }
    }

    /// Sets a bit of `to` for each lane that has not exited.
    fn ballot(&mut self, to: &str) {
        let yes = self.truth();
        emit!(self, "vote.sync.ballot.b32 {to}, {yes}, -1;");
    }

    fn truth(&mut self) -> String {
        let yes = self.temporary(Type::Bool);
        emit!(self, "mov.pred {yes}, 1;");
        yes
    }

    fn leave_unless_equal(&mut self, present: &str, all: &str) {
        let missing = self.temporary(Type::Bool);
        emit!(self, "setp.ne.u32 {missing}, {present}, {all};");
        emit!(self, "@{missing} ret;");
    }
}
