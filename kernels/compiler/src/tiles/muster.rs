//! Ends a group ahead of inline PTX for all its items, if one of them has faulted.
//!
//! Barriers and shuffles allow for threads that have exited. The matrix instructions do not.

use std::mem::take;

use crate::check::Uniformity;
use crate::inline::{Inline, Role};
use crate::ir::Stmt;
use crate::lower::GENERATED;
use crate::visit::any;
use crate::{Effect, Kernel};

pub(crate) fn insert(kernel: &mut Kernel) {
    let has_need = any(&kernel.body, &|stmt| stmt.is_inline(Effect::Group));
    let Some(size) = kernel.group_size.filter(|_| has_need) else {
        return;
    };
    let mut walk = Walk {
        uniform: Uniformity::of(kernel),
        unheard: false,
        due: Vec::new(),
    };
    walk.body(&kernel.body);
    let items = size.iter().product::<u32>();
    let text = format!(
        ".reg .pred here; .reg .b32 count; mov.pred here, 1; bar.red.popc.u32 count, 0, here; \
         setp.eq.u32 here, count, {items}; @!here ret;"
    );
    let roll_call = Stmt::Inline(Box::new(Inline {
        text: text.into(),
        effect: Effect::Group,
        role: Role::Plain,
        results: Vec::new(),
        inputs: Vec::new(),
        at: GENERATED,
    }));
    apply(&mut kernel.body, &roll_call, &mut walk.due.into_iter());
}

struct Walk {
    uniform: Uniformity,
    /// Whether an item may have faulted alone since the last roll call.
    unheard: bool,
    /// For each piece of such code in order, whether it needs a roll call.
    due: Vec<bool>,
}

impl Walk {
    fn body(&mut self, body: &[Stmt]) {
        for stmt in body {
            if stmt.is_inline(Effect::Group) {
                self.due.push(take(&mut self.unheard));
            }
            // What is inside may be skipped, left early or repeated.
            let after = self.unheard || stmt.contains(&|inner| self.uniform.fails_alone(inner));
            let before = if stmt.is_loop() { after } else { self.unheard };
            for inner in stmt.bodies() {
                self.unheard = before;
                self.body(inner);
            }
            self.unheard = after;
        }
    }
}

fn apply(body: &mut Vec<Stmt>, roll_call: &Stmt, due: &mut impl Iterator<Item = bool>) {
    for mut stmt in take(body) {
        if stmt.is_inline(Effect::Group) && due.next() == Some(true) {
            body.push(roll_call.clone());
        }
        stmt.bodies_mut()
            .for_each(|inner| apply(inner, roll_call, due));
        body.push(stmt);
    }
}
