//! The heat equation on a periodic grid, and its solution on one queue.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use kernarg::builtins::{Array3, global_id};
use kernarg::{Device, DeviceKind, Grid, Queue, Slice, SliceMut, device, kernel};

/// The indices before and after `i`, on a ring of `len`.
#[device]
fn around(i: usize, len: usize) -> (usize, usize) {
    let before = if i == 0 { len - 1 } else { i - 1 };
    (before, if i + 1 == len { 0 } else { i + 1 })
}

/// One time step. `from` has `halo` more planes than `to` at each end.
#[kernel]
fn diffuse(from: &Array3<f32>, to: &mut Array3<f32>, halo: usize) {
    let (x, y, z) = (global_id(0), global_id(1), global_id(2) + halo);
    let (west, east) = around(x, from.width());
    let (south, north) = around(y, from.height());
    let (below, above) = around(z, from.depth());
    let neighbours = from[[west, y, z]]
        + from[[east, y, z]]
        + from[[x, south, z]]
        + from[[x, north, z]]
        + from[[x, y, below]]
        + from[[x, y, above]];
    to[[x, y, global_id(2)]] = 0.4 * from[[x, y, z]] + 0.1 * neighbours;
}

/// A cube of cells, and how long to run it.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub edge: usize,
    pub steps: usize,
}

impl Problem {
    /// Reads `[EDGE [STEPS]]` from the command line, for a cube that is cut into `slabs`.
    pub fn from_arguments(device: &Device, slabs: usize) -> Result<Self, Box<dyn Error>> {
        // A large GPU needs a large cube, or a step is over before the host has queued it.
        let properties = device.properties();
        let (edge, steps) = match properties.kind {
            DeviceKind::Gpu if properties.compute_units >= 32 => (384, 50),
            DeviceKind::Simulator => (8, 3),
            _ => (32, 6),
        };

        // A slab has an interior between its two outer planes.
        let edges = 3 * slabs..=4096;
        let usage =
            format!("the arguments are [EDGE [STEPS]], with EDGE in {edges:?} and STEPS from 1");
        let numbers: Result<Vec<usize>, _> = std::env::args_os()
            .skip(1)
            .map(|argument| argument.to_string_lossy().parse())
            .collect();
        let (edge, steps) = match numbers.as_deref() {
            Ok([]) => (edge.max(*edges.start()), steps),
            Ok(&[edge]) => (edge, steps),
            Ok(&[edge, steps]) => (edge, steps),
            _ => return Err(usage.into()),
        };
        if !edges.contains(&edge) || steps == 0 {
            return Err(usage.into());
        }
        Ok(Self { edge, steps })
    }

    /// The cells of some planes.
    pub fn cells(&self, planes: Range<usize>) -> Range<usize> {
        let plane = self.edge * self.edge;
        planes.start * plane..planes.end * plane
    }

    /// The planes of slab `index` out of `count`.
    pub fn share(&self, index: usize, count: usize) -> Range<usize> {
        self.edge * index / count..self.edge * (index + 1) / count
    }

    /// The first temperatures of some planes: noise, so that no wrong neighbour goes unseen.
    pub fn initial(&self, planes: impl Iterator<Item = usize>) -> Vec<f32> {
        let mut cells = Vec::new();
        for z in planes {
            let mut noise = fastrand::Rng::with_seed((z % self.edge) as u64);
            cells.extend(self.cells(0..1).map(|_| noise.f32()));
        }
        cells
    }

    /// Queues one time step of the planes in `to`. `from` holds the same planes, which then wrap
    /// around, or one more at each end.
    pub fn step(
        &self,
        queue: &Queue,
        from: Slice<'_, f32>,
        to: SliceMut<'_, f32>,
    ) -> kernarg::Result<()> {
        let shape = |len: usize| [self.edge, self.edge, len / (self.edge * self.edge)];
        let (outer, inner) = (shape(from.len()), shape(to.len()));
        let halo = (outer[2] - inner[2]) / 2;
        diffuse::launch(
            queue,
            Grid::items(inner),
            from.view(outer)?,
            to.view_mut(inner)?,
            halo,
        )
    }

    /// Solves the whole cube on one queue of `device`, and compares `result` with that.
    pub fn check(&self, device: &Device, result: &[f32]) -> Result<(), Box<dyn Error>> {
        let (queue, initial) = (device.queue()?, self.initial(0..self.edge));
        let (mut now, mut next) = (queue.upload(&initial)?, queue.zeros(initial.len())?);
        for _ in 0..self.steps {
            self.step(&queue, now.as_slice(), next.as_mut_slice())?;
            std::mem::swap(&mut now, &mut next);
        }
        if queue.download(&now)? != result {
            return Err("the slabs and the whole cube disagree".into());
        }

        let total = |cells: &[f32]| cells.iter().copied().map(f64::from).sum::<f64>();
        let drift = (total(result) / total(&initial) - 1.0).abs();
        if result == initial || drift > f64::from(f32::EPSILON) * 4.0 * self.steps as f64 {
            return Err("the heat did not spread, or was not conserved".into());
        }
        Ok(())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { edge, steps } = self;
        write!(f, "{steps} steps of {edge} x {edge} x {edge}")
    }
}
