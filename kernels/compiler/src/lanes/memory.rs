//! Loads, stores and atomics, and the statements by which lanes hand on values through memory.

use super::emit::{Scope, class};
use super::shape::Shape;
use super::{Access, Input, Lowering, MAX_LANES, Op, Reg};
use crate::interface::padded;
use crate::ir::{Address, Space};
use crate::{Binary, Compare, Param, Type, Value};

/// Where each lane of a gang goes: `offset * access.scale + access.displacement` bytes past `base`.
#[derive(Clone, Copy)]
struct Place {
    base: Reg,
    /// An `I32` or a `U64`.
    offset: Shape,
    access: Access,
}

impl Lowering<'_> {
    /// Sets aside `bytes` for each lane in the gang's memory, and gives where they start.
    fn reserve(&mut self, bytes: u64) -> u64 {
        let start = self.private_bytes;
        self.private_bytes += (padded(bytes) * u64::from(self.emit.lanes())).next_multiple_of(64);
        start
    }

    fn pointer(&mut self, input: Input, start: u64) -> Reg {
        let base = self.emit.input(input);
        self.emit.binary_with(Binary::Add, Type::U64, base, start)
    }

    /// `lane * step`, as an `I32`.
    fn stepping(&mut self, step: u64) -> Shape {
        let step = if self.emit.lanes() > 1 { step } else { 0 };
        let [first, step] = [0, step].map(|bits| self.emit.constant(Type::I32, bits));
        self.emit.linear(first, step)
    }

    /// The place of the scalar of `size` bytes that is `nth` from `address`.
    fn place(&mut self, address: Address, size: u32, nth: usize) -> Place {
        let (memory, mut offset) = (address.memory, self.value(address.offset));
        let (space, start) = (self.kernel.space(memory), self.host.starts[memory.0]);
        let mut access = Access {
            size,
            scale: address.scale,
            displacement: address.displacement + nth as i32 * size as i32,
            is_racy: matches!(space, Space::Buffer { writable: true, .. }),
        };
        let base = match space {
            Space::Buffer { index, .. } => self.param(Param::Pointer(index)),
            Space::Table(_) => self.pointer(Input::Tables, start),
            Space::Shared { .. } => self.pointer(Input::Shared, start),
            Space::Local { bytes } => {
                let start = self.arrays[memory.0].unwrap_or_else(|| self.reserve(bytes));
                self.arrays[memory.0] = Some(start);
                // Where it can, a cell lies beside the same cell of the other lanes.
                let (stretch, apart) = match self.host.cells[memory.0] {
                    Some(size) => (self.emit.lanes(), size.into()),
                    None => (1, padded(bytes)),
                };
                let (own, e) = (self.stepping(apart), &mut self.emit);
                let factor = Shape::Uniform(e.constant(Type::I32, stretch.into()));
                offset = e.conversion(self.kernel.ty(address.offset), Type::I32, offset);
                offset = e.arithmetic(Binary::Mul, Type::I32, offset, factor);
                offset = e.arithmetic(Binary::Add, Type::I32, offset, own);
                access.displacement *= stretch as i32;
                self.pointer(Input::Private, start)
            }
        };
        Place {
            base,
            offset,
            access,
        }
    }

    /// The place of each lane's own scalar, `step` bytes apart from `start` on in the gang's memory.
    fn private(&mut self, start: u64, step: u64, size: u32) -> Place {
        Place {
            base: self.pointer(Input::Private, start),
            offset: self.stepping(step),
            access: Access {
                size,
                scale: 1,
                displacement: 0,
                is_racy: false,
            },
        }
    }

    /// The pointer to the first lane's place and the bytes between lanes, unless they are irregular.
    fn strided(&mut self, place: Place) -> Option<[Reg; 2]> {
        let e = &mut self.emit;
        let (first, step) = e.line(place.offset)?;
        let [first, step] = [first, step].map(|count| {
            let count = e.convert(e.class_of(count).ty.signed(), Type::U64, count);
            e.binary_with(Binary::Mul, Type::U64, count, place.access.scale.into())
        });
        Some([e.binary(Binary::Add, Type::U64, place.base, first), step])
    }

    /// The pointer, the vector of offsets and the access that reach `place`.
    fn indexed(&mut self, place: Place) -> ([Reg; 2], Access) {
        let (
            e,
            Place {
                base, mut access, ..
            },
        ) = (&mut self.emit, place);
        let (offsets, scale) = (e.vector(place.offset), access.scale as i32);
        // What stays of the displacement lies within the memory's first element.
        let elements = i64::from(access.displacement.div_euclid(scale));
        access.displacement = access.displacement.rem_euclid(scale);
        let offsets = e.binary_with(
            Binary::Add,
            e.class_of(offsets).ty,
            offsets,
            elements as u64,
        );
        ([base, offsets], access)
    }

    /// A vector load or store of the active lanes, by the fastest way that their places allow.
    fn transfer(
        &mut self,
        place: Place,
        op: fn(Access) -> Op,
        to: Option<Reg>,
        value: Option<Reg>,
    ) {
        let (active, is_rare) = (self.control.active, self.emit.is_rare());
        let push = |this: &mut Self, (address, access): ([Reg; 2], Access), mask| {
            let args = Vec::from_iter(address.into_iter().chain([mask]).chain(value));
            this.emit.push(op(access), to, &args);
        };
        let Some(strided) = self.strided(place).filter(|_| !is_rare) else {
            let indexed = self.indexed(place);
            return push(self, indexed, active);
        };
        let (e, size) = (&mut self.emit, u64::from(place.access.size));
        let is_row = size >= 4 && e.bits(strided[1]) == Some(size);
        let (gang, end) = (
            e.constant(Type::U32, u64::MAX >> (64 - e.lanes())),
            e.label(),
        );
        let all = e.constant(Type::U32, u64::MAX);
        let whole = e.rarely_unless(Compare::Eq, [active, gang]);
        let partial = if is_row {
            (strided, place.access)
        } else {
            self.indexed(place)
        };
        push(self, partial, active);
        self.emit.effect(Op::Jump(end), &[]);
        self.emit.close_at(whole);
        self.emit.open(Scope::Plain);
        push(self, (strided, place.access), all);
        self.emit.close_at(end);
    }

    fn load(&mut self, ty: Type, place: Place) -> Shape {
        let is_uniform = matches!(place.offset, Shape::Uniform(_));
        let to = self.emit.result(class(ty, !is_uniform));
        match self.strided(place).filter(|_| is_uniform) {
            Some([pointer, spread]) => {
                let all = self.emit.constant(Type::U32, u64::MAX);
                self.emit
                    .push(Op::Load(place.access), Some(to), &[pointer, spread, all]);
            }
            None => self.transfer(place, Op::Load, Some(to), None),
        }
        let to = if ty.is_signed() {
            self.emit.wrap(ty, to)
        } else {
            to
        };
        if is_uniform {
            Shape::Uniform(to)
        } else {
            Shape::Varying(to)
        }
    }

    fn store(&mut self, place: Place, value: Shape) {
        if let (Shape::Uniform(_), Shape::Uniform(value)) = (place.offset, value)
            && let Some([pointer, spread]) = self.strided(place)
        {
            let all = self.emit.constant(Type::U32, u64::MAX);
            return self
                .emit
                .effect(Op::Store(place.access), &[pointer, spread, all, value]);
        }
        let value = self.emit.vector(value);
        self.transfer(place, Op::Store, None, Some(value));
    }

    pub(super) fn load_all(&mut self, results: &[Value], from: Address) {
        for (nth, &result) in results.iter().enumerate() {
            let ty = self.kernel.ty(result);
            let place = self.place(from, ty.size(), nth);
            self.values[result.0] = Some(self.load(ty, place));
        }
    }

    pub(super) fn store_all(&mut self, values: &[Value], to: Address) {
        for (nth, &value) in values.iter().enumerate() {
            let (place, value) = (
                self.place(to, self.kernel.ty(value).size(), nth),
                self.value(value),
            );
            self.store(place, value);
        }
    }

    /// An atomic operation.
    pub(super) fn update(
        &mut self,
        result: Value,
        at: Address,
        operands: &[Value],
        op: impl Fn(Access) -> Op,
    ) {
        let ty = self.kernel.ty(result);
        let place = self.place(at, ty.size(), 0);
        let is_uniform = matches!(place.offset, Shape::Uniform(_));
        let (address, access) = match self.strided(place).filter(|_| is_uniform) {
            Some(strided) => (strided, place.access),
            None => self.indexed(place),
        };
        let mut args = Vec::from_iter(address.into_iter().chain([self.control.active]));
        for &operand in operands {
            let operand = self.value(operand);
            args.push(self.emit.vector(operand));
        }
        let varies = self.emit.lanes() > 1;
        let to = self.emit.result(class(ty, varies));
        self.emit.push(op(access), Some(to), &args);
        self.values[result.0] = Some(if varies {
            Shape::Varying(to)
        } else {
            Shape::Uniform(to)
        });
    }

    /// `value`, as a number if it is a `Bool`.
    fn storable(&mut self, value: Value) -> (Type, Shape) {
        let (ty, value) = (self.kernel.ty(value), self.value(value));
        let stored = if ty == Type::Bool { Type::U32 } else { ty };
        (stored, self.emit.conversion(ty, stored, value))
    }

    /// Defines `result` from what [`storable`](Self::storable) made of a value of its type.
    fn define_from_stored(&mut self, result: Value, mut stored: Shape) {
        if self.kernel.ty(result) == Type::Bool {
            let zero = Shape::Uniform(self.emit.constant(Type::U32, 0));
            stored = self.emit.comparison(Compare::Ne, Type::U32, stored, zero);
        }
        self.values[result.0] = Some(stored);
    }

    /// Stores all lanes of `vector` in a row, and gives the place of the first. Its scale is a lane's size.
    fn offer(&mut self, vector: Reg) -> Place {
        let size = self.emit.class_of(vector).ty.size();
        let start = self.exchange.unwrap_or_else(|| self.reserve(8));
        self.exchange = Some(start);
        let (mut place, e) = (self.private(start, 0, size), &mut self.emit);
        let (spread, all) = (
            e.constant(Type::U64, size.into()),
            e.constant(Type::U32, u64::MAX),
        );
        e.effect(Op::Store(place.access), &[place.base, spread, all, vector]);
        place.access.scale = size;
        place
    }

    pub(super) fn shuffle(&mut self, result: Value, value: Value, lane: Value) {
        let ((ty, value), lane) = (self.storable(value), self.value(lane));
        let vector = self.emit.vector(value);
        let last = u64::from(MAX_LANES - 1);
        let offset = self.emit.lanewise(&[lane], |e, r| {
            e.binary_with(Binary::And, Type::U32, r[0], last)
        });
        let place = Place {
            offset,
            ..self.offer(vector)
        };
        let found = self.load(class(ty, false).ty, place);
        self.define_from_stored(result, found);
    }

    pub(super) fn reduce(&mut self, result: Value, op: Binary, value: Value) {
        let ((ty, value), e) = (self.storable(value), &mut self.emit);
        // A lane that does not exist offers what changes nothing.
        let [negative_zero, one, nan] = match ty {
            Type::F16 => [0x8000, 0x3c00, 0x7e00],
            Type::F32 => [-0.0, 1.0, f32::NAN].map(|x| x.to_bits().into()),
            _ => [-0.0, 1.0, f64::NAN].map(f64::to_bits),
        };
        let neutral = match (op, ty.is_float()) {
            (Binary::Add, true) => negative_zero,
            (Binary::Mul, true) => one,
            (_, true) => nan,
            (Binary::Mul, _) => 1,
            (Binary::Min, _) => ty.greatest() as u64,
            (Binary::Max, _) => ty.least() as u64,
            (Binary::And, _) => u64::MAX,
            _ => 0,
        };
        let (vector, neutral) = (e.vector(value), e.literal(ty, neutral));
        let vector = e.select(self.control.active, vector, neutral);
        let first = self.offer(vector);
        let combined = self.combine(op, ty, first, 0, 1);
        self.define_from_stored(result, Shape::Uniform(combined));
    }

    /// Combines every `distance`th offer from that of `lane` on, in the order that the IR fixes.
    fn combine(&mut self, op: Binary, ty: Type, mut first: Place, lane: u32, distance: u32) -> Reg {
        if distance == MAX_LANES {
            first.access.displacement = (lane * first.access.size) as i32;
            let offer = self.load(class(ty, false).ty, first);
            return self.emit.whole(offer);
        }
        let [a, b] =
            [lane, lane + distance].map(|lane| self.combine(op, ty, first, lane, 2 * distance));
        self.emit.operate(op, ty, a, b)
    }

    pub(super) fn observe(&mut self, id: u32, values: &[Value]) {
        let (count, bytes) = (values.len() as u32, 8 * values.len() as u64);
        let start = self.reserve(bytes);
        let mut place = self.private(start, bytes, 8);
        for &value in values {
            let (ty, value) = self.storable(value);
            let bits = self.emit.lanewise(&[value], |e, r| {
                let bits = e.reinterpret(ty.unsigned(), r[0]);
                e.cast(ty.unsigned(), Type::U64, bits)
            });
            self.store(place, bits);
            place.access.displacement += 8;
        }
        self.emit.effect(
            Op::Observe { id, count },
            &[place.base, self.control.active],
        );
    }
}
