//! Tests of the simulator itself, through the real ROCr and with none of the product's code.

mod control;
mod decoder;
mod interpreter;
mod rocr;
mod rules;
mod runtime;
mod script;
mod tools;

use kernarg_harness::{Case, Name, Outcome};

/// A function that runs in a child process above the simulator.
type Scenario = fn() -> Outcome;

/// For `cases!`, with [`play`]: a scenario that keeps the rules.
fn lawful(Name { function, .. }: Name, _: Scenario) -> Vec<Case> {
    vec![Case::new(function, move || check(function, None))]
}

/// For `cases!`, with [`play`]: a scenario that must be reported, with `words` in the report.
fn violation(Name { function, .. }: Name, _: Scenario, words: &'static str) -> Vec<Case> {
    vec![Case::new(function, move || check(function, Some(words)))]
}

fn play(scenario: Scenario) -> Outcome {
    scenario()
}

fn check(role: &str, violation: Option<&str>) -> Outcome {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("log");
    let child = tools::simulated(role, folder.path())?.env("KERNARG_SIM_LOG", &log);
    let Some(violation) = violation else {
        return child.run().map(drop);
    };
    match child.run() {
        Ok(_) => panic!("no violation was reported"),
        Err(kernarg_harness::Stop::Failed(output)) => {
            let status = format!("exit status: {}", kernarg_hsa_sim::VIOLATION_STATUS);
            assert!(
                output.contains(&status) && output.contains(violation),
                "{output}"
            );
            assert!(std::fs::read_to_string(log)?.contains(violation));
            Ok(())
        }
        Err(skipped) => Err(skipped),
    }
}

fn main() -> std::process::ExitCode {
    kernarg_harness::main()
}
