//! Graphs: packets and arguments that are made once, and written under one doorbell.

use std::sync::Arc;

use super::module::{self, IN_ORDER};
use super::queue::Queue;
use crate::Result;
use crate::backend::{self, Command, Launch, downcast};
use crate::error::bail;
use crate::hsa::{self, Header, Packet, Scope};

pub(super) struct Graph {
    steps: Vec<Step>,
}

struct Step {
    kernel: Arc<hsa::Kernel>,
    packet: Packet,
    /// Each replay copies these, so an update never changes what an earlier one reads.
    kernargs: Vec<u8>,
}

impl Step {
    fn new(index: usize, launch: &Launch<'_>) -> Result<Self> {
        let kernel = module::kernel_of(launch)?.clone();
        // Nothing but this GPU's kernels comes between the steps.
        let acquire = if index == 0 {
            Scope::System
        } else {
            Scope::Agent
        };
        let header = Header {
            acquire,
            ..IN_ORDER
        };
        let mut kernargs = vec![0; kernel.kernarg_size()];
        let packet = module::encode(&kernel, launch, header, &mut kernargs)?;
        Ok(Self {
            kernel,
            packet,
            kernargs,
        })
    }
}

impl Graph {
    /// `None` unless all the commands are launches: a copy is not a packet.
    pub(super) fn new(commands: &[Command<'_>]) -> Result<Option<Self>> {
        let mut steps = Vec::with_capacity(commands.len());
        for (index, command) in commands.iter().enumerate() {
            let Command::Launch(launch) = command else {
                return Ok(None);
            };
            steps.push(Step::new(index, launch)?);
        }
        Ok(Some(Self { steps }))
    }
}

impl backend::Graph for Graph {
    fn update(&mut self, index: usize, command: &Command<'_>) -> Result<bool> {
        let (Some(step), Command::Launch(launch)) = (self.steps.get_mut(index), command) else {
            return Ok(false);
        };
        *step = Step::new(index, launch)?;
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
