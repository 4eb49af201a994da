//! Tests a run of checks at once, ahead of the code that they guard.
//!
//! A branch between two loads keeps the second from starting early. So a run becomes
//!
//! ```text
//! if any check will fail { the run as it was; return }
//! the run without its checks
//! ```
//!
//! which faults at the same place and after the same stores. Both copies define the same values.

use std::collections::{BTreeMap, HashSet};
use std::mem::take;

use crate::ir::{Op, Stmt};
use crate::visit::{each, each_body};
use crate::{Binary, Builder, Compare, Kernel, Param, Type, Unary, Value};

/// More checks than this in one run would keep too many indices in registers.
const MAX_CHECKS: usize = 32;

pub(super) fn checks(kernel: &mut Kernel) {
    let body = take(&mut kernel.body);
    let mut b = Builder::resume(take(kernel));
    split(&mut b, body);
    *kernel = b.into_kernel();
}

fn split(b: &mut Builder, body: Vec<Stmt>) {
    let mut run = Run::default();
    for mut stmt in body {
        if !run.admits(&b.kernel, &stmt) {
            take(&mut run).emit(b);
            if !run.admits(&b.kernel, &stmt) {
                run = Run::default();
                for inner in stmt.bodies_mut() {
                    *inner = b.nested(|b| split(b, take(inner)));
                }
                b.body.push(stmt);
                continue;
            }
        }
        if run.checks.is_empty() {
            run = Run::default();
            b.body.push(stmt);
        } else {
            if stmt.contains(&is_check) {
                run.guarded = run.body.len() + 1;
            }
            run.body.push(stmt);
        }
    }
    run.emit(b);
}

fn is_check(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Check { .. })
}

/// The branches around a statement: each condition, and whether it holds.
type Path = Vec<(Value, bool)>;

/// Statements without loops, exits or barriers, from a first check on.
#[derive(Default)]
struct Run {
    body: Vec<Stmt>,
    /// How many of them it takes to reach the last check.
    guarded: usize,
    checks: Vec<(Path, Value)>,
    /// The values of the run that cannot be computed ahead of it.
    late: HashSet<Value>,
}

impl Run {
    /// Takes note of `stmt`'s checks if it can join the run.
    fn admits(&mut self, kernel: &Kernel, stmt: &Stmt) -> bool {
        let before = self.checks.len();
        let admitted = before < MAX_CHECKS && self.scan(kernel, stmt, &mut Vec::new());
        if !admitted {
            self.checks.truncate(before);
        }
        admitted
    }

    fn scan(&mut self, kernel: &Kernel, stmt: &Stmt, path: &mut Path) -> bool {
        match *stmt {
            Stmt::Let(value) => {
                if kernel.may_trap(value)
                    || kernel.op(value).operands().any(|a| self.late.contains(&a))
                {
                    self.late.insert(value);
                }
                true
            }
            Stmt::Check { ok, .. } => {
                self.checks.push((path.clone(), ok));
                !self.late.contains(&ok)
                    && path
                        .iter()
                        .all(|(condition, _)| !self.late.contains(condition))
            }
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => [(then, true), (otherwise, false)]
                .into_iter()
                .all(|(body, holds)| {
                    path.push((condition, holds));
                    let admitted = body.iter().all(|inner| self.scan(kernel, inner, path));
                    path.pop();
                    admitted
                }),
            Stmt::Get(..)
            | Stmt::Set(..)
            | Stmt::Load { .. }
            | Stmt::Store { .. }
            | Stmt::Atomic { .. } => {
                self.late.extend(stmt.results());
                true
            }
            _ => false,
        }
    }

    fn emit(mut self, b: &mut Builder) {
        if self.checks.len() < 2 && self.checks.iter().all(|(path, _)| path.is_empty()) {
            return b.body.append(&mut self.body);
        }
        let rest = self.body.split_off(self.guarded);
        let checks = without_implied(&b.kernel, self.checks);
        let mut early: HashSet<Value> = checks
            .iter()
            .flat_map(|(path, ok)| path.iter().map(|step| step.0).chain([*ok]))
            .collect();
        let mut lets = Vec::new();
        each(&self.body, &mut |stmt| {
            lets.extend(matches!(stmt, Stmt::Let(_)).then(|| stmt.results()[0]))
        });
        for &value in lets.iter().rev() {
            if early.contains(&value) {
                early.extend(b.kernel.op(value).operands());
            }
        }
        b.body.extend(
            lets.into_iter()
                .filter(|value| early.contains(value))
                .map(Stmt::Let),
        );
        each_body(&mut self.body, &mut |body| {
            body.retain(|stmt| !matches!(stmt, Stmt::Let(value) if early.contains(value)))
        });

        let mut fails = None;
        for (path, ok) in checks {
            let mut failed = b.unary(Unary::Not, ok);
            for (condition, holds) in path {
                let taken = if holds {
                    condition
                } else {
                    b.unary(Unary::Not, condition)
                };
                failed = b.binary(Binary::And, failed, taken);
            }
            fails = Some(fails.map_or(failed, |earlier| b.binary(Binary::Or, earlier, failed)));
        }
        if let Some(fails) = fails {
            b.when(fails, |b| {
                b.body.extend_from_slice(&self.body);
                b.return_();
            });
        }
        each_body(&mut self.body, &mut |body| {
            body.retain(|stmt| !is_check(stmt))
        });
        b.body.extend(self.body.into_iter().chain(rest));
    }
}

/// Of the checks `x + c < length` that differ in `c` alone, keeps the least and the greatest.
fn without_implied(kernel: &Kernel, checks: Vec<(Path, Value)>) -> Vec<(Path, Value)> {
    let mut families = BTreeMap::<_, BTreeMap<i128, Value>>::new();
    let mut kept = Vec::new();
    for (path, ok) in checks {
        match family(kernel, ok) {
            Some((base, length, c)) => drop(
                families
                    .entry((path, base, length))
                    .or_default()
                    .insert(c, ok),
            ),
            None => kept.push((path, ok)),
        }
    }
    for ((path, ..), mut family) in families {
        kept.extend(
            [family.pop_first(), family.pop_last()]
                .into_iter()
                .flatten()
                .map(|(_, ok)| (path.clone(), ok)),
        );
    }
    kept
}

/// Reads `ok` as `base + c < length`, where nothing between two such indices can wrap.
fn family(kernel: &Kernel, ok: Value) -> Option<(Option<Value>, Value, i128)> {
    let Op::Compare(Compare::Lt, index, length) = kernel.op(ok) else {
        return None;
    };
    let ty = kernel.ty(index);
    let is_length = |value| matches!(kernel.op(value), Op::Param(Param::Length(_)));
    let is_short = match kernel.op(length) {
        Op::Constant(bits) => bits < 1 << 31,
        Op::Cast(whole) => is_length(whole) && kernel.small,
        _ => is_length(length),
    };
    let (base, c) = match kernel.constant(index) {
        Some(c) => (None, c),
        None => kernel
            .with_constant(Binary::Add, index)
            .map_or((Some(index), 0), |(base, c)| (Some(base), c)),
    };
    let c = ty.signed().number(c);
    (matches!(ty, Type::U32 | Type::U64) && is_short && c.abs() < 1 << 24)
        .then_some((base, length, c))
}
