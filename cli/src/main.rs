//! The kernarg command: list devices, diagnose runtimes, and inspect and bundle device code.

mod bundle;
mod cache;
mod check;
mod compile;
mod doctor;
mod info;
mod inspect;
mod progress;
mod trace;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// List and check GPUs, diagnose their runtimes, inspect, compile and bundle device code, and read traces.
#[derive(Parser)]
#[command(name = "kernarg", version)]
enum Command {
    Info(info::Info),
    Doctor(doctor::Doctor),
    Check(check::Check),
    Inspect(inspect::Inspect),
    Compile(compile::Compile),
    Bundle(bundle::Pack),
    Unbundle(bundle::Unpack),
    Cache(cache::Cache),
    Trace(trace::Trace),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Command::parse() {
        Command::Info(command) => command.run(out),
        Command::Doctor(command) => command.run(out),
        Command::Check(command) => command.run(out),
        Command::Inspect(command) => command.run(out),
        Command::Compile(command) => command.run(),
        Command::Bundle(command) => command.run(),
        Command::Unbundle(command) => command.run(out),
        Command::Cache(command) => command.run(out),
        Command::Trace(command) => command.run(out),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen all it wants, as in `kernarg inspect … | head`.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report("error", error);
            ExitCode::FAILURE
        }
    }
}

fn report(level: &str, message: impl std::fmt::Display) {
    let lines: Vec<_> = message.to_string().lines().map(printable).collect();
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{level}: {}", lines.join("\n"));
}

/// Text from a file, without the control characters that would drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}")
}

fn write_file(path: &Path, bytes: &[u8]) -> Result {
    Ok(std::fs::write(path, bytes)
        .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?)
}
