//! Turns local arrays that are only indexed by constants into variables.

use std::collections::{BTreeMap, HashMap};

use crate::ir::{Space, Stmt};
use crate::lower::rebuild;
use crate::visit::each;
use crate::{Kernel, Memory, Type, Value};

pub(crate) fn scalarize(kernel: &mut Kernel) {
    // For each array, its cells by offset, or `None` if it must stay in memory.
    let mut arrays = HashMap::<Memory, Option<BTreeMap<u64, Type>>>::new();
    each(&kernel.body, &mut |stmt| {
        let Some(memory) = stmt.address().map(|address| address.memory) else {
            return;
        };
        if let Space::Local { .. } = kernel.space(memory) {
            let array = arrays.entry(memory).or_insert(Some(BTreeMap::new()));
            *array = array
                .take()
                .zip(cells(kernel, stmt))
                .and_then(|(mut known, cells)| {
                    let agrees = |(offset, value)| {
                        *known.entry(offset).or_insert(kernel.ty(value)) == kernel.ty(value)
                    };
                    cells.into_iter().all(agrees).then_some(known)
                });
        }
    });
    arrays.retain(|_, cells| cells.as_ref().is_some_and(are_disjoint));
    if arrays.is_empty() {
        return;
    }
    let mut variables = HashMap::new();
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let Some(address) = stmt
                .address()
                .filter(|address| arrays.contains_key(&address.memory))
            else {
                return Some(stmt);
            };
            for (offset, value) in cells(&b.kernel, &stmt).into_iter().flatten() {
                let variable = *variables
                    .entry((address.memory, offset))
                    .or_insert_with(|| b.variable(b.type_of(value)));
                b.body.push(if let Stmt::Load { .. } = stmt {
                    Stmt::Get(value, variable)
                } else {
                    Stmt::Set(variable, value)
                });
            }
            None
        },
    );
}

/// The offset of each value that a load or store moves, if they are constant.
fn cells(kernel: &Kernel, stmt: &Stmt) -> Option<Vec<(u64, Value)>> {
    let (Stmt::Load {
        results: values,
        from: at,
        ..
    }
    | Stmt::Store { values, to: at, .. }) = stmt
    else {
        return None;
    };
    let start = at.constant(kernel)?;
    let size = u64::from(kernel.ty(values[0]).size());
    Some(
        (0..)
            .zip(values)
            .map(|(lane, &value)| (start.wrapping_add(lane * size), value))
            .collect(),
    )
}

fn are_disjoint(cells: &BTreeMap<u64, Type>) -> bool {
    cells
        .iter()
        .zip(cells.keys().skip(1))
        .all(|((start, ty), next)| next - start >= ty.size().into())
}
