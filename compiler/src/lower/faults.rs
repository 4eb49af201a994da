//! Faults where an item may not return ahead of a barrier, as in OpenCL.
//!
//! An item that fails a check alone is marked as stopped. It touches no more memory and leaves the
//! loops that it runs alone, but it still computes what is uniform, so it meets the others at each
//! barrier. In a long loop that the group runs together, the items vote on each turn and return
//! together once one has stopped.

use std::mem::take;

use super::GENERATED;
use crate::check::Uniformity;
use crate::ir::{Address, Op, Space, Stmt};
use crate::visit::{any, escapes};
use crate::{Binary, Builder, Compare, Kernel, Memory, Param, Type, Unary, Value, Variable};

/// A loop with at most this many turns is run to its end.
const SHORT: u64 = 1024;

pub(crate) fn lower(kernel: &mut Kernel) {
    let uniform = Uniformity::of(kernel);
    let body = take(&mut kernel.body);
    let together = body
        .iter()
        .rposition(|stmt| stmt.contains(&Stmt::synchronizes));
    let (together, alone) = body.split_at(together.map_or(0, |last| last + 1));

    let mut b = Builder::resume(take(kernel));
    let (stopped, round) = (b.variable(Type::Bool), b.variable(Type::U64));
    let faults = Faults {
        uniform,
        stopped,
        round,
        votes: b.shared(8),
    };
    if any(together, &|stmt| faults.stops(stmt)) {
        if any(together, &|stmt| {
            faults.watches(&b, stmt) && !faults.can_leave(stmt)
        }) {
            faults.clear_votes(&mut b);
        }
        faults.body(&mut b, together);
        let stopped = b.get(stopped);
        b.when(stopped, Builder::return_);
    } else {
        b.body.extend_from_slice(together);
    }
    b.body.extend_from_slice(alone);
    *kernel = b.into_kernel();
}

struct Faults {
    uniform: Uniformity,
    stopped: Variable,
    /// Two words, used in turn, so that no item votes in a word that another has yet to read.
    votes: Memory,
    /// The offset of the next of them.
    round: Variable,
}

impl Faults {
    /// Whether this is a check that an item can fail alone.
    fn stops(&self, stmt: &Stmt) -> bool {
        matches!(*stmt, Stmt::Check { ok, .. } if self.uniform.varies(ok) || self.uniform.is_partial(stmt))
    }

    /// Whether this is a loop that must not go on for a stopped item.
    fn watches(&self, b: &Builder, stmt: &Stmt) -> bool {
        let short = matches!(*stmt, Stmt::For { last, .. } if b.kernel.constant(last).is_some_and(|last| last < SHORT));
        stmt.is_loop()
            && !short
            && (self.uniform.is_partial(stmt) || stmt.contains(&|inner| self.stops(inner)))
    }

    /// Whether an item can leave this loop early and still keep step with the group.
    fn can_leave(&self, stmt: &Stmt) -> bool {
        let binds = |inner: &Stmt| match *inner {
            Stmt::Set(variable, _) => !self.uniform.variable_varies(variable),
            Stmt::Store { to, .. } => !self.uniform.memory_varies(to.memory),
            _ => inner.synchronizes(),
        };
        self.uniform.is_partial(stmt)
            || !(stmt.contains(&binds) || stmt.bodies().any(|body| escapes(body)))
    }

    fn body(&self, b: &mut Builder, body: &[Stmt]) {
        body.iter().for_each(|stmt| self.statement(b, stmt));
    }

    fn statement(&self, b: &mut Builder, stmt: &Stmt) {
        match *stmt {
            Stmt::Check { ok, report } if self.stops(stmt) => {
                let (failed, running) = (b.unary(Unary::Not, ok), self.running(b));
                let first = b.binary(Binary::And, failed, running);
                b.when(first, |b| {
                    b.body.push(Stmt::Report(report));
                    let yes = b.constant(Type::Bool, 1);
                    b.set(self.stopped, yes);
                });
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
                let [then, otherwise] =
                    [then, otherwise].map(|body| b.nested(|b| self.body(b, body)));
                b.body.push(Stmt::If {
                    condition,
                    then,
                    otherwise,
                    at,
                });
            }
            Stmt::Block(label, ref body) => {
                let body = b.nested(|b| self.body(b, body));
                b.body.push(Stmt::Block(label, body));
            }
            Stmt::Loop(ref body) | Stmt::For { ref body, .. } => self.turns(b, stmt, body),
            _ => match stmt.address() {
                Some(address) => self.access(b, stmt, address),
                None => b.body.push(stmt.clone()),
            },
        }
    }

    fn turns(&self, b: &mut Builder, stmt: &Stmt, body: &[Stmt]) {
        let exit = b.kernel.new_label();
        let body = b.nested(|b| {
            if self.watches(b, stmt) && self.can_leave(stmt) {
                let stopped = b.get(self.stopped);
                b.break_if(stopped, exit, GENERATED);
            } else if self.watches(b, stmt) {
                self.vote(b);
            }
            self.body(b, body);
        });
        let turns = match *stmt {
            Stmt::For { turn, last, at, .. } => Stmt::For {
                turn,
                last,
                body,
                at,
            },
            _ => Stmt::Loop(body),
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

    fn clear_votes(&self, b: &mut Builder) {
        let index = b.local_index();
        let leads = b.compare_with(Compare::Eq, index, 0);
        b.when(leads, |b| {
            let (start, zero) = (b.constant(Type::U64, 0), b.constant(Type::U32, 0));
            b.store_vector(self.votes, start, &[zero; 2]);
        });
        b.barrier(GENERATED);
    }

    fn vote(&self, b: &mut Builder) {
        let (offset, stopped) = (b.get(self.round), b.get(self.stopped));
        b.when(stopped, |b| {
            let one = b.constant(Type::U32, 1);
            b.atomic(crate::Atomic::Or, self.votes, offset, one);
        });
        b.barrier(GENERATED);
        let votes = b.load(Type::U32, self.votes, offset);
        let over = b.compare_with(Compare::Ne, votes, 0);
        b.when(over, Builder::return_);
        let next = b.binary_with(Binary::Xor, offset, 4);
        b.set(self.round, next);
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
