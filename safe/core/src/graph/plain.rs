//! Replays a graph command by command, where the runtime has no graph that takes it.
//!
//! Chains of launches that leave most of the device idle go to a few *side queues*, with events where
//! an edge crosses from one queue to another. Each replay forks from the user's queue and joins it again.

use std::collections::HashMap;
use std::sync::Arc;

use kernarg_hal::backend::{self, Event, Purpose};
use kernarg_hal::{Result, bail};

use super::node::Node;
use super::order::{CHAINS, Position};

/// With the user's own.
const QUEUES: usize = 4;

/// The queue of each step. The user's is number zero.
#[derive(Default)]
pub(super) struct Placement {
    queues: Vec<usize>,
    /// Whether a step on another queue waits for this one.
    is_awaited: Vec<bool>,
    /// How many side queues it takes.
    pub(super) sides: usize,
}

impl Placement {
    pub(super) fn new(nodes: &[Node], positions: &[Position], compute_units: usize) -> Self {
        let launches = || {
            let all = nodes.iter().zip(positions).enumerate();
            all.filter_map(|(step, (node, at))| Some((step, node.geometry()?, at.chain)))
        };
        let mut is_wide = [false; CHAINS];
        for (_, geometry, chain) in launches() {
            let groups = geometry.groups().into_iter().fold(1, u64::saturating_mul);
            is_wide[chain] |= groups > (compute_units / QUEUES).max(1) as u64;
        }
        let (mut queues, mut of_chain) = (vec![None; nodes.len()], HashMap::new());
        for (step, _, chain) in launches() {
            let next = if is_wide[chain] {
                0
            } else {
                of_chain.len() % QUEUES
            };
            queues[step] = Some(*of_chain.entry(chain).or_insert(next));
        }
        // A copy or a fill is not worth an event. It goes with the step that it serves, or that it follows.
        for (step, position) in positions.iter().enumerate().rev() {
            for &earlier in &position.after {
                queues[earlier] = queues[earlier].or(queues[step]);
            }
        }
        let mut placed = Self {
            is_awaited: vec![false; nodes.len()],
            ..Self::default()
        };
        for (queue, position) in queues.into_iter().zip(positions) {
            let followed = position.after.first().map(|&step| placed.queues[step]);
            let queue = queue.or(followed).unwrap_or(0);
            for &earlier in &position.after {
                placed.is_awaited[earlier] |= placed.queues[earlier] != queue;
            }
            placed.queues.push(queue);
            placed.sides = placed.sides.max(queue);
        }
        placed
    }

    /// Queues the steps, so that all that is put on `own` later follows them.
    ///
    /// # Safety
    /// As for [`backend::Queue::submit`], for each step and each of the queues. These are the steps that
    /// were placed, and there are as many `sides` as that takes.
    pub(super) unsafe fn replay(
        &self,
        nodes: &[Node],
        positions: &[Position],
        own: &dyn backend::Queue,
        sides: &[Arc<dyn backend::Queue>],
    ) -> Result<()> {
        let sides = &sides[..self.sides];
        let queue = |number: usize| number.checked_sub(1).map_or(own, |side| &*sides[side]);
        let run = || {
            if !sides.is_empty() {
                let start = own.record(Purpose::Ordering)?;
                sides.iter().try_for_each(|side| wait(&**side, &start))?;
            }
            let mut events = HashMap::new();
            for (step, (node, position)) in nodes.iter().zip(positions).enumerate() {
                let (number, Some(command)) = (self.queues[step], node.action().command()) else {
                    bail!(
                        Unsupported,
                        "foreign work needs a graph of the driver's, which it could not build"
                    );
                };
                for earlier in position.after.iter().filter(|&&s| self.queues[s] != number) {
                    wait(queue(number), &events[earlier])?;
                }
                // SAFETY: the caller's promise.
                unsafe { queue(number).submit(&command) }?;
                if self.is_awaited[step] {
                    events.insert(step, queue(number).record(Purpose::Ordering)?);
                }
            }
            (sides.iter()).try_for_each(|side| wait(own, &side.record(Purpose::Ordering)?))
        };
        // Nothing else knows of work on a side queue that has not joined.
        run().inspect_err(|_| sides.iter().for_each(|side| drop(side.finish())))
    }
}

fn wait(queue: &dyn backend::Queue, event: &Arc<dyn Event>) -> Result<()> {
    match queue.wait_for(event)? {
        true => Ok(()),
        false => event.wait(),
    }
}
