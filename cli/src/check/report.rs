//! The report. Its text is made from its JSON, so that the two cannot differ.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::printable;

pub(super) fn seconds(time: Duration) -> Value {
    (time.as_millis() as f64 / 1000.0).into()
}

pub(super) fn new(runtimes: Vec<Value>, time: Duration) -> Value {
    let release = std::fs::read_to_string("/proc/sys/kernel/osrelease").ok();
    let mut report = json!({
        "kernarg": env!("CARGO_PKG_VERSION"),
        "os": std::env::consts::OS,
        "os_release": release.as_deref().map(str::trim),
        "architecture": std::env::consts::ARCH,
        "seconds": seconds(time),
        "runtimes": runtimes,
    });
    report["passed"] = (failures(&report).count() == 0).into();
    report
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn has_failed(part: &Value) -> bool {
    ["failed", "crashed", "hung"].contains(&text(&part["status"]))
}

/// The name of each part that failed.
pub(super) fn failures(report: &Value) -> impl Iterator<Item = String> {
    list(&report["runtimes"]).flat_map(|runtime| {
        let name = text(&runtime["name"]);
        let checks = list(&runtime["devices"])
            .enumerate()
            .flat_map(move |(index, device)| {
                let failed = list(&device["checks"]).filter(|check| has_failed(check));
                failed.map(move |check| format!("{} on {name} {index}", text(&check["name"])))
            });
        (has_failed(runtime).then(|| format!("opening {name}")))
            .into_iter()
            .chain(checks)
    })
}

pub(super) fn print(report: &Value, out: &mut dyn Write) -> io::Result<()> {
    let mut line = |text: String| writeln!(out, "{}", printable(text.trim_end()));
    let [version, architecture, os, release] =
        ["kernarg", "architecture", "os", "os_release"].map(|key| text(&report[key]));
    line(format!(
        "kernarg {version} on {architecture} {os} {release}"
    ))?;
    for runtime in list(&report["runtimes"]) {
        let (name, status) = (text(&runtime["name"]), text(&runtime["status"]));
        line(String::new())?;
        if status != "found" {
            let mut detail = details(runtime);
            line(format!(
                "{name}: {status}: {}",
                detail.next().unwrap_or_default()
            ))?;
            // `kernarg doctor` tells the rest about one that is absent.
            (detail.filter(|_| has_failed(runtime)))
                .try_for_each(|more| line(format!("  {more}")))?;
        }
        for (index, device) in list(&runtime["devices"]).enumerate() {
            let [device_name, architecture, driver] =
                ["name", "architecture", "driver_version"].map(|key| text(&device[key]));
            line(format!(
                "{name} {index}: {device_name} ({architecture}, driver {driver})"
            ))?;
            let libraries = runtime["libraries"].as_object().into_iter().flatten();
            let libraries = libraries.map(|(label, path)| (&**label, path));
            for (label, value) in libraries.chain(device.get("compiler").map(|it| ("compiler", it)))
            {
                line(format!("  {label:10}{}", value.as_str().unwrap_or("none")))?;
            }
            for check in list(&device["checks"]) {
                let (name, time) = (
                    text(&check["name"]),
                    check["seconds"].as_f64().unwrap_or_default(),
                );
                let status = text(&check["status"]);
                let status = if has_failed(check) {
                    status.to_uppercase()
                } else {
                    status.to_owned()
                };
                let mut detail = details(check);
                line(format!(
                    "  {name:10}{status:8}{time:6.1} s  {}",
                    detail.next().unwrap_or_default()
                ))?;
                detail.try_for_each(|more| line(format!("    {more}")))?;
            }
        }
    }
    let verdict = if report["passed"] == true {
        "Passed"
    } else {
        "FAILED"
    };
    line(String::new())?;
    line(format!(
        "{verdict}, in {:.0} s.",
        report["seconds"].as_f64().unwrap_or_default()
    ))
}

/// What a part has to say, and if it failed, what its driver printed.
fn details(part: &Value) -> impl Iterator<Item = &str> {
    let printed = text(&part["printed"]).lines().filter(|_| has_failed(part));
    text(&part["detail"]).lines().chain(printed)
}
