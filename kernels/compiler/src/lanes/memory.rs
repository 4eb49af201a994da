//! Loads, stores and atomics.

use super::ahead::Run;
use super::emit::{Scope, class};
use super::likely::Likely;
use super::place::{Move, Place};
use super::shape::Shape;
use super::{Access, Lowering, Op, Reg};
use crate::ir::{Address, Space, Stmt};
use crate::{Atomic, Binary, Value};

impl Atomic {
    /// What makes one operation of two on integers.
    pub fn combination(self) -> Option<Binary> {
        Some(match self {
            Self::Add => Binary::Add,
            Self::Min => Binary::Min,
            Self::Max => Binary::Max,
            Self::And => Binary::And,
            Self::Or => Binary::Or,
            Self::Xor => Binary::Xor,
            Self::Sub | Self::Swap => return None,
        })
    }
}

impl Lowering<'_> {
    /// Whether each lane goes to a row of its own at `address`, and is better off moving more at once.
    fn has_own_rows(&mut self, address: Address, size: u32) -> bool {
        let is_apart = match self.likely(address.offset).map(|likely| likely.shape) {
            Some(Shape::Linear { step, .. }) => {
                self.emit
                    .bits(step)
                    .map(|step| step.wrapping_mul(address.scale.into()))
                    != Some(size.into())
            }
            shape => shape.is_none(),
        };
        is_apart && !matches!(self.kernel.space(address.memory), Space::Local { .. })
    }

    /// Loads `results`, and perhaps those of `rest` that lie next to them.
    pub(super) fn load_all(&mut self, results: &[Value], from: Address, rest: &[Stmt]) {
        if self.values[results[0].0].is_some() {
            return;
        }
        let (ty, mut results) = (self.kernel.ty(results[0]), results.to_vec());
        if self.has_own_rows(from, ty.size()) {
            let (kernel, deferred) = (self.kernel, self.deferred.as_ref());
            let deferred = deferred.map(|(to, values)| Run::new(kernel, *to, values));
            results.extend(Run::new(kernel, from, &results).later_loads(kernel, deferred, rest));
        }
        let place = self.place(from, ty.size());
        let [scalars, vectors] = [false, true].map(|is_vector| {
            Vec::from_iter(
                results
                    .iter()
                    .map(|_| self.emit.result(class(ty, is_vector))),
            )
        });
        let same = place
            .likely
            .as_ref()
            .filter(|likely| matches!(likely.shape, Shape::Uniform(_)));
        match same {
            Some(likely) => self.broadcast(&place, likely, &scalars, &vectors),
            None => self.transfer(&place, &Op::Load, &Move::loads(&vectors)),
        }
        for (n, result) in results.into_iter().enumerate() {
            let mut extend = |reg| {
                if ty.is_signed() {
                    self.emit.wrap(ty, reg)
                } else {
                    reg
                }
            };
            let likely = same.map(|likely| Likely {
                shape: Shape::Uniform(extend(scalars[n])),
                tests: likely.tests.clone(),
            });
            let exact = match &likely {
                Some(likely) if likely.tests.is_empty() => likely.shape,
                _ => Shape::Varying(extend(vectors[n])),
            };
            (self.values[result.0], self.likely[result.0]) = (Some(exact), likely);
        }
    }

    /// Loads `scalars` if all lanes go to one place. It loads `vectors` in any case, unless that is certain.
    fn broadcast(&mut self, place: &Place, likely: &Likely, scalars: &[Reg], vectors: &[Reg]) {
        let (active, end) = (self.active(), self.emit.label());
        let strided = self
            .strided(place, likely.shape)
            .expect("the offset is uniform");
        if let Some(usual) = self.emit.rarely_unless(&likely.tests) {
            self.irregular((place, &Op::Load), &Move::loads(vectors), active);
            let zero = self.emit.constant(self.emit.class_of(scalars[0]).ty, 0);
            scalars
                .iter()
                .for_each(|&scalar| self.emit.assign(scalar, zero));
            self.emit.effect(Op::Jump(end), &[]);
            self.emit.close_at(usual);
        }
        self.emit.open(Scope::Plain);
        self.regular((place, &Op::Load), &Move::loads(scalars), strided, None);
        for (&scalar, &vector) in scalars
            .iter()
            .zip(vectors)
            .filter(|_| !likely.tests.is_empty())
        {
            self.emit.push(Op::Splat, Some(vector), &[scalar]);
        }
        self.emit.close_at(end);
    }

    /// Stores `values`, perhaps only with the next store of `rest`.
    pub(super) fn store_all(&mut self, values: &[Value], to: Address, rest: &[Stmt]) {
        let (to, mut all) = self.deferred.take().unwrap_or((to, Vec::new()));
        all.extend(values);
        let size = self.kernel.ty(values[0]).size();
        if self.has_own_rows(to, size)
            && Run::new(self.kernel, to, &all).awaits_store(self.kernel, rest)
        {
            return self.deferred = Some((to, all));
        }
        let place = self.place(to, size);
        let values = Vec::from_iter(all.into_iter().map(|value| self.value(value)));
        self.store(&place, &values);
    }

    pub(super) fn store(&mut self, place: &Place, values: &[Shape]) {
        let is_uniform = |shape: &Shape| matches!(shape, Shape::Uniform(_));
        let are_scalars = is_uniform(&place.offset) && values.iter().all(is_uniform);
        let store = |&value| match are_scalars {
            true => Move::store(self.emit.whole(value)),
            false => Move::store(self.emit.vector(value)),
        };
        let moves = Vec::from_iter(values.iter().map(store));
        match self.strided(place, place.offset).filter(|_| are_scalars) {
            Some(strided) => self.regular((place, &Op::Store), &moves, strided, None),
            None => self.transfer(place, &Op::Store, &moves),
        }
    }

    pub(super) fn atomic(&mut self, result: Value, op: Atomic, at: Address, value: Value) {
        let (ty, offset) = (self.kernel.ty(value), self.value(at.offset));
        let kind = |access| Op::Atomic(op, ty, access);
        let is_tally = ty.is_integer() && self.host.uses[result.0] == 0 && self.emit.lanes() > 1;
        let (Some(combination), Shape::Uniform(_), true) = (op.combination(), offset, is_tally)
        else {
            return self.update(result, at, &[value], &kind);
        };
        let (place, value) = (self.place(at, ty.size()), self.value(value));
        let once = Move {
            to: Some(self.emit.result(class(ty, false))),
            operands: vec![self.combine(combination, ty, value)],
        };
        let strided = self.strided(&place, offset).expect("the offset is uniform");
        self.regular((&place, &kind), &[once], strided, None);
    }

    /// An atomic operation, lane after lane.
    pub(super) fn update(
        &mut self,
        result: Value,
        at: Address,
        operands: &[Value],
        op: &dyn Fn(Access) -> Op,
    ) {
        let (ty, varies) = (self.kernel.ty(result), self.emit.lanes() > 1);
        let (place, to) = (
            self.place(at, ty.size()),
            self.emit.result(class(ty, varies)),
        );
        let vector = |&operand| {
            let operand = self.value(operand);
            self.emit.vector(operand)
        };
        let moves = [Move {
            to: Some(to),
            operands: operands.iter().map(vector).collect(),
        }];
        match self.strided(&place, place.offset).filter(|_| !varies) {
            Some(strided) => self.regular((&place, op), &moves, strided, None),
            None => self.transfer(&place, op, &moves),
        }
        self.values[result.0] = Some(if varies {
            Shape::Varying(to)
        } else {
            Shape::Uniform(to)
        });
    }
}
