//! Finds the values on which the lanes of a subgroup agree, although they do not agree on the operands.
//!
//! Those are the results of reductions and of shuffles from one lane, and what is left of an id
//! without the bits that tell the lanes apart. It reads the builder's output, where nothing is folded.

use std::collections::HashMap;

use crate::ir::{Op, Stmt};
use crate::opt::eval;
use crate::visit::each;
use crate::{Binary, Builtin, Compare, Kernel, SUBGROUP_SIZE, Shuffle, Value, Variable};

/// The bits of a lane's number.
const LANE_BITS: u32 = SUBGROUP_SIZE.ilog2();

pub(super) struct Lanes<'a> {
    kernel: &'a Kernel,
    facts: Vec<Facts>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    constant: Option<u64>,
    /// No more than this many of the lowest bits differ between lanes.
    spread: Option<u32>,
    /// It is an integer from zero to this.
    most: Option<u64>,
}

impl<'a> Lanes<'a> {
    pub fn of(kernel: &'a Kernel) -> Self {
        let facts = |n| Facts {
            constant: kernel.constant(Value(n)),
            ..Facts::default()
        };
        let facts = (0..kernel.values.len()).map(facts).collect();
        let mut assignments = vec![0; kernel.variables.len()];
        each(&kernel.body, &mut |stmt| {
            if let Stmt::Set(variable, _) = *stmt {
                assignments[variable.0] += 1;
            }
        });
        let mut this = Self { kernel, facts };
        this.body(&kernel.body, &assignments, &mut HashMap::new());
        this
    }

    /// `held` has the facts of each variable whose only assignment is sure to have been made.
    fn body(&mut self, body: &[Stmt], assignments: &[usize], held: &mut HashMap<Variable, Facts>) {
        for stmt in body {
            match *stmt {
                Stmt::Let(value) => {
                    let (ty, op) = self.kernel.values[value.0];
                    self.facts[value.0] = Facts {
                        constant: eval::op(self.kernel, ty, op, |it| self.constant(it)),
                        spread: self.spread(value),
                        most: self.bound(value),
                    }
                }
                Stmt::Set(variable, value) if assignments[variable.0] == 1 => {
                    held.insert(variable, self.facts[value.0]);
                }
                Stmt::Get(value, variable) => {
                    self.facts[value.0] = held.get(&variable).copied().unwrap_or_default();
                }
                Stmt::For { turn, last, .. } => self.facts[turn.0].most = self.most(last),
                _ => {}
            }
            stmt.bodies()
                .for_each(|inner| self.body(inner, assignments, held));
        }
        for stmt in body {
            if let Stmt::Set(variable, _) = stmt {
                held.remove(variable);
            }
        }
    }

    /// The only operands of `stmt` that can make its result differ between lanes, if it has such a rule.
    pub fn deciding(&self, stmt: &Stmt) -> Option<Vec<Value>> {
        match *stmt {
            Stmt::Let(value) if self.facts[value.0].spread == Some(0) => Some(Vec::new()),
            Stmt::Reduce { .. } => Some(Vec::new()),
            // A lane that asks for one that does not exist gets its own value.
            Stmt::Shuffle {
                kind: Shuffle::Index,
                n,
                ..
            } => (self.most(n)? < self.kernel.fewest_lanes().into()).then(|| vec![n]),
            _ => None,
        }
    }

    fn constant(&self, value: Value) -> Option<u64> {
        self.facts[value.0].constant
    }

    fn most(&self, value: Value) -> Option<u64> {
        let (ty, facts) = (self.kernel.ty(value), self.facts[value.0]);
        let fits = |&most: &u64| ty.is_integer() && i128::from(most) <= ty.greatest();
        facts.constant.or(facts.most).filter(fits)
    }

    /// What `value` is at most, unless it overflows.
    fn bound(&self, value: Value) -> Option<u64> {
        let (ty, op) = self.kernel.values[value.0];
        let Op::Binary(op, a, b) = op else {
            return if let Op::Cast(a) = op {
                self.most(a)
            } else {
                None
            };
        };
        let (a, b) = (self.most(a), self.most(b));
        match op {
            Binary::Add => a?.checked_add(b?),
            Binary::Mul => a?.checked_mul(b?),
            Binary::Min | Binary::Rem if ty.is_signed() => None,
            Binary::And | Binary::Min => a.into_iter().chain(b).min(),
            Binary::Rem => b?.checked_sub(1),
            _ => None,
        }
    }

    fn spread(&self, value: Value) -> Option<u32> {
        let (ty, op) = self.kernel.values[value.0];
        let of = |operand: Value| self.facts[operand.0].spread;
        // All lanes are on the same side of a bound that is a multiple of what they span.
        let beside = |id, bound: u64| (bound.trailing_zeros() >= of(id)?).then_some(0);
        match op {
            _ if self.kernel.is_local_index(value) => Some(LANE_BITS),
            Op::Builtin(id @ (Builtin::LocalId | Builtin::GlobalId), axis) => self.id(id, axis),
            Op::Select(which, a, b) => of(if self.constant(which)? != 0 { a } else { b }),
            Op::Cast(a) if ty.is_integer() => of(a),
            Op::Binary(Binary::Shr, a, by) => Some(of(a)?.saturating_sub(self.constant(by)? as _)),
            Op::Binary(Binary::Div, a, by) if !ty.is_signed() => beside(a, self.constant(by)?),
            Op::Binary(Binary::And, a, mask) => beside(a, self.constant(mask)?),
            Op::Compare(op @ (Compare::Lt | Compare::Le), a, b) => {
                let is_strict = op == Compare::Lt;
                match (self.constant(a), self.constant(b)) {
                    (_, Some(bound)) => beside(a, bound.wrapping_add((!is_strict).into())),
                    (bound, _) => beside(b, bound?.wrapping_add(is_strict.into())),
                }
            }
            _ => None,
        }
    }

    /// The spread of an id, which depends on how subgroups lie in a group.
    fn id(&self, id: Builtin, axis: usize) -> Option<u32> {
        let size = self.kernel.group_size?;
        let fills = |axes: &[u32]| axes.iter().product::<u32>().is_multiple_of(SUBGROUP_SIZE);
        if size[axis] == 1 || fills(&size[..axis]) {
            return Some(0);
        }
        let is_one_row = id == Builtin::LocalId && size[1..] == [1, 1];
        (axis == 0 && (is_one_row || fills(&size[..1]))).then_some(LANE_BITS)
    }
}
