//! Calls and scopes: what staging counts, and what it gives back at their end.

use std::any::{type_name, type_name_of_val};

use kernarg_compiler::Memory;

use super::{Node, Owner, Spot, Stage, Val, here, with};
use crate::function::is_copy_of;
use crate::host::{Item, Work};
use crate::limits::{MAX_CALL_DEPTH, too_deep_calls};
use crate::value::Layout;
use crate::written::Slot;

/// A function that is being staged.
#[derive(Debug)]
pub struct Call {
    /// What [`Stage::copied`] was at its start.
    copied: usize,
}

/// Starts to inline a function. Once the kernel is refused it gives `None`, so that staging ends.
pub fn begin_call() -> Option<Call> {
    with(|stage| {
        stage.steps += 1;
        if stage.calls == MAX_CALL_DEPTH {
            stage.fail(too_deep_calls());
        }
        stage.goes_on().then(|| {
            stage.calls += 1;
            stage.needs.calls = stage.needs.calls.max(stage.calls);
            Call {
                copied: stage.copied,
            }
        })
    })
}

pub fn end_call<T>(call: Call, value: Val<T>) -> Val<T> {
    with(|stage| (stage.copied, stage.calls) = (call.copied, stage.calls - 1));
    value
}

/// `copy`, which must be the staged copy of the function that is written.
#[track_caller]
pub fn callee<Written, F>(_: Slot<Written>, copy: F) -> F {
    let names = (type_name_of_val(&copy), type_name::<Written>());
    let is_new = with(|stage| stage.callees.insert(names));
    if is_new && !is_copy_of(names.0, names.1) {
        here();
        let why = format!(
            "a kernel cannot call `{}`, because it is not marked `#[device]`",
            names.1
        );
        with(|stage| stage.refuse(&why));
    }
    copy
}

/// Notes the size of the future that the closure gives, without calling it.
pub fn measure_host<F>(_: impl FnOnce(&mut Work<'_>, Item) -> F) {
    with(|stage| stage.needs.state = size_of::<F>());
}

/// An expression that is being staged. Nothing that it makes outlives it, but for its value.
#[derive(Debug)]
pub struct Scope {
    nodes: usize,
    arrays: usize,
}

pub fn begin_scope() -> Scope {
    with(|stage| {
        stage.depth += 1;
        Scope {
            nodes: stage.nodes.len(),
            arrays: stage.arrays.used.len(),
        }
    })
}

pub fn end_scope<T>(scope: Scope, value: Val<T>) -> Val<T> {
    Val::new(|stage| {
        let node = stage.node(value.id());
        stage.nodes.truncate(scope.nodes);
        stage.depth -= 1;
        for mut array in stage.arrays.used.split_off(scope.arrays) {
            if array.depth <= stage.depth || node.lies_in(array.memory) {
                array.depth = array.depth.min(stage.depth);
                stage.arrays.used.push(array);
            } else {
                stage.arrays.spare.push(array);
            }
        }
        node
    })
}

/// The local arrays, where they share memory.
#[derive(Default)]
pub(super) struct Arrays {
    pub(super) share: bool,
    used: Vec<Local>,
    spare: Vec<Local>,
}

struct Local {
    layout: &'static Layout,
    memory: Memory,
    /// The depth of the scope that it lives in.
    depth: usize,
}

impl Stage {
    /// Memory for an array that lives in the open scope at `depth`.
    pub(super) fn local(&mut self, layout: &'static Layout, depth: usize) -> Spot {
        // Only arrays of one type share, so that no driver sees memory under two.
        let spare = &mut self.arrays.spare;
        let memory = match spare.iter().position(|array| array.layout == layout) {
            Some(position) => spare.swap_remove(position).memory,
            None => {
                self.local_bytes = self.local_bytes.saturating_add(layout.size);
                self.ir.local(layout.size as u64)
            }
        };
        if self.arrays.share {
            self.arrays.used.push(Local {
                layout,
                memory,
                depth,
            });
        }
        self.start_of(memory, Owner::Item)
    }
}

impl Node {
    fn lies_in(&self, memory: Memory) -> bool {
        match self {
            Self::Stored(_, spot) => spot.memory == memory,
            Self::Fields(fields) => fields.iter().any(|(_, part)| part.lies_in(memory)),
            Self::List(_, elements) => elements.iter().any(|part| part.lies_in(memory)),
            Self::Repeat(_, element) => element.lies_in(memory),
            // rustc lets no reference outlive its variable.
            Self::Nothing | Self::Scalar(_) | Self::Ref(_) => false,
        }
    }
}
