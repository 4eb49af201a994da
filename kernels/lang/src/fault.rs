//! Turns a queue's fault record into an error.

use std::fmt;

use kernarg_compiler::{Fault, FaultRecord, Site};
use kernarg_hal::{Error, error};

use super::definition::Staged;

/// A fault and its circumstances.
#[derive(Debug)]
struct Report {
    site: Site,
    index: u64,
    length: u64,
    /// A panic's text, where it could be formatted.
    message: Option<String>,
}

impl Report {
    fn error(&self, kernel: &str) -> Error {
        error!(
            KernelFault,
            "kernel `{kernel}` faulted at {}: {self}", self.site.at
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, length, .. } = self;
        match self.site.fault {
            Fault::Index => write!(f, "index {index} is out of range for length {length}"),
            Fault::Range => write!(f, "a range's bound {index} is above its limit {length}"),
            Fault::DivisionByZero => f.write_str("division by zero"),
            Fault::DivisionOverflow => f.write_str("division of the least integer by -1 overflows"),
            Fault::Panic(text) => f.write_str(self.message.as_deref().unwrap_or(text)),
        }
    }
}

/// The error that a filled fault record stands for. Its details, if it has any, follow it in `bytes`.
pub(crate) fn decode(bytes: &[u8]) -> Error {
    describe(bytes)
        .unwrap_or_else(|| error!(KernelFault, "a kernel faulted, and the details are lost"))
}

fn describe(bytes: &[u8]) -> Option<Error> {
    let record = FaultRecord::read(bytes.first_chunk()?)?;
    let staged = Staged::with_id(record.kernel)?;
    let (site, message) = staged.messages.explain(record, bytes);
    let report = Report {
        site: staged.kernel.site(site)?,
        index: record.index,
        length: record.length,
        message,
    };
    Some(report.error(staged.kernel.name()))
}
