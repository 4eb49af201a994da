//! Variables, each in the simplest form that holds all that is assigned to it.

use super::emit::class;
use super::shape::Shape;
use super::{Lowering, Reg};
use crate::ir::Stmt;
use crate::visit::each;
use crate::{Type, Variable};

/// The [`Shape`] that a variable has throughout the kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Uniform,
    /// With its step, if that is a constant.
    Linear(Option<u64>),
    Varying,
}

impl Form {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Varying, _) | (_, Self::Varying) => Self::Varying,
            _ => Self::Linear(None),
        }
    }
}

pub(super) struct Variables {
    pub forms: Vec<Option<Form>>,
    /// The registers of each variable, from its first assignment on.
    homes: Vec<Option<Shape>>,
}

impl Variables {
    pub fn new(forms: Vec<Option<Form>>) -> Self {
        let homes = vec![None; forms.len()];
        Self { forms, homes }
    }
}

impl Lowering<'_> {
    pub(super) fn zero_variables(&mut self) {
        for variable in (0..self.kernel.variables.len()).map(Variable) {
            if self.lifetimes.starts_as_zero(variable) {
                let zero = self.emit.constant(self.kernel.variables[variable.0], 0);
                self.set(variable, Shape::Uniform(zero));
            }
        }
    }

    pub(super) fn get(&mut self, variable: Variable) -> Shape {
        let e = &mut self.emit;
        match self.variables.homes[variable.0].expect("a variable is assigned before it is read") {
            Shape::Uniform(reg) => Shape::Uniform(e.snapshot(reg)),
            Shape::Varying(reg) => Shape::Varying(e.snapshot(reg)),
            Shape::Linear { first, step } => Shape::Linear {
                first: e.snapshot(first),
                step: if e.bits(step).is_some() {
                    step
                } else {
                    e.snapshot(step)
                },
            },
        }
    }

    pub(super) fn set(&mut self, variable: Variable, mut value: Shape) {
        let ty = self.kernel.variables[variable.0];
        let waiting = self.control.waiting_after();
        if waiting.is_some_and(|body| self.lifetimes.outlives(variable, body)) {
            value = self.merged(ty, value, variable);
        }
        let form = match value {
            Shape::Uniform(_) => Form::Uniform,
            Shape::Linear { step, .. } => Form::Linear(self.emit.bits(step)),
            Shape::Varying(_) => Form::Varying,
        };
        let assumed = self.variables.forms[variable.0].unwrap_or(form);
        let form = assumed.join(form);
        self.variables.forms[variable.0] = Some(form);
        if form != assumed && self.variables.homes[variable.0].take().is_some() {
            self.is_settled = false;
        }
        let home = self.variables.homes[variable.0].unwrap_or_else(|| self.home(ty, form));
        self.variables.homes[variable.0] = Some(home);

        let e = &mut self.emit;
        match home {
            Shape::Linear { first, step } => {
                let (new_first, new_step) = e.line(value).expect("the form holds the value");
                e.assign(first, new_first);
                if e.bits(step).is_none() {
                    e.assign(step, new_step);
                }
            }
            Shape::Uniform(reg) | Shape::Varying(reg) => {
                let new = if e.class_of(reg).is_vector {
                    e.vector(value)
                } else {
                    e.whole(value)
                };
                e.assign(reg, new);
            }
        }
    }

    /// `value` in the active lanes, and what `variable` holds in the others.
    fn merged(&mut self, ty: Type, value: Shape, variable: Variable) -> Shape {
        let blend = |this: &mut Self| {
            let (active, old) = (Shape::Varying(this.control.active), this.get(variable));
            this.emit.choice(ty, active, value, old)
        };
        if ty == Type::Bool || !self.control.is_regular() {
            return blend(self);
        }
        let (full, e) = (self.fullness(), &mut self.emit);
        let (merged, all) = (e.result(class(ty, true)), e.vector(value));
        e.assign(merged, all);
        if let Some(end) = e.rarely_unless(&[full]) {
            let blended = blend(self);
            let blended = self.emit.vector(blended);
            self.emit.assign(merged, blended);
            self.emit.close_at(end);
        }
        Shape::Varying(merged)
    }

    fn home(&mut self, ty: Type, form: Form) -> Shape {
        let e = &mut self.emit;
        let is_vector = form == Form::Varying && ty != Type::Bool;
        let first = e.mutable(class(ty, is_vector));
        match form {
            Form::Uniform => Shape::Uniform(first),
            Form::Varying => Shape::Varying(first),
            Form::Linear(Some(step)) => Shape::Linear {
                first,
                step: e.constant(ty, step),
            },
            Form::Linear(None) => Shape::Linear {
                first,
                step: e.mutable(class(ty, false)),
            },
        }
    }

    /// Copies the registers of the variables that `body` assigns, and gives each with its copy.
    pub(super) fn save_variables(&mut self, body: &[Stmt]) -> Vec<(Reg, Reg)> {
        let mut assigned = Vec::new();
        each(body, &mut |stmt| {
            if let Stmt::Set(variable, _) = *stmt {
                assigned.push(variable.0);
            }
        });
        let mut regs = Vec::new();
        for home in crate::ir::ascending(assigned).filter_map(|n| self.variables.homes[n]) {
            match home {
                Shape::Uniform(reg) | Shape::Varying(reg) => regs.push(reg),
                Shape::Linear { first, step } => regs.extend([first, step]),
            }
        }
        regs.retain(|&reg| self.emit.bits(reg).is_none());
        Vec::from_iter(regs.into_iter().map(|reg| (reg, self.emit.snapshot(reg))))
    }
}
