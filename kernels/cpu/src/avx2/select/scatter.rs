//! Stores and atomics that go lane by lane.

use kernarg_compiler::lanes::{Access, Op, Reg};
use kernarg_compiler::{Atomic, Compare, Type};

use super::memory::Walk;
use super::{FRAME, Parts, Selector};
use crate::avx2::machine::{Address, Alu, Bank, Condition, Machine, Width, exchange};
use crate::avx2::opcodes::ADD;

#[derive(Clone, Copy)]
enum Lane {
    Known(usize),
    In(Reg),
}

impl Lane {
    /// Its place in a vector that is laid out at `start`.
    fn of(self, start: Address, ty: Type) -> Address {
        match self {
            Self::Known(lane) => start.plus(lane * ty.size() as usize),
            Self::In(lane) => start.indexed(lane, ty.size().ilog2()),
        }
    }
}

impl Selector<'_> {
    /// Calls `visit` with each active lane of an access, its place, and its value.
    fn each_lane(
        &mut self,
        access: Access,
        args: &[Reg],
        mut visit: impl FnMut(&mut Self, Lane, Address, Reg),
    ) {
        let (spread, class) = (self.class(args[1]), self.class(args[3]));
        let same = match self.definition(args[3]) {
            Some((Op::Splat, scalar)) => Some(self.scalar(scalar[0])),
            _ => (!class.is_vector).then(|| self.scalar(args[3])),
        };
        let values = self.lay_out(
            1,
            &if same.is_some() {
                Vec::new()
            } else {
                self.parts(args[3])
            },
        );
        let mut step = |s: &mut Self, lane: Lane, place| {
            let value = same.unwrap_or_else(|| {
                s.load_scalar(class.ty, class.ty.size(), lane.of(values, class.ty))
            });
            visit(s, lane, place, value);
        };
        let mut walk = match spread.is_vector {
            true => self.indexed(access, args[0], spread.ty, &self.parts(args[1])),
            false => self.stride(access, args),
        };
        let (Walk::Indexed(start, offsets, ty, scale), false) = (&walk, self.is_full(args[2]))
        else {
            for lane in 0..if class.is_vector { self.lanes } else { 1 } {
                let place = self.next_lane(&mut walk);
                step(self, Lane::Known(lane), place);
            }
            return;
        };
        let (left, label) = (self.fresh(Bank::Integer), self.out.labels);
        self.out.labels += 1;
        self.assign(left, self.scalar(args[2]));
        self.effect(Machine::Label(label), &[]);
        let lane = Lane::In(self.integer(Machine::TrailingZeros, &[left]));
        let place = self.offset_by(*start, lane.of(*offsets, *ty), *ty, *scale);
        step(self, lane, place);
        let less = self.integer_with(Machine::Alu(Alu::Add, Width::W32), left, u32::MAX.into());
        let rest = self.integer(Machine::Alu(Alu::And, Width::W32), &[left, less]);
        self.assign(left, rest);
        let again = Machine::Branch {
            condition: Condition::new(Compare::Ne, Type::U32),
            label,
            nearly_always: false,
        };
        let none = self.immediate(0);
        self.effect(again, &[left, none]);
    }

    pub(super) fn scatter(&mut self, access: Access, args: &[Reg]) {
        self.each_lane(access, args, |s, _, place, value| {
            s.store_scalar(access.size, place, value)
        });
    }

    /// An atomic operation, unless another thread may get in its way.
    pub(super) fn update(
        &mut self,
        (op, ty): (Atomic, Type),
        access: Access,
        to: Reg,
        args: &[Reg],
    ) -> Option<Parts> {
        if access.is_racy || self.is_doomed[self.at] {
            return None;
        }
        let (results, is_read) = (
            Address::new(FRAME).plus(exchange(2)),
            self.is_read[to.0 as usize],
        );
        self.each_lane(access, args, |s, lane, place, value| {
            let old = s.load_scalar(ty, access.size, place);
            let new = match op.combination() {
                Some(_) if ty.is_float() => s.vector(ADD.of(access.size), &[old, value]),
                Some(op) => s.on_integers(op, ty, old, value),
                None => value,
            };
            s.store_scalar(access.size, place, new);
            if is_read {
                s.store_scalar(access.size, lane.of(results, ty), old);
            }
        });
        Some(self.load_register(to, results))
    }
}
