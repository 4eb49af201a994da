//! Tests of the simulator itself, through the real ROCr and with none of the product's code.

mod control;
mod decoder;
mod interpreter;
mod rocr;
mod rules;
mod runtime;
mod script;
mod tools;

use kernarg_harness::{Case, Outcome, Role};

/// A function that runs in a child process above the simulator, and how that must end.
#[derive(Clone, Copy)]
struct Scenario {
    role: Role,
    /// Part of the violation that must be reported, if any.
    violation: Option<&'static str>,
}

/// Lists functions of the form `fn() -> Outcome`, each with the violation that it commits.
macro_rules! scenarios {
    ($($function:ident $(=> $violation:literal)?),* $(,)?) => {
        pub const SCENARIOS: &[crate::Scenario] = &[$(crate::Scenario {
            role: (stringify!($function), |_| $function()),
            violation: scenarios!(@some $($violation)?),
        }),*];
    };
    (@some) => { None };
    (@some $violation:literal) => { Some($violation) };
}
use scenarios;

fn check(scenario: Scenario) -> Outcome {
    let folder = tempfile::tempdir()?;
    let log = folder.path().join("log");
    let child = tools::simulated(scenario.role.0, folder.path())?.env("KERNARG_SIM_LOG", &log);
    let Some(violation) = scenario.violation else {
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
    let scenarios = [
        runtime::SCENARIOS,
        rules::SCENARIOS,
        control::SCENARIOS,
        interpreter::SCENARIOS,
    ]
    .concat();
    let roles: Vec<Role> = scenarios.iter().map(|scenario| scenario.role).collect();
    kernarg_harness::main(&roles, || {
        let cases = scenarios
            .into_iter()
            .map(|scenario| Case::new(scenario.role.0, move || check(scenario)));
        cases
            .chain(decoder::cases())
            .chain(script::cases())
            .collect()
    })
}
