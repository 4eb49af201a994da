//! The meaning of the IR, in the plainest way. It shares no arithmetic with the optimiser.
//!
//! Groups run one after another. So do the items of a group, each as far as its next barrier or
//! subgroup operation. Whatever the IR leaves undefined is an error.

mod item;
mod memory;
mod scalar;

use std::ptr;

use super::{Fault, Launch, Outcome};
use crate::ir::{Op, Stmt};
use crate::{Kernel, SUBGROUP_SIZE, Target};
use item::Item;
use memory::Memories;

/// What stands for bits that are unspecified.
const JUNK: u64 = 0xa5a5_a5a5_a5a5_a5a5;

/// What is an error, beyond what is undefined everywhere.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// Whatever may differ between devices or runs, such as the bits of a NaN.
    one_result: bool,
    pub no_races: bool,
    /// An item that has faulted still has to reach each barrier.
    all_reach_barriers: bool,
    /// The most statements to run.
    steps: usize,
}

impl Rules {
    pub const REFERENCE: Self = Self {
        one_result: true,
        no_races: true,
        all_reach_barriers: false,
        steps: 100_000,
    };

    pub const BETWEEN_PASSES: Self = Self {
        one_result: false,
        no_races: false,
        all_reach_barriers: false,
        steps: 200 * Self::REFERENCE.steps,
    };

    /// For the IR that is written for `target`.
    pub fn of(target: Target) -> Self {
        Self {
            no_races: true,
            all_reach_barriers: matches!(target, Target::OpenCl(_)),
            ..Self::BETWEEN_PASSES
        }
    }
}

/// What the items share.
struct Machine<'a> {
    kernel: &'a Kernel,
    launch: &'a Launch,
    rules: Rules,
    /// How often each value is read.
    uses: Vec<usize>,
    memories: Memories,
    faults: Vec<Fault>,
}

pub(super) fn run(kernel: &Kernel, launch: &Launch, rules: Rules) -> Result<Outcome, String> {
    let global = |&(ty, op): &(_, Op)| match op {
        Op::Constant(bits) => bits,
        Op::Param(param) => launch.bits(kernel, param).unwrap_or(JUNK),
        _ => JUNK & crate::Type::mask(ty),
    };
    let values: Vec<_> = kernel.values.iter().map(global).collect();
    let mut machine = Machine {
        kernel,
        launch,
        rules,
        uses: if rules.one_result {
            kernel.uses()
        } else {
            Vec::new()
        },
        memories: Memories::new(kernel, launch),
        faults: Vec::new(),
    };
    for group in points(launch.groups()) {
        machine.memories.start_group(kernel);
        let items = points(launch.group.map(u64::from))
            .enumerate()
            .map(|(number, local)| Item::new(&machine, number, group, local, values.clone()))
            .filter(|item| kernel.placed || item.is_inside(&machine))
            .collect();
        machine.group(items)?;
    }
    Ok(Outcome {
        buffers: machine.memories.into_buffers(),
        faults: machine.faults,
    })
}

/// The points of a box, x fastest.
fn points([x, y, z]: [u64; 3]) -> impl Iterator<Item = [u64; 3]> {
    (0..x * y * z).map(move |n| [n % x, n / x % y, n / x / y])
}

impl<'a> Machine<'a> {
    fn group(&mut self, mut items: Vec<Item<'a>>) -> Result<(), String> {
        loop {
            let stops = items.iter_mut().map(|item| item.run(self));
            let stops = stops.collect::<Result<Vec<_>, _>>()?;
            let Some(&stmt) = stops.iter().flatten().next() else {
                return Ok(());
            };
            let keeps_step = |(item, stop): (&Item<'_>, &Option<&Stmt>)| match *stop {
                Some(own) => ptr::eq(own, stmt),
                None => item.has_faulted && !self.rules.all_reach_barriers,
            };
            if !items.iter().zip(&stops).all(keeps_step) {
                let stmt = self.kernel.head(stmt);
                return Err(format!("only some items reach `{stmt}`"));
            }
            if let Stmt::Barrier(_) = stmt {
                self.memories.barrier();
            }
            let size = SUBGROUP_SIZE as usize;
            for (subgroup, stops) in items.chunks_mut(size).zip(stops.chunks(size)) {
                self.exchange(stmt, subgroup, stops)?;
            }
        }
    }

    /// Gives each lane its result, if `stmt` is a subgroup operation.
    fn exchange(
        &self,
        stmt: &Stmt,
        lanes: &mut [Item<'a>],
        stops: &[Option<&Stmt>],
    ) -> Result<(), String> {
        let (Stmt::Shuffle { result, value, .. } | Stmt::Reduce { result, value, .. }) = *stmt
        else {
            return Ok(());
        };
        let ty = self.kernel.ty(value);
        let offer = |(item, stop): (&Item<'_>, &Option<_>)| stop.map_or(JUNK, |_| item.get(value));
        let mut offers: Vec<_> = lanes.iter().zip(stops).map(offer).collect();
        if let Stmt::Reduce { op, .. } = *stmt {
            for distance in [16, 8, 4, 2, 1] {
                for low in 0..distance.min(offers.len().saturating_sub(distance)) {
                    let [a, b] = [low, low + distance].map(|lane| offers[lane] & ty.mask());
                    offers[low] = self.binary(op, ty, a, b)?;
                }
            }
        }
        for item in lanes {
            let source = if let Stmt::Shuffle { lane, .. } = *stmt {
                item.get(lane) as usize
            } else {
                0
            };
            item.set(result, offers.get(source).unwrap_or(&JUNK) & ty.mask());
        }
        Ok(())
    }

    /// An error if `differs`, when a launch has to have one result.
    fn require_one_result(&self, differs: bool, cause: &str) -> Result<(), String> {
        match differs && self.rules.one_result {
            true => Err(format!("the result depends on {cause}")),
            false => Ok(()),
        }
    }
}
