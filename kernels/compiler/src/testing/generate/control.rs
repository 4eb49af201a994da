//! Statements, branches and loops. Every loop ends soon, whatever the values.

use std::mem::replace;

use super::memory::{Access, Array};
use super::values::ORDERS;
use super::{Exit, Generator};
use crate::{Binary, Compare, Fault, Label, Order, Range, Site, Type, Unary, Unroll, Value};

/// How deep constructs nest.
pub(super) const DEPTH: u32 = 3;

impl Generator {
    pub(super) fn statement(&mut self, depth: u32) {
        self.budget = self.budget.saturating_sub(1);
        if self.together && self.chance(35) {
            return self.cooperate(depth);
        } else if self.wide && self.chance(60) {
            return self.gang_statement(depth);
        }
        let Some(array) = self.array(|_| true) else {
            return;
        };
        match self.rng.u8(if depth < DEPTH { 0 } else { 32 }..100) {
            0..12 => self.conditional(depth),
            12..18 => self.counted(depth),
            18..22 => self.sweep(array),
            22..28 => self.conditional_loop(depth),
            28..32 => self.block(depth),
            32..44 => {
                let ty = self.any_type();
                let value = self.value(ty, 3);
                self.observe(value);
            }
            44..53 => self.assign(),
            53..63 => {
                let index = self.index(array, 2);
                self.touch(array, index);
            }
            63..70 => self.guarded(array),
            70..75 => self.neighbours(array),
            75..82 => self.leave(),
            82..85 => drop(self.local_array()),
            85..87 => self.late_index(),
            87..90 => self.vector(),
            90..92 if self.daring > 0 => {
                let (ok, fault, at) = (self.condition(2), Fault::Panic("random"), self.here());
                self.b.assert(ok, Site { fault, at });
            }
            92..94 => self.record(),
            94..97 => self.idiom(),
            _ => {
                let ty = self.integer_type();
                let [a, b] = [(); 2].map(|()| self.leaf(ty));
                self.probe(a, b);
            }
        }
    }

    pub(super) fn statements(&mut self, depth: u32) {
        for _ in 0..self.rng.u32(..4).min(self.budget + 1) {
            self.statement(depth + 1);
        }
        if self.together && self.by_subgroup && self.chance(60) {
            let result = self.agreed();
            self.observe(result);
        }
    }

    /// Forgets afterwards what `make` declares.
    pub(super) fn scope(&mut self, make: impl FnOnce(&mut Self)) {
        let (values, arrays) = (self.pool.len(), self.arrays.len());
        make(self);
        self.pool.truncate(values);
        self.arrays.truncate(arrays);
    }

    /// Makes a construct that the items of a group run `together`, or each on its own.
    pub(super) fn construct(&mut self, together: bool, make: impl FnOnce(&mut Self)) {
        let was = replace(&mut self.together, together);
        self.scope(make);
        self.together = was;
    }

    /// Whether the next construct is one that may synchronize.
    fn stays_together(&mut self) -> bool {
        self.together && self.chance(70)
    }

    fn inside(&mut self, label: Label, is_loop: bool, make: impl FnOnce(&mut Self)) {
        let together = self.together;
        self.exits.push(Exit {
            label,
            is_loop,
            together,
        });
        make(self);
        self.exits.pop();
        self.b.end();
    }

    /// `if condition`, which may differ between items, around what `then` makes.
    pub(super) fn branch(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let at = self.here();
        self.b.begin_if(condition, at);
        self.construct(false, then);
        self.b.end();
    }

    /// A comparison of two integers, and the two.
    fn relation(&mut self, uniform: bool) -> (Value, [Value; 2]) {
        let (ty, op) = (self.integer_type(), self.one_of(&ORDERS));
        let [a, b] = self.as_uniform(uniform, |this| [2, 1].map(|depth| this.value(ty, depth)));
        (self.b.compare(op, a, b), [a, b])
    }

    pub(super) fn conditional(&mut self, depth: u32) {
        let together = self.stays_together();
        let (mut condition, [a, b]) = self.relation(together);
        if self.chance(40) {
            let (other, op) = (
                self.as_uniform(together, |this| this.condition(1)),
                self.one_of(&[Binary::And, Binary::Or]),
            );
            condition = self.b.binary(op, condition, other);
        }
        let arm = |this: &mut Self| {
            if this.chance(60) {
                this.probe(a, b);
            }
            this.statements(depth);
        };
        let at = self.here();
        self.b.begin_if(condition, at);
        self.construct(together, arm);
        if self.chance(50) {
            self.b.begin_else();
            self.construct(together, arm);
        }
        self.b.end();
    }

    pub(super) fn block(&mut self, depth: u32) {
        let together = self.stays_together();
        self.construct(together, |this| {
            let label = this.b.begin_block();
            this.inside(label, false, |this| {
                this.statements(depth);
                this.leave();
                this.statements(depth);
            });
        });
    }

    /// Under a condition, leaves a block or loop, goes to a loop's next turn, or ends the item.
    pub(super) fn leave(&mut self) {
        let together = self.together;
        let open: Vec<_> = self
            .exits
            .iter()
            .filter(|exit| together || !exit.together)
            .copied()
            .collect();
        let exit = self.rng.choice(open).filter(|_| self.chance(85));
        if exit.is_none() && (self.cooperates && !together || self.chance(50)) {
            return;
        }
        let ((condition, [a, b]), at) = (self.relation(together), self.here());
        self.b.begin_if(condition, at);
        self.construct(together, |this| {
            if this.chance(30) {
                this.assign();
            }
        });
        match exit {
            Some(exit) if exit.is_loop && self.chance(40) => self.b.continue_(exit.label),
            Some(exit) => self.b.break_(exit.label),
            None => {
                self.record();
                self.b.return_();
            }
        }
        self.b.end();
        self.probe(a, b);
    }

    fn assign(&mut self) {
        let variable = self.one_of(&self.variables.clone());
        if self.together || !variable.uniform {
            let value = self.as_uniform(variable.uniform, |this| this.value(variable.ty, 2));
            self.b.set(variable.it, value);
        }
    }

    pub(super) fn counted(&mut self, depth: u32) {
        let together = self.stays_together();
        let array = self.as_uniform(together, |this| this.array(|_| true));
        let length = array.map_or(self.slot, |array| array.length);
        let range = self.as_uniform(together, |this| this.range(length));
        let line = [self.any_index(0), self.any_index(0)].map(|term| match self.chance(70) {
            true => self.b.binary_with(Binary::And, term, 3),
            false => term,
        });
        self.construct(together, |this| {
            let at = this.here();
            let (label, visited) = this.b.begin_for(range, at);
            if this.chance(15) {
                let how =
                    this.one_of(&[Unroll::Whole, Unroll::By(1), Unroll::By(2), Unroll::By(3)]);
                this.b.unroll(how);
            }
            this.as_uniform(together, |this| this.keep(visited));
            this.inside(label, true, |this| {
                if this.chance(40) {
                    let bound = this.one_of(&[range.start, range.end]);
                    this.probe(visited, bound);
                }
                if let Some(array) = array.filter(|_| this.chance(55)) {
                    this.strided(array, visited, line);
                }
                this.statements(depth);
            });
        });
    }

    /// A plain loop over an array, which may go past its end, wrap back into it, or leave in time.
    fn sweep(&mut self, array: Array) {
        let [start, stride, stop] = [3, 3, 7].map(|mask| {
            let any = self.any_index(0);
            self.b.binary_with(Binary::And, any, mask)
        });
        let wrap = self.one_of(&[0, 0, 1 << 62, 1 << 63]);
        let stride = self.b.binary_with(Binary::Add, stride, wrap);
        let (zero, most) = (self.b.constant(Type::U64, 0), self.one_of(&[9, 13, 45]));
        let any = self.any_index(0);
        let end = self.one_of(&[array.length, any]);
        let end = self.b.binary_with(Binary::Min, end, most);
        self.construct(false, |this| {
            let (exit, at) = (this.b.begin_block(), this.here());
            this.over(zero, end, |this, visited| {
                if this.chance(30) {
                    let done = this.b.compare(Compare::Eq, visited, stop);
                    this.b.break_if(done, exit, at);
                }
                this.strided(array, visited, [start, stride]);
            });
            this.b.end();
        });
    }

    /// A range with few turns.
    fn range(&mut self, length: Value) -> Range {
        let ty = self.integer_type();
        let (mut step, first) = (self.one_of(&[1, 1, 1, 1, 2, 3]), self.rng.u64(..3));
        let (start, end) = match self.rng.u8(..10) {
            0..3 => (self.b.constant(Type::U64, first), length),
            3..5 => (
                self.b.constant(ty, first),
                self.b.constant(ty, self.rng.u64(..36)),
            ),
            5 => {
                let end = self.value(ty, 1);
                (
                    self.b.constant(ty, first),
                    self.b.binary_with(Binary::Min, end, 20),
                )
            }
            6 => {
                step = (ty.mask() / self.rng.u64(1..7)).wrapping_add(self.rng.u64(..2));
                (self.value(ty, 1), self.value(ty, 1))
            }
            _ => {
                let (start, span) = (self.value(ty, 1), self.value(ty, 1));
                let span = self.b.binary_with(Binary::And, span, 15);
                (start, self.b.binary(Binary::Add, start, span))
            }
        };
        Range {
            start,
            end,
            inclusive: self.chance(20),
            step: (step != 1).then(|| self.b.constant(Type::U64, step)),
            order: self.one_of(&[
                Order::Up,
                Order::Up,
                Order::Up,
                Order::Down,
                Order::UpReversed,
            ]),
        }
    }

    /// A `while` loop that steps towards a bound, which it may wrap past.
    pub(super) fn conditional_loop(&mut self, depth: u32) {
        let (together, ty) = (self.stays_together(), self.integer_type());
        let (counter, turns) = (self.b.variable(ty), self.b.variable(Type::U32));
        let [mut start, mut end] =
            self.as_uniform(together, |this| [(); 2].map(|()| this.leaf(ty)));
        if self.chance(40) {
            end = self
                .b
                .constant(ty, (ty.greatest() as u64).wrapping_sub(self.rng.u64(..3)));
            if self.chance(50) {
                let gap = self.b.binary_with(Binary::And, start, 7);
                start = self.b.binary(Binary::Sub, end, gap);
            }
        }
        // The turns are limited by a constant, or by something that the optimiser cannot see through.
        let most = self.as_uniform(together, |this| this.leaf(Type::U32));
        let (most, zero) = (
            self.b.binary_with(Binary::Rem, most, 11),
            self.b.constant(Type::U32, 0),
        );
        self.b.set(counter, start);
        self.b.set(turns, zero);
        self.construct(together, |this| {
            let (label, at) = (this.b.begin_loop(), this.here());
            let (now, turn, op) = (
                this.b.get(counter),
                this.b.get(turns),
                this.one_of(&ORDERS[1..]),
            );
            let op = this.one_of(&[op, Compare::Lt]);
            let goes_on = this.b.compare(op, now, end);
            let done = this.b.unary(Unary::Not, goes_on);
            this.b.break_if(done, label, at);
            let (step, late) = (this.rng.i64(-2..6) as u64, this.chance(50));
            // Counting by the counter itself leaves a loop with one variable.
            let spent = match late && step > 0 && step < 6 {
                true => {
                    let (gone, most) = (
                        this.b.binary(Binary::Sub, now, start),
                        this.b.cast(most, ty.unsigned()),
                    );
                    let gone = this.b.cast(gone, ty.unsigned());
                    this.b.compare(Compare::Gt, gone, most)
                }
                false => this.b.compare(Compare::Gt, turn, most),
            };
            this.b.break_if(spent, label, at);
            for (variable, value, by) in [(counter, now, step), (turns, turn, 1)] {
                let next = this.b.binary_with(Binary::Add, value, by);
                this.b.set(variable, next);
            }
            this.as_uniform(together, |this| this.keep(now));
            this.inside(label, true, |this| {
                if this.chance(60) {
                    this.observe(now);
                }
                this.statements(depth);
            });
        });
    }

    /// Indexes a local array by what is found to be constant only after some number of passes: each
    /// learns of one more variable that it is always zero.
    fn late_index(&mut self) {
        let (array, zero) = (self.local_array(), self.b.constant(Type::U64, 0));
        let chain = Vec::from_iter((0..self.rng.usize(1..10)).map(|_| self.b.variable(Type::U64)));
        let turns = self.array(|access| access == Access::Constant);
        self.over(zero, turns.map_or(zero, |array| array.length), |this, _| {
            for pair in chain.windows(2) {
                let value = this.b.get(pair[1]);
                this.b.set(pair[0], value);
            }
        });
        let (late, shift) = (self.b.get(chain[0]), self.rng.i64(-3..4) as u64);
        let is_zero = self.b.compare_with(Compare::Eq, late, 0);
        let [near, other] = [shift.wrapping_neg(), 1].map(|bits| self.b.constant(Type::U64, bits));
        let base = self.b.select(is_zero, near, other);
        let index = self.b.binary_with(Binary::Add, base, shift);
        self.write(array, index, 1);
        let value = self.read(array, zero);
        self.observe(value);
    }
}
