//! Appends instructions. Equal computations are made once, and ahead of the loops that do not change them.

use rustc_hash::FxHashMap;

use super::likely::Test;
use super::{Class, Code, Input, Inst, Layout, MAX_LANES, Op, Reg};
use crate::opt::eval;
use crate::{Binary, Type};

/// A stretch of code that is entered at its start, and whose results are not used after its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Plain,
    Loop,
    /// Nothing moves out of it, since it is rarely run.
    Rare,
}

type Key = (Op, Class, Vec<Reg>);

struct Open {
    scope: Scope,
    insts: Vec<Inst<Op>>,
    /// What it has added to [`Emitter::known`].
    keys: Vec<Key>,
}

/// Where a register's value comes from.
#[derive(Clone)]
enum Origin {
    /// It is written more than once.
    Mutable,
    /// It is written once, in the scope at this depth, and by this computation if that can be repeated.
    Fixed(usize, Option<(Op, Vec<Reg>)>),
}

pub(super) struct Emitter {
    pub layout: Layout,
    open: Vec<Open>,
    classes: Vec<Class>,
    origins: Vec<Origin>,
    known: FxHashMap<Key, Reg>,
    labels: u32,
    /// For each register, how many of its low bits are known to be zero.
    zeros: Vec<u32>,
    /// What the computation at hand relies on, if it may [`hope`](Self::hope).
    pub hopes: Option<Vec<Test>>,
}

/// The type of the registers that hold a `ty`, with its sign.
pub(super) fn carrier(ty: Type) -> Type {
    match ty {
        Type::I8 | Type::I16 => Type::I32,
        Type::Bool | Type::U8 | Type::U16 | Type::F16 | Type::BF16 => Type::U32,
        _ => ty,
    }
}

pub(super) fn class(ty: Type, is_vector: bool) -> Class {
    let ty = carrier(ty);
    let ty = if ty.is_float() { ty } else { ty.unsigned() };
    Class { ty, is_vector }
}

impl Emitter {
    pub fn new(layout: Layout) -> Self {
        let mut this = Self {
            layout,
            open: Vec::new(),
            classes: Vec::new(),
            origins: Vec::new(),
            known: FxHashMap::default(),
            labels: 0,
            zeros: Vec::new(),
            hopes: None,
        };
        this.open(Scope::Plain);
        this
    }

    pub fn finish(mut self, private_bytes: u64, diverges: bool) -> Code {
        Code {
            insts: self.detach(),
            classes: self.classes,
            labels: self.labels,
            private_bytes,
            diverges,
        }
    }

    pub fn lanes(&self) -> u32 {
        self.layout.lanes
    }

    pub fn open(&mut self, scope: Scope) {
        let (insts, keys) = (Vec::new(), Vec::new());
        self.open.push(Open { scope, insts, keys });
    }

    /// Ends the innermost scope, and gives its code.
    pub fn detach(&mut self) -> Vec<Inst<Op>> {
        let Open { insts, keys, .. } = self.open.pop().expect("a scope is open");
        keys.iter().for_each(|key| _ = self.known.remove(key));
        insts
    }

    pub fn append(&mut self, mut insts: Vec<Inst<Op>>) {
        let depth = self.open.len() - 1;
        self.open[depth].insts.append(&mut insts);
    }

    pub fn close(&mut self) {
        let insts = self.detach();
        self.append(insts);
    }

    /// Ends the innermost scope with a label.
    pub fn close_at(&mut self, label: u32) {
        self.effect(Op::Label(label), &[]);
        self.close();
    }

    pub fn is_rare(&self) -> bool {
        self.open.iter().any(|open| open.scope == Scope::Rare)
    }

    pub fn label(&mut self) -> u32 {
        self.labels += 1;
        self.labels - 1
    }

    pub fn class_of(&self, reg: Reg) -> Class {
        self.classes[reg.0 as usize]
    }

    /// The computation that gave `reg`.
    pub fn definition(&self, reg: Reg) -> Option<(Op, &[Reg])> {
        match &self.origins[reg.0 as usize] {
            Origin::Fixed(_, Some((op, args))) => Some((*op, args)),
            _ => None,
        }
    }

    /// The bits of `reg`, if it is a constant, or one in every lane.
    pub fn bits(&self, reg: Reg) -> Option<u64> {
        match self.definition(reg)? {
            (Op::Constant(bits), _) => Some(bits),
            (Op::Splat, args) => self.bits(args[0]),
            _ => None,
        }
    }

    /// How many low bits of the scalar integer `reg` are known to be zero.
    pub fn zeros(&self, reg: Reg) -> u32 {
        self.zeros[reg.0 as usize]
    }

    fn zeros_of(&self, op: Op, args: &[Reg]) -> u32 {
        use Binary::*;
        let of = |n: usize| self.zeros(args[n]);
        match op {
            Op::Constant(bits) => bits.trailing_zeros(),
            Op::Convert(from, to) if from.is_integer() && to.is_integer() => of(0),
            Op::Binary(op, ty) if ty.is_integer() => match (op, self.bits(args[1])) {
                (Add | Sub | Or | Xor | Min | Max, _) => of(0).min(of(1)),
                (And, _) => of(0).max(of(1)),
                (Mul, _) => (of(0) + of(1)).min(64),
                (Shl, Some(count)) if count < ty.bits().into() => (of(0) + count as u32).min(64),
                _ => 0,
            },
            _ => 0,
        }
    }

    pub fn note_multiple_of_lanes(&mut self, reg: Reg) {
        self.zeros[reg.0 as usize] = self.zeros(reg).max(self.lanes().ilog2());
    }

    fn register(&mut self, class: Class, origin: Origin) -> Reg {
        let zeros = match &origin {
            Origin::Fixed(_, Some((op, args))) => self.zeros_of(*op, args),
            _ => 0,
        };
        self.zeros.push(zeros);
        self.classes.push(class);
        self.origins.push(origin);
        Reg(self.classes.len() as u32 - 1)
    }

    pub fn mutable(&mut self, class: Class) -> Reg {
        self.register(class, Origin::Mutable)
    }

    /// A register that is written once on each path through the innermost scope.
    pub fn result(&mut self, class: Class) -> Reg {
        self.register(class, Origin::Fixed(self.open.len() - 1, None))
    }

    pub fn mutable_copy(&mut self, of: Reg) -> Reg {
        let copy = self.mutable(self.class_of(of));
        self.assign(copy, of);
        copy
    }

    /// What the mutable `reg` holds now.
    pub fn snapshot(&mut self, reg: Reg) -> Reg {
        self.pure(Op::Copy, self.class_of(reg), &[reg])
    }

    pub fn push(&mut self, op: Op, to: Option<Reg>, args: &[Reg]) {
        let (depth, args) = (self.open.len() - 1, args.to_vec());
        self.open[depth].insts.push(Inst { op, to, args });
    }

    pub fn effect(&mut self, op: Op, args: &[Reg]) {
        self.push(op, None, args);
    }

    pub fn assign(&mut self, to: Reg, from: Reg) {
        self.push(Op::Copy, Some(to), &[from]);
    }

    fn depth(&self, reg: Reg) -> Option<usize> {
        match self.origins[reg.0 as usize] {
            Origin::Fixed(depth, _) => Some(depth),
            Origin::Mutable => None,
        }
    }

    /// Whether there is a loop here, and `reg` is computed ahead of it.
    pub fn is_invariant(&self, reg: Reg) -> bool {
        let innermost = self.open.iter().rposition(|open| open.scope == Scope::Loop);
        self.depth(reg)
            .zip(innermost)
            .is_some_and(|(depth, innermost)| depth < innermost)
    }

    /// The result of an operation that depends on `args` alone.
    pub fn pure(&mut self, op: Op, class: Class, args: &[Reg]) -> Reg {
        if let Some(simpler) = self.folded(op, class, args) {
            return simpler;
        }
        let deepest = |most: usize, &arg| Some(most.max(self.depth(arg)?));
        let Some(needed) = args.iter().try_fold(0, deepest) else {
            let to = self.result(class);
            self.push(op, Some(to), args);
            return to;
        };
        let key = (op, class, args.to_vec());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut depth = self.open.len() - 1;
        for inner in (needed + 1..self.open.len()).rev() {
            match self.open[inner].scope {
                Scope::Rare if !matches!(op, Op::Constant(_)) => break,
                Scope::Loop => depth = inner - 1,
                _ => {}
            }
        }
        let (args, origin) = (args.to_vec(), Some((op, args.to_vec())));
        let reg = self.register(class, Origin::Fixed(depth, origin));
        let to = Some(reg);
        self.open[depth].insts.push(Inst { op, to, args });
        self.open[depth].keys.push(key.clone());
        self.known.insert(key, reg);
        reg
    }

    /// What the operation comes down to, given its constant operands.
    fn folded(&mut self, op: Op, class: Class, args: &[Reg]) -> Option<Reg> {
        use Binary::*;
        let bits = |n: usize| self.bits(args[n]);
        let fixed = |n: usize| self.depth(args[n]).map(|_| args[n]);
        let constant = match op {
            Op::Binary(op, ty) if ty.is_integer() => match (op, bits(0), bits(1)) {
                (Add | Sub | Or | Xor | Shl | Shr, _, Some(0)) | (Mul | Div, _, Some(1)) => {
                    return fixed(0);
                }
                (And, _, Some(all)) if all == ty.mask() => return fixed(0),
                (Mul | And, _, Some(0)) => 0,
                (_, a, b) => eval::binary(op, ty, a?, b?)?,
            },
            Op::Compare(op, ty) => {
                let holds = eval::compare(op, ty, bits(0)?, bits(1)?)?;
                if holds { u64::MAX } else { 0 }
            }
            Op::Convert(from, to) if from.is_integer() => eval::cast(from, to, bits(0)?)?,
            Op::FirstLanes => (1 << bits(0)?.min(MAX_LANES.into())) - 1,
            Op::Select if bits(0) == Some(0) => return fixed(2),
            Op::Select if bits(0) == Some(u32::MAX.into()) => return fixed(1),
            _ => return None,
        };
        let constant = self.constant(class.ty, constant);
        Some(if class.is_vector {
            self.splat(constant)
        } else {
            constant
        })
    }

    pub fn constant(&mut self, ty: Type, bits: u64) -> Reg {
        let class = class(ty, false);
        self.pure(Op::Constant(bits & class.ty.mask()), class, &[])
    }

    pub fn input(&mut self, input: Input) -> Reg {
        self.pure(Op::Input(input), class(Type::U64, false), &[])
    }

    /// `reg` as a vector, unless there is only one lane.
    pub fn splat(&mut self, reg: Reg) -> Reg {
        match self.class_of(reg) {
            Class {
                ty,
                is_vector: false,
            } if self.lanes() > 1 => self.pure(Op::Splat, class(ty, true), &[reg]),
            _ => reg,
        }
    }

    /// The first lane of `reg`, which is a vector unless there is only one.
    pub fn first_lane(&mut self, reg: Reg) -> Reg {
        self.pure(Op::FirstLane, class(self.class_of(reg).ty, false), &[reg])
    }

    fn branch_with(&mut self, Test { compare, ty, args }: Test, label: u32, nearly_always: bool) {
        let op = Op::Branch {
            compare,
            ty,
            label,
            nearly_always,
        };
        self.effect(op, &args);
    }

    pub fn branch(&mut self, test: Test, label: u32) {
        if self.outcome(test) != Some(false) {
            self.branch_with(test, label, false);
        }
    }

    /// A branch past code that is rarely run.
    pub fn skip(&mut self, test: Test, label: u32) {
        self.branch_with(test, label, true);
    }

    pub fn branch_if_all(&mut self, tests: &[Test], label: u32) {
        let tests = Vec::from_iter(
            tests
                .iter()
                .filter(|&&test| self.outcome(test) != Some(true)),
        );
        let (Some((&&last, others)), other) = (tests.split_last(), self.label()) else {
            return self.effect(Op::Jump(label), &[]);
        };
        others
            .iter()
            .for_each(|test| self.branch(test.negated(), other));
        self.branch(last, label);
        self.effect(Op::Label(other), &[]);
    }

    pub fn branch_if_empty(&mut self, mask: Reg, label: u32) {
        let test = self.is_empty(mask);
        self.branch(test, label);
    }
}
