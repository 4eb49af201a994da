//! Gives a variable that both arms of a branch assign a value ahead of the branch.
//!
//! Where only some lanes run an arm, an assignment keeps the old value in the others. That value would
//! otherwise seem to be needed from the kernel's start on.

use std::collections::HashSet;
use std::mem::take;

use crate::ir::{Op, Stmt};
use crate::visit::{each, each_body, escapes};
use crate::{Kernel, Variable};

pub(crate) fn hoist(kernel: &mut Kernel) {
    let mut body = take(&mut kernel.body);
    each_body(&mut body, &mut |body| {
        for mut stmt in take(body) {
            if let Stmt::If {
                then, otherwise, ..
            } = &mut stmt
                && !otherwise.is_empty()
                && !escapes(then)
                && !escapes(otherwise)
            {
                body.append(&mut defaults(kernel, then, otherwise));
            }
            body.push(stmt);
        }
    });
    kernel.body = body;
    // A variable may now hold for a moment what only one arm would have given it.
    kernel.bounds.clear();
}

/// The variables that `body` assigns on every path.
fn assigned(body: &[Stmt]) -> impl Iterator<Item = Variable> {
    body.iter().filter_map(|stmt| match *stmt {
        Stmt::Set(variable, _) => Some(variable),
        _ => None,
    })
}

/// The assignments to make ahead of the branch. They are all of `otherwise`, if that does nothing else.
fn defaults(kernel: &mut Kernel, then: &[Stmt], otherwise: &mut Vec<Stmt>) -> Vec<Stmt> {
    let mut unread: HashSet<_> = assigned(then).collect();
    for body in [then, otherwise] {
        each(body, &mut |stmt| {
            if let Stmt::Get(_, variable) = stmt {
                unread.remove(variable);
            }
        });
    }
    let both = Vec::from_iter(assigned(otherwise).filter(|variable| unread.remove(variable)));
    if both.len() == otherwise.len() {
        return take(otherwise);
    }
    let zero = |variable: Variable| {
        Stmt::Set(
            variable,
            kernel.new_value(kernel.variables[variable.0], Op::Constant(0)),
        )
    };
    both.into_iter().map(zero).collect()
}
