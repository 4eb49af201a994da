//! Queues, and the order between them.
//!
//! Each queue numbers its commands. A command's number is its *tick*, and the queue's counter with its
//! pending events is its [`Timeline`]. Each allocation lists its [`Uses`]: which tick of which timeline
//! reads or writes which range. A new command waits for the uses on other queues that conflict with it
//! ([`order`]), and memory is freed only after all its uses have run.
//!
//! That is safe because a command notes its uses before the call that borrows its buffers returns, and
//! the borrows keep any conflicting command from being queued meanwhile.
//!
//! [`recent`] lets a stream of launches skip the uses that it has noted already.
//! [`journal`], [`records`] and [`faults`] carry a `#[kernel]`'s fault to the waits that depend on it.
//! [`log`] carries what a `#[kernel]` prints.
//! [`watcher`] and [`callbacks`] serve futures, callbacks and time-outs.

mod callbacks;
mod captured;
mod crowd;
mod event;
mod external;
mod faults;
mod journal;
mod log;
mod marks;
mod order;
mod recent;
mod records;
mod timeline;
mod uses;
mod watcher;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub use event::Event;
use event::Point;
pub(crate) use faults::Listener;
pub(crate) use journal::{GraphRecord, Outputs, Work};
use kernarg_hal::backend::{Command, QueueSettings};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail, error, fork};
pub(crate) use log::Log;
pub use log::{LogLayout, Printer};
pub(crate) use order::RecordEvent;
pub(crate) use records::DeviceRecords;
pub use records::{FAULT_RECORD_BYTES, WIDEST_FAULT_RECORD, set_fault_decoder};
pub(crate) use timeline::Timeline;
pub(crate) use uses::{Access, Uses};

use crate::graph::Recorder;
use crate::memory::Span;
use crate::trace::{self, Label, Track};
use crate::{Device, QueueOptions};

/// A queue of work for one device, which runs in order: a CUDA stream or an OpenCL command queue.
///
/// Calls return once the work is queued, unless they borrow host memory. Work on other queues
/// that uses the same buffers is waited for as the borrows say: `&buffer` reads and `&mut buffer`
/// writes. Clones are the same queue, and dropping the last one waits for it.
///
/// ```
/// let device = kernarg::Device::best()?;
/// let (first, second) = (device.queue()?, device.queue()?);
/// let mut buffer = first.zeros::<u32>(4)?;
/// first.fill(buffer.slice_mut(1..3)?, 7)?;
/// assert_eq!(second.download(&buffer)?, [0, 7, 7, 0]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone)]
pub struct Queue {
    state: Arc<QueueState>,
    /// Set on the handle through which a graph is recorded.
    recorder: Option<Arc<Recorder>>,
    device: Device,
}

/// A queue without its device, so that a device can own one.
pub(crate) struct QueueState {
    raw: Arc<dyn backend::Queue>,
    timeline: Arc<Timeline>,
    options: QueueOptions,
    /// Whether others have the driver's handle, and may queue work that has no tick.
    exposed: AtomicBool,
    /// Whether someone else made it.
    is_adopted: bool,
    /// Where a graph's replay puts the steps that run beside others. It joins them before it ends.
    sides: Mutex<Arc<[Arc<dyn backend::Queue>]>>,
}

impl QueueState {
    pub(crate) fn new(device: &Device, options: QueueOptions) -> Result<Arc<Self>> {
        Self::create(device, options, false)
    }

    /// Makes the device's *service queue*, which runs work that the user names no queue for, such as
    /// mapping a shared buffer.
    pub(crate) fn service(device: &Device) -> Result<Arc<Self>> {
        Self::create(device, QueueOptions::new(), true)
    }

    fn create(device: &Device, options: QueueOptions, is_service: bool) -> Result<Arc<Self>> {
        let backend = device.backend()?;
        let is_timed = QueueSettings::of(options).timing || trace::is_on();
        let raw = backend.queue(options.timing(is_timed))?;
        Ok(Arc::new(Self::around(
            device, raw, options, is_timed, is_service,
        )))
    }

    /// `options` are the user's. For a trace, `raw` may be timed though they do not ask for it.
    fn around(
        device: &Device,
        raw: Box<dyn backend::Queue>,
        options: QueueOptions,
        is_timed: bool,
        is_service: bool,
    ) -> Self {
        let raw: Arc<dyn backend::Queue> = raw.into();
        let track = Track::new(device, is_service, is_timed);
        Self {
            timeline: Timeline::new(device, Some(raw.clone()), is_service, track),
            raw,
            options,
            exposed: AtomicBool::new(false),
            is_adopted: false,
            sides: Mutex::default(),
        }
    }
}

impl Drop for QueueState {
    fn drop(&mut self) {
        let has_nothing_to_wait_for =
            || self.timeline.is_idle() && self.raw.is_captured().unwrap_or(false);
        if !fork::happened() && (has_nothing_to_wait_for() || self.timeline.drain()) {
            self.timeline.close();
            lock(&self.sides)
                .iter()
                .for_each(|side| drop(side.finish()));
        } else {
            std::mem::forget((self.timeline.clone(), std::mem::take(&mut self.sides)));
        }
    }
}

impl Queue {
    /// The device that runs this queue's work.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Blocks until all that was queued has run, and reports a fault of it.
    ///
    /// # Errors
    /// - `KernelFault`: a `#[kernel]` on this queue faulted, or one whose result this queue used. It is
    ///   reported once, and the device stays usable.
    /// - `DeviceLost`: the device faulted, as foreign code can make it do. All later work fails.
    pub fn wait(&self) -> Result<()> {
        let timeline = self.live("a wait")?;
        if !timeline.is_idle() || self.state.exposed.load(Ordering::Relaxed) {
            timeline.finish()?;
        }
        timeline.report_fault(timeline.completed())?;
        match self.is_adopted() {
            true => self.report_captured_fault(),
            false => Ok(()),
        }
    }

    /// Places an event after all that was queued.
    ///
    /// Another queue that needs this work later waits for this event, and not for what was
    /// queued after it.
    pub fn record(&self) -> Result<Event> {
        let timeline = self.live("an event")?;
        let holder = Arc::new(());
        let (marked, verdict) = timeline.record(&holder)?;
        let (tick, raw) = marked.ok_or_else(|| error!(InvalidArgument, "the queue is closed"))?;
        let point = Point {
            raw,
            timeline: timeline.clone(),
            tick,
            verdict,
            _holder: Some(holder),
            timed: QueueSettings::of(self.state.options).timing,
        };
        Ok(Event::new(&self.device, point))
    }

    /// Makes later work wait for `event`. Buffers are ordered without this.
    ///
    /// The event may be of any device. If it is of another runtime, this call itself waits.
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        let timeline = self.live("a wait for an event")?;
        let point = event.point();
        if Arc::ptr_eq(timeline, &point.timeline) {
            return Ok(());
        }
        timeline.wait_on_device(&point.timeline, point.tick, point.verdict.as_ref())
    }
}

impl Queue {
    /// A queue that someone else made. `is_timed` says whether its events carry times.
    pub(crate) fn adopt(
        device: &Device,
        raw: Box<dyn backend::Queue>,
        options: QueueOptions,
        is_timed: bool,
    ) -> Self {
        let mut state = QueueState::around(device, raw, options, is_timed, false);
        state.is_adopted = true;
        let queue = Self::over(device, Arc::new(state));
        queue.expose();
        queue
    }

    pub(crate) fn over(device: &Device, state: Arc<QueueState>) -> Self {
        Self {
            state,
            recorder: None,
            device: device.clone(),
        }
    }

    /// A handle whose commands go to `recorder`.
    pub(crate) fn recording(&self, recorder: Arc<Recorder>) -> Self {
        Self {
            recorder: Some(recorder),
            ..self.clone()
        }
    }

    #[inline]
    pub(crate) fn recorder(&self) -> Option<&Recorder> {
        self.recorder.as_deref()
    }

    #[inline]
    pub(crate) fn is_adopted(&self) -> bool {
        self.state.is_adopted
    }

    #[inline]
    pub(crate) fn backend(&self) -> &dyn backend::Queue {
        &*self.state.raw
    }

    /// At least `count` further queues of the driver's, to be used under this one's lock.
    pub(crate) fn side_queues(&self, count: usize) -> Result<Arc<[Arc<dyn backend::Queue>]>> {
        let mut sides = lock(&self.state.sides);
        while sides.len() < count {
            let new = self.device.backend()?.queue(self.state.options)?;
            *sides = sides.iter().cloned().chain([new.into()]).collect();
        }
        Ok(sides.clone())
    }

    /// As [`Self::backend`], for handing the driver's handle out.
    pub(crate) fn expose(&self) -> &dyn backend::Queue {
        self.state.exposed.store(true, Ordering::Relaxed);
        self.backend()
    }

    #[inline]
    pub(crate) fn timeline(&self) -> &Arc<Timeline> {
        &self.state.timeline
    }

    /// The timeline, for `what`, which cannot be part of a graph. Fails on a recording handle, and
    /// while another library captures the queue.
    #[inline]
    pub(crate) fn live(&self, what: &str) -> Result<&Arc<Timeline>> {
        self.check_not_recording(what)?;
        self.check_not_captured(what)?;
        Ok(self.timeline())
    }

    #[inline]
    pub(crate) fn check_not_recording(&self, what: &str) -> Result<()> {
        fork::check()?;
        if self.is_recording() {
            bail!(
                InvalidArgument,
                "{what} cannot be part of a graph, which only queues work on buffers"
            );
        }
        Ok(())
    }

    /// Fails while another library captures the queue, since `what` cannot be part of its graph.
    #[inline]
    pub(crate) fn check_not_captured(&self, what: &str) -> Result<()> {
        if self.is_captured()? {
            bail!(
                InvalidArgument,
                "{what} cannot be part of the graph that another library is capturing from this queue"
            );
        }
        Ok(())
    }

    /// Gives a copy or fill to the driver, and to the trace.
    ///
    /// # Safety
    /// The timeline is locked, and `command` keeps the back ends' contract.
    pub(crate) unsafe fn issue(&self, command: &Command<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        let submit = || unsafe { self.backend().submit(command) };
        let label = |_: &()| Some(Label::command(command));
        self.timeline().traced(self.backend(), submit, label)
    }

    /// Queues a copy or fill, or records it.
    ///
    /// # Safety
    /// `command` keeps the back ends' contract and touches only `spans`. Those that are exclusive,
    /// it writes whole.
    pub(crate) unsafe fn submit(
        &self,
        command: Command<'_>,
        spans: &[Span<'_>],
        record: RecordEvent,
    ) -> Result<()> {
        if let Some(recorder) = self.recorder() {
            let operands = spans.iter().copied().zip((0..).map(Some));
            return recorder.add(&command, None, None, operands);
        }
        if self.is_captured()? {
            self.prepare_captured(spans.iter().copied())?;
            // SAFETY: the caller vouches for the command, and the graph's owner for its memory.
            return unsafe { self.backend().submit(&command) };
        }
        let accesses = spans.iter().filter_map(Span::access);
        // SAFETY: the caller vouches for the command, and the accesses keep its memory alive.
        let submit = |_| unsafe {
            // The command's own event would come before the one that ends it in a trace.
            match record == RecordEvent::Always && !self.timeline().is_traced() {
                true => self.backend().submit_with_event(&command),
                false => self.issue(&command).map(|()| None),
            }
        };
        self.timeline()
            .enqueue_with_event(Work::Overwrite, accesses, record, submit)
            .map(drop)
    }
}

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queue")
            .field("device", &self.device)
            .field("options", &self.state.options)
            .finish_non_exhaustive()
    }
}
