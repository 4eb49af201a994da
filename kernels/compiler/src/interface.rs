//! What both writers declare ahead of a kernel's body.

use std::collections::BTreeSet;

use crate::ir::{Op, Space, Stmt, ascending};
use crate::lower::grid::CHUNK;
use crate::visit::each;
use crate::{Kernel, Memory, Param, Premises, Program, Value, Variable};

/// What a kernel's body uses, in ascending order.
pub(crate) struct Interface {
    pub entry: String,
    pub params: BTreeSet<Param>,
    /// Constants and parameters.
    pub globals: Vec<Value>,
    pub memories: Vec<Memory>,
    pub variables: Vec<Variable>,
    pub shared_bytes: u64,
    local_bytes: u64,
    premises: Premises,
}

impl Interface {
    /// With `offsets`, each buffer has a [`Param::Offset`].
    pub fn of(kernel: &Kernel, offsets: bool) -> Self {
        let name = kernel
            .name
            .chars()
            .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' });
        let entry = "k_".chars().chain(name).take(100).collect();
        let mut params = BTreeSet::new();
        let (mut globals, mut memories, mut variables) = (Vec::new(), Vec::new(), Vec::new());
        each(&kernel.body, &mut |stmt| {
            globals.extend(
                stmt.operands(kernel)
                    .into_iter()
                    .filter(|&value| kernel.op(value).is_global())
                    .map(|value| value.0),
            );
            memories.extend(stmt.addresses().map(|address| address.memory.0));
            if let Stmt::Get(_, variable) | Stmt::Set(variable, _) = *stmt {
                variables.push(variable.0);
            } else if let Stmt::Check { .. } | Stmt::Report(_) = stmt {
                params.extend([Param::FaultRecord, Param::KernelId]);
            }
        });
        let globals = Vec::from_iter(ascending(globals).map(Value));
        let memories = Vec::from_iter(ascending(memories).map(Memory));
        for &value in &globals {
            if let Op::Param(param) = kernel.op(value) {
                params.insert(param);
            }
        }
        let (mut shared_bytes, mut local_bytes) = (0, 0);
        for &memory in &memories {
            match kernel.space(memory) {
                Space::Buffer { index, .. } => params.extend(
                    [Param::Pointer(index)]
                        .into_iter()
                        .chain(offsets.then_some(Param::Offset(index))),
                ),
                Space::Shared { .. } if kernel.sized_at_launch == Some(memory) => {
                    params.insert(Param::SharedBytes);
                }
                Space::Shared { bytes } => shared_bytes += padded(bytes),
                Space::Local { bytes } => local_bytes += padded(bytes),
                Space::Table(_) => {}
            }
        }
        Self {
            entry,
            params,
            globals,
            memories,
            variables: ascending(variables).map(Variable).collect(),
            shared_bytes,
            local_bytes,
            premises: kernel.fitting.premises.clone(),
        }
    }

    pub fn into_program(self, source: String, tables: Vec<u8>) -> Program {
        Program {
            source,
            entry: self.entry,
            params: self.params.into_iter().collect(),
            shared_bytes: self.shared_bytes,
            undeclared_bytes: 0,
            local_bytes: self.local_bytes,
            tables,
            premises: self.premises,
        }
    }
}

/// The bytes that an array is declared with.
pub(crate) fn padded(bytes: u64) -> u64 {
    bytes.max(1).next_multiple_of(CHUNK)
}

/// A table's bytes as the items of an initializer.
pub(crate) fn initializer(table: &[u8]) -> String {
    let bytes = table.iter().chain(table.is_empty().then_some(&0));
    bytes.map(u8::to_string).collect::<Vec<_>>().join(", ")
}

impl Param {
    pub(crate) fn name(self) -> String {
        const AXES: [char; 3] = ['x', 'y', 'z'];
        match self {
            Self::Scalar(n, _) => format!("p_scalar{n}"),
            Self::Pointer(n) => format!("p_buffer{n}"),
            Self::Offset(n) => format!("p_offset{n}"),
            Self::Length(n) => format!("p_length{n}"),
            Self::Items(axis) => format!("p_items_{}", AXES[axis]),
            Self::FirstGroup(axis) => format!("p_first_group_{}", AXES[axis]),
            Self::FaultRecord => "p_fault".into(),
            Self::KernelId => "p_kernel".into(),
            Self::Tables => "p_tables".into(),
            Self::SharedBytes => "p_shared_bytes".into(),
        }
    }
}

/// Appends a line to the `String` in `$writer.text`, indented by `$writer.indent()`.
macro_rules! emit {
    ($writer:expr, $($format:tt)*) => {{
        let line = format!($($format)*);
        let indent = $writer.indent();
        $writer.text.extend(std::iter::repeat_n(' ', indent).chain(line.chars()).chain(['\n']));
    }};
}

pub(crate) use emit;
