//! `kernarg check`.
//!
//! Each check of each device runs in a process of its own, so that a driver that crashes or hangs costs one result.

mod child;
mod kernels;
mod maths;
mod queues;
mod random;
mod report;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use kernarg::__internal::driver;
use kernarg::{Device, ErrorKind, Runtime};
use serde_json::{Value, json};

use crate::{Result, info, progress};

/// Run a few minutes of checks on each device, and print a report
#[derive(clap::Args)]
pub(crate) struct Check {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Run only these checks
    #[arg(long, value_delimiter = ',', value_name = "CHECK")]
    only: Vec<Subject>,
    /// Seconds of random kernels for each device
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Seconds after which a check counts as hung, beyond those
    #[arg(long, default_value_t = 300, value_name = "SECONDS")]
    patience: u32,
    /// Describe this runtime in this process
    #[arg(long, hide = true)]
    examine: Option<Runtime>,
    /// With that, run the one check on its device of this number
    #[arg(long, hide = true, requires_all = ["examine", "only"])]
    device: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Subject {
    /// Buffers of many sizes keep their contents, and start as zeros
    Memory,
    /// Copies at odd offsets, of boxes, and between devices
    Copies,
    /// Work on two queues, and in a graph, runs in the order of its borrows
    Ordering,
    /// A kernel's fault is reported, and leaves the device usable
    Faults,
    /// Shared memory, barriers and atomics
    Groups,
    /// Shuffles, reductions, ballots and scans
    Subgroups,
    /// Arithmetic and functions, against the host's
    Maths,
    /// Matrix products, on the hardware's instructions where it has them
    Tiles,
    /// Random kernels, against the interpreter
    Random,
}

/// What a check that does not fail has to say.
enum Verdict {
    Passed(String),
    Skipped(&'static str),
}

const PASSED: Result<Verdict> = Ok(Verdict::Passed(String::new()));

impl Subject {
    fn name(self) -> String {
        let value = self.to_possible_value();
        value
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }

    fn run(self, device: &Device, time: Duration) -> Result<Verdict> {
        match self {
            Self::Memory => queues::memory(device),
            Self::Copies => queues::copies(device),
            Self::Ordering => queues::ordering(device),
            Self::Faults => kernels::faults(device),
            Self::Groups => kernels::groups(device),
            Self::Subgroups => kernels::subgroups(device),
            Self::Maths => maths::check(device),
            Self::Tiles => kernels::tiles(device),
            Self::Random => random::check(device, time),
        }
    }
}

/// Fails at the first difference, and says that it is one in `what`.
fn same<T: PartialEq + std::fmt::Debug>(what: &str, found: &[T], expected: &[T]) -> Result {
    match (0..found.len().max(expected.len())).find(|&at| found.get(at) != expected.get(at)) {
        None => Ok(()),
        Some(at) => {
            let [found, expected] = [found, expected]
                .map(|all| all.get(at).map_or("absent".into(), |it| format!("{it:?}")));
            Err(format!("{what}: element {at} is {found}, not {expected}").into())
        }
    }
}

/// Words with no pattern that a fault could share.
fn noise(seed: u64, len: usize) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(seed);
    Vec::from_iter((0..len).map(|_| random.u32(..)))
}

impl Check {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        if let Some(runtime) = self.examine {
            let answer = match self.device {
                Some(index) => self.check_here(runtime, index),
                None => describe(runtime),
            };
            return Ok(child::answer(&answer, out)?);
        }
        let started = Instant::now();
        let subjects = Subject::value_variants().iter();
        let subjects =
            Vec::from_iter(subjects.filter(|it| self.only.is_empty() || self.only.contains(it)));
        let (named, mut runtimes) = (kernarg::__internal::named_runtimes()?, Vec::new());
        for &runtime in named.as_deref().unwrap_or(Runtime::ALL) {
            let mut found = self.ask(&["--examine", runtime.name()])?;
            found["name"] = runtime.name().into();
            if found["status"] == "absent" && named.is_some() {
                found["status"] = "failed".into();
            }
            runtimes.push((runtime, found));
        }
        let devices = |found: &Value| found["devices"].as_array().map_or(0, Vec::len);
        let steps = subjects.len()
            * runtimes
                .iter()
                .map(|(_, found)| devices(found))
                .sum::<usize>();
        let bar = progress::bar("", steps as u64)?;
        for (runtime, found) in &mut runtimes {
            for index in 0..devices(found) {
                let mut checks = Vec::new();
                for name in subjects.iter().map(|subject| subject.name()) {
                    let doing = format!("{runtime} {index}: {name}");
                    if !io::stderr().is_terminal() {
                        // A log has no bar.
                        let _ = writeln!(io::stderr(), "[{}/{steps}] {doing}", bar.position() + 1);
                    }
                    bar.set_message(doing);
                    let mut check = self.ask(&[
                        "--examine",
                        runtime.name(),
                        "--device",
                        &index.to_string(),
                        "--only",
                        &name,
                    ])?;
                    check["name"] = name.into();
                    checks.push(check);
                    bar.inc(1);
                }
                found["devices"][index]["checks"] = checks.into();
            }
        }
        drop(bar);
        let report = report::new(
            runtimes.into_iter().map(|(_, found)| found).collect(),
            started.elapsed(),
        );
        match self.json {
            true => writeln!(out, "{report:#}")?,
            false => report::print(&report, out)?,
        }
        match Vec::from_iter(report::failures(&report)) {
            failures if failures.is_empty() => Ok(()),
            failures => Err(format!("these checks failed: {}", failures.join(", ")).into()),
        }
    }

    fn ask(&self, arguments: &[&str]) -> io::Result<Value> {
        let limit = Duration::from_secs(u64::from(self.seconds) + u64::from(self.patience));
        child::ask(
            &[
                &["check", "--seconds", &self.seconds.to_string()],
                arguments,
            ]
            .concat(),
            limit,
        )
    }

    fn check_here(&self, runtime: Runtime, index: usize) -> Value {
        let verdict = || {
            let devices = runtime.devices()?;
            let device = devices.get(index).ok_or("the device is gone")?;
            self.only[0].run(device, Duration::from_secs(self.seconds.into()))
        };
        match verdict() {
            Ok(Verdict::Passed(detail)) => json!({"status": "passed", "detail": detail}),
            Ok(Verdict::Skipped(reason)) => json!({"status": "skipped", "detail": reason}),
            Err(error) => json!({"status": "failed", "detail": error.to_string()}),
        }
    }
}

/// A runtime's libraries and devices.
fn describe(runtime: Runtime) -> Value {
    let devices = match runtime.devices() {
        Ok(devices) => devices,
        Err(error) => {
            let is_absent = matches!(error.kind(), ErrorKind::NoRuntime | ErrorKind::NoDevice);
            return json!({"status": if is_absent { "absent" } else { "failed" }, "detail": error.to_string()});
        }
    };
    // A library's real name often tells more of its version than it does itself.
    let libraries = driver(runtime)
        .into_iter()
        .flat_map(|driver| driver.libraries);
    let libraries = libraries.filter_map(|library| {
        let path = (library.find)().ok()?.path().canonicalize().ok()?;
        Some((library.label.to_owned(), path.to_string_lossy().into()))
    });
    let describe = |device: &Device| {
        let mut described = info::describe(device);
        if runtime == Runtime::Hsa {
            let compiler = kernarg::hsa::Compiler::new(&device.properties().architecture);
            described["compiler"] = compiler
                .ok()
                .map(|compiler| compiler.name().to_owned())
                .into();
        }
        described
    };
    json!({
        "status": "found",
        "libraries": Value::Object(libraries.collect()),
        "devices": Vec::from_iter(devices.iter().map(describe)),
    })
}
