//! Makes a load volatile if another item can change it and memory safety may rest on it.
//!
//! A driver's compiler assumes that there are no races, and might otherwise load once for a test and
//! again for the access. Any branch may be what made a check needless, so branches count as tests.

use super::needs::Needs;
use crate::Kernel;
use crate::ir::{Region, Space, Stmt};
use crate::visit::each;

pub(crate) fn mark(kernel: &mut Kernel) {
    let mut offsets = Vec::new();
    each(&kernel.body, &mut |stmt| {
        offsets.extend(stmt.addresses().map(|address| address.offset));
    });
    let tests = |stmt: &Stmt| {
        matches!(
            stmt,
            Stmt::Check { .. } | Stmt::If { .. } | Stmt::For { .. }
        )
    };
    // A store to a local array may be forwarded to its loads.
    let forwards = |space| matches!(space, Space::Local { .. });
    let needed = Needs::of(kernel, forwards).closure(tests, offsets);
    apply(&mut kernel.body, &kernel.memories, &mut needed.into_iter());
}

fn apply(body: &mut [Stmt], memories: &[Region], needed: &mut impl Iterator<Item = bool>) {
    for stmt in body {
        if needed.next() == Some(true)
            && let Stmt::Load { from, volatile, .. } = stmt
        {
            *volatile |= memories[from.memory.0].space.is_racy();
        }
        stmt.bodies_mut()
            .for_each(|inner| apply(inner, memories, needed));
    }
}
