//! Blocks, branches and jumps. A value that leaves a construct passes through a cell.

use std::rc::Rc;

use kernarg_compiler::{Compare, Label, Unary, Value};
use kernarg_tree::{Arm, Branch, Condition, Expr, Statement, Variable};

use super::call::Frame;
use super::cell::{Cell, Life};
use super::pattern::Subject;
use super::{Flow, Node, Place, Stage, Stop};

/// The longest chain of cases that is staged as branches inside one another. A longer one leaves a block.
const NESTED: usize = 8;

/// An open block or loop.
pub(super) struct Exit {
    label: Label,
    result: Cell,
    is_reached: std::cell::Cell<bool>,
}

impl Exit {
    pub(super) fn new(label: Label) -> Rc<Self> {
        let (result, is_reached) = (Cell::new(Life::Result), false.into());
        Rc::new(Self {
            label,
            result,
            is_reached,
        })
    }
}

/// An `if` or an arm.
#[derive(Clone, Copy)]
enum Case<'a> {
    Branch(&'static Branch),
    Arm(&'static Arm, &'a Subject),
}

impl Stage {
    /// `if condition { then } else { otherwise }`. Only the branch that a constant takes is staged.
    pub(crate) fn branch(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Flow<Node>,
        otherwise: impl FnOnce(&mut Self) -> Flow<Node>,
    ) -> Flow<Node> {
        match self.ir.as_constant(condition) {
            Some(0) => return otherwise(self),
            Some(_) => return then(self),
            None => self.ir.begin_if(condition, self.at),
        }
        let (result, at) = (Cell::new(Life::Result), self.at);
        let first = then(self).and_then(|node| self.set(&result, None, &node));
        self.ir.begin_else();
        self.at = at;
        let second = otherwise(self).and_then(|node| self.set(&result, None, &node));
        self.end_with(&result);
        first.or(second)?;
        self.get(&result, None)
    }

    pub(super) fn when(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Flow<()>,
    ) -> Flow<()> {
        let then = |stage: &mut Self| then(stage).map(|()| Node::unit());
        self.branch(condition, then, |_| Ok(Node::unit())).map(drop)
    }

    pub(super) fn unless(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Flow<()>,
    ) -> Flow<()> {
        let opposite = self.not(condition);
        self.when(opposite, then)
    }

    pub(super) fn not(&mut self, condition: Value) -> Value {
        match self.ir.as_constant(condition) {
            Some(bits) => self.boolean(bits == 0),
            None => self.ir.unary(Unary::Not, condition),
        }
    }

    /// `first && second`, or with `both` false, `first || second`.
    pub(super) fn logic(
        &mut self,
        first: Value,
        both: bool,
        second: impl FnOnce(&mut Self) -> Flow<Value>,
    ) -> Flow<Value> {
        let second = |stage: &mut Self| second(stage).map(Node::Scalar);
        let decided = |stage: &mut Self| Ok(Node::Scalar(stage.boolean(!both)));
        let result = match both {
            true => self.branch(first, second, decided)?,
            false => self.branch(first, decided, second)?,
        };
        self.scalar(&result)
    }

    pub(super) fn is_ordinal(&mut self, value: Value, number: usize) -> Value {
        let number = self.ordinal(number);
        self.compare(Compare::Eq, value, number)
    }

    /// Stages `case` for each of the `numbers`, one of which `which` is.
    pub(super) fn switch(
        &mut self,
        which: Value,
        numbers: &[usize],
        case: &mut dyn FnMut(&mut Self, usize) -> Flow<Node>,
    ) -> Flow<Node> {
        let (low, high) = match numbers {
            [] => return self.unreachable(),
            [only] => return case(self, *only),
            _ => numbers.split_at(numbers.len() / 2),
        };
        let (middle, case) = (self.ordinal(high[0]), std::cell::RefCell::new(case));
        let is_low = self.compare(Compare::Lt, which, middle);
        self.branch(
            is_low,
            |stage| stage.switch(which, low, *case.borrow_mut()),
            |stage| stage.switch(which, high, *case.borrow_mut()),
        )
    }

    /// A block that `inside` may leave early.
    pub(super) fn with_exit(
        &mut self,
        inside: impl FnOnce(&mut Self, &Rc<Exit>) -> Flow<Node>,
    ) -> Flow<Node> {
        let exit = Exit::new(self.ir.begin_block());
        // Whether the end is reached is noted in the exit.
        let _ = inside(self, &exit).and_then(|node| self.give(&exit, &node));
        self.end_with(&exit.result);
        self.after_exit(&exit)
    }

    pub(super) fn after_exit(&mut self, exit: &Exit) -> Flow<Node> {
        match exit.is_reached.get() {
            true => self.get(&exit.result, None),
            false => Err(Stop),
        }
    }

    fn give(&mut self, exit: &Exit, node: &Node) -> Flow<()> {
        self.set(&exit.result, None, node)?;
        exit.is_reached.set(true);
        Ok(())
    }

    pub(super) fn leave<T>(&mut self, exit: &Exit, node: &Node) -> Flow<T> {
        self.give(exit, node)?;
        self.ir.break_(exit.label);
        Err(Stop)
    }

    pub(super) fn block(
        &mut self,
        frame: &Rc<Frame>,
        label: Option<Variable>,
        statements: &'static [Statement],
        tail: Option<&'static Expr>,
    ) -> Flow<Node> {
        let inside = |stage: &mut Self| {
            frame.scoped(|| {
                statements
                    .iter()
                    .try_for_each(|statement| stage.statement(frame, statement))?;
                stage.value_or_unit(frame, tail)
            })
        };
        match label {
            None => inside(self),
            Some(label) => self.with_exit(|stage, exit| {
                frame.set_exit(label, exit);
                inside(stage)
            }),
        }
    }

    fn statement(&mut self, frame: &Rc<Frame>, statement: &'static Statement) -> Flow<()> {
        match statement {
            Statement::Expr { expr } => self.value(frame, expr).map(drop),
            Statement::Stop { number } => self.observe(frame, *number),
            Statement::Let {
                pattern,
                value: None,
                ..
            } => {
                for binding in super::pattern::bindings(pattern) {
                    frame.declare(binding.variable, Place::Local(self.new_variable(), None));
                }
                Ok(())
            }
            Statement::Let {
                pattern,
                value: Some(value),
                otherwise,
            } => {
                let subject = self.subject(frame, value, [pattern])?;
                let Some(otherwise) = otherwise else {
                    return self.destructure(frame, pattern, &subject);
                };
                let matched = self.try_pattern(frame, pattern, &subject, None)?;
                self.unless(matched.holds, |stage| {
                    stage.value(frame, otherwise).map(drop)
                })?;
                self.enter(frame, pattern, &subject, &matched)
            }
        }
    }

    /// Evaluates `condition`, and gives `then` whether it holds and a function that binds its variables.
    pub(super) fn condition<T>(
        &mut self,
        frame: &Rc<Frame>,
        condition: &'static Condition,
        then: impl FnOnce(&mut Self, Value, &dyn Fn(&mut Self) -> Flow<()>) -> Flow<T>,
    ) -> Flow<T> {
        let Some(pattern) = &condition.pattern else {
            let holds = self
                .value(frame, &condition.value)
                .and_then(|node| self.scalar(&node))?;
            return then(self, holds, &|_| Ok(()));
        };
        let subject = self.subject(frame, &condition.value, [pattern])?;
        let matched = self.try_pattern(frame, pattern, &subject, None)?;
        then(self, matched.holds, &|stage| {
            stage.enter(frame, pattern, &subject, &matched)
        })
    }

    pub(super) fn branches(
        &mut self,
        frame: &Rc<Frame>,
        branches: &'static [Branch],
        otherwise: Option<&'static Expr>,
    ) -> Flow<Node> {
        let cases = Vec::from_iter(branches.iter().map(Case::Branch));
        self.cases(frame, &cases, &|stage| {
            stage.value_or_unit(frame, otherwise)
        })
    }

    pub(super) fn arms(
        &mut self,
        frame: &Rc<Frame>,
        subject: &'static Expr,
        arms: &'static [Arm],
    ) -> Flow<Node> {
        let subject = self.subject(frame, subject, arms.iter().map(|arm| &arm.pattern))?;
        // rustc has proved that the last arm matches what the others leave.
        let (last, others) = match arms.split_last() {
            Some((last, others)) if last.guard.is_none() => (Some(last), others),
            _ => (None, arms),
        };
        let cases = Vec::from_iter(others.iter().map(|arm| Case::Arm(arm, &subject)));
        self.cases(frame, &cases, &|stage| match last {
            None => stage.unreachable(),
            Some(arm) => frame.scoped(|| {
                stage.destructure(frame, &arm.pattern, &subject)?;
                stage.value(frame, &arm.body)
            }),
        })
    }

    /// The body of the first case that applies.
    fn cases(
        &mut self,
        frame: &Rc<Frame>,
        cases: &[Case],
        otherwise: &dyn Fn(&mut Self) -> Flow<Node>,
    ) -> Flow<Node> {
        let is_chain =
            |case: &Case| matches!(case, Case::Branch(branch) if branch.conditions.len() > 1);
        match cases {
            [] => otherwise(self),
            [first, rest @ ..] if cases.len() <= NESTED && !is_chain(first) => self.case(
                frame,
                *first,
                0,
                &|stage, node| stage.step().map(|()| node),
                &|stage| stage.cases(frame, rest, otherwise),
            ),
            _ => self.with_exit(|stage, exit| {
                for &case in cases {
                    stage.case(
                        frame,
                        case,
                        0,
                        &|stage, node| stage.leave(exit, &node),
                        &|_| Ok(Node::unit()),
                    )?;
                }
                otherwise(stage)
            }),
        }
    }

    /// Tests the case's conditions from `first` on. `taken` gets the value of its body, and `passed` is
    /// staged wherever a condition fails.
    fn case(
        &mut self,
        frame: &Rc<Frame>,
        case: Case,
        first: usize,
        taken: &dyn Fn(&mut Self, Node) -> Flow<Node>,
        passed: &dyn Fn(&mut Self) -> Flow<Node>,
    ) -> Flow<Node> {
        let body =
            |stage: &mut Self, body| stage.value(frame, body).and_then(|node| taken(stage, node));
        match case {
            Case::Branch(branch) => match branch.conditions.get(first) {
                None => body(self, &branch.body),
                Some(condition) => self.condition(frame, condition, |stage, holds, bind| {
                    let rest = |stage: &mut Self| {
                        bind(stage).and_then(|()| stage.case(frame, case, first + 1, taken, passed))
                    };
                    stage.branch(holds, |stage| frame.scoped(|| rest(stage)), passed)
                }),
            },
            Case::Arm(arm, subject) => {
                self.locate(frame, arm.at);
                let matched = self.try_pattern(frame, &arm.pattern, subject, arm.guard.as_ref())?;
                let rest = |stage: &mut Self| {
                    stage.enter(frame, &arm.pattern, subject, &matched)?;
                    body(stage, &arm.body)
                };
                self.branch(matched.holds, |stage| frame.scoped(|| rest(stage)), passed)
            }
        }
    }
}
