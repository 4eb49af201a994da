//! Recorded commands as a CUDA graph.

use kernarg_hal::backend::{Command, Place, downcast};
use kernarg_hal::{ErrorKind, Result, backend, bail};

use super::kernel::prepare;
use super::memory::pointer;
use super::queue::{Queue, to_pattern};
use crate::{Context, GraphExec, Node, Operation};

pub(super) struct Graph {
    exec: GraphExec,
    nodes: Vec<Node>,
}

impl Graph {
    pub(super) fn new(context: &Context, commands: &[Command<'_>]) -> Result<Option<Self>> {
        if commands.is_empty() || commands.iter().any(is_pageable) {
            return Ok(None);
        }
        let mut graph = crate::Graph::new(context)?;
        let mut nodes = Vec::with_capacity(commands.len());
        for command in commands {
            let previous = &nodes[nodes.len().saturating_sub(1)..];
            // SAFETY: the portable layer has checked the command.
            nodes.push(translate(command, |operation| unsafe {
                graph.add(previous, operation)
            })?);
        }
        let exec = graph.instantiate()?;
        Ok(Some(Self { exec, nodes }))
    }
}

impl backend::Graph for Graph {
    fn update(&mut self, index: usize, command: &Command<'_>) -> Result<bool> {
        let Some(&node) = self.nodes.get(index).filter(|_| !is_pageable(command)) else {
            return Ok(false);
        };
        // SAFETY: the portable layer has checked the command.
        match translate(command, |operation| unsafe {
            self.exec.update(node, operation)
        }) {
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
        unsafe { self.exec.launch(&queue.stream) }
    }
}

fn is_pageable(command: &Command<'_>) -> bool {
    matches!(
        command,
        Command::Copy {
            from: Place::Pageable(_),
            ..
        } | Command::Copy {
            to: Place::Pageable(_),
            ..
        }
    )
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
