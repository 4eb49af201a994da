//! Turns `while i < n { ..; i += step }` into a loop that counts, which can then be guarded and unrolled.

use std::collections::HashSet;

use super::loops::Head;
use super::{Flow, Simplifier};
use crate::ir::{Op, Stmt};
use crate::visit::each;
use crate::{Binary, Compare, Type, Unroll, Value, Variable};

/// A loop that starts by leaving unless `variable < limit`, and adds `step` to it once in each turn.
struct Counter {
    variable: Variable,
    /// An old value from outside the loop.
    limit: Value,
    step: u64,
    /// The position of the statement that leaves.
    exit: usize,
}

impl Simplifier {
    /// Builds the endless loop around `body`, if it has a counter that cannot wrap.
    pub(super) fn count_turns(&mut self, body: &[Stmt]) -> Option<Flow> {
        let Counter {
            variable,
            limit,
            step,
            exit,
        } = self.counter(body)?;
        let Stmt::If { ref then, at, .. } = body[exit] else {
            return None;
        };
        let (ty, limit) = (self.old.variables[variable.0], self.value(limit));
        if self.numbers(limit).hi - 1 + i128::from(step) > ty.greatest() {
            return None;
        }
        let (start, head) = (
            self.get(variable),
            Head {
                at,
                unroll: Unroll::Any,
            },
        );
        let any = self.make(Type::Bool, Op::Compare(Compare::Lt, start, limit));
        self.when(any, at, |this| {
            let top = this.binary_with(Binary::Sub, limit, 1);
            let span = this.binary(Binary::Sub, top, start);
            let span = this.cast(span, ty.unsigned());
            let span = this.cast(span, Type::U64);
            let last = this.binary_with(Binary::Div, span, step);
            this.count_to(last, body, head, |this, turn| {
                let distance = this.binary_with(Binary::Mul, turn, step);
                let distance = this.cast(distance, ty);
                let visited = this.binary(Binary::Add, start, distance);
                for (op, a, b) in [(Compare::Le, start, visited), (Compare::Lt, visited, limit)] {
                    let holds = this.make(Type::Bool, Op::Compare(op, a, b));
                    this.out.push(Stmt::Assume(holds));
                    this.assume(holds, true);
                }
                this.set(variable, visited);
                this.body(&body[..exit]);
                this.body(&body[exit + 1..])
            });
        });
        self.body(&body[..exit]);
        Some(self.body(then))
    }

    fn counter(&self, body: &[Stmt]) -> Option<Counter> {
        let exit = (body.iter()).position(|stmt| !matches!(stmt, Stmt::Get(..) | Stmt::Let(_)))?;
        let Stmt::If {
            condition,
            ref then,
            ref otherwise,
            ..
        } = body[exit]
        else {
            return None;
        };
        let Op::Compare(Compare::Le, limit, count) = self.old.op(condition) else {
            return None;
        };
        let mut inner = HashSet::<Value>::new();
        let mut variable = None;
        for stmt in &body[..exit] {
            inner.extend(stmt.results());
            match *stmt {
                Stmt::Get(value, read) if value == count => variable = Some(read),
                _ => {}
            }
        }
        let (variable, mut assignments) = (variable?, 0);
        let assigned = |stmt: &Stmt| match *stmt {
            Stmt::Set(to, value) if to == variable => Some(value),
            _ => None,
        };
        each(body, &mut |stmt| {
            assignments += usize::from(assigned(stmt).is_some())
        });
        let (from, step) = self
            .old
            .with_constant(Binary::Add, body.iter().find_map(assigned)?)?;
        let leaves =
            matches!(then[..], [.., Stmt::Break(_) | Stmt::Return]) && otherwise.is_empty();
        let rises = from == count && self.old.ty(count).signed().number(step) > 0;
        (leaves && rises && assignments == 1 && !inner.contains(&limit)).then_some(Counter {
            variable,
            limit,
            step,
            exit,
        })
    }
}
