//! Adds a kernel's prologue: the item computes its ids, returns if it is past the grid's end, and
//! helps to zero the shared arrays.
//!
//! Afterwards the only builtins are the hardware's: ids within one launch, and the group's size.

use super::{GENERATED, rebuild};
use crate::ir::{Op, SMALL, Space, Stmt};
use crate::{
    Binary, Builder, Builtin, Compare, Kernel, MAX_GROUP_SIZE, Memory, Param, Type, Value,
};

/// Arrays are cleared in pieces of this size, and padded to a multiple of it.
pub(crate) const CHUNK: u64 = 16;

struct Axis {
    global_id: Value,
    global_size: Value,
    group_id: Value,
    group_count: Value,
}

/// Shared arrays are cleared with vectors of `word`.
pub(crate) fn lower(kernel: &mut Kernel, word: Type) {
    let prologue = |b: &mut Builder| {
        let axes = [0, 1, 2].map(|axis| place(b, axis));
        leave_if_surplus(b, &axes);
        clear_shared(b, word);
        axes
    };
    rebuild(kernel, prologue, |b, axes, stmt| {
        let Stmt::Let(value) = stmt else {
            return Some(stmt);
        };
        let known = match b.kernel.op(value) {
            Op::Builtin(Builtin::GlobalId, n) => axes[n].global_id,
            Op::Builtin(Builtin::GlobalSize, n) => axes[n].global_size,
            Op::Builtin(Builtin::GroupId, n) => axes[n].group_id,
            Op::Builtin(Builtin::GroupCount, n) => axes[n].group_count,
            _ => return Some(stmt),
        };
        b.redefine(value, known);
        None
    });
    kernel.placed = true;
}

fn place(b: &mut Builder, axis: usize) -> Axis {
    use Builtin::*;
    let [local_id, size, mut group_id, mut group_count] = [LocalId, LocalSize, GroupId, GroupCount]
        .map(|builtin| b.pure(Type::U64, Op::Builtin(builtin, axis)));
    let global_size = b.kernel.new_value(Type::U64, Op::Param(Param::Items(axis)));
    if !b.kernel.small {
        let first = b
            .kernel
            .new_value(Type::U64, Op::Param(Param::FirstGroup(axis)));
        group_id = b.binary(Binary::Add, group_id, first);
        let last = b.binary_with(Binary::Sub, global_size, 1);
        let last_group = b.binary(Binary::Div, last, size);
        group_count = b.binary_with(Binary::Add, last_group, 1);
    }
    let ty = if b.kernel.small { Type::U32 } else { Type::U64 };
    let [group, size, local] = [group_id, size, local_id].map(|value| b.cast(value, ty));
    let start = b.binary(Binary::Mul, group, size);
    let global_id = b.binary(Binary::Add, start, local);
    let global_id = b.cast(global_id, Type::U64);

    if b.kernel.small {
        let small = b.compare_with(Compare::Lt, global_id, SMALL + u64::from(MAX_GROUP_SIZE));
        b.body.push(Stmt::Assume(small));
    }
    Axis {
        global_id,
        global_size,
        group_id,
        group_count,
    }
}

fn leave_if_surplus(b: &mut Builder, axes: &[Axis]) {
    if b.kernel.whole || b.kernel.needs_whole_groups() {
        return;
    }
    let mut surplus = b.constant(Type::Bool, 0);
    for axis in &axes[..if b.kernel.small { b.kernel.axes } else { 3 }] {
        let beyond = b.compare(Compare::Ge, axis.global_id, axis.global_size);
        surplus = b.binary(Binary::Or, surplus, beyond);
    }
    b.when(surplus, Builder::return_);
}

fn clear_shared(b: &mut Builder, word: Type) {
    let zeros = vec![b.constant(word, 0); CHUNK as usize / word.size() as usize];
    let (index, count) = (b.local_index(), b.local_count());
    let mut any = false;
    for memory in (0..b.kernel.memories.len()).map(Memory) {
        let Space::Shared { bytes } = b.kernel.space(memory) else {
            continue;
        };
        if b.kernel.memories[memory.0].is_unzeroed {
            continue;
        }
        any = true;
        let chunks = if b.kernel.sized_at_launch == Some(memory) {
            let bytes = b.launch_bytes();
            let padded = b.binary_with(Binary::Add, bytes, CHUNK - 1);
            b.binary_with(Binary::Div, padded, CHUNK)
        } else {
            b.constant(Type::U64, bytes.div_ceil(CHUNK))
        };
        let first = b.variable(Type::U64);
        let exit = b.begin_loop();
        let start = b.get(first);
        let chunk = b.binary(Binary::Add, start, index);
        let inside = b.compare(Compare::Lt, chunk, chunks);
        b.when(inside, |b| {
            let offset = b.binary_with(Binary::Mul, chunk, CHUNK);
            b.store_vector(memory, offset, &zeros);
        });
        let next = b.binary(Binary::Add, start, count);
        let done = b.compare(Compare::Ge, next, chunks);
        b.break_if(done, exit, GENERATED);
        b.set(first, next);
        b.end();
    }
    if any {
        b.body.push(Stmt::Barrier(GENERATED));
    }
}
