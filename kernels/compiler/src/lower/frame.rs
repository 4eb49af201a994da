//! The memory for values that live from one state of [the state machine](super::states) to another.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem::take;

use crate::ir::{Op, Space, Stmt};
use crate::visit::{each, each_body};
use crate::{Binary, Builder, Builtin, Compare, Memory, Type, Value, Variable};

/// A local array with a slot for each value and variable that outlives a state.
///
/// The slots, and the kernel's own local arrays, lie past a base that is zero and is read anew, as
/// volatile, for each state. So LLVM carries nothing around the barrier in a register. PoCL would
/// copy each such register on every turn, and version 3.1 may crash on one in a group of two items.
pub(super) struct Frame {
    memory: Memory,
    slots: BTreeMap<Name, u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Name {
    Value(Value),
    Variable(Variable),
}

impl Frame {
    /// Lays out and starts the frame of `states`. It has a slot for `current` too.
    pub fn new(b: &mut Builder, states: &[Vec<Stmt>], current: Variable) -> Self {
        let mut slots = BTreeMap::from([(Name::Variable(current), 0)]);
        let mut homes = HashMap::new();
        for (number, state) in states.iter().enumerate() {
            each(state, &mut |stmt| {
                let values = [&stmt.operands(&b.kernel), stmt.results()].concat();
                let values = values.into_iter().filter(|&v| !b.kernel.op(v).is_global());
                let names = values.map(Name::Value);
                for name in names.chain(variable_of(stmt).map(Name::Variable)) {
                    if *homes.entry(name).or_insert(number) != number {
                        slots.insert(name, 0);
                    }
                }
            });
            assign(state, &mut HashSet::new(), &mut |variable| {
                slots.insert(Name::Variable(variable), 0);
            });
        }
        let mut end = u64::from(Type::U64.size());
        for (&name, slot) in &mut slots {
            let size = type_of(b, name).size().into();
            *slot = end.next_multiple_of(size);
            end = *slot + size;
        }
        let memory = b.local(end);
        let frame = Self { memory, slots };

        frame.reset_base(b);
        let base = frame.base(b);
        for &name in frame.slots.keys() {
            if let Name::Variable(_) = name {
                let zero = b.constant(type_of(b, name), 0);
                frame.store(b, base, name, zero);
            }
        }
        frame
    }

    /// Writes the zero that [`Self::base`] reads, as volatile.
    pub fn reset_base(&self, b: &mut Builder) {
        let zero = b.constant(Type::U64, 0);
        b.atomic_store(self.memory, zero, zero);
    }

    /// Zero, though no compiler can tell that, nor that it is the same for all items.
    pub fn base(&self, b: &mut Builder) -> Value {
        let start = b.constant(Type::U64, 0);
        let zero = b.atomic_load(Type::U64, self.memory, start);
        let id = b.pure(Type::U64, Op::Builtin(Builtin::LocalId, 0));
        b.binary(Binary::And, zero, id)
    }

    /// False, though no compiler can tell that, not even from an earlier one.
    pub fn never(&self, b: &mut Builder) -> Value {
        let base = self.base(b);
        b.compare_with(Compare::Ne, base, 0)
    }

    pub fn get(&self, b: &mut Builder, base: Value, variable: Variable) -> Value {
        self.load(b, base, Name::Variable(variable))
    }

    /// `state`, which takes from the frame what others define, and leaves there what they use.
    pub fn enter(&self, b: &mut Builder, base: Value, mut state: Vec<Stmt>) -> Vec<Stmt> {
        let mut own = HashMap::new();
        let start = b.nested(|b| {
            each(&state, &mut |stmt| {
                for value in stmt.operands(&b.kernel) {
                    if self.holds(Name::Value(value)) {
                        let load = || self.load(b, base, Name::Value(value));
                        own.entry(value).or_insert_with(load);
                    }
                }
                own.extend(stmt.results().iter().map(|&value| (value, value)));
            });
        });
        each_body(&mut state, &mut |body| {
            *body = b.nested(|b| {
                for mut stmt in take(body) {
                    stmt.map_operands(&mut b.kernel, |value| *own.get(&value).unwrap_or(&value));
                    self.statement(b, base, stmt);
                }
            });
        });
        [start, state].concat()
    }

    fn statement(&self, b: &mut Builder, base: Value, mut stmt: Stmt) {
        if let Some(address) = stmt.address_mut()
            && let Space::Local { .. } = b.kernel.space(address.memory)
        {
            let zero = b.cast(base, b.type_of(address.offset));
            address.offset = b.binary(Binary::Add, address.offset, zero);
        }
        let results = stmt.results().to_vec();
        let name = variable_of(&stmt).map(Name::Variable);
        if let Some(name) = name.filter(|&name| self.holds(name)) {
            if let Stmt::Set(_, value) = stmt {
                self.store(b, base, name, value);
            } else {
                let value = self.load(b, base, name);
                b.redefine(results[0], value);
            }
        } else {
            b.body.push(stmt);
        }
        for value in results {
            if self.holds(Name::Value(value)) {
                self.store(b, base, Name::Value(value), value);
            }
        }
    }

    fn holds(&self, name: Name) -> bool {
        self.slots.contains_key(&name)
    }

    fn load(&self, b: &mut Builder, base: Value, name: Name) -> Value {
        let offset = b.binary_with(Binary::Add, base, self.slots[&name]);
        b.load(type_of(b, name), self.memory, offset)
    }

    fn store(&self, b: &mut Builder, base: Value, name: Name, value: Value) {
        let offset = b.binary_with(Binary::Add, base, self.slots[&name]);
        b.store(self.memory, offset, value);
    }
}

/// The variables that `body` is sure to assign, beyond those that are `known` to be assigned. It shows
/// to `early` each one that it may read before that.
fn assign(
    body: &[Stmt],
    known: &mut HashSet<Variable>,
    early: &mut impl FnMut(Variable),
) -> HashSet<Variable> {
    let mut assigned = HashSet::new();
    for stmt in body {
        let inner = Vec::from_iter(stmt.bodies().map(|body| assign(body, known, early)));
        if let [then, otherwise] = &inner[..] {
            assigned.extend(
                then.intersection(otherwise)
                    .filter(|&&both| known.insert(both)),
            );
        } else if let Stmt::Set(variable, _) = *stmt
            && known.insert(variable)
        {
            assigned.insert(variable);
        } else if let Stmt::Get(_, variable) = *stmt
            && !known.contains(&variable)
        {
            early(variable);
        }
    }
    for variable in &assigned {
        known.remove(variable);
    }
    assigned
}

fn type_of(b: &Builder, name: Name) -> Type {
    match name {
        Name::Value(value) => b.type_of(value),
        Name::Variable(variable) => b.kernel.variables[variable.0],
    }
}

fn variable_of(stmt: &Stmt) -> Option<Variable> {
    let (Stmt::Get(_, variable) | Stmt::Set(variable, _)) = *stmt else {
        return None;
    };
    Some(variable)
}
