//! Benchmarks of kernarg beside the raw drivers and its peers. `docs/performance.md` has the method.

mod abstraction;
mod algorithms;
mod alloc;
mod cache;
mod cpu;
mod cuda;
mod graph;
mod growth;
mod kernels;
mod launch;
mod launches;
mod libraries;
mod maths;
mod opencl;
mod report;
mod strided;
mod tensor;
mod transfer;

use std::process::ExitCode;

use report::{Report, Result};

#[global_allocator]
static HEAP: kernarg_harness::CountingHeap = kernarg_harness::CountingHeap;

type Benchmark = fn(&mut Report) -> Result;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("launch", launch::run),
    ("alloc", alloc::run),
    ("transfer", transfer::run),
    ("strided", strided::run),
    ("graph", graph::run),
    ("libraries", libraries::run),
    ("kernels", kernels::run),
    ("maths", maths::run),
    ("abstraction", abstraction::run),
    ("tensor", tensor::run),
    ("algorithms", algorithms::run),
    ("cpu", cpu::run),
    ("cache", cache::run),
    ("growth", growth::run),
];

fn main() -> ExitCode {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    let json = names.iter().any(|name| name == "--json");
    names.retain(|name| name != "--json");
    let known: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    if !names.iter().all(|name| known.contains(&name.as_str())) {
        eprintln!("usage: kernarg-bench [--json] [{}]...", known.join(" | "));
        return ExitCode::from(2);
    }
    let (mut report, mut code) = (Report::new(json), ExitCode::SUCCESS);
    for (name, run) in BENCHMARKS {
        if (names.is_empty() || names.iter().any(|wanted| wanted == name))
            && let Err(error) = run(&mut report)
        {
            report.note(format!("{name} failed: {error}"));
            code = ExitCode::FAILURE;
        }
    }
    report.finish();
    code
}
