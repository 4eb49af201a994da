//! One device's share of the planes.
//!
//! A slab is stored with a halo at each end: a copy of the neighbour's outer plane. One queue
//! computes the slab's two outer planes and sends them off, while another computes the interior.
//! The two write disjoint slices of one buffer, so neither waits for the other within a step, and
//! kernarg adds the waits between steps.

use std::ops::Range;
use std::time::Duration;

use kernarg::{Buffer, Device, Event, Priority, Queue, QueueOptions, Result, Slice, SliceMut};

use crate::problem::Problem;

/// Something of a slab's lower end, then of its upper end.
pub type Ends<T> = [T; 2];

#[derive(Debug)]
pub struct Slab {
    problem: Problem,
    /// Planes `1..=depth` are the slab's own, and `0` and `depth + 1` are the halos.
    depth: usize,
    now: Buffer<f32>,
    next: Buffer<f32>,
    inner: Queue,
    outer: Queue,
    /// When each step's interior was computed, and when its exchange ran.
    interiors: Vec<Range<Event>>,
    exchanges: Vec<Range<Event>>,
}

impl Slab {
    pub fn new(device: &Device, problem: Problem, planes: Range<usize>) -> Result<Self> {
        let timed = QueueOptions::new().timing(true);
        let inner = device.queue_with(timed)?;
        let with_halos = planes.start + problem.edge - 1..=planes.end + problem.edge;
        let now = inner.upload(&problem.initial(with_halos))?;
        Ok(Self {
            problem,
            depth: planes.len(),
            next: inner.zeros(now.len())?,
            now,
            inner,
            outer: device.queue_with(timed.priority(Priority::High))?,
            interiors: Vec::new(),
            exchanges: Vec::new(),
        })
    }

    /// Queues one time step. The halos are then stale until they are exchanged.
    pub fn step(&mut self) -> Result<()> {
        let (problem, depth) = (self.problem, self.depth);
        let mut compute = |queue: &Queue, planes: Range<usize>| {
            let from = self
                .now
                .slice(problem.cells(planes.start - 1..planes.end + 1))?;
            problem.step(queue, from, self.next.slice_mut(problem.cells(planes))?)
        };
        compute(&self.outer, 1..2)?;
        compute(&self.outer, depth..depth + 1)?;

        // The launch would wait for the last step's outer planes by itself. Waiting first keeps
        // that out of the interior's time.
        if let Some(last) = self.exchanges.last() {
            self.inner.wait_for(&last.start)?;
        }
        let start = self.inner.record()?;
        compute(&self.inner, 2..depth)?;
        self.interiors.push(start..self.inner.record()?);
        // The exchange starts when the outer planes are there.
        let ready = self.outer.record()?;
        self.exchanges.push(ready.clone()..ready);

        std::mem::swap(&mut self.now, &mut self.next);
        Ok(())
    }

    /// Has `transfer` move this step's outer planes, on the queue that computed them. It is also
    /// given the slab's own halos, for a transport that receives as it sends.
    pub fn exchange(
        &mut self,
        transfer: impl FnOnce(&Queue, Ends<Slice<'_, f32>>, Ends<SliceMut<'_, f32>>) -> Result<()>,
    ) -> Result<()> {
        let plane = self.problem.cells(0..1).len();
        let (halos, own) = split(&mut self.now, plane)?;
        let planes = [own.slice(..plane)?, own.slice(own.len() - plane..)?];
        transfer(&self.outer, planes, halos)?;
        if let Some(exchange) = self.exchanges.last_mut() {
            exchange.end = self.outer.record()?;
        }
        Ok(())
    }

    /// The halos, for a neighbour in this process to write.
    #[allow(dead_code, reason = "MPI's ranks receive for themselves")]
    pub fn halos(&mut self) -> Result<Ends<SliceMut<'_, f32>>> {
        Ok(split(&mut self.now, self.problem.cells(0..1).len())?.0)
    }

    /// The slab's own planes.
    pub fn download(&self) -> Result<Vec<f32>> {
        self.inner
            .download(self.now.slice(self.problem.cells(1..self.depth + 1))?)
    }

    /// Says, by the device's clock, how much of the exchange was hidden behind the interior.
    pub fn report(&self) -> Result<String> {
        let mut text = self.inner.device().to_string();
        // The first step also compiles the kernel, so it counts only if it is alone.
        let first = usize::from(self.interiors.len() > 1);
        let origin = &self.interiors[0].start;
        let times = |span: &Range<Event>| -> Result<Range<Duration>> {
            Ok(span.start.since(origin)?..span.end.since(origin)?)
        };
        let (mut exchanging, mut hidden) = (Duration::ZERO, Duration::ZERO);
        for step in first..self.interiors.len() {
            let (interior, exchange) =
                (times(&self.interiors[step])?, times(&self.exchanges[step])?);
            exchanging += exchange.end.saturating_sub(exchange.start);
            hidden +=
                (interior.end.min(exchange.end)).saturating_sub(interior.start.max(exchange.start));
            if step + 3 >= self.interiors.len() {
                let (interior, exchange) = (milliseconds(interior), milliseconds(exchange));
                text += &format!(
                    "\n  step {:3}: interior {interior}, exchange {exchange}",
                    step + 1
                );
            }
        }
        Ok(text
            + &format!(
                "\n  {hidden:.1?} of the exchanges' {exchanging:.1?} overlapped the interior"
            ))
    }
}

/// The halos of a slab's buffer, and what lies between them.
fn split(
    cells: &mut Buffer<f32>,
    plane: usize,
) -> Result<(Ends<SliceMut<'_, f32>>, SliceMut<'_, f32>)> {
    let own_len = cells.len() - 2 * plane;
    let (lower, rest) = cells.split_at_mut(plane)?;
    let (own, upper) = rest.split_at(own_len)?;
    Ok(([lower, upper], own))
}

fn milliseconds(span: Range<Duration>) -> String {
    let [start, end] = [span.start, span.end].map(|time| time.as_secs_f64() * 1e3);
    format!("{start:8.3} to {end:8.3} ms")
}
