//! What the statements just ahead do with the place or the variable at hand.

use crate::ir::{Address, Stmt};
use crate::{Kernel, Type, Value, Variable};

/// The most statements that are looked at.
const WINDOW: usize = 160;

/// The bytes of a lane's neighbouring scalars that are moved together.
const RUN_BYTES: usize = 16;

/// The first of `rest` that run one after another, and that no other item could tell the order of.
fn straight(rest: &[Stmt]) -> impl Iterator<Item = &Stmt> {
    rest.iter().take(WINDOW).take_while(|stmt| match stmt {
        Stmt::Load { volatile, .. } | Stmt::Store { volatile, .. } => !volatile,
        _ => matches!(stmt, Stmt::Let(_) | Stmt::Get(..) | Stmt::Set(..)),
    })
}

/// Whether `rest` assigns `variable` before anything can read it.
pub(super) fn overwrites(rest: &[Stmt], variable: Variable) -> bool {
    let names =
        |stmt: &&Stmt| matches!(**stmt, Stmt::Get(_, own) | Stmt::Set(own, _) if own == variable);
    matches!(straight(rest).find(names), Some(Stmt::Set(..)))
}

/// Scalars of one type that lie side by side.
pub(super) struct Run {
    start: Address,
    ty: Type,
    count: usize,
}

impl Run {
    pub fn new(kernel: &Kernel, start: Address, values: &[Value]) -> Self {
        let (ty, count) = (kernel.ty(values[0]), values.len());
        Self { start, ty, count }
    }

    fn bytes(&self) -> usize {
        self.count * self.ty.size() as usize
    }

    /// The bytes from its start to that of `other`, if those are constant.
    fn distance(&self, other: &Self) -> Option<i64> {
        let key = |at: Address| (at.memory, at.offset, at.scale);
        let distance = i64::from(other.start.displacement) - i64::from(self.start.displacement);
        (key(self.start) == key(other.start)).then_some(distance)
    }

    fn is_continued_by(&self, other: &Self) -> bool {
        self.distance(other) == Some(self.bytes() as i64)
            && self.ty == other.ty
            && self.bytes() + other.bytes() <= RUN_BYTES
    }

    fn may_overlap(&self, other: &Self) -> bool {
        let near = -(other.bytes() as i64) + 1..self.bytes() as i64;
        self.start.memory == other.start.memory
            && self
                .distance(other)
                .is_none_or(|distance| near.contains(&distance))
    }

    /// The results of the loads of `rest` that continue this run, and could be made now, ahead of
    /// the stores of `deferred`.
    pub fn later_loads(
        mut self,
        kernel: &Kernel,
        deferred: Option<Self>,
        rest: &[Stmt],
    ) -> Vec<Value> {
        let (mut found, mut stored) = (Vec::new(), Vec::from_iter(deferred));
        for stmt in straight(rest) {
            if let Stmt::Store { values, to, .. } = stmt {
                stored.push(Self::new(kernel, *to, values));
            } else if let Stmt::Load { results, from, .. } = stmt
                && let next = Self::new(kernel, *from, results)
                && self.is_continued_by(&next)
                && !stored.iter().any(|store| store.may_overlap(&next))
            {
                self.count += next.count;
                found.extend(results);
            }
        }
        found
    }

    /// Whether these stores can wait for the next one of `rest`, which continues them.
    pub fn awaits_store(&self, kernel: &Kernel, rest: &[Stmt]) -> bool {
        for stmt in straight(rest) {
            match stmt {
                Stmt::Store { values, to, .. } => {
                    return self.is_continued_by(&Self::new(kernel, *to, values));
                }
                Stmt::Load { results, from, .. }
                    if self.may_overlap(&Self::new(kernel, *from, results)) =>
                {
                    break;
                }
                _ => {}
            }
        }
        false
    }
}
