//! The ways in which GPU work goes wrong, and how a violation fails the test run.

use std::fmt::Display;
use std::fs::OpenOptions;
use std::io::Write;

/// The exit status of a process that broke a rule.
pub const VIOLATION_STATUS: i32 = 86;

/// Why a queue cannot go on.
#[derive(Debug)]
pub(crate) struct Fault {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// Hardware reports a page fault at this address.
    Memory(u64),
    /// Hardware reports this to the queue's owner.
    Queue(QueueError),
    /// Hardware would go on, with wrong results or none.
    Violation,
    /// The queue was destroyed, or its GPU stopped.
    Halted,
}

/// The codes that a packet processor writes to its queue's inactive signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(crate) enum QueueError {
    Dimensions = 2,
    GroupMemory = 4,
    Code = 8,
    Format = 32,
    GroupSize = 64,
    Registers = 128,
    Aperture = 1 << 29,
    Trap = 1 << 31,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Box<Fault>>;

impl Kind {
    #[cold]
    pub fn because<T>(self, text: impl Display) -> Result<T> {
        Err(Box::new(Fault {
            kind: self,
            text: text.to_string(),
        }))
    }
}

impl QueueError {
    /// Its bit among the exceptions of `kfd_ioctl.h`.
    pub fn exception(self) -> u64 {
        1 << match self {
            Self::Trap => 1,
            Self::Aperture => 5,
            Self::Dimensions => 15,
            Self::GroupMemory => 16,
            Self::Code => 17,
            Self::Format => 19,
            Self::GroupSize => 20,
            Self::Registers => 21,
        }
    }

    pub fn because<T>(self, text: impl Display) -> Result<T> {
        Kind::Queue(self).because(text)
    }
}

pub(crate) fn violation<T>(text: impl Display) -> Result<T> {
    Kind::Violation.because(text)
}

impl Fault {
    /// Says where the fault happened.
    #[cold]
    pub fn within(mut self: Box<Self>, place: impl Display) -> Box<Self> {
        self.text = format!("{place}: {}", self.text);
        self
    }
}

/// Ends the process, and leaves a record for `with-hsa` in case nobody checks its status.
pub(crate) fn fail_run(text: impl Display) -> ! {
    let program = std::env::args().collect::<Vec<_>>().join(" ");
    let line = format!("hsa-sim: {text} (in `{program}`)\n");
    // The exit status still tells if neither write succeeds.
    let _ = std::io::stderr().write_all(line.as_bytes());
    if let Some(path) = std::env::var_os("KERNARG_SIM_LOG") {
        let log = OpenOptions::new().create(true).append(true).open(path);
        let _ = log.and_then(|mut log| log.write_all(line.as_bytes()));
    }
    // SAFETY: `_exit` has no preconditions. Unlike `exit`, it runs no handler that could hang.
    unsafe { libc::_exit(VIOLATION_STATUS) }
}
