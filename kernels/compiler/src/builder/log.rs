//! What a kernel needs, beyond stores and atomics, to leave messages for the host to format.

use super::Builder;
use crate::ir::{Op, Report, Stmt};
use crate::{Error, Param, Site, Type, Value};

impl Builder {
    /// The launch's [`Param::KernelId`].
    pub fn kernel_id(&mut self) -> Value {
        self.kernel.new_value(Type::U32, Op::Param(Param::KernelId))
    }

    /// The number of the buffer argument that would be declared next.
    pub fn next_buffer(&self) -> usize {
        self.buffers
    }

    /// Numbers `site` apart from every other, even an equal one.
    pub fn distinct_site(&mut self, site: Site) -> u32 {
        self.kernel.sites.push(site);
        self.kernel.sites.len() as u32 - 1
    }

    /// Faults at a [`distinct_site`](Self::distinct_site), and records the `U64`s `index` and `length`.
    pub fn fault(&mut self, site: u32, index: Value, length: Value) {
        self.require(self.kernel.site(site).is_some(), "a fault has no site");
        self.expect(index, Type::U64);
        self.expect(length, Type::U64);
        let ok = self.constant(Type::Bool, 0);
        let report = Report {
            site,
            index,
            length,
        };
        self.body.push(Stmt::Check { ok, report });
    }

    /// Makes [`finish`](Self::finish) fail, because the kernel exceeds a limit.
    pub fn unsupported(&mut self, why: String) {
        self.fail(Error::Unsupported(why));
    }
}
