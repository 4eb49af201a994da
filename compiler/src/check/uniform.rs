//! Which values can differ between the items of a group, and which statements only some reach.
//!
//! Ids of items, whatever is read from shared or writable memory, and the results of atomics and
//! subgroup operations vary. A variable or local array varies throughout the kernel if any
//! assignment to it does.

use std::collections::HashMap;
use std::ptr;

use crate::ir::{Op, Stmt};
use crate::visit::each;
use crate::{Builtin, Error, Kernel, Label, Location, Memory, Value, Variable};

pub(crate) struct Uniformity {
    values: Vec<bool>,
    variables: Vec<bool>,
    memories: Vec<bool>,
    /// The statements that only some items may reach, by address, each with the condition to
    /// blame. A loop is among them if only some items may start one of its turns.
    partial: HashMap<*const Stmt, Location>,
    /// The blocks (`None` for the kernel) that only some items may have left.
    left: Vec<(Option<Label>, Location)>,
    changed: bool,
}

impl Uniformity {
    /// The answer holds for as long as the kernel's statements are not moved.
    pub fn of(kernel: &Kernel) -> Self {
        let mut this = Self {
            values: vec![false; kernel.values.len()],
            variables: vec![false; kernel.variables.len()],
            memories: kernel
                .memories
                .iter()
                .map(|region| region.space.is_racy())
                .collect(),
            partial: HashMap::new(),
            left: Vec::new(),
            changed: true,
        };
        while std::mem::take(&mut this.changed) {
            this.left.clear();
            this.body(kernel, &kernel.body, None);
        }
        this
    }

    pub fn varies(&self, value: Value) -> bool {
        self.values[value.0]
    }

    pub fn variable_varies(&self, variable: Variable) -> bool {
        self.variables[variable.0]
    }

    pub fn memory_varies(&self, memory: Memory) -> bool {
        self.memories[memory.0]
    }

    pub fn is_partial(&self, stmt: &Stmt) -> bool {
        self.partial.contains_key(&ptr::from_ref(stmt))
    }

    /// Refuses the first barrier or subgroup operation that only some items may reach.
    pub fn check(&self, body: &[Stmt]) -> Result<(), Error> {
        let mut first = None;
        each(body, &mut |stmt| {
            let (operation, at) = match *stmt {
                Stmt::Barrier(at) => ("barrier", at),
                Stmt::Shuffle { at, .. } | Stmt::Reduce { at, .. } => ("subgroup operation", at),
                _ => return,
            };
            if let Some(&condition) = self.partial.get(&ptr::from_ref(stmt)) {
                first.get_or_insert(Error::Divergent {
                    operation,
                    at,
                    condition,
                });
            }
        });
        first.map_or(Ok(()), Err)
    }

    fn body(&mut self, kernel: &Kernel, body: &[Stmt], branch: Option<Location>) {
        for stmt in body {
            let cause = branch.or(self.left.first().map(|&(_, cause)| cause));
            self.blame(stmt, cause);
            let operands = stmt
                .operands(kernel)
                .into_iter()
                .any(|value| self.varies(value));
            let mut varies = operands || cause.is_some();
            match *stmt {
                Stmt::Let(value) => {
                    varies |= matches!(
                        kernel.op(value),
                        Op::Builtin(Builtin::GlobalId | Builtin::LocalId, _)
                    );
                }
                Stmt::Get(_, variable) => varies |= self.variable_varies(variable),
                Stmt::Set(variable, _) => {
                    raise(&mut self.variables[variable.0], varies, &mut self.changed)
                }
                Stmt::Load { from, .. } => varies |= self.memory_varies(from.memory),
                Stmt::Store { to, .. } => {
                    raise(&mut self.memories[to.memory.0], varies, &mut self.changed)
                }
                Stmt::Atomic { at, .. } | Stmt::CompareExchange { at, .. } => {
                    varies = true;
                    raise(&mut self.memories[at.memory.0], true, &mut self.changed);
                }
                Stmt::If {
                    ref then,
                    ref otherwise,
                    at,
                    ..
                } => {
                    let cause = cause.or(operands.then_some(at));
                    self.body(kernel, then, cause);
                    self.body(kernel, otherwise, cause);
                }
                Stmt::Block(label, ref body) => {
                    self.body(kernel, body, cause);
                    self.left.retain(|&(left, _)| left != Some(label));
                }
                Stmt::Loop(ref body) => self.turns(kernel, stmt, body),
                Stmt::For { ref body, at, .. } => {
                    self.blame(stmt, operands.then_some(at));
                    self.turns(kernel, stmt, body);
                }
                Stmt::Break(label) => self.left.extend(cause.map(|cause| (Some(label), cause))),
                Stmt::Return => self.left.extend(cause.map(|cause| (None, cause))),
                _ => varies = true,
            }
            // Values come before their uses, so a change to one needs no further round.
            stmt.results()
                .iter()
                .for_each(|value| self.values[value.0] |= varies);
        }
    }

    fn turns(&mut self, kernel: &Kernel, stmt: &Stmt, body: &[Stmt]) {
        self.body(
            kernel,
            body,
            self.partial.get(&ptr::from_ref(stmt)).copied(),
        );
        self.changed |= !self.left.is_empty() && !self.is_partial(stmt);
        self.blame(stmt, self.left.first().map(|&(_, cause)| cause));
    }

    fn blame(&mut self, stmt: &Stmt, cause: Option<Location>) {
        if let Some(cause) = cause {
            self.partial.entry(ptr::from_ref(stmt)).or_insert(cause);
        }
    }
}

fn raise(flag: &mut bool, varies: bool, changed: &mut bool) {
    *changed |= varies && !*flag;
    *flag |= varies;
}
