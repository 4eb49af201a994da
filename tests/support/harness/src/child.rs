//! Child processes, for cases that need their own environment or may lose their process.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::Read;
use std::process::{Command, ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Outcome, Stop};

const ROLE_VARIABLE: &str = "KERNARG_TEST_ROLE";
const SKIPPED: u8 = 77;
/// A child that runs longer than this counts as hung.
const PATIENCE: Duration = Duration::from_secs(300);

/// In a child, the arguments that its case gave it.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).collect()
}

pub(crate) fn play(roles: &HashMap<&str, fn() -> Outcome>) -> Option<ExitCode> {
    let wanted = std::env::var(ROLE_VARIABLE).ok()?;
    let outcome = match roles.get(wanted.as_str()) {
        Some(role) => role(),
        None => Err(Stop::Failed(format!("no role is called {wanted}"))),
    };
    let (message, code) = match outcome {
        Ok(()) => return Some(ExitCode::SUCCESS),
        Err(Stop::Skipped(reason)) => (reason, ExitCode::from(SKIPPED)),
        Err(Stop::Failed(message)) => (message, ExitCode::FAILURE),
    };
    eprintln!("{message}");
    Some(code)
}

/// This test program, started again to play one of its [`roles!`](crate::roles).
#[derive(Debug)]
pub struct Child(Command, Duration);

impl Child {
    /// A child that will play `role`, with this process's environment.
    pub fn new(role: &str) -> Self {
        let program = std::env::current_exe().expect("the test program's path");
        // An emulator does not start the programs that its own program does.
        let mut words = std::env::var_os("KERNARG_TEST_RUNNER")
            .into_iter()
            .chain([program.into()]);
        let mut command = Command::new(words.next().expect("there is the program"));
        command.args(words);
        command.env(ROLE_VARIABLE, role);
        Self(command, PATIENCE)
    }

    /// Adds to the role's [`arguments`].
    #[must_use]
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.0.arg(argument);
        self
    }

    /// Sets a variable.
    #[must_use]
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    /// Preloads a library, after any that this process has.
    #[must_use]
    pub fn preload(self, library: impl AsRef<OsStr>) -> Self {
        let mut list = std::env::var_os("LD_PRELOAD").unwrap_or_default();
        list.extend([":".as_ref(), library.as_ref()]);
        self.env("LD_PRELOAD", list)
    }

    /// Unsets a variable.
    #[must_use]
    pub fn env_remove(mut self, name: &str) -> Self {
        self.0.env_remove(name);
        self
    }

    /// Sets how long the child may run before it counts as hung.
    #[must_use]
    pub fn patience(self, patience: Duration) -> Self {
        Self(self.0, patience)
    }

    /// The command, for a case that controls the process itself.
    pub fn into_command(self) -> Command {
        self.0
    }

    /// Runs the child and returns what it printed. Its skip, failure, crash or hang becomes
    /// this case's.
    pub fn run(mut self) -> Outcome<String> {
        let mut process = self
            .0
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let stdout = drain(process.stdout.take().expect("piped"));
        let stderr = drain(process.stderr.take().expect("piped"));
        let start = Instant::now();
        let status = loop {
            if let Some(status) = process.try_wait()? {
                break status;
            }
            if start.elapsed() > self.1 {
                process.kill()?;
                process.wait()?;
                return Err(Stop::Failed(format!("the child hung: {:?}", self.0)));
            }
            thread::sleep(Duration::from_millis(2));
        };
        let [stdout, stderr] = [stdout, stderr].map(|pipe| pipe.join().unwrap_or_default());
        match status.code() {
            Some(0) => Ok(stdout),
            Some(code) if code == i32::from(SKIPPED) => Err(Stop::Skipped(
                stderr.lines().last().unwrap_or_default().to_owned(),
            )),
            _ => Err(Stop::Failed(format!(
                "the child ended with {status}\n{stdout}{stderr}"
            ))),
        }
    }
}

fn drain(mut pipe: impl Read + Send + 'static) -> thread::JoinHandle<String> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // What was read before an error is still worth showing.
        let _ = pipe.read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    })
}
