//! Atomics that a target lacks.

use super::{GENERATED, rebuild};
use crate::ir::{Address, Space, Stmt};
use crate::{Atomic, Compare, Kernel, Type};

/// Turns those that are not native into loops around a compare-exchange.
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
            let (seen, offset) = (b.variable(ty.unsigned()), b.position(at));
            // A wrong guess costs one more turn, and a plain load would be a race to a checker.
            let guess = b.constant(ty.unsigned(), 0);
            b.set(seen, guess);
            let exit = b.begin_loop();
            let expected = b.get(seen);
            let old = b.bitcast(expected, ty);
            let new = b.updated(op, old, value);
            let new = b.bitcast(new, ty.unsigned());
            let found = b.compare_exchange(at.memory, offset, expected, new);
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

/// Turns atomic loads and stores into read-modify-writes, where no others are atomic.
pub(crate) fn lower_accesses(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            if let Stmt::Load {
                ref results,
                from,
                volatile: true,
            } = stmt
                && b.kernel.space(from.memory).is_racy()
            {
                let ty = b.type_of(results[0]);
                let (zero, offset) = (b.constant(ty.unsigned(), 0), b.position(from));
                let bits = b.atomic(Atomic::Add, from.memory, offset, zero);
                let value = b.bitcast(bits, ty);
                b.redefine(results[0], value);
            } else if let Stmt::Store {
                ref values,
                to,
                volatile: true,
            } = stmt
            {
                let bits = b.bitcast(values[0], b.type_of(values[0]).unsigned());
                let offset = b.position(to);
                b.atomic(Atomic::Swap, to.memory, offset, bits);
            } else {
                return Some(stmt);
            }
            None
        },
    );
}

/// Turns atomics on an item's own array, which no target has, into a load and a store.
pub(crate) fn lower_private(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), mut stmt| {
            let is_own = |at: &Address| matches!(b.kernel.space(at.memory), Space::Local { .. });
            let Some(at) = stmt.address().filter(is_own) else {
                return Some(stmt);
            };
            if let Stmt::Load { volatile, .. } | Stmt::Store { volatile, .. } = &mut stmt {
                *volatile = false;
                return Some(stmt);
            }
            let (result, offset) = (stmt.results()[0], b.position(at));
            let old = b.load(b.type_of(result), at.memory, offset);
            let new = if let Stmt::Atomic { op, value, .. } = stmt {
                b.updated(op, old, value)
            } else if let Stmt::CompareExchange {
                expected, value, ..
            } = stmt
            {
                let found = b.compare(Compare::Eq, old, expected);
                b.select(found, value, old)
            } else {
                unreachable!("{stmt:?} has no address")
            };
            b.store(at.memory, offset, new);
            b.redefine(result, old);
            None
        },
    );
}
