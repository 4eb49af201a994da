//! Computes ahead of a loop with tiles what is the same in each of its turns.
//!
//! Such a loop works out many addresses, and with few subgroups on a compute unit little hides the time that takes.
//! ptxas leaves alone what is under a condition.

use std::collections::HashSet;
use std::mem::take;

use crate::ir::Stmt;
use crate::visit::{each, each_body};
use crate::{Effect, Kernel, Value};

pub(crate) fn hoist(kernel: &mut Kernel) {
    let mut body = take(&mut kernel.body);
    each_body(&mut body, &mut |body| {
        for mut stmt in take(body) {
            if let Stmt::For {
                turn, body: turns, ..
            } = &mut stmt
                && turns.iter().any(|inner| inner.is_inline(Effect::Group))
            {
                let mut varying = HashSet::from([*turn]);
                each(turns, &mut |inner| varying.extend(inner.results()));
                lift(kernel, turns, &mut varying, body);
            }
            body.push(stmt);
        }
    });
    kernel.body = body;
}

/// Moves to `ahead` what needs no `varying` value. It looks only into the first arm of a branch, which is the quick
/// way in the code for tiles: what the others need would take registers for nothing.
fn lift(
    kernel: &Kernel,
    body: &mut Vec<Stmt>,
    varying: &mut HashSet<Value>,
    ahead: &mut Vec<Stmt>,
) {
    for mut stmt in take(body) {
        let is_pure = match stmt {
            Stmt::Let(value) => !kernel.may_trap(value),
            _ => stmt
                .inline()
                .is_some_and(|code| code.effect == Effect::Pure),
        };
        if is_pure && !stmt.operands(kernel).iter().any(|it| varying.contains(it)) {
            for result in stmt.results() {
                varying.remove(result);
            }
            ahead.push(stmt);
            continue;
        }
        if let (false, Stmt::If { then, .. }) = (stmt.is_rare_exit(), &mut stmt) {
            lift(kernel, then, varying, ahead);
        }
        body.push(stmt);
    }
}
