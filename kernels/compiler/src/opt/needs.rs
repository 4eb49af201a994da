//! The graph of dependences between statements, through values, variables, memories and control flow.

use crate::graph::{Graph, Node};
use crate::ir::{Space, Stmt};
use crate::visit::control;
use crate::{Kernel, Value};

/// A statement needs its operands, what it reads, and the statement around it. A value, variable or
/// memory needs the statements that write it.
pub(super) struct Needs<'a> {
    /// In the order of [`each`](crate::visit::each). A statement's node is its place here.
    statements: Vec<&'a Stmt>,
    graph: Graph,
    values: Node,
    variables: Node,
    memories: Node,
}

impl<'a> Needs<'a> {
    /// A read needs the stores to its memory only where `follows` says so.
    pub fn of(kernel: &'a Kernel, follows: fn(Space) -> bool) -> Self {
        let mut graph = Graph::default();
        let mut statements = 0;
        crate::visit::each(&kernel.body, &mut |_| statements += 1);
        graph.nodes(statements);
        let mut this = Self {
            statements: Vec::with_capacity(statements),
            values: graph.nodes(kernel.values.len()),
            variables: graph.nodes(kernel.variables.len()),
            memories: graph.nodes(kernel.memories.len()),
            graph,
        };
        this.add(kernel, &kernel.body, None, follows);
        this
    }

    fn add(
        &mut self,
        kernel: &Kernel,
        body: &'a [Stmt],
        around: Option<Node>,
        follows: fn(Space) -> bool,
    ) {
        for stmt in body {
            let node = self.statements.len();
            self.statements.push(stmt);
            let (read, written) = match *stmt {
                Stmt::Get(_, variable) => (Some(self.variables + variable.0), None),
                Stmt::Set(variable, _) => (None, Some(self.variables + variable.0)),
                Stmt::Load { from: at, .. }
                | Stmt::Atomic { at, .. }
                | Stmt::CompareExchange { at, .. } => {
                    let followed = follows(kernel.space(at.memory));
                    (followed.then_some(self.memories + at.memory.0), None)
                }
                Stmt::Store { to, .. } => (None, Some(self.memories + to.memory.0)),
                Stmt::Inline(ref code) => {
                    let reached = code.places().filter(|at| follows(kernel.space(at.memory)));
                    reached.for_each(|at| self.graph.edge(node, self.memories + at.memory.0));
                    (None, None)
                }
                Stmt::Let(_) | Stmt::Shuffle { .. } | Stmt::Reduce { .. } | control!() => {
                    (None, None)
                }
            };
            let values = self.values;
            let operands = stmt.operands(kernel).into_iter();
            for needed in operands.map(|v| values + v.0).chain(read).chain(around) {
                self.graph.edge(node, needed);
            }
            for made in stmt.results().iter().map(|v| values + v.0).chain(written) {
                self.graph.edge(made, node);
            }
            stmt.bodies()
                .for_each(|inner| self.add(kernel, inner, Some(node), follows));
        }
    }

    /// For each statement in order, whether it is `wanted`, or is needed by one that is or by one of
    /// `values`.
    pub fn closure(
        &self,
        wanted: impl Fn(&Stmt) -> bool,
        values: impl IntoIterator<Item = Value>,
    ) -> Vec<bool> {
        let count = self.statements.len();
        let statements = (0..count).filter(|&n| wanted(self.statements[n]));
        let values = values.into_iter().map(|value| self.values + value.0);
        let mut reached = self.graph.reach(statements.chain(values));
        reached.truncate(count);
        reached
    }
}
