//! Which values differ between neighbouring items along x.
//!
//! A loop whose count is such a value is *ragged*: neighbouring items may take different numbers of turns. One over
//! an item's own chunk, `start..len.min(start + n)`, is not, since the ids cancel in all items but the last.

use crate::graph::Graph;
use crate::ir::{Op, Stmt};
use crate::visit::each;
use crate::{Binary, Builtin, Kernel, Value};

/// The answer for each value, which is only good for tuning.
///
/// Each value gets a *slope*, by which it rises from item to item. An arbitrary number stands for what is not known.
pub(crate) fn values(kernel: &Kernel) -> Vec<bool> {
    let arbitrary = |value: Value| {
        let spread = (value.0 as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ spread >> 29) | 1
    };
    let factor = |value| kernel.constant(value).unwrap_or_else(|| arbitrary(value));
    let slope = |(n, follows)| if follows { arbitrary(Value(n)) } else { 0 };
    let mut slopes = Vec::from_iter(from_ids(kernel).into_iter().enumerate().map(slope));
    each(&kernel.body, &mut |stmt| {
        let Stmt::Let(value) = *stmt else { return };
        let of = |operand: Value| slopes[operand.0];
        slopes[value.0] = match kernel.op(value) {
            Op::Builtin(..) => return,
            op if op.operands().all(|operand| of(operand) == 0) => 0,
            Op::Cast(a) => of(a),
            Op::Binary(op, a, b) => match (op, of(a), of(b)) {
                (Binary::Add, a, b) => a.wrapping_add(b),
                (Binary::Sub, a, b) => a.wrapping_sub(b),
                (Binary::Mul, slope, 0) => slope.wrapping_mul(factor(b)),
                (Binary::Mul, 0, slope) => slope.wrapping_mul(factor(a)),
                (Binary::Shl, slope, 0) => slope.wrapping_shl(factor(b) as u32),
                // As in lane code, few items are expected to be clamped.
                (Binary::Min | Binary::Max, slope, 0) | (Binary::Min | Binary::Max, 0, slope) => {
                    slope
                }
                _ => return,
            },
            _ => return,
        };
    });
    slopes.into_iter().map(|slope| slope != 0).collect()
}

/// Whether each value is computed from an id along x, through operands and variables.
fn from_ids(kernel: &Kernel) -> Vec<bool> {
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
