//! Finds runs of statements whose checks can all be decided before the first of them.

use std::collections::HashSet;

use crate::ir::Stmt;
use crate::{Effect, Kernel, Value};

/// More checks than this in one run would keep too many indices in registers.
const MAX_CHECKS: usize = 32;

/// The condition of a check.
pub(super) struct Test {
    pub ok: Value,
    /// The branches around the check: each condition, and whether it holds.
    pub path: Vec<(Value, bool)>,
}

/// Statements without loops, exits or barriers, from one check to another.
#[derive(Default)]
pub(super) struct Run {
    pub statements: usize,
    pub tests: Vec<Test>,
    /// The values of the run that can be computed ahead of it, in order.
    pub lets: Vec<Value>,
    /// Its other values.
    late: HashSet<Value>,
}

impl Run {
    /// The run that `body` starts with, if testing ahead of it would save a branch.
    pub fn starting(kernel: &Kernel, body: &[Stmt]) -> Option<Self> {
        let (mut run, mut tests) = (Self::default(), 0);
        for (n, stmt) in body.iter().enumerate() {
            if !run.scan(kernel, stmt, &mut Vec::new()) || run.tests.is_empty() {
                break;
            }
            if run.tests.len() > tests {
                (run.statements, tests) = (n + 1, run.tests.len());
            }
        }
        run.tests.truncate(tests);
        (tests > 1 || run.tests.iter().any(|test| !test.path.is_empty())).then_some(run)
    }

    /// Takes note of `stmt`, and says whether it can join the run.
    fn scan(&mut self, kernel: &Kernel, stmt: &Stmt, path: &mut Vec<(Value, bool)>) -> bool {
        match *stmt {
            Stmt::Let(value) => {
                if kernel.may_trap(value)
                    || kernel
                        .op(value)
                        .operands()
                        .any(|operand| self.late.contains(&operand))
                {
                    self.late.insert(value);
                } else {
                    self.lets.push(value);
                }
                true
            }
            Stmt::Check { .. } if self.tests.len() == MAX_CHECKS => false,
            Stmt::Check { ok, .. } => {
                self.tests.push(Test {
                    ok,
                    path: path.clone(),
                });
                !self.late.contains(&ok)
                    && path
                        .iter()
                        .all(|(condition, _)| !self.late.contains(condition))
            }
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => [(then, true), (otherwise, false)]
                .into_iter()
                .all(|(body, holds)| {
                    path.push((condition, holds));
                    let joins = body.iter().all(|inner| self.scan(kernel, inner, path));
                    path.pop();
                    joins
                }),
            Stmt::Inline(_) if stmt.is_inline(Effect::Item) => false,
            Stmt::Get(..)
            | Stmt::Set(..)
            | Stmt::Inline(_)
            | Stmt::Assume(_)
            | Stmt::Load { .. }
            | Stmt::Store { .. }
            | Stmt::Atomic { .. } => {
                self.late.extend(stmt.results());
                true
            }
            Stmt::CompareExchange { .. }
            | Stmt::Shuffle { .. }
            | Stmt::Reduce { .. }
            | Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Report(_)
            | Stmt::Observe { .. }
            | Stmt::Block(..)
            | Stmt::Loop(_)
            | Stmt::For { .. }
            | Stmt::Break(_)
            | Stmt::Return => false,
        }
    }
}
