//! Timing contenders side by side, and printing what came of it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Any failure of a benchmark.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// One way of doing the work. Each call does it once and returns how long that took.
pub struct Contender<'a> {
    name: String,
    run: Box<dyn FnMut() -> Result<Duration> + 'a>,
}

impl<'a> Contender<'a> {
    /// A contender that times itself, as with device events.
    pub fn timed(name: impl Into<String>, run: impl FnMut() -> Result<Duration> + 'a) -> Self {
        Self {
            name: name.into(),
            run: Box::new(run),
        }
    }

    /// A contender whose whole call is timed by the host's clock. It must wait for its work.
    pub fn new(name: impl Into<String>, mut run: impl FnMut() -> Result + 'a) -> Self {
        Self::timed(name, move || {
            let start = Instant::now();
            run().map(|()| start.elapsed())
        })
    }

    /// As [`Contender::new`], for a call that does one of `effort`'s operations.
    pub fn repeated(name: &str, effort: Effort, mut once: impl FnMut() -> Result + 'a) -> Self {
        Self::new(name, move || {
            (0..effort.operations).try_for_each(|_| once())
        })
    }
}

/// How much one comparison runs.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Timed calls of each contender, after one that warms it up.
    pub rounds: usize,
    /// The operations in one call. Times are reported for one.
    pub operations: usize,
}

struct Row {
    work: String,
    contender: String,
    /// Nanoseconds for one operation.
    median: f64,
    /// The interquartile range over the median.
    spread: f64,
    /// The median of each round's time over the first contender's in that round, which a host
    /// whose speed drifts disturbs less than it does the medians.
    ratio: f64,
}

/// The results so far. As a table they are printed as they come.
pub struct Report {
    json: bool,
    rows: Vec<Row>,
    notes: Vec<String>,
}

impl Report {
    pub fn new(json: bool) -> Self {
        if !json {
            println!(
                "{:<44} {:<36} {:>11} {:>7} {:>8}",
                "work", "contender", "median", "spread", "ratio"
            );
        }
        Self {
            json,
            rows: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Runs the contenders in turn, each round starting with the next, so that drift hits all
    /// alike. Ratios are to the first, which is the baseline.
    pub fn compare(
        &mut self,
        work: &str,
        effort: Effort,
        mut contenders: Vec<Contender<'_>>,
    ) -> Result {
        let count = contenders.len();
        let mut times = vec![Vec::new(); count];
        for round in 0..=effort.rounds {
            for index in (0..count).map(|turn| (turn + round) % count) {
                let Contender { name, run } = &mut contenders[index];
                let time = run().map_err(|error| format!("{work}, {name}: {error}"))?;
                if round > 0 {
                    times[index].push(time.as_secs_f64() * 1e9 / effort.operations as f64);
                }
            }
        }
        for (contender, own) in contenders.into_iter().zip(&times) {
            let [low, median, high] = quartiles(own.clone());
            let ratios = own.iter().zip(&times[0]).map(|(own, first)| own / first);
            self.add(Row {
                work: work.to_owned(),
                contender: contender.name,
                median,
                spread: (high - low) / median,
                ratio: quartiles(ratios.collect())[1],
            });
        }
        Ok(())
    }

    /// The ratio of the last contender that was compared.
    pub fn last_ratio(&self) -> f64 {
        self.rows.last().map_or(1.0, |row| row.ratio)
    }

    /// Notes the geometric mean and the greatest of `ratios`.
    pub fn summarize(&mut self, name: &str, ratios: &[f64]) {
        let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
        let (mean, worst) = (mean.exp(), ratios.iter().copied().fold(0.0, f64::max));
        self.note(format!(
            "{name}: geometric mean {mean:.3}, worst {worst:.3}"
        ));
    }

    fn add(&mut self, row: Row) {
        if !self.json {
            let (time, unit) = match row.median {
                ..1e3 => (row.median, "ns"),
                ..1e6 => (row.median / 1e3, "µs"),
                _ => (row.median / 1e6, "ms"),
            };
            let (spread, ratio) = (row.spread * 100.0, row.ratio);
            println!(
                "{:<44} {:<36} {time:>8.2} {unit} {spread:>6.1}% {ratio:>8.3}",
                row.work, row.contender
            );
        }
        self.rows.push(row);
    }

    /// Adds a remark, such as the device's name or why something was skipped.
    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.json {
            println!("# {note}");
        }
        self.notes.push(note);
    }

    /// Prints the JSON, if that was asked for.
    pub fn finish(self) {
        if self.json {
            let row = |row: &Row| {
                json!({
                    "work": row.work,
                    "contender": row.contender,
                    "median_ns": row.median,
                    "spread": row.spread,
                    "ratio": row.ratio,
                })
            };
            let results: Vec<Value> = self.rows.iter().map(row).collect();
            println!("{:#}", json!({ "notes": self.notes, "results": results }));
        }
    }
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}

/// A power of two of bytes, as in `64 KiB`.
pub fn size_name(bytes: usize) -> String {
    let unit = bytes.ilog2() as usize / 10;
    format!(
        "{} {}",
        bytes >> (10 * unit),
        ["B", "KiB", "MiB", "GiB"][unit]
    )
}
