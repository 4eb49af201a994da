//! Makes a failing case smaller, so that a person can read it.

use std::mem::take;

use super::Case;
use crate::check::check;
use crate::ir::{Op, Stmt};
use crate::visit::{each, each_body};
use crate::{Kernel, opt};

/// A way to make one statement simpler.
#[derive(Clone, Copy)]
enum Cut {
    /// Takes it out. Its results become this constant.
    Remove(u64),
    /// Puts one of its bodies in its place.
    Unwrap(usize),
    /// Puts one of its operands in place of its value.
    Forward(usize),
}

impl Case {
    /// The smallest case found, from this one on, that `fails` too.
    pub fn shrink(mut self, mut fails: impl FnMut(&Self) -> bool) -> Self {
        let alone = |launch: &(_, _)| Self {
            launches: vec![launch.clone()],
            ..self.clone()
        };
        if let Some(case) = self.launches.iter().map(alone).find(&mut fails) {
            self = case;
        }
        use Cut::*;
        // A test can be slow, so the cuts that gain most come first: a value goes with its last use.
        let all = [
            Remove(0),
            Remove(1),
            Unwrap(0),
            Unwrap(1),
            Forward(0),
            Forward(1),
        ];
        for (cuts, values_too) in [(&all[..1], false), (&all[..], true), (&all[..], true)] {
            let mut place = count(&self.kernel);
            while place > 0 {
                place -= 1;
                let cases = cuts
                    .iter()
                    .filter_map(|&cut| self.with(place, cut, values_too));
                if let Some(case) = cases.flatten().find(&mut fails) {
                    self = case;
                    place = place.min(count(&self.kernel));
                }
            }
        }
        self
    }

    /// The case with its statement at `place` cut, first without its dead code and then with it,
    /// since that may be what the failure needs. Those without one right result are left out.
    fn with(&self, mut place: usize, cut: Cut, values_too: bool) -> Option<Vec<Self>> {
        let mut kernel = self.kernel.clone();
        let mut body = take(&mut kernel.body);
        let (list, at) = find(&mut body, &mut place)?;
        match (cut, &list[at]) {
            (_, stmt) if !values_too && !stmt.results().is_empty() => return None,
            (Cut::Remove(bits), stmt) if bits == 0 || !stmt.results().is_empty() => {
                for value in list.remove(at).results() {
                    kernel.values[value.0].1 = Op::Constant(bits);
                }
            }
            (Cut::Unwrap(n), stmt) => {
                if let Stmt::For { turn, .. } = *stmt {
                    kernel.values[turn.0].1 = Op::Constant(0);
                }
                let inner = stmt.bodies().nth(n)?.clone();
                list.splice(at..=at, inner);
            }
            (Cut::Forward(n), &Stmt::Let(value)) => {
                let source = kernel.op(value).operands().nth(n)?;
                (kernel.ty(source) == kernel.ty(value)).then_some(())?;
                list.remove(at);
                each_body(&mut body, &mut |body| {
                    for stmt in body {
                        stmt.map_operands(
                            &mut kernel,
                            |used| if used == value { source } else { used },
                        );
                    }
                });
            }
            (Cut::Remove(_) | Cut::Forward(_), _) => return None,
        }
        kernel.body = body;
        check(&mut kernel).ok()?;
        let mut swept = kernel.clone();
        opt::dead::remove(&mut swept);
        let mut kernels = vec![swept, kernel];
        kernels.dedup_by(|a, b| a.body == b.body);
        let launches = self.launches.iter().map(|(launch, _)| launch.clone());
        let case = |kernel| Self::new(kernel, self.index_width, launches.clone());
        Some(kernels.into_iter().filter_map(case).collect())
    }
}

fn count(kernel: &Kernel) -> usize {
    let mut count = 0;
    each(&kernel.body, &mut |_| count += 1);
    count
}

/// The list that has the statement with `skip` others before it, and its place there.
fn find<'a>(body: &'a mut Vec<Stmt>, skip: &mut usize) -> Option<(&'a mut Vec<Stmt>, usize)> {
    for at in 0..body.len() {
        if *skip == 0 {
            return Some((body, at));
        }
        let mut size = 0;
        each(&body[at..=at], &mut |_| size += 1);
        if *skip < size {
            *skip -= 1;
            return body[at].bodies_mut().find_map(|inner| find(inner, skip));
        }
        *skip -= size;
    }
    None
}
