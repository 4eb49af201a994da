//! The simplifier, which rebuilds a kernel in one forward walk and tracks what is known at each point.
//!
//! It replaces variables by the values that they hold, folds constants, merges equal values, and decides
//! branches and checks from the ranges of values and the inequalities between them. In these modules an
//! *old* value belongs to the kernel that is read, and a *new* one to the kernel that is built.

mod algebra;
mod ceilings;
mod control;
mod counters;
mod facts;
mod greatest;
mod hoist;
mod loops;
mod narrow;
mod presume;
mod ranges;
mod runs;
mod tags;

use std::collections::HashSet;
use std::mem::{replace, take};

use rustc_hash::FxHashMap;

use super::interval::Interval;
use crate::inline::Input;
use crate::ir::{Address, Op, Report, Space, Stmt};
use crate::visit::any;
use crate::{Kernel, Label, Type, Value, Variable};
use facts::{Facts, Key};
use runs::Run;

/// Which pass a walk is. Each but `Tidy` is `Simplify` and one more rewrite, which needs the facts
/// that the simplifier tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    /// Simplifies without using checks to narrow ranges, so that an item may go on past a failed one.
    Tidy,
    Simplify,
    /// Replaces checks by premises, if the kernel is fitted to a launch.
    Presume,
    /// Unrolls whole loops, those around barriers if `barriers`.
    Unroll {
        barriers: bool,
    },
    /// Tests a counted loop's checks ahead of it.
    GuardLoops,
    /// Unrolls a counted loop by a fixed factor, a [ragged](super::ragged) one if `ragged`.
    UnrollPartly {
        ragged: bool,
    },
    /// Tests the checks of a run of statements ahead of it.
    GuardRuns,
    /// Computes in 32 bits what fits them. It leaves no `Assume`.
    Narrow,
}

pub(crate) fn walk(kernel: &mut Kernel, job: Job) {
    let counts = |stmt: &Stmt| matches!(stmt, Stmt::For { .. });
    if matches!(job, Job::GuardLoops | Job::UnrollPartly { .. }) && !any(&kernel.body, &counts) {
        return;
    }
    if job == Job::Presume && !kernel.fitting.has_sample() {
        return;
    }
    let uses = kernel.uses();
    let rolled = match job {
        Job::UnrollPartly { ragged: false } => super::ragged::values(kernel),
        _ => Vec::new(),
    };
    let (body, values, tables) = (
        take(&mut kernel.body),
        take(&mut kernel.values),
        take(&mut kernel.tables),
    );
    let lines = take(&mut kernel.lines.values);
    let mut old = take(kernel);
    let unseen = &old.variables[old.bounds.len()..];
    old.bounds
        .extend(unseen.iter().map(|&ty| Interval::full(ty)));
    let mut new = Kernel {
        tables,
        labels: 0,
        bounds: vec![Interval::point(0); old.variables.len()],
        ..old.clone()
    };
    (old.values, old.lines.values) = (values, lines);
    if job == Job::Narrow {
        narrow::variables(&mut new.variables, &old.bounds);
    }
    let mut this = Simplifier {
        job,
        uses,
        rolled,
        values: vec![None; old.values.len()],
        labels: vec![Label(0); old.labels],
        facts: Facts::new(old.variables.len()),
        globals: FxHashMap::default(),
        out: Vec::new(),
        fuel: loops::FUEL,
        asked_fuel: loops::ASKED_FUEL,
        hoists: true,
        passed: HashSet::new(),
        read: FxHashMap::default(),
        old,
        new,
    };
    for variable in (0..this.old.variables.len()).map(Variable) {
        let zero = this.constant(this.old.variables[variable.0], 0);
        this.facts.hold(variable, Some(zero), false);
    }
    this.body(&body);
    if job == Job::Tidy {
        this.new.bounds.clear();
    }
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
    job: Job,
    old: Kernel,
    /// Its `bounds` cover what the walk has assigned so far.
    new: Kernel,
    /// How often each old value is read.
    uses: Vec<usize>,
    /// For each old value, whether a loop that counts to it stays rolled. It is empty if none does.
    rolled: Vec<bool>,
    /// What each old value and label has become.
    values: Vec<Option<Value>>,
    labels: Vec<Label>,
    facts: Facts,
    /// The new kernel's constants and parameters.
    globals: FxHashMap<(Type, Op), Value>,
    out: Vec<Stmt>,
    /// How many more statements may be copied.
    fuel: usize,
    /// The same for the loops whose source asks for it.
    asked_fuel: usize,
    /// Whether code may be duplicated here to make it faster. Not so on a path that ends in a fault.
    hoists: bool,
    /// The old conditions of the checks that were tested ahead, and so are known to pass.
    passed: HashSet<Value>,
    /// The variable that each new value was read from, if any.
    read: FxHashMap<Value, Variable>,
}

impl Simplifier {
    fn body(&mut self, mut body: &[Stmt]) -> Flow {
        while let [first, ..] = body {
            let hoists = self.job == Job::GuardRuns && self.hoists;
            let (flow, taken) = match hoists.then(|| Run::starting(&self.old, body)).flatten() {
                Some(run) => (self.guarded(&run, &body[..run.statements]), run.statements),
                None => (self.branch_with_tail(body)).unwrap_or_else(|| (self.statement(first), 1)),
            };
            if flow == Flow::Leaves {
                return flow;
            }
            body = &body[taken..];
        }
        Flow::Continues
    }

    fn statement(&mut self, stmt: &Stmt) -> Flow {
        self.new.lines.current = self.old.lines.of(stmt);
        let new = match *stmt {
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                at,
            } => {
                if self.job == Job::Presume && stmt.is_rare_exit() {
                    self.presume_covered(condition);
                }
                let hoists = self.hoists && !stmt.is_rare_exit();
                let was = replace(&mut self.hoists, hoists);
                let flow = self.branch(condition, then, otherwise, at);
                self.hoists = was;
                return flow;
            }
            Stmt::Block(label, ref body) => return self.block(label, body),
            Stmt::Loop(ref body) => return self.endless(body),
            Stmt::For {
                turn,
                last,
                ref body,
                at,
                unroll,
            } => return self.counted(turn, last, body, loops::Head { at, unroll }),
            Stmt::Break(label) => return self.leave(Stmt::Break(self.labels[label.0])),
            Stmt::Return => return self.leave(Stmt::Return),
            Stmt::Let(value) => {
                self.compute(value);
                None
            }
            Stmt::Get(value, variable) => {
                self.values[value.0] = Some(self.get(variable));
                None
            }
            Stmt::Set(variable, value) => {
                let value = self.value(value);
                self.set(variable, value);
                None
            }
            Stmt::Assume(condition) => self.given(condition),
            Stmt::Check { ok, .. } if self.passed.contains(&ok) => self.given(ok),
            Stmt::Check { ok, report } => self.check(ok, report),
            Stmt::Report(report) => Some(Stmt::Report(self.report(report))),
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => self.load(results, from, volatile),
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => Some(Stmt::Store {
                values: values.iter().map(|&value| self.value(value)).collect(),
                to: self.address(to),
                volatile,
            }),
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => Some(Stmt::Atomic {
                op,
                at: self.address(at),
                value: self.value(value),
                result: self.result(result),
            }),
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => Some(Stmt::CompareExchange {
                at: self.address(at),
                expected: self.value(expected),
                value: self.value(value),
                result: self.result(result),
            }),
            Stmt::Shuffle {
                result,
                kind,
                value,
                n,
                at,
            } => Some(Stmt::Shuffle {
                kind,
                value: self.value(value),
                n: self.value(n),
                at,
                result: self.result(result),
            }),
            Stmt::Reduce {
                result,
                op,
                value,
                at,
            } => Some(Stmt::Reduce {
                op,
                value: self.value(value),
                at,
                result: self.result(result),
            }),
            Stmt::Observe { id, ref values } => Some(Stmt::Observe {
                id,
                values: values.iter().map(|&value| self.value(value)).collect(),
            }),
            Stmt::Barrier(_) | Stmt::Fence(_) => Some(stmt.clone()),
            Stmt::Inline(ref code) => {
                let mut code = code.clone();
                for input in code.inputs.iter_mut().map(Input::value_mut) {
                    *input = self.value(*input);
                }
                code.results
                    .iter_mut()
                    .for_each(|it| *it = self.result(*it));
                Some(Stmt::Inline(code))
            }
        };
        self.out.extend(new);
        Flow::Continues
    }

    fn leave(&mut self, jump: Stmt) -> Flow {
        self.out.push(jump);
        Flow::Leaves
    }

    /// Makes the old `value` anew from what its operands are here.
    fn compute(&mut self, value: Value) {
        let new = self.product_last(value).unwrap_or_else(|| {
            let op = self.old.op(value).map(|operand| self.value(operand));
            self.make(self.old.ty(value), op)
        });
        self.values[value.0] = Some(new);
    }

    /// Notes that the old `condition` holds, and gives an `Assume` that says so to the next walk.
    fn given(&mut self, condition: Value) -> Option<Stmt> {
        let condition = self.value(condition);
        self.assume(condition, true);
        (self.job != Job::Narrow && self.new.constant(condition).is_none())
            .then_some(Stmt::Assume(condition))
    }

    fn check(&mut self, old: Value, report: Report) -> Option<Stmt> {
        let (ok, report) = (self.value(old), self.report(report));
        if self.job == Job::Presume && self.presume(ok) {
            return self.given(old);
        }
        if self.job != Job::Tidy {
            self.assume(ok, true);
        }
        (self.new.constant(ok) != Some(1)).then_some(Stmt::Check { ok, report })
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
                self.old.bounds[variable.0],
            );
            self.out.push(Stmt::Get(kept, variable));
            let value = self.cast(kept, self.old.variables[variable.0]);
            self.read.insert(kept, variable);
            self.facts.hold(variable, Some(value), false);
            value
        })
    }

    fn set(&mut self, variable: Variable, value: Value) {
        if self.read.get(&value) == Some(&variable) && self.facts.held(variable) == Some(value) {
            return;
        }
        let added = self.added(variable, value, 4);
        self.new.bounds[variable.0] = self.new.bounds[variable.0].hull(added);
        let kept = self.cast(value, self.new.variables[variable.0]);
        self.out.push(Stmt::Set(variable, kept));
        self.facts.hold(variable, Some(value), true);
    }

    /// Bounds on `value`, leaving out a choice that only keeps what `variable` held. It started as zero.
    fn added(&self, variable: Variable, value: Value, depth: u32) -> Interval {
        let whole = self.numbers(value).hull(Interval::point(0));
        match self.new.op(value) {
            _ if self.read.get(&value) == Some(&variable) => Interval::point(0),
            Op::Select(_, a, b) if depth > 0 => {
                let [a, b] = [a, b].map(|side| self.added(variable, side, depth - 1));
                Interval::new(a.hull(b).lo.max(whole.lo), a.hull(b).hi.min(whole.hi))
            }
            _ => whole,
        }
    }

    fn address(&mut self, old: Address) -> Address {
        Address {
            offset: self.value(old.offset),
            ..old
        }
    }

    fn load(&mut self, results: &[Value], old: Address, volatile: bool) -> Option<Stmt> {
        let from = self.address(old);
        let space = self.new.space(from.memory);
        let mut key = None;
        if let [result] = *results
            && space.is_read_only()
        {
            let (ty, line) = (self.old.ty(result), Default::default());
            let same = Key::Load(ty, Address { line, ..from });
            let known = self
                .entry(space, from, ty)
                .map(|bits| self.constant(ty, bits));
            if let Some(known) = known.or(self.facts.find(same)) {
                self.values[result.0] = Some(known);
                return None;
            }
            key = Some(same);
        }
        let results: Vec<_> = results.iter().map(|&result| self.result(result)).collect();
        if let Some(key) = key {
            self.facts.remember(key, results[0]);
        }
        Some(Stmt::Load {
            results,
            from,
            volatile,
        })
    }

    /// The bits at a constant address in a table.
    fn entry(&self, space: Space, at: Address, ty: Type) -> Option<u64> {
        let Space::Table(table) = space else {
            return None;
        };
        let start = at.constant(&self.new)?;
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
