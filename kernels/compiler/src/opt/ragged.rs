//! Which values are computed from an item's place along x.
//!
//! A loop whose count is such a value is *ragged*: neighbouring items may take different numbers of turns.

use crate::graph::Graph;
use crate::ir::{Op, Stmt};
use crate::visit::each;
use crate::{Builtin, Kernel};

/// The answer for each value. It follows operands and variables, and is only good for tuning.
pub(crate) fn values(kernel: &Kernel) -> Vec<bool> {
    let (mut graph, mut ids) = (Graph::default(), Vec::new());
    graph.nodes(kernel.values.len());
    let variables = graph.nodes(kernel.variables.len());
    each(&kernel.body, &mut |stmt| match *stmt {
        Stmt::Get(value, variable) => graph.edge(variables + variable.0, value.0),
        Stmt::Set(variable, value) => graph.edge(value.0, variables + variable.0),
        Stmt::Let(value)
            if matches!(
                kernel.op(value),
                Op::Builtin(Builtin::GlobalId | Builtin::LocalId, 0)
            ) =>
        {
            ids.push(value.0);
        }
        _ => {
            for operand in stmt.operands(kernel) {
                stmt.results()
                    .iter()
                    .for_each(|result| graph.edge(operand.0, result.0));
            }
        }
    });
    graph.reach(ids)
}
