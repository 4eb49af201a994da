//! Moves what only rare paths need into those paths.

use std::collections::HashMap;
use std::mem::take;

use kernarg_compiler::lanes::{Code, Inst, Op, Reg};

use crate::live;

/// The longest chain of instructions that is repeated.
const MAX_DEPTH: usize = 48;

struct Sinking<'a> {
    old: &'a [Inst<Op>],
    code: &'a mut Code,
    /// For each register that the usual path can do without, the instruction that computes it.
    spare: Vec<Option<usize>>,
    /// What stands for those since the last label.
    copies: HashMap<Reg, Reg>,
    /// How many more instructions may be repeated.
    fuel: usize,
}

/// It leaves the instructions that it has repeated, for [`live::remove_dead`].
pub(crate) fn into_rare_paths(code: &mut Code) {
    let (old, count) = (take(&mut code.insts), code.classes.len());
    let (writers, mut is_rare) = (live::writers(&old, count), vec![false; old.len()]);
    for stretch in live::rare_stretches(&old) {
        is_rare[stretch].fill(true);
    }
    let is_fixed = |reg: &Reg| writers[reg.0 as usize].len() == 1;
    let (mut is_needed, mut spare) = (vec![false; count], vec![None; count]);
    for (at, inst) in old.iter().enumerate().rev().filter(|&(at, _)| !is_rare[at]) {
        let repeats =
            inst.op.is_pure() && !matches!(inst.op, Op::Load(_)) && inst.args.iter().all(is_fixed);
        match inst
            .to
            .filter(|to| repeats && is_fixed(to) && !is_needed[to.0 as usize])
        {
            Some(to) => spare[to.0 as usize] = Some(at),
            None => inst
                .args
                .iter()
                .for_each(|arg| is_needed[arg.0 as usize] = true),
        }
    }
    let mut this = Sinking {
        old: &old,
        code,
        spare,
        copies: HashMap::new(),
        fuel: 2 * old.len() + 2000,
    };
    for (inst, is_rare) in old.iter().zip(is_rare) {
        let mut inst = inst.clone();
        if let Op::Label(_) = inst.op {
            this.copies = HashMap::new();
        } else if is_rare {
            inst.args
                .iter_mut()
                .for_each(|arg| *arg = this.repeat(*arg, MAX_DEPTH));
        }
        this.code.insts.push(inst);
    }
}

impl Sinking<'_> {
    /// A register that has what `reg` has, and that is computed here if `reg` is spare.
    fn repeat(&mut self, reg: Reg, depth: usize) -> Reg {
        if let Some(&copy) = self.copies.get(&reg) {
            return copy;
        }
        let Some(at) = self.spare[reg.0 as usize].filter(|_| depth > 0 && self.fuel > 0) else {
            return reg;
        };
        self.fuel -= 1;
        let Inst { op, ref args, .. } = self.old[at];
        let args = args
            .iter()
            .map(|&arg| self.repeat(arg, depth - 1))
            .collect();
        let copy = Reg(self.code.classes.len() as u32);
        self.code.classes.push(self.code.classes[reg.0 as usize]);
        self.code.insts.push(Inst {
            op,
            to: Some(copy),
            args,
        });
        self.copies.insert(reg, copy);
        copy
    }
}
