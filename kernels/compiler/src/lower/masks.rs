//! Lets the whole group reach each subgroup operation, since OpenCL C emulates those with barriers.
//!
//! Where subgroups may part ways around such an operation, all items take every way. An item that
//! would be elsewhere is *waiting*: a variable names the place at which it goes on, and until then it
//! skips all but the subgroup operations. A loop goes on until all items of the group are waiting.
//!
//! What the whole group reaches anyway is left as it is, so what was uniform stays so.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use super::GENERATED;
use crate::check::Uniformity;
use crate::ir::{Reduction, Stmt};
use crate::visit::any;
use crate::{Binary, Builder, Compare, Kernel, Label, Type, Unary, Value, Variable};

/// A place at which items wait.
#[derive(Clone, Copy)]
struct Place(u64);

impl Place {
    /// That of an item which is not waiting.
    const HERE: Self = Self(0);
    const KERNEL_END: Self = Self(1);

    fn after(label: Label) -> Self {
        Self(label.0 as u64 + 2)
    }
}

pub(crate) fn lower(kernel: &mut Kernel) {
    let uniform = Uniformity::of(kernel);
    let needs_mask = |stmt: &Stmt| stmt.exchanges() && uniform.is_partial(stmt);
    if !any(&kernel.body, &needs_mask) {
        return;
    }
    let body = take(&mut kernel.body);
    let mut b = Builder::resume(take(kernel));
    let mut masks = Masks {
        uniform,
        place: b.variable(Type::U32),
        opened: HashSet::new(),
        copies: HashMap::new(),
    };
    masks.body(&mut b, &body);
    *kernel = b.into_kernel();
}

struct Masks {
    uniform: Uniformity,
    /// Where the item goes on.
    place: Variable,
    /// The blocks that hold a subgroup operation.
    opened: HashSet<Label>,
    /// What stands for each value after the branch into which its definition has moved.
    copies: HashMap<Value, Value>,
}

impl Masks {
    fn body(&mut self, b: &mut Builder, body: &[Stmt]) {
        let is_closed = |stmt: &Stmt| !stmt.contains(&Stmt::exchanges);
        let is_masked = |stmt: &Stmt| is_closed(stmt) && self.uniform.is_partial(stmt);
        for run in Vec::from_iter(body.chunk_by(|a, b| is_masked(a) && is_masked(b))) {
            match run {
                [stmt] if !is_closed(stmt) => self.open(b, stmt),
                [stmt] if !self.uniform.is_partial(stmt) => self.closed(b, run),
                _ => self.masked(b, run),
            }
        }
    }

    /// `stmt` is or holds a subgroup operation.
    fn open(&mut self, b: &mut Builder, stmt: &Stmt) {
        let is_partial = self.uniform.is_partial(stmt);
        match *stmt {
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } if is_partial || self.uniform.varies(condition) => {
                let [second, end] = [(); 2].map(|()| Place::after(b.kernel.new_label()));
                let fails = b.unary(Unary::Not, self.copy(condition));
                self.wait_if(b, fails, second);
                self.body(b, then);
                self.send(b, Place::HERE, end);
                self.send(b, second, Place::HERE);
                self.body(b, otherwise);
                self.send(b, end, Place::HERE);
            }
            Stmt::Block(label, ref body) => {
                self.opened.insert(label);
                let body = b.nested(|b| self.body(b, body));
                b.body.push(Stmt::Block(label, body));
                self.send(b, Place::after(label), Place::HERE);
            }
            Stmt::Loop(ref body) if is_partial => {
                self.while_any_runs(b, |this, b| this.body(b, body));
            }
            // A short loop costs less if all items take all its turns.
            Stmt::For {
                turn,
                last,
                ref body,
                ..
            } if is_partial && b.kernel.is_long(stmt) => self.counted(b, turn, last, body),
            _ => self.rebuild(b, stmt, Self::body),
        }
    }

    fn counted(&mut self, b: &mut Builder, turn: Value, last: Value, body: &[Stmt]) {
        let (ty, end) = (b.type_of(turn), Place::after(b.kernel.new_label()));
        let (counter, zero) = (b.variable(ty), b.constant(ty, 0));
        b.set(counter, zero);
        self.while_any_runs(b, |this, b| {
            b.body.push(Stmt::Get(turn, counter));
            this.body(b, body);
            let is_last = b.compare(Compare::Eq, turn, this.copy(last));
            this.wait_if(b, is_last, end);
            let next = b.binary_with(Binary::Add, turn, 1);
            b.set(counter, next);
        });
        self.send(b, end, Place::HERE);
    }

    fn while_any_runs(&mut self, b: &mut Builder, turn: impl FnOnce(&mut Self, &mut Builder)) {
        let exit = b.kernel.new_label();
        let body = b.nested(|b| {
            let runs = self.is_at(b, Place::HERE);
            let any_runs = b.reduce(Reduction::AnyInGroup, runs, GENERATED);
            let all_wait = b.unary(Unary::Not, any_runs);
            b.break_if(all_wait, exit, GENERATED);
            turn(self, b);
        });
        b.body.push(Stmt::Block(exit, vec![Stmt::Loop(body)]));
    }

    /// Statements without a subgroup operation, which waiting items skip.
    fn masked(&mut self, b: &mut Builder, run: &[Stmt]) {
        let results = run.iter().flat_map(Stmt::results);
        let kept = Vec::from_iter(results.map(|&value| (value, b.variable(b.type_of(value)))));
        // A waiting item must not carry old values around a loop.
        for &(value, variable) in &kept {
            let zero = b.constant(b.type_of(value), 0);
            b.set(variable, zero);
        }
        let (runs, skip) = (self.is_at(b, Place::HERE), b.kernel.new_label());
        let body = b.nested(|b| {
            self.copy_all(b, run, skip);
            (kept.iter()).for_each(|&(value, variable)| b.set(variable, value));
        });
        b.when(runs, |b| b.body.push(Stmt::Block(skip, body)));
        for (value, variable) in kept {
            self.copies.insert(value, b.get(variable));
        }
    }

    /// A statement without a subgroup operation, which all items reach.
    fn closed(&mut self, b: &mut Builder, run: &[Stmt]) {
        if run[0].bodies().next().is_none() {
            return b.body.extend_from_slice(run);
        }
        let skip = b.kernel.new_label();
        let body = b.nested(|b| self.copy_all(b, run, skip));
        b.body.push(Stmt::Block(skip, body));
    }

    /// An item that would jump past a subgroup operation alone waits, and leaves the block `skip`.
    fn copy_all(&mut self, b: &mut Builder, body: &[Stmt], skip: Label) {
        for stmt in body {
            let goal = match *stmt {
                Stmt::Break(label) if self.opened.contains(&label) => Some(Place::after(label)),
                Stmt::Return => Some(Place::KERNEL_END),
                _ => None,
            };
            if let Some(Place(goal)) = goal.filter(|_| self.uniform.is_partial(stmt)) {
                let goal = b.constant(Type::U32, goal);
                b.set(self.place, goal);
                b.break_(skip);
            } else {
                self.rebuild(b, stmt, |this, b, body| this.copy_all(b, body, skip));
            }
        }
    }

    /// Adds `stmt`, with what `inner` makes of its bodies.
    fn rebuild(
        &mut self,
        b: &mut Builder,
        stmt: &Stmt,
        inner: impl Fn(&mut Self, &mut Builder, &[Stmt]),
    ) {
        let mut new = stmt.clone();
        new.map_operands(&mut b.kernel, |value| self.copy(value));
        for (new, old) in new.bodies_mut().zip(stmt.bodies()) {
            *new = b.nested(|b| inner(self, b, old));
        }
        b.body.push(new);
    }

    fn copy(&self, value: Value) -> Value {
        *self.copies.get(&value).unwrap_or(&value)
    }

    fn is_at(&self, b: &mut Builder, Place(place): Place) -> Value {
        let own = b.get(self.place);
        b.compare_with(Compare::Eq, own, place)
    }

    fn wait_if(&self, b: &mut Builder, condition: Value, place: Place) {
        let runs = self.is_at(b, Place::HERE);
        let both = b.binary(Binary::And, runs, condition);
        self.go_if(b, both, place);
    }

    /// Sends the items that are at `from` to `to`.
    fn send(&self, b: &mut Builder, from: Place, to: Place) {
        let is_there = self.is_at(b, from);
        self.go_if(b, is_there, to);
    }

    fn go_if(&self, b: &mut Builder, condition: Value, Place(place): Place) {
        let (old, new) = (b.get(self.place), b.constant(Type::U32, place));
        let place = b.select(condition, new, old);
        b.set(self.place, place);
    }
}
