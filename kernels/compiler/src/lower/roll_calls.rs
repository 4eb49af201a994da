//! Finds where a group must test whether one of its items has faulted. That test is a *roll call*.
//!
//! An item that has faulted writes nothing more, so what the others read from it, past a barrier or
//! through a shuffle, is garbage. A loop might never end on such a value. The last barrier or subgroup
//! operation ahead of such a loop therefore takes a roll call, which ends all the items that meet there
//! if one has faulted. A kernel with no such loop gets no roll call.
//!
//! The lanes of a subgroup may also get different garbage from one shuffle or reduction, and would then
//! wait for each other in different places. So the same goes for a branch that such a result steers.

use std::collections::{HashMap, HashSet};
use std::ptr;

use crate::check::Uniformity;
use crate::ir::Stmt;
use crate::visit::each;
use crate::{Kernel, Label};

/// A loop that takes at most this many turns, with those of the loops in it, is run to its end.
const SHORT: u64 = 4096;

impl Kernel {
    /// Whether `stmt` is a loop that may take long.
    pub(crate) fn is_long(&self, stmt: &Stmt) -> bool {
        stmt.is_loop() && self.turns(stmt) > SHORT
    }

    /// The most turns that the innermost loops in `stmt` can take.
    fn turns(&self, stmt: &Stmt) -> u64 {
        let inner = stmt.bodies().flatten().map(|stmt| self.turns(stmt));
        let inner = inner.fold(0, u64::saturating_add);
        if let Stmt::For { last, .. } = *stmt
            && let Some(last) = self.constant(last)
        {
            last.saturating_add(1).saturating_mul(inner.max(1))
        } else if stmt.is_loop() {
            u64::MAX
        } else {
            inner
        }
    }
}

impl Uniformity {
    /// Whether `stmt` is a check that an item can fail alone.
    pub(crate) fn fails_alone(&self, stmt: &Stmt) -> bool {
        matches!(*stmt, Stmt::Check { ok, .. } if self.varies(ok) || self.is_partial(stmt))
    }
}

/// The barriers and subgroup operations that take a roll call, by address.
#[derive(Default)]
pub(crate) struct RollCalls(HashSet<*const Stmt>);

impl RollCalls {
    /// Puts a roll call ahead of each long loop whose turns may differ between items, and in each
    /// long loop that `watches`. The answer holds for as long as the statements are not moved.
    pub fn of(kernel: &Kernel, uniform: &Uniformity, watches: &dyn Fn(&Stmt) -> bool) -> Self {
        let may_fail = |stmt: &Stmt| stmt.contains(&|stmt| uniform.fails_alone(stmt));
        let first = kernel.body.iter().position(may_fail);
        let mut walk = Walk {
            kernel,
            uniform,
            watches,
            ends: HashMap::new(),
            calls: Self::default(),
        };
        walk.body(
            &kernel.body[first.unwrap_or(kernel.body.len())..],
            Due::None,
        );
        walk.calls
    }

    pub fn contains(&self, stmt: &Stmt) -> bool {
        self.0.contains(&ptr::from_ref(stmt))
    }
}

/// Which statements would have to take a roll call at some place, for the sake of what follows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    None,
    /// A subgroup's own roll call follows, which misses a fault in another subgroup.
    Barrier,
    Any,
}

/// Goes from a kernel's end to its start.
struct Walk<'a> {
    kernel: &'a Kernel,
    uniform: &'a Uniformity,
    watches: &'a dyn Fn(&Stmt) -> bool,
    /// What is due at the end of each block.
    ends: HashMap<Label, Due>,
    calls: RollCalls,
}

impl Walk<'_> {
    /// What is due ahead of `body`, when `after` is due at its end.
    fn body(&mut self, body: &[Stmt], after: Due) -> Due {
        body.iter().rev().fold(after, |after, stmt| {
            let due = self.statement(stmt, after);
            if self.varies(stmt) { Due::Any } else { due }
        })
    }

    fn statement(&mut self, stmt: &Stmt, after: Due) -> Due {
        match *stmt {
            Stmt::Barrier(_) => {
                self.call(stmt, after >= Due::Barrier);
                Due::None
            }
            Stmt::Shuffle { .. } | Stmt::Reduce { .. } => {
                self.call(stmt, after == Due::Any);
                after.min(Due::Barrier)
            }
            Stmt::If {
                ref then,
                ref otherwise,
                ..
            } => self.body(then, after).max(self.body(otherwise, after)),
            Stmt::Block(label, ref body) => {
                self.ends.insert(label, after);
                self.body(body, after)
            }
            Stmt::Loop(ref body) | Stmt::For { ref body, .. } => {
                let watched = self.kernel.is_long(stmt) && (self.watches)(stmt);
                let again = watched || stmt.contains(&|stmt| self.varies(stmt));
                // The next turn may leave any block around the loop before it calls the roll.
                let leaves = self.left_for(body);
                self.body(body, if again { Due::Any } else { after.max(leaves) })
            }
            Stmt::Break(label) => self.ends[&label],
            Stmt::Return => Due::None,
            Stmt::Let(_)
            | Stmt::Get(..)
            | Stmt::Set(..)
            | Stmt::Load { .. }
            | Stmt::Store { .. }
            | Stmt::Atomic { .. }
            | Stmt::CompareExchange { .. }
            | Stmt::Fence(_)
            | Stmt::Inline(_)
            | Stmt::Check { .. }
            | Stmt::Report(_)
            | Stmt::Assume(_)
            | Stmt::Observe { .. } => after,
        }
    }

    /// The most that is due where `body` breaks out to.
    fn left_for(&self, body: &[Stmt]) -> Due {
        let mut most = Due::None;
        each(body, &mut |stmt| {
            if let Stmt::Break(label) = stmt {
                most = most.max(*self.ends.get(label).unwrap_or(&Due::None));
            }
        });
        most
    }

    /// Whether `stmt` is a long loop whose turns may differ between items, or is steering.
    fn varies(&self, stmt: &Stmt) -> bool {
        (self.kernel.is_long(stmt) && self.uniform.is_partial(stmt))
            || self.uniform.is_steering(stmt)
    }

    fn call(&mut self, stmt: &Stmt, is_due: bool) {
        self.calls.0.extend(is_due.then_some(ptr::from_ref(stmt)));
    }
}
