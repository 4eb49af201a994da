//! Graphs: work that is recorded once and replayed.
//!
//! A graph holds addresses. So [`record`] notes each range that a command touches, and [`claim`] checks
//! at each replay that the caller has borrowed all those that the graph does not own or hold. The same
//! ranges tell [`order`] which steps must wait for which. [`plain`] replays where a runtime cannot.

mod claim;
mod node;
mod order;
mod plain;
mod record;

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use bytemuck::Pod;
use claim::{Claim, Claimant};
use kernarg_hal::backend::{self, Step};
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Error, Explain, Result, error, fork};
use plain::Placement;
pub(crate) use record::Recorder;
use record::Recording;

use crate::args::Packer;
use crate::memory::{Lease, Span};
use crate::module::LoadedModule;
use crate::queue::{Access, GraphRecord, RecordEvent, Work};
use crate::trace::Label;
use crate::{Args, Buffer, Queue};

/// Work that is recorded once and queued many times, in one call.
///
/// It is a CUDA graph or a batch of AQL packets where the runtime has those, and plain commands
/// elsewhere. Steps that share no written memory may run side by side. A replay is ordered like a
/// launch, and borrows again each buffer that the graph neither made nor [holds](Self::hold).
///
/// ```
/// # let queue = kernarg::Device::best()?.queue()?;
/// let (mut a, mut b) = (queue.zeros::<u32>(4)?, queue.zeros::<u32>(4)?);
/// let mut graph = queue.graph(|queue| {
///     queue.fill(&mut a, 1)?;
///     queue.copy(&a, &mut b)
/// })?;
/// graph.replay((&mut a, &mut b))?;
///
/// // The same commands with another value, and the buffers swapped.
/// graph.update(|queue| {
///     queue.fill(&mut b, 2)?;
///     queue.copy(&b, &mut a)
/// })?;
/// graph.replay((&mut a, &mut b))?;
/// assert_eq!(queue.download(&a)?, [2; 4]);
/// # Ok::<(), kernarg::Error>(())
/// ```
pub struct Graph {
    native: Option<Box<dyn backend::Graph>>,
    /// For replays without `native`.
    placement: Placement,
    recording: Recording,
    /// Those of the recorded kernels, each once.
    modules: Vec<Arc<LoadedModule>>,
    /// By their ids.
    held: HashMap<u64, Arc<dyn Held>>,
    /// The recording's claims, divided by `held`. `None` after either has changed.
    needs: Option<Needs>,
    /// Made for the first `#[kernel]`, and kept through updates.
    fault_record: Arc<Lazy<Arc<GraphRecord>>>,
    /// The tick of the last replay.
    replayed: u64,
    queue: Queue,
}

/// A buffer of any type.
trait Held: Send + Sync {
    fn span(&self) -> Span<'_>;
}

impl<T: Pod, P> Held for Buffer<T, P> {
    fn span(&self) -> Span<'_> {
        self.as_slice().span()
    }
}

struct Needs {
    /// What a replay must borrow.
    lent: Vec<(Claim, Claimant)>,
    /// The held buffers that it reads.
    read: Vec<Arc<dyn Held>>,
}

impl Queue {
    /// Makes a graph of what `record` puts on the queue handle that it is given. Nothing runs yet.
    ///
    /// That handle takes launches, copies and fills of buffers, and on CUDA [foreign work](Self::external).
    /// It also makes buffers, and takes host data as it is now: the zeroing and the upload are steps.
    /// The graph keeps the memory of those buffers that `record` drops, and its later steps reuse it. One
    /// that outlives `record` holds zeros until the first replay, which borrows it like any other.
    ///
    /// ```
    /// # let queue = kernarg::Device::best()?.queue()?;
    /// let mut result = queue.zeros::<u32>(3)?;
    /// let mut graph = queue.graph(|queue| {
    ///     let temporary = queue.upload(&[1, 2, 3])?;
    ///     queue.copy(&temporary, &mut result)
    /// })?;
    /// graph.replay((&mut result,))?;
    /// assert_eq!(queue.download(&result)?, [1, 2, 3]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// - Whatever `record` returns. On the recording handle, a call that cannot be part of a graph,
    ///   such as a wait or a copy to host memory, gives `InvalidArgument`.
    /// - `InvalidArgument`: this handle is itself recording.
    pub fn graph(&self, record: impl FnOnce(&Queue) -> Result<()>) -> Result<Graph> {
        self.live("another graph")?;
        let mut graph = Graph {
            native: None,
            placement: Placement::default(),
            recording: Recording::default(),
            modules: Vec::new(),
            held: HashMap::new(),
            needs: None,
            fault_record: Arc::new(Lazy::new()),
            replayed: 0,
            queue: self.clone(),
        };
        graph.update(record)?;
        Ok(graph)
    }

    /// Whether this is the handle through which a graph is recorded.
    pub fn is_recording(&self) -> bool {
        self.recorder().is_some()
    }

    /// Has the graph that this handle records keep `value` until its last replay has run. That serves
    /// [foreign work](Self::external) that needs a library's handle or plan. On any other handle it
    /// does nothing.
    ///
    /// # Errors
    /// `InvalidArgument` if the recording is over.
    pub fn keep_for_replays(&self, value: &Arc<impl Any + Send + Sync>) -> Result<()> {
        self.recorder()
            .map_or(Ok(()), |recorder| recorder.keep(value))
    }

    /// Orders the other users of a graph's own `blocks` with this queue, which spares each replay from naming them.
    fn pass_over(&self, blocks: &[Lease]) -> Result<()> {
        self.timeline()
            .pass_over(blocks.iter().map(|block| &block.uses))
    }
}

impl Graph {
    /// Records the graph anew, to change scalars or swap buffers.
    ///
    /// If the steps and the order among them are the same, only those whose arguments differ are touched,
    /// and replays that are still queued keep the old ones. Otherwise it waits for those, and builds a
    /// new graph.
    ///
    /// # Errors
    /// - Whatever `record` returns, as for [`Queue::graph`]. The graph is then as it was.
    /// - The driver's, if it cannot build the new graph. Replays then queue the new commands singly,
    ///   or fail if there is foreign work.
    pub fn update(&mut self, record: impl FnOnce(&Queue) -> Result<()>) -> Result<()> {
        self.queue.live("another graph")?;
        let recorder = Recorder::new(&self.fault_record);
        let result = record(&self.queue.recording(recorder.clone()));
        fork::check()?;
        let recording = recorder.finish();
        result?;
        if !recording.blocks.is_empty() {
            self.queue.pass_over(&recording.blocks)?;
        }

        let functions = recording.nodes.iter().filter_map(|node| node.function());
        let mut modules = Vec::from_iter(functions.map(|function| function.module.clone()));
        let mut seen = HashSet::new();
        modules.retain(|module| seen.insert(Arc::as_ptr(module).addr()));
        let patched = self.patch(&recording);
        self.replace(recording, patched);
        (self.modules, self.needs) = (modules, None);
        if patched {
            return Ok(());
        }

        let Recording {
            nodes, positions, ..
        } = &self.recording;
        let device = self.queue.device();
        self.placement = Placement::new(nodes, positions, device.properties().compute_units);
        if !nodes.is_empty() {
            let steps = nodes.iter().zip(positions).map(|(node, position)| Step {
                action: node.action(),
                after: &position.after,
                depth: position.depth,
            });
            // If this fails, the commands are replayed singly.
            self.native = device.backend()?.graph(&Vec::from_iter(steps))?;
        }
        Ok(())
    }

    /// Turns the native graph into `new`. `false` means that it must be made anew.
    fn patch(&mut self, new: &Recording) -> bool {
        let old = &self.recording;
        // The native graph may refer to whatever its first steps needed.
        let keeps_all = old.kept.keys().all(|key| new.kept.contains_key(key));
        let Some(native) =
            (self.native.as_mut()).filter(|_| keeps_all && old.positions == new.positions)
        else {
            return false;
        };
        let mut pairs = old.nodes.iter().zip(&new.nodes).enumerate();
        pairs.all(|(index, (old, new))| {
            old.resembles(new)
                && (old.repeats(new) || native.update(index, &new.action()).unwrap_or(false))
        })
    }

    /// Lets go of the old recording, which queued replays may still need, and of the native graph unless
    /// that was `patched`.
    fn replace(&mut self, new: Recording, patched: bool) {
        let old = std::mem::replace(&mut self.recording, new);
        let native = self.native.take_if(|_| !patched);
        let is_free = !fork::happened()
            && (native.is_none() || self.queue.timeline().wait_to_release(self.replayed))
            && (old.blocks.is_empty() || self.queue.pass_over(&old.blocks).is_ok());
        match is_free {
            true => drop((native, old)),
            false => std::mem::forget((native, old)),
        }
    }

    /// Keeps a buffer that the graph only reads, such as a model's weights, so that no replay has to name
    /// it. Nobody can write or free it meanwhile. It stays held through updates, until the graph is dropped.
    ///
    /// ```
    /// # let queue = kernarg::Device::best()?.queue()?;
    /// let weights = std::sync::Arc::new(queue.upload(&[1u32, 2])?);
    /// let mut result = queue.zeros::<u32>(2)?;
    /// let mut graph = queue.graph(|queue| queue.copy(&*weights, &mut result))?;
    /// graph.hold(weights)?;
    /// graph.replay((&mut result,))?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// `WrongDevice` if the buffer is of another device.
    pub fn hold<T: Pod, P: 'static>(&mut self, buffer: Arc<Buffer<T, P>>) -> Result<()> {
        self.queue.device().check_owns("buffer", buffer.device())?;
        self.held.insert(buffer.span().storage.id, buffer);
        self.needs = None;
        Ok(())
    }

    /// Queues the recorded work on the queue that made the graph.
    ///
    /// `buffers` is a tuple or [`Kernargs`](crate::Kernargs) of the buffers that the graph was last
    /// recorded with, in any order, with `&mut` for those that it writes. Those that it
    /// [holds](Self::hold) are left out. Leaving out any other is an error, also if a new buffer lies
    /// where it did, so a graph never touches memory that is freed.
    ///
    /// # Errors
    /// - `InvalidArgument`: `buffers` lacks a range that the graph uses, or has `&` where it writes.
    ///   The error names the first step that needs it and the argument, counting from zero.
    /// - `WrongDevice`: a buffer is of another device.
    pub fn replay(&mut self, buffers: impl Args) -> Result<()> {
        let mut packer = Packer::new();
        buffers.pack_all(&mut packer);
        self.replay_packed(&packer)
    }

    fn replay_packed(&mut self, packer: &Packer<'_>) -> Result<()> {
        let _span = tracing::trace_span!(target: "kernarg::graph", "replay", commands = self.recording.nodes.len()).entered();
        let Self {
            native,
            placement,
            recording,
            modules,
            held,
            needs,
            fault_record,
            queue,
            ..
        } = self;
        queue.live("a replay")?;
        for span in packer.spans() {
            queue.device().check_owns("buffer", span.device())?;
        }
        let needs = needs.get_or_insert_with(|| Needs::of(&recording.claims, held));
        if let Some(&(claim, claimant)) = claim::first_unmet(&needs.lent, packer.spans()) {
            return Err(unmet(recording, claim, claimant));
        }
        let lent = packer.used().iter().map(|used| -> Span<'_> { used.span });
        let spans = lent.chain(needs.read.iter().map(|held| held.span()));
        let buffers = spans.filter_map(|span| -> Option<Access<'_>> {
            let access = span.access()?;
            let is_heir = span.write && recording.heirs.contains(&span.storage.id);
            Some(if is_heir {
                access.uses.whole(true)
            } else {
                access
            })
        });
        let accesses = buffers.chain(modules.iter().map(|module| module.uses.whole(false)));
        let backend = queue.backend();
        let sides = match native {
            Some(_) => Arc::default(),
            None => queue.side_queues(placement.sides)?,
        };
        let mut ticket = recording
            .log
            .as_ref()
            .map(|log| log.ticket(queue))
            .transpose()?;
        // SAFETY: each command was checked when it was recorded, and the memory that it touches is
        // the graph's, or live and borrowed as it was then. This runs under the lock of the log's queue.
        let replay = |_| unsafe {
            if let Some(ticket) = &mut ticket {
                ticket.redeem(backend)?;
            }
            let call = || match native {
                Some(native) => native.replay(backend),
                None => placement.replay(&recording.nodes, &recording.positions, backend, &sides),
            };
            let label = |_: &()| Some(Label::replay(recording.nodes.len()));
            queue.timeline().traced(backend, call, label)
        };
        let work = (fault_record.get()).map_or(Work::Update, |record| Work::Replay(queue, record));
        let queued = queue
            .timeline()
            .enqueue_as(work, accesses, RecordEvent::IfShared, replay);
        // After a failure there is no tick to go by, so a release waits for the whole queue.
        self.replayed = *queued.as_ref().unwrap_or(&u64::MAX);
        queued.map(drop)
    }
}

impl Needs {
    fn of(claims: &[(Claim, Claimant)], held: &HashMap<u64, Arc<dyn Held>>) -> Self {
        let is_lent = |(claim, _): &_| matches!(claim, Claim { write, buffer, .. } if *write || !held.contains_key(buffer));
        let (lent, mut read): (Vec<_>, Vec<_>) = claims.iter().copied().partition(is_lent);
        read.dedup_by_key(|(claim, _)| claim.buffer);
        let read = read.iter().map(|(claim, _)| held[&claim.buffer].clone());
        Self {
            lent,
            read: read.collect(),
        }
    }
}

#[cold]
fn unmet(recording: &Recording, claim: Claim, claimant: Claimant) -> Error {
    let (bytes, user) = (claim.bytes(), recording.nodes[claimant.step].name(claimant));
    let (does, borrow, remedy) = match claim.write {
        true => ("writes", "&mut", ""),
        false => ("reads", "&", ", name it once with `Graph::hold`"),
    };
    let user = match recording.heirs.contains(&claim.buffer) {
        true => format!("it outlived the recording, and its memory also serves as {user}"),
        false => format!("it is {user}"),
    };
    error!(
        InvalidArgument,
        "the graph {does} {bytes} bytes of a buffer that this replay does not borrow with `{borrow}`: {user}"
    )
    .advice(format_args!(
        "Pass each buffer that it was recorded with{remedy}, or record it again with `Graph::update`."
    ))
}

impl Drop for Graph {
    fn drop(&mut self) {
        self.replace(Recording::default(), false);
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("commands", &self.recording.nodes.len())
            .field("native", &self.native.is_some())
            .field("queue", &self.queue)
            .finish()
    }
}
