//! Signals, alone, in groups and in pools.

use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kernarg_hal::sync::lock;
use kernarg_hal::{Ownership, Result, bail, fork};

use super::status::{call, query};
use super::sys::{Api, hsa_signal_condition_t, hsa_signal_t, hsa_wait_state_t};
use super::{Runtime, fault};

/// How long a wait sleeps before it looks for a fault. ROCr spins for about a millisecond of it.
pub(super) const FAULT_POLL: Duration = Duration::from_millis(100);

/// The first and the longest pause between two looks at a group's signals.
const SHORTEST_NAP: Duration = Duration::from_micros(4);
const LONGEST_NAP: Duration = Duration::from_micros(500);

/// The memory ordering of a load.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum LoadOrder {
    /// None.
    Relaxed,
    /// What was released with the value is visible afterwards.
    Acquire,
}

/// The memory ordering of a store.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum StoreOrder {
    /// None.
    Relaxed,
    /// Earlier writes are visible to whoever acquires the value.
    Release,
}

/// The memory ordering of an operation that both loads and stores.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum UpdateOrder {
    /// None.
    Relaxed,
    /// The load acquires.
    Acquire,
    /// The store releases.
    Release,
    /// Both.
    AcqRel,
}

/// What a signal's value is awaited to be.
#[doc(alias = "hsa_signal_condition_t")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Condition {
    /// This.
    Equal(i64),
    /// Anything but this.
    NotEqual(i64),
    /// Less than this.
    Less(i64),
    /// This or more.
    AtLeast(i64),
}

impl Condition {
    fn holds(self, value: i64) -> bool {
        match self {
            Self::Equal(other) => value == other,
            Self::NotEqual(other) => value != other,
            Self::Less(other) => value < other,
            Self::AtLeast(other) => value >= other,
        }
    }

    fn raw(self) -> (hsa_signal_condition_t, i64) {
        match self {
            Self::Equal(value) => (hsa_signal_condition_t::HSA_SIGNAL_CONDITION_EQ, value),
            Self::NotEqual(value) => (hsa_signal_condition_t::HSA_SIGNAL_CONDITION_NE, value),
            Self::Less(value) => (hsa_signal_condition_t::HSA_SIGNAL_CONDITION_LT, value),
            Self::AtLeast(value) => (hsa_signal_condition_t::HSA_SIGNAL_CONDITION_GTE, value),
        }
    }
}

/// A 64-bit value that the host and GPUs change and wait for. Clones share it.
///
/// A packet or a copy subtracts 1 from its completion signal, and a dependency is met at 0.
/// Operations other than waits fail only in a forked child.
///
/// ```no_run
/// use kernarg::hsa::{Condition, Runtime, Signal, StoreOrder};
///
/// let signal = Signal::new(&Runtime::new()?, 1)?;
/// let other = signal.clone();
/// std::thread::spawn(move || other.store(0, StoreOrder::Release));
/// assert_eq!(signal.wait(Condition::Less(1))?, 0);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "hsa_signal_t")]
#[derive(Clone, Debug)]
pub struct Signal(Arc<Handle>);

#[derive(Debug)]
struct Handle {
    raw: hsa_signal_t,
    owned: AtomicBool,
    runtime: Runtime,
}

/// Defines methods that each pick one of four functions by an [`UpdateOrder`].
macro_rules! updates {
    ($(
        $(#[$doc:meta])*
        $method:ident($($value:ident),+) -> $result:ty =
            $relaxed:ident $acquire:ident $release:ident $both:ident;
    )*) => {$(
        $(#[$doc])*
        pub fn $method(&self, $($value: i64,)+ order: UpdateOrder) -> Result<$result> {
            let (api, raw) = self.parts()?;
            // SAFETY: the signal is live.
            Ok(unsafe {
                match order {
                    UpdateOrder::Relaxed => api.$relaxed(raw, $($value),+),
                    UpdateOrder::Acquire => api.$acquire(raw, $($value),+),
                    UpdateOrder::Release => api.$release(raw, $($value),+),
                    UpdateOrder::AcqRel => api.$both(raw, $($value),+),
                }
            })
        }
    )*};
}

impl Signal {
    /// A signal that any agent can wait for.
    #[doc(alias = "hsa_signal_create")]
    pub fn new(runtime: &Runtime, value: i64) -> Result<Self> {
        // SAFETY: the list of consumers is empty, and the result is a signal.
        let raw = unsafe { query!(runtime.api(), hsa_signal_create(value, 0, ptr::null())) }?;
        // SAFETY: it is new.
        Ok(unsafe { Self::from_raw(runtime, raw, Ownership::Owned) })
    }

    /// Wraps a signal.
    ///
    /// # Safety
    /// `raw` is a signal, and not a doorbell. If it is borrowed it outlives this and its clones.
    /// If it is owned, nothing else destroys it.
    pub unsafe fn from_raw(runtime: &Runtime, raw: hsa_signal_t, ownership: Ownership) -> Self {
        Self(Arc::new(Handle {
            raw,
            owned: AtomicBool::new(ownership == Ownership::Owned),
            runtime: runtime.clone(),
        }))
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_signal_t {
        self.0.raw
    }

    /// Gives up the handle, for this and its clones. It lasts while the runtime runs.
    pub fn into_raw(self) -> hsa_signal_t {
        self.0.owned.store(false, Ordering::Relaxed);
        self.0.raw
    }

    #[inline]
    fn parts(&self) -> Result<(&'static Api, hsa_signal_t)> {
        fork::check()?;
        Ok((self.0.runtime.api(), self.0.raw))
    }

    /// The value.
    #[doc(alias = "hsa_signal_load_scacquire")]
    pub fn load(&self, order: LoadOrder) -> Result<i64> {
        let (api, raw) = self.parts()?;
        // SAFETY: the signal is live.
        Ok(unsafe {
            match order {
                LoadOrder::Relaxed => api.hsa_signal_load_relaxed(raw),
                LoadOrder::Acquire => api.hsa_signal_load_scacquire(raw),
            }
        })
    }

    /// Sets the value.
    #[doc(alias = "hsa_signal_store_screlease")]
    pub fn store(&self, value: i64, order: StoreOrder) -> Result<()> {
        let (api, raw) = self.parts()?;
        // SAFETY: the signal is live.
        unsafe {
            match order {
                StoreOrder::Relaxed => api.hsa_signal_store_relaxed(raw, value),
                StoreOrder::Release => api.hsa_signal_store_screlease(raw, value),
            }
        }
        Ok(())
    }

    updates! {
        /// Adds to the value.
        add(value) -> () = hsa_signal_add_relaxed hsa_signal_add_scacquire
            hsa_signal_add_screlease hsa_signal_add_scacq_screl;
        /// Subtracts from the value.
        subtract(value) -> () = hsa_signal_subtract_relaxed hsa_signal_subtract_scacquire
            hsa_signal_subtract_screlease hsa_signal_subtract_scacq_screl;
        /// Keeps only these bits of the value.
        and(bits) -> () = hsa_signal_and_relaxed hsa_signal_and_scacquire
            hsa_signal_and_screlease hsa_signal_and_scacq_screl;
        /// Sets these bits of the value.
        or(bits) -> () = hsa_signal_or_relaxed hsa_signal_or_scacquire
            hsa_signal_or_screlease hsa_signal_or_scacq_screl;
        /// Flips these bits of the value.
        xor(bits) -> () = hsa_signal_xor_relaxed hsa_signal_xor_scacquire
            hsa_signal_xor_screlease hsa_signal_xor_scacq_screl;
        /// Sets the value, and returns what it was.
        exchange(value) -> i64 = hsa_signal_exchange_relaxed hsa_signal_exchange_scacquire
            hsa_signal_exchange_screlease hsa_signal_exchange_scacq_screl;
        /// Sets the value if it is `expected`, and returns what it was.
        #[doc(alias = "hsa_signal_cas_scacq_screl")]
        compare_exchange(expected, value) -> i64 = hsa_signal_cas_relaxed hsa_signal_cas_scacquire
            hsa_signal_cas_screlease hsa_signal_cas_scacq_screl;
    }

    /// Blocks until `condition` holds, and acquires and returns the value that met it.
    /// It spins briefly and then sleeps. A [fault](super#faults) ends it with an error.
    #[doc(alias = "hsa_signal_wait_scacquire")]
    pub fn wait(&self, condition: Condition) -> Result<i64> {
        loop {
            if let Some(value) = self.wait_timeout(condition, Duration::MAX)? {
                return Ok(value);
            }
        }
    }

    /// As [`Self::wait`], but gives `None` once `timeout` has passed.
    pub fn wait_timeout(&self, condition: Condition, timeout: Duration) -> Result<Option<i64>> {
        fork::check()?;
        wait_in_slices(timeout, |slice| self.wait_once(condition, slice))
    }

    /// As [`Self::wait_timeout`], for a thread that faults do not concern.
    pub(super) fn wait_a_while(&self, condition: Condition) -> Option<i64> {
        self.wait_once(condition, FAULT_POLL)
    }

    /// Waits for at most `time`, and may return early.
    fn wait_once(&self, condition: Condition, time: Duration) -> Option<i64> {
        let (runtime, (relation, operand)) = (&self.0.runtime, condition.raw());
        let (ticks, state) = (
            runtime.ticks(time),
            hsa_wait_state_t::HSA_WAIT_STATE_BLOCKED,
        );
        // SAFETY: the signal is live.
        let value = unsafe {
            runtime
                .api()
                .hsa_signal_wait_scacquire(self.0.raw, relation, operand, ticks, state)
        };
        condition.holds(value).then_some(value)
    }

    /// Whether the value is 0, with acquire ordering.
    pub(crate) fn is_done(&self) -> bool {
        matches!(self.load(LoadOrder::Acquire), Ok(0))
    }

    /// Sets the value to 1 for a packet to complete, without the system call that wakes waiters.
    pub(super) fn arm(&self) {
        self.reset(1);
    }

    fn reset(&self, value: i64) {
        if let Ok((api, raw)) = self.parts() {
            // SAFETY: the signal is live.
            unsafe { api.hsa_signal_silent_store_screlease(raw, value) };
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        if *self.owned.get_mut() {
            // SAFETY: we own it, and whoever gave it to a GPU promised that the GPU is done.
            let _ = unsafe { call!(self.runtime.api(), hsa_signal_destroy(self.raw)) };
        }
    }
}

/// Repeats `attempt`, which waits for at most the time that it is given and may return early.
/// A condition that already holds is met even after a fault.
fn wait_in_slices<T>(
    timeout: Duration,
    mut attempt: impl FnMut(Duration) -> Option<T>,
) -> Result<Option<T>> {
    let start = Instant::now();
    let mut slice = Duration::ZERO;
    loop {
        if let Some(result) = attempt(slice) {
            return Ok(Some(result));
        }
        fault::check()?;
        slice = timeout.saturating_sub(start.elapsed()).min(FAULT_POLL);
        if slice.is_zero() {
            return Ok(None);
        }
    }
}

/// Signals that are awaited together, each for a condition of its own.
///
/// A wait polls them, ever more slowly, down to twice a millisecond.
#[doc(alias = "hsa_signal_group_t")]
#[derive(Clone, Debug)]
pub struct SignalGroup {
    members: Vec<(Signal, Condition)>,
}

impl SignalGroup {
    /// A group of one signal or more.
    pub fn new(members: impl IntoIterator<Item = (Signal, Condition)>) -> Result<Self> {
        let members: Vec<_> = members.into_iter().collect();
        if members.is_empty() || u32::try_from(members.len()).is_err() {
            bail!(
                InvalidArgument,
                "a signal group cannot have {} members",
                members.len()
            );
        }
        Ok(Self { members })
    }

    /// Blocks until some member's condition holds, and returns its index and acquired value.
    #[doc(alias = "hsa_signal_group_wait_any_scacquire")]
    pub fn wait_any(&self) -> Result<(usize, i64)> {
        loop {
            if let Some(met) = self.wait_any_timeout(Duration::MAX)? {
                return Ok(met);
            }
        }
    }

    /// As [`Self::wait_any`], but gives `None` once `timeout` has passed.
    #[doc(alias = "hsa_amd_signal_wait_any")]
    pub fn wait_any_timeout(&self, timeout: Duration) -> Result<Option<(usize, i64)>> {
        fork::check()?;
        // The specification's own group has no time-out, so it could not look for a fault. AMD's gives wrong
        // values and writes out of bounds from ROCr 6.4 on, and in 7.2 crashes on a time-out.
        let mut nap = SHORTEST_NAP;
        wait_in_slices(timeout, |slice| {
            std::thread::sleep(slice.min(nap));
            nap = LONGEST_NAP.min(nap + nap / 4);
            self.members
                .iter()
                .enumerate()
                .find_map(|(index, (signal, condition))| {
                    let value = signal.load(LoadOrder::Acquire).ok()?;
                    condition.holds(value).then_some((index, value))
                })
        })
    }
}

/// Signals for reuse, since making one can take a system call.
///
/// A signal is free again once it and its clones are dropped. In a steady state, taking one
/// allocates nothing.
#[derive(Debug)]
pub struct SignalPool {
    runtime: Runtime,
    shelves: Mutex<Shelves>,
}

#[derive(Debug, Default)]
struct Shelves {
    free: Vec<Signal>,
    lent: Vec<Signal>,
    /// How many of `lent` were in use at the last sweep.
    busy: usize,
}

impl SignalPool {
    /// An empty pool.
    pub fn new(runtime: &Runtime) -> Self {
        Self {
            runtime: runtime.clone(),
            shelves: Mutex::default(),
        }
    }

    /// A signal that holds `value`, and that nobody else has.
    pub fn take(&self, value: i64) -> Result<Signal> {
        fork::check()?;
        let Shelves { free, lent, busy } = &mut *lock(&self.shelves);
        // Sweeping only after some growth keeps the cost of a call constant on average.
        if free.is_empty() && lent.len() >= *busy + *busy / 8 {
            let returned = lent.extract_if(.., |signal| Arc::get_mut(&mut signal.0).is_some());
            // One that left through `into_raw` is another's now.
            free.extend(returned.filter(|signal| signal.0.owned.load(Ordering::Relaxed)));
            *busy = lent.len();
        }
        let signal = match free.pop() {
            Some(signal) => signal,
            None => Signal::new(&self.runtime, value)?,
        };
        signal.reset(value);
        lent.push(signal.clone());
        Ok(signal)
    }
}
