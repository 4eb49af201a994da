//! Rebuilds a kernel in one walk, with what is known at each point of it.
//!
//! Variables give way to the values that they hold, constants fold, equal values merge, and ranges
//! and orderings decide branches and checks.

mod algebra;
mod control;
mod facts;
mod hoist;
mod loops;
mod narrow;
mod ranges;
mod runs;

use std::collections::{HashMap, HashSet};
use std::mem::{replace, take};

use super::interval::Interval;
use crate::ir::{Address, Op, Report, Space, Stmt};
use crate::{Kernel, Label, Type, Value, Variable};
use facts::{Facts, Key};
use runs::Run;

/// What a walk does beyond simplifying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Less: it learns nothing from checks.
    Tidy,
    Plain,
    /// Unrolls whole loops, those around barriers if `barriers`.
    Unroll {
        barriers: bool,
    },
    /// Moves checks out of loops, and unrolls those in part.
    UnrollPartly,
    /// Computes in 32 bits what fits them, merges runs of checks, and gives addresses their last
    /// form. It comes last.
    Narrow,
}

/// `bounds` carries the range of each variable from one walk to the next.
pub(super) fn simplify(kernel: &mut Kernel, stage: Stage, bounds: &mut Vec<Interval>) {
    let uses = kernel.uses();
    let body = take(&mut kernel.body);
    let old = take(kernel);
    let mut new = Kernel {
        values: Vec::new(),
        labels: 0,
        ..old.clone()
    };
    bounds.extend(
        old.variables[bounds.len()..]
            .iter()
            .map(|&ty| Interval::full(ty)),
    );
    if stage == Stage::Narrow {
        narrow::variables(&mut new.variables, bounds);
    }
    let mut this = Simplifier {
        stage,
        uses,
        values: vec![None; old.values.len()],
        labels: vec![Label(0); old.labels],
        assigned: vec![Interval::point(0); old.variables.len()],
        bounds: take(bounds),
        facts: Facts::new(old.variables.len()),
        globals: HashMap::new(),
        out: Vec::new(),
        fuel: loops::FUEL,
        hoists: true,
        passed: HashSet::new(),
        old,
        new,
    };
    for variable in (0..this.old.variables.len()).map(Variable) {
        let zero = this.constant(this.old.variables[variable.0], 0);
        this.facts.hold(variable, Some(zero), false);
    }
    this.body(&body);
    *bounds = this.assigned;
    *kernel = Kernel {
        body: this.out,
        ..this.new
    };
}

/// Whether the statement after this one can be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Continues,
    Leaves,
}

struct Simplifier {
    stage: Stage,
    old: Kernel,
    new: Kernel,
    /// How often each old value is read.
    uses: Vec<usize>,
    /// What each old value and label has become.
    values: Vec<Option<Value>>,
    labels: Vec<Label>,
    /// The range of each variable, as the last walk found it.
    bounds: Vec<Interval>,
    /// The range of all that this walk has assigned to each variable.
    assigned: Vec<Interval>,
    facts: Facts,
    /// The new kernel's constants and parameters.
    globals: HashMap<(Type, Op), Value>,
    out: Vec<Stmt>,
    /// How many more statements may be copied.
    fuel: usize,
    /// Whether checks are to be tested early here.
    hoists: bool,
    /// The old conditions of the checks that have been.
    passed: HashSet<Value>,
}

impl Simplifier {
    fn body(&mut self, mut body: &[Stmt]) -> Flow {
        while let [first, ..] = body {
            let hoists = self.stage == Stage::Narrow && self.hoists;
            let (flow, taken) = match hoists.then(|| Run::starting(&self.old, body)).flatten() {
                Some(run) => (self.guarded(&run, &body[..run.statements]), run.statements),
                None => (self.statement(first), 1),
            };
            if flow == Flow::Leaves {
                return flow;
            }
            body = &body[taken..];
        }
        Flow::Continues
    }

    fn statement(&mut self, stmt: &Stmt) -> Flow {
        match *stmt {
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                at,
            } => return self.branch(condition, then, otherwise, at),
            Stmt::Block(label, ref body) => return self.block(label, body),
            Stmt::Loop(ref body) => return self.endless(body),
            Stmt::For {
                turn,
                last,
                ref body,
                at,
            } => return self.counted(turn, last, body, at),
            Stmt::Break(label) => self.out.push(Stmt::Break(self.labels[label.0])),
            Stmt::Return => self.out.push(Stmt::Return),
            _ => {
                self.plain(stmt);
                return Flow::Continues;
            }
        }
        Flow::Leaves
    }

    /// A statement with none inside it, that does not jump.
    fn plain(&mut self, stmt: &Stmt) {
        let new = match *stmt {
            Stmt::Let(value) => {
                if self.stage == Stage::Narrow
                    && let Some(sum) = self.product_last(value)
                {
                    return self.values[value.0] = Some(sum);
                }
                let op = self.old.op(value).map(|operand| self.value(operand));
                return self.values[value.0] = Some(self.make(self.old.ty(value), op));
            }
            Stmt::Get(value, variable) => return self.values[value.0] = Some(self.get(variable)),
            Stmt::Set(variable, value) => {
                let value = self.value(value);
                return self.set(variable, value);
            }
            Stmt::Assume(condition) => {
                let condition = self.value(condition);
                if self.stage != Stage::Narrow && self.new.constant(condition).is_none() {
                    self.out.push(Stmt::Assume(condition));
                }
                return self.assume(condition, true);
            }
            Stmt::Check { ok, .. } if self.passed.contains(&ok) => {
                return self.plain(&Stmt::Assume(ok));
            }
            Stmt::Check { ok, report } => {
                let (ok, report) = (self.value(ok), self.report(report));
                if self.new.constant(ok) == Some(1) {
                    return;
                } else if self.stage != Stage::Tidy {
                    self.assume(ok, true);
                }
                Stmt::Check { ok, report }
            }
            Stmt::Report(report) => Stmt::Report(self.report(report)),
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => return self.load(results, from, volatile),
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => Stmt::Store {
                values: values.iter().map(|&value| self.value(value)).collect(),
                to: self.address(to),
                volatile,
            },
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => Stmt::Atomic {
                op,
                at: self.address(at),
                value: self.value(value),
                result: self.result(result),
            },
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => Stmt::CompareExchange {
                at: self.address(at),
                expected: self.value(expected),
                value: self.value(value),
                result: self.result(result),
            },
            Stmt::Shuffle {
                result,
                value,
                lane,
                at,
            } => Stmt::Shuffle {
                value: self.value(value),
                lane: self.value(lane),
                at,
                result: self.result(result),
            },
            Stmt::Reduce {
                result,
                op,
                value,
                at,
            } => Stmt::Reduce {
                op,
                value: self.value(value),
                at,
                result: self.result(result),
            },
            _ => stmt.clone(),
        };
        self.out.push(new);
    }

    /// What the old `value` is here.
    fn value(&mut self, old: Value) -> Value {
        let value =
            self.values[old.0].unwrap_or_else(|| self.global(self.old.ty(old), self.old.op(old)));
        self.settled(value)
    }

    /// A constant in place of `value`, if its range has one number.
    fn settled(&mut self, value: Value) -> Value {
        let ty = self.new.ty(value);
        self.range(value)
            .single()
            .map_or(value, |number| self.constant(ty, number as u64))
    }

    fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.global(ty, Op::Constant(bits & ty.mask()))
    }

    fn global(&mut self, ty: Type, op: Op) -> Value {
        self.globals.get(&(ty, op)).copied().unwrap_or_else(|| {
            let value = self.define(ty, op, self.derive(ty, op));
            self.globals.insert((ty, op), value);
            value
        })
    }

    fn define(&mut self, ty: Type, op: Op, range: Interval) -> Value {
        self.facts.define(range);
        self.new.new_value(ty, op)
    }

    /// A new value for the result `old`, of which nothing is known.
    fn result(&mut self, old: Value) -> Value {
        let ty = self.old.ty(old);
        let value = self.define(ty, Op::Effect, Interval::full(ty));
        self.values[old.0] = Some(value);
        value
    }

    fn report(
        &mut self,
        Report {
            site,
            index,
            length,
        }: Report,
    ) -> Report {
        Report {
            site,
            index: self.value(index),
            length: self.value(length),
        }
    }

    fn get(&mut self, variable: Variable) -> Value {
        self.facts.held(variable).unwrap_or_else(|| {
            let kept = self.define(
                self.new.variables[variable.0],
                Op::Effect,
                self.bounds[variable.0],
            );
            self.out.push(Stmt::Get(kept, variable));
            let value = self.cast(kept, self.old.variables[variable.0]);
            self.facts.hold(variable, Some(value), false);
            value
        })
    }

    fn set(&mut self, variable: Variable, value: Value) {
        self.assigned[variable.0] = self.assigned[variable.0].hull(self.numbers(value));
        let kept = self.cast(value, self.new.variables[variable.0]);
        self.out.push(Stmt::Set(variable, kept));
        self.facts.hold(variable, Some(value), true);
    }

    fn address(&mut self, old: Address) -> Address {
        match self.stage {
            Stage::Narrow => self.narrow_address(old),
            _ => Address {
                offset: self.value(old.offset),
                ..old
            },
        }
    }

    fn load(&mut self, results: &[Value], old: Address, volatile: bool) {
        let from = self.address(old);
        let space = self.new.space(from.memory);
        let mut key = None;
        if let [result] = *results
            && space.is_read_only()
        {
            let ty = self.old.ty(result);
            let known = self
                .entry(space, from, ty)
                .map(|bits| self.constant(ty, bits));
            if let Some(known) = known.or(self.facts.find(Key::Load(ty, from))) {
                return self.values[result.0] = Some(known);
            }
            key = Some(Key::Load(ty, from));
        }
        let results: Vec<_> = results.iter().map(|&result| self.result(result)).collect();
        if let Some(key) = key {
            self.facts.remember(key, results[0]);
        }
        self.out.push(Stmt::Load {
            results,
            from,
            volatile,
        });
    }

    /// The bits at a constant address in a table.
    fn entry(&self, space: Space, at: Address, ty: Type) -> Option<u64> {
        let Space::Table(table) = space else {
            return None;
        };
        let start = self
            .new
            .constant(at.offset)?
            .wrapping_add_signed(at.displacement.into());
        let bytes = self.new.tables[table]
            .get(usize::try_from(start).ok()?..)?
            .get(..ty.size() as usize)?;
        Some(
            bytes
                .iter()
                .rev()
                .fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        )
    }

    /// The statements that `build` makes, kept out of the current body.
    fn nested<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (Vec<Stmt>, T) {
        let outer = take(&mut self.out);
        let result = build(self);
        (replace(&mut self.out, outer), result)
    }
}
