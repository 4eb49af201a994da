//! Recorded commands as a CUDA graph.

use std::collections::HashMap;

use kernarg_hal::backend::{Action, Command, Place, Step, downcast};
use kernarg_hal::{ErrorKind, Explain, Result, backend, bail, error};

use super::fills::{Batch, Fill, Plan};
use super::kernel::prepare;
use super::memory::pointer;
use super::queue::{Queue, to_pattern};
use crate::{Context, Function, GraphExec, Node, Operation, Stream};

pub(super) struct Graph {
    exec: GraphExec,
    /// For each step. Those of a batch have the same.
    nodes: Vec<Node>,
    batches: HashMap<Node, (Function, Batch)>,
}

/// Foreign work, which becomes a child graph.
pub(super) struct Captured(crate::Graph);

impl backend::Captured for Captured {}

impl Captured {
    /// Catches what `work` puts on `stream`, which nobody else knows.
    pub(super) fn new(stream: &Stream, work: impl FnOnce()) -> Result<Self> {
        let graph = stream.capture(work)?;
        // The driver would refuse it only when the whole graph is built, which names no call.
        let fits = crate::Graph::new(stream.context())?.add_child(&[], &graph);
        fits.map_err(|error| {
            error
                .context("the foreign work cannot be part of a graph")
                .advice("It may not allocate or free memory. Give the library a workspace first.")
        })?;
        Ok(Self(graph))
    }

    fn graph(work: &dyn backend::Captured) -> Result<&crate::Graph> {
        let captured = downcast::<Self>(work).map(|captured| &captured.0);
        captured.ok_or_else(|| error!(WrongDevice, "the work was not captured by CUDA"))
    }
}

impl Graph {
    /// `fills` gives the kernel for batches of fills.
    pub(super) fn new(
        context: &Context,
        steps: &[Step<'_>],
        fills: impl FnOnce() -> Option<Function>,
    ) -> Result<Option<Self>> {
        if steps.is_empty() || steps.iter().any(|step| is_pageable(&step.action)) {
            return Ok(None);
        }
        let plan = Plan::new(steps);
        let kernel = (!plan.batches.is_empty()).then(fills).flatten();
        let with_kernel = |batch| Some((kernel.clone()?, batch));
        let mut planned = plan.batches.into_iter().filter_map(with_kernel).peekable();

        let mut graph = crate::Graph::new(context)?;
        let (mut nodes, mut batches) = (Vec::with_capacity(steps.len()), HashMap::new());
        // The nodes of steps that are still to come, and the node that the next batch waits for.
        let (mut ahead, mut latest) = (HashMap::new(), None);
        for (index, step) in steps.iter().enumerate() {
            if let Some((kernel, batch)) = planned.next_if(|(_, batch)| batch.steps[0] == index) {
                // SAFETY: the portable layer has checked each fill.
                let node = batch.operation(&kernel, |operation| unsafe {
                    graph.add(latest.as_slice(), operation)
                })?;
                ahead.extend(batch.steps.iter().map(|&step| (step, node)));
                batches.insert(node, (kernel, batch));
                latest = Some(node);
            }
            if let Some(node) = ahead.remove(&index) {
                nodes.push(node);
                continue;
            }
            let mut after = Vec::new();
            if plan.is_serial {
                after.extend(latest);
            } else {
                for node in step.after.iter().map(|&earlier| nodes[earlier]) {
                    if !after.contains(&node) {
                        after.push(node);
                    }
                }
            }
            nodes.push(match step.action {
                // SAFETY: the portable layer has checked the command.
                Action::Command(command) => translate(&command, |operation| unsafe {
                    graph.add(&after, operation)
                })?,
                Action::Foreign(work) => graph.add_child(&after, Captured::graph(work)?)?,
            });
            if plan.is_serial {
                latest = Some(nodes[index]);
            }
        }
        let exec = graph.instantiate()?;
        Ok(Some(Self {
            exec,
            nodes,
            batches,
        }))
    }

    /// Changes step `index`, which is in the batch of `node`.
    fn update_fill(&mut self, node: Node, index: usize, action: &Action<'_>) -> Result<bool> {
        let Some(((kernel, batch), fill)) = self.batches.get_mut(&node).zip(Fill::of(action))
        else {
            return Ok(false);
        };
        let place = batch.steps.partition_point(|&step| step < index);
        if (batch.fills.iter().enumerate()).any(|(at, other)| at != place && other.overlaps(&fill))
        {
            return Ok(false);
        }
        batch.fills[place] = fill;
        // SAFETY: the portable layer has checked each fill.
        batch.operation(kernel, |operation| unsafe {
            self.exec.update(node, operation)
        })?;
        Ok(true)
    }
}

impl backend::Graph for Graph {
    fn update(&mut self, index: usize, action: &Action<'_>) -> Result<bool> {
        let Some(&node) = self.nodes.get(index).filter(|_| !is_pageable(action)) else {
            return Ok(false);
        };
        let updated = match *action {
            _ if self.batches.contains_key(&node) => return self.update_fill(node, index, action),
            // SAFETY: the portable layer has checked the command.
            Action::Command(command) => translate(&command, |operation| unsafe {
                self.exec.update(node, operation)
            }),
            Action::Foreign(work) => self.exec.update_child(node, Captured::graph(work)?),
        };
        match updated {
            // Memory of another kind, or a driver that cannot update such a node.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::InvalidArgument | ErrorKind::Unsupported
                ) =>
            {
                Ok(false)
            }
            result => result.map(|()| true),
        }
    }

    unsafe fn replay(&mut self, queue: &dyn backend::Queue) -> Result<()> {
        let Some(queue) = downcast::<Queue>(queue) else {
            bail!(WrongDevice, "a CUDA graph needs a CUDA queue");
        };
        // SAFETY: the portable layer keeps the graph, and all that it uses, alive.
        queue.in_order(|| unsafe { self.exec.launch(&queue.stream) })
    }
}

fn is_pageable(action: &Action<'_>) -> bool {
    let Action::Command(Command::Copy { from, to, .. }) = action else {
        return false;
    };
    matches!(from, Place::Pageable(_)) || matches!(to, Place::Pageable(_))
}

fn translate<R>(command: &Command<'_>, take: impl FnOnce(Operation<'_>) -> Result<R>) -> Result<R> {
    match *command {
        Command::Launch(ref launch) => prepare(launch, |function, config, arguments| {
            take(Operation::Kernel(function, *config, arguments))
        }),
        Command::Copy { from, to, bytes } => take(Operation::Copy {
            from: pointer(from),
            to: pointer(to),
            bytes,
        }),
        Command::Fill { to, pattern, bytes } => take(Operation::Memset {
            to: to.pointer(),
            pattern: to_pattern(pattern)?,
            count: bytes / pattern.len(),
        }),
    }
}
