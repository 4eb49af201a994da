//! Graphs: work that is recorded once and replayed.
//!
//! A graph holds addresses and owns no buffer. So [`record`] notes each range that a command touches,
//! and [`claim`] checks at each replay that the caller has borrowed them all.

mod claim;
mod record;

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use kernarg_hal::sync::Lazy;
use kernarg_hal::{Result, backend, fork};
pub(crate) use record::Recorder;
use record::{Node, Recording};

use crate::args::Packer;
use crate::module::LoadedModule;
use crate::queue::{GraphRecord, RecordEvent, Work};
use crate::trace::Label;
use crate::{Args, Queue};

/// Launches, copies and fills that are recorded once and queued many times, in one call.
///
/// It is a CUDA graph or a batch of AQL packets where the runtime has those, and plain commands
/// elsewhere. A graph owns no buffer: each replay borrows them again, and is ordered like a launch.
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
    recording: Recording,
    /// Those of the recorded kernels, each once.
    modules: Vec<Arc<LoadedModule>>,
    /// Made for the first `#[kernel]`, and kept through updates.
    fault_record: Arc<Lazy<Arc<GraphRecord>>>,
    /// The tick of the last replay.
    replayed: u64,
    queue: Queue,
}

impl Queue {
    /// Makes a graph of what `record` puts on the queue handle that it is given. Nothing runs yet.
    ///
    /// That handle takes launches, and copies and fills of buffers. Anything else is an error.
    ///
    /// # Errors
    /// - Whatever `record` returns. On the recording handle, a call that cannot be part of a graph,
    ///   such as a wait, an allocation or a copy from host memory, gives `InvalidArgument`.
    /// - `InvalidArgument`: this handle is itself recording.
    pub fn graph(&self, record: impl FnOnce(&Queue) -> Result<()>) -> Result<Graph> {
        self.live("another graph")?;
        let mut graph = Graph {
            native: None,
            recording: Recording::default(),
            modules: Vec::new(),
            fault_record: Arc::new(Lazy::new()),
            replayed: 0,
            queue: self.clone(),
        };
        graph.update(record)?;
        Ok(graph)
    }
}

impl Graph {
    /// Records the graph anew, to change scalars or swap buffers.
    ///
    /// If the commands are the same, only those whose arguments differ are touched, and replays that
    /// are still queued keep the old ones. Otherwise it waits for those, and builds a new graph.
    ///
    /// # Errors
    /// - Whatever `record` returns, as for [`Queue::graph`]. The graph is then as it was.
    /// - The driver's, if it cannot build the new graph. Replays then queue the new commands singly.
    pub fn update(&mut self, record: impl FnOnce(&Queue) -> Result<()>) -> Result<()> {
        let recorder = Recorder::new(&self.fault_record);
        let result = record(&self.queue.recording(recorder.clone()));
        fork::check()?;
        let recording = recorder.finish();
        result?;

        let functions = recording.nodes.iter().filter_map(Node::function);
        let mut modules = Vec::from_iter(functions.map(|function| function.0.module.clone()));
        let mut seen = HashSet::new();
        modules.retain(|module| seen.insert(Arc::as_ptr(module).addr()));
        let patched = self.patch(&recording.nodes);
        if !patched {
            self.release_native();
        }
        (self.recording, self.modules) = (recording, modules);
        if !patched && !self.recording.nodes.is_empty() {
            // If this fails, the commands are replayed singly.
            let commands: Vec<_> = self.recording.nodes.iter().map(Node::command).collect();
            self.native = self.queue.device().backend()?.graph(&commands)?;
        }
        Ok(())
    }

    /// Turns the native graph into `nodes`. `false` means that it must be made anew.
    fn patch(&mut self, nodes: &[Node]) -> bool {
        let old = &self.recording.nodes;
        let Some(native) = self.native.as_mut().filter(|_| old.len() == nodes.len()) else {
            return false;
        };
        old.iter()
            .zip(nodes)
            .enumerate()
            .all(|(index, (old, new))| {
                old == new
                    || (old.resembles(new) && native.update(index, &new.command()).unwrap_or(false))
            })
    }

    fn release_native(&mut self) {
        if let Some(native) = self.native.take()
            && (fork::happened() || !self.queue.timeline().wait_to_release(self.replayed))
        {
            std::mem::forget(native);
        }
    }

    /// Queues the recorded work on the queue that made the graph.
    ///
    /// `buffers` is a tuple or [`Kernargs`](crate::Kernargs) of the buffers that the graph was last
    /// recorded with, in any order, with `&mut` for those that it writes. Leaving one out is an
    /// error, also if a new buffer lies where it did, so a graph never touches memory that is freed.
    ///
    /// # Errors
    /// - `InvalidArgument`: `buffers` lacks a range that the graph uses, or has `&` where it writes.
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
            recording,
            modules,
            fault_record,
            queue,
            ..
        } = self;
        for span in packer.spans() {
            queue.device().check_owns("buffer", span.device())?;
        }
        claim::check(&recording.claims, packer.spans())?;
        let buffers = packer.accesses();
        let accesses = buffers.chain(modules.iter().map(|module| module.uses.whole(false)));
        let backend = queue.backend();
        let mut ticket = recording
            .log
            .as_ref()
            .map(|log| log.ticket(queue))
            .transpose()?;
        // SAFETY: each command was checked when it was recorded, and the memory that it touches is
        // live and borrowed as it was then. This runs under the lock of the log's queue.
        let replay = |_| unsafe {
            if let Some(ticket) = &mut ticket {
                ticket.redeem(backend)?;
            }
            let call = || match native {
                Some(native) => native.replay(backend),
                None => recording
                    .nodes
                    .iter()
                    .try_for_each(|node| backend.submit(&node.command())),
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

impl Drop for Graph {
    fn drop(&mut self) {
        self.release_native();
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
