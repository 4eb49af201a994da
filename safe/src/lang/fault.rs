//! Turns a queue's fault record into an error.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Mutex;

use kernarg_compiler::{Fault, FaultRecord, Site};

use super::definition::Built;
use crate::error::{Error, error};
use crate::sync::lock;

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

/// The latest errors of the `cpu` device, whose text does not fit a record, each with its ticket.
static HOST_FAULTS: Mutex<VecDeque<(u64, Error)>> = Mutex::new(VecDeque::new());

/// The kernel id of a record whose `index` is a ticket.
const ON_HOST: u32 = u32::MAX;

/// A record that [`describe_fault`] turns back into `error`.
pub(crate) fn record_of(error: Error) -> [u8; FaultRecord::SIZE] {
    let mut faults = lock(&HOST_FAULTS);
    let ticket = faults.back().map_or(0, |(last, _)| last + 1);
    if faults.len() == 1024 {
        faults.pop_front();
    }
    faults.push_back((ticket, error));
    let record = FaultRecord {
        kernel: ON_HOST,
        site: 0,
        index: ticket,
        length: 0,
    };
    record.to_bytes()
}

/// The error that a filled fault record stands for.
#[cold]
pub(crate) fn describe_fault(record: &[u8; FaultRecord::SIZE]) -> Error {
    let described = FaultRecord::read(record).and_then(|record| {
        if record.kernel == ON_HOST {
            let faults = lock(&HOST_FAULTS);
            let found = faults.iter().find(|(ticket, _)| *ticket == record.index);
            return found.map(|(_, error)| error.clone());
        }
        let kernel = &Built::with_id(record.kernel)?.kernel;
        let report = Report::new(kernel.site(record.site)?, record.index, record.length);
        Some(report.error(kernel.name()))
    });
    described.unwrap_or_else(|| error!(KernelFault, "a kernel faulted, and the details are lost"))
}
