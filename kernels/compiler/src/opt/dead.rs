//! Dead code elimination: removes statements that have no effect and whose results are not used.

use super::needs::Needs;
use crate::ir::{Space, Stmt};
use crate::visit::each;
use crate::{Effect, Kernel, Value};

pub(crate) fn remove(kernel: &mut Kernel) {
    let live = Needs::of(kernel, |_| true).closure(|stmt| has_effect(kernel, stmt), []);
    sweep(&mut kernel.body, &mut live.into_iter());
}

/// Whether `stmt` counts even if nothing reads what it makes.
fn has_effect(kernel: &Kernel, stmt: &Stmt) -> bool {
    match *stmt {
        Stmt::Store { to, .. } => matches!(kernel.space(to.memory), Space::Buffer { .. }),
        Stmt::Let(_)
        | Stmt::Get(..)
        | Stmt::Set(..)
        | Stmt::Load { .. }
        | Stmt::If { .. }
        | Stmt::Block(..)
        | Stmt::For { .. } => false,
        Stmt::Inline(_) => stmt.is_inline(Effect::Item),
        Stmt::Atomic { .. }
        | Stmt::CompareExchange { .. }
        | Stmt::Shuffle { .. }
        | Stmt::Reduce { .. }
        | Stmt::Barrier(_)
        | Stmt::Fence(_)
        | Stmt::Check { .. }
        | Stmt::Report(_)
        | Stmt::Assume(_)
        | Stmt::Observe { .. }
        | Stmt::Loop(_)
        | Stmt::Break(_)
        | Stmt::Return => true,
    }
}

fn sweep(body: &mut Vec<Stmt>, live: &mut impl Iterator<Item = bool>) {
    body.retain_mut(|stmt| {
        let stays = live.next() == Some(true);
        stmt.bodies_mut().for_each(|inner| sweep(inner, live));
        stays
    });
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
