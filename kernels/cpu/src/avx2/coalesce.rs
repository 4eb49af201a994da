//! Removes copies that the allocator could only hope to make needless.

use kernarg_compiler::lanes::{Inst, Reg};

use super::machine::Machine;
use crate::live::{Operation, Role, writers};

/// Computes a value straight into the register that it is then copied to, if that is its only use.
pub(super) fn merge_copies(insts: &mut Vec<Inst<Machine>>, regs: usize) {
    let (writers, mut reads) = (writers(insts, regs), vec![0; regs]);
    insts
        .iter()
        .flat_map(|inst| &inst.args)
        .for_each(|arg| reads[arg.0 as usize] += 1);
    // Where each register was last read or written, and where the straight code began.
    let (mut touched, mut start) = (vec![0; regs], 0);
    let mut is_kept = vec![true; insts.len()];
    for at in 0..insts.len() {
        match (insts[at].op.role(), insts[at].to, &insts[at].args[..]) {
            (Role::Label(_) | Role::Jump(_) | Role::Skip(_), ..) => start = at,
            (Role::Copy, Some(to), &[Reg(from)]) if reads[from as usize] == 1 => {
                if let &[made] = &writers[from as usize][..]
                    && made >= start.max(touched[to.0 as usize])
                    && is_kept[made]
                {
                    (insts[made].to, is_kept[at]) = (Some(to), false);
                }
            }
            _ => {}
        }
        for reg in insts[at].args.iter().chain(&insts[at].to) {
            touched[reg.0 as usize] = at;
        }
    }
    let mut is_kept = is_kept.into_iter();
    insts.retain(|_| is_kept.next() == Some(true));
}
