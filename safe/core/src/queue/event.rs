//! Events: points in a queue that the host and other queues can wait for.

use std::fmt;
use std::pin::Pin;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail, fork};

use super::Timeline;
use super::faults::Verdict;
use super::watcher::{Action, Watch};
use crate::Device;

/// A point in a [`Queue`](crate::Queue), which completes when all the work before it has run.
///
/// It is also a [`Future`], for any executor: a few threads watch all events and wake the tasks.
/// However it is waited for, it reports a fault of that work which its queue has not reported yet.
/// It neither waits for later work nor reports a fault of it.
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
    point: Point,
    /// Set up by the first poll or timed wait. Each clone has its own, so each task is woken.
    alarm: Mutex<Option<Arc<Alarm>>>,
    device: Device,
}

/// What an event's clones share.
#[derive(Clone)]
pub(super) struct Point {
    pub(super) raw: Arc<dyn backend::Event>,
    pub(super) timeline: Arc<Timeline>,
    pub(super) tick: u64,
    /// Which faults spoiled the work before it. `None` if none can have.
    pub(super) verdict: Option<Arc<Verdict>>,
    /// Tells the timeline that the user still has the event.
    pub(super) _holder: Option<Arc<()>>,
    pub(super) timed: bool,
}

#[derive(Default)]
struct Alarm {
    state: Mutex<(Option<Result<()>>, Option<Waker>)>,
    rung: Condvar,
}

impl Event {
    pub(super) fn new(device: &Device, point: Point) -> Self {
        Self {
            point,
            alarm: Mutex::default(),
            device: device.clone(),
        }
    }

    /// An event that someone else recorded.
    pub(crate) fn adopt(device: &Device, raw: Arc<dyn backend::Event>) -> Self {
        let point = Point {
            timeline: Timeline::of_event(device, raw.clone()),
            raw,
            tick: 1,
            verdict: None,
            _holder: None,
            timed: false,
        };
        Self::new(device, point)
    }

    pub(crate) fn backend(&self) -> &dyn backend::Event {
        &*self.point.raw
    }

    pub(super) fn point(&self) -> &Point {
        &self.point
    }

    /// The device of the event's queue.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Whether the work before this event has run. Does not wait for it.
    pub fn is_complete(&self) -> Result<bool> {
        fork::check()?;
        let complete = self.point.raw.is_complete()?;
        if complete {
            self.conclude()?;
        }
        Ok(complete)
    }

    /// Sleeps until the work before this event has run.
    ///
    /// # Errors
    /// As for [`Queue::wait`](crate::Queue::wait), for the work before this event.
    pub fn wait(&self) -> Result<()> {
        fork::check()?;
        self.point.timeline.traced_wait(|| self.point.raw.wait())?;
        self.conclude()
    }

    /// As [`Event::wait`], for at most `timeout`. Returns whether the event completed.
    pub fn wait_timeout(&self, timeout: Duration) -> Result<bool> {
        if self.is_complete()? {
            return Ok(true);
        }
        let alarm = self.alarm()?;
        let waited = self.point.timeline.traced_wait(|| {
            (alarm.rung).wait_timeout_while(lock(&alarm.state), timeout, |state| state.0.is_none())
        });
        let outcome = waited.unwrap_or_else(PoisonError::into_inner).0.0.clone();
        outcome.transpose()?;
        self.is_complete()
    }

    /// The time on the device from `earlier` to this event. Waits for both.
    ///
    /// Both must be of one device, from queues made with
    /// [`QueueOptions::timing`](crate::QueueOptions::timing). It is zero if `earlier` was later.
    ///
    /// # Errors
    /// - `InvalidArgument`: either queue was made without timing.
    /// - `WrongDevice`: the events are of two devices.
    /// - Those of [`Event::wait`].
    pub fn since(&self, earlier: &Self) -> Result<Duration> {
        self.device.check_owns("earlier event", &earlier.device)?;
        if !(self.point.timed && earlier.point.timed) {
            bail!(
                InvalidArgument,
                "the event has no time\n  Make its queue with `QueueOptions::new().timing(true)`."
            );
        }
        earlier.wait()?;
        self.wait()?;
        self.point.raw.since(&*earlier.point.raw)
    }

    /// Calls `callback` on a thread of kernarg's once the work before this event has run.
    ///
    /// It may use any kernarg call, and may block on any event, future or download. It does not
    /// hold up the queue, and no wait waits for it. Its argument is the driver's status; a
    /// `#[kernel]`'s fault is left for the next wait.
    ///
    /// A queue's callbacks that are added in their events' order run in that order, one at a time.
    /// So a slow one delays the later ones, and none may wait for a later one of the same queue.
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        self.watch(true, Box::new(callback))
    }

    fn watch(&self, in_turn: bool, action: Action) -> Result<()> {
        fork::check()?;
        let watch = Watch {
            timeline: self.point.timeline.clone(),
            tick: self.point.tick,
            event: self.point.raw.clone(),
            in_turn,
            action,
        };
        watch.start()
    }

    fn conclude(&self) -> Result<()> {
        let Point { timeline, tick, .. } = &self.point;
        timeline.complete(*tick);
        timeline.report_fault(*tick)
    }

    fn alarm(&self) -> Result<Arc<Alarm>> {
        let mut slot = lock(&self.alarm);
        if let Some(alarm) = &*slot {
            return Ok(alarm.clone());
        }
        let alarm = Arc::new(Alarm::default());
        let ringer = alarm.clone();
        let ring = move |outcome| {
            let (_, waker) = std::mem::replace(&mut *lock(&ringer.state), (Some(outcome), None));
            ringer.rung.notify_all();
            waker.into_iter().for_each(Waker::wake);
        };
        self.watch(false, Box::new(ring))?;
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
        Self::new(&self.device, self.point.clone())
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Event")
            .field("device", &self.device)
            .finish_non_exhaustive()
    }
}
