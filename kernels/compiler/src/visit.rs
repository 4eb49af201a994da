//! Walks over the IR.

use std::collections::HashSet;

use crate::inline::Inline;
use crate::ir::{Address, Op, Reduction, Stmt};
use crate::lower::GENERATED;
use crate::{Binary, Effect, Kernel, Location, Unary, Value};

impl Op {
    /// The same operation on other operands.
    pub fn map(self, mut f: impl FnMut(Value) -> Value) -> Self {
        match self {
            Self::Constant(_) | Self::Param(_) | Self::Builtin(..) | Self::Effect => self,
            Self::Unary(op, a) => Self::Unary(op, f(a)),
            Self::Binary(op, a, b) => Self::Binary(op, f(a), f(b)),
            Self::Compare(op, a, b) => Self::Compare(op, f(a), f(b)),
            Self::MulAdd(a, b, c) => Self::MulAdd(f(a), f(b), f(c)),
            Self::Select(a, b, c) => Self::Select(f(a), f(b), f(c)),
            Self::Cast(a) => Self::Cast(f(a)),
            Self::Bitcast(a) => Self::Bitcast(f(a)),
        }
    }

    pub fn operands(self) -> impl Iterator<Item = Value> {
        let (mut operands, mut count) = ([Value(0); 3], 0);
        self.map(|operand| {
            operands[count] = operand;
            count += 1;
            operand
        });
        operands.into_iter().take(count)
    }

    /// Whether the value exists everywhere, with no statement to define it.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Constant(_) | Self::Param(_))
    }
}

impl Kernel {
    /// Whether `value` takes about one instruction, and can be computed anywhere.
    pub(crate) fn is_cheap(&self, value: Value) -> bool {
        !matches!(
            self.op(value),
            Op::Binary(Binary::Div | Binary::Rem, ..) | Op::Unary(Unary::Sqrt, _)
        )
    }

    /// Whether computing `value` is safe only where it stands, as its divisor might be bad elsewhere.
    pub(crate) fn may_trap(&self, value: Value) -> bool {
        let ty = self.ty(value);
        let safe = |bits| bits != 0 && ty.number(bits) != -1;
        matches!(self.op(value), Op::Binary(Binary::Div | Binary::Rem, _, divisor)
            if ty.is_integer() && !self.constant(divisor).is_some_and(safe))
    }
}

/// The pattern of the statements that have none inside them.
macro_rules! leaf {
    () => {
        Stmt::Let(_)
            | Stmt::Get(..)
            | Stmt::Set(..)
            | Stmt::Load { .. }
            | Stmt::Store { .. }
            | Stmt::Atomic { .. }
            | Stmt::CompareExchange { .. }
            | Stmt::Shuffle { .. }
            | Stmt::Reduce { .. }
            | Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Inline(_)
            | Stmt::Check { .. }
            | Stmt::Report(_)
            | Stmt::Assume(_)
            | Stmt::Observe { .. }
            | Stmt::Break(_)
            | Stmt::Return
    };
}

/// The pattern of the statements that steer an item: they define no value for those after them,
/// and touch no variable or memory themselves.
macro_rules! control {
    () => {
        Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Check { .. }
            | Stmt::Report(_)
            | Stmt::Assume(_)
            | Stmt::Observe { .. }
            | Stmt::If { .. }
            | Stmt::Block(..)
            | Stmt::Loop(_)
            | Stmt::For { .. }
            | Stmt::Break(_)
            | Stmt::Return
    };
}

pub(crate) use {control, leaf};

impl Stmt {
    /// The values that this statement reads, without those of the statements inside it.
    pub fn operands(&self, kernel: &Kernel) -> Vec<Value> {
        match *self {
            Self::Let(value) => kernel.op(value).operands().collect(),
            Self::Set(_, value) | Self::Assume(value) | Self::Reduce { value, .. } => vec![value],
            Self::Load { from, .. } => vec![from.offset],
            Self::Store { ref values, to, .. } => [values, &[to.offset][..]].concat(),
            Self::Atomic { at, value, .. } => vec![at.offset, value],
            Self::CompareExchange {
                at,
                expected,
                value,
                ..
            } => vec![at.offset, expected, value],
            Self::Shuffle { value, n, .. } => vec![value, n],
            Self::Check { ok, report } => vec![ok, report.index, report.length],
            Self::Report(report) => vec![report.index, report.length],
            Self::Observe { ref values, .. } => values.clone(),
            Self::Inline(ref code) => code.inputs.iter().map(|input| input.value()).collect(),
            Self::If { condition, .. } => vec![condition],
            Self::For { last, .. } => vec![last],
            Self::Get(..)
            | Self::Barrier(_)
            | Self::Fence(_)
            | Self::Block(..)
            | Self::Loop(_)
            | Self::Break(_)
            | Self::Return => Vec::new(),
        }
    }

    /// Replaces each of its [`operands`](Self::operands).
    pub fn map_operands(&mut self, kernel: &mut Kernel, with: impl Fn(Value) -> Value) {
        if let Some(address) = self.address_mut() {
            address.offset = with(address.offset);
        }
        let operands = match self {
            Self::Let(value) => return kernel.values[value.0].1 = kernel.op(*value).map(with),
            Self::Set(_, value)
            | Self::Assume(value)
            | Self::Atomic { value, .. }
            | Self::Reduce { value, .. } => vec![value],
            Self::Store { values, .. } | Self::Observe { values, .. } => {
                values.iter_mut().collect()
            }
            Self::CompareExchange {
                expected, value, ..
            } => vec![expected, value],
            Self::Shuffle { value, n, .. } => vec![value, n],
            Self::Inline(code) => code.inputs.iter_mut().map(|it| it.value_mut()).collect(),
            Self::Check { ok, report } => vec![ok, &mut report.index, &mut report.length],
            Self::Report(report) => vec![&mut report.index, &mut report.length],
            Self::If { condition, .. } => vec![condition],
            Self::For { last, .. } => vec![last],
            Self::Get(..)
            | Self::Load { .. }
            | Self::Barrier(_)
            | Self::Fence(_)
            | Self::Block(..)
            | Self::Loop(_)
            | Self::Break(_)
            | Self::Return => Vec::new(),
        };
        for operand in operands {
            *operand = with(*operand);
        }
    }

    /// The values that this statement defines for those after it.
    pub fn results(&self) -> &[Value] {
        match self {
            Self::Load { results, .. } => results,
            Self::Let(result)
            | Self::Get(result, _)
            | Self::Atomic { result, .. }
            | Self::CompareExchange { result, .. }
            | Self::Shuffle { result, .. }
            | Self::Reduce { result, .. } => std::slice::from_ref(result),
            Self::Inline(code) => &code.results,
            Self::Set(..) | Self::Store { .. } | control!() => &[],
        }
    }

    pub fn results_mut(&mut self) -> &mut [Value] {
        match self {
            Self::Load { results, .. } => results,
            Self::Let(result)
            | Self::Get(result, _)
            | Self::Atomic { result, .. }
            | Self::CompareExchange { result, .. }
            | Self::Shuffle { result, .. }
            | Self::Reduce { result, .. } => std::slice::from_mut(result),
            Self::Inline(code) => &mut code.results,
            Self::Set(..) | Self::Store { .. } | control!() => &mut [],
        }
    }

    /// Where a load, a store or an atomic goes.
    pub fn address(&self) -> Option<Address> {
        match *self {
            Self::Load { from: at, .. }
            | Self::Store { to: at, .. }
            | Self::Atomic { at, .. }
            | Self::CompareExchange { at, .. } => Some(at),
            Self::Let(_)
            | Self::Get(..)
            | Self::Set(..)
            | Self::Shuffle { .. }
            | Self::Reduce { .. }
            | Self::Inline(_)
            | control!() => None,
        }
    }

    pub fn address_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Load { from: at, .. }
            | Self::Store { to: at, .. }
            | Self::Atomic { at, .. }
            | Self::CompareExchange { at, .. } => Some(at),
            Self::Let(_)
            | Self::Get(..)
            | Self::Set(..)
            | Self::Shuffle { .. }
            | Self::Reduce { .. }
            | Self::Inline(_)
            | control!() => None,
        }
    }

    /// Its [`address`](Self::address), or the places that inline code is given.
    pub fn addresses(&self) -> impl Iterator<Item = Address> {
        let places = self.inline().into_iter().flat_map(Inline::places);
        self.address().into_iter().chain(places)
    }

    pub fn inline(&self) -> Option<&Inline> {
        match self {
            Self::Inline(code) => Some(code),
            _ => None,
        }
    }

    /// Whether this is inline code with an effect of at least `least`.
    pub fn is_inline(&self, least: Effect) -> bool {
        self.inline().is_some_and(|code| code.effect >= least)
    }

    /// The source of a statement that names its own.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::Shuffle { at, .. }
            | Self::Reduce { at, .. }
            | Self::Barrier(at)
            | Self::If { at, .. }
            | Self::For { at, .. } => Some(at),
            _ => self.inline().map(|code| code.at),
        }
    }

    /// Whether this is a way out of the kernel that a pass added, which few items take.
    pub fn is_rare_exit(&self) -> bool {
        matches!(self, Self::If { then, otherwise, at, .. }
            if *at == GENERATED && matches!(then[..], [.., Self::Return]) && otherwise.is_empty())
    }

    pub fn synchronizes(&self) -> bool {
        matches!(self, Self::Barrier(_)) || self.exchanges() || self.is_inline(Effect::Subgroup)
    }

    /// Whether this is a shuffle or a reduction.
    pub fn exchanges(&self) -> bool {
        matches!(self, Self::Shuffle { .. } | Self::Reduce { .. })
    }

    /// Whether all items of a group must reach it, and not only those of a subgroup.
    pub fn needs_group(&self) -> bool {
        let is_vote = matches!(self, Self::Reduce { op, .. } if *op == Reduction::AnyInGroup);
        is_vote || matches!(self, Self::Barrier(_)) || self.is_inline(Effect::Group)
    }

    pub fn is_loop(&self) -> bool {
        matches!(self, Self::Loop(_) | Self::For { .. })
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Vec<Stmt>> {
        let bodies = match self {
            Self::If {
                then, otherwise, ..
            } => [Some(then), Some(otherwise)],
            Self::Block(_, body) | Self::Loop(body) | Self::For { body, .. } => [Some(body), None],
            leaf!() => [None, None],
        };
        bodies.into_iter().flatten()
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Vec<Stmt>> {
        let bodies = match self {
            Self::If {
                then, otherwise, ..
            } => [Some(then), Some(otherwise)],
            Self::Block(_, body) | Self::Loop(body) | Self::For { body, .. } => [Some(body), None],
            leaf!() => [None, None],
        };
        bodies.into_iter().flatten()
    }

    /// Whether `test` holds for this statement or one inside it.
    pub fn contains(&self, test: &impl Fn(&Stmt) -> bool) -> bool {
        test(self) || self.bodies().any(|body| any(body, test))
    }
}

/// Whether `test` holds for a statement at any depth.
pub(crate) fn any(body: &[Stmt], test: &impl Fn(&Stmt) -> bool) -> bool {
    body.iter().any(|stmt| stmt.contains(test))
}

/// Visits every statement in order, each before those inside it.
pub(crate) fn each<'a>(body: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in body {
        visit(stmt);
        stmt.bodies().for_each(|body| each(body, visit));
    }
}

/// Visits every list of statements, each after those inside it.
pub(crate) fn each_body(body: &mut Vec<Stmt>, visit: &mut impl FnMut(&mut Vec<Stmt>)) {
    for inner in body.iter_mut().flat_map(Stmt::bodies_mut) {
        each_body(inner, visit);
    }
    visit(body);
}

/// Whether `body` can be left by a `break` or a `return`.
pub(crate) fn escapes(body: &[Stmt]) -> bool {
    let (mut inner, mut escapes) = (HashSet::new(), false);
    each(body, &mut |stmt| {
        if let Stmt::Block(label, _) = *stmt {
            inner.insert(label);
        }
        escapes |= matches!(stmt, Stmt::Return)
            || matches!(stmt, Stmt::Break(label) if !inner.contains(label));
    });
    escapes
}
