//! Memory, and what the items of a group do together.
//!
//! An offset is a `U64` count of bytes, a multiple of the accessed type's size. No access is
//! checked by itself: put [`Builder::check_index`] before it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Builder;
use crate::ir::{Address, Op, Region, Space, Stmt};
use crate::{Atomic, Binary, Builtin, Compare, Error, Fence, Location, Memory, Param, Type, Value};

/// More than any device gives to one shared or local array.
const MAX_ARRAY: u64 = 1 << 24;

/// What a shared array holds when its group starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Zeros.
    Zero,
    /// Whatever was there.
    Any,
}

impl Builder {
    /// Declares the next buffer argument by its element's size and alignment, and gives its length.
    ///
    /// A writable buffer overlaps no other.
    pub fn buffer_param(&mut self, element: u64, align: u64, writable: bool) -> (Memory, Value) {
        let index = self.buffers;
        self.buffers += 1;
        let memory = self.region(
            Space::Buffer {
                index,
                element,
                writable,
            },
            align,
        );
        (
            memory,
            self.kernel
                .new_value(Type::U64, Op::Param(Param::Length(index))),
        )
    }

    /// Declares an array that the items of a group share. It starts as zero.
    pub fn shared(&mut self, bytes: u64) -> Memory {
        self.region(Space::Shared { bytes }, 16)
    }

    /// Declares a shared array that starts at a multiple of `align`, which is a power of two from 16 on.
    pub fn shared_with(&mut self, bytes: u64, align: u64, contents: Contents) -> Memory {
        let memory = self.region(Space::Shared { bytes }, align);
        self.kernel.memories[memory.0].is_unzeroed = contents == Contents::Any;
        memory
    }

    /// Lets each launch give the size of this shared array, up to that with which it was declared.
    /// The result is that size in bytes, as a `U64`. A kernel has one such array at most.
    pub fn size_at_launch(&mut self, memory: Memory) -> Value {
        let other = self.kernel.sized_at_launch.replace(memory);
        self.require(
            other.is_none_or(|other| other == memory),
            "a launch sizes only one array",
        );
        self.launch_bytes()
    }

    pub(crate) fn launch_bytes(&mut self) -> Value {
        let bytes = self
            .kernel
            .new_value(Type::U32, Op::Param(Param::SharedBytes));
        let bytes = self.binary_with(Binary::Min, bytes, MAX_ARRAY);
        self.cast(bytes, Type::U64)
    }

    /// Declares an array of the item's own. Store to each part before loading it.
    pub fn local(&mut self, bytes: u64) -> Memory {
        self.region(Space::Local { bytes }, 16)
    }

    /// Declares a read-only array of these bytes. Equal tables are kept once.
    pub fn table(&mut self, bytes: &[u8]) -> Memory {
        let hash = FxBuildHasher.hash_one(bytes);
        if let Some(&known) = self.tables.get(&hash)
            && matches!(self.kernel.space(known), Space::Table(n) if self.kernel.tables[n] == bytes)
        {
            return known;
        }
        let memory = self.region(Space::Table(self.kernel.tables.len()), 16);
        self.kernel.tables.push(bytes.to_vec());
        self.tables.insert(hash, memory);
        memory
    }

    fn region(&mut self, space: Space, align: u64) -> Memory {
        if let Space::Shared { bytes } | Space::Local { bytes } = space
            && bytes > MAX_ARRAY
        {
            self.fail(Error::Unsupported(format!(
                "an array of {bytes} bytes is too large for a kernel: pass a buffer"
            )));
        }
        self.kernel.memories.push(Region {
            space,
            align,
            is_unzeroed: false,
        });
        Memory(self.kernel.memories.len() - 1)
    }

    /// Reads a scalar.
    pub fn load(&mut self, ty: Type, memory: Memory, offset: Value) -> Value {
        if ty == Type::Bool {
            let byte = self.load(Type::U8, memory, offset);
            return self.compare_with(Compare::Ne, byte, 0);
        }
        self.read(ty, 1, memory, offset, false)[0]
    }

    /// Reads `lanes` adjacent scalars, as one access of up to 128 bits where they are aligned.
    pub fn load_vector(
        &mut self,
        ty: Type,
        lanes: usize,
        memory: Memory,
        offset: Value,
    ) -> Vec<Value> {
        self.read(ty, lanes, memory, offset, false)
    }

    /// Reads a scalar that other items change with atomics.
    pub fn atomic_load(&mut self, ty: Type, memory: Memory, offset: Value) -> Value {
        self.require(ty.size() >= 4, format_args!("{ty:?} has no atomic load"));
        self.read(ty, 1, memory, offset, true)[0]
    }

    fn read(
        &mut self,
        ty: Type,
        lanes: usize,
        memory: Memory,
        offset: Value,
        volatile: bool,
    ) -> Vec<Value> {
        self.require_vector(ty, lanes);
        let from = self.address(memory, offset, false);
        let results: Vec<_> = (0..lanes).map(|_| self.result(ty)).collect();
        self.body.push(Stmt::Load {
            results: results.clone(),
            from,
            volatile,
        });
        results
    }

    /// Writes a scalar.
    pub fn store(&mut self, memory: Memory, offset: Value, mut value: Value) {
        if self.type_of(value) == Type::Bool {
            value = self.cast(value, Type::U8);
        }
        self.write(memory, offset, &[value], false);
    }

    /// Writes adjacent scalars of one type, as one access of up to 128 bits where they are aligned.
    pub fn store_vector(&mut self, memory: Memory, offset: Value, values: &[Value]) {
        self.write(memory, offset, values, false);
    }

    /// Writes a scalar that other items read with atomics.
    pub fn atomic_store(&mut self, memory: Memory, offset: Value, value: Value) {
        self.write(memory, offset, &[value], true);
    }

    fn write(&mut self, memory: Memory, offset: Value, values: &[Value], volatile: bool) {
        let ty = values
            .first()
            .map_or(Type::Bool, |&first| self.type_of(first));
        self.require_vector(ty, values.len());
        values.iter().for_each(|&value| self.expect(value, ty));
        let to = self.address(memory, offset, true);
        self.body.push(Stmt::Store {
            values: values.to_vec(),
            to,
            volatile,
        });
    }

    fn require_vector(&mut self, ty: Type, lanes: usize) {
        let fits = ty != Type::Bool && lanes.is_power_of_two() && lanes <= 16 / ty.size() as usize;
        self.require(fits, format_args!("no access moves {lanes} of {ty:?}"));
    }

    /// Changes a scalar atomically, and gives what it was.
    ///
    /// `Min` and `Max` order floats as `total_cmp` does, but a `value` that is NaN changes nothing.
    pub fn atomic(&mut self, op: Atomic, memory: Memory, offset: Value, value: Value) -> Value {
        let ty = self.type_of(value);
        if op == Atomic::Sub {
            let negated = self.unary(crate::Unary::Neg, value);
            return self.atomic(Atomic::Add, memory, offset, negated);
        }
        if ty.is_float() && matches!(op, Atomic::Min | Atomic::Max) {
            return self.as_integers(op, value, |b, op, bits| b.atomic(op, memory, offset, bits));
        }
        let applies =
            ty.size() >= 4 && (ty.is_integer() || matches!(op, Atomic::Add | Atomic::Swap));
        self.require(applies, format_args!("{ty:?} has no atomic {op:?}"));
        let (result, at) = (self.result(ty), self.address(memory, offset, true));
        self.body.push(Stmt::Atomic {
            result,
            op,
            at,
            value,
        });
        result
    }

    /// What [`atomic`](Self::atomic) makes of a scalar that was `old`.
    pub fn updated(&mut self, op: Atomic, old: Value, value: Value) -> Value {
        let op = match op {
            Atomic::Min | Atomic::Max if self.type_of(value).is_float() => {
                return self.as_integers(op, value, |b, op, bits| {
                    let old = b.bitcast(old, b.type_of(bits));
                    b.updated(op, old, bits)
                });
            }
            Atomic::Add => Binary::Add,
            Atomic::Sub => Binary::Sub,
            Atomic::Min => Binary::Min,
            Atomic::Max => Binary::Max,
            Atomic::And => Binary::And,
            Atomic::Or => Binary::Or,
            Atomic::Xor => Binary::Xor,
            Atomic::Swap => return value,
        };
        self.binary(op, old, value)
    }

    /// Has `apply` do `Min` or `Max` on the bits of the float `value`, and gives its result as a float.
    ///
    /// Against a positive float, all others compare as signed integers do. Against a negative one they
    /// compare as unsigned integers do, but the other way round.
    fn as_integers(
        &mut self,
        op: Atomic,
        value: Value,
        apply: impl Fn(&mut Self, Atomic, Value) -> Value,
    ) -> Value {
        let (ty, at) = (self.type_of(value), crate::lower::GENERATED);
        let (opposite, neutral) = match op {
            Atomic::Min => (Atomic::Max, ty.mask() >> 1),
            _ => (Atomic::Min, ty.mask()),
        };
        let (bits, neutral) = (
            self.bitcast(value, ty.signed()),
            self.constant(ty.signed(), neutral),
        );
        let is_number = self.compare(Compare::Eq, value, value);
        let bits = self.select(is_number, bits, neutral);
        let (is_negative, result) = (self.compare_with(Compare::Lt, bits, 0), self.variable(ty));
        let [then, otherwise] =
            [(opposite, ty.unsigned()), (op, ty.signed())].map(|(op, integer)| {
                self.nested(|b| {
                    let bits = b.cast(bits, integer);
                    let found = apply(b, op, bits);
                    let found = b.bitcast(found, ty);
                    b.set(result, found);
                })
            });
        self.body.push(Stmt::If {
            condition: is_negative,
            then,
            otherwise,
            at,
        });
        self.get(result)
    }

    /// Keeps the item's accesses on their side of this place. No other item need reach it.
    pub fn fence(&mut self, fence: Fence) {
        self.body.push(Stmt::Fence(fence));
    }

    /// Writes the 32- or 64-bit integer `value` if `expected` is there, and gives what was there.
    pub fn compare_exchange(
        &mut self,
        memory: Memory,
        offset: Value,
        expected: Value,
        value: Value,
    ) -> Value {
        let ty = self.type_of(value);
        self.expect(expected, ty);
        self.require(
            ty.is_integer() && ty.size() >= 4,
            format_args!("{ty:?} has no compare_exchange"),
        );
        let (result, at) = (self.result(ty), self.address(memory, offset, true));
        self.body.push(Stmt::CompareExchange {
            result,
            at,
            expected,
            value,
        });
        result
    }

    pub(crate) fn address(&mut self, memory: Memory, offset: Value, writes: bool) -> Address {
        self.expect(offset, Type::U64);
        let read_only = self.kernel.space(memory).is_read_only();
        self.require(!(writes && read_only), "a read-only buffer is written");
        Address {
            memory,
            offset,
            scale: 1,
            displacement: 0,
            align: 1,
            line: self.kernel.lines.current,
        }
    }

    /// Waits for all items of the group, whose writes to any memory can then be read.
    pub fn barrier(&mut self, at: Location) {
        self.kernel.synchronizes = true;
        self.body.push(Stmt::Barrier(at));
    }

    /// The item's number in its group, x fastest, as a `U64`. Divided by
    /// [`SUBGROUP_SIZE`](crate::SUBGROUP_SIZE) it gives the subgroup, and leaves the lane.
    pub fn local_index(&mut self) -> Value {
        let mut index = self.constant(Type::U64, 0);
        for axis in (0..3).rev() {
            let size = self.pure(Type::U64, Op::Builtin(Builtin::LocalSize, axis));
            let id = self.pure(Type::U64, Op::Builtin(Builtin::LocalId, axis));
            let scaled = self.binary(Binary::Mul, index, size);
            index = self.binary(Binary::Add, scaled, id);
        }
        self.binary_with(Binary::And, index, u64::from(crate::MAX_GROUP_SIZE - 1))
    }

    /// The number of items in the group, as a `U64`.
    pub fn local_count(&mut self) -> Value {
        let [x, y, z] =
            [0, 1, 2].map(|axis| self.pure(Type::U64, Op::Builtin(Builtin::LocalSize, axis)));
        let plane = self.binary(Binary::Mul, x, y);
        let count = self.binary(Binary::Mul, plane, z);
        self.binary_with(Binary::Min, count, crate::MAX_GROUP_SIZE.into())
    }
}
