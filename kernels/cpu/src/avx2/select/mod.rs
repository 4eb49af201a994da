//! Chooses machine instructions for lane code.
//!
//! A lane register becomes one virtual register, or several *parts* if it is a long vector. Some values
//! are made in more than one form, and what is not used is removed afterwards.

mod convert;
mod lanes;
mod masks;
mod memory;
mod rows;
mod scalar;
mod scatter;
mod vector;

use std::collections::HashMap;
use std::mem::offset_of;

use kernarg_compiler::Type;
use kernarg_compiler::lanes::{Class, Code, Inst, Op, Reg};

use super::machine::{Address, Bank, Function, Machine, Register, Shift, VECTOR, Width, exchange};
use super::opcodes::{BROADCAST, MOVUPS_LOAD, MOVUPS_STORE, Vex};
use crate::frame::{Header, Word};
use crate::live;
use crate::portable::Step;
use masks::Spread;

/// Code of more instructions than this fits no cache, and is quicker to interpret than to compile.
const MAX_INSTS: usize = 1 << 20;

const FRAME: Reg = Reg(0);

type Parts = Vec<Reg>;

struct Selector<'a> {
    code: &'a Code,
    lanes: usize,
    out: Function,
    /// The lane instruction at hand.
    at: usize,
    /// For each lane register, the instructions that write it, whether any reads it, and its parts.
    writers: Vec<Vec<usize>>,
    is_read: Vec<bool>,
    parts: Vec<Parts>,
    /// For each lane instruction, the number of loops around it.
    depths: Vec<usize>,
    /// For each lane instruction, whether it lies in a rare stretch that reports a fault.
    is_doomed: Vec<bool>,
    /// The masks that have a vector form from their start.
    spreads: HashMap<Reg, Spread>,
    /// The vector forms that have been made since the last label, by mask and size of lane.
    recent: HashMap<(Reg, u32), Parts>,
    pooled: HashMap<[u8; VECTOR], Reg>,
}

/// `None` if there would be too many instructions.
pub(super) fn function(code: &Code, lanes: u32) -> Option<Function> {
    if code.insts.len() > MAX_INSTS / 2 {
        return None;
    }
    let mut depths = Vec::new();
    live::in_loops(&code.insts, |_, loops| depths.push(loops.len()));
    let mut is_doomed = vec![false; code.insts.len()];
    for stretch in live::rare_stretches(&code.insts) {
        let reports = |inst: &Inst<Op>| matches!(inst.op, Op::Report(_));
        is_doomed[stretch.clone()].fill(code.insts[stretch].iter().any(reports));
    }
    let mut is_read = vec![false; code.classes.len()];
    for arg in code.insts.iter().flat_map(|inst| &inst.args) {
        is_read[arg.0 as usize] = true;
    }
    let mut this = Selector {
        code,
        lanes: lanes as usize,
        out: Function {
            insts: Vec::new(),
            registers: vec![Register::Frame],
            labels: code.labels,
            pool: Vec::new(),
            steps: Vec::new(),
        },
        at: 0,
        writers: live::writers(&code.insts, code.classes.len()),
        parts: vec![Vec::new(); code.classes.len()],
        is_read,
        depths,
        is_doomed,
        spreads: HashMap::new(),
        recent: HashMap::new(),
        pooled: HashMap::new(),
    };
    while let Some(inst) = code.insts.get(this.at) {
        match inst.to {
            Some(to) => {
                let parts = this.compute(inst, to).unwrap_or_else(|| this.call(inst));
                this.define(to, parts);
            }
            None => this.act(inst),
        }
        this.at += 1;
        if this.out.insts.len() > MAX_INSTS {
            return None;
        }
    }
    Some(this.out)
}

impl<'a> Selector<'a> {
    /// The parts of `to`, unless that takes a call.
    fn compute(&mut self, inst: &'a Inst<Op>, to: Reg) -> Option<Parts> {
        let (class, args) = (self.class(to), &inst.args[..]);
        let is_integer = self.bank(to) == Bank::Integer;
        Some(match inst.op {
            Op::Constant(bits) if is_integer => vec![self.immediate(bits)],
            Op::Constant(bits) => vec![self.filled(class.ty.size(), bits)],
            Op::Input(input) => vec![self.input(Word::of(input))],
            Op::Copy => self.copy(to, args[0]),
            Op::Splat => vec![self.vectors(args[0])[0]; self.count(class)],
            Op::LaneNumbers => self.by_lane(class.ty.size(), |lane| lane as u64),
            Op::FirstLanes => vec![self.first_lanes(args[0])],
            Op::FirstLane => vec![self.narrow_to_scalar(args[0])],
            Op::Butterfly(distance) => self.butterfly(distance, args[0]),
            Op::Permute => self.permute(args[0], args[1]),
            Op::Unary(op, ty) => self.unary(op, ty, args[0]),
            Op::Binary(op, ty) if is_integer => {
                let (mask, [a, b]) = (
                    self.on_masks(op, to, args),
                    [0, 1].map(|n| self.scalar(args[n])),
                );
                vec![mask.unwrap_or_else(|| self.on_integers(op, ty, a, b))]
            }
            Op::Binary(op, ty) => self.on_vectors(op, ty, args)?,
            Op::Compare(op, ty) => vec![self.compare(op, ty, to, args)],
            Op::MulAdd(ty) => self.zip(args, |s, parts| {
                s.emit(Machine::MulAdd(ty.size()), Bank::Vector, parts)
            }),
            Op::Select => self.select(to, args),
            Op::Convert(from, into) => self.convert(from, into, args[0])?,
            Op::Load(access) => self.load(access, to, args)?,
            Op::Atomic(op, ty, access) => self.update((op, ty), access, to, args)?,
            _ => return None,
        })
    }

    fn act(&mut self, inst: &'a Inst<Op>) {
        let mut args = Vec::from_iter(inst.args.iter().map(|&arg| self.scalar(arg)));
        let op = match inst.op {
            Op::Label(label) => Machine::Label(label),
            Op::Jump(label) => Machine::Jump(label),
            Op::Branch {
                compare,
                ty,
                label,
                nearly_always,
            } => Machine::Branch {
                condition: self.condition(compare, ty, &mut args),
                label,
                nearly_always,
            },
            Op::Yield => Machine::Yield,
            Op::Exit => Machine::Exit,
            Op::Store(access) if self.store(access, &inst.args).is_some() => return,
            _ => return drop(self.call(inst)),
        };
        self.recent.clear();
        self.effect(op, &args);
    }

    /// Has the interpreter run `inst`, and gives the parts of its result.
    fn call(&mut self, inst: &Inst<Op>) -> Parts {
        let slot = |n: usize| exchange(n) as u32;
        for (n, &arg) in inst.args.iter().enumerate() {
            self.lay_out(n, &self.parts(arg));
        }
        let step = Step::new(inst, &self.code.classes, self.lanes as u32, slot(5), slot);
        self.effect(Machine::Call(self.out.steps.len()), &[]);
        self.out.steps.push(step);
        let result = Address::new(FRAME).plus(exchange(5));
        inst.to
            .map_or_else(Vec::new, |to| self.load_register(to, result))
    }

    /// The parts of the lane register `reg`, which is laid out at `start`.
    fn load_register(&mut self, reg: Reg, start: Address) -> Parts {
        let class = self.class(reg);
        if !class.is_vector {
            return vec![self.load_scalar(class.ty, class.ty.size(), start)];
        }
        let parts = 0..self.count(class);
        parts
            .map(|n| self.load_vector(MOVUPS_LOAD, start.plus(n * VECTOR), &[]))
            .collect()
    }

    /// Stores `parts` at the frame's `n`th place of exchange, and gives that.
    fn lay_out(&mut self, n: usize, parts: &[Reg]) -> Address {
        let start = Address::new(FRAME).plus(exchange(n));
        for (n, &part) in parts.iter().enumerate() {
            match self.out.registers[part.0 as usize].bank() {
                Bank::Integer => self.store_scalar(8, start, part),
                Bank::Vector => self.store_vector(MOVUPS_STORE, start.plus(n * VECTOR), &[part]),
            }
        }
        start
    }

    fn input(&mut self, word: Word) -> Reg {
        let frame = Address::new(FRAME);
        let address = match word {
            Word::Header(offset) => frame.plus(offset),
            Word::Context(offset) => {
                let context = frame.plus(offset_of!(Header, context));
                Address::new(self.load_scalar(Type::U64, 8, context)).plus(offset)
            }
        };
        self.load_scalar(Type::U64, 8, address)
    }

    fn copy(&mut self, to: Reg, from: Reg) -> Parts {
        let (bank, parts) = (self.bank(to), self.parts(from));
        match (self.bank(from), bank) {
            (Bank::Integer, Bank::Vector) => self.vectors(from),
            (Bank::Vector, Bank::Integer) => vec![self.first_lane(self.class(to).ty, parts[0])],
            _ => parts,
        }
    }

    /// Makes `parts` the value of the lane register `to`.
    fn define(&mut self, to: Reg, mut parts: Parts) {
        let (bank, args) = (self.bank(to), &self.code.insts[self.at].args);
        if self.is_fixed(to) {
            // It must not change with an operand that it is merely passed on from.
            let mutable = args.iter().filter(|&&arg| !self.is_fixed(arg));
            let changing = Vec::from_iter(mutable.flat_map(|&arg| self.parts(arg)));
            for part in parts.iter_mut().filter(|part| changing.contains(part)) {
                *part = self.emit(Machine::Copy, bank, &[*part]);
            }
            return self.parts[to.0 as usize] = parts;
        }
        for size in [4, 8] {
            self.recent.remove(&(to, size));
        }
        if self.parts[to.0 as usize].is_empty() {
            self.parts[to.0 as usize] = Vec::from_iter(parts.iter().map(|_| self.fresh(bank)));
        }
        for (home, part) in self.parts(to).into_iter().zip(parts) {
            self.assign(home, part);
        }
    }

    fn class(&self, reg: Reg) -> Class {
        self.code.classes[reg.0 as usize]
    }

    fn bank(&self, reg: Reg) -> Bank {
        match self.class(reg) {
            Class { ty, is_vector } if is_vector || ty.is_float() => Bank::Vector,
            _ => Bank::Integer,
        }
    }

    /// The number of parts.
    fn count(&self, class: Class) -> usize {
        match class.is_vector {
            true => self.lanes * class.ty.size() as usize / VECTOR,
            false => 1,
        }
    }

    fn is_fixed(&self, reg: Reg) -> bool {
        self.writers[reg.0 as usize].len() == 1
    }

    /// The computation that gave the lane register `reg`, if its operands are still the same.
    fn definition(&self, reg: Reg) -> Option<(Op, &'a [Reg])> {
        let &[at] = &self.writers[reg.0 as usize][..] else {
            return None;
        };
        let Inst { op, args, .. } = &self.code.insts[at];
        args.iter()
            .all(|&arg| self.is_fixed(arg))
            .then_some((*op, &args[..]))
    }

    /// Its [`definition`](Self::definition), unless to repeat that here would move it into a loop.
    fn nearby(&self, reg: Reg) -> Option<(Op, &'a [Reg])> {
        let is_near = |_: &_| self.depths[self.writers[reg.0 as usize][0]] == self.depths[self.at];
        self.definition(reg).filter(is_near)
    }

    /// The bits of the lane register `reg`, if it is a constant, or one in every lane.
    fn bits(&self, reg: Reg) -> Option<u64> {
        match self.definition(reg)? {
            (Op::Constant(bits), _) => Some(bits),
            (Op::Splat, args) => self.bits(args[0]),
            _ => None,
        }
    }

    fn parts(&self, reg: Reg) -> Parts {
        self.parts[reg.0 as usize].clone()
    }

    fn scalar(&self, reg: Reg) -> Reg {
        self.parts[reg.0 as usize][0]
    }

    /// The parts of `reg`, or one with a scalar integer in all its lanes.
    fn vectors(&mut self, reg: Reg) -> Parts {
        let size = self.class(reg).ty.size();
        match (self.bank(reg), self.bits(reg)) {
            (Bank::Vector, _) => self.parts(reg),
            (_, Some(bits)) => vec![self.filled(size, bits)],
            _ => vec![self.emit(Machine::Broadcast(size), Bank::Vector, &[self.scalar(reg)])],
        }
    }

    /// What `build` makes of the first parts of the lane registers `args`, of the second, and so on.
    fn zip(&mut self, args: &[Reg], mut build: impl FnMut(&mut Self, &[Reg]) -> Reg) -> Parts {
        let count = self.count(self.class(args[0]));
        let part = |n: usize| {
            let parts = Vec::from_iter(args.iter().map(|arg| self.parts[arg.0 as usize][n]));
            build(self, &parts)
        };
        (0..count).map(part).collect()
    }

    fn register(&mut self, register: Register) -> Reg {
        self.out.registers.push(register);
        Reg(self.out.registers.len() as u32 - 1)
    }

    fn fresh(&mut self, bank: Bank) -> Reg {
        self.register(Register::Virtual(bank))
    }

    fn immediate(&mut self, bits: u64) -> Reg {
        self.register(Register::Immediate(bits))
    }

    /// A constant vector, whose lanes have `size` bytes.
    fn constant(&mut self, size: u32, lane: impl Fn(usize) -> u64) -> Reg {
        let size = size as usize;
        let bytes = std::array::from_fn(|n| lane(n / size).to_le_bytes()[n % size]);
        if let Some(&known) = self.pooled.get(&bytes) {
            return known;
        }
        let reg = self.register(Register::Pooled(self.out.pool.len()));
        self.out.pool.push(bytes);
        self.pooled.insert(bytes, reg);
        reg
    }

    fn filled(&mut self, size: u32, bits: u64) -> Reg {
        self.constant(size, |_| bits)
    }

    /// The parts of a constant that has a value for each lane of the gang.
    fn by_lane(&mut self, size: u32, lane: impl Fn(usize) -> u64) -> Parts {
        let firsts = (0..self.lanes).step_by(VECTOR / size as usize);
        Vec::from_iter(firsts.map(|first| self.constant(size, |n| lane(first + n))))
    }

    fn push(&mut self, op: Machine, to: Option<Reg>, args: &[Reg]) {
        let args = args.to_vec();
        self.out.insts.push(Inst { op, to, args });
    }

    fn effect(&mut self, op: Machine, args: &[Reg]) {
        self.push(op, None, args);
    }

    fn assign(&mut self, to: Reg, from: Reg) {
        self.push(Machine::Copy, Some(to), &[from]);
    }

    fn emit(&mut self, op: Machine, bank: Bank, args: &[Reg]) -> Reg {
        let to = self.fresh(bank);
        self.push(op, Some(to), args);
        to
    }

    fn integer(&mut self, op: Machine, args: &[Reg]) -> Reg {
        self.emit(op, Bank::Integer, args)
    }

    /// `op` on an integer and a constant.
    fn integer_with(&mut self, op: Machine, a: Reg, bits: u64) -> Reg {
        let b = self.immediate(bits);
        self.integer(op, &[a, b])
    }

    fn vector(&mut self, op: Vex, args: &[Reg]) -> Reg {
        self.emit(Machine::Vector(op), Bank::Vector, args)
    }

    /// `op` on a vector and one that has `bits` in each lane of `size` bytes.
    fn vector_with(&mut self, op: Vex, a: Reg, size: u32, bits: u64) -> Reg {
        let b = self.filled(size, bits);
        self.vector(op, &[a, b])
    }

    fn shift_lanes(&mut self, shift: Shift, size: u32, a: Reg, count: u8) -> Reg {
        self.emit(
            Machine::ShiftLanes { shift, size, count },
            Bank::Vector,
            &[a],
        )
    }

    fn first_lane(&mut self, ty: Type, a: Reg) -> Reg {
        self.integer(Machine::FirstLane(Width::of(ty)), &[a])
    }

    fn load_vector(&mut self, op: Vex, from: Address, other: &[Reg]) -> Reg {
        self.emit(
            Machine::VectorLoad(op, from.mode()),
            Bank::Vector,
            &from.and(other),
        )
    }

    /// Loads `size` bytes as a scalar of type `ty`.
    fn load_scalar(&mut self, ty: Type, size: u32, from: Address) -> Reg {
        match ty.is_float() {
            true => self.load_vector(BROADCAST.of(size), from, &[]),
            false => self.integer(Machine::Load(size, from.mode()), &from.and(&[])),
        }
    }

    fn store_vector(&mut self, op: Vex, to: Address, values: &[Reg]) {
        self.effect(Machine::VectorStore(op, to.mode()), &to.and(values));
    }

    fn store_scalar(&mut self, size: u32, to: Address, value: Reg) {
        match self.out.registers[value.0 as usize].bank() {
            Bank::Integer => self.effect(Machine::Store(size, to.mode()), &to.and(&[value])),
            Bank::Vector => self.store_lane(size, to, value, 0),
        }
    }
}
