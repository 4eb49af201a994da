//! Decides where to wait for `wgmma`, which works on while its items go on.
//!
//! As a rule that is at once. But a loop that does nothing with a product's sums but add the next product to them
//! keeps them in place, and waits in each turn only for the product of the turn before. The matrix units then never
//! run dry. Its barriers must allow for that.

use std::collections::{HashMap, HashSet};
use std::ptr;

use super::Writer;
use crate::inline::{Inline, Role};
use crate::interface::emit;
use crate::ir::Stmt;
use crate::visit::{any, each, escapes};
use crate::{Effect, Kernel, Value, Variable};

/// The products that run on into the next turn of their loops.
#[derive(Default)]
pub(super) struct Overlaps {
    /// Those loops, by address.
    loops: HashSet<*const Stmt>,
    /// The variable in whose register each sum of those products lies, before and after.
    homes: HashMap<Value, Variable>,
}

impl Overlaps {
    pub fn of(kernel: &Kernel) -> Self {
        let (mut overlaps, mut uses) = (Self::default(), None);
        each(&kernel.body, &mut |stmt| {
            if let Stmt::For { body, .. } = stmt
                && let Some(product) = only_product(body)
                && let Some(homes) = homes(product, body, uses.get_or_insert_with(|| kernel.uses()))
            {
                overlaps.loops.insert(ptr::from_ref(stmt));
                overlaps.homes.extend(homes);
            }
        });
        overlaps
    }

    pub fn home(&self, value: Value) -> Option<Variable> {
        self.homes.get(&value).copied()
    }
}

/// The product that `body` makes in each turn, if nothing else in it needs that to be over.
fn only_product(body: &[Stmt]) -> Option<&Inline> {
    let adds = |code: &&Inline| {
        matches!(
            code.role,
            Role::Product {
                reads_registers: false
            }
        )
    };
    let product = body.iter().filter_map(Stmt::inline).find(adds)?;
    let must_wait = |stmt: &Stmt| match stmt.inline() {
        Some(code) if ptr::eq(code, product) => false,
        Some(code) => {
            code.effect == Effect::Group
                && !matches!(code.role, Role::LazyBarrier | Role::EndOfBatch)
        }
        None => matches!(stmt, Stmt::Barrier(_) | Stmt::Check { .. }),
    };
    (!any(body, &must_wait) && !escapes(body)).then_some(product)
}

/// The variable of each of a product's sums, if `body` only reads each for the product and assigns it the result.
fn homes(product: &Inline, body: &[Stmt], uses: &[usize]) -> Option<Vec<(Value, Variable)>> {
    let (mut moves, mut accesses) = (HashMap::new(), HashMap::<_, usize>::new());
    for stmt in body {
        if let Stmt::Get(value, variable) | Stmt::Set(variable, value) = *stmt {
            moves.insert(value, variable);
        }
    }
    each(body, &mut |stmt| {
        if let Stmt::Get(_, variable) | Stmt::Set(variable, _) = *stmt {
            *accesses.entry(variable).or_default() += 1;
        }
    });
    let mut homes = Vec::new();
    for (&after, before) in product.results.iter().zip(&product.inputs) {
        let (before, &variable) = (before.value(), moves.get(&after)?);
        let is_alone = [uses[before.0], uses[after.0], accesses[&variable]] == [1, 1, 2];
        if moves.get(&before) != Some(&variable) || !is_alone {
            return None;
        }
        homes.extend([(before, variable), (after, variable)]);
    }
    Some(homes)
}

impl Writer<'_> {
    pub(super) fn product(&mut self, code: &Inline) {
        let (kernel, overlaps) = (self.kernel, self.overlaps.home(code.results[0]).is_some());
        let sums = || {
            code.results
                .iter()
                .zip(&code.inputs)
                .map(|(&after, before)| (after, before.value()))
        };
        let keeps = sums().any(|(_, before)| kernel.constant(before) != Some(0));
        for (after, before) in sums().filter(|_| keeps && !overlaps) {
            emit!(
                self,
                "mov.b32 {}, {};",
                self.value(after),
                self.value(before)
            );
        }
        self.inline_text(
            code,
            &code
                .text
                .replace(Role::KEEPS_SUMS, if keeps { "1" } else { "0" }),
        );
        emit!(
            self,
            "wgmma.wait_group.sync.aligned {};",
            u8::from(overlaps)
        );
    }

    /// What follows the loop `stmt`.
    pub(super) fn finish_products(&mut self, stmt: &Stmt) {
        if self.overlaps.loops.contains(&ptr::from_ref(stmt)) {
            emit!(self, "wgmma.wait_group.sync.aligned 0;");
        }
    }
}
