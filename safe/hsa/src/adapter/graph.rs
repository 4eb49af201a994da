//! Graphs: packets and arguments that are made once, and written under one doorbell.

use std::sync::Arc;

use kernarg_hal::backend::{Command, downcast};
use kernarg_hal::{Result, backend, bail};

use super::context::Context;
use super::dispatch::{Dispatch, IN_ORDER};
use super::queue::Queue;
use crate::{Header, Packet, Scope};

pub(super) struct Graph {
    steps: Vec<Step>,
    context: Arc<Context>,
}

struct Step {
    kernel: Arc<crate::Kernel>,
    packet: Packet,
    /// Each replay copies these, so an update never changes what an earlier one reads.
    kernargs: Vec<u8>,
}

impl Step {
    /// `None` for a command that is not a packet.
    fn new(context: &Arc<Context>, index: usize, command: &Command<'_>) -> Result<Option<Self>> {
        let Some(dispatch) = Dispatch::new(context, command)? else {
            return Ok(None);
        };
        // Nothing but this GPU's kernels comes between the steps.
        let acquire = if index == 0 {
            Scope::System
        } else {
            Scope::Agent
        };
        let mut kernargs = vec![0; dispatch.kernel.kernarg_size()];
        Ok(Some(Self {
            kernel: dispatch.kernel.clone(),
            packet: dispatch.encode(
                Header {
                    acquire,
                    ..IN_ORDER
                },
                &mut kernargs,
            )?,
            kernargs,
        }))
    }
}

impl Graph {
    /// `None` unless every command is a packet.
    pub(super) fn new(context: &Arc<Context>, commands: &[Command<'_>]) -> Result<Option<Self>> {
        let steps = (commands.iter().enumerate())
            .map(|(index, command)| Step::new(context, index, command))
            .collect::<Result<Option<_>>>()?;
        let context = context.clone();
        Ok(steps.map(|steps| Self { steps, context }))
    }
}

impl backend::Graph for Graph {
    fn update(&mut self, index: usize, command: &Command<'_>) -> Result<bool> {
        let new = Step::new(&self.context, index, command)?;
        let (Some(step), Some(new)) = (self.steps.get_mut(index), new) else {
            return Ok(false);
        };
        *step = new;
        Ok(true)
    }

    unsafe fn replay(&mut self, queue: &dyn backend::Queue) -> Result<()> {
        let Some(queue) = downcast::<Queue>(queue) else {
            bail!(WrongDevice, "the queue is of another runtime");
        };
        queue.ordered(|order| {
            let mut writer = order.packets()?;
            for step in &self.steps {
                let copy = |kernargs: &mut [u8]| {
                    kernargs.copy_from_slice(&step.kernargs);
                    Ok(step.packet)
                };
                // SAFETY: the caller's promise. Only a lost device makes it fail part-way.
                unsafe { writer.dispatch(&step.kernel, copy) }?;
            }
            Ok(())
        })
    }
}
