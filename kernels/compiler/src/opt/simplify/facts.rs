//! What is known at one point of the kernel, with an undo log that restores it when a scope ends.

use std::mem::replace;

use rustc_hash::FxHashMap;

use crate::ir::{Address, Op, ascending};
use crate::opt::interval::Interval;
use crate::{Type, Value, Variable};

/// An operation or a load that gives the same value each time, so that its result can be reused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Op(Type, Op),
    Load(Type, Address),
}

enum Undo {
    Range(Value, Interval),
    Remembered(Key),
    Held {
        variable: Variable,
        before: Option<Value>,
        assigned: bool,
    },
    Ordered(Value),
}

pub(super) struct Facts {
    ranges: Vec<Interval>,
    /// For each value `a`, each `b` and `gap` for which `a + gap <= b` is known.
    above: Vec<Vec<(Value, i64)>>,
    known: FxHashMap<Key, Value>,
    held: Vec<Option<Value>>,
    trail: Vec<Undo>,
}

impl Facts {
    pub fn new(variables: usize) -> Self {
        Self {
            ranges: Vec::new(),
            above: Vec::new(),
            known: FxHashMap::default(),
            held: vec![None; variables],
            trail: Vec::new(),
        }
    }

    /// Makes room for the next value.
    pub fn define(&mut self, range: Interval) {
        self.ranges.push(range);
        self.above.push(Vec::new());
    }

    pub fn range(&self, value: Value) -> Interval {
        self.ranges[value.0]
    }

    pub fn set_range(&mut self, value: Value, range: Interval) {
        self.trail.push(Undo::Range(
            value,
            replace(&mut self.ranges[value.0], range),
        ));
    }

    pub fn above(&self, value: Value) -> &[(Value, i64)] {
        &self.above[value.0]
    }

    pub fn order(&mut self, lower: Value, upper: Value, gap: i64) {
        self.above[lower.0].push((upper, gap));
        self.trail.push(Undo::Ordered(lower));
    }

    pub fn find(&self, key: Key) -> Option<Value> {
        self.known.get(&key).copied()
    }

    pub fn remember(&mut self, key: Key, value: Value) {
        self.known.insert(key, value);
        self.trail.push(Undo::Remembered(key));
    }

    pub fn held(&self, variable: Variable) -> Option<Value> {
        self.held[variable.0]
    }

    /// Notes what `variable` holds, because it was `assigned` or merely read.
    pub fn hold(&mut self, variable: Variable, value: Option<Value>, assigned: bool) {
        let before = replace(&mut self.held[variable.0], value);
        self.trail.push(Undo::Held {
            variable,
            before,
            assigned,
        });
    }

    /// Notes that `variables` may have been assigned anything.
    pub fn clobber(&mut self, variables: Vec<Variable>) {
        for number in ascending(variables.iter().map(|variable| variable.0).collect()) {
            self.hold(Variable(number), None, true);
        }
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Forgets all since `mark`, and gives the variables that were assigned meanwhile.
    pub fn rewind(&mut self, mark: usize) -> Vec<Variable> {
        let mut changed = Vec::new();
        for undo in self.trail.drain(mark..).rev() {
            match undo {
                Undo::Range(value, range) => self.ranges[value.0] = range,
                Undo::Remembered(key) => drop(self.known.remove(&key)),
                Undo::Ordered(value) => drop(self.above[value.0].pop()),
                Undo::Held {
                    variable,
                    before,
                    assigned,
                } => {
                    self.held[variable.0] = before;
                    changed.extend(assigned.then_some(variable));
                }
            }
        }
        changed
    }
}
