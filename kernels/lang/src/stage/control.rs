//! Branches, loops and jumps. A value that leaves a construct passes through a variable.

use std::mem::replace;

use kernarg_compiler::{self as ir, Fault, Label, Order, Site, Unary};

use super::{Val, constant, declare, here, load, not, store, unit, var, with};
use crate::number::Integer;
use crate::value::Ref;

/// An open `if` that gives a `T`, and whether an item can get to the other branch or past it.
#[derive(Debug)]
pub struct Branch<T>(Val<Ref<T>>, bool);

/// An open block or loop that gives a `T`, and its position in `Stage::exits`.
#[derive(Debug)]
pub struct Exit<T>(Label, Val<Ref<T>>, usize);

impl<T> Clone for Exit<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Exit<T> {}

impl<T> Exit<T> {
    fn new(label: Label) -> Self {
        let position = with(|stage| {
            stage.exits.push(false);
            stage.exits.len() - 1
        });
        Self(label, declare(), position)
    }

    /// Notes that an item which gets here may leave with `value`.
    #[track_caller]
    fn give(self, value: Val<T>) {
        store(value, self.1);
        with(|stage| stage.exits[self.2] |= stage.reachable);
    }

    fn end(self) -> Val<T> {
        with(|stage| {
            stage.ir.end();
            stage.reachable = stage.exits.pop() == Some(true);
        });
        load(self.1)
    }
}

#[track_caller]
pub fn begin_if<T>(condition: Val<bool>) -> Branch<T> {
    let (condition, at) = (condition.value(), here());
    with(|stage| stage.ir.begin_if(condition, at));
    Branch(declare(), with(|stage| stage.reachable))
}

#[track_caller]
pub fn begin_else<T>(branch: Branch<T>, value: Val<T>) -> Branch<T> {
    store(value, branch.0);
    with(|stage| {
        stage.ir.begin_else();
        Branch(branch.0, replace(&mut stage.reachable, branch.1))
    })
}

#[track_caller]
pub fn end_if<T>(branch: Branch<T>, value: Val<T>) -> Val<T> {
    store(value, branch.0);
    with(|stage| {
        stage.ir.end();
        stage.reachable |= branch.1;
    });
    load(branch.0)
}

pub fn begin_block<T>() -> Exit<T> {
    Exit::new(with(|stage| stage.ir.begin_block()))
}

#[track_caller]
pub fn end_block<T>(block: Exit<T>, value: Val<T>) -> Val<T> {
    block.give(value);
    block.end()
}

pub fn begin_loop<T>() -> Exit<T> {
    Exit::new(with(|stage| stage.ir.begin_loop()))
}

pub fn end_loop<T>(repeat: Exit<T>) -> Val<T> {
    repeat.end()
}

/// `break` or `return`.
#[track_caller]
pub fn leave<T>(exit: Exit<T>, value: Val<T>) {
    exit.give(value);
    with(|stage| {
        stage.ir.break_(exit.0);
        stage.reachable = false;
    });
}

#[track_caller]
pub fn leave_unless(exit: Exit<()>, condition: Val<bool>) {
    let (condition, at) = (condition.value(), here());
    exit.give(unit());
    with(|stage| {
        let done = stage.ir.unary(Unary::Not, condition);
        stage.ir.begin_if(done, at);
        stage.ir.break_(exit.0);
        stage.ir.end();
    });
}

/// `continue`.
pub fn next_turn<T>(repeat: Exit<T>) {
    with(|stage| {
        stage.ir.continue_(repeat.0);
        stage.reachable = false;
    });
}

#[track_caller]
pub fn panic(message: &'static str) {
    let (never, at) = (constant(false).value(), here());
    let fault = Fault::Panic(message);
    with(|stage| {
        stage.ir.assert(never, Site { fault, at });
        stage.reachable = false;
    });
}

/// A guard that is tried until it holds, and whether it has held.
#[derive(Debug)]
pub struct Tries(Exit<()>, Val<Ref<bool>>);

#[track_caller]
pub fn begin_tries(most: Val<usize>) -> Tries {
    let held = var(constant(false));
    Tries(begin_for(range(constant(0), most, false)).0, held)
}

#[track_caller]
pub fn end_tries(Tries(repeat, held): Tries, guard: Val<bool>) -> Val<bool> {
    store(guard, held);
    leave_unless(repeat, not(guard));
    end_loop(repeat);
    load(held)
}

/// The integers that a `for` loop visits.
#[derive(Debug)]
pub struct Range<T> {
    start: Val<T>,
    end: Val<T>,
    inclusive: bool,
    step: Option<Val<usize>>,
    /// Whether the range was reversed before its step was given, and after.
    reversed: [bool; 2],
}

pub fn range<T: Integer>(start: Val<T>, end: Val<T>, inclusive: bool) -> Range<T> {
    Range {
        start,
        end,
        inclusive,
        step: None,
        reversed: [false; 2],
    }
}

/// The argument of `step_by`, which the loop itself checks.
pub fn step(step: Val<usize>) -> Val<usize> {
    step
}

impl<T> Range<T> {
    pub fn rev(mut self) -> Self {
        self.reversed[usize::from(self.step.is_some())] ^= true;
        self
    }

    pub fn step_by(self, step: Val<usize>) -> Self {
        let step = Some(step);
        Self { step, ..self }
    }
}

#[track_caller]
pub fn begin_for<T: Integer>(range: Range<T>) -> (Exit<()>, Val<T>) {
    let at = here();
    let order = match range.reversed {
        [false, false] => Order::Up,
        [true, false] => Order::Down,
        [false, true] => Order::UpReversed,
        [true, true] => {
            with(|stage| stage.refuse("a range cannot be reversed on both sides of `step_by`"));
            Order::Up
        }
    };
    let range = ir::Range {
        start: range.start.value(),
        end: range.end.value(),
        inclusive: range.inclusive,
        step: range.step.map(Val::value),
        order,
    };
    let (label, counter) = with(|stage| stage.ir.begin_for(range, at));
    let exit = Exit::new(label);
    exit.give(unit());
    (exit, Val::scalar(|_| counter))
}
