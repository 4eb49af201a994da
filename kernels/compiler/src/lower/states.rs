//! Rewrites a kernel as a state machine, which is the form that PoCL compiles correctly.
//!
//! PoCL runs a group as loops over its items, one loop for each stretch of code between barriers.
//! Versions 3.1 to 7 find those stretches wrongly where barriers stand under conditions or in
//! loops. They also add barriers of their own to each loop that they take to be uniform, by an
//! analysis that errs. So a kernel with barriers becomes a state machine in the one shape that
//! leaves PoCL nothing to find:
//!
//! ```text
//! loop {
//!     if veil { loop { run the current state; leave this loop if it ended at a barrier } }
//!     if !veil { a store that LLVM must keep }
//!     barrier
//!     if the current state is the last { return }
//! }
//! ```
//!
//! The *veil* is a condition that always holds, but depends on the item's id, so PoCL takes nothing
//! under it for uniform. The number of the state lies in a [`Frame`], whose contents LLVM cannot
//! follow, so it cannot rebuild the old control flow.
//!
//! The store never runs. Its branch keeps the paths through the states from joining in the block
//! of the barrier. PoCL gives each branch that ends there a last block of its own. If all arms of
//! one end in further branches, nothing leads to that block, and version 5 crashes on it.
//!
//! Every path must also lead to the barrier, or PoCL adds barriers where only some items go: see
//! [`without_dead_ends`].

use std::collections::{HashMap, VecDeque};
use std::mem::take;

use super::GENERATED;
use super::frame::Frame;
use crate::ir::{Op, Stmt};
use crate::visit::{any, each_body, leaf};
use crate::{
    Binary, Builder, Builtin, Compare, Kernel, Label, MAX_GROUP_SIZE, Type, Unary, Value, Variable,
};

/// The state that a kernel starts in.
const START: usize = 0;
/// The state of an item that has ended.
const END: usize = u32::MAX as usize;

pub(crate) fn lower(kernel: &mut Kernel) {
    let body = take(&mut kernel.body);
    let mut b = Builder::resume(take(kernel));
    if any(&body, &Stmt::synchronizes) {
        machine(&mut b, body);
    } else if any(&body, &Stmt::is_loop) {
        let id = b.pure(Type::U64, Op::Builtin(Builtin::LocalId, 0));
        let veil = b.compare_with(Compare::Lt, id, MAX_GROUP_SIZE.into());
        b.when(veil, |b| b.body = body);
    } else {
        b.body = body;
    }
    *kernel = b.into_kernel();
}

fn machine(b: &mut Builder, body: Vec<Stmt>) {
    let [done, pause, next] = [(); 3].map(|()| b.kernel.new_label());
    let current = b.variable(Type::U32);
    let mut cutter = Cutter {
        b,
        states: vec![Vec::new()],
        ends: HashMap::new(),
        current,
        pause,
        next,
    };
    let end = cutter.go(END, pause);
    cutter.states[START] = cutter.cut(body, end);
    let states = cutter.states;

    let frame = Frame::new(b, &states, current);
    let turn = b.nested(|b| {
        let base = frame.base(b);
        let veil = b.compare_with(Compare::Eq, base, 0);
        b.when(veil, |b| {
            let step = b.nested(|b| {
                let base = frame.base(b);
                let number = frame.get(b, base, current);
                let states = states.into_iter().enumerate();
                let states = states.map(|(n, state)| {
                    let state = without_dead_ends(b, &frame, pause, state);
                    (n, frame.enter(b, base, state))
                });
                let states = states.collect();
                dispatch(b, number, states);
            });
            let steps = Stmt::Loop(vec![Stmt::Block(next, step)]);
            b.body.push(Stmt::Block(pause, vec![steps]));
        });
        let base = frame.base(b);
        let number = frame.get(b, base, current);
        let ended = b.compare_with(Compare::Eq, number, END as u64);
        let never = frame.never(b);
        b.when(never, |b| frame.reset_base(b));
        b.barrier(GENERATED);
        b.break_if(ended, done, GENERATED);
    });
    b.body.push(Stmt::Block(done, vec![Stmt::Loop(turn)]));
}

/// `state`, in which LLVM can find no place that has no way on to the end of the block `pause`.
///
/// One such place is the default of a `switch` that covers all values, so each comparison that may
/// become a case is hidden. Another is an endless loop, which LLVM also makes of one whose condition
/// never changes, so each loop without a count gets an exit that is never taken.
fn without_dead_ends(
    b: &mut Builder,
    frame: &Frame,
    pause: Label,
    mut state: Vec<Stmt>,
) -> Vec<Stmt> {
    each_body(&mut state, &mut |body| {
        *body = b.nested(|b| {
            for mut stmt in take(body) {
                if let Stmt::Let(value) = stmt
                    && may_become_a_case(&b.kernel, value)
                {
                    let plain = b.pure(Type::Bool, b.kernel.op(value));
                    let never = frame.never(b);
                    let hidden = b.binary(Binary::Xor, plain, never);
                    b.redefine(value, hidden);
                    continue;
                }
                if let Stmt::Loop(turn) = &mut stmt {
                    let exit = b.nested(|b| {
                        let never = frame.never(b);
                        b.break_if(never, pause, GENERATED);
                    });
                    turn.splice(..0, exit);
                }
                b.body.push(stmt);
            }
        });
    });
    state
}

/// Whether `value` compares integers for equality, or one with a constant.
fn may_become_a_case(kernel: &Kernel, value: Value) -> bool {
    let Op::Compare(op, a, b) = kernel.op(value) else {
        return false;
    };
    let has_constant = kernel.constant(a).or(kernel.constant(b)).is_some();
    kernel.ty(a).is_integer() && (has_constant || matches!(op, Compare::Eq | Compare::Ne))
}

/// Runs the one of `states` that has this `number`, found by halving.
fn dispatch(b: &mut Builder, number: Value, mut states: Vec<(usize, Vec<Stmt>)>) {
    if let [(_, only)] = &mut states[..] {
        return b.body.append(only);
    }
    let upper = states.split_off(states.len() / 2);
    let condition = b.compare_with(Compare::Lt, number, upper[0].0 as u64);
    let [then, otherwise] = [states, upper].map(|half| b.nested(|b| dispatch(b, number, half)));
    b.body.push(Stmt::If {
        condition,
        then,
        otherwise,
        at: GENERATED,
    });
}

/// Cuts a body into states, at each barrier and wherever paths join in a statement that holds one.
struct Cutter<'a> {
    b: &'a mut Builder,
    states: Vec<Vec<Stmt>>,
    /// For each block that was cut, the state that follows it.
    ends: HashMap<Label, usize>,
    current: Variable,
    /// Left to wait at the barrier.
    pause: Label,
    /// Left to run the next state at once.
    next: Label,
}

impl Cutter<'_> {
    /// The start of `body`, which in the end goes on with `after`.
    fn cut(&mut self, body: Vec<Stmt>, after: Vec<Stmt>) -> Vec<Stmt> {
        let mut rest = VecDeque::from(after);
        for stmt in body.into_iter().rev() {
            if stmt.contains(&Stmt::synchronizes) {
                rest = self.open(stmt, rest.into()).into();
                continue;
            }
            if matches!(stmt, Stmt::Break(_) | Stmt::Return) {
                rest.clear();
            }
            for stmt in self.keep(stmt).into_iter().rev() {
                rest.push_front(stmt);
            }
        }
        rest.into()
    }

    /// The start of `stmt`, which is or holds a barrier, and which `after` follows.
    fn open(&mut self, stmt: Stmt, after: Vec<Stmt>) -> Vec<Stmt> {
        let following = self.state(after);
        match stmt {
            // Subgroup operations have been lowered, so this is a barrier.
            leaf!() => self.go(following, self.pause),
            Stmt::If {
                condition,
                then,
                otherwise,
                ..
            } => {
                let [then, otherwise] = [then, otherwise].map(|arm| self.lead(arm, following));
                vec![Stmt::If {
                    condition,
                    then,
                    otherwise,
                    at: GENERATED,
                }]
            }
            Stmt::Block(label, body) => {
                self.ends.insert(label, following);
                self.lead(body, following)
            }
            // Nothing follows an endless loop, so that state is free for its turns.
            Stmt::Loop(body) => {
                self.states[following] = self.lead(body, following);
                self.go(following, self.next)
            }
            Stmt::For {
                turn, last, body, ..
            } => {
                let ty = self.b.type_of(turn);
                let (head, counter) = (self.state(Vec::new()), self.b.variable(ty));
                let [then, otherwise] = [following, head].map(|state| self.go(state, self.next));
                let latch = self.b.nested(|b| {
                    let count = b.binary_with(Binary::Add, turn, 1);
                    b.set(counter, count);
                    let condition = b.compare(Compare::Eq, turn, last);
                    b.body.push(Stmt::If {
                        condition,
                        then,
                        otherwise,
                        at: GENERATED,
                    });
                });
                self.states[head] =
                    [vec![Stmt::Get(turn, counter)], self.cut(body, latch)].concat();
                let start = Stmt::Set(counter, self.b.constant(ty, 0));
                [vec![start], self.go(head, self.next)].concat()
            }
        }
    }

    /// `stmt`, which holds no barrier, with each way out of its state as a change of state.
    fn keep(&mut self, mut stmt: Stmt) -> Vec<Stmt> {
        if let Stmt::Break(label) = stmt
            && let Some(&state) = self.ends.get(&label)
        {
            return self.go(state, self.next);
        }
        if let Stmt::Check { ok, report } = stmt {
            let fault = [vec![Stmt::Report(report)], self.go(END, self.pause)].concat();
            return self.b.nested(|b| {
                let failed = b.unary(Unary::Not, ok);
                b.when(failed, |b| b.body = fault);
            });
        }
        if stmt == Stmt::Return {
            return self.go(END, self.pause);
        }
        for body in stmt.bodies_mut() {
            let inner = take(body).into_iter();
            *body = inner.flat_map(|stmt| self.keep(stmt)).collect();
        }
        vec![stmt]
    }

    /// The start of `body`, which leads to `state`.
    fn lead(&mut self, body: Vec<Stmt>, state: usize) -> Vec<Stmt> {
        let after = self.go(state, self.next);
        self.cut(body, after)
    }

    fn state(&mut self, body: Vec<Stmt>) -> usize {
        self.states.push(body);
        self.states.len() - 1
    }

    /// Makes `state` the current one, and leaves the block `way`.
    fn go(&mut self, state: usize, way: Label) -> Vec<Stmt> {
        let number = self.b.constant(Type::U32, state as u64);
        vec![Stmt::Set(self.current, number), Stmt::Break(way)]
    }
}
