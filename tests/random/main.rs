//! Random kernels give what the interpreter gives, after each pass and on each device.
//!
//! `KERNARG_SEEDS=100..400` picks the kernels. A failure names its seed and prints a shrunk kernel.

mod fenced;
mod host;

use std::ops::Range;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use kernarg::{Device, Runtime};
use kernarg_compiler::testing::Case;
use kernarg_compiler::{Kernel, OpenCl, Target};
use kernarg_tests::{Outcome, Stop, cases, each_device_of, on_threads};

/// How long a failure is shrunk for.
const SHRINKING: Duration = Duration::from_secs(60);

fn seeds(count: u64) -> Outcome<Range<u64>> {
    let Ok(text) = std::env::var("KERNARG_SEEDS") else {
        return Ok(0..count);
    };
    let range = |(from, to): (&str, &str)| Some(from.parse().ok()?..to.parse().ok()?);
    let range = text.split_once("..").and_then(range);
    range.filter(|range| !range.is_empty()).ok_or_else(|| {
        Stop::Failed(format!(
            "KERNARG_SEEDS is `{text}`, and no range such as 0..100"
        ))
    })
}

/// Tests the case of each seed on all cores, `count` of them unless told otherwise.
fn each_case(
    count: u64,
    generate: fn(u64) -> Case,
    test: impl Fn(u64, &Case) -> Result<(), String> + Sync,
) -> Outcome {
    let seeds = seeds(count)?;
    let (next, failed) = (AtomicU64::new(seeds.start), Mutex::new(Vec::new()));
    on_threads(std::thread::available_parallelism()?.get() as u32, |_| {
        while let seed = next.fetch_add(1, Ordering::Relaxed)
            && seed < seeds.end
        {
            if let Err(how) = test(seed, &generate(seed)) {
                eprintln!("seed {seed}: {}", how.lines().next().unwrap_or_default());
                failed.lock().unwrap().push((seed, how));
            }
        }
        Ok(())
    })?;
    let failed = failed.into_inner()?;
    let Some((seed, mut how)) = failed.iter().min().cloned() else {
        return Ok(());
    };
    let start = Instant::now();
    let fails = |case: &Case| {
        start.elapsed() < SHRINKING && test(seed, case).map_err(|new| how = new).is_err()
    };
    let case = generate(seed).shrink(fails);
    let count = failed.len();
    Err(Stop::Failed(format!(
        "{count} of {seeds:?} differ. Seed {seed} shrinks to\n{case}\n{how}"
    )))
}

fn check_passes(seed: u64, case: &Case) -> Result<(), String> {
    let sm = [90, 60, 35][seed as usize % 3];
    case.check_passes(Target::Ptx { sm })?;
    case.fitted().check_passes(Target::Ptx { sm })?;
    case.check_host_passes()?;
    case.check_passes(Target::OpenCl(OpenCl {
        waves: true,
        ..OpenCl::EXPORT
    }))?;
    case.check_passes(Target::OpenCl(OpenCl {
        item_loops: seed.is_multiple_of(2),
        ..OpenCl::EXPORT
    }))
}

fn no_pass_changes_the_meaning() -> Outcome {
    each_case(300, Case::generate, check_passes)
}

fn no_pass_changes_it_where_subgroups_part() -> Outcome {
    each_case(40, Case::generate_apart, check_passes)
}

fn text_reads_back_as_it_was_printed() -> Outcome {
    for seed in 0..30 {
        let text = Case::generate(seed).kernel.to_string();
        assert_eq!(
            text.parse::<Kernel>().map(|read| read.to_string()),
            Ok(text)
        );
    }
    Ok(())
}

/// A GPU also runs what is written for older ones.
fn check_on(device: &Device, seed: u64, case: &Case) -> Result<(), String> {
    let newest_sm = [u32::MAX, u32::MAX, 60, 35][seed as usize % 4];
    if !kernarg_lang::trial::check(device, case, newest_sm)? {
        eprintln!("seed {seed} is skipped: {device} lacks f64 or atomics on 64 bits");
    }
    Ok(())
}

fn agrees_with_the_interpreter(device: &Device) -> Outcome {
    each_case(12, Case::generate, |seed, case| {
        check_on(device, seed, case)?;
        check_on(device, seed, &case.fitted())
    })
}

fn agrees_with_it_where_subgroups_part(device: &Device) -> Outcome {
    each_case(4, Case::generate_apart, |seed, case| {
        check_on(device, seed, case)
    })
}

fn cpu_engines_agree_with_the_interpreter() -> Outcome {
    each_case(150, Case::generate, host::check)
}

fn cpu_engines_agree_with_it_on_full_gangs() -> Outcome {
    each_case(150, Case::generate_wide, host::check)
}

fn cpu_engines_agree_with_it_where_subgroups_part() -> Outcome {
    each_case(40, Case::generate_apart, host::check)
}

cases![
    cpu_engines_agree_with_the_interpreter,
    cpu_engines_agree_with_it_where_subgroups_part,
    no_pass_changes_it_where_subgroups_part,
    cpu_engines_agree_with_it_on_full_gangs,
    no_pass_changes_the_meaning,
    text_reads_back_as_it_was_printed,
];

// The `cpu` device loads no foreign code, so its engines are called directly.
cases![each_device_of(&[Runtime::Cuda, Runtime::Hsa, Runtime::OpenCl]) =>
    agrees_with_the_interpreter,
    agrees_with_it_where_subgroups_part,
];

fn main() -> ExitCode {
    kernarg_tests::main()
}
