//! Reachability in a directed graph, which gives an analysis its fixed point in linear time.

use std::iter::successors;
use std::mem::replace;

pub(crate) type Node = usize;

#[derive(Default)]
pub(crate) struct Graph {
    /// For each node, the last edge that was added from it.
    last: Vec<Option<usize>>,
    /// For each edge, where it leads, and the edge before it from the same node.
    edges: Vec<(Node, Option<usize>)>,
}

impl Graph {
    /// Adds `count` nodes in a row, and gives the first.
    pub fn nodes(&mut self, count: usize) -> Node {
        let first = self.last.len();
        self.last.resize(first + count, None);
        first
    }

    pub fn edge(&mut self, from: Node, to: Node) {
        let before = self.last[from].replace(self.edges.len());
        self.edges.push((to, before));
    }

    /// For each node, whether a path leads to it from one of `roots`.
    pub fn reach(&self, roots: impl IntoIterator<Item = Node>) -> Vec<bool> {
        let mut reached = vec![false; self.last.len()];
        self.flood(&mut reached, roots, |_| true);
        reached
    }

    /// Adds to `reached` what can be reached from `roots` through new nodes that are `open`.
    pub fn flood(
        &self,
        reached: &mut [bool],
        roots: impl IntoIterator<Item = Node>,
        open: impl Fn(Node) -> bool,
    ) {
        let mut pending = Vec::from_iter(roots);
        while let Some(node) = pending.pop() {
            if open(node) && !replace(&mut reached[node], true) {
                let edges = successors(self.last[node], |&edge| self.edges[edge].1);
                pending.extend(edges.map(|edge| self.edges[edge].0));
            }
        }
    }
}
