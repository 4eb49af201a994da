//! Finds loops without side effects. ptxas assumes that such a loop ends, and deletes it.
//!
//! Code after such a loop may rest on its condition in place of a check, as in
//! `while i >= x.len() {}` ahead of `x[i]`. So the writers give each of its turns an effect.

use std::collections::{HashMap, HashSet};
use std::ptr;

use crate::Kernel;
use crate::ir::Stmt;
use crate::visit::each;

/// A PTX instruction that ptxas keeps, and that does nothing but count an event for a profiler.
pub(crate) const IDLE: &str = "pmevent 0;";

/// By address.
pub(crate) struct IdleLoops(HashSet<*const Stmt>);

impl IdleLoops {
    pub fn contains(&self, stmt: &Stmt) -> bool {
        self.0.contains(&ptr::from_ref(stmt))
    }
}

impl Kernel {
    /// The loops without a count that neither act on each turn nor work out a variable for later.
    pub(crate) fn idle_loops(&self) -> IdleLoops {
        let mut reads_ahead = HashMap::<_, usize>::new();
        each(&self.body, &mut |stmt| {
            if let Stmt::Get(_, variable) = *stmt {
                *reads_ahead.entry(variable).or_default() += 1;
            }
        });
        let mut idle = HashSet::new();
        each(&self.body, &mut |stmt| {
            if let Stmt::Get(_, variable) = *stmt {
                *reads_ahead.entry(variable).or_default() -= 1;
            }
            let Stmt::Loop(body) = stmt else { return };
            let (mut reads, mut assigned) = (HashMap::<_, usize>::new(), Vec::new());
            each(body, &mut |inner| {
                if let Stmt::Get(_, variable) = *inner {
                    *reads.entry(variable).or_default() += 1;
                } else if let Stmt::Set(variable, _) = *inner {
                    assigned.push(variable);
                }
            });
            let outlives = |variable| {
                reads
                    .get(variable)
                    .is_some_and(|&n| n < reads_ahead[variable])
            };
            if !assigned.iter().any(outlives) && !self.acts(body) {
                idle.insert(ptr::from_ref(stmt));
            }
        });
        IdleLoops(idle)
    }

    /// Whether `body` meets other items, or writes what they can see, under no condition.
    fn acts(&self, body: &[Stmt]) -> bool {
        body.iter().any(|stmt| {
            let is_shared = stmt
                .address()
                .is_some_and(|at| self.space(at.memory).is_racy());
            stmt.synchronizes()
                || (is_shared && !matches!(stmt, Stmt::Load { .. }))
                || matches!(stmt, Stmt::Block(_, inner) if self.acts(inner))
        })
    }
}
