//! Keeps one portable queue in order across a hardware queue and the copy engines.
//!
//! Dispatches follow each other by the barrier bit, and carry no signal. Only where a copy, an
//! event or the host comes next does a barrier packet release their writes to the system and
//! complete a signal.
//!
//! A copy engine goes round the GPU's caches. Our next dispatch acquires what it wrote, but HIP's would not, knowing
//! nothing of the copy. So a barrier packet acquires it before the host, or a foreign packet, can follow.

use std::collections::VecDeque;
use std::sync::Arc;

use kernarg_hal::Result;
use smallvec::SmallVec;

use super::context::Context;
use super::fill::Seed;
use crate::{AgentKind, Condition, Header, Location, Signal};

/// The most signals that go unreleased for want of a later one that covers them.
const MAX_UNCOVERED: usize = 32;
/// The most signals in flight, of which an upload takes two. The driver has interrupts for 4096 in a process.
const MAX_IN_FLIGHT: usize = 2048;
/// The most events that a copy engine is made to poll for one copy.
const MAX_COPY_WAITS: usize = 4;

/// The last thing queued.
enum Tail {
    /// Packets that no signal covers.
    Packets,
    /// A barrier packet with this signal.
    Barrier(Signal),
    /// A copy with this signal, which the hardware queue has not been told to wait for.
    Copy(Signal),
}

/// What the device may use until `done` is 0.
struct InFlight {
    done: Signal,
    _dependencies: SmallVec<[Signal; 2]>,
    _seed: Option<Arc<Seed>>,
}

pub(super) struct Order {
    context: Arc<Context>,
    hardware: Arc<crate::Queue>,
    tail: Tail,
    /// Events that the next command must wait for.
    waits: Vec<Signal>,
    /// Signals that barrier packets name, and that no entry of `in_flight` holds yet.
    uncovered: Vec<Signal>,
    /// In order of completion.
    in_flight: VecDeque<InFlight>,
    /// A copy has written the GPU's memory since the last barrier packet.
    is_stale: bool,
    /// Others have the hardware queue's handle, and may write packets at any time.
    exposed: bool,
}

impl Order {
    pub(super) fn new(context: &Arc<Context>, hardware: Arc<crate::Queue>) -> Self {
        Self {
            context: context.clone(),
            hardware,
            tail: Tail::Packets,
            waits: Vec::new(),
            uncovered: Vec::new(),
            in_flight: VecDeque::new(),
            is_stale: false,
            exposed: false,
        }
    }

    /// The hardware queue, ready for packets that follow all that was queued.
    #[inline]
    pub(super) fn packets(&mut self) -> Result<crate::Writer<'_>> {
        if !matches!(self.tail, Tail::Packets) || !self.waits.is_empty() {
            self.join()?;
        }
        self.hardware.writer()
    }

    /// From now on, foreign packets take part in the order.
    pub(super) fn expose(&mut self) -> Result<()> {
        self.exposed = true;
        self.join()
    }

    pub(super) fn wait_for(&mut self, signal: &Signal) -> Result<()> {
        if self.waits.len() + self.uncovered.len() >= MAX_UNCOVERED {
            self.barrier()?;
        }
        if !signal.is_done() {
            self.waits.push(signal.clone());
        }
        self.keep_joined()
    }

    /// A signal that reaches 0 once the host can see the work of all that was queued.
    pub(super) fn signal(&mut self) -> Result<Signal> {
        match &self.tail {
            Tail::Barrier(done) | Tail::Copy(done)
                if self.waits.is_empty() && !self.exposed && !self.is_stale =>
            {
                Ok(done.clone())
            }
            _ => self.barrier(),
        }
    }

    /// As [`Self::signal`], but always a new packet's, which therefore has a time.
    pub(super) fn barrier(&mut self) -> Result<Signal> {
        let done = self.take_signal()?;
        self.publish(Some(&done))?;
        self.in_flight.push_back(InFlight {
            done: done.clone(),
            _dependencies: self.uncovered.drain(..).collect(),
            _seed: None,
        });
        self.tail = Tail::Barrier(done.clone());
        Ok(done)
    }

    /// Has `start` queue a copy with the dependencies and the completion signal that it is given.
    pub(super) fn copy(
        &mut self,
        to: Location<'_>,
        seed: Option<Arc<Seed>>,
        start: impl FnOnce(&[&Signal], &Signal) -> Result<()>,
    ) -> Result<()> {
        let previous = match &self.tail {
            Tail::Barrier(done) | Tail::Copy(done)
                if self.waits.len() <= MAX_COPY_WAITS && !self.exposed =>
            {
                done.clone()
            }
            _ => self.barrier()?,
        };
        let done = self.take_signal()?;
        let pending = self
            .waits
            .iter()
            .chain([&previous])
            .filter(|signal| !signal.is_done());
        start(
            &pending.collect::<SmallVec<[_; MAX_COPY_WAITS + 1]>>(),
            &done,
        )?;
        self.context.note_copy(&done);
        self.in_flight.push_back(InFlight {
            done: done.clone(),
            _dependencies: self.waits.drain(..).chain([previous]).collect(),
            _seed: seed,
        });
        self.tail = Tail::Copy(done);
        self.is_stale |= to.agent.kind() == AgentKind::Gpu;
        self.keep_joined()
    }

    fn keep_joined(&mut self) -> Result<()> {
        if self.exposed { self.join() } else { Ok(()) }
    }

    /// Makes the hardware queue wait for the events and the copy that it knows nothing of.
    /// It fails only if the device is lost.
    fn join(&mut self) -> Result<()> {
        self.publish(None)?;
        self.tail = Tail::Packets;
        Ok(())
    }

    fn publish(&mut self, completion: Option<&Signal>) -> Result<()> {
        if let Tail::Copy(done) = &self.tail {
            self.waits.push(done.clone());
        }
        self.waits.retain(|signal| !signal.is_done());
        if completion.is_some() || !self.waits.is_empty() || (self.is_stale && self.exposed) {
            // SAFETY: `in_flight` holds each signal until a later one is 0, which the portable
            // layer sees to before it drops the queue.
            unsafe {
                self.hardware
                    .writer()?
                    .barrier(Header::STRICT, &self.waits, completion)
            }?;
            self.is_stale = false;
        }
        self.uncovered.append(&mut self.waits);
        Ok(())
    }

    /// A signal of value 1, after releasing what the device is done with.
    fn take_signal(&mut self) -> Result<Signal> {
        while let Some(oldest) = self.in_flight.front() {
            if self.in_flight.len() >= MAX_IN_FLIGHT {
                oldest.done.wait(Condition::Equal(0))?;
            } else if !oldest.done.is_done() {
                break;
            }
            self.in_flight.pop_front();
        }
        self.context.signals.take(1)
    }

    /// Waits for all that was queued, in a way that needs no new resource.
    pub(super) fn drain(&mut self) -> Result<()> {
        self.join()?;
        self.hardware.wait_idle()?;
        self.uncovered.clear();
        Ok(())
    }
}

impl Drop for Order {
    fn drop(&mut self) {
        let unfinished = self
            .in_flight
            .back()
            .is_some_and(|last| !last.done.is_done());
        if unfinished || !self.uncovered.is_empty() {
            // The last wait failed, so the device may yet read these.
            std::mem::forget((
                std::mem::take(&mut self.in_flight),
                std::mem::take(&mut self.uncovered),
            ));
        }
    }
}
