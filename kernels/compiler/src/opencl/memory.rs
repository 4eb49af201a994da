//! Declarations of memory, and accesses to it.

use super::{Writer, name};
use crate::interface::{Interface, emit, initializer, padded};
use crate::ir::{Address, Space, Stmt};
use crate::visit::each;
use crate::{Atomic, Kernel, Memory, Param, Type, Value};

const ALIGNED: &str = "__attribute__((aligned(16)))";

/// For each memory, its types if it is accessed as some which, in C, never lie in the same place.
/// Otherwise none.
pub(super) fn mixed(kernel: &Kernel) -> Vec<Vec<Type>> {
    let mut mixed = vec![Vec::new(); kernel.memories.len()];
    each(&kernel.body, &mut |stmt| {
        if let Some(at) = stmt.address() {
            let lanes = if let Stmt::Store { values, .. } = stmt {
                values
            } else {
                stmt.results()
            };
            let (types, ty) = (&mut mixed[at.memory.0], kernel.ty(lanes[0]));
            if !types.contains(&ty) {
                types.push(ty);
            }
        }
    });
    for (number, types) in mixed.iter_mut().enumerate() {
        // Signs do not count, and bytes may lie anywhere.
        let wide = types.iter().filter(|ty| ty.size() > 1);
        let mut kinds = wide.map(|ty| (ty.size(), matches!(ty, Type::F32 | Type::F64)));
        let first = kinds.next();
        if kinds.all(|kind| Some(kind) == first) || kernel.space(Memory(number)).is_read_only() {
            types.clear();
        }
    }
    mixed
}

impl Writer<'_> {
    fn qualifier(&self, space: Space) -> &'static str {
        match space {
            Space::Buffer { writable: true, .. } => "global",
            Space::Table(n) if self.tables.offset(n).is_none() => "constant",
            Space::Buffer { .. } | Space::Table(_) => "const global",
            Space::Shared { .. } => "local",
            Space::Local { .. } => "private",
        }
    }

    pub(super) fn tables(&mut self, interface: &Interface) {
        for &memory in &interface.memories {
            if let Space::Table(n) = self.kernel.space(memory)
                && self.tables.offset(n).is_none()
            {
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
        let mut names = Vec::new();
        for ty in self.mixed.iter().flatten().copied().map(name) {
            if !names.contains(&ty) {
                names.push(ty);
            }
        }
        for ty in names {
            emit!(self, "typedef {ty} __attribute__((may_alias)) any_{ty};");
        }
        for &memory in &interface.memories {
            let space = self.kernel.space(memory);
            let head = format!("{} uchar", self.qualifier(space));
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
                Space::Shared { .. } if self.kernel.sized_at_launch == Some(memory) => {
                    emit!(self, "{head} *m{} = ({head} *)p_shared;", memory.0)
                }
                Space::Shared { bytes } | Space::Local { bytes } => {
                    emit!(self, "{head} m{}[{}] {ALIGNED};", memory.0, padded(bytes))
                }
                Space::Table(n) => {
                    let place = match self.tables.offset(n) {
                        Some(offset) => format!("{} + {offset}", Param::Tables.name()),
                        None => format!("{}_table{n}", self.entry),
                    };
                    emit!(self, "{head} *m{} = {place};", memory.0)
                }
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
        let any = if !self.mixed[memory.0].is_empty() {
            "any_"
        } else {
            ""
        };
        format!(
            "({volatile}{} {any}{} *)(m{} + {offset})",
            self.qualifier(space),
            name(ty),
            memory.0
        )
    }

    pub(super) fn load(&mut self, results: &[Value], from: Address, volatile: bool) {
        let (ty, lanes) = (self.kernel.ty(results[0]), results.len());
        let (pointer, whole) = (self.pointer(ty, from, volatile), results[0].0);
        let vector = !volatile && self.moves_as_vector(results, from);
        if vector {
            let load = format!("vload{lanes}(0, {pointer})");
            self.assign(&format!("{}{lanes}", name(ty)), &format!("w{whole}"), &load);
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
        if self.moves_as_vector(values, to) {
            return emit!(
                self,
                "vstore{lanes}(({}{lanes})({}), 0, {pointer});",
                name(ty),
                self.list(values)
            );
        }
        for (lane, &value) in values.iter().enumerate() {
            emit!(self, "({pointer})[{lane}] = {};", self.value(value));
        }
    }

    /// `vload` and `vstore` know nothing of `may_alias`.
    fn moves_as_vector(&self, lanes: &[Value], address: Address) -> bool {
        let is_byte = self.kernel.ty(lanes[0]).size() == 1;
        lanes.len() > 1 && (is_byte || self.mixed[address.memory.0].is_empty())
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
