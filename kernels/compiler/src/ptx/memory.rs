//! Declarations of memory, and accesses to it.

use super::{Writer, held, stored};
use crate::interface::{Interface, emit, initializer, padded};
use crate::ir::{Address, Region, Space, Stmt};
use crate::visit::any;
use crate::{Atomic, Memory, Param, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Load,
    Store,
}

fn state_space(space: Space) -> &'static str {
    match space {
        Space::Buffer { .. } | Space::Table(_) => "global",
        Space::Shared { .. } => "shared",
        Space::Local { .. } => "local",
    }
}

impl Writer<'_> {
    /// What is declared outside the kernel.
    pub(super) fn globals(&self, interface: &Interface) -> String {
        let declare = |&memory| {
            let Space::Table(n) = self.kernel.space(memory) else {
                return None;
            };
            let table = &self.kernel.tables[n];
            let size = table.len().max(1);
            Some(format!(
                ".global .align 16 .b8 {}_table{n}[{size}] = {{{}}};\n\n",
                interface.entry,
                initializer(table)
            ))
        };
        let tables = interface.memories.iter().filter_map(declare);
        let block = self.undeclared.iter().map(|it| it.declaration(interface));
        tables.chain(block).collect()
    }

    /// Declares the arrays, and puts the address of each memory in a register.
    pub(super) fn memories(&mut self, interface: &Interface) {
        for &memory in &interface.memories {
            let space = self.kernel.space(memory);
            let ty = if let Space::Shared { .. } = space {
                Type::U32
            } else {
                Type::U64
            };
            let base = self.temporary(ty);
            match space {
                Space::Buffer { index, .. } => {
                    emit!(
                        self,
                        "ld.param.u64 {base}, [{}];",
                        Param::Pointer(index).name()
                    );
                    emit!(self, "cvta.to.global.u64 {base}, {base};");
                    if let Some(align) = self.joining(memory) {
                        // This changes nothing, but tells ptxas of the alignment.
                        emit!(self, "and.b64 {base}, {base}, -{align};");
                    }
                }
                Space::Shared { .. } if self.undeclared.is_some() => {
                    self.undeclared_array(interface, memory, &base)
                }
                Space::Shared { bytes } | Space::Local { bytes } => {
                    emit!(
                        self,
                        ".{} .align {} .b8 m_array{}[{}];",
                        state_space(space),
                        self.kernel.memories[memory.0].align,
                        memory.0,
                        padded(bytes)
                    );
                    emit!(self, "mov.{} {base}, m_array{};", held(ty), memory.0);
                }
                Space::Table(n) => emit!(self, "mov.u64 {base}, {}_table{n};", interface.entry),
            }
            self.bases.insert(memory, base);
        }
    }

    /// The alignment of a buffer, if that lets ptxas join the accesses to the scalars of an element.
    fn joining(&self, memory: Memory) -> Option<u64> {
        let Region { space, align, .. } = self.kernel.memories[memory.0];
        let Space::Buffer { element, .. } = space else {
            return None;
        };
        let is_part = |stmt: &Stmt| match stmt {
            Stmt::Load {
                results: lanes,
                from: at,
                ..
            }
            | Stmt::Store {
                values: lanes,
                to: at,
                ..
            } => {
                at.memory == memory
                    && u64::from(self.kernel.ty(lanes[0]).size()) < align.min(element)
            }
            _ => false,
        };
        any(&self.kernel.body, &is_part).then_some(align)
    }

    /// A register with `address`, but for its displacement.
    pub(super) fn pointer(
        &mut self,
        Address {
            memory,
            offset,
            scale,
            ..
        }: Address,
    ) -> String {
        let (base, ty, offset) = (
            self.bases[&memory].clone(),
            self.kernel.ty(offset),
            self.value(offset),
        );
        let shared = matches!(self.kernel.space(memory), Space::Shared { .. });
        let pointer = self.temporary(if shared { Type::U32 } else { Type::U64 });
        match ty {
            _ if shared => emit!(self, "add.s32 {pointer}, {base}, {offset};"),
            Type::U64 => emit!(self, "add.u64 {pointer}, {base}, {offset};"),
            _ => {
                emit!(self, "mul.wide.s32 {pointer}, {offset}, {scale};");
                emit!(self, "add.s64 {pointer}, {base}, {pointer};");
            }
        }
        pointer
    }

    pub(super) fn access(&mut self, way: Way, values: &[Value], address: Address, volatile: bool) {
        let (space, ty) = (self.kernel.space(address.memory), self.kernel.ty(values[0]));
        let verb = if way == Way::Load { "ld" } else { "st" };
        let opcode = match state_space(space) {
            name if space.is_read_only() => format!("{verb}.{name}.nc"),
            name if volatile && space.is_racy() => format!("{verb}.volatile.{name}"),
            name => format!("{verb}.{name}"),
        };
        let access = Access {
            way,
            opcode,
            ty,
            pointer: self.pointer(address),
            displacement: address.displacement,
        };
        let bytes = values.len() as u64 * u64::from(ty.size());
        if values.len() == 1 {
            self.scalars(&access, "", values);
        } else if address.align >= bytes {
            self.vector(&access, "", values);
        } else {
            // A slice can start anywhere.
            let [low, aligned] = [Type::U32, Type::Bool].map(|ty| self.temporary(ty));
            let from = if let Space::Shared { .. } = space {
                "u32"
            } else {
                "u64"
            };
            emit!(self, "cvt.u32.{from} {low}, {};", access.pointer);
            emit!(
                self,
                "add.u32 {low}, {low}, {};",
                address.displacement as u64 % bytes
            );
            emit!(self, "and.b32 {low}, {low}, {};", bytes - 1);
            emit!(self, "setp.eq.u32 {aligned}, {low}, 0;");
            self.vector(&access, &format!("@{aligned} "), values);
            self.scalars(&access, &format!("@!{aligned} "), values);
        }
    }

    fn instruction(&mut self, access: &Access, guard: &str, suffix: &str, data: &str, skip: u32) {
        let (opcode, place) = (
            &access.opcode,
            format!("[{}+{}]", access.pointer, access.displacement + skip as i32),
        );
        match access.way {
            Way::Load => emit!(self, "{guard}{opcode}.{suffix} {data}, {place};"),
            Way::Store => emit!(self, "{guard}{opcode}.{suffix} {place}, {data};"),
        }
    }

    fn scalars(&mut self, access: &Access, guard: &str, values: &[Value]) {
        for (lane, &value) in (0..).zip(values) {
            self.instruction(
                access,
                guard,
                &stored(access.ty),
                &self.value(value),
                lane * access.ty.size(),
            );
        }
    }

    fn vector(&mut self, access: &Access, guard: &str, values: &[Value]) {
        let mut lanes: Vec<_> = values.iter().map(|&value| self.value(value)).collect();
        if lanes.len() <= 4 {
            let suffix = format!("v{}.{}", lanes.len(), stored(access.ty));
            return self.instruction(
                access,
                guard,
                &suffix,
                &format!("{{{}}}", lanes.join(", ")),
                0,
            );
        }
        // A vector has at most four lanes, so more are packed into words.
        let (ty, bits) = (access.ty, access.ty.bits());
        let words: Vec<_> = (0..lanes.len() as u32 * bits / 32)
            .map(|_| self.temporary(Type::U32))
            .collect();
        let (suffix, data) = (
            format!("v{}.b32", words.len()),
            format!("{{{}}}", words.join(", ")),
        );
        if access.way == Way::Load {
            self.instruction(access, guard, &suffix, &data, 0);
        }
        for (word, fields) in words.iter().zip(lanes.chunks_mut((32 / bits) as usize)) {
            match (ty, access.way) {
                (Type::F16 | Type::BF16, Way::Load) => {
                    emit!(self, "{guard}mov.b32 {{{}}}, {word};", fields.join(", "))
                }
                (Type::F16 | Type::BF16, Way::Store) => {
                    emit!(self, "mov.b32 {word}, {{{}}};", fields.join(", "))
                }
                (_, way) => {
                    for (n, field) in (0..).zip(fields) {
                        match way {
                            Way::Load => emit!(
                                self,
                                "{guard}bfe.{} {field}, {word}, {}, {bits};",
                                held(ty),
                                n * bits
                            ),
                            Way::Store if n == 0 => emit!(self, "mov.b32 {word}, {field};"),
                            Way::Store => emit!(
                                self,
                                "bfi.b32 {word}, {field}, {word}, {}, {bits};",
                                n * bits
                            ),
                        }
                    }
                }
            }
        }
        if access.way == Way::Store {
            self.instruction(access, guard, &suffix, &data, 0);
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
        let bits = format!("b{}", ty.bits());
        let (name, suffix) = match op {
            Some(Atomic::Add) => (
                "add",
                stored(if ty.is_float() { ty } else { ty.unsigned() }),
            ),
            Some(Atomic::Min) => ("min", stored(ty)),
            Some(Atomic::Max) => ("max", stored(ty)),
            Some(Atomic::And) => ("and", bits),
            Some(Atomic::Or) => ("or", bits),
            Some(Atomic::Xor) => ("xor", bits),
            Some(Atomic::Swap) => ("exch", bits),
            Some(Atomic::Sub) => unreachable!("the builder adds the negation"),
            None => ("cas", bits),
        };
        let operands = operands
            .iter()
            .map(|&value| self.value(value))
            .collect::<Vec<_>>()
            .join(", ");
        let (space, pointer) = (state_space(self.kernel.space(at.memory)), self.pointer(at));
        emit!(
            self,
            "atom.{space}.{name}.{suffix} {}, [{pointer}+{}], {operands};",
            self.value(result),
            at.displacement
        );
    }
}

/// A load or store of scalars of one type.
struct Access {
    way: Way,
    opcode: String,
    ty: Type,
    pointer: String,
    displacement: i32,
}
