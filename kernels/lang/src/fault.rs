//! Turns a queue's fault record into an error.

use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, Mutex};

use kernarg_compiler::{Fault, FaultRecord, Site};
use kernarg_hal::sync::{lock, unique_id};
use kernarg_hal::{Error, error};

use super::definition::Staged;

/// A fault and its circumstances.
#[derive(Debug)]
pub(crate) struct Report {
    pub(crate) site: Site,
    index: u64,
    length: u64,
    /// A panic's text, where it could be formatted.
    pub(crate) message: Option<String>,
}

impl Report {
    pub(crate) fn new(site: Site, index: u64, length: u64) -> Self {
        Self {
            site,
            index,
            length,
            message: None,
        }
    }

    pub(crate) fn error(&self, kernel: &str) -> Error {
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

/// The unread errors of the `cpu` device, whose text does not fit a record, by their tickets.
static HOST_FAULTS: LazyLock<Mutex<HashMap<u64, Error>>> = LazyLock::new(Mutex::default);

/// The kernel id of a record whose `index` is a ticket.
const ON_HOST: u32 = u32::MAX;

/// A record that [`decode`] turns back into `error`, once.
pub(crate) fn record_of(error: Error) -> [u8; FaultRecord::SIZE] {
    let ticket = unique_id();
    lock(&HOST_FAULTS).insert(ticket, error);
    let record = FaultRecord {
        kernel: ON_HOST,
        site: 0,
        index: ticket,
        length: 0,
    };
    record.to_bytes()
}

/// The error that a filled fault record stands for. Its details, if it has any, follow it in `bytes`.
pub(crate) fn decode(bytes: &[u8]) -> Error {
    describe(bytes)
        .unwrap_or_else(|| error!(KernelFault, "a kernel faulted, and the details are lost"))
}

fn describe(bytes: &[u8]) -> Option<Error> {
    let record = FaultRecord::read(bytes.first_chunk()?)?;
    if record.kernel == ON_HOST {
        return lock(&HOST_FAULTS).remove(&record.index);
    }
    let staged = Staged::with_id(record.kernel)?;
    let (site, message) = staged.messages.explain(record, bytes);
    let report = Report {
        message,
        ..Report::new(staged.kernel.site(site)?, record.index, record.length)
    };
    Some(report.error(staged.kernel.name()))
}
