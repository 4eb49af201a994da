//! The code with which an item leaves a message's words for the host.
//!
//! It has no loop and no exit, so it changes nothing about which items reach a barrier. Its atomics
//! are of 32 bits, which every device has.

use kernarg_compiler::{Atomic, Binary, Builder, Compare, Location, Memory, Type, Value};
use kernarg_core::__internal::{FAULT_RECORD_BYTES, LogLayout, WIDEST_FAULT_RECORD};

/// The most words that a message's values may take.
pub(super) const MAX_WORDS: usize = 4096;

/// In a wide fault record: a `u32`, one more than the site whose values the details are.
pub(super) const CLAIM: usize = FAULT_RECORD_BYTES;
/// In a wide fault record: the words of those values.
pub(super) const DETAILS: usize = CLAIM + 8;
const _: () = assert!(DETAILS + 8 * MAX_WORDS <= WIDEST_FAULT_RECORD);

/// Appends a message to the log, or counts it as dropped. Its first word has the kernel's id in the
/// upper half, and `number` in the lower.
pub(super) fn append(ir: &mut Builder, log: Memory, number: u32, words: &[Value], at: Location) {
    let [asked, head, tail, dropped, dropped_high] = [
        LogLayout::ASKED,
        LogLayout::HEAD,
        LogLayout::TAIL,
        LogLayout::DROPPED,
        LogLayout::DROPPED + 4,
    ]
    .map(|offset| ir.constant(Type::U64, offset as u64));
    let (all, len) = (u64::from(LogLayout::WORDS), 1 + words.len() as u64);
    let [one, count] = [1, len].map(|n| ir.constant(Type::U32, n));

    // The first message that does not fit leaves the count past the ring's size. Later ones see that
    // and ask for nothing, so the count cannot wrap, and no item's messages have a gap.
    let tail = ir.load(Type::U32, log, tail);
    let used = ir.variable(Type::U32);
    let seen = ir.atomic_load(Type::U32, log, asked);
    let seen = ir.binary(Binary::Sub, seen, tail);
    ir.set(used, seen);
    begin_if(ir, Compare::Le, seen, all, at);
    let before = ir.atomic(Atomic::Add, log, asked, count);
    let before = ir.binary(Binary::Sub, before, tail);
    ir.set(used, before);
    ir.end();

    let used = ir.get(used);
    begin_if(ir, Compare::Le, used, all.saturating_sub(len), at);
    let start = ir.atomic(Atomic::Add, log, head, count);
    let kernel = ir.kernel_id();
    let kernel = ir.cast(kernel, Type::U64);
    let kernel = with(ir, Binary::Shl, kernel, 32);
    let first = with(ir, Binary::Or, kernel, number.into());
    for (n, &word) in (0..).zip([first].iter().chain(words)) {
        let index = with(ir, Binary::Add, start, n);
        let index = with(ir, Binary::And, index, all - 1);
        let index = ir.cast(index, Type::U64);
        let offset = with(ir, Binary::Mul, index, 8);
        let offset = with(ir, Binary::Add, offset, LogLayout::RING as u64);
        ir.store(log, offset, word);
    }
    ir.begin_else();
    let before = ir.atomic(Atomic::Add, log, dropped, one);
    begin_if(ir, Compare::Eq, before, u32::MAX.into(), at);
    ir.atomic(Atomic::Add, log, dropped_high, one);
    ir.end();
    ir.end();
}

/// Makes `words` the details of the fault at `site`, unless another item has claimed them.
pub(super) fn leave_details(
    ir: &mut Builder,
    record: Memory,
    site: u32,
    words: &[Value],
    at: Location,
) {
    let claim = ir.constant(Type::U64, CLAIM as u64);
    let [free, ours] = [0, site + 1].map(|n| ir.constant(Type::U32, n.into()));
    // The record may lie across a bus, where a read is much cheaper than an atomic.
    let seen = ir.atomic_load(Type::U32, record, claim);
    begin_if(ir, Compare::Eq, seen, 0, at);
    let before = ir.compare_exchange(record, claim, free, ours);
    begin_if(ir, Compare::Eq, before, 0, at);
    for (offset, &word) in (DETAILS as u64..).step_by(8).zip(words) {
        let offset = ir.constant(Type::U64, offset);
        ir.store(record, offset, word);
    }
    ir.end();
    ir.end();
}

fn with(ir: &mut Builder, op: Binary, value: Value, constant: u64) -> Value {
    let constant = ir.constant(ir.type_of(value), constant);
    ir.binary(op, value, constant)
}

fn begin_if(ir: &mut Builder, op: Compare, value: Value, constant: u64, at: Location) {
    let constant = ir.constant(ir.type_of(value), constant);
    let holds = ir.compare(op, value, constant);
    ir.begin_if(holds, at);
}
