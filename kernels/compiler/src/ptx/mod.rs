//! Writes PTX.
//!
//! Integers below 32 bits live in 32-bit registers, extended as their type says. A faulting thread
//! exits, which barriers and shuffles allow.

mod fault;
mod group;
mod header;
mod inline;
mod memory;
mod products;
mod scalar;
mod shared;

use std::collections::HashMap;
use std::mem::{replace, take};

use crate::idle::{IDLE, IdleLoops};
use crate::interface::{Interface, emit};
use crate::ir::{Op, Stmt};
use crate::lower::GENERATED;
use crate::lower::roll_calls::RollCalls;
use crate::{Error, Kernel, Location, Memory, Param, Program, Type, Unroll, Value, Variable};
pub(crate) use group::roll_calls;

pub use header::architectures;

pub(crate) fn write(kernel: &Kernel, sm: u32) -> Result<Program, Error> {
    let interface = Interface::of(kernel, false);
    let mut writer = Writer {
        kernel,
        sm,
        roll_calls: roll_calls(kernel),
        idle: kernel.idle_loops(),
        shares_fault: sm >= 70 || !kernel.synchronizes,
        text: String::new(),
        cold: String::new(),
        is_cold: false,
        registers: kernel.values.len() + kernel.variables.len(),
        labels: kernel.labels,
        bases: HashMap::new(),
        undeclared: shared::Undeclared::of(kernel, &interface),
        overlaps: products::Overlaps::of(kernel),
        files: Vec::new(),
        line: None,
    };
    writer.prologue(&interface);
    writer.count_lanes();
    writer.body(&kernel.body);
    emit!(writer, "ret;");
    writer.text += &take(&mut writer.cold);
    if writer.shares_fault && interface.params.contains(&Param::FaultRecord) {
        writer.text += "$Fault:\n";
        writer.record_fault();
    }
    let source = writer.module(&interface, sm);
    let mut program = interface.into_program(source, Vec::new());
    if let Some(block) = writer.undeclared {
        (program.shared_bytes, program.undeclared_bytes) = (block.bytes, block.bytes);
    }
    Ok(program)
}

struct Writer<'a> {
    kernel: &'a Kernel,
    sm: u32,
    roll_calls: RollCalls,
    idle: IdleLoops,
    /// Whether all checks jump to one block. Below `sm_70` that would be the only place where ptxas
    /// sees paths join, and it would let the threads of a warp reach barriers and shuffles apart.
    shares_fault: bool,
    text: String,
    /// Code that runs only on a fault. It goes last.
    cold: String,
    is_cold: bool,
    /// How many register numbers and labels are taken.
    registers: usize,
    labels: usize,
    /// The register that holds each memory's address.
    bases: HashMap<Memory, String>,
    undeclared: Option<shared::Undeclared>,
    overlaps: products::Overlaps,
    /// The source files so far, and the line that instructions are credited to.
    files: Vec<&'static str>,
    line: Option<Location>,
}

/// The register `number` among those that hold a `ty`.
fn register(ty: Type, number: usize) -> String {
    let class = match ty {
        Type::Bool => 'p',
        Type::F16 | Type::BF16 => 'h',
        _ if ty.size() == 8 => 'd',
        _ => 'r',
    };
    format!("%{class}{number}")
}

/// A type as memory holds it.
fn stored(ty: Type) -> String {
    match ty {
        Type::F16 | Type::BF16 => "b16".into(),
        _ if ty.is_float() => format!("f{}", ty.bits()),
        _ => format!(
            "{}{}",
            if ty.is_signed() { 's' } else { 'u' },
            ty.size() * 8
        ),
    }
}

/// A type as a register holds it.
fn held(ty: Type) -> String {
    match ty {
        Type::Bool => "pred".into(),
        Type::I8 | Type::I16 => "s32".into(),
        Type::U8 | Type::U16 => "u32".into(),
        _ => stored(ty),
    }
}

impl Writer<'_> {
    fn indent(&self) -> usize {
        4
    }

    fn prologue(&mut self, interface: &Interface) {
        self.memories(interface);
        for &value in &interface.globals {
            let (ty, op) = self.kernel.values[value.0];
            let to = register(ty, value.0);
            match (op, ty) {
                (Op::Param(param), Type::Bool) => {
                    let byte = self.temporary(Type::U8);
                    emit!(self, "ld.param.u8 {byte}, [{}];", param.name());
                    emit!(self, "setp.ne.u32 {to}, {byte}, 0;");
                }
                (Op::Param(param), _) => {
                    emit!(self, "ld.param.{} {to}, [{}];", stored(ty), param.name())
                }
                (Op::Constant(bits), Type::Bool | Type::F16 | Type::BF16) => {
                    emit!(self, "mov.{} {to}, {bits};", held(ty))
                }
                _ => {}
            }
        }
        for &variable in &interface.variables {
            let ty = self.kernel.variables[variable.0];
            emit!(
                self,
                "mov.{} {}, {};",
                held(ty),
                self.variable(variable),
                scalar::immediate(ty, 0)
            );
        }
    }

    fn value(&self, value: Value) -> String {
        match self.kernel.values[value.0] {
            (ty, Op::Constant(bits)) if !matches!(ty, Type::Bool | Type::F16 | Type::BF16) => {
                scalar::immediate(ty, bits)
            }
            (ty, _) => (self.overlaps.home(value))
                .map_or_else(|| register(ty, value.0), |home| self.variable(home)),
        }
    }

    fn variable(&self, variable: Variable) -> String {
        register(
            self.kernel.variables[variable.0],
            self.kernel.values.len() + variable.0,
        )
    }

    fn temporary(&mut self, ty: Type) -> String {
        self.registers += 1;
        register(ty, self.registers - 1)
    }

    fn label(&mut self) -> usize {
        self.labels += 1;
        self.labels - 1
    }

    fn place(&mut self, label: usize) {
        self.text += &format!("$L{label}:\n");
    }

    /// Jumps to what `write` makes, which never comes back, if `guard` holds.
    fn out_of_line(&mut self, guard: &str, write: impl FnOnce(&mut Self)) {
        let label = self.label();
        emit!(self, "@{guard} bra $L{label};");
        let hot = take(&mut self.text);
        self.place(label);
        let line = self.line.take();
        let was_cold = replace(&mut self.is_cold, true);
        write(self);
        (self.is_cold, self.line) = (was_cold, line);
        let cold = replace(&mut self.text, hot);
        self.cold += &cold;
    }

    fn body(&mut self, body: &[Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &Stmt) {
        self.locate(stmt);
        match *stmt {
            Stmt::Let(value) => self.compute(value),
            Stmt::Get(value, _) | Stmt::Set(_, value) if self.overlaps.home(value).is_some() => {}
            Stmt::Get(value, variable) => emit!(
                self,
                "mov.{} {}, {};",
                held(self.kernel.ty(value)),
                self.value(value),
                self.variable(variable)
            ),
            Stmt::Set(variable, value) => emit!(
                self,
                "mov.{} {}, {};",
                held(self.kernel.ty(value)),
                self.variable(variable),
                self.value(value)
            ),
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => self.access(memory::Way::Load, results, from, volatile),
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => self.access(memory::Way::Store, values, to, volatile),
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => self.atomic(result, Some(op), at, &[value]),
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => self.atomic(result, None, at, &[expected, value]),
            Stmt::Shuffle {
                result,
                kind,
                value,
                n,
                ..
            } => self.shuffle(stmt, result, kind, value, n),
            Stmt::Reduce {
                result, op, value, ..
            } => self.reduce(stmt, result, op, value),
            Stmt::Fence(fence) => self.fence(fence),
            Stmt::Barrier(_) => self.barrier(stmt),
            Stmt::Inline(ref code) => self.inline(code),
            Stmt::Check { ok, report } => self.check(ok, report),
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                at,
            } => self.branch(&self.value(condition), then, otherwise, at),
            Stmt::Block(label, ref body) => {
                self.body(body);
                self.place(label.0);
            }
            Stmt::Loop(ref body) => {
                let head = self.label();
                self.place(head);
                // ptxas counts the turns of a loop that it unrolls as if no counter could wrap. It
                // does not unroll the form that `counted` writes.
                emit!(self, ".pragma \"nounroll\";");
                if self.idle.contains(stmt) {
                    emit!(self, "{IDLE}");
                }
                self.body(body);
                emit!(self, "bra $L{head};");
            }
            Stmt::For {
                turn,
                last,
                ref body,
                unroll,
                ..
            } => {
                self.counted(turn, last, body, unroll);
                self.finish_products(stmt);
            }
            Stmt::Break(label) => emit!(self, "bra $L{};", label.0),
            Stmt::Return => emit!(self, "ret;"),
            Stmt::Assume(_) | Stmt::Observe { .. } | Stmt::Report(_) => {
                unreachable!("{stmt:?} was lowered")
            }
        }
    }

    fn branch(&mut self, condition: &str, then: &[Stmt], otherwise: &[Stmt], at: Location) {
        if otherwise.is_empty() {
            if let [Stmt::Return] = then {
                return emit!(self, "@{condition} ret;");
            } else if let [Stmt::Break(label)] = then {
                return emit!(self, "@{condition} bra $L{};", label.0);
            } else if let [.., Stmt::Return] = then
                && at == GENERATED
            {
                return self.out_of_line(condition, |this| this.body(then));
            }
        }
        let mut end = self.label();
        emit!(self, "@!{condition} bra $L{end};");
        self.body(then);
        if !otherwise.is_empty() {
            let second = replace(&mut end, self.label());
            emit!(self, "bra $L{end};");
            self.place(second);
            self.body(otherwise);
        }
        self.place(end);
    }

    fn counted(&mut self, turn: Value, last: Value, body: &[Stmt], unroll: Unroll) {
        let (ty, turn, last) = (
            held(self.kernel.ty(turn)),
            self.value(turn),
            self.value(last),
        );
        let (head, more) = (self.label(), self.temporary(Type::Bool));
        emit!(self, "mov.{ty} {turn}, 0;");
        self.place(head);
        if let Unroll::By(_) = unroll {
            emit!(self, ".pragma \"nounroll\";");
        }
        self.body(body);
        emit!(self, "setp.ne.{ty} {more}, {turn}, {last};");
        emit!(self, "add.{ty} {turn}, {turn}, 1;");
        emit!(self, "@{more} bra $L{head};");
    }
}
