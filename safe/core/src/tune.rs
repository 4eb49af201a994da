//! Choosing the fastest of several ways to do one piece of work.
//!
//! Candidates are timed by the host's clock, around a run of calls and a wait. That works on a queue
//! without timing, and counts the cost of the launches, which differs where one candidate makes more.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, ErrorKind, Explain, Result, bail, error, fork};
use smallvec::SmallVec;

use crate::{Cache, Device, Queue};

/// How often each candidate is timed. They take turns, so that a drifting clock hits all alike.
const ROUNDS: usize = 5;
/// A timed run has enough calls to last about this long, so that the wait hardly counts.
const RUN: Duration = Duration::from_millis(2);
const MOST_CALLS: u32 = 256;

/// One way to do the work of [`Queue::tune`]: its name, and what queues the work.
pub type Candidate<'a, S> = (&'a str, &'a dyn Fn(&Queue, &mut S) -> Result<()>);

/// For each [`Question`] that was answered on a device, the index of the winner.
#[derive(Default)]
struct Winners(Mutex<HashMap<Box<[u8]>, usize>>);

/// The name, the key and the candidates' names. It keeps all the bytes that a hash would be made of,
/// so two questions never share an answer.
#[derive(Default)]
struct Question(SmallVec<[u8; 256]>);

impl Hasher for Question {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}

/// The candidates by index, without the type of their state.
struct Contest<'a> {
    queue: &'a Queue,
    names: Vec<&'a str>,
    run: &'a mut dyn FnMut(usize) -> Result<()>,
}

/// A candidate that the device takes.
struct Entrant {
    index: usize,
    calls: u32,
    best: Duration,
}

impl Queue {
    /// Runs the fastest of `candidates` on `state`, and returns its index.
    ///
    /// The first call for a device, a `name`, a `key` and a list of candidates' names finds the winner.
    /// It waits for the queue, and **runs each candidate many times**, so a second run must do no harm:
    /// tune work that updates its data in place on a copy first. The winner is kept with the device
    /// and in the [`Cache`]. Later calls, in this process or another, only look it up and run it once.
    ///
    /// `key` is whatever else decides the winner, such as sizes and types. The candidates' code is no
    /// part of it, so rename one that you change. A candidate that fails with `Unsupported`, `OutOfRange`,
    /// `Compile`, `NoRuntime` or `OutOfMemory` is passed over. After either of the last two, which may
    /// not last, the winner stays out of the cache.
    ///
    /// While a graph is recorded nothing can be timed. A winner that is known is recorded then.
    ///
    /// ```
    /// use kernarg::{Grid, builtins::global_id, kernel};
    ///
    /// #[kernel]
    /// fn square(x: &[f32], y: &mut [f32]) {
    ///     let i = global_id(0);
    ///     y[i] = x[i] * x[i];
    /// }
    ///
    /// let queue = kernarg::Device::best()?.queue()?;
    /// let (x, mut y) = (queue.upload(&[3.0f32; 4096])?, queue.zeros::<f32>(4096)?);
    /// queue.tune("square", x.len(), &mut y, &[
    ///     ("groups of 64", &|queue, y| square::launch(queue, Grid::groups(64, 64), &x, y)),
    ///     ("groups of 256", &|queue, y| square::launch(queue, Grid::groups(16, 256), &x, y)),
    /// ])?;
    /// assert_eq!(queue.download(&y)?, [9.0; 4096]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// - `Unsupported`: every candidate was passed over. The error says why for each.
    /// - `InvalidArgument`: there is no candidate, two have one name, or this handle records a graph
    ///   and no winner is known.
    /// - Any other error of a candidate or of [`Queue::wait`]. No winner is kept after one that comes
    ///   while they are timed.
    pub fn tune<S: ?Sized>(
        &self,
        name: &str,
        key: impl Hash,
        state: &mut S,
        candidates: &[Candidate<'_, S>],
    ) -> Result<usize> {
        fork::check()?;
        let mut question = Question::default();
        (name, candidates.len()).hash(&mut question);
        let names = candidates.iter().map(|(name, _)| *name);
        names.clone().for_each(|name| name.hash(&mut question));
        key.hash(&mut question);
        let winner = match question.known(self.device()) {
            Some(winner) => winner,
            None => Contest {
                queue: self,
                names: names.collect(),
                run: &mut |index| candidates[index].1(self, state),
            }
            .decide(&question)
            .map_err(|error| error.context(format_args!("tuning `{name}`")))?,
        };
        candidates[winner].1(self, state).map(|()| winner)
    }
}

impl Question {
    fn known(&self, device: &Device) -> Option<usize> {
        let winners = &device.extension::<Winners>().0;
        lock(winners).get(&self.0[..]).copied()
    }

    /// Returns the winner that stands, which is another thread's if that was sooner.
    fn settle(&self, device: &Device, winner: usize) -> usize {
        let winners = &device.extension::<Winners>().0;
        *lock(winners).entry(self.0[..].into()).or_insert(winner)
    }

    /// Cards of one model share a winner, as long as the driver and kernarg stay the same.
    fn cache_key(&self, device: &Device) -> Vec<u8> {
        let of = device.properties();
        let machine = (
            env!("CARGO_PKG_VERSION"),
            of.runtime,
            &of.name,
            &of.architecture,
            &of.driver_version,
            of.compute_units,
        );
        [format!("winner {machine:?}").as_bytes(), &self.0].concat()
    }
}

impl Contest<'_> {
    #[cold]
    fn decide(mut self, question: &Question) -> Result<usize> {
        let mut seen = HashSet::new();
        if let Some(name) = self.names.iter().find(|name| !seen.insert(**name)) {
            bail!(InvalidArgument, "two candidates are called `{name}`");
        }
        if self.names.is_empty() {
            bail!(InvalidArgument, "there is no candidate");
        }
        let device = self.queue.device();
        let (cache, key) = (Cache::from_env().ok().flatten(), question.cache_key(device));
        let stored = || {
            let winner = cache.as_ref()?.get(&key)?;
            self.names.iter().position(|name| name.as_bytes() == winner)
        };
        if let Some(winner) = stored() {
            return Ok(question.settle(device, winner));
        }
        let advise = |error: Error| error.advice("Make the same call once before recording.");
        self.queue.live("timing candidates").map_err(advise)?;
        // Threads and processes that timed the same work at once would slow each other down.
        let turn = cache.as_ref().and_then(|cache| cache.turn(&key));
        if let Some(winner) = question.known(device).or_else(stored) {
            return Ok(question.settle(device, winner));
        }
        let (winner, is_lasting) = self.race()?;
        let winner = question.settle(device, winner);
        if let Some(cache) = cache.filter(|cache| is_lasting && cache.prepare().is_ok()) {
            // A cache that cannot be written costs the next process only the time to tune.
            let _ = cache.put(&key, self.names[winner].as_bytes());
        }
        drop(turn);
        Ok(winner)
    }

    /// The fastest, and whether the device will always refuse those that it refused.
    fn race(&mut self) -> Result<(usize, bool)> {
        use ErrorKind::{Compile, NoRuntime, OutOfMemory, OutOfRange, Unsupported};
        let (mut entrants, mut refusals, mut is_lasting) = (Vec::new(), String::new(), true);
        for index in 0..self.names.len() {
            self.queue.wait()?;
            // The first call compiles, and the second tells how many make a run.
            match self.time(index, 1).and_then(|_| self.time(index, 1)) {
                Ok(once) => entrants.push(Entrant {
                    index,
                    calls: (RUN.div_duration_f64(once) as u32).clamp(1, MOST_CALLS),
                    best: Duration::MAX,
                }),
                Err(error) => {
                    match error.kind() {
                        Unsupported | OutOfRange | Compile => {}
                        NoRuntime | OutOfMemory => is_lasting = false,
                        _ => return Err(error),
                    }
                    tracing::debug!(target: "kernarg::tune", %error, "refused");
                    refusals += &format!("\n  {error}");
                }
            }
        }
        for _ in 0..if entrants.len() > 1 { ROUNDS } else { 0 } {
            for entrant in &mut entrants {
                entrant.best = entrant.best.min(self.time(entrant.index, entrant.calls)?);
            }
        }
        let winner = entrants.iter().min_by_key(|entrant| entrant.best);
        let device = self.queue.device();
        let refused = || error!(Unsupported, "{device} takes no candidate:{refusals}");
        Ok((winner.ok_or_else(refused)?.index, is_lasting))
    }

    /// The time of one call, in a run of `calls`. The queue is idle before it.
    fn time(&mut self, index: usize, calls: u32) -> Result<Duration> {
        let start = Instant::now();
        let ran = (0..calls).try_for_each(|_| (self.run)(index));
        ran.and_then(|()| self.queue.wait())
            .map_err(|error| error.context(format_args!("candidate `{}`", self.names[index])))?;
        Ok(start.elapsed() / calls)
    }
}
