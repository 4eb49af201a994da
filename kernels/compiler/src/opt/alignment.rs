//! Makes [premises](super::premises) of the alignment that lets several scalars move in one access.
//!
//! A vector is aligned if its buffer is, and if the arguments that its offset is made of are multiples of
//! enough. Without that, PTX has to test each address, and have a second path.

use std::collections::HashMap;

use super::premises::Quantity;
use crate::ir::{Address, Op, Space, Stmt};
use crate::visit::{each, each_body};
use crate::{Binary, Kernel, Param, Value, Variable};

/// The bytes of the widest access.
const WIDEST: u64 = 16;

/// The most values that one offset is followed through.
const MAX_VALUES: usize = 200;

pub(crate) fn presume(kernel: &mut Kernel) {
    if !kernel.fitting.has_sample() {
        return;
    }
    let mut body = std::mem::take(&mut kernel.body);
    let (mut sources, mut assigned) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
    each(&body, &mut |stmt| match *stmt {
        Stmt::Get(value, variable) => drop(sources.insert(value, variable)),
        Stmt::Set(variable, value) => assigned.entry(variable).or_default().push(value),
        _ => {}
    });
    each_body(&mut body, &mut |body| {
        for stmt in body {
            let (Stmt::Load {
                results: lanes,
                from: at,
                ..
            }
            | Stmt::Store {
                values: lanes,
                to: at,
                ..
            }) = stmt
            else {
                continue;
            };
            let bytes = lanes.len() as u64 * u64::from(kernel.ty(lanes[0]).size());
            if lanes.len() > 1 {
                let mut search = Search {
                    kernel,
                    sources: &sources,
                    assigned: &assigned,
                    assumed: HashMap::new(),
                    needs: Vec::new(),
                    fuel: MAX_VALUES,
                };
                if search.divides(bytes, at.offset) {
                    let needs = search.needs;
                    if align(kernel, *at, bytes, needs) {
                        at.align = bytes;
                    }
                }
            } else if let Space::Buffer { element, .. } = kernel.space(at.memory) {
                // The driver joins the accesses to an element's fields, if it knows this.
                align(
                    kernel,
                    *at,
                    1 << (element | WIDEST).trailing_zeros(),
                    Vec::new(),
                );
            }
        }
    });
    kernel.body = body;
}

/// Claims `needs`, and that the memory of `at` is aligned to `bytes`, if the sample has all that.
fn align(kernel: &mut Kernel, at: Address, bytes: u64, mut needs: Vec<(Param, u64)>) -> bool {
    let region = &mut kernel.memories[at.memory.0];
    match region.space {
        _ if region.align >= bytes => {}
        Space::Buffer { index, .. } => needs.push((Param::Pointer(index), bytes)),
        Space::Shared { .. } | Space::Local { .. } | Space::Table(_) => return false,
    }
    let multiple = |(param, factor)| kernel.fitting.multiple(param, factor);
    let conditions = Vec::from_iter(needs.into_iter().map(multiple));
    let holds = kernel.fitting.claim(&conditions);
    if holds {
        region.align = region.align.max(bytes);
    }
    holds
}

/// Looks for the arguments that must be multiples, for a value to be one.
struct Search<'a> {
    kernel: &'a Kernel,
    /// The variable that each value was read from, and the values that each variable is given.
    sources: &'a HashMap<Value, Variable>,
    assigned: &'a HashMap<Variable, Vec<Value>>,
    /// The factor of each variable that is being looked at. It starts as zero, so by induction it has a
    /// factor that every assignment keeps.
    assumed: HashMap<Variable, u64>,
    needs: Vec<(Param, u64)>,
    fuel: usize,
}

impl Search<'_> {
    /// Whether the power of two `factor` divides `value`, given what is added to `needs`.
    fn divides(&mut self, factor: u64, value: Value) -> bool {
        use Binary::*;
        let (ty, op) = self.kernel.values[value.0];
        if factor == 1 {
            return true;
        } else if self.fuel == 0 || !ty.is_integer() || factor > ty.mask() {
            return false;
        }
        self.fuel -= 1;
        let before = self.needs.len();
        let holds = match op {
            Op::Constant(bits) => bits % factor == 0,
            Op::Param(param) => {
                self.needs.push((param, factor));
                let sampled = self.kernel.fitting.sampled(Quantity::Argument(param));
                sampled.is_some_and(|bits| bits % factor == 0)
            }
            Op::Cast(a) => self.divides(factor, a),
            Op::Binary(Add | Sub | Min | Max | Or | Xor, a, b) | Op::Select(_, a, b) => {
                self.divides(factor, a) && self.divides(factor, b)
            }
            Op::Binary(op @ (Mul | And | Shl | Shr), a, b) => match (op, self.kernel.constant(b)) {
                (Mul, Some(bits)) => self.divides(factor >> (bits | factor).trailing_zeros(), a),
                (Shl, Some(by @ ..8)) => self.divides((factor >> by).max(1), a),
                (Shr, Some(by @ ..8)) if factor <= WIDEST => self.divides(factor << by, a),
                (Mul | And, _) => self.divides(factor, b) || self.divides(factor, a),
                _ => false,
            },
            _ => (self.sources.get(&value)).is_some_and(|&variable| self.keeps(factor, variable)),
        };
        if !holds {
            self.needs.truncate(before);
        }
        holds
    }

    fn keeps(&mut self, factor: u64, variable: Variable) -> bool {
        if let Some(&assumed) = self.assumed.get(&variable) {
            return assumed >= factor;
        }
        self.assumed.insert(variable, factor);
        let values = self.assigned.get(&variable).map_or(&[][..], Vec::as_slice);
        let holds = values.iter().all(|&value| self.divides(factor, value));
        self.assumed.remove(&variable);
        holds
    }
}
