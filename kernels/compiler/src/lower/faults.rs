//! Lowers failed checks for OpenCL C, where an item may not return while others wait at a barrier.
//!
//! An item that fails a check which others may pass is marked as *stopped*. From then on it skips the
//! memory accesses that differ between items, and leaves the loops that the group does not run
//! together. It still computes uniform values, so it meets the others at each barrier.
//!
//! So that the group does not run on for long like that, its items *vote*: they all return if any has
//! stopped. They do so in or ahead of each long loop that a stopped item cannot leave, and at each
//! [roll call](super::roll_calls).

use std::mem::{replace, take};

use super::GENERATED;
use super::roll_calls::RollCalls;
use super::votes::Votes;
use crate::check::Uniformity;
use crate::ir::{Address, Op, Space, Stmt};
use crate::visit::{any, escapes};
use crate::{Binary, Builder, Compare, Kernel, Memory, Param, Type, Unary, Value, Variable};

pub(crate) fn lower(kernel: &mut Kernel) {
    let uniform = Uniformity::of(kernel);
    let synchronizes = |stmt: &Stmt| stmt.contains(&Stmt::synchronizes);
    let together = (kernel.body.iter().rposition(synchronizes)).map_or(0, |last| last + 1);
    if !any(&kernel.body[..together], &|stmt| uniform.fails_alone(stmt)) {
        return;
    }
    let roll_calls = RollCalls::of(kernel, &uniform, &|_| false);
    let body = take(&mut kernel.body);
    let (together, alone) = body.split_at(together);

    let mut b = Builder::resume(take(kernel));
    let mut faults = Faults {
        uniform,
        roll_calls,
        stopped: b.variable(Type::Bool),
        votes: Votes::new(&mut b),
        has_voted: false,
        unheard: false,
        leaving: false,
    };
    let mut together = b.nested(|b| faults.body(b, together));
    if faults.has_voted {
        faults.votes.prepare(&mut b);
    }
    b.body.append(&mut together);
    let stopped = b.get(faults.stopped);
    b.when(stopped, Builder::return_);
    b.body.extend_from_slice(alone);
    *kernel = b.into_kernel();
}

struct Faults {
    uniform: Uniformity,
    roll_calls: RollCalls,
    stopped: Variable,
    votes: Votes,
    has_voted: bool,
    /// Whether an item may have stopped since the last vote, at the statement in hand.
    unheard: bool,
    /// Whether that statement is in a loop that stopped items leave. The others must not return
    /// there, so every check stops them.
    leaving: bool,
}

impl Faults {
    /// Whether this is a check that marks an item as stopped.
    fn stops(&self, stmt: &Stmt) -> bool {
        self.uniform.fails_alone(stmt) || (self.leaving && matches!(stmt, Stmt::Check { .. }))
    }

    fn holds_stop(&self, stmt: &Stmt) -> bool {
        stmt.contains(&|inner| self.stops(inner))
    }

    /// Whether an item can leave this loop early and still keep step with the group.
    fn can_leave(&self, stmt: &Stmt) -> bool {
        let binds = |inner: &Stmt| {
            matches!(*inner, Stmt::Set(variable, _) if !self.uniform.variable_varies(variable))
                || matches!(inner, Stmt::Store { to, .. } if !self.uniform.memory_varies(to.memory))
                || inner.synchronizes()
        };
        self.leaving
            || self.uniform.is_partial(stmt)
            || !(stmt.contains(&binds) || stmt.bodies().any(|body| escapes(body)))
    }

    fn body(&mut self, b: &mut Builder, body: &[Stmt]) {
        body.iter().for_each(|stmt| self.statement(b, stmt));
    }

    fn statement(&mut self, b: &mut Builder, stmt: &Stmt) {
        match *stmt {
            Stmt::Check { ok, report } if self.stops(stmt) => {
                let (failed, running) = (b.unary(Unary::Not, ok), self.running(b));
                let first = b.binary(Binary::And, failed, running);
                b.when(first, |b| {
                    b.body.push(Stmt::Report(report));
                    let yes = b.constant(Type::Bool, 1);
                    b.set(self.stopped, yes);
                });
                self.unheard = true;
            }
            Stmt::Let(value) if b.kernel.may_trap(value) => {
                let Op::Binary(op, dividend, divisor) = b.kernel.op(value) else {
                    return;
                };
                let zero = b.compare_with(Compare::Eq, divisor, 0);
                let one = b.constant(b.type_of(divisor), 1);
                let divisor = b.select(zero, one, divisor);
                let result = b.binary(op, dividend, divisor);
                b.redefine(value, result);
            }
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                at,
            } => {
                let before = self.unheard;
                let then = b.nested(|b| self.body(b, then));
                let after = replace(&mut self.unheard, before);
                let otherwise = b.nested(|b| self.body(b, otherwise));
                self.unheard |= after;
                b.body.push(Stmt::If {
                    condition,
                    then,
                    otherwise,
                    at,
                });
            }
            Stmt::Block(label, ref body) => {
                let at_breaks = self.unheard || self.holds_stop(stmt);
                let body = b.nested(|b| self.body(b, body));
                b.body.push(Stmt::Block(label, body));
                self.unheard |= at_breaks;
            }
            Stmt::Loop(ref body) | Stmt::For { ref body, .. } => self.turns(b, stmt, body),
            Stmt::Load { from: at, .. }
            | Stmt::Store { to: at, .. }
            | Stmt::Atomic { at, .. }
            | Stmt::CompareExchange { at, .. } => self.access(b, stmt, at),
            Stmt::Barrier(_) if self.unheard && self.roll_calls.contains(stmt) => self.vote(b),
            Stmt::Shuffle { .. } | Stmt::Reduce { .. }
                if self.unheard && self.roll_calls.contains(stmt) =>
            {
                match self.uniform.is_partial(stmt) {
                    true => self.call_lanes(b),
                    false => self.vote(b),
                }
                b.body.push(stmt.clone());
            }
            Stmt::Let(_)
            | Stmt::Get(..)
            | Stmt::Set(..)
            | Stmt::Shuffle { .. }
            | Stmt::Reduce { .. }
            | Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Inline(_)
            | Stmt::Check { .. }
            | Stmt::Report(_)
            | Stmt::Assume(_)
            | Stmt::Observe { .. }
            | Stmt::Break(_)
            | Stmt::Return => b.body.push(stmt.clone()),
        }
    }

    fn turns(&mut self, b: &mut Builder, stmt: &Stmt, body: &[Stmt]) {
        let holds_stop = self.holds_stop(stmt);
        let watched = (self.unheard || holds_stop) && b.kernel.is_long(stmt);
        let leaves = watched && self.can_leave(stmt);
        if watched && !leaves && !holds_stop {
            self.vote(b);
        }
        self.unheard |= holds_stop;
        let (unheard, leaving) = (self.unheard, self.leaving);
        self.leaving |= leaves;
        let exit = b.kernel.new_label();
        let body = b.nested(|b| {
            if leaves {
                let stopped = b.get(self.stopped);
                b.break_if(stopped, exit, GENERATED);
            } else if watched && holds_stop {
                self.vote(b);
            }
            self.body(b, body);
        });
        (self.unheard, self.leaving) = (unheard, leaving);
        let turns = if let Stmt::For {
            turn,
            last,
            at,
            unroll,
            ..
        } = *stmt
        {
            Stmt::For {
                unroll,
                turn,
                last,
                body,
                at,
            }
        } else {
            Stmt::Loop(body)
        };
        b.body.push(Stmt::Block(exit, vec![turns]));
    }

    /// A stopped item still makes a uniform access, if it lies inside its memory.
    fn access(&self, b: &mut Builder, stmt: &Stmt, address: Address) {
        let Address { memory, offset, .. } = address;
        let moved = if let Stmt::Store { values, .. } = stmt {
            values
        } else {
            stmt.results()
        };
        let allowed = if self.uniform.memory_varies(memory) || self.uniform.varies(offset) {
            self.running(b)
        } else {
            let (size, offset) = (size_of(b, memory), b.position(address));
            let starts_inside = b.compare(Compare::Lt, offset, size);
            let room = b.binary(Binary::Sub, size, offset);
            let bytes = moved
                .iter()
                .map(|&value| u64::from(b.type_of(value).size()))
                .sum();
            let ends_inside = b.compare_with(Compare::Ge, room, bytes);
            b.binary(Binary::And, starts_inside, ends_inside)
        };
        let kept: Vec<_> = stmt
            .results()
            .iter()
            .map(|&value| (value, b.variable(b.type_of(value))))
            .collect();
        for &(value, variable) in &kept {
            let zero = b.constant(b.type_of(value), 0);
            b.set(variable, zero);
        }
        b.when(allowed, |b| {
            let mut access = stmt.clone();
            (access.results_mut().iter_mut())
                .for_each(|value| *value = b.result(b.type_of(*value)));
            let results = access.results().to_vec();
            b.body.push(access);
            (kept.iter().zip(results)).for_each(|(&(_, variable), value)| b.set(variable, value));
        });
        b.body.extend(
            kept.into_iter()
                .map(|(value, variable)| Stmt::Get(value, variable)),
        );
    }

    fn running(&self, b: &mut Builder) -> Value {
        let stopped = b.get(self.stopped);
        b.unary(Unary::Not, stopped)
    }

    /// Stops a whole subgroup if one of its lanes has stopped, or has left for that reason. Other subgroups may
    /// be elsewhere, where a vote would not reach them.
    fn call_lanes(&self, b: &mut Builder) {
        let (running, lanes) = (self.running(b), b.lanes().1);
        let present = b.ballot(running, GENERATED);
        let present = b.unary(Unary::CountOnes, present);
        let present = b.cast(present, Type::U64);
        let stopped = b.compare(Compare::Ne, present, lanes);
        b.set(self.stopped, stopped);
    }

    fn vote(&mut self, b: &mut Builder) {
        (self.has_voted, self.unheard) = (true, false);
        let stopped = b.get(self.stopped);
        self.votes.take(b, stopped);
    }
}

/// The bytes in `memory`.
fn size_of(b: &mut Builder, memory: Memory) -> Value {
    let bytes = match b.kernel.space(memory) {
        Space::Buffer { index, element, .. } => {
            let length = b
                .kernel
                .new_value(Type::U64, Op::Param(Param::Length(index)));
            return b.binary_with(Binary::Mul, length, element);
        }
        Space::Shared { bytes } | Space::Local { bytes } => bytes,
        Space::Table(index) => b.kernel.tables[index].len() as u64,
    };
    b.constant(Type::U64, bytes)
}
