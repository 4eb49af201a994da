//! Loops.
//!
//! A loop's body reads what an earlier turn stored. If staging it gives an outer cell a new variant or
//! target, the code before that store did not allow for it, and the loop is staged again.

use std::mem::{replace, take};
use std::rc::Rc;

use kernarg_compiler::{Label, Order, Range, Unroll, Value};
use kernarg_tree::{Condition, Expr, For, Variable};

use super::call::Frame;
use super::control::Exit;
use super::pattern::Subject;
use super::{Flow, Node, Place, Stage, Stop};

/// How often one loop may be staged.
const MOST_ROUNDS: usize = 64;

#[derive(Default)]
pub(super) struct Growth {
    /// How many loops have begun.
    pub(super) loops: usize,
    /// That number at the declaration of the oldest cell that has grown in the open loop.
    oldest: Option<usize>,
}

impl Growth {
    pub(super) fn note(&mut self, born: usize) {
        self.oldest = Some(self.oldest.map_or(born, |oldest| oldest.min(born)));
    }
}

/// Where `continue` goes.
#[derive(Clone)]
pub(super) enum Next {
    Turn(Label),
    /// The end of the body of a `for`.
    End(Rc<Exit>),
}

/// The body of a `for` loop, as a function of an item. It runs in the loop's own frame, and since all
/// calls are inlined, it can jump out of the iterator's code.
pub(crate) struct Body {
    each: &'static For,
    frame: Rc<Frame>,
}

impl Stage {
    /// `round` opens a loop and stages its body.
    fn settle<T>(&mut self, mut round: impl FnMut(&mut Self) -> T) -> Flow<T> {
        let (mut outer, shared, at) = (self.growth.oldest.take(), self.shared.used, self.at);
        for _ in 0..MOST_ROUNDS {
            self.growth.loops += 1;
            let (number, result) = (self.growth.loops, round(self));
            let oldest = self.growth.oldest.take();
            outer = outer.into_iter().chain(oldest).min();
            if oldest.is_none_or(|born| born >= number) || self.step().is_err() {
                self.growth.oldest = outer;
                self.ir.end();
                return self.step().map(|()| result);
            }
            self.ir.abandon();
            (self.shared.used, self.at) = (shared, at);
        }
        self.refuse("a reference to an array that this loop makes outlives its turn; name the array as a `const`")
    }

    /// A loop over the integers of `range`.
    pub(crate) fn count(
        &mut self,
        range: Range,
        body: &mut dyn FnMut(&mut Self, Value) -> Flow<()>,
    ) -> Flow<()> {
        self.settle(|stage| {
            let (_, index) = stage.ir.begin_for(range, stage.at);
            stage.ir.unroll(stage.unroll);
            // The range may be empty, so the end is reached even if the body never ends.
            let _ = body(stage, index);
        })
    }

    pub(super) fn count_to(
        &mut self,
        len: usize,
        body: &mut dyn FnMut(&mut Self, Value) -> Flow<()>,
    ) -> Flow<()> {
        let (start, end, order) = (self.size(0), self.size(len), Order::Up);
        self.count(
            Range {
                start,
                end,
                inclusive: false,
                step: None,
                order,
            },
            body,
        )
    }

    /// `while`, or `loop` if there are no conditions.
    pub(super) fn repeat(
        &mut self,
        frame: &Rc<Frame>,
        label: Variable,
        conditions: &'static [Condition],
        body: &'static Expr,
    ) -> Flow<Node> {
        let exit = self.settle(|stage| {
            let turn = stage.ir.begin_loop();
            let exit = Exit::new(turn);
            frame.set_exit(label, &exit);
            frame.set_next(label, Next::Turn(turn));
            // Whether the loop ends is noted in the exit.
            let _ = frame.scoped(|| {
                for condition in conditions {
                    stage.condition(frame, condition, |stage, holds, bind| {
                        stage.unless(holds, |stage| stage.leave(&exit, &Node::unit()))?;
                        bind(stage)
                    })?;
                }
                stage.value(frame, body)
            });
            exit
        })?;
        self.after_exit(&exit)
    }

    pub(super) fn next_turn<T>(&mut self, next: &Next) -> Flow<T> {
        match next {
            Next::Turn(label) => self.ir.continue_(*label),
            Next::End(exit) => self.leave(exit, &Node::unit())?,
        }
        Err(Stop)
    }

    pub(super) fn each(&mut self, frame: &Rc<Frame>, each: &'static For) -> Flow<Node> {
        let (at, source) = (self.at, self.value(frame, &each.source)?);
        let body = Node::Body(Rc::new(Body {
            each,
            frame: frame.clone(),
        }));
        self.at = at;
        let drive = |stage: &mut Self| stage.call(&frame.fact(each.drive), vec![source, body]);
        let unroll = match each.unroll {
            None => Unroll::Any,
            Some(kernarg_tree::Unroll::Whole) => Unroll::Whole,
            Some(kernarg_tree::Unroll::By { factor }) => Unroll::By(factor as u32),
        };
        let outer = replace(&mut self.unroll, unroll);
        let result = match each.breaks {
            false => drive(self),
            true => self.with_exit(|stage, exit| {
                frame.set_exit(each.label, exit);
                drive(stage)
            }),
        };
        self.unroll = outer;
        result
    }

    pub(super) fn turn(&mut self, Body { each, frame }: &Body, item: Node) -> Flow<Node> {
        let inside = |stage: &mut Self| {
            frame.scoped(|| {
                let item = stage.temporary(item, super::pattern::borrows_mutably(&each.pattern))?;
                stage.destructure(frame, &each.pattern, &Subject::of(item))?;
                stage.value(frame, &each.body)
            })
        };
        let (at, unroll) = (self.at, take(&mut self.unroll));
        let result = match each.continues {
            false => inside(self),
            true => self.with_exit(|stage, exit| {
                frame.set_next(each.label, Next::End(exit.clone()));
                inside(stage)
            }),
        };
        (self.at, self.unroll) = (at, unroll);
        result
    }

    /// A place for a value that has no name.
    pub(super) fn temporary(&mut self, node: Node, mutable: bool) -> Flow<Place> {
        match mutable {
            true => self.keep(self.new_variable(), &node),
            false => Ok(Place::Fixed(node)),
        }
    }
}
