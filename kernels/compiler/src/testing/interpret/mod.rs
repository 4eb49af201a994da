//! The meaning of the IR, in the plainest way. It shares no arithmetic with the optimiser.
//!
//! Groups run one after another. So do the items of a group, each as far as its next barrier or
//! subgroup operation. Whatever the IR leaves undefined is an error.

mod item;
mod memory;
mod scalar;

use std::ptr;

use super::{Fault, Launch, Outcome};
use crate::ir::{Op, Reduction, Stmt};
use crate::lower::roll_calls::RollCalls;
use crate::{Kernel, SUBGROUP_SIZE, Shuffle, Target, ptx};
use item::Item;
use memory::Memories;

/// What stands for bits that are unspecified.
const JUNK: u64 = 0xa5a5_a5a5_a5a5_a5a5;

/// What the error starts with if items do not meet.
pub(super) const PARTED: &str = "only some items reach";

/// What is an error, beyond what is undefined everywhere.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// Whatever may differ between devices or runs, such as the bits of a NaN.
    one_result: bool,
    pub no_races: bool,
    /// An item that has faulted still has to reach each barrier.
    all_reach_barriers: bool,
    /// After a fault, the lanes that reach a subgroup operation run it without the others, as a wave does.
    lanes_may_part: bool,
    /// The most statements to run.
    steps: usize,
}

impl Rules {
    pub const REFERENCE: Self = Self {
        one_result: true,
        no_races: true,
        all_reach_barriers: false,
        lanes_may_part: false,
        steps: 100_000,
    };

    pub const BETWEEN_PASSES: Self = Self {
        one_result: false,
        no_races: false,
        all_reach_barriers: false,
        lanes_may_part: false,
        steps: 200 * Self::REFERENCE.steps,
    };

    /// For the IR on its way to `target`.
    pub fn on_the_way_to(target: Target) -> Self {
        Self {
            lanes_may_part: matches!(target, Target::OpenCl(target) if target.waves),
            ..Self::BETWEEN_PASSES
        }
    }

    /// For the IR that is written for `target`.
    pub fn of(target: Target) -> Self {
        Self {
            no_races: true,
            all_reach_barriers: matches!(target, Target::OpenCl(_)),
            ..Self::on_the_way_to(target)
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
    /// Those that the PTX writer adds. Lanes that got different garbage would otherwise part ways.
    roll_calls: RollCalls,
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
        roll_calls: match rules.one_result || rules.all_reach_barriers {
            true => RollCalls::default(),
            false => ptx::roll_calls(kernel),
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
        let mut stops = self.advance(&mut items)?;
        let size = SUBGROUP_SIZE as usize;
        loop {
            let mut has_moved = false;
            for (lanes, stops) in items.chunks_mut(size).zip(stops.chunks_mut(size)) {
                let meeting = self.meeting(lanes, stops);
                if meeting.is_err() && self.go_on_apart(lanes, stops)? {
                    has_moved = true;
                } else if let Some(stmt) = meeting?.filter(|it| !it.needs_group()) {
                    self.exchange(stmt, lanes, stops)?;
                    if self.roll_calls.contains(stmt) && lanes.iter().any(|it| it.has_faulted) {
                        lanes.iter_mut().for_each(Item::dismiss);
                    }
                    stops.copy_from_slice(&self.advance(lanes)?);
                    has_moved = true;
                }
            }
            if has_moved {
                continue;
            }
            match self.meeting(&items, &stops)? {
                None => return Ok(()),
                Some(Stmt::Barrier(_)) => self.memories.barrier(),
                Some(stmt) => self.exchange(stmt, &mut items, &stops)?,
            }
            stops = self.advance(&mut items)?;
        }
    }

    /// Lets some of a subgroup's lanes pass their operation, if the rules allow that. Says whether they did.
    fn go_on_apart(
        &mut self,
        lanes: &mut [Item<'a>],
        stops: &mut [Option<&'a Stmt>],
    ) -> Result<bool, String> {
        let may_part = self.rules.lanes_may_part && lanes.iter().any(|lane| lane.has_faulted);
        let mut waiting = stops.iter().flatten().copied();
        let Some(stmt) = waiting.find(|stmt| may_part && !stmt.needs_group()) else {
            return Ok(false);
        };
        let present = Vec::from_iter(
            stops
                .iter()
                .map(|stop| stop.filter(|own| ptr::eq(*own, stmt))),
        );
        self.exchange(stmt, lanes, &present)?;
        for ((lane, stop), present) in lanes.iter_mut().zip(stops).zip(present) {
            if present.is_some() {
                *stop = lane.run(self)?;
            }
        }
        Ok(true)
    }

    /// Runs each item as far as it can go alone, and gives where it stops.
    fn advance(&mut self, items: &mut [Item<'a>]) -> Result<Vec<Option<&'a Stmt>>, String> {
        items.iter_mut().map(|item| item.run(self)).collect()
    }

    /// The statement at which all of `items` wait, unless all have ended.
    fn meeting(
        &self,
        items: &[Item<'a>],
        stops: &[Option<&'a Stmt>],
    ) -> Result<Option<&'a Stmt>, String> {
        let Some(&stmt) = stops.iter().flatten().next() else {
            return Ok(None);
        };
        let keeps_step = |(item, stop): (&Item<'_>, &Option<&Stmt>)| match *stop {
            Some(own) => ptr::eq(own, stmt),
            None => item.has_faulted && !self.rules.all_reach_barriers,
        };
        match items.iter().zip(stops).all(keeps_step) {
            true => Ok(Some(stmt)),
            false => Err(format!("{PARTED} `{}`", self.kernel.head(stmt))),
        }
    }

    /// Gives each of `lanes` its result, if `stmt` is a shuffle or a reduction.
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
        let offer = |(item, stop): (&Item<'_>, &Option<_>)| stop.map(|_| item.get(value));
        let offers: Vec<_> = lanes.iter().zip(stops).map(offer).collect();
        let votes = offers.iter().map(|offer| offer.unwrap_or(0));
        let mut offers = Vec::from_iter(offers.iter().map(|it| it.unwrap_or(JUNK) & ty.mask()));
        if let Stmt::Reduce { op, .. } = *stmt {
            match op {
                Reduction::Ballot => offers[0] = votes.rfold(0, |bits, vote| bits << 1 | vote),
                Reduction::AnyInGroup => offers[0] = votes.fold(0, u64::max),
                Reduction::Fold(op) => {
                    for distance in [16, 8, 4, 2, 1] {
                        for low in 0..distance.min(offers.len().saturating_sub(distance)) {
                            offers[low] =
                                self.binary(op, ty, offers[low], offers[low + distance])?;
                        }
                    }
                }
            }
        }
        for (own, item) in lanes
            .iter_mut()
            .enumerate()
            .filter(|(own, _)| stops[*own].is_some())
        {
            let source = match *stmt {
                Stmt::Shuffle { kind, n, .. } => match (kind, item.get(n) as usize) {
                    (Shuffle::Index, n) => n,
                    (Shuffle::Up, n) => own.wrapping_sub(n),
                    (Shuffle::Down, n) => own + n,
                    (Shuffle::Xor, n) => own ^ n,
                },
                _ => 0,
            };
            let bits = offers.get(source).unwrap_or(&offers[own]);
            item.set(result, bits & self.kernel.ty(result).mask());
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
