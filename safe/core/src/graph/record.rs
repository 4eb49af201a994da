//! Recording: a queue handle that keeps its commands instead of queueing them.

use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{Address, Command, Geometry, Launch, Place, Slot};
use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Result, bail};

use super::claim::Claim;
use crate::Queue;
use crate::memory::Span;
use crate::module::Function;
use crate::queue::{DeviceRecords, FAULT_RECORD_BYTES, GraphRecord, Log, WIDEST_FAULT_RECORD};

/// Collects the commands of a recording [`Queue`] handle.
pub(crate) struct Recorder {
    /// `None` once it is over.
    recording: Mutex<Option<Recording>>,
    fault_record: Arc<Lazy<Arc<GraphRecord>>>,
}

#[derive(Default)]
pub(super) struct Recording {
    pub(super) nodes: Vec<Node>,
    pub(super) claims: Vec<Claim>,
    /// The queue's log, if a kernel prints.
    pub(super) log: Option<Arc<Log>>,
}

/// A [`Command`] that owns its data.
#[derive(PartialEq)]
pub(super) enum Node {
    Launch {
        function: SameKernel,
        geometry: Geometry,
        bytes: Vec<u8>,
        slots: Vec<Slot>,
        indirect: Vec<u64>,
    },
    Copy {
        from: Place,
        to: Place,
        bytes: usize,
    },
    Fill {
        to: Address,
        pattern: Vec<u8>,
        bytes: usize,
    },
}

/// Equal to another handle of the same kernel.
pub(super) struct SameKernel(pub(super) Arc<Function>);

impl PartialEq for SameKernel {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.raw, &other.0.raw)
    }
}

impl Recorder {
    pub(super) fn new(fault_record: &Arc<Lazy<Arc<GraphRecord>>>) -> Arc<Self> {
        Arc::new(Self {
            recording: Mutex::new(Some(Recording::default())),
            fault_record: fault_record.clone(),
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

    pub(crate) fn prints_to(&self, log: Arc<Log>) {
        if let Some(recording) = &mut *lock(&self.recording) {
            recording.log = Some(log);
        }
    }

    /// Keeps `command`, which touches `spans` and, if it is a launch, runs `function`.
    pub(crate) fn add<'a>(
        &self,
        command: &Command<'_>,
        function: Option<&Arc<Function>>,
        spans: impl Iterator<Item = Span<'a>>,
    ) -> Result<()> {
        let node = match (*command, function) {
            (Command::Launch(launch), Some(function)) => Node::Launch {
                function: SameKernel(function.clone()),
                geometry: launch.geometry,
                bytes: launch.bytes.to_vec(),
                slots: launch.slots.to_vec(),
                indirect: launch.indirect.to_vec(),
            },
            (Command::Launch(_), None) => {
                bail!(InvalidArgument, "a recorded launch needs its kernel")
            }
            (Command::Copy { from, to, bytes }, _) => Node::Copy { from, to, bytes },
            (Command::Fill { to, pattern, bytes }, _) => Node::Fill {
                to,
                pattern: pattern.to_vec(),
                bytes,
            },
        };
        kernarg_hal::fork::check()?;
        let mut recording = lock(&self.recording);
        let Some(recording) = recording.as_mut() else {
            bail!(
                InvalidArgument,
                "this queue handle recorded a graph, and that recording is over"
            );
        };
        recording.nodes.push(node);
        recording.claims.extend(spans.filter_map(Claim::of));
        Ok(())
    }

    pub(super) fn finish(&self) -> Recording {
        let mut recording = lock(&self.recording).take().unwrap_or_default();
        recording.claims.sort_unstable();
        recording.claims.dedup();
        recording
    }
}

impl Node {
    pub(super) fn command(&self) -> Command<'_> {
        match self {
            Self::Launch {
                function,
                geometry,
                bytes,
                slots,
                indirect,
            } => Command::Launch(Launch {
                kernel: &*function.0.raw,
                geometry: *geometry,
                bytes,
                slots,
                indirect,
            }),
            &Self::Copy { from, to, bytes } => Command::Copy { from, to, bytes },
            &Self::Fill {
                to,
                ref pattern,
                bytes,
            } => Command::Fill { to, pattern, bytes },
        }
    }

    pub(super) fn function(&self) -> Option<&SameKernel> {
        match self {
            Self::Launch { function, .. } => Some(function),
            _ => None,
        }
    }

    /// Whether a native graph may turn this node into `other`.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.function() == other.function()
    }
}
