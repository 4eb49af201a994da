//! Moves what only a way out of the kernel needs onto that way. `ptxas` computes it for every item.

use std::collections::HashMap;
use std::mem::take;

use crate::ir::Stmt;
use crate::visit::{each, each_body};
use crate::{Kernel, Value};

pub(super) fn into_exits(kernel: &mut Kernel) {
    let (uses, mut body) = (kernel.uses(), take(&mut kernel.body));
    each_body(&mut body, &mut |body| {
        for mut stmt in take(body) {
            if let Stmt::If { then, .. } = &mut stmt
                && matches!(then[..], [_, .., Stmt::Return])
            {
                sink(kernel, &uses, body, then);
            }
            body.push(stmt);
        }
    });
    kernel.body = body;
}

/// Looks at the `Let`s that end `before`. `uses` are those in the whole kernel.
fn sink(kernel: &Kernel, uses: &[usize], before: &mut Vec<Stmt>, exit: &mut Vec<Stmt>) {
    let mut inside = HashMap::<Value, usize>::new();
    let count = |stmt: &Stmt, inside: &mut HashMap<_, _>| {
        for operand in stmt.operands(kernel) {
            *inside.entry(operand).or_default() += 1;
        }
    };
    each(exit, &mut |stmt| count(stmt, &mut inside));
    for at in (0..before.len()).rev() {
        let Stmt::Let(value) = before[at] else { break };
        if inside.get(&value) == Some(&uses[value.0]) {
            exit.insert(0, before.remove(at));
            count(&exit[0], &mut inside);
        }
    }
}
