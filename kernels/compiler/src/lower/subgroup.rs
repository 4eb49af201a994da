//! Lowers subgroup operations: to shuffles of `U32`s for PTX, and always to shared memory and barriers
//! for OpenCL C, which HSA runs too.

use super::{GENERATED, rebuild};
use crate::ir::Stmt;
use crate::visit::each;
use crate::{
    Binary, Builder, Compare, Kernel, Location, MAX_GROUP_SIZE, Memory, Order, Range,
    SUBGROUP_SIZE, Type, Value,
};

/// The distances over which a reduction combines lanes, in order.
const DISTANCES: [u64; 5] = [16, 8, 4, 2, 1];

/// Leaves only shuffles of `U32`s.
pub(crate) fn to_shuffles(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let (result, value) = if let Stmt::Shuffle {
                result,
                value,
                lane,
                at,
            } = stmt
            {
                (result, shuffle(b, value, lane, at))
            } else if let Stmt::Reduce {
                result,
                op,
                value,
                at,
            } = stmt
            {
                (result, reduce(b, op, value, at))
            } else {
                return Some(stmt);
            };
            b.redefine(result, value);
            None
        },
    );
}

fn shuffle(b: &mut Builder, value: Value, lane: Value, at: Location) -> Value {
    let lane = b.cast(lane, Type::U32);
    let mut words = split(b, value);
    for word in &mut words {
        let result = b.result(Type::U32);
        b.body.push(Stmt::Shuffle {
            result,
            value: *word,
            lane,
            at,
        });
        *word = result;
    }
    join(b, &words, b.type_of(value))
}

pub(super) fn reduce(b: &mut Builder, op: Binary, mut value: Value, at: Location) -> Value {
    let (own, lanes) = b.lanes();
    for distance in DISTANCES {
        let lane = b.binary_with(Binary::Xor, own, distance);
        let other = shuffle(b, value, lane, at);
        let combined = b.binary(op, value, other);
        let exists = b.compare(Compare::Lt, lane, lanes);
        value = b.select(exists, combined, value);
    }
    // In a full subgroup every lane has combined the same pairs.
    if b.kernel.constant(lanes).is_some() {
        return value;
    }
    let first = b.constant(Type::U32, 0);
    shuffle(b, value, first, at)
}

/// Leaves no subgroup operation.
pub(crate) fn to_shared_memory(kernel: &mut Kernel) {
    let mut stride = 0;
    each(&kernel.body, &mut |stmt| {
        if let Stmt::Shuffle { value, .. } | Stmt::Reduce { value, .. } = *stmt {
            stride = stride.max(kernel.ty(value).size().max(4).into());
        }
    });
    if stride == 0 {
        return;
    }
    let prologue = |b: &mut Builder| {
        let items = b
            .kernel
            .group_size
            .map_or(MAX_GROUP_SIZE, |size| size.iter().product());
        let (index, (own, lanes)) = (b.local_index(), b.lanes());
        let first = b.binary(Binary::Sub, index, own);
        Exchange {
            memory: b.shared(u64::from(items) * stride),
            stride,
            first,
            own,
            lanes,
        }
    };
    rebuild(kernel, prologue, |b, exchange, stmt| {
        let (Stmt::Shuffle {
            result, value, at, ..
        }
        | Stmt::Reduce {
            result, value, at, ..
        }) = stmt
        else {
            return Some(stmt);
        };
        let ty = b.type_of(value);
        exchange.put(b, exchange.own, value);
        b.barrier(at);
        let mut source = b.constant(Type::U64, 0);
        if let Stmt::Reduce { op, .. } = stmt {
            let leads = b.compare_with(Compare::Eq, exchange.own, 0);
            b.when(leads, |b| exchange.combine(b, op, ty));
            b.barrier(at);
        } else if let Stmt::Shuffle { lane, .. } = stmt {
            source = b.cast(lane, Type::U64);
        }
        let value = exchange.take(b, source, ty);
        b.barrier(at);
        b.redefine(result, value);
        None
    });
}

/// A slot of shared memory for each item.
struct Exchange {
    memory: Memory,
    stride: u64,
    /// The slot of this subgroup's lane 0.
    first: Value,
    own: Value,
    lanes: Value,
}

impl Exchange {
    fn offset(&self, b: &mut Builder, lane: Value) -> Value {
        let slot = b.binary(Binary::Add, self.first, lane);
        b.binary_with(Binary::Mul, slot, self.stride)
    }

    fn put(&self, b: &mut Builder, lane: Value, value: Value) {
        let (offset, words) = (self.offset(b, lane), split(b, value));
        b.store_vector(self.memory, offset, &words);
    }

    fn take(&self, b: &mut Builder, lane: Value, ty: Type) -> Value {
        let offset = self.offset(b, lane);
        let words = b.load_vector(
            Type::U32,
            ty.size().div_ceil(4) as usize,
            self.memory,
            offset,
        );
        join(b, &words, ty)
    }

    /// Folds each lane, from the last, into the one that lacks its highest bit.
    fn combine(&self, b: &mut Builder, op: Binary, ty: Type) {
        let start = b.constant(Type::U64, 1);
        let end = b.binary_with(Binary::Min, self.lanes, SUBGROUP_SIZE.into());
        let range = Range {
            start,
            end,
            inclusive: false,
            step: None,
            order: Order::Down,
        };
        let (_, upper) = b.begin_for(range, GENERATED);
        let (zeros, top) = (
            b.unary(crate::Unary::LeadingZeros, upper),
            b.constant(Type::U64, 1 << 63),
        );
        let distance = b.binary(Binary::Shr, top, zeros);
        let lower = b.binary(Binary::Xor, upper, distance);
        let (x, y) = (self.take(b, lower, ty), self.take(b, upper, ty));
        let combined = b.binary(op, x, y);
        self.put(b, lower, combined);
        b.end();
    }
}

/// The bits of `value` in one `U32`, or in two with the low one first.
fn split(b: &mut Builder, value: Value) -> Vec<Value> {
    let ty = b.type_of(value);
    let bits = if ty.is_float() {
        b.bitcast(value, ty.unsigned())
    } else {
        value
    };
    let mut words = vec![b.cast(bits, Type::U32)];
    if ty.size() == 8 {
        let high = b.binary_with(Binary::Shr, bits, 32);
        words.push(b.cast(high, Type::U32));
    }
    words
}

fn join(b: &mut Builder, words: &[Value], ty: Type) -> Value {
    if ty == Type::Bool {
        return b.compare_with(Compare::Ne, words[0], 0);
    }
    let mut bits = b.cast(words[0], ty.unsigned());
    if let [_, high] = *words {
        let high = b.cast(high, Type::U64);
        let high = b.binary_with(Binary::Shl, high, 32);
        bits = b.binary(Binary::Or, bits, high);
    }
    b.bitcast(bits, ty)
}
