//! Graphs: packets and arguments that are made once, and written under one doorbell.

use std::collections::HashSet;
use std::sync::Arc;

use kernarg_hal::backend::{Action, downcast};
use kernarg_hal::{Result, backend, bail};

use super::context::Context;
use super::dispatch::{Dispatch, IN_ORDER};
use super::queue::Queue;
use crate::{Header, Packet, Scope};

pub(super) struct Graph {
    steps: Vec<Step>,
    /// The steps by depth. Only the first packet of each depth has the barrier bit.
    order: Vec<usize>,
    context: Arc<Context>,
}

struct Step {
    kernel: Arc<crate::Kernel>,
    header: Header,
    packet: Packet,
    /// Each replay copies these, so an update never changes what an earlier one reads.
    kernargs: Vec<u8>,
}

impl Step {
    /// `None` for an action that is not a packet.
    fn new(context: &Arc<Context>, header: Header, action: &Action<'_>) -> Result<Option<Self>> {
        let Action::Command(command) = action else {
            return Ok(None);
        };
        let Some(dispatch) = Dispatch::new(context, command)? else {
            return Ok(None);
        };
        let mut kernargs = vec![0; dispatch.kernel.kernarg_size()];
        Ok(Some(Self {
            kernel: dispatch.kernel.clone(),
            header,
            packet: dispatch.encode(header, &mut kernargs)?,
            kernargs,
        }))
    }
}

impl Graph {
    /// `None` unless every step is a packet.
    pub(super) fn new(context: &Arc<Context>, steps: &[backend::Step<'_>]) -> Result<Option<Self>> {
        let mut order: Vec<_> = (0..steps.len()).collect();
        order.sort_by_key(|&index| steps[index].depth);
        let mut depths = HashSet::new();
        let steps = steps.iter().map(|step| {
            let header = Header {
                barrier: depths.insert(step.depth),
                // Nothing but this GPU's kernels comes between the steps.
                acquire: if step.depth == 0 {
                    Scope::System
                } else {
                    Scope::Agent
                },
                ..IN_ORDER
            };
            Step::new(context, header, &step.action)
        });
        let (steps, context) = (steps.collect::<Result<Option<_>>>()?, context.clone());
        Ok(steps.map(|steps| Self {
            steps,
            order,
            context,
        }))
    }
}

impl backend::Graph for Graph {
    fn update(&mut self, index: usize, action: &Action<'_>) -> Result<bool> {
        let Some(step) = self.steps.get_mut(index) else {
            return Ok(false);
        };
        let new = Step::new(&self.context, step.header, action)?;
        Ok(new.map(|new| *step = new).is_some())
    }

    unsafe fn replay(&mut self, queue: &dyn backend::Queue) -> Result<()> {
        let Some(queue) = downcast::<Queue>(queue) else {
            bail!(WrongDevice, "the queue is of another runtime");
        };
        queue.ordered(|order| {
            let mut writer = order.packets()?;
            for step in self.order.iter().map(|&index| &self.steps[index]) {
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
