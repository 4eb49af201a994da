//! Rewrites what a target has no instruction for.

pub(crate) mod atomics;
pub(crate) mod bf16;
pub(crate) mod bits;
pub(crate) mod faults;
mod frame;
pub(crate) mod grid;
pub(crate) mod host_only;
pub(crate) mod masks;
pub(crate) mod roll_calls;
pub(crate) mod states;
pub(crate) mod subgroup;
mod votes;

use std::mem::take;

use crate::ir::{Address, Op, Stmt};
use crate::lines::Line;
use crate::visit::each_body;
use crate::{Binary, Builder, Kernel, Location, Type, Value};

/// Stands for the source of statements that the compiler adds.
pub(crate) const GENERATED: Location = Location {
    file: "<generated>",
    line: 0,
};

/// Gives `kernel` a new body: `prologue`, then what `lower` builds for each statement.
/// It returns those that it leaves as they are.
pub(crate) fn rebuild<T>(
    kernel: &mut Kernel,
    prologue: impl FnOnce(&mut Builder) -> T,
    mut lower: impl FnMut(&mut Builder, &T, Stmt) -> Option<Stmt>,
) {
    let mut body = take(&mut kernel.body);
    let mut b = Builder::resume(take(kernel));
    b.kernel.lines.current = Line::default();
    let shared = prologue(&mut b);
    each_body(&mut body, &mut |body| {
        *body = b.nested(|b| {
            for stmt in take(body) {
                b.kernel.follow(&stmt);
                let kept = lower(b, &shared, stmt);
                b.body.extend(kept);
            }
        });
    });
    b.body.append(&mut body);
    *kernel = b.into_kernel();
}

/// Has each computed value be what `lower` builds for its type and operation, if that builds anything.
pub(crate) fn replace_values(
    kernel: &mut Kernel,
    lower: impl Fn(&mut Builder, Type, Op) -> Option<Value>,
) {
    let replace = |b: &mut Builder, _: &(), stmt| {
        if let Stmt::Let(value) = stmt
            && let Some(new) = lower(b, b.type_of(value), b.kernel.op(value))
        {
            b.redefine(value, new);
            return None;
        }
        Some(stmt)
    };
    rebuild(kernel, |_| (), replace);
}

impl Builder {
    /// Defines `old` as a copy of `new`.
    pub(crate) fn redefine(&mut self, old: Value, new: Value) {
        self.kernel.values[old.0].1 = Op::Cast(new);
        self.body.push(Stmt::Let(old));
    }

    /// The bytes from the start of its memory to `address`, as a `U64`.
    pub(crate) fn position(&mut self, address: Address) -> Value {
        let mut bytes = self.cast(address.offset, Type::U64);
        if address.scale != 1 {
            bytes = self.binary_with(Binary::Mul, bytes, address.scale.into());
        }
        if address.displacement != 0 {
            bytes = self.binary_with(Binary::Add, bytes, address.displacement as u64);
        }
        bytes
    }

    /// Builds statements that run if `condition` holds.
    pub(crate) fn when(&mut self, condition: Value, build: impl FnOnce(&mut Self)) {
        let then = self.nested(build);
        self.body.push(Stmt::If {
            condition,
            then,
            otherwise: Vec::new(),
            at: GENERATED,
        });
    }
}
