//! Gives each virtual register one home for its whole life.
//!
//! Registers go first to the values that would cost most in memory. The others live in the frame, where
//! most instructions can read them at little cost, so no life is ever split.

use std::collections::BTreeMap;

use kernarg_compiler::lanes::{Inst, Reg};

use super::assembler::{Number, RBP, RBX, RDI, RSI};
use super::machine::{Bank, Function, Machine, Register, SLOTS, VECTOR};
use crate::live::{self, Operation, Role, Span};

/// The others are the stack pointer, the frame's address, and the encoder's own.
pub(super) const INTEGERS: [Number; 11] = [RBX, RSI, RDI, 8, 9, 10, 11, 12, 13, 14, 15];
pub(super) const VECTORS: [Number; 14] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/// What a write to the frame costs, where a read costs one.
const WRITE: f64 = 3.0;

/// The most jumps that are followed to see whether a register is idle ahead of a write.
const MAX_JUMPS: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Home {
    Register(Number),
    /// An offset in the frame.
    Slot(usize),
    Immediate(u64),
    Pooled(usize),
}

pub(super) struct Allocation {
    pub homes: Vec<Home>,
    pub frame_bytes: usize,
    /// For each bank and register, the first and last moment of each span in which it is taken.
    taken: [[BTreeMap<usize, usize>; 16]; 2],
}

impl Allocation {
    fn is_free(&self, bank: Bank, number: Number, span: Span) -> bool {
        let mut before = self.taken[bank as usize][number as usize].range(..=span.last);
        before
            .next_back()
            .is_none_or(|(_, &last)| last < span.first)
    }

    /// The registers that hold a value during instruction `at`, each with a slot to keep it in.
    pub fn held(&self, at: usize) -> impl Iterator<Item = (Bank, Number, usize)> {
        let (first, last) = (2 * at, 2 * at);
        let vectors = VECTORS.map(|n| (Bank::Vector, n, SLOTS + VECTOR * n as usize));
        let integers = INTEGERS.map(|n| (Bank::Integer, n, SLOTS + VECTOR * 16 + 8 * n as usize));
        let all = vectors.into_iter().chain(integers);
        all.filter(move |&(bank, number, _)| !self.is_free(bank, number, Span { first, last }))
    }
}

/// What is known of a virtual register.
#[derive(Clone, Default)]
struct Life {
    /// When it holds a value that is needed, in order.
    spans: Vec<Span>,
    /// What it would cost in the frame.
    cost: f64,
    writes: usize,
    /// The registers with which it would best share a home.
    partners: Vec<Reg>,
}

pub(super) fn registers(function: &Function) -> Allocation {
    let Function {
        insts, registers, ..
    } = function;
    let mut hulls = live::spans(insts, registers.len());
    let frequencies = live::frequencies(insts);
    let lives = lives(insts, &hulls, &frequencies);
    // A register is saved and restored at each yield.
    let mut yields = vec![0.0];
    for (inst, frequency) in insts.iter().zip(frequencies) {
        let here = f64::from(inst.op == Machine::Yield) * frequency * (WRITE + 1.0);
        yields.push(yields[yields.len() - 1] + here);
    }
    let mut order = Vec::new();
    for (reg, life) in lives.iter().enumerate() {
        let Register::Virtual(bank) = registers[reg] else {
            hulls[reg] = None;
            continue;
        };
        let (mut gain, mut length) = (life.cost, 16);
        for span in &life.spans {
            gain -= yields[span.last / 2] - yields[span.first / 2];
            length += span.last - span.first;
        }
        // What a loop carries must not wait for the values that pass through its gaps.
        let urgency = if life.writes > 1 { 4.0 } else { 1.0 };
        if gain > 0.0 {
            order.push((urgency * gain / (length as f64).log2(), reg, bank));
        }
    }
    order.sort_by(|a, b| b.0.total_cmp(&a.0));

    let home = |register: &Register| match *register {
        Register::Virtual(_) => Home::Slot(0),
        Register::Frame => Home::Register(RBP),
        Register::Immediate(bits) => Home::Immediate(bits),
        Register::Pooled(index) => Home::Pooled(index),
    };
    let mut this = Allocation {
        homes: registers.iter().map(home).collect(),
        frame_bytes: SLOTS + 16 * (VECTOR + 8),
        taken: Default::default(),
    };
    for (_, reg, bank) in order {
        let life = &lives[reg];
        let all: &[Number] = match bank {
            Bank::Integer => &INTEGERS,
            Bank::Vector => &VECTORS,
        };
        let shared = |partner: &Reg| match this.homes[partner.0 as usize] {
            Home::Register(number) if all.contains(&number) => Some(number),
            _ => None,
        };
        let mut candidates = life
            .partners
            .iter()
            .filter_map(shared)
            .chain(all.iter().copied());
        let fits = |&number: &Number| {
            life.spans
                .iter()
                .all(|&span| this.is_free(bank, number, span))
        };
        if let Some(number) = candidates.find(fits) {
            let spans = life.spans.iter().map(|span| (span.first, span.last));
            this.taken[bank as usize][number as usize].extend(spans);
            (this.homes[reg], hulls[reg]) = (Home::Register(number), None);
        }
    }
    let size = |reg: usize| registers[reg].bank().bytes();
    let slots = live::slots(&hulls, size, &mut this.frame_bytes);
    for (home, slot) in this.homes.iter_mut().zip(slots) {
        if let Home::Slot(offset) = home {
            *offset = slot as usize;
        }
    }
    this
}

fn lives(insts: &[Inst<Machine>], hulls: &[Option<Span>], frequencies: &[f64]) -> Vec<Life> {
    let targets = live::targets(insts);
    let mut lives = vec![Life::default(); hulls.len()];
    // The last moment so far at which each register was read or written.
    let mut touched = vec![0; hulls.len()];
    // The moment of each jump so far, and that of its target.
    let mut jumps = Vec::new();
    for (at, inst) in insts.iter().enumerate() {
        if let Role::Jump(label) | Role::Skip(label) = inst.op.role() {
            jumps.push((2 * at, 2 * targets[label as usize]));
        }
        for arg in &inst.args {
            lives[arg.0 as usize].cost += frequencies[at];
            touched[arg.0 as usize] = 2 * at;
        }
        let Some((to, hull)) = inst.to.and_then(|to| Some((to, hulls[to.0 as usize]?))) else {
            continue;
        };
        let (life, now) = (&mut lives[to.0 as usize], 2 * at + 1);
        let before = std::mem::replace(&mut touched[to.0 as usize], now);
        life.cost += WRITE * frequencies[at];
        life.writes += 1;
        // The old value is not needed in the gap if each way out of that leads past this write, or out
        // of the register's life.
        let gap = &jumps[jumps.partition_point(|&(moment, _)| moment < before)..];
        let stays = |(_, target): &(usize, usize)| {
            (before..now).contains(target) || !(hull.first..=hull.last).contains(target)
        };
        match life.spans.last_mut() {
            None => life.spans.push(hull),
            Some(last) if gap.len() <= MAX_JUMPS && gap.iter().all(stays) => {
                last.last = before;
                life.spans.push(Span { first: now, ..hull });
            }
            Some(_) => {}
        }
        let partners = match inst.op {
            Machine::Copy | Machine::Alu(..) | Machine::Multiply(_) | Machine::Shift(..) => {
                &inst.args[..1]
            }
            Machine::MulAdd(_) => &inst.args[..],
            _ => &[],
        };
        for &partner in partners.iter().rev() {
            for (own, other) in [(to, partner), (partner, to)] {
                let known = &mut lives[own.0 as usize].partners;
                known.extend((known.len() < 8).then_some(other));
            }
        }
    }
    lives
}
