//! Recording: a queue handle that keeps its commands instead of queueing them.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{Address, Captured, Command, Value};
use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Result, error, fork};

use super::claim::{Claim, Claimant};
use super::node::Node;
use super::order::{Order, Position, Touch};
use crate::Queue;
use crate::memory::{Arena, Lease, Span};
use crate::module::Function;
use crate::queue::{DeviceRecords, FAULT_RECORD_BYTES, GraphRecord, Log, WIDEST_FAULT_RECORD};

/// Collects the commands of a recording [`Queue`] handle.
pub(crate) struct Recorder {
    /// `None` once it is over.
    draft: Mutex<Option<Draft>>,
    pub(crate) arena: Arc<Arena>,
    fault_record: Arc<Lazy<Arc<GraphRecord>>>,
}

#[derive(Default)]
struct Draft {
    recording: Recording,
    order: Order,
    /// The block of each buffer that was made here, by the buffer's id.
    made: HashMap<u64, usize>,
    /// For each such block, the id and the bytes of its latest buffer.
    tenants: HashMap<usize, (u64, usize)>,
}

#[derive(Default)]
pub(super) struct Recording {
    pub(super) nodes: Vec<Node>,
    pub(super) positions: Vec<Position>,
    /// What a replay needs of buffers that the graph does not own.
    pub(super) claims: Vec<(Claim, Claimant)>,
    /// The memory of the buffers that were made and dropped in the recording.
    pub(super) blocks: Vec<Lease>,
    /// The buffers that outlived it, and whose blocks served others before, perhaps larger ones.
    pub(super) heirs: HashSet<u64>,
    /// What foreign work needs, by its address.
    pub(super) kept: HashMap<usize, Arc<dyn Any + Send + Sync>>,
    /// The queue's log, if a kernel prints.
    pub(super) log: Option<Arc<Log>>,
}

/// A buffer that a step uses, and which of its arguments that is or lies in.
pub(crate) type Operand<'a> = (Span<'a>, Option<usize>);

/// Tells a block from every other, as long as it is lent.
fn identity(lease: &Lease) -> usize {
    std::ptr::from_ref(&lease.uses).addr()
}

/// Whether a launch's arguments may point to other memory than `operands`. An address can be passed as an
/// integer or inside a struct, so any word counts that could be one. A false alarm only keeps steps in order.
fn may_hold_addresses<'a>(
    command: &Command<'_>,
    operands: impl Iterator<Item = Operand<'a>> + Clone,
) -> bool {
    let Command::Launch(launch) = command else {
        return false;
    };
    let is_unknown = |word: u64| {
        let mut known = operands.clone().filter_map(|(span, _)| span.address());
        (1 << 32..1 << 57).contains(&word) && known.all(|address| address.pointer() != word)
    };
    launch.slots.iter().any(|slot| match slot.value {
        Value::Pointer => true,
        Value::Integer | Value::Aggregate => {
            let words = launch.bytes[slot.offset..][..slot.size].as_chunks().0;
            words
                .iter()
                .map(|word| u64::from_ne_bytes(*word))
                .any(is_unknown)
        }
        _ => false,
    })
}

impl Recorder {
    pub(super) fn new(fault_record: &Arc<Lazy<Arc<GraphRecord>>>) -> Arc<Self> {
        Arc::new(Self {
            draft: Mutex::new(Some(Draft::default())),
            arena: Arena::new(),
            fault_record: fault_record.clone(),
        })
    }

    fn draft<R>(&self, change: impl FnOnce(&mut Draft) -> R) -> Result<R> {
        fork::check()?;
        lock(&self.draft).as_mut().map(change).ok_or_else(|| {
            error!(
                InvalidArgument,
                "this queue handle recorded a graph, and that recording is over"
            )
        })
    }

    fn record(&self, queue: &Queue) -> Result<&Arc<GraphRecord>> {
        let make = || DeviceRecords::new(queue, FAULT_RECORD_BYTES).map(GraphRecord::new);
        self.fault_record.get_or_try(make)
    }

    /// Where the graph's `#[kernel]`s note a fault.
    #[cold]
    pub(crate) fn fault_record(&self, queue: &Queue) -> Result<Address> {
        Ok(self.record(queue)?.memory.first)
    }

    /// Where they note its details.
    pub(crate) fn details(&self, queue: &Queue) -> Result<Address> {
        let make = || DeviceRecords::new(queue, WIDEST_FAULT_RECORD);
        Ok(self.record(queue)?.details.get_or_try(make)?.first)
    }

    /// Notes that all of a buffer that was just made here is `span`.
    pub(crate) fn made(&self, span: Span<'_>) -> Result<()> {
        self.draft(|draft| {
            if let Some(block) = span.lease().map(identity) {
                draft.made.insert(span.storage.id, block);
                draft.tenants.insert(block, (span.storage.id, span.bytes));
            }
        })
    }

    pub(super) fn keep(&self, value: &Arc<impl Any + Send + Sync>) -> Result<()> {
        let key = Arc::as_ptr(value).addr();
        self.draft(|draft| _ = draft.recording.kept.insert(key, value.clone()))
    }

    /// Keeps `command`. If it is a launch, it runs `function`, which prints to `log`.
    pub(crate) fn add<'a>(
        &self,
        command: &Command<'_>,
        function: Option<&Arc<Function>>,
        log: Option<Arc<Log>>,
        operands: impl Iterator<Item = Operand<'a>> + Clone,
    ) -> Result<()> {
        let node = Node::of(command, function)
            .ok_or_else(|| error!(InvalidArgument, "a recorded launch needs its kernel"))?;
        let module = function
            .filter(|function| function.is_foreign)
            .map(|it| &*it.module);
        let globals = module
            .filter(|module| module.has_writable_globals())
            .map(Touch::all_of);
        let messages = log.as_deref().map(Touch::all_of);
        let is_barrier = module.is_some() && may_hold_addresses(command, operands.clone());
        let shared = [Touch::anything(is_barrier)]
            .into_iter()
            .chain(globals)
            .chain(messages);
        self.draft(|draft| {
            draft.add(node, operands, shared.collect());
            draft.recording.log = log.or(draft.recording.log.take());
        })
    }

    /// Keeps foreign `work`. All of it stays in order, since libraries have state of their own.
    pub(crate) fn add_foreign<'a>(
        &self,
        work: Box<dyn Captured>,
        operands: impl Iterator<Item = Operand<'a>>,
    ) -> Result<()> {
        self.draft(|draft| {
            draft.add(
                Node::Foreign(work),
                operands,
                vec![Touch::anything(false), Touch::all_of(self)],
            )
        })
    }

    pub(super) fn finish(&self) -> Recording {
        let Draft {
            mut recording,
            order,
            made,
            mut tenants,
        } = lock(&self.draft).take().unwrap_or_default();
        recording.positions = order.positions;
        recording.blocks = self.arena.close();
        for block in &recording.blocks {
            tenants.remove(&identity(block));
        }
        recording.claims.retain_mut(|(claim, _)| {
            let Some(block) = made.get(&claim.buffer) else {
                return true;
            };
            let Some(&(heir, bytes)) = tenants.get(block) else {
                return false;
            };
            if heir != claim.buffer {
                *claim = Claim::whole(heir, bytes);
                recording.heirs.insert(heir);
            }
            true
        });
        recording.claims.sort_unstable();
        recording.claims.dedup_by_key(|(claim, _)| *claim);
        recording
    }
}

impl Draft {
    /// `touches` has what the step shares with others besides its buffers.
    fn add<'a>(
        &mut self,
        node: Node,
        operands: impl Iterator<Item = Operand<'a>>,
        mut touches: Vec<Touch>,
    ) {
        let step = self.recording.nodes.len();
        for (span, argument) in operands {
            let (Some(lease), Some(claim)) = (span.lease(), Claim::of(span)) else {
                continue;
            };
            touches.push(Touch {
                memory: identity(lease),
                range: span.offset..span.offset + span.bytes,
                write: span.write,
            });
            let claimant = Claimant { step, argument };
            self.recording.claims.push((claim, claimant));
        }
        self.order.add(&touches);
        self.recording.nodes.push(node);
    }
}
