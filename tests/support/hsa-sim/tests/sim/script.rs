//! `with-hsa` passes a command's status on, and fails for any violation under it.

use std::process::{Command, Output};

use kernarg_harness::{Child, Outcome, cases};

use crate::{rocr, tools};

cases![
    the_commands_status_is_kept,
    a_violation_in_an_ignored_child_fails_the_run,
];

/// Runs a shell command, in which `$0` is a client that breaks a rule.
fn with_hsa(command: &str) -> Outcome<Output> {
    let client = Child::new("ringing_beyond_the_write_index_fails").into_command();
    Ok(
        Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../with-hsa"))
            .args(["sh", "-c", command])
            .arg(client.get_program())
            .envs(
                client
                    .get_envs()
                    .filter_map(|(name, value)| Some((name, value?))),
            )
            .env("KERNARG_SIM_LIBRARY", tools::simulator()?)
            .output()?,
    )
}

fn the_commands_status_is_kept() -> Outcome {
    assert_eq!(with_hsa("true")?.status.code(), Some(0));
    assert_eq!(with_hsa("exit 7")?.status.code(), Some(7));
    Ok(())
}

fn a_violation_in_an_ignored_child_fails_the_run() -> Outcome {
    rocr::require()?;
    let output = with_hsa("\"$0\" 2>/dev/null; true")?;
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the doorbell is rung"));
    Ok(())
}
