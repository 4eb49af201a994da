//! What a program takes for granted of the launches that it serves.
//!
//! Most checks follow from a few facts about a launch, such as that `width * height` is at most a
//! buffer's length. The passes that see a *sample* launch may rely on such a *premise* if the sample meets
//! it. The host tests the premises once for a launch, in place of each item testing each index.

use std::collections::BTreeMap;

use super::{Interval, eval};
use crate::{Binary, Compare, Kernel, Param, Type};

/// A number that is known when a kernel is launched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    /// The bits of an integer [`Param::Scalar`], a [`Param::Length`], or a [`Param::Pointer`] modulo 16.
    Argument(Param),
    /// The items of the grid along this axis.
    Items(usize),
    /// The items of a group along this axis.
    GroupSize(usize),
}

/// The quantities of one launch. No premise is about one that is left out.
pub type Sample = BTreeMap<Quantity, u64>;

/// The position of a bound among those of the premises.
pub(crate) type Bound = usize;

/// How to compute the range of a value for one launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rule {
    /// The value can be any in the range that holds for all launches.
    Any,
    Given(Quantity),
    Binary(Binary, Bound, Bound),
    Compare(Compare, Bound, Bound),
    Cast(Bound),
    Either(Bound, Bound),
    /// The first, which is at least this far below the second.
    Below(Bound, Bound, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    ty: Type,
    rule: Rule,
    /// What is known of the value in every launch.
    within: Interval,
    /// Whether all items of a launch have one value, which the rule gives.
    is_exact: bool,
}

/// The most bounds that a launch has to compute.
const MAX_STEPS: usize = 128;

/// The conditions that a launch must meet. With none, a program serves all those of its index width.
#[derive(Clone, Debug, Default)]
pub struct Premises {
    steps: Vec<Step>,
    /// The bounds of the conditions.
    claims: Vec<Bound>,
    arguments: Vec<Param>,
}

impl Premises {
    /// The most [`arguments`](Self::arguments) that there can be.
    pub const MAX_ARGUMENTS: usize = 12;

    /// Those that [`hold`](Self::hold) asks about.
    #[inline]
    pub fn arguments(&self) -> &[Param] {
        &self.arguments
    }

    /// Whether the launch with these quantities meets the conditions. It does not allocate.
    pub fn hold(&self, quantity: &dyn Fn(Quantity) -> u64) -> bool {
        let mut ranges = [Interval::point(0); MAX_STEPS];
        for (n, step) in self.steps.iter().enumerate() {
            ranges[n] = self.range(step, &ranges[..n], quantity);
        }
        (self.claims.iter()).all(|&claim| ranges[claim] == Interval::point(1))
    }

    fn range(
        &self,
        step: &Step,
        ranges: &[Interval],
        quantity: &dyn Fn(Quantity) -> u64,
    ) -> Interval {
        let ty = step.ty;
        let numbers = |bound: Bound| ranges[bound].numbers(self.steps[bound].ty);
        let range = match step.rule {
            Rule::Any => return step.within,
            Rule::Given(given) => return Interval::point(ty.number(quantity(given))),
            Rule::Binary(op, a, b) => (ranges[a].single().zip(ranges[b].single()))
                .filter(|_| !matches!(op, Binary::Shl | Binary::Shr))
                .and_then(|(a, b)| eval::binary(op, ty, a as u64, b as u64))
                .map_or_else(
                    || Interval::binary(op, ranges[a], ranges[b], ty),
                    |bits| Interval::point(ty.number(bits)),
                ),
            Rule::Compare(op, a, b) => {
                let (a, b) = (numbers(a), numbers(b));
                let holds = match op {
                    Compare::Lt => a.hi < b.lo,
                    Compare::Le => a.hi <= b.lo,
                    Compare::Eq => a == b && a.single().is_some(),
                    Compare::Ne => a.hi < b.lo || b.hi < a.lo,
                    Compare::Gt | Compare::Ge => false,
                };
                Interval::new(holds.into(), 1)
            }
            Rule::Cast(a) => ranges[a].cast(self.steps[a].ty, ty),
            Rule::Either(a, b) => ranges[a].hull(ranges[b]).wrap(ty),
            Rule::Below(a, upper, gap) => {
                let most = (numbers(upper).hi - i128::from(gap)).clamp(ty.least(), ty.greatest());
                ranges[a].meet(Interval::new(ty.least(), most), ty)
            }
        };
        range.meet(step.within, ty)
    }
}

/// Gathers premises that a sample meets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fitting {
    sample: Sample,
    pub premises: Premises,
    /// Each bound in the sample.
    ranges: Vec<Interval>,
    /// How many bounds and arguments the claims so far rest on. Any others are for the next claim.
    kept: (usize, usize),
}

impl Fitting {
    pub fn has_sample(&self) -> bool {
        !self.sample.is_empty()
    }

    pub fn sampled(&self, quantity: Quantity) -> Option<u64> {
        self.sample.get(&quantity).copied()
    }

    /// The bound of a `ty` that `rule` gives. It is `None` past a limit, or for a quantity that is not known.
    pub fn bound(&mut self, ty: Type, rule: Rule, within: Interval) -> Option<Bound> {
        let within = match rule {
            Rule::Given(_) => Interval::full(ty),
            _ => within,
        };
        let is_exact = match rule {
            Rule::Any => within.single().is_some(),
            Rule::Given(_) => true,
            Rule::Cast(a) => self.is_exact(a),
            Rule::Binary(_, a, b) => self.is_exact(a) && self.is_exact(b),
            Rule::Compare(..) | Rule::Either(..) | Rule::Below(..) => false,
        };
        let (step, premises) = (
            Step {
                ty,
                rule,
                within,
                is_exact,
            },
            &mut self.premises,
        );
        if let Some(known) = premises.steps.iter().position(|other| *other == step) {
            return Some(known);
        } else if premises.steps.len() == MAX_STEPS {
            return None;
        }
        let mut given = 0;
        if let Rule::Given(quantity) = rule {
            given = *self.sample.get(&quantity)?;
            if let Quantity::Argument(param) = quantity {
                (premises.arguments.len() < Premises::MAX_ARGUMENTS).then_some(())?;
                premises.arguments.push(param);
            }
        }
        self.ranges
            .push(premises.range(&step, &self.ranges, &|_| given));
        premises.steps.push(step);
        Some(premises.steps.len() - 1)
    }

    pub fn is_exact(&self, bound: Bound) -> bool {
        self.premises.steps[bound].is_exact
    }

    pub fn given(&mut self, ty: Type, quantity: Quantity) -> Option<Bound> {
        self.bound(ty, Rule::Given(quantity), Interval::full(ty))
    }

    pub fn constant(&mut self, ty: Type, number: i128) -> Option<Bound> {
        self.bound(ty, Rule::Any, Interval::point(number))
    }

    /// The condition that an argument is a multiple of `factor`, which is a power of two.
    pub fn multiple(&mut self, param: Param, factor: u64) -> Option<Bound> {
        let ty = param.ty();
        let argument = self.given(ty, Quantity::Argument(param))?;
        let mask = self.constant(ty, ty.number(factor - 1))?;
        let low = self.bound(
            ty,
            Rule::Binary(Binary::And, argument, mask),
            Interval::full(ty),
        )?;
        let is_zero = Rule::Compare(Compare::Eq, low, self.constant(ty, 0)?);
        self.bound(Type::Bool, is_zero, Interval::full(Type::Bool))
    }

    /// Makes premises of `conditions` if the sample meets them all, and says whether it did.
    pub fn claim(&mut self, conditions: &[Option<Bound>]) -> bool {
        let is_met =
            |it: &Option<Bound>| it.is_some_and(|it| self.ranges[it] == Interval::point(1));
        let (holds, premises) = (conditions.iter().all(is_met), &mut self.premises);
        if holds {
            for &condition in conditions.iter().flatten() {
                if !premises.claims.contains(&condition) {
                    premises.claims.push(condition);
                }
            }
            self.kept = (premises.steps.len(), premises.arguments.len());
        }
        premises.steps.truncate(self.kept.0);
        self.ranges.truncate(self.kept.0);
        premises.arguments.truncate(self.kept.1);
        holds
    }
}

impl Kernel {
    /// The same kernel, whose programs may have [`Premises`] that `sample` meets. Those for
    /// [`IndexWidth::Any`](crate::IndexWidth::Any) have none.
    pub fn fitted_to(&self, sample: Sample) -> Self {
        let fitting = Fitting {
            sample,
            ..Fitting::default()
        };
        Self {
            fitting,
            ..self.clone()
        }
    }
}
