//! Atomics that a target lacks, as loops around a compare-exchange.

use super::{GENERATED, rebuild};
use crate::ir::Stmt;
use crate::{Atomic, Binary, Compare, Kernel, Type};

pub(crate) fn lower(kernel: &mut Kernel, is_native: impl Fn(Atomic, Type) -> bool) {
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let Stmt::Atomic {
                result,
                op,
                at,
                value,
            } = stmt
            else {
                return Some(stmt);
            };
            let ty = b.type_of(value);
            if is_native(op, ty) {
                return Some(stmt);
            }
            let seen = b.variable(ty.unsigned());
            let first = b.atomic_load(ty.unsigned(), at.memory, at.offset);
            b.set(seen, first);
            let exit = b.begin_loop();
            let expected = b.get(seen);
            let old = b.bitcast(expected, ty);
            let combine = match op {
                Atomic::Add => Some(Binary::Add),
                Atomic::Sub => Some(Binary::Sub),
                Atomic::Min => Some(Binary::Min),
                Atomic::Max => Some(Binary::Max),
                Atomic::And => Some(Binary::And),
                Atomic::Or => Some(Binary::Or),
                Atomic::Xor => Some(Binary::Xor),
                Atomic::Swap => None,
            };
            let new = combine.map_or(value, |op| b.binary(op, old, value));
            let new = b.bitcast(new, ty.unsigned());
            let found = b.compare_exchange(at.memory, at.offset, expected, new);
            b.set(seen, found);
            let done = b.compare(Compare::Eq, found, expected);
            b.break_if(done, exit, GENERATED);
            b.end();
            let bits = b.get(seen);
            let old = b.bitcast(bits, ty);
            b.redefine(result, old);
            None
        },
    );
}
