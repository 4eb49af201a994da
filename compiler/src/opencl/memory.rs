//! Declarations of memory, and accesses to it.

use super::{Writer, name};
use crate::interface::{Interface, emit, initializer, padded};
use crate::ir::{Address, Space};
use crate::{Atomic, Param, Type, Value};

fn qualifier(space: Space) -> &'static str {
    match space {
        Space::Buffer { writable: true, .. } => "global",
        Space::Buffer { .. } => "const global",
        Space::Shared { .. } => "local",
        Space::Local { .. } => "private",
        Space::Table(_) => "constant",
    }
}

const ALIGNED: &str = "__attribute__((aligned(16)))";

impl Writer<'_> {
    pub(super) fn tables(&mut self, interface: &Interface) {
        for &memory in &interface.memories {
            if let Space::Table(n) = self.kernel.space(memory) {
                emit!(
                    self,
                    "\nconstant uchar {}_table{n}[] {ALIGNED} = {{{}}};",
                    self.entry,
                    initializer(&self.kernel.tables[n])
                );
            }
        }
    }

    pub(super) fn memories(&mut self, interface: &Interface) {
        for &memory in &interface.memories {
            let space = self.kernel.space(memory);
            let head = format!("{} uchar", qualifier(space));
            match space {
                Space::Buffer { index, .. } => {
                    let parts = [Param::Pointer(index), Param::Offset(index)]
                        .into_iter()
                        .filter(|part| interface.params.contains(part));
                    emit!(
                        self,
                        "{head} *m{} = {};",
                        memory.0,
                        parts.map(Param::name).collect::<Vec<_>>().join(" + ")
                    );
                }
                Space::Shared { bytes } | Space::Local { bytes } => {
                    emit!(self, "{head} m{}[{}] {ALIGNED};", memory.0, padded(bytes))
                }
                Space::Table(n) => emit!(self, "{head} *m{} = {}_table{n};", memory.0, self.entry),
            }
        }
    }

    /// A pointer to the `ty` at `address`.
    fn pointer(
        &self,
        ty: Type,
        Address {
            memory,
            offset,
            scale,
            displacement,
            ..
        }: Address,
        volatile: bool,
    ) -> String {
        let space = self.kernel.space(memory);
        let mut offset = self.value(offset);
        if let Space::Buffer { .. } = space {
            offset = format!("(ulong){offset} * {scale}");
        }
        if displacement != 0 {
            offset = format!("({offset} + {displacement})");
        }
        let volatile = if volatile { "volatile " } else { "" };
        format!(
            "({volatile}{} {} *)(m{} + {offset})",
            qualifier(space),
            name(ty),
            memory.0
        )
    }

    pub(super) fn load(&mut self, results: &[Value], from: Address, volatile: bool) {
        let (ty, lanes) = (self.kernel.ty(results[0]), results.len());
        let (pointer, whole) = (self.pointer(ty, from, volatile), results[0].0);
        let vector = lanes > 1 && !volatile;
        if vector {
            emit!(
                self,
                "{}{lanes} w{whole} = vload{lanes}(0, {pointer});",
                name(ty)
            );
        }
        for (lane, &result) in results.iter().enumerate() {
            self.define(
                result,
                &if vector {
                    format!("w{whole}.s{lane:x}")
                } else {
                    format!("({pointer})[{lane}]")
                },
            );
        }
    }

    pub(super) fn store(&mut self, values: &[Value], to: Address, volatile: bool) {
        let (ty, lanes) = (self.kernel.ty(values[0]), values.len());
        let pointer = self.pointer(ty, to, volatile);
        match lanes {
            1 => emit!(self, "({pointer})[0] = {};", self.value(values[0])),
            _ => emit!(
                self,
                "vstore{lanes}(({}{lanes})({}), 0, {pointer});",
                name(ty),
                self.list(values)
            ),
        }
    }

    /// With no `op`, a compare-exchange.
    pub(super) fn atomic(
        &mut self,
        result: Value,
        op: Option<Atomic>,
        at: Address,
        operands: &[Value],
    ) {
        let ty = self.kernel.ty(result);
        let family = if ty.size() == 8 { "atom" } else { "atomic" };
        let function = match op {
            Some(Atomic::Add) => "add",
            Some(Atomic::Sub) => "sub",
            Some(Atomic::Min) => "min",
            Some(Atomic::Max) => "max",
            Some(Atomic::And) => "and",
            Some(Atomic::Or) => "or",
            Some(Atomic::Xor) => "xor",
            Some(Atomic::Swap) => "xchg",
            None => "cmpxchg",
        };
        self.define(
            result,
            &format!(
                "{family}_{function}({}, {})",
                self.pointer(ty, at, true),
                self.list(operands)
            ),
        );
    }

    fn list(&self, values: &[Value]) -> String {
        values
            .iter()
            .map(|&value| self.value(value))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
