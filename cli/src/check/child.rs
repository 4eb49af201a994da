//! Asking a question of this program in another process, which may crash or hang.

use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// What the answer's line starts with. Drivers print too.
const MARK: &str = "kernarg-check: ";
/// How much is kept of what else the process printed.
const LAST_LINES: usize = 10;

pub(super) fn answer(answer: &Value, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{MARK}{answer}")?;
    out.flush()
}

/// Gives an object with a `status` and its `seconds`. If the process gave none, or ended badly, the status tells that.
pub(super) fn ask(arguments: &[&str], limit: Duration) -> io::Result<Value> {
    let (mut output, started) = (tempfile::tempfile()?, Instant::now());
    let mut child = Command::new(std::env::current_exe()?)
        .args(arguments)
        // What is checked includes the compiler.
        .env("KERNARG_CACHE", "off")
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output.try_clone()?)
        .spawn()?;
    let status = loop {
        match child.try_wait()? {
            // A process that is stuck in a driver may never end, so it is not waited for.
            None if started.elapsed() > limit => break child.kill().ok().and(None),
            None => std::thread::sleep(Duration::from_millis(5)),
            status => break status,
        }
    };
    let mut printed = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut printed)?;
    let printed = String::from_utf8_lossy(&printed);
    let (answers, others): (Vec<_>, Vec<_>) =
        (printed.lines().filter(|line| !line.is_empty())).partition(|line| line.starts_with(MARK));
    let answer = answers
        .last()
        .and_then(|line| serde_json::from_str::<Value>(&line[MARK.len()..]).ok());
    let mut answer = match (status, answer.filter(Value::is_object)) {
        (Some(status), Some(answer)) if status.success() => answer,
        (Some(status), _) => {
            json!({"status": "crashed", "detail": format!("the process ended with {status}")})
        }
        (None, _) => {
            json!({"status": "hung", "detail": format!("the process had not ended after {} s", limit.as_secs())})
        }
    };
    answer["seconds"] = super::report::seconds(started.elapsed());
    answer["printed"] = others[others.len().saturating_sub(LAST_LINES)..]
        .join("\n")
        .into();
    Ok(answer)
}
