//! One item, which can stop at a barrier and go on later.

use super::memory::Kind;
use super::{JUNK, Machine};
use crate::ir::{Address, Op, Report, Stmt};
use crate::testing::Fault;
use crate::{Atomic, Binary, Builtin, Label, Value};

pub(super) struct Item<'a> {
    /// Its place in its group, x fastest.
    number: usize,
    /// Counted from the first of this launch.
    group: [u64; 3],
    local: [u64; 3],
    values: Vec<u64>,
    variables: Vec<u64>,
    /// The lists of statements that it is in, the innermost last. None once it has ended.
    frames: Vec<Frame<'a>>,
    pub has_faulted: bool,
}

struct Frame<'a> {
    body: &'a [Stmt],
    next: usize,
    end: End,
}

/// What a list of statements belongs to.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Branch,
    Block(Label),
    Loop,
    For { turn: Value, last: Value },
}

impl<'a> Item<'a> {
    pub fn new(
        machine: &Machine<'a>,
        number: usize,
        group: [u64; 3],
        local: [u64; 3],
        values: Vec<u64>,
    ) -> Self {
        let mut item = Self {
            number,
            group,
            local,
            values,
            variables: vec![0; machine.kernel.variables.len()],
            frames: Vec::new(),
            has_faulted: false,
        };
        item.enter(&machine.kernel.body, End::Branch);
        item
    }

    pub fn get(&self, value: Value) -> u64 {
        self.values[value.0]
    }

    pub fn set(&mut self, value: Value, bits: u64) {
        self.values[value.0] = bits;
    }

    /// Ends it as a roll call does.
    pub fn dismiss(&mut self) {
        self.frames.clear();
        self.has_faulted = true;
    }

    pub fn is_inside(&self, machine: &Machine<'_>) -> bool {
        (0..3).all(|n| self.builtin(machine, Builtin::GlobalId, n) < machine.launch.items[n])
    }

    fn builtin(&self, machine: &Machine<'_>, builtin: Builtin, axis: usize) -> u64 {
        let launch = machine.launch;
        let size = u64::from(launch.group[axis]);
        let before = if machine.kernel.placed {
            0
        } else {
            launch.first_group[axis]
        };
        match builtin {
            Builtin::GlobalId => (before + self.group[axis]) * size + self.local[axis],
            Builtin::GlobalSize => launch.items[axis],
            Builtin::LocalId => self.local[axis],
            Builtin::LocalSize => size,
            Builtin::GroupId => before + self.group[axis],
            Builtin::GroupCount => before + launch.groups()[axis],
        }
    }

    /// Runs to the item's end, or to a statement that needs the others, which it gives.
    pub fn run(&mut self, machine: &mut Machine<'a>) -> Result<Option<&'a Stmt>, String> {
        while let Some(frame) = self.frames.last_mut() {
            let steps = machine.rules.steps.checked_sub(1);
            machine.rules.steps = steps.ok_or("the kernel does not end")?;
            if let Some(stmt) = frame.body.get(frame.next) {
                frame.next += 1;
                if stmt.synchronizes() {
                    return Ok(Some(stmt));
                }
                self.statement(machine, stmt)
                    .map_err(|how| format!("`{}` {how}", machine.kernel.head(stmt)))?;
                continue;
            }
            frame.next = 0;
            match frame.end {
                End::Loop => {}
                End::For { turn, last } if self.values[turn.0] < self.values[last.0] => {
                    self.values[turn.0] += 1
                }
                End::For { .. } | End::Branch | End::Block(_) => drop(self.frames.pop()),
            }
        }
        Ok(None)
    }

    fn enter(&mut self, body: &'a [Stmt], end: End) {
        self.frames.push(Frame { body, next: 0, end });
    }

    fn statement(&mut self, machine: &mut Machine<'a>, stmt: &'a Stmt) -> Result<(), String> {
        let kernel = machine.kernel;
        match *stmt {
            Stmt::Let(value) => {
                self.values[value.0] = match kernel.op(value) {
                    Op::Builtin(builtin, axis) => self.builtin(machine, builtin, axis),
                    op => machine.compute(kernel.ty(value), op, &self.values)?,
                }
            }
            Stmt::Get(value, variable) => self.set(value, self.variables[variable.0]),
            Stmt::Set(variable, value) => {
                let number = kernel.ty(value).number(self.get(value));
                if let Some(bounds) = kernel.bounds.get(variable.0)
                    && !(bounds.lo..=bounds.hi).contains(&number)
                {
                    return Err(format!("assigns {number}, outside the variable's bounds"));
                }
                self.variables[variable.0] = self.get(value);
            }
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => {
                let kind = if volatile { Kind::Watch } else { Kind::Read };
                for (lane, &result) in results.iter().enumerate() {
                    let bits = self.access(machine, from, result, lane, kind, |old| old)?;
                    self.set(result, bits);
                }
            }
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => {
                let kind = if volatile { Kind::Update } else { Kind::Write };
                for (lane, &value) in values.iter().enumerate() {
                    machine.require_known_bits(kernel.ty(value), self.get(value))?;
                    self.access(machine, to, value, lane, kind, |_| self.get(value))?;
                }
            }
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => self.atomic(machine, result, op, at, value)?,
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => {
                let (expected, new) = (self.get(expected), self.get(value));
                let swap = |old| if old == expected { new } else { old };
                let old = self.access(machine, at, value, 0, Kind::Update, swap)?;
                self.set(result, old);
            }
            Stmt::Check { ok, report } if self.get(ok) == 0 => {
                self.report(machine, report);
                self.frames.clear();
            }
            Stmt::Report(report) => self.report(machine, report),
            Stmt::Assume(condition) if self.get(condition) == 0 => {
                return Err("does not hold".into());
            }
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => {
                let taken = if self.get(condition) != 0 {
                    then
                } else {
                    otherwise
                };
                self.enter(taken, End::Branch);
            }
            Stmt::Block(label, ref body) => self.enter(body, End::Block(label)),
            Stmt::Loop(ref body) => self.enter(body, End::Loop),
            Stmt::For {
                turn,
                last,
                ref body,
                ..
            } => {
                self.set(turn, 0);
                self.enter(body, End::For { turn, last });
            }
            Stmt::Break(label) => {
                while self
                    .frames
                    .pop()
                    .is_some_and(|frame| frame.end != End::Block(label))
                {}
            }
            Stmt::Return => self.frames.clear(),
            Stmt::Inline(_) => unimplemented!("inline code has no meaning apart from its device"),
            Stmt::Check { .. }
            | Stmt::Assume(_)
            | Stmt::Observe { .. }
            | Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Shuffle { .. }
            | Stmt::Reduce { .. } => {}
        }
        Ok(())
    }

    fn report(&mut self, machine: &mut Machine<'_>, report: Report) {
        self.has_faulted = true;
        machine.faults.push(Fault {
            site: report.site,
            index: self.get(report.index),
            length: self.get(report.length),
        });
    }

    fn atomic(
        &mut self,
        machine: &mut Machine<'_>,
        result: Value,
        op: Atomic,
        at: Address,
        value: Value,
    ) -> Result<(), String> {
        let (ty, operand) = (machine.kernel.ty(value), self.get(value));
        let binary = match op {
            Atomic::Add => Some(Binary::Add),
            Atomic::Sub => Some(Binary::Sub),
            Atomic::Min => Some(Binary::Min),
            Atomic::Max => Some(Binary::Max),
            Atomic::And => Some(Binary::And),
            Atomic::Or => Some(Binary::Or),
            Atomic::Xor => Some(Binary::Xor),
            Atomic::Swap => None,
        };
        let commutes =
            binary.is_some() && ty.is_integer() && machine.uses.get(result.0) == Some(&0);
        let kind = if commutes {
            Kind::Combine(op)
        } else {
            Kind::Update
        };
        let old = self.access(machine, at, value, 0, kind, |old| old)?;
        let new = binary.map_or(Ok(operand), |op| machine.binary(op, ty, old, operand))?;
        for bits in [old, operand, new] {
            machine.require_known_bits(ty, bits)?;
            machine.require_normal(ty, bits)?;
        }
        self.access(machine, at, value, 0, kind, |_| new)?;
        self.set(result, old);
        Ok(())
    }

    /// Passes a scalar with the type of `like`, the `lane`th from `at`, through `change`, and gives
    /// what it was.
    fn access(
        &self,
        machine: &mut Machine<'_>,
        at: Address,
        like: Value,
        lane: usize,
        kind: Kind,
        change: impl FnOnce(u64) -> u64,
    ) -> Result<u64, String> {
        let (ty, start) = (
            machine.kernel.ty(like),
            at.position(machine.kernel, self.get(at.offset)),
        );
        let size = u64::from(ty.size());
        if !start.is_multiple_of(at.align.max(size)) {
            return Err(format!("is not aligned, at byte {start}"));
        }
        let start = start.saturating_add(lane as u64 * size);
        let (memories, rules) = (&mut machine.memories, machine.rules);
        let old = memories.access(at.memory, start, size, self.number, kind, rules, change)?;
        machine.require_one_result(old.is_none() && kind != Kind::Write, "unwritten memory")?;
        Ok(old.unwrap_or(JUNK & ty.mask()))
    }
}
