//! Points in a queue.

use std::fmt;
use std::pin::Pin;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::Timeline;
use super::uses::Need;
use crate::error::{Result, bail};
use crate::sync::lock;
use crate::{Device, backend, fork};

/// A point in a [`Queue`](crate::Queue), which completes when all the work before it has run.
///
/// It is also a [`Future`], for any executor: a thread sleeps on the driver and wakes the task.
/// However it is waited for, it reports a fault of that work which nothing has reported yet.
///
/// ```
/// # use kernarg::{Device, QueueOptions};
/// let queue = Device::best()?.queue_with(QueueOptions::new().timing(true))?;
/// let start = queue.record()?;
/// let _buffer = queue.zeros::<f32>(1 << 20)?;
/// println!("took {:?}", queue.record()?.since(&start)?);
/// # Ok::<(), kernarg::Error>(())
/// ```
pub struct Event {
    raw: Arc<dyn backend::Event>,
    timeline: Arc<Timeline>,
    tick: u64,
    timed: bool,
    /// Set up by the first poll or timed wait. Each clone has its own, so each task is woken.
    alarm: Mutex<Option<Arc<Alarm>>>,
    device: Device,
}

#[derive(Default)]
struct Alarm {
    state: Mutex<(Option<Result<()>>, Option<Waker>)>,
    rung: Condvar,
}

impl Event {
    pub(super) fn new(
        device: &Device,
        raw: Arc<dyn backend::Event>,
        timeline: Arc<Timeline>,
        tick: u64,
        timed: bool,
    ) -> Self {
        Self {
            raw,
            timeline,
            tick,
            timed,
            alarm: Mutex::default(),
            device: device.clone(),
        }
    }

    /// An event that someone else recorded.
    #[cfg(any(feature = "cuda", feature = "hsa", feature = "opencl"))]
    pub(crate) fn adopt(device: &Device, raw: Arc<dyn backend::Event>) -> Self {
        Self::new(device, raw.clone(), Timeline::of_event(raw), 1, false)
    }

    #[cfg(any(feature = "cuda", feature = "hsa", feature = "opencl"))]
    pub(crate) fn backend(&self) -> &dyn backend::Event {
        &*self.raw
    }

    pub(super) fn need(&self) -> Need<'_> {
        Need {
            timeline: &self.timeline,
            tick: self.tick,
            depended: self.tick,
        }
    }

    /// The device of the event's queue.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Whether the work before this event has run. Does not wait for it.
    pub fn is_complete(&self) -> Result<bool> {
        fork::check()?;
        let complete = self.raw.is_complete()?;
        if complete {
            self.conclude()?;
        }
        Ok(complete)
    }

    /// Sleeps until the work before this event has run.
    pub fn wait(&self) -> Result<()> {
        fork::check()?;
        self.raw.wait()?;
        self.conclude()
    }

    /// As [`Event::wait`], for at most `timeout`. Returns whether the event completed.
    pub fn wait_timeout(&self, timeout: Duration) -> Result<bool> {
        if self.is_complete()? {
            return Ok(true);
        }
        let alarm = self.alarm()?;
        let waited = alarm
            .rung
            .wait_timeout_while(lock(&alarm.state), timeout, |state| state.0.is_none());
        let outcome = waited.unwrap_or_else(PoisonError::into_inner).0.0.clone();
        outcome.transpose()?;
        self.is_complete()
    }

    /// The time on the device from `earlier` to this event. Waits for both.
    ///
    /// Both must be of one device, from queues made with
    /// [`QueueOptions::timing`](crate::QueueOptions::timing). It is zero if `earlier` was later.
    pub fn since(&self, earlier: &Self) -> Result<Duration> {
        self.device.check_owns("earlier event", &earlier.device)?;
        if !(self.timed && earlier.timed) {
            bail!(
                InvalidArgument,
                "the event has no time\n  Make its queue with `QueueOptions::new().timing(true)`."
            );
        }
        earlier.wait()?;
        self.wait()?;
        self.raw.since(&*earlier.raw)
    }

    /// Calls `callback` on a thread of kernarg's once the work before this event has run.
    ///
    /// It may use any kernarg call. It does not hold up the queue, and no wait waits for it.
    /// Callbacks that are added in their events' order run in that order, one at a time, so a slow
    /// one delays the queue's later callbacks and futures. Its argument is the driver's verdict;
    /// a `#[kernel]`'s fault is left for the next wait.
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        fork::check()?;
        self.timeline
            .watch(self.tick, self.raw.clone(), Box::new(callback))
    }

    fn conclude(&self) -> Result<()> {
        self.timeline.complete(self.tick);
        self.timeline.report_fault(self.tick)
    }

    fn alarm(&self) -> Result<Arc<Alarm>> {
        let mut slot = lock(&self.alarm);
        if let Some(alarm) = &*slot {
            return Ok(alarm.clone());
        }
        let alarm = Arc::new(Alarm::default());
        let ringer = alarm.clone();
        self.on_complete(move |outcome| {
            let (_, waker) = std::mem::replace(&mut *lock(&ringer.state), (Some(outcome), None));
            ringer.rung.notify_all();
            waker.into_iter().for_each(Waker::wake);
        })?;
        Ok(slot.insert(alarm).clone())
    }
}

impl Future for Event {
    type Output = Result<()>;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<()>> {
        if self.is_complete()? {
            return Poll::Ready(Ok(()));
        }
        let alarm = self.alarm()?;
        // A waker's clone and drop are user code, so both happen outside the lock.
        let mut waker = Some(context.waker().clone());
        let outcome = {
            let mut state = lock(&alarm.state);
            std::mem::swap(&mut state.1, &mut waker);
            state.0.clone()
        };
        match outcome {
            Some(outcome) => Poll::Ready(outcome.and_then(|()| self.conclude())),
            None => Poll::Pending,
        }
    }
}

impl Clone for Event {
    fn clone(&self) -> Self {
        Self::new(
            &self.device,
            self.raw.clone(),
            self.timeline.clone(),
            self.tick,
            self.timed,
        )
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event")
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}
