//! Removes what has no effect.

use std::mem::take;

use crate::ir::{Space, Stmt};
use crate::visit::{each, each_body};
use crate::{Kernel, Value};

pub(super) fn remove(kernel: &mut Kernel) {
    let mut body = take(&mut kernel.body);
    let mut live = Live {
        kernel,
        values: vec![false; kernel.values.len()],
        variables: vec![false; kernel.variables.len()],
        memories: vec![false; kernel.memories.len()],
        changed: true,
    };
    while take(&mut live.changed) {
        live.body(&body);
    }
    each_body(&mut body, &mut |body| {
        body.retain(|stmt| live.has_effect(stmt) || stmt.bodies().any(|inner| !inner.is_empty()));
    });
    kernel.body = body;
}

struct Live<'a> {
    kernel: &'a Kernel,
    values: Vec<bool>,
    variables: Vec<bool>,
    memories: Vec<bool>,
    changed: bool,
}

impl Live<'_> {
    /// Marks what `body` needs, and says whether it does anything.
    fn body(&mut self, body: &[Stmt]) -> bool {
        let mut any = false;
        for stmt in body.iter().rev() {
            let inner = stmt
                .bodies()
                .fold(false, |any, inner| self.body(inner) | any);
            if !inner && !self.has_effect(stmt) {
                continue;
            }
            any = true;
            stmt.operands(self.kernel)
                .iter()
                .for_each(|value| self.values[value.0] = true);
            let read = match *stmt {
                Stmt::Get(_, variable) => &mut self.variables[variable.0],
                Stmt::Load { from: at, .. }
                | Stmt::Atomic { at, .. }
                | Stmt::CompareExchange { at, .. } => &mut self.memories[at.memory.0],
                _ => continue,
            };
            self.changed |= !std::mem::replace(read, true);
        }
        any
    }

    fn has_effect(&self, stmt: &Stmt) -> bool {
        match *stmt {
            Stmt::Let(_) | Stmt::Get(..) | Stmt::Load { .. } => {
                stmt.results().iter().any(|value| self.values[value.0])
            }
            Stmt::Set(variable, _) => self.variables[variable.0],
            Stmt::Store { to, .. } => {
                self.memories[to.memory.0]
                    || matches!(self.kernel.space(to.memory), Space::Buffer { .. })
            }
            Stmt::If { .. } | Stmt::Block(..) | Stmt::For { .. } => false,
            _ => true,
        }
    }
}

impl Kernel {
    /// How many statements read each value.
    pub(crate) fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.values.len()];
        each(&self.body, &mut |stmt| {
            stmt.operands(self)
                .into_iter()
                .for_each(|Value(n)| uses[n] += 1)
        });
        uses
    }
}
