//! `kernarg check`.

use std::process::{Command, Output};

use kernarg::Runtime;
use kernarg_harness::{CLibrary, Outcome, cases, missing};
use serde_json::Value;

use crate::{fails, kernarg};

cases![
    the_cpu_passes_and_both_forms_tell_each_check,
    a_runtime_that_is_named_and_absent_fails,
    a_driver_that_crashes_or_hangs_costs_its_own_result,
    a_gpu_that_miscomputes_fails_the_check_that_shows_it,
];

fn check(runtimes: &str, arguments: &[&str]) -> Command {
    let mut command = kernarg(&[&"check"]);
    command.args(arguments).env("KERNARG_RUNTIME", runtimes);
    command
}

/// Each check's name and status.
fn statuses(device: &Value) -> Vec<String> {
    let checks = device["checks"].as_array().into_iter().flatten();
    Vec::from_iter(
        checks.map(|check| format!("{} {}", check["name"], check["status"]).replace('"', "")),
    )
}

fn json(output: &Output) -> Outcome<Value> {
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn the_cpu_passes_and_both_forms_tell_each_check() -> Outcome {
    let output = check("cpu", &["--json"]).output()?;
    let (report, progress) = (json(&output)?, String::from_utf8(output.stderr)?);
    assert!(
        output.status.success() && report["passed"] == true,
        "{report:#}"
    );
    let device = &report["runtimes"][0]["devices"][0];
    let passed = "memory copies ordering faults groups subgroups maths tiles".split(' ');
    let expected = passed
        .map(|name| format!("{name} passed"))
        .chain(["random skipped".into()]);
    assert_eq!(statuses(device), Vec::from_iter(expected));
    assert!(device["checks"][0]["seconds"].as_f64() > Some(0.0));
    assert_eq!(report["kernarg"], env!("CARGO_PKG_VERSION"));
    assert!(progress.ends_with("[9/9] cpu 0: random\n"), "{progress}");

    let text = crate::stdout(&mut check("cpu", &["--only", "faults,random"]))?;
    assert!(
        text.contains("\n  faults    passed ") && text.contains("\n  random    skipped "),
        "{text}"
    );
    assert!(
        !text.contains("memory") && text.contains("\nPassed, in "),
        "{text}"
    );
    Ok(())
}

fn a_runtime_that_is_named_and_absent_fails() -> Outcome {
    fails(
        check("cuda", &[]).env("KERNARG_CUDA_LIBRARY", "absent.so"),
        "opening cuda",
    )?;
    fails(&mut check("metal", &[]), "KERNARG_RUNTIME")
}

fn a_driver_that_crashes_or_hangs_costs_its_own_result() -> Outcome {
    for (body, status) in [
        (r#"puts("last words"); fflush(stdout); abort();"#, "crashed"),
        ("pause();", "hung"),
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n__attribute__((constructor)) void start(void) {{ {body} }}"
        );
        let driver = CLibrary::new(&[("driver.c", &source)]).build()?;
        let patience = if status == "hung" { "4" } else { "300" };
        let mut command = check(
            "opencl,cpu",
            &[
                "--json",
                "--only=random",
                "--seconds=1",
                "--patience",
                patience,
            ],
        );
        let output = command.env("KERNARG_OPENCL_LIBRARY", driver).output()?;
        let report = json(&output)?;
        assert_eq!(
            (output.status.code(), &report["passed"]),
            (Some(1), &false.into())
        );
        assert_eq!(report["runtimes"][0]["status"], status);
        assert_eq!(
            report["runtimes"][0]["printed"] == "last words",
            status == "crashed"
        );
        assert_eq!(
            statuses(&report["runtimes"][1]["devices"][0]),
            ["random skipped"]
        );
    }
    Ok(())
}

fn a_gpu_that_miscomputes_fails_the_check_that_shows_it() -> Outcome {
    let devices = Runtime::Hsa
        .devices()
        .map_err(|error| missing("hsa", error))?;
    if !devices[0].name().contains("Simulated") {
        return Err(kernarg_harness::skip(
            "it needs the simulator: use tests/with-hsa",
        ));
    }
    let mut command = check("hsa", &["--only", "faults,maths"]);
    let output = command
        .env("KERNARG_SIM_QUIRKS", "miscomputes")
        .env("ROCR_VISIBLE_DEVICES", "0")
        .output()?;
    let (text, error) = (
        String::from_utf8(output.stdout)?,
        String::from_utf8(output.stderr)?,
    );
    assert_eq!(output.status.code(), Some(1), "{text}");
    assert!(
        text.contains("faults    passed")
            && text.contains("maths     FAILED")
            && text.contains("sqrt() is"),
        "{text}"
    );
    assert!(
        error.ends_with("these checks failed: maths on hsa 0\n"),
        "{error}"
    );
    Ok(())
}
