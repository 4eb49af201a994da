//! `kernarg trace`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use serde::de::{self, Deserializer as _, SeqAccess, Visitor};
use serde_json::{Value, json};

use crate::{Result, printable, report};

/// The most lines of one table that are printed as text.
const LINES: usize = 20;
const HOST: &str = "the host";
const RANGES: &str = "ranges";

/// Print where the time went in a program that ran with KERNARG_TRACE=FILE
#[derive(clap::Args)]
pub(crate) struct Trace {
    file: PathBuf,
    /// Print JSON, with every line of each table
    #[arg(long)]
    json: bool,
}

/// The sums over a trace. Times are in microseconds.
#[derive(Default)]
struct Summary {
    /// `None` until the event that marks the file as kernarg's.
    program: Option<String>,
    /// The device of each row that is a queue's.
    devices: HashMap<u64, String>,
    /// For each device, the host and the ranges, the sums by category and name.
    tables: BTreeMap<String, HashMap<(String, String), Sum>>,
    /// The starts and names of each thread's open ranges.
    open: HashMap<u64, Vec<(f64, String)>>,
    /// Commands that have no time on the device.
    untimed: u64,
    end: f64,
}

#[derive(Default)]
struct Sum {
    count: u64,
    time: f64,
    bytes: u64,
    /// For a range, the devices' time on the commands that were queued in it.
    on_devices: f64,
}

impl Trace {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let summary = self.read()?;
        match self.json {
            true => Ok(writeln!(out, "{:#}", summary.to_json())?),
            false => summary.print(out),
        }
    }

    /// Takes one event at a time, since a trace may be larger than the memory.
    fn read(&self) -> Result<Summary> {
        let path = self.file.display();
        let file =
            File::open(&self.file).map_err(|cause| format!("cannot read {path}: {cause}"))?;
        let mut summary = Summary::default();
        let mut reader = serde_json::Deserializer::from_reader(BufReader::new(file));
        let outcome = (reader.deserialize_seq(&mut summary)).and_then(|()| reader.end());
        let refusal = match (outcome, summary.program.is_some()) {
            (Ok(()), true) => None,
            (Err(cause), _) if cause.is_io() => Some(format!("cannot read {path}: {cause}")),
            (Err(cause), true) if cause.is_eof() => {
                report(
                    "warning",
                    format!("{path} is cut short at line {}", cause.line()),
                );
                None
            }
            (Err(cause), true) => Some(format!("the trace {path} is damaged: {cause}")),
            (outcome, false) => {
                let cause = match outcome {
                    Err(cause) if cause.is_syntax() => {
                        format!("it is not plain JSON in UTF-8 ({cause})")
                    }
                    Err(cause) if cause.is_data() => cause.to_string(),
                    _ => "it holds no event".to_owned(),
                };
                Some(format!(
                    "{path} is not a trace of kernarg's: {cause}\n  \
                     Run the program with KERNARG_TRACE=FILE, and pass that file as it was written."
                ))
            }
        };
        if let Some(refusal) = refusal {
            return Err(refusal.into());
        }
        for (start, name) in std::mem::take(&mut summary.open).into_values().flatten() {
            summary.end_range(&name, summary.end - start);
        }
        Ok(summary)
    }
}

impl<'de> Visitor<'de> for &mut Summary {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of events")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut events: A) -> std::result::Result<(), A::Error> {
        while let Some(event) = events.next_element()? {
            self.add(&event).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}

impl Summary {
    fn add(&mut self, event: &Value) -> Result {
        let lacks = |key| format!("an event has no valid `{key}`");
        let text = |key| event[key].as_str().ok_or_else(|| lacks(key));
        let time =
            |key| (event[key].as_f64().filter(|time| *time >= 0.0)).ok_or_else(|| lacks(key));
        let args = &event["args"];
        if self.program.is_none() {
            let program = args["name"]
                .as_str()
                .filter(|_| args["kernarg"].is_string());
            self.program = Some(
                program
                    .ok_or("it does not begin with kernarg's mark")?
                    .into(),
            );
            return Ok(());
        }
        let (name, row) = (
            text("name")?,
            event["tid"].as_u64().ok_or_else(|| lacks("tid"))?,
        );
        let phase = text("ph")?;
        if phase == "M" {
            let device = args["device"].as_str();
            self.devices
                .extend(device.map(|device| (row, device.to_owned())));
            return Ok(());
        }
        let at = time("ts")?;
        self.end = self.end.max(at);
        match phase {
            "B" => self
                .open
                .entry(row)
                .or_default()
                .push((at, name.to_owned())),
            "E" => {
                let begun = self.open.get_mut(&row).and_then(Vec::pop);
                let (start, name) = begun.ok_or("a range ends that never began")?;
                self.end_range(&name, at - start);
            }
            "i" => self.untimed += 1,
            "X" => {
                let (category, duration) = (text("cat")?, time("dur")?);
                let bytes = args.get("bytes").map_or(Some(0), Value::as_u64);
                let bytes = bytes.ok_or_else(|| lacks("bytes"))?;
                self.end = self.end.max(at + duration);
                let table = self
                    .devices
                    .get(&row)
                    .map_or(HOST, String::as_str)
                    .to_owned();
                let sum = self.sum(&table, category, name);
                sum.count += 1;
                sum.time += duration;
                sum.bytes = sum.bytes.saturating_add(bytes);
                let ranges = args["ranges"].as_array().filter(|_| category != "wait");
                let names = ranges.into_iter().flatten().filter_map(Value::as_str);
                for range in BTreeSet::from_iter(names) {
                    self.sum(RANGES, "range", range).on_devices += duration;
                }
            }
            _ => return Err(lacks("ph").into()),
        }
        Ok(())
    }

    fn sum(&mut self, table: &str, category: &str, name: &str) -> &mut Sum {
        let table = self.tables.entry(table.to_owned()).or_default();
        (table.entry((category.to_owned(), name.to_owned()))).or_default()
    }

    fn end_range(&mut self, name: &str, duration: f64) {
        let sum = self.sum(RANGES, "range", name);
        sum.count += 1;
        sum.time += duration;
    }

    /// The devices, then the host and the ranges, each with its longest line first.
    fn sorted(&self) -> Vec<(&str, Vec<Line<'_>>)> {
        let mut tables = Vec::new();
        for (title, sums) in &self.tables {
            let mut lines = Vec::from_iter(sums);
            lines.sort_by(|a, b| b.1.time.total_cmp(&a.1.time).then(a.0.cmp(b.0)));
            tables.push((title.as_str(), lines));
        }
        tables.sort_by_key(|(title, _)| [HOST, RANGES].iter().position(|last| last == title));
        tables
    }

    fn to_json(&self) -> Value {
        let line = |&((category, name), sum): &Line<'_>| {
            json!({
                "category": category,
                "name": name,
                "count": sum.count,
                "time_us": sum.time,
                "bytes": sum.bytes,
                "on_devices_us": (category == "range").then_some(sum.on_devices),
            })
        };
        let tables = (self.sorted().into_iter())
            .map(|(title, lines)| (title, Vec::from_iter(lines.iter().map(line))));
        json!({
            "program": self.program,
            "time_us": self.end,
            "untimed_commands": self.untimed,
            "tables": Value::from_iter(tables),
        })
    }

    fn print(&self, out: &mut dyn Write) -> Result {
        let program = printable(self.program.as_deref().unwrap_or_default());
        writeln!(out, "{program}, traced for {}", duration(self.end))?;
        for (title, lines) in self.sorted() {
            let last = if title == RANGES {
                "on devices"
            } else {
                "bytes"
            };
            writeln!(out, "\n{}", printable(title))?;
            let mut row = |[time, share, count, mean, last, name]: [&str; 6]| {
                writeln!(
                    out,
                    "{time:>11} {share:>7} {count:>9} {mean:>11} {last:>13}  {name}"
                )
            };
            row(["time", "share", "count", "mean", last, "name"])?;
            for ((_, name), sum) in lines.iter().take(LINES) {
                let last = match sum.bytes {
                    _ if title == RANGES => duration(sum.on_devices),
                    0 => String::new(),
                    bytes => bytes.to_string(),
                };
                row([
                    &duration(sum.time),
                    &format!("{:.1}%", 100.0 * sum.time / self.end.max(f64::MIN_POSITIVE)),
                    &sum.count.to_string(),
                    &duration(sum.time / sum.count.max(1) as f64),
                    &last,
                    &printable(name),
                ])?;
            }
            if lines.len() > LINES {
                writeln!(
                    out,
                    "  and {} more, which --json lists",
                    lines.len() - LINES
                )?;
            }
        }
        if self.untimed > 0 {
            let why = "they never ended, or their queue keeps no times";
            writeln!(out, "\ncommands left out because {why}: {}", self.untimed)?;
        }
        Ok(())
    }
}

/// A category and a name, with their sums.
type Line<'a> = (&'a (String, String), &'a Sum);

fn duration(micros: f64) -> String {
    match micros {
        ..1e3 => format!("{micros:.2} µs"),
        ..1e6 => format!("{:.2} ms", micros / 1e3),
        _ => format!("{:.2} s", micros / 1e6),
    }
}
