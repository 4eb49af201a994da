//! Barriers and shuffles, and their [roll calls](crate::lower::roll_calls).

use super::Writer;
use crate::check::Uniformity;
use crate::interface::emit;
use crate::ir::Stmt;
use crate::lower::roll_calls::RollCalls;
use crate::visit::any;
use crate::{Kernel, Type, Value};

/// A group also calls the roll in each long loop in which an item can fault, since that fault may
/// be the loop's only end.
pub(super) fn roll_calls(kernel: &Kernel) -> RollCalls {
    if !kernel.synchronizes {
        return RollCalls::default();
    }
    let uniform = Uniformity::of(kernel);
    RollCalls::of(kernel, &uniform, &|stmt| {
        stmt.contains(&|inner| uniform.fails_alone(inner))
    })
}

impl Writer<'_> {
    /// Notes which lanes the warp starts with, if a shuffle will ask.
    pub(super) fn count_lanes(&mut self) {
        let asks =
            |stmt: &Stmt| matches!(stmt, Stmt::Shuffle { .. }) && self.roll_calls.contains(stmt);
        if any(&self.kernel.body, &asks) {
            emit!(self, ".reg .b32 %lanes;");
            self.ballot("%lanes");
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

    pub(super) fn shuffle(&mut self, stmt: &Stmt, result: Value, value: Value, lane: Value) {
        let [result, value, lane] = [result, value, lane].map(|value| self.value(value));
        emit!(self, "shfl.sync.idx.b32 {result}, {value}, {lane}, 31, -1;");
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
