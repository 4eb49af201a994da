//! Writes each instruction for the homes that its operands have.
//!
//! An operand that must be in a register and is not passes through `RAX`, `RCX`, `RDX` or one of the
//! last two vector registers. Code that is rarely run goes after all the rest.

use std::mem::offset_of;
use std::ops::Range;

use kernarg_compiler::lanes::{Inst, Reg};
use kernarg_compiler::{Compare, Type};

use super::allocate::{Allocation, Home, VECTORS};
use super::assembler::{Assembler, Number, Operand, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP};
use super::machine::Width::{W32, W64};
use super::machine::{Alu, Bank, Condition, Function, Machine, Mode, Shift, VECTOR, Width};
use super::opcodes::*;
use crate::frame::Header;
use crate::live;
use crate::portable::Step;

const SCRATCH: [Number; 2] = [14, 15];

/// The registers that the System V ABI has a function keep, and the others that are allocated.
const CALLEE_SAVED: [Number; 6] = [RBX, RBP, 12, 13, 14, 15];
const CALLER_SAVED: [Number; 6] = [RSI, RDI, 8, 9, 10, 11];

/// The opcodes without a VEX prefix that are used more than once.
const MOV_LOAD: &[u8] = &[0x8b];
const MOV_STORE: &[u8] = &[0x89];
const MOVSXD: &[u8] = &[0x63];
const LEA: &[u8] = &[0x8d];
const RET: &[u8] = &[0xc3];

pub(super) struct Image {
    pub bytes: Vec<u8>,
    /// The offset of an `extern "sysv64" fn(*mut Header)`, which goes on where that header says.
    pub entry: usize,
    /// The offset of the function's first instruction.
    pub start: usize,
}

struct Encoder<'a> {
    asm: Assembler,
    function: &'a Function,
    allocation: &'a Allocation,
    /// The labels of what [`exit`](Self::exit) and [`caller`](Self::caller) write.
    exit: u32,
    caller: u32,
    /// The label at which a gang goes on after the last yield so far, or else at which it starts.
    phase: u32,
}

pub(super) fn function(function: &Function, allocation: &Allocation) -> Image {
    let mut asm = Assembler::new(function.labels);
    asm.put(function.pool.as_flattened());
    let mut this = Encoder {
        exit: asm.new_label(),
        caller: asm.new_label(),
        phase: asm.new_label(),
        asm,
        function,
        allocation,
    };
    let entry = this.asm.offset();
    this.entry();
    this.exit();
    this.caller();
    let start = this.asm.offset();
    this.asm.bind(this.phase);
    for (first, range, back) in this.usual_path() {
        this.asm.bind(first);
        range.for_each(|at| this.instruction(at));
        this.asm.jump(back);
    }
    let bytes = this.asm.finish();
    Image {
        bytes,
        entry,
        start,
    }
}

/// # Safety
/// As for [`Step::run`].
unsafe extern "sysv64" fn run_step(step: &Step, frame: *mut Header) {
    // SAFETY: the caller's promise.
    unsafe { step.run(frame) }
}

impl Encoder<'_> {
    fn entry(&mut self) {
        CALLEE_SAVED.into_iter().for_each(|n| self.asm.push(n));
        self.asm.plain(W64, MOV_LOAD, RBP, Operand::Register(RDI));
        self.resume();
    }

    fn resume(&mut self) {
        let target = Operand::at(RBP, offset_of!(Header, resume));
        self.asm.plain(W32, &[0xff], 4, target);
    }

    fn exit(&mut self) {
        self.asm.bind(self.exit);
        self.asm.put(&ZEROUPPER);
        CALLEE_SAVED.into_iter().rev().for_each(|n| self.asm.pop(n));
        self.asm.put(RET);
    }

    /// A function that runs the step at `RAX`. Its return address and the entry's, with the registers
    /// that each pushes, leave the stack aligned to 16 bytes.
    fn caller(&mut self) {
        let (stack, bytes) = (Operand::Register(RSP), (VECTORS.len() * VECTOR) as i32);
        let slots = VECTORS.map(|n| (n, Operand::at(RSP, n as usize * VECTOR)));
        self.asm.bind(self.caller);
        CALLER_SAVED.into_iter().for_each(|n| self.asm.push(n));
        self.with_immediate(Alu::Sub, W64, stack, bytes);
        for (number, slot) in slots {
            self.store(Bank::Vector, slot, number);
        }
        self.asm.put(&ZEROUPPER);
        self.asm.plain(W64, MOV_LOAD, RDI, Operand::Register(RAX));
        self.asm.plain(W64, MOV_LOAD, RSI, Operand::Register(RBP));
        self.asm
            .constant(RAX, (run_step as *const ()).expose_provenance() as u64);
        self.asm.plain(W32, &[0xff], 2, Operand::Register(RAX));
        for (number, slot) in slots {
            self.load(Bank::Vector, number, slot);
        }
        self.with_immediate(Alu::Add, W64, stack, bytes);
        CALLER_SAVED.into_iter().rev().for_each(|n| self.asm.pop(n));
        self.asm.put(RET);
    }

    /// Writes all but the rare stretches. It gives those, with the labels of their start and their end.
    fn usual_path(&mut self) -> Vec<(u32, Range<usize>, u32)> {
        let insts = &self.function.insts;
        let (targets, mut starts_loop) = (live::targets(insts), vec![false; insts.len()]);
        live::in_loops(insts, |at, loops| {
            starts_loop[at] = loops.last().is_some_and(|&(top, _)| top == at);
        });
        let (mut rare, mut at) = (Vec::new(), 0);
        while let Some(inst) = insts.get(at) {
            if let Machine::Branch {
                condition,
                label,
                nearly_always: true,
            } = inst.op
            {
                let (first, end) = (self.asm.new_label(), targets[label as usize]);
                self.compare(condition, &inst.args);
                self.asm.jump_if(condition.negated(), first);
                rare.push((first, at + 1..end, label));
                at = end;
            } else {
                if starts_loop[at] {
                    self.asm.align(32);
                }
                self.instruction(at);
                at += 1;
            }
        }
        rare
    }

    fn home(&self, reg: Reg) -> Home {
        self.allocation.homes[reg.0 as usize]
    }

    fn bank(&self, reg: Reg) -> Bank {
        self.function.registers[reg.0 as usize].bank()
    }

    fn number(&self, reg: Reg) -> Option<Number> {
        match self.home(reg) {
            Home::Register(number) => Some(number),
            _ => None,
        }
    }

    /// `reg`, if it is a constant that an instruction of this width can hold.
    fn immediate(&self, reg: Reg, width: Width) -> Option<i32> {
        match (self.home(reg), width) {
            (Home::Immediate(bits), W32) => Some(bits as i32),
            (Home::Immediate(bits), W64) => i32::try_from(bits as i64).ok(),
            _ => None,
        }
    }

    fn load(&mut self, bank: Bank, to: Number, from: Operand) {
        match bank {
            _ if from == Operand::Register(to) => {}
            Bank::Integer => self.asm.plain(W64, MOV_LOAD, to, from),
            Bank::Vector => self.asm.vex(MOVUPS_LOAD, to, 0, from),
        }
    }

    fn store(&mut self, bank: Bank, to: Operand, from: Number) {
        match bank {
            _ if to == Operand::Register(from) => {}
            Bank::Integer => self.asm.plain(W64, MOV_STORE, from, to),
            Bank::Vector => self.asm.vex(MOVUPS_STORE, from, 0, to),
        }
    }

    /// `reg` for an `r/m` field. A constant integer is put in `scratch`.
    fn operand(&mut self, reg: Reg, scratch: Number) -> Operand {
        match self.home(reg) {
            Home::Register(number) => Operand::Register(number),
            Home::Slot(offset) => Operand::at(RBP, offset),
            Home::Pooled(index) => Operand::Code(index * VECTOR),
            Home::Immediate(bits) => {
                self.asm.constant(scratch, bits);
                Operand::Register(scratch)
            }
        }
    }

    fn copy_to(&mut self, to: Number, reg: Reg) {
        let from = self.operand(reg, to);
        self.load(self.bank(reg), to, from);
    }

    /// The register that has `reg`, which is `scratch` if it had none.
    fn register(&mut self, reg: Reg, scratch: Number) -> Number {
        let number = self.number(reg).unwrap_or(scratch);
        self.copy_to(number, reg);
        number
    }

    /// The address that `args` start with, which may use `RAX` and `RCX`, and the rest of them.
    fn address<'r>(&mut self, mode: Mode, args: &'r [Reg]) -> (Operand, &'r [Reg]) {
        let base = self.register(args[0], RAX);
        let index = mode.shift.map(|shift| (self.register(args[1], RCX), shift));
        let address = Operand::Memory {
            base,
            index,
            displacement: mode.displacement,
        };
        (address, &args[1 + index.as_slice().len()..])
    }

    fn with_immediate(&mut self, op: Alu, width: Width, to: Operand, value: i32) {
        let (opcode, bytes) = match value {
            -128..128 => (0x83, 1),
            _ => (0x81, 4),
        };
        self.asm.plain(width, &[opcode], op as u8, to);
        self.asm.put(&value.to_le_bytes()[..bytes]);
    }

    fn alu(&mut self, op: Alu, width: Width, to: Number, b: Reg) {
        match self.immediate(b, width) {
            Some(value) => self.with_immediate(op, width, Operand::Register(to), value),
            None => {
                let b = self.operand(b, RCX);
                self.asm.plain(width, &[(op as u8) << 3 | 3], to, b);
            }
        }
    }

    fn compare(&mut self, Condition { width, .. }: Condition, args: &[Reg]) {
        if let Some(value) = self.immediate(args[1], width) {
            let a = self.operand(args[0], RAX);
            self.with_immediate(Alu::Cmp, width, a, value);
        } else {
            let a = self.register(args[0], RAX);
            self.alu(Alu::Cmp, width, a, args[1]);
        }
    }

    fn instruction(&mut self, at: usize) {
        let Inst { op, to, ref args } = self.function.insts[at];
        let Some(to) = to else {
            return self.effect(at, op, args);
        };
        let (bank, own) = (self.bank(to), self.number(to));
        let result = match (op, bank) {
            (Machine::Copy, _) if own.is_none() && self.number(args[0]).is_some() => {
                self.register(args[0], RAX)
            }
            (_, Bank::Integer) => self.integer(op, own.unwrap_or(RAX), args),
            (_, Bank::Vector) => self.vector(op, own.unwrap_or(SCRATCH[0]), args),
        };
        let home = self.operand(to, result);
        self.store(bank, home, result);
    }

    /// Puts one of `args` in `to` or `RAX`, for an instruction that overwrites it. It gives that
    /// register and the other operand.
    fn overwritten(&mut self, to: Number, args: &[Reg], commutes: bool) -> (Number, Reg) {
        let (to, a, b) = match self.number(args[1]) == Some(to) {
            true if commutes => (to, args[1], args[0]),
            true => (RAX, args[0], args[1]),
            false => (to, args[0], args[1]),
        };
        self.copy_to(to, a);
        (to, b)
    }

    /// Computes an integer, best in `to`, and says where it is.
    fn integer(&mut self, op: Machine, to: Number, args: &[Reg]) -> Number {
        match op {
            Machine::Copy => self.copy_to(to, args[0]),
            Machine::Alu(op, width) => {
                let (index, value) = (self.number(args[1]), self.immediate(args[1], width));
                if let (Alu::Add, Some(base)) = (op, self.number(args[0]))
                    && base != to
                    && (index.is_some() || value.is_some())
                {
                    let sum = Operand::Memory {
                        base,
                        index: index.map(|index| (index, 0)),
                        displacement: value.unwrap_or(0),
                    };
                    self.asm.plain(width, LEA, to, sum);
                    return to;
                }
                let (to, b) = self.overwritten(to, args, op != Alu::Sub);
                self.alu(op, width, to, b);
                return to;
            }
            Machine::Multiply(width) => {
                let (to, b) = self.overwritten(to, args, true);
                let b = self.operand(b, RCX);
                self.asm.plain(width, &[0x0f, 0xaf], to, b);
            }
            Machine::MultiplyHigh { is_signed } => {
                self.copy_to(RAX, args[0]);
                let b = self.operand(args[1], RCX);
                self.asm.plain(W64, &[0xf7], 4 + u8::from(is_signed), b);
                return RDX;
            }
            Machine::Divide(width) => {
                self.copy_to(RAX, args[0]);
                self.asm.constant(RDX, 0);
                let b = self.operand(args[1], RCX);
                self.asm.plain(width, &[0xf7], 6, b);
                return RAX;
            }
            Machine::Shift(shift, width) => {
                let (extension, by_register) = match shift {
                    Shift::Left => (4, SHLX),
                    Shift::Right => (5, SHRX),
                    Shift::SignedRight => (7, SARX),
                };
                if let Some(count) = self.immediate(args[1], W32) {
                    self.copy_to(to, args[0]);
                    self.asm
                        .plain(width, &[0xc1], extension, Operand::Register(to));
                    self.asm.put(&[count as u8]);
                } else {
                    let (a, count) = (self.operand(args[0], RAX), self.register(args[1], RCX));
                    self.asm.vex(by_register.w(width == W64), to, count, a);
                }
            }
            Machine::LowBits => {
                let count = self.register(args[0], RCX);
                self.asm.constant(RAX, u32::MAX.into());
                self.asm.vex(BZHI, to, count, Operand::Register(RAX));
            }
            Machine::TrailingZeros => {
                let a = self.operand(args[0], RAX);
                self.asm.put(&[0xf3]);
                self.asm.plain(W32, &[0x0f, 0xbc], to, a);
            }
            Machine::Extend { is_signed } => match (self.operand(args[0], RAX), is_signed) {
                (a, true) => self.asm.plain(W64, MOVSXD, to, a),
                (a, false) => self.asm.plain(W32, MOV_LOAD, to, a),
            },
            Machine::Choose(condition) => {
                self.compare(condition, args);
                let (condition, a, b) = match self.number(args[2]) == Some(to) {
                    true => (condition.negated(), args[3], args[2]),
                    false => (condition, args[2], args[3]),
                };
                self.copy_to(to, b);
                let a = self.operand(a, RCX);
                self.asm.plain(W64, &[0x0f, 0x40 | condition.code], to, a);
            }
            Machine::Lea(mode) | Machine::LoadSigned(mode) | Machine::Load(_, mode) => {
                let (width, opcode): (_, &[u8]) = match op {
                    Machine::Lea(_) => (W64, LEA),
                    Machine::LoadSigned(_) => (W64, MOVSXD),
                    Machine::Load(1, _) => (W32, &[0x0f, 0xb6]),
                    Machine::Load(2, _) => (W32, &[0x0f, 0xb7]),
                    Machine::Load(4, _) => (W32, MOV_LOAD),
                    _ => (W64, MOV_LOAD),
                };
                let (address, _) = self.address(mode, args);
                self.asm.plain(width, opcode, to, address);
            }
            Machine::FirstLane(width) => {
                let (op, a) = (
                    MOVD_TO_INTEGER.w(width == W64),
                    self.register(args[0], SCRATCH[0]),
                );
                self.asm.vex(op, a, 0, Operand::Register(to));
            }
            Machine::Signs(op) => {
                let a = self.register(args[0], SCRATCH[0]);
                self.asm.vex(op, to, 0, Operand::Register(a));
            }
            _ => unreachable!("the instruction gives no integer"),
        }
        to
    }

    /// Computes a vector, best in `to`, and says where it is.
    fn vector(&mut self, op: Machine, to: Number, args: &[Reg]) -> Number {
        match (op, args) {
            (Machine::Copy, &[a]) => self.copy_to(to, a),
            (Machine::Broadcast(size), &[a]) => {
                let mut a = self.operand(a, RAX);
                if let Operand::Register(_) = a {
                    self.asm.vex(MOVQ_FROM_INTEGER, to, 0, a);
                    a = Operand::Register(to);
                }
                self.asm.vex(BROADCAST.of(size), to, 0, a);
            }
            (Machine::Vector(op), &[a]) => {
                let a = self.operand(a, RAX);
                self.asm.vex(op, to, 0, a);
            }
            (Machine::Vector(mut op), &[mut a, mut b, ref third @ ..]) => {
                if op.commutes && self.number(a).is_none() {
                    (a, b) = (b, a);
                }
                if let &[third] = third {
                    op = op.with(self.register(third, SCRATCH[1]) << 4);
                }
                let (a, b) = (self.register(a, SCRATCH[0]), self.operand(b, RAX));
                self.asm.vex(op, to, a, b);
            }
            (Machine::Extract(op), &[a]) => {
                let a = self.register(a, to);
                self.asm.vex(op, a, 0, Operand::Register(to));
            }
            (Machine::ShiftLanes { shift, size, count }, &[a]) => {
                let extension = match shift {
                    Shift::Left => 6,
                    Shift::Right => 2,
                    Shift::SignedRight => 4,
                };
                let a = Operand::Register(self.register(a, to));
                self.asm.vex(PSHIFT.of(size).with(count), extension, to, a);
            }
            (Machine::MulAdd(size), &[mut a, mut b, c]) => {
                if self.number(b) == Some(to) || self.number(a).is_none() {
                    (a, b) = (b, a);
                }
                let (op, first, second, third) = match self.number(a) == Some(to) {
                    true => (FMADD213, a, b, c),
                    false => (FMADD231, c, a, b),
                };
                self.copy_to(to, first);
                let (second, third) = (self.register(second, SCRATCH[1]), self.operand(third, RAX));
                self.asm.vex(op.of(size), to, second, third);
            }
            (Machine::VectorLoad(op, mode), _) => {
                let (address, rest) = self.address(mode, args);
                let other = rest.first().map_or(0, |&a| self.register(a, SCRATCH[0]));
                self.asm.vex(op, to, other, address);
            }
            _ => unreachable!("the instruction gives no vector"),
        }
        to
    }

    fn effect(&mut self, at: usize, op: Machine, args: &[Reg]) {
        match op {
            Machine::Store(size, mode) => {
                let (address, rest) = self.address(mode, args);
                let value = self.register(rest[0], RDX);
                if size == 2 {
                    self.asm.put(&[0x66]);
                }
                let opcode = if size == 1 { &[0x88] } else { MOV_STORE };
                self.asm
                    .plain(if size == 8 { W64 } else { W32 }, opcode, value, address);
            }
            Machine::VectorStore(op, mode) => {
                let (address, rest) = self.address(mode, args);
                let value = self.register(rest[0], SCRATCH[0]);
                let mask = rest
                    .get(1)
                    .map_or(0, |&mask| self.register(mask, SCRATCH[1]));
                self.asm.vex(op, value, mask, address);
            }
            Machine::Call(step) => {
                let step: *const Step = &self.function.steps[step];
                self.asm.constant(RAX, step.expose_provenance() as u64);
                self.asm.call(self.caller);
            }
            Machine::Label(label) => self.asm.bind(label),
            Machine::Jump(label) => self.asm.jump(label),
            Machine::Branch {
                condition, label, ..
            } => {
                self.compare(condition, args);
                self.asm.jump_if(condition, label);
            }
            Machine::Yield => self.next_gang(at),
            Machine::Exit => self.asm.jump(self.exit),
            _ => unreachable!("the instruction has a result"),
        }
    }

    fn next_gang(&mut self, at: usize) {
        let (allocation, back) = (self.allocation, self.asm.new_label());
        for (bank, number, slot) in allocation.held(at) {
            self.store(bank, Operand::at(RBP, slot), number);
        }
        self.asm.address_of(back);
        self.store(
            Bank::Integer,
            Operand::at(RBP, offset_of!(Header, resume)),
            RAX,
        );
        self.load(
            Bank::Integer,
            RBP,
            Operand::at(RBP, offset_of!(Header, next)),
        );
        // The next gang is most likely to be where this one came from.
        let (before, is_equal) = (
            std::mem::replace(&mut self.phase, back),
            Condition::new(Compare::Eq, Type::U64),
        );
        self.asm.address_of(before);
        self.asm.plain(
            W64,
            &[0x3b],
            RAX,
            Operand::at(RBP, offset_of!(Header, resume)),
        );
        self.asm.jump_if(is_equal, before);
        self.resume();
        self.asm.bind(back);
        for (bank, number, slot) in allocation.held(at) {
            self.load(bank, number, Operand::at(RBP, slot));
        }
    }
}
