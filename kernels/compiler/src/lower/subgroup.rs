//! Lowers subgroup operations: to the instructions of a warp for PTX and of a wave for HSA, and to shared
//! memory and barriers for OpenCL's drivers.

use super::{GENERATED, rebuild};
use crate::check::Uniformity;
use crate::ir::{Reduction, Stmt};
use crate::visit::each;
use crate::{
    Architecture, Atomic, Binary, Builder, Compare, Kernel, Location, MAX_GROUP_SIZE, Memory,
    Order, Range, SUBGROUP_SIZE, Shuffle, Type, Value,
};

/// The distances over which a reduction combines lanes, in order.
const DISTANCES: [u64; 5] = [16, 8, 4, 2, 1];

/// The first architecture that reduces integers in one instruction.
const REDUX: Architecture = Architecture {
    sm: 80,
    is_specific: false,
};

/// Has each shuffle name a lane that exists, as the `cpu` device needs.
pub(crate) fn name_lanes(kernel: &mut Kernel) {
    rebuild(
        kernel,
        |_| (),
        |b, (), mut stmt| {
            if let Stmt::Shuffle { kind, n, .. } = &mut stmt {
                let lanes = b.lanes();
                (*kind, *n) = (Shuffle::Index, b.source_lane(*kind, *n, lanes));
            }
            Some(stmt)
        },
    );
}

/// Leaves what `sm` has instructions for: shuffles of `U32`s with an operand below 32, ballots, `And`
/// and `Or` of `Bool`s, and from [`REDUX`] on, all reductions of 32-bit integers but the product.
pub(crate) fn to_shuffles(kernel: &mut Kernel, sm: u32) {
    let must_agree = kernel.synchronizes && Uniformity::of(kernel).has_steering();
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let new = match stmt {
                Stmt::Shuffle {
                    kind, value, n, at, ..
                } => {
                    let to_itself = match kind {
                        Shuffle::Index => b.lanes().0,
                        _ => b.constant(Type::U32, 0),
                    };
                    let to_itself = b.cast(to_itself, Type::U32);
                    let fits = b.compare_with(Compare::Lt, n, SUBGROUP_SIZE.into());
                    let n = b.select(fits, n, to_itself);
                    shuffle(b, kind, value, n, at)
                }
                Stmt::Reduce {
                    op: Reduction::Fold(op),
                    value,
                    at,
                    ..
                } => match (b.type_of(value), op) {
                    (Type::Bool, Binary::And | Binary::Or) => return Some(stmt),
                    (ty, _)
                        if ty.is_integer()
                            && ty.size() <= 4
                            && op != Binary::Mul
                            && sm >= REDUX.sm =>
                    {
                        b.needs(REDUX);
                        let word =
                            b.cast(value, if ty.is_signed() { Type::I32 } else { Type::U32 });
                        let word = b.reduce(Reduction::Fold(op), word, at);
                        b.cast(word, ty)
                    }
                    // Lanes may get NaNs with different bits, or fuse different products with the sum.
                    (ty, _) => fold(b, op, value, must_agree && ty.is_float(), at),
                },
                _ => return Some(stmt),
            };
            b.redefine(stmt.results()[0], new);
            None
        },
    );
}

/// Leaves ballots, and shuffles of `U32`s from a lane that is named or whose number differs in some bits.
pub(crate) fn to_waves(kernel: &mut Kernel) {
    let must_agree = Uniformity::of(kernel).has_steering();
    rebuild(
        kernel,
        |_| (),
        |b, (), stmt| {
            let new = match stmt {
                Stmt::Shuffle {
                    kind, value, n, at, ..
                } => {
                    let is_inside = b.kernel.fewest_lanes() == SUBGROUP_SIZE
                        && b.kernel
                            .constant(n)
                            .is_some_and(|n| n < SUBGROUP_SIZE.into());
                    if kind == Shuffle::Xor && is_inside {
                        shuffle(b, kind, value, n, at)
                    } else {
                        let lanes = b.lanes();
                        let source = b.source_lane(kind, n, lanes);
                        shuffle(b, Shuffle::Index, value, source, at)
                    }
                }
                Stmt::Reduce {
                    op: Reduction::Fold(op),
                    value,
                    at,
                    ..
                } => match (b.type_of(value), op) {
                    (Type::Bool, Binary::Or) => {
                        let some = b.ballot(value, at);
                        b.compare_with(Compare::Ne, some, 0)
                    }
                    (Type::Bool, Binary::And) => {
                        let fails = b.unary(crate::Unary::Not, value);
                        let some = b.ballot(fails, at);
                        b.compare_with(Compare::Eq, some, 0)
                    }
                    (ty, _) => fold(b, op, value, must_agree && ty.is_float(), at),
                },
                _ => return Some(stmt),
            };
            b.redefine(stmt.results()[0], new);
            None
        },
    );
}

fn shuffle(b: &mut Builder, kind: Shuffle, value: Value, n: Value, at: Location) -> Value {
    let mut words = split(b, value);
    for word in &mut words {
        *word = b.push_shuffle(kind, *word, n, at);
    }
    join(b, &words, b.type_of(value))
}

/// A reduction by shuffles. In a full subgroup every lane combines the same pairs, so unless it
/// `broadcasts`, each keeps its own result.
pub(super) fn fold(
    b: &mut Builder,
    op: Binary,
    value: Value,
    broadcasts: bool,
    at: Location,
) -> Value {
    let tree = |b: &mut Builder, is_full: bool| {
        let ((own, lanes), mut value) = (b.lanes(), value);
        for distance in DISTANCES {
            let n = b.constant(Type::U32, distance);
            let other = shuffle(b, Shuffle::Xor, value, n, at);
            let combined = b.binary(op, value, other);
            value = if is_full {
                combined
            } else {
                let lane = b.binary_with(Binary::Xor, own, distance);
                let exists = b.compare(Compare::Lt, lane, lanes);
                b.select(exists, combined, value)
            };
        }
        if is_full && !broadcasts {
            return value;
        }
        let first = b.constant(Type::U32, 0);
        shuffle(b, Shuffle::Index, value, first, at)
    };
    if b.kernel.group_size.is_some() {
        return tree(b, b.kernel.fewest_lanes() == SUBGROUP_SIZE);
    }
    let (count, result) = (b.local_count(), b.variable(b.type_of(value)));
    let spare = b.binary_with(Binary::Rem, count, SUBGROUP_SIZE.into());
    let condition = b.compare_with(Compare::Eq, spare, 0);
    let [then, otherwise] = [true, false].map(|is_full| {
        b.nested(|b| {
            let value = tree(b, is_full);
            b.set(result, value);
        })
    });
    b.body.push(Stmt::If {
        condition,
        then,
        otherwise,
        at,
    });
    b.get(result)
}

/// Leaves no subgroup operation. The [whole group](super::masks) must reach each.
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
        let new = match stmt {
            Stmt::Shuffle {
                kind, value, n, at, ..
            } => {
                let source = b.source_lane(kind, n, (exchange.own, exchange.lanes));
                let source = b.cast(source, Type::U64);
                exchange.pass(b, value, at, |_| source)
            }
            Stmt::Reduce { op, value, at, .. } => match op {
                Reduction::Fold(op) => exchange.fold(b, op, value, at),
                Reduction::Ballot => {
                    let bit = b.cast(value, Type::U32);
                    let bit = b.binary(Binary::Shl, bit, exchange.own);
                    exchange.fold(b, Binary::Or, bit, at)
                }
                Reduction::AnyInGroup => exchange.any_in_group(b, value, at),
            },
            _ => return Some(stmt),
        };
        b.redefine(stmt.results()[0], new);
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
    /// Offers `value` to the other lanes, and takes that of the lane which `source` then gives.
    fn pass(
        &self,
        b: &mut Builder,
        value: Value,
        at: Location,
        source: impl FnOnce(&mut Builder) -> Value,
    ) -> Value {
        self.put(b, self.own, value);
        b.barrier(at);
        let source = source(b);
        let value = self.take(b, source, b.type_of(value));
        b.barrier(at);
        value
    }

    fn fold(&self, b: &mut Builder, op: Binary, value: Value, at: Location) -> Value {
        self.pass(b, value, at, |b| {
            let leads = b.compare_with(Compare::Eq, self.own, 0);
            b.when(leads, |b| self.combine(b, op, b.type_of(value)));
            b.barrier(at);
            b.constant(Type::U64, 0)
        })
    }

    /// All items vote in the group's first slot.
    fn any_in_group(&self, b: &mut Builder, holds: Value, at: Location) -> Value {
        let (start, vote) = (b.constant(Type::U64, 0), b.cast(holds, Type::U32));
        self.put(b, self.own, vote);
        b.barrier(at);
        b.when(holds, |b| {
            _ = b.atomic(Atomic::Or, self.memory, start, vote)
        });
        b.barrier(at);
        let votes = b.load(Type::U32, self.memory, start);
        b.barrier(at);
        b.compare_with(Compare::Ne, votes, 0)
    }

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
