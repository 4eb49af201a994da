//! The statements by which lanes hand values to each other, or to the observer.

use super::shape::Shape;
use super::{Lowering, MAX_LANES, Op, Reg};
use crate::ir::Reduction;
use crate::{Binary, Compare, Type, Value};

impl Binary {
    /// The bits that change nothing when they are combined with a `ty`.
    pub(super) fn neutral(self, ty: Type) -> u64 {
        let [negative_zero, one, nan] = match ty {
            Type::F16 => [0x8000, 0x3c00, 0x7e00],
            Type::F32 => [-0.0, 1.0, f32::NAN].map(|x| x.to_bits().into()),
            _ => [-0.0, 1.0, f64::NAN].map(f64::to_bits),
        };
        match (self, ty.is_float()) {
            (Self::Add, true) => negative_zero,
            (Self::Mul, true) => one,
            (_, true) => nan,
            (Self::Mul, _) => 1,
            (Self::Min, _) => ty.greatest() as u64,
            (Self::Max, _) => ty.least() as u64,
            (Self::And, _) => u64::MAX,
            _ => 0,
        }
    }
}

impl Lowering<'_> {
    /// `value`, as a number if it is a `Bool`.
    fn number(&mut self, value: Value) -> (Type, Shape) {
        let (ty, value) = (self.kernel.ty(value), self.value(value));
        let number = if ty == Type::Bool { Type::U32 } else { ty };
        (number, self.emit.conversion(ty, number, value))
    }

    /// Defines `result` from what [`number`](Self::number) made of a value of its type.
    fn define_from_number(&mut self, result: Value, mut number: Shape) {
        if self.kernel.ty(result) == Type::Bool {
            let zero = Shape::Uniform(self.emit.constant(Type::U32, 0));
            number = self.emit.comparison(Compare::Ne, Type::U32, number, zero);
        }
        self.values[result.0] = Some(number);
    }

    /// `lane` [exists](crate::lower::subgroup::name_lanes).
    pub(super) fn shuffle(&mut self, result: Value, value: Value, lane: Value) {
        let ((ty, value), lane) = (self.number(value), self.value(lane));
        let (e, last) = (&mut self.emit, u64::from(MAX_LANES - 1));
        let (vector, lanes) = (e.vector(value), e.vector(lane));
        let lanes = e.binary_with(Binary::And, Type::U32, lanes, last);
        let found = e.alike(Op::Permute, ty, &[vector, lanes]);
        let found = match lane {
            Shape::Uniform(_) => Shape::Uniform(e.first_lane(found)),
            _ => Shape::Varying(found),
        };
        self.define_from_number(result, found);
    }

    pub(super) fn reduce(&mut self, result: Value, op: Reduction, value: Value) {
        let number = match (op, self.kernel.ty(value)) {
            (Reduction::Ballot, _) | (Reduction::Fold(Binary::Or), Type::Bool) => {
                let holds = self.value(value);
                let holds = self.emit.whole(holds);
                self.split(holds)[0]
            }
            (Reduction::Fold(op), _) => {
                let (ty, value) = self.number(value);
                self.combine(op, ty, value)
            }
            (Reduction::AnyInGroup, _) => unreachable!("the host has masks of its own"),
        };
        self.define_from_number(result, Shape::Uniform(number));
    }

    /// Combines `value` over the active lanes, in the order that the IR fixes for a subgroup.
    pub(super) fn combine(&mut self, op: Binary, ty: Type, value: Shape) -> Reg {
        let (all, active) = (self.emit.vector(value), self.active());
        let (full, e) = (self.fullness(), &mut self.emit);
        let mut vector = e.result(e.class_of(all));
        e.assign(vector, all);
        if let Some(end) = e.rarely_unless(&[full]) {
            let neutral = e.literal(ty, op.neutral(ty));
            let padded = e.select(active, all, neutral);
            e.assign(vector, padded);
            e.close_at(end);
        }
        for power in (0..e.lanes().ilog2()).rev() {
            let others = e.alike(Op::Butterfly(1 << power), ty, &[vector]);
            vector = e.operate(op, ty, vector, others);
        }
        e.first_lane(vector)
    }

    pub(super) fn observe(&mut self, id: u32, values: &[Value]) {
        let (count, bytes) = (values.len() as u32, 8 * values.len() as u64);
        let mut words = Vec::new();
        for &value in values {
            let (ty, value) = self.number(value);
            words.push(self.emit.lanewise(&[value], |e, r| {
                let bits = e.reinterpret(ty.unsigned(), r[0]);
                e.cast(ty.unsigned(), Type::U64, bits)
            }));
        }
        let (place, active) = (self.private(bytes, 8), self.active());
        self.store(&place, &words);
        self.emit
            .effect(Op::Observe { id, count }, &[place.base, active]);
    }
}
