//! What a value is in nearly every gang, and cheap tests that tell when it is so.
//!
//! `i / n` varies, but is uniform in each gang that holds no multiple of `n`. Such a value is computed in
//! both ways. What uses it runs the tests, and leaves the exact form to a rare path.

use super::emit::{Emitter, Scope, class};
use super::shape::Shape;
use super::{Lowering, Op, Reg};
use crate::ir;
use crate::{Binary, Compare, Param, Type, Unary, Value};

/// A shape that takes more tests than this is not worth them.
const MAX_TESTS: usize = 12;

/// The most parts of a condition that are looked into.
const MAX_TERMS: u32 = 256;

/// A comparison of two scalar integers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Test {
    pub compare: Compare,
    pub ty: Type,
    pub args: [Reg; 2],
}

impl Test {
    pub fn new(compare: Compare, ty: Type, a: Reg, b: Reg) -> Self {
        let args = [a, b];
        Self { compare, ty, args }
    }

    pub fn negated(self) -> Self {
        let [a, b] = self.args;
        match self.compare {
            Compare::Eq => Self::new(Compare::Ne, self.ty, a, b),
            Compare::Ne => Self::new(Compare::Eq, self.ty, a, b),
            Compare::Lt => Self::new(Compare::Le, self.ty, b, a),
            _ => Self::new(Compare::Lt, self.ty, b, a),
        }
    }
}

/// The shape of a value wherever all `tests` hold. It takes no vector to compute.
#[derive(Clone)]
pub(super) struct Likely {
    pub shape: Shape,
    pub tests: Vec<Test>,
}

impl Likely {
    pub fn certain(shape: Shape) -> Self {
        let tests = Vec::new();
        Self { shape, tests }
    }
}

/// Adds those of `more` that `tests` lacks.
fn join(tests: &mut Vec<Test>, more: impl IntoIterator<Item = Test>) {
    for test in more {
        if !tests.contains(&test) {
            tests.push(test);
        }
    }
}

impl Emitter {
    /// Runs `build`, which may [`hope`](Self::hope), and adds what it has hoped for to `tests`.
    fn hoping<T>(&mut self, tests: &mut Vec<Test>, build: impl FnOnce(&mut Self) -> T) -> T {
        self.hopes = Some(Vec::new());
        let built = build(self);
        join(tests, self.hopes.take().into_iter().flatten());
        built
    }

    /// Whether the code may rely on a comparison: it is known to hold, or is going to be tested.
    pub fn hope(&mut self, compare: Compare, ty: Type, a: Reg, b: Reg) -> Option<()> {
        let test = Test::new(compare, ty, a, b);
        match self.outcome(test) {
            Some(holds) => holds.then_some(()),
            None => self.hopes.as_mut().map(|hopes| hopes.push(test)),
        }
    }

    /// Whether `test` holds, if it compares constants.
    pub fn outcome(&self, test: Test) -> Option<bool> {
        let [a, b] = test.args.map(|arg| self.bits(arg));
        crate::opt::eval::compare(test.compare, test.ty, a?, b?)
    }

    /// Whether `mask` has no lane.
    pub fn is_empty(&mut self, mask: Reg) -> Test {
        Test::new(Compare::Eq, Type::U32, mask, self.constant(Type::U32, 0))
    }

    /// Whether the uniform `Bool` in `mask` is true.
    pub fn is_true(&mut self, mask: Reg) -> Test {
        match self.definition(mask) {
            Some((Op::Compare(op, ty), &[a, b])) if ty.is_integer() => Test::new(op, ty, a, b),
            _ => self.is_empty(mask).negated(),
        }
    }

    /// Opens a scope that runs only if one of `tests` fails, and gives the label to close it at. `None`
    /// if none can fail.
    pub fn rarely_unless(&mut self, tests: &[Test]) -> Option<u32> {
        let open = tests
            .iter()
            .filter(|&&test| self.outcome(test) != Some(true));
        let (mut steady, mut tests): (Vec<Test>, Vec<Test>) =
            open.partition(|test| test.args.iter().all(|&arg| self.is_invariant(arg)));
        if steady.len() > 1 {
            // The loop then has one test for them all.
            let mut all = self.constant(Type::U32, u64::MAX);
            for Test { compare, ty, args } in steady.drain(..) {
                let holds = self.compare(compare, ty, args[0], args[1]);
                all = self.binary(Binary::And, Type::U32, all, holds);
            }
            steady.push(self.is_true(all));
        }
        tests.append(&mut steady);
        let (last, [rare, usual]) = (tests.pop()?, [self.label(), self.label()]);
        self.open(Scope::Rare);
        for test in tests {
            self.branch(test.negated(), rare);
        }
        self.skip(last, usual);
        self.effect(Op::Label(rare), &[]);
        Some(usual)
    }
}

impl Lowering<'_> {
    /// The shape of `value`, or the one that it is likely to have, unless that takes a vector.
    pub(super) fn likely(&mut self, value: Value) -> Option<Likely> {
        match self.value(value) {
            Shape::Varying(_) => self.likely[value.0].clone(),
            shape => Some(Likely::certain(shape)),
        }
    }

    /// Computes the pure `value` from the likely shapes of its operands.
    pub(super) fn hope_for(&mut self, value: Value) -> Option<Likely> {
        let (op, ty) = (self.kernel.op(value), self.kernel.ty(value));
        if let ir::Op::Cast(long) = op
            && ty.is_integer()
            && ty.size() == 4
            && let Some(shape) = self.low_half(long, 6)
        {
            return Some(Likely::certain(shape));
        } else if ty.is_float() {
            return None;
        }
        let (mut args, mut tests) = (Vec::new(), Vec::new());
        for operand in op.operands() {
            let likely = self.likely(operand)?;
            args.push(likely.shape);
            join(&mut tests, likely.tests);
        }
        let (kernel, ids) = (self.kernel, self.ids);
        let shape = self.emit.hoping(&mut tests, |e| match op {
            ir::Op::Compare(op, a, _) => e.regular_comparison(op, kernel.ty(a), args[0], args[1]),
            _ => Some(e.apply(kernel, &ids, value, &args)),
        })?;
        let is_scalar = ty == Type::Bool || !matches!(shape, Shape::Varying(_));
        (is_scalar && tests.len() <= MAX_TESTS).then_some(Likely { shape, tests })
    }

    /// The low 32 bits of an integer, if they are regular. They may be so where the whole is not.
    fn low_half(&mut self, value: Value, depth: u32) -> Option<Shape> {
        let (ty, shape) = (self.kernel.ty(value), self.value(value));
        match (shape, self.kernel.op(value)) {
            _ if !ty.is_integer() || ty.size() < 4 => None,
            (Shape::Uniform(_) | Shape::Linear { .. }, _) => {
                Some(self.emit.conversion(ty, Type::U32, shape))
            }
            (_, ir::Op::Cast(a)) => self.low_half(a, depth.checked_sub(1)?),
            (_, ir::Op::Binary(op @ (Binary::Add | Binary::Sub | Binary::Mul), a, b)) => {
                let depth = depth.checked_sub(1)?;
                let (a, b) = (self.low_half(a, depth)?, self.low_half(b, depth)?);
                self.emit.regular(op, Type::U32, a, b)
            }
            _ => None,
        }
    }

    /// Whether the lanes nearly always agree on `value`, or part at one point.
    pub(super) fn is_regular(&mut self, value: Value) -> bool {
        self.likely(value).is_some()
    }

    /// Goes to `label` if a cheap test shows that the `Bool` `value` is false in all active lanes.
    pub(super) fn branch_if_none(&mut self, value: Value, label: u32) {
        if let Some(tests) = self.regular_proof(value, false) {
            self.emit.branch_if_all(&tests, label);
        }
    }

    fn regular_proof(&mut self, value: Value, truth: bool) -> Option<Vec<Test>> {
        let is_worthwhile = self.is_regular(value) && !self.emit.is_rare();
        self.cheap_proof(value, truth, &mut if is_worthwhile { MAX_TERMS } else { 0 })
    }

    /// The mask of the varying `Bool` `value`, which is taken to be `usual` in most gangs.
    pub(super) fn mask(&mut self, value: Value, usual: bool) -> Reg {
        let exact = self.value(value);
        let exact = self.emit.whole(exact);
        let Some(likely) = self
            .likely(value)
            .filter(|_| self.emit.bits(exact).is_none())
        else {
            return exact;
        };
        let (proof, e) = (self.regular_proof(value, usual), &mut self.emit);
        let (mask, regular) = (e.result(class(Type::Bool, false)), e.whole(likely.shape));
        let mut ends = Vec::new();
        let same = proof.map(|tests| {
            (
                e.constant(Type::U32, u64::from(usual).wrapping_neg()),
                tests,
            )
        });
        for (form, tests) in same.into_iter().chain([(regular, likely.tests)]) {
            e.assign(mask, form);
            match e.rarely_unless(&tests) {
                Some(end) => ends.push(end),
                None => break,
            }
            if form == regular {
                e.assign(mask, exact);
            }
        }
        ends.into_iter().rev().for_each(|end| e.close_at(end));
        mask
    }

    /// Tests that hold only if the `Bool` `value` is `truth` in all active lanes, and nearly always if so.
    pub(super) fn proof(&mut self, value: Value, truth: bool) -> Vec<Test> {
        let mut terms = if self.emit.is_rare() { 0 } else { MAX_TERMS };
        let cheap = self.cheap_proof(value, truth, &mut terms);
        cheap.unwrap_or_else(|| vec![self.exact_proof(value, truth)])
    }

    fn exact_proof(&mut self, value: Value, truth: bool) -> Test {
        match self.value(value) {
            Shape::Uniform(mask) if truth => self.emit.is_true(mask),
            Shape::Uniform(mask) => self.emit.is_true(mask).negated(),
            Shape::Linear { first: mask, .. } | Shape::Varying(mask) => {
                let others = self.split(mask)[usize::from(truth)];
                self.emit.is_empty(others)
            }
        }
    }

    /// A [`proof`](Self::proof) that compares only the ends of lines.
    fn cheap_proof(&mut self, value: Value, truth: bool, terms: &mut u32) -> Option<Vec<Test>> {
        *terms = terms.checked_sub(1)?;
        let (kernel, mut tests) = (self.kernel, Vec::new());
        match kernel.op(value) {
            ir::Op::Unary(Unary::Not, a) => return self.cheap_proof(a, !truth, terms),
            ir::Op::Binary(op @ (Binary::And | Binary::Or), a, b)
                if (op == Binary::And) == truth =>
            {
                let sides = [a, b].map(|side| (side, self.cheap_proof(side, truth, terms)));
                sides.iter().find(|(_, proof)| proof.is_some())?;
                for (side, proof) in sides {
                    join(
                        &mut tests,
                        proof.unwrap_or_else(|| vec![self.exact_proof(side, truth)]),
                    );
                }
            }
            _ if matches!(self.value(value), Shape::Uniform(_)) => {
                tests.push(self.exact_proof(value, truth));
            }
            // Such is a check under a branch. An idle lane's index is seldom out of range.
            ir::Op::Binary(Binary::And | Binary::Or, a, b) => {
                let side = [a, b]
                    .into_iter()
                    .find(|&side| self.checks_length(side, 4))?;
                return self.cheap_proof(side, truth, terms);
            }
            ir::Op::Compare(op @ (Compare::Lt | Compare::Le), a, b)
                if kernel.ty(a).is_integer() =>
            {
                let (ty, sides) = (kernel.ty(a), [self.likely(a)?, self.likely(b)?]);
                let ([a, b], mut hopes) = (sides.each_ref().map(|side| side.shape), Vec::new());
                let ([a_least, a_most], [b_least, b_most]) = self
                    .emit
                    .hoping(&mut hopes, |e| e.bounds(ty, a).zip(e.bounds(ty, b)))?;
                let ty = super::emit::carrier(ty);
                hopes.push(match truth {
                    true => Test::new(op, ty, a_most, b_least),
                    false => Test::new(op, ty, a_least, b_most).negated(),
                });
                join(
                    &mut tests,
                    sides.into_iter().flat_map(|side| side.tests).chain(hopes),
                );
            }
            ir::Op::Compare(op @ (Compare::Eq | Compare::Ne), a, b)
                if (op == Compare::Ne) == truth =>
            {
                let (line, number, ty) = (self.likely(a)?, self.value(b), kernel.ty(a).unsigned());
                let (e, Shape::Uniform(number)) = (&mut self.emit, number) else {
                    return None;
                };
                let first = e.consecutive(line.shape)?;
                let (meets, lanes) = (
                    e.binary(Binary::Sub, ty, number, first),
                    e.constant(ty, e.lanes().into()),
                );
                tests = line.tests;
                tests.push(Test::new(Compare::Le, ty, lanes, meets));
            }
            _ => return None,
        }
        Some(tests)
    }

    /// Whether a buffer's length is among what `value` is computed from, within `depth` steps.
    fn checks_length(&self, value: Value, depth: u32) -> bool {
        match self.kernel.op(value) {
            ir::Op::Param(Param::Length(_)) => true,
            op => depth > 0 && op.operands().any(|a| self.checks_length(a, depth - 1)),
        }
    }
}
