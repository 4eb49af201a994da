//! Makes a load volatile if another item can change it and it feeds an address or a check.
//!
//! A driver's compiler assumes that there are no races, and might otherwise load once for the
//! check and again for the access.

use std::mem::{replace, take};

use crate::Kernel;
use crate::ir::{Space, Stmt};
use crate::visit::{each, each_body};

pub(super) fn mark(kernel: &mut Kernel) {
    let mut statements = Vec::new();
    each(&kernel.body, &mut |stmt| statements.push(stmt));
    let mut values = vec![false; kernel.values.len()];
    let mut variables = vec![false; kernel.variables.len()];
    let mut memories = vec![false; kernel.memories.len()];
    let mut changed = true;
    while take(&mut changed) {
        for &stmt in statements.iter().rev() {
            let feeds = match *stmt {
                Stmt::Check { .. } | Stmt::For { .. } => true,
                Stmt::Set(variable, _) => variables[variable.0],
                // A store to a local array may be forwarded to its loads.
                Stmt::Store { to, .. } => {
                    memories[to.memory.0] && matches!(kernel.space(to.memory), Space::Local { .. })
                }
                _ => stmt.results().iter().any(|value| values[value.0]),
            };
            stmt.address()
                .inspect(|address| values[address.offset.0] = true);
            if feeds {
                stmt.operands(kernel)
                    .iter()
                    .for_each(|value| values[value.0] = true);
                changed |= match *stmt {
                    Stmt::Get(_, variable) => !replace(&mut variables[variable.0], true),
                    Stmt::Load { from, .. } => !replace(&mut memories[from.memory.0], true),
                    _ => false,
                };
            }
        }
    }
    each_body(&mut kernel.body, &mut |body| {
        for stmt in body {
            if let Stmt::Load {
                results,
                from,
                volatile,
            } = stmt
            {
                let racy = kernel.memories[from.memory.0].space.is_racy();
                *volatile |= racy && results.iter().any(|value| values[value.0]);
            }
        }
    });
}
