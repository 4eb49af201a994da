//! Checks, and filling the fault record.

use super::{Writer, held};
use crate::interface::emit;
use crate::ir::{Op, Report};
use crate::{Compare, FaultRecord, Param, Type, Value};

impl Writer<'_> {
    pub(super) fn check(&mut self, ok: Value, report: Report) {
        let mut passes = self.value(ok);
        // Spelt another way, so that the hot path keeps no predicate alive for the cold one.
        if self.is_cold
            && let Op::Compare(Compare::Lt, a, b) = self.kernel.op(ok)
            && let ty = self.kernel.ty(a)
            && ty.is_integer()
        {
            let (a, b, least) = (self.value(a), self.value(b), self.temporary(ty));
            passes = self.temporary(Type::Bool);
            emit!(self, "min.{} {least}, {a}, {b};", held(ty));
            emit!(self, "setp.ne.{} {passes}, {least}, {b};", held(ty));
        }
        self.out_of_line(&format!("!{passes}"), |this| this.fault(report));
    }

    fn fault(
        &mut self,
        Report {
            site,
            index,
            length,
        }: Report,
    ) {
        emit!(self, "mov.u32 %site, {site};");
        for (to, value) in [("%index", index), ("%length", length)] {
            // Widening here keeps the upper half out of the hot path.
            match self.kernel.widened(value) {
                Some(narrow) => emit!(self, "cvt.u64.u32 {to}, {};", self.value(narrow)),
                None => emit!(self, "mov.u64 {to}, {};", self.value(value)),
            }
        }
        match self.shares_fault {
            true => emit!(self, "bra $Fault;"),
            false => self.record_fault(),
        }
    }

    /// Fills the record, unless another thread has claimed it, and ends the thread.
    pub(super) fn record_fault(&mut self) {
        let [record, word, lost] = [Type::U64, Type::U32, Type::Bool].map(|ty| self.temporary(ty));
        emit!(
            self,
            "ld.param.u64 {record}, [{}];",
            Param::FaultRecord.name()
        );
        emit!(self, "cvta.to.global.u64 {record}, {record};");
        // A read is much cheaper than an atomic across the bus, and a million threads may get here.
        for (opcode, operands) in [
            ("ld.volatile.global.u32", ""),
            ("atom.global.cas.b32", ", 0, 1"),
        ] {
            emit!(
                self,
                "{opcode} {word}, [{record}+{}]{operands};",
                FaultRecord::CLAIM
            );
            emit!(self, "setp.ne.u32 {lost}, {word}, 0;");
            emit!(self, "@{lost} ret;");
        }
        emit!(self, "ld.param.u32 {word}, [{}];", Param::KernelId.name());
        emit!(
            self,
            "st.global.u32 [{record}+{}], {word};",
            FaultRecord::KERNEL
        );
        emit!(
            self,
            "st.global.u32 [{record}+{}], %site;",
            FaultRecord::SITE
        );
        emit!(
            self,
            "st.global.u64 [{record}+{}], %index;",
            FaultRecord::INDEX
        );
        emit!(
            self,
            "st.global.u64 [{record}+{}], %length;",
            FaultRecord::LENGTH
        );
        emit!(self, "membar.sys;");
        emit!(
            self,
            "st.volatile.global.u32 [{record}+{}], 1;",
            FaultRecord::SET
        );
        emit!(self, "ret;");
    }
}
