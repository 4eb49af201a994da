//! Branches, blocks, loops and checks.

use std::mem::{replace, take};

use super::{Builder, Counter, Open};
use crate::ir::{Report, Stmt};
use crate::{Binary, Compare, Error, Fault, Label, Location, Site, Type, Unary, Unroll, Value};

/// The passes recurse over constructs, so their nesting is bounded.
const MAX_DEPTH: usize = 200;

/// The integers that a `for` loop visits.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The least.
    pub start: Value,
    /// The bound, of the same type.
    pub end: Value,
    /// Whether `end` belongs to the range.
    pub inclusive: bool,
    /// The `U64` given to `step_by`, which faults when it is zero.
    pub step: Option<Value>,
    /// Which way to go.
    pub order: Order,
}

/// Which way a [`Range`] is visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `range.step_by(n)`
    Up,
    /// `range.rev().step_by(n)`
    Down,
    /// `range.step_by(n).rev()`
    UpReversed,
}

impl Builder {
    /// Opens the branch taken when `condition` holds.
    pub fn begin_if(&mut self, condition: Value, at: Location) {
        self.expect(condition, Type::Bool);
        self.begin(Open::If(condition, at, None));
    }

    /// Ends the first branch of an `if` and opens the other.
    pub fn begin_else(&mut self) {
        match self.open.last_mut() {
            Some((Open::If(_, _, then @ None), _)) => *then = Some(take(&mut self.body)),
            _ => self.require(false, "an else has no if"),
        }
    }

    /// Opens a block that [`break_`](Self::break_) can leave, such as an inlined function.
    pub fn begin_block(&mut self) -> Label {
        let label = self.kernel.new_label();
        self.begin(Open::Block(label));
        label
    }

    /// Opens a loop that runs until it is left.
    pub fn begin_loop(&mut self) -> Label {
        let exit = self.kernel.new_label();
        self.open_loop(exit, Vec::new(), None);
        exit
    }

    /// Opens a loop over `range`, and gives the integer that is being visited.
    pub fn begin_for(&mut self, range: Range, at: Location) -> (Label, Value) {
        let ty = self.type_of(range.start);
        self.require(ty.is_integer(), "a range needs integers");
        let step = range.step.unwrap_or_else(|| self.constant(Type::U64, 1));
        let steps = self.compare_with(Compare::Ne, step, 0);
        self.assert(
            steps,
            Site {
                fault: Fault::Panic("step_by(0)"),
                at,
            },
        );

        // Every loop counts its turns from zero: no step overflows, and the passes see one form.
        let (exit, outer) = (self.kernel.new_label(), take(&mut self.body));
        let within = if range.inclusive {
            Compare::Le
        } else {
            Compare::Lt
        };
        let any = self.compare(within, range.start, range.end);
        let empty = self.unary(Unary::Not, any);
        self.break_if(empty, exit, at);
        let top = self.binary_with(Binary::Sub, range.end, u64::from(!range.inclusive));
        let span = self.binary(Binary::Sub, top, range.start);
        let span = self.cast(span, ty.unsigned());
        let span = self.cast(span, Type::U64);
        let (last, turn) = (self.binary(Binary::Div, span, step), self.result(Type::U64));
        let head = replace(&mut self.body, outer);
        self.open_loop(
            exit,
            head,
            Some(Counter {
                turn,
                last,
                at,
                unroll: Unroll::Any,
            }),
        );

        let counted = match range.order {
            Order::UpReversed => self.binary(Binary::Sub, last, turn),
            _ => turn,
        };
        let distance = self.binary(Binary::Mul, counted, step);
        let distance = self.cast(distance, ty);
        let visited = match range.order {
            Order::Down => self.binary(Binary::Sub, top, distance),
            _ => self.binary(Binary::Add, range.start, distance),
        };
        let from_start = self.compare(Compare::Le, range.start, visited);
        let before_end = self.compare(within, visited, range.end);
        self.body.extend([from_start, before_end].map(Stmt::Assume));
        (exit, visited)
    }

    /// Says how to unroll the `for` loop that has just been opened.
    pub fn unroll(&mut self, how: Unroll) {
        match self.open.last_mut() {
            Some((
                Open::Loop {
                    counter: Some(counter),
                    ..
                },
                _,
            )) => counter.unroll = how,
            _ => self.require(false, "only a loop that counts can be unrolled"),
        }
    }

    fn open_loop(&mut self, exit: Label, head: Vec<Stmt>, counter: Option<Counter>) {
        let next = self.kernel.new_label();
        self.begin(Open::Loop {
            exit,
            next,
            head,
            counter,
        });
    }

    fn begin(&mut self, open: Open) {
        if self.open.len() == MAX_DEPTH {
            self.fail(Error::Unsupported(format!(
                "branches, loops and calls nest more than {MAX_DEPTH} deep"
            )));
        }
        self.open.push((open, take(&mut self.body)));
    }

    /// Ends the innermost branch, block or loop.
    pub fn end(&mut self) {
        let Some((open, outer)) = self.open.pop() else {
            return self.require(false, "an end has no beginning");
        };
        let body = replace(&mut self.body, outer);
        if self.error.is_some() {
            return;
        }
        self.body.push(match open {
            Open::If(condition, at, None) => Stmt::If {
                condition,
                then: body,
                otherwise: Vec::new(),
                at,
            },
            Open::If(condition, at, Some(then)) => Stmt::If {
                condition,
                then,
                otherwise: body,
                at,
            },
            Open::Block(label) => Stmt::Block(label, body),
            Open::Loop {
                exit,
                next,
                mut head,
                counter,
            } => {
                let body = vec![Stmt::Block(next, body)];
                head.push(match counter {
                    Some(Counter {
                        turn,
                        last,
                        at,
                        unroll,
                    }) => Stmt::For {
                        unroll,
                        turn,
                        last,
                        body,
                        at,
                    },
                    None => Stmt::Loop(body),
                });
                Stmt::Block(exit, head)
            }
        });
    }

    /// Leaves the open block or loop `label`.
    pub fn break_(&mut self, label: Label) {
        self.body.push(Stmt::Break(label));
    }

    /// Goes to the next turn of the open loop `label`.
    pub fn continue_(&mut self, label: Label) {
        let next = self.open.iter().find_map(|(open, _)| match *open {
            Open::Loop { exit, next, .. } if exit == label => Some(next),
            _ => None,
        });
        match next {
            Some(next) => self.break_(next),
            None => self.require(false, "a continue is outside its loop"),
        }
    }

    /// Ends the item.
    pub fn return_(&mut self) {
        self.body.push(Stmt::Return);
    }

    /// Faults unless `index < length`, both `U64`. An access without it is unchecked.
    pub fn check_index(&mut self, index: Value, length: Value, at: Location) {
        let ok = self.compare(Compare::Lt, index, length);
        self.check(
            ok,
            Site {
                fault: Fault::Index,
                at,
            },
            index,
            length,
        );
    }

    /// As [`check_index`](Self::check_index) on the `cpu` device. Other targets drop the check.
    pub fn check_index_on_host(&mut self, index: Value, length: Value, at: Location) {
        let (ok, fault) = (self.compare(Compare::Lt, index, length), Fault::Index);
        self.push_check(ok, (Site { fault, at }, true), index, length);
    }

    /// On the `cpu` device, calls the program's observer with `id` and the bits of `values`, once for
    /// each item that gets here. Other targets drop the statement.
    pub fn observe(&mut self, id: u32, values: &[Value]) {
        let values = values.to_vec();
        self.body.push(Stmt::Observe { id, values });
    }

    /// Faults unless `ok`.
    pub fn assert(&mut self, ok: Value, site: Site) {
        let zero = self.constant(Type::U64, 0);
        self.check(ok, site, zero, zero);
    }

    /// Faults unless `ok`, and records the `U64`s `index` and `length`.
    pub fn check(&mut self, ok: Value, site: Site, index: Value, length: Value) {
        self.push_check(ok, (site, false), index, length);
    }

    /// `site` also says whether only the host makes the check.
    fn push_check(&mut self, ok: Value, site: (Site, bool), index: Value, length: Value) {
        self.expect(ok, Type::Bool);
        self.expect(index, Type::U64);
        self.expect(length, Type::U64);
        let kernel = &mut self.kernel;
        let site = *self.sites.entry(site).or_insert_with(|| {
            let number = kernel.sites.len() as u32;
            kernel.sites.push(site.0);
            kernel.host_sites.extend(site.1.then_some(number));
            number
        });
        let report = Report {
            site,
            index,
            length,
        };
        self.body.push(Stmt::Check { ok, report });
    }

    pub(crate) fn break_if(&mut self, condition: Value, label: Label, at: Location) {
        let then = vec![Stmt::Break(label)];
        self.body.push(Stmt::If {
            condition,
            then,
            otherwise: Vec::new(),
            at,
        });
    }

    /// The statements that `build` makes, kept out of the current body.
    pub(crate) fn nested(&mut self, build: impl FnOnce(&mut Self)) -> Vec<Stmt> {
        let outer = take(&mut self.body);
        build(self);
        replace(&mut self.body, outer)
    }
}
