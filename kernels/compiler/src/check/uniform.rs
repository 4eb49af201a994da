//! Which values can differ between the items of a group, and which statements only some reach.
//!
//! Ids of items, whatever is read from shared or writable memory, and the results of atomics and
//! subgroup operations vary. A variable or local array varies throughout the kernel if any
//! assignment to it does. The answer is what those sources reach in a graph of values, variables,
//! memories and points of the code, where a point varies if only some items may get there.
//!
//! The same question is asked of the lanes of a subgroup, which [agree on more](super::lanes).

use std::collections::HashMap;
use std::ptr;

use super::lanes::Lanes;
use crate::graph::{Graph, Node};
use crate::ir::{Op, Stmt};
use crate::visit::{any, each, escapes};
use crate::{Builtin, Effect, Error, Kernel, Label, Location, Memory, Value, Variable};

/// The node that leads to all that varies by its nature.
const SOURCE: Node = 0;
/// The point at which the kernel starts.
const START: Node = 1;
/// The node that leads to the results of shuffles and reductions.
const EXCHANGE: Node = 2;

/// Gives the only operands of a statement that can make its result vary, where those are not all.
type Rule<'a> = &'a dyn Fn(&Stmt) -> Option<Vec<Value>>;

pub(crate) struct Uniformity {
    graph: Graph,
    values: Node,
    variables: Node,
    memories: Node,
    /// The nodes from this one on are points.
    first_point: Node,
    /// The point of each statement, by address. That of a loop is the start of a turn.
    points: HashMap<*const Stmt, Node>,
    /// Each value that items may part ways over, with its place and the point that it leads to.
    conditions: Vec<(Value, Location, Node)>,
    varies: Vec<bool>,
    /// For each node, whether it follows from a shuffle or a reduction. It is empty unless the way to
    /// some barrier or subgroup operation does.
    steers: Vec<bool>,
}

/// A construct around the statement in hand.
struct Open {
    label: Option<Label>,
    /// The points that an item misses when it breaks out past the construct's end.
    missed: Vec<Node>,
}

impl Uniformity {
    /// The answer holds for as long as the kernel's statements are not moved.
    pub fn of(kernel: &Kernel) -> Self {
        let is_vote = |stmt: &Stmt| stmt.exchanges() && stmt.needs_group();
        Self::with(kernel, &|stmt| is_vote(stmt).then(Vec::new))
    }

    /// The same among the lanes of each subgroup, for a kernel that no pass has changed.
    pub(super) fn in_subgroups(kernel: &Kernel) -> Self {
        let lanes = Lanes::of(kernel);
        Self::with(kernel, &|stmt| lanes.deciding(stmt))
    }

    fn with(kernel: &Kernel, rule: Rule<'_>) -> Self {
        let mut graph = Graph::default();
        graph.nodes(3);
        graph.edge(SOURCE, EXCHANGE);
        let mut this = Self {
            values: graph.nodes(kernel.values.len()),
            variables: graph.nodes(kernel.variables.len()),
            memories: graph.nodes(kernel.memories.len()),
            first_point: graph.nodes(0),
            graph,
            points: HashMap::new(),
            conditions: Vec::new(),
            varies: Vec::new(),
            steers: Vec::new(),
        };
        for n in (0..kernel.memories.len()).filter(|&n| kernel.memories[n].space.is_racy()) {
            this.graph.edge(SOURCE, this.memories + n);
        }
        this.body(kernel, rule, &kernel.body, START, &mut Vec::new());
        this.varies = this.graph.reach([SOURCE]);
        let steers = this.graph.reach([EXCHANGE]);
        let is_steered = |stmt: &Stmt| stmt.synchronizes() && steers[this.point(stmt)];
        if any(&kernel.body, &is_steered) {
            this.steers = steers;
        }
        this
    }

    pub fn varies(&self, value: Value) -> bool {
        self.varies[self.values + value.0]
    }

    pub fn variable_varies(&self, variable: Variable) -> bool {
        self.varies[self.variables + variable.0]
    }

    pub fn memory_varies(&self, memory: Memory) -> bool {
        self.varies[self.memories + memory.0]
    }

    /// Whether only some items may reach `stmt` or, if it is a loop, start one of its turns.
    pub fn is_partial(&self, stmt: &Stmt) -> bool {
        self.varies[self.point(stmt)]
    }

    /// Whether the result of a shuffle or a reduction decides if some subgroup operation is reached.
    /// The lanes must then agree on it to the last bit, even after a fault.
    pub fn has_steering(&self) -> bool {
        !self.steers.is_empty()
    }

    /// Whether `stmt` may be a branch or a loop by which such a result [decides](Self::has_steering). One that all
    /// lanes leave at its end does not count, nor does an exit that stands for a failed check.
    pub fn is_steering(&self, stmt: &Stmt) -> bool {
        let parts_lanes = || {
            stmt.contains(&Stmt::synchronizes)
                || (!stmt.is_rare_exit() && escapes(std::slice::from_ref(stmt)))
        };
        matches!(*stmt, Stmt::If { condition: value, .. } | Stmt::For { last: value, .. }
            if self.steers.get(self.values + value.0) == Some(&true) && parts_lanes())
    }

    fn point(&self, stmt: &Stmt) -> Node {
        self.points[&ptr::from_ref(stmt)]
    }

    /// Refuses the first statement that `needs` a `whole` group or subgroup, and may get only a part.
    pub(super) fn check(
        &self,
        body: &[Stmt],
        whole: &'static str,
        needs: fn(&Stmt) -> bool,
    ) -> Result<(), Error> {
        let mut first = None;
        each(body, &mut |stmt| {
            if let Some(at) = stmt.location().filter(|_| needs(stmt))
                && self.is_partial(stmt)
            {
                first.get_or_insert((stmt, at));
            }
        });
        first.map_or(Ok(()), |(stmt, at)| {
            Err(Error::Divergent {
                whole,
                operation: match stmt {
                    Stmt::Barrier(_) => "barrier",
                    _ if stmt.is_inline(Effect::Group) => "tile operation",
                    _ => "subgroup operation",
                },
                at,
                condition: self.blame(stmt).unwrap_or(at),
            })
        })
    }

    /// The first varying condition that decides whether an item reaches `stmt`.
    fn blame(&self, stmt: &Stmt) -> Option<Location> {
        let (goal, mut seen) = (self.point(stmt), vec![false; self.varies.len()]);
        let mut conditions = self
            .conditions
            .iter()
            .filter(|(value, ..)| self.varies(*value));
        let found = conditions.find(|&&(.., point)| {
            self.graph
                .flood(&mut seen, [point], |node| node >= self.first_point);
            seen[goal]
        });
        found.map(|&(_, at, _)| at)
    }

    /// A point that no more items reach than `from`.
    fn point_after(&mut self, from: Node) -> Node {
        let point = self.graph.nodes(1);
        self.graph.edge(from, point);
        point
    }

    fn body(
        &mut self,
        kernel: &Kernel,
        rule: Rule<'_>,
        body: &[Stmt],
        mut here: Node,
        open: &mut Vec<Open>,
    ) {
        for stmt in body {
            self.points.insert(ptr::from_ref(stmt), here);
            let (read, written) = match *stmt {
                Stmt::Let(value) => {
                    let op = kernel.op(value);
                    let is_id = matches!(op, Op::Builtin(Builtin::GlobalId | Builtin::LocalId, _));
                    (is_id.then_some(SOURCE), None)
                }
                Stmt::Get(_, variable) => (Some(self.variables + variable.0), None),
                Stmt::Set(variable, _) => (None, Some(self.variables + variable.0)),
                Stmt::Load { from, .. } => (Some(self.memories + from.memory.0), None),
                Stmt::Store { to, .. } => (None, Some(self.memories + to.memory.0)),
                Stmt::Atomic { at, .. } | Stmt::CompareExchange { at, .. } => {
                    (Some(SOURCE), Some(self.memories + at.memory.0))
                }
                Stmt::Shuffle { .. } | Stmt::Reduce { .. } => (Some(EXCHANGE), None),
                Stmt::Inline(_) => (stmt.is_inline(Effect::Item).then_some(SOURCE), None),
                Stmt::If { .. } | Stmt::Block(..) | Stmt::Loop(_) | Stmt::For { .. } => {
                    here = self.construct(kernel, rule, stmt, here, open);
                    continue;
                }
                Stmt::Break(label) => {
                    self.leave(here, open, Some(label));
                    continue;
                }
                Stmt::Return => {
                    self.leave(here, open, None);
                    continue;
                }
                Stmt::Barrier(_)
                | Stmt::Fence(_)
                | Stmt::Check { .. }
                | Stmt::Report(_)
                | Stmt::Assume(_)
                | Stmt::Observe { .. } => {
                    continue;
                }
            };
            let values = self.values;
            let (operands, read) = match rule(stmt) {
                Some(deciding) => (deciding, None),
                None => (stmt.operands(kernel), read),
            };
            for from in operands
                .into_iter()
                .map(|v| values + v.0)
                .chain(read)
                .chain([here])
            {
                for to in stmt.results().iter().map(|v| values + v.0).chain(written) {
                    self.graph.edge(from, to);
                }
            }
        }
    }

    /// Gives the point after `stmt`, which has statements inside it.
    fn construct(
        &mut self,
        kernel: &Kernel,
        rule: Rule<'_>,
        stmt: &Stmt,
        here: Node,
        open: &mut Vec<Open>,
    ) -> Node {
        let (inside, after) = (self.point_after(here), self.point_after(here));
        let mut own = Open {
            label: None,
            missed: vec![after],
        };
        if let Stmt::If { condition, at, .. }
        | Stmt::For {
            last: condition,
            at,
            ..
        } = *stmt
        {
            self.graph.edge(self.values + condition.0, inside);
            self.conditions.push((condition, at, inside));
        }
        if let Stmt::For { turn, .. } = *stmt {
            self.graph.edge(inside, self.values + turn.0);
        }
        if let Stmt::Block(label, _) = *stmt {
            own.label = Some(label);
        } else if stmt.is_loop() {
            self.points.insert(ptr::from_ref(stmt), inside);
            own.missed.push(inside);
        }
        // A rare exit stands for a failed check, and no check parts a group.
        let is_check = kernel.placed && stmt.is_rare_exit();
        let open = if is_check { &mut Vec::new() } else { open };
        open.push(own);
        stmt.bodies()
            .for_each(|body| self.body(kernel, rule, body, inside, open));
        open.pop();
        after
    }

    /// Notes that the items at `here` leave the block `label`, or the kernel.
    fn leave(&mut self, here: Node, open: &[Open], label: Option<Label>) {
        let left = open
            .iter()
            .rev()
            .take_while(|open| label.is_none() || open.label != label);
        for &point in left.flat_map(|open| &open.missed) {
            self.graph.edge(here, point);
        }
    }
}
