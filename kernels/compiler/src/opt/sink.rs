//! Moves computations that only an early return needs into that return's branch. `ptxas` would
//! otherwise run them for every item.

use std::collections::HashMap;
use std::mem::take;

use crate::ir::Stmt;
use crate::visit::{each, each_body};
use crate::{Kernel, Value};

pub(crate) fn into_exits(kernel: &mut Kernel) {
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
    let (mut kept, mut sunk) = (Vec::new(), Vec::new());
    while let Some(stmt) = before.pop_if(|stmt| matches!(stmt, Stmt::Let(_))) {
        let only_inside = |value: &Value| inside.get(value) == Some(&uses[value.0]);
        if stmt.results().iter().all(only_inside) {
            count(&stmt, &mut inside);
            sunk.push(stmt);
        } else {
            kept.push(stmt);
        }
    }
    before.extend(kept.into_iter().rev());
    exit.splice(..0, sunk.into_iter().rev());
}
