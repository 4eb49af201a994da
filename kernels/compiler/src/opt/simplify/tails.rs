//! Moves into a branch's arms the statements after it that only choose by the same condition.
//!
//! Such is the use of an `Option` that the branch has made. Its payload then needs no default.

use rustc_hash::FxHashMap;

use super::{Flow, Job, Simplifier};
use crate::Value;
use crate::ir::{Op, Stmt};
use crate::lower::GENERATED;

/// The most statements that are copied into both arms.
const MAX_TAIL: usize = 12;

impl Simplifier {
    /// Builds the branch that `body` starts with, if it has such a tail, and gives the number of statements taken.
    pub(super) fn branch_with_tail(&mut self, body: &[Stmt]) -> Option<(Flow, usize)> {
        let (
            &Stmt::If {
                condition,
                ref then,
                ref otherwise,
                at,
            },
            rest,
        ) = body.split_first()?
        else {
            return None;
        };
        let is_plain = matches!(self.job, Job::Unroll { .. });
        let tail = &rest[..self
            .tail(condition, rest)
            .filter(|_| is_plain && at != GENERATED)?];
        self.new.lines.current = self.old.lines.of(&body[0]);
        let [then, otherwise] = [then, otherwise].map(|arm| [arm, tail].concat());
        Some((
            self.branch(condition, &then, &otherwise, at),
            1 + tail.len(),
        ))
    }

    /// The length of the shortest start of `rest` that chooses by `condition`, and leaves no value behind.
    fn tail(&self, condition: Value, rest: &[Stmt]) -> Option<usize> {
        let (mut unused, mut chooses) = (FxHashMap::default(), false);
        for (n, stmt) in rest.iter().take(MAX_TAIL).enumerate() {
            match *stmt {
                Stmt::Let(value) => {
                    chooses |= matches!(self.old.op(value), Op::Select(by, ..) if by == condition)
                }
                Stmt::Get(..) | Stmt::Set(..) => {}
                _ => return None,
            }
            for operand in stmt.operands(&self.old) {
                unused.entry(operand).and_modify(|uses| *uses -= 1);
            }
            unused.extend(stmt.results().iter().map(|&it| (it, self.uses[it.0])));
            if chooses && unused.values().all(|&uses| uses == 0) {
                return Some(n + 1);
            }
        }
        None
    }
}
