//! Finds each particle's neighbours by sorting the particles into the cells of a grid, as molecular dynamics and
//! smoothed-particle fluids do at each step.
//!
//! ```sh
//! cargo run --release --example neighbours 10000000
//! ```

use std::time::Instant;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, closure, device, kernel};
use kernarg_algorithms::{
    Philox, exclusive_sum, histogram, map, sort_by_key, sum, tabulate, top_k,
};

type Point = [f32; 3];

/// The unit cube, cut into `side`³ cells. Neighbours are closer than a cell is wide.
#[device]
#[derive(Clone, Copy)]
struct Cells {
    side: usize,
}

#[device]
impl Cells {
    fn place(self, point: Point) -> [usize; 3] {
        point.map(|x| ((x * self.side as f32) as usize).min(self.side - 1))
    }

    fn number(self, [x, y, z]: [usize; 3]) -> usize {
        (z * self.side + y) * self.side + x
    }

    fn are_neighbours(self, a: Point, b: Point) -> bool {
        let reach = 0.99 / self.side as f32;
        (0..3)
            .map(|axis| (a[axis] - b[axis]) * (a[axis] - b[axis]))
            .sum::<f32>()
            < reach * reach
    }
}

/// The points are sorted by cell, and those of cell `n` are `starts[n]..starts[n + 1]`.
#[kernel]
fn count_neighbours(cells: Cells, points: &[Point], starts: &[u32], counts: &mut [u64]) {
    let own = points[global_id(0)];
    let [along, rows, planes] = cells
        .place(own)
        .map(|at| at.saturating_sub(1)..(at + 2).min(cells.side));
    let mut count = 0;
    for z in planes {
        for y in rows.clone() {
            // The cells along x lie side by side.
            let [first, end] =
                [along.start, along.end].map(|x| starts[cells.number([x, y, z])] as usize);
            count += points[first..end]
                .iter()
                .filter(|&&other| cells.are_neighbours(own, other))
                .count();
        }
    }
    counts[global_id(0)] = count as u64 - 1;
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let len: usize = std::env::args()
        .nth(1)
        .map_or(Ok(3000), |len| len.parse())?;
    let cells = Cells {
        side: ((len / 4) as f64).cbrt() as usize + 1,
    };
    let queue = &Device::best()?.queue()?;

    let (mut points, random) = (queue.unzeroed::<Point>(len)?, Philox::new(1));
    tabulate(
        queue,
        &mut points,
        closure!(|n: usize| {
            let [x, y, z, _] = random.uniform::<f32>(n as u64);
            [x, y, z]
        }),
    )?;

    let (mut keys, mut counts) = (queue.unzeroed::<u32>(len)?, queue.unzeroed(len)?);
    let mut sizes = queue.unzeroed::<u32>(cells.side.pow(3) + 1)?;
    let mut starts = queue.unzeroed(cells.side.pow(3) + 1)?;
    // The first step compiles the kernels.
    for step in ["first", "second"] {
        let start = Instant::now();
        map(
            queue,
            &points,
            &mut keys,
            closure!(|point: Point| cells.number(cells.place(point)) as u32),
        )?;
        sort_by_key(queue, &mut keys, &mut points)?;
        histogram(queue, &keys, &mut sizes)?;
        exclusive_sum(queue, &sizes, &mut starts)?;
        count_neighbours::launch(
            queue,
            Grid::items(len),
            cells,
            &points,
            &starts,
            &mut counts,
        )?;
        let pairs = sum(queue, &counts)? / 2;
        println!(
            "{pairs} pairs among {len} particles, in {:.1?} for the {step} step on {}",
            start.elapsed(),
            queue.device()
        );
    }

    // Compare the most crowded particles with a search of all pairs.
    let (mut most, mut crowded) = (queue.unzeroed(len.min(3))?, queue.unzeroed(len.min(3))?);
    top_k(queue, &counts, &mut most, &mut crowded)?;
    let points = queue.download(&points)?;
    for (count, at) in queue
        .download(&most)?
        .into_iter()
        .zip(queue.download(&crowded)?)
    {
        println!("the particle at {:.3?} has {count} neighbours", points[at]);
        let near = points
            .iter()
            .filter(|&&other| cells.are_neighbours(points[at], other));
        assert_eq!(count + 1, near.count() as u64);
    }
    Ok(())
}
