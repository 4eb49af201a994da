//! Reachability in a directed graph, which gives an analysis its fixed point in linear time.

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

    pub fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(self.last[node], |&edge| self.edges[edge].1)
            .map(|edge| self.edges[edge].0)
    }

    /// For each node, whether a path leads to it from one of `roots`.
    pub fn reach(&self, roots: impl IntoIterator<Item = Node>) -> Vec<bool> {
        let mut reached = vec![false; self.last.len()];
        let mut pending = Vec::from_iter(roots);
        while let Some(node) = pending.pop() {
            if !replace(&mut reached[node], true) {
                pending.extend(self.successors(node));
            }
        }
        reached
    }
}
