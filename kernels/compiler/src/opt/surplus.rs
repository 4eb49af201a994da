//! Moves the exit of the items past the grid's end behind the tests that a kernel starts with.
//!
//! Those are mostly `i < n`. A premise that the grid covers `n` then takes the exit's place.

use std::mem::take;

use crate::Kernel;
use crate::ir::Stmt;

pub(crate) fn defer(kernel: &mut Kernel) {
    let found = (kernel.body.iter()).position(|stmt| stmt.is_rare_exit() && only_leaves(stmt));
    let Some(at) = found.filter(|_| kernel.fitting.has_sample()) else {
        return;
    };
    let mut body = take(&mut kernel.body);
    let mut rest = body.split_off(at + 1);
    if insert(kernel, &mut rest, &body[at]) {
        body.pop();
    }
    body.append(&mut rest);
    kernel.body = body;
}

/// Puts `exit` behind the first tests of `body`, if it has any. An item ends when it leaves `body`.
fn insert(kernel: &Kernel, body: &mut Vec<Stmt>, exit: &Stmt) -> bool {
    let is_idle = |stmt: &&Stmt| match **stmt {
        Stmt::Let(value) => !kernel.may_trap(value),
        _ => only_leaves(stmt),
    };
    let idle = body.iter().take_while(is_idle).count();
    if let Some(test) = body[..idle].iter().rposition(only_leaves) {
        body.insert(test + 1, exit.clone());
        return true;
    }
    match &mut body[idle..] {
        [Stmt::Block(_, inner)] => insert(kernel, inner, exit),
        [
            Stmt::If {
                then, otherwise, ..
            },
        ] if otherwise.is_empty() => {
            if !insert(kernel, then, exit) {
                then.insert(0, exit.clone());
            }
            true
        }
        _ => false,
    }
}

fn only_leaves(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::If { then, otherwise, .. }
        if matches!(then[..], [Stmt::Return | Stmt::Break(_)]) && otherwise.is_empty())
}
